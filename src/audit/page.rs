//! A document as the lines that its reader sees, each character knowing where it came from.
//!
//! An HTML table comes out with pipes between its cells, so one reader of rows serves every markup.

use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};
use pulldown_cmark::{Event, Parser, Tag};

use super::forum;
use crate::diagnostic::{Source, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Markup {
    Plain,
    Markdown,
    Html,
}

impl Markup {
    pub(super) fn of(source: &Source) -> Self {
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

pub(super) const IGNORE: &str = "ubao: ignore";
/// Begins a line that holds the position of one of ubao's own pictures.
pub(super) const DRAWN: char = '\u{fdd3}';

const BLOCKS: [&str; 22] = [
    "p",
    "div",
    "li",
    "ul",
    "ol",
    "dl",
    "dt",
    "dd",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "blockquote",
    "figure",
    "figcaption",
    "caption",
    "center",
    "section",
    "title",
];

/// A part of a document that is not read as it stands.
enum Part {
    Html,
    LeftOut,
    Unseen,
}

pub(super) struct Page {
    pub(super) text: String,
    pub(super) markup: Markup,
    /// For each byte of the text, the bytes of the document that it stands for.
    origins: Vec<(u32, u32)>,
}

impl Page {
    /// Reads a document, passing over the parts that are `left_out`.
    pub(super) fn read(document: &str, markup: Markup, left_out: &[Span]) -> Self {
        let mut reader = Reader {
            document,
            page: Self { text: String::new(), markup, origins: Vec::new() },
            state: State::default(),
        };
        let mut special: Vec<_> =
            left_out.iter().map(|span| (span.range(), Part::LeftOut)).collect();
        match markup {
            Markup::Html => special.push((0..document.len(), Part::Html)),
            Markup::Plain => special
                .extend(forum::markup(document).into_iter().map(|range| (range, Part::Unseen))),
            Markup::Markdown if document.contains(['<', '&']) => {
                let is_html = |event: &Event<'_>, range: &Range<usize>| match event {
                    Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => true,
                    Event::Text(text) => {
                        document[range.clone()].starts_with('&')
                            && **text != document[range.clone()]
                    }
                    _ => false,
                };
                let events = Parser::new(document).into_offset_iter();
                special.extend(
                    events
                        .filter(|(event, range)| is_html(event, range))
                        .map(|(_, range)| (range, Part::Html)),
                );
            }
            _ => {}
        }
        special.sort_by_key(|part| part.0.start);
        let mut end = 0;
        for (range, part) in special {
            reader.verbatim(end..range.start.max(end));
            end = end.max(range.end);
            match part {
                Part::Html => reader.html(range),
                Part::LeftOut => reader.push("\n¶\n", range),
                Part::Unseen => {}
            }
        }
        reader.verbatim(end..document.len());
        reader.page
    }

    /// Where a part of the text is in the document.
    pub(super) fn origin(&self, span: Span) -> Span {
        let end = span
            .end
            .checked_sub(1)
            .and_then(|last| self.origins.get(last))
            .map_or(0, |origin| origin.1 as usize);
        let start = self
            .origins
            .get(span.start)
            .filter(|_| span.end > span.start)
            .map_or(end, |origin| origin.0 as usize);
        (start..end.max(start)).into()
    }

    /// Each line with its offset.
    pub(super) fn lines(&self) -> impl Iterator<Item = (&str, usize)> {
        self.text.split('\n').filter_map(|line| Some((line, Span::of(line, &self.text)?.start)))
    }
}

#[derive(Default)]
struct State {
    preformatted: bool,
    in_row: bool,
    /// Whether a cell has begun and has no text yet.
    cell_is_new: bool,
    /// The line ends that are owed if more text comes.
    breaks: usize,
    /// The element whose content is being passed over, and how deep in it we are.
    skipping: Option<(String, usize)>,
}

struct Reader<'a> {
    document: &'a str,
    page: Page,
    state: State,
}

impl Reader<'_> {
    fn push(&mut self, text: &str, origin: Range<usize>) {
        self.page.text += text;
        self.page.origins.resize(self.page.text.len(), (origin.start as u32, origin.end as u32));
    }

    fn push_char(&mut self, c: char, origin: Range<usize>) {
        let c = if c.is_whitespace() && !c.is_ascii() { ' ' } else { c };
        if !matches!(c, '\u{200b}' | '\u{feff}' | DRAWN) {
            self.push(c.encode_utf8(&mut [0; 4]), origin);
        }
    }

    fn pay_breaks(&mut self, at: usize) {
        let owed = std::mem::take(&mut self.state.breaks);
        if owed > 0 && !self.state.cell_is_new {
            let paid = self.page.text.len() - self.page.text.trim_end_matches('\n').len();
            self.push(&"\n".repeat(owed.saturating_sub(paid)), at..at);
        }
        self.state.cell_is_new = false;
    }

    fn verbatim(&mut self, range: Range<usize>) {
        if !range.is_empty()
            && self.state.skipping.is_none()
            && !(self.state.in_row && self.document[range.clone()].trim().is_empty())
        {
            self.pay_breaks(range.start);
            for (at, c) in
                self.document[range.clone()].char_indices().map(|(at, c)| (range.start + at, c))
            {
                self.literal(c, at..at + c.len_utf8());
            }
        }
    }

    /// A character of text whose line ends count.
    fn literal(&mut self, c: char, origin: Range<usize>) {
        match c {
            '\r' if self.document[origin.end..].starts_with('\n') => {}
            '\r' => self.push_char('\n', origin),
            _ => self.push_char(c, origin),
        }
    }

    fn html(&mut self, range: Range<usize>) {
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        let place = |span: html5gum::Span| range.start + span.start..range.start + span.end;
        for token in Tokenizer::new_with_emitter(&self.document[range.clone()], emitter).flatten() {
            match (token, &mut self.state.skipping) {
                (Token::StartTag(tag), Some((name, depth))) => {
                    *depth += usize::from(**tag.name == *name.as_bytes() && !tag.self_closing)
                }
                (Token::EndTag(tag), Some((name, depth))) if **tag.name == *name.as_bytes() => {
                    *depth -= 1;
                    self.state.skipping.take_if(|skipping| skipping.1 == 0);
                }
                (_, Some(_)) => {}
                (Token::StartTag(tag), None) => {
                    let attribute = |name: &str| {
                        tag.attributes
                            .get(name.as_bytes())
                            .map(|value| String::from_utf8_lossy(value).into_owned())
                    };
                    self.start(&String::from_utf8_lossy(&tag.name), &attribute, place(tag.span));
                    self.state.skipping.take_if(|_| tag.self_closing);
                }
                (Token::EndTag(tag), None) => {
                    self.boundary(&String::from_utf8_lossy(&tag.name), place(tag.span))
                }
                (Token::String(text), None) => self.text(place(text.span)),
                (Token::Comment(text), None) if String::from_utf8_lossy(&text).contains(IGNORE) => {
                    self.push(&format!("\n{IGNORE}\n"), place(text.span));
                }
                _ => {}
            }
        }
    }

    fn start(&mut self, name: &str, attribute: &dyn Fn(&str) -> Option<String>, tag: Range<usize>) {
        let position = attribute("data-position").filter(|_| name == "svg");
        if let Some(position) = &position {
            self.push(&format!("\n{DRAWN}{}\n", position.replace('\n', " ")), tag.clone());
        }
        match name {
            _ if position.is_some() || ["script", "style", "template"].contains(&name) => {
                self.state.skipping = Some((name.to_owned(), 1))
            }
            "td" | "th" => {
                self.state = State {
                    in_row: true,
                    cell_is_new: true,
                    preformatted: self.state.preformatted,
                    ..State::default()
                };
                self.push("|", tag.clone());
                // A cell that spans rows stands beside the board, whatever it holds.
                if attribute("rowspan").is_some_and(|rows| rows.trim() != "1") {
                    self.push("¶", tag.end..tag.end);
                }
            }
            "br" => self.state.breaks += 1,
            // A style sheet may set a row of spans apart as cells.
            "span"
                if attribute("class").is_some()
                    && self.document[..tag.start].ends_with("</span>")
                    && !self.state.preformatted =>
            {
                self.push(" ", tag.start..tag.start);
            }
            _ => {
                self.boundary(name, tag);
                self.state.preformatted |= name == "pre";
            }
        }
    }

    /// What an element's start or end does to the lines.
    fn boundary(&mut self, name: &str, tag: Range<usize>) {
        if ["tr", "table"].contains(&name) && std::mem::take(&mut self.state.in_row) {
            self.push("|\n", tag.start..tag.start);
            self.state.cell_is_new = false;
            self.state.breaks = 0;
        }
        match name {
            "table" | "pre" => {
                // Two boards, one straight after the other, are still two.
                self.push("\n\n\n", tag.start..tag.start);
                self.state.preformatted = false;
                self.state.breaks = 0;
            }
            _ if BLOCKS.contains(&name) => self.state.breaks = 2,
            _ => {}
        }
    }

    fn text(&mut self, range: Range<usize>) {
        let mut at = range.start;
        while let Some(rest) = self.document.get(at..range.end).filter(|rest| !rest.is_empty()) {
            let (c, length) = character(rest);
            let collapses =
                length == 1 && c.is_ascii_whitespace() && !self.state.preformatted && c != '\t';
            if !collapses {
                self.pay_breaks(at);
                self.literal(
                    if c == '|' && self.state.in_row && !self.state.preformatted { '/' } else { c },
                    at..at + length,
                );
            } else if !self.page.text.ends_with([' ', '\n', '|']) {
                self.push(" ", at..at + 1);
            }
            at += length;
        }
    }
}

/// The first character of some HTML text, which may be written as a reference, and its length.
fn character(text: &str) -> (char, usize) {
    let first = text.chars().next().unwrap_or(' ');
    let name = text.strip_prefix('&').map(|rest| {
        rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '#').unwrap_or(rest.len())
    });
    let reference = name.and_then(|name| {
        let length = 1 + name + usize::from(text[1 + name..].starts_with(';'));
        let decoded = Tokenizer::new(&text[..length]).flatten().find_map(|token| match token {
            Token::String(decoded) => String::from_utf8_lossy(&decoded).chars().next(),
            _ => None,
        });
        match decoded? {
            '&' if !text.starts_with("&amp") => None,
            // `&nbsp` needs no semicolon, even with a count straight after it.
            '\u{a0}' if text.starts_with("&nbsp") && name > 4 => Some((' ', 5)),
            c => Some((c, length)),
        }
    });
    reference.unwrap_or((first, first.len_utf8()))
}
