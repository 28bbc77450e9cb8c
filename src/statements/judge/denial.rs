//! Clauses that say that no move does something.

use std::rc::Rc;

use super::candidates::all_hold;
use super::deed::{Deed, Did, Part};
use super::mood::Mood;
use super::said::Said;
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
            self.is_continued && clause.places().next().is_none() && said.each.is_empty();
        // "Once a1 is emptied there is nothing…" denies its second verb.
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
}
