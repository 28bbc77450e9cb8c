//! How many holes are empty or occupied, and which of two has more.

use super::amount::range;
use super::counted::total;
use super::geometry::which_holes;
use super::{Fault, Judge};
use crate::rules::{self, HoleSet, Setup, Side};
use crate::statements::read::{Clause, Located, Shape, Token};
use crate::statements::sense::Sense::*;

impl Judge<'_> {
    /// "Three occupied holes in the front row", "the only empty hole", "no hole with more than
    /// six".
    pub(super) fn holes_counted(&mut self, clause: &Clause, places: &[Located<'_>]) -> bool {
        let is_counted = |found: &&Located<'_>| {
            let noun = &found.place.noun;
            noun.head == Some(Hole)
                && noun.marks.any(&[Empty, Occupied])
                && (noun.number.is_some()
                    || noun.marks.any(&[Only, Lone])
                    || noun.has(Any) && clause.has(Not))
        };
        let Some(found) = places.iter().find(is_counted).filter(|_| {
            !clause.senses.any(&[Can, Face, More, Fewer, Other]) && self.scope.hidden.is_empty()
        }) else {
            return false;
        };
        let noun = &found.place.noun;
        if !matches!(clause.verb, None | Some(Be | Have | Leave | Start))
            || noun.marks.any(&[Other, More, Vague])
            || self.senses.has(Except)
            || noun.has(One) && !noun.has(Lone) && !clause.has(Only)
        {
            return true;
        }
        if range(places).is_some() {
            return true;
        }
        let listed = places
            .iter()
            .find(|other| other.place.shape == Shape::Named)
            .map(|named| named.place.parts.len() as u32);
        let stated = noun
            .number
            .or(listed.filter(|_| !clause.has(Not)))
            .unwrap_or(u32::from(!clause.has(Not)));
        let row = places
            .iter()
            .find(|other| other.place.shape == Shape::Row)
            .map(|row| row.place.holes());
        let side = noun
            .owner
            .and_then(|owner| owner.side(self.scope.mover()))
            .or(clause.words.iter().rev().find_map(|word| {
                if let Token::Side(side) = word.token { Some(side) } else { None }
            }))
            .or(self.actor);
        let front = HoleSet::such_that(|hole| hole.row() == rules::Row::Front);
        let given = HoleSet::such_that(|hole| {
            found.place.holes().iter().any(|own| own.letter() == hole.letter())
        });
        let within = row.unwrap_or(given);
        let is_so = |table: &Setup, hole| (table.board.seeds(hole) == 0) == noun.has(Empty);
        let count = |table: &Setup, holes: HoleSet| {
            holes.iter().filter(|&hole| is_so(table, hole)).count() as u32
        };
        let time = if clause.verb == Some(Leave) && clause.actor().is_some() {
            self.or_later()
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

    /// "South's house is fuller than North's", "both houses hold the same".
    pub(super) fn comparison(&mut self, clause: &Clause, places: &[Located<'_>]) -> bool {
        let marks = clause.nouns().filter(|(noun, _)| noun.number.is_none()).fold(
            clause.senses,
            |mut all, (noun, _)| {
                all.add_all(noun.marks);
                all
            },
        );
        let has_number = clause.nouns().any(|(noun, _)| noun.number.is_some());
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
            let is_so = moments
                .iter()
                .any(|table| total(table, pair[0]).cmp(&total(table, pair[1])) == order);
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
