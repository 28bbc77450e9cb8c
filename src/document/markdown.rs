//! The parts of a Markdown document of any size, as mdBook sees them.
//!
//! The parser makes a tree of all that it is given, many times the size of the text. So it is given
//! a window at a time, each of which begins where a block does.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

const WINDOW: usize = 128 << 10;
/// The extensions that change which blocks a text has.
const OPTIONS: Options = Options::ENABLE_FOOTNOTES.union(Options::ENABLE_DEFINITION_LIST);

type Placed<'a> = (Event<'a>, Range<usize>);

/// Each event, with its place. A list or a quotation that is longer than a window comes as several.
pub(crate) fn events(text: &str) -> impl Iterator<Item = Placed<'_>> {
    let mut start = 0;
    let windows = std::iter::from_fn(move || {
        let offset = Some(start).filter(|&start| start < text.len())?;
        let (events, length) = window(&text[offset..]);
        start += length;
        Some(events.into_iter().map(move |(event, at)| (event, at.start + offset..at.end + offset)))
    });
    windows.flatten()
}

/// The events of the first blocks of a text, and how much of it they take.
fn window(text: &str) -> (Vec<Placed<'_>>, usize) {
    let most = (0..=WINDOW.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |at| at + 1);
    let end = if most == text.len() || line_start(most) == 0 { most } else { line_start(most) };
    let mut events: Vec<_> = Parser::new_ext(&text[..end], OPTIONS).into_offset_iter().collect();
    if end == text.len() {
        return (events, end);
    }
    // The last block, or the last item of a list, may go on past the window.
    let (mut depth, mut last) = (0, 0);
    for (index, (event, _)) in events.iter().enumerate() {
        match event {
            Event::Start(tag) => {
                if depth == 0 || (depth == 1 && *tag == Tag::Item) {
                    last = index;
                }
                depth += 1;
            }
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    match events.get(last).cloned() {
        Some((_, place)) if line_start(place.start) > 0 => {
            events.truncate(last);
            (events, line_start(place.start))
        }
        Some((start @ Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))), place))
            if place.end + 1 >= end =>
        {
            let (code, length) = fenced(text);
            let body = (Event::Text(text[code.clone()].into()), code);
            (vec![(start, 0..length), body, (Event::End(TagEnd::CodeBlock), 0..length)], length)
        }
        _ => (events, end),
    }
}

/// The code of the fenced block that a text begins with, and the length of all of the block.
fn fenced(text: &str) -> (Range<usize>, usize) {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let mark = if first.trim_start().starts_with('~') { '~' } else { '`' };
    let marks = |line: &str| line.trim_start().chars().take_while(|&c| c == mark).count();
    let mut end = first.len();
    for line in lines {
        if marks(line) >= marks(first) && marks(line) == line.trim().len() {
            return (first.len()..end, end + line.len());
        }
        end += line.len();
    }
    (first.len()..end, end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code_blocks<'a>(events: impl Iterator<Item = Placed<'a>>) -> Vec<usize> {
        let is_code = |placed: &Placed<'_>| matches!(placed.0, Event::Start(Tag::CodeBlock(_)));
        events.filter(is_code).map(|placed| placed.1.start).collect()
    }

    #[test]
    fn windows_find_the_blocks_that_one_reading_does() {
        let block = "```bao\nplay: A6L\n\n```\n";
        let long_code = format!("````\n{}````\n", block.repeat(WINDOW / 10));
        let long_list =
            format!("- item\n\n  {}\n", block.replace('\n', "\n  ")).repeat(WINDOW / 20);
        let text =
            [block, &long_code, block, &long_list, &"é".repeat(WINDOW), "\n\n", block].concat();
        let whole = code_blocks(Parser::new_ext(&text, OPTIONS).into_offset_iter());
        assert!(whole.len() > WINDOW / 20);
        assert_eq!(code_blocks(events(&text)), whole);
    }
}
