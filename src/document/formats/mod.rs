//! The formats that the feature `documents` adds. Each writes a page's lines, in which a table has
//! pipes between its cells, so that one reader of boards serves them all.

mod csv;
mod json;
mod latex;
mod office;
mod pdf;
mod sheet;
mod svg;
mod xml;

pub(super) use office::read as office;
pub(super) use pdf::read as pdf;
pub(super) use svg::read as svg;

use super::{Markup, Page};
use crate::diagnostic::Limit;

/// The bytes that an archive or a PDF comes to, unpacked.
const UNPACKED: Limit = Limit::new("limit-unpacked", 128 * Limit::MIB);
/// So many counts are nearly two rows of a board.
const MANY_COUNTS: usize = 14;

/// Writes a document that is text, if it is in one of these formats.
pub(super) fn read(document: &str, page: &mut Page) -> bool {
    match page.markup {
        Markup::Latex => latex::read(document, page),
        Markup::Csv => csv::read(document, page),
        Markup::Json => return json::read(document, page),
        Markup::Svg => svg::read(document, 0..document.len(), page),
        Markup::Plain | Markup::Markdown | Markup::Html | Markup::Extracted => return false,
    }
    true
}

fn is_count(word: &str) -> bool {
    (1..=2).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn has_many_counts(text: &str) -> bool {
    crate::typed::tokens(text).filter(|word| is_count(word)).nth(MANY_COUNTS - 1).is_some()
}
