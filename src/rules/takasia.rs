//! Takasia: blocking the one hole that the mover threatens to take.

use super::ring::{self, HOUSE};
use super::ring_set::RingSet;
use super::{Hole, Position, Side};

impl Position {
    /// The hole of the side to move that a takasa, just played, would block were it not exempt.
    pub(crate) fn threatened(&self) -> Option<Hole> {
        let stocks_are_empty = Side::BOTH.iter().all(|&side| self.stock[side].is_empty());
        if !stocks_are_empty || !self.rules.blocks() || !self.captures().is_empty() {
            return None;
        }
        let blocker = self.passed();
        let mut taken = blocker.captures().map(|opening| {
            7 - ring::advance(opening.at, opening.direction, blocker.own.get(opening.at))
        });
        let first = taken.next()?;
        taken.all(|at| at == first).then(|| Hole::on_ring(self.turn, first))
    }

    /// The hole of the side to move that a takasa, just played, blocks.
    #[inline(never)]
    pub(super) fn takasia(self) -> Option<Hole> {
        self.threatened().filter(|hole| !self.exempt_from_takasia(hole.ring()))
    }

    pub(super) fn exempt_from_takasia(&self, at: u8) -> bool {
        let only_one_with = |seeds| self.own.front_with(seeds) == RingSet::only(at);
        (at == HOUSE && self.house_is_functional()) || only_one_with(1) || only_one_with(2)
    }
}
