//! What happens during a move.

use super::{Direction, Hole};

/// One thing that happens during a move. Applying a move's events in order gives its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A seed from the stock goes into a hole.
    #[non_exhaustive]
    Place {
        /// Where it goes.
        hole: Hole,
    },
    /// The mover takes seeds of their own in hand.
    #[non_exhaustive]
    Lift {
        /// Where they come from.
        hole: Hole,
        /// How many.
        seeds: u8,
        /// Why they are lifted.
        reason: Lift,
    },
    /// The mover takes the opponent's seeds in hand.
    #[non_exhaustive]
    Capture {
        /// The opponent's hole, now empty.
        hole: Hole,
        /// How many it held.
        seeds: u8,
    },
    /// A lap: the seeds in hand are dropped one by one, following [`Hole::next`].
    #[non_exhaustive]
    Sow {
        /// The hole that gets the first seed.
        first: Hole,
        /// The hole that gets the last.
        last: Hole,
        /// The way the lap goes along the front row. It goes the other way along the back row.
        direction: Direction,
        /// How many are sown.
        seeds: u8,
    },
    /// A capturing move has reached the house, where the mover may stop.
    #[non_exhaustive]
    Choice {
        /// Whether the mover goes on.
        safari: bool,
    },
    /// The move is over.
    #[non_exhaustive]
    End {
        /// The hole that got the last seed.
        hole: Hole,
        /// Why it ends there.
        reason: Ending,
    },
}

/// Why seeds are lifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lift {
    /// The move begins with them.
    Start,
    /// The house is the only occupied front hole, and pays two seeds.
    Tax,
    /// The last seed fell in an occupied hole.
    Relay,
    /// The mover chose to go on from the house.
    Safari,
}

/// Why a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The last seed fell in an empty hole.
    EmptyHole,
    /// It fell in the mover's functional house.
    House,
    /// It fell in a blocked hole.
    Blocked,
    /// A capture emptied the opponent's front row.
    Won,
}
