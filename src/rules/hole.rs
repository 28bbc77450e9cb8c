//! Holes, rows and directions.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{ParseError, Side, ring};

/// One of a player's two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Row {
    /// The row that faces the opponent: `A` or `a`.
    Front,
    /// The row nearest the player: `B` or `b`.
    Back,
}

/// Left or right, as the mover sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Toward hole 1.
    Left,
    /// Toward hole 8.
    Right,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The other direction.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One of the 32 holes. Each player numbers a row from their own left.
///
/// ```
/// use ubao::rules::Hole;
///
/// let house: Hole = "A5".parse()?;
/// assert_eq!(house.facing().unwrap().to_string(), "a4");
/// # Ok::<(), ubao::rules::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hole(u8);

/// The rows as drawn, from the top.
const DRAWN_ROWS: [(char, Side, Row); 4] = [
    ('b', Side::North, Row::Back),
    ('a', Side::North, Row::Front),
    ('A', Side::South, Row::Front),
    ('B', Side::South, Row::Back),
];

impl Hole {
    /// The hole with that number, from 1 to 8.
    pub const fn new(side: Side, row: Row, number: u8) -> Option<Self> {
        if number < 1 || number > 8 {
            return None;
        }
        Some(Self(side as u8 * 16 + row as u8 * 8 + number - 1))
    }

    /// All the holes as drawn: left to right, from North's back row down.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..32).map(Self::from_cell)
    }

    /// The player who owns it.
    pub const fn side(self) -> Side {
        if self.0 < 16 { Side::South } else { Side::North }
    }

    /// Its row.
    pub const fn row(self) -> Row {
        if self.0 & 8 == 0 { Row::Front } else { Row::Back }
    }

    /// Its number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0 % 8 + 1
    }

    /// The opponent's hole opposite this one, if this is a front hole.
    pub const fn facing(self) -> Option<Self> {
        match self.row() {
            Row::Front => Self::new(self.side().opponent(), Row::Front, 9 - self.number()),
            Row::Back => None,
        }
    }

    /// The next hole in a sowing that goes `direction` along the front row.
    #[must_use]
    pub const fn next(self, direction: Direction) -> Self {
        Self::on_ring(self.side(), ring::advance(self.ring(), direction, 1))
    }

    pub(crate) const fn house(side: Side) -> Self {
        Self::on_ring(side, ring::HOUSE)
    }

    pub(crate) fn is_house(self) -> bool {
        self == Self::house(self.side())
    }

    pub(crate) fn is_kichwa(self) -> bool {
        self.row() == Row::Front && matches!(self.number(), 1 | 8)
    }

    pub(crate) fn is_kimbi(self) -> bool {
        self.row() == Row::Front && matches!(self.number(), 2 | 7)
    }

    pub(crate) fn letter(self) -> char {
        DRAWN_ROWS[self.cell() / 8].0
    }

    /// The row that a letter names.
    pub(crate) fn row_named(letter: char) -> Option<(Side, Row)> {
        DRAWN_ROWS.iter().find(|row| row.0 == letter).map(|&(_, side, row)| (side, row))
    }

    /// The hole at an index in the order of [`Hole::all`].
    pub(crate) const fn from_cell(cell: usize) -> Self {
        let (_, side, row) = DRAWN_ROWS[cell / 8 % 4];
        let column = (cell % 8) as u8;
        let index = match side {
            Side::South => column,
            Side::North => 7 - column,
        };
        Self(side as u8 * 16 + row as u8 * 8 + index)
    }

    /// Its index in the order of [`Hole::all`].
    pub(crate) const fn cell(self) -> usize {
        let (row, index) = (self.row() as usize, (self.0 % 8) as usize);
        match self.side() {
            Side::South => (2 + row) * 8 + index,
            Side::North => (1 - row) * 8 + 7 - index,
        }
    }

    pub(super) const fn on_ring(side: Side, at: u8) -> Self {
        Self(side as u8 * 16 + fold_back_row(at))
    }

    pub(super) const fn ring(self) -> u8 {
        fold_back_row(self.0 % 16)
    }
}

/// The ring runs through the back row from hole 8 to hole 1.
const fn fold_back_row(index: u8) -> u8 {
    if index < 8 { index } else { 23 - index }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())?;
        f.write_char(char::from(b'0' + self.number()))
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Hole {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let &[letter, digit] = name.as_bytes() else { return Err(ParseError::Hole) };
        Self::row_named(char::from(letter))
            .and_then(|(side, row)| Self::new(side, row, digit.wrapping_sub(b'0')))
            .ok_or(ParseError::Hole)
    }
}
