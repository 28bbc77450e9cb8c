//! The holes that are drawn on a sheet. They show where a board has blank cells, and where one has
//! its seeds drawn and not written.

use kurbo::{Point, Rect};

use super::{Figure, Sheet, Word};
use crate::document::Unseen;
use crate::rules::Hole;

const WIDTH: usize = 8;
const HEIGHT: usize = 4;
/// Lines that are nearer than this are one line, double or drawn twice.
const SAME_LINE: f64 = 3.0;
/// No hole is more times as wide as it is high.
const FLATTEST: f64 = 8.0;
/// How many words of a row's label may come before a table's first count, or after its last.
const LONGEST_LABEL: usize = 4;

type Row = Vec<Rect>;

/// Puts edges between the cells of each board that has blank ones.
pub(super) fn mark_blank_cells(sheet: &mut Sheet) {
    let mut holes = sheet.shapes.clone();
    holes.extend(cells(&sheet.rules));
    holes.retain(|hole| hole.width() < FLATTEST * hole.height());
    let boards: Vec<_> = boards(rows(holes))
        .into_iter()
        .flat_map(one_under_another)
        .flat_map(side_by_side)
        .collect();
    let bounds =
        |board: &Vec<Row>| board.iter().flatten().fold(board[0][0], |all, hole| all.union(*hole));
    let taken: Vec<_> = boards.iter().map(bounds).collect();
    for (board, &all) in boards.iter().zip(&taken) {
        let inside: Vec<_> =
            (0..sheet.words.len()).filter(|&at| has(&all, &sheet.words[at])).collect();
        let words_in = |hole: Rect| {
            inside.iter().map(|&at| &sheet.words[at]).filter(move |word| has(&hole, word))
        };
        let is_blank =
            |hole: &&Rect| words_in(**hole).all(|word| word.text.parse::<Hole>().is_ok());
        let blank: Vec<_> = board.iter().flatten().filter(is_blank).collect();
        let has_seed = |hole: &&Rect| {
            let is_seed =
                |seed: &Rect| seed.area() < hole.area() / 3.0 && hole.contains_rect(*seed);
            sheet.shapes.iter().any(is_seed)
        };
        let is_legend = board.iter().flatten().all(|&hole| words_in(hole).next().is_some());
        // A box round the house makes cells of its own, which are no holes.
        let is_written_out = board.iter().any(|row| row.len() != board[0].len())
            && inside.iter().any(|&at| sheet.words[at].text == "0");
        if blank.is_empty() || is_written_out || (is_legend && !blank.iter().any(has_seed)) {
            continue;
        }
        if blank.len() == board.iter().flatten().count() || blank.iter().any(has_seed) {
            // A count that is written beside drawn seeds tells nothing of the other holes.
            sheet.words.retain(|word| !has(&all, word));
            sheet.figures.push((all, Figure::Unseen(Unseen::Drawing)));
        } else if let (Some(&first), Some(&last)) = (inside.first(), inside.last()) {
            rewrite(&mut sheet.words, first..last + 1, board, all, &taken);
        }
    }
}

fn has(hole: &Rect, word: &Word) -> bool {
    hole.contains(Point::new(word.centre(), word.middle))
}

/// The parts of a grid that has gaps, if each is a whole board. A caption may be all that parts two.
fn one_under_another(grid: Vec<Row>) -> Vec<Vec<Row>> {
    let touches = |row: &Row, next: &Row| next[0].y0 - row[0].y1 < row[0].height() / 2.0;
    match grid.chunk_by(touches).all(|part| part.len() >= HEIGHT) {
        true => grid.chunk_by(touches).map(<[_]>::to_vec).collect(),
        false => vec![grid],
    }
}

/// The boards of a grid that has several, with or without a column between them.
fn side_by_side(grid: Vec<Row>) -> Vec<Vec<Row>> {
    let width = grid[0].len();
    let fits = |&step: &usize| width >= 2 * WIDTH && (width - WIDTH).is_multiple_of(step);
    // Two rows of sixteen are the players' rings.
    let is_even = grid.len() > 2 && grid.iter().all(|row| row.len() == width);
    let Some(step) = [WIDTH, WIDTH + 1].into_iter().find(fits).filter(|_| is_even) else {
        return vec![grid];
    };
    let board = |left| grid.iter().map(|row| row[left..left + WIDTH].to_vec()).collect();
    (0..width).step_by(step).map(board).collect()
}

/// Replaces a board's words, which are in that part of all, with its rows and their edges. `taken`
/// is where the sheet's boards are.
fn rewrite(
    words: &mut Vec<Word>,
    part: std::ops::Range<usize>,
    board: &[Row],
    all: Rect,
    taken: &[Rect],
) {
    let model = words[part.start].clone();
    // An edge of the next board may be on this one's.
    let is_elsewhere = |word: &Word| {
        let mut others = taken.iter().filter(|&&other| other != all);
        (word.text == "|" || !has(&all, word))
            && others.any(|other| has(&other.inflate(0.1, 0.0), word))
    };
    let is_level = |word: &&Word| (all.y0..all.y1).contains(&word.middle) && !is_elsewhere(word);
    let before = words[..part.start].iter().rev().take(LONGEST_LABEL).take_while(is_level).count();
    let after = words[part.end..].iter().take(LONGEST_LABEL).take_while(is_level).count();
    let start = part.start - before;
    let mut own: Vec<_> = words.drain(start..part.end + after).collect();
    let others: Vec<_> = own.extract_if(.., |word| is_elsewhere(word)).collect();
    own.retain(|word| {
        word.text.parse::<Hole>().is_err() || !(all.x0..all.x1).contains(&word.centre())
    });
    for row in board {
        let middle = row[0].center().y;
        let level = own.iter_mut().filter(|word| (row[0].y0..row[0].y1).contains(&word.middle));
        level.for_each(|word| word.middle = middle);
        let edges = row.iter().map(|hole| hole.x0).chain([row[row.len() - 1].x1]);
        own.extend(edges.map(|x| Word { middle, ..model.edge(x) }));
    }
    super::lines::sort(&mut own);
    words.splice(start..start, own.into_iter().chain(others));
}

/// The cells that a table's lines enclose.
fn cells(rules: &[Rect]) -> Vec<Rect> {
    let (across, down): (Vec<Rect>, Vec<Rect>) =
        rules.iter().partition(|rule| rule.width() > rule.height());
    let distinct = |mut places: Vec<f64>| {
        places.sort_by(f64::total_cmp);
        places.dedup_by(|next, last| *next - *last < SAME_LINE);
        places
    };
    let mut cells = Vec::new();
    for band in distinct(across.iter().map(|rule| rule.center().y).collect()).windows(2) {
        let (top, bottom) = (band[0], band[1]);
        let crossing =
            down.iter().filter(|rule| (rule.y0..rule.y1).contains(&top.midpoint(bottom)));
        let edges = distinct(crossing.map(|rule| rule.center().x).collect());
        if edges.len() > WIDTH {
            let is_lid = |rule: &&Rect| (rule.center().y - top).abs() < 2.0 * SAME_LINE;
            let lids: Vec<_> = across.iter().filter(is_lid).collect();
            let all = edges.windows(2).map(|sides| Rect::new(sides[0], top, sides[1], bottom));
            // The room between two tables has none.
            let has_lid =
                |cell: &Rect| lids.iter().any(|lid| (lid.x0..lid.x1).contains(&cell.center().x));
            cells.extend(all.filter(has_lid));
        }
    }
    cells
}

/// The runs of eight or more like shapes that stand next to each other.
fn rows(mut holes: Vec<Rect>) -> Vec<Row> {
    holes.sort_by(|one, other| one.center().y.total_cmp(&other.center().y));
    let is_level = |one: &Rect, other: &Rect| {
        other.center().y - one.center().y < 0.2 * one.height().min(other.height())
    };
    let mut rows = Vec::new();
    for level in holes.chunk_by_mut(is_level).filter(|level| level.len() >= WIDTH) {
        level.sort_by(|one, other| one.x0.total_cmp(&other.x0));
        let mut runs: Vec<Row> = Vec::new();
        for &hole in &*level {
            let goes_on = |run: &&mut Row| {
                let last = run[run.len() - 1];
                (0.7..1.4).contains(&(hole.height() / last.height()))
                    && hole.x0 - last.x1 < 0.9 * hole.width().min(last.width())
            };
            match runs.iter_mut().rev().take(WIDTH).find(goes_on) {
                // A hole may be filled, outlined and ringed.
                Some(run) if run[run.len() - 1].contains(hole.center()) => {}
                Some(run) => run.push(hole),
                None => runs.push(vec![hole]),
            }
        }
        rows.extend(runs.into_iter().filter(|run| run.len() >= WIDTH));
    }
    rows
}

/// The rows that stand one under another, two or more.
fn boards(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut boards: Vec<Vec<Row>> = Vec::new();
    for row in rows {
        let (first, middle) = (row[0], row[row.len() / 2].center());
        let goes_on = |board: &&mut Vec<Row>| {
            let last = &board[board.len() - 1];
            (last[0].x0..last[last.len() - 1].x1).contains(&middle.x)
                && first.y0 - last[0].y1 < 1.2 * first.height()
        };
        match boards.iter_mut().rev().take(WIDTH).find(goes_on) {
            Some(board) if middle.y < board[board.len() - 1][0].y1 => {}
            Some(board) => board.push(row),
            None => boards.push(vec![row]),
        }
    }
    boards.retain(|board| board.len() > 1);
    boards
}
