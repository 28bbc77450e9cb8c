//! Counting a YAML file's values as they are read, since aliases can make a small file huge.

use std::cell::Cell;

use crate::limit::Limit;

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
        Limit::Nesting.check(add(&self.depth, 1) - 1)?;
        Limit::Values.check(add(&self.values, 1))
    }

    /// It ends, and has that many bytes of text of its own.
    pub(super) fn leave(&self, bytes: usize) -> Result<(), Limit> {
        self.depth.update(|depth| depth - 1);
        Limit::Text.check(bytes)?;
        Limit::Expansion.check(add(&self.bytes, bytes))
    }
}
