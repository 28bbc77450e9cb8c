//! What stands between the moves of an annotated game: marks, comments and side lines.

use super::moves::{is_mistyped_move, is_move, numbered_words, reads_as_move};
use crate::diagnostic::{Limit, Span};

/// The side lines that may stand one within another.
pub(super) const NESTING: Limit = Limit::new("limit-side-lines", 32);
/// In a comment, it asks for a diagram of the position.
pub(crate) const DIAGRAM: &str = "[#]";
/// In the order of PGN's `$1` to `$6`.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// What a chess player says of a position, each with its number in PGN.
const ASSESSMENTS: [(usize, &str); 8] =
    [(10, "="), (13, "∞"), (14, "+="), (15, "=+"), (16, "±"), (17, "∓"), (18, "+-"), (19, "-+")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Move,
    /// The number of the move that comes next.
    Number(usize),
    /// A judgement of the last move.
    Mark(&'static str),
    Comment,
    Diagram,
    /// The beginning of a line that is played instead of the last move.
    Open,
    Close,
}

/// A part of an annotated game, as it is typed.
#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) part: Part,
    pub(crate) text: String,
    pub(crate) span: Span,
}

/// The mark that a text begins with.
pub(super) fn mark_at(text: &str) -> Option<&'static str> {
    MARKS.into_iter().filter(|mark| text.starts_with(mark)).max_by_key(|mark| mark.len())
}

/// The sign of a word such as `+=` or `$14`.
pub(super) fn assessment(word: &str) -> Option<&'static str> {
    let number = word.strip_prefix('$').and_then(|number| number.parse().ok());
    ASSESSMENTS.into_iter().find(|own| own.1 == word || Some(own.0) == number).map(|own| own.1)
}

/// What a word such as `$1` stands for. Those that are neither marks nor diagrams are comments.
pub(super) fn glyph(word: &str) -> Option<Part> {
    if assessment(word).is_some() {
        return Some(Part::Comment);
    }
    Some(match word.strip_prefix('$')?.parse::<usize>().ok()? {
        number @ 1..=6 => Part::Mark(MARKS[number - 1]),
        201 | 220 => Part::Diagram,
        _ => Part::Comment,
    })
}

/// A line that is ruled across the page.
pub(super) fn is_rule(word: &str) -> bool {
    word.chars().nth(2).is_some() && word.chars().all(|c| "-–—─=_*~".contains(c))
}

/// What is inside the braces or round brackets that a text begins with, if they are closed. Round
/// brackets count for nothing inside braces, nor does a brace after a backslash.
pub(super) fn enclosed(text: &str) -> Option<&str> {
    let (mut braces, mut brackets, mut is_escaped) = (0_usize, 0, false);
    let end = text.find(|c| {
        match c {
            _ if is_escaped && (c == '{' || c == '}') => {}
            '{' => braces += 1,
            '}' => braces = braces.saturating_sub(1),
            '(' if braces == 0 => brackets += 1,
            ')' if braces == 0 => brackets -= 1,
            _ => {}
        }
        is_escaped = c == '\\' && !is_escaped;
        braces == 0 && brackets == 0
    })?;
    text.get(1..end)
}

/// Whether a text has moves and no words, but for those in comments and brackets of its own.
pub(super) fn is_only_moves(text: &str) -> bool {
    let (mut rest, mut has_move, mut is_numbered) = (text, false, false);
    while !rest.is_empty() {
        let (words, after) = rest.split_at(rest.find(['{', '(']).unwrap_or(rest.len()));
        for (number, typed) in numbered_words(words) {
            is_numbered |= number.is_some();
            let Some(typed) = typed else { continue };
            has_move |= is_move(typed) || (is_numbered && reads_as_move(typed));
            has_move |= is_mistyped_move(typed) && typed.len() > 2;
            let is_annotation = glyph(typed).is_some() || typed == DIAGRAM;
            if !(reads_as_move(typed) || is_mistyped_move(typed) || is_annotation) {
                return false;
            }
        }
        rest = enclosed(after).map_or("", |inside| &after[inside.len() + 2..]);
    }
    has_move
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_are_a_side_line_only_if_they_hold_no_words() {
        for line in ["A6L", "1. A1L* a9R {better}", "12... 7", "A6L! $2 (or so) a5R", "A9L"] {
            assert!(is_only_moves(line), "{line}");
        }
        for comment in ["instead of 3R", "A", "7", "1994", "B2L is forced", "", "{A6L}"] {
            assert!(!is_only_moves(comment), "{comment}");
        }
    }

    #[test]
    fn a_comment_may_hold_any_bracket() {
        assert_eq!(enclosed("(A6L {so :) \\} (}) a5R"), Some("A6L {so :) \\} (}"));
        assert_eq!(enclosed("{never"), None);
    }
}
