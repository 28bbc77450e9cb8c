//! A game record as a lesson.

use super::text::literal;
use crate::game::record::Game;
use crate::i18n::Language;
use crate::lesson::draft::Draft;
use crate::rules::{Notation, Position, Side};
use crate::story::Story;
use crate::typed::{Record, Topic};

/// An annotated game: a step for each move, with the comments that follow it.
pub(crate) fn of_record(
    record: &Record<'_>,
    game: &Game,
    name: &str,
    language: &Language,
) -> String {
    let header = |topic| record.header(topic).map(|header| header.value);
    let players = header(Topic::Player(Side::South)).zip(header(Topic::Player(Side::North)));
    let title = players.map_or_else(
        || header(Topic::Title).unwrap_or(name).to_owned(),
        |(south, north)| format!("{south} – {north}"),
    );
    let rules = game.opening.rules();
    let mut draft = Draft::new(&literal(&title), language, rules, Notation::Donkers);
    let shown = [Topic::Position, Topic::Notation, Topic::Variant, Topic::Rules, Topic::Result];
    let about: Vec<_> = record
        .headers
        .iter()
        .filter(|header| !shown.contains(&header.topic) && !title.contains(header.value))
        .map(|header| literal(header.value))
        .collect();
    if !about.is_empty() {
        draft.head_key("summary", &about.join(", "));
    }
    header(Topic::Result)
        .or(record.result)
        .into_iter()
        .for_each(|result| draft.head_key("result", &literal(result)));
    let comment = |draft: &mut Draft, after: usize| {
        let comments =
            record.comments.iter().filter(|comment| comment.0 == after && !comment.1.is_empty());
        let text: Vec<_> = comments
            .map(|comment| literal(&comment.1.split_whitespace().collect::<Vec<_>>().join(" ")))
            .collect();
        if !text.is_empty() {
            draft.text("text", &text.join("\n\n"));
        }
    };
    draft.step();
    if game.opening == Position::start(rules) {
        draft.key("board", "start")
    } else {
        draft.key("board", &game.opening.to_string())
    }
    comment(&mut draft, 0);
    for (index, (played, next)) in game.stories.iter().filter_map(Story::made).enumerate() {
        draft.step();
        draft.key("play", &played.to_string());
        draft.key("frames", "result");
        comment(&mut draft, index + 1);
        draft.expect(&next);
    }
    draft.finish()
}
