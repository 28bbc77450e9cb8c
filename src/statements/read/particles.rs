//! Little words that mean one thing or another by what stands round them.

use super::token::{Shape, Token, Word};
use crate::statements::sense::Sense::{self, *};

fn is_beside_place(words: &[Word], comma: usize) -> bool {
    let has_count =
        words.get(comma + 2).and_then(Word::noun).is_some_and(|noun| noun.seeds().is_some());
    let is_listed = comma >= 2 && words[comma - 2].is(And);
    let is_whole = !is_listed
        && words.get(comma + 3).is_none_or(|next| next.sense().is_some_and(Sense::joins_clauses));
    comma > 0
        && words[comma - 1].place().is_some()
        && words.get(comma + 1).is_some_and(|next| next.is(With))
        && has_count
        && is_whole
}

/// Settles the little words that come before a verb: «no la capturamos», «en té dues».
pub(super) fn without_particles(words: &[Word]) -> Vec<Word> {
    let is_verb = |at: usize| {
        let is_noun = words.get(at + 1).is_some_and(|next| next.is_any(&[OrNoun, Thing]));
        let sense = words.get(at).and_then(Word::sense);
        !is_noun && sense.is_some_and(|sense| sense.is_verb() || [Can, Must, Will].contains(&sense))
    };
    let is_done = |at: usize| words.get(at + 1).is_some_and(|next| next.is(Done));
    let settled = words.iter().enumerate().filter_map(|(at, word)| {
        let meant = match word.sense() {
            Some(TheOrIt) if is_verb(at + 1) && !is_done(at + 1) => It,
            Some(TheOrIt) => The,
            // "With captures at A6 and A7".
            Some(OrNoun) if at >= 2 && words[at - 2].is(With) => Thing,
            // "At this point", "a quick check".
            Some(Task)
                if words[..at].last().is_some_and(|last| {
                    last.is_any(&[The, A, This, More, Stock]) && last.span != word.span
                }) =>
            {
                return Some(Word { token: Token::Unknown, span: word.span });
            }
            Some(In)
                if is_verb(at + 1)
                    && words.get(at + 2).is_some_and(|next| next.is(Doing))
                    && words[..at]
                        .last()
                        .is_none_or(|last| last.sense().is_some_and(Sense::joins_clauses)) =>
            {
                When
            }
            Some(In) if is_verb(at + 1) => return None,
            // «Al llegar».
            Some(The) if at > 0 && words[at - 1].span == word.span && is_verb(at + 1) => {
                return None;
            }
            _ => return Some(word.clone()),
        };
        Some(Word { token: Token::Sense(meant), span: word.span })
    });
    settled.collect()
}

/// Words that mean one thing or another by what stands round them.
pub(super) fn settle_by_neighbours(words: &mut [Word]) {
    const NEAR: usize = 6;
    let is_verb = |word: &Word| {
        word.sense().is_some_and(|sense| sense.is_verb() || [Can, Must, Will].contains(&sense))
    };
    for at in 0..words.len() {
        let joins = |word: &&Word| word.sense().is_some_and(Sense::joins_clauses);
        let before = || words[..at].iter().rev().take(NEAR).take_while(|word| !joins(word));
        let next = words.get(at + 1);
        let is_compared = |word: &Word| {
            word.is_any(&[More, Fewer, Same, Fullest])
                || word.noun().is_some_and(|noun| noun.marks.any(&[More, Fewer, Same, Fullest]))
        };
        let meant = match words[at].sense() {
            // "…the house, with 8 seeds, …" is a clause of its own.
            Some(Comma) if is_beside_place(words, at) => Which,
            // «Norte vacía a3.»
            Some(Empty)
                if next.is_some_and(|next| {
                    next.place().is_some() || next.noun().is_some_and(|noun| noun.head.is_some())
                }) && !before().any(|word| word.is_any(&[The, A]))
                    && !before().any(is_verb) =>
            {
                Clear
            }
            // "…and left one seed in A4."
            Some(Left)
                if next.and_then(Word::noun).is_some_and(|noun| noun.seeds().is_some())
                    && before().all(|word| word.is_any(&[We, It, Have, Past])) =>
            {
                Leave
            }
            // «La casa gana una semilla.»
            Some(Win)
                if next.and_then(Word::noun).is_some_and(|noun| noun.seeds().is_some())
                    && before()
                        .next()
                        .and_then(Word::place)
                        .is_some_and(|place| place.shape != Shape::Named) =>
            {
                Gain
            }
            // «Más semillas que Sur.»
            Some(Which) if before().any(is_compared) && !next.is_some_and(is_verb) => Than,
            // «Tantes llavors com A2.»
            Some(Break)
                if words[at].span.range().len() > 2
                    && before().any(|word| word.noun().is_some_and(|noun| noun.has(Same)))
                    && next
                        .is_some_and(|next| next.place().is_some() || !next.moves().is_empty()) =>
            {
                Than
            }
            // "That hole", "that is a kimbi".
            Some(Which)
                if at == 0
                    || before()
                        .next()
                        .is_none_or(|word| word.sense().is_some_and(Sense::is_preposition))
                        && next.is_some_and(|next| next.noun().is_some()) =>
            {
                This
            }
            // "Nothing in the row but the house", "all but two".
            Some(Break)
                if words[at].span.range().len() > 2
                    && (before().any(|word| word.is(Nothing))
                        || before().next().is_some_and(|word| word.is(All)))
                    && next.is_some_and(|next| {
                        next.sense().is_none_or(|sense| sense == This)
                            && !matches!(next.token, Token::Side(_))
                    }) =>
            {
                Except
            }
            // "The only move to capture twice".
            Some(To)
                if next.is_some_and(is_verb)
                    && before().next().and_then(Word::noun).is_some_and(|noun| {
                        noun.has(Only) && matches!(noun.head, Some(Play | Reply))
                    }) =>
            {
                Which
            }
            // "As A7 was empty…"
            Some(Than) if before().next().is_none() => Break,
            _ => continue,
        };
        words[at].token = Token::Sense(meant);
    }
}
