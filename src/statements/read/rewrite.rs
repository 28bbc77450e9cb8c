//! Roundabout ways of saying a thing, put straight before the clauses are found.

use super::token::{Noun, Owner, Place, Shape, Token, Word};
use crate::rules::{self, HoleSet, WrittenMove};
use crate::statements::sense::Sense::{self, *};

/// How many words a pattern takes, and those that stand for them.
type Rewritten = Option<(usize, Vec<Word>)>;

pub(super) fn straighten(words: Vec<Word>) -> Vec<Word> {
    let (mut straight, mut at) = (Vec::with_capacity(words.len()), 0);
    while at < words.len() {
        let rest = &words[at..];
        let found = [
            cleft,
            own_side,
            seeds_on_the_board,
            tried_move,
            captured_seeds,
            some_of_the_seeds,
            seeds_of_a_row,
            only_hole,
            some_of_the_holes,
        ]
        .into_iter()
        .find_map(|pattern| pattern(rest));
        match found {
            Some((length, instead)) => {
                straight.extend(instead);
                at += length;
            }
            None => {
                straight.push(rest[0].clone());
                at += 1;
            }
        }
    }
    straight
}

/// A hole's name is a move's in "after A7", "the alternative A7" and "A7 would end in A2".
pub(super) fn holes_as_moves(words: &mut [Word], is_move: &dyn Fn(rules::Hole) -> bool) {
    for at in 0..words.len() {
        let named = words[at].place().filter(|place| {
            place.shape == Shape::Named
                && place.kind.is_none()
                && place.noun.head.is_none()
                && place.noun.owner.is_none()
        });
        let Some(hole) = named
            .map(Place::holes)
            .filter(|holes| holes.len() == 1)
            .and_then(|holes| holes.iter().next())
        else {
            continue;
        };
        let (before, after) = (&words[..at], &words[at + 1..]);
        let is_option = |word: &Word| {
            word.noun().is_some_and(|noun| {
                matches!(noun.head, Some(Play | Reply | Way)) && !noun.has(This)
            })
        };
        let mut verbs = after
            .iter()
            .take(4)
            .filter_map(Word::sense)
            .filter(|&sense| sense.is_verb() && sense != Have);
        let is_told = matches!(before, [word] | [word, _] if word.is(After))
            && before.iter().all(|word| word.is_any(&[After, Of]))
            && (after.iter().take(12).any(|word| word.is_any(&[Would, Will]))
                || !after
                    .iter()
                    .take(12)
                    .any(|word| word.is_any(&[Sow, Relay, Fall, Pass, Reach])));
        let is_subject =
            before.last().is_none_or(|word| word.sense().is_some_and(Sense::joins_clauses))
                && after.iter().take(2).any(|word| word.is(Would))
                && verbs.next().is_some_and(|verb| [Capture, Take, Win, Make].contains(&verb));
        if (is_told || is_subject || before.last().is_some_and(is_option)) && is_move(hole) {
            words[at].token = Token::Moves(vec![(WrittenMove::new(hole, None), words[at].span)]);
        }
    }
}

/// "Three seeds on the board" are in all the rows.
fn seeds_on_the_board(words: &[Word]) -> Rewritten {
    words[0].noun().filter(|noun| noun.is_seeds() && !noun.has(The) && noun.owner.is_none())?;
    let start = 1 + usize::from(words.get(1)?.is(Left));
    let [on, the, board] = words.get(start..start + 3)? else { return None };
    let rows = Token::Place(Place::of(HoleSet::ALL, board.span, Shape::Row));
    (on.is(In) && the.is(The) && board.is(Board))
        .then(|| (start + 3, vec![words[0].clone(), on.clone(), beside(board, rows)]))
}

/// "On South's left" is "on the left".
fn own_side(words: &[Word]) -> Rewritten {
    let noun = words[0].noun().filter(|noun| noun.head == Some(Same) && noun.owner.is_some())?;
    let way = [Left, Right].into_iter().find(|&way| noun.has(way))?;
    Some((1, [The, way].map(|sense| beside(&words[0], Token::Sense(sense))).to_vec()))
}

fn beside(word: &Word, token: Token) -> Word {
    Word { token, span: word.span }
}

fn is_form(word: &Word) -> bool {
    word.sense().is_some_and(Sense::is_form)
}

/// "It is from A5 that South captures" is "From A5 South captures".
fn cleft(words: &[Word]) -> Rewritten {
    let [it, be, rest @ ..] = words else { return None };
    (it.is(It) && be.is(Be)).then_some(())?;
    let start = rest.iter().take_while(|word| word.is(Past)).count();
    let at = start + usize::from(rest.get(start)?.sense().is_some_and(Sense::is_preposition));
    let is_named = |place: &Place| place.shape == Shape::Named || place.noun.owner.is_some();
    (rest.get(at)?.place().is_some_and(is_named) && rest.get(at + 1)?.is(Which))
        .then(|| (at + 4, rest[start..=at].to_vec()))
}

/// "Try A3R" is "if A3R is played".
fn tried_move(words: &[Word]) -> Rewritten {
    let [task, Word { token: Token::Moves(_), .. }, ..] = words else { return None };
    task.is(Task).then(|| (1, [If, Play].map(|sense| beside(task, Token::Sense(sense))).to_vec()))
}

/// "Seven of North's seeds" are "seven seeds".
fn some_of_the_seeds(words: &[Word]) -> Rewritten {
    let [first, of, seeds, ..] = words else { return None };
    let share = first.noun().filter(|noun| noun.head.is_none() && noun.number.is_some())?;
    let seeds = seeds.noun().filter(|noun| noun.is_seeds() && noun.number.is_none())?;
    let share = Token::Noun(Noun { head: Some(Seeds), ..share.clone() });
    (of.is(Of)
        && seeds.owner.is_some()
        && seeds.marks.is_empty()
        && !words.get(3).is_some_and(|next| next.is(Be)))
    .then(|| (3, vec![beside(first, share)]))
}

/// "The seeds that South captures" are "the captured seeds".
fn captured_seeds(words: &[Word]) -> Rewritten {
    let seeds = words[0].noun().filter(|noun| noun.is_seeds() && noun.has(The))?;
    let is_player = |word: &Word| matches!(word.token, Token::Side(_)) || word.is_any(&[We, It]);
    let start = 1 + usize::from(words.get(1)?.is(Which));
    let is_inside =
        |word: &&Word| is_player(word) || word.is_any(&[Capture, Have, Past, Done, Only, Be]);
    let length = words[start..].iter().take(5).take_while(is_inside).count();
    let inside = &words[start..start + length];
    let next = words.get(start + length)?;
    let is_whole = next.sense().is_some_and(Sense::is_verb) && !is_form(next);
    (is_whole
        && (start == 2 || inside.iter().any(is_player))
        && inside.iter().any(|word| word.is(Capture)))
    .then(|| {
        let mut noun = seeds.clone();
        noun.marks.add(Capture);
        (start + length, vec![beside(&words[0], Token::Noun(noun))])
    })
}

/// "South's only back-row seed" is "the only seed of South's back row".
fn seeds_of_a_row(words: &[Word]) -> Rewritten {
    let [first, second, ..] = words else { return None };
    let row = first.place().filter(|place| place.shape == Shape::Row && place.parts.len() == 1)?;
    let seeds = second.noun().filter(|noun| noun.is_seeds() && noun.marks.is_empty())?;
    (seeds.number.is_none() && seeds.owner.is_none()).then_some(())?;
    let mut noun = Noun { marks: row.noun.marks.among(&[Only, Lone, Last]), ..seeds.clone() };
    noun.marks.add(The);
    if row.has(One) {
        noun.marks.add(Only);
    }
    let marks = row.noun.marks.among(&[Front, Back]);
    let row = Place { noun: Noun { marks, number: None, ..row.noun.clone() }, ..row.clone() };
    let tokens = [Token::Noun(noun), Token::Sense(Of), Token::Place(row)];
    Some((2, tokens.map(|token| beside(first, token)).to_vec()))
}

/// "A7 is the only hole that South can play" is "only from A7 South can play".
fn only_hole(words: &[Word]) -> Rewritten {
    let [named, be, rest @ ..] = words else { return None };
    let is_one = |place: &Place| place.shape == Shape::Named || place.noun.head == Some(House);
    (is_one(named.place()?) && be.is(Be)).then_some(())?;
    let [hole, rest @ ..] = &rest[usize::from(rest.first()?.is(Past))..] else { return None };
    let is_only_hole = |place: &Place| {
        place.noun.head == Some(Hole)
            && place.has(Only)
            && place.holding.is_none()
            && !place.noun.marks.any(&[Other, Empty, Occupied, Front, Back])
    };
    is_only_hole(hole.place()?).then_some(())?;
    let rest =
        &rest[rest.iter().take(2).take_while(|word| word.is_any(&[From, With, Which])).count()..];
    let is_inside = |word: &&Word| !word.sense().is_some_and(Sense::joins_clauses);
    let inside: Vec<_> = rest.iter().take(8).take_while(is_inside).collect();
    let is_known = inside.iter().all(|word| matches!(word.token, Token::Sense(_) | Token::Side(_)));
    let has = |senses: &[Sense]| inside.iter().any(|word| word.is_any(senses));
    // «El único que se puede capturar» may be the one that is taken.
    let is_taker = has(&[Capture])
        && words[..words.len() - rest.len() + inside.len()]
            .iter()
            .any(|word| word.is_any(&[From, With]));
    (is_known && has(&[Can]) && (has(&[Play, Start]) || is_taker) && !has(&[Not, Left, Right]))
        .then(|| {
            let [only, from] = [Only, From].map(|sense| beside(hole, Token::Sense(sense)));
            (words.len() - rest.len(), vec![only, from, named.clone()])
        })
}

/// "Three of North's front holes" are "three front holes of North's".
fn some_of_the_holes(words: &[Word]) -> Rewritten {
    let [share, of, holes, ..] = words else { return None };
    let share = share.noun().filter(|noun| noun.head.is_none() && !noun.has(The))?;
    let place = holes.place().filter(|place| {
        place.noun.head == Some(Hole)
            && place.shape == Shape::Described
            && place.holding.is_none()
            && place.noun.number.is_none_or(|number| number == 8)
            && !place.noun.marks.any(&[Empty, Occupied, Other, This])
            && (matches!(place.noun.owner, Some(Owner::Side(_) | Owner::We))
                || place.holes().len() <= 16)
    })?;
    (of.is(Of) && share.number.is_some()).then_some(())?;
    let mut marks = share.marks;
    marks.add_all(place.noun.marks.among(&[Front, Back]));
    let noun = Noun { head: Some(Hole), owner: place.noun.owner, marks, ..share.clone() };
    let span = (words[0].span.start..holes.span.end).into();
    Some((3, vec![Word { token: Token::Place(Place { noun, ..place.clone() }), span }]))
}
