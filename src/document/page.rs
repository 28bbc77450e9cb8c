//! A document as the lines that its reader sees, each character knowing where it came from.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{Event, Tag};

use super::html::Reader;
use super::{forum, markdown};
use crate::diagnostic::{Source, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Markup {
    Plain,
    Markdown,
    Html,
}

impl Markup {
    pub(crate) fn of(source: &Source) -> Self {
        let extension = source.name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let start: String =
            source.text.trim_start().chars().take(9).flat_map(char::to_lowercase).collect();
        match extension.as_str() {
            "md" | "markdown" | "mdx" => Self::Markdown,
            "html" | "htm" | "xhtml" | "svg" => Self::Html,
            _ if ["<!doctype", "<html", "<?xml", "<svg", "<table", "<pre", "<body"]
                .iter()
                .any(|tag| start.starts_with(tag)) =>
            {
                Self::Html
            }
            _ => Self::Plain,
        }
    }
}

/// A part of a document that is not read as it stands.
enum Part {
    Html,
    LeftOut,
    CellEdge,
    Unseen,
}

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
    /// Where an element such as `<script>` begins that is never closed, and hides all after it.
    pub(crate) unclosed: Option<usize>,
    /// Where each of HTML's headings begins in the text.
    pub(super) headings: Vec<u32>,
    stretches: Vec<Stretch>,
    /// The end, in the document, of the last character that was copied.
    copied_to: usize,
}

impl Page {
    /// Reads a document, passing over the parts that are `left_out`.
    pub(crate) fn read(source: &Arc<Source>, markup: Markup, left_out: &[Span]) -> Self {
        let document = source.text.as_str();
        let page = Self {
            source: Arc::clone(source),
            text: String::with_capacity(document.len()),
            markup,
            unclosed: None,
            headings: Vec::new(),
            stretches: Vec::new(),
            copied_to: 0,
        };
        let mut left_out = left_out.iter().map(|span| (span.range(), Part::LeftOut)).peekable();
        let mut special = special_parts(document, markup).peekable();
        let (mut reader, mut end) = (Reader::new(document, page), 0);
        loop {
            let limit = special.peek().map_or(usize::MAX, |part| part.0.start);
            let next = left_out.next_if(|part| part.0.start <= limit).or_else(|| special.next());
            let Some((range, part)) = next else { break };
            reader.verbatim(end..range.start.max(end));
            end = end.max(range.end);
            match part {
                Part::Html => reader.html(range),
                Part::LeftOut => reader.push("\n¶\n", range),
                Part::CellEdge => reader.push("|", range),
                Part::Unseen => {}
            }
        }
        reader.verbatim(end..document.len());
        let mut page = reader.finish();
        page.stretches.shrink_to_fit();
        page
    }

    /// Adds text that stands, as a whole, for a part of the document.
    pub(super) fn push(&mut self, text: &str, origin: Range<usize>) {
        if !text.is_empty() {
            self.begin_stretch(origin.start, origin.end as u32);
            self.text += text;
        }
    }

    fn begin_stretch(&mut self, start: usize, end: u32) {
        self.stretches.push(Stretch { in_text: self.text.len() as u32, start: start as u32, end });
    }

    pub(super) fn push_char(&mut self, c: char, origin: Range<usize>) {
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

    /// Whether one of HTML's headings begins in a part of the text.
    pub(crate) fn has_heading(&self, part: Range<usize>) -> bool {
        let next = self.headings.partition_point(|&at| (at as usize) < part.start);
        self.headings.get(next).is_some_and(|&at| part.contains(&(at as usize)))
    }

    /// Where a part of the text is in the document.
    pub(crate) fn origin(&self, span: Span) -> Span {
        let last = span.end.checked_sub(1).and_then(|last| self.origin_of(last));
        let end = last.map_or(0, |origin| origin.end);
        let first = self.origin_of(span.start).filter(|_| span.end > span.start);
        let start = first.map_or(end, |origin| origin.start);
        (start..end.max(start)).into()
    }
}

/// The parts of a document that are markup, in order.
fn special_parts(
    document: &str,
    markup: Markup,
) -> Box<dyn Iterator<Item = (Range<usize>, Part)> + '_> {
    let of_markdown = |(event, range): (Event<'_>, Range<usize>)| {
        let typed = &document[range.clone()];
        let is_on_a_count = document[..range.start].ends_with(|c: char| c.is_ascii_digit());
        match event {
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => Some((range, Part::Html)),
            Event::Text(text) if typed.starts_with('&') && *text != *typed => {
                Some((range, Part::Html))
            }
            Event::FootnoteReference(_) if is_on_a_count => Some((range, Part::Unseen)),
            _ => None,
        }
    };
    match markup {
        Markup::Html => Box::new([(0..document.len(), Part::Html)].into_iter()),
        Markup::Plain => Box::new(forum::markup(document).map(|range| {
            let is_edge = forum::is_cell_edge(&document[range.clone()]);
            (range, if is_edge { Part::CellEdge } else { Part::Unseen })
        })),
        Markup::Markdown if document.contains(['<', '&', '^']) => {
            Box::new(markdown::events(document).filter_map(of_markdown))
        }
        Markup::Markdown => Box::new(std::iter::empty()),
    }
}
