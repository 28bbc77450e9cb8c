//! Finding the boards in a text of any length, a few lines at a time.

use std::collections::VecDeque;

use super::between::{is_note, is_stock_of_a_side};
use super::diagram::{Diagram, Placed, Unreadable, block_of};
use super::line::{Line, MANY_COUNTS};
use super::spacing::Spacing;
use super::vocabulary::{AFTER, BEFORE, is_among, tokens};
use super::{DRAWN, Row};
use crate::diagnostic::Span;
use crate::rules::{BySide, SEEDS, Setup};

/// Rows that follow each other are parted into boards once there are this many, at their next gap.
/// If they have none, twice as many are a whole number of boards, with or without rulers.
const LONGEST_RUN: usize = 2_400;

/// A stock, and its line.
type StockLine = (Span, (u8, Span));

/// Lines that follow each other with one number each.
struct Column {
    first: Span,
    counts: usize,
    has_empty: bool,
    is_told: bool,
}

/// The diagrams of a text, in order.
pub(crate) struct Scan<'a> {
    text: &'a str,
    lines: std::iter::Peekable<std::str::Split<'a, char>>,
    /// The rows since the last line of text.
    run: Vec<Placed>,
    widest_gap: usize,
    /// The blank lines since the last row.
    blanks: usize,
    /// The last line that was not a divider, and the stock that it holds.
    above: (Span, Option<(u8, Span)>),
    stock_above_run: Option<StockLine>,
    /// Whether the last row to say so began with "after" and not "before".
    is_after: Option<bool>,
    column: Option<Column>,
    spacing: Spacing,
    found: VecDeque<Diagram>,
}

impl<'a> Scan<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text,
            lines: text.split('\n').peekable(),
            run: Vec::new(),
            widest_gap: 0,
            blanks: 0,
            above: (Span::default(), None),
            stock_above_run: None,
            is_after: None,
            column: None,
            spacing: Spacing::default(),
            found: VecDeque::new(),
        }
    }

    /// Says whether the text is a spreadsheet's, whose blank lines have cells too.
    #[must_use]
    pub(crate) fn of_a_sheet(mut self, is_sheet: bool) -> Self {
        self.spacing.is_sheet = is_sheet;
        self
    }

    fn read(&mut self, text: &str) {
        let line = Span::of(text, self.text).unwrap_or_default();
        let (read, mut stock) = (Line::read(text, line.start), None);
        self.watch_for_a_column(&read, line);
        match read {
            Line::Divider => return,
            Line::Text if self.parts_two_rows(text) || self.parts_two_halves(text) => return,
            Line::Text | Line::Stock(..) if self.parts_one_sides_rows(text) => return,
            Line::Blank => self.blanks += 1,
            Line::Row(row) => self.add_row(Some(row), line),
            Line::Damaged => self.add_row(None, line),
            Line::Stock(count, span) => {
                stock = Some((count, span));
                self.end_run(stock.filter(|_| self.blanks == 0).map(|stock| (line, stock)));
            }
            Line::Folded(mut boards) => {
                self.end_run(None);
                let line =
                    self.take_other_side(&mut boards).map_or(line, |end| (line.start..end).into());
                let diagram = |(rows, setup)| folded(rows, setup, line, self.text);
                self.found.extend(boards.into_iter().filter_map(diagram));
            }
            Line::Counts => {
                self.end_run(None);
                self.found.push_back(Diagram::unread(Unreadable::Layout, line, line));
            }
            Line::MistypedStock => {
                let is_beside_a_row =
                    (!self.run.is_empty() && self.blanks == 0) || self.row_comes_next();
                self.end_run(None);
                self.found
                    .extend(is_beside_a_row.then(|| Diagram::unread(Unreadable::Cell, line, line)));
            }
            Line::Text => self.end_run(None),
        }
        self.above = (line, stock);
    }

    /// Markup may put each of a board's counts on a line of its own.
    fn watch_for_a_column(&mut self, read: &Line, line: Span) {
        match *read {
            Line::Stock(count, _) => {
                let column = self.column.get_or_insert(Column {
                    first: line,
                    counts: 0,
                    is_told: false,
                    has_empty: false,
                });
                column.counts += 1;
                column.has_empty |= count == 0;
                if column.counts >= MANY_COUNTS
                    && column.has_empty
                    && !std::mem::replace(&mut column.is_told, true)
                {
                    self.found.push_back(Diagram::unread(Unreadable::Layout, column.first, line));
                }
            }
            Line::Blank | Line::Divider => {}
            _ => self.column = None,
        }
    }

    /// A line of tildes is a fence of Markdown's, unless it has a row on each side.
    fn parts_two_rows(&mut self, line: &str) -> bool {
        line.trim().chars().all(|c| "~ >".contains(c))
            && !self.run.is_empty()
            && self.blanks == 0
            && self.row_comes_next()
    }

    /// Whether a line is a remark between North's two rows and South's.
    fn parts_two_halves(&self, line: &str) -> bool {
        if self.blanks > 0 || !(2..=3).contains(&self.run.len()) {
            return false;
        }
        let is_counts = |row: &Row| !row.is_like_ruler();
        let below = self.lines.clone().take(4).map_while(|line| match Line::read(line, 0) {
            Line::Row(row) => Some(row),
            _ => None,
        });
        let first = &self.run[0];
        let above = self.text[first.line_above.range()].trim();
        let follows_caption = first.blanks == 0 && above.starts_with(char::is_alphabetic);
        self.run.iter().filter(|placed| placed.row.as_ref().is_some_and(is_counts)).count() == 2
            && is_note(line, &self.text[first.line.range()], follows_caption)
            && below.filter(is_counts).count() == 2
    }

    fn parts_one_sides_rows(&mut self, line: &str) -> bool {
        let rows = self.run.iter().filter(|placed| placed.ruler_start().is_none()).take(4).count();
        self.blanks == 0
            && [1, 3].contains(&rows)
            && is_stock_of_a_side(line)
            && self.row_comes_next()
    }

    /// Adds the next line's rows to those of one side, if they are the other's. Gives its end.
    fn take_other_side(&mut self, boards: &mut [(Vec<Row>, Option<Setup>)]) -> Option<usize> {
        let side = |rows: &[Row]| rows.first().filter(|_| rows.len() == 2)?.name.side;
        let [(rows, _)] = boards else { return None };
        let (own, next) = (side(rows)?, *self.lines.peek()?);
        let place = Span::of(next, self.text)?;
        let Line::Folded(mut others) = Line::read(next, place.start) else { return None };
        let (other, _) = others.pop().filter(|(other, _)| side(other) == Some(own.opponent()))?;
        rows.extend(other);
        self.lines.next().map(|_| place.end)
    }

    fn row_comes_next(&mut self) -> bool {
        self.lines.peek().is_some_and(|next| matches!(Line::read(next, 0), Line::Row(_)))
    }

    fn add_row(&mut self, row: Option<Row>, line: Span) {
        // "Before:" and "After:" part two boards as a wide gap would.
        let word = tokens(&self.text[line.range()]).next().unwrap_or_default();
        let is_after =
            (is_among(word, AFTER) || is_among(word, BEFORE)).then(|| is_among(word, AFTER));
        let begins_board =
            is_after.is_some() && is_after != std::mem::replace(&mut self.is_after, is_after);
        let blanks = std::mem::take(&mut self.blanks) + 2 * usize::from(begins_board);
        let at_gap = blanks > 0 && blanks >= self.widest_gap;
        if self.run.len() >= LONGEST_RUN * if at_gap { 1 } else { 2 } {
            self.end_run(None);
        }
        if self.run.is_empty() {
            self.stock_above_run = self.above.1.map(|stock| (self.above.0, stock));
            self.widest_gap = 0;
        } else {
            self.widest_gap = self.widest_gap.max(blanks);
        }
        self.run.push(Placed { row, line, blanks, line_above: self.above.0 });
    }

    fn end_run(&mut self, stock_below: Option<StockLine>) {
        if self.run.is_empty() {
            return;
        }
        let (mut run, mut boards) = (std::mem::take(&mut self.run), Vec::new());
        if self.spacing.take_gaps(&mut run, self.text).is_err() {
            let lines = Span::from(run[0].line.start..run[run.len() - 1].line.end);
            let has_seeds = block_of(&run).cells().any(|cell| cell.count() > 0);
            return self
                .found
                .extend(has_seeds.then(|| Diagram::unread(Unreadable::Blanks, lines, lines)));
        }
        if !run.is_empty() {
            split(&run, &mut boards);
        }
        let beside = |board: &Vec<Placed>| {
            let next = |placed: &Placed| {
                Some(Placed { row: Some(placed.row.as_ref()?.beside(self.text)?), ..*placed })
            };
            board.iter().map(next).collect()
        };
        for (index, board) in boards.iter().enumerate() {
            let above = self.stock_above_run.filter(|_| index == 0);
            let below = stock_below.filter(|_| index + 1 == boards.len());
            let abreast: Vec<_> = std::iter::successors(Some(board.to_vec()), beside).collect();
            let diagrams = abreast.iter().filter_map(|board| Diagram::of_rows(board, self.text));
            self.found.extend(diagrams.map(|diagram| with_stocks(diagram, above, below)));
            let has_more = |placed: &&Placed| {
                placed.row.as_ref().is_some_and(|row| row.has_counts_beside(self.text))
            };
            if let Some(placed) = abreast[abreast.len() - 1].iter().filter(has_more).nth(1) {
                let lines = self.found.back().map_or(placed.line, |last| last.lines);
                self.found.push_back(Diagram::unread(Unreadable::Layout, placed.line, lines));
            }
        }
    }
}

impl Iterator for Scan<'_> {
    type Item = Diagram;

    fn next(&mut self) -> Option<Diagram> {
        while self.found.is_empty() {
            let Some(line) = self.lines.next() else {
                self.end_run(None);
                break;
            };
            self.read(line);
        }
        self.found.pop_front()
    }
}

fn folded(rows: Vec<Row>, setup: Option<Setup>, line: Span, text: &str) -> Option<Diagram> {
    let place = |row| Placed { row: Some(row), line, blanks: 0, line_above: Span::default() };
    let rows: Vec<_> = rows.into_iter().map(place).collect();
    let diagram = Diagram::of_rows(&rows, text)?;
    let drawn = text[line.range()].starts_with(DRAWN);
    let doubtful = diagram.doubtful || rows.len() == 2;
    Some(Diagram { setup, drawn, doubtful, is_folded: true, ..diagram })
}

/// One number alone may be anything, but one above and one below are the stocks.
fn with_stocks(diagram: Diagram, above: Option<StockLine>, below: Option<StockLine>) -> Diagram {
    let start = above.map_or(diagram.lines.start, |above| above.0.start);
    let end = below.map_or(diagram.lines.end, |below| below.0.end);
    let stock = above.zip(below).map(|(north, south)| BySide::new(Some(south.1), Some(north.1)));
    Diagram { lines: (start..end).into(), stock: stock.unwrap_or_default(), ..diagram }
}

/// Parts a run of rows into boards: at its widest gaps first, and then at its rulers. What can't be
/// parted stays whole.
fn split<'a>(run: &'a [Placed], boards: &mut Vec<&'a [Placed]>) {
    let block = block_of(if run.len() > 8 { &[] } else { run });
    let rows = &block.rows;
    let widest = run[1..].iter().map(|placed| placed.blanks).max().unwrap_or(0);
    let repeats_letter =
        rows.len() == 4 && rows[0].letter.is_some() && rows[0].letter == rows[2].letter;
    // A blank line may come after every row, between the two sides, or beside a ruler.
    let allows_gap = |pair: &[Placed]| {
        let parts_sides =
            rows.len() == 4 && pair[1].row.as_ref().is_some_and(|row| row.span == rows[2].span);
        pair[1].blanks == 0
            || parts_sides
            || pair.iter().any(|placed| placed.ruler_start().is_some())
    };
    let is_spaced = run[1..].iter().all(|placed| placed.blanks == 1)
        || (widest <= 1 && run.windows(2).all(allows_gap));
    let is_lettered = rows.len() > 1 && block.lettered_places().is_some();
    let is_one = run.len() <= 8 && rows.len() <= 4 && !repeats_letter && (is_spaced || is_lettered);
    if is_one {
        boards.push(run);
    } else if widest > 0 {
        run.chunk_by(|_, next| next.blanks < widest).for_each(|part| split(part, boards));
    } else if run.len() > 8
        && run[0].ruler_start().is_some()
        && next_ruler(run).is_none()
        && run.len() % 4 == 1
    {
        // A long table has one ruler for all of its boards.
        split(&run[1..], boards);
    } else if next_ruler(run).is_some() {
        let mut rest = run;
        while let Some(at) = next_ruler(rest).filter(|_| rest.len() > 8 || rest.len() == run.len())
        {
            boards.push(&rest[..at]);
            rest = &rest[at..];
        }
        split(rest, boards);
    } else if repeats_letter || run.chunks(4).all(could_be_board) {
        boards.extend(run.chunks(if repeats_letter { 2 } else { 4 }));
    } else {
        boards.push(run);
    }
}

/// Where a ruler like the first line of some rows begins another board.
fn next_ruler(run: &[Placed]) -> Option<usize> {
    let first = run[0].row.as_ref()?.cells[0].count();
    (2..run.len() - 1).find(|&at| run[at].ruler_start() == Some(first))
}

/// Whether some rows, stacked on others with nothing between, are four with a game's worth of seeds.
fn could_be_board(placed: &[Placed]) -> bool {
    let rows: Vec<_> = placed.iter().filter_map(|placed| placed.row.as_ref()).collect();
    let seeds: u32 = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.count()).sum();
    rows.len() == 4
        && (rows[0].letter.is_some_and(|letter| {
            letter == 'b' || rows.iter().filter(|row| row.letter == Some(letter)).count() == 1
        }) || (20..=SEEDS + 1).contains(&seeds))
}
