//! How one board follows from another, or is a misprint of it. Lessons and audits share it.
//!
//! A board is blamed only when no innocent reading of it is found, by a search that did not run
//! out.

mod blame;
mod caption;
mod correction;
mod cost;
mod explainer;
mod innocent;
mod known;
mod lines;
mod misprint;
mod outcome;
mod rival;
mod slip;
mod verdict;
mod words;

pub(crate) use explainer::{Effort, Explainer, Printed};
pub(crate) use known::{Certainty, Known, Partial};
pub(crate) use outcome::{Line, Moment};
pub(crate) use verdict::{Explanation, Verdict};
pub(crate) use words::{Neighbour, Words};
