//! Moves typed in a row, and game records.

use crate::diagnostic::Span;

/// A game record, split into its parts. Its moves are not yet read in any dialect.
#[derive(Debug, Default)]
pub(crate) struct Record<'a> {
    /// Each header's name in lower case, its value, and the value's place.
    pub(crate) headers: Vec<(String, &'a str, Span)>,
    pub(crate) moves: Vec<(&'a str, Span)>,
    /// Each comment, with the number of moves before it.
    pub(crate) comments: Vec<(usize, &'a str)>,
    pub(crate) result: Option<&'a str>,
}

const RESULTS: [&str; 12] = [
    "1-0", "0-1", "1–0", "0–1", "1/2-1/2", "½-½", "*", "resign", "resigns", "resigned", "abandona",
    "timeout",
];

impl<'a> Record<'a> {
    /// Headers are `[Name "value"]` or `Name: value` before the first move. Comments stand in
    /// braces or round brackets, or follow `#`, `%` or `//` to the end of the line.
    pub(crate) fn read(text: &'a str) -> Self {
        let mut record = Self::default();
        let mut rest = text.trim_start();
        // Found once for each line: a page of HTML may be one line of a million words.
        let mut after_line = rest.len();
        while !rest.is_empty() {
            if rest.len() <= after_line {
                after_line = rest.len() - rest.lines().next().unwrap_or_default().len();
            }
            let line = &rest[..rest.len() - after_line];
            let line_comment = ["#", "%", "//"].iter().find_map(|mark| line.strip_prefix(mark));
            let taken = if let Some(comment) = line_comment {
                record.comments.push((record.moves.len(), comment.trim()));
                line.len()
            } else if let Some(end) = enclosed(rest) {
                record.comments.push((record.moves.len(), rest[1..end].trim()));
                end + 1
            } else if let Some((name, value, length)) = header(line).filter(|found| {
                record.moves.is_empty()
                    || !found.1.contains(['L', 'R', '<', '>'])
                    || line.starts_with('[')
            }) {
                record.headers.push((
                    name.to_lowercase(),
                    value,
                    Span::of(value, text).unwrap_or_default(),
                ));
                length
            } else if is_prose(line, record.moves.is_empty()) {
                record.comments.push((record.moves.len(), line.trim()));
                line.len()
            } else if let Some(number) = bare_number(line, record.moves.len()) {
                number.len()
            } else {
                let word_end = rest
                    .char_indices()
                    .skip(1)
                    .find(|&(_, c)| c.is_whitespace() || c == '{' || c == '(');
                let word = &rest[..word_end.map_or(rest.len(), |(at, _)| at)];
                record.add_word(word, text);
                word.len()
            };
            rest = rest[taken..].trim_start();
        }
        record
    }

    fn add_word(&mut self, word: &'a str, text: &'a str) {
        let bare = word.trim_end_matches([';', '.', ',']);
        if RESULTS.iter().any(|result| result.eq_ignore_ascii_case(bare)) {
            self.result = Some(bare);
        } else {
            self.moves
                .extend(move_words(word).filter_map(|word| Some((word, Span::of(word, text)?))));
        }
    }

    pub(crate) fn header(&self, names: &[&str]) -> Option<(&'a str, Span)> {
        let found = self.headers.iter().find(|header| names.contains(&header.0.as_str()));
        found.map(|&(_, value, span)| (value, span))
    }
}

/// Where the comment that `text` begins with closes.
fn enclosed(text: &str) -> Option<usize> {
    let (open, close) =
        [('{', '}'), ('(', ')')].into_iter().find(|pair| text.starts_with(pair.0))?;
    let mut depth = 0;
    text.find(|c| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    })
}

/// A header's name and value, and how much of the line it takes.
fn header(line: &str) -> Option<(&str, &str, usize)> {
    if let Some(tag) = line.strip_prefix('[') {
        let end = tag.find("\"]").map(|at| at + 1).or_else(|| tag.find(']'))?;
        let (name, value) = tag[..end].split_once(' ').unwrap_or((&tag[..end], &tag[end..end]));
        return Some((name, value.trim().trim_matches('"'), end + 2));
    }
    let (name, rest) =
        line.split_at(line.find(|c: char| !c.is_alphabetic() && !" -_".contains(c))?);
    let (value, is_name) = (rest.strip_prefix(':')?, name.starts_with(char::is_alphabetic));
    let only_moves = ["moves", "jugadas", "jugades"].contains(&name.to_lowercase().as_str());
    let length = if only_moves { name.len() + 1 } else { line.len() };
    is_name.then(|| (name.trim(), value.trim().trim_end_matches(';').trim_matches('"'), length))
}

/// A title above the moves, or a few words after one, such as "North resigns".
fn is_prose(line: &str, above_moves: bool) -> bool {
    let mut words = line.split_whitespace();
    let is_word = |word: &str| !word.contains(|c: char| c.is_ascii_digit());
    if above_moves {
        words.next().is_some_and(is_word)
    } else {
        words.clone().nth(1).is_some() && words.all(is_word)
    }
}

/// The move number of a line from a table, which has no dot after it.
fn bare_number(line: &str, moves: usize) -> Option<&str> {
    let (number, rest) = line.split_once([' ', '\t'])?;
    let pair = rest.split_whitespace().take(3).count();
    let is_row = pair == 2 || (pair == 1 && line.contains('\t'));
    (moves.is_multiple_of(2) && number.parse() == Ok(moves / 2 + 1) && is_row).then_some(number)
}

/// The moves in a text such as `1. A6L* a6R; 2.A4R!`, without the numbers and punctuation.
pub(crate) fn move_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || ";,".contains(c));
    words.filter_map(|word| {
        let word = word.trim_matches(['“', '”', '‘', '’', '"', '\'', '`']);
        let after_number = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let numbered = after_number.starts_with(['.', ':', '…', ')']);
        let word =
            if numbered { after_number.trim_start_matches(['.', ':', '…', ')']) } else { word };
        let word = word.trim_end_matches(['!', '?', '.']);
        (!["", "-", "–"].contains(&word)).then_some(word)
    })
}
