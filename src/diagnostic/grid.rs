//! What somebody states of each hole, and where.

use std::fmt;

use super::Span;
use crate::rules::{Board, Hole};

/// What is stated of one hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seeds {
    Count(u8),
    /// `x`: any count but 0.
    Some,
    /// `?`: any count.
    Any,
    /// The hole's row is not shown.
    Unstated,
}

impl Seeds {
    pub(crate) fn count(self) -> Option<u8> {
        if let Self::Count(count) = self { Some(count) } else { None }
    }

    pub(crate) fn allows(self, actual: u8) -> bool {
        match self {
            Self::Count(count) => count == actual,
            Self::Some => actual > 0,
            Self::Any | Self::Unstated => true,
        }
    }
}

impl fmt::Display for Seeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(f),
            Self::Some => f.write_str("x"),
            Self::Any | Self::Unstated => f.write_str("?"),
        }
    }
}

/// Each hole's stated seeds, and where they are typed.
#[derive(Clone, Debug)]
pub(crate) struct Grid(Box<[(Seeds, Span); 32]>);

impl Default for Grid {
    fn default() -> Self {
        Self(Box::new([(Seeds::Unstated, Span::default()); 32]))
    }
}

impl Grid {
    /// A whole board, all typed in one place.
    pub(crate) fn of(board: &Board, span: Span) -> Self {
        Self(Box::new(board.cells().map(|count| (Seeds::Count(count), span))))
    }

    pub(crate) fn set(&mut self, hole: Hole, seeds: Seeds, span: Span) {
        self.0[hole.cell()] = (seeds, span);
    }

    pub(crate) fn seeds(&self, hole: Hole) -> Seeds {
        self.0[hole.cell()].0
    }

    /// The holes that are stated, as drawn.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Hole, Seeds, Span)> {
        let all = Hole::all().zip(self.0.iter()).map(|(hole, &(seeds, span))| (hole, seeds, span));
        all.filter(|&(_, seeds, _)| seeds != Seeds::Unstated)
    }

    /// Moves each cell's place, as when the typed text is part of a file.
    pub(crate) fn relocate(&mut self, locate: impl Fn(Span) -> Span) {
        self.0.iter_mut().for_each(|(_, span)| *span = locate(*span));
    }

    /// The board with the stated counts, and every other hole empty.
    pub(crate) fn board(&self) -> Board {
        Board::from_cells(self.0.map(|(seeds, _)| seeds.count().unwrap_or(0)))
    }
}
