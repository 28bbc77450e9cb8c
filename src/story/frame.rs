//! The pictures of a move: each a scene, with the traces of what has just happened.

use std::collections::BTreeSet;

use super::{Action, Lap, Phrase, Scene, Sentence, Story};
use crate::rules::{Board, Hole, Position, Side};

/// What a picture points out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    /// The board that the changed counts are measured from.
    pub(crate) since: Option<Board>,
    pub(crate) placed: Option<Hole>,
    pub(crate) lifted: Option<Hole>,
    pub(crate) captured: Vec<Hole>,
    pub(crate) laps: Vec<Lap>,
    pub(crate) last: Option<Hole>,
    /// The hole of an illegal move.
    pub(crate) refused: Option<Hole>,
}

impl Trace {
    /// Each step of the path sown, from one hole to the next. Of the laps that pass between two
    /// holes only the latest shows, so that no two arrowheads lie on each other.
    pub(crate) fn steps(&self) -> Vec<(Hole, Hole)> {
        let mut steps = Vec::new();
        for (from, to) in self.laps.iter().flat_map(|lap| lap.steps()) {
            steps.retain(|&step| step != (from, to) && step != (to, from));
            steps.push((from, to));
        }
        steps
    }

    /// The kichwa that captured seeds have entered at.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Hole> {
        let entered = self.laps.iter().filter(|lap| lap.lifted.is_none());
        entered.map(|lap| lap.first).collect::<BTreeSet<_>>().into_iter()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) scene: Scene,
    /// The side whose move is shown, or who is to move.
    pub(crate) actor: Option<Side>,
    pub(crate) trace: Trace,
    pub(crate) narration: Vec<Sentence>,
}

impl Frame {
    /// A position between moves.
    pub(crate) fn still(position: &Position) -> Self {
        let narration = Sentence::of_position(position);
        let to_move = matches!(
            narration[0].phrase,
            Phrase::ToMove | Phrase::ToMoveNamua | Phrase::ToMoveMtaji
        );
        let actor = to_move.then(|| position.turn());
        Self { scene: position.into(), actor, trace: Trace::default(), narration }
    }
}

impl Story {
    fn frame(&self, scene: Scene, trace: Trace, narration: Vec<Sentence>) -> Frame {
        Frame { scene, actor: Some(self.mover()), trace, narration }
    }

    /// The picture of the beat with that index.
    fn beat_frame(&self, index: usize) -> Frame {
        let beat = self.beats[index];
        let mut trace =
            Trace { since: Some(self.scene_before(index).setup.board), ..Trace::default() };
        match beat.action {
            Action::Place(hole) => trace.placed = Some(hole),
            Action::Capture { hole, .. } => trace.captured.push(hole),
            Action::Lap(lap) => {
                trace.lifted = lap.lifted.map(|(hole, _)| hole);
                trace.laps.push(lap);
                trace.last = Some(lap.last);
            }
        }
        let finished = index + 1 == self.beats.len() && self.made().is_some();
        self.frame(if finished { self.scene() } else { beat.after }, trace, self.tell(index))
    }

    /// A frame for each placing, capture and lap.
    pub(crate) fn lap_frames(&self) -> Vec<Frame> {
        let beats = (0..self.beats.len()).map(|index| self.beat_frame(index));
        beats.chain(self.refusal_frame()).collect()
    }

    /// A frame for each placing, capture and lifting, and for each seed sown.
    pub(crate) fn seed_frames(&self) -> Vec<Frame> {
        let beats = (0..self.beats.len()).flat_map(|index| self.seed_frames_of(index));
        beats.chain(self.refusal_frame()).collect()
    }

    /// Those of the beat with that index.
    pub(crate) fn seed_frames_of(&self, index: usize) -> Vec<Frame> {
        let mut whole = self.beat_frame(index);
        let Action::Lap(lap) = self.beats[index].action else { return vec![whole] };
        let say =
            |phrase, seeds, hole| vec![Sentence::new(phrase, self.mover(), seeds, Some(hole))];
        let so_far = |lap: Option<Lap>| Trace {
            laps: Vec::from_iter(lap),
            last: None,
            ..whole.trace.clone()
        };
        let mut frames = Vec::with_capacity(usize::from(lap.seeds) + 1);
        let mut scene = self.scene_before(index);
        if let Some((hole, _)) = lap.lifted {
            scene.take(hole, lap.seeds);
            frames.push(self.frame(scene, so_far(None), say(Phrase::Lift, lap.seeds, hole)));
        }
        for (last, seeds) in lap.path().zip(1..lap.seeds) {
            scene.drop_seed(last);
            let trace = so_far(Some(Lap { last, seeds, ..lap }));
            frames.push(self.frame(scene, trace, say(Phrase::Drop, scene.hand, last)));
        }
        whole.narration = [say(Phrase::Drop, 0, lap.last), self.tell_sequel(index)].concat();
        frames.push(whole);
        frames
    }

    /// One frame for all of the move that is told.
    pub(crate) fn result_frame(&self) -> Frame {
        if let Some(refused) = self.refusal_frame() {
            return refused;
        }
        let trace = Trace {
            since: Some(self.before.board()),
            placed: self.beats.iter().find_map(|beat| match beat.action {
                Action::Place(hole) => Some(hole),
                _ => None,
            }),
            lifted: self.laps().next().and_then(|lap| lap.lifted).map(|(hole, _)| hole),
            captured: self.captures().map(|(hole, _)| hole).collect(),
            laps: self.laps().collect(),
            last: self.ends().or_else(|| self.laps().last().map(|lap| lap.last)),
            refused: None,
        };
        let narration = if self.cut { self.tell(self.beats.len() - 1) } else { self.summary() };
        self.frame(self.scene(), trace, narration)
    }

    pub(crate) fn refusal_frame(&self) -> Option<Frame> {
        let refusal = self.refusal().filter(|_| !self.cut)?;
        let trace = Trace { refused: Some(self.written.hole(self.mover())), ..Trace::default() };
        Some(self.frame(self.scene(), trace, vec![refusal]))
    }
}
