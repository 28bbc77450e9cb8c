//! Playing a step's moves, and what the step then shows.

use super::setup::Table;
use crate::diagnostic::{Code, Diagnostic, Log, Span};
use crate::i18n::{Arg, Msg, msg};
use crate::lesson::Until;
use crate::rules::{Direction, Illegal, Named, Notation, Position, WrittenMove};
use crate::story::{Action, Beat, Scene, Story};

/// What a step's claims and placeholders read.
#[derive(Clone, Debug)]
pub(super) struct Shown {
    /// The table after the set-up.
    pub(super) opening: Table,
    /// The step's moves. Only the last can be illegal or cut short.
    pub(super) stories: Vec<Story>,
}

impl Shown {
    /// One legal move of a position, as an exercise's goal judges it.
    pub(super) fn attempt(position: &Position, written: WrittenMove) -> Self {
        Self { opening: Table::of(*position), stories: vec![Story::of(position, written)] }
    }

    /// The step's last move or, if it has none, the move that led here.
    pub(super) fn last(&self) -> Option<&Story> {
        self.stories.last().or(self.opening.last.as_deref())
    }

    /// The position after the moves that were made.
    pub(super) fn position(&self) -> Position {
        let after = |story: &Story| story.made().map_or(story.before, |(_, next)| next);
        self.stories.last().map_or(self.opening.position, after)
    }

    pub(super) fn is_mid_move(&self) -> bool {
        self.stories.last().is_some_and(|story| story.cut)
    }

    pub(super) fn scene(&self) -> Scene {
        let hand = self.last().map_or(0, |story| story.scene().hand);
        self.stories.last().map_or(Scene { hand, ..(&self.opening.position).into() }, Story::scene)
    }

    /// The position before the moves.
    pub(super) fn before(&self) -> Position {
        self.stories.first().or(self.last()).map_or(self.opening.position, |story| story.before)
    }

    /// The table that the step leaves. Without `last_is_made`, its last move is taken back.
    pub(super) fn leaves(&self, last_is_made: bool) -> Table {
        let kept = &self.stories[..self.stories.len().saturating_sub(usize::from(!last_is_made))];
        let made = kept.iter().rev().find_map(|story| Some((story.made()?.1, story)));
        let mut table = made.map_or_else(
            || self.opening.clone(),
            |(position, story)| Table { last: Some(story.clone().into()), ..Table::of(position) },
        );
        if self.stories.last().is_some_and(|story| !last_is_made || story.made().is_none()) {
            table.last = None;
        }
        table
    }
}

/// Why a step's moves can't be shown.
pub(super) enum Halt {
    /// The move with this index is refused.
    Refused(usize, Box<Story>),
    NotReached,
}

/// Plays the moves. The last may be illegal if `refusal_expected`.
pub(super) fn perform(
    opening: Table,
    moves: &[WrittenMove],
    until: Option<Until>,
    refusal_expected: bool,
) -> Result<Shown, Halt> {
    let mut shown = Shown { opening, stories: Vec::with_capacity(moves.len()) };
    for (index, &written) in moves.iter().enumerate() {
        let is_last = index + 1 == moves.len();
        let position = shown.position();
        let mut story = Story::of(&position, written);
        if let Some(until) = until.filter(|_| is_last) {
            story = without_direction(&story, until).unwrap_or(story);
            if !story.beats.is_empty() && (story.outcome.is_ok() || refusal_expected) {
                story = cut(story, until).ok_or(Halt::NotReached)?;
            }
        }
        if story
            .outcome
            .is_err_and(|reason| !(is_last && refusal_expected && reason.breaks_a_rule()))
        {
            return Err(Halt::Refused(index, Box::new(story)));
        }
        shown.stories.push(story);
    }
    Ok(shown)
}

fn cut(mut story: Story, until: Until) -> Option<Story> {
    let (nth, counts): (u32, fn(&Beat) -> bool) = match until {
        Until::Place => (1, |beat| matches!(beat.action, Action::Place(_))),
        Until::Choice => (1, |beat| beat.choice),
        Until::Capture(nth) => (nth, |beat| matches!(beat.action, Action::Capture { .. })),
        Until::Lap(nth) => (nth, |beat| matches!(beat.action, Action::Lap(_))),
    };
    let (index, _) =
        story.beats.iter().enumerate().filter(|(_, beat)| counts(beat)).nth(nth as usize - 1)?;
    story.beats = story.beats[..=index].to_vec();
    story.cut = true;
    Some(story)
}

/// The move with some legal direction, if it has none and is cut before anything is sown.
fn without_direction(story: &Story, until: Until) -> Option<Story> {
    if story.outcome != Err(Illegal::NoDirection) {
        return None;
    }
    let directed = |direction| {
        Story::of(&story.before, WrittenMove { direction: Some(direction), ..story.written })
    };
    let [left, right] = Direction::BOTH.map(directed);
    let either = if left.outcome.is_ok() { left } else { right };
    let matters = either.outcome.is_ok()
        && cut(either.clone(), until).is_some_and(|part| part.laps().next().is_some());
    (!matters).then_some(Story { written: story.written, ..either })
}

/// The legal moves of a position, for a message.
pub(super) fn legal_moves(position: &Position, notation: Notation) -> Arg {
    Arg::list(position.sorted_moves().into_iter().map(|(legal, _)| notation.write(position, legal)))
}

/// The diagnostic for a refused move: the rule that it breaks, and what could be played instead.
pub(crate) fn illegal_move(
    story: &Story,
    typed: &str,
    notation: Notation,
    span: Span,
    log: &Log,
) -> Diagnostic {
    let why = story.refusal().map_or_else(|| msg!("none"), Msg::from);
    let legal = msg!("legal-moves", moves = legal_moves(&story.before, notation));
    match story.outcome {
        Err(Illegal::NoSeedLeft) => {
            log.at(Code::NoSeedLeft, span, why).hint(msg!("no-seed-left-hint"))
        }
        Err(Illegal::NoRow) => log.at(Code::BadMove, span, why).hint(legal),
        outcome => {
            let rule = outcome.err().map_or("", Illegal::name);
            let message = msg!("illegal-move", move = typed, rule = rule, why = why);
            log.at(Code::IllegalMove, span, message)
                .hints(story.before.winner().is_none().then_some(legal))
        }
    }
}

/// The diagnostic for a word that is not a move in `notation`.
pub(crate) fn unparsed_move(typed: &str, notation: Notation, span: Span, log: &Log) -> Diagnostic {
    let other = Notation::ALL.iter().find(|other| other.parse(typed).is_ok());
    let hint = match other {
        Some(other) => msg!("bad-move-notation", notation = other.name()),
        None => msg!(format!(
            "bad-move-{}",
            if notation.parse("a4R").is_ok() { "letters" } else { "arrows" }
        )),
    };
    log.at(Code::BadMove, span, msg!("bad-move", move = typed)).hint(hint)
}
