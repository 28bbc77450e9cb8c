//! What stands in a typed board besides its cells.

use super::Row;
use super::moves::read_move;
use super::vocabulary::{JOINING, PLAYER, ROW, SEEDS, STOCK, is_among, side_named, tokens};
use crate::diagnostic::{Grid, Span};
use crate::rules::{Hole, Side};

/// A number after one of these counts something other than seeds.
const NUMBERED: &str = "diagram diagrama figure figura fig position posición posició move jugada \
    step paso pas example ejemplo exemple exercise ejercicio exercici page página pàgina hole \
    agujero forat";
/// And so does a number before one of these.
const NOT_SEEDS: &str = "holes agujeros forats rows filas files";
const LEFT_IN_STOCK: &str = "left remaining each both quedan queden cada ambos uno un";
const TO_MOVE: &str = "move play turn juega mueve turno toca juga mou torn";
const COMMENT: &str = "note notes nota comment comentario comentari";
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten cero uno una dos \
    tres cuatro cinco seis siete ocho nueve diez dues quatre cinc sis set vuit nou deu";
/// This many counts in a note may be a row.
const ROW_LIKE: usize = 4;
/// A line of more words says more than the stocks.
const LONGEST_STOCKS: usize = 16;

#[derive(Debug, PartialEq)]
pub(super) enum Note {
    Plain,
    /// A number and nothing else.
    Number(u32, Span),
    /// Each stock, with its side if the note says whose it is.
    Stocks(Vec<(Option<Side>, u32, Span)>),
    Turn(Side, Span),
    /// One of the keys of a lesson.
    Key(Span),
    /// Several counts, which are not a row.
    Counts(Span),
    /// It may state something, which was not understood.
    Unread(Span),
}

/// What a note may speak of.
pub(super) struct Setting<'a> {
    /// The whole typed board, of which the note is a part.
    pub(super) text: &'a str,
    pub(super) grid: &'a Grid,
    /// The row on the note's line.
    pub(super) row: Option<&'a Row>,
    pub(super) keys: &'a [String],
}

fn number(token: &str) -> Option<u32> {
    token.parse().ok()
}

impl Setting<'_> {
    fn place(&self, part: &str) -> Span {
        Span::of(part, self.text).unwrap_or_default()
    }

    pub(super) fn read(&self, note: &str) -> Note {
        let words: Vec<_> = tokens(note).collect();
        let Some((&first, &last)) = words.first().zip(words.last()) else { return Note::Plain };
        let whole = Span::from(self.place(first).start..self.place(last).end);
        if let ([_], Some(count)) = (&words[..], number(first))
            && first.len() < ROW_LIKE
        {
            return Note::Number(count, whole);
        }
        if let Some(stocks) = stocks(&words, self.text) {
            return Note::Stocks(stocks);
        }
        let key = note.trim_start_matches([' ', '\t', '-']).split_once(':').map(|(key, _)| key);
        if let Some(key) = key.filter(|key| self.keys.iter().any(|known| known == key)) {
            return Note::Key(self.place(key));
        }
        if let Some(side) = turn(&words) {
            return Note::Turn(side, whole);
        }
        let digits = note.bytes().filter(u8::is_ascii_digit).count();
        let has_prose = words.iter().any(|word| word.len() > 1 && !word.contains(char::is_numeric));
        if digits >= ROW_LIKE && !has_prose && !words.iter().any(|word| is_directed_move(word)) {
            return Note::Counts(whole);
        }
        let is_spelt_out =
            words.iter().filter(|word| is_among(word, NUMBER_WORDS)).count() >= ROW_LIKE;
        let states = key.is_some_and(|key| self.may_be_key(key, &words))
            || (words.iter().any(|word| is_among(word, STOCK)) && !note.contains('?'))
            || is_spelt_out
            || (0..words.len()).any(|index| self.may_state(&words, index));
        if states { Note::Unread(whole) } else { Note::Plain }
    }

    /// Whether the word before a colon may be a key that is misspelt, or has a capital.
    fn may_be_key(&self, key: &str, words: &[&str]) -> bool {
        let is_label = is_among(key, COMMENT) || side_named(key).is_some();
        let is_like_key = key.chars().all(|c| c.is_lowercase() || c == '-')
            || self.keys.iter().any(|known| known.eq_ignore_ascii_case(key));
        words.len() > 1 && is_like_key && !is_label
    }

    /// Whether the word with that index may be a count or a move that the board does not bear out.
    fn may_state(&self, words: &[&str], index: usize) -> bool {
        let word = words[index];
        let is_next_to = |other: Option<usize>, lists: &[&str]| {
            let other = other.and_then(|other| words.get(other));
            other.is_some_and(|other| lists.iter().any(|list| is_among(other, list)))
        };
        if word.parse::<Hole>().is_ok() {
            // Among words it is only the name of a hole.
            return words.iter().all(|word| word.contains(char::is_numeric));
        }
        let Some(count) = number(word) else {
            return is_directed_move(word)
                || (word.contains(|c: char| c.is_ascii_digit())
                    && words.len() == 1
                    && word.len() <= 2
                    && !word.starts_with(['P', 'J']))
                || (is_among(word, NUMBER_WORDS) && is_next_to(Some(index + 1), &[SEEDS]));
        };
        let mut named = words.iter().filter_map(|word| word.parse::<Hole>().ok()).peekable();
        let is_shown = if named.peek().is_some() {
            named.any(|hole| self.grid.seeds(hole).count().map(u32::from) == Some(count))
        } else {
            self.row.is_some_and(|row| row.cells.iter().any(|cell| cell.count() == count))
        };
        !is_shown
            && !is_next_to(index.checked_sub(1), &[NUMBERED, PLAYER, ROW])
            && !is_next_to(Some(index + 1), &[NOT_SEEDS])
    }
}

/// "Stock: 5 seeds", "North: 22", "reserva: Sur 3, Norte 4".
fn stocks(words: &[&str], text: &str) -> Option<Vec<(Option<Side>, u32, Span)>> {
    let (mut sides, mut counts) = (Vec::new(), Vec::new());
    for &word in words {
        if let Some(count) = number(word) {
            counts.push((count, Span::of(word, text)?));
        } else if let Some(side) = side_named(word) {
            sides.push(side);
        } else if ![STOCK, SEEDS, JOINING, LEFT_IN_STOCK].iter().any(|list| is_among(word, list)) {
            return None;
        }
    }
    let says = |list: &str| words.iter().any(|word| is_among(word, list));
    if !says(STOCK) && (sides.is_empty() || says(SEEDS)) {
        return None;
    }
    match (&sides[..], &counts[..]) {
        ([], &[(count, span)]) if !says("each both cada ambos") => Some(vec![(None, count, span)]),
        ([] | [_, _], &[(count, span)]) => {
            Some(Side::BOTH.map(|side| (Some(side), count, span)).into())
        }
        ([_], [_]) | ([_, _], [_, _]) => {
            let stock = |(&side, &(count, span))| (Some(side), count, span);
            Some(sides.iter().zip(&counts).map(stock).collect())
        }
        _ => None,
    }
}

/// The stocks of a line of a text that gives nothing else, and says whose they are.
pub(crate) fn named_stocks(line: &str, text: &str) -> Option<Vec<(Side, u8, Span)>> {
    let words: Vec<_> = tokens(line).take(LONGEST_STOCKS + 1).collect();
    if words.len() > LONGEST_STOCKS || !words.iter().any(|word| is_among(word, STOCK)) {
        return None;
    }
    let named =
        |(side, count, span): (Option<Side>, u32, _)| Some((side?, count.try_into().ok()?, span));
    stocks(&words, text)?.into_iter().map(named).collect()
}

fn is_directed_move(word: &str) -> bool {
    read_move(word, None).is_some_and(|written| written.direction.is_some())
}

/// "North to move", "juega el Sur".
fn turn(words: &[&str]) -> Option<Side> {
    let mut telling = words.iter().filter(|word| !is_among(word, JOINING));
    let (first, second, None) = (telling.next()?, telling.next()?, telling.next()) else {
        return None;
    };
    let pairs = [(first, second), (second, first)];
    pairs.into_iter().find_map(|(side, verb)| side_named(side).filter(|_| is_among(verb, TO_MOVE)))
}
