//! Moves: as somebody wrote them, and as the engine found them to be.

use super::{Direction, Hole, Row, Side};

/// A legal move of some position. It displays in the `donkers` notation: `A6L*`, `a5R>`, `A7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    pub(super) hole: Hole,
    pub(super) direction: Option<Direction>,
    pub(super) safari: bool,
    pub(super) capture: bool,
    pub(super) blocks: bool,
}

impl Move {
    /// The hole that it begins in.
    pub fn hole(self) -> Hole {
        self.hole
    }

    /// For a namua capture, the kichwa where the seeds enter, or `None` where the rules force it.
    /// For any other move, the way the hand first travels along the starting hole's row.
    pub fn direction(self) -> Option<Direction> {
        self.direction
    }

    /// Whether it captures. A move that does not is a takasa.
    pub fn is_capture(self) -> bool {
        self.capture
    }

    /// Whether it goes on from the house where it could have stopped.
    pub fn is_safari(self) -> bool {
        self.safari
    }

    /// Whether it blocks a hole by takasia.
    pub fn blocks(self) -> bool {
        self.blocks
    }
}

/// A move as written, which may be illegal and may leave out what the position makes plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub(crate) row: Option<(Side, Row)>,
    pub(crate) number: u8,
    pub(crate) direction: Option<Direction>,
    /// Whether the direction is the reader's, which is not North's own.
    pub(crate) as_seen: bool,
    pub(crate) stars: u8,
    pub(crate) safari: bool,
    pub(crate) wins: bool,
}

impl WrittenMove {
    /// A move with no marks.
    pub(crate) fn new(hole: Hole, direction: Option<Direction>) -> Self {
        Self {
            row: Some((hole.side(), hole.row())),
            number: hole.number(),
            direction,
            as_seen: false,
            stars: 0,
            safari: false,
            wins: false,
        }
    }

    /// The hole meant when `mover` is to move.
    pub(crate) fn hole(self, mover: Side) -> Hole {
        let (side, row) = self.row.unwrap_or((mover, Row::Front));
        Hole::new(side, row, self.number).unwrap_or(Hole::house(side))
    }

    /// The direction as `mover` sees it.
    pub(crate) fn own_direction(self, mover: Side) -> Option<Direction> {
        let swapped = self.as_seen && mover == Side::North;
        self.direction.map(|direction| if swapped { direction.reversed() } else { direction })
    }
}

impl From<Move> for WrittenMove {
    fn from(legal: Move) -> Self {
        let stars = u8::from(!legal.capture) + u8::from(legal.blocks);
        Self { stars, safari: legal.safari, ..Self::new(legal.hole, legal.direction) }
    }
}
