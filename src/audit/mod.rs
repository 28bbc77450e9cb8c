//! Finds the boards in a document that was not written for ubao, and explains each from those
//! before it.

mod between;
mod captions;
mod choice;
mod depicted;
mod fix;
mod hindsight;
mod label;
mod layout;
mod moves;
mod paragraphs;
mod prose;
mod report;
mod stocks;
mod walk;

pub(crate) use label::Label;
pub(crate) use layout::{Layout, Order};

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source, Span};
use crate::document::encoding::tidy;
use crate::document::{Gap, Markup, Page};
use crate::explain::{Effort, Explanation, Words};
use crate::i18n::{Msg, msg};
use crate::rules::{Notation, Rules};
use crate::typed::{Cell, Diagram, IGNORE, Kind, Scan, Unreadable};
use crate::verify::{self, bao_blocks};
use between::is_text;
use captions::Captions;
use depicted::Depicted;
use moves::Lines;
use paragraphs::Paragraphs;
use prose::{Prose, Statements};
use walk::Walk;

/// A document's diagrams are found and explained this many at a time, which bounds the memory.
const BATCH: usize = 1_000;
/// How many spaces and signs may stand between `ubao: ignore` and a picture.
const IGNORE_REACH: usize = 12;

/// How to read the documents.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    pub(crate) rules: Rules,
    /// The notation of the moves that captions name, if it is known.
    pub(crate) notation: Option<Notation>,
    /// The order of the rows, if it is known.
    pub(crate) order: Option<Order>,
}

/// A diagram with its words. Its places are in the document, but its lines are the page's.
#[derive(Clone)]
pub(crate) struct Captioned {
    pub(crate) diagram: Diagram,
    pub(crate) words: Words,
    pub(crate) caption_line: Option<Span>,
}

/// A diagram, and what became of it.
pub(crate) struct Finding {
    pub(crate) found: Captioned,
    pub(crate) explanation: Explanation,
    pub(crate) line: usize,
    /// The diagram that it comes from, in words.
    origin: Msg,
}

/// Something that may hold a board, and was not checked.
pub(crate) struct Unread {
    /// Its place in the document.
    pub(crate) at: usize,
    pub(crate) reason: Msg,
    /// The address of its file, if it is in another.
    pub(crate) address: Option<String>,
    /// Whether the document itself asks for that.
    pub(crate) is_meant: bool,
}

/// Some of a document's findings, in order.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) findings: Vec<Finding>,
    pub(crate) unread: Vec<Unread>,
    pub(crate) layout: Layout,
    /// How the document's rows are read, in its first batch, if that is not as they are drawn.
    pub(crate) description: Option<Msg>,
    /// The sentences as far as its last diagram, or to the end if no other follows.
    pub(crate) statements: Statements,
    /// And the lines of moves.
    pub(crate) lines: Statements,
}

/// One document, ready to be audited.
pub(crate) struct Audit {
    pub(crate) page: Page,
    reading: Reading,
    /// How many `bao` blocks it has, how many claims they make, and their faults.
    pub(crate) blocks: usize,
    pub(crate) claims: usize,
    pub(crate) block_faults: Vec<Diagnostic>,
}

impl Audit {
    pub(crate) fn new(source: &Arc<Source>, reading: Reading) -> Self {
        let markup = Markup::of(source);
        let has_blocks = matches!(markup, Markup::Plain | Markup::Markdown);
        let blocks = if has_blocks { bao_blocks(&source.text) } else { Default::default() };
        let places: Vec<_> = blocks.found.iter().map(|block| block.place).collect();
        let checked = (!places.is_empty() || !blocks.in_html.is_empty()).then(|| {
            let tidied = Source::new(&source.name, tidy(&source.text));
            let notation = reading.notation.unwrap_or_default();
            verify::check_blocks(&tidied, None, reading.rules, notation)
        });
        let (claims, block_faults) =
            checked.map(|checked| (checked.tally.claims, checked.diagnostics)).unwrap_or_default();
        let page = Page::read(source, markup, &places);
        Self { page, reading, blocks: places.len(), claims, block_faults }
    }

    pub(crate) fn of_page(page: Page, reading: Reading) -> Self {
        Self { page, reading, blocks: 0, claims: 0, block_faults: Vec::new() }
    }

    pub(crate) fn source(&self) -> &Arc<Source> {
        &self.page.source
    }

    /// Its findings. The first batch decides how the whole document is read.
    pub(crate) fn batches(&self) -> impl Iterator<Item = Batch> {
        let mut scan = Scan::new(&self.page.text)
            .of_a_sheet(matches!(self.page.markup, Markup::Csv))
            .peekable();
        let mut captions = Captions::new(&self.page.text, self.reading.notation);
        let mut walk: Option<Walk<'_>> = None;
        let mut prose = Prose::new(&self.page, self.reading.notation);
        let mut lines = Lines::new(&self.page, self.reading);
        let (mut paragraphs, mut is_over) = (Paragraphs::new(&self.page), false);
        let batches = std::iter::from_fn(move || {
            if is_over {
                return None;
            }
            let diagrams: Vec<_> = scan.by_ref().take(BATCH).collect();
            let next = scan.peek();
            let found: Vec<_> = captions
                .attach(diagrams, next)
                .into_iter()
                .map(|found| self.placed(found))
                .collect();
            let mut depicted: Vec<_> = found.iter().map(Depicted::unknown).collect();
            let mut batch = match &mut walk {
                _ if found.is_empty() => Batch::default(),
                Some(walk) => walk.explain(found, next),
                None => {
                    let begin = |layout, effort: Effort| {
                        Walk::new(self.source(), self.reading.rules, layout, effort)
                    };
                    let (chosen, batch) = choice::choose(&found, next, self.reading.order, begin);
                    walk = Some(chosen);
                    batch
                }
            };
            depicted::learn(&mut depicted, &batch.findings, self.reading.rules);
            is_over = next.is_none();
            batch.lines = lines.read(&depicted, is_over);
            batch.statements = prose.read(&mut paragraphs, depicted, is_over);
            Some(batch)
        });
        let gaps = self.page.gaps.chunks(BATCH).map(|gaps| gaps.iter().map(|gap| self.unread(gap)));
        batches.chain(gaps.map(|unread| Batch { unread: unread.collect(), ..Batch::default() }))
    }

    fn unread(&self, gap: &Gap) -> Unread {
        let before = self.page.text.get(..gap.at).unwrap_or_default();
        let after_words =
            before.chars().rev().take(IGNORE_REACH).take_while(|c| !c.is_alphabetic());
        let words = &before[..before.len() - after_words.map(char::len_utf8).sum::<usize>()];
        Unread {
            at: gap.origin,
            reason: msg!(format!("unread-{}", gap.why)),
            address: gap.address.clone(),
            is_meant: words.ends_with(IGNORE),
        }
    }

    /// The same with its places in the document. A count that markup cuts in two is not one count.
    fn placed(&self, found: Captioned) -> Captioned {
        let mut diagram = found.diagram.relocated(|span| self.page.origin(span));
        let has_markup = |cell: &Cell| {
            cell.count() > 9 && self.source().text[cell.span.range()].contains(['<', '['])
        };
        if !diagram.drawn && diagram.rows.iter().flatten().any(has_markup) {
            diagram.kind = Kind::Unread(Unreadable::Cell);
        }
        Captioned { diagram, ..found }
    }
}
