//! Boards that stand side by side in one table.

use std::ops::Range;

use super::words::{WIDTH, Word};

/// The cells of the first board in a table's row, if its blank fields can be told from those that
/// only part the boards.
pub(super) fn first_board(fields: &[Word<'_>]) -> Option<Range<usize>> {
    let is_blank = |at: usize| {
        fields.get(at).is_none_or(|field| field.cell.is_some_and(|cell| cell.is_blank()))
    };
    let mut start = 0;
    let run = fields.split(|field| field.cell.is_none()).find_map(|run| {
        start += run.len() + 1;
        (run.len() >= WIDTH).then(|| start - run.len() - 1..start - 1)
    })?;
    let first = run.clone().find(|&at| !is_blank(at)).unwrap_or(run.start);
    let is_written_out = first + WIDTH <= run.end && !(first..first + WIDTH).any(is_blank);
    let has_spacers = [0, WIDTH].contains(&(run.len() % (WIDTH + 1)));
    let cells = match (is_written_out, has_spacers) {
        (true, _) => first..first + WIDTH,
        (false, true) => run.start..run.start + WIDTH,
        (false, false) => return None,
    };
    (cells.end == run.end || is_blank(cells.end)).then_some(cells)
}
