//! Accounting for all that a typed board has besides its cells.

use super::note::{Note, Setting};
use super::vocabulary::RowName;
use super::{Block, Fault, Row, setup_fault};
use crate::diagnostic::{Grid, Span};
use crate::i18n::msg;
use crate::rules::{BySide, SetupError, Side};

#[derive(Clone, Copy, Debug)]
pub(crate) struct TypedStock {
    pub(crate) seeds: u8,
    pub(crate) span: Span,
    /// Whether it shares its line with a row. Such a remark is held only to a stock that is known.
    pub(crate) is_remark: bool,
}

/// What the notes of a board state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Beside {
    pub(crate) stock: BySide<Option<TypedStock>>,
    pub(crate) turn: Option<(Side, Span)>,
    /// The notes that may state something else, and were not understood.
    pub(crate) unread: Vec<Span>,
    /// The first of a lesson's keys among them.
    pub(crate) key: Option<Span>,
}

/// A note, and the row on its line.
struct Placed<'a> {
    note: Note,
    span: Span,
    row: Option<&'a Row>,
}

impl Beside {
    /// `rulers` are the rows that were typed and are not the board's. `keys` are a lesson's.
    pub(super) fn read(
        text: &str,
        block: &Block,
        grid: &Grid,
        rulers: &[Span],
        keys: &[String],
    ) -> Result<Self, Fault> {
        let notes: Vec<_> = stretches(text, block, rulers)
            .into_iter()
            .map(|(span, row)| {
                let note = Setting { text, grid, row, keys }.read(&text[span.range()]);
                Placed { note, span, row }
            })
            .collect();
        let mut beside = Self::default();
        let mut numbers = Vec::new();
        for Placed { note, span, row } in &notes {
            let side = side_at(*span, *row, block, grid);
            match *note {
                Note::Plain => {}
                Note::Number(count, span) if row.is_some() => {
                    numbers.push((count, span, side, *row))
                }
                Note::Number(count, span) => beside.add_stock(side, count, span, false)?,
                Note::Stocks(ref stocks) => {
                    for &(named, count, span) in stocks {
                        beside.add_stock(named.or(side), count, span, row.is_some())?;
                    }
                }
                Note::Turn(side, span) if beside.turn.is_none_or(|turn| turn.0 == side) => {
                    beside.turn = Some((side, span));
                }
                Note::Key(span) => beside.key = beside.key.or(Some(span)),
                Note::Counts(span) => return Err(Fault { span, message: msg!("board-counts") }),
                Note::Turn(_, span) | Note::Unread(span) => beside.unread.push(span),
            }
        }
        beside.add_numbers(&numbers, block)?;
        check_sides(text, &notes, block, grid)?;
        Ok(beside)
    }

    fn add_stock(
        &mut self,
        side: Option<Side>,
        count: u32,
        span: Span,
        is_remark: bool,
    ) -> Result<(), Fault> {
        let fault = |message| Fault { span, message };
        let side = side.ok_or_else(|| fault(msg!("board-cells", n = 1_u8)))?;
        let seeds =
            count.try_into().map_err(|_| fault(setup_fault(SetupError::TooManySeeds(count))))?;
        match self.stock[side].get_or_insert(TypedStock { seeds, span, is_remark }) {
            stock if stock.seeds == seeds => Ok(()),
            _ => Err(fault(msg!("setup-two-stocks", side = side))),
        }
    }

    /// Numbers set apart from the rows count the rows, or sum them, or else are stocks.
    fn add_numbers(
        &mut self,
        numbers: &[(u32, Span, Option<Side>, Option<&Row>)],
        block: &Block,
    ) -> Result<(), Fault> {
        let sum = |row: &Row| row.cells.iter().map(|cell| cell.count()).sum::<u32>();
        let are_sums = numbers.iter().all(|number| number.3.map(sum) == Some(number.0));
        let counts = numbers.iter().map(|number| number.0);
        let count_rows =
            super::counts_from(counts, block.rows.len() as u32).is_some_and(|n| n <= 2);
        if numbers.len() == block.rows.len() && (are_sums || count_rows) {
            return Ok(());
        }
        for &(count, span, side, _) in numbers {
            if numbers.iter().any(|other| other.2 == side && other.1 != span) {
                self.unread.push(span);
            } else if side.is_some_and(|side| self.stock[side].is_none()) {
                self.add_stock(side, count, span, true)?;
            }
        }
        Ok(())
    }

    #[must_use]
    pub(super) fn relocated(self, locate: impl Fn(Span) -> Span) -> Self {
        let stock = |stock: TypedStock| TypedStock { span: locate(stock.span), ..stock };
        Self {
            stock: BySide::each(|side| self.stock[side].map(stock)),
            turn: self.turn.map(|(side, span)| (side, locate(span))),
            unread: self.unread.into_iter().map(&locate).collect(),
            key: self.key.map(&locate),
        }
    }
}

/// The parts of each line that are not a row or a ruler, each with the row that it stands beside.
fn stretches<'a>(text: &str, block: &'a Block, rulers: &[Span]) -> Vec<(Span, Option<&'a Row>)> {
    let rows = block.rows.iter().map(|row| (row.extent(), Some(row)));
    let mut taken: Vec<_> = rows.chain(rulers.iter().map(|&span| (span, None))).collect();
    taken.sort_by_key(|part| part.0.start);
    let mut taken = taken.into_iter().peekable();
    let mut stretches = Vec::new();
    for line in text.lines().filter_map(|line| Span::of(line, text)) {
        let (mut at, mut last) = (line.start, None);
        while let Some((part, row)) = taken.next_if(|part| part.0.start <= line.end) {
            stretches.push(((at..part.start.max(at)).into(), last.or(row)));
            (at, last) = (part.end.clamp(at, line.end), row);
        }
        stretches.push(((at..line.end).into(), last));
    }
    stretches
}

/// The side whose row a note is beside, above or below. One between the rows is nobody's.
fn side_at(note: Span, row: Option<&Row>, block: &Block, grid: &Grid) -> Option<Side> {
    let (first, last) = (block.rows.first()?, block.rows.last()?);
    let row = row
        .or((note.end <= first.extent().start).then_some(first))
        .or((note.start >= last.extent().end).then_some(last))?;
    grid.cells().find(|cell| cell.2 == row.cells[0].span).map(|cell| cell.0.side())
}

/// Fails if the players' names, above and below, are not on their own sides.
fn check_sides(text: &str, notes: &[Placed<'_>], block: &Block, grid: &Grid) -> Result<(), Fault> {
    let is_misplaced = |placed: &&Placed<'_>| {
        let named = RowName::read(&text[placed.span.range()]).and_then(|name| name.side);
        let side = side_at(placed.span, None, block, grid).filter(|_| placed.row.is_none());
        named.zip(side).is_some_and(|(named, side)| named != side)
    };
    // One name alone may be a title.
    match notes.iter().filter(is_misplaced).nth(1) {
        Some(placed) => Err(Fault { span: placed.span, message: msg!("board-row-names") }),
        None => Ok(()),
    }
}
