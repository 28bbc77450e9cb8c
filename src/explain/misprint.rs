//! Telling a misprint from a new example, and finding what it should have been.

use super::Words;
use super::known::Partial;
use super::outcome::{Line, Moment, Origin, Standing};
use super::sequence::SHORT_LINE;
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{Direction, Hole, Illegal, SEEDS, WrittenMove};
use crate::story::Story;

/// How a printed board differs from the right one.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Slip {
    /// Captured seeds are still in these holes.
    LeftBehind(Vec<Hole>),
    /// The seeds that were lifted are still in this hole.
    NotLifted(Hole),
    /// Seeds are in the first hole that belong in the second.
    Misplaced(Hole, Hole, u8),
    /// One count is wrong, by this much.
    Count(Hole, i32),
    Several,
}

fn neighbours(a: Hole, b: Hole) -> bool {
    let (rows, columns) =
        ((a.cell() / 8).abs_diff(b.cell() / 8), (a.cell() % 8).abs_diff(b.cell() % 8));
    rows + columns == 1
}

impl Slip {
    pub(super) fn of(printed: &Partial, line: &Line) -> Self {
        let wrong: Vec<_> = printed.differences(&line.result).iter().collect();
        let excess =
            |hole| i32::from(printed.board.seeds(hole)) - i32::from(line.result.board.seeds(hole));
        let last = line.stories().pop();
        let taken = |hole: &Hole| {
            last.iter()
                .flat_map(Story::captures)
                .any(|(taken, seeds)| taken == *hole && i32::from(seeds) == excess(taken))
        };
        let unlifted = |hole| {
            last.iter().flat_map(Story::laps).any(|lap| {
                lap.lifted.is_some_and(|lifted| lifted.0 == hole)
                    && (0..=1).contains(&(i32::from(lap.seeds) - excess(hole)))
            })
        };
        match wrong[..] {
            _ if !wrong.is_empty() && wrong.iter().all(taken) => Self::LeftBehind(wrong),
            [hole] if excess(hole) > 1 && unlifted(hole) => Self::NotLifted(hole),
            [hole] => Self::Count(hole, excess(hole)),
            [a, b] if excess(a) == -excess(b) && (neighbours(a, b) || excess(a).abs() == 1) => {
                let (over, under) = if excess(a) > 0 { (a, b) } else { (b, a) };
                Self::Misplaced(over, under, excess(over) as u8)
            }
            _ => Self::Several,
        }
    }

    fn is_common(&self) -> bool {
        match *self {
            Self::LeftBehind(_) | Self::Count(_, -1 | 1) => true,
            Self::Misplaced(a, b, _) => neighbours(a, b),
            Self::NotLifted(_) | Self::Count(..) | Self::Several => false,
        }
    }

    /// How unlikely such a slip is.
    fn cost(&self, wrong_holes: u32) -> i32 {
        match *self {
            Self::LeftBehind(_) | Self::Count(_, -1 | 1) => 10,
            Self::NotLifted(_) => 12,
            Self::Misplaced(a, b, _) if neighbours(a, b) => 12,
            Self::Count(..) => 16,
            Self::Misplaced(..) => 20,
            Self::Several => 13 * wrong_holes as i32,
        }
    }

    pub(super) fn cause(&self, printed: &Partial) -> Msg {
        match *self {
            Self::LeftBehind(ref holes) => {
                let seeds: u32 =
                    holes.iter().map(|&hole| u32::from(printed.board.seeds(hole))).sum();
                msg!("cause-left-behind", n = seeds, holes = Arg::list(holes.iter().copied()))
            }
            Self::NotLifted(hole) => msg!("cause-not-lifted", hole = hole),
            Self::Misplaced(from, to, seeds) => {
                msg!("cause-misplaced", n = seeds, from = from, to = to)
            }
            Self::Count(hole, by) => msg!(
                if by > 0 { "cause-too-many" } else { "cause-too-few" },
                n = by.unsigned_abs(),
                hole = hole
            ),
            Self::Several => msg!("cause-several"),
        }
    }
}

/// A possible correction.
pub(super) struct Correction {
    pub(super) line: Line,
    pub(super) slip: Slip,
    /// How unlikely it is, all told.
    pub(super) cost: i32,
}

/// What is known of a diagram that nothing explains exactly.
pub(super) struct Suspect<'a> {
    pub(super) printed: Partial,
    pub(super) words: &'a Words,
    /// The diagram before it.
    pub(super) previous: Option<(usize, Partial)>,
}

impl Suspect<'_> {
    /// The line as a correction, if the diagram is more like its result than like a new example.
    pub(super) fn weigh(&self, origin: &Origin, line: Line) -> Option<Correction> {
        if matches!(origin.standing, Standing::Misprinted(_)) && !origin.is_borne_out {
            return None;
        }
        let apart = self.printed.distance(&line.result);
        let moved = self.printed.distance(&origin.known.partial());
        // A board that is as near an earlier one is a new example, unless it can't be one.
        let is_held_to_it = self.printed.board.total() > SEEDS
            || (self.words.promise_an_end() && self.words.list(&line) && apart.0 <= 2);
        let unrelated = self
            .previous
            .map_or(moved, |(_, previous)| self.printed.distance(&previous).min(moved));
        let ends_hidden =
            origin.loose_ends.iter().any(|end| self.printed.distance(end).0 <= apart.0 + 1);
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
        let is_named = self.words.name_the_end_of(&line);
        let cost = slip.cost(apart.0)
            + 7 * i32::from(line.moment != Moment::End)
            + if is_as_listed { -4 } else { 3 * (line.moves.len().min(4) as i32 - 1) }
            + 4 * line.doubts as i32
            + 2 * i32::from(self.previous.is_some_and(|(index, _)| index != line.from))
            + i32::from(self.words.are_swapped_in(&line))
            - 8 * i32::from(is_named);
        // The more of a move's work a board shows, the less likely it is to show it by chance.
        let agreeing = line
            .result
            .differences(&origin.known.partial())
            .without(self.printed.differences(&line.result) | self.printed.hidden)
            .len() as i32;
        (cost <= 6 + 4 * agreeing.min(9)).then_some(Correction { line, slip, cost })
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
        // One seed moved to the next hole is more likely a new example than a move.
        let is_slight = printed.distance(&origin.known.partial()).0 <= 2
            && !named.iter().any(|written| written.hole(hole.side()) == hole);
        story
            .outcome
            .is_err_and(|reason| reason != Illegal::GameOver && !is_slight)
            .then_some(story)
    })
}
