//! Telling a misprint from a new example, and finding what it should have been.

use super::Words;
use super::cost::{self, Cost};
use super::known::Partial;
use super::lines::SHORT_LINE;
use super::outcome::{Line, Moment, Origin, Standing};
use super::slip::Slip;
use crate::rules::{Direction, Hole, Illegal, SEEDS, WrittenMove};
use crate::story::Story;

/// A caption that lists the moves holds a board to them, if it is no more holes than this from their
/// result. One that is further may be a new example under a stray caption.
const NEAR_AS_LISTED: u32 = 2;
/// One seed moved to the next hole changes this many. That is more likely a new example than a move.
const SLIGHT_CHANGE: u32 = 2;
/// A move that goes on in hidden holes may come back to the hole where it was lost sight of.
const UNSEEN_CHANGE: u32 = 1;

/// A possible correction.
pub(super) struct Correction {
    pub(super) line: Line,
    pub(super) slip: Slip,
    /// How unlikely it is, all told.
    pub(super) cost: Cost,
}

/// What is known of a diagram that nothing explains exactly.
pub(super) struct Unexplained<'a> {
    pub(super) printed: Partial,
    pub(super) words: &'a Words,
    /// The diagram before it.
    pub(super) previous: Option<(usize, Partial)>,
}

impl Unexplained<'_> {
    /// The line as a correction, if the diagram is more like its result than like a new example.
    pub(super) fn weigh(&self, origin: &Origin, line: Line) -> Option<Correction> {
        if matches!(origin.standing, Standing::Misprinted(_)) && !origin.is_borne_out {
            return None;
        }
        let apart = self.printed.distance(&line.result);
        let moved = self.printed.distance(&origin.known.partial());
        // A board that is as near an earlier one is a new example, unless it can't be one.
        let is_held_to_it = self.printed.board.total() > SEEDS
            || (self.words.promise_an_end() && self.words.list(&line) && apart.0 <= NEAR_AS_LISTED);
        let unrelated = self
            .previous
            .map_or(moved, |(_, previous)| self.printed.distance(&previous).min(moved));
        let ends_hidden = origin
            .loose_ends
            .iter()
            .any(|end| self.printed.distance(end).0 <= apart.0 + UNSEEN_CHANGE);
        if (apart >= unrelated && !is_held_to_it) || apart.0 == 0 || ends_hidden {
            return None;
        }
        let slip = Slip::of(&self.printed, &line);
        if slip == Slip::Several && line.moment != Moment::End {
            return None;
        }
        // Some long line comes near almost any board, so only the commonest slips count there.
        let is_as_listed = line.moves.len() > 1 && self.words.list(&line);
        if line.moves.len() > SHORT_LINE && !is_as_listed && !slip.is_common() {
            return None;
        }
        let cost = slip.cost(apart.0) + self.cost_of_moves(&line, is_as_listed);
        let not_shown = self.printed.differences(&line.result) | self.printed.hidden;
        let changes_shown = line.result.differences(&origin.known.partial()).without(not_shown);
        (cost <= cost::allowed(changes_shown.len())).then_some(Correction { line, slip, cost })
    }

    /// How unlikely it is that the diagram was meant to show that line.
    fn cost_of_moves(&self, line: &Line, is_as_listed: bool) -> Cost {
        let further_moves = (line.moves.len() - 1).min(cost::MOST_FURTHER_MOVES) as Cost;
        let costs = [
            (line.moment != Moment::End, cost::MID_MOVE),
            (is_as_listed, cost::LISTED),
            (!is_as_listed, cost::EACH_FURTHER_MOVE * further_moves),
            (line.doubts > 0, cost::EACH_DOUBT * line.doubts as Cost),
            (self.previous.is_some_and(|(index, _)| index != line.from), cost::EARLIER_ORIGIN),
            (self.words.are_swapped_in(line), cost::SWAPPED_DIRECTIONS),
            (self.words.name_the_end_of(line), cost::NAMED),
        ];
        costs.into_iter().filter_map(|(applies, cost)| applies.then_some(cost)).sum()
    }
}

/// The illegal move that leaves exactly the printed board, if there is one.
pub(super) fn illegal_move(
    printed: &Partial,
    origin: &Origin,
    named: &[WrittenMove],
) -> Option<Story> {
    let positions = origin
        .positions
        .iter()
        .copied()
        .filter(|position| position.1 == 0 && origin.known.hidden.is_empty());
    let mut attempts = positions.flat_map(|(position, _)| {
        Hole::all()
            .flat_map(move |hole| Direction::BOTH.map(|direction| (position, hole, direction)))
    });
    attempts.find_map(|(position, hole, direction)| {
        // Somebody who breaks the house's rules lifts all of it.
        let mut lost = position.setup();
        lost.house[hole.side()] &= !hole.is_house();
        let boards = [Some(position), lost.validate().ok()]
            .into_iter()
            .flatten()
            .filter_map(|position| position.play_anyway(hole, direction));
        let mut matching = boards.filter(|&board| Partial::whole(board).matches(printed));
        let story = matching
            .next()
            .map(|_| Story::of(&position, WrittenMove::new(hole, Some(direction))))?;
        let is_slight = printed.distance(&origin.known.partial()).0 <= SLIGHT_CHANGE
            && !named.iter().any(|written| written.hole(hole.side()) == hole);
        story
            .outcome
            .is_err_and(|reason| reason != Illegal::GameOver && !is_slight)
            .then_some(story)
    })
}
