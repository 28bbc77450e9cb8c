//! The seeds in the 32 holes.

use super::ring::Ring;
use super::{Hole, Row, Side};

/// How many seeds each hole holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([u8; 32]);

impl Board {
    /// The board with these counts, in the order of [`Hole::all`].
    pub(crate) const fn from_cells(cells: [u8; 32]) -> Self {
        Self(cells)
    }

    pub(crate) const fn cells(&self) -> &[u8; 32] {
        &self.0
    }

    /// The seeds in a hole.
    pub const fn seeds(&self, hole: Hole) -> u8 {
        self.0[hole.cell()]
    }

    /// The rows as drawn: `b`, `a`, `A`, `B`.
    pub fn rows(&self) -> [[u8; 8]; 4] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.0[row * 8 + column]))
    }

    pub(crate) fn set(&mut self, hole: Hole, seeds: u8) {
        self.0[hole.cell()] = seeds;
    }

    /// A side's counts, a byte each. The lower half is the front row.
    pub(crate) fn packed(&self, side: Side) -> u128 {
        Ring::of(self, side).packed()
    }

    pub(crate) fn total(&self) -> u32 {
        self.0.iter().map(|&seeds| u32::from(seeds)).sum()
    }

    /// The counts of a side's front row.
    pub(crate) fn front(&self, side: Side) -> impl Iterator<Item = u8> {
        (1..=8).filter_map(move |n| Hole::new(side, Row::Front, n)).map(|hole| self.seeds(hole))
    }

    pub(crate) fn front_is_empty(&self, side: Side) -> bool {
        self.front(side).all(|seeds| seeds == 0)
    }
}
