//! Proving forced wins.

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
        for moves in 1..=limit {
            if self.worth(position, 2 * u32::from(moves) - 1, WINS)? >= PROVED {
                return Ok(Some(moves));
            }
        }
        Ok(None)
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

    /// The definition, with nothing cut short.
    fn wins(position: &Position, moves: u8) -> bool {
        position.moves().any(|(_, next)| match next.winner() {
            Some(winner) => winner == position.turn(),
            None => moves > 1 && next.moves().all(|(_, after)| wins(&after, moves - 1)),
        })
    }

    #[test]
    fn a_proof_agrees_with_trying_everything() {
        let (mut random, mut found) = (fastrand::Rng::with_seed(1), [0; 4]);
        let start = Position::start(Rules::default());
        let mut position = start;
        for _ in 0..3_000 {
            let fewest = (1..=3).find(|&moves| wins(&position, moves));
            assert_eq!(position.wins_in(3), Ok(fewest), "{position}");
            found[usize::from(fewest.unwrap_or(0))] += 1;
            position = random.choice(position.sorted_moves()).map_or(start, |(_, next)| next);
        }
        assert!(found.iter().all(|&count| count > 20), "{found:?}");
    }
}
