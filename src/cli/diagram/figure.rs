//! Writing one figure: to a file, or in the terminal.

use std::path::Path;

use super::Diagram;
use crate::cli::disk::{name_of, shown};
use crate::cli::{Console, Outcome, position, save};
use crate::diagnostic::{Code, Diagnostic, Limit};
#[cfg(feature = "raster")]
use crate::diagram::raster;
use crate::diagram::{Artist, Drawing, Picture, frame_letter, is_figure, strip};
use crate::i18n::{Catalog, msg};
use crate::story::Story;
use crate::story::view::{Frames, Mark, Part, View};
use crate::verify::Sequence;

/// A GIF of a move with more seeds sown than this goes by laps.
const MOST_ANIMATED: usize = 240;
const GIF_FRAMES: Limit = Limit::new("limit-animation", 1_000);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Svg,
    Png,
    Gif,
}

pub(super) struct Figure<'a> {
    pub(super) sequence: Sequence,
    pub(super) view: View,
    /// Each with its label.
    pub(super) marks: Vec<(Mark, String)>,
    pub(super) words: &'a Catalog,
    pub(super) colors: &'a [(Part, String)],
}

pub(super) fn animation_frames(stories: &[Story]) -> Frames {
    let sown: usize = stories.iter().flat_map(Story::laps).map(|lap| usize::from(lap.seeds)).sum();
    if sown <= MOST_ANIMATED { Frames::Seeds } else { Frames::Laps }
}

impl Figure<'_> {
    pub(super) fn write(
        mut self,
        out: Option<(&Path, Kind)>,
        args: &Diagram,
        console: &Console,
    ) -> Outcome {
        let Some((path, kind)) = out else { return console.print(&self.as_text()) };
        let unwritable = |why| Diagnostic::about(Code::Unwritable, &name_of(path), why);
        if !save::may_replace(path, is_figure) {
            return Err(unwritable(msg!("not-a-figure")));
        }
        let frames = &self.sequence.frames;
        Diagnostic::within(GIF_FRAMES, frames.len(), "--play")?;
        let mut captions: Vec<_> =
            (0..frames.len()).map(|index| self.caption(index, kind != Kind::Gif)).collect();
        let texts = self.marks.iter_mut().flat_map(|(mark, label)| [label, &mut mark.badge]);
        for text in texts.chain(&mut captions).filter(|text| !can_draw(text, kind)) {
            let message = msg!("missing-letters", text = std::mem::take(text));
            let warning = Diagnostic::about(Code::MissingLetters, &name_of(path), message);
            console.report(&warning.hint(msg!("missing-letters-hint")));
        }
        let artist = Artist::new(self.words, self.colors);
        let draw = |(index, frame)| {
            let marks = if index + 1 == frames.len() { &self.marks[..] } else { &[] };
            let narration = &self.sequence.narration(index, self.words);
            let caption = (frames.len() > 1).then_some(captions[index].as_str());
            artist.draw(Picture { frame, view: self.view, marks, narration, caption })
        };
        let drawings = frames.iter().enumerate().map(draw).collect();
        let pace = args.frames.or(Some(animation_frames(&self.sequence.stories)));
        let bytes = encode(drawings, kind, pace, &self.sequence.moves(), args.width);
        save::replace(path, &bytes.ok_or_else(|| unwritable(msg!("picture-too-large")))?)?;
        console.say(&msg!("wrote", path = shown(path)))
    }

    fn caption(&self, index: usize, is_lettered: bool) -> String {
        let Self { sequence, words, .. } = self;
        let omitted = (sequence.gap() == Some(index))
            .then(|| words.say(&msg!("figure-omitted", n = sequence.omitted)) + " ");
        let letter = (is_lettered && sequence.frames.len() > 1)
            .then(|| format!("{}) ", frame_letter(index)));
        [letter, omitted].into_iter().flatten().collect::<String>()
            + &sequence.narration(index, words)
    }

    fn as_text(&self) -> String {
        let marked: Vec<_> =
            self.marks.iter().flat_map(|(mark, _)| mark.target.holes()).copied().collect();
        let boards = self.sequence.frames.iter().enumerate().map(|(index, frame)| {
            let last = frame.trace.last.or(frame.trace.placed);
            let marked = [&marked[..], last.as_slice(), &frame.trace.captured].concat();
            let board = position::as_text(&frame.scene.setup.board, &marked);
            format!("{board}\n{}\n", self.caption(index, true))
        });
        let last = Story::position_after(&self.sequence.opening, &self.sequence.stories);
        boards.chain([last.to_string()]).collect::<Vec<_>>().join("\n")
    }
}

#[cfg_attr(not(feature = "raster"), allow(unused_variables))]
fn can_draw(text: &str, kind: Kind) -> bool {
    match kind {
        #[cfg(feature = "raster")]
        Kind::Png | Kind::Gif => raster::can_draw(text),
        _ => true,
    }
}

#[cfg_attr(not(feature = "raster"), allow(unused_variables))]
fn encode(
    drawings: Vec<Drawing>,
    kind: Kind,
    frames: Option<Frames>,
    moves: &str,
    width: Option<u32>,
) -> Option<Vec<u8>> {
    match kind {
        Kind::Svg => Some(format!("{}\n", strip(drawings, moves)).into_bytes()),
        #[cfg(feature = "raster")]
        Kind::Png => raster::png(&strip(drawings, moves), width),
        #[cfg(feature = "raster")]
        Kind::Gif => raster::gif(&drawings, frames == Some(Frames::Seeds), width),
        #[cfg(not(feature = "raster"))]
        Kind::Png | Kind::Gif => None,
    }
}
