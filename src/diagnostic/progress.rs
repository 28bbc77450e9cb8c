//! Telling whoever is waiting how far long work has got.

pub(crate) trait Progress: Sync {
    /// A stage of `total` items begins.
    fn begin(&self, total: usize);

    /// One more item is done.
    fn advance(&self);
}

/// Nobody is waiting.
impl Progress for () {
    fn begin(&self, _: usize) {}

    fn advance(&self) {}
}
