//! Telling a row's cells from a note's numbers that stand right beside them.
//!
//! A ninth cell is dropped only if something sets it apart: otherwise the row has a cell too many,
//! and guessing which would let a wrong board pass.

use std::ops::Range;

use super::Sign;
use super::words::{WIDTH, Word};

/// A gap that is only one space wider may be the padding of a one-digit count.
const PLAINLY_WIDER: usize = 2;
/// Of a longer run of numbers, only so many places for the row are tried. That keeps a line quick to read.
const MOST_TRIED: usize = 40;

/// What sets a word apart from the cells beside it. Each field outweighs all those below it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Apart {
    /// A wider gap, another separator, or brackets on the one and not the others.
    by_layout: bool,
    /// It is a bullet or a sign that the row does not use.
    as_mark: bool,
    /// Words come next to it, as in "22 in stock".
    by_words: bool,
}

/// The cells of a run that has a note's numbers at one end.
pub(super) fn cells_of(words: &[Word<'_>], run: Range<usize>) -> Option<Range<usize>> {
    let at_its_ends = |cells: &Range<usize>| {
        let before = (cells.start > run.start).then(|| apart(words, &run, cells, cells.start - 1));
        let after = (cells.end < run.end).then(|| apart(words, &run, cells, cells.end));
        before.into_iter().chain(after).min().unwrap_or_default()
    };
    if run.len() == WIDTH {
        // Seven cells, then a note that begins with a number.
        let seven = run.start..run.end - 1;
        let is_note =
            at_its_ends(&seven) == Apart { by_layout: true, as_mark: false, by_words: true };
        return (is_note && !words[run.end - 1].is_bracketed()).then_some(seven);
    }
    let starts = (run.start..run.end.saturating_sub(WIDTH - 1)).rev().take(MOST_TRIED);
    let best = starts.map(|start| start..start + WIDTH).max_by_key(at_its_ends);
    best.filter(|cells| at_its_ends(cells) != Apart::default())
}

/// What sets the word at `outside` apart from `cells`. Both are in a `run` of words that could be cells.
fn apart(words: &[Word<'_>], run: &Range<usize>, cells: &Range<usize>, outside: usize) -> Apart {
    let (extra, row) = (&words[outside], &words[cells.clone()]);
    let after_gap = outside.max(cells.start);
    let other_separator =
        row[1..].iter().all(|word| word.gap_kind() != words[after_gap].gap_kind());
    let is_bracketed = row.iter().filter(|word| word.is_bracketed()).count() > WIDTH / 2;
    let is_number = matches!(extra.cell.map(|cell| cell.sign), Some(Sign::Number(_)));
    let is_stray = !is_number && !"Oo?xX□".contains(extra.text);
    let is_bullet = outside == 0 && matches!(extra.text, "-" | "*" | "+");
    let beside_words = match outside < cells.start {
        true => outside == run.start && run.start > 0 && words[run.start - 1].is_prose(),
        false => words.get(run.end).is_some_and(Word::is_prose),
    };
    Apart {
        by_layout: is_set_apart(words, cells, after_gap)
            || other_separator
            || is_bracketed != extra.is_bracketed(),
        as_mark: (is_stray || is_bullet) && row.iter().all(|word| word.text != extra.text),
        by_words: beside_words && extra.text != "0",
    }
}

/// Whether the gap before the word at `after` is wider than the spacing of `cells` can explain.
fn is_set_apart(words: &[Word<'_>], cells: &Range<usize>, after: usize) -> bool {
    let length = |index: usize| words[index].text.chars().count();
    let gap = |index: usize| words[index].gap_width();
    // Cells are evenly spaced, or lined up on their right, or on their left.
    let pitches: [&dyn Fn(usize) -> usize; 3] =
        [&gap, &|index| gap(index) + length(index), &|index| gap(index) + length(index - 1)];
    let inner = || cells.start + 1..cells.end;
    let even =
        pitches.iter().filter(|pitch| inner().all(|index| pitch(index) == pitch(cells.start + 1)));
    let excess = even.map(|pitch| pitch(after) > pitch(cells.start + 1)).min();
    inner().all(|index| gap(after) >= gap(index) + PLAINLY_WIDER)
        || (excess == Some(true) && gap(after) > 1)
}

#[cfg(test)]
mod tests {
    use super::super::words::{longest_run, words};
    use super::*;

    fn cells(line: &str) -> Option<Range<usize>> {
        let words = words(line, 0);
        cells_of(&words, longest_run(&words))
    }

    #[test]
    fn a_ninth_number_is_dropped_only_if_something_sets_it_apart() {
        assert_eq!(cells("1 2 3 4 5 6 7 8 9"), None);
        assert_eq!(cells("1 2 3 4 5 6 7 8   9"), Some(0..8));
        assert_eq!(cells("9 | 1 2 3 4 5 6 7 8"), Some(1..9));
        assert_eq!(cells("- 1 2 3 4 5 6 7 8"), Some(1..9));
        assert_eq!(cells("1 2 3 4 5 6 7 8 22 in stock"), Some(0..8));
        // The layout outweighs the words.
        assert_eq!(cells("9   1 2 3 4 5 6 7 8 in front"), Some(1..9));
        assert_eq!(cells("1 2 3 4 5 6 7   22 in stock"), Some(0..7));
    }
}
