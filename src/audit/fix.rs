//! Correcting a document's wrong cells, in its own style.

use std::borrow::Borrow;
use std::ops::Range;

use super::{Audit, Batch, Finding};
use crate::diagnostic::Span;
use crate::explain::Verdict;
use crate::typed::{Cell, Sign};

/// How far to each side of a cell its line is read, to see whether its columns are padded.
const REACH: usize = 200;

impl Audit {
    /// Whether a diagram is wrong, and retyping its cells is surely the remedy. A cell that holds
    /// markup is never retyped, nor is one of a board whose blank cells may not all be its own.
    pub(crate) fn can_fix(&self, finding: &Finding) -> bool {
        let is_plain = |(.., span): (_, _, Span)| self.page.can_retype(span);
        let rows = &finding.found.diagram.rows;
        let may_end_in_gap = rows.len() == 3 && rows[2].iter().all(|cell| cell.is_blank());
        finding.explanation.verdict == Verdict::Wrong
            && finding.explanation.is_sure
            && !may_end_in_gap
            && !finding.found.diagram.has_likely_columns
            && !finding.found.diagram.drawn
            && finding.comparison().is_some_and(|boards| boards.wrong().all(is_plain))
    }

    /// The document with every fixable diagram corrected and nothing else changed, if it has any.
    pub(crate) fn fixed(
        &self,
        batches: impl Iterator<Item = impl Borrow<Batch>>,
    ) -> Option<String> {
        let text = &self.source().text;
        let (mut fixed, mut end) = (None, 0);
        for batch in batches {
            let findings = &batch.borrow().findings;
            let fixable = findings.iter().filter(|finding| self.can_fix(finding));
            let mut edits: Vec<_> =
                fixable.flat_map(|finding| self.edits(finding, findings)).collect();
            edits.sort_by_key(|edit| edit.0.start);
            for (range, new) in edits {
                let fixed = fixed
                    .get_or_insert_with(|| String::with_capacity(text.len() + text.len() / 16));
                *fixed += &text[end..range.start.max(end)];
                *fixed += &new;
                end = range.end;
            }
        }
        fixed.map(|fixed| fixed + &text[end..])
    }

    fn edits(&self, finding: &Finding, others: &[Finding]) -> Vec<(Range<usize>, String)> {
        let text = &self.source().text;
        let Some(boards) = finding.comparison() else { return Vec::new() };
        let own = || finding.found.diagram.rows.iter().flatten();
        // The square that marks a house is not how the document writes other empty holes.
        let is_empty = |cell: &&Cell| {
            matches!(cell.sign, Sign::Number(0))
                || matches!(cell.sign, Sign::Empty(mark) if !"□■◻☐▢".contains(mark))
        };
        let typed = others
            .iter()
            .map(|other| &other.found.diagram)
            .filter(|other| other.grid().is_some() && !other.drawn);
        let others = typed.flat_map(|other| other.rows.iter().flatten());
        let empty = own()
            .chain(others)
            .filter(is_empty)
            .find(|cell| self.page.can_retype(cell.span))
            .map_or("0", |cell| text[cell.span.range()].trim_matches([' ', '\r', '\n']));
        let is_padded = |cell: &Cell| {
            text[cell.span.range()].len() == 2 && text[cell.span.range()].starts_with('0')
        };
        let digits = 1 + usize::from(own().any(is_padded));
        let edit = |(hole, _, span): (_, _, Span)| {
            let new = match boards.actual.seeds(hole) {
                0 => empty.to_owned(),
                seeds => format!("{seeds:0digits$}"),
            };
            keep_columns(text, span.range(), new, is_right_aligned(finding, text))
        };
        boards.wrong().map(edit).collect()
    }
}

/// Whether the diagram's counts of two digits take the room on their left.
fn is_right_aligned(finding: &Finding, text: &str) -> bool {
    let mut cells = finding.found.diagram.rows.iter().flat_map(|row| row.windows(3));
    let gap = |a: &Cell, b: &Cell| text.get(a.span.end..b.span.start).map_or(0, str::len);
    !cells
        .any(|cells| cells[1].count() > 9 && gap(&cells[1], &cells[2]) < gap(&cells[0], &cells[1]))
}

/// Gives or takes spaces round a cell, so that columns that were lined up stay so.
fn keep_columns(
    text: &str,
    old: Range<usize>,
    new: String,
    right_aligned: bool,
) -> (Range<usize>, String) {
    let was = &text[old.clone()];
    if was.len() > 1 && was.trim_matches(' ').is_empty() {
        let width = was.len() - 1;
        return (old, format!("{new:>width$} "));
    }
    let spaces = |side: &mut dyn Iterator<Item = char>| side.take_while(|&c| c == ' ').count();
    let (before, after) =
        (spaces(&mut text[..old.start].chars().rev()), spaces(&mut text[old.end..].chars()));
    let in_line = |c: &char| !"\r\n".contains(*c);
    let left: Vec<_> = text[..old.start].chars().rev().take_while(in_line).take(REACH).collect();
    let line: String = left
        .into_iter()
        .rev()
        .chain(text[old.end..].chars().take_while(in_line).take(REACH))
        .collect();
    let is_padded = line.trim().contains("  ")
        && before + after > 0
        && !was.contains('&')
        && !new.contains('&');
    let width = was.chars().count();
    match new.chars().count().saturating_sub(width) {
        _ if !is_padded && !new.is_empty() => (old, new),
        0 if before + after == 0 => (old, new),
        0 if right_aligned => (old, format!("{new:>width$}")),
        0 => (old, format!("{new:<width$}")),
        more if before > more && (right_aligned || after <= more) => {
            (old.start - more..old.end, new)
        }
        more if after > more => (old.start..old.end + more, new),
        _ => (old, new),
    }
}
