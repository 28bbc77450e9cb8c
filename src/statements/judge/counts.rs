//! The seeds in a hole, a list of holes or a row.

use super::amount::{Amount, Stated, amounts, range};
use super::counted::Counted;
use super::{GAP, Judge, Role};
use crate::statements::read::{Clause, Located, Noun, Shape};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

/// The amounts that a clause gives for its holes, and not in passing.
fn stated(clause: &Clause, places: &[Located<'_>]) -> Vec<Stated> {
    let is_in_passing = |stated: &Stated| {
        let noun = clause.words[stated.at].noun();
        noun.is_some_and(|noun| noun.has(The) || noun.owner.is_some())
            && places.iter().any(|found| found.at == stated.at + 2 && found.seeds.is_some())
            && !matches!(clause.verb, Some(Have | Leave))
    };
    let mut stated = amounts(clause);
    stated.retain(|stated| !is_in_passing(stated));
    // "Has nothing", "has no seeds at all".
    stated.dedup_by(|a, b| a.amount == b.amount && a.amount == Amount::UpTo(0));
    // «Con 6 semillas, la casa sigue activa» may be the only count.
    if stated.len() > 1 || clause.has(Not) {
        stated.retain(|stated| stated.at >= clause.fronted);
    }
    stated
}

/// Whether an amount is "with three seeds", "empty" or "occupied".
fn is_a_state(clause: &Clause, stated: &Stated) -> bool {
    stated.preposition == Some(With) || clause.words[stated.at].noun().is_none()
}

fn has_subject(clause: &Clause, places: &[Located<'_>]) -> bool {
    places.first().is_some_and(|first| {
        first.preposition.is_none() && (first.at < clause.verb_at || clause.actor().is_none())
    })
}

/// Whether it is a hole that starts, ends or goes, and not a move or a player.
fn is_of_a_hole(clause: &Clause, places: &[Located<'_>]) -> bool {
    let is_no_subject = |(noun, _): (&Noun, usize)| {
        let is_the_move = matches!(noun.head, Some(Play | Turn | Game)) && noun.has(The);
        noun.is_seeds()
            || noun.head.is_none()
            || is_the_move && (clause.verb_at == 0 || clause.words[0].is(It))
    };
    let is_implied =
        places.is_empty() && clause.actor().is_none() && clause.nouns().all(is_no_subject);
    (has_subject(clause, places) || is_implied) && !clause.names_move()
}

/// Whether words with no verb give a count. A number beside a hole, as in a record, does not.
fn is_count_without_verb(clause: &Clause, places: &[Located<'_>], stated: &[Stated]) -> bool {
    let is_something_else = clause.senses.any(&[Total, And])
        || places.len() > 1
        || places.iter().any(|found| found.place.has(Each))
        || clause.has(Comma) && stated.iter().any(|own| own.at == 0)
        || clause.nouns().any(|(noun, _)| noun.marks.any(&[Total, Last]));
    let is_number_in_hole = clause.link.is_none()
        && matches!(places, [found] if found.at == 2 && found.preposition == Some(In));
    let is_of_seeds = clause.is_gapped
        || clause.senses.any(&[With, Empty, Occupied])
        || clause.nouns().any(|(noun, _)| noun.is_seeds());
    !is_something_else && (is_of_seeds || is_number_in_hole)
}

impl Judge<'_> {
    pub(super) fn counts(&mut self, clause: &Clause) {
        let mut places: Vec<_> = clause.places().collect();
        // "With A4 empty, the row holds seven."
        if clause.words[0].is(With) && places.last().is_some_and(|last| last.at >= clause.fronted) {
            places.retain(|found| found.at >= clause.fronted);
        }
        if self.holes_counted(clause, &places)
            || self.seeds_of_a_row(clause, &places)
            || self.comparison(clause, &places)
        {
            return;
        }
        let stated = stated(clause, &places);
        if self.is_unclear(clause, &places, &stated) {
            return;
        }
        if matches!(clause.verb, Some(Gain | Lose)) {
            if !clause.has(Not) && stated.iter().all(|own| own.at >= clause.verb_at) {
                self.change(clause, &places, &stated);
            }
            return;
        }
        let Some(time) = self.time_by_verb(clause, &places, &stated) else {
            return self.count_on_arrival(clause, &places, &stated);
        };
        let Some(first) = stated.first() else { return };
        let is_bound = matches!(first.amount, Amount::Above(1..) | Amount::UpTo(1..));
        let is_off_board = clause.noun(&[Stock]).is_some() && places.is_empty() || clause.has(Hand);
        if clause.senses.any(&[Can, Must, Than]) && !is_bound || is_off_board {
            return;
        }
        let Some(counted) = self.counted(clause, &places) else { return };
        match stated[..] {
            [from, to]
                if matches!(from.preposition, Some(From | Of))
                    && matches!(to.preposition, Some(To | In | Until)) =>
            {
                let [before, after] =
                    [Time::Earlier, Time::Later].map(|time| self.moments(clause, time));
                self.count(&counted, from.amount, from.span, &before, Time::AtFirst);
                self.count(&counted, to.amount, to.span, &after, Time::Finally);
            }
            [own] => self.one_count(clause, &places, &counted, own, time),
            _ => {}
        }
    }

    /// Whether the numbers may be of something other than the seeds of each hole.
    fn is_unclear(&self, clause: &Clause, places: &[Located<'_>], stated: &[Stated]) -> bool {
        // Several holes may each have a number of their own, and only one is in this clause.
        let has_list = places.iter().any(|found| found.place.parts.len() > 1 && !clause.has(Each))
            || range(places).is_some()
            || places.is_empty() && self.named.last().is_some_and(|last| last.parts.len() > 1);
        let follows_number = |own: &Stated| {
            self.listed_numbers
                .iter()
                .any(|before| before.end < own.span.start && own.span.start - before.end <= GAP)
        };
        let has_numbers = stated.iter().any(follows_number)
            || stated.last().is_some_and(|last| self.listed_numbers.contains(&last.span));
        // "A5 offers two directions, and A2 only one."
        let is_of_moves = (self.has_counted_moves || self.senses.has(Way))
            && clause.verb == Some(Have)
            && clause.nouns().next().is_some()
            && clause.nouns().all(|(noun, _)| noun.head.is_none());
        // Its verb may be the word that is not known.
        let lacks_verb = clause.verb.is_none()
            && clause.has_unknown()
            && clause.places().count() == 1
            && clause.link.is_none()
            && stated.iter().all(|stated| stated.at > 0)
            && !matches!(self.role, Role::Label(_) | Role::Caption);
        has_list && has_numbers || is_of_moves || lacks_verb
    }

    /// When the holes have the amounts, if the verb says that they do.
    fn time_by_verb(
        &self,
        clause: &Clause,
        places: &[Located<'_>],
        stated: &[Stated],
    ) -> Option<Time> {
        let is_before_verb = |own: &Stated| own.at < clause.verb_at;
        let are_states = stated.iter().all(|own| is_a_state(clause, own));
        let has_goal =
            stated.last().is_some_and(|last| matches!(last.preposition, Some(To | In | Until)));
        let only = if let [only] = places { Some(only) } else { None };
        let Some(verb) = clause.verb else {
            return is_count_without_verb(clause, places, stated)
                .then(|| self.time_of_count(clause));
        };
        match verb {
            Face if stated
                .iter()
                .any(|own| own.preposition == Some(With) && is_before_verb(own)) =>
            {
                None
            }
            Be | Have | Face => Some(self.time_of_count(clause)),
            // What the move leaves is there at its end.
            Leave
                if self.time == Time::Any
                    && clause.noun(&[Play, Takasa]).is_some_and(|(_, at)| at < clause.verb_at)
                    && clause.has(Empty) =>
            {
                Some(Time::Finally)
            }
            // «Vuit es queden a la fila posterior» counts only some of its seeds.
            Leave
                if stated.iter().any(is_before_verb)
                    && places.iter().any(|found| found.place.shape == Shape::Row)
                    && self.senses.any(&[Sow, Fall, Pass]) =>
            {
                None
            }
            Leave | Grow | Own => Some(self.or_later()),
            Make if self.makes_up_count(clause, places, stated) => Some(self.or_later()),
            Pass | Reach | Fall | Play | Lift | Sow if has_goal && is_of_a_hole(clause, places) => {
                Some(self.or_later())
            }
            Reach
                if has_subject(clause, places)
                    && only.is_some_and(|only| {
                        only.at < clause.verb_at && only.place.shape != Shape::Row
                    }) =>
            {
                Some(self.or_later())
            }
            End if are_states && (clause.is_gapped || is_of_a_hole(clause, places)) => {
                Some(Time::Finally)
            }
            // "South stops with twelve seeds in the house."
            End | Stop
                if are_states
                    && only.is_some_and(|only| {
                        only.seeds.is_some() && only.preposition == Some(In)
                    }) =>
            {
                Some(Time::Finally)
            }
            Start if are_states && is_of_a_hole(clause, places) => Some(Time::AtFirst),
            _ => None,
        }
    }

    /// "…into A7, making five", "brings A6 up to six".
    fn makes_up_count(&self, clause: &Clause, places: &[Located<'_>], stated: &[Stated]) -> bool {
        let [own] = stated else { return false };
        own.at > clause.verb_at
            && match places.first() {
                None => {
                    clause.has(Doing)
                        && clause.link == Some(Comma)
                        && !self.senses.any(&[Capture, Take, Total])
                }
                Some(hole) => {
                    matches!(own.preposition, Some(To | Until))
                        && hole.preposition.is_none()
                        && hole.at > clause.verb_at
                }
            }
    }

    /// "…ends in the house with nine seeds", "…finds A1 empty".
    fn count_on_arrival(&mut self, clause: &Clause, places: &[Located<'_>], stated: &[Stated]) {
        if let (Some(own), Some(last)) = (stated.last(), places.last())
            && matches!(clause.verb, Some(End | Stop | Fall | Reach | Choose))
            && !clause.has(Not)
            && is_a_state(clause, own)
            && (last.at + 1..=last.at + 2).contains(&own.at)
            && last.place.parts.len() == 1
        {
            let counted = Counted { place: last.place.clone(), span: last.span, is_each: false };
            let moments = self.moments(clause, Time::Any);
            self.count(&counted, own.amount, own.span, &moments, Time::Finally);
        }
    }

    fn one_count(
        &mut self,
        clause: &Clause,
        places: &[Located<'_>],
        counted: &Counted,
        own: Stated,
        time: Time,
    ) {
        // "…from a7, with nine seeds" may give what is captured or sown.
        let is_moved = |seeds| {
            self.focus.iter().any(|story| {
                u32::from(story.captured()) == seeds
                    || story.laps().any(|lap| u32::from(lap.seeds) == seeds)
            })
        };
        if places.is_empty()
            && clause.verb.is_none()
            && !clause.has(The)
            && matches!(own.amount, Amount::Exactly(seeds) if is_moved(seeds))
        {
            return self.understood.push(own.span);
        }
        let is_own = matches!(own.preposition, None | Some(With | Face))
            || clause.verb == Some(Leave) && own.preposition == Some(In)
            || !matches!(clause.verb, None | Some(Be | Have | Face | Leave));
        if !is_own {
            return;
        }
        // "Leaves a seed in A3" and "one seed in A3" may give what it gains.
        let is_one_in_hole = clause.verb.is_none()
            && own.amount == Amount::Exactly(1)
            && self.time == Time::Any
            && !places.is_empty();
        let is_where = |found: &Located<'_>| {
            found.at > own.at || found.preposition == Some(In) && found.at > clause.verb_at
        };
        if (clause.verb == Some(Leave) || is_one_in_hole)
            && self.time != Time::Finally
            && places.last().is_none_or(is_where)
            && self.has_gained(clause, &counted.place, own.amount)
        {
            return self.understood.extend([own.span, counted.span]);
        }
        let mut moments = self.moments(clause, time);
        if time == Time::Later && self.scope.is_new && clause.words[0].is(Now) {
            moments.extend(self.scope.moments(Time::AtFirst));
        }
        self.count(counted, own.amount, own.span, &moments, time);
    }
}
