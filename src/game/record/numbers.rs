//! Holding a record to its move numbers, which show where a move is missing or typed twice.

use crate::diagnostic::{Code, Log};
use crate::i18n::msg;
use crate::rules::Side;
use crate::typed::{Label, Labelled, Record, Topic};

/// A way of numbering moves.
#[derive(Clone, Copy)]
struct Numbering {
    /// How many moves share a number.
    moves_to_a_number: usize,
    /// How many of the first number's moves were made before the record begins.
    already_made: usize,
}

impl Numbering {
    /// How far the number has gone up after that many moves.
    fn rise(self, moves: usize) -> usize {
        (moves + self.already_made) / self.moves_to_a_number
    }

    /// The index of the first label that is false, and the number that it should have.
    fn first_false(self, numbers: &[(usize, &Labelled)], first: usize) -> Option<(usize, usize)> {
        numbers.iter().enumerate().find_map(|(index, &(number, labelled))| {
            let right = first.saturating_add(self.rise(labelled.moves));
            let opens_pair = (labelled.moves + self.already_made).is_multiple_of(2);
            // Within a pair, a number is only repeated, as it is after a comment.
            let is_in_place = match labelled.label {
                _ if self.moves_to_a_number == 1 => labelled.moves == index,
                Label::Reply(_) => !opens_pair,
                _ => {
                    opens_pair
                        || labelled.moves == 0
                        || numbers[..index].last().is_some_and(|last| last.0 == number)
                }
            };
            (number != right || !is_in_place).then_some((index, right))
        })
    }
}

/// Past the `legal` moves, a word that is no move may have upset the count.
pub(super) fn check(record: &Record<'_>, legal: usize, first_mover: Side, log: &mut Log) {
    let mover =
        |moves: usize| if moves.is_multiple_of(2) { first_mover } else { first_mover.opponent() };
    let mut numbers = Vec::new();
    for labelled in record.labels.iter().take_while(|labelled| labelled.moves <= legal) {
        match labelled.label {
            Label::Number(number) | Label::Reply(number) => numbers.push((number, labelled)),
            Label::Mover(side) if side == mover(labelled.moves) => {}
            Label::Mover(side) => {
                let message = msg!("false-turn", stated = side, actual = side.opponent());
                return log.add(Code::FalseClaim, labelled.span, message);
            }
        }
    }
    let Some(&(typed, opening)) = numbers.first() else { return };
    let by_pair = |already_made| Numbering { moves_to_a_number: 2, already_made };
    let by_move = Numbering { moves_to_a_number: 1, already_made: 0 };
    let numberings = [by_pair(0), by_move, by_pair(usize::from(first_mover == Side::North))];
    // A game that is taken up from a position may be at any move.
    let is_taken_up = record.header(Topic::Position).is_some();
    let faults = numberings.into_iter().map(|numbering| {
        let first =
            if is_taken_up { typed.saturating_sub(numbering.rise(opening.moves)) } else { 1 };
        numbering.first_false(&numbers, first)
    });
    // The numbering that is meant is the one that holds longest.
    let faults: Option<Vec<_>> = faults.rev().collect();
    let Some((index, right)) =
        faults.and_then(|faults| faults.into_iter().max_by_key(|fault| fault.0))
    else {
        return;
    };
    let span = numbers[index].1.span;
    if index > 0 && numbers.iter().all(|number| number.0 == 1) {
        // Markdown numbers such a list by itself, so it is not false. It just proves nothing.
        log.add(Code::NotChecked, span, msg!("numbers-all-one"));
    } else {
        let message = msg!("false-number", n = right, side = mover(numbers[index].1.moves));
        log.add_with(Code::FalseClaim, span, message, [msg!("false-number-hint")]);
    }
}
