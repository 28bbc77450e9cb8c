//! A step that is ready to be played, as it is written or with some small change.

use super::setup::Table;
use crate::game::Until;
use crate::lesson::Step;
use crate::rules::{Notation, Rules, WrittenMove};

#[derive(Clone)]
pub(super) struct Attempt<'a> {
    pub(super) step: &'a Step,
    pub(super) in_hand: &'a Table,
    pub(super) rules: Rules,
    pub(super) notation: Notation,
    pub(super) moves: Vec<WrittenMove>,
}

impl Attempt<'_> {
    pub(super) fn until(&self) -> Option<Until> {
        self.step.until.as_ref().map(|until| until.value)
    }

    pub(super) fn expects_refusal(&self) -> bool {
        self.step.expect.as_ref().is_some_and(|claims| claims.expects_refusal())
    }
}
