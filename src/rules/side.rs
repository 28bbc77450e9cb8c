//! The two players.

use std::ops::{Index, IndexMut};

use super::named;

named! {
    /// A player.
    pub enum Side {
        /// Sits at the bottom, owns rows `A` and `B`, and begins.
        South = "south",
        /// Sits at the top and owns rows `a` and `b`.
        North = "north",
    }
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::South, Self::North];

    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    pub(crate) const fn new(south: T, north: T) -> Self {
        Self([south, north])
    }

    /// `own` for that side, and `other` for its opponent.
    #[inline]
    pub(crate) fn seated(side: Side, own: T, other: T) -> Self {
        Self(if side == Side::South { [own, other] } else { [other, own] })
    }

    pub(crate) fn each(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
