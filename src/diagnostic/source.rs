//! A file's text, and places in it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::i18n::{Msg, msg};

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

/// The bytes from one bookmark to the next. Finding a place reads no more than this, however long
/// its line is, and the bookmarks take little memory, however many lines there are.
const STRIDE: usize = 256;

/// What is known at one byte of a text.
#[derive(Clone, Copy, Debug)]
struct Bookmark {
    offset: usize,
    line: usize,
    /// The characters of the line that come before it.
    characters: usize,
}

impl Bookmark {
    fn advance(&mut self, bytes: &[u8]) {
        let byte = bytes[self.offset];
        self.offset += 1;
        if byte == b'\n' || (byte == b'\r' && bytes.get(self.offset) != Some(&b'\n')) {
            (self.line, self.characters) = (self.line + 1, 0);
        } else {
            let continues_a_character = byte & 0xc0 == 0x80;
            self.characters += usize::from(!continues_a_character && byte != b'\r');
        }
    }
}

#[derive(Debug)]
pub(crate) struct Source {
    /// The path as the user would type it.
    pub(crate) name: String,
    pub(crate) text: String,
    /// The no-break spaces and hard line breaks that were tidied out of the text, by place.
    pub(crate) spacing: Vec<(usize, char)>,
    /// If the text was taken out of a file that is not text: where each of its pages begins, as far
    /// as the file says.
    pages: Option<Vec<usize>>,
    first_line: usize,
    bookmarks: OnceLock<Vec<Bookmark>>,
}

impl Source {
    pub(crate) fn new(name: &str, text: String) -> Arc<Self> {
        Self::part(name, text, 1)
    }

    /// A part of a file, which begins on the line with that number.
    pub(crate) fn part(name: &str, text: String, first_line: usize) -> Arc<Self> {
        Arc::new(Self { first_line, ..Self::spaced(name, text, Vec::new()) })
    }

    pub(crate) fn spaced(name: &str, text: String, spacing: Vec<(usize, char)>) -> Self {
        let (name, bookmarks) = (name.to_owned(), OnceLock::new());
        Self { name, text, spacing, pages: None, first_line: 1, bookmarks }
    }

    #[cfg(feature = "documents")]
    pub(crate) fn extracted(name: &str, text: String, pages: Vec<usize>) -> Arc<Self> {
        Arc::new(Self { pages: Some(pages), ..Self::spaced(name, text, Vec::new()) })
    }

    /// The number of the page that holds that byte, from 1.
    pub(crate) fn page_of(&self, offset: usize) -> Option<usize> {
        let pages = self.pages.as_ref().filter(|pages| !pages.is_empty())?;
        Some(pages.partition_point(|&start| start <= offset).max(1))
    }

    /// How to find a byte in a file that has no lines: by its page, or else by the words above it.
    /// The message's key is `prefix` and then the kind of place.
    pub(crate) fn landmark(&self, offset: usize, prefix: &str) -> Option<Msg> {
        const WORDS: usize = 6;
        const LINES_LOOKED_AT: usize = 200;
        self.pages.as_ref()?;
        if let Some(page) = self.page_of(offset) {
            return Some(msg!(format!("{prefix}-page"), page = page));
        }
        let has_word =
            |line: &&str| line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
        let is_prose = |line: &&str| has_word(line) && line.matches(char::is_numeric).count() < 8;
        let above = self.text[..offset].rsplit('\n').skip(1).take(LINES_LOOKED_AT).find(is_prose);
        let Some(line) = above else { return Some(msg!(format!("{prefix}-start"))) };
        let words: Vec<_> = line.split(['|', ' ']).filter(|word| !word.is_empty()).collect();
        let words = words[words.len().saturating_sub(WORDS)..].join(" ");
        Some(msg!(format!("{prefix}-after"), words = words))
    }

    fn bookmarks(&self) -> &[Bookmark] {
        self.bookmarks.get_or_init(|| {
            let first = Bookmark { offset: 0, line: self.first_line, characters: 0 };
            let next = |&mark: &Bookmark| {
                let offset = mark.offset + STRIDE;
                (offset <= self.text.len()).then(|| self.read_on(mark, |at| at.offset == offset))
            };
            std::iter::successors(Some(first), next).collect()
        })
    }

    fn read_on(&self, mut mark: Bookmark, arrived: impl Fn(&Bookmark) -> bool) -> Bookmark {
        while mark.offset < self.text.len() && !arrived(&mark) {
            mark.advance(self.text.as_bytes());
        }
        mark
    }

    fn at(&self, offset: usize) -> Bookmark {
        let nearest = self.bookmarks()[offset.min(self.text.len()) / STRIDE];
        self.read_on(nearest, |mark| mark.offset == offset)
    }

    fn start_of_line(&self, number: usize) -> usize {
        let before = self.bookmarks().partition_point(|mark| mark.line < number).saturating_sub(1);
        self.read_on(self.bookmarks()[before], |mark| mark.line >= number).offset
    }

    /// The number of the line that holds that byte.
    pub(crate) fn line_of(&self, offset: usize) -> usize {
        self.at(offset).line
    }

    /// The line with that number, without its line end.
    pub(crate) fn line(&self, number: usize) -> Span {
        let (start, end) = (self.start_of_line(number), self.start_of_line(number + 1));
        Span::new(start, self.text[start..end].trim_end_matches(['\r', '\n']).len())
    }

    /// The line, and the column in characters from 1.
    pub(crate) fn place(&self, offset: usize) -> (usize, usize) {
        let mark = self.at(offset);
        (mark.line, mark.characters + 1)
    }
}

/// Somebody's text, such as a file's name, with nothing in it that a terminal or a log would obey.
pub(crate) fn printable(text: &str) -> String {
    let turns_text_round = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || turns_text_round(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_is_placed_whatever_ends_its_line() {
        let lines = ["é".repeat(300), String::new(), "a".repeat(255), "□ b".to_owned()];
        for end in ["\n", "\r\n", "\r"] {
            let source = Source::part("a", lines.join(end), 5);
            for (line, number) in lines.iter().zip(5..) {
                let span = source.line(number);
                assert_eq!(&source.text[span.range()], line);
                for ((at, _), column) in line.char_indices().zip(1..) {
                    assert_eq!(source.place(span.start + at), (number, column));
                }
            }
        }
    }
}
