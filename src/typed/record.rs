//! Game records.

use super::Fault;
use super::header::{Header, Topic, lacks_colon};
use super::moves::{
    AFTER_NUMBER, is_mistyped_move, is_move, move_words, numbered_words, reads_as_move,
};
use crate::diagnostic::Span;
use crate::i18n::msg;
use crate::rules::Side;

/// A game record, split into its parts. Its moves are not yet read in any dialect.
#[derive(Debug, Default)]
pub(crate) struct Record<'a> {
    pub(crate) headers: Vec<Header<'a>>,
    pub(crate) moves: Vec<(&'a str, Span)>,
    pub(crate) labels: Vec<Labelled>,
    /// Each comment, with the number of moves before it.
    pub(crate) comments: Vec<(usize, &'a str)>,
    pub(crate) result: Option<&'a str>,
    /// Why it is not one game, as far as can be told without playing it.
    pub(crate) fault: Option<Fault>,
    /// What may be moves, and will not be played.
    pub(crate) unplayed: Vec<Span>,
}

/// What a record says of the move that comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Number(usize),
    /// `15...`, before the second move of a pair.
    Reply(usize),
    Mover(Side),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Labelled {
    pub(crate) label: Label,
    /// The number of moves before it.
    pub(crate) moves: usize,
    pub(crate) span: Span,
}

const RESULTS: [&str; 12] = [
    "1-0", "0-1", "1–0", "0–1", "1/2-1/2", "½-½", "*", "resign", "resigns", "resigned", "abandona",
    "timeout",
];

impl<'a> Record<'a> {
    /// Headers are `[Name "value"]` or `Name: value`. Comments stand in braces or round brackets,
    /// or follow `#`, `%` or `//` to the end of the line.
    pub(crate) fn read(text: &'a str) -> Self {
        let mut reader = Reader { text, record: Self::default(), after_header: false };
        let mut rest = text.trim_start();
        // Found once for each line: a page of HTML may be one line of a million words.
        let (mut after_line, mut after_digits) = (rest.len(), 0);
        while !rest.is_empty() && reader.record.fault.is_none() {
            if rest.len() <= after_line {
                let line = rest.lines().next().unwrap_or_default();
                after_line = rest.len() - line.len();
                after_digits =
                    rest.len() - line.rfind(|c: char| c.is_ascii_digit()).map_or(0, |at| at + 1);
            }
            let line = &rest[..rest.len() - after_line];
            let taken = reader.take(line, rest, rest.len() > after_digits);
            rest = rest[taken..].trim_start();
        }
        reader.record
    }

    pub(crate) fn header(&self, topic: Topic) -> Option<&Header<'a>> {
        self.headers.iter().find(|header| header.topic == topic && !header.value.is_empty())
    }
}

struct Reader<'a> {
    text: &'a str,
    record: Record<'a>,
    /// Whether a header has come since the last move.
    after_header: bool,
}

impl<'a> Reader<'a> {
    fn place(&self, part: &str) -> Span {
        Span::of(part, self.text).unwrap_or_default()
    }

    /// Reads what `rest` begins with, and gives its length. `line` is what is left of its line.
    fn take(&mut self, line: &'a str, rest: &'a str, has_digits: bool) -> usize {
        let above_moves = self.record.moves.is_empty();
        if let Some(comment) = ["#", "%", "//"].iter().find_map(|mark| line.strip_prefix(mark)) {
            self.comment(comment);
            line.len()
        } else if rest.starts_with(['{', '(']) {
            self.enclosed(rest)
        } else if let Some((header, length)) = Header::read(line, self.text) {
            self.header(header, length)
        } else if line.starts_with('[') {
            self.never_closed(rest)
        } else if is_prose(line, above_moves, has_digits) {
            self.prose(line);
            line.len()
        } else if let Some(number) = bare_number(line, self.record.moves.len()) {
            self.label(Label::Number(self.record.moves.len() / 2 + 1), number);
            number.len()
        } else {
            let mut after_first = rest.char_indices().skip(1);
            let end = after_first.find(|&(_, c)| c.is_whitespace() || c == '{' || c == '(');
            let word = &rest[..end.map_or(rest.len(), |(at, _)| at)];
            self.word(word);
            word.len()
        }
    }

    fn comment(&mut self, comment: &'a str) {
        self.record.comments.push((self.record.moves.len(), comment.trim()));
    }

    fn label(&mut self, label: Label, typed: &str) {
        let (moves, span) = (self.record.moves.len(), self.place(typed));
        if label == Label::Number(1) && moves > 0 && self.after_header {
            self.record.fault = Some(Fault { span, message: msg!("record-second-game") });
        }
        self.record.labels.push(Labelled { label, moves, span });
    }

    fn never_closed(&mut self, rest: &str) -> usize {
        let message = msg!("yaml-unclosed", mark = &rest[..1]);
        self.record.fault = Some(Fault { span: self.place(&rest[..1]), message });
        rest.len()
    }

    fn enclosed(&mut self, rest: &'a str) -> usize {
        let (open, close) = if rest.starts_with('{') { ('{', '}') } else { ('(', ')') };
        let mut depth = 0;
        let end = rest.find(|c| {
            depth += i32::from(c == open) - i32::from(c == close);
            depth == 0
        });
        let Some(end) = end else { return self.never_closed(rest) };
        let inside = &rest[1..end];
        if open == '(' && move_words(inside).next().is_some_and(is_move) {
            self.record.unplayed.push(self.place(inside));
        }
        self.comment(inside);
        end + 1
    }

    fn header(&mut self, header: Header<'a>, length: usize) -> usize {
        let first = move_words(header.value).next().unwrap_or_default();
        let is_a_move = reads_as_move(first);
        let is_tag = self.text[..self.place(header.name).start].ends_with('[');
        if let (Topic::Player(side), true, false) = (header.topic, is_a_move, is_tag) {
            self.label(Label::Mover(side), header.name);
            return header.span.start - self.place(header.name).start;
        }
        self.after_header = true;
        self.record.headers.push(header);
        length
    }

    fn prose(&mut self, line: &'a str) {
        if let Some(name) = lacks_colon(line) {
            let message = msg!("header-colon", name = name);
            self.record.fault = Some(Fault { span: self.place(name), message });
        }
        let unplayed = move_words(line).find(|word| is_move(word) || is_mistyped_move(word));
        self.record.unplayed.extend(unplayed.map(|word| self.place(word)));
        self.comment(line);
    }

    fn word(&mut self, word: &'a str) {
        let bare = word.trim_end_matches([';', '.', ',']);
        if RESULTS.iter().any(|result| result.eq_ignore_ascii_case(bare)) {
            self.record.result = self.record.result.filter(|&old| old != "*").or(Some(bare));
            return;
        }
        for (number, typed) in numbered_words(word) {
            if let Some(label) = number.and_then(label_of) {
                self.label(label, number.unwrap_or_default());
            }
            let Some(typed) = typed else { continue };
            self.record.moves.push((typed, self.place(typed)));
            self.after_header = false;
        }
    }
}

/// A title above the moves, or a few words after one, such as "North resigns".
fn is_prose(line: &str, above_moves: bool, has_digits: bool) -> bool {
    let mut words = line.split_whitespace();
    if above_moves {
        words.next().is_some_and(|word| !word.contains(|c: char| c.is_ascii_digit()))
    } else {
        !has_digits && words.nth(1).is_some()
    }
}

/// The move number of a line from a table, which has no dot after it.
fn bare_number(line: &str, moves: usize) -> Option<&str> {
    let mut words = line.split_whitespace();
    let number = words.next().filter(|number| number.parse() == Ok(moves / 2 + 1))?;
    let pair = words.take(3).count();
    let is_row = pair == 2 || (pair == 1 && line.contains('\t'));
    (moves.is_multiple_of(2) && is_row).then_some(number)
}

/// What a move number such as `12.` or `12...` says.
fn label_of(typed: &str) -> Option<Label> {
    let digits = Some(typed.trim_end_matches(AFTER_NUMBER)).filter(|digits| !digits.is_empty())?;
    let number = digits.parse().unwrap_or(usize::MAX);
    let is_reply = typed.contains("..") || typed.contains('…');
    Some(if is_reply { Label::Reply(number) } else { Label::Number(number) })
}
