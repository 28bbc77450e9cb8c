//! What a diagram gives the sentences round it to be about.

use super::{Captioned, Finding};
use crate::diagnostic::Span;
use crate::explain::{Certainty, Known, Line, Partial, Verdict, is_diagram_word};
use crate::rules::{HoleSet, Notation, Position, Rules};
use crate::statements::Scope;

/// A diagram, as far as the prose needs it. Of one that is no board, only the place is known.
#[derive(Clone)]
pub(super) struct Depicted {
    /// Its lines in the page.
    pub(super) lines: Span,
    /// The number that its caption gives it.
    pub(super) number: Option<u32>,
    line: Option<Line>,
    /// What it stands for, and what it shows if that is something else.
    boards: Vec<Known>,
}

impl Depicted {
    pub(super) fn unknown(found: &Captioned) -> Self {
        let number = found.words.caption.as_deref().and_then(number_in);
        Self { lines: found.diagram.lines, number, line: None, boards: Vec::new() }
    }

    fn learn(&mut self, finding: &Finding, rules: Rules) {
        let (explanation, diagram) = (&finding.explanation, &finding.found.diagram);
        // One of ubao's pictures may be any frame of a move, even of one that is refused.
        let is_position =
            !diagram.drawn && !matches!(explanation.verdict, Verdict::Legend | Verdict::Impossible);
        let Some(printed) = diagram.grid().filter(|_| is_position).map(Partial::from) else {
            return;
        };
        // A misprint, or a moment within a move, may be described as it is printed.
        let is_as_known =
            explanation.known.is_some_and(|known| known.partial().differences(&printed).is_empty());
        let as_printed = (!is_as_known).then(|| Known::new(printed, rules));
        self.boards = explanation.known.into_iter().chain(as_printed).collect();
        self.line.clone_from(&explanation.line);
    }

    pub(super) fn is_known(&self) -> bool {
        self.line.is_some() || self.boards.iter().any(|board| !positions(board).is_empty())
    }

    /// Whether some move that is not known may have led to it.
    pub(super) fn has_unknown_past(&self) -> bool {
        let is_start = |board: &Known| board.setup == Position::start(board.setup.rules).setup();
        self.line.is_none() && self.boards.first().is_some_and(|board| !is_start(board))
    }

    pub(super) fn is_played_from(&self, earlier: &Self) -> bool {
        let mut boards = earlier.boards.iter().map(|board| board.setup.board);
        self.line.as_ref().is_some_and(|line| boards.any(|board| board == line.opening.board()))
    }

    /// The moves that lead to it, and then the board at rest in each position that it may be, the
    /// likeliest first.
    pub(super) fn scopes(&self, notation: Notation) -> impl Iterator<Item = Scope> {
        let moved = self.line.iter().map(move |line| {
            let is_whole = self.boards.first().is_some_and(is_whole);
            scope(Scope::new(line.opening, &line.stories(), notation), is_whole, line.result.hidden)
        });
        let at_rest = self.boards.iter().flat_map(move |board| {
            positions(board).into_iter().map(move |position| {
                scope(Scope::new(position, &[], notation), is_whole(board), board.hidden)
            })
        });
        moved.chain(at_rest)
    }
}

/// Gives each diagram its finding. Both are in order, but what was not read has no finding.
pub(super) fn learn(diagrams: &mut [Depicted], findings: &[Finding], rules: Rules) {
    let mut diagrams = diagrams.iter_mut();
    for finding in findings {
        if let Some(own) = diagrams.find(|own| own.lines == finding.found.diagram.lines) {
            own.learn(finding, rules);
        }
    }
}

fn is_whole(board: &Known) -> bool {
    board.certainty == Certainty::Whole
}

fn positions(board: &Known) -> Vec<Position> {
    if is_whole(board) {
        return board.setup.validate().into_iter().collect();
    }
    board.positions().into_iter().map(|(position, _)| position).collect()
}

fn scope(mut scope: Scope, is_whole: bool, hidden: HoleSet) -> Scope {
    (scope.is_whole, scope.hidden, scope.is_new) = (is_whole, hidden, scope.played.is_empty());
    scope
}

/// The 3 of "Diagram 3: …". There is none in "Diagram 3.1" or "Diagram 3a", nor in "Diagram 3
/// shows…", which may be said of another board.
fn number_in(caption: &str) -> Option<u32> {
    let (word, rest) = caption.split_at(caption.find(|c: char| c.is_ascii_digit())?);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let goes_on = after.trim_start().starts_with(char::is_alphabetic)
        || after.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
    let is_label = is_diagram_word(word.trim_end_matches([' ', '.'])) && !goes_on;
    rest[..rest.len() - after.len()].parse().ok().filter(|_| is_label)
}

#[cfg(test)]
mod tests {
    use super::number_in;

    #[test]
    fn only_a_label_numbers_a_diagram() {
        for caption in ["diagrama 3", "Figure 3: after A5L", "Fig. 3. The start"] {
            assert_eq!(number_in(caption), Some(3), "{caption}");
        }
        for caption in ["Diagram 3.1", "Diagram 3a", "Diagram 3 shows it", "Move 3", "Figure"] {
            assert_eq!(number_in(caption), None, "{caption}");
        }
    }
}
