//! A PDF's text layer, rebuilt from where its glyphs stand.

mod device;
mod images;
mod limits;
mod margins;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use hayro_interpret::InterpreterCache;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};

use super::sheet::{self, Line};
use crate::diagnostic::Limit;
use crate::document::{Page, Purpose, Refusal};
use crate::i18n::msg;

/// Anything may follow the mark that ends a PDF, but not much of it.
const LONGEST_TAIL: usize = 2_048;

pub(in crate::document) fn read(
    bytes: &[u8],
    purpose: Purpose,
    page: &mut Page,
) -> Result<(), Refusal> {
    let mut sheets = without_panic(|| sheets(bytes, purpose))?;
    margins::remove_running_lines(&mut sheets);
    let (body, height) = (body_size(&sheets), usual_height(&sheets));
    let mut rows_above = 0;
    for (_, lines) in sheets {
        // A page may end in the middle of a board.
        let rows_below = lines.iter().take_while(|line| line.is_of_a_board()).count();
        let goes_on = rows_above > 0 && rows_below > 0 && rows_above < height;
        page.end_lines(if goes_on { 1 } else { 3 }, 0);
        page.begin_sheet();
        rows_above = lines.iter().rev().take_while(|line| line.is_of_a_board()).count();
        sheet::write(lines, body, 0, page);
    }
    if page.text.trim().is_empty() && page.gaps.is_empty() {
        return Err(Refusal::because(msg!("document-blank")));
    }
    page.end_lines(1, 0);
    Ok(())
}

/// Each page's height and lines.
fn sheets(bytes: &[u8], purpose: Purpose) -> Result<Vec<(f64, Vec<Line>)>, Refusal> {
    // The library makes what it can of a file that is cut short, and says nothing of the rest.
    let tail = &bytes[bytes.len().saturating_sub(LONGEST_TAIL)..];
    if !tail.windows(5).any(|five| five == b"%%EOF") {
        return Err(Refusal::because(msg!("document-not-pdf")));
    }
    limits::check_before_loading(bytes)?;
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Refusal::because(msg!("document-locked")),
        LoadPdfError::Invalid => Refusal::because(msg!("document-not-pdf")),
    })?;
    limits::check(&pdf)?;
    let (cache, mut budget) = (InterpreterCache::new(), limits::Budget::default());
    let read = |page| device::read(page, &cache, purpose, &mut budget);
    Ok(pdf.pages().iter().map(read).collect())
}

/// Gives a refusal where the library panics on a bad file, or where a limit stops it.
fn without_panic<T>(read: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    thread_local!(static IS_READING: Cell<bool> = const { Cell::new(false) });
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_READING.get() {
                usual(info);
            }
        }));
    });
    IS_READING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    IS_READING.set(false);
    outcome.unwrap_or_else(|cause| {
        Err(match cause.downcast::<Limit>() {
            Ok(limit) => (*limit).into(),
            Err(_) => Refusal::because(msg!("document-not-pdf")),
        })
    })
}

fn commonest(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts = BTreeMap::<usize, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}

/// The size of most of the prose.
fn body_size(sheets: &[(f64, Vec<Line>)]) -> Option<f64> {
    let prose = sheets.iter().flat_map(|sheet| &sheet.1).filter(|line| !line.is_of_a_board());
    let sizes = prose.flat_map(|line| &line.words).map(|word| (word.size * 10.0).round() as usize);
    commonest(sizes).map(|tenths| tenths as f64 / 10.0)
}

/// How many lines most of the boards take that are whole on one page.
fn usual_height(sheets: &[(f64, Vec<Line>)]) -> usize {
    let heights = sheets.iter().flat_map(|(_, lines)| {
        let runs: Vec<_> = lines.split(|line| !line.is_of_a_board()).map(<[_]>::len).collect();
        runs.get(1..runs.len() - 1).unwrap_or_default().to_vec()
    });
    commonest(heights.filter(|&height| height > 1)).unwrap_or(4)
}
