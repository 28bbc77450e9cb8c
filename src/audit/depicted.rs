//! What a diagram gives the sentences round it to be about.

use super::{Captioned, Finding, Label};
use crate::diagnostic::Span;
use crate::explain::{Certainty, Known, Line, Partial, Verdict};
use crate::rules::{HoleSet, Notation, Position, Rules};
use crate::statements::Scope;
use crate::story::Story;

/// A diagram, as far as the prose needs it. Of one that is no board, only the place is known.
#[derive(Clone)]
pub(super) struct Depicted {
    /// Its lines in the page.
    pub(super) lines: Span,
    pub(super) caption: Option<Span>,
    /// The number that its caption gives it.
    pub(super) number: Option<u32>,
    line: Option<Line>,
    /// What it stands for, and what it shows if that is something else.
    boards: Vec<Known>,
}

impl Depicted {
    pub(super) fn unknown(found: &Captioned) -> Self {
        let label = found.words.caption.as_deref().and_then(Label::of).map(|(label, _)| label);
        let number = label.filter(|label| !label.is_of_a_table).map(|label| label.number);
        Self {
            lines: found.diagram.lines,
            caption: found.caption_line,
            number,
            line: None,
            boards: Vec::new(),
        }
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

    /// Whether all of its counts are known.
    pub(super) fn is_all_shown(&self) -> bool {
        self.boards.first().is_some_and(|board| board.hidden.is_empty())
    }

    /// Each position that it may be, the likeliest first.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        // After a move, the turn is known.
        let is_in_turn = |board: &Known, position: &Position| {
            board.certainty == Certainty::Counts || position.turn() == board.setup.turn
        };
        let each =
            move |board| positions(board).into_iter().filter(move |own| is_in_turn(board, own));
        self.boards.iter().flat_map(each)
    }

    /// The position before each of the moves that lead to it.
    pub(super) fn positions_before(&self) -> impl Iterator<Item = Position> {
        self.line.iter().flat_map(|line| line.stories()).map(|story: Story| story.before)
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
