//! A text that is one board and nothing else, as in a lesson.

use super::{Block, Fault, Grid, Row, Seeds, Shape, lone_number};
use crate::diagnostic::Span;
use crate::i18n::{Msg, msg};
use crate::rules::{
    Board, BySide, Hole, Position, PositionError, Rules, Setup, SetupError, Side, Stock,
};

#[derive(Clone, Debug)]
pub(crate) enum TypedBoard {
    Start,
    /// A one-line position, whose rules are yet to be set.
    Line(Setup),
    Rows {
        grid: Grid,
        /// The numbers that stand alone above and below.
        stock: BySide<Option<(u8, Span)>>,
    },
}

impl TypedBoard {
    pub(crate) fn read(text: &str) -> Result<Self, Fault> {
        let trimmed = text.trim();
        let whole = Span::of(trimmed, text).unwrap_or_default();
        if trimmed.eq_ignore_ascii_case("start") {
            return Ok(Self::Start);
        }
        if trimmed.eq_ignore_ascii_case("empty") {
            return Ok(Self::Rows {
                grid: Grid::of(&Board::default(), whole),
                stock: BySide::default(),
            });
        }
        let fields: Vec<_> = trimmed.split_whitespace().collect();
        let one_line = !trimmed.contains('\n');
        let names_side = fields
            .iter()
            .any(|field| ["south", "north"].iter().any(|side| field.eq_ignore_ascii_case(side)));
        if one_line
            && trimmed.contains('/')
            && (names_side || (fields.len() > 1 && fields[0].contains('/')))
        {
            let line = trimmed.replace(", ", ",").replace(" / ", "/").replace(['–', '—'], "-");
            let setup = Setup::parse(&line, Rules::default());
            return setup
                .map(Self::Line)
                .map_err(|error| Fault { span: whole, message: position_fault(error) });
        }
        let (mut rows, mut numbers) = (Vec::new(), Vec::new());
        for line in text.lines() {
            let offset = Span::of(line, text).unwrap_or_default().start;
            let row = Row::read(line, offset);
            if let Some(folded) = Row::unfold(line, offset).filter(|_| one_line) {
                rows = folded;
            } else if let Some(second) = row.beside(text).filter(|_| row.cells.len() == 8) {
                return Err(Fault { span: second.span, message: msg!("board-cells", n = 16_u8) });
            } else if row.is_meant_as_row() {
                rows.push(row);
            } else if let Some(number) = lone_number(line, offset) {
                numbers.push(number);
            } else if line
                .split_whitespace()
                .filter(|word| word.bytes().all(|b| b.is_ascii_digit()))
                .count()
                >= 4
            {
                // Passing over a mistyped row as if it were a note could leave a plausible board.
                rows.push(row);
            }
        }
        Self::of_rows(&Block::new(rows), &numbers, whole)
    }

    fn of_rows(block: &Block, numbers: &[(u8, Span)], whole: Span) -> Result<Self, Fault> {
        let fault = |span, message| Err(Fault { span, message });
        let grid = match block.shape() {
            Shape::Board(grid) => grid,
            Shape::Fragment => return fault(whole, msg!("board-rows", n = block.rows.len())),
            Shape::Ragged(row) => {
                let ends = row.cells.first().zip(row.cells.last());
                let span =
                    ends.map_or(row.span, |(first, last)| (first.span.start..last.span.end).into());
                return fault(span, msg!("board-cells", n = row.cells.len()));
            }
            Shape::Labelled(cell) => return fault(cell.span, msg!("board-cell")),
            Shape::Huge(cell) => {
                return fault(cell.span, setup_fault(SetupError::TooManySeeds(cell.count())));
            }
        };
        let top =
            grid.cells().min_by_key(|cell| cell.2.start).map_or(Side::North, |cell| cell.0.side());
        let mut stock = BySide::default();
        for &(count, span) in numbers {
            let side = if span.start < block.span().start { top } else { top.opponent() };
            if block.span().range().contains(&span.start)
                || Option::replace(&mut stock[side], (count, span)).is_some()
            {
                return fault(span, msg!("board-cells", n = 1_u8));
            }
        }
        Ok(Self::Rows { grid, stock })
    }

    /// The same board with each place moved, as when the typed text is part of a file.
    #[must_use]
    pub(crate) fn relocated(self, locate: impl Fn(Span) -> Span) -> Self {
        let Self::Rows { mut grid, stock } = self else { return self };
        grid.relocate(&locate);
        Self::Rows {
            grid,
            stock: BySide::each(|side| stock[side].map(|(count, span)| (count, locate(span)))),
        }
    }

    /// What the board means as a set-up, before a lesson's step changes any of it.
    pub(crate) fn setup(&self, rules: Rules) -> Result<Setup, Fault> {
        let (grid, stock) = match self {
            Self::Start => return Ok(Position::start(rules).setup()),
            Self::Line(setup) => return Ok(Setup { rules, ..*setup }),
            Self::Rows { grid, stock } => (grid, stock),
        };
        if let Some((.., span)) =
            grid.cells().find(|cell| matches!(cell.1, Seeds::Some | Seeds::Any))
        {
            return Err(Fault { span, message: msg!("board-vague") });
        }
        let mut setup = Setup::assumed(grid.board(), rules);
        for side in Side::BOTH {
            setup.stock[side] =
                stock[side].map_or(setup.stock[side], |(count, _)| Stock::Seeds(count));
        }
        Ok(setup)
    }
}

pub(crate) fn position_fault(error: PositionError) -> Msg {
    let field = match error {
        PositionError::Rows => "position-rows",
        PositionError::Turn => "position-turn",
        PositionError::Stocks => "position-stocks",
        PositionError::Houses => "position-houses",
        PositionError::Blocked => "position-blocked",
        PositionError::Setup(error) => return setup_fault(error),
    };
    msg!(field)
}

pub(crate) fn setup_fault(error: SetupError) -> Msg {
    match error {
        SetupError::TooManySeeds(seeds) => msg!("setup-too-many", n = seeds),
        SetupError::EmptyHouse(side) => msg!("setup-empty-house", side = side),
        SetupError::NotInKujifunza => msg!("setup-kujifunza"),
        SetupError::BlockedInNamua => msg!("setup-blocked-in-namua"),
        SetupError::Unblockable(hole) => msg!("setup-unblockable", hole = hole),
    }
}

/// The four rows with their letters, for a terminal. The `marked` holes stand in brackets.
pub(crate) fn board_lines(cell: impl Fn(Hole) -> String, marked: &[Hole]) -> [String; 4] {
    std::array::from_fn(|row| {
        let mut line = Hole::from_cell(row * 8).letter().to_string();
        for hole in Hole::all().skip(row * 8).take(8) {
            let text =
                if marked.contains(&hole) { format!("[{}]", cell(hole)) } else { cell(hole) + " " };
            line += &format!("{text:>4}");
        }
        line.trim_end().to_owned()
    })
}

/// The rows as an author would type them in a lesson.
pub(crate) fn type_board(cell: impl Fn(Hole) -> String) -> [String; 4] {
    let cells: Vec<_> = Hole::all().map(cell).collect();
    let width = |column| cells.iter().skip(column).step_by(8).map(String::len).max().unwrap_or(1);
    std::array::from_fn(|row| {
        let padded = (0..8).map(|column| format!("{:<1$}", cells[row * 8 + column], width(column)));
        padded.collect::<Vec<_>>().join(" ").trim_end().to_owned()
    })
}
