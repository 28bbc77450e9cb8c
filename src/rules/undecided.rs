//! What `Position::wins_in` gives when it proves nothing.

use std::fmt;

/// A search ran out of its budget, or the stocks are unknown, so nothing is proved either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undecided;

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search could not decide")
    }
}

impl std::error::Error for Undecided {}
