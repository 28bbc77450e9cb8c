//! Clauses about where seeds are lifted, fall and end.

use super::{Reader, nth_of};
use crate::rules::{self, HoleSet};
use crate::statements::judge::Topic;
use crate::statements::judge::amount::range;
use crate::statements::judge::deed::{Deed, Did, Nth, Part};
use crate::statements::read::{Located, Shape};
use crate::statements::sense::Sense::*;

impl Reader<'_> {
    pub(super) fn sowing(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let verb = clause.verb.unwrap_or(Sow);
        let shares_subject = (self.topic == Topic::Lap
            || self.topic == Topic::Told && clause.has(Doing))
            && clause.actor().is_none()
            && clause.nouns().next().is_none()
            && !clause.names_move();
        let lap = self.lap().or(shares_subject.then_some(Nth::Any));
        let nth = lap.unwrap_or(Nth::Any);
        let is_relay = verb == Relay || clause.noun(&[Relay]).is_some();
        let relay_nth = clause.noun(&[Relay]).map_or(Nth::Any, |(noun, _)| nth_of(noun));
        let seed = clause
            .nouns()
            .find(|(noun, _)| noun.is_seeds() || noun.head.is_none())
            .map(|(noun, _)| noun);
        let is_last_seed = (verb != Put || clause.is_passive())
            && clause.noun(&[Stock]).is_none()
            && seed.is_some_and(|noun| noun.has(Last));
        let is_captured = seed.is_some_and(|noun| noun.has(Capture));
        let is_stock_seed = clause.noun(&[Stock]).is_some() && verb != Lift;
        let is_single = seed.is_some_and(|noun| noun.head == Some(Seed) || noun.number == Some(1));
        let mut source = HoleSet::EMPTY;
        let is_stretch = places.len() > 2
            && (places[0].place.shape == Shape::Row
                || places[places.len() - 1].preposition == Some(Toward));
        let spread = range(places)
            .filter(|_| clause.has(Each) || clause.places().any(|found| found.place.has(Each)));
        if let Some((place, _)) = &spread {
            return place.parts.iter().for_each(|&(holes, span)| self.add(Did::Sows(holes), span));
        }
        for &found in places {
            let is_subject = found.preposition.is_none() && found.at < clause.verb_at;
            let is_held = found.seeds.is_some_and(|noun| {
                found.preposition != Some(In)
                    || found.at < clause.verb_at
                    || verb == Lift
                    || noun.has(The) && matches!(verb, Sow | Relay) && found.place.parts.len() == 1
            });
            let has_origin = !source.is_empty();
            match (verb, found.preposition) {
                (_, Some(Toward | Than)) => {}
                // "A capture from A2 enters at A1."
                (_, Some(From | Of | In))
                    if clause.noun(&[Capture]).is_some_and(|(_, at)| at + 2 == found.at) =>
                {
                    self.add_each(found, |holes| Did::CapturesAt(holes, Part::Either, Nth::Any))
                }
                // "A capture at the kimbi enters at A8", «entra la llavor presa a a3».
                (Enter, Some(In))
                    if found.at < clause.verb_at
                        && found.at >= 2
                        && clause.words[found.at - 2].noun().is_some()
                        || is_captured
                            && found.seeds.is_some()
                            && found.place.holes().iter().all(|hole| !hole.is_kichwa())
                            && self.clause.link.is_none()
                            && clause.verb_at == 0 => {}
                // "The houses are gone."
                (Fall, None) if is_subject && clause.has(Be) => {}
                (End | Stop, Some(From)) if found.place.parts.len() > 1 => {
                    self.pick(found, Did::Uses)
                }
                (End, Some(In)) if clause.has(With) && found.seeds.is_some() => {}
                // "…along the back row from B8 to B4", "…down to A1 and on into B1" are stretches
                // of a lap.
                (Sow | Relay, Some(From | Of | To | Until))
                    if is_stretch && found.seeds.is_none() =>
                {
                    self.add_each(found, Did::Changes)
                }
                (_, Some(From | Of))
                    if is_relay && places.len() > 1 || verb == Relay && clause.is_passive() =>
                {
                    self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any))
                }
                (Relay, Some(In))
                    if clause.is_passive()
                        || found.place.parts.len() > 1
                        || found.place.shape == Shape::Row =>
                {
                    self.add_each(found, Did::Changes)
                }
                (Fall, Some(In))
                    if found.at > clause.verb_at
                        && found.seeds.is_some_and(|noun| {
                            noun.has(The) && noun.head.is_none()
                                || noun.has(The) && clause.is_gapped
                        }) =>
                {
                    return self.add_each(found, Did::Changes);
                }
                (Gain, _)
                    if is_subject || clause.actor().is_none() && found.preposition.is_none() => {}
                (_, Some(With)) | (Fall | Reach | End | Stop | Pass | Enter, None)
                    if found.place.shape == Shape::Named
                        && (is_subject || found.preposition.is_some()) =>
                {
                    let is_its_move = places.len() > 1 && (self.seeds().is_none() || verb == Enter);
                    if is_its_move {
                        // "With A5, the seeds end in A3."
                        self.pick(found, Did::Uses);
                    }
                }
                (Fall | Reach | End | Stop | Pass | Put | Lift | Leave | Start, None)
                    if is_subject && !clause.is_passive() => {}
                (Sow, None)
                    if found.place.parts.len() > 1
                        && !clause.senses.any(&[Can, Must])
                        && !found.place.has(Or) =>
                {
                    self.add_each(found, Did::Changes)
                }
                // "…are spread over A4 to A8".
                (Sow, None)
                    if has_origin
                        || clause.has(It) && found.at > clause.verb_at && places.len() > 1 =>
                {
                    self.add_each(found, Did::Sows)
                }
                // «Cae la semilla de A4» is a capture.
                (Fall, None) => self.add_each(found, Did::Changes),
                // «Las reparte las tres de a4 a a6.»
                _ if is_held
                    && places.iter().any(|next| {
                        next.at == found.at + 2 && matches!(next.preposition, Some(In | To | Until))
                    })
                    && found.preposition != Some(In) =>
                {
                    source = source | found.place.holes();
                    self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any));
                }
                _ if is_held && is_captured && found.preposition == Some(From) && verb == Sow => {
                    self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any))
                }
                _ if is_held
                    && is_captured
                    && (found.preposition != Some(In) || found.at < clause.verb_at) =>
                {
                    self.add_each(found, |holes| Did::CapturesAt(holes, Part::Either, Nth::Any))
                }
                _ if is_held
                    && (verb == Put
                        || found.preposition == Some(In)
                            && verb != Lift
                            && found.at > clause.verb_at
                            && !clause.has(Can)) =>
                {
                    self.add_each(found, Did::Changes)
                }
                _ if is_held => {
                    source = source | found.place.holes();
                    self.pick_or_add(found, Did::Empties);
                }
                (Enter, Some(In | By | From | To | Of) | None)
                    if found.place.holes().iter().all(rules::Hole::is_kichwa)
                        || !matches!(found.preposition, Some(To) | None)
                            && found.place.shape != Shape::Row
                            && found.place.parts.len() == 1
                            && !is_stock_seed =>
                {
                    if (clause.has(Choose) || clause.has(Can) && found.place.has(Any))
                        && found.place.holes().len() > 1
                        && (found.place.parts.len() > 1 || found.place.holes().len() > 2)
                    {
                        self.add(Did::ChoosesKichwa, found.span);
                    } else if is_stock_seed
                        || found.preposition == Some(In)
                            && !is_captured
                            && found.place.shape == Shape::Named
                            && found.place.kind.is_none()
                            && !found.place.holes().iter().all(rules::Hole::is_kichwa)
                    {
                        self.add_each(found, Did::Changes);
                    } else {
                        self.add_each(found, Did::Enters);
                    }
                }
                (Lift | Sow | Relay, None) | (Lift, Some(In))
                    if found.place.shape != Shape::Row =>
                {
                    source = source | found.place.holes();
                    self.pick_or_add(
                        found,
                        if is_relay || verb == Lift {
                            |holes| Did::Lifts(holes, Nth::Any)
                        } else {
                            Did::Empties
                        },
                    );
                }
                (_, Some(From | Of)) | (Start, Some(In | By)) if is_relay && verb != Fall => {
                    source = source | found.place.holes();
                    self.add_each(found, |holes| Did::RelaysAt(holes, relay_nth));
                }
                (Be | Have | Play | Make | Relay, Some(In)) if is_relay => {
                    self.add_each(found, |holes| Did::RelaysAt(holes, relay_nth))
                }
                (Lift, Some(From | Of)) => {
                    source = source | found.place.holes();
                    self.pick_or_add(found, Did::Empties);
                }
                (_, Some(From)) if found.at < clause.verb_at => {
                    source = source | found.place.holes();
                    self.pick_or_add(found, |holes| Did::LapBegins(holes, Nth::Any));
                }
                (Start, Some(Until)) => self.add_each(found, |holes| Did::LapEnds(holes, nth)),
                (_, Some(From | Of)) | (Start, _) => {
                    source = source | found.place.holes();
                    self.add_each(found, |holes| Did::LapBegins(holes, nth));
                }
                (End | Stop, _)
                    if found.place.parts.len() > 1
                        && (self.said.each.len() > 1 || clause.has_both_moves()) => {}
                (End | Stop, Some(In | To)) if found.place.parts.len() > 1 => {
                    self.add_each(found, |holes| Did::LapEnds(holes, Nth::Any))
                }
                (End | Stop, None)
                    if clause.is_gapped && clause.senses.any(&[With, Empty, Occupied]) => {}
                (End | Stop, Some(In | To | Face | Until) | None)
                    if lap.is_none()
                        || clause.names_move()
                            && (clause.noun(&[Sow]).is_some()
                                || is_last_seed && clause.noun(&[Lap]).is_none())
                        || clause.noun(&[Play, Turn]).is_some_and(|(_, at)| {
                            at < clause.verb_at && clause.preposition(at).is_none()
                        }) && clause.noun(&[Lap, Relay]).is_none() =>
                {
                    self.add_each(found, Did::Ends)
                }
                (End | Stop | Reach, Some(In | To | Face | Until) | None) | (_, Some(Until))
                    if found.place.shape != Shape::Row || verb != Reach =>
                {
                    self.add_each(found, |holes| {
                        if found.place.parts.len() > 1 {
                            Did::Sows(holes)
                        } else {
                            Did::LapEnds(holes, nth)
                        }
                    });
                }
                (_, Some(In | To | Face))
                    if (is_last_seed
                        || verb == Fall && seed.is_none() && clause.actor().is_some()
                        || has_origin
                            && found.at >= 2
                            && clause.words[found.at - 2].place().is_some()
                            && found.preposition == Some(To))
                        && found.place.parts.len() == 1
                        && found.place.shape != Shape::Row
                        || is_last_seed && found.place.shape == Shape::Row =>
                {
                    self.add_each(found, |holes| Did::LapEnds(holes, nth));
                }
                (Put | Gain | Fall | Enter | Sow, Some(In | To)) if is_stock_seed && is_single => {
                    self.pick_or_add(found, Did::Places)
                }
                (Put, Some(In | To))
                    if matches!(self.topic, Topic::Stock | Topic::StockSeed)
                        && clause.has(It)
                        && seed.is_none() =>
                {
                    self.add_each(found, Did::Places)
                }
                (Fall, Some(In))
                    if is_single
                        && !is_captured
                        && !is_last_seed
                        && seed.is_some_and(|noun| noun.ordinal != Some(1)) =>
                {
                    self.add_each(found, Did::Receives)
                }
                (Put | Gain, Some(In | To)) if !is_captured && (is_single || seed.is_none()) => {
                    self.pick_or_add(found, Did::Receives)
                }
                (Leave, Some(In)) if !is_captured => self.add_each(found, Did::Receives),
                (_, Some(In | To | By | Face | Until)) | (Pass | Reach, None) => {
                    self.add_each(found, Did::Sows)
                }
                _ => {}
            }
        }
        if let Some(place) = self.antecedent.filter(|_| places.is_empty() && !clause.has(Not)) {
            let is_there = !clause.senses.any(&[With, Empty, Face])
                && (clause.link == Some(Which)
                    || clause.has(It)
                    || verb == Stop
                        && place.noun.head == Some(House)
                        && clause.actor().is_some()
                        && clause.nouns().next().is_none()
                        && !clause.senses.any(&[Can, Or]))
                && seed.is_none_or(|noun| noun.head.is_none());
            if matches!(verb, End | Stop) && is_there && lap.is_none() && place.shape != Shape::Row
            {
                self.add(Did::Ends(place.holes()), clause.span_of(verb));
            }
        }
        let is_going_on = verb == Relay
            && places.is_empty()
            && !clause.has_unknown()
            && !clause.senses.any(&[Toward, In, Before, Will])
            && clause.nouns().all(|(noun, _)| matches!(noun.head, Some(Sow | Play | Takasa)));
        if is_going_on {
            self.add(Did::GoesOn, clause.span_of(Relay));
        }
        self.handful(places, source, lap);
        self.tie_to_one_lap(places, nth);
    }
}
