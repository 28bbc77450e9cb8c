//! Why a move can't be played.

use std::fmt;

/// Why a move is refused. When several reasons apply, the first listed here is given, except that
/// a namua [`Singleton`](Self::Singleton) comes after [`HouseProtected`](Self::HouseProtected).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// Somebody has already won.
    GameOver,
    /// The hole belongs to the side that is not to move.
    WrongTurn,
    /// A namua move begins in the front row.
    NamuaBackRow,
    /// The hole is empty.
    EmptyHole,
    /// The hole holds a single seed, which may not begin a move here.
    Singleton,
    /// Another move captures, and this one does not.
    MustCapture,
    /// The move needs a direction.
    NoDirection,
    /// The captured seeds have to enter at the other kichwa.
    WrongKichwa,
    /// A namua takasa leaves a functional house alone while another hole can be played.
    HouseProtected,
    /// A takasa begins in the back row only when no front hole can be lifted.
    FrontRowFirst,
    /// A takasa from the only occupied front hole, a kichwa, goes toward the centre.
    LoneKichwa,
    /// The hole is blocked by takasia.
    Blocked,
    /// The move would never end.
    #[non_exhaustive]
    Endless {
        /// The laps after which it repeats, unless it was still going after 100,000.
        period: Option<u32>,
    },
    /// The move does not take the hole that the mover blocked.
    OwedCapture,
    /// Safari is written, but the move never reaches that choice.
    NoSafari,
    /// A `*`, `**` or `#` is written that is not true of the move.
    FalseMark,
    /// No rule is broken, but a mtaji move written without its row could be either of two.
    NoRow,
    /// No rule is broken, but the stock is unknown and the seed placed would be the 65th.
    NoSeedLeft,
}

impl Illegal {
    /// The reasons that are rules of the game or of its notation.
    pub(crate) const RULES: [Self; 16] = [
        Self::GameOver,
        Self::WrongTurn,
        Self::NamuaBackRow,
        Self::EmptyHole,
        Self::Singleton,
        Self::MustCapture,
        Self::NoDirection,
        Self::WrongKichwa,
        Self::HouseProtected,
        Self::FrontRowFirst,
        Self::LoneKichwa,
        Self::Blocked,
        Self::Endless { period: None },
        Self::OwedCapture,
        Self::NoSafari,
        Self::FalseMark,
    ];

    /// The reason's stable name, as lessons write it: `must-capture`.
    pub fn name(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::WrongTurn => "wrong-turn",
            Self::NamuaBackRow => "namua-back-row",
            Self::EmptyHole => "empty-hole",
            Self::Singleton => "singleton",
            Self::MustCapture => "must-capture",
            Self::NoDirection => "no-direction",
            Self::WrongKichwa => "wrong-kichwa",
            Self::HouseProtected => "house-protected",
            Self::FrontRowFirst => "front-row-first",
            Self::LoneKichwa => "lone-kichwa",
            Self::Blocked => "blocked",
            Self::Endless { .. } => "endless",
            Self::OwedCapture => "owed-capture",
            Self::NoSafari => "no-safari",
            Self::FalseMark => "false-mark",
            Self::NoRow => "no-row",
            Self::NoSeedLeft => "no-seed-left",
        }
    }

    pub(crate) fn breaks_a_rule(self) -> bool {
        !matches!(self, Self::NoRow | Self::NoSeedLeft)
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl std::error::Error for Illegal {}
