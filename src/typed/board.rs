//! A text that is one board and nothing else, as in a lesson.

use super::{Beside, Block, Fault, Row, Shape};
use crate::diagnostic::{Code, Grid, Log, Seeds, Span};
use crate::i18n::{Msg, msg};
use crate::rules::{
    Board, Hole, Named, Position, PositionError, Rules, Setup, SetupError, Side, Stock,
};

#[derive(Clone, Debug)]
pub(crate) enum TypedBoard {
    Start,
    /// A one-line position, whose rules are yet to be set.
    Line(Setup),
    Rows(Grid, Beside),
}

impl TypedBoard {
    /// `keys` are the keys of a lesson, which belong outside a board.
    pub(crate) fn read(text: &str, keys: &[String]) -> Result<Self, Fault> {
        let trimmed = text.trim();
        let whole = Span::of(trimmed, text).unwrap_or_default();
        if trimmed.eq_ignore_ascii_case("start") {
            return Ok(Self::Start);
        }
        if trimmed.eq_ignore_ascii_case("empty") {
            return Ok(Self::Rows(Grid::of(&Board::default(), whole), Beside::default()));
        }
        if let Some(line) = as_one_line(trimmed) {
            return Setup::parse(&line, Rules::default())
                .map(Self::Line)
                .map_err(|error| Fault { span: whole, message: position_fault(error) });
        }
        let rows = rows_of(text)?;
        let typed: Vec<_> = rows.iter().map(|row| (row.span, row.extent())).collect();
        let block = Block::new(rows);
        let grid = grid_of(&block, whole)?;
        let is_ruler = |typed: &(Span, Span)| block.rows.iter().all(|row| row.span != typed.0);
        let rulers: Vec<_> = typed.into_iter().filter(is_ruler).map(|typed| typed.1).collect();
        let beside = Beside::read(text, &block, &grid, &rulers, keys)?;
        Ok(Self::Rows(grid, beside))
    }

    /// The same board with each place moved, as when the typed text is part of a file.
    #[must_use]
    pub(crate) fn relocated(self, locate: impl Fn(Span) -> Span) -> Self {
        let Self::Rows(mut grid, beside) = self else { return self };
        grid.relocate(&locate);
        Self::Rows(grid, beside.relocated(locate))
    }

    /// Logs whatever stands beside its rows and would go unchecked. `None` if that is an error.
    pub(crate) fn accounted_for(self, log: &mut Log) -> Option<Self> {
        let Self::Rows(_, beside) = &self else { return Some(self) };
        if let Some(span) = beside.key {
            let key = log.source.text.get(span.range()).unwrap_or_default().to_owned();
            return log.fail(Code::KeyInText, span, msg!("key-in-board", key = key));
        }
        for &span in &beside.unread {
            log.add_with(Code::NotChecked, span, msg!("board-note"), [msg!("board-note-hint")]);
        }
        Some(self)
    }

    /// What the board means as a set-up, before a lesson's step changes any of it.
    pub(crate) fn setup(&self, rules: Rules) -> Result<Setup, Fault> {
        let (grid, beside) = match self {
            Self::Start => return Ok(Position::start(rules).setup()),
            Self::Line(setup) => return Ok(Setup { rules, ..*setup }),
            Self::Rows(grid, beside) => (grid, beside),
        };
        if let Some((.., span)) =
            grid.cells().find(|cell| matches!(cell.1, Seeds::Some | Seeds::Any))
        {
            return Err(Fault { span, message: msg!("board-vague") });
        }
        let mut setup = Setup::assumed(grid.board(), rules);
        setup.turn = beside.turn.map_or(setup.turn, |turn| turn.0);
        for side in Side::BOTH {
            setup.stock[side] =
                beside.stock[side].map_or(setup.stock[side], |stock| Stock::Seeds(stock.seeds));
        }
        Ok(setup)
    }
}

/// The text without its wrapping and spacing, if it is meant as a one-line position.
fn as_one_line(text: &str) -> Option<String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_stocks = |word: &str| word.starts_with(|c: char| c.is_ascii_digit() || c == '?');
    let turn = words.iter().position(|word| Side::from_name(word).is_some());
    // Whatever the rows look like, a side and two stocks come after them.
    let has_fields = turn.and_then(|turn| words.get(turn + 1..)).is_some_and(|rest| {
        let commas = rest.concat().matches(',').count();
        rest.first().is_some_and(|next| is_stocks(next)) && commas == 1 && rest.len() <= 5
    });
    let is_slashed = !text.contains('\n')
        && text.contains('/')
        && (turn.is_some() || (words.len() > 1 && words[0].contains('/')));
    if !has_fields && !is_slashed {
        return None;
    }
    let (rows, fields) = words.split_at(turn.unwrap_or(1));
    let joined = rows.join(" ");
    let counts: Vec<_> = joined.split([' ', ',', '/']).filter(|count| !count.is_empty()).collect();
    // Slashes, where they are typed, have to be between the rows.
    let is_whole =
        |row: &str| row.split([' ', ',']).filter(|count| !count.is_empty()).count() % 8 == 0;
    let rows = if joined.split('/').all(is_whole) {
        counts.chunks(8).map(|row| row.join(",")).collect::<Vec<_>>().join("/")
    } else {
        joined
    };
    Some(format!("{rows} {}", fields.join(" ").replace(", ", ",").replace(['–', '—'], "-")))
}

/// The lines that are meant as rows or rulers.
fn rows_of(text: &str) -> Result<Vec<Row>, Fault> {
    let mut lines = text.lines().filter_map(|line| Some((line, Span::of(line, text)?.start)));
    if !text.trim().contains('\n')
        && let Some(folded) = lines.clone().find_map(|(line, offset)| Row::unfold(line, offset))
    {
        return Ok(folded);
    }
    lines.try_fold(Vec::new(), |mut rows, (line, offset)| {
        let row = Row::read(line, offset);
        if row.cells.len() == 8 {
            if let Some(second) = row.beside(text) {
                return Err(Fault { span: second.span, message: msg!("board-cells", n = 16_u8) });
            }
        } else if let Some(span) = Row::mistyped_cell(line, offset) {
            return Err(Fault { span, message: msg!("board-cell") });
        }
        rows.extend(row.is_meant_as_row().then_some(row));
        Ok(rows)
    })
}

fn grid_of(block: &Block, whole: Span) -> Result<Grid, Fault> {
    let (span, message) = match block.shape() {
        Shape::Board(grid) => return Ok(grid),
        Shape::Fragment => (whole, msg!("board-rows", n = block.rows.len())),
        Shape::Misnamed(span) => (span, msg!("board-row-names")),
        Shape::Ragged(row) => (row.extent(), msg!("board-cells", n = row.cells.len())),
        Shape::Labelled(cell) => (cell.span, msg!("board-cell")),
        Shape::Huge(cell) => (cell.span, setup_fault(SetupError::TooManySeeds(cell.count()))),
    };
    Err(Fault { span, message })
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

/// The rows as an author would type them in a lesson.
pub(crate) fn type_board(cell: impl Fn(Hole) -> String) -> [String; 4] {
    let cells: Vec<_> = Hole::all().map(cell).collect();
    let width = |column| cells.iter().skip(column).step_by(8).map(String::len).max().unwrap_or(1);
    std::array::from_fn(|row| {
        let padded = (0..8).map(|column| format!("{:<1$}", cells[row * 8 + column], width(column)));
        padded.collect::<Vec<_>>().join(" ").trim_end().to_owned()
    })
}
