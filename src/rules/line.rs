//! A position on one line.

use std::fmt;
use std::str::FromStr;

use super::{Board, BySide, Named, Position, Rules, Setup, SetupError, Side, Stock};

/// Why a line is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The first field is not four rows of eight counts.
    Rows,
    /// The second field is not `south` or `north`.
    Turn,
    /// The third field is not two stocks.
    Stocks,
    /// The fourth field is not `Aa`, `A`, `a` or `-`.
    Houses,
    /// The fifth field is not a hole or `-`, or is not the last.
    Blocked,
    /// The line is well formed, but describes an impossible position.
    Setup(SetupError),
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rows => "expected four rows of eight counts",
            Self::Turn => "expected south or north after the rows",
            Self::Stocks => "expected two stocks after the side to move",
            Self::Houses => "expected Aa, A, a or - after the stocks",
            Self::Blocked => "expected the blocked hole or - as the last field",
            Self::Setup(error) => return error.fmt(f),
        })
    }
}

impl std::error::Error for PositionError {}

/// Two bytes for each hole, and some to spare.
const ROOM_FOR_ROWS: usize = 80;

const HOUSES: [(&str, BySide<bool>); 4] = [
    ("Aa", BySide::new(true, true)),
    ("A", BySide::new(true, false)),
    ("a", BySide::new(false, true)),
    ("-", BySide::new(false, false)),
];

impl Setup {
    pub(crate) fn parse(line: &str, rules: Rules) -> Result<Self, PositionError> {
        let mut fields = line.split_whitespace();
        let board = fields.next().and_then(board).ok_or(PositionError::Rows)?;
        let turn = fields.next().and_then(Side::from_name).ok_or(PositionError::Turn)?;
        let stock = fields.next().and_then(stocks).ok_or(PositionError::Stocks)?;
        let houses = fields.next().and_then(|field| HOUSES.iter().find(|known| known.0 == field));
        let house = houses.ok_or(PositionError::Houses)?.1;
        let blocked = match (fields.next(), fields.next()) {
            (Some("-"), None) => None,
            (Some(hole), None) => Some(hole.parse().map_err(|_| PositionError::Blocked)?),
            _ => return Err(PositionError::Blocked),
        };
        Ok(Self { board, turn, stock, house, blocked, one_sided: false, rules })
    }
}

fn board(field: &str) -> Option<Board> {
    let mut cells = [0; 32];
    let mut rows = field.split('/');
    for row in cells.chunks_mut(8) {
        let mut counts = rows.next()?.split(',');
        for cell in row {
            *cell = counts.next()?.parse().ok()?;
        }
        if counts.next().is_some() {
            return None;
        }
    }
    rows.next().is_none().then_some(Board::from_cells(cells))
}

fn stocks(field: &str) -> Option<BySide<Stock>> {
    let stock = |text: &str| match text {
        "?" => Some(Stock::Unknown),
        _ => text.parse().ok().map(Stock::Seeds),
    };
    let (south, north) = field.split_once(',')?;
    Some(BySide::new(stock(south)?, stock(north)?))
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = String::with_capacity(ROOM_FOR_ROWS);
        for (cell, &seeds) in self.board.cells().iter().enumerate() {
            match cell {
                0 => {}
                8 | 16 | 24 => rows.push('/'),
                _ => rows.push(','),
            }
            // Every figure carries its position, and nearly every count is one digit.
            match char::from_digit(seeds.into(), 10) {
                Some(digit) => rows.push(digit),
                None => rows += &seeds.to_string(),
            }
        }
        f.write_str(&rows)?;
        let houses = HOUSES.iter().find(|known| known.1 == self.house).map_or("-", |known| known.0);
        let (south, north) = (self.stock[Side::South], self.stock[Side::North]);
        write!(f, " {} {south},{north} {houses} ", self.turn)?;
        match self.blocked {
            Some(hole) => hole.fmt(f),
            None => f.write_str("-"),
        }
    }
}

impl Position {
    /// Reads a one-line position, to be played by `rules`.
    pub fn parse(line: &str, rules: Rules) -> Result<Self, PositionError> {
        Setup::parse(line, rules)?.validate().map_err(PositionError::Setup)
    }
}

/// Reads a one-line position, to be played by the default rules.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(line: &str) -> Result<Self, PositionError> {
        Self::parse(line, Rules::default())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
