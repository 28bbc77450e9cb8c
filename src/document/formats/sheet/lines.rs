//! Gathering a sheet's words into lines.

use kurbo::Rect;

use super::{Figure, Word};
use crate::rules::Hole;
use crate::typed::{RowPlace, side_named};

const WIDTH: usize = 8;
/// The rows of a drawn board are no further apart, in sizes of their type.
const WIDEST_STEP: f64 = 4.5;

/// Words that are level, from left to right, or else a figure.
#[derive(Debug)]
pub(in super::super) struct Line {
    pub(in super::super) words: Vec<Word>,
    pub(in super::super) middle: f64,
    pub(in super::super) size: f64,
    pub(super) figure: Option<Figure>,
}

impl Line {
    pub(super) fn of_figure(middle: f64, figure: Figure) -> Self {
        Self { words: Vec::new(), middle, size: 1.0, figure: Some(figure) }
    }

    pub(super) fn left(&self) -> f64 {
        self.words.first().map_or(0.0, |word| word.left)
    }

    pub(super) fn right(&self) -> f64 {
        self.words.last().map_or(0.0, |word| word.right)
    }

    /// Whether it may be a row of a board, a ruler, or a rule between two rows.
    pub(in super::super) fn is_of_a_board(&self) -> bool {
        let is_rule = |word: &Word| !word.text.contains(char::is_alphanumeric);
        let digits = |word: &Word| word.text.matches(|c: char| c.is_ascii_digit()).count();
        let cells = self.words.split(|word| !word.is_short()).map(<[_]>::len).max().unwrap_or(0);
        let is_unspaced = self
            .words
            .iter()
            .any(|word| digits(word) >= WIDTH && word.text.contains(['|', ',', ')']));
        cells >= WIDTH - 1
            || is_unspaced
            || (!self.words.is_empty() && self.words.iter().all(is_rule))
    }
}

/// From the top, and on each line from the left.
pub(super) fn sort(words: &mut [Word]) {
    words.sort_by(|one, other| one.middle.total_cmp(&other.middle));
    for level in words.chunk_by_mut(Word::is_level_with) {
        level.sort_by(|one, other| one.centre().total_cmp(&other.centre()));
    }
}

fn goes_on(last: &Word, next: &Word) -> bool {
    last.is_level_with(next) && next.centre() >= last.centre()
}

pub(super) fn of(words: Vec<Word>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.words.last().is_some_and(|last| goes_on(last, &word)) => {
                line.size = line.size.max(word.size);
                line.words.push(word);
            }
            _ => lines.push(Line {
                middle: word.middle,
                size: word.size,
                figure: None,
                words: vec![word],
            }),
        }
    }
    lines
}

/// Programs write prose in the order of reading, which keeps columns apart. A drawing's counts may
/// come in any order, so those that don't come row by row are sorted.
pub(super) fn in_order(mut words: Vec<Word>) -> Vec<Line> {
    let stretches = words.chunk_by_mut(|one, next| one.is_short() && next.is_short());
    for stretch in stretches.filter(|stretch| stretch.len() >= 2 * WIDTH) {
        let rows = stretch.chunk_by(goes_on).filter(|row| row.len() >= WIDTH);
        let in_rows: usize = rows.clone().map(<[_]>::len).sum();
        let climbs = rows.clone().zip(rows.skip(1)).any(|(row, next)| {
            next[0].middle < row[0].middle && (next[0].left - row[0].left).abs() < 2.0 * row[0].size
        });
        if climbs || 5 * in_rows < 4 * stretch.len() {
            sort(stretch);
        }
    }
    of(words)
}

/// A row of holes' names gives its letter to the row of counts that it is nearest to. North's, if
/// they count down, become the ruler that says so.
pub(super) fn take_hole_names(lines: &mut Vec<Line>) {
    let has_counts =
        |line: &Line| line.words.iter().filter(|word| word.is_count()).count() >= WIDTH;
    for at in (0..lines.len()).rev() {
        let holes = lines[at].words.iter().map(|word| word.text.parse::<Hole>().ok());
        let holes: Vec<_> = holes.collect::<Option<_>>().unwrap_or_default();
        if holes.len() != WIDTH || holes.iter().any(|hole| hole.letter() != holes[0].letter()) {
            continue;
        }
        let distance = |other: &usize| (lines[*other].middle - lines[at].middle).abs();
        let is_unnamed = |&other: &usize| {
            lines.get(other).is_some_and(|line| has_counts(line) && line.words[0].is_count())
        };
        let beside = [at.wrapping_sub(1), at + 1].into_iter().filter(is_unnamed);
        let Some(row) = beside.min_by(|one, other| distance(one).total_cmp(&distance(other)))
        else {
            continue;
        };
        let first = &lines[row].words[0];
        let letter = Word { text: holes[0].letter().into(), ..first.edge(first.left - first.size) };
        lines[row].words.insert(0, letter);
        let mut names = lines.remove(at);
        if names.words[0].text == "a8" {
            let row = row.min(at);
            names.words.iter_mut().for_each(|word| _ = word.text.remove(0));
            lines.insert(row, Line { middle: lines[row].middle, ..names });
        }
    }
}

/// Removes the players' names, the stocks and the signs that a drawing has between two of a board's rows.
pub(super) fn remove_signs(lines: &mut Vec<Line>) {
    let is_sign = |word: &Word| {
        let is_a_rows_letter = word.text.parse().ok().and_then(RowPlace::of).is_some();
        side_named(&word.text).is_some()
            || (word.is_short() && !word.is_count() && !is_a_rows_letter)
    };
    for at in (1..lines.len().saturating_sub(1)).rev() {
        let [above, line, below] = [at - 1, at, at + 1].map(|at| &lines[at]);
        // The last row of one board and the first of another to its side have a caption between them.
        let overlap = above.left() < below.right() && below.left() < above.right();
        let is_between = overlap && above.is_of_a_board() && below.is_of_a_board();
        let is_beside = |word: &Word| {
            word.right < above.left().max(below.left())
                || word.left > above.right().min(below.right())
        };
        let is_close = (0.0..WIDEST_STEP * above.size).contains(&(below.middle - above.middle));
        let is_aside =
            (is_close && line.words.iter().all(is_beside)) || line.words.iter().all(is_sign);
        if is_between && !line.is_of_a_board() && is_aside {
            lines.remove(at);
        }
    }
}

/// A browser draws the bullets of its lists, and does not write them.
pub(super) fn add_drawn_bullets(lines: &mut [Line], shapes: &[Rect]) {
    let dots: Vec<_> =
        shapes.iter().filter(|shape| (shape.width() - shape.height()).abs() < 0.5).collect();
    for line in lines.iter_mut().filter(|line| !line.words.is_empty() && !line.is_of_a_board()) {
        let is_bullet = |dot: &&&Rect| {
            (0.15..0.5).contains(&(dot.width() / line.size))
                && (0.0..1.5).contains(&((line.left() - dot.x1) / line.size))
                && (dot.center().y - line.middle).abs() < 0.4 * line.size
        };
        if let Some(dot) = dots.iter().find(is_bullet) {
            line.words.insert(0, Word { text: "•".to_owned(), ..line.words[0].edge(dot.x0) });
        }
    }
}

/// Puts a figure before the first line that is under it.
pub(super) fn insert(lines: &mut Vec<Line>, bounds: Rect, figure: Figure) {
    let middle = bounds.center().y;
    let is_under = |line: &Line| line.middle > middle;
    let overlaps = |line: &Line| line.left() < bounds.x1 && bounds.x0 < line.right();
    let under = lines.iter().position(|line| is_under(line) && overlaps(line));
    let at = under.or_else(|| lines.iter().position(is_under)).unwrap_or(lines.len());
    lines.insert(at, Line::of_figure(middle, figure));
}
