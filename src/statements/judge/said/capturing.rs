//! Clauses about capturing and taking.

use super::{Reader, nth_of};
use crate::rules::HoleSet;
use crate::statements::judge::deed::{Did, Nth, Part};
use crate::statements::read::{Located, Noun, Owner, Shape};
use crate::statements::sense::Sense::*;

impl Reader<'_> {
    pub(super) fn capture(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let nth = clause.noun(&[Capture]).map_or(self.rank(places), |(noun, _)| nth_of(noun));
        // «La casa no se captura» and "the house does not capture" have the same words.
        if self.is_about_a_described_hole(places)
            && !clause.is_passive()
            && clause.nouns().next().is_none()
        {
            if clause.has(Can) && !clause.has(Not) {
                self.pick(places[0], |holes| Did::CapturesAt(holes, Part::Either, Nth::Any));
            }
            return;
        }
        let mut taken = HoleSet::EMPTY;
        for &found in places {
            let is_subject = found.at < clause.verb_at && found.preposition.is_none();
            // "A1 is the only capture."
            let is_the_only = |(noun, _): (&Noun, usize)| {
                noun.has(Only) && (is_subject || noun.owner.is_some() || noun.has(Legal))
            };
            if clause.verb == Some(Be)
                && found.seeds.is_none()
                && matches!(found.preposition, None | Some(From))
                && clause.noun(&[Capture]).is_some_and(is_the_only)
            {
                self.pick(found, Did::Opens);
                continue;
            }
            let part = match found.preposition {
                Some(By) if found.place.noun.head == Some(Kichwa) => {
                    self.add_each(found, Did::Enters);
                    continue;
                }
                Some(Toward | Until | Than) => continue,
                None if found.place.has(Any) => continue,
                None if found.at < clause.fronted && clause.actor().is_some() => continue,
                None if found.at > clause.verb_at && clause.words[found.at - 1].is(Be) => {
                    Part::Either
                }
                Some(Face | To | In)
                    if found.seeds.is_none()
                        && clause.has(Threat)
                        && (found.preposition == Some(Face) || places.len() > 1) =>
                {
                    continue;
                }
                _ if found.place.shape == Shape::Row && found.preposition != Some(From) => continue,
                _ if found.seeds.is_some()
                    && (found.preposition == Some(Of) || clause.is_passive())
                    && (found.at > clause.verb_at || clause.is_passive()) =>
                {
                    Part::Taken
                }
                Some(From)
                    if found.seeds.is_none()
                        && (found.at < clause.verb_at
                            || clause.has(Can)
                                && clause.nouns().all(|(noun, _)| !noun.is_seeds())
                                && !clause.has(It)) =>
                {
                    Part::Taker
                }
                Some(With) => Part::Taker,
                None if is_subject && clause.is_passive()
                    || !is_subject && clause.verb != Some(Be) =>
                {
                    Part::Taken
                }
                // «La casa podía capturarse desde A4.»
                None if is_subject
                    && places
                        .iter()
                        .any(|other| other.preposition == Some(From) && other.seeds.is_none()) =>
                {
                    Part::Either
                }
                None if is_subject && clause.verb != Some(Be) => Part::Taker,
                _ => Part::Either,
            };
            let did = |holes| Did::CapturesAt(holes, part, nth);
            let is_each_taker = found.preposition == Some(From)
                && found.place.parts.len() > 1
                && found.seeds.is_some_and(|noun| !noun.has(The))
                && clause.has(Can);
            if part == Part::Taker
                || is_each_taker
                || clause.has(Threat)
                || part == Part::Either
                    && found.seeds.is_none()
                    && (clause.has(Can)
                        || found.place.parts.len() > 1 && found.preposition == Some(From))
            {
                self.pick(found, did);
            } else {
                self.add_each(found, did);
            }
            if part == Part::Taken && found.preposition != Some(Face) {
                taken = taken | found.place.holes();
            }
        }
        // The seeds that are the subject may be those that capture.
        let is_taken = |&(.., at): &(u32, &Noun, usize)| {
            if clause.is_passive() {
                !clause.has(Threat)
            } else {
                at >= clause.verb_at || clause.has(It) || places.is_empty()
            }
        };
        match self.seeds().filter(is_taken) {
            Some((number, noun, _))
                if noun.has(Total)
                    || clause.has(Total)
                    || (noun.has(Only)
                        || noun.has(Lone) && !noun.has(The) && clause.names_move()
                        || clause.has(Only))
                        && taken.is_empty()
                        && nth == Nth::Any =>
            {
                self.add(Did::TakesInAll(number), noun.number_span)
            }
            Some((number, noun, _)) if !(number == 1 && clause.has(Not)) => {
                self.add(
                    Did::Takes(number, Some(taken).filter(|holes| !holes.is_empty()), nth),
                    noun.number_span,
                );
            }
            _ if clause.has(It) && clause.has(Not) && !clause.has(Nothing) => {
                return self.said.deeds.clear();
            }
            _ => {}
        }
        if let Some(place) = self
            .antecedent
            .filter(|_| places.is_empty() && clause.link == Some(Which) && !clause.has(Not))
        {
            self.add(
                Did::CapturesAt(place.holes(), Part::Either, Nth::Any),
                clause.span_of(Capture),
            );
        }
        let is_none = self.seeds().is_some_and(|(number, ..)| number == 0);
        if !is_none && (!clause.has_unknown() || !clause.has(Not) && clause.verb == Some(Capture)) {
            self.add(
                Did::Captures,
                clause.words.get(clause.verb_at).map_or(clause.span(), |word| word.span),
            );
        }
    }

    /// Which capture "takes a4 first" or "begins by taking a4" speaks of.
    fn rank(&self, places: &[Located<'_>]) -> Nth {
        if self.clause.senses.any(&[Start, AtFirst])
            && matches!(places, [found] if found.place.parts.len() == 1)
        {
            return Nth::Number(1);
        }
        let ranked = self.clause.nouns().find(|(noun, _)| {
            noun.head.is_none()
                && noun.number.is_none()
                && noun.marks.is_empty()
                && noun.ordinal.is_some()
        });
        ranked
            .filter(|_| matches!(places, [found] if found.place.parts.len() == 1))
            .map_or(Nth::Any, |(noun, _)| nth_of(noun))
    }

    /// Seeds are taken by capturing the opponent's, and by lifting one's own.
    pub(super) fn take(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let is_row = |found: &Located<'_>| found.place.shape == Shape::Row;
        if clause.has(Not) && clause.verb == Some(Take) && !clause.senses.any(&[Can, Nothing]) {
            return;
        }
        if places.iter().any(|found| {
            is_row(found) && (clause.verb == Some(Clear) || found.preposition.is_none())
        }) {
            if clause.verb == Some(Clear) && places.iter().all(|found| found.place.has(Front)) {
                self.add(Did::Wins, clause.span_of(Clear));
            }
            return;
        }
        let seeds = self.seeds().map(|(number, noun, _)| {
            (number, noun.number_span, noun.has(Total) || clause.has(Total))
        });
        let is_taker = |found: &Located<'_>| {
            !self.is_opponents(found)
                && found.preposition == Some(From)
                && found.seeds.is_some_and(|noun| {
                    !noun.has(The) || clause.senses.any(&[Can, Would, Will, Threat])
                })
        };
        let sources: Vec<_> = places
            .iter()
            .filter(|found| {
                found.seeds.is_some() && !is_taker(found) && !is_row(found)
                    || found.preposition.is_none()
                        && (found.at > clause.verb_at
                            || clause.is_passive()
                            || clause.verb == Some(Clear))
            })
            .collect();
        for &&found in &sources {
            self.add_each(found, Did::Empties);
        }
        let others: Vec<_> = places
            .iter()
            .filter(|found| sources.iter().all(|source| source.at != found.at))
            .copied()
            .collect();
        for found in others.iter().filter(|found| {
            matches!(found.preposition, Some(From | Of))
                && found.at > clause.verb_at
                && !is_row(found)
        }) {
            if clause.senses.any(&[Can, Would]) {
                self.pick(*found, Did::Involves)
            } else {
                self.add_each(*found, Did::Involves)
            }
        }
        self.origins(
            &others.into_iter().filter(|found| found.at < clause.verb_at).collect::<Vec<_>>(),
        );
        match seeds {
            Some((number, span, true)) => self.add(Did::TakesInAll(number), span),
            Some((number, span, false)) if !clause.has(Not) => {
                let holes =
                    sources.iter().fold(HoleSet::EMPTY, |all, found| all | found.place.holes());
                let did = match () {
                    () if !holes.is_empty() => Did::TakesOrLifts(number, holes),
                    () if clause.verb == Some(Make) => Did::Takes(number, None, Nth::Any),
                    () if clause.names_move() || clause.noun(&[Reply]).is_some() => {
                        Did::Gathers(number)
                    }
                    () => Did::TakesOrLifts(number, HoleSet::ALL),
                };
                self.add(did, span);
            }
            _ => {}
        }
    }

    /// "The haul is seven seeds", «la segunda captura es de tres». Says whether it is such a
    /// clause.
    pub(super) fn size_of_capture(&mut self) -> bool {
        let clause = self.clause;
        let nouns: Vec<_> = clause.nouns().collect();
        let is_haul = |noun: &Noun| {
            let is_definite =
                noun.marks.any(&[The, This]) || noun.owner.is_some() || noun.ordinal.is_some();
            is_definite
                && noun.number.is_none()
                && (noun.head == Some(Capture)
                    || noun.has(Capture) && matches!(clause.verb, Some(Be | Fall)))
        };
        let (haul, at, size) = match nouns[..] {
            [(haul, at), (size, _)] if is_haul(haul) => (haul, at, size),
            [(size, _), (haul, at)] if is_haul(haul) && clause.verb_at == 0 => (haul, at, size),
            _ => return false,
        };
        let is_subject = clause.preposition(at).is_none()
            && !clause.senses.any(&[Not, More, Fewer, Than, Vague, After, Before, With, Hand]);
        let is_subject =
            is_subject && (clause.verb != Some(Fall) || clause.has(To) && size.is_seeds());
        let Some(number) = size.seeds().filter(|_| is_subject) else { return false };
        self.add(
            Did::Takes(
                number,
                None,
                if haul.head == Some(Capture) { nth_of(haul) } else { Nth::Any },
            ),
            size.number_span,
        );
        true
    }

    /// Whether a place is across the board from the side that the clause names.
    fn is_opponents(&self, found: &Located<'_>) -> bool {
        let Some((Owner::Side(side), _)) = self.clause.actor() else { return false };
        found.place.holes().side() == Some(side.opponent())
    }

    pub(super) fn is_booty(&self, found: &Located<'_>) -> bool {
        let clause = self.clause;

        let is_called_so = clause
            .nouns()
            .any(|(noun, at)| noun.has(Capture) && noun.number.is_none() && at < clause.verb_at);
        found.seeds.is_some_and(|noun| noun.has(The))
            && (found.preposition == Some(Of) || found.preposition == Some(In) && is_called_so)
            && found.at > clause.verb_at
            && (self.is_opponents(found) && clause.verb == Some(Leave) || is_called_so)
    }
}
