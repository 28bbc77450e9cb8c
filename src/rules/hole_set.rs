//! Some of the 32 holes.

use std::ops::{BitAnd, BitOr};

use super::{Hole, Side};

/// A bit for each cell, in the order of [`Hole::all`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HoleSet(u32);

impl HoleSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(u32::MAX);

    /// The holes whose cells pass a test.
    #[inline]
    pub(crate) fn of_cells(is_in: impl Fn(usize) -> bool) -> Self {
        Self((0..32).fold(0, |bits, cell| bits | (u32::from(is_in(cell)) << cell)))
    }

    pub(crate) fn only(hole: Hole) -> Self {
        Self(1 << hole.cell())
    }

    pub(crate) fn front_row(side: Side) -> Self {
        Self(0xff << (Hole::house(side).cell() / 8 * 8))
    }

    pub(crate) fn has(self, hole: Hole) -> bool {
        !(self & Self::only(hole)).is_empty()
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Its holes, as drawn.
    pub(crate) fn iter(self) -> impl Iterator<Item = Hole> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = (left != 0).then(|| Hole::from_cell(left.trailing_zeros() as usize))?;
            left &= left - 1;
            Some(first)
        })
    }
}

impl BitAnd for HoleSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for HoleSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_front_row_is_listed_as_drawn() {
        let names = |set: HoleSet| set.iter().map(|hole| hole.to_string()).collect::<String>();
        assert_eq!(names(HoleSet::front_row(Side::North)), "a8a7a6a5a4a3a2a1");
        let house = HoleSet::only(Hole::house(Side::South));
        assert_eq!(names(HoleSet::front_row(Side::South).without(house)), "A1A2A3A4A6A7A8");
    }
}
