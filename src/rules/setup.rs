//! A position as someone describes it, which may be nonsense.

use std::fmt;

use super::ring::Ring;
use super::{Board, BySide, FUNCTIONAL, Hole, Position, Row, Rules, SEEDS, Side, Stock, Variant};

/// Why a described position can't exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The board and the stocks hold this many seeds, which is more than 64.
    TooManySeeds(u32),
    /// This side is said to own a house that is empty.
    EmptyHouse(Side),
    /// Kujifunza has no stock, house or takasia.
    NotInKujifunza,
    /// A hole is said to be blocked while there is still stock.
    BlockedInNamua,
    /// This hole is said to be blocked, but takasia can't block it.
    Unblockable(Hole),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManySeeds(seeds) => write!(f, "{seeds} seeds, but a game has {SEEDS}"),
            Self::EmptyHouse(side) => write!(f, "{side} owns an empty house"),
            Self::NotInKujifunza => f.write_str("kujifunza has no stock, house or takasia"),
            Self::BlockedInNamua => f.write_str("a hole is blocked while there is stock"),
            Self::Unblockable(hole) => write!(f, "{hole} can't be blocked"),
        }
    }
}

impl std::error::Error for SetupError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) board: Board,
    pub(crate) turn: Side,
    pub(crate) stock: BySide<Stock>,
    pub(crate) house: BySide<bool>,
    pub(crate) blocked: Option<Hole>,
    /// A teaching position that leaves a side out, whose empty front row ends nothing.
    pub(crate) one_sided: bool,
    pub(crate) rules: Rules,
}

impl Setup {
    /// What a bare board is taken to mean: South moves, a house with six seeds is owned, and
    /// there is stock unless all the seeds are on the board.
    pub(crate) fn assumed(board: Board, rules: Rules) -> Self {
        let full_game = rules.variant() == Variant::Zanzibar;
        let namua = full_game && board.total() < SEEDS;
        Self {
            board,
            turn: Side::South,
            stock: BySide::each(|_| if namua { Stock::Unknown } else { Stock::Seeds(0) }),
            house: BySide::each(|side| full_game && board.seeds(Hole::house(side)) >= FUNCTIONAL),
            blocked: None,
            one_sided: false,
            rules,
        }
    }

    /// The set-up as a typed board means it: an opponent whose front row is empty is left out.
    #[must_use]
    pub(crate) fn as_typed(self) -> Self {
        Self {
            one_sided: self.one_sided || self.board.front_is_empty(self.turn.opponent()),
            ..self
        }
    }

    pub(crate) fn validate(&self) -> Result<Position, SetupError> {
        let stocked: u32 = Side::BOTH.iter().map(|&side| self.stock[side].counted()).sum();
        if self.board.total() + stocked > SEEDS {
            return Err(SetupError::TooManySeeds(self.board.total() + stocked));
        }
        let has_stock = Side::BOTH.iter().any(|&side| !self.stock[side].is_empty());
        let has_house = Side::BOTH.iter().any(|&side| self.house[side]);
        if self.rules.variant() == Variant::Kujifunza
            && (has_stock || has_house || self.blocked.is_some())
        {
            return Err(SetupError::NotInKujifunza);
        }
        for side in Side::BOTH {
            if self.house[side] && self.board.seeds(Hole::house(side)) == 0 {
                return Err(SetupError::EmptyHouse(side));
            }
        }
        let position = self.unchecked();
        if let Some(hole) = position.blocked {
            if has_stock {
                return Err(SetupError::BlockedInNamua);
            }
            let exempt = hole.side() == self.turn && position.exempt_from_takasia(hole.ring());
            if exempt || hole.row() == Row::Back || self.board.seeds(hole) == 0 {
                return Err(SetupError::Unblockable(hole));
            }
        }
        Ok(position)
    }

    pub(super) fn unchecked(&self) -> Position {
        // A block that these rules would not have left on the board has no effect under them.
        let in_force = |hole: &Hole| match hole.side() == self.turn {
            true => self.rules.blocks(),
            false => self.rules.blocker_owes_capture(),
        };
        Position {
            own: Ring::of(&self.board, self.turn),
            other: Ring::of(&self.board, self.turn.opponent()),
            turn: self.turn,
            stock: self.stock,
            house: self.house,
            blocked: self.blocked.filter(in_force),
            one_sided: self.one_sided
                && Side::BOTH.iter().any(|&side| self.board.front_is_empty(side)),
            rules: self.rules,
        }
    }
}
