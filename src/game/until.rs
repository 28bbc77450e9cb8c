//! Showing a move only up to some point.

use crate::rules::{Direction, Illegal, WrittenMove};
use crate::story::{Action, Beat, Story};

/// How far into a move a step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Place,
    Choice,
    Capture(u32),
    Lap(u32),
}

impl Until {
    /// The move up to that point, if it gets so far.
    pub(crate) fn cut(self, mut story: Story) -> Option<Story> {
        let (nth, counts): (u32, fn(&Beat) -> bool) = match self {
            Self::Place => (1, |beat| matches!(beat.action, Action::Place(_))),
            Self::Choice => (1, |beat| beat.choice),
            Self::Capture(nth) => (nth, |beat| matches!(beat.action, Action::Capture { .. })),
            Self::Lap(nth) => (nth, |beat| matches!(beat.action, Action::Lap(_))),
        };
        let (index, _) = story
            .beats
            .iter()
            .enumerate()
            .filter(|(_, beat)| counts(beat))
            .nth(nth as usize - 1)?;
        story.beats = story.beats[..=index].to_vec();
        story.cut = true;
        Some(story)
    }

    /// The move with some legal direction, if it has none and is cut before anything is sown.
    pub(crate) fn with_any_direction(self, story: Story) -> Story {
        if story.outcome != Err(Illegal::NoDirection) {
            return story;
        }
        let directed = |direction| {
            Story::of(&story.before, WrittenMove { direction: Some(direction), ..story.written })
        };
        let [left, right] = Direction::BOTH.map(directed);
        let either = if left.outcome.is_ok() { left } else { right };
        let matters = either.outcome.is_ok()
            && self.cut(either.clone()).is_some_and(|part| part.laps().next().is_some());
        if matters { story } else { Story { written: story.written, ..either } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rules};

    #[test]
    fn a_direction_is_needed_only_once_seeds_are_sown() {
        let story = || Story::of(&Position::start(Rules::default()), "A6".parse().unwrap());
        let placed = Until::Place.cut(Until::Place.with_any_direction(story())).unwrap();
        assert_eq!(placed.scene().setup.board.seeds("A6".parse().unwrap()), 3);
        assert_eq!(Until::Lap(1).with_any_direction(story()).outcome, Err(Illegal::NoDirection));
        assert!(Until::Capture(1).cut(Until::Place.with_any_direction(story())).is_none());
    }
}
