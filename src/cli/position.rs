//! A position given on the command line.

use std::path::Path;
use std::sync::Arc;

use super::{Console, disk};
use crate::diagnostic::{Code, Diagnostic, Log, Source, Span, board_lines};
use crate::lesson::read_board;
use crate::rules::{Board, Hole, Position, Rules, Side};
use crate::typed::{Fault, TypedBoard, setup_fault};

pub(super) const HELP: &str =
    "`start`, a one-line position in quotes, or a file with a typed board";

/// The position that an argument gives or names.
pub(super) fn of_argument(
    argument: &str,
    rules: Rules,
    turn: Option<Side>,
    console: &Console,
) -> Result<Position, Diagnostic> {
    let is_word = ["start", "empty"].iter().any(|word| argument.eq_ignore_ascii_case(word));
    let is_typed = argument.matches([',', ' ']).count() >= 3 && !Path::new(argument).exists();
    let source = if is_word || is_typed {
        Source::new("POSITION", argument.to_owned())
    } else {
        disk::read_source(Path::new(argument))?
    };
    read(&source, rules, turn, console)
}

/// The position that a source holds. Its warnings go to the console.
pub(super) fn read(
    source: &Arc<Source>,
    rules: Rules,
    turn: Option<Side>,
    console: &Console,
) -> Result<Position, Diagnostic> {
    let fault = |code, fault: Fault| Diagnostic::new(code, source, fault.span, fault.message);
    let mut log = Log::new(source);
    let board = read_board(&source.text, |span| span, &mut log);
    let board = board.ok_or_else(|| log.found.remove(0))?;
    log.found.iter().for_each(|warning| console.warn(warning));
    let mut setup = board.setup(rules).map_err(|found| fault(Code::BadSetup, found))?;
    setup.turn = turn.unwrap_or(setup.turn);
    if let TypedBoard::Rows(..) = board {
        setup = setup.as_typed();
    }
    let span = Span::new(0, source.text.len());
    setup
        .validate()
        .map_err(|error| fault(Code::BadSetup, Fault { span, message: setup_fault(error) }))
}

/// The board for a terminal, with its rulers. The `marked` holes stand in brackets.
pub(super) fn as_text(board: &Board, marked: &[Hole]) -> String {
    let ruler = |numbers: [u8; 8]| {
        numbers.iter().fold(String::new(), |line, number| format!("{line}{number:>4}"))
    };
    let cell =
        |hole| if board.seeds(hole) == 0 { ".".to_owned() } else { board.seeds(hole).to_string() };
    let [b, a, front, back] = board_lines(cell, marked);
    [
        ruler([8, 7, 6, 5, 4, 3, 2, 1]),
        b,
        a,
        format!("  {}", "-".repeat(31)),
        front,
        back,
        ruler([1, 2, 3, 4, 5, 6, 7, 8]),
    ]
    .join("\n")
}
