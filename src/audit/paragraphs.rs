//! The paragraphs of the text between two diagrams, without their markup.

use std::ops::Range;

use super::is_text;
use crate::document::{Markup, Page};
use crate::typed::IGNORE;

/// A line of no more words than this is a label such as "Diagram 3", if a capital comes after it.
const LONGEST_LABEL: usize = 2;
/// What shows a board that the audit can't see, in a document's source.
const PICTURES: [&str; 8] = ["![", "<img", "<IMG", "<svg", "<object", "<canvas", "[img", "[[File:"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Prose,
    Heading,
    /// Code, or a row of a table.
    Other,
}

pub(super) struct Paragraph {
    /// Its place in the page's text.
    pub(super) place: Range<usize>,
    pub(super) sort: Sort,
    /// Whether `ubao: ignore` is in it, or on a line of its own before it.
    pub(super) is_ignored: bool,
}

/// Goes through a page's text in order.
pub(super) struct Paragraphs<'a> {
    page: &'a Page,
    /// A fence may open before a diagram and close after it.
    is_fenced: bool,
}

impl<'a> Paragraphs<'a> {
    pub(super) fn new(page: &'a Page) -> Self {
        Self { page, is_fenced: false }
    }

    pub(super) fn within(&mut self, part: Range<usize>) -> impl Iterator<Item = Paragraph> {
        let (text, mut at) = (self.page.text.as_str(), part.start);
        let lines = text[part].split_inclusive('\n').map(move |line| {
            let place = at..at + line.trim_end().len();
            at += line.len();
            (self.sort_of(line, place.start), place)
        });
        let (mut lines, mut follows_mark) = (lines.peekable(), false);
        std::iter::from_fn(move || {
            let (sort, mut place) = lines.find_map(|(sort, place)| Some((sort?, place)))?;
            let mut last = &text[place.clone()];
            while let Some((_, next)) = lines.next_if(|(own, next)| {
                sort == Sort::Prose && *own == Some(sort) && goes_on(last, &text[next.clone()])
            }) {
                (place.end, last) = (next.end, &text[next]);
            }
            let words = &text[place.clone()];
            let is_ignored = follows_mark || words.contains(IGNORE);
            follows_mark = words.trim_matches(|c: char| !c.is_alphanumeric()) == IGNORE;
            Some(Paragraph { place, sort, is_ignored })
        })
    }

    /// `None` for a line that only parts paragraphs.
    fn sort_of(&mut self, line: &str, start: usize) -> Option<Sort> {
        let bare = line.trim_start_matches(['>', ' ', '\t']);
        if self.page.markup == Markup::Markdown
            && ["```", "~~~"].iter().any(|fence| bare.starts_with(fence))
        {
            self.is_fenced = !self.is_fenced;
            None
        } else if !is_text(line) && !line.contains(|c: char| c.is_ascii_digit()) {
            None
        } else if self.is_fenced || bare.starts_with('|') {
            Some(Sort::Other)
        } else if bare.starts_with('#') || self.page.has_heading(start..start + line.len()) {
            Some(Sort::Heading)
        } else {
            Some(Sort::Prose)
        }
    }
}

/// Whether a line carries on the paragraph of the one before it.
fn goes_on(last: &str, line: &str) -> bool {
    let line = line.trim_start_matches(['>', ' ', '\t']);
    let is_label = last.split_whitespace().nth(LONGEST_LABEL).is_none()
        && line.starts_with(char::is_uppercase)
        && !last.ends_with([',', ':'])
        && !last.contains(IGNORE);
    bullet(line) == 0 && !is_label
}

/// The length of the mark that begins an item of a list.
fn bullet(line: &str) -> usize {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[&str] =
        if unnumbered.len() < line.len() { &[". ", ") "] } else { &["- ", "* ", "+ ", "• "] };
    let rest = marks.iter().find_map(|mark| unnumbered.strip_prefix(mark));
    rest.map_or(0, |rest| line.len() - rest.len())
}

/// Whether a part of a page has a picture or a `bao` block, which its sentences may be about.
pub(super) fn has_picture(page: &Page, part: Range<usize>) -> bool {
    let next = page.gaps.partition_point(|gap| gap.at < part.start);
    if page.gaps.get(next).is_some_and(|gap| gap.at <= part.end) {
        return true;
    }
    // Tags leave nothing in the text, so the source is searched from one neighbour to the other.
    let start = page.origin((part.start..part.start).into()).start;
    let end = match page.text[part.end..].chars().next() {
        Some(next) => page.origin((part.end..part.end + next.len_utf8()).into()).start,
        None => page.source.text.len(),
    };
    let source = page.source.text.get(start..end).unwrap_or_default();
    page.text[part].contains("\n¶\n") || PICTURES.iter().any(|picture| source.contains(picture))
}

/// A paragraph on one line, with spaces for its markup, so that each word keeps its place.
pub(super) fn plain(paragraph: &str) -> String {
    let mut plain = String::with_capacity(paragraph.len());
    for line in paragraph.split_inclusive('\n') {
        let bare = line.trim_start_matches(['>', '#', ' ', '\t']);
        let words = &bare[bullet(bare)..];
        plain += &" ".repeat(line.len() - words.len());
        plain += &words.replace('\n', " ");
    }
    let plain = blank_between(&plain, "~~", "~~");
    blank_between(&plain, "](", ")").replace(['[', ']'], " ")
}

fn blank_between(text: &str, open: &str, close: &str) -> String {
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((before, inside)) = rest.split_once(open)
        && let Some((_, after)) = inside.split_once(close)
    {
        kept += before;
        kept += &" ".repeat(rest.len() - before.len() - after.len());
        rest = after;
    }
    kept + rest
}
