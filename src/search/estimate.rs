//! How good a position looks, where the search can see no further.

use crate::rules::{Position, Side};

/// What each seed of a side's, in its holes or its stock, is worth.
pub(super) const SEED: i32 = 2;
/// An occupied front hole is one more that must be emptied before its owner loses.
const FRONT_HOLE: i32 = 3;
/// An owned house stops moves where its owner wants them to stop.
const HOUSE: i32 = 4;

/// What each reply that a move leaves takes from its promise. A move with few is often the best,
/// and is always the quickest to look into, which counts for most in a proof.
const REPLY: i32 = 1;
const REPLY_IN_PROOF: i32 = 12;

/// Its worth to the side to move.
pub(super) fn of(position: &Position) -> i32 {
    let holdings = |side: Side| {
        let counts = position.packed(side).to_le_bytes();
        let seeds = counts.iter().sum::<u8>() + position.stock(side).known().unwrap_or(0);
        let front_holes = counts[..8].iter().filter(|&&seeds| seeds > 0).count();
        SEED * i32::from(seeds)
            + FRONT_HOLE * front_holes as i32
            + HOUSE * i32::from(position.owns_house(side))
    };
    holdings(position.turn()) - holdings(position.turn().opponent())
}

/// How soon the move that left `next` should be tried: the higher, the sooner.
pub(super) fn promise(next: &Position, is_proof: bool) -> i32 {
    -of(next) - next.choices() as i32 * if is_proof { REPLY_IN_PROOF } else { REPLY }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_front_holes_and_the_house_all_count() {
        let rows = "0,0,0,0,0,0,0,1/0,0,0,0,0,0,2,0/0,0,0,0,6,2,0,0/0,0,0,0,0,0,0,0";
        let worth = |turn| of(&format!("{rows} {turn} 3,4 A -").parse().unwrap());
        assert_eq!(worth("south"), 4 * SEED + FRONT_HOLE + HOUSE);
        assert_eq!(worth("north"), -worth("south"));
    }
}
