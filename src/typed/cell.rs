//! One cell of a typed board.

use crate::diagnostic::{Seeds, Span};
use crate::rules::Hole;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Number(u32),
    /// A mark for no seeds other than `0`, or a space for a blank table cell.
    Empty(char),
    Some,
    Any,
    /// A hole's name or a symbol, as a legend has.
    Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) sign: Sign,
    /// The sign alone, without brackets or emphasis.
    pub(crate) span: Span,
    /// Its index among the fields of a table row.
    pub(super) column: usize,
}

const EMPTY_MARKS: &str = "Oo.·-–—−□■◻☐▢○◯•_";
const SYMBOLS: &str = "#&%@*+$^~=¤§●◆▲";
/// What may be put round a count to stress it, or to mark the house.
const DECORATION: &[char] =
    &['*', '_', '`', '"', '\'', '“', '”', '(', ')', '[', ']', '{', '}', '<', '>', '□', ' '];

impl Cell {
    /// Reads the word at `span`, which is blank for an empty table cell.
    pub(crate) fn read(word: &str, span: Span) -> Option<Self> {
        // Most words are prose, and no cell begins with two letters.
        if word.bytes().take(2).filter(u8::is_ascii_alphabetic).count() == 2 {
            return None;
        }
        // `<6>` stresses a count, but `<6` is another one.
        if word.contains(|c: char| c.is_ascii_digit()) && word.contains('<') != word.contains('>') {
            return None;
        }
        let bare = without_house_mark(word).trim_matches(DECORATION);
        let core = if bare.is_empty() {
            word.trim_matches(|c: char| "()[]".contains(c) || c.is_whitespace())
        } else {
            bare
        };
        let mut chars = core.chars();
        let sign = match (chars.next(), chars.next()) {
            (None, _) => Sign::Empty(' '),
            (Some(mark), None) if EMPTY_MARKS.contains(mark) => Sign::Empty(mark),
            (Some('x' | 'X' | '×'), None) => Sign::Some,
            (Some('?'), None) => Sign::Any,
            (Some(mark), None) if SYMBOLS.contains(mark) => Sign::Label,
            _ if core.len() <= 4 && core.bytes().all(|byte| byte.is_ascii_digit()) => {
                Sign::Number(core.parse().ok()?)
            }
            _ if is_coordinate(core) => Sign::Label,
            _ => return None,
        };
        let inside = match Span::of(core, word) {
            // The place to write a count in `[ ]` is between the brackets.
            _ if core.is_empty() && word.starts_with(['(', '[']) => {
                Span::from(1..word.len().max(2) - 1)
            }
            Some(inside) if !core.is_empty() && word.len() == span.range().len() => inside,
            _ => Span::new(0, span.range().len()),
        };
        Some(Self { sign, span: inside.shifted(span.start), column: 0 })
    }

    /// What it states, unless it is a label or more than any board could hold.
    pub(crate) fn seeds(self) -> Option<Seeds> {
        match self.sign {
            Sign::Number(count) => count.try_into().ok().map(Seeds::Count),
            Sign::Empty(_) => Some(Seeds::Count(0)),
            Sign::Some => Some(Seeds::Some),
            Sign::Any => Some(Seeds::Any),
            Sign::Label => None,
        }
    }

    pub(crate) fn count(self) -> u32 {
        if let Sign::Number(count) = self.sign { count } else { 0 }
    }

    pub(crate) fn is_blank(self) -> bool {
        self.sign == Sign::Empty(' ')
    }

    pub(super) fn is_dash(self) -> bool {
        matches!(self.sign, Sign::Empty('-' | '–' | '—' | '−' | '_'))
    }
}

/// A count without what says that its hole is the house: `8H`, `8 (nyumba)`.
fn without_house_mark(word: &str) -> &str {
    let marks = ["H", "N", "(nyumba)", "(house)", "(casa)"];
    let count = marks.into_iter().find_map(|mark| word.trim_end().strip_suffix(mark));
    count.filter(|count| count.trim_end().ends_with(|c: char| c.is_ascii_digit())).unwrap_or(word)
}

/// `A5`, or a file and rank such as `d3`.
fn is_coordinate(word: &str) -> bool {
    word.parse::<Hole>().is_ok()
        || matches!(word.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
}
