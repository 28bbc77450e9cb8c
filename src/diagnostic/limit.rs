//! How much ubao takes on. Each limit is far above real use, and `docs/limits.md` states it. Its
//! constant stands in the module that enforces it.

use crate::i18n::{Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    /// The key of the message for going past it.
    key: &'static str,
    most: usize,
}

impl Limit {
    pub(crate) const MIB: usize = 1 << 20;

    pub(crate) const fn new(key: &'static str, most: usize) -> Self {
        Self { key, most }
    }

    pub(crate) const fn most(self) -> usize {
        self.most
    }

    pub(crate) fn check(self, amount: usize) -> Result<(), Self> {
        if amount <= self.most { Ok(()) } else { Err(self) }
    }

    pub(crate) fn message(self) -> Msg {
        msg!(self.key, n = self.most, megabytes = self.most / Self::MIB)
    }
}
