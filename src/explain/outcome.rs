//! The boards that can come of an earlier diagram in one move, whole or in part.

use std::collections::VecDeque;

use super::Explanation;
use super::known::{Certainty, Known, Partial};
use crate::game;
use crate::rules::{Board, Move, Position};
use crate::story::{Action, Beat, Story};

/// A very long move's later moments are not kept.
const MOST_MOMENTS: usize = 400;
/// The oldest diagrams are forgotten once there are more than this many, or their moves have more
/// moments than this in all. That bounds the memory, and the time that a diagram takes.
const MOST_ORIGINS: usize = 1_000;
const MOMENTS_KEPT: usize = 200_000;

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
    /// The move that led to that diagram, if one is known to have.
    pub(super) arrival: Option<Move>,
    pub(crate) moves: Vec<Move>,
    pub(crate) moment: Moment,
    pub(crate) result: Partial,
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
            arrival: origin.arrival,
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

    /// Its moves, as a message gives them.
    pub(crate) fn names(&self) -> String {
        self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn stories(&self) -> Vec<Story> {
        game::play(self.opening, self.moves.iter().map(|&legal| legal.into())).collect()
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

/// How far a diagram can be relied on.
#[derive(Clone, Debug)]
pub(super) enum Standing {
    /// Nothing vouches for it.
    New,
    Proved,
    /// It is what a wrong diagram should have been, surely or only likely.
    Corrected {
        is_sure: bool,
    },
    /// It is a wrong diagram as it was printed.
    Misprinted(Box<Explanation>),
    /// It follows from a wrong diagram as that was printed, so it may carry the same misprint.
    Disputed,
}

/// A diagram that later ones may follow from.
pub(super) struct Origin {
    pub(super) index: usize,
    pub(super) known: Known,
    pub(super) standing: Standing,
    /// Whether a later diagram follows from it, and so agrees with its counts.
    pub(super) is_borne_out: bool,
    pub(super) arrival: Option<Move>,
    /// The positions that it may be, each with the number of doubtful things that it assumes.
    pub(super) positions: Vec<(Position, u32)>,
    branches: Vec<Branch>,
    /// The front rows of its board and of every moment, in order.
    fronts: Vec<Fronts>,
    /// The last boards that are certain of the moves whose ends are hidden.
    pub(super) loose_ends: Vec<Partial>,
}

impl Origin {
    pub(super) fn new(index: usize, known: Known) -> Self {
        let mut origin = Self {
            index,
            known,
            standing: Standing::New,
            is_borne_out: false,
            arrival: None,
            positions: known.positions(),
            branches: Vec::new(),
            fronts: Vec::new(),
            loose_ends: Vec::new(),
        };
        for (opening, doubts) in origin.positions.clone() {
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
        let boards =
            origin.branches.iter().flat_map(|branch| &branch.moments).map(|moment| &moment.0);
        origin.fronts = boards.chain([&known.setup.board]).map(fronts).collect();
        origin.fronts.sort_unstable();
        origin
    }

    #[must_use]
    pub(super) fn reached(self, arrival: Option<Move>, standing: Standing) -> Self {
        Self { arrival, standing, ..self }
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
        moments.shrink_to_fit();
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
                    && Partial { board, hidden: self.known.hidden }.differences(target).len()
                        <= holes
            });
            close.map(move |&moment| self.line(branch, moment))
        })
    }

    fn begins(&self, line: &Line) -> bool {
        self.index == line.from && self.known.setup.board == line.opening.board()
    }

    /// Whether one of its moves ends in that board.
    pub(super) fn leads_to(&self, target: &Partial) -> bool {
        self.near(target, 0).any(|line| line.moment == Moment::End)
    }
}

type Fronts = u128;

fn fronts(board: &Board) -> Fronts {
    u128::from_le_bytes(std::array::from_fn(|cell| board.cells()[8 + cell]))
}

/// The latest diagrams.
#[derive(Default)]
pub(super) struct Origins {
    all: VecDeque<Origin>,
    moments: usize,
}

impl Origins {
    pub(super) fn add(&mut self, origin: Origin) {
        self.moments += origin.fronts.len();
        self.all.push_front(origin);
        while self.all.len() > MOST_ORIGINS || self.moments > MOMENTS_KEPT {
            self.moments -= self.all.pop_back().map_or(0, |oldest| oldest.fronts.len());
        }
    }

    /// The latest first.
    pub(super) fn recent(&self, count: usize) -> impl Iterator<Item = &Origin> + Clone {
        self.all.iter().take(count)
    }

    /// Notes that a later diagram follows by that line.
    pub(super) fn bear_out(&mut self, line: &Line) {
        self.all
            .iter_mut()
            .filter(|origin| origin.begins(line))
            .for_each(|origin| origin.is_borne_out = true);
    }

    /// The one that a line starts from.
    pub(super) fn of(&self, line: &Line) -> Option<&Origin> {
        self.all.iter().find(|origin| origin.begins(line))
    }

    /// Those that are, or can lead to, a board with the front rows of `target`. The latest first.
    pub(super) fn leading_to(&self, target: &Partial) -> impl Iterator<Item = &Origin> {
        let wanted = fronts(&target.board);
        self.all.iter().filter(move |origin| origin.fronts.binary_search(&wanted).is_ok())
    }
}
