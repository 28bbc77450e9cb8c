//! The marks' labels, in a panel under the board where they cover nothing.

use super::layout::WIDTH;
use super::marks::{SHAPES, names, ringing};
use super::pen::Element;
use super::{Canvas, pen};
use crate::story::view::{Mark, Target};

const LEGEND_SIZE: i32 = 19;
const LINE_HEIGHT: i32 = 27;
const LEGEND_X: i32 = 50;

impl Canvas<'_> {
    /// The panel under the board, and its height.
    pub(super) fn legend(
        &self,
        marks: &[(Mark, String)],
        caption: Option<&str>,
    ) -> (Vec<Element>, i32) {
        let top = self.layout.height();
        let (mut drawn, mut baseline) = (Vec::new(), top + 2);
        let labelled = marks.iter().enumerate().filter(|(_, mark)| !mark.1.is_empty());
        let entries = labelled.map(|(index, (mark, label))| {
            // A mark whose shape may be missing or shared is known by its holes.
            let crowded = mark.target.holes().iter().any(|&hole| ringing(marks, hole).len() > 2)
                || marks.len() > SHAPES.len();
            let by_name = crowded || matches!(mark.target, Target::Arrow(_));
            (
                Some(index),
                if by_name { format!("{label} ({})", names(mark)) } else { label.clone() },
            )
        });
        for (index, text) in entries.chain(caption.map(|caption| (None, caption.to_owned()))) {
            let key = (28, baseline + LINE_HEIGHT - 7);
            drawn.extend(index.and_then(|index| match marks[index].0.target {
                Target::Holes(_) => self.shape(marks, index, &[key]),
                Target::Arrow(_) => pen::fill(
                    format!("M17 {}h12v-6l11 8-11 8v-6h-12z", key.1 - 2),
                    self.color(marks, index),
                ),
            }));
            let left = if index.is_some() { LEGEND_X } else { 20 };
            for line in wrap(&text, WIDTH - left - 16) {
                baseline += LINE_HEIGHT;
                drawn.push(pen::words(
                    &line,
                    (left, baseline),
                    "start",
                    LEGEND_SIZE,
                    self.palette.print,
                ));
            }
        }
        if drawn.is_empty() {
            return (drawn, 0);
        }
        drawn.insert(0, self.slab(top - 40, baseline + 16, self.palette.paper));
        (drawn, baseline + 16 - top)
    }
}

/// Breaks a text into lines that fit.
fn wrap(text: &str, room: i32) -> Vec<String> {
    let fits = |line: &str| pen::width_of(line, LEGEND_SIZE) <= room;
    let mut lines = vec![String::new()];
    for c in text.chars().map(|c| if c.is_ascii_whitespace() { ' ' } else { c }) {
        let last = lines.len() - 1;
        lines[last].push(c);
        if !fits(&lines[last]) {
            let at =
                lines[last].rfind(' ').map_or(lines[last].len() - c.len_utf8(), |space| space + 1);
            let rest = lines[last].split_off(at);
            lines.push(rest);
        }
    }
    lines.retain(|line| !line.trim().is_empty());
    lines
}
