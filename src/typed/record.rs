//! Game records.

use super::Fault;
use super::annotation::{
    DIAGRAM, NESTING, Part, Token, assessment, enclosed, glyph, is_only_moves, is_rule, mark_at,
};
use super::header::{Header, Topic, lacks_colon};
use super::moves::{
    AFTER_NUMBER, is_mistyped_move, is_move, move_words, numbered_words, reads_as_move,
};
use super::written_lines;
use crate::diagnostic::{Code, Span};
use crate::i18n::msg;
use crate::rules::Side;

/// A game record, split into its parts. Its moves are not yet read in any dialect.
#[derive(Debug, Default)]
pub(crate) struct Record<'a> {
    pub(crate) headers: Vec<Header<'a>>,
    /// The main line.
    pub(crate) moves: Vec<(&'a str, Span)>,
    /// The whole game, with its annotations.
    pub(crate) tokens: Vec<Token>,
    pub(crate) labels: Vec<Labelled>,
    /// Each comment of the main line, with the number of moves before it.
    pub(crate) comments: Vec<(usize, &'a str)>,
    pub(crate) result: Option<&'a str>,
    /// Why it is not one game, as far as can be told without playing it.
    pub(crate) fault: Option<Fault>,
    /// Whether that fault is a limit.
    is_over_limit: bool,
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

/// A header is looked for among this many of the first, to see whether it begins another game.
const MOST_COMPARED: usize = 20;

const RESULTS: [&str; 12] = [
    "1-0", "0-1", "1–0", "0–1", "1/2-1/2", "½-½", "*", "resign", "resigns", "resigned", "abandona",
    "timeout",
];

impl<'a> Record<'a> {
    /// The games of a file, of which there is at least one.
    ///
    /// Headers are `[Name "value"]` or `Name: value`. Comments stand in braces or round brackets,
    /// or follow `;`, `#`, `%` or `//` to the end of the line.
    pub(crate) fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let mut next = Some(0);
        std::iter::from_fn(move || {
            let start = next?;
            let mut reader = Reader::new(text);
            reader.game(&text[start..]);
            next = reader.next_game.filter(|_| reader.is_past_end);
            if let Some(end) = next {
                reader = Reader::new(text);
                reader.game(&text[start..end]);
            }
            Some(reader.record)
        })
    }

    /// Moves and their annotations, with no headers and no result: a step's `play`.
    pub(crate) fn of_moves(text: &'a str) -> Self {
        let mut reader = Reader::new(text);
        reader.line(text);
        reader.record
    }

    /// The code of its fault: that of a limit, or else the caller's own.
    pub(crate) fn code_or(&self, own: Code) -> Code {
        if self.is_over_limit { Code::OverLimit } else { own }
    }

    pub(crate) fn header(&self, topic: Topic) -> Option<&Header<'a>> {
        self.headers.iter().find(|header| header.topic == topic && !header.value.is_empty())
    }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    record: Record<'a>,
    /// How many side lines are open.
    depth: usize,
    /// Where the next game would begin: at a header or after a result that follows the last move.
    next_game: Option<usize>,
    /// Whether a header since the last move is one that this game has already.
    has_repeated: bool,
    /// Whether the next game has turned out to begin there.
    is_past_end: bool,
    /// Whether the last thing read is a comment that the next line may go on with.
    is_in_remark: bool,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    fn place(&self, part: &str) -> Span {
        Span::of(part, self.text).unwrap_or_default()
    }

    fn game(&mut self, text: &'a str) {
        let mut rest = text.trim_start();
        // Found once for each line: a page of HTML may be one line of a million words.
        let (mut after_line, mut after_digits) = (rest.len(), 0);
        while !rest.is_empty() && self.record.fault.is_none() && !self.is_past_end {
            if rest.len() <= after_line {
                let line = rest.lines().next().unwrap_or_default();
                after_line = rest.len() - line.len();
                after_digits =
                    rest.len() - line.rfind(|c: char| c.is_ascii_digit()).map_or(0, |at| at + 1);
            }
            let line = &rest[..rest.len() - after_line];
            let taken = self.take(line, rest, rest.len() > after_digits);
            rest = rest[taken..].trim_start();
        }
    }

    fn line(&mut self, text: &'a str) {
        let mut rest = text.trim_start();
        while !rest.is_empty() && self.record.fault.is_none() {
            let taken =
                if rest.starts_with(['{', '(']) { self.enclosed(rest) } else { self.word(rest) };
            rest = rest[taken..].trim_start();
        }
    }

    /// Reads what `rest` begins with, and gives its length. `line` is what is left of its line.
    fn take(&mut self, line: &'a str, rest: &'a str, has_digits: bool) -> usize {
        let above_moves = self.record.moves.is_empty();
        let word = first_word(rest);
        let bare = word.trim_end_matches(['.', ',']);
        if let Some(comment) = ["#", "%", "//"].iter().find_map(|mark| line.strip_prefix(mark)) {
            self.remark(comment);
            line.len()
        } else if let Some(after) = line.strip_prefix(';') {
            1 + self.after_semicolon(after)
        } else if rest.starts_with(['{', '(']) {
            self.enclosed(rest)
        } else if word == DIAGRAM || is_rule(word) {
            self.word(rest)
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
        } else if is_result(bare) {
            self.record.result = self.record.result.filter(|&old| old != "*").or(Some(bare));
            self.next_game = (!above_moves).then(|| self.place(word).end);
            word.len()
        } else {
            self.word(rest)
        }
    }

    fn token(&mut self, part: Part, typed: &str) {
        self.is_in_remark = false;
        self.record.tokens.push(Token { part, text: typed.to_owned(), span: self.place(typed) });
    }

    fn comment(&mut self, comment: &'a str) {
        if self.depth == 0 {
            self.record.comments.push((self.record.moves.len(), comment.trim()));
        }
        for (index, words) in comment.split(DIAGRAM).map(str::trim).enumerate() {
            if index > 0 {
                self.token(Part::Diagram, &words[..0]);
            }
            if !words.is_empty() {
                self.token(Part::Comment, words);
            }
        }
    }

    /// A comment that runs to the end of its line. Those on the next lines go on with it.
    fn remark(&mut self, remark: &'a str) {
        let (goes_on, before) = (self.is_in_remark, self.record.tokens.len());
        self.comment(remark.trim_end().trim_end_matches(';'));
        self.is_in_remark = self.record.tokens.len() == before + 1 && !remark.contains(DIAGRAM);
        if goes_on
            && self.is_in_remark
            && let Some(more) = self.record.tokens.pop()
            && let Some(first) = self.record.tokens.last_mut()
        {
            first.text.extend([" ", &more.text]);
        }
    }

    /// What follows a `;` is a remark, unless it is more of the record. Gives the remark's length.
    fn after_semicolon(&mut self, after: &'a str) -> usize {
        let rest = after.trim_start();
        let word = first_word(rest);
        let until_next = &rest[..rest.find([';', '{', '(']).unwrap_or(rest.len())];
        let first = numbered_words(word).next().unwrap_or_default();
        let begins_with_move = first.1.is_some_and(reads_as_move);
        let goes_on = rest.starts_with(['{', ';', '#', '%', '[', '/'])
            || (rest.starts_with('(') && enclosed(rest).is_none_or(is_only_moves))
            || first.0.is_some()
            || is_result(word.trim_end_matches(['.', ',']))
            || (begins_with_move && !self.record.moves.len().is_multiple_of(2))
            || is_only_moves(until_next)
            || (begins_with_move && move_words(until_next).all(reads_as_move))
            || Header::read(rest, self.text).is_some_and(|(header, _)| header.is_known());
        if goes_on || rest.is_empty() {
            return 0;
        }
        if first.1.is_some_and(is_move) {
            self.record.unplayed.push(self.place(word));
        }
        let whole = rest.trim_end().trim_end_matches(';');
        let bracketed = rest.starts_with('(').then(|| enclosed(rest)).flatten();
        self.comment(bracketed.filter(|inside| inside.len() + 2 == whole.len()).unwrap_or(whole));
        after.len()
    }

    fn label(&mut self, label: Label, typed: &str) {
        if let Label::Number(number) | Label::Reply(number) = label {
            self.token(Part::Number(number), typed);
        }
        if self.depth == 0 {
            let (moves, span) = (self.record.moves.len(), self.place(typed));
            self.is_past_end |= label == Label::Number(1) && self.next_game.is_some();
            self.record.labels.push(Labelled { label, moves, span });
        }
    }

    fn never_closed(&mut self, rest: &str) -> usize {
        let message = msg!("yaml-unclosed", mark = &rest[..1]);
        self.record.fault = Some(Fault { span: self.place(&rest[..1]), message });
        rest.len()
    }

    fn enclosed(&mut self, rest: &'a str) -> usize {
        let Some(inside) = enclosed(rest) else { return self.never_closed(rest) };
        let is_round = rest.starts_with('(');
        if !(is_round && is_only_moves(inside)) {
            let has_a_line = || written_lines(inside, None).any(|line| !line.is_lone_move());
            if is_round && (move_words(inside).next().is_some_and(is_move) || has_a_line()) {
                self.record.unplayed.push(self.place(inside));
            }
            self.comment(inside);
        } else if self.depth == NESTING.most() {
            let span = self.place(&rest[..1]);
            self.record.fault = Some(Fault { span, message: NESTING.message() });
            self.record.is_over_limit = true;
        } else {
            self.token(Part::Open, &rest[..1]);
            self.depth += 1;
            self.line(inside);
            self.depth -= 1;
            self.token(Part::Close, &rest[1 + inside.len()..][..1]);
        }
        inside.len() + 2
    }

    fn header(&mut self, header: Header<'a>, length: usize) -> usize {
        let first = move_words(header.value).next().unwrap_or_default();
        let start = self.place(header.name).start;
        let is_tag = self.text[..start].ends_with('[');
        if let (Topic::Player(side), true, false) = (header.topic, reads_as_move(first), is_tag) {
            self.label(Label::Mover(side), header.name);
            return header.span.start - start;
        }
        let is_own_result = header.topic == Topic::Result
            && !self.has_repeated
            && self.record.header(Topic::Result).is_none();
        let mut earlier = self.record.headers.iter().take(MOST_COMPARED);
        let is_repeated = header.names_game()
            && earlier.any(|earlier| earlier.name.eq_ignore_ascii_case(header.name));
        // A game that was forfeited has players and a result, but no moves.
        let follows_forfeit = is_repeated
            && header.topic != Topic::Position
            && self.record.moves.is_empty()
            && (self.record.result.is_some() || self.record.header(Topic::Result).is_some());
        if follows_forfeit || (!self.record.moves.is_empty() && !is_own_result) {
            self.next_game = self.next_game.or(Some(start - usize::from(is_tag)));
            self.has_repeated |= is_repeated;
            self.is_past_end |= follows_forfeit;
        }
        self.is_in_remark = false;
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

    /// Reads the word that `rest` begins with, and gives its length.
    fn word(&mut self, rest: &'a str) -> usize {
        let word = first_word(rest);
        if let Some(sign) = assessment(word) {
            self.is_in_remark = false;
            self.record.tokens.push(Token {
                part: Part::Comment,
                text: sign.to_owned(),
                span: self.place(word),
            });
            return word.len();
        }
        for (number, typed) in numbered_words(word).filter(|_| !is_rule(word)) {
            if let Some(label) = number.and_then(label_of) {
                self.label(label, number.unwrap_or_default());
            }
            match typed {
                None => {
                    mark_at(word).into_iter().for_each(|mark| self.token(Part::Mark(mark), word))
                }
                Some(DIAGRAM) => self.token(Part::Diagram, word),
                Some(typed) => match glyph(typed) {
                    Some(part) => self.token(part, typed),
                    None => self.played(typed),
                },
            }
        }
        word.len()
    }

    fn played(&mut self, typed: &'a str) {
        let span = self.place(typed);
        self.token(Part::Move, typed);
        if let Some(mark) = mark_at(&self.text[span.end..]) {
            self.token(Part::Mark(mark), typed);
        }
        if self.depth == 0 {
            self.record.moves.push((typed, span));
            self.is_past_end |= self.has_repeated;
            self.next_game = self.next_game.filter(|_| self.is_past_end);
        }
    }
}

fn first_word(text: &str) -> &str {
    let mut after_first = text.char_indices().skip(1);
    let end = after_first.find(|&(_, c)| c.is_whitespace() || "{(;$".contains(c));
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

fn is_result(word: &str) -> bool {
    RESULTS.iter().any(|result| result.eq_ignore_ascii_case(word))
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
