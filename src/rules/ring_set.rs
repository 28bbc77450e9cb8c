//! Some of one side's holes, by their ring indices.

use std::ops::{BitAnd, BitOr};

/// A bit for each ring index. It has room for two rings, so that it can tell directions apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RingSet(u32);

impl RingSet {
    pub(super) const EMPTY: Self = Self(0);

    /// From a bit for each front hole, and one for each back hole.
    #[inline]
    pub(super) const fn of_rows(front: u8, back: u8) -> Self {
        Self(u16::from_le_bytes([front, back]) as u32)
    }

    #[inline]
    pub(super) const fn only(at: u8) -> Self {
        Self(1 << at)
    }

    /// Just that hole if `wanted`, and otherwise none. It takes no branch.
    #[inline]
    pub(super) fn only_if(at: u8, wanted: bool) -> Self {
        Self(u32::from(wanted) << at)
    }

    #[inline]
    pub(super) fn has(self, at: u8) -> bool {
        (self.0 >> at) & 1 == 1
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// These holes, or `otherwise` if there are none.
    #[inline]
    pub(super) fn or_else(self, otherwise: Self) -> Self {
        if self.is_empty() { otherwise } else { self }
    }

    /// Takes out the lowest index.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<u8> {
        let at = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(at)
    }

    /// One set in which `other`'s indices come 16 higher.
    #[inline]
    pub(super) fn followed_by(self, other: Self) -> Self {
        Self(self.0 | (other.0 << 16))
    }
}

impl BitAnd for RingSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for RingSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
