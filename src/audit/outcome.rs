//! The boards that can come of an earlier diagram in one move, whole or in part.

use std::collections::HashMap;

use super::known::{Certainty, Known, Partial};
use crate::rules::{Board, Move, Position};
use crate::story::{Action, Beat, Story};

/// A very long move's later moments are not kept.
const MOST_MOMENTS: usize = 400;
/// How many diagrams with the same front rows are looked through.
const MOST_TWINS: usize = 400;

/// How far into its last move a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    End,
    /// After the beat with this index.
    Beat(u32),
    /// Within a lap, with this many seeds still to sow before the move is over, if it is the last.
    Sowing(Option<u8>),
}

/// Some moves from an earlier diagram, and the board that they give.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// The earlier diagram's index.
    pub(crate) from: usize,
    pub(crate) opening: Position,
    pub(crate) moves: Vec<Move>,
    pub(crate) moment: Moment,
    pub(super) result: Partial,
    /// How many doubtful things it assumes.
    pub(super) doubts: u32,
    pub(super) certainty: Certainty,
}

impl Line {
    /// No move yet, from one of the positions that a diagram may be.
    pub(super) fn new(origin: &Origin, opening: Position, doubts: u32) -> Self {
        let (result, certainty) = (origin.known.partial(), origin.known.certainty);
        Self {
            from: origin.index,
            opening,
            moves: Vec::new(),
            moment: Moment::End,
            result,
            doubts,
            certainty,
        }
    }

    /// The line with one more move.
    #[must_use]
    pub(super) fn then(mut self, played: Move, result: Partial) -> Self {
        self.moves.push(played);
        Self { result, ..self }
    }

    pub(crate) fn stories(&self) -> Vec<Story> {
        let mut position = self.opening;
        let tell = |&legal: &Move| {
            let story = Story::of(&position, legal.into());
            position = story.made().map_or(position, |(_, next)| next);
            story
        };
        self.moves.iter().map(tell).collect()
    }

    /// The position after all of its moves.
    pub(super) fn leaves(&self) -> Known {
        let end = self.moves.iter().fold(self.opening, |position, &legal| {
            position.play(legal.into()).map_or(position, |made| made.1)
        });
        Known {
            setup: end.setup(),
            hidden: self.result.hidden,
            certainty: self.certainty.max(Certainty::Stage),
        }
    }
}

/// How many of a move's beats go the same way whatever the hidden holes hold.
pub(super) fn certain_beats(story: &Story, before: &Partial) -> usize {
    let uncertain = |(index, beat): (usize, &Beat)| match beat.action {
        Action::Capture { hole, .. } => before.hides(hole).then_some(index),
        Action::Lap(lap) if lap.lifted.is_some_and(|(hole, _)| before.hides(hole)) => Some(index),
        Action::Lap(lap) => before.hides(lap.last).then_some(index + 1),
        Action::Place(_) => None,
    };
    story.beats.iter().enumerate().find_map(uncertain).unwrap_or(usize::MAX)
}

/// One move of one of the positions that a diagram may be.
struct Branch {
    opening: Position,
    played: Move,
    doubts: u32,
    moments: Vec<(Board, Moment)>,
}

/// A diagram that later ones may follow from.
pub(super) struct Origin {
    pub(super) index: usize,
    pub(super) known: Known,
    branches: Vec<Branch>,
    /// The last boards that are certain of the moves whose ends are hidden.
    pub(super) loose_ends: Vec<Partial>,
}

impl Origin {
    pub(super) fn new(index: usize, known: Known) -> Self {
        let mut origin = Self { index, known, branches: Vec::new(), loose_ends: Vec::new() };
        for (opening, doubts) in known.positions() {
            for (played, next) in opening.sorted_moves() {
                let is_new = |branch: &Branch| {
                    branch.moments.last() != Some(&(next.board(), Moment::End))
                        || branch.played != played
                };
                if origin.branches.iter().all(is_new) {
                    let moments = origin.moments(&Story::of(&opening, played.into()));
                    origin.branches.push(Branch { opening, played, doubts, moments });
                }
            }
        }
        origin
    }

    fn moments(&mut self, story: &Story) -> Vec<(Board, Moment)> {
        let certain = certain_beats(story, &self.known.partial());
        let mut moments = Vec::new();
        for (index, beat) in story.beats.iter().enumerate().take(certain) {
            let is_last = index + 1 == story.beats.len() && certain == usize::MAX;
            if let (Action::Lap(lap), ..MOST_MOMENTS) = (beat.action, moments.len()) {
                let mut scene = story.scene_before(index);
                lap.lifted.into_iter().for_each(|(hole, _)| scene.take(hole, lap.seeds));
                for hole in lap.path() {
                    moments
                        .push((scene.setup.board, Moment::Sowing(is_last.then_some(scene.hand))));
                    scene.drop_seed(hole);
                }
            }
            if is_last || moments.len() < MOST_MOMENTS {
                moments.push((
                    beat.after.setup.board,
                    if is_last { Moment::End } else { Moment::Beat(index as u32) },
                ));
            }
        }
        if certain != usize::MAX {
            self.loose_ends.extend(
                moments.last().map(|&(board, _)| Partial { board, hidden: self.known.hidden }),
            );
        }
        moments
    }

    fn line(&self, branch: &Branch, (board, moment): (Board, Moment)) -> Line {
        let result = Partial { board, hidden: self.known.hidden };
        Line {
            moment,
            ..Line::new(self, branch.opening, branch.doubts).then(branch.played, result)
        }
    }

    /// The moments of its moves that differ from `target` in at most `holes` holes.
    pub(super) fn near(&self, target: &Partial, holes: u32) -> impl Iterator<Item = Line> {
        self.branches.iter().flat_map(move |branch| {
            let close = branch.moments.iter().filter(move |&&(board, moment)| {
                (holes == 0 || !matches!(moment, Moment::Sowing(_)))
                    && Partial { board, hidden: self.known.hidden }.differences(target).count_ones()
                        <= holes
            });
            close.map(move |&moment| self.line(branch, moment))
        })
    }

    /// Whether one of its moves ends in that board.
    pub(super) fn leads_to(&self, target: &Partial) -> bool {
        self.near(target, 0).any(|line| line.moment == Moment::End)
    }

    fn fronts(&self) -> impl Iterator<Item = Fronts> {
        self.branches
            .iter()
            .flat_map(|branch| &branch.moments)
            .map(|(board, _)| fronts(board))
            .chain([fronts(&self.known.setup.board)])
    }
}

type Fronts = u128;

fn fronts(board: &Board) -> Fronts {
    u128::from_le_bytes(std::array::from_fn(|cell| board.cells()[8 + cell]))
}

/// Every diagram so far. Those that can lead to a board are found at once, however many there are.
#[derive(Default)]
pub(super) struct Origins {
    all: Vec<Origin>,
    by_fronts: HashMap<Fronts, Vec<u32>>,
}

impl Origins {
    pub(super) fn add(&mut self, origin: Origin) {
        let number = self.all.len() as u32;
        for fronts in origin.fronts() {
            let twins = self.by_fronts.entry(fronts).or_default();
            if twins.last() != Some(&number) {
                twins.push(number);
            }
        }
        self.all.push(origin);
    }

    /// The latest first.
    pub(super) fn recent(&self, count: usize) -> impl Iterator<Item = &Origin> + Clone {
        self.all.iter().rev().take(count)
    }

    /// Those that are, or can lead to, a board with the front rows of `target`. The latest first.
    pub(super) fn leading_to(&self, target: &Partial) -> impl Iterator<Item = &Origin> {
        let twins = self.by_fronts.get(&fronts(&target.board)).into_iter().flatten();
        twins.rev().take(MOST_TWINS).map(|&number| &self.all[number as usize])
    }
}
