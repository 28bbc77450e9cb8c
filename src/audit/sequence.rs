//! Looking for several moves in a row that lead to a diagram.

use super::known::{FRONT_ROWS, Partial};
use super::outcome::{Line, Moment, Origin, certain_beats};
use crate::rules::{Move, Position, SEEDS, Stage, WrittenMove};
use crate::story::Story;

/// The positions that the search for one diagram may visit.
const BUDGET: u32 = 60_000;
/// Boards this many holes away are kept as possible corrections.
const NEAR: u32 = 2;

pub(super) struct Sequences<'a> {
    target: &'a Partial,
    budget: u32,
    pub(super) found: Vec<Line>,
}

impl<'a> Sequences<'a> {
    pub(super) fn new(target: &'a Partial) -> Self {
        Self { target, budget: BUDGET, found: Vec::new() }
    }

    /// Tries every sequence of `length` moves from a diagram.
    pub(super) fn search(&mut self, origin: &Origin, length: u32) {
        let known = origin.known;
        // Each namua move adds a seed, so the totals say how many moves there can have been.
        let added = (known.hidden | self.target.hidden == 0)
            .then(|| self.target.board.total() as i32 - known.setup.board.total() as i32);
        for (opening, doubts) in
            known.positions().into_iter().filter(|position| position.1 + length <= 4)
        {
            let room = (SEEDS - known.setup.board.total()).min(length);
            let placed = if opening.stage() == Stage::Namua { room } else { 0 };
            // The shortest sequences are tried regardless: a misprint or a win upsets the totals.
            if length == 2
                || added.is_none_or(|added| {
                    added.abs_diff(placed as i32) <= 1 || (length == 3 && added > 0)
                })
            {
                self.extend(&mut Line::new(origin, opening, doubts), &opening, length);
            }
        }
    }

    fn extend(&mut self, line: &mut Line, position: &Position, length: u32) {
        for (played, next) in position.moves() {
            let Some(budget) = self.budget.checked_sub(1) else { return };
            self.budget = budget;
            if line.result.hidden != 0
                && certain_beats(&Story::of(position, played.into()), &line.result) != usize::MAX
            {
                continue;
            }
            line.moves.push(played);
            if length > 1 {
                self.extend(line, &next, length - 1);
            } else {
                self.keep_if_near(line, position, played, &next);
            }
            line.moves.pop();
        }
    }

    fn keep_if_near(&mut self, line: &Line, position: &Position, played: Move, next: &Position) {
        let result = Partial { board: next.board(), ..line.result };
        let differences = result.differences(self.target);
        // Seeds left behind in several captured holes all lie in the opponent's front row.
        let in_one_row = FRONT_ROWS.iter().any(|row| differences & !row.1 == 0);
        if differences.count_ones() <= NEAR || (in_one_row && played.is_capture()) {
            self.found.push(Line { result, ..line.clone() });
        }
        if line.moves.len() == 2 && differences != 0 {
            let story = Story::of(position, played.into());
            let moments =
                story.beats.iter().zip(0..).map(|(beat, index)| {
                    (Partial { board: beat.after.setup.board, ..result }, index)
                });
            let exact = moments.filter(|(moment, _)| moment.differences(self.target) == 0);
            self.found.extend(exact.map(|(result, index)| Line {
                result,
                moment: Moment::Beat(index),
                ..line.clone()
            }));
        }
    }
}

/// The lines in which the moves that a text names are played in order, leaving out none but those
/// at its beginning and end.
pub(super) fn as_written(origin: &Origin, written: &[WrittenMove]) -> Vec<Line> {
    let known = origin.known;
    let mut lines = Vec::new();
    for (opening, doubts) in known.positions().into_iter().filter(|_| known.hidden == 0) {
        for first in 0..written.len().min(3) {
            let (mut position, mut line) = (opening, Line::new(origin, opening, doubts));
            for &typed in written[first..].iter().take(200) {
                let Ok((played, next)) = position.play(typed) else { break };
                position = next;
                line = line.then(played, Partial { board: next.board(), hidden: 0 });
                lines.extend((line.moves.len() > 1).then(|| line.clone()));
            }
        }
    }
    lines
}
