//! Proving forced wins.

use super::fork::branches;
use super::{PROVED, Search, Window};
use crate::rules::{Position, Undecided};

/// The positions that the proof of one claim or exercise may visit.
const BUDGET: u64 = 100_000_000;

/// Only whether the side to move wins matters.
const WINS: Window = Window { floor: PROVED - 1, ceiling: PROVED };

impl Position {
    /// The fewest moves of its own in which the side to move can force a win, if that is at most
    /// `limit`. The search has a fixed budget, so its answer is the same on every machine.
    pub fn wins_in(&self, limit: u8) -> Result<Option<u8>, Undecided> {
        Search::default().fastest_win(self, limit)
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new(BUDGET)
    }
}

impl Search {
    pub(crate) fn fastest_win(
        &mut self,
        position: &Position,
        limit: u8,
    ) -> Result<Option<u8>, Undecided> {
        if !position.stocks_are_known() {
            return Err(Undecided);
        }
        if position.winner().is_some() {
            return Ok(None);
        }
        let mut branches = branches(position);
        for moves in 1..=limit {
            self.ask_all(&mut branches, Self::loses, moves - 1);
            if branches.iter().any(|branch| branch.answer == Ok(true)) {
                return Ok(Some(moves));
            }
            branches.iter().try_for_each(|branch| branch.answer.map(drop))?;
        }
        Ok(None)
    }

    /// The most moves of the opponent's that the side to move can hold out for, if that is at most
    /// `limit`. It is 0 if it has lost already.
    pub(crate) fn slowest_loss(
        &mut self,
        position: &Position,
        limit: u8,
    ) -> Result<Option<u8>, Undecided> {
        if !position.stocks_are_known() {
            return Err(Undecided);
        }
        if let Some(winner) = position.winner() {
            return Ok((winner != position.turn()).then_some(0));
        }
        let mut holding = branches(position);
        for moves in 1..=limit {
            self.ask_all(&mut holding, Self::wins, moves);
            holding.retain(|branch| branch.answer != Ok(true));
            if holding.is_empty() {
                return Ok(Some(moves));
            }
            if holding.iter().all(|branch| branch.answer.is_err()) {
                return Err(Undecided);
            }
        }
        Ok(None)
    }

    /// Whether the side to move can force a win in at most that many moves, which is 1 or more.
    pub(crate) fn wins(&mut self, position: &Position, moves: u8) -> Result<bool, Undecided> {
        Ok(self.worth(position, 2 * u32::from(moves) - 1, WINS)? >= PROVED)
    }

    /// Whether the side to move loses to at most `moves` more moves of the opponent's, whatever
    /// it does. With none, that is whether it has lost already.
    pub(crate) fn loses(&mut self, position: &Position, moves: u8) -> Result<bool, Undecided> {
        Ok(self.worth(position, 2 * u32::from(moves), WINS.for_opponent())? <= -PROVED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn running_out_of_budget_proves_nothing() {
        let start = Position::start(Rules::default());
        assert_eq!(Search::new(10).fastest_win(&start, 3), Err(Undecided));
        assert_eq!(Search::new(100_000).fastest_win(&start, 2), Ok(None));
    }
}
