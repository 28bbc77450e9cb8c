//! The one place that plays typed moves: those of a lesson, a record, a caption or a command.

mod about;
mod fault;
mod grow;
mod play;
pub(crate) mod record;
#[cfg(feature = "cli")]
pub(crate) mod review;
mod tree;
mod until;

pub(crate) use about::About;
pub(crate) use fault::{illegal_move, legal_moves};
pub(crate) use grow::{Growth, SIDE_MOVES};
pub(crate) use play::{Played, play, play_typed, read_move};
pub(crate) use tree::{Branch, Item, Node, Tree};
pub(crate) use until::Until;
