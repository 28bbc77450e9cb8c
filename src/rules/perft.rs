//! Counting the sequences of legal moves.

use super::Position;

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
}
