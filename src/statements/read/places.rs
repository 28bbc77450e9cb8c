//! The nouns that name holes, and the lists that they make.

use super::token::{Noun, Owner, Place, Shape, Token, Word};
use crate::diagnostic::Span;
use crate::rules::{self, HoleSet, Side};
use crate::statements::sense::Sense::{self, *};

/// A longer list is read as several, so that it takes no more time for each of its members.
const LONGEST_LIST: usize = 32;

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

/// Gathers "A1, A2 and the house", and "A5L or A5R".
fn lists(words: Vec<Word>) -> Vec<Word> {
    let (mut listed, mut at) = (Vec::<Word>::with_capacity(words.len()), 0);
    while at < words.len() {
        let run: Vec<_> = listed
            .iter()
            .rev()
            .take(LONGEST_LIST)
            .take_while(|word| !word.is_any(&[Break, Comma, And, Which, If, When]))
            .collect();
        // In "opposite A5 and A7 there is nothing" and "the seeds that fall in A3 and A8 are taken", the verb is still to come.
        let is_relative = listed.iter().rev().nth(run.len()).is_some_and(|word| word.is(Which))
            && listed.iter().rev().nth(run.len() + 1).is_some_and(|word| word.noun().is_some());
        let is_in_clause = !is_relative
            && run.iter().any(|word| is_verb(word) && !(word.is(Face) && run.len() == 1));
        let preposition = listed
            .last()
            .and_then(Word::sense)
            .filter(|&sense| sense.is_preposition() || sense == Face);
        let (length, word) = list(&words[at..], preposition, is_in_clause);
        listed.push(word);
        at += length;
    }
    listed
}

fn is_verb(word: &Word) -> bool {
    word.sense().is_some_and(Sense::is_verb)
}

fn is_member(word: &Word) -> bool {
    matches!(&word.token, Token::Moves(_))
        || word
            .place()
            .is_some_and(|place| place.noun.head != Some(Hole) || place.shape == Shape::Named)
}

/// The list that some words begin with, which may be of one.
fn list(words: &[Word], preposition: Option<Sense>, is_in_clause: bool) -> (usize, Word) {
    let (mut members, mut kept, mut is_choice) = (vec![0], 1, false);
    while is_member(&words[0]) && members.len() < LONGEST_LIST {
        let from = members[members.len() - 1] + 1;
        let is_between = |word: &&Word| {
            word.is_any(&[Comma, And, Or, Then, Not])
                || preposition
                    .is_some_and(|own| word.is(own) || word.is(Of) && matches!(own, Face | From))
        };
        let between: Vec<_> = words[from..].iter().take(4).take_while(is_between).collect();
        let next = from + between.len();
        let ends_list = between.iter().any(|word| word.is_any(&[And, Or]));
        let is_joined = ends_list || between.first().is_some_and(|word| word.is(Comma));
        let is_contrast = between.iter().any(|word| word.is(Not)) && !ends_list;
        let is_row = |word: &Word| word.place().is_some_and(|place| place.shape == Shape::Row);
        if !is_joined
            || words.get(next).is_some_and(|next| is_row(next) != is_row(&words[0]))
            || is_contrast
            || !words.get(next).is_some_and(is_member)
        {
            break;
        }
        // "…takes a4, and A5 is empty", "…holds two and a8 three": what follows is a new clause.
        let after = |ahead: usize| words.get(next + ahead);
        let begins_clause = after(1).is_some_and(|word| {
            let is_count = |word: &Word| word.noun().is_some_and(|noun| noun.seeds().is_some());
            let goes_on = is_verb(word) && !after(2).is_some_and(|form| form.is(Doing))
                || word.is_any(&[Not, Can, Must, Will, Would, Still, Now, Also, Only, Past]);
            let is_fronted = preposition.is_some() && between.len() == 1 && between[0].is(Comma);
            (is_in_clause || is_fronted)
                && (goes_on
                    || preposition.is_some_and(|own| word.is(own))
                        && !between
                            .iter()
                            .any(|word| Some(true) == preposition.map(|own| word.is(own)))
                    || is_count(word)
                    || word.is(Comma)
                        && after(2).is_some_and(is_count)
                        && !after(3).is_some_and(|next| next.is(Each)))
        });
        let is_other_kind = words[0].place().is_some() != words[next].place().is_some();
        if begins_clause || is_in_clause && is_other_kind && preposition == Some(In) {
            break;
        }
        members.push(next);
        is_choice |= between.iter().any(|word| word.is(Or));
        // Two with only a comma between are a list if both are named alike, and else one and the
        // same.
        let is_named = |word: &Word| {
            word.place().is_none_or(|place| {
                place.shape == Shape::Named
                    && (preposition != Some(Face)
                        || Some(place.holes().side())
                            == words[0].place().map(|first| first.holes().side()))
            })
        };
        if ends_list || members.iter().all(|&member| is_named(&words[member])) {
            kept = members.len();
        }
        if ends_list && !words.get(next + 1).is_some_and(|word| word.is_any(&[And, Or])) {
            break;
        }
    }
    let members: Vec<_> = members[..kept].iter().map(|&member| (member, &words[member])).collect();
    let (last, end) = members[kept - 1];
    let span = (words[0].span.start..end.span.end).into();
    (last + 1, Word { token: joined(members.iter().map(|member| member.1), is_choice), span })
}

/// Members as one token. Beside a move, a hole is a move too.
fn joined<'a>(members: impl Iterator<Item = &'a Word> + Clone, is_choice: bool) -> Token {
    let mut rest = members.clone();
    let first = rest.next().map_or(Token::Unknown, |word| word.token.clone());
    if members.clone().any(|word| matches!(word.token, Token::Moves(_))) {
        let moves = members.flat_map(|word| match &word.token {
            Token::Moves(moves) => moves.clone(),
            Token::Place(place) if place.shape == Shape::Named => place
                .holes()
                .iter()
                .map(|hole| (rules::WrittenMove::new(hole, None), word.span))
                .collect(),
            _ => Vec::new(),
        });
        return Token::Moves(moves.collect());
    }
    let Token::Place(mut place) = first else { return first };
    for other in rest.filter_map(Word::place) {
        place.parts.extend(&other.parts);
        place.noun.marks.add(if is_choice { Or } else { And });
        place.holding = None;
    }
    Token::Place(place)
}
