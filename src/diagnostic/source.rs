//! A file's text, and places in it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Span {
    pub(crate) fn new(start: usize, length: usize) -> Self {
        Self { start, end: start + length }
    }

    /// Where `part`, a slice of `whole`, lies in it.
    pub(crate) fn of(part: &str, whole: &str) -> Option<Self> {
        let start = part.as_ptr().addr().checked_sub(whole.as_ptr().addr())?;
        (start + part.len() <= whole.len()).then(|| Self::new(start, part.len()))
    }

    pub(crate) fn shifted(self, by: usize) -> Self {
        Self { start: self.start + by, end: self.end + by }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start, end: range.end }
    }
}

#[derive(Debug)]
pub(crate) struct Source {
    /// The path as the user would type it.
    pub(crate) name: String,
    pub(crate) text: String,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub(crate) fn new(name: &str, text: String) -> Arc<Self> {
        Arc::new(Self { name: name.to_owned(), text, line_starts: OnceLock::new() })
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line = |&at: &usize| {
                bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
            };
            [0].into_iter().chain((0..bytes.len()).filter(ends_line).map(|at| at + 1)).collect()
        })
    }

    /// The number, from 1, of the line that holds that byte.
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset)
    }

    /// The line with that number, without its line end.
    pub(crate) fn line(&self, number: usize) -> Span {
        let start =
            |index: usize| self.line_starts().get(index).copied().unwrap_or(self.text.len());
        let (start, end) = (start(number.saturating_sub(1)), start(number));
        Span::new(start, self.text[start..end].trim_end_matches(['\r', '\n']).len())
    }

    /// The line and the column in characters, both from 1.
    pub(crate) fn place(&self, offset: usize) -> (usize, usize) {
        let number = self.line_of(offset);
        let line = self.line(number);
        let before =
            self.text[line.range()].char_indices().take_while(|(at, _)| line.start + at < offset);
        (number, before.count() + 1)
    }
}
