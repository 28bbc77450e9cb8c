//! A board that stands among other text, and what its rows amount to.

use super::columns::Columns;
use super::place::grid_of;
use super::{Block, Cell, Row, RowName, RowPlace, Shape, Sign, counts_from};
use crate::diagnostic::{Grid, Span};
use crate::rules::{BySide, Hole, SEEDS, Setup, Side, Stock, named};

/// A table with more seeds than this is only a board if something else says so.
const PLAUSIBLE_SEEDS: u32 = 90;
/// Headings with these in them are a board's.
const HOLE_WORDS: [&str; 5] = ["pit ", "hole ", "agujero", "forat", "kichwa"];

/// Seeds that are typed one by one.
const DRAWN_SEEDS: [&str; 3] = ["●●", "••", "⚫⚫"];

named! {
    /// Why something that may be a board is not read. Its message is `unread-` and its name.
    pub(crate) enum Unreadable {
        /// Something among its cells is not a count.
        Cell = "cell",
        /// Its counts are not in up to four rows of eight, or the rows' names don't fit.
        Layout = "layout",
        /// Its blank cells can't be told from those round it.
        Blanks = "blanks",
        /// It looks like a table of something else, and no move explains it.
        Table = "table",
        Ignored = "ignored",
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Legend,
    Board(Grid),
    /// One row or three. Only the rest of a document can tell which they are.
    Fragment,
    /// Rows that are named for their side alone, or as front and back, and are not as drawn.
    Reordered,
    /// A row has this many cells.
    Ragged(usize, Span),
    /// A cell has more seeds than there are.
    Huge(u32, Span),
    Unread(Unreadable),
}

#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    pub(crate) kind: Kind,
    pub(crate) rows: Vec<Vec<Cell>>,
    /// The place of each row, if they are a board or are lettered.
    pub(crate) places: Vec<RowPlace>,
    /// What is said of each row, unless each has a letter of its own.
    pub(crate) names: Option<Vec<RowName>>,
    /// Whether a ruler numbers North's holes from the right.
    pub(crate) has_norths_ruler: bool,
    /// Whether its rows are all on one line.
    pub(crate) is_folded: bool,
    pub(crate) span: Span,
    /// The whole lines that it takes up, with its rulers and stocks. They are never relocated.
    pub(crate) lines: Span,
    pub(crate) stock: BySide<Option<(u8, Span)>>,
    /// The whole position, where it is given on one line.
    pub(crate) setup: Option<Setup>,
    /// Whether it is a picture, which can't be corrected by retyping a cell.
    pub(crate) drawn: bool,
    /// Whether blank cells beside it may be its own, so that its columns are only likely.
    pub(crate) has_likely_columns: bool,
    /// Whether it may be a table of something else.
    pub(crate) doubtful: bool,
}

/// A line that is a row, or was meant as one.
#[derive(Clone)]
pub(super) struct Placed {
    /// `None` if it is damaged.
    pub(super) row: Option<Row>,
    pub(super) line: Span,
    /// The blank lines above it.
    pub(super) blanks: usize,
    pub(super) line_above: Span,
}

impl Placed {
    /// The number that it begins with, if it counts like a ruler.
    pub(super) fn ruler_start(&self) -> Option<u32> {
        self.row.as_ref().filter(|row| row.is_like_ruler()).map(|row| row.cells[0].count())
    }
}

pub(super) fn block_of(placed: &[Placed]) -> Block {
    Block::new(placed.iter().filter_map(|placed| placed.row.clone()).collect())
}

impl Diagram {
    pub(super) fn unread(why: Unreadable, span: Span, lines: Span) -> Self {
        Self {
            kind: Kind::Unread(why),
            rows: Vec::new(),
            places: Vec::new(),
            names: None,
            has_norths_ruler: false,
            is_folded: false,
            span,
            lines,
            stock: BySide::default(),
            setup: None,
            drawn: false,
            has_likely_columns: false,
            doubtful: false,
        }
    }

    /// The diagram that some rows of a text make, unless they are plainly something else.
    pub(super) fn of_rows(placed: &[Placed], text: &str) -> Option<Self> {
        let lines = Span::from(placed[0].line.start..placed[placed.len() - 1].line.end);
        let typed = || placed.iter().filter_map(|placed| placed.row.as_ref());
        let counts_on =
            |row: &Row| counts_from(row.cells.iter().map(|cell| cell.count()), 8).is_some();
        let is_numbered = typed().count() >= 4 && typed().all(counts_on);
        let mut block = block_of(placed);
        if is_numbered {
            block.rows = typed().cloned().collect();
        }
        // A number after two of the rows is each side's stock.
        if block.rows.iter().filter(|row| row.cells.len() == 9).count() == 2 {
            block.rows.iter_mut().for_each(|row| row.cells.truncate(8));
        }
        // Beside four good rows, a damaged one is only a note.
        if let Some(damaged) = placed.iter().find(|placed| placed.row.is_none())
            && block.rows.len() != 4
        {
            return (placed.len() > 1).then(|| Self::unread(Unreadable::Cell, damaged.line, lines));
        }
        let kind = if is_numbered { Some(Kind::Legend) } else { kind_of(&block) };
        let has_dots = DRAWN_SEEDS.iter().any(|dots| text[lines.range()].contains(dots));
        if has_dots && placed.len() > 1 && matches!(kind, None | Some(Kind::Legend)) {
            return Some(Self::unread(Unreadable::Cell, lines, lines));
        }
        if kind.is_none() && is_too_wide(&block) {
            return Some(Self::unread(Unreadable::Layout, block.span(), lines));
        }
        let kind = kind?;
        if block.columns == Columns::Unclear && block.rows.len() > 1 {
            return Some(Self::unread(Unreadable::Blanks, block.span(), lines));
        }
        let has_norths_ruler = typed().any(|row| row.is_like_ruler() && row.cells[0].count() == 8)
            || typed().any(|row| text[row.cells[0].span.range()] == *"a8");
        let looks_typed = block
            .cells()
            .any(|cell| matches!(cell.sign, Sign::Empty(mark) if !" -–—".contains(mark)))
            || block.rows.iter().all(|row| row.letter.is_some())
            || placed.iter().any(|placed| placed.ruler_start() == Some(8));
        let line_above = &text[placed[0].line_above.range()];
        let doubtful = !looks_typed && looks_like_other_numbers(&kind, &block, line_above);
        if !looks_typed && !doubtful && joins_lists(&block, text) {
            return Some(Self::unread(Unreadable::Table, block.span(), lines));
        }
        let lettered = block.lettered_places();
        let names = lettered.is_none().then(|| block.rows.iter().map(|row| row.name).collect());
        let is_board = matches!(kind, Kind::Board(_));
        Some(Self {
            places: lettered.or(block.places().ok().filter(|_| is_board)).unwrap_or_default(),
            names,
            has_norths_ruler,
            has_likely_columns: block.columns == Columns::Likely,
            doubtful,
            span: block.span(),
            rows: block.rows.into_iter().map(|row| row.cells).collect(),
            kind,
            ..Self::unread(Unreadable::Layout, lines, lines)
        })
    }

    /// Makes a board of its rows, in those places.
    pub(crate) fn lay_out(&mut self, places: Vec<RowPlace>) {
        self.kind = Kind::Board(grid_of(self.rows.iter().map(Vec::as_slice), &places));
        self.places = places;
    }

    /// The same diagram with each place moved, as when the text is made from a file.
    #[must_use]
    pub(crate) fn relocated(mut self, locate: impl Fn(Span) -> Span) -> Self {
        self.span = locate(self.span);
        self.rows.iter_mut().flatten().for_each(|cell| cell.span = locate(cell.span));
        self.stock =
            BySide::each(|side| self.stock[side].map(|(count, span)| (count, locate(span))));
        match &mut self.kind {
            Kind::Board(grid) => grid.relocate(&locate),
            Kind::Ragged(_, span) | Kind::Huge(_, span) => *span = locate(*span),
            Kind::Legend | Kind::Fragment | Kind::Reordered | Kind::Unread(_) => {}
        }
        // The line of a table's row is that of its first cell, not of whatever came before it.
        let first = self.rows.iter().flatten().next();
        self.span.start = first.map_or(self.span.start, |cell| cell.span.start);
        self
    }

    /// Whether all that it states besides its counts is true of a position.
    pub(crate) fn agrees_with(&self, actual: &Setup) -> bool {
        let is_true = |stated: Setup| {
            let stock = BySide::each(|side| {
                stated.stock[side].known().map_or(actual.stock[side], Stock::Seeds)
            });
            Setup { stock, rules: actual.rules, one_sided: actual.one_sided, ..stated } == *actual
        };
        self.setup.is_none_or(is_true) && self.wrong_stock(actual).is_none()
    }

    /// A stock beside it that is not the position's: its side, its place and the two counts.
    pub(crate) fn wrong_stock(&self, actual: &Setup) -> Option<(Side, Span, [u8; 2])> {
        Side::BOTH.into_iter().find_map(|side| {
            let ((stated, span), actual) = self.stock[side].zip(actual.stock[side].known())?;
            (stated != actual).then_some((side, span, [stated, actual]))
        })
    }

    pub(crate) fn grid(&self) -> Option<&Grid> {
        if let Kind::Board(grid) = &self.kind { Some(grid) } else { None }
    }
}

fn kind_of(block: &Block) -> Option<Kind> {
    let rows = block.rows.len();
    if rows == 0 || 2 * block.rows.iter().filter(|row| row.cells.len() == 8).count() < rows {
        return None;
    }
    // A legend may number its holes, but it has no seeds.
    let is_seeds =
        |(cell, number): (&Cell, u32)| ![0, number, 9 - number.min(9)].contains(&cell.count());
    let has_seeds = block.rows.iter().any(|row| row.cells.iter().zip(1..).any(is_seeds));
    match block.shape() {
        _ if rows > 4 => has_seeds.then_some(Kind::Unread(Unreadable::Layout)),
        Shape::Labelled(_) if has_seeds => (rows > 1).then_some(Kind::Unread(Unreadable::Cell)),
        Shape::Labelled(_) => matches!(rows, 2 | 4).then_some(Kind::Legend),
        Shape::Board(grid) if is_legend(&grid) => Some(Kind::Legend),
        Shape::Board(grid) => Some(Kind::Board(grid)),
        Shape::Fragment => {
            let is_filled = |cell: Cell| cell.count() > 0 || cell.sign == Sign::Some;
            block.cells().any(is_filled).then_some(Kind::Fragment)
        }
        Shape::Misnamed(_) if block.rows.iter().all(|row| row.letter.is_none()) => {
            Some(Kind::Reordered)
        }
        Shape::Misnamed(_) => Some(Kind::Unread(Unreadable::Layout)),
        // It has as many fields as the others, so one of them is not a count.
        Shape::Ragged(row)
            if row.tabular
                && block.rows.iter().all(|own| own.words == row.words)
                && row.cells.len() < 8 =>
        {
            Some(Kind::Unread(Unreadable::Cell))
        }
        Shape::Ragged(row) => Some(Kind::Ragged(row.cells.len(), row.span)),
        Shape::Huge(cell) => Some(Kind::Huge(cell.count(), cell.span)),
    }
}

/// Whether it could be a board with more columns beside it, such as one of totals.
fn is_too_wide(block: &Block) -> bool {
    let seeds = block.cells().map(Cell::count).sum::<u32>();
    (2..=4).contains(&block.rows.len())
        && block.rows.iter().all(|row| row.cells.len() >= 8)
        && (1..=2 * SEEDS).contains(&seeds)
        && block.cells().any(|cell| cell.seeds().is_some_and(|seeds| seeds.count() == Some(0)))
}

/// An empty board, or one with nothing but a mark in each house.
fn is_legend(grid: &Grid) -> bool {
    let marked: Vec<_> = grid.cells().filter(|cell| cell.1.count() != Some(0)).collect();
    let houses = Side::BOTH.map(Hole::house);
    marked.is_empty()
        || (marked.len() == 2
            && marked.iter().all(|cell| {
                houses.contains(&cell.0) && cell.1.count().is_none_or(|count| count == 1)
            }))
}

/// Whether a lone row only comes of two lists of numbers in neighbouring fields of a table.
fn joins_lists(block: &Block, text: &str) -> bool {
    let [row] = &block.rows[..] else { return false };
    let cells = &text[row.extent().range()];
    cells.contains(',') && cells.contains('|')
}

fn looks_like_other_numbers(kind: &Kind, block: &Block, line_above: &str) -> bool {
    let total = block.cells().map(Cell::count).sum::<u32>();
    let has_empty =
        block.cells().any(|cell| cell.seeds().is_some_and(|seeds| seeds.count() == Some(0)));
    let columns =
        line_above.split(['|', '\t', ' ']).filter(|word| word.contains(char::is_alphabetic));
    let has_headings = (7..=10).contains(&columns.take(11).count())
        && (line_above.matches(['|', '\t']).count() >= 7 || line_above.matches("  ").count() >= 5)
        && !HOLE_WORDS.iter().any(|word| line_above.to_lowercase().contains(word));
    match kind {
        Kind::Legend | Kind::Unread(_) => false,
        Kind::Board(_) | Kind::Reordered | Kind::Ragged(..) if block.rows.len() == 4 => {
            // A move leaves an empty hole, so a board has none only at the start of Kujifunza.
            let twos = block.cells().filter(|cell| cell.count() == 2).count();
            total > PLAUSIBLE_SEEDS || (!has_empty && twos < 24) || has_headings
        }
        _ => total > SEEDS || !has_empty || has_headings,
    }
}
