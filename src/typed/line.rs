//! What one line of a document is to somebody looking for boards.

use super::between::listed_rows;
use super::vocabulary::{is_among, side_named, tokens};
use super::{DRAWN, Row, Sign, lone_number};
use crate::diagnostic::Span;
use crate::rules::{Rules, Setup};

/// A longer line is not split into words, which would take many times its size.
const LONGEST_ROW: usize = 4_096;
/// A line with more one-line positions than this is data, and is not read.
const MOST_POSITIONS: usize = 16;
/// This many small numbers in a row are nearly two rows of a board.
pub(super) const MANY_COUNTS: usize = 14;

pub(super) enum Line {
    Row(Row),
    /// It is like a row, but something among its cells is not one.
    Damaged,
    Blank,
    /// A rule, a pointer or a name, which may stand between two rows.
    Divider,
    Stock(u8, Span),
    /// A number alone, with a letter for a digit.
    MistypedStock,
    /// Whole boards, each with its position if all of that is given.
    Folded(Vec<(Vec<Row>, Option<Setup>)>),
    /// Enough counts for a board, in no form that is read.
    Counts,
    Text,
}

impl Line {
    /// Reads a line that begins `offset` bytes into its text.
    pub(super) fn read(line: &str, offset: usize) -> Self {
        let content = line.trim_start_matches([' ', '>', '\t']).trim();
        if content.is_empty() && line.matches('\t').count() < 7 {
            return Self::Blank;
        }
        let positions: Vec<_> = positions(line, offset).take(MOST_POSITIONS + 1).collect();
        if (1..=MOST_POSITIONS).contains(&positions.len()) {
            return Self::Folded(positions);
        }
        // Most lines are prose, and this is much quicker than reading them as rows.
        let letters = content.bytes().filter(u8::is_ascii_alphabetic).count();
        if letters > 120 && content.bytes().filter(u8::is_ascii_digit).count() < 8 {
            return Self::Text;
        }
        let read = (line.len() <= LONGEST_ROW).then(|| Self::of_words(line, content, offset));
        read.flatten().unwrap_or(if has_many_counts(line) { Self::Counts } else { Self::Text })
    }

    fn of_words(line: &str, content: &str, offset: usize) -> Option<Self> {
        let row = Row::read(line, offset);
        // A table's row may have just one hole with seeds in it.
        if (1..8).contains(&row.cells.len())
            && let Some((count, span)) = lone_number(line, offset)
        {
            return Some(Self::Stock(count, span));
        }
        if row.cells.len() >= 8
            && let Some(rows) = listed_rows(line, offset)
        {
            let boards = rows.chunks(4).map(|rows| (rows.to_vec(), None));
            return (rows.len() <= 4 || rows.len().is_multiple_of(4))
                .then(|| Self::Folded(boards.collect()));
        }
        let folded = || Row::unfold(line, offset).map(|rows| Self::Folded(vec![(rows, None)]));
        match row.cells.len() {
            16 | 32 => folded(),
            // Boards that stand side by side are not parted by slashes.
            8 if row.words <= 40 => line.contains('/').then(folded).flatten().or_else(|| {
                let has_more = has_many_counts(line) && Row::read(line, 0).beside(line).is_none();
                (!has_more).then_some(Self::Row(row))
            }),
            9..=12 if row.tabular && row.cells.iter().all(|cell| cell.is_blank()) => {
                Some(Self::Row(row))
            }
            _ if is_divider(content) => {
                Some(if Row::is_damaged(line) { Self::Damaged } else { Self::Divider })
            }
            _ if is_mistyped_number(content) => Some(Self::MistypedStock),
            _ if row.words < 6 => None,
            cells => match Row::read_labels(line, offset) {
                Some(labels)
                    if cells < 7 || row.cells.iter().any(|cell| cell.sign == Sign::Label) =>
                {
                    Some(Self::Row(labels))
                }
                _ if (6..=12).contains(&cells) && row.words <= 24 => Some(Self::Row(row)),
                _ if has_many_counts(line) => None,
                _ => Row::is_damaged(line).then_some(Self::Damaged),
            },
        }
    }
}

/// The one-line positions in a line.
fn positions(line: &str, offset: usize) -> impl Iterator<Item = (Vec<Row>, Option<Setup>)> {
    let is_position = |word: &&str| {
        word.len() <= LONGEST_ROW
            && word.matches('/').count() == 3
            && word.matches(',').count() == 28
    };
    let words = line.split(|c: char| c.is_whitespace() || "`\"'".contains(c) || c == DRAWN);
    words.filter(is_position).filter_map(move |word| {
        let start = Span::of(word, line)?.start;
        let fields: Vec<_> = line[start..].split([' ', '`', '"', '\'']).take(5).collect();
        let setup = Setup::parse(fields.join(" ").trim_end_matches(['.', ',']), Rules::default());
        Some((Row::unfold(word, offset + start)?, setup.ok()))
    })
}

fn is_divider(content: &str) -> bool {
    let is_rule = !content.contains(char::is_alphanumeric)
        && !content.starts_with("```")
        && !content.starts_with("~~~")
        && content != "¶";
    let has_a_word = content.starts_with("---")
        && content.ends_with("---")
        && !content.contains(|c: char| c.is_ascii_digit());
    let is_aside = content
        .split_whitespace()
        .all(|word| is_among(word, "v") || side_named(word.trim_end_matches(':')).is_some());
    is_rule || has_a_word || is_aside
}

fn is_mistyped_number(content: &str) -> bool {
    content.len() <= 2
        && content.contains(['l', 'O'])
        && content != "O"
        && content.chars().all(|c| c.is_ascii_digit() || "lO".contains(c))
}

/// Whether a line has a long run of small numbers, with an empty hole among them.
fn has_many_counts(line: &str) -> bool {
    let (mut run, mut has_empty) = (0, false);
    tokens(line).any(|token| {
        let is_count = token.len() <= 2 && token.bytes().all(|byte| byte.is_ascii_digit());
        (run, has_empty) = if is_count { (run + 1, has_empty || token == "0") } else { (0, false) };
        run >= MANY_COUNTS && has_empty
    })
}
