//! What an audit says of one diagram.

use super::known::{Known, Partial};
use super::outcome::{Line, Moment};
use crate::diagnostic::Code;
use crate::i18n::Msg;
use crate::rules::{Board, Hole, Setting, named};

named! {
    pub(crate) enum Verdict {
        Legend = "legend",
        Start = "start",
        Same = "same",
        Follows = "follows",
        MidMove = "mid-move",
        Wrong = "wrong",
        Impossible = "impossible",
        Unverified = "unverified",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub(crate) verdict: Verdict,
    /// The index of the diagram that it repeats or follows from.
    pub(crate) from: Option<usize>,
    /// The moves that give it or, for a wrong one, that give what it should be.
    pub(crate) line: Option<Line>,
    /// The other reading of the rules under which it is right.
    pub(crate) reading: Option<(Setting, &'static str)>,
    pub(crate) corrected: Option<Board>,
    pub(crate) cause: Option<Msg>,
    /// Whether the start of a game or legal moves vouch for it. A repeat is as good as its original.
    pub(crate) is_proved: bool,
    /// Why nothing is said of a diagram that is not simply a new position.
    pub(crate) doubt: Option<Msg>,
    pub(crate) warning: Option<(Code, Msg)>,
    /// Whether no innocent reading is left, and nothing else could as well have been meant.
    pub(crate) is_sure: bool,
    /// Whether it would be right if the diagram that it comes from were the misprinted one.
    pub(crate) earlier_may_be_wrong: bool,
    /// The position that later diagrams go on from.
    pub(crate) known: Option<Known>,
}

impl Explanation {
    pub(crate) fn of(verdict: Verdict) -> Self {
        Self {
            verdict,
            from: None,
            line: None,
            reading: None,
            corrected: None,
            cause: None,
            is_proved: matches!(verdict, Verdict::Start | Verdict::Follows | Verdict::MidMove),
            doubt: None,
            warning: None,
            is_sure: false,
            earlier_may_be_wrong: false,
            known: None,
        }
    }

    pub(crate) fn in_doubt(why: Msg) -> Self {
        Self { doubt: Some(why), ..Self::of(Verdict::Unverified) }
    }

    pub(super) fn exact(line: Line) -> Self {
        let is_whole = line.moment == Moment::End;
        // The rest of the move may have been sown in holes that the diagram hides.
        let may_be_whole = !line.result.is_whole();
        let verdict = if is_whole { Verdict::Follows } else { Verdict::MidMove };
        Self {
            from: Some(line.from),
            known: if is_whole {
                Some(line.leaves())
            } else {
                may_be_whole.then(|| Known::new(line.result, line.opening.rules()))
            },
            line: Some(line),
            ..Self::of(verdict)
        }
    }

    /// A diagram that comes from no other, and should have shown `meant`.
    pub(super) fn misprinted(meant: Known, cause: Msg) -> Self {
        Self {
            corrected: Some(meant.setup.board),
            cause: Some(cause),
            known: Some(meant),
            ..Self::of(Verdict::Wrong)
        }
    }

    pub(super) fn wrong(line: Line, printed: &Partial, cause: Msg) -> Self {
        let mut corrected = line.result.board;
        Hole::all()
            .filter(|&hole| line.result.hides(hole))
            .for_each(|hole| corrected.set(hole, printed.board.seeds(hole)));
        Self {
            verdict: Verdict::Wrong,
            corrected: Some(corrected),
            cause: Some(cause),
            is_proved: false,
            ..Self::exact(line)
        }
    }
}
