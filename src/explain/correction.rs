//! Choosing what a wrong diagram should have been.

use super::cost::{COMMON_SLIP, CONFIRMED, MARGIN};
use super::known::{Known, Partial};
use super::lines::{LONG_LINE, LineSearch};
use super::misprint::{self, Correction};
use super::outcome::{Line, Moment, Origin};
use super::slip::Slip;
use super::{Explanation, Words};
use crate::i18n::{Msg, msg};
use crate::rules::{Illegal, Notation, Position, Rules, SEEDS, WrittenMove};

/// How many of the likeliest corrections the next diagram is asked about.
const MOST_TRIED: usize = 12;
/// The positions that may be visited in looking for a line to the next diagram.
const WITNESS_BUDGET: u32 = 30_000;

/// The likeliest correction, and what else speaks for it.
pub(super) struct Likeliest {
    pub(super) correction: Correction,
    /// Whether no other comes close, and the next diagram is not played from the board as printed.
    pub(super) stands_alone: bool,
    /// Whether the next diagram is played from it.
    pub(super) is_confirmed: bool,
}

pub(super) fn likeliest(
    mut corrections: Vec<Correction>,
    printed: &Partial,
    next: Option<Partial>,
    rules: Rules,
) -> Option<Likeliest> {
    let leads_on = |known: Known| next.is_some_and(|next| leads_to(&Origin::new(0, known), &next));
    corrections.sort_by_key(|correction| correction.cost);
    let too_costly = corrections.first()?.cost - CONFIRMED + MARGIN;
    corrections.retain(|correction| correction.cost < too_costly);
    let mut ranked: Vec<(Correction, bool)> = Vec::new();
    for mut correction in corrections {
        let is_known = |other: &(Correction, bool)| other.0.line.result == correction.line.result;
        if ranked.len() < MOST_TRIED && !ranked.iter().any(is_known) {
            let is_confirmed =
                correction.line.moment == Moment::End && leads_on(correction.line.leaves());
            correction.cost += if is_confirmed { CONFIRMED } else { 0 };
            ranked.push((correction, is_confirmed));
        }
    }
    ranked.sort_by_key(|(correction, _)| correction.cost);
    let mut ranked = ranked.into_iter();
    let (best, is_confirmed) = ranked.next()?;
    let is_plain_slip = best.cost <= COMMON_SLIP && best.slip != Slip::Several;
    let is_built_on = printed.board.total() <= SEEDS && leads_on(Known::new(*printed, rules));
    if is_built_on && !is_confirmed && !is_plain_slip {
        // The author went on from the board as printed, so it was meant.
        return None;
    }
    let differs = |(other, _): &(Correction, bool)| {
        !other.line.result.differences(&best.line.result).without(printed.hidden).is_empty()
    };
    let has_no_rival = ranked.find(differs).is_none_or(|other| other.0.cost >= best.cost + MARGIN);
    // Retyping a board that the next one is played from would only move the fault there.
    Some(Likeliest { correction: best, stands_alone: has_no_rival && !is_built_on, is_confirmed })
}

/// Whether a few moves lead from a position to a board.
pub(super) fn leads_to(origin: &Origin, board: &Partial) -> bool {
    let no_words = Words::default();
    let mut search = LineSearch::exact_only(board, &no_words, WITNESS_BUDGET);
    let longest = if (origin.known.hidden | board.hidden).is_empty() { LONG_LINE } else { 1 };
    origin.leads_to(board)
        || (2..=longest).any(|length| {
            search.search(origin, length, |surplus| surplus == 0);
            search.is_done()
        })
}

/// The printed board as the result of an illegal move, corrected to that of the nearest legal one.
pub(super) fn illegal(
    printed: &Partial,
    origin: &Origin,
    named: &[WrittenMove],
) -> Option<Explanation> {
    let story = misprint::illegal_move(printed, origin, named)?;
    let (opening, hole) = (story.before, story.written.hole(story.mover()));
    let line = |(played, next): (_, Position)| {
        Line::new(origin, opening, 0).then(played, Partial::whole(next.board()))
    };
    let legal: Vec<_> = opening.sorted_moves().into_iter().map(line).collect();
    let same_hole =
        |line: &Line| story.outcome == Err(Illegal::WrongKichwa) && line.moves[0].hole() == hole;
    let nearest =
        legal.iter().min_by_key(|line| (!same_hole(line), line.result.distance(printed)))?;
    let typed = Notation::Donkers.spell(story.written, story.mover());
    let cause = match story.outcome {
        Err(Illegal::MustCapture) => msg!("cause-must-capture", move = typed),
        _ => msg!("cause-illegal", move = typed, why = Msg::from(story.refusal()?)),
    };
    Some(Explanation::wrong(nearest.clone(), printed, cause))
}
