//! Which lines of a page are the words of which diagram.

use super::between::{Between, bare, is_text, lines};
use super::{Captioned, Label, stocks};
use crate::diagnostic::Span;
use crate::explain::{Neighbour, Words};
use crate::rules::Notation;
use crate::typed::{
    Diagram, IGNORE, Kind, MOST_MOVES, Unreadable, is_diagram_word, moves_in, tokens,
};

/// A line of more characters is prose, unless it begins like "Diagram 3".
const LONGEST_CAPTION: usize = 100;
/// A line of more bytes is prose however it begins.
const LONGEST_LABELLED: usize = 2_000;

/// A line without the emphasis that Markdown puts round a caption.
fn caption_text(line: &str) -> String {
    let line = bare(line);
    let stars = line.len() - line.trim_start_matches('*').len();
    let closed = line[stars..].strip_suffix(&line[..stars]).map(str::to_owned);
    closed.unwrap_or_else(|| line[stars..].replacen(&line[..stars], "", 1)).trim().to_owned()
}

/// How much a line looks like a caption.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Prose,
    Short,
    /// It begins like "Diagram 3".
    Labelled,
}

impl Likeness {
    /// How much such a line says for captions being on its side of the boards. Any short line may be
    /// a heading or a sentence, so a label outweighs one even where only the short line touches its board.
    fn votes(self, touches_board: bool) -> usize {
        match (self, touches_board) {
            (Self::Prose, _) => 0,
            (Self::Short, false) => 2,
            (Self::Short, true) => 3,
            (Self::Labelled, false) => 6,
            (Self::Labelled, true) => 9,
        }
    }
}

/// A line above a board that ends in a colon settles a tie.
const VOTES_FOR_COLON: usize = 1;

fn likeness(line: &str) -> Likeness {
    if line.len() > LONGEST_LABELLED || line.contains(IGNORE) {
        return Likeness::Prose;
    }
    let text = caption_text(line);
    if tokens(&text).next().is_some_and(is_diagram_word)
        || Label::of(&text).is_some()
        || text.to_lowercase().starts_with("dia.")
    {
        Likeness::Labelled
    } else if text.chars().count() <= LONGEST_CAPTION {
        Likeness::Short
    } else {
        Likeness::Prose
    }
}

fn introduces(line: &str) -> bool {
    line.trim_end_matches([' ', '*', '_']).ends_with(':')
}

/// One board's part of a line, if wide gaps give each of the boards that are side by side its own.
fn part_of(line: &str, (index, boards): (usize, usize)) -> Option<&str> {
    if boards == 1 {
        return Some(line);
    }
    let parts = line.split(['|', '\t']).flat_map(|part| part.split("  "));
    let parts: Vec<_> = parts.map(str::trim).filter(|part| is_text(part)).collect();
    (parts.len() == boards).then(|| parts[index])
}

pub(super) struct Captions<'a> {
    text: &'a str,
    notation: Option<Notation>,
    /// A document puts all of its captions on the same side.
    are_below: Option<bool>,
    /// Where the last diagram so far ends.
    end: Option<usize>,
}

impl Between<'_> {
    fn is_numbered(&self, below: bool) -> bool {
        let line = self.nearest(below).filter(|line| likeness(line) == Likeness::Labelled);
        line.is_some_and(|line| Label::of(&caption_text(line)).is_some())
    }

    /// How much the nearest line on one side looks like the caption.
    fn votes(&self, below: bool) -> usize {
        let nearest = self.nearest(below);
        let adjacent =
            if below { self.below.split('\n').nth(1) } else { self.above.rsplit('\n').nth(1) };
        nearest.map_or(0, |line| {
            let colon = if !below && introduces(line) { VOTES_FOR_COLON } else { 0 };
            likeness(line).votes(adjacent == nearest) + colon
        })
    }
}

impl<'a> Captions<'a> {
    pub(super) fn new(text: &'a str, notation: Option<Notation>) -> Self {
        Self { text, notation, are_below: None, end: None }
    }

    /// Gives some diagrams their words. `next` is the one after them.
    pub(super) fn attach(
        &mut self,
        diagrams: Vec<Diagram>,
        next: Option<&Diagram>,
    ) -> Vec<Captioned> {
        let text = self.text;
        let mut texts = Vec::new();
        let mut groups = diagrams.chunk_by(|one, other| one.lines == other.lines).peekable();
        while let Some(group) = groups.next() {
            let (own, next) = (group[0].lines, groups.peek().map(|group| &group[0]).or(next));
            let end = self.end.replace(own.end);
            let above = text.get(end.unwrap_or(0)..own.start);
            let below = text.get(own.end..next.map_or(text.len(), |next| next.lines.start));
            texts.extend((0..group.len()).map(|index| Between {
                above: above.unwrap_or_default(),
                below: below.unwrap_or_default(),
                is_first: end.is_none(),
                is_last: next.is_none(),
                abreast: (index, group.len()),
            }));
        }
        // A number for every board, on one side only, outweighs how near the lines are.
        let votes = |below| {
            let are_numbered = texts.iter().all(|between| between.is_numbered(below));
            (are_numbered, texts.iter().map(|between| between.votes(below)).sum::<usize>())
        };
        let below = *self.are_below.get_or_insert_with(|| votes(true) > votes(false));
        diagrams
            .into_iter()
            .zip(&texts)
            .map(|(diagram, between)| self.captioned(diagram, between, below))
            .collect()
    }

    fn captioned(&self, mut diagram: Diagram, between: &Between<'_>, below: bool) -> Captioned {
        let (over, under) = (between.nearest(false), between.nearest(true));
        let (own, opposite) = if below { (under, over) } else { (over, under) };
        let part = own.and_then(|line| part_of(line, between.abreast));
        let caption = part.or(own).filter(|line| likeness(line) != Likeness::Prose);
        let mut words = Words::new(caption.map(caption_text), self.notation);
        let ends_in_colon = caption.is_some_and(introduces);
        if (below && ends_in_colon) || part.is_none() {
            words = words.without_promise();
        }
        let mut paragraph = between.below.split('\n').skip_while(|line| !is_text(line));
        if below && paragraph.nth(1).is_some_and(is_text) {
            words = words.cut_short();
        }
        // An unnumbered line that is the nearest to two boards may be the caption of either.
        let (gap, neighbour) = match below {
            true => (between.below, (!between.is_last).then_some(Neighbour::Next)),
            false => (between.above, (!between.is_first).then_some(Neighbour::Previous)),
        };
        let is_unclaimed =
            caption.is_some_and(|line| likeness(line) == Likeness::Short) && !ends_in_colon;
        words.shared_with = neighbour.filter(|_| is_unclaimed && lines(gap).nth(1).is_none());
        let moves = |line| moves_in(line, self.notation);
        let mut leading = lines(between.above).peekable();
        leading.next_if(|line| below && !between.is_first && likeness(line) == Likeness::Labelled);
        words.led_by = leading.flat_map(moves).take(MOST_MOVES).collect();
        words.opposite = opposite.filter(|_| !ends_in_colon).into_iter().flat_map(moves).collect();

        let mut above = lines(between.above).rev().skip(usize::from(!below && caption.is_some()));
        if above.next().is_some_and(|line| line.contains(IGNORE)) {
            diagram.kind = Kind::Unread(Unreadable::Ignored);
        }
        if between.abreast.1 == 1 {
            stocks::add(&mut diagram, between, self.text);
        }
        diagram.doubtful &= !words.call_it_a_diagram();
        Captioned {
            diagram,
            words,
            caption_line: caption.and_then(|line| Span::of(line, self.text)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::typed::Scan;

    fn captions(page: &str) -> Vec<String> {
        let text = page.replace('@', "0 2 2 6 0 0 0 0\n0 0 0 0 6 2 2 0");
        let found = Captions::new(&text, None).attach(Scan::new(&text).collect(), None);
        found.into_iter().filter_map(|found| found.words.caption).collect()
    }

    #[test]
    fn a_document_has_its_captions_on_the_side_that_looks_most_like_them() {
        assert_eq!(
            captions("One\n@\n\n**Figure 1**\n\nTwo\n@\n\nFigure 2"),
            ["Figure 1", "Figure 2"]
        );
        assert_eq!(captions("One\n\n@\nTwo\n\nThree\n\n@\nFour"), ["Two", "Four"]);
        assert_eq!(captions("One:\n\n@\n\nTwo:\n\n@\n\nThree"), ["One:", "Two:"]);
    }
}
