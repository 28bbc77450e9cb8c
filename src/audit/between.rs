//! The text between a page's diagrams.

use crate::typed::{is_heading_of_sides, named_stocks};

pub(super) fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || "#_|¶".contains(c))
        .trim_start_matches(['>', ' '])
}

/// Whether a line has words, and is not a fence, a rule or a stock.
pub(super) fn is_text(line: &str) -> bool {
    let line = bare(line);
    !line.starts_with("```") && !line.starts_with("~~~") && line.contains(char::is_alphabetic)
}

pub(super) fn gives_stocks(line: &str) -> bool {
    named_stocks(line, line).is_some()
}

/// The text on each side of a diagram, as far as its neighbours.
pub(super) struct Between<'a> {
    pub(super) above: &'a str,
    pub(super) below: &'a str,
    pub(super) is_first: bool,
    pub(super) is_last: bool,
    /// Which it is of the boards that stand side by side, from 0, and how many they are.
    pub(super) abreast: (usize, usize),
}

/// The lines that may be a caption.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let is_of_a_board = |line| is_heading_of_sides(line) || gives_stocks(line);
    text.split('\n').filter(move |line| is_text(line) && !is_of_a_board(line))
}

impl<'a> Between<'a> {
    /// The line on one side that is nearest to the diagram, of those that may be a caption.
    pub(super) fn nearest(&self, below: bool) -> Option<&'a str> {
        if below { lines(self.below).next() } else { lines(self.above).next_back() }
    }
}
