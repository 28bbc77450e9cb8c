//! Finding the lines of moves in prose.

use super::moves::{MOST_MOVES, bare_move, is_marked, numbered_words, read_move};
use crate::diagnostic::Span;
use crate::rules::{Notation, Side, WrittenMove};

/// More moves than this, with no rows and no numbers, are no list of choices.
const MOST_CHOICES: usize = 7;

/// Moves that follow each other with no words between them.
#[derive(Default)]
pub(crate) struct WrittenLine<'a> {
    /// Each as it is typed, with its place.
    pub(crate) moves: Vec<(&'a str, Span)>,
    /// The move number that it begins with.
    pub(crate) number: Option<u32>,
    read: Vec<WrittenMove>,
    has_commas: bool,
    numbers: usize,
    /// The number with which an earlier line with no rows would go on.
    resumes_at: Option<u32>,
}

impl WrittenLine<'_> {
    /// Whether any of its moves leaves its row to the turn.
    pub(crate) fn lacks_rows(&self) -> bool {
        self.read.iter().any(|written| written.row.is_none())
    }

    /// Among moves with no row, a bare number is a move too, unless it is the next move's number.
    fn takes_for_a_hole(&self, bare: u32) -> bool {
        (self.lacks_rows() || self.resumes())
            && (self.next_number() != Some(bare) || self.read.len() < 2 * self.numbers)
    }

    fn next_number(&self) -> Option<u32> {
        self.number?.checked_add(self.numbers as u32)
    }

    fn resumes(&self) -> bool {
        self.number.is_some() && self.number == self.resumes_at
    }

    /// The line that begins where this one is cut off.
    fn next(&self) -> Self {
        let own = self.next_number().filter(|_| self.lacks_rows() && self.is_a_line());
        Self { resumes_at: own.or(self.resumes_at), ..Self::default() }
    }

    /// Whether it is one move, which a line may go on from.
    pub(crate) fn is_lone_move(&self) -> bool {
        matches!(&self.read[..], [only] if is_marked(only) || self.number.is_some())
    }

    /// Whether the players take turns in it, so that it is no list of holes or of choices.
    fn is_a_line(&self) -> bool {
        let side = |written: &WrittenMove| written.row.map(|_| written.hole(Side::South).side());
        let takes_turns = self.read.windows(2).all(|two| match (side(&two[0]), side(&two[1])) {
            (Some(one), Some(other)) => one != other,
            _ => (1..self.read.len()).contains(&self.numbers) || self.read.len() > MOST_CHOICES,
        });
        let fewest = if self.has_commas && self.numbers == 0 { 3 } else { 2 };
        self.read.len() >= fewest
            && takes_turns
            && (self.read.iter().any(is_marked) || self.resumes())
    }
}

/// The lines of moves in a text, such as `1. A7L* a5R 2. A1 a6R`, and its lone moves. A line may go
/// on over several lines of text, or down a table.
pub(crate) fn written_lines(
    text: &str,
    notation: Option<Notation>,
) -> impl Iterator<Item = WrittenLine<'_>> {
    let mut words =
        text.split(|c: char| c.is_whitespace() || "|;".contains(c)).filter(|word| !word.is_empty());
    let (mut line, mut has_stopped, mut has_closed) = (WrittenLine::default(), false, false);
    let runs = std::iter::from_fn(move || {
        for word in words.by_ref() {
            if line.moves.is_empty() && !word.contains(|c: char| c.is_ascii_digit()) {
                (line.number, line.numbers) = (None, 0);
                continue;
            }
            let (number, typed) =
                numbered_words(word.trim_start_matches(['(', '*', '_'])).next().unwrap_or_default();
            let bare = typed.and_then(|typed| typed.parse::<u32>().ok());
            let is_a_hole = bare.is_some_and(|bare| line.takes_for_a_hole(bare));
            let number = number.or(typed.filter(|_| bare.is_some() && !is_a_hole));
            let typed = typed.filter(|typed| Some(*typed) != number).map(without_markup);
            let read = typed.and_then(|typed| read_move(typed, notation));
            let read = read.filter(|read| read.row.is_some() || is_marked(read) || is_a_hole);
            let is_cut = (typed.is_some() && read.is_none())
                || word.starts_with('(')
                || has_closed
                || (has_stopped && number.is_none())
                || line.moves.len() == MOST_MOVES;
            let done = is_cut.then(|| line.next()).map(|next| std::mem::replace(&mut line, next));
            if let Some(number) = number {
                let number = number.trim_end_matches(|c: char| !c.is_ascii_digit()).parse().ok();
                if line.moves.is_empty() {
                    (line.number, line.numbers) = (number, 0);
                }
                line.numbers += 1;
            }
            if let Some((typed, read)) = typed.zip(read) {
                line.moves.extend(Span::of(typed, text).map(|span| (typed, span)));
                line.read.push(read);
                line.has_commas |= word.ends_with(',');
            }
            has_stopped = read.is_some() && word.ends_with('.');
            has_closed = read.is_some() && word.trim_end_matches(['.', ',']).ends_with(')');
            if done.is_some() {
                return done;
            }
        }
        Some(std::mem::take(&mut line)).filter(|last| !last.moves.is_empty())
    });
    runs.filter(|run| run.is_a_line() || run.is_lone_move())
}

/// A move without what stands round it. Its stars may be emphasis, so they are not held to it.
fn without_markup(word: &str) -> &str {
    bare_move(word.trim_end_matches([')', '.', '!', '?']))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Vec<String> {
        let typed =
            |line: WrittenLine<'_>| Vec::from_iter(line.moves.iter().map(|own| own.0)).join(" ");
        written_lines(text, None).filter(|line| !line.is_lone_move()).map(typed).collect()
    }

    #[test]
    fn a_line_has_the_players_take_turns() {
        assert_eq!(lines("Try 1. A7L* a5R 2.A1 a6R. A5 is safe."), ["A7L a5R A1 a6R"]);
        assert_eq!(lines("| 1 | 7L* | 5R |\n| 2 | 6R* | 6R* |"), ["7L 5R 6R 6R"]);
        assert_eq!(lines("A6L a6R (or 1... a7L A5R) A4R a2L"), ["A6L a6R", "a7L A5R", "A4R a2L"]);
        assert_eq!(lines("1: 6L 5R; 2: 8 2; 3: 7R"), ["6L 5R 8 2 7R"]);
        assert_eq!(lines("1: 6L 5R; GOOD\n2: 8 2; 3: 7R"), ["6L 5R", "8 2 7R"]);
        for list in ["A5L, A5R or A6L", "1. A5L 2. A5R", "A5 a4", "A5L, a6R", "1. 5L 2. 5R"] {
            assert_eq!(lines(list), [""; 0], "{list}");
        }
    }
}
