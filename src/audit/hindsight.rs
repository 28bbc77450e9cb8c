//! Sentences that may tell of the move that led to a board, when the audit does not know that move.
//!
//! Under a lone board, "South captures 3 seeds" is as likely to say what has happened as what will.

use super::depicted::Depicted;
use crate::diagnostic::Span;
use crate::i18n::{Arg, Msg};
use crate::statements::Fault;
use crate::typed::{AFTER, BEFORE, MOVE, is_among, moves_in, tokens};

/// With one of these, a sentence tells of the last move even if the next one is shown.
const JUST: &str = "just previous previously acaba acabamos acabem anterior played jugado jugat";
/// With one of these, a count may be an earlier one.
const EARLIER: &str = "was were had held contained been went from goes grows grew rises rose drops \
    dropped falls fell era eran estaba estaban tenía tenían había contenía pasa pasan pasó pasado \
    sube subió baja bajó eren estava estaven tenia tenien havia contenia passa passen passat puja \
    baixa va";
/// With one of these, a move is still to be played.
const AHEAD: &str = "can cannot must will puede pueden podemos debe pot poden podem";
/// The truths that a board shows by itself. Any other is a move's.
const OF_A_BOARD: [&str; 8] = [
    "truth-holds",
    "truth-row",
    "truth-faces",
    "truth-faces-nothing",
    "truth-no-hole",
    "truth-no-such-hole",
    "truth-which-holes",
    "truth-stock",
];

/// The sentence of a fault in a text, if it may be true of a move that no diagram shows.
pub(super) fn in_doubt(fault: &Fault, text: &str, diagrams: &[&Depicted]) -> Option<Span> {
    let place = sentence_round(fault.span, text);
    let sentence = &text[place.range()];
    let says = |list| tokens(sentence).any(|word| is_among(word, list));
    let unexplained = || diagrams.iter().filter(|diagram| diagram.has_unknown_past());
    let is_lone = |diagram: &&Depicted| !diagrams.iter().any(|next| next.is_played_from(diagram));
    let is_a_label = says(MOVE) && tokens(sentence).count() == 2;
    let is_of_the_last = says(JUST) || is_a_label;
    let looks_back = if !unexplained().any(is_lone) {
        unexplained().next().is_some() && is_of_the_last
    } else if is_of_the_last || says(BEFORE) {
        true
    } else if is_of_a_board(&fault.truth) {
        says(EARLIER)
    } else {
        let names_legal_move =
            fault.truth.key != "truth-options" && moves_in(sentence, None).next().is_some();
        says(AFTER) || !(names_legal_move || says(AHEAD))
    };
    looks_back.then_some(place)
}

fn is_of_a_board(truth: &Msg) -> bool {
    let list = truth.args.first().filter(|_| truth.key == "truth-list");
    match list {
        Some((_, Arg::List(truths))) => {
            matches!(truths.first(), Some(Arg::Msg(first)) if is_of_a_board(first))
        }
        _ => OF_A_BOARD.contains(&&*truth.key),
    }
}

pub(super) fn sentence_round(words: Span, text: &str) -> Span {
    let ends = ['.', '!', '?', '\n'];
    let start = text[..words.start].rfind(ends).map_or(0, |at| at + 1);
    let end = text[words.end..].find(ends).map_or(text.len(), |at| words.end + at);
    (start..end).into()
}
