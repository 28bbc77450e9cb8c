//! What records write otherwise than the notation does, with no doubt of what is meant.

use crate::diagnostic::{Code, Log, Span};
use crate::i18n::msg;
use crate::rules::{Illegal, Notation, WrittenMove};
use crate::story::Story;
use crate::typed::{Label, Record};

/// Donkers puts `**` on the move of the player who is blocked, not on the one that blocks.
pub(super) fn stars_on_blocked(refused: &Story) -> Option<Story> {
    let is_blocked = refused.before.blocked().is_some_and(|hole| hole.side() == refused.mover());
    let story = Story::of(&refused.before, WrittenMove { stars: 1, ..refused.written });
    (is_blocked && refused.written.stars == 2 && story.outcome.is_ok()).then_some(story)
}

/// A row's letter in the other player's case. Unless the move stands in a numbered pair, a move may
/// be missing instead, and unless the pair's other move is right, the two may have changed places.
pub(super) fn wrong_case(
    refused: &Story,
    index: usize,
    record: &Record<'_>,
    notation: Notation,
    log: &mut Log,
) -> Option<Story> {
    let (_, row) = refused.written.row.filter(|_| refused.outcome == Err(Illegal::WrongTurn))?;
    let pair = index - index % 2;
    let labels = &record.labels[record.labels.partition_point(|label| label.moves < pair)..];
    let is_numbered = labels
        .first()
        .is_some_and(|first| first.moves == pair && matches!(first.label, Label::Number(_)));
    let is_whole = labels.get(1).is_none_or(|next| next.moves > pair + 1);
    let (other, _) = record.moves.get(index ^ 1)?;
    let opponent = refused.mover().opponent();
    let other_is_right = notation.parse(other).ok()?.hole(opponent).side() == opponent;
    let written = WrittenMove { row: Some((refused.mover(), row)), ..refused.written };
    let story = Story::of(&refused.before, written);
    let story = if story.outcome.is_ok() { story } else { stars_on_blocked(&story)? };
    if !(is_numbered && is_whole && other_is_right) {
        return None;
    }
    let (typed, span) = record.moves[index];
    let message =
        msg!("wrong-case", typed = typed, side = story.mover(), move = story.name(notation));
    log.add(Code::WrongCase, span, message);
    Some(story)
}

/// `1: 7L* 5R;`, with no rows and a semicolon after each pair, is how Donkers alone writes a game.
pub(super) fn is_donkers(record: &Record<'_>, log: &Log) -> bool {
    let text = &log.source.text;
    let is_rowless = |typed: &str| typed.starts_with(|c: char| c.is_ascii_digit());
    let ends_pair = |span: Span| text[span.end..].trim_start().starts_with(';');
    record.labels.first().is_some_and(|first| text[first.span.range()].ends_with(':'))
        && record.moves.iter().all(|(typed, _)| is_rowless(typed))
        && record.moves.get(1).is_some_and(|&(_, span)| ends_pair(span))
}
