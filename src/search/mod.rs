//! Looking ahead. One search proves wins, chooses the computer's moves and coaches the learner.
//!
//! It counts positions, not time, so its answer is the same on every machine.

pub(crate) mod coach;
mod estimate;
pub(crate) mod opponent;
mod proof;

use crate::rules::{Position, Undecided};

/// The worth of a game that is won.
const WIN: i32 = 10_000;
/// A win is worth this much more for each move that was left to make it in, so the sooner one is
/// chosen. It is more than the computer ever misjudges a move by.
const SOONER: i32 = 50;
/// No estimate comes near this, so a worth beyond it is a proof.
const PROVED: i32 = WIN / 2;

/// A search that may visit a fixed number of positions.
pub(crate) struct Search {
    budget: u64,
}

/// The worths that matter: one at or below `floor` is as bad as any other there, and one at or above
/// `ceiling` as good.
#[derive(Clone, Copy)]
struct Window {
    floor: i32,
    ceiling: i32,
}

impl Window {
    fn for_opponent(self) -> Self {
        Self { floor: -self.ceiling, ceiling: -self.floor }
    }

    fn asks_only_for_proof(self) -> bool {
        self.floor >= PROVED - 1 || self.ceiling <= 1 - PROVED
    }
}

impl Search {
    pub(crate) fn new(budget: u64) -> Self {
        Self { budget }
    }

    /// What the move that left `next` is worth to its mover, with `depth` more moves to look at.
    fn worth_of_move(
        &mut self,
        next: &Position,
        depth: u32,
        window: Window,
    ) -> Result<i32, Undecided> {
        self.budget = self.budget.checked_sub(1).ok_or(Undecided)?;
        Ok(-self.worth(next, depth, window.for_opponent())?)
    }

    /// What a position is worth to the side to move, by alpha-beta search. `depth` counts the moves
    /// of both sides.
    fn worth(
        &mut self,
        position: &Position,
        depth: u32,
        mut window: Window,
    ) -> Result<i32, Undecided> {
        let mut has_moved = false;
        if depth > 0 {
            for (_, next) in position.moves() {
                has_moved = true;
                window.floor = window.floor.max(self.worth_of_move(&next, depth - 1, window)?);
                if window.floor >= window.ceiling {
                    break;
                }
            }
        }
        if has_moved {
            return Ok(window.floor);
        }
        let win = WIN + SOONER * depth as i32;
        Ok(match position.winner() {
            Some(winner) if winner == position.turn() => win,
            Some(_) => -win,
            None if window.asks_only_for_proof() => 0,
            None => estimate::of(position),
        })
    }
}
