//! A position, and a move as the frames that show it seed by seed.

use serde::Serialize;

use super::kit::stretch_index;
use super::{Cell, cell, is_default};
use crate::rules::{Direction, Hole, Named, Notation, Position, Setup, Side};
use crate::story::{self, Scene, Story};

/// A phrase, the side that it speaks of, a number of seeds, and its holes.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Sentence(&'static str, u8, u8, Vec<Option<Cell>>);

pub(super) fn sentences(told: &[story::Sentence]) -> Vec<Sentence> {
    let sentence = |&story::Sentence { phrase, side, seeds, holes }: &story::Sentence| {
        let given = holes.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        Sentence(phrase.name(), side as u8, seeds, holes.map(cell)[..given].to_vec())
    };
    told.iter().map(sentence).collect()
}

/// What a board shows besides its counts.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct State {
    /// Each side's, unless it is unknown.
    stock: [Option<u8>; 2],
    /// Whether each side owns its house.
    houses: [bool; 2],
    blocked: Option<Cell>,
}

impl State {
    fn of(setup: &Setup) -> Self {
        Self {
            stock: Side::BOTH.map(|side| setup.stock[side].known()),
            houses: Side::BOTH.map(|side| setup.house[side]),
            blocked: cell(setup.blocked),
        }
    }
}

/// A position between moves.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Table {
    cells: Vec<u8>,
    state: State,
    turn: u8,
    /// The side that the board shows as moving.
    actor: Option<u8>,
    say: Vec<Sentence>,
}

impl Table {
    pub(super) fn of(position: &Position) -> Self {
        let story::Frame { scene, actor, narration, .. } = story::Frame::still(position);
        Self {
            cells: scene.setup.board.cells().to_vec(),
            state: State::of(&scene.setup),
            turn: position.turn() as u8,
            actor: actor.map(|side| side as u8),
            say: sentences(&narration),
        }
    }
}

/// What a picture points out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Trace {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lifted: Option<Cell>,
    #[serde(default, skip_serializing_if = "is_default")]
    captured: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    refused: Option<Cell>,
    /// The path sown, as indices into a kit's stretches.
    #[serde(default, skip_serializing_if = "is_default")]
    trail: Vec<usize>,
}

impl Trace {
    /// What a trace adds to the one before it in its beat.
    fn added(trace: &story::Trace, before: &story::Trace) -> Self {
        let drawn = trail(before);
        let last = trace.last.or(trace.placed);
        Self {
            lifted: cell(trace.lifted.filter(|_| before.lifted.is_none())),
            captured: trace.captured.iter().map(|hole| hole.cell()).collect(),
            last: cell(last),
            refused: cell(trace.refused),
            trail: trail(trace).into_iter().filter(|stretch| !drawn.contains(stretch)).collect(),
        }
    }
}

fn trail(trace: &story::Trace) -> Vec<usize> {
    let step = |(from, to): (Hole, Hole)| {
        stretch_index(to, Direction::BOTH.into_iter().find(|&way| from.next(way) == to))
    };
    let entries = trace.entries().map(|kichwa| stretch_index(kichwa, None));
    entries.chain(trace.steps().into_iter().map(step)).collect()
}

/// A move of this many beats or fewer is told in full under its overview.
const MOST_BEATS_TOLD: usize = 6;

/// A whole move in one picture. Its board is that of the move's last frame.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Overview {
    trace: Trace,
    /// What to say of it, unless that is all that its beats say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    say: Option<Vec<Sentence>>,
}

impl Overview {
    /// `None` if the move's last frame shows as much.
    pub(super) fn of(story: &Story) -> Option<Self> {
        let frame = (story.beats.len() > 1).then(|| story.result_frame())?;
        frame.trace.refused.is_none().then(|| Self {
            trace: Trace::added(&frame.trace, &story::Trace::default()),
            say: (story.beats.len() > MOST_BEATS_TOLD).then(|| sentences(&frame.narration)),
        })
    }
}

/// One picture of a move, as it differs from the one before.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Frame {
    /// Each hole whose count changes, with its new count. The hand is over the first.
    set: Vec<(Cell, u8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    hand: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    state: Option<State>,
    /// What it points out, beyond what the earlier frames of its beat do.
    #[serde(flatten)]
    trace: Trace,
    /// What to say of this seed, if that is not the gist and the page can stop at it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    say: Option<Vec<Sentence>>,
    /// What to say of its beat, from here on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gist: Option<Vec<Sentence>>,
    /// Whether a beat ends here.
    #[serde(default, skip_serializing_if = "is_default")]
    rests: bool,
}

/// The frames of a move so far.
struct Frames {
    sent: Vec<Frame>,
    scene: Scene,
    narration: Narration,
}

/// Only a figure can be stepped through seed by seed. Elsewhere the words for each seed would be
/// most of the data, and never be shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Narration {
    ByBeat,
    BySeed,
}

impl Frames {
    fn add_beat(&mut self, pictures: &[story::Frame], told: &[story::Sentence]) {
        let mut trace = &story::Trace::default();
        for (index, picture) in pictures.iter().enumerate() {
            let rests = index + 1 == pictures.len();
            // What comes of a beat is not told until it ends.
            let gist = if rests { told } else { &told[..1] };
            let has_own_words = self.narration == Narration::BySeed && picture.narration != gist;
            let (before, now) = (&self.scene.setup, &picture.scene.setup);
            let counts = now.board.cells().iter().copied().enumerate();
            self.sent.push(Frame {
                set: counts.filter(|&(cell, seeds)| seeds != before.board.cells()[cell]).collect(),
                hand: picture.scene.hand,
                state: Some(State::of(now)).filter(|state| *state != State::of(before)),
                trace: Trace::added(&picture.trace, trace),
                say: has_own_words.then(|| sentences(&picture.narration)),
                gist: (index == 0 || gist.len() > 1).then(|| sentences(gist)),
                rests,
            });
            (self.scene, trace) = (picture.scene, &picture.trace);
        }
    }
}

/// A move, and what the page that offers it knows of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Play {
    /// As the page prints it.
    #[serde(rename = "move")]
    printed: String,
    side: u8,
    frames: Vec<Frame>,
    /// In an exercise: whether it meets the goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) right: Option<bool>,
    /// In an exercise: the defence to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) reply: Option<Box<Play>>,
    /// In an exercise: the index of the turn after that defence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) next: Option<usize>,
    /// On the practice board: the move as records write it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    /// On the practice board: the position after it, on one line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) line: Option<String>,
}

impl Play {
    pub(super) fn of(story: &Story, notation: Notation, narration: Narration) -> Self {
        let mut frames = Frames { sent: Vec::new(), scene: Scene::from(&story.before), narration };
        for beat in 0..story.beats.len() {
            frames.add_beat(&story.seed_frames_of(beat), &story.tell(beat));
        }
        if let Some(refusal) = story.refusal_frame() {
            frames.add_beat(std::slice::from_ref(&refusal), &refusal.narration);
        }
        Self {
            printed: story.name(notation),
            side: story.mover() as u8,
            frames: frames.sent,
            right: None,
            reply: None,
            next: None,
            name: None,
            line: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_changes_add_up_to_each_printed_frame() {
        let endless =
            "0,0,0,0,0,0,0,0/0,0,0,0,9,0,0,1/1,6,3,1,0,5,4,0/2,1,0,5,0,3,0,1 south 11,11 - -";
        let safari =
            "0,0,0,0,0,0,0,0/1,0,5,0,0,2,1,1/0,0,2,0,6,0,0,0/0,0,0,0,0,0,0,0 south 9,9 A -";
        for (line, typed) in [(endless, "A3L"), (safari, "A3L>"), (safari, "A1L")] {
            let position: Position = line.parse().unwrap();
            let story = Story::of(&position, typed.parse().unwrap());
            let (sent, printed) = (
                Play::of(&story, Notation::Donkers, Narration::BySeed).frames,
                story.seed_frames(),
            );
            let (mut board, mut state) = (position.board(), State::of(&position.setup()));
            assert_eq!(sent.len(), printed.len());
            for (sent, printed) in sent.into_iter().zip(printed) {
                sent.set.iter().for_each(|&(cell, seeds)| board.set(Hole::from_cell(cell), seeds));
                state = sent.state.unwrap_or(state);
                assert_eq!((board, sent.hand), (printed.scene.setup.board, printed.scene.hand));
                assert!(state == State::of(&printed.scene.setup));
            }
        }
    }
}
