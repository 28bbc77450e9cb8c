//! Game records as a lesson.

use super::text::literal;
use crate::game::record::{Game, annotated};
use crate::game::{About, Tree};
use crate::i18n::Language;
use crate::lesson::draft::Draft;
use crate::rules::{Notation, Position, Rules};
use crate::typed::{Record, Topic};

/// A step for each game, with its moves as a list.
pub(crate) fn of_records(games: &[(Record<'_>, Game)], name: &str, language: &Language) -> String {
    let mut draft = begin(games, name, language);
    for (number, (record, game)) in (1..).zip(games) {
        draft.step();
        if games.len() > 1 {
            add_heading(&mut draft, record, game, number);
        }
        add_game(&mut draft, &with_words(game), &game.about, rules_of(games));
    }
    draft.finish()
}

/// The rules of a lesson with these games.
pub(super) fn rules_of(games: &[(Record<'_>, Game)]) -> Rules {
    games.first().map_or_else(Rules::default, |(_, game)| game.opening.rules())
}

/// The head of a lesson, which is that of its game if it has only one.
pub(super) fn begin(games: &[(Record<'_>, Game)], name: &str, language: &Language) -> Draft {
    let only = games.first().filter(|_| games.len() == 1);
    let title = only.and_then(|(_, game)| title(game)).unwrap_or_else(|| name.to_owned());
    let mut draft = Draft::new(&literal(&title), language, rules_of(games), Notation::Donkers);
    if let Some((record, game)) = only {
        let others = other_headers(record, &game.about);
        if !others.is_empty() {
            draft.head_key("summary", &others.join(", "));
        }
        result(record).into_iter().for_each(|result| draft.head_key("result", &result));
    }
    draft
}

/// The same for one game among several.
pub(super) fn add_heading(draft: &mut Draft, record: &Record<'_>, game: &Game, number: usize) {
    draft.text("heading", &literal(&title(game).unwrap_or_else(|| number.to_string())));
    let notes =
        Vec::from_iter(other_headers(record, &game.about).into_iter().chain(result(record)));
    if !notes.is_empty() {
        draft.text("text", &notes.join(", "));
    }
}

fn title(game: &Game) -> Option<String> {
    game.about
        .players()
        .or_else(|| Some(game.about.event.clone()).filter(|event| !event.is_empty()))
}

fn result(record: &Record<'_>) -> Option<String> {
    record.header(Topic::Result).map(|header| header.value).or(record.result).map(literal)
}

/// The headers that no key of a step holds.
fn other_headers(record: &Record<'_>, about: &About) -> Vec<String> {
    let read = [Topic::Position, Topic::Notation, Topic::Variant, Topic::Rules, Topic::Result];
    let others = record.headers.iter().filter(|header| {
        let words = header.words();
        !read.contains(&header.topic)
            && words.contains(char::is_alphanumeric)
            && about.known().all(|(.., known)| known != words)
    });
    others.map(|header| literal(&format!("{}: {}", header.name, header.words()))).collect()
}

/// A record's tree, with its comments as a lesson has to type them.
pub(super) fn with_words(game: &Game) -> Tree<String> {
    game.tree.map(|comment, _| {
        let words = comment.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let words = words.replace("\\{", "{").replace("\\}", "}").replace("\\\\", "\\");
        literal(&words).replace('}', "\\}")
    })
}

/// The keys of a game, in a lesson with those rules.
pub(super) fn add_game(draft: &mut Draft, tree: &Tree<String>, about: &About, rules: Rules) {
    let own = tree.opening.rules();
    draft.map("game", about.known().map(|(key, _, words)| (key, words)));
    draft.rules(own, rules);
    if tree.opening == Position::start(own) {
        draft.key("board", "start");
    } else {
        draft.key("board", &tree.opening.to_string());
    }
    draft.block("play", annotated(tree).iter().map(String::as_str));
    draft.expect(&tree.after(tree.main_line().pop()));
}
