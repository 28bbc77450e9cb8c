//! Judging a learner's move. The coach says only what the search has proved.

use super::Search;
use crate::rules::{Move, Position, named};

/// It looks for wins of this many moves, with this many positions to spend.
const DEPTH: u8 = 3;
const BUDGET: u64 = 400_000;

named! {
    pub(crate) enum Mistake {
        /// The mover had a forced win, and it is now slower or gone.
        Missed = "missed",
        /// The opponent now has one.
        Allowed = "allowed",
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Judgement {
    pub(crate) mistake: Mistake,
    /// The length of that win, in the winner's moves.
    pub(crate) moves: u8,
    pub(crate) better: Move,
}

/// What was wrong with the move from `position` to `next`, if another is proved better.
pub(crate) fn judge(position: &Position, next: &Position) -> Option<Judgement> {
    let search = &mut Search::new(BUDGET);
    let others = position.sorted_moves();
    if let Some(moves) = search.fastest_win(position, DEPTH).ok()? {
        let &(better, _) =
            others.iter().find(|(_, after)| search.loses(after, moves - 1) == Ok(true))?;
        let is_missed = !search.loses(next, moves - 1).ok()?;
        return is_missed.then_some(Judgement { mistake: Mistake::Missed, moves, better });
    }
    let moves = search.fastest_win(next, DEPTH).ok()??;
    let &(better, _) =
        others.iter().find(|(_, after)| search.fastest_win(after, DEPTH) == Ok(None))?;
    Some(Judgement { mistake: Mistake::Allowed, moves, better })
}
