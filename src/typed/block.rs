//! Rows that stand together, and the board that they make.

use super::columns::{Columns, line_up};
use super::place::grid_of;
use super::{Cell, Row, RowPlace, Sign, counts_from};
use crate::diagnostic::{Grid, Span};
use crate::rules::SEEDS;

/// The rows of one board, without its rulers and dividers.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub(crate) rows: Vec<Row>,
    pub(super) columns: Columns,
}

/// What a block's rows amount to.
pub(crate) enum Shape {
    Board(Grid),
    /// Rows of eight, but not a number of them that says which they are.
    Fragment,
    /// This row's letter or name does not fit its place.
    Misnamed(Span),
    /// This row has too few or too many cells.
    Ragged(Row),
    /// This cell is a symbol or a name.
    Labelled(Cell),
    /// This cell holds more than a byte can.
    Huge(Cell),
}

impl Block {
    pub(crate) fn new(mut rows: Vec<Row>) -> Self {
        let columns = line_up(&mut rows);
        drop_dividers(&mut rows);
        drop_rulers(&mut rows);
        drop_blank_header(&mut rows);
        drop_row_numbers(&mut rows);
        Self { rows, columns }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    pub(crate) fn span(&self) -> Span {
        let (first, last) = (self.rows.first(), self.rows.last());
        first
            .zip(last)
            .map_or_else(Span::default, |(first, last)| (first.span.start..last.span.end).into())
    }

    pub(crate) fn shape(&self) -> Shape {
        if let Some(row) = self.rows.iter().find(|row| row.cells.len() != 8) {
            return Shape::Ragged(row.clone());
        }
        if let Some(cell) = self.cells().find(|cell| cell.seeds().is_none()) {
            return if cell.sign == Sign::Label {
                Shape::Labelled(cell)
            } else {
                Shape::Huge(cell)
            };
        }
        if !matches!(self.rows.len(), 2 | 4) {
            return Shape::Fragment;
        }
        match self.places() {
            Ok(places) => Shape::Board(grid_of(self.rows.iter().map(|row| &*row.cells), &places)),
            Err(row) => Shape::Misnamed(row.span),
        }
    }

    /// The places of its rows, if each has a letter of its own.
    pub(super) fn lettered_places(&self) -> Option<Vec<RowPlace>> {
        let places = self.rows.iter().map(|row| RowPlace::of(row.letter?));
        let places: Vec<_> = places.collect::<Option<_>>()?;
        // From North's seat the rows come in the other order, and so do the holes.
        let is_upside_down =
            places.len() > 1 && places.is_sorted_by(|a, b| a.hole(0).cell() > b.hole(0).cell());
        let all_differ = (1..places.len()).all(|at| !places[..at].contains(&places[at]));
        all_differ.then(|| places.iter().map(|place| place.reversed_if(is_upside_down)).collect())
    }

    /// The places of two or four rows, or a row whose name can't be right.
    pub(super) fn places(&self) -> Result<Vec<RowPlace>, &Row> {
        if let Some(places) = self.lettered_places() {
            return Ok(places);
        }
        let letters: Vec<_> = self.rows.iter().map(|row| row.letter).collect();
        let drawn = if self.rows.len() == 4 { "baAB" } else { "aA" };
        let places: Vec<_> = drawn.chars().filter_map(RowPlace::of).collect();
        // Letters may also count the rows, or be the players' names.
        let mean_something_else = letters.iter().flatten().any(|&letter| !"baAB".contains(letter))
            || matches!(letters[..], [Some(a), Some(b), Some(c), Some(d)] if a == b && c == d && a != c);
        // Letters that are all capitals, or all small, say nothing of the sides.
        let in_one_case = letters.iter().all(|letter| {
            letter.is_some() && letter.map(char::is_uppercase) == letters[0].map(char::is_uppercase)
        });
        let misfits = |&(row, &place): &(&Row, &RowPlace)| {
            let fits = |letter: char| {
                letter == place.letter()
                    || (in_one_case && letter.eq_ignore_ascii_case(&place.letter()))
            };
            row.letter.is_some_and(|letter| !mean_something_else && !fits(letter))
                || !place.fits(row.name)
        };
        self.rows.iter().zip(&places).find(misfits).map_or(Ok(places.clone()), |(row, _)| Err(row))
    }
}

/// A line of dashes is a row of empty holes if the board needs it, and otherwise a divider.
fn drop_dividers(rows: &mut Vec<Row>) {
    let dashes = |row: &Row| row.letter.is_none() && row.cells.iter().all(|cell| cell.is_dash());
    let has_counts = rows.iter().flat_map(|row| &row.cells).any(|cell| cell.count() > 0);
    // In a table, the second line may be the one that parts the header from the body.
    if rows.len() > 2
        && rows[1].tabular
        && dashes(&rows[1])
        && (rows[0].is_like_ruler() && rows.len().is_multiple_of(2)
            || rows[0].cells.iter().all(|cell| cell.is_blank()))
    {
        rows.remove(1);
    }
    rows.retain(|row| !dashes(row) || row.cells.len() == 8);
    // Holes' names above or below rows of counts are rulers.
    let names = |row: &Row| {
        let is_name = |(cell, number): (&Cell, u32)| {
            cell.sign == Sign::Label || cell.count() == number || cell.count() + number == 9
        };
        row.cells.iter().filter(|cell| cell.sign == Sign::Label).count() >= 4
            && row.cells.iter().zip(1..).all(is_name)
    };
    if has_counts
        && matches!(rows.iter().filter(|row| !names(row) && !row.is_like_ruler()).count(), 2 | 4)
    {
        rows.retain(|row| !names(row));
    }
    let counted: Vec<_> = (0..rows.len()).filter(|&index| !rows[index].is_like_ruler()).collect();
    if counted.len() > 5 {
        rows.retain(|row| !dashes(row));
    } else if matches!(counted.len(), 3 | 5) {
        let under_header = rows[counted[1]].tabular.then_some(counted[1]);
        let spare = [counted[counted.len() / 2], counted[0]]
            .into_iter()
            .chain(under_header)
            .find(|&index| dashes(&rows[index]));
        spare.map(|index| rows.remove(index));
    }
}

/// A row that counts like a ruler can be a real one: it is kept if a board lacks just that row.
fn drop_rulers(rows: &mut Vec<Row>) {
    let others = rows.iter().filter(|row| !row.is_like_ruler()).count();
    let rulers: Vec<_> = (0..rows.len()).filter(|&index| rows[index].is_like_ruler()).collect();
    let real = match rulers[..] {
        [only] => Some(only),
        _ => rulers.into_iter().find(|&index| index > 0 && index + 1 < rows.len()),
    };
    let kept = (0..rows.len()).filter(|&index| Some(index) == real || !rows[index].is_like_ruler());
    let seeds = kept.flat_map(|index| &rows[index].cells).map(|cell| cell.count());
    let has_room = others == 3 && seeds.sum::<u32>() <= SEEDS;
    let mut indices = 0..;
    rows.retain(|row| indices.next() == real.filter(|_| has_room) || !row.is_like_ruler());
}

/// A Markdown table must have a header, which is left blank when there is nothing to say.
fn drop_blank_header(rows: &mut Vec<Row>) {
    if matches!(rows.len(), 3 | 5) && rows[0].cells.iter().all(|cell| cell.is_blank()) {
        rows.remove(0);
    }
}

/// Rows numbered in order from 1 or from 0, up or down, on either side.
fn drop_row_numbers(rows: &mut [Row]) {
    for first in [true, false] {
        let edge = |row: &Row| if first { 0 } else { row.cells.len() - 1 };
        let numbers =
            rows.iter().filter(|row| row.cells.len() > 8).map(|row| row.cells[edge(row)].count());
        if rows.len() == 4 && matches!(counts_from(numbers, 4), Some(0 | 1)) {
            for row in rows.iter_mut() {
                row.cells.remove(edge(row));
            }
        }
    }
}
