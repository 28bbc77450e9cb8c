//! A document's text with its styles and pictures, whatever its format.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::diagnostic::Span;
use crate::document::{Image, Markup, Page, Picture, Style, Styled};

#[derive(Default)]
pub(super) struct Marked {
    pub(super) text: String,
    pub(super) styles: Vec<Styled>,
    /// In order.
    pub(super) pictures: Vec<Picture>,
    /// Where each piece of this text begins in the page's, and its place here.
    pieces: Vec<(usize, Range<usize>)>,
}

impl Marked {
    pub(super) fn of(page: &Page) -> Self {
        let mut marked = Self::default();
        if page.markup == Markup::Markdown {
            marked.read_markdown(&page.text);
        } else {
            marked.push(&page.text, 0);
        }
        for Styled { range, style } in &page.styles {
            let range = marked.place(range.clone().into());
            marked.styles.push(Styled { range, style: style.clone() });
        }
        for picture in &page.pictures {
            marked.pictures.push(Picture { at: marked.offset(picture.at), ..picture.clone() });
        }
        marked.pictures.sort_by_key(|picture| picture.at);
        marked
    }

    /// Where a part of the page's text is in this one.
    pub(super) fn place(&self, span: Span) -> Range<usize> {
        let start = self.offset(span.start);
        start..self.offset(span.end).max(start)
    }

    fn offset(&self, at: usize) -> usize {
        let before = self.pieces.partition_point(|piece| piece.0 <= at);
        let Some((start, own)) = self.pieces[..before].last() else { return 0 };
        let at = own.end.min(own.start + at - start);
        (0..=at).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }

    fn push(&mut self, text: &str, from: usize) {
        let from = self.pieces.last().map_or(from, |last| last.0.max(from));
        self.pieces.push((from, self.text.len()..self.text.len() + text.len()));
        self.text += text;
    }

    /// A page keeps Markdown as it is typed, since boards are typed in every part of it.
    fn read_markdown(&mut self, markdown: &str) {
        let (mut open, mut lists) = (Vec::new(), Vec::new());
        let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        let mut is_metadata = false;
        for (event, place) in Parser::new_ext(markdown, options).into_offset_iter() {
            match event {
                Event::Start(tag) => {
                    match tag {
                        Tag::List(first) => lists.push(first.is_some()),
                        Tag::TableCell => self.push("|", place.start),
                        _ => {}
                    }
                    is_metadata = matches!(tag, Tag::MetadataBlock(_));
                    if matches!(tag, Tag::List(_) | Tag::CodeBlock(_) | Tag::Paragraph) {
                        self.text += "\n\n";
                    }
                    open.push((self.text.len(), tag));
                }
                Event::End(end) => {
                    open.pop().into_iter().for_each(|(start, tag)| self.close(start, tag, &lists));
                    match end {
                        TagEnd::TableHead | TagEnd::TableRow => self.text += "|\n",
                        TagEnd::TableCell
                        | TagEnd::Emphasis
                        | TagEnd::Strong
                        | TagEnd::Link
                        | TagEnd::Image => {}
                        _ => self.text += "\n\n",
                    }
                    lists.pop_if(|_| matches!(end, TagEnd::List(_)));
                }
                Event::Text(keys) if is_metadata => {
                    let title = keys
                        .lines()
                        .find_map(|line| line.strip_prefix("title:"))
                        .unwrap_or_default();
                    let start = self.text.len();
                    self.push(title.trim().trim_matches(['"', '\'']), place.start);
                    self.styles.push(Styled { range: start..self.text.len(), style: Style::Title });
                }
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    self.push(&text, place.start)
                }
                Event::Code(text) => {
                    let range = self.text.len()..self.text.len() + text.len();
                    self.push(&text, place.start);
                    self.styles.push(Styled { range, style: Style::Code });
                }
                Event::SoftBreak | Event::HardBreak => self.push("\n", place.start),
                _ => {}
            }
        }
    }

    fn close(&mut self, start: usize, tag: Tag<'_>, lists: &[bool]) {
        let style = match tag {
            Tag::Emphasis => Style::Emphasis,
            Tag::Strong => Style::Strong,
            Tag::Link { dest_url, .. } => Style::Link(dest_url.into_string().into()),
            Tag::Heading { level, .. } => Style::Heading(level as u8),
            Tag::BlockQuote(_) => Style::Quotation,
            Tag::CodeBlock(_) => Style::Preformatted,
            Tag::Item => {
                let depth = u8::try_from(lists.len().saturating_sub(1)).unwrap_or(u8::MAX);
                Style::Item { depth, is_numbered: lists.last() == Some(&true) }
            }
            Tag::Image { dest_url, .. } => {
                let description = self.text.split_off(start);
                self.pieces.truncate(self.pieces.partition_point(|piece| piece.1.start < start));
                while self.styles.pop_if(|styled| styled.range.end > start).is_some() {}
                self.pictures.retain(|picture| picture.at <= start);
                let image = Image::Linked(dest_url.into_string());
                return self.pictures.push(Picture { at: start, description, image });
            }
            _ => return,
        };
        self.styles.push(Styled { range: start..self.text.len(), style });
    }
}
