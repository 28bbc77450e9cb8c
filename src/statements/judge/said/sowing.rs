//! Clauses about where seeds are lifted, fall and end.

use super::{Reader, nth_of};
use crate::rules::HoleSet;
use crate::statements::judge::Topic;
use crate::statements::judge::amount::range;
use crate::statements::judge::deed::{Did, Nth, Part};
use crate::statements::read::{Located, Noun, Shape};
use crate::statements::sense::Sense::{self, *};

/// What a clause says of a sowing, besides its places.
#[derive(Clone, Copy)]
pub(super) struct Sowing<'a> {
    pub(super) verb: Sense,
    /// Which lap it is about. `None` if it is about the move as a whole.
    pub(super) lap: Option<Nth>,
    pub(super) seed: Option<&'a Noun>,
    pub(super) is_relay: bool,
    pub(super) is_captured: bool,
    pub(super) is_last_seed: bool,
    pub(super) is_stock_seed: bool,
    /// The holes that it has said the seeds come from.
    pub(super) source: HoleSet,
}

impl<'a> Reader<'a> {
    pub(super) fn sowing(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let is_spread = clause.has(Each) || clause.places().any(|found| found.place.has(Each));
        if let Some((place, _)) = range(places).filter(|_| is_spread) {
            return place.parts.iter().for_each(|&(holes, span)| self.add(Did::Sows(holes), span));
        }
        let mut sowing = self.what_is_sown();
        for &found in places {
            // "…falls in A3, and the next two in A4" counts only some of a lap.
            let is_some = |noun: &Noun| noun.has(The) && (noun.head.is_none() || clause.is_gapped);
            if sowing.verb == Fall
                && found.preposition == Some(In)
                && found.at > clause.verb_at
                && found.seeds.is_some_and(is_some)
            {
                return self.add_each(found, Did::Changes);
            }
            let is_read = self.bystander(sowing, found, places)
                || self.holder(&mut sowing, found, places)
                || self.entrance(sowing, found)
                || self.source(&mut sowing, found);
            if !is_read {
                self.destination(sowing, found);
            }
        }
        if places.is_empty() {
            self.no_place(sowing);
        }
        self.handful(places, sowing);
        self.tie_to_one_lap(places, sowing.lap.unwrap_or(Nth::Any));
    }

    fn what_is_sown(&self) -> Sowing<'a> {
        let clause = self.clause;
        let verb = clause.verb.unwrap_or(Sow);
        let shares_subject = (self.topic == Topic::Lap
            || self.topic == Topic::Told && clause.has(Doing))
            && clause.actor().is_none()
            && clause.nouns().next().is_none()
            && !clause.names_move();
        let seed = clause
            .nouns()
            .map(|(noun, _)| noun)
            .find(|noun| noun.is_seeds() || noun.head.is_none());
        let has_stock = clause.noun(&[Stock]).is_some();
        Sowing {
            verb,
            lap: self.lap().or(shares_subject.then_some(Nth::Any)),
            seed,
            is_relay: verb == Relay || clause.noun(&[Relay]).is_some(),
            is_captured: seed.is_some_and(|noun| noun.has(Capture)),
            is_last_seed: (verb != Put || clause.is_passive())
                && !has_stock
                && seed.is_some_and(|noun| noun.has(Last)),
            is_stock_seed: has_stock && verb != Lift,
            source: HoleSet::EMPTY,
        }
    }

    /// Reads a place that is no more than involved, or not even that. Says whether it is one.
    fn bystander(
        &mut self,
        sowing: Sowing<'_>,
        found: Located<'_>,
        places: &[Located<'_>],
    ) -> bool {
        let (clause, Sowing { verb, is_relay, is_captured, .. }) = (self.clause, sowing);
        let is_subject = found.preposition.is_none() && found.at < clause.verb_at;
        let has_origin = !sowing.source.is_empty();
        let is_stretch = places.len() > 2
            && (places[0].place.shape == Shape::Row
                || places[places.len() - 1].preposition == Some(Toward));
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
            (End | Stop, Some(From)) if found.place.parts.len() > 1 => self.pick(found, Did::Uses),
            (End, Some(In)) if clause.has(With) && found.seeds.is_some() => {}
            // "…along the back row from B8 to B4", "…down to A1 and on into B1" are stretches
            // of a lap.
            (Sow | Relay, Some(From | Of | To | Until)) if is_stretch && found.seeds.is_none() => {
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
            (Gain, _) if is_subject || clause.actor().is_none() && found.preposition.is_none() => {}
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
            _ => return false,
        }
        true
    }

    /// "The seeds of A5". Says whether it is such a place.
    fn holder(
        &mut self,
        sowing: &mut Sowing<'_>,
        found: Located<'_>,
        places: &[Located<'_>],
    ) -> bool {
        let (clause, Sowing { verb, is_captured, .. }) = (self.clause, *sowing);
        let (is_in, is_subject) = (found.preposition == Some(In), found.at < clause.verb_at);
        let is_held = found.seeds.is_some_and(|noun| {
            !is_in
                || is_subject
                || verb == Lift
                || noun.has(The) && matches!(verb, Sow | Relay) && found.place.parts.len() == 1
        });
        if !is_held {
            return false;
        }
        // In «las tres de a4 a a6», a4 may be where the first of them falls.
        let begins_range = !is_in
            && places.iter().any(|next| {
                next.at == found.at + 2 && matches!(next.preposition, Some(In | To | Until))
            });
        if begins_range {
            sowing.source = sowing.source | found.place.holes();
            self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any));
        } else if is_captured && found.preposition == Some(From) && verb == Sow {
            self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any));
        } else if is_captured && (!is_in || is_subject) {
            self.add_each(found, |holes| Did::CapturesAt(holes, Part::Either, Nth::Any));
        } else if verb == Put
            || is_in && verb != Lift && found.at > clause.verb_at && !clause.has(Can)
        {
            self.add_each(found, Did::Changes);
        } else {
            sowing.source = sowing.source | found.place.holes();
            self.pick_or_add(found, Did::Empties);
        }
        true
    }

    /// "Enters at A8". Says whether it is such a place.
    fn entrance(&mut self, sowing: Sowing<'_>, found: Located<'_>) -> bool {
        let (clause, place) = (self.clause, found.place);
        let is_kichwa = place.holes().iter().all(|hole| hole.is_kichwa());
        let is_one_hole = place.shape != Shape::Row && place.parts.len() == 1;
        let is_entrance = sowing.verb == Enter
            && match found.preposition {
                None | Some(To) => is_kichwa,
                Some(In | By | From | Of) => is_kichwa || is_one_hole && !sowing.is_stock_seed,
                _ => false,
            };
        // «La última semilla entra en la casa» says where a lap ends.
        let is_landing = sowing.is_last_seed && found.preposition != Some(By);
        if !is_entrance || is_landing {
            return false;
        }
        let is_choice = (clause.has(Choose) || clause.has(Can) && place.has(Any))
            && place.holes().len() > 1
            && (place.parts.len() > 1 || place.holes().len() > 2);
        // Any seed can be said to enter any hole.
        let only_falls = found.preposition == Some(In)
            && !sowing.is_captured
            && place.shape == Shape::Named
            && place.kind.is_none()
            && !is_kichwa;
        if is_choice {
            self.add(Did::ChoosesKichwa, found.span);
        } else if sowing.is_stock_seed || only_falls {
            self.add_each(found, Did::Changes);
        } else {
            self.add_each(found, Did::Enters);
        }
        true
    }

    /// "Lifts A5", "sows from A5", "a relay in A5". Says whether it is such a place.
    fn source(&mut self, sowing: &mut Sowing<'_>, found: Located<'_>) -> bool {
        let (clause, Sowing { verb, is_relay, .. }) = (self.clause, *sowing);
        let nth = sowing.lap.unwrap_or(Nth::Any);
        let relay_nth = clause.noun(&[Relay]).map_or(Nth::Any, |(noun, _)| nth_of(noun));
        match (verb, found.preposition) {
            (Lift | Sow | Relay, None) | (Lift, Some(In)) if found.place.shape != Shape::Row => {
                if is_relay || verb == Lift {
                    self.pick_or_add(found, |holes| Did::Lifts(holes, Nth::Any))
                } else {
                    self.pick_or_add(found, Did::Empties)
                }
            }
            (_, Some(From | Of)) | (Start, Some(In | By)) if is_relay && verb != Fall => {
                self.add_each(found, |holes| Did::RelaysAt(holes, relay_nth))
            }
            (Be | Have | Play | Make | Relay, Some(In)) if is_relay => {
                self.add_each(found, |holes| Did::RelaysAt(holes, relay_nth));
                return true;
            }
            (Lift, Some(From | Of)) => self.pick_or_add(found, Did::Empties),
            (_, Some(From)) if found.at < clause.verb_at => {
                self.pick_or_add(found, |holes| Did::LapBegins(holes, Nth::Any))
            }
            (Start, Some(Until)) => return false,
            (_, Some(From | Of)) | (Start, _) => {
                self.add_each(found, |holes| Did::LapBegins(holes, nth))
            }
            _ => return false,
        }
        sowing.source = sowing.source | found.place.holes();
        true
    }

    /// "The move ends there", "South sows on".
    fn no_place(&mut self, Sowing { verb, lap, seed, .. }: Sowing<'_>) {
        let clause = self.clause;
        if let Some(place) = self.antecedent.filter(|place| place.shape != Shape::Row)
            && matches!(verb, End | Stop)
            && lap.is_none()
            && seed.is_none_or(|noun| noun.head.is_none())
            && !clause.senses.any(&[Not, With, Empty, Face])
        {
            let stops_in_house = verb == Stop
                && place.noun.head == Some(House)
                && clause.actor().is_some()
                && clause.nouns().next().is_none()
                && !clause.senses.any(&[Can, Or]);
            if clause.link == Some(Which) || clause.has(It) || stops_in_house {
                self.add(Did::Ends(place.holes()), clause.span_of(verb));
            }
        }
        let is_going_on = verb == Relay
            && !clause.has_unknown()
            && !clause.senses.any(&[Toward, In, Before, Will])
            && clause.nouns().all(|(noun, _)| matches!(noun.head, Some(Sow | Play | Takasa)));
        if is_going_on {
            self.add(Did::GoesOn, clause.span_of(Relay));
        }
    }
}
