//! Turning HTML, and the text round it, into a page's lines.
//!
//! A table comes out with pipes between its cells, so one reader of rows serves every markup.

use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::html_grid::Grid;
use super::html_styles::{Attributes, Styles};
use super::{Page, Unseen};
use crate::typed::{DRAWN, IGNORE};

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

pub(super) struct Reader<'a> {
    document: &'a str,
    pub(super) page: Page,
    state: State,
    styles: Styles,
    grid: Grid,
    /// Where the element that is being passed over begins.
    skipped_from: usize,
    /// Whether that is an SVG which ubao did not draw.
    is_in_a_drawing: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a str, page: Page) -> Self {
        let (state, styles, grid) = Default::default();
        Self { document, page, state, styles, grid, skipped_from: 0, is_in_a_drawing: false }
    }

    pub(super) fn finish(mut self) -> Page {
        if self.state.skipping.is_some() {
            self.page.add_gap(Unseen::Unclosed, self.skipped_from);
        }
        self.page.finish()
    }

    pub(super) fn push(&mut self, text: &str, origin: Range<usize>) {
        self.page.push(text, origin);
    }

    fn pay_breaks(&mut self, at: usize) {
        let owed = std::mem::take(&mut self.state.breaks);
        if owed > 0 && !self.state.cell_is_new {
            let paid = self.page.text.len() - self.page.text.trim_end_matches('\n').len();
            self.push(&"\n".repeat(owed.saturating_sub(paid)), at..at);
        }
        self.state.cell_is_new = false;
    }

    pub(super) fn verbatim(&mut self, range: Range<usize>) {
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
            '\r' => self.page.push_char('\n', origin),
            _ => self.page.push_char(c, origin),
        }
    }

    pub(super) fn html(&mut self, range: Range<usize>) {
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
                    if self.state.skipping.take_if(|skipping| skipping.1 == 0).is_some()
                        && self.is_in_a_drawing
                    {
                        self.drawing(self.skipped_from..place(tag.span).end);
                    }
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
                    let name = String::from_utf8_lossy(&tag.name);
                    self.styles.end(&name, &mut self.page);
                    self.boundary(&name, place(tag.span))
                }
                (Token::String(text), None) => {
                    if text.iter().any(u8::is_ascii_alphabetic) {
                        self.grid = Grid::default();
                    }
                    self.text(place(text.span));
                }
                (Token::Comment(text), None) if String::from_utf8_lossy(&text).contains(IGNORE) => {
                    self.push(&format!("\n{IGNORE}\n"), place(text.span));
                }
                _ => {}
            }
        }
    }

    fn drawing(&mut self, part: Range<usize>) {
        #[cfg(feature = "documents")]
        super::formats::svg(self.document, part, &mut self.page);
        #[cfg(not(feature = "documents"))]
        self.page.add_gap(Unseen::Picture, part.start);
    }

    fn start(&mut self, name: &str, attribute: Attributes<'_>, tag: Range<usize>) {
        if name == "img" && !self.state.in_row {
            self.pay_breaks(tag.start);
        }
        if name == "div"
            && !self.state.in_row
            && self.grid.completes_a_board(&self.document[tag.end..])
        {
            self.page.add_gap(Unseen::Layout, tag.start);
        }
        self.styles.start(name, attribute, tag.start, &mut self.page);
        let position = attribute("data-position").filter(|_| name == "svg");
        if let Some(position) = &position {
            self.push(&format!("\n{DRAWN}{}\n", position.replace('\n', " ")), tag.clone());
        }
        match name {
            // It may show seeds, so its cell must not be taken for an empty one.
            "img" if self.state.in_row && self.page.text.ends_with('|') => {
                self.push("\u{fffd}", tag)
            }
            "svg" if position.is_none() && self.is_a_strip(tag.end) => {}
            _ if ["svg", "script", "style", "template"].contains(&name)
                || self.is_footnote_mark(name, tag.end) =>
            {
                self.state.skipping = Some((name.to_owned(), 1));
                self.skipped_from = tag.start;
                self.is_in_a_drawing = name == "svg" && position.is_none();
            }
            "td" | "th" => {
                // The table's caption may have come just before.
                if !self.state.in_row && !self.page.text.trim_end_matches(' ').ends_with('\n') {
                    self.push("\n", tag.start..tag.start);
                }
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

    /// Whether an SVG, whose content begins at `start`, holds several of ubao's own.
    fn is_a_strip(&self, start: usize) -> bool {
        let first = self.document[start..].trim_start().strip_prefix("<svg");
        first
            .and_then(|tag| tag.split(['<', '>']).next())
            .is_some_and(|tag| tag.contains("data-position="))
    }

    /// Whether an element, whose content begins at `start`, is a small number set on a count.
    fn is_footnote_mark(&self, name: &str, start: usize) -> bool {
        const LONGEST: usize = 300;
        let inside = || {
            let mut ends = self.document[start..].char_indices().take(LONGEST);
            let closing = format!("</{name}");
            let closes = |at: usize| {
                self.document[start + at..]
                    .get(..closing.len())
                    .is_some_and(|tag| tag.eq_ignore_ascii_case(&closing))
            };
            ends.find(|&(at, _)| closes(at)).map(|(at, _)| &self.document[start..start + at])
        };
        let has_no_words = |inside: &str| {
            inside.split(['<', '>']).step_by(2).all(|text| !text.contains(char::is_alphabetic))
        };
        ["sup", "sub"].contains(&name)
            && self.page.text.ends_with(|c: char| c.is_ascii_digit())
            && inside().is_some_and(has_no_words)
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
                self.page.push_char(' ', at..at + 1);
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
