//! A document as the lines that its reader sees, each character knowing where it came from.

use std::ops::Range;
use std::sync::Arc;

use super::{Gap, Image, Picture, Style, Styled, Unseen};
use crate::diagnostic::{Source, Span};
use crate::typed::DRAWN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Markup {
    Plain,
    Markdown,
    Html,
    Svg,
    Latex,
    Csv,
    Json,
    /// The text of a file that is not text.
    #[cfg_attr(not(feature = "documents"), allow(dead_code))]
    Extracted,
}

/// A document with more stressed words, links and pictures than this keeps only its first ones.
const MOST_MARKS: usize = 100_000;
/// The bytes of text in a stretch that goes character for character, which is read to find a place.
const LONGEST_STRETCH: usize = 64;

/// Some of a page's text, and where it comes from. It is small, since a page may have millions.
#[derive(Clone, Copy)]
struct Stretch {
    in_text: u32,
    start: u32,
    /// The end of the markup that all of it stands for, unless it is [`CHARACTER_FOR_CHARACTER`].
    end: u32,
}

const CHARACTER_FOR_CHARACTER: u32 = u32::MAX;

pub(crate) struct Page {
    pub(crate) source: Arc<Source>,
    pub(crate) text: String,
    pub(crate) markup: Markup,
    pub(crate) styles: Vec<Styled>,
    pub(crate) pictures: Vec<Picture>,
    pub(crate) gaps: Vec<Gap>,
    /// Where each heading begins in the text, unless it is Markdown's.
    headings: Vec<u32>,
    /// Where each of a paged file's pages begins in the text.
    #[cfg(feature = "documents")]
    sheets: Vec<usize>,
    /// The parts of the document that are drawings, in order.
    pub(super) drawings: Vec<Range<usize>>,
    stretches: Vec<Stretch>,
    /// The end, in the document, of the last character that was copied.
    copied_to: usize,
}

impl Page {
    pub(super) fn blank(source: &Arc<Source>, markup: Markup) -> Self {
        Self {
            source: Arc::clone(source),
            text: String::with_capacity(source.text.len()),
            markup,
            styles: Vec::new(),
            pictures: Vec::new(),
            gaps: Vec::new(),
            headings: Vec::new(),
            #[cfg(feature = "documents")]
            sheets: Vec::new(),
            drawings: Vec::new(),
            stretches: Vec::new(),
            copied_to: 0,
        }
    }

    pub(super) fn finish(mut self) -> Self {
        self.stretches.shrink_to_fit();
        self.headings.sort_unstable();
        self
    }

    /// Gives the text from `start` to its end so far a style.
    pub(super) fn set(&mut self, start: usize, style: Style) {
        if let Style::Heading(_) = style {
            let blank = self.text[start..].bytes().take_while(u8::is_ascii_whitespace).count();
            self.headings.push((start + blank) as u32);
        }
        if self.styles.len() < MOST_MARKS {
            self.styles.push(Styled { range: start..self.text.len(), style });
        }
    }

    pub(super) fn add_gap(&mut self, why: Unseen, origin: usize) {
        self.add_gap_for(why, origin, None);
    }

    pub(super) fn add_gap_for(&mut self, why: Unseen, origin: usize, address: Option<String>) {
        self.gaps.push(Gap { why, at: self.text.len(), origin, address });
    }

    pub(super) fn add_picture(
        &mut self,
        image: Image,
        description: &str,
        may_be_a_board: bool,
        origin: usize,
    ) {
        if may_be_a_board {
            let address = if let Image::Linked(address) = &image { Some(address) } else { None };
            let address = address.filter(|address| !address.starts_with("data:")).cloned();
            self.add_gap_for(Unseen::Picture, origin, address);
        }
        if self.pictures.len() < MOST_MARKS {
            let (at, description) = (self.text.len(), description.to_owned());
            self.pictures.push(Picture { at, description, image });
        }
    }

    /// Adds text that stands, as a whole, for a part of the document.
    pub(super) fn push(&mut self, text: &str, origin: Range<usize>) {
        if !text.is_empty() && self.markup != Markup::Extracted {
            self.begin_stretch(origin.start, origin.end as u32);
        }
        self.text += text;
    }

    fn begin_stretch(&mut self, start: usize, end: u32) {
        self.stretches.push(Stretch { in_text: self.text.len() as u32, start: start as u32, end });
    }

    pub(super) fn push_char(&mut self, c: char, origin: Range<usize>) {
        let Some(c) = as_seen(c) else { return };
        let document = &self.source.text;
        if document[origin.clone()].chars().nth(1).is_some() {
            return self.push(c.encode_utf8(&mut [0; 4]), origin);
        }
        let skipped = document.get(self.copied_to..origin.start);
        let follows =
            skipped == Some("") || (skipped == Some("\r") && document[origin.clone()] == *"\n");
        let has_room = self.stretches.last().is_some_and(|last| {
            last.end == CHARACTER_FOR_CHARACTER
                && self.text.len() < last.in_text as usize + LONGEST_STRETCH
        });
        if !(follows && has_room) {
            self.begin_stretch(origin.start, CHARACTER_FOR_CHARACTER);
        }
        self.text.push(c);
        self.copied_to = origin.end;
    }

    /// The bytes of the document that the character with that byte of the text stands for.
    fn origin_of(&self, at: usize) -> Option<Range<usize>> {
        let after = self.stretches.partition_point(|stretch| stretch.in_text as usize <= at);
        let Stretch { in_text, start, end } = self.stretches[after.checked_sub(1)?];
        if end != CHARACTER_FOR_CHARACTER {
            return Some(start as usize..end as usize);
        }
        let before =
            (in_text as usize + 1..=at).filter(|&at| self.text.is_char_boundary(at)).count();
        let rest = &self.source.text[start as usize..];
        let mut copied = rest.char_indices().filter(|&(at, _)| !rest[at..].starts_with("\r\n"));
        let (at, c) = copied.nth(before)?;
        Some(start as usize + at..start as usize + at + c.len_utf8())
    }

    /// Whether a heading begins in a part of the text.
    pub(crate) fn has_heading(&self, part: Range<usize>) -> bool {
        let next = self.headings.partition_point(|&at| (at as usize) < part.start);
        self.headings.get(next).is_some_and(|&at| part.contains(&(at as usize)))
    }

    /// Whether a part of the document is a cell and no more, so that another can be typed for it.
    /// A drawing may show its count with seeds as well.
    pub(crate) fn can_retype(&self, span: Span) -> bool {
        let next = self.drawings.partition_point(|drawing| drawing.end <= span.start);
        self.markup != Markup::Extracted
            && self.drawings.get(next).is_none_or(|drawing| !drawing.contains(&span.start))
            && !self.source.text[span.range()].contains(['<', '[', '\\', '{', '}', '$', '%'])
    }

    /// Where a part of the text is in the document.
    pub(crate) fn origin(&self, span: Span) -> Span {
        if self.markup == Markup::Extracted {
            return span;
        }
        let last = span.end.checked_sub(1).and_then(|last| self.origin_of(last));
        let end = last.map_or(0, |origin| origin.end);
        let first = self.origin_of(span.start).filter(|_| span.end > span.start);
        let start = first.map_or(end, |origin| origin.start);
        (start..end.max(start)).into()
    }
}

/// A character as its reader sees it, unless that is not at all.
fn as_seen(c: char) -> Option<char> {
    match c {
        '\u{200b}' | '\u{feff}' | '\u{ad}' | DRAWN => None,
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    }
}

/// What only the readers of the feature `documents` ask of a page.
#[cfg(feature = "documents")]
impl Page {
    /// Makes its text its source, for a file that has none.
    pub(super) fn into_its_own_source(mut self) -> Self {
        let sheets = std::mem::take(&mut self.sheets);
        self.source = Source::extracted(&self.source.name, self.text.clone(), sheets);
        self.gaps.iter_mut().for_each(|gap| gap.origin = gap.at);
        self.finish()
    }

    /// Says that a page of the file begins here. A blank one still gets a place of its own.
    pub(super) fn begin_sheet(&mut self) {
        let is_taken = self.sheets.last() == Some(&self.text.len())
            || self.gaps.last().is_some_and(|gap| gap.at == self.text.len());
        self.text += if is_taken { "\n" } else { "" };
        self.sheets.push(self.text.len());
    }

    /// Adds a part of the document, with each character as `change` has it.
    pub(super) fn copy(&mut self, document: &str, part: Range<usize>, change: fn(char) -> char) {
        for (at, c) in document[part.clone()].char_indices() {
            let origin = part.start + at..part.start + at + c.len_utf8();
            match c {
                '\r' if document[origin.end..].starts_with('\n') => {}
                '\r' => self.push_char(change('\n'), origin),
                _ => self.push_char(change(c), origin),
            }
        }
    }

    /// Adds some text of a file that is not text.
    pub(super) fn push_clean(&mut self, text: &str) {
        self.text.extend(text.chars().filter_map(as_seen));
    }

    /// Makes the text end in at least that many line ends, unless there is none yet.
    pub(super) fn end_lines(&mut self, count: usize, at: usize) {
        let there = self.text.bytes().rev().take(count).take_while(|&byte| byte == b'\n').count();
        if !self.text.is_empty() {
            self.push(&"\n".repeat(count - there), at..at);
        }
    }

    /// Takes off the hyphen that a word was broken with, if `rest` is the rest of one.
    pub(super) fn unhyphenate(&mut self, rest: &str) -> bool {
        let word = self.text.strip_suffix(['-', '\u{2010}', '\u{ad}']);
        let word = word.filter(|word| {
            word.ends_with(char::is_lowercase) && rest.starts_with(char::is_lowercase)
        });
        let Some(length) = word.map(str::len).filter(|_| self.markup == Markup::Extracted) else {
            return false;
        };
        self.text.truncate(length);
        let last = self.styles.iter_mut().rev().take_while(|styled| styled.range.end > length);
        last.for_each(|styled| styled.range.end = length);
        true
    }
}
