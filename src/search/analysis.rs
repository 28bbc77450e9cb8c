//! Judging a move against the others that could have been played. Only what is proved is judged.

use std::cmp::Reverse;

use super::fork::{Branch, Question, branches};
use super::{PROVED, Search, WIN, Window, estimate};
use crate::rules::{Move, Position, Side, named};

/// How far an estimate looks, in the moves of both sides, and the positions that it may visit.
const ESTIMATE_DEPTH: u32 = 6;
const ESTIMATE_BUDGET: u64 = 50_000;

/// Each further move costs at least so many times the last, so it is not begun with less left.
const GROWTH: u64 = 3;

/// How far to look: in the winner's moves, and in positions.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    moves: u8,
    budget: u64,
}

impl Reach {
    /// While a learner plays, a longer win would be of no help.
    pub(crate) const COACH: Self = Self { moves: 3, budget: 400_000 };
    /// A phone goes through a whole game while the learner waits.
    pub(crate) const REVIEW: Self = Self { moves: u8::MAX, budget: 400_000 };
    pub(crate) const ANALYSIS: Self = Self { moves: u8::MAX, budget: 3_000_000 };
}

/// What a move leads to for its mover, from the worst to the best. Moves are the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Loses(u8),
    /// Neither side has a forced win, as far as the search went.
    Open,
    /// The move itself is one of them.
    Wins(Reverse<u8>),
}

named! {
    pub(crate) enum Mistake {
        /// The mover had a forced win, and has none now as far as the search went.
        Missed = "missed",
        /// The opponent now has one, and another move gave none.
        Allowed = "allowed",
        /// The game was lost, but another move lasted longer.
        Hastened = "hastened",
        /// The move still wins, but another won sooner.
        Slower = "slower",
    }
}

pub(crate) struct Judgement {
    pub(crate) outcome: Outcome,
    /// The moves that are proved better, the best first.
    pub(crate) better: Vec<(Move, Position, Outcome)>,
}

impl Judgement {
    /// What was wrong, and the length of the win that it is about.
    pub(crate) fn mistake(&self) -> Option<(Mistake, u8)> {
        Some(match (self.outcome, self.better.first()?.2) {
            (Outcome::Wins(_), Outcome::Wins(Reverse(moves))) => (Mistake::Slower, moves),
            (_, Outcome::Wins(Reverse(moves))) => (Mistake::Missed, moves),
            (Outcome::Loses(moves), Outcome::Open) => (Mistake::Allowed, moves),
            (Outcome::Loses(moves), Outcome::Loses(_)) => (Mistake::Hastened, moves),
            _ => return None,
        })
    }

    /// Who can force a win after the move, and in how many more moves.
    pub(crate) fn forced(&self, mover: Side) -> Option<(Side, u8)> {
        match self.outcome {
            Outcome::Loses(moves) => Some((mover.opponent(), moves)),
            Outcome::Open => None,
            Outcome::Wins(Reverse(moves)) => Some((mover, moves - 1)),
        }
    }
}

/// With a stock that is not known, nothing is proved.
pub(crate) fn judge(position: &Position, played: Move, reach: Reach) -> Judgement {
    let mut outcomes = outcomes(position, reach);
    let own = outcomes.iter().find(|(legal, ..)| *legal == played);
    let outcome = own.map_or(Outcome::Open, |own| own.2);
    outcomes.retain(|other| other.2 > outcome);
    outcomes.sort_by_cached_key(|(_, next, outcome)| (Reverse(*outcome), lead(next)));
    Judgement { outcome, better: outcomes }
}

/// Every move is searched equally far, so that their outcomes can be compared.
fn outcomes(position: &Position, reach: Reach) -> Vec<(Move, Position, Outcome)> {
    let (mut search, mut open, mut found) =
        (Search::new(reach.budget), branches(position), Vec::new());
    'deepening: for moves in (1..=reach.moves).filter(|_| position.stocks_are_known()) {
        let had = search.budget;
        for (question, length, outcome) in [
            (Search::loses as Question, moves - 1, Outcome::Wins(Reverse(moves))),
            (Search::wins, moves, Outcome::Loses(moves)),
        ] {
            search.ask_all(&mut open, question, length);
            if open.iter().any(|branch| branch.answer.is_err()) {
                break 'deepening;
            }
            let is_settled = |branch: &mut Branch| branch.answer == Ok(true);
            found.extend(open.extract_if(.., is_settled).map(|own| (own.legal, own.next, outcome)));
        }
        if open.is_empty() || (had - search.budget) * GROWTH > search.budget {
            break;
        }
    }
    found.extend(open.into_iter().map(|own| (own.legal, own.next, Outcome::Open)));
    found
}

/// How far ahead the side to move seems to be after a few more moves, in seeds. It proves nothing.
pub(crate) fn lead(position: &Position) -> i32 {
    let all = Window { floor: -2 * WIN, ceiling: 2 * WIN };
    let worth = |depth| Search::new(ESTIMATE_BUDGET).worth(position, depth, all).ok();
    let is_estimate = |worth: &i32| worth.abs() < PROVED;
    let mut depths = (0..=ESTIMATE_DEPTH).rev().step_by(2);
    let deepest = depths.find_map(|depth| worth(depth).filter(is_estimate));
    deepest.unwrap_or_else(|| estimate::of(position)) / estimate::SEED
}

#[cfg(test)]
mod tests {
    use super::super::tests::{plain_outcome, positions};
    use super::*;

    #[test]
    fn each_moves_outcome_agrees_with_trying_everything() {
        let mut kinds = std::collections::BTreeSet::new();
        for position in positions(2).take(1_500) {
            let all = outcomes(&position, Reach { moves: 2, budget: u64::MAX / 4 });
            assert_eq!(all.len(), position.moves().count());
            for (legal, next, outcome) in &all {
                assert_eq!(*outcome, plain_outcome(next, 2), "{position} {legal}");
                let judged = judge(&position, *legal, Reach { moves: 2, budget: 1_000_000 });
                let better = all.iter().filter(|other| other.2 > *outcome).count();
                assert_eq!((judged.outcome, judged.better.len()), (*outcome, better));
                kinds.extend(judged.mistake().map(|mistake| mistake.0));
            }
        }
        assert_eq!(kinds.len(), 4);
    }
}
