//! What may stand between the rows of one board.

use super::vocabulary::{AFTER, BEFORE, STOCK, is_among, is_diagram_word, side_named, tokens};
use super::{Row, RowName, moves_in};

/// With one of these, a line introduces a board.
const INTRODUCING: &str =
    "example step move then next ejemplo paso jugada luego exemple pas llavors";
/// A note between the halves of a board is no longer than this, in bytes.
const LONGEST_NOTE: usize = 120;

/// Whether a line of words, with two rows touching it on each side, is a remark on one board and
/// not the caption of a second. `follows_caption` is whether words touch the first two rows too.
pub(super) fn is_note(line: &str, row: &str, follows_caption: bool) -> bool {
    let (words, indent) = (line.trim(), |line: &str| line.len() - line.trim_start().len());
    let introduces = |word: &str| {
        is_diagram_word(word)
            || [AFTER, BEFORE, INTRODUCING].iter().any(|list| is_among(word, list))
    };
    let is_caption = words.ends_with(':')
        || tokens(words).any(introduces)
        || moves_in(words, None).next().is_some();
    let is_aside = indent(line) > indent(row) + 1 || !words.starts_with(char::is_uppercase);
    let is_markup = words.starts_with(['#', '`', '~']) || words == "¶";
    !is_caption && !is_markup && words.len() <= LONGEST_NOTE && (is_aside || !follows_caption)
}

/// Whether a line only gives a side's stock, as the rule between its two rows may.
pub(super) fn is_stock_of_a_side(line: &str) -> bool {
    let mut words = tokens(line).filter(|word| word.parse::<u8>().is_err());
    line.contains(|c: char| c.is_ascii_digit())
        && words.all(|word| side_named(word).is_some() || is_among(word, STOCK))
}

/// The rows of a line that are each in brackets of their own, as a program's lists are. Boards that
/// stand side by side are not written so.
pub(super) fn listed_rows(line: &str, offset: usize) -> Option<Vec<Row>> {
    let (mut rows, mut label_start) = (Vec::new(), 0);
    for (open, _) in line.match_indices(['(', '[', '{']) {
        let length = line[open + 1..].find(['(', '[', '{', ')', ']', '}'])?;
        let list = &line[open + 1..open + 1 + length];
        if list.bytes().filter(u8::is_ascii_digit).count() < 2 {
            continue;
        }
        let row = Row::read(list, offset + open + 1);
        if row.cells.len() == 8 && row.words == 8 {
            let name = RowName::read(&line[label_start..open]);
            rows.push(row.named(name.unwrap_or_default()));
            label_start = open + 1 + length;
        } else if let Some(own) = Row::unfold(list, offset + open + 1).filter(|_| row.words == 16) {
            let name = RowName::read(&line[label_start..open]).unwrap_or_default();
            rows.extend(own.into_iter().map(|row| row.named(name)));
            label_start = open + 1 + length;
        } else if row.is_meant_as_row() && row.cells.len() > 4 {
            return None;
        }
    }
    (rows.len() > 1).then_some(rows)
}
