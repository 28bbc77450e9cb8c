//! A stated board beside the real one.

use super::{Grid, Seeds, Span};
use crate::i18n::Catalog;
use crate::rules::{Board, Hole};

/// A board as somebody stated it, and as it is.
#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub(crate) stated: Grid,
    pub(crate) actual: Board,
}

impl Comparison {
    /// Each hole that is stated wrongly, with what was stated.
    pub(crate) fn wrong(&self) -> impl Iterator<Item = (Hole, Seeds, Span)> {
        self.stated.cells().filter(|&(hole, seeds, _)| !seeds.allows(self.actual.seeds(hole)))
    }

    /// The two boards, with the holes that differ in brackets.
    pub(super) fn side_by_side(&self, words: &Catalog) -> String {
        let wrong: Vec<_> = self.wrong().map(|(hole, ..)| hole).collect();
        let stated = board_lines(|hole| self.stated.seeds(hole).to_string(), &wrong);
        let actual = board_lines(|hole| self.actual.seeds(hole).to_string(), &wrong);
        let heads =
            (format!("   {}", words.word("stated")), format!("   {}", words.word("actual")));
        let lines = [heads].into_iter().chain(stated.into_iter().zip(actual));
        lines.map(|(left, right)| format!("{left:<37}{right}")).collect::<Vec<_>>().join("\n")
    }
}

/// The four rows with their letters, for a terminal. The `marked` holes stand in brackets.
pub(crate) fn board_lines(cell: impl Fn(Hole) -> String, marked: &[Hole]) -> [String; 4] {
    std::array::from_fn(|row| {
        let mut line = Hole::from_cell(row * 8).letter().to_string();
        for hole in Hole::all().skip(row * 8).take(8) {
            let text =
                if marked.contains(&hole) { format!("[{}]", cell(hole)) } else { cell(hole) + " " };
            line += &format!("{text:>4}");
        }
        line.trim_end().to_owned()
    })
}
