//! The blank cells of a table that has no lines, which show only as wider gaps.

use super::{Figure, Line, Word};
use crate::document::Unseen;
use crate::typed::RowPlace;

const WIDTH: usize = 8;
/// Fewer numbers than this, on lines of their own, are no board.
const FEWEST_COUNTS: usize = 5;

/// Where the columns are plainly eight, puts edges between them. Where they are not, says that the
/// numbers were not read.
pub(super) fn mark_blank_cells(lines: &mut Vec<Line>) {
    let is_letter = |word: &Word| word.text.parse().ok().and_then(RowPlace::of).is_some();
    let is_numbers = |line: &Line| {
        !line.words.is_empty() && line.words.iter().all(|word| word.is_count() || is_letter(word))
    };
    let counts = |line: &Line| line.words.iter().filter(|word| word.is_count()).count();
    let mut unread = Vec::new();
    let is_one_table = |one: &Line, next: &Line| {
        is_numbers(one)
            && is_numbers(next)
            && (0.0..3.0).contains(&((next.middle - one.middle) / one.size))
    };
    let mut start = 0;
    for table in lines.chunk_by_mut(is_one_table) {
        let words = || table.iter().flat_map(|line| &line.words).filter(|word| word.is_count());
        // One number alone, above or below, is a stock.
        let has_blanks = table.iter().any(|line| (2..WIDTH).contains(&counts(line)))
            && words().all(|word| word.text != "0");
        if table.len() > 1 && has_blanks && words().count() >= FEWEST_COUNTS {
            match columns(words().map(Word::centre).collect(), table[0].size) {
                Some((first, pitch)) => table.iter_mut().for_each(|line| part(line, first, pitch)),
                None => unread.push(start),
            }
        }
        start += table.len();
    }
    for at in unread.into_iter().rev() {
        let figure = Line::of_figure(lines[at].middle, Figure::Unseen(Unseen::Layout));
        lines.insert(at, figure);
    }
}

/// The centre of the first of eight even columns that all the centres are in, and their width.
fn columns(mut centres: Vec<f64>, size: f64) -> Option<(f64, f64)> {
    centres.sort_by(f64::total_cmp);
    let (first, last) = (*centres.first()?, *centres.last()?);
    let pitch = (last - first) / (WIDTH - 1) as f64;
    let fits = |centre: &f64| {
        let column = (centre - first) / pitch;
        (column - column.round()).abs() < 0.25
    };
    // Columns of half the width would fit as well, unless two neighbours are filled.
    let has_neighbours =
        centres.windows(2).any(|two| (0.75..1.25).contains(&((two[1] - two[0]) / pitch)));
    (pitch > size * 0.8 && has_neighbours && centres.iter().all(fits)).then_some((first, pitch))
}

fn part(line: &mut Line, first: f64, pitch: f64) {
    let model = line.words[0].clone();
    line.words.extend((0..=WIDTH).map(|edge| model.edge(first + (edge as f64 - 0.5) * pitch)));
    line.words.sort_by(|one, other| one.centre().total_cmp(&other.centre()));
}
