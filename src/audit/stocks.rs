//! The lines beside a diagram that give its stocks.

use super::between::{Between, gives_stocks, is_text};
use crate::diagnostic::Span;
use crate::typed::{Diagram, named_stocks};

/// Gives a diagram of a text its stocks. A line of them that touches it becomes one of its own.
pub(super) fn add(diagram: &mut Diagram, between: &Between<'_>, text: &str) {
    for line in own_lines(between) {
        for (side, count, span) in named_stocks(line, text).unwrap_or_default() {
            diagram.stock[side].get_or_insert((count, span));
        }
        match Span::of(line, text) {
            Some(own) if own.end + 1 == diagram.lines.start => diagram.lines.start = own.start,
            Some(own) if own.start == diagram.lines.end + 1 => diagram.lines.end = own.end,
            _ => {}
        }
    }
}

/// Whether some lines of stocks are all that parts two diagrams, and so could be either's.
fn touch_both(gap: &str) -> bool {
    let inside = gap.strip_prefix('\n').and_then(|gap| gap.strip_suffix('\n'));
    inside.is_some_and(|inside| inside.split('\n').all(gives_stocks))
}

/// Those that touch the diagram and no other, and those that follow it with words between them and
/// the next.
fn own_lines<'a>(between: &Between<'a>) -> Vec<&'a str> {
    let is_stock = |line: &&str| gives_stocks(line);
    let mut own = Vec::new();
    if between.is_first || !touch_both(between.above) {
        own.extend(between.above.rsplit('\n').skip(1).take_while(is_stock));
    }
    let below = between.below.split('\n').skip(1);
    if between.is_last || between.nearest(true).is_some() {
        own.extend(below.filter(|line| is_text(line)).take_while(is_stock));
    } else if !touch_both(between.below) {
        own.extend(below.take_while(is_stock));
    }
    own
}
