//! Verified, illustrated lessons for Bao la Kiswahili, the four-row mancala of East Africa.
//!
//! [`rules`] is the engine. [`check`] verifies a course, and gives a [`Course`] to render only if
//! every claim in it holds.
//!
//! ```
//! let lesson = "
//! title: The first move
//! steps:
//!   - play: A6L
//!     text: The house now holds {{ A5 | seeds }}.
//!     expect: {holes: {A5: 7}, ends: A3}
//! ";
//! let report = ubao::check([("first.yaml", lesson)]);
//! assert_eq!(report.claims(), 2);
//!
//! let site = report.course().unwrap().render(ubao::Format::Markdown)?;
//! assert!(String::from_utf8_lossy(&site["en/first.md"]).contains("holds 7 seeds."));
//!
//! let report = ubao::check([("first.yaml", lesson.replace("A5: 7", "A5: 6"))]);
//! assert!(report.course().is_none());
//! assert_eq!(report.problems()[0].code(), "board-mismatch");
//! assert_eq!(report.problems()[0].line(), 6);
//! # Ok::<(), ubao::Problem>(())
//! ```

#![forbid(unsafe_code)]

#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod rules;

mod audit;
mod cli;
mod diagnostic;
mod diagram;
mod document;
mod explain;
mod facade;
mod game;
mod i18n;
mod import;
mod lesson;
mod search;
mod site;
mod story;
mod typed;
mod verify;

#[doc(hidden)]
pub use cli::main;
pub use facade::{Course, Problem, Report, check};
pub use site::Format;
