//! The nouns that name holes.

use super::lists::lists;
use super::token::{Noun, Owner, Place, Shape, Token, Word};
use crate::diagnostic::Span;
use crate::rules::{self, HoleSet, Side};
use crate::statements::sense::Sense::*;

impl Owner {
    /// "We" is whoever moves, but a text may also speak to South while North moves.
    pub(crate) fn side(self, mover: Side) -> Option<Side> {
        match self {
            Self::Side(side) => Some(side),
            Self::We => (mover == Side::South).then_some(mover),
            Self::Rival => (mover == Side::South).then_some(Side::North),
        }
    }
}

impl HoleSet {
    pub(crate) fn such_that(test: impl Fn(rules::Hole) -> bool) -> Self {
        Self::of_cells(|cell| test(rules::Hole::from_cell(cell)))
    }

    pub(crate) fn of_side(side: Side) -> Self {
        Self::such_that(|hole| hole.side() == side)
    }

    /// The holes that face these.
    pub(crate) fn facing(self) -> Self {
        Self::such_that(|hole| hole.facing().is_some_and(|other| self.has(other)))
    }

    /// The holes from this one to another, if each is one hole and they are in one row.
    pub(crate) fn up_to(self, other: Self) -> Option<Self> {
        let only = |holes: Self| holes.iter().next().filter(|_| holes.len() == 1);
        let (first, last) = (only(self)?, only(other)?);
        let numbers = first.number().min(last.number())..=first.number().max(last.number());
        let is_between =
            |hole: rules::Hole| hole.letter() == first.letter() && numbers.contains(&hole.number());
        (first.letter() == last.letter()).then(|| Self::such_that(is_between))
    }

    /// The side that all of these holes are on.
    pub(crate) fn side(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| !self.is_empty() && self.without(Self::of_side(side)).is_empty())
    }
}

pub(super) fn resolve(mut words: Vec<Word>, mover: Side) -> Vec<Word> {
    // «La casa de Sur tiene nueve, y la de Norte, seis.»
    let mut named: Option<Noun> = None;
    for word in &mut words {
        let Token::Noun(noun) = &mut word.token else { continue };
        if let Some(earlier) = named.as_ref().filter(|_| noun.head == Some(Same)) {
            noun.head = earlier.head;
            if noun.marks.any(&[Left, Right]) {
                noun.owner = earlier.owner;
            } else {
                noun.marks.add_all(earlier.marks.among(&[Left, Right, Front, Back]));
            }
        } else if matches!(noun.head, Some(House | Kichwa | Kimbi | Row | Stock)) {
            named = Some(noun.clone());
        }
        if let Some(place) = place_of(noun, word.span, mover) {
            word.token = Token::Place(place);
        }
    }
    let mut narrowed: Vec<Word> = Vec::with_capacity(words.len());
    for word in words {
        narrowed.push(word);
        narrow(&mut narrowed);
    }
    appositions(lists(narrowed))
}

fn place_of(noun: &Noun, span: Span, mover: Side) -> Option<Place> {
    let is_kind: fn(rules::Hole) -> bool = match noun.head? {
        House => rules::Hole::is_house,
        Kichwa => rules::Hole::is_kichwa,
        Kimbi => rules::Hole::is_kimbi,
        // «Un agujero de nueve», and not «en fila».
        Row if noun.marks.is_empty() && noun.owner.is_none() => return None,
        Hole | Row => |_| true,
        _ => return None,
    };
    let owner = noun.owner.and_then(|owner| owner.side(mover));
    // "The three leftmost holes".
    let reach = noun.number.filter(|_| noun.head == Some(Hole)).unwrap_or(4);
    let holes = HoleSet::such_that(|hole| {
        let row = if hole.row() == rules::Row::Front { Back } else { Front };
        let number = u32::from(hole.number());
        is_kind(hole)
            && !noun.has(row)
            && (!noun.has(Left) || number <= reach)
            && (!noun.has(Right) || 9 - number <= reach)
            && owner.is_none_or(|side| hole.side() == side)
    });
    let shape = if noun.head == Some(Row) { Shape::Row } else { Shape::Described };
    let is_pair = noun.has(Both) && !noun.marks.any(&[Left, Right])
        || noun.number == Some(2) && (noun.marks.any(&[The, All]) || noun.owner.is_some());
    let halves =
        match noun.head {
            Some(House | Row) if owner.is_none() && (is_pair || noun.has(Each)) => {
                Some(Side::BOTH.map(HoleSet::of_side))
            }
            Some(Kichwa | Kimbi) if is_pair => Some([1, 5].map(|first| {
                HoleSet::such_that(|hole| (first..first + 4).contains(&hole.number()))
            })),
            _ => None,
        };
    let parts = halves
        .map_or(vec![(holes, span)], |halves| halves.map(|half| (half & holes, span)).to_vec());
    Some(Place { parts, shape, noun: noun.clone(), holding: None, kind: None })
}

/// Whether it is one house, kichwa or kimbi.
fn is_a_kind(place: &Place) -> bool {
    matches!(place.noun.head, Some(House | Kichwa | Kimbi))
        && place.parts.len() == 1
        && place.shape == Shape::Described
        && place.noun.number.is_none()
        && (!place.has(Other) || place.noun.head == Some(Kichwa))
}

/// Makes one place of "the house, A5", where that is no list.
fn appositions(words: Vec<Word>) -> Vec<Word> {
    let mut joined: Vec<Word> = Vec::with_capacity(words.len());
    for (at, word) in words.iter().enumerate() {
        let is_closed = words.get(at + 1).is_none_or(|next| next.is_any(&[Comma, Break, Which]));
        let named = word
            .place()
            .filter(|place| place.shape == Shape::Named && place.parts.len() == 1 && is_closed);
        match (&joined[..], named) {
            ([earlier @ .., kind, comma], Some(named))
                if comma.is(Comma)
                    && kind.place().is_some_and(is_a_kind)
                    && !earlier.iter().rev().take(4).any(|word| word.is(After))
                    && !earlier.last().is_some_and(|word| word.is_any(&[Face, Toward]))
                    && !earlier.iter().rev().take(2).any(|word| word.is_any(&[Left, Right])) =>
            {
                let place = Place { kind: kind.place().map(Place::holes), ..named.clone() };
                let span = (kind.span.start..word.span.end).into();
                joined.truncate(joined.len() - 2);
                joined.push(Word { token: Token::Place(place), span });
            }
            _ => joined.push(word.clone()),
        }
    }
    joined
}

/// Joins the last words into one place, where they only say more of it.
fn narrow(words: &mut Vec<Word>) {
    let place_at = |back: usize| words.len().checked_sub(back).and_then(|at| words[at].place());
    let sense_at = |back: usize| words.len().checked_sub(back).and_then(|at| words[at].sense());
    let Some(last) = words.last() else { return };
    let is_a_hole =
        |place: &&Place| place.noun.head == Some(Hole) && place.shape == Shape::Described;
    let (back, place) = match (&last.token, place_at(2), sense_at(2)) {
        // "The hole A5", "hole 5".
        (Token::Place(named), Some(hole), _)
            if named.shape == Shape::Named && is_a_hole(&hole) && !hole.has(Each) =>
        {
            let noun = Noun { number: None, ..hole.noun.clone() };
            (2, Place { noun, ..named.clone() })
        }
        // "The kichwa A8".
        (Token::Place(named), Some(kind), _) if named.shape == Shape::Named && is_a_kind(kind) => {
            (2, Place { kind: Some(kind.holes()), ..named.clone() })
        }
        // "The ten-seed house".
        (Token::Place(place), None, None)
            if place.shape == Shape::Described
                && place.noun.marks.is_empty()
                && place.noun.owner.is_none() =>
        {
            let Some(noun) = words
                .len()
                .checked_sub(2)
                .and_then(|at| words[at].noun())
                .filter(|noun| noun.head == Some(Seed) && !noun.has(One))
            else {
                return;
            };
            let side = if let Some(Owner::Side(side)) = noun.owner {
                HoleSet::of_side(side)
            } else {
                HoleSet::ALL
            };
            (
                2,
                Place {
                    parts: vec![(place.holes() & side, last.span)],
                    holding: noun.number.map(|seeds| (seeds, noun.number_span)),
                    ..place.clone()
                },
            )
        }
        (Token::Noun(Noun { head: None, number: Some(number @ 1..=8), .. }), Some(hole), _)
            if is_a_hole(&hole) && hole.noun.marks.among(&[The]) == hole.noun.marks =>
        {
            let holes =
                hole.holes() & HoleSet::such_that(|hole| u32::from(hole.number()) == *number);
            (
                2,
                Place {
                    noun: Noun { head: Some(Kimbi), ..hole.noun.clone() },
                    ..Place::of(holes, last.span, Shape::Described)
                },
            )
        }
        // "The hole with 7 seeds", «el agujero que tiene 7».
        (Token::Noun(noun), _, Some(link @ (With | Of | Have))) if noun.seeds().is_some() => {
            let back = if link == Have && sense_at(3) == Some(Which) { 4 } else { 3 };
            let is_bare = |place: &&Place| {
                place.shape == Shape::Described
                    && place.noun.number.is_none()
                    && !place.has(Each)
                    && (link == Of || is_a_hole(place))
                    && (link != Have || back == 4 || words[words.len() - 2].span.range().is_empty())
            };
            let Some(hole) = place_at(back).filter(is_bare) else { return };
            (back, {
                // «El agujero de siete semillas de Sur.»
                let owner = hole.noun.owner.or(noun.owner);
                let side = if let Some(Owner::Side(side)) = owner {
                    HoleSet::of_side(side)
                } else {
                    HoleSet::ALL
                };
                let parts = hole.parts.iter().map(|part| (part.0 & side, part.1)).collect();
                Place {
                    parts,
                    holding: noun.seeds().map(|seeds| (seeds, noun.number_span)),
                    noun: Noun { owner, ..hole.noun.clone() },
                    ..hole.clone()
                }
            })
        }
        // "The holes from a3 to a7".
        (Token::Place(to), _, Some(To | Until)) if matches!(sense_at(4), Some(From | Of)) => {
            let hole = place_at(5).filter(is_a_hole).filter(|hole| {
                hole.noun.marks.any(&[A, One, Any]) && !hole.noun.marks.any(&[Empty, Occupied])
            });
            let (Some(hole), Some(holes)) =
                (hole, place_at(3).and_then(|from| from.holes().up_to(to.holes())))
            else {
                return;
            };
            (5, Place { parts: vec![(holes, last.span)], ..hole.clone() })
        }
        // "Every hole in South's back row".
        (Token::Place(row), _, Some(In | Of)) if row.shape == Shape::Row => {
            let Some(hole) = place_at(3).filter(is_a_hole) else { return };
            (3, Place { parts: vec![(hole.holes() & row.holes(), last.span)], ..hole.clone() })
        }
        _ => return,
    };
    let span = (words[words.len() - back].span.start..last.span.end).into();
    words.truncate(words.len() - back);
    words.push(Word { token: Token::Place(place), span });
}
