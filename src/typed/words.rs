//! Splitting a line into words or a table's fields, some of which are cells.

use std::ops::Range;

use super::Cell;
use crate::diagnostic::Span;

/// The cells of a row.
pub(super) const WIDTH: usize = 8;
const SEPARATORS: &str = ",;|/\\│┃║";
/// A tab counts as this many spaces, so that it is wider than any gap between two cells.
const TAB_WIDTH: usize = 4;
/// Two brackets, round a count with some padding or emphasis.
const LONGEST_BRACKETED: usize = 7;

pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) cell: Option<Cell>,
    /// What stands between it and the word before.
    pub(super) gap: &'a str,
}

impl Word<'_> {
    pub(super) fn is_bracketed(&self) -> bool {
        self.text.starts_with(['(', '['])
    }

    pub(super) fn is_prose(&self) -> bool {
        self.cell.is_none() && self.text.chars().filter(|c| c.is_alphabetic()).count() >= 2
    }

    pub(super) fn gap_width(&self) -> usize {
        self.gap.chars().map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum()
    }

    pub(super) fn gap_kind(&self) -> Option<char> {
        self.gap.chars().find(|&c| c == '\t' || !c.is_whitespace())
    }
}

/// Splits a line at spaces and separators, and round each bracketed cell.
pub(super) fn words(line: &str, offset: usize) -> Vec<Word<'_>> {
    let parts = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let mut words = Vec::new();
    // The mark of a quotation may touch the first cell.
    let quoted = line.trim_start().trim_start_matches('>');
    let mut end = if quoted.starts_with(parts) || quoted.len() == line.trim_start().len() {
        0
    } else {
        line.len() - quoted.len()
    };
    while let Some(skipped) = line[end..].find(|c| !parts(c)) {
        let (start, rest) = (end + skipped, &line[end + skipped..]);
        let bracketed = rest
            .starts_with(['(', '['])
            .then(|| {
                rest.char_indices().take(LONGEST_BRACKETED).find(|&(_, c)| c == ')' || c == ']')
            })
            .flatten();
        let bracketed = bracketed
            .map(|(at, _)| at + 1)
            .filter(|&length| Cell::read(&rest[..length], Span::new(0, length)).is_some());
        let plain = || {
            rest.char_indices().skip(1).find(|&(at, c)| {
                parts(c) || (c == '(' || c == '[') && !rest[..at].ends_with(['*', '[', '('])
            })
        };
        let length = bracketed.unwrap_or_else(|| plain().map_or(rest.len(), |(at, _)| at));
        let (text, span) = (&rest[..length], Span::new(offset + start, length));
        let lone_bracket = text.chars().all(|c| "()[]".contains(c)) && bracketed.is_none();
        if !lone_bracket {
            words.push(Word { text, cell: Cell::read(text, span), gap: &line[end..start] });
        }
        end = start + length;
    }
    words
}

/// The last row of a board may end a sentence, but a number and a full stop are otherwise no cell.
pub(super) fn take_cell_before_full_stop(
    words: &mut [Word<'_>],
    line: &str,
    offset: usize,
) -> Option<()> {
    let last = words.len().checked_sub(1).filter(|_| line.trim_end().ends_with('.'))?;
    let text =
        words[last].text.strip_suffix('.').filter(|text| text.ends_with(char::is_alphanumeric))?;
    let cell = Some(Cell::read(text, Span::of(text, line)?.shifted(offset))?);
    let gap = words[last].gap;
    let as_typed = std::mem::replace(&mut words[last], Word { text, cell, gap });
    if longest_run(words).len() != WIDTH {
        words[last] = as_typed;
    }
    Some(())
}

/// The fields of a line that has enough tabs, pipes, semicolons or commas to be a table row.
pub(super) fn fields(line: &str, offset: usize) -> Option<Vec<(&str, Span)>> {
    let delimiter =
        ['|', '│', '\t', ';', ','].into_iter().find(|&c| line.matches(c).count() >= WIDTH - 1)?;
    let mut fields: Vec<_> = line
        .split(delimiter)
        .filter_map(|field| Some((field, Span::of(field, line)?.shifted(offset))))
        .collect();
    if "|│".contains(delimiter) {
        fields.pop_if(|last| last.0.trim().is_empty());
        if fields.first().is_some_and(|first| first.0.trim().is_empty()) {
            fields.remove(0);
        }
    }
    Some(fields)
}

pub(super) fn longest_run(words: &[Word<'_>]) -> Range<usize> {
    let (mut best, mut start) = (0..0, 0);
    for (index, word) in words.iter().enumerate() {
        if word.cell.is_none() {
            start = index + 1;
        } else if index + 1 - start > best.len() {
            best = start..index + 1;
        }
    }
    best
}
