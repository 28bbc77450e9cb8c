//! The numbers of a page's footnotes. Each text has labels of its own, so many may have a `[^1]`.

use std::collections::HashMap;

#[derive(Default)]
pub(super) struct Notes {
    /// What keeps these notes' anchors from those of other lessons on the same page.
    prefix: String,
    count: usize,
    /// The labels of the text that is being written.
    numbers: HashMap<String, usize>,
}

impl Notes {
    pub(super) fn of_lesson(number: usize) -> Self {
        Self { prefix: format!("{number}-"), ..Self::default() }
    }

    pub(super) fn begin_text(&mut self) {
        self.numbers.clear();
    }

    /// A note's number and its anchor.
    pub(super) fn number(&mut self, label: &str) -> (usize, String) {
        let number = *self.numbers.entry(label.to_owned()).or_insert_with(|| {
            self.count += 1;
            self.count
        });
        (number, format!("_note-{}{number}", self.prefix))
    }
}
