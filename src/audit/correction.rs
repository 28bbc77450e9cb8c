//! Choosing what a wrong diagram should have been.

use super::Explanation;
use super::known::{Known, Partial};
use super::misprint::{self, Correction, Slip};
use super::outcome::{Line, Moment, Origin};
use crate::i18n::{Msg, msg};
use crate::rules::{Illegal, Notation, Position, Rules, SEEDS, WrittenMove};

/// A correction stands alone if every other is this much less likely.
const MARGIN: i32 = 4;
/// The cost of the commonest slips, made in the move that is most to be expected.
pub(super) const PLAIN_SLIP: i32 = 12;

/// The best correction, and whether it stands alone. The next diagram is a witness.
pub(super) fn likeliest(
    mut corrections: Vec<Correction>,
    printed: &Partial,
    next: Option<Partial>,
    rules: Rules,
) -> Option<(Correction, bool)> {
    let leads_on = |known: Known| next.is_some_and(|next| Origin::new(0, known).leads_to(&next));
    corrections.sort_by_key(|correction| correction.cost);
    corrections.truncate(12);
    let mut confirmed = false;
    for correction in
        corrections.iter_mut().filter(|correction| correction.line.moment == Moment::End)
    {
        if leads_on(correction.line.leaves()) {
            correction.cost -= 8;
            confirmed = true;
        }
    }
    corrections.sort_by_key(|correction| correction.cost);
    let mut corrections = corrections.into_iter();
    let best = corrections.next()?;
    let is_plain_slip = best.cost <= PLAIN_SLIP && best.slip != Slip::Several;
    let is_built_on =
        !confirmed && printed.board.total() <= SEEDS && leads_on(Known::new(*printed, rules));
    if is_built_on && !is_plain_slip {
        // The author went on from the board as printed, so it was meant.
        return None;
    }
    let differs = |other: &Correction| {
        other.line.result.differences(&best.line.result) & !printed.hidden != 0
    };
    let alone = corrections.find(differs).is_none_or(|other| other.cost >= best.cost + MARGIN);
    // Retyping a board that the next one is played from would only move the fault there.
    Some((best, alone && !is_built_on))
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
        Line::new(origin, opening, 0).then(played, Partial { board: next.board(), hidden: 0 })
    };
    let legal: Vec<_> = opening.sorted_moves().into_iter().map(line).collect();
    let same_hole =
        |line: &Line| story.outcome == Err(Illegal::WrongKichwa) && line.moves[0].hole() == hole;
    let nearest =
        legal.iter().min_by_key(|line| (!same_hole(line), line.result.distance(printed)))?;
    let alone = legal.len() == 1
        || (same_hole(nearest) && legal.iter().filter(|line| same_hole(line)).count() == 1);
    let typed = Notation::Donkers.spell(story.written, story.mover());
    let cause = match story.outcome {
        Err(Illegal::MustCapture) => msg!("cause-must-capture", move = typed),
        _ => msg!("cause-illegal", move = typed, why = Msg::from(story.refusal()?)),
    };
    Some(Explanation::wrong(nearest.clone(), printed, cause, alone))
}
