//! The rules of Bao la Kiswahili: positions, moves, sowing and notation.
//!
//! ```
//! use ubao::rules::{Hole, Illegal, Position, Rules};
//!
//! let start = Position::start(Rules::default());
//! assert_eq!(start.moves().count(), 4);
//!
//! let (played, next) = start.play("A6L".parse()?)?;
//! assert_eq!(played.to_string(), "A6L*");
//! assert_eq!(next.board().seeds("A5".parse::<Hole>()?), 7);
//!
//! assert_eq!(start.play("A5L".parse()?), Err(Illegal::HouseProtected));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This module depends on `std` alone. Playing and generating moves never allocates.

// Move generation is inlined by force, for speed, except in the WebAssembly, where size counts.

mod board;
mod event;
mod hole;
mod hole_set;
mod illegal;
mod legal;
mod line;
mod moves;
mod named;
mod notation;
mod opening;
mod perft;
mod position;
mod ring;
mod ring_set;
mod settings;
mod setup;
mod side;
mod sow;
mod takasia;
mod undecided;

pub use board::Board;
pub use event::{Ending, Event, Lift};
pub use hole::{Direction, Hole, Row};
pub use illegal::Illegal;
pub use legal::Moves;
pub use line::PositionError;
pub use moves::{Move, WrittenMove};
pub use notation::{Notation, ParseError};
pub use position::{Position, Stage, Stock};
pub use settings::{Rules, Variant};
pub use setup::SetupError;
pub use side::Side;
pub use undecided::Undecided;

pub(crate) use hole_set::HoleSet;
pub(crate) use named::{Named, named};
pub(crate) use settings::Setting;
pub(crate) use setup::Setup;
pub(crate) use side::BySide;

/// The seeds in a whole game.
pub(crate) const SEEDS: u32 = 64;
/// An owned house is functional with this many seeds or more.
pub(crate) const FUNCTIONAL: u8 = 6;
