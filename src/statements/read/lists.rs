//! Lists of holes and of moves.

use super::token::{Shape, Token, Word};
use crate::rules;
use crate::statements::sense::Sense::{self, *};

/// A longer list is read as several, so that it takes no more time for each of its members.
const LONGEST_LIST: usize = 32;

/// Gathers "A1, A2 and the house", and "A5L or A5R".
pub(super) fn lists(words: Vec<Word>) -> Vec<Word> {
    let (mut listed, mut at) = (Vec::<Word>::with_capacity(words.len()), 0);
    while at < words.len() {
        let run: Vec<_> = listed
            .iter()
            .rev()
            .take(LONGEST_LIST)
            .take_while(|word| !word.is_any(&[Break, Comma, And, Which, If, When]))
            .collect();
        // In "opposite A5 and A7 there is nothing" and "the seeds that fall in A3 and A8 are taken",
        // the verb is still to come.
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
