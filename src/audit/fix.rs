//! Correcting a document's wrong cells, in its own style.

use std::ops::Range;

use super::{Audit, Finding, Verdict};
use crate::diagnostic::Span;
use crate::typed::{Cell, Sign};

impl Finding {
    /// Whether it is wrong, and retyping its cells is surely the remedy.
    pub(crate) fn is_fixable(&self) -> bool {
        self.explanation.verdict == Verdict::Wrong
            && self.explanation.is_sole_correction
            && !self.diagram.drawn
    }
}

impl Audit {
    /// The document with every fixable diagram corrected, and nothing else changed.
    pub(crate) fn fixed(&self) -> String {
        let text = &self.source.text;
        let mut edits: Vec<_> = self
            .findings
            .iter()
            .filter(|finding| finding.is_fixable())
            .flat_map(|finding| self.edits(finding))
            .collect();
        edits.sort_by_key(|edit| edit.0.start);
        let (mut fixed, mut end) = (String::with_capacity(text.len()), 0);
        for (range, new) in edits {
            fixed += &text[end..range.start.max(end)];
            fixed += &new;
            end = range.end;
        }
        fixed + &text[end..]
    }

    fn edits(&self, finding: &Finding) -> Vec<(Range<usize>, String)> {
        let text = &self.source.text;
        let Some(boards) = finding.comparison() else { return Vec::new() };
        let own = || finding.diagram.rows.iter().flatten();
        // The square that marks a house is not how the document writes other empty holes.
        let is_empty = |cell: &&Cell| {
            matches!(cell.sign, Sign::Number(0))
                || matches!(cell.sign, Sign::Empty(mark) if !"□■◻☐▢".contains(mark))
        };
        let others = self
            .findings
            .iter()
            .filter(|other| other.diagram.grid().is_some())
            .flat_map(|other| other.diagram.rows.iter().flatten());
        let empty = own()
            .chain(others)
            .find(is_empty)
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
    let mut cells = finding.diagram.rows.iter().flat_map(|row| row.windows(3));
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
    let line = text[..old.start].rsplit('\n').next().unwrap_or_default().to_owned()
        + text[old.end..].lines().next().unwrap_or_default();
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
