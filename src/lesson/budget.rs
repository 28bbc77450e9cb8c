//! Counting a YAML file's values as they are read, since aliases can make a small file huge.

use std::cell::Cell;

use crate::diagnostic::Limit;

/// The lists and maps of a file, one inside another.
pub(super) const NESTING: Limit = Limit::new("limit-nesting", 32);
/// Its values, with its aliases expanded.
pub(super) const VALUES: Limit = Limit::new("limit-values", 500_000);
/// The bytes of those values.
const EXPANSION: Limit = Limit::new("limit-expansion", 16 * Limit::MIB);
/// The bytes of one of them.
pub(crate) const TEXT_SIZE: Limit = Limit::new("limit-text", 100_000);

#[derive(Default)]
pub(super) struct Budget {
    depth: Cell<usize>,
    values: Cell<usize>,
    bytes: Cell<usize>,
}

fn add(sum: &Cell<usize>, more: usize) -> usize {
    sum.update(|sum| sum + more);
    sum.get()
}

impl Budget {
    /// A value begins.
    pub(super) fn enter(&self) -> Result<(), Limit> {
        // The innermost value is not itself a level.
        NESTING.check(add(&self.depth, 1) - 1)?;
        VALUES.check(add(&self.values, 1))
    }

    /// It ends, and has that many bytes of text of its own.
    pub(super) fn leave(&self, bytes: usize) -> Result<(), Limit> {
        self.depth.update(|depth| depth - 1);
        TEXT_SIZE.check(bytes)?;
        EXPANSION.check(add(&self.bytes, bytes))
    }
}

/// Where a text has a pile of open brackets that is far past [`NESTING`], if it has one.
pub(super) fn deep_brackets(text: &str) -> Option<usize> {
    const PILE: usize = 1_200;
    let mut open = 0_usize;
    text.bytes().position(|byte| {
        open = (open + usize::from(b"[{(".contains(&byte)))
            .saturating_sub(usize::from(b"]})".contains(&byte)));
        open > PILE
    })
}
