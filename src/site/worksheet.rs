//! The exercises of a course, numbered through, and their answer key.

use super::context;
use super::edition::Edition;
use super::steps::{self, DrawnFrame, FrameDrawer};
use crate::diagnostic::Diagnostic;
use crate::diagram::Picture;
use crate::rules::{Board, Setup};
use crate::story::Frame;
use crate::story::view::{Counts, Theme, View};
use crate::verify::Figure;

/// Black on white, with room in the holes for a pencil.
fn for_print(view: View) -> View {
    View { theme: Theme::Plain, seeds: Counts::Numbers, coordinates: true, ..view }
}

impl Edition<'_> {
    pub(super) fn worksheet(&self) -> Result<(), Diagnostic> {
        let writer = self.writer();
        let mut drawer = FrameDrawer {
            artist: &self.artist(),
            writer: &writer,
            to_markup: &mut |frame: DrawnFrame<'_>| frame.drawing.to_string(),
        };
        let steps = self
            .course
            .lessons
            .iter()
            .flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)));
        let drawn: Vec<_> = steps
            .filter(|(_, step)| step.exercise.is_some())
            .map(|found| (found, drawer.draw(found.1, for_print)))
            .collect();
        let mut number = 0;
        let problems = drawn.iter().map(|((lesson, step), drawn)| context::Problem {
            step: steps::step(
                step,
                format!("_exercise-{}", number + 1),
                drawn,
                &mut number,
                false,
                &writer,
            ),
            number,
            lesson: writer.link_text(&lesson.title),
            blank: step.figure.as_ref().map(|figure| self.blank_board(figure)).unwrap_or_default(),
        });
        let problems: Vec<_> = problems.collect();
        self.write_page("worksheet", "page-worksheet", |context| {
            context.insert("problems", &problems)
        })?;
        self.write_page("answers", "page-answers", |context| context.insert("problems", &problems))
    }

    fn blank_board(&self, figure: &Figure) -> String {
        let mut frame = Frame { actor: None, ..figure.sequence.frames[0].clone() };
        frame.scene.setup = Setup::assumed(Board::default(), frame.scene.setup.rules);
        let narration = &self.words.word("tell-board");
        self.artist()
            .draw(Picture {
                frame: &frame,
                view: for_print(figure.view),
                marks: &[],
                narration,
                caption: None,
            })
            .to_string()
    }
}
