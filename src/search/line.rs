//! The moves of a forced win.

use super::Search;
use crate::rules::{Move, Position, Undecided};

/// A reply, the position that it leaves, and the moves that it then takes to win, if few enough do.
pub(crate) type Defence = (Move, Position, Option<u8>);

impl Search {
    /// The reply that holds out longest against a win in `left` moves.
    pub(crate) fn defence(
        &mut self,
        next: &Position,
        left: u8,
    ) -> Result<Option<Defence>, Undecided> {
        let mut best: Option<Defence> = None;
        for (reply, after) in next.sorted_moves() {
            let needs = self.fastest_win(&after, left)?;
            if needs.is_none() {
                return Ok(Some((reply, after, None)));
            }
            if best.is_none_or(|best| needs > best.2) {
                best = Some((reply, after, needs));
            }
        }
        Ok(best)
    }

    /// How the side to move wins in that many moves, against the longest defence.
    pub(crate) fn winning_line(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Vec<Move>, Undecided> {
        for (legal, next) in position.sorted_moves() {
            if self.loses(&next, moves - 1)? {
                return Ok([vec![legal], self.losing_line(&next, moves - 1)?].concat());
            }
        }
        Err(Undecided)
    }

    /// The same from the loser's turn, with `left` of the winner's moves to come.
    pub(crate) fn losing_line(
        &mut self,
        next: &Position,
        left: u8,
    ) -> Result<Vec<Move>, Undecided> {
        Ok(match self.defence(next, left)? {
            Some((reply, after, Some(needs))) => {
                [vec![reply], self.winning_line(&after, needs)?].concat()
            }
            _ => Vec::new(),
        })
    }
}
