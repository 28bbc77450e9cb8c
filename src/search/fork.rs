//! Searching a position's moves side by side. Each has a table and a share of the budget to itself,
//! so that no answer depends on the number of threads.

use super::Search;
use crate::rules::{Move, Position, Undecided};

/// A shallower search is over before another thread could take it up.
const THREADS_FROM: u8 = 4;

pub(super) struct Branch {
    pub(super) legal: Move,
    pub(super) next: Position,
    search: Search,
    /// What it answered to the last question.
    pub(super) answer: Result<bool, Undecided>,
}

pub(super) fn branches(position: &Position) -> Vec<Branch> {
    let branch =
        |(legal, next)| Branch { legal, next, search: Search::new(0), answer: Err(Undecided) };
    position.sorted_moves().into_iter().map(branch).collect()
}

/// A question about a position and a number of moves.
pub(super) type Question = fn(&mut Search, &Position, u8) -> Result<bool, Undecided>;

impl Search {
    /// Asks each branch. Those that their share was too small for then get what the others left.
    pub(super) fn ask_all(&mut self, branches: &mut [Branch], question: Question, moves: u8) {
        let share = self.budget / branches.len().max(1) as u64;
        let ask = |branch: &mut Branch, budget: u64| {
            branch.search.budget = budget;
            branch.answer = question(&mut branch.search, &branch.next, moves);
            budget - branch.search.budget
        };
        self.budget -= sum_over(branches, moves >= THREADS_FROM, |branch| ask(branch, share));
        for branch in branches.iter_mut().filter(|branch| branch.answer.is_err()) {
            self.budget -= ask(branch, self.budget);
        }
    }
}

#[cfg_attr(target_family = "wasm", allow(unused_variables, reason = "it has no threads"))]
fn sum_over(all: &mut [Branch], is_long: bool, work: impl Fn(&mut Branch) -> u64 + Sync) -> u64 {
    #[cfg(not(target_family = "wasm"))]
    if is_long {
        use rayon::prelude::*;
        return all.par_iter_mut().with_max_len(1).map(&work).sum();
    }
    all.iter_mut().map(work).sum()
}
