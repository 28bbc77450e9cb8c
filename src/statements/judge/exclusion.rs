//! Clauses that imply that no other move does something.

use super::candidates::all_hold;
use super::deed::{Deed, Did, Part, start};
use super::mood::Mood;
use super::said::{OPTIONS, Said};
use super::{Fault, Judge};
use crate::rules::Side;
use crate::statements::read::Clause;
use crate::statements::sense::Sense::*;
use crate::story::Story;

impl Judge<'_> {
    /// "Must", "only" and "all" say as well that no move does otherwise.
    pub(super) fn exclusion(
        &mut self,
        clause: &Clause,
        said: &Said,
        mood: Mood,
        side: Option<Side>,
    ) {
        // "With A5L there is only one capture", "besides that move, only A6L is legal".
        if (clause.words[0].is(With) || clause.verb.is_none() && clause.has(With))
            && clause.names_move()
            && clause.verb != Some(Play)
            || self.senses.has(Aside) && mood == Mood::Possible
        {
            return;
        }
        let option = clause
            .noun(&OPTIONS)
            .filter(|(_, at)| clause.preposition(*at) != Some(Of))
            .map(|(noun, _)| noun);
        let is_before_place =
            clause.words.windows(2).any(|pair| pair[0].is(Only) && pair[1].noun().is_none());
        let is_only = option.is_some_and(|noun| {
            noun.marks.any(&[Only, Lone]) || noun.number == Some(1) && clause.has(Only)
        }) || (mood == Mood::Possible
            || !said.each.is_empty()
                && clause.has(Only)
                && !said.deeds.is_empty()
                && clause.words[..clause.verb_at].iter().any(|word| word.is(Only))
                && (clause.words[0].is(Only) || clause.has(Be)))
            && (is_before_place || clause.places().any(|found| found.place.has(Only)));
        let is_all = option.is_some_and(|noun| {
            noun.head != Some(Way) && noun.marks.any(&[All, Each, Both])
                || noun.has(Any) && noun.head != Some(Way) && !clause.has(Not)
                || noun.has(The)
                    && noun.number.is_some_and(|number| number > 1)
                    && clause.verb != Some(Be)
        }) && clause.verb != Some(Have)
            && said.each.is_empty()
            && option.is_some_and(|noun| {
                !noun.has(All)
                    || !noun.has(The)
                    || noun.head != Some(Play)
                    || noun.has(Legal)
                    || noun.owner.is_some()
            });
        let (picks, others): (Vec<_>, Vec<_>) =
            said.deeds.iter().copied().partition(|deed| deed.did.picks());
        let is_picked = |story: &Story| {
            (said.each.is_empty() || said.each.iter().any(|deed| deed.did.holds(story)))
                && all_hold(&picks, story)
        };
        let has_pick = !said.each.is_empty() || !picks.is_empty();
        let verb = clause.words.get(clause.verb_at).map_or(0, |verb| verb.span.start);
        let is_narrowed = clause.has(It)
            || said.deeds.iter().any(|deed| {
                deed.span.start < verb && !matches!(deed.did, Did::Takasa | Did::Captures)
            });
        let is_forced = |deed: &Deed| {
            matches!(
                deed.did,
                Did::Starts(_)
                    | Did::Opens(_)
                    | Did::Is(_)
                    | Did::Takasa
                    | Did::Captures
                    | Did::Tax
                    | Did::CapturesAt(_, Part::Taker, _)
            )
        };
        let is_exception: &dyn Fn(&Story) -> bool = match () {
            // "The only alternative" leaves out the move that is shown, and others already named.
            () if is_only && has_pick && option.is_some_and(|noun| noun.has(Other)) => {
                if self.scope.is_open || self.understood.len() > said.each.len() + said.deeds.len()
                {
                    return;
                }
                &|story| {
                    !is_picked(story)
                        && self.scope.played.iter().all(|played| start(played) != start(story))
                }
            }
            () if is_only && has_pick => &|story| all_hold(&others, story) && !is_picked(story),
            // "Both captures" may be those of one move, and "the two moves from A6" are not all.
            () if is_all
                && (is_narrowed
                    || option.is_some_and(|noun| {
                        noun.marks.any(&[Left, Right])
                            || noun.head == Some(Capture) && !noun.has(Legal)
                    })) =>
            {
                return;
            }
            () if is_all && !self.senses.has(Other) => &|story| {
                !all_hold(&said.deeds, story)
                    && option
                        .is_none_or(|noun| noun.head != Some(Capture) || Did::Captures.holds(story))
            },
            () if mood == Mood::Obliged
                && said.each.iter().chain(&said.deeds).all(is_forced)
                && !self.senses.any(&[If, Or, Win, Can]) =>
            {
                &|story| !is_picked(story) || !all_hold(&others, story)
            }
            () => return,
        };
        let exceptions = self.turns(clause, side).into_iter().map(|position| {
            let moves = self.scope.options(&position);
            let has_it = moves.iter().any(|story| is_picked(story) && all_hold(&others, story));
            !has_it || moves.iter().any(|story| is_exception(story))
        });
        let exceptions: Vec<_> = exceptions.collect();
        // "The only reply that has a second lap" says more than was understood.
        let is_qualified = clause.has_unknown()
            || clause.has(Relay)
            || others.is_empty()
                && (!matches!(
                    clause.verb,
                    None | Some(
                        Be | Have
                            | Play
                            | Start
                            | Reply
                            | Leave
                            | Choose
                            | Put
                            | Sow
                            | Lift
                            | Capture
                            | Make
                    )
                ) || clause.noun(&[Lap, Relay, Safari, Times]).is_some());
        if !exceptions.is_empty() && !exceptions.contains(&false) && !is_qualified {
            let fault = Fault {
                span: clause.span(),
                truth: self.truth_of_options(clause, side),
                placeholder: None,
            };
            self.settle([clause.span()], Some(fault));
        }
    }

    /// Nobody is obliged to stop in the house, or to go on, where the move offers both.
    pub(super) fn safari_is_free(&mut self, clause: &Clause, said: &Said, mood: Mood) {
        let is_choice = |deed: &&Deed| match deed.did {
            Did::Ends(holes) => holes.iter().all(|hole| hole.is_house()),
            did => did == Did::Safari || did == Did::GoesOn && self.senses.has(House),
        };
        let is_offered = self.focus.iter().all(|story| Did::OffersSafari.holds(story));
        if mood == Mood::Obliged
            && is_offered
            && !self.senses.any(&[Choose, Or])
            && !clause.has_unknown()
            && let Some(deed) = said.deeds.iter().find(is_choice)
        {
            let truth =
                self.truth_of_options(clause, self.focus.first().map(|story| story.mover()));
            self.settle([deed.span], Some(Fault { span: clause.span(), truth, placeholder: None }));
        }
    }
}
