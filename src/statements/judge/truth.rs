//! Wording what is so, where a clause says otherwise.

use super::counted::total;
use super::deed::{Deed, Did};
use super::mood::Mood;
use super::{Fault, Judge};
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{HoleSet, Setup, Side};
use crate::statements::read::Clause;
use crate::statements::scope::Moves;
use crate::statements::sense::Sense::*;

impl Judge<'_> {
    /// Whether the moves last spoken of are those of the figure, whose counts placeholders give.
    pub(super) fn is_shown(&self) -> bool {
        !self.is_focused || self.focus.iter().any(|story| self.is_played(story))
    }

    /// The tables before and after the move that is spoken of.
    fn ends(&self) -> [Setup; 2] {
        match self.focus.first().filter(|_| !self.is_shown()).or(self.scope.played.last()) {
            Some(story) => [story.before.setup(), story.scene().setup],
            None => [self.scope.opening.setup(); 2],
        }
    }

    fn truth_of(&self, name: Arg, count: impl Fn(&Setup) -> u32) -> Msg {
        let [before, after] = self.ends().each_ref().map(count);
        let key = if before == after { "truth-holds" } else { "truth-changes" };
        msg!(key, hole = name, before = before, n = after)
    }

    pub(super) fn truth_of_count(&self, holes: HoleSet) -> Msg {
        let each = holes
            .iter()
            .take(8)
            .map(|hole| self.truth_of(hole.into(), |table| table.board.seeds(hole).into()));
        msg!("truth-list", list = Arg::list(each))
    }

    pub(super) fn truth_of_row(&self, holes: HoleSet) -> Msg {
        let rows = holes.iter().filter(|hole| hole.number() == 1).map(|first| {
            let row = HoleSet::such_that(|hole| hole.letter() == first.letter());
            self.truth_of(msg!("truth-row", row = first.letter().to_string()).into(), |table| {
                total(table, row)
            })
        });
        msg!("truth-list", list = Arg::list(rows))
    }

    pub(super) fn fault(
        &self,
        clause: &Clause,
        deed: &Deed,
        left: &Moves,
        mood: Mood,
        side: Option<Side>,
    ) -> Fault {
        let notation = self.scope.notation;
        let played = left
            .iter()
            .rfind(|story| self.is_played(story))
            .filter(|_| mood == Mood::Fact || left.len() == 1);
        let mut names: Vec<_> = left.iter().map(|story| story.name(notation)).collect();
        names.sort();
        names.dedup();
        let truth = match (played, left.first()) {
            (Some(story), _) if !matches!(deed.did, Did::Is(_)) || clause.verb == Some(Play) => {
                deed.did.truth(story, notation)
            }
            (_, Some(_)) if !deed.did.picks() && names.len() <= 3 => {
                let truths = names
                    .iter()
                    .filter_map(|name| left.iter().find(|story| story.name(notation) == *name));
                msg!(
                    "truth-list",
                    list = Arg::list(truths.map(|story| deed.did.truth(story, notation)))
                )
            }
            _ => self.truth_of_options(clause, side),
        };
        let placeholder = played
            .and(deed.did.placeholder())
            .filter(|_| !matches!(deed.did, Did::Is(_)))
            .map(str::to_owned);
        Fault { span: deed.span, truth, placeholder }
    }

    pub(super) fn truth_of_options(&self, clause: &Clause, side: Option<Side>) -> crate::i18n::Msg {
        let position = self.turns(clause, side).first().copied().unwrap_or(self.scope.end());
        if let Some(winner) = position.winner() {
            return msg!("truth-winner", side = winner);
        }
        let moves = self.scope.options(&position);
        let names = moves.iter().map(|story| story.name(self.scope.notation));
        msg!("truth-options", side = position.turn(), moves = Arg::list(names))
    }
}
