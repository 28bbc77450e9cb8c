//! The amounts of seeds that a clause gives, and the ranges of holes.

use crate::diagnostic::Span;
use crate::rules::HoleSet;
use crate::statements::read::{Clause, Located, Noun, Place, Token};
use crate::statements::sense::Sense::{self, *};

/// What a count is said to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Amount {
    Exactly(u32),
    Not(u32),
    Above(u32),
    UpTo(u32),
}

impl Amount {
    pub(super) const SOME: Self = Self::Above(0);

    pub(super) fn allows(self, count: u32) -> bool {
        match self {
            Self::Exactly(number) => count == number,
            Self::Not(number) => count != number,
            Self::Above(number) => count > number,
            Self::UpTo(number) => count <= number,
        }
    }

    pub(super) fn denied(self) -> Self {
        match self {
            Self::Exactly(number) => Self::Not(number),
            Self::Not(number) => Self::Exactly(number),
            Self::Above(number) => Self::UpTo(number),
            Self::UpTo(number) => Self::Above(number),
        }
    }
}

/// An amount in a clause: its words, and the preposition before them.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub(super) amount: Amount,
    pub(super) span: Span,
    pub(super) at: usize,
    pub(super) preposition: Option<Sense>,
}

/// The amounts of seeds that a clause gives, with its "not" taken in.
pub(super) fn amounts(clause: &Clause) -> Vec<Stated> {
    let is_denied = clause.has(Not);
    let of_noun = |noun: &Noun, at: usize| {
        let after = |sense| {
            at >= 2 && clause.words[at - 2].is(sense) && clause.words[at - 1].is_any(&[Than, Of])
        };
        match noun.seeds() {
            _ if noun.ordinal.is_some() || noun.marks.any(&[Last, Capture]) => None,
            // «Los dos conservan…» are the players.
            Some(2) if noun.head.is_none() && noun.has(The) && at < clause.verb_at => None,
            Some(1) if noun.head.is_none() && noun.has(This) => None,
            // "…and A6 is one."
            Some(1)
                if noun.head.is_none()
                    && noun.has(One)
                    && clause.verb == Some(Be)
                    && clause.verb_at + 1 == at
                    && !clause.senses.any(&[In, Face]) =>
            {
                None
            }
            Some(number) if after(More) => Some(Amount::Above(number)),
            Some(number) if after(Fewer) => Some(Amount::UpTo(number.saturating_sub(1))),
            // "Not one seed".
            Some(1) if is_denied && !clause.has(Only) => Some(Amount::SOME),
            Some(number) => Some(Amount::Exactly(number)),
            None if noun.is_seeds()
                && noun.number.is_none()
                && !noun.has(The)
                && !clause.words[..at].last().is_some_and(|word| word.is(This))
                && noun.owner.is_none() =>
            {
                Some(Amount::SOME)
            }
            None => None,
        }
    };
    let stated = clause.words.iter().enumerate().filter_map(|(at, word)| {
        // In "his 22 seeds are not touched", it is not the number that is denied.
        if is_denied
            && word.noun().is_some_and(|noun| noun.number.is_some())
            && !clause.words[..at].iter().any(|word| word.is(Not))
        {
            return None;
        }
        let (amount, span) = match &word.token {
            Token::Noun(noun) => (
                of_noun(noun, at)?,
                if noun.number.is_some() { noun.number_span } else { word.span },
            ),
            Token::Sense(Empty) => (Amount::Exactly(0), word.span),
            Token::Sense(Occupied) => (Amount::SOME, word.span),
            Token::Sense(Nothing) if is_denied => (Amount::SOME, word.span),
            _ => return None,
        };
        Some(Stated {
            amount: if is_denied && at >= clause.fronted { amount.denied() } else { amount },
            span,
            at,
            preposition: clause.preposition(at),
        })
    });
    stated.collect()
}

/// The holes from one to another along a row, if a clause has just such a range.
pub(super) fn range(places: &[Located<'_>]) -> Option<(Place, Span)> {
    let [.., from, to] = places else { return None };
    let is_range = from.at + 2 == to.at && matches!(to.preposition, Some(To | Until | In));
    let holes = from.place.holes().up_to(to.place.holes()).filter(|_| is_range)?;
    let span = Span::from(from.span.start..to.span.end);
    let parts = holes.iter().map(|hole| (HoleSet::only(hole), span)).collect();
    Some((Place { parts, ..from.place.clone() }, span))
}
