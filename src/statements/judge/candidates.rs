//! Which moves a clause may be about.

use std::rc::Rc;

use super::deed::{Deed, Did, Part, start};
use super::mood::Mood;
use super::said::{OPTIONS, Said, said};
use super::{Judge, Role, Topic};
use crate::rules::{Position, Side};
use crate::statements::read::{Clause, Owner, Token};
use crate::statements::scope::{Moves, Time, passed};
use crate::statements::sense::Sense::*;
use crate::story::Story;

/// The moves last spoken of whose replies are looked at.
pub(super) const MOST_FOLLOWED: usize = 4;

pub(super) fn all_hold(deeds: &[Deed], story: &Story) -> bool {
    deeds.iter().all(|deed| deed.did.holds(story))
}

pub(super) fn after(story: &Story) -> Option<Position> {
    story.made().map(|(_, next)| next)
}

impl Judge<'_> {
    pub(super) fn is_played(&self, story: &Story) -> bool {
        let is_same =
            |played: &Rc<Story>| played.before == story.before && played.outcome == story.outcome;
        self.scope.played.iter().any(is_same)
    }

    /// Whether a condition is the choice of a move, and not another position.
    pub(super) fn picks_a_move(&self, clause: &Clause) -> bool {
        let Said { each, deeds } = said(clause, None, Topic::None);
        let is_playing = matches!(
            clause.verb,
            Some(
                Play | Reply
                    | Start
                    | Sow
                    | Choose
                    | Enter
                    | Capture
                    | Take
                    | Lift
                    | Put
                    | Stop
                    | Relay
            )
        );
        let is_going = clause.verb == Some(Fall)
            && (clause.senses.any(&[Left, Right]) || clause.noun(&[Way]).is_some());
        let is_taxing = clause.has(Tax) && matches!(clause.verb, None | Some(Have));
        (is_playing
            || is_going
            || is_taxing
            || clause.names_move() && matches!(clause.verb, None | Some(Fall)))
            && !clause.has(Not)
            && (!each.is_empty()
                || deeds
                    .iter()
                    .any(|deed| !matches!(deed.did, Did::Captures | Did::Takasa | Did::GoesOn)))
    }

    /// The side whose move a clause speaks of, if it shows.
    pub(super) fn side_of(&self, clause: &Clause, said: &Said, mood: Mood) -> Option<Side> {
        let deeds = || said.each.iter().chain(&said.deeds);
        let of_deed = |deed: &Deed| match deed.did {
            Did::Is(written) if written.row.is_some() => Some(written.hole(Side::South).side()),
            Did::CapturesAt(holes, Part::Taken, _) if mood != Mood::Fact || clause.has(Will) => {
                holes.side().map(Side::opponent)
            }
            Did::Opens(_) if matches!(clause.verb, Some(Choose | Be)) => None,
            Did::Starts(holes)
            | Did::Uses(holes)
            | Did::Opens(holes)
            | Did::CapturesAt(holes, Part::Taker, _) => holes.side(),
            _ => None,
        };
        // "Us" may be who suffers a move that is named.
        let own = clause
            .actor()
            .filter(|(owner, _)| *owner != Owner::We || !clause.names_move())
            .and(self.actor);
        if self.role == Role::Help && own.is_none() && mood == Mood::Fact && !clause.names_move() {
            return None;
        }
        if clause.verb == Some(Lose) {
            return own.map(Side::opponent);
        }
        let is_reply = clause.has(Reply) || clause.noun(&[Reply]).is_some();
        let replier = (is_reply && !self.scope.played.is_empty() && !self.scope.is_open)
            .then(|| self.scope.end().turn());
        // "South offers North a capture from a5."
        let names_both = Side::BOTH
            .iter()
            .all(|&side| clause.words.iter().any(|word| word.token == Token::Side(side)));
        if names_both {
            return deeds().find_map(of_deed);
        }
        own.or_else(|| deeds().find_map(of_deed)).or(self.actor).or(replier)
    }

    /// The positions in which a side could be choosing a move.
    pub(super) fn turns(&self, clause: &Clause, side: Option<Side>) -> Vec<Position> {
        let scope = self.scope;
        let mut turns: Vec<_> = scope
            .played
            .iter()
            .rev()
            .take(2)
            .map(|story| story.before)
            .chain([scope.opening, scope.end()])
            .collect();
        let others = self.focus.iter().chain(&scope.answers).take(MOST_FOLLOWED);
        let followed: Vec<_> =
            others.flat_map(|story| [Some(story.before), after(story)]).flatten().collect();
        // "A5L would let North capture" is about what follows A5L alone.
        if self.is_focused
            && self
                .focus
                .iter()
                .all(|story| Some(story.mover().opponent()) == side && !self.is_played(story))
            && !self.focus.is_empty()
            && clause.link != Some(Break)
        {
            turns.clear();
        }
        turns.extend(followed);
        let is_next = self.senses.any(&[Threat, Will, After, Then, Now, Finally])
            || self.time == Time::Finally
            || matches!(self.role, Role::Help | Role::Label(_));
        let has_none =
            turns.iter().all(|position| side.is_some_and(|side| side != position.turn()));
        if is_next || has_none || !scope.is_whole {
            let ends = self
                .focus
                .iter()
                .chain(&scope.answers)
                .take(MOST_FOLLOWED)
                .filter_map(|story| after(story))
                .chain([scope.end()]);
            let is_still =
                scope.played.is_empty() && scope.answers.is_empty() && !has_none && scope.is_whole;
            turns.extend(
                ends.filter(|_| !is_still || self.is_focused).filter_map(|end| passed(&end)),
            );
        }
        turns.retain(|position| side.is_none_or(|side| side == position.turn()));
        let mut distinct = Vec::new();
        turns.into_iter().for_each(|position| {
            distinct.extend((!distinct.contains(&position)).then_some(position))
        });
        distinct
    }

    /// "Going left instead" and "may choose the kichwa" keep to the hole that has been played.
    fn begun_alike(&self, clause: &Clause, said: &Said, mut options: Moves) -> Moves {
        let is_of_the_way =
            |deed: &Deed| matches!(deed.did, Did::Goes(_) | Did::Enters(_) | Did::ChoosesKichwa);
        let names_another =
            self.named.iter().any(|place| place.holes().side() == Some(self.scope.mover()))
                && !self.is_focused;
        let Some(played) = self.scope.played.last().filter(|_| !self.scope.is_open) else {
            return options;
        };
        let is_alike = |story: &Rc<Story>| {
            story.before != played.before
                || self.focus.iter().chain([played]).any(|own| start(own) == start(story))
        };
        if said.each.is_empty()
            && said.deeds.iter().any(is_of_the_way)
            && said.deeds.iter().all(|deed| is_of_the_way(deed) || !deed.did.picks())
            && !names_another
            && !self.senses.has(Hole)
            && clause
                .noun(&OPTIONS)
                .is_none_or(|(noun, _)| noun.head == Some(Way) || noun.has(The) && !noun.has(Other))
        {
            options.retain(|story| {
                is_alike(story)
                    && (story.before == played.before
                        || clause.actor().is_some()
                        || self.senses.has(Reply))
            });
        }
        options
    }

    /// The moves of which a clause may be telling.
    pub(super) fn candidates(
        &self,
        clause: &Clause,
        said: &Said,
        mood: Mood,
        side: Option<Side>,
    ) -> Moves {
        let scope = self.scope;
        let options = || {
            self.turns(clause, side)
                .iter()
                .flat_map(|position| scope.options(position))
                .collect::<Moves>()
        };
        let is_named = said.each.iter().any(|deed| matches!(deed.did, Did::Is(_)));
        let picks = !said.each.is_empty() || said.deeds.iter().any(|deed| deed.did.picks());
        let of_side = |story: &Rc<Story>| {
            side.is_none_or(|side| side == story.mover()) && !story.beats.is_empty()
        };
        let focus: Moves = self.focus.iter().filter(|story| of_side(story)).cloned().collect();
        let is_this = clause.has(This) || clause.nouns().any(|(noun, _)| noun.has(This));
        let is_fronted = said.deeds.iter().any(|deed| {
            matches!(
                deed.did,
                Did::Goes(_)
                    | Did::Enters(_)
                    | Did::Uses(_)
                    | Did::LapBegins(..)
                    | Did::CapturesAt(_, Part::Taker, _)
            ) && clause
                .words
                .get(clause.verb_at)
                .is_some_and(|verb| deed.span.start < verb.span.start)
        });
        let is_other = self.senses.any(&[Other, Also]) && (picks || self.senses.has(Way))
            || is_fronted
            || clause.words[0].is(With) && clause.noun(&[Safari]).is_some()
            || clause.has(Be) && clause.has(More)
            || clause.has_both_moves()
            || !said.each.is_empty();
        if self.is_focused
            && !focus.is_empty()
            && !is_named
            && !is_this
            && !is_other
            && clause.link != Some(Break)
            && (mood != Mood::Possible || !picks)
        {
            // One may stop in the house or go on, and enter at either kichwa.
            let is_twin = |story: &Rc<Story>| {
                focus.iter().any(|own| {
                    own.before == story.before
                        && start(own) == start(story)
                        && (own.beats.first().zip(story.beats.first()).is_some()
                            && own.written.direction == story.written.direction
                            || (self.moves.is_empty() || mood == Mood::Possible)
                                && said
                                    .deeds
                                    .iter()
                                    .any(|deed| matches!(deed.did, Did::Goes(_) | Did::Enters(_))))
                })
            };
            let is_shown = focus.iter().any(|story| self.is_played(story));
            return match mood {
                Mood::Fact if is_shown => {
                    focus.iter().cloned().chain(scope.shown().into_iter().filter(of_side)).collect()
                }
                _ if is_shown && mood != Mood::Fact => self.begun_alike(clause, said, options()),
                _ => focus.iter().cloned().chain(options().into_iter().filter(is_twin)).collect(),
            };
        }
        let mut moves: Moves = scope.shown().into_iter().filter(of_side).collect();
        let is_this_move = clause.noun(&OPTIONS).is_some_and(|(noun, at)| {
            noun.has(This) && clause.preposition(at).is_none() && at > clause.verb_at
        }) && matches!(clause.verb, Some(Play | Make));
        let is_only_shown = mood == Mood::Fact
            && (!moves.is_empty() || is_this_move)
            && !scope.is_open
            && !is_other
            && !is_named
            && !clause.has(Will);
        if !is_only_shown {
            moves.extend(self.begun_alike(clause, said, options()));
        }
        moves.extend(focus);
        if clause.has(Past) || scope.is_open {
            moves.extend(
                scope
                    .earlier
                    .iter()
                    .filter(|story| of_side(story))
                    .take(if clause.has(Past) { 4 } else { 0 })
                    .cloned(),
            );
        }
        moves
    }
}
