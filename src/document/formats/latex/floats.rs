//! The numbers that LaTeX gives figures and tables.

use std::collections::HashMap;

use super::cursor::Cursor;

/// What each numbered caption begins with, by where it stands, and each label's number.
#[derive(Default)]
pub(super) struct Floats<'a> {
    pub(super) captions: HashMap<usize, String>,
    pub(super) labels: HashMap<&'a str, u32>,
}

impl<'a> Floats<'a> {
    /// A text may refer to a figure that comes later, so they are all counted first.
    pub(super) fn count(document: &'a str) -> Self {
        let (mut floats, mut cursor) = (Self::default(), Cursor::new(document));
        let (mut counts, mut is_table, mut latest) = ([0, 0], false, None);
        while let Some(c) = cursor.next_char() {
            let start = cursor.at - c.len_utf8();
            if c == '%' {
                cursor.comment();
            }
            match if c == '\\' { cursor.command() } else { "" } {
                "begin" => match cursor.argument().trim_end_matches('*') {
                    "table" | "longtable" | "wraptable" => is_table = true,
                    "figure" | "wrapfigure" => is_table = false,
                    _ => {}
                },
                "end" if ["figure", "table"].contains(&cursor.argument()) => latest = None,
                name @ ("caption" | "captionof") if !cursor.take('*') => {
                    is_table =
                        if name == "caption" { is_table } else { cursor.argument() == "table" };
                    let count = &mut counts[usize::from(is_table)];
                    *count += 1;
                    let word = if is_table { "Table" } else { "Figure" };
                    floats.captions.insert(start, format!("{word} {count}: "));
                    latest = Some(*count);
                }
                "label" => {
                    let label = cursor.argument();
                    floats.labels.extend(latest.take().map(|number| (label, number)));
                }
                _ => {}
            }
        }
        floats
    }
}
