//! Reading a document that is text, by its markup.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{Event, Tag};

use super::html::Reader;
use super::marks::is_badge;
use super::{Markup, Page, Unseen, forum, markdown};
use crate::diagnostic::{Source, Span};

impl Markup {
    pub(crate) fn of(source: &Source) -> Self {
        let extension = source.name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let start: String =
            source.text.trim_start().chars().take(9).flat_map(char::to_lowercase).collect();
        match extension.as_str() {
            "md" | "markdown" | "mdx" => Self::Markdown,
            "svg" if !source.text.contains("data-position=") => Self::Svg,
            "html" | "htm" | "xhtml" | "svg" => Self::Html,
            "tex" | "ltx" => Self::Latex,
            "csv" | "tsv" => Self::Csv,
            "json" | "jsonl" | "ndjson" => Self::Json,
            _ if start.starts_with("\\document") => Self::Latex,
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
    Invisible,
    /// It begins a picture with that address.
    Picture(Option<String>),
}

impl Page {
    /// Reads a document, passing over the parts that are `left_out`.
    pub(crate) fn read(source: &Arc<Source>, markup: Markup, left_out: &[Span]) -> Self {
        let document = source.text.as_str();
        let mut page = Self::blank(source, markup);
        #[cfg(feature = "documents")]
        if super::formats::read(document, &mut page) {
            return page.finish();
        }
        // What is called JSON and is not, is read as any other text.
        page.markup = match markup {
            Markup::Html | Markup::Svg => Markup::Html,
            Markup::Markdown => markup,
            _ => Markup::Plain,
        };
        let markup = page.markup;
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
                Part::Invisible => {}
                Part::Picture(address) => {
                    reader.page.add_gap_for(Unseen::Picture, range.start, address)
                }
            }
        }
        reader.verbatim(end..document.len());
        reader.finish()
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
            Event::FootnoteReference(_) if is_on_a_count => Some((range, Part::Invisible)),
            Event::Start(Tag::Image { dest_url, .. }) if !is_badge(&dest_url) => {
                Some((range.start..range.start, Part::Picture(Some(dest_url.into_string()))))
            }
            _ => None,
        }
    };
    match markup {
        Markup::Html => Box::new([(0..document.len(), Part::Html)].into_iter()),
        Markup::Markdown if document.contains(['<', '&', '^']) || document.contains("![") => {
            Box::new(markdown::events(document).filter_map(of_markdown))
        }
        Markup::Markdown => Box::new(std::iter::empty()),
        _ => Box::new(forum::markup(document).map(|range| match &document[range.clone()] {
            "" => (range, Part::Picture(None)),
            markup if forum::is_cell_edge(markup) => (range, Part::CellEdge),
            _ => (range, Part::Invisible),
        })),
    }
}
