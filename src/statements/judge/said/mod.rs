//! What a clause says that a move does.

mod being;
mod capturing;
mod destination;
mod handful;
mod nouns;
mod playing;
mod sowing;
mod verbs;

use super::Topic;
use super::deed::{Deed, Did, Nth};
use crate::diagnostic::Span;
use crate::rules::HoleSet;
use crate::statements::read::{Clause, Located, Noun, Place, Shape};
use crate::statements::sense::Sense::{self, *};

/// The nouns for a move that could be made.
pub(super) const OPTIONS: [Sense; 5] = [Play, Reply, Capture, Takasa, Way];

#[derive(Default)]
pub(super) struct Said {
    /// Moves that are spoken of together, such as "A5L and A6L". All that is said holds of each.
    pub(super) each: Vec<Deed>,
    pub(super) deeds: Vec<Deed>,
}

struct Reader<'a> {
    clause: &'a Clause,
    /// The place that the clause before has left for "it" and "there".
    antecedent: Option<&'a Place>,
    topic: Topic,
    said: Said,
}

fn nth_of(noun: &Noun) -> Nth {
    match noun.ordinal {
        Some(number) => Nth::Number(number),
        None if noun.has(Last) => Nth::Last,
        None => Nth::Any,
    }
}

/// Whether a place says which hole at all.
fn is_telling(place: &Place) -> bool {
    place.holes().len() <= 16
        && !place.noun.marks.any(&[Other, Same])
        && !(place.noun.head == Some(Hole)
            && (place.noun.number.is_some() || place.has(Empty) && place.noun.marks.any(&[A, One])))
}

pub(super) fn said(clause: &Clause, antecedent: Option<&Place>, topic: Topic) -> Said {
    let mut reader = Reader { clause, antecedent, topic, said: Said::default() };
    // In "after a relay in A6, it ends in A4", the verb says nothing of A6.
    let is_earlier = |found: &Located<'_>| {
        clause.verb.is_some()
            && (found.at >= 2 && clause.tells_when(found.at - 2)
                || found.at < clause.fronted
                    && clause.words[0].is(After)
                    && clause.nouns().next().is_some_and(|(_, at)| at < found.at))
    };
    let places: Vec<_> =
        clause.places().filter(|found| is_telling(found.place) && !is_earlier(found)).collect();
    // "The kichwa A8" is one hole, and "opposite a4" only tells of the hole before it.
    let is_own = |(index, found): &(usize, &Located<'_>)| {
        let is_beside = |other: &Located<'_>| {
            other.at + 1 == found.at
                || other.at + 2 == found.at && clause.words[other.at + 1].is_any(&[Comma, Face])
        };
        index.checked_sub(1).is_none_or(|before| !is_beside(&places[before]))
    };
    let places: Vec<_> =
        places.iter().enumerate().filter(is_own).map(|(_, found)| *found).collect();
    // «Capturar des de la casa no la buida» has a verb that was not found.
    if clause.verb_at == 0 && clause.has(Doing) && clause.has(Not) && !clause.has(Legal) {
        return reader.said;
    }
    reader.names();
    reader.nouns();
    // "After A1 comes B1", "it stops before a8".
    let is_landmark = |found: &Located<'_>| {
        clause.words[..found.at]
            .iter()
            .rfind(|word| !word.is_any(&[Of, Reach, Doing, In, To]))
            .is_some_and(|word| word.is(Before) || word.is(After) && !clause.has(Doing))
    };
    // "The front row ends at A8."
    let is_of_a_row = places.first().is_some_and(|first| {
        first.place.shape == Shape::Row
            && (first.at < clause.verb_at || clause.verb == Some(End))
            && first.preposition.is_none()
    }) && matches!(clause.verb, Some(End | Start | Sow));
    let has_landmark = matches!(clause.verb, Some(Fall | End | Stop | Reach | Relay | Pass))
        && places.iter().any(is_landmark);
    if !is_of_a_row && !has_landmark {
        reader.verb(&places);
    }
    reader.said
}

impl<'a> Reader<'a> {
    fn add(&mut self, did: Did, span: Span) {
        self.said.deeds.push(Deed { did, span });
    }

    fn members(found: Located<'_>) -> Vec<(HoleSet, Span)> {
        let mut members = found.place.members(found.span);
        if found.preposition == Some(Face) {
            members.iter_mut().for_each(|member| member.0 = member.0.facing());
        }
        members
    }

    fn add_each(&mut self, found: Located<'_>, did: impl Fn(HoleSet) -> Did) {
        Self::members(found).into_iter().for_each(|(holes, span)| self.add(did(holes), span));
    }

    /// Holes that each begin a move of their own.
    fn pick(&mut self, found: Located<'_>, did: impl Fn(HoleSet) -> Did) {
        if found.place.parts.len() > 1 && self.said.each.is_empty() {
            self.said.each = found
                .place
                .parts
                .iter()
                .map(|&(holes, span)| Deed { did: did(holes), span })
                .collect();
        } else {
            self.add_each(found, did);
        }
    }

    /// Holes that begin a move each where the clause speaks of what could be played.
    fn pick_or_add(&mut self, found: Located<'_>, did: fn(HoleSet) -> Did) {
        let clause = self.clause;
        let is_choice = clause.senses.any(&[Can, Must, Would])
            && !matches!(did(HoleSet::EMPTY), Did::Places(_))
            || clause.link == Some(If)
            || clause.is_either_way();
        if is_choice && found.place.holes().len() <= 8 {
            self.pick(
                found,
                if clause.has(Must)
                    || clause.has(Would) && clause.link != Some(If) && !clause.has(Done)
                {
                    did
                } else {
                    Did::Opens
                },
            );
        } else {
            self.add_each(found, did);
        }
    }

    /// The move, capture or way of playing that the clause is about, with its index.
    fn option(&self) -> Option<(&'a Noun, usize)> {
        let clause = self.clause;
        clause.noun(&OPTIONS).filter(|&(noun, at)| {
            // Not the one in "across the way".
            let is_choice = noun.number.is_some() || noun.marks.any(&[Only, Other, Legal, A, Most]);
            !matches!(clause.preposition(at), Some(In | Of | To))
                && !clause.tells_when(at)
                && (noun.head != Some(Way) || is_choice)
        })
    }

    fn is_option(&self, head: Sense) -> bool {
        self.option().is_some_and(|(noun, _)| noun.head == Some(head))
    }

    /// Whether its only place is its subject, and has no coordinate.
    fn is_about_a_described_hole(&self, places: &[Located<'_>]) -> bool {
        let [found] = places else { return false };
        found.at < self.clause.verb_at
            && found.preposition.is_none()
            && found.place.shape != Shape::Named
    }

    /// The number of seeds that the verb acts on.
    fn seeds(&self) -> Option<(u32, &'a Noun, usize)> {
        let clause = self.clause;
        let is_own = |&(noun, at): &(&Noun, usize)| {
            noun.ordinal.is_none()
                && (clause.preposition(at).is_none()
                    || clause.preposition(at) == Some(With) && at > clause.verb_at)
                && !noun.has(Last)
                && (noun.is_seeds() || at > clause.verb_at || clause.is_gapped)
        };
        let mut counted =
            clause.nouns().filter(is_own).filter_map(|(noun, at)| Some((noun.seeds()?, noun, at)));
        counted
            .next()
            .filter(|_| counted.next().is_none() && !clause.senses.any(&[More, Fewer, Vague, Than]))
    }

    /// Whether its subject is the move as a whole, and otherwise which lap.
    fn lap(&self) -> Option<Nth> {
        let clause = self.clause;
        let is_subject = |&(noun, at): &(&Noun, usize)| {
            noun.number.is_none_or(|_| {
                noun.is_seeds() || noun.head == Some(Lap) && !noun.has(Lone) && at < clause.verb_at
            }) && !(at > 0 && clause.words[at - 1].is_any(&[After, With, Before]))
        };
        let mut nouns = clause.nouns().filter(is_subject);
        let (noun, _) = nouns.clone().find(|(noun, _)| noun.head == Some(Lap)).or_else(|| {
            nouns.find(|(noun, _)| noun.is_seeds() || matches!(noun.head, Some(Relay | Sow) | None))
        })?;
        Some(if noun.head == Some(Lap) || noun.head == Some(Relay) && noun.has(Last) {
            nth_of(noun)
        } else {
            Nth::Any
        })
    }
}
