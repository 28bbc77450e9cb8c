//! What a search has found of the positions that it may come to again.

use std::collections::HashMap;

use fnv::FnvBuildHasher;

use super::{PROVED, Window};
use crate::rules::Position;

/// A position with fewer moves than this to look at is searched again more quickly than it is kept.
const KEPT_FROM: u32 = 5;
/// A full table, of some 9 MB, takes no new position.
const MOST_POSITIONS: usize = 110_000;

/// The key is the whole position, so that no two can be confused and a proof stays a proof.
#[derive(Default)]
pub(super) struct Table(HashMap<Position, Known, FnvBuildHasher>);

#[derive(Clone, Copy)]
pub(super) struct Known {
    depth: u32,
    least: i32,
    most: i32,
    /// The best move's place among the legal ones.
    pub(super) best: Option<u8>,
}

impl Known {
    /// The answer to a new search, if this is enough to give it.
    pub(super) fn settles(self, depth: u32, window: Window) -> Option<i32> {
        // A win that is proved stays one however much further the search looks.
        let holds = |worth: i32| depth == self.depth || (depth > self.depth && worth >= PROVED);
        if self.least >= window.ceiling && holds(self.least) {
            return Some(window.ceiling);
        }
        (self.most <= window.floor && holds(-self.most)).then_some(window.floor)
    }
}

impl Table {
    pub(super) fn get(&self, position: &Position, depth: u32) -> Option<Known> {
        if depth < KEPT_FROM { None } else { self.0.get(position).copied() }
    }

    /// Keeps the `worth` that a search within `window` gave.
    pub(super) fn put(
        &mut self,
        position: &Position,
        depth: u32,
        window: Window,
        worth: i32,
        best: Option<u8>,
    ) {
        if depth >= KEPT_FROM && (self.0.len() < MOST_POSITIONS || self.0.contains_key(position)) {
            let least = if worth > window.floor { worth.min(window.ceiling) } else { -i32::MAX };
            let most = if worth < window.ceiling { worth } else { i32::MAX };
            self.0.insert(*position, Known { depth, least, most, best });
        }
    }
}
