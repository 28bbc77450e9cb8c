//! How far from its move a comment looks.

use super::deed::Did;
use crate::statements::read::{Sentence, Shape, Token, Word};
use crate::statements::scope::{Bearing, Scope};
use crate::statements::sense::Sense::{self, *};

/// With one of these, a text may speak of a move that was not played.
const OF_ANOTHER_MOVE: [Sense; 11] =
    [Would, Unreal, If, Suppose, Other, Also, Past, Than, Or, Not, Question];
/// With one of these, it may speak of what follows.
const OF_THE_SEQUEL: [Sense; 12] =
    [Will, Can, Must, Threat, Reply, After, Then, Now, Finally, Rival, Legal, Illegal];

/// The furthest that a text may be about, given the scope of its own move. "South captures 3 seeds"
/// on a move of South's is not made true by a later move, nor by one that was not played.
pub(in crate::statements) fn reach(sentences: &[Sentence], own: &Scope) -> Bearing {
    let Some(played) = own.played.last() else { return Bearing::Instead };
    let of_word = |word: &Word| match &word.token {
        Token::Moves(moves) if moves.iter().any(|named| !Did::Is(named.0).holds(played)) => {
            Bearing::Instead
        }
        Token::Place(place)
            if place.shape == Shape::Named
                && place.holes().iter().any(|hole| own.is_a_move(hole)) =>
        {
            Bearing::Instead
        }
        _ if word.is_any(&OF_ANOTHER_MOVE) => Bearing::Instead,
        Token::Side(side) if *side != played.mover() => Bearing::Sequel,
        _ if word.is_any(&OF_THE_SEQUEL) => Bearing::Sequel,
        _ => Bearing::Direct,
    };
    let words = sentences.iter().flat_map(|sentence| &sentence.words);
    words.map(of_word).max().unwrap_or(Bearing::Direct)
}
