//! The markup of forums and wikis, which stands among a board's cells in plain text.

use std::ops::Range;

/// The tags of BBCode that can touch a cell.
const TAGS: [&str; 10] = ["b", "i", "u", "code", "pre", "tt", "font", "color", "size", "center"];

/// The parts of a text that its readers never see.
pub(super) fn markup(text: &str) -> Vec<Range<usize>> {
    let lower = text.to_ascii_lowercase();
    let mut found = Vec::new();
    // A `[b]` that is never closed is a row's letter.
    for name in TAGS.into_iter().filter(|name| lower.contains(&format!("[/{name}]"))) {
        for opening in [format!("[{name}]"), format!("[/{name}]"), format!("[{name}=")] {
            found.extend(lower.match_indices(&opening).filter_map(|(start, _)| {
                let length = lower[start..].bytes().take(80).position(|byte| byte == b']')?;
                Some(start..start + length + 1)
            }));
        }
    }
    if text.contains("{|") {
        found.extend(text.match_indices("=\"").filter_map(|(at, _)| wiki_attributes(text, at)));
    }
    found
}

/// The `style="…" |` before the content of a MediaWiki cell, given a place inside it.
fn wiki_attributes(text: &str, inside: usize) -> Option<Range<usize>> {
    let is_edge = |byte: &u8| b"|\n".contains(byte);
    let (before, after) = text.as_bytes().split_at(inside);
    let start = inside - before.iter().rev().take(200).position(is_edge)?;
    let end = inside + after.iter().take(200).position(is_edge)?;
    let is_cell = text[..start].ends_with('|') && text[end..].starts_with('|');
    (is_cell && !text[end..].starts_with("||")).then_some(start..end + 1)
}
