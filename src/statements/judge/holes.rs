//! How many holes are empty or occupied, and which of two has more.

use super::amount::range;
use super::counted::total;
use super::geometry::which_holes;
use super::{Fault, Judge};
use crate::rules::{self, HoleSet, Setup, Side};
use crate::statements::read::{Clause, Located, Shape, Word};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

impl Judge<'_> {
    /// "Three occupied holes in the front row", "the only empty hole", "no hole with more than
    /// six".
    pub(super) fn holes_counted(&mut self, clause: &Clause, places: &[Located<'_>]) -> bool {
        // "Two holes of South's back row are empty."
        let is_predicate = |found: &Located<'_>| {
            places.len() == 1
                && found.at < clause.verb_at
                && found.place.noun.number.is_some()
                && !found.place.noun.marks.any(&[The, This, All, Last, Both])
                && found.place.noun.ordinal.is_none()
                && found.place.holes().len() <= 16
                && clause.verb == Some(Be)
                && clause.senses.any(&[Empty, Occupied])
                && !clause.has(Not)
                && !clause.has_unknown()
        };
        let is_counted = |found: &&Located<'_>| {
            let noun = &found.place.noun;
            noun.head == Some(Hole)
                && (noun.marks.any(&[Empty, Occupied]) || is_predicate(found))
                && (noun.number.is_some()
                    || noun.marks.any(&[Only, Lone]) && !noun.has(A)
                    || noun.has(Any) && clause.has(Not))
        };
        let Some(found) = places.iter().find(is_counted).filter(|_| {
            !clause.senses.any(&[Can, Face, More, Fewer, Other]) && self.scope.hidden.is_empty()
        }) else {
            return false;
        };
        let noun = &found.place.noun;
        if !matches!(clause.verb, None | Some(Be | Have | Leave | Start | Own | End))
            || noun.marks.any(&[Other, More, Vague])
            || self.senses.has(Except)
            || clause.senses.any(&[Left, Right, Toward]) && places.len() > 1
            || noun.has(One) && !noun.has(Lone) && !clause.has(Only)
        {
            return true;
        }
        // It may count those of a stretch alone.
        if range(places).is_some()
            || self.senses.has(From) && self.senses.any(&[To, Until])
            || found.preposition == Some(Of)
        {
            return true;
        }
        let listed = places
            .iter()
            .find(|other| other.place.shape == Shape::Named || other.place.has(And))
            .map(|named| named.place.parts.len() as u32);
        if noun.number.or(listed).is_none() && !clause.has(Not) && self.holes.len() > 1 {
            return true;
        }
        let stated = noun
            .number
            .or(listed.filter(|_| !clause.has(Not)))
            .unwrap_or(u32::from(!clause.has(Not)));
        let row = places
            .iter()
            .find(|other| other.place.shape == Shape::Row)
            .map(|row| row.place.holes())
            .or(self
                .named
                .last()
                .filter(|last| last.shape == Shape::Row && clause.link == Some(Which))
                .map(|row| row.holes()));
        let side = noun
            .owner
            .and_then(|owner| owner.side(self.scope.mover()))
            .or(clause.words.iter().rev().find_map(Word::side))
            .or(self.actor);
        let front = HoleSet::such_that(|hole| hole.row() == rules::Row::Front);
        let given = HoleSet::such_that(|hole| {
            found.place.holes().iter().any(|own| own.letter() == hole.letter())
        });
        let within = row.unwrap_or(given);
        let is_so = |table: &Setup, hole| {
            (table.board.seeds(hole) == 0)
                == (noun.has(Empty) || !noun.has(Occupied) && clause.has(Empty))
        };
        let count = |table: &Setup, holes: HoleSet| {
            holes.iter().filter(|&hole| is_so(table, hole)).count() as u32
        };
        let time = if clause.verb == Some(Leave) && (clause.actor().is_some() || clause.has(With))
            || clause.verb == Some(End)
            || clause.has(Now) && !clause.words[0].is(Now)
        {
            if self.time == Time::Any && !self.senses.any(&[Lap, Relay, Then]) {
                Time::Finally
            } else {
                self.or_later()
            }
        } else {
            self.time
        };
        let sides = Side::BOTH
            .into_iter()
            .filter(|&own| within.side().or(side).is_none_or(|side| side == own));
        let regions: Vec<_> = sides
            .flat_map(|side| [within, within & front].map(|holes| holes & HoleSet::of_side(side)))
            .filter(|holes| !holes.is_empty())
            .collect();
        let moments = self.moments(clause, time);
        let (Some(first), Some(table)) = (regions.first(), moments.last()) else { return true };
        let is_true =
            moments.iter().any(|table| regions.iter().any(|&holes| count(table, holes) == stated));
        let fitting = HoleSet::such_that(|hole| first.has(hole) && is_so(table, hole));
        let fault = (!is_true && (!clause.has(Not) || noun.has(Any)))
            .then(|| which_holes(fitting, found.span));
        self.settle([found.span], fault);
        true
    }

    /// "The only seed of South's back row is in B1."
    pub(super) fn seeds_of_a_row(&mut self, clause: &Clause, places: &[Located<'_>]) -> bool {
        let [row, hole] = places else { return false };
        let is_about_it = row.place.shape == Shape::Row
            && row.at < clause.verb_at
            && row.seeds.is_some_and(|noun| noun.marks.any(&[Only, Lone]))
            && clause.verb == Some(Be)
            && hole.preposition == Some(In)
            && hole.place.shape == Shape::Named
            && !clause.senses.any(&[Not, Face])
            && self.scope.hidden.is_empty();
        let moments = self.moments(clause, self.time);
        if !is_about_it || moments.is_empty() {
            return false;
        }
        let holes = hole.place.holes();
        let own_row =
            HoleSet::such_that(|own| holes.iter().any(|hole| hole.letter() == own.letter()));
        let is_so =
            moments.iter().any(|table| total(table, holes) == 1 && total(table, own_row) == 1);
        let occupied = HoleSet::such_that(|hole| {
            own_row.has(hole) && self.scope.end().board().seeds(hole) > 0
        });
        let fault = (!is_so).then(|| Fault {
            span: hole.span,
            truth: self.truth_of_count(occupied | holes),
            placeholder: None,
        });
        self.settle([hole.span], fault);
        true
    }

    /// "South's house is fuller than North's", "both houses hold the same".
    pub(super) fn comparison(&mut self, clause: &Clause, places: &[Located<'_>]) -> bool {
        let marks = clause.nouns().filter(|(noun, _)| noun.number.is_none()).fold(
            clause.senses,
            |mut all, (noun, _)| {
                all.add_all(noun.marks);
                all
            },
        );
        // "Two seeds more than."
        let margin = clause
            .nouns()
            .find(|(noun, _)| {
                noun.marks.any(&[More, Fewer]) && clause.has(Than) && !noun.has(Vague)
            })
            .and_then(|(noun, _)| Some((noun.number?, noun.marks)));
        let has_number = clause.nouns().filter(|(noun, _)| noun.number.is_some()).count()
            > usize::from(margin.is_some());
        let marks = margin.map_or(marks, |margin| margin.1);
        let order = match () {
            () if has_number
                || !matches!(clause.verb, Some(Be | Have | Leave))
                || clause.has(Not) =>
            {
                return false;
            }
            () if marks.any(&[More, Fullest]) && clause.has(Than) => std::cmp::Ordering::Greater,
            () if marks.has(Fewer) && clause.has(Than) => std::cmp::Ordering::Less,
            () if marks.has(Same) && !clause.has(Face) => std::cmp::Ordering::Equal,
            () => return false,
        };
        let pair = match places {
            [one, other] => [one.place.holes(), other.place.holes()],
            [both] if both.place.parts.len() == 2 && order.is_eq() => {
                [both.place.parts[0].0, both.place.parts[1].0]
            }
            [one] if one.place.noun.head == Some(House) && one.place.holes().len() == 1 => [
                one.place.holes(),
                HoleSet::such_that(|hole| hole.is_house() && !one.place.holes().has(hole)),
            ],
            _ => return false,
        };
        let moments = self.moments(clause, self.time);
        if pair.iter().all(|holes| holes.len() == 1 && (*holes & self.scope.hidden).is_empty())
            && !moments.is_empty()
        {
            let is_so = moments.iter().map(|table| pair.map(|holes| total(table, holes))).any(
                |[one, other]| {
                    one.cmp(&other) == order
                        && margin.is_none_or(|margin| one.abs_diff(other) == margin.0)
                },
            );
            let fault = (!is_so).then(|| Fault {
                span: clause.span(),
                truth: self.truth_of_count(pair[0] | pair[1]),
                placeholder: None,
            });
            self.settle([clause.span()], fault);
        }
        true
    }
}
