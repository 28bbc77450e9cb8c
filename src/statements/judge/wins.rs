//! Wins that are forced.

use super::candidates::{MOST_FOLLOWED, after};
use super::mood::Mood;
use super::said::Said;
use super::{Fault, Judge};
use crate::i18n::msg;
use crate::rules::{Position, Side};
use crate::search::Search;
use crate::statements::read::{Clause, Noun};
use crate::statements::sense::Sense::*;

/// The positions that a search for a forced win may look at. A sentence is checked on every save.
const BUDGET: u64 = 20_000;

/// "South wins", with no number, is taken to be true of a win in up to this many moves.
const PLAIN_WIN: u8 = 2;

impl Judge<'_> {
    /// "Wins in two".
    pub(super) fn forced_win(&mut self, clause: &Clause, said: &Said) -> bool {
        let is_length = |&(noun, at): &(&Noun, usize)| {
            clause.preposition(at) == Some(In)
                && noun.number.is_some()
                && matches!(noun.head, None | Some(Play | Turn))
        };
        let is_win = clause.verb == Some(Win) || clause.noun(&[Win]).is_some();
        let Some((noun, _)) = clause.nouns().find(is_length).filter(|_| is_win) else {
            return false;
        };
        let (Some(side), Ok(moves @ 1..)) = (
            self.side_of(clause, said, Mood::Possible).or(Some(self.scope.mover())),
            u8::try_from(noun.number.unwrap_or(0)),
        ) else {
            return true;
        };
        let named = self
            .turns(clause, Some(side))
            .into_iter()
            .flat_map(|position| self.scope.options(&position))
            .filter(|story| said.each.iter().any(|deed| deed.did.holds(story)));
        let within: Vec<_> = match said.each.is_empty() {
            true => {
                [self.scope.opening, self.scope.end()].map(|position| (position, moves)).to_vec()
            }
            false => named.filter_map(|story| Some((after(&story)?, moves - 1))).collect(),
        };
        // Some count the move that is named, and some only those after it.
        let may_count_on = moves > 1 && !self.moves.is_empty();
        let verdict = |(position, left): (_, u8)| match self.is_won(side, Some(left), [position]) {
            Some(false) if may_count_on => {
                self.is_won(side, Some(left.saturating_add(1)), [position]).filter(|is_won| !is_won)
            }
            verdict => verdict,
        };
        let verdicts: Vec<_> = within.into_iter().map(verdict).collect();
        self.is_undecided |= verdicts.contains(&None) && !verdicts.contains(&Some(true));
        if !clause.senses.any(&[Not, Nothing, Other])
            && !verdicts.is_empty()
            && (verdicts.contains(&Some(true)) || !verdicts.contains(&None))
        {
            let fault = (!verdicts.contains(&Some(true))).then(|| Fault {
                span: noun.number_span,
                truth: msg!("truth-no-forced-win", side = side, n = moves),
                placeholder: None,
            });
            self.settle(said.each.iter().map(|deed| deed.span).chain([noun.number_span]), fault);
        }
        true
    }

    /// Whether a side can force a win from any of some positions. `None` if that can't be told in
    /// time.
    pub(super) fn is_won(
        &self,
        side: Side,
        moves: Option<u8>,
        positions: impl IntoIterator<Item = Position>,
    ) -> Option<bool> {
        let verdict = |position: Position| {
            let (mut search, limit) = (Search::new(BUDGET), moves.unwrap_or(PLAIN_WIN));
            match position.winner() {
                Some(winner) => Some(winner == side),
                None if !position.stocks_are_known() => moves.is_none().then_some(false),
                None if position.turn() == side => {
                    search.fastest_win(&position, limit).ok().map(|win| win.is_some())
                }
                None => search.loses(&position, limit).ok(),
            }
        };
        let verdicts: Vec<_> = positions.into_iter().take(MOST_FOLLOWED + 1).map(verdict).collect();
        if verdicts.contains(&Some(true)) {
            Some(true)
        } else {
            (!verdicts.contains(&None)).then_some(false)
        }
    }
}
