//! One side's 16 holes, packed so that sowing a lap is a single addition.
//!
//! Ring indices 0 to 7 are the front holes 1 to 8, and 8 to 15 the back holes 8 to 1. Each takes a
//! byte. A game has 64 seeds, so no byte ever carries into the next.

use super::ring_set::RingSet;
use super::{Board, Direction, Hole, SEEDS, Side};

/// The ring index of the nyumba.
pub(super) const HOUSE: u8 = 4;

/// The ring index `steps` holes on, for a sowing that goes `direction` along the front row.
pub(super) const fn advance(at: u8, direction: Direction, steps: u8) -> u8 {
    let stride = direction as u8 * 2 + 15;
    at.wrapping_add(stride.wrapping_mul(steps)) % 16
}

/// `LAPS[seeds][direction][from]` is what that lap adds to each hole.
static LAPS: [[[u128; 16]; 2]; SEEDS as usize + 1] = {
    let mut laps = [[[0; 16]; 2]; SEEDS as usize + 1];
    let mut index = 32;
    while index < 32 * laps.len() {
        let (seeds, way, from) = (index / 32, index / 16 % 2, index % 16);
        let last = advance(from as u8, Direction::BOTH[way], seeds as u8);
        laps[seeds][way][from] = laps[seeds - 1][way][from] + one(last);
        index += 1;
    }
    laps
};

/// `OTHERS[at]` has every byte set but that hole's.
static OTHERS: [u128; 16] = {
    let mut masks = [0; 16];
    let mut at = 0;
    while at < 16 {
        masks[at] = !(0xff * one(at as u8));
        at += 1;
    }
    masks
};

const fn one(at: u8) -> u128 {
    1 << (8 * at)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ring(u128);

impl Ring {
    pub(super) fn of(board: &Board, side: Side) -> Self {
        let seeds = |at: usize| board.seeds(Hole::on_ring(side, at as u8));
        Self(u128::from_le_bytes(std::array::from_fn(seeds)))
    }

    #[inline]
    pub(super) fn packed(self) -> u128 {
        self.0
    }

    #[inline]
    pub(super) fn get(self, at: u8) -> u8 {
        // Kept in registers: indexing the bytes would go through memory.
        let row = if at % 16 < 8 { self.0 as u64 } else { (self.0 >> 64) as u64 };
        (row >> (8 * (at % 8))) as u8
    }

    #[inline]
    pub(super) fn empty(&mut self, at: u8) {
        self.0 &= OTHERS[usize::from(at % 16)];
    }

    #[inline]
    pub(super) fn add_one(&mut self, at: u8) {
        self.sow(at + 15, Direction::Right, 1);
    }

    pub(super) fn remove(&mut self, at: u8, seeds: u8) {
        self.0 -= u128::from(seeds) * one(at);
    }

    /// Drops one seed in each of the `seeds` holes after `from`.
    #[inline]
    pub(super) fn sow(&mut self, from: u8, direction: Direction, seeds: u8) {
        self.0 += LAPS[usize::from(seeds)][direction as usize][usize::from(from % 16)];
    }

    #[inline]
    pub(super) fn front_is_empty(self) -> bool {
        self.0 as u64 == 0
    }

    /// The front holes that hold `least` seeds or more.
    #[inline]
    pub(super) fn front_with(self, least: u8) -> RingSet {
        RingSet::of_rows(holding(self.0 as u64, least), 0)
    }

    /// The opponent's front holes that face seeds in this ring.
    #[inline]
    pub(super) fn faced(self) -> RingSet {
        RingSet::of_rows(holding((self.0 as u64).swap_bytes(), 1), 0)
    }

    /// The holes, of either row, that hold `least` seeds or more.
    pub(super) fn with(self, least: u8) -> RingSet {
        RingSet::of_rows(holding(self.0 as u64, least), holding((self.0 >> 64) as u64, least))
    }

    pub(super) fn total(self) -> u32 {
        (self.0.wrapping_mul(u128::MAX / 0xff) >> 120) as u32
    }
}

#[inline]
fn holding(row: u64, least: u8) -> u8 {
    const ONES: u64 = u64::MAX / 0xff;
    // The sum sets the top bit of each byte that holds enough; the product gathers those bits.
    let enough = ((row + ONES * u64::from(128 - least)) >> 7) & ONES;
    (enough.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
