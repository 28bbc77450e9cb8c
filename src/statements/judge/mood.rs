//! Whether a clause tells what is done, or what would, could or must be.

use super::said::OPTIONS;
use crate::statements::read::{Clause, Token, Word};
use crate::statements::sense::Sense::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mood {
    /// It is done, by the move that is shown or spoken of.
    Fact,
    /// It would be done, by another move.
    Imagined,
    Possible,
    Obliged,
}

pub(super) fn mood(clause: &Clause) -> Mood {
    // «…dona a Sud una captura.»
    let is_given = |(at, word): (usize, &Word)| {
        matches!(word.token, Token::Side(_))
            && at > clause.verb_at
            && matches!(clause.preposition(at), Some(To | In))
    };
    if matches!(clause.verb, Some(Make | Play))
        && clause.noun(&[Capture]).is_some()
        && clause.words.iter().enumerate().any(is_given)
    {
        return Mood::Possible;
    }
    let has_option = matches!(clause.verb, Some(Have | Be | Leave) | None)
        && !(clause.is_within_a_move()
            && clause.noun(&[Capture]).is_some_and(|(noun, _)| noun.number.is_some()))
        && clause.noun(&OPTIONS).is_some_and(|(noun, at)| {
            let is_shown = (clause.verb != Some(Have)
                || noun.ordinal.is_some()
                || at < clause.verb_at
                    && noun.head != Some(Way)
                    && clause.noun(&[Lap, Relay]).is_some())
                && (clause.has(This)
                    || noun.has(This)
                    || noun.ordinal.is_some()
                    || noun.has(Last)
                    || noun.marks.any(&[The, A, One])
                        && !noun.marks.any(&[Only, Legal, Most, Other, Win, Lone])
                        && !matches!(noun.head, Some(Reply | Way))
                        && noun.number.is_none_or(|number| number == 1)
                        && !clause.has(Also));
            !is_shown
                && clause.preposition(at).is_none_or(|sense| sense == With || sense == Of)
                && !clause.tells_when(at)
        });
    match () {
        () if clause.has(Must) => Mood::Obliged,
        () if clause.senses.any(&[Can, Legal, Illegal, Threat]) || has_option => Mood::Possible,
        () if clause.has(Would) || clause.link == Some(If) || clause.is_either_way() => {
            Mood::Imagined
        }
        () => Mood::Fact,
    }
}
