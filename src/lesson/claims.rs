//! The keys of claims and exercises.

use serde_json::{Value, json};

use super::Text;
use super::read::{Field, Read, record};
use super::values::{MoveList, PerSide, one_of, truth};
use super::yaml::{Kind, Node, Scalar};
use crate::diagnostic::{Grid, Log};
use crate::i18n::msg;
use crate::rules::{Hole, Illegal, Side, Stage, named};
use crate::story::Rule;
use crate::typed::TypedBoard;

named! {
    pub(crate) enum MoveKind {
        Capture = "capture",
        Takasa = "takasa",
    }
}

record! {
    /// What an author states of a step, or asks of a learner's move.
    struct Claims {
        /// The whole board. `?` is any count, and `x` any but 0.
        board: TypedBoard,
        /// Some holes: `{A5: 8, a4: 0}`.
        holes: Grid,
        /// The seeds that the last move took in all.
        captured: u32,
        /// The holes that it took, in order.
        takes: Box<[Hole]>,
        /// The laps that it sowed.
        laps: u32,
        /// The hole where it ended.
        ends: Hole,
        /// Whether it was a capture or a takasa.
        kind: MoveKind,
        /// The seeds in hand.
        hand: u32,
        /// Rules that the last move demonstrates.
        shows: Box<[Rule]>,
        /// Exactly the legal moves now.
        moves: MoveList,
        /// The side to move.
        turn: Side,
        /// The seeds in stock: `{south: 3, north: 4}`.
        stock: PerSide<u32>,
        /// The stage of the side to move.
        stage: Stage,
        /// Who still owns the house: `{south: false}`.
        house: PerSide<bool>,
        /// The blocked hole, or `none`.
        takasia: Option<Hole>,
        /// Who has won, or `none`.
        winner: Option<Side>,
        /// The last move is illegal: `true`, or the reason.
        illegal: Refusal,
        /// The laps after which the never-ending move repeats.
        period: u32,
        /// The side to move can force a win in this many of its own moves, and no fewer.
        wins_in: Depth,
        /// The side to move loses in this many of the opponent's moves, and can't last longer.
        loses_in: Depth,
    }
}

impl Claims {
    /// Whether the author takes the last move to be illegal.
    pub(crate) fn expects_refusal(&self) -> bool {
        self.period.is_some()
            || self.illegal.as_ref().is_some_and(|claim| claim.value != Refusal::Legal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Legal,
    AnyReason,
    Reason(&'static str),
}

impl Read for Refusal {
    fn read(node: &Node, log: &mut Log) -> Option<Self> {
        match node.word().and_then(truth) {
            Some(illegal) => Some(if illegal { Self::AnyReason } else { Self::Legal }),
            None => one_of(node, &Illegal::RULES.map(Illegal::name), log).map(Self::Reason),
        }
    }

    fn schema() -> Value {
        json!({"anyOf": [{"enum": Illegal::RULES.map(Illegal::name)}, {"type": "boolean"}]})
    }
}

/// The number of the winner's moves in a forced win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Depth(pub(crate) u8);

impl Depth {
    /// No game lasts so long. The search's budget runs out much sooner.
    const MOST: u8 = u8::MAX;
}

impl Read for Depth {
    fn read(node: &Node, log: &mut Log) -> Option<Self> {
        let depth = u8::try_from(u32::read(node, log)?)
            .ok()
            .filter(|depth| (1..=Self::MOST).contains(depth));
        depth.map(Self).or_else(|| node.wrong(msg!("expected-depth", most = Self::MOST), log))
    }

    fn schema() -> Value {
        json!({"type": "integer", "minimum": 1, "maximum": Self::MOST})
    }
}

record! {
    struct GoalKeys includes claims: Claims {
        /// No other move captures more seeds.
        most_captured: bool,
        /// After the move, the opponent has no forced win within this many moves.
        survives: Depth,
    }
}

/// What the learner's move must achieve.
#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub(crate) most_captured: bool,
    pub(crate) survives: Option<u8>,
    pub(crate) claims: Claims,
}

impl Read for Goal {
    fn read(node: &Node, log: &mut Log) -> Option<Self> {
        if !matches!(node.kind, Kind::Map(_)) {
            return one_of(node, &["most-captured"], log).map(|_| Self {
                most_captured: true,
                survives: None,
                claims: Claims::default(),
            });
        }
        let keys = GoalKeys::read(node, log).filter(|keys| !keys.faults.any())?;
        Some(Self {
            most_captured: keys.most_captured.is_some_and(|wanted| wanted.value),
            survives: keys.survives.map(|depth| depth.0),
            claims: keys.claims,
        })
    }

    fn schema() -> Value {
        json!({"anyOf": [{"const": "most-captured"}, GoalKeys::schema()]})
    }
}

named! {
    /// What the learner predicts of a move.
    pub(crate) enum Ask {
        Ends = "ends",
        Captured = "captured",
        Board = "board",
    }
}

/// A text for each of some moves.
#[derive(Clone, Debug)]
pub(crate) struct Feedback(pub(crate) Vec<(String, Field<Text>)>);

impl Read for Feedback {
    fn read(node: &Node, log: &mut Log) -> Option<Self> {
        node.read_map(msg!("expected-feedback"), log, |key: &Scalar, _| Some(key.text.clone()))
            .map(Self)
    }

    fn schema() -> Value {
        json!({"type": "object", "additionalProperties": Text::schema()})
    }
}

record! {
    struct Exercise {
        /// What the learner's move must achieve: claims, `most-captured`, `{wins-in: N}` or
        /// `{survives: N}`.
        goal: Goal,
        /// Instead of a goal: what the learner predicts of the step's `play`.
        ask: Ask,
        /// Exactly the moves that meet the goal.
        answers: MoveList,
        /// A nudge that the learner can ask for.
        hint: Text,
        /// The explanation of the answer.
        solution: Text,
        /// What to say when the learner plays a given move.
        feedback: Feedback,
    }
}
