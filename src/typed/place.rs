//! Which of the board's rows a printed row is.

use super::{Cell, RowName};
use crate::diagnostic::Grid;
use crate::rules::Hole;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowPlace {
    /// 0 to 3 for `b`, `a`, `A` and `B`.
    row: usize,
    /// Whether it runs from right to left, as South sees the board.
    pub(crate) is_reversed: bool,
}

impl RowPlace {
    /// The row with that letter, as it is drawn.
    pub(crate) fn of(letter: char) -> Option<Self> {
        Some(Self { row: "baAB".find(letter)?, is_reversed: false })
    }

    #[must_use]
    pub(crate) fn reversed_if(self, condition: bool) -> Self {
        Self { is_reversed: self.is_reversed != condition, ..self }
    }

    /// The hole of the cell that is printed in that column, from 0.
    pub(crate) fn hole(self, column: usize) -> Hole {
        Hole::from_cell(self.row * 8 + if self.is_reversed { 7 - column } else { column })
    }

    pub(crate) fn letter(self) -> char {
        self.hole(0).letter()
    }

    pub(crate) fn fits(self, name: RowName) -> bool {
        let hole = self.hole(0);
        name.side.is_none_or(|side| side == hole.side())
            && name.row.is_none_or(|row| row == hole.row())
    }
}

/// What some rows of eight cells state, each in its place.
pub(crate) fn grid_of<'a>(rows: impl Iterator<Item = &'a [Cell]>, places: &[RowPlace]) -> Grid {
    let mut grid = Grid::default();
    for (row, place) in rows.zip(places) {
        for (column, cell) in row.iter().enumerate() {
            if let Some(seeds) = cell.seeds() {
                grid.set(place.hole(column), seeds, cell.span);
            }
        }
    }
    grid
}
