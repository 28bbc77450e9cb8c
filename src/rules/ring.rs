//! One side's 16 holes, packed so that sowing a lap is a single addition.
//!
//! Ring indices 0 to 7 are the front holes 1 to 8, and 8 to 15 the back holes 8 to 1. Each takes a
//! byte. A game has 64 seeds, so no byte ever carries into the next.

use super::{Board, Direction, Hole, SEEDS, Side};

/// The ring index of the nyumba.
pub(super) const HOUSE: u8 = 4;

/// The ring index `steps` holes on, for a sowing that goes `direction` along the front row.
pub(super) const fn advance(at: u8, direction: Direction, steps: u8) -> u8 {
    let stride = direction as u8 * 2 + 15;
    at.wrapping_add(stride.wrapping_mul(steps)) % 16
}

/// `LAPS[direction][from][seeds]` is what that lap adds to each hole.
static LAPS: [[[u128; SEEDS as usize + 1]; 16]; 2] = {
    let mut laps = [[[0; SEEDS as usize + 1]; 16]; 2];
    let mut start = 0;
    while start < 32 {
        let (direction, from) = (Direction::BOTH[start / 16], start % 16);
        let lap = &mut laps[direction as usize][from];
        let mut seeds = 1;
        while seeds < lap.len() {
            lap[seeds] = lap[seeds - 1] + one(advance(from as u8, direction, seeds as u8));
            seeds += 1;
        }
        start += 1;
    }
    laps
};

/// `ONLY[at]` has the byte of that hole set.
static ONLY: [u128; 16] = {
    let mut masks = [0; 16];
    let mut at = 0;
    while at < 16 {
        masks[at] = 0xff * one(at as u8);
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
    pub(super) fn get(self, at: u8) -> u8 {
        self.0.to_le_bytes()[usize::from(at % 16)]
    }

    #[inline]
    pub(super) fn empty(&mut self, at: u8) {
        self.0 &= !ONLY[usize::from(at % 16)];
    }

    #[inline]
    pub(super) fn add_one(&mut self, at: u8) {
        self.0 += ONLY[usize::from(at % 16)] & (u128::MAX / 0xff);
    }

    pub(super) fn remove(&mut self, at: u8, seeds: u8) {
        self.0 -= u128::from(seeds) * one(at);
    }

    /// Drops one seed in each of the `seeds` holes after `from`.
    #[inline]
    pub(super) fn sow(&mut self, from: u8, direction: Direction, seeds: u8) {
        self.0 += LAPS[direction as usize][usize::from(from % 16)][usize::from(seeds)];
    }

    #[inline]
    pub(super) fn front_is_empty(self) -> bool {
        self.0 as u64 == 0
    }

    /// A bit for each front hole that holds `least` seeds or more.
    #[inline]
    pub(super) fn front_with(self, least: u8) -> u8 {
        holding(self.0 as u64, least)
    }

    /// A bit for each of the opponent's front holes that faces seeds in this ring.
    #[inline]
    pub(super) fn faced(self) -> u8 {
        holding((self.0 as u64).swap_bytes(), 1)
    }

    /// A bit for each hole, of either row, that holds `least` seeds or more.
    pub(super) fn with(self, least: u8) -> u16 {
        u16::from_le_bytes([self.front_with(least), holding((self.0 >> 64) as u64, least)])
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

/// The ring indices whose bits are set.
pub(super) fn indices(mut bits: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let at = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        at
    })
}
