//! A JSON list of any length. A long one waits in a temporary file, not in memory.

use std::io::{self, Seek, Write};

use serde_json::Value;
use tempfile::SpooledTempFile;

const IN_MEMORY: usize = 8 << 20;

pub(super) struct JsonList {
    /// The items so far, with commas between them, or why they could not be kept.
    items: io::Result<SpooledTempFile>,
    is_empty: bool,
}

impl Default for JsonList {
    fn default() -> Self {
        Self { items: Ok(SpooledTempFile::new(IN_MEMORY)), is_empty: true }
    }
}

impl JsonList {
    pub(super) fn push(&mut self, item: &Value) {
        let comma = if std::mem::take(&mut self.is_empty) { "" } else { "," };
        if let Ok(items) = &mut self.items
            && let Err(error) = items.write_all(format!("{comma}{item}").as_bytes())
        {
            self.items = Err(error);
        }
    }

    /// Writes it as a member of an object.
    pub(super) fn write(self, name: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut items = self.items?;
        items.rewind()?;
        write!(out, "\"{name}\":[")?;
        io::copy(&mut items, out)?;
        write!(out, "]")
    }
}
