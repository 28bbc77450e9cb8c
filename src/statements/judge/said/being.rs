//! What "is", "has" and "leaves" say of a move.

use super::Reader;
use crate::statements::judge::deed::{Did, Nth, Part};
use crate::statements::read::{Located, Noun, Shape};
use crate::statements::sense::Sense::*;

impl Reader<'_> {
    pub(super) fn being(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let (is_be, option) = (clause.verb == Some(Be), self.option());
        let has_relay = clause.noun(&[Relay]).is_some();
        if clause.verb != Some(Have) {
            let counts_moves =
                is_be && places.is_empty() && option.is_some_and(|(noun, _)| noun.number > Some(1));
            if counts_moves || clause.has(Face) && option.is_none() && !has_relay {
                return;
            }
            if self.names_blocked_hole(places) {
                let named = places
                    .iter()
                    .filter(|found| !found.place.has(Block) && found.preposition.is_none());
                return named.for_each(|&found| self.add_each(found, Did::Blocks));
            }
            // «Se queda con las tres de a4», «la captura es desde A5».
            if places.iter().any(|found| self.is_booty(found)) || is_be && self.is_option(Capture) {
                return self.capture(places);
            }
            if self.says_where_seeds_fall(places) {
                return self.sowing(places);
            }
        }
        if clause.has(Tax) && clause.verb != Some(Leave) {
            return;
        }
        if has_relay {
            self.sowing(places);
        } else if option.is_some() || clause.senses.any(&[Legal, Illegal]) {
            self.beginnings(places);
        }
    }

    /// "The blocked hole is a3."
    fn names_blocked_hole(&self, places: &[Located<'_>]) -> bool {
        let is_blocked = |found: &Located<'_>| found.place.has(Block);
        places.len() == 2 && places.iter().any(is_blocked)
            || self.clause.verb == Some(Be) && self.clause.places().any(|found| is_blocked(&found))
    }

    /// "The last seed is in A8", "leaves its last seed in A8", «las deja en b8 y b7».
    fn says_where_seeds_fall(&self, places: &[Located<'_>]) -> bool {
        let clause = self.clause;
        let follows_verb = |found: &Located<'_>| found.at > clause.verb_at;
        if clause.verb == Some(Be) {
            let is_last_seed = |(noun, at): (&Noun, usize)| {
                noun.head == Some(Seed) && noun.has(Last) && at < clause.verb_at
            };
            return clause.nouns().any(is_last_seed) && places.iter().all(follows_verb);
        }
        let is_sown = |(noun, _): (&Noun, usize)| {
            noun.is_seeds() && (noun.has(Capture) || noun.has(Last) && noun.owner.is_none())
        };
        let is_hole = |found: &Located<'_>| {
            found.preposition == Some(In) && found.place.shape != Shape::Row && follows_verb(found)
        };
        let leaves_them = clause.has(It)
            && clause.nouns().next().is_none()
            && !clause.senses.any(&[Empty, Occupied, Face]);
        leaves_them
            || clause.nouns().any(is_sown)
                && places.first().is_some_and(is_hole)
                && !clause.has(Not)
    }

    /// "A7 is a legal move", "North has a capture from a5".
    fn beginnings(&mut self, places: &[Located<'_>]) {
        let (clause, is_capture) = (self.clause, self.is_option(Capture));
        let did = |holes| {
            if is_capture {
                Did::CapturesAt(holes, Part::Taker, Nth::Any)
            } else {
                Did::Starts(holes)
            }
        };
        let is_start = |found: &&Located<'_>| {
            matches!(found.preposition, None | Some(From | Of))
                && (found.seeds.is_none() || clause.noun(&[Capture]).is_none())
                && found.place.shape != Shape::Row
                && (clause.verb == Some(Be)
                    || found.preposition.is_some()
                    || found.at < clause.verb_at && is_capture)
        };
        places.iter().filter(is_start).for_each(|&found| self.pick(found, did));
    }
}
