//! Looking ahead. One search proves wins, chooses the computer's moves and judges a player's.
//!
//! It counts positions, not time, so its answer is the same on every machine.

pub(crate) mod analysis;
mod estimate;
mod fork;
mod line;
pub(crate) mod opponent;
mod proof;
mod table;

use crate::rules::{Position, Undecided};
use table::Table;

/// The worth of a game that is won.
const WIN: i32 = 100_000;
/// A win is worth this much more for each move that was left to make it in, so the sooner one is
/// chosen. It is more than the computer ever misjudges a move by.
const SOONER: i32 = 50;
/// No estimate comes near this, so a worth beyond it is a proof.
const PROVED: i32 = WIN / 2;

/// With this many moves left to look at, trying the best first saves more than sorting costs.
const SORTED_FROM: u32 = 3;

/// A search that may visit a fixed number of positions.
pub(crate) struct Search {
    budget: u64,
    table: Table,
    /// The moves that wait to be tried at each depth: how promising each is, its place among the
    /// legal ones, and the position that it leaves.
    waiting: Vec<(i32, u8, Position)>,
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
        Self { budget, table: Table::default(), waiting: Vec::new() }
    }

    fn spend(&mut self, positions: usize) -> Result<(), Undecided> {
        self.budget = self.budget.checked_sub(positions as u64).ok_or(Undecided)?;
        Ok(())
    }

    /// What the move that left `next` is worth to its mover, with `depth` more moves to look at.
    #[inline]
    fn worth_of_move(
        &mut self,
        next: &Position,
        depth: u32,
        window: Window,
    ) -> Result<i32, Undecided> {
        self.spend(1)?;
        Ok(-self.worth(next, depth, window.for_opponent())?)
    }

    /// What a position is worth to the side to move, by alpha-beta search. `depth` counts the moves
    /// of both sides. A worth outside the window says only on which side of it the true one is.
    #[inline]
    fn worth(&mut self, position: &Position, depth: u32, window: Window) -> Result<i32, Undecided> {
        match depth {
            0 => Ok(as_it_stands(position, 0, window)),
            1..SORTED_FROM => self.in_any_order(position, depth, window),
            _ => self.best_first(position, depth, window),
        }
    }

    fn in_any_order(
        &mut self,
        position: &Position,
        depth: u32,
        mut window: Window,
    ) -> Result<i32, Undecided> {
        let mut has_moved = false;
        for (_, next) in position.moves() {
            has_moved = true;
            window.floor = window.floor.max(self.worth_of_move(&next, depth - 1, window)?);
            if window.floor >= window.ceiling {
                break;
            }
        }
        Ok(if has_moved { window.floor } else { as_it_stands(position, depth, window) })
    }

    fn best_first(
        &mut self,
        position: &Position,
        depth: u32,
        asked: Window,
    ) -> Result<i32, Undecided> {
        let known = self.table.get(position, depth);
        if let Some(worth) = known.and_then(|known| known.settles(depth, asked)) {
            return Ok(worth);
        }
        let mut best = known.and_then(|known| known.best);
        let first = self.waiting.len();
        for (place, (_, next)) in (0..).zip(position.moves()) {
            let promise = match best == Some(place) {
                true => i32::MAX,
                false => estimate::promise(&next, asked.asks_only_for_proof()),
            };
            let moves = &self.waiting[first..];
            let at = first + moves.iter().take_while(|other| other.0 < promise).count();
            self.waiting.insert(at, (promise, place, next));
        }
        if self.waiting.len() == first {
            return Ok(as_it_stands(position, depth, asked));
        }
        let mut window = asked;
        let mut spent = self.spend(self.waiting.len() - first);
        while spent.is_ok()
            && window.floor < window.ceiling
            && self.waiting.len() > first
            && let Some((_, place, next)) = self.waiting.pop()
        {
            spent = self.worth(&next, depth - 1, window.for_opponent()).map(|worth| {
                if -worth > window.floor {
                    (window.floor, best) = (-worth, Some(place));
                }
            });
        }
        self.waiting.truncate(first);
        spent?;
        self.table.put(position, depth, asked, window.floor, best);
        Ok(window.floor)
    }
}

/// The worth of a position from which no move is looked at, with `depth` moves to spare.
#[inline]
fn as_it_stands(position: &Position, depth: u32, window: Window) -> i32 {
    let win = WIN + SOONER * depth as i32;
    match position.winner() {
        Some(winner) if winner == position.turn() => win,
        Some(_) => -win,
        None if window.asks_only_for_proof() => 0,
        None => estimate::of(position),
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use super::analysis::Outcome;
    use super::*;
    use crate::rules::{Rules, Variant};

    /// The positions of seeded random games, under each variant and reading in turn.
    pub(super) fn positions(seed: u64) -> impl Iterator<Item = Position> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut rules = vec![Rules::default(), Rules::new(Variant::Kujifunza)];
        rules.extend(Rules::default().other_readings().map(|(_, rules)| rules));
        let mut starts = rules.into_iter().cycle().map(Position::start);
        std::iter::successors(starts.next(), move |position| {
            random.choice(position.sorted_moves()).map(|(_, next)| next).or_else(|| starts.next())
        })
    }

    /// The definition, with nothing cut short, sorted or remembered.
    fn minimax(position: &Position, depth: u32) -> i32 {
        let moves: Vec<_> = position.moves().collect();
        if moves.is_empty() {
            return -WIN - SOONER * depth as i32;
        }
        let worth = |(_, next): &(_, Position)| -minimax(next, depth - 1);
        if depth == 0 { estimate::of(position) } else { moves.iter().map(worth).max().unwrap() }
    }

    /// What the move that left `next` leads to, within that many of the winner's moves.
    pub(super) fn plain_outcome(next: &Position, moves: u8) -> Outcome {
        let depth = 2 * u32::from(moves) - 1;
        let worth = minimax(next, depth);
        let plies = || (depth as i32 - (worth.abs() - WIN) / SOONER) as u8;
        match worth {
            PROVED.. => Outcome::Loses(plies().div_ceil(2)),
            _ if worth <= -PROVED => Outcome::Wins(Reverse(plies() / 2 + 1)),
            _ => Outcome::Open,
        }
    }

    #[test]
    fn the_search_agrees_with_a_plain_minimax() {
        // One table serves all, so that what it has kept of other depths and windows is tried too.
        let mut search = Search::new(u64::MAX);
        let mut random = fastrand::Rng::with_seed(3);
        for position in positions(3).step_by(5).take(40) {
            for depth in [5, 6, 5] {
                let worth = minimax(&position, depth);
                let floor = worth + random.i32(-12..6);
                for (floor, ceiling) in [(floor, floor + 6), (-2 * WIN, 2 * WIN)] {
                    let found = search.worth(&position, depth, Window { floor, ceiling }).unwrap();
                    let within = |worth: i32| worth.clamp(floor, ceiling);
                    assert_eq!(within(found), within(worth), "{position} {depth}");
                }
            }
        }
    }

    #[test]
    fn proofs_agree_with_a_plain_minimax() {
        let mut longest = [0; 2];
        // Trying everything is quick only where the players have few moves.
        let is_narrow =
            |position: &Position| position.winner().is_none() && position.perft(4) < 120;
        for position in positions(4).filter(is_narrow).take(120) {
            let best = position.moves().map(|(_, next)| plain_outcome(&next, 4)).max().unwrap();
            let expected = match best {
                Outcome::Wins(Reverse(moves)) => [Some(moves), None],
                Outcome::Loses(moves) => [None, Some(moves)],
                Outcome::Open => [None; 2],
            };
            let found = [Search::fastest_win, Search::slowest_loss]
                .map(|length| length(&mut Search::default(), &position, 4).unwrap());
            assert_eq!(found, expected, "{position}");
            longest = [0, 1].map(|kind| longest[kind].max(found[kind].unwrap_or(0)));
        }
        assert_eq!(longest, [4, 4]);
    }

    #[test]
    fn moves_that_are_counted_unsown_are_those_that_are_found() {
        for position in positions(5).take(50_000) {
            let found = position.moves().fold(0, |count, _| count + 1);
            assert_eq!(position.moves().count(), found, "{position}");
            assert_eq!(position.winner().is_some(), found == 0, "{position}");
        }
    }

    #[test]
    fn no_answer_depends_on_the_number_of_threads() {
        let position: Position =
            "1,2,4,3,2,4,1,1/2,0,3,2,2,10,4,1/0,0,0,7,0,0,0,0/6,1,5,0,1,0,0,2 south 0,0 - -"
                .parse()
                .unwrap();
        let answers = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let with = |budget| {
                let mut search = Search::new(budget);
                (pool.install(|| search.slowest_loss(&position, 8)), search.budget)
            };
            [1_000, 30_000, 10_000_000].map(with)
        };
        assert_eq!(answers(1), answers(4));
        assert_eq!(answers(2).map(|answer| answer.0)[..1], [Err(Undecided)]);
        assert_eq!(answers(2)[2].0, Ok(Some(8)));
    }
}
