//! The ways of writing a move.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Direction, Hole, Move, Position, Side, WrittenMove, named};

named! {
    /// A dialect of move notation.
    ///
    /// ```
    /// use ubao::rules::Notation;
    ///
    /// assert_eq!(Notation::Kiba.parse("a5>+")?, Notation::Donkers.parse("a5R>")?);
    /// # Ok::<(), ubao::rules::ParseError>(())
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Notation {
        /// `a5R>`: `L` and `R` are the mover's own, and `>` is safari.
        #[default]
        Donkers = "donkers",
        /// `a5>+`: `<` and `>` are the directions, `+` is safari and `#` a winning move.
        Kiba = "kiba",
        /// `a5L>`: as `donkers`, with `L` and `R` as the reader sees the diagram.
        Screen = "screen",
        /// `d3>+`: as `kiba`, with files from South's left and ranks from South's back row.
        AbstractPlay = "abstractplay",
    }
}

/// Text that does not name what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// It is not a hole.
    Hole,
    /// It is not a move in that notation.
    Move,
    /// It is not a setting with one of its values.
    Setting,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hole => "not a hole",
            Self::Move => "not a move",
            Self::Setting => "not a setting and one of its values",
        })
    }
}

impl std::error::Error for ParseError {}

/// What TeX and word processors print for the star of a takasa.
const TYPESET_STARS: [char; 3] = ['∗', '⁎', '＊'];

impl Notation {
    /// The signs for left, right and safari.
    fn signs(self) -> [u8; 3] {
        if self.uses_arrows() { *b"<>+" } else { *b"LR>" }
    }

    fn uses_arrows(self) -> bool {
        matches!(self, Self::Kiba | Self::AbstractPlay)
    }

    /// Reads one move. A trailing `!` or `?` is a comment on it.
    pub fn parse(self, text: &str) -> Result<WrittenMove, ParseError> {
        let text = text.trim().trim_end_matches(['!', '?']);
        if !text.is_ascii() && text.contains(TYPESET_STARS) {
            return self.parse(&text.replace(TYPESET_STARS, "*"));
        }
        let (mut written, mut rest) = self.parse_hole(text.as_bytes()).ok_or(ParseError::Move)?;
        written.as_seen = self == Self::Screen;
        let [left, right, safari] = self.signs();
        if let [sign, after @ ..] = rest
            && let Some(side) = [left, right].iter().position(|&s| s == sign.to_ascii_uppercase())
        {
            written.direction = Some(Direction::BOTH[side]);
            rest = after;
        }
        for &mark in rest {
            match mark {
                b'*' if written.stars < 2 => written.stars += 1,
                b'#' if self.uses_arrows() && !written.wins => written.wins = true,
                _ if mark == safari && !written.safari => written.safari = true,
                _ => return Err(ParseError::Move),
            }
        }
        Ok(written)
    }

    fn parse_hole(self, text: &[u8]) -> Option<(WrittenMove, &[u8])> {
        let at = |hole| WrittenMove::new(hole, None);
        match (self, text) {
            (Self::AbstractPlay, [file @ b'a'..=b'h', rank @ b'1'..=b'4', rest @ ..]) => {
                Some((at(Hole::from_cell(usize::from((b'4' - rank) * 8 + (file - b'a')))), rest))
            }
            (Self::AbstractPlay, _) => None,
            (_, [digit @ b'1'..=b'8', rest @ ..]) => {
                let number = digit - b'0';
                Some((WrittenMove { row: None, number, ..at(Hole::from_cell(0)) }, rest))
            }
            (_, [letter, digit @ b'1'..=b'8', rest @ ..]) => {
                let (side, row) = Hole::row_named(char::from(*letter))?;
                Some((at(Hole::new(side, row, digit - b'0')?), rest))
            }
            _ => None,
        }
    }

    /// Writes a legal move of `position`.
    pub fn write(self, position: &Position, legal: Move) -> String {
        let wins = self.uses_arrows()
            && position.play(legal.into()).is_ok_and(|(_, next)| next.winner().is_some());
        self.spell(WrittenMove { wins, ..legal.into() }, position.turn())
    }

    /// Writes a move with just the marks that it was written with.
    pub(crate) fn spell(self, written: WrittenMove, mover: Side) -> String {
        let mut text = String::new();
        // Writing to a string can't fail.
        let _ = self.spell_into(&mut text, written, mover);
        text
    }

    fn spell_into(self, out: &mut dyn Write, written: WrittenMove, mover: Side) -> fmt::Result {
        let hole = written.hole(mover);
        if self == Self::AbstractPlay {
            let (row, column) = (hole.cell() / 8, hole.cell() as u8 % 8);
            write!(out, "{}{}", char::from(b'a' + column), 4 - row)?;
        } else {
            write!(out, "{hole}")?;
        }
        let signs = self.signs().map(char::from);
        if let Some(own) = written.own_direction(hole.side()) {
            let swapped = self == Self::Screen && hole.side() == Side::North;
            out.write_char(signs[if swapped { own.reversed() } else { own } as usize])?;
        }
        let marks = [
            (written.safari, signs[2]),
            (written.stars > 0, '*'),
            (written.stars > 1, '*'),
            (written.wins && self.uses_arrows(), '#'),
        ];
        marks.into_iter().filter(|mark| mark.0).try_for_each(|mark| out.write_char(mark.1))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Notation::Donkers.spell_into(f, (*self).into(), self.hole.side())
    }
}

/// Reads a move in the `donkers` notation.
impl FromStr for WrittenMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Notation::Donkers.parse(text)
    }
}
