//! Playing moves one after another.

use super::fault::{illegal_move, other_readings, unparsed_move};
use crate::diagnostic::{Diagnostic, Log, Span};
use crate::rules::{Notation, Position, WrittenMove};
use crate::story::Story;

/// The story of each move, up to and including the first that is refused.
pub(crate) fn play(
    opening: Position,
    moves: impl IntoIterator<Item = WrittenMove>,
) -> impl Iterator<Item = Story> {
    moves.into_iter().scan(Some(opening), |position, written| {
        let story = Story::of(position.as_ref()?, written);
        *position = story.made().map(|(_, next)| next);
        Some(story)
    })
}

pub(crate) fn read_move(
    typed: &str,
    span: Span,
    notation: Notation,
    log: &Log,
) -> Result<WrittenMove, Diagnostic> {
    notation.parse(typed).map_err(|_| unparsed_move(typed, notation, span, log))
}

/// Some typed moves, as far as they could be played.
pub(crate) struct Played {
    /// The legal ones.
    pub(crate) stories: Vec<Story>,
    /// What is wrong with the next.
    pub(crate) fault: Option<Diagnostic>,
}

/// Plays moves that must all be legal. Each comes with its place in the log's file.
pub(crate) fn play_typed(
    opening: Position,
    moves: &[(&str, Span)],
    notation: Notation,
    log: &Log,
) -> Played {
    play_mending(opening, moves, notation, log, &mut |_, _| None)
}

/// The same, but `mend` may give a legal move for a refused one, by its index.
pub(super) fn play_mending(
    opening: Position,
    moves: &[(&str, Span)],
    notation: Notation,
    log: &Log,
    mend: &mut dyn FnMut(usize, &Story) -> Option<Story>,
) -> Played {
    let mut stories = Vec::new();
    for (index, &(typed, span)) in moves.iter().enumerate() {
        let position = Story::position_after(&opening, &stories);
        match play_one(&position, typed, span, notation, log, &mut |story| mend(index, story)) {
            Ok(story) => stories.push(story),
            Err(fault) => return Played { stories, fault: Some(fault) },
        }
    }
    Played { stories, fault: None }
}

/// A move that must be legal, as it is typed or as `mend` has it.
pub(super) fn play_one(
    position: &Position,
    typed: &str,
    span: Span,
    notation: Notation,
    log: &Log,
    mend: &mut dyn FnMut(&Story) -> Option<Story>,
) -> Result<Story, Diagnostic> {
    let story = Story::of(position, read_move(typed, span, notation, log)?);
    if story.outcome.is_ok() {
        return Ok(story);
    }
    mend(&story).ok_or_else(|| {
        illegal_move(&story, typed, notation, span, log).hints(other_readings(&story))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::{Code, Source};
    use crate::rules::Rules;

    #[test]
    fn play_stops_at_the_first_fault_of_either_kind() {
        let outcome = |text: &str| {
            let log = Log::new(&Source::new("a", text.to_owned()));
            let moves: Vec<_> =
                text.split(' ').map(|typed| (typed, Span::of(typed, text).unwrap())).collect();
            let played =
                play_typed(Position::start(Rules::default()), &moves, Notation::Donkers, &log);
            (played.stories.len(), played.fault.map(|fault| (fault.code, fault.span.start)))
        };
        assert_eq!(outcome("A6L* a6R"), (2, None));
        assert_eq!(outcome("A6L a1L A9"), (1, Some((Code::IllegalMove, 4))));
        assert_eq!(outcome("A6L A9 a1L"), (1, Some((Code::BadMove, 4))));
    }
}
