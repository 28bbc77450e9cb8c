//! The words that a reader sees of some Markdown, and where each was typed.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::diagnostic::Span;

/// In a passage, these stand for the noun "seeds" in any language, and for an author's mark that a
/// sentence is meant as it stands.
pub(crate) const SEEDS: char = '\u{fdd4}';
pub(crate) const MEANT: char = '\u{fdd5}';

/// Plain text, with a line for each paragraph.
#[derive(Default)]
pub(crate) struct Passage {
    pub(crate) text: String,
    /// Where each piece begins in the text, and what it stands for in the source.
    pieces: Vec<(usize, Span, Origin)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// It is the source, byte for byte.
    Typed,
    Computed,
}

impl Passage {
    /// `fill` gives the words for a whole `{{ … }}` or `[[…]]`. What is struck out, blocks of code
    /// and tables are left out.
    pub(crate) fn of_markdown(source: &str, fill: &dyn Fn(&str) -> String) -> Self {
        let (mut passage, mut hidden, mut end) = (Self::default(), 0, 0);
        let options =
            Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_FOOTNOTES;
        for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
            match event {
                Event::Start(Tag::CodeBlock(_) | Tag::Strikethrough | Tag::Image { .. }) => {
                    hidden += 1
                }
                Event::End(TagEnd::CodeBlock | TagEnd::Strikethrough | TagEnd::Image) => {
                    hidden -= 1
                }
                _ if hidden > 0 => {}
                Event::Text(_) | Event::Code(_) | Event::InlineHtml(_) | Event::Html(_) => {
                    end =
                        passage.push_filled(source, range.start.max(end)..range.end, fill).max(end);
                }
                Event::SoftBreak | Event::HardBreak => {
                    passage.push(" ", range.into(), Origin::Computed)
                }
                Event::Start(Tag::Item | Tag::Paragraph | Tag::Heading { .. } | Tag::TableCell) => {
                    passage.push("\n", Span::new(range.start, 0), Origin::Computed);
                }
                _ => {}
            }
        }
        passage
    }

    /// Adds a part of the source, and gives where it ends. A reference may run on past that part.
    fn push_filled(
        &mut self,
        source: &str,
        std::ops::Range { mut start, end }: std::ops::Range<usize>,
        fill: &dyn Fn(&str) -> String,
    ) -> usize {
        /// No placeholder or term is longer, which keeps the search for its end short.
        const LONGEST: usize = 200;
        while start < end {
            let rest = &source[start..];
            let close =
                [("{{", b"}}"), ("[[", b"]]")].into_iter().find(|pair| rest.starts_with(pair.0));
            let close = close.and_then(|(_, close)| {
                rest.as_bytes().windows(2).take(LONGEST).position(|pair| pair == close)
            });
            let length = match close {
                Some(at) => at + 2,
                None => {
                    let mut later = source[start..end].char_indices().skip(1);
                    later.find(|(_, c)| "{[".contains(*c)).map_or(end - start, |(at, _)| at)
                }
            };
            let span = Span::new(start, length);
            match close {
                Some(_) => self.push(&fill(&rest[..length]), span, Origin::Computed),
                None => self.push(&rest[..length], span, Origin::Typed),
            }
            start = span.end;
        }
        start
    }

    fn push(&mut self, text: &str, span: Span, origin: Origin) {
        if !text.is_empty() {
            self.pieces.push((self.text.len(), span, origin));
            self.text += text;
        }
    }

    fn piece(&self, at: usize) -> (usize, Span, Origin) {
        self.pieces[self.pieces.partition_point(|piece| piece.0 <= at).saturating_sub(1)]
    }

    /// Where a part of the text, which is not empty, was typed.
    pub(crate) fn origin(&self, part: Span) -> Span {
        let start = match self.piece(part.start) {
            (at, span, Origin::Typed) => span.start + part.start - at,
            (_, span, Origin::Computed) => span.start,
        };
        let end = match self.piece(part.end - 1) {
            (at, span, Origin::Typed) => span.start + part.end - at,
            (_, span, Origin::Computed) => span.end,
        };
        (start..end.max(start)).into()
    }

    /// Whether a part of the text begins in something that the author did not type.
    pub(crate) fn is_computed(&self, part: Span) -> bool {
        self.piece(part.start).2 == Origin::Computed
    }
}
