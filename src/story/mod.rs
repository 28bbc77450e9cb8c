//! A move told beat by beat, for pictures, narration and playback.
//!
//! Like `rules`, this depends on `std` alone and knows no language: the site and the practice
//! board both tell moves through it.

mod frame;
mod rule;
mod sentence;
pub(crate) mod view;

pub(crate) use frame::{Frame, Trace};
pub(crate) use rule::{Rule, RuleSet};
pub(crate) use sentence::{Phrase, Sentence};

use crate::rules::{
    Direction, Ending, Event, Hole, Illegal, Lift, Move, Notation, Position, Setup, Side,
    WrittenMove,
};

/// The beats told of a never-ending move whose period is too long to watch.
const MOST_ENDLESS_BEATS: usize = 700;

/// The holes of one side.
const ONCE_ROUND: usize = 16;

/// The table at one moment, possibly in mid-move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) setup: Setup,
    pub(crate) hand: u8,
}

impl From<&Position> for Scene {
    fn from(position: &Position) -> Self {
        Self { setup: position.setup(), hand: 0 }
    }
}

impl Scene {
    pub(crate) fn take(&mut self, hole: Hole, seeds: u8) {
        let left = self.setup.board.seeds(hole) - seeds;
        self.setup.board.set(hole, left);
        self.setup.house[hole.side()] &= left > 0 || !hole.is_house();
        self.hand += seeds;
    }

    pub(crate) fn drop_seed(&mut self, hole: Hole) {
        self.setup.board.set(hole, self.setup.board.seeds(hole) + 1);
        self.hand -= 1;
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Place(hole) => {
                self.setup.stock[hole.side()] = self.setup.stock[hole.side()].drawn();
                self.hand += 1;
                self.drop_seed(hole);
            }
            Action::Capture { hole, seeds } => self.take(hole, seeds),
            Action::Lap(lap) => {
                if let Some((hole, _)) = lap.lifted {
                    self.take(hole, lap.seeds);
                }
                lap.path().for_each(|hole| self.drop_seed(hole));
            }
        }
    }
}

/// One handful sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lap {
    /// Where the seeds were lifted and why, unless they were captured.
    pub(crate) lifted: Option<(Hole, Lift)>,
    pub(crate) first: Hole,
    pub(crate) last: Hole,
    pub(crate) direction: Direction,
    pub(crate) seeds: u8,
}

impl Lap {
    /// The holes sown, in order.
    pub(crate) fn path(self) -> impl Iterator<Item = Hole> {
        let next = move |hole: &Hole| Some(hole.next(self.direction));
        std::iter::successors(Some(self.first), next).take(self.seeds.into())
    }

    /// Each step from one hole to the next, once however often the lap goes round.
    pub(crate) fn steps(self) -> impl Iterator<Item = (Hole, Hole)> {
        let from = self.lifted.map(|(hole, _)| hole).into_iter().chain(self.path());
        from.zip(self.path().skip(usize::from(self.lifted.is_none()))).take(ONCE_ROUND)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Place(Hole),
    Capture { hole: Hole, seeds: u8 },
    Lap(Lap),
}

/// A placing, a capture or a lap, and the table after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beat {
    pub(crate) action: Action,
    pub(crate) after: Scene,
    /// Whether the mover now chooses between stopping and safari.
    pub(crate) choice: bool,
    pub(crate) end: Option<(Hole, Ending)>,
}

/// A move that was tried, whether or not it was legal.
#[derive(Clone, Debug)]
pub(crate) struct Story {
    pub(crate) before: Position,
    pub(crate) written: WrittenMove,
    pub(crate) beats: Vec<Beat>,
    pub(crate) outcome: Result<(Move, Position), Illegal>,
    /// Whether the beats stop before the move is over.
    pub(crate) cut: bool,
}

impl Story {
    pub(crate) fn of(before: &Position, written: WrittenMove) -> Self {
        let mut beats: Vec<Beat> = Vec::new();
        let mut scene = Scene::from(before);
        let mut lifted = None;
        let outcome = before.play_observed(written, |event| {
            let action = match (event, beats.last_mut()) {
                (Event::Place { hole }, _) => Action::Place(hole),
                (Event::Capture { hole, seeds }, _) => Action::Capture { hole, seeds },
                (Event::Sow { first, last, direction, seeds }, _) => {
                    Action::Lap(Lap { lifted: lifted.take(), first, last, direction, seeds })
                }
                (Event::Lift { hole, reason, .. }, _) => return lifted = Some((hole, reason)),
                (Event::Choice { .. }, Some(beat)) => return beat.choice = true,
                (Event::End { hole, reason }, Some(beat)) => {
                    return beat.end = Some((hole, reason));
                }
                _ => return,
            };
            scene.apply(action);
            beats.push(Beat { action, after: scene, choice: false, end: None });
        });
        match outcome {
            Ok(_) => {}
            Err(Illegal::Endless { period }) => beats.truncate(one_cycle(&beats, period)),
            Err(_) => beats.clear(),
        }
        beats.shrink_to_fit();
        Self { before: *before, written, beats, outcome, cut: false }
    }

    pub(crate) fn mover(&self) -> Side {
        self.before.turn()
    }

    /// The position that the move leaves, if it is legal and told to its end.
    pub(crate) fn made(&self) -> Option<(Move, Position)> {
        self.outcome.ok().filter(|_| !self.cut)
    }

    /// The position that the move leaves or, if it is not made, the one before it.
    pub(crate) fn after(&self) -> Position {
        self.made().map_or(self.before, |(_, next)| next)
    }

    /// The position that a line of moves leaves, or `opening` if its last move is not made.
    pub(crate) fn position_after(opening: &Position, stories: &[Self]) -> Position {
        stories.last().and_then(Self::made).map_or(*opening, |(_, next)| next)
    }

    /// The move in full if it is legal, and otherwise as it was written.
    pub(crate) fn as_played(&self) -> WrittenMove {
        self.made().map_or(self.written, |(legal, _)| legal.into())
    }

    /// The move as a page prints it.
    pub(crate) fn name(&self, notation: Notation) -> String {
        match self.made() {
            Some((legal, _)) => notation.write(&self.before, legal),
            None => notation.spell(self.written, self.mover()),
        }
    }

    /// The table where the telling stops. A refused move leaves it as it was.
    pub(crate) fn scene(&self) -> Scene {
        match (self.beats.last(), self.made()) {
            (Some(beat), Some((_, next))) => Scene { setup: next.setup(), hand: beat.after.hand },
            (Some(beat), None) if self.cut => beat.after,
            _ => Scene::from(&self.before),
        }
    }

    pub(crate) fn laps(&self) -> impl Iterator<Item = Lap> {
        self.beats.iter().filter_map(|beat| match beat.action {
            Action::Lap(lap) => Some(lap),
            _ => None,
        })
    }

    /// The holes taken and the seeds that each held, in order.
    pub(crate) fn captures(&self) -> impl Iterator<Item = (Hole, u8)> {
        self.beats.iter().filter_map(|beat| match beat.action {
            Action::Capture { hole, seeds } => Some((hole, seeds)),
            _ => None,
        })
    }

    pub(crate) fn captured(&self) -> u8 {
        self.captures().map(|(_, seeds)| seeds).sum()
    }

    /// The hole where the move ends, if it is told that far.
    pub(crate) fn ends(&self) -> Option<Hole> {
        let last = self.beats.last().filter(|beat| !(self.cut && beat.choice))?;
        last.end.map(|(hole, _)| hole)
    }

    /// The table before the beat with that index.
    pub(crate) fn scene_before(&self, beat: usize) -> Scene {
        beat.checked_sub(1).map_or_else(|| Scene::from(&self.before), |last| self.beats[last].after)
    }
}

/// How many beats it takes a never-ending move to come back to a board that it has shown.
fn one_cycle(beats: &[Beat], period: Option<u32>) -> usize {
    let repeats = |period: usize| {
        let same = |(early, late): (&Beat, &Beat)| {
            matches!(early.action, Action::Lap(_))
                && early.after.setup.board == late.after.setup.board
        };
        Some(beats.iter().zip(beats.get(period..)?).position(same)? + period + 1)
    };
    period.and_then(|period| repeats(period as usize)).unwrap_or(usize::MAX).min(MOST_ENDLESS_BEATS)
}
