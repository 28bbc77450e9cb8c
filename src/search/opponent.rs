//! The computer opponent.

use super::{PROVED, Search, WIN, Window};
use crate::rules::{Move, Position};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    /// The most moves that it looks ahead, counting both sides'.
    depth: u32,
    /// The most positions that it visits.
    budget: u64,
    /// It may misjudge a move by less than this.
    noise: u32,
}

impl Level {
    const EASY: Self = Self { depth: 1, budget: 1_000, noise: 24 };
    const MEDIUM: Self = Self { depth: 3, budget: 10_000, noise: 4 };
    const HARD: Self = Self { depth: 20, budget: 125_000, noise: 1 };

    /// Level 1, 2 or 3, as a browser stores it.
    pub(crate) fn numbered(number: usize) -> Option<Self> {
        [Self::EASY, Self::MEDIUM, Self::HARD].get(number.checked_sub(1)?).copied()
    }
}

/// The move to play, unless there is none. The same seed gives the same move.
pub(crate) fn choose(position: &Position, level: Level, seed: u64) -> Option<Move> {
    let mut random = fastrand::Rng::with_seed(seed);
    let moves = position.sorted_moves();
    if moves.len() < 2 {
        return moves.first().map(|only| only.0);
    }
    let errors: Vec<_> = moves.iter().map(|_| random.u32(..level.noise) as i32).collect();
    // Of moves that seem equally good, the first that is tried is played.
    let mut best = random.u32(..moves.len() as u32) as usize;
    let mut search = Search::new(level.budget);
    // Each depth starts from the best move of the last, so one that the budget cuts short can
    // still have found a better.
    for depth in 0..level.depth {
        let (mut leader, mut highest) = (best, -2 * WIN);
        for index in (best..moves.len()).chain(0..best) {
            let window = Window { floor: highest - errors[index], ceiling: 2 * WIN };
            let Ok(worth) = search.worth_of_move(&moves[index].1, depth, window) else {
                return Some(moves[leader].0);
            };
            if worth > window.floor {
                (leader, highest) = (index, worth + errors[index]);
            }
        }
        best = leader;
        if highest.abs() > PROVED {
            break;
        }
    }
    Some(moves[best].0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn every_level_takes_a_win_that_is_there() {
        let line = "2,2,4,6,0,0,3,4/3,0,3,0,0,5,1,0/2,0,1,2,0,1,1,1/1,2,4,5,3,3,3,2 south 0,0 - -";
        let position: Position = line.parse().unwrap();
        for (level, seed) in (1..=3).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
            let chosen = choose(&position, Level::numbered(level).unwrap(), seed).unwrap();
            assert_eq!(chosen.to_string(), "B2L");
            assert_eq!(choose(&position.play(chosen.into()).unwrap().1, Level::EASY, seed), None);
        }
    }

    #[test]
    fn the_seed_varies_the_easy_level() {
        let start = Position::start(Rules::default());
        let chosen = (0..40).map(|seed| choose(&start, Level::EASY, seed));
        assert_eq!(chosen.collect::<std::collections::HashSet<_>>().len(), 4);
    }
}
