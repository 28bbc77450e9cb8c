//! Which eight of a table's columns are the board's.

use super::words::WIDTH;
use super::{Cell, Row};

/// Two like counts of this size, beside a board, are its stocks and not two of its holes.
const PLAIN_STOCK: u32 = 5;

/// How well the columns could be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Columns {
    #[default]
    Known,
    /// Empty holes are blank, and so are some spare cells. The likeliest reading was taken.
    Likely,
    /// Other columns would do as well.
    Unclear,
}

/// A table's row with spare fields has its cells in the columns of the ruler, or of a row without.
pub(super) fn line_up(rows: &mut [Row]) -> Columns {
    for ruler in rows.iter_mut().filter(|row| row.is_like_ruler()) {
        ruler.cells.retain(|cell| !cell.is_blank());
    }
    let models = rows.iter().filter(|row| row.tabular && row.cells.len() == WIDTH);
    let model = models.min_by_key(|row| !row.is_like_ruler());
    let model = model.map(|row| (row.cells[0].column, row.words, Columns::Known));
    let Some((first, fields, columns)) = model.or_else(|| without_a_model(rows)) else {
        return Columns::Known;
    };
    for row in rows.iter_mut().filter(|row| row.tabular && row.cells.len() > WIDTH) {
        let inside = |cell: &Cell| (first..first + WIDTH).contains(&cell.column);
        if row.words == fields || row.cells.iter().all(|cell| inside(cell) || cell.is_blank()) {
            row.cells.retain(inside);
        }
    }
    columns
}

/// The first of the board's columns and the number of fields, where every row has spare ones. The
/// spare columns have to be blank in at least half of the rows.
fn without_a_model(rows: &[Row]) -> Option<(usize, usize, Columns)> {
    let row = rows.first().filter(|row| row.tabular && row.cells.len() > WIDTH)?;
    let cells: Vec<_> =
        rows.iter().flat_map(|row| &row.cells).copied().filter(|cell| !cell.is_blank()).collect();
    let filled = |column: usize| cells.iter().filter(|cell| cell.column == column).count();
    let all = row.cells[0].column..row.cells[0].column + row.cells.len();
    let firsts = all.start..all.end + 1 - WIDTH;
    let is_full =
        |&first: &usize| (first..first + WIDTH).all(|column| filled(column) == rows.len());
    let (first, columns) = match firsts.clone().find(is_full) {
        Some(first) => (first, Columns::Known),
        None => match among_blanks(&cells, firsts) {
            Some(first) => (first, Columns::Likely),
            None => (all.start, Columns::Unclear),
        },
    };
    let mut spare = all.filter(|column| !(first..first + WIDTH).contains(column));
    spare.all(|column| 2 * filled(column) <= rows.len()).then_some((first, row.words, columns))
}

/// The one first column that leaves nothing beside the board, or just its number or its stocks.
fn among_blanks(filled: &[Cell], firsts: std::ops::Range<usize>) -> Option<usize> {
    let (mut bare, mut stocked) = (Vec::new(), Vec::new());
    for first in firsts.clone() {
        let beside = filled.iter().filter(|cell| !(first..first + WIDTH).contains(&cell.column));
        let is_first = filled.first().is_some_and(|cell| cell.column < first);
        match beside.map(|cell| cell.count()).collect::<Vec<_>>()[..] {
            [] => bare.push(first),
            [_] if is_first => stocked.push((first, 0)),
            [one, other] if one.abs_diff(other) <= 1 => stocked.push((first, one.min(other))),
            _ => {}
        }
    }
    if stocked.iter().any(|&(_, stock)| stock >= PLAIN_STOCK) {
        stocked.retain(|&(_, stock)| stock >= PLAIN_STOCK);
        bare.clear();
    }
    match (&bare[..], &stocked[..]) {
        (&[first], []) | ([], &[(first, _)]) => Some(first),
        // A table is padded on its right far more often than on its left.
        (&[first, ..], []) if first == firsts.start => Some(first),
        _ => None,
    }
}
