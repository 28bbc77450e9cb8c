//! Clauses that say, or imply, that no move does something.

use std::rc::Rc;

use super::candidates::{Mood, all_hold};
use super::deed::{Deed, Did, Part, start};
use super::said::{OPTIONS, Said};
use super::{Fault, Judge};
use crate::rules::{HoleSet, Side};
use crate::statements::read::Clause;
use crate::statements::sense::Sense::*;
use crate::story::Story;

impl Judge<'_> {
    /// No move does what is said, or not the one that is spoken of.
    pub(super) fn denial(&mut self, clause: &Clause, said: &Said, mood: Mood, side: Option<Side>) {
        let is_of_a_hole = mood == Mood::Fact
            && said
                .deeds
                .iter()
                .chain(&said.each)
                .any(|deed| matches!(deed.did, Did::CapturesAt(_, Part::Taker, _)));
        let is_plain = !clause.has_unknown()
            && !clause.places().any(|found| found.place.has(Empty))
            && !clause
                .senses
                .any(&[Only, All, Each, More, Most, Other, Also, Vague, Choose, Until])
            && clause
                .nouns()
                .all(|(noun, _)| !noun.marks.any(&[Only, All, Each, Other, More, Most]));
        let is_plain = is_plain
            || said.deeds.iter().any(|deed| deed.did == Did::ChoosesKichwa)
                && clause.nouns().all(|(noun, _)| noun.ordinal <= Some(1));
        let is_safe = |deed: &Deed| match deed.did {
            // "On reaching A5, South does not capture" is about one moment.
            Did::Captures | Did::CapturesAt(..)
                if self.senses.any(&[When, Reach, Pass, Relay, Lap])
                    && !clause.has(Can)
                    && said.each.is_empty() =>
            {
                false
            }
            // "The house plays no part" may be either side's.
            Did::Changes(holes) if holes.side().is_none() => false,
            // "The seeds taken from a4 are not sown."
            Did::Captures | Did::CapturesAt(..) | Did::Empties(_)
                if matches!(clause.verb, Some(Sow | Fall | Enter | Reach)) =>
            {
                false
            }
            Did::Is(_)
            | Did::Starts(_)
            | Did::Opens(_)
            | Did::Goes(_)
            | Did::Captures
            | Did::CapturesAt(..)
            | Did::Blocks(_)
            | Did::Takasa
            | Did::Tax => true,
            Did::RelaysAt(holes, _) => holes == HoleSet::ALL,
            Did::Safari
            | Did::OffersSafari
            | Did::Receives(_)
            | Did::Changes(_)
            | Did::Empties(_)
            | Did::Sows(_)
            | Did::Ends(_)
            | Did::ChoosesKichwa
            | Did::Wins
            | Did::Lifts(..) => {
                mood != Mood::Possible
                    || matches!(deed.did, Did::ChoosesKichwa | Did::OffersSafari | Did::Wins)
            }
            _ => false,
        };
        let is_lost = (clause.has(It) || clause.words[0].is(This) && clause.is_passive())
            && said.each.is_empty()
            && !clause.has(Nothing)
            && !said.deeds.iter().any(|deed| deed.did.picks());
        // «No pot capturar ni des d'a8 ni des d'a7» goes on to say which it denies.
        let is_unfinished =
            self.is_continued && clause.places().next().is_none() && said.each.is_empty(); // "Once a1 is emptied there is nothing…" denies its second verb.
        let is_of_another_verb =
            clause.words.iter().skip(clause.verb_at + 1).any(|word| word.is(Have));
        if !is_plain
            || is_lost
            || is_of_another_verb
            || is_unfinished
            || mood == Mood::Obliged
            || clause.link == Some(If)
            || !said.deeds.iter().all(is_safe)
        {
            return;
        }
        let picks: Vec<_> =
            if said.each.is_empty() { vec![None] } else { said.each.iter().map(Some).collect() };
        let is_of_this_move = said
            .deeds
            .iter()
            .any(|deed| matches!(deed.did, Did::ChoosesKichwa | Did::OffersSafari))
            && clause.noun(&[Play, Reply]).is_none_or(|(noun, _)| !noun.has(Any));
        for pick in picks {
            let does = |story: &&Rc<Story>| {
                pick.is_none_or(|pick| pick.did.holds(story)) && all_hold(&said.deeds, story)
            };
            let doer = if (mood == Mood::Possible || is_of_a_hole) && !is_of_this_move {
                // It is enough that there is one position, of those that may be meant, with no such
                // move.
                let turns = self.turns(clause, side);
                let doers: Option<Vec<_>> = turns
                    .iter()
                    .map(|position| self.scope.options(position).iter().find(does).cloned())
                    .collect();
                let is_refused = self.scope.refused().is_some();
                doers.filter(|_| !is_refused).and_then(|doers| doers.first().cloned())
            } else {
                let mut moves = self.candidates(
                    clause,
                    said,
                    if is_of_this_move { Mood::Fact } else { mood },
                    side,
                );
                moves.retain(|story| {
                    pick.is_none_or(|pick| pick.did.holds(story))
                        && said.deeds.iter().all(|deed| {
                            !deed.did.picks()
                                || pick.is_none() && said.deeds.len() == 1
                                || deed.did.holds(story)
                        })
                });
                if pick.is_some() && !moves.is_empty() {
                    (self.focus, self.is_focused) = (moves.clone(), true);
                }
                moves
                    .first()
                    .filter(|_| {
                        moves.iter().all(|story| does(&story))
                            && !(pick.is_some() && said.deeds.is_empty())
                    })
                    .cloned()
            };
            let about = said.deeds.last().or(pick).map_or(Did::Captures, |deed| deed.did);
            let fault = doer.map(|story| {
                let truth = if about.picks() || mood == Mood::Possible {
                    self.truth_of_options(clause, side)
                } else {
                    about.truth(&story, self.scope.notation)
                };
                Fault { span: clause.span(), truth, placeholder: None }
            });
            self.settle([clause.span()], fault);
        }
    }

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
            // "The only alternative" leaves out the move that is shown, and others that have been named.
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
