//! The blank rows by which a spreadsheet parts its boards.

use super::diagram::Placed;
use super::{Row, RowName, Sign};

const HEIGHT: usize = 4;
/// No more blank rows than this stand above a board, or between two.
const WIDEST_GAP: usize = 2;

/// There are blank rows on both sides of a board, and either may be one of its own.
pub(super) struct Unclear;

/// What a document has shown of its blank rows.
#[derive(Default)]
pub(super) struct Spacing {
    /// How many stood above the last board whose rows could be told.
    lead: Option<usize>,
}

/// One way of telling a table's boards from its gaps.
struct Parting {
    lead: usize,
    /// The index of each board's first row.
    tops: Vec<usize>,
}

impl Parting {
    fn all(rows: usize) -> impl Iterator<Item = Self> {
        let ways = (0..=WIDEST_GAP).flat_map(|lead| (1..=WIDEST_GAP).map(move |gap| (lead, gap)));
        ways.map(move |(lead, gap)| Self {
            lead,
            tops: (lead..=rows - HEIGHT).step_by(HEIGHT + gap).collect(),
        })
    }

    fn has(&self, row: usize) -> bool {
        let begun = self.tops.partition_point(|&top| top <= row);
        self.tops[..begun].last().is_some_and(|top| row < top + HEIGHT)
    }
}

fn is_blank(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.is_blank())
}

fn is_spare(placed: &Placed) -> bool {
    let is_unnamed = |row: &Row| row.letter.is_none() && row.name == RowName::default();
    placed.row.as_ref().is_some_and(|row| is_blank(row) && is_unnamed(row))
}

impl Spacing {
    /// Turns the blank rows that are no board's into blank lines.
    pub(super) fn take_gaps(&mut self, run: &mut Vec<Placed>, text: &str) -> Result<(), Unclear> {
        if has_zeros_typed(run) {
            remove(run, |placed| placed.row.as_ref().is_some_and(is_blank));
            return Ok(());
        }
        let rows: Vec<_> = run.iter().filter(|placed| placed.ruler_start().is_none()).collect();
        let is_one_table = run[1..].iter().all(|placed| placed.blanks == 0);
        if rows.len() <= HEIGHT || !is_one_table || has_header(run, text) {
            return Ok(());
        }
        let Some(parting) = self.parting(&rows)? else { return Ok(()) };
        self.lead = Some(parting.lead);
        let mut indices = 0..;
        remove(run, |placed| {
            placed.ruler_start().is_none() && indices.next().is_some_and(|row| !parting.has(row))
        });
        Ok(())
    }

    /// Where empty holes are blank too, so is an empty back row. A front row is hardly ever empty.
    fn parting(&self, rows: &[&Placed]) -> Result<Option<Parting>, Unclear> {
        let fits = |way: &Parting| (0..rows.len()).all(|row| way.has(row) || is_spare(rows[row]));
        let mut ways: Vec<_> = Parting::all(rows.len()).filter(fits).collect();
        ways.retain(|way| !way.tops.is_empty());
        ways.dedup_by(|next, last| next.tops == last.tops);
        let is_as_before = |way: &Parting| Some(way.lead) == self.lead;
        let has_fronts = |way: &Parting| {
            way.tops.iter().all(|top| !is_spare(rows[top + 1]) && !is_spare(rows[top + 2]))
        };
        for is_likely in [&is_as_before as &dyn Fn(&Parting) -> bool, &has_fronts] {
            if ways.iter().any(is_likely) {
                ways.retain(is_likely);
            }
        }
        if ways.len() > 1 { Err(Unclear) } else { Ok(ways.pop()) }
    }
}

/// Whether the empty holes have zeros, so that a blank row is no board's. Four rows may be one
/// whose empty back rows were left out.
fn has_zeros_typed(run: &[Placed]) -> bool {
    let rows = || run.iter().filter_map(|placed| placed.row.as_ref());
    let has_zero = |row: &Row| row.cells.iter().any(|cell| cell.sign == Sign::Number(0));
    let is_written_out = |row: &Row| row.cells.iter().filter(|cell| !cell.is_blank()).count() >= 8;
    (run.len() > HEIGHT || (run.len() == 3 && is_spare(&run[2])))
        && rows().any(has_zero)
        && rows().all(|row| is_blank(row) || is_written_out(row))
}

/// Whether a rule parts the first row from the rest, as Markdown's header is parted.
fn has_header(run: &[Placed], text: &str) -> bool {
    let is_dashes = |row: &Row| row.cells.iter().all(|cell| cell.is_dash());
    text[run[0].line.end..run[1].line.start].contains('-')
        || run[1].row.as_ref().is_some_and(is_dashes)
}

fn remove(run: &mut Vec<Placed>, mut is_gap: impl FnMut(&Placed) -> bool) {
    let mut gap = 0;
    run.retain_mut(|placed| {
        placed.blanks += std::mem::take(&mut gap);
        if is_gap(placed) {
            gap = placed.blanks + 1;
        }
        gap == 0
    });
}
