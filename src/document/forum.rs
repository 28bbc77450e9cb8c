//! The markup of forums and wikis, which stands among a board's cells in plain text.

use std::ops::Range;

/// The tags of BBCode that can touch a cell.
const TAGS: [&str; 14] = [
    "b", "i", "u", "code", "pre", "tt", "font", "color", "size", "center", "table", "tr", "td",
    "th",
];

/// How a picture begins in BBCode, MediaWiki and Org.
const PICTURES: [&str; 7] =
    ["[img", "[IMG", "[[File:", "[[Image:", "[[Archivo:", "[[Fitxer:", "[[file:"];
/// And what stands before `::` for one, in reStructuredText and AsciiDoc.
const DIRECTIVES: [&str; 3] = [".. image", ".. figure", "\nimage"];

/// The parts of a text that its readers never see, in order. An empty one begins a picture.
pub(super) fn markup(text: &str) -> impl Iterator<Item = Range<usize>> {
    // A `[b]` that is never closed is a row's letter.
    let mut closed = [false; TAGS.len()];
    for (at, _) in text.match_indices("[/") {
        tag(text, at).into_iter().for_each(|(name, _)| closed[name] = true);
    }
    let is_wiki = text.contains("{|");
    text.match_indices(['[', '=', ':']).filter_map(move |(at, sign)| match sign {
        "[" if PICTURES.iter().any(|start| text[at..].starts_with(start)) => Some(at..at),
        ":" if text[at..].starts_with("::")
            && DIRECTIVES.iter().any(|word| text[..at].ends_with(word)) =>
        {
            Some(at..at)
        }
        "[" => tag(text, at).filter(|&(name, _)| closed[name]).map(|(_, place)| place),
        _ if is_wiki && text[at..].starts_with("=\"") => wiki_attributes(text, at),
        _ => None,
    })
}

/// Whether a part of the markup is the edge of a table's cell.
pub(super) fn is_cell_edge(markup: &str) -> bool {
    ["[td", "[th", "[/tr"]
        .iter()
        .any(|edge| markup.get(..edge.len()).is_some_and(|start| start.eq_ignore_ascii_case(edge)))
}

/// The index of the tag that opens or closes at a bracket, and its place.
fn tag(text: &str, start: usize) -> Option<(usize, Range<usize>)> {
    let length = text[start..].bytes().take(80).position(|byte| byte == b']')?;
    let name = text[start + 1..start + length].trim_start_matches('/').split('=').next()?;
    Some((
        TAGS.iter().position(|known| known.eq_ignore_ascii_case(name))?,
        start..start + length + 1,
    ))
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
