//! Finds the boards in a document that was not written for ubao, and explains each from those
//! before it.

mod caption;
mod correction;
mod explain;
mod find;
mod fix;
mod forum;
pub(crate) mod import;
mod known;
mod misprint;
mod outcome;
mod page;
pub(crate) mod replay;
mod report;
mod rival;
mod sequence;
mod verdict;
mod walk;

pub(crate) use find::Diagram;
pub(crate) use verdict::{Explanation, Verdict};

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source};
use crate::encoding::tidy;
use crate::i18n::Language;
use crate::rules::{Notation, Rules};
use crate::verify::{self, bao_blocks};
use page::{Markup, Page};

/// How to read the documents.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) rules: Rules,
    /// The notation of the moves that captions name, if it is known.
    pub(crate) notation: Option<Notation>,
}

/// A diagram, and what became of it.
pub(crate) struct Finding {
    pub(crate) diagram: Diagram,
    pub(crate) explanation: Explanation,
}

/// One document, audited.
pub(crate) struct Audit {
    pub(crate) source: Arc<Source>,
    page: Page,
    pub(crate) findings: Vec<Finding>,
    /// How many `bao` blocks it has, how many claims they make, and their faults.
    pub(crate) blocks: usize,
    pub(crate) claims: usize,
    pub(crate) block_faults: Vec<Diagnostic>,
}

pub(crate) fn audit(source: &Arc<Source>, reading: Reading) -> Audit {
    let markup = Markup::of(source);
    let blocks = if markup == Markup::Html { Vec::new() } else { bao_blocks(&source.text) };
    let page =
        Page::read(&source.text, markup, &blocks.iter().map(|block| block.0).collect::<Vec<_>>());
    let findings = walk::explain_all(find::diagrams(&page, reading.notation), reading.rules);
    let checked = (!blocks.is_empty()).then(|| {
        let tidied = Source::new(&source.name, tidy(&source.text));
        verify::check_blocks(
            &tidied,
            &Language::english(),
            reading.rules,
            reading.notation.unwrap_or_default(),
        )
    });
    let (claims, block_faults) =
        checked.map(|checked| (checked.tally.claims, checked.diagnostics)).unwrap_or_default();
    Audit { source: Arc::clone(source), page, findings, blocks: blocks.len(), claims, block_faults }
}
