//! Captions and notes leave their verbs out. The plainest of them get theirs back.

use super::token::{Noun, Shape, Token, Word};
use crate::statements::sense::Sense::{self, *};

pub(super) fn supply_verbs(mut words: Vec<Word>) -> Vec<Word> {
    heading(&mut words);
    let joins = |word: &Word| word.sense().is_some_and(Sense::joins_clauses);
    let runs = words.chunk_by(|a, b| joins(a) == joins(b));
    runs.flat_map(|run| with_verb(run).unwrap_or_else(|| run.to_vec())).collect()
}

/// In "North's house: 16 seeds" and "Only move: A8", the colon stands for a verb.
fn heading(words: &mut [Word]) {
    let is_time = |word: &&Word| word.is_any(&[AtFirst, Finally, Now]);
    let colon = 1 + words.iter().skip(1).take(1).take_while(is_time).count();
    let Some([sign, rest @ ..]) = words.get(colon..) else { return };
    let Some(value) = rest.split(|word| word.is_any(&[Break, Comma])).next() else { return };
    let is_count = |word: &Word| word.noun().is_some_and(|noun| noun.seeds().is_some());
    let is_named = |word: &Word| {
        !word.moves().is_empty() || word.place().is_some_and(|place| place.shape == Shape::Named)
    };
    let is_booty = |noun: &Noun| noun.head == Some(Capture) || noun.has(Capture);
    let verb = match (&words[0].token, value) {
        _ if !sign.is(Break) => return,
        (Token::Place(_), [count] | [count, Word { token: Token::Sense(Each), .. }])
            if is_count(count) =>
        {
            Have
        }
        (Token::Place(_), [from, old, to, new])
            if from.is_any(&[From, Of])
                && to.is_any(&[To, In])
                && is_count(old)
                && is_count(new) =>
        {
            Grow
        }
        (Token::Noun(noun), [count]) if noun.head == Some(Stock) && is_count(count) => Have,
        (Token::Noun(noun), [count]) if is_booty(noun) && is_count(count) => Be,
        (Token::Noun(noun), [_, of, hole])
            if is_booty(noun) && of.is_any(&[Of, In]) && is_named(hole) =>
        {
            Be
        }
        (Token::Noun(noun), [named])
            if noun.has(Only) && matches!(noun.head, Some(Play | Reply)) && is_named(named) =>
        {
            Be
        }
        _ => return,
    };
    words[colon].token = Token::Sense(verb);
}

/// "Last seed in A3", "two seeds captured from a5", «con captura de tres semillas».
fn with_verb(run: &[Word]) -> Option<Vec<Word>> {
    let sense = |sense| Word { token: Token::Sense(sense), span: run[0].span };
    let is_seeds = |word: &Word| word.noun().is_some_and(Noun::is_seeds);
    let is_capture = |word: &Word| {
        word.is(Capture)
            || word.noun().is_some_and(|noun| noun.head == Some(Capture) && noun.marks.is_empty())
    };
    if let [capture, of, seeds, ..] = &run[usize::from(run[0].is(With))..]
        && is_capture(capture)
        && of.is(Of)
        && is_seeds(seeds)
    {
        let rest = run.iter().skip_while(|word| word.span != seeds.span).cloned();
        return Some(
            [Word { span: capture.span, ..sense(Capture) }].into_iter().chain(rest).collect(),
        );
    }
    let noun = run[0].noun().filter(|noun| !noun.has(The) && noun.owner.is_none())?;
    let preposition = match &run[1..] {
        [] => None,
        [preposition, place] if place.place()?.parts.len() == 1 => preposition.sense(),
        _ => return None,
    };
    let verb: &[Sense] = match (noun.head?, preposition) {
        (Seed, Some(In)) if noun.has(Last) => &[Fall],
        (Seed | Seeds, None | Some(From | Of)) if noun.has(Capture) && noun.number.is_some() => {
            &[Be, Capture, Done]
        }
        (Capture, Some(In)) if noun.ordinal.is_some() => &[Be],
        _ => return None,
    };
    Some(
        run[..1]
            .iter()
            .cloned()
            .chain(verb.iter().copied().map(sense))
            .chain(run[1..].iter().cloned())
            .collect(),
    )
}
