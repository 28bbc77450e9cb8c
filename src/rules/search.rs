//! Counting moves and proving wins.

use std::fmt;

use super::Position;

/// A search ran out of its budget, or the stocks are unknown, so nothing is proved either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undecided;

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search could not decide")
    }
}

impl std::error::Error for Undecided {}

impl Position {
    /// The number of sequences of exactly `depth` legal moves.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves(),
            2 => self.moves().map(|(_, next)| next.count_moves()).sum(),
            _ => self.moves().map(|(_, next)| next.perft(depth - 1)).sum(),
        }
    }

    #[inline(never)]
    fn count_moves(&self) -> u64 {
        self.moves().count() as u64
    }

    /// The fewest moves of its own in which the side to move can force a win, if that is at most
    /// `limit`. The search has a fixed budget, so its answer is the same on every machine.
    pub fn wins_in(&self, limit: u8) -> Result<Option<u8>, Undecided> {
        Search::default().fastest_win(self, limit)
    }
}

/// A search for forced wins that may visit a fixed number of positions.
pub(crate) struct Search {
    budget: u64,
}

impl Default for Search {
    fn default() -> Self {
        Self::new(100_000_000)
    }
}

impl Search {
    pub(crate) fn new(budget: u64) -> Self {
        Self { budget }
    }

    pub(crate) fn fastest_win(
        &mut self,
        position: &Position,
        limit: u8,
    ) -> Result<Option<u8>, Undecided> {
        if !position.stocks_are_known() {
            return Err(Undecided);
        }
        for moves in 1..=limit {
            if self.wins(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Whether the side to move loses to at most `moves` more moves of the opponent's, whatever
    /// it does. With none, that is whether it has lost already.
    pub(crate) fn loses(&mut self, position: &Position, moves: u8) -> Result<bool, Undecided> {
        if moves > 0 {
            let mut can_move = false;
            for (_, next) in position.moves() {
                self.spend()?;
                can_move = true;
                if !self.wins(&next, moves)? {
                    return Ok(false);
                }
            }
            if can_move {
                return Ok(true);
            }
        }
        Ok(position.winner() == Some(position.turn().opponent()))
    }

    fn wins(&mut self, position: &Position, moves: u8) -> Result<bool, Undecided> {
        for (_, next) in position.moves() {
            self.spend()?;
            if self.loses(&next, moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn spend(&mut self) -> Result<(), Undecided> {
        self.budget = self.budget.checked_sub(1).ok_or(Undecided)?;
        Ok(())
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
