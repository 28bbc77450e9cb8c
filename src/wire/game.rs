//! The data of an annotated game.

use serde::Serialize;

use super::play::{Narration, Overview, Play, Table};
use crate::game::{Node, Tree};
use crate::rules::Notation;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameData {
    table: Table,
    /// The moves of the main line, by their indices.
    main: Vec<usize>,
    /// Each comes after its parent.
    moves: Vec<GameMove>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameMove {
    /// The move before it, unless it is played from the table.
    parent: Option<usize>,
    /// `12.` or `12...`.
    number: String,
    play: Play,
    overview: Option<Overview>,
}

impl GameData {
    pub(crate) fn of<C>(tree: &Tree<C>, notation: Notation) -> Self {
        let of_node = |node: &Node| GameMove {
            parent: node.parent,
            number: node.number(),
            play: Play::of(&node.story, notation, Narration::ByBeat),
            overview: Overview::of(&node.story),
        };
        let moves = tree.nodes.iter().map(of_node).collect();
        Self { table: Table::of(&tree.opening), main: tree.main_line(), moves }
    }
}
