//! A position that can exist.

use std::fmt;

use super::ring::{self, Ring};
use super::{Board, BySide, FUNCTIONAL, Hole, Rules, SEEDS, Setup, Side, Variant, named};

named! {
    /// The two stages of a game.
    pub enum Stage {
        /// The player still has stock, and begins each move by placing a seed.
        Namua = "namua",
        /// The player has no stock.
        Mtaji = "mtaji",
    }
}

/// A player's seeds that are not yet on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stock {
    /// This many.
    Seeds(u8),
    /// Some: a teaching position need not say. It does not run out.
    Unknown,
}

impl Stock {
    pub(crate) fn is_empty(self) -> bool {
        self == Self::Seeds(0)
    }

    pub(crate) fn known(self) -> Option<u8> {
        match self {
            Self::Seeds(seeds) => Some(seeds),
            Self::Unknown => None,
        }
    }

    pub(super) fn counted(self) -> u32 {
        self.known().map_or(0, u32::from)
    }

    /// What is left after placing a seed.
    pub(crate) fn drawn(self) -> Self {
        self.known().map_or(self, |seeds| Self::Seeds(seeds.saturating_sub(1)))
    }
}

impl fmt::Display for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seeds(seeds) => seeds.fmt(f),
            Self::Unknown => f.write_str("?"),
        }
    }
}

/// The state of a game between moves, with the rules that it is played by.
///
/// It is read and written on one line: the rows `b/a/A/B` as drawn, the side to move, South's and
/// North's stock, the houses still owned and the blocked hole.
///
/// ```
/// use ubao::rules::{Position, Side};
///
/// let line = "2,2,4,6,0,0,3,4/3,0,3,0,0,5,1,0/2,0,1,2,0,1,1,1/1,2,4,5,3,3,3,2 south 0,0 - -";
/// let position: Position = line.parse()?;
/// let (_, next) = position.play("B2L".parse()?)?;
/// assert_eq!(next.winner(), Some(Side::South));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The holes of the side to move.
    pub(super) own: Ring,
    pub(super) other: Ring,
    pub(super) turn: Side,
    pub(super) stock: BySide<Stock>,
    pub(super) house: BySide<bool>,
    pub(super) blocked: Option<Hole>,
    pub(super) one_sided: bool,
    pub(super) rules: Rules,
}

impl Position {
    /// The position before the first move.
    pub fn start(rules: Rules) -> Self {
        let (seeds, stock) = match rules.variant() {
            Variant::Zanzibar => ([0, 0, 0, 0, 6, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0], 22),
            Variant::Kujifunza => ([2; 16], 0),
        };
        let cells = std::array::from_fn(|cell| seeds[usize::from(Hole::from_cell(cell).ring())]);
        let stock = BySide::each(|_| Stock::Seeds(stock));
        Setup { stock, ..Setup::assumed(Board::from_cells(cells), rules) }.unchecked()
    }

    /// The seeds in the holes.
    pub fn board(&self) -> Board {
        Board::from_cells(std::array::from_fn(|cell| {
            let hole = Hole::from_cell(cell);
            let ring = if hole.side() == self.turn { self.own } else { self.other };
            ring.get(hole.ring())
        }))
    }

    /// The side to move. The turn passes even after a winning move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// A side's stock.
    pub fn stock(&self, side: Side) -> Stock {
        self.stock[side]
    }

    /// The stage that the side to move is in.
    pub fn stage(&self) -> Stage {
        if self.stock[self.turn].is_empty() { Stage::Mtaji } else { Stage::Namua }
    }

    /// Whether a side's house has never been emptied.
    pub fn owns_house(&self, side: Side) -> bool {
        self.house[side]
    }

    /// The hole under takasia. On the mover's side it restricts the mover; on the other side it
    /// is the capture that the mover owes.
    pub fn blocked(&self) -> Option<Hole> {
        self.blocked
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who has won, if the game is over.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        let opponent = self.turn.opponent();
        if self.one_sided && self.own.front_is_empty() {
            return None;
        }
        if self.front_row_lost() {
            return Some(if self.own.front_is_empty() { opponent } else { self.turn });
        }
        (!self.lacks_seed_to_place() && self.moves().are_none()).then_some(opponent)
    }

    /// A side's counts, packed as [`Board::packed`] packs them. It is much quicker than the board.
    #[inline]
    pub(crate) fn packed(&self, side: Side) -> u128 {
        if side == self.turn { self.own } else { self.other }.packed()
    }

    /// The position as a description that can be changed.
    pub(crate) fn setup(&self) -> Setup {
        let Self { turn, stock, house, blocked, one_sided, rules, .. } = *self;
        Setup { board: self.board(), turn, stock, house, blocked, one_sided, rules }
    }

    pub(crate) fn stocks_are_known(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.stock[side] != Stock::Unknown)
    }

    /// Whether the mover's stock is unknown and all 64 seeds are already accounted for.
    #[inline]
    pub(crate) fn lacks_seed_to_place(&self) -> bool {
        self.stock[self.turn] == Stock::Unknown
            && self.own.total() + self.other.total() + self.stock[self.turn.opponent()].counted()
                >= SEEDS
    }

    #[inline]
    pub(super) fn front_row_lost(&self) -> bool {
        (self.own.front_is_empty() || self.other.front_is_empty()) && !self.one_sided
    }

    /// Whether the side to move has a functional house.
    #[inline]
    pub(crate) fn house_is_functional(&self) -> bool {
        self.house[self.turn] & (self.own.get(ring::HOUSE) >= FUNCTIONAL)
    }

    /// The same position with the other side to move.
    #[inline]
    pub(super) fn passed(&self) -> Self {
        Self { own: self.other, other: self.own, turn: self.turn.opponent(), ..*self }
    }
}
