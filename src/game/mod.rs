//! The one place that plays typed moves: those of a lesson, a record, a caption or a command.

mod fault;
mod play;
pub(crate) mod record;
mod until;

pub(crate) use fault::{illegal_move, legal_moves};
pub(crate) use play::{Played, play, play_typed, read_move};
pub(crate) use until::Until;
