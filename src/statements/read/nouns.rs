//! Gathering a noun with the words that go with it, on either side.

use super::particles::{settle_by_neighbours, without_particles};
use super::token::{Noun, Owner, Token, Word};
use super::{fragments, places, rewrite};
use crate::diagnostic::Span;
use crate::rules::{self, Side};
use crate::statements::sense::Sense::{self, *};

const BEFORE_NOUN: [Sense; 26] = [
    The, A, One, Any, This, Our, Rival, Each, All, Both, Other, Same, Last, Only, Lone, Left,
    Right, Front, Back, Empty, Occupied, Functional, Legal, Most, Fullest, Vague,
];
const AFTER_NOUN: [Sense; 11] =
    [Left, Right, Front, Back, Lone, Legal, Fullest, Most, Rival, Functional, Total];
const HEADS: [Sense; 17] = [
    Seed, Seeds, Hole, House, Kichwa, Kimbi, Row, Stock, Lap, Times, Way, Takasa, Safari, Turn,
    Game, Player, Figure,
];
/// No noun has more words before it, and looking no further keeps the time linear.
const MOST_MODIFIERS: usize = 8;

/// A sentence's words, with its noun phrases gathered. `mover` is whose move the figure shows,
/// and `is_move` tells the holes whose name is also that of a move.
pub(crate) fn gather(
    words: &[Word],
    mover: Side,
    is_move: &dyn Fn(rules::Hole) -> bool,
) -> Vec<Word> {
    let words = &without_particles(words);
    let (mut gathered, mut at) = (Vec::with_capacity(words.len()), 0);
    while at < words.len() {
        let (length, token) = phrase(&words[at..]).unwrap_or_else(|| (1, words[at].token.clone()));
        let span = (words[at].span.start..words[at + length - 1].span.end).into();
        if !matches!(token, Token::Sense(OrNoun)) {
            gathered.push(Word { token, span });
        }
        at += length;
    }
    let mut gathered = places::resolve(gathered, mover);
    settle_by_neighbours(&mut gathered);
    rewrite::holes_as_moves(&mut gathered, is_move);
    fragments::supply_verbs(rewrite::straighten(gathered))
}

struct Cursor<'a> {
    words: &'a [Word],
    at: usize,
}

impl Cursor<'_> {
    fn token(&self, ahead: usize) -> Option<&Token> {
        self.words.get(self.at + ahead).map(|word| &word.token)
    }

    fn sense(&self, ahead: usize) -> Option<Sense> {
        self.words.get(self.at + ahead)?.sense()
    }

    fn span(&self) -> Span {
        self.words[self.at].span
    }

    /// Takes these senses if they come next.
    fn take(&mut self, senses: &[Sense]) -> bool {
        let is_next =
            senses.iter().enumerate().all(|(ahead, &sense)| self.sense(ahead) == Some(sense));
        self.at += if is_next { senses.len() } else { 0 };
        is_next
    }

    /// Takes "captured", "blocked" or "winning", if it comes next.
    fn participle(&mut self) -> Option<Sense> {
        let verb = self.sense(0).filter(|verb| [Capture, Take, Block, Win].contains(verb))?;
        let ahead = 1 + usize::from(self.sense(1) == Some(OrNoun));
        let meant = match (verb, self.sense(ahead)?) {
            (Win, Doing) | (Block | Take, Done) => verb,
            (_, Done) => Capture,
            _ => return None,
        };
        self.at += ahead + 1;
        Some(meant)
    }
}

/// The noun phrase that some words begin with, and how many they are.
fn phrase(words: &[Word]) -> Option<(usize, Token)> {
    let (mut cursor, mut noun) = (Cursor { words, at: 0 }, Noun::default());
    let mut after_number = None;
    while cursor.at < MOST_MODIFIERS && modifier(&mut cursor, &mut noun) {
        if noun.number.is_some() || noun.marks.any(&[One, A]) {
            after_number.get_or_insert((cursor.at, noun.clone()));
        }
    }
    if let Some(Token::Place(place)) = cursor.token(0)
        && cursor.at > 0
        && noun.number.is_none()
        && !noun.marks.any(&[Only, One, Left, Right, Back])
        && (noun.has(The) || !noun.marks.any(&[Empty, Occupied]))
    {
        return Some((cursor.at + 1, Token::Place(super::Place { noun, ..place.clone() })));
    }
    noun.head = head(&mut cursor, &noun);
    if noun.head.is_none() {
        return headless(cursor, noun, after_number);
    }
    while cursor.at < 2 * MOST_MODIFIERS && postmodifier(&mut cursor, &mut noun) {}
    let is_place = matches!(noun.head, Some(Hole | House | Kichwa | Kimbi | Row));
    let is_one = noun.has(One) && (!is_place || noun.has(Lone))
        || (matches!(noun.head, Some(Seed | Lap)) && noun.has(Lone));
    // «Un montón» is not one seed.
    let is_one = is_one && noun.head != Some(Seeds);
    if noun.number.is_none() && (is_one || (noun.has(Only) && noun.head == Some(Seed))) {
        (noun.number, noun.number_span) =
            (Some(1), (words[0].span.start..words[cursor.at - 1].span.end).into());
    }
    Some((cursor.at, Token::Noun(noun)))
}

fn modifier(cursor: &mut Cursor<'_>, noun: &mut Noun) -> bool {
    let is_begun = cursor.at > 0;
    if is_begun && let Some(verb) = cursor.participle() {
        noun.marks.add(verb);
        return true;
    }
    match cursor.token(0) {
        Some(&Token::Number(number)) if noun.number.is_none() && !noun.has(One) => {
            (noun.number, noun.number_span) = (Some(number), cursor.span());
        }
        Some(&Token::Ordinal(number)) => noun.ordinal = Some(number),
        Some(&Token::Side(side)) if cursor.sense(1) == Some(Whose) && noun.number.is_none() => {
            noun.owner = Some(Owner::Side(side));
            cursor.at += 1;
        }
        Some(Token::Sense(Whose)) if noun.owner == Some(Owner::Rival) => {}
        Some(Token::Sense(More)) if noun.number.is_some() || noun.has(One) => noun.marks.add(More),
        // "All of the", "each of South's".
        Some(Token::Sense(Of)) if noun.marks.any(&[All, Each, Both]) && noun.number.is_none() => {}
        Some(&Token::Sense(sense)) if BEFORE_NOUN.contains(&sense) => {
            let begins_another = [The, A, One, This, Our, Each].contains(&sense);
            if begins_another
                && (noun.number.is_some()
                    || noun.marks.any(&[One, A, Left, Right, Empty, Occupied]))
            {
                return false;
            }
            match sense {
                Our => noun.owner = Some(Owner::We),
                Rival => noun.owner = Some(Owner::Rival),
                _ => noun.marks.add(sense),
            }
        }
        _ => return false,
    }
    cursor.at += 1;
    true
}

fn head(cursor: &mut Cursor<'_>, noun: &Noun) -> Option<Sense> {
    let sense = cursor.sense(0)?;
    // «Tres siembras» is also "you sow".
    if noun.number.is_some_and(|number| number > 1) && !noun.has(The) && cursor.take(&[Sow, We]) {
        return Some(Lap);
    }
    let begins_a_noun = cursor.token(2).is_some_and(|token| match token {
        Token::Sense(sense) => matches!(sense, The | A | One | Nothing | We),
        _ => matches!(token, Token::Number(_) | Token::Place(_) | Token::Side(_)),
    });
    let is_determined = noun.number.is_some()
        || noun.ordinal.is_some()
        || noun.owner.is_some()
        || noun.marks.any(&[The, A, One, Any, Legal, Most, Other, Last, All, Win])
        // "This captures two" has a verb, and "this capture wins" a noun.
        || (noun.marks.any(&[This, Each, Both, Only])
            && !begins_a_noun);
    // "…to the right captures four."
    let has_object = noun.marks.any(&[Left, Right])
        && matches!(
            cursor.token(2),
            Some(Token::Number(_) | Token::Place(_) | Token::Sense(The | A | One | Nothing))
        );
    let is_noun = match cursor.sense(1) {
        Some(OrNoun) if has_object => false,
        Some(Thing) => true,
        Some(OrNoun) => {
            is_determined
                && !cursor.words.get(cursor.at + 2).is_some_and(|form| {
                    form.span == cursor.span() && form.sense().is_some_and(Sense::is_form)
                })
        }
        _ => false,
    };
    // "The end", "for the taking".
    if sense.is_verb()
        && !is_noun
        && cursor.at == 1
        && noun.marks.any(&[The, A])
        && cursor.sense(1) != Some(Done)
    {
        cursor.at += 1;
        return Some(Thing);
    }
    (is_noun || HEADS.contains(&sense)).then(|| {
        cursor.at += 1 + usize::from(is_noun);
        sense
    })
}

fn postmodifier(cursor: &mut Cursor<'_>, noun: &mut Noun) -> bool {
    let is_hole = matches!(noun.head, Some(Hole | Kichwa | Kimbi));
    let start = cursor.at;
    if let Some(verb) = cursor.participle() {
        if noun.is_seeds() && matches!(verb, Capture | Take)
            || is_hole && verb == Block
            || verb == Win
        {
            noun.marks.add(verb);
            return true;
        }
        cursor.at = start;
    }
    match (cursor.sense(0), cursor.words.get(start + 1).map(|word| &word.token)) {
        (Some(Of), Some(&Token::Side(side))) if cursor.sense(2) != Some(Whose) => {
            noun.owner = Some(Owner::Side(side));
            cursor.at += 2;
        }
        (Some(Of), _) if cursor.take(&[Of, The, Rival]) => noun.owner = Some(Owner::Rival),
        (Some(Of), Some(Token::Sense(Rival))) if cursor.take(&[Of, Rival]) => {
            noun.owner = Some(Owner::Rival)
        }
        (Some(Of | In), _) if is_hole && cursor.sense(1) == Some(The) => {
            let Some(way @ (Left | Right)) = cursor.sense(2) else { return false };
            noun.marks.add(way);
            cursor.at += 3;
        }
        (Some(sense), _) if follows_noun(sense, noun, cursor) => {
            match sense {
                Rival => noun.owner = Some(Owner::Rival),
                _ => noun.marks.add(sense),
            }
            cursor.at += 1;
        }
        _ => return false,
    }
    true
}

fn follows_noun(sense: Sense, noun: &Noun, cursor: &Cursor<'_>) -> bool {
    let next_is_noun = cursor.sense(1).is_some_and(|next| HEADS.contains(&next));
    match sense {
        Empty | Occupied => noun.head == Some(Hole) || noun.has(Sense::Any),
        More | Fewer => noun.number.is_some() || noun.has(One),
        Left | Right => matches!(noun.head, Some(Kichwa | Kimbi | Way)),
        Front | Back => matches!(noun.head, Some(Hole | Row)) && !next_is_noun,
        Vague => {
            noun.number.is_some()
                && !matches!(cursor.token(1), Some(Token::Number(_) | Token::Sense(Way)))
        }
        _ => AFTER_NOUN.contains(&sense),
    }
}

/// A number with no noun, or words such as "the captured" and «la de Norte» that lack only that.
fn headless(
    mut cursor: Cursor<'_>,
    mut noun: Noun,
    after_number: Option<(usize, Noun)>,
) -> Option<(usize, Token)> {
    if noun.has(Capture) && noun.has(The) && noun.number.is_none() {
        return Some((cursor.at, Token::Noun(Noun { head: Some(Seeds), ..noun })));
    }
    if let Some((length, counted)) =
        after_number.filter(|(_, counted)| !counted.has(A) || counted.has(Lone))
    {
        (cursor.at, noun) = (length, counted);
        if noun.number.is_none() {
            (noun.number, noun.number_span) = (Some(1), cursor.words[length - 1].span);
        }
        // It counts something that the grammar does not know.
        if matches!(cursor.token(0), Some(Token::Unknown)) {
            noun.head = Some(Thing);
        }
        for comparison in [More, Fewer, Vague, Total] {
            if cursor.take(&[comparison]) {
                noun.marks.add(comparison);
            }
        }
        return Some((cursor.at, Token::Noun(noun)));
    }
    let is_elliptic = noun.marks == [The].into_iter().collect() && cursor.sense(0) == Some(Of);
    // «El kichwa izquierdo está vacío y el derecho tiene dos.»
    if noun.has(The)
        && noun.marks.any(&[Left, Right])
        && cursor.sense(0).is_some_and(|next| [Be, Have, Leave].contains(&next))
    {
        noun.head = Some(Same);
    }
    if is_elliptic && postmodifier(&mut cursor, &mut noun)
        || noun.owner.is_some_and(|owner| owner != Owner::Rival)
    {
        noun.head = Some(Same);
    }
    let stands_alone =
        noun.head.is_some() || noun.ordinal.is_some() || noun.marks.any(&[Last, Most, Fullest]);
    if noun.marks.any(&[Front, Back]) && noun.has(The) {
        noun.head = Some(Row);
    } else if !stands_alone {
        return None;
    }
    Some((cursor.at, Token::Noun(noun)))
}
