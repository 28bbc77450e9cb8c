//! Clauses about where a move begins.

use super::{OPTIONS, Reader};
use crate::statements::judge::deed::{Did, Nth};
use crate::statements::read::{Located, Shape};
use crate::statements::sense::Sense::*;

impl Reader<'_> {
    /// "From A5…", and a hole that stands for its move.
    pub(super) fn origins(&mut self, places: &[Located<'_>]) {
        for &found in places {
            let is_subject = found.preposition.is_none()
                && found.at < self.clause.verb_at
                && found.place.shape == Shape::Named;
            if is_subject
                || found.preposition == Some(From) && found.seeds.is_none()
                || found.preposition == Some(With) && found.place.shape == Shape::Named
            {
                self.pick(found, Did::Uses);
            }
        }
    }

    pub(super) fn playing(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let seeds = self.seeds().filter(|(_, noun, _)| noun.has(The));
        if places.is_empty()
            && clause.has(It)
            && !clause.names_move()
            && let Some(place) = self
                .antecedent
                .filter(|_| clause.verb != Some(Choose) && !clause.senses.any(&[Other, Any]))
        {
            self.add(Did::Uses(place.holes()), clause.span_of(It));
        }
        // «Sale de B8 con ocho semillas.»
        if let ([found], Some((number, noun, at))) = (places, self.seeds())
            && clause.verb == Some(Start)
            && clause.preposition(at) == Some(With)
            && at == found.at + 2
            && matches!(found.preposition, Some(From | Of))
            && !clause.senses.any(&[Stock, In])
        {
            self.add(Did::HandfulOrOneFewer(number, found.place.holes()), noun.number_span);
        }
        let is_of_a_move = clause.verb != Some(Start)
            || clause.actor().is_some()
            || clause.noun(&OPTIONS).is_some()
            || clause.names_move()
            || clause.link == Some(If)
            || clause.senses.any(&[Can, Must, Would, Legal, Illegal, Doing]);
        for &found in places {
            let is_kichwa = found.place.noun.head == Some(Kichwa);
            match found.preposition {
                // "…may begin in A7 or A8, and chooses the kichwa."
                _ if is_kichwa
                    && clause.link == Some(And)
                    && clause.verb_at == 0
                    && found.place.holes().len() > 2 => {}
                _ if clause.verb == Some(Choose) && is_kichwa && found.place.holes().len() > 2
                    || is_kichwa && found.place.parts.len() > 1 && clause.has(Choose) =>
                {
                    self.add(Did::ChoosesKichwa, found.span)
                }
                _ if clause.verb == Some(Choose) && is_kichwa => self.add_each(found, Did::Enters),
                // «Puede elegir entre a5 y a7.»
                Some(Toward) if clause.verb == Some(Choose) && found.place.parts.len() > 1 => {
                    self.pick(found, Did::Opens)
                }
                Some(Toward | Face | Than) => {}
                _ if found.seeds.is_some() && found.at < clause.verb_at && clause.has(By) => {}
                Some(In)
                    if found.seeds.is_some()
                        && clause.preposition(found.at - 2) == Some(With)
                        && found.seeds.is_some_and(|noun| !noun.has(The)) => {}
                _ if found.at < clause.fronted
                    && clause.words[0].is(With)
                    && found.place.shape == Shape::Row => {}
                Some(With)
                    if found.at < clause.verb_at
                        && (found.place.shape != Shape::Named || clause.has(Block)) => {}
                // "Goes for A4" may name what is captured.
                _ if clause.verb == Some(Choose) => self.pick(found, Did::Opens),
                Some(To | Until)
                    if clause.verb != Some(Choose)
                        && (places.len() > 1 || clause.noun(&[Safari]).is_some())
                        || found.preposition == Some(Until) =>
                {
                    self.add_each(found, |holes| Did::LapEnds(holes, Nth::Any))
                }
                None if found.at < clause.verb_at
                    && clause.verb == Some(Start)
                    && clause.senses.any(&[With, Empty, Occupied]) => {}
                _ if found.place.shape == Shape::Row && found.place.parts.len() > 1 => {}
                _ if seeds.is_some()
                    && found.seeds.is_some()
                    && clause.verb == Some(Play)
                    && !clause.senses.any(&[Can, Must, Will]) =>
                {
                    self.pick(found, Did::Uses)
                }
                _ if clause.verb == Some(Start)
                    && clause.senses.any(&[Also, Then, Still])
                    && !clause.senses.any(&[Can, Legal, Would]) =>
                {
                    self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any))
                }
                // "Begin with a5" may name what is captured.
                Some(With | By) if clause.verb == Some(Start) => self.pick(found, Did::Opens),
                Some(With)
                    if clause.fronted > found.at
                        || found.place.shape != Shape::Named && found.seeds.is_none() => {}
                // «…dos llavors, que surten d'A1» is about no move's beginning.
                _ if !is_of_a_move => self.add_each(found, Did::Changes),
                _ => self.pick(found, Did::Starts),
            }
        }
    }
}
