//! A step's `board` that is a misprint of what a move gives, as when a result is typed by hand.

use super::perform::Shown;
use crate::diagnostic::{Code, Comparison, Grid, Log};
use crate::explain::{Effort, Explainer, Explanation, Partial, Printed, Verdict, Words};
use crate::i18n::msg;
use crate::lesson::{Field, Step};
use crate::rules::{Move, Notation, Position, Rules};
use crate::typed::{IGNORE, TypedBoard};

/// How many of the positions before a board it is compared with.
const LATEST: usize = 12;

/// Warns of each board that is better explained as a slip than as a new position.
pub(super) fn check(
    steps: &[Field<Step>],
    shown: &[Option<Shown>],
    rules: Rules,
    notation: Notation,
    log: &mut Log,
) {
    let mut explainer = Explainer::new(rules, Effort::Near);
    // Most steps set up no board, so a position is only handed over once one does.
    let mut waiting: Vec<(usize, Position, Option<Move>)> = Vec::new();
    let grids: Vec<_> = steps.iter().map(|step| grid_of(step)).collect();
    for (index, (step, shown)) in steps.iter().zip(shown).enumerate() {
        let Some(shown) = shown else { continue };
        if let Some(grid) = grids[index].as_ref().filter(|_| !is_meant(step, log)) {
            for (index, position, arrival) in waiting.drain(waiting.len().saturating_sub(LATEST)..)
            {
                explainer.remember_position(index, &position, arrival);
            }
            waiting.clear();
            let words = words_of(step, step.notation_over(notation));
            let explanation = explainer.explain(Printed {
                board: Partial::from(grid),
                words: &words,
                setup: None,
                next: None,
            });
            warn(step, grid, &explanation, log);
        }
        if step.sets_up() || index == 0 {
            waiting.push((index, shown.opening.position, None));
        }
        waiting.extend(
            shown
                .stories
                .iter()
                .filter_map(|story| story.made())
                .map(|(played, next)| (index, next, Some(played))),
        );
    }
}

fn grid_of(step: &Step) -> Option<Grid> {
    let board = step.board.as_ref()?;
    match &board.value {
        TypedBoard::Rows(grid, _) => Some(grid.clone()),
        TypedBoard::Line(setup) => Some(Grid::of(&setup.board, board.span)),
        TypedBoard::Start => None,
    }
}

/// Whether a comment on the line of `board`, or on the one before, says to leave it alone.
fn is_meant(step: &Step, log: &Log) -> bool {
    /// A line that is longer holds more than a key and a comment.
    const LONGEST: usize = 1_000;
    let source = &log.source;
    let number = step.board.as_ref().map_or(1, |board| source.line_of(board.key.start));
    let lines = [number - 1, number].map(|number| &source.text[source.line(number).range()]);
    lines.iter().any(|line| line.len() <= LONGEST && line.contains(IGNORE))
}

/// The caption of a step that plays speaks of its own moves.
fn words_of(step: &Step, notation: Notation) -> Words {
    let captions =
        step.caption.iter().filter(|_| step.play.is_none()).flat_map(|caption| &caption.0);
    let caption = captions.map(|version| version.source.text.trim().to_owned()).next();
    Words::new(caption, Some(notation))
}

fn warn(step: &Step, grid: &Grid, explanation: &Explanation, log: &mut Log) -> Option<()> {
    let cause = explanation.cause.clone().filter(|_| explanation.verdict == Verdict::Wrong)?;
    let moves = &explanation.line.as_ref()?.names();
    let boards = Comparison { stated: grid.clone(), actual: explanation.corrected? };
    let message = msg!("misprinted-board", moves = moves, cause = cause);
    let warning = match boards.wrong().map(|(.., span)| span).min_by_key(|span| span.start) {
        Some(first) => log.at(Code::MisprintedBoard, first, message).comparing(boards),
        None => log.at(Code::MisprintedBoard, step.board.as_ref()?.key, message),
    };
    log.found.push(
        warning
            .hints([msg!("misprinted-board-hint", moves = moves), msg!("misprinted-board-meant")]),
    );
    Some(())
}
