//! The one reader of boards and moves as people type them.

mod beside;
mod block;
mod board;
mod cell;
mod grid;
mod header;
mod note;
mod record;
mod row;
mod vocabulary;

pub(crate) use beside::Beside;
pub(crate) use block::{Block, Shape};
pub(crate) use board::{TypedBoard, board_lines, setup_fault, type_board};
pub(crate) use cell::{Cell, Sign};
pub(crate) use grid::{Grid, Seeds};
pub(crate) use header::{Header, Topic};
pub(crate) use record::{Label, Labelled, Record, move_words};
pub(crate) use row::{Row, counts_from, lone_number};
pub(crate) use vocabulary::{JOINING, is_among, side_named, tokens};

use crate::diagnostic::Span;
use crate::i18n::Msg;

/// What is wrong with a typed text, and where in it.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) span: Span,
    pub(crate) message: Msg,
}
