//! A sentence that could not be checked, as `--unchecked` lists it.

use serde::Serialize;

use super::{Console, Outcome};
use crate::diagnostic::{Source, Span, printable};

#[derive(Serialize)]
pub(super) struct Unchecked {
    file: String,
    line: usize,
    column: usize,
    text: String,
}

impl Unchecked {
    pub(super) fn of(source: &Source, span: Span) -> Self {
        let (line, column) = source.place(span.start);
        let typed = source.text.get(span.range()).unwrap_or_default();
        let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { file: source.name.clone(), line, column, text }
    }

    pub(super) fn print(&self, console: &Console) -> Outcome {
        let Self { file, line, column, text } = self;
        if console.json {
            Ok(())
        } else {
            console.print(&printable(&format!("{file}:{line}:{column}: {text}")))
        }
    }
}
