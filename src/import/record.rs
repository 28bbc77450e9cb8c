//! Game records as a lesson.

use super::text::literal;
use crate::game::Tree;
use crate::game::record::{Game, annotated};
use crate::i18n::Language;
use crate::lesson::LessonNotation;
use crate::lesson::draft::Draft;
use crate::rules::{Named, Notation, Position, Rules};

/// A step for each game, with its moves as a list.
pub(crate) fn of_records(games: &[Game], name: &str, language: &Language) -> String {
    let mut draft = begin(games, name, language);
    for (number, game) in (1..).zip(games) {
        draft.step();
        if games.len() > 1 {
            add_heading(&mut draft, game, number);
        }
        add_game(&mut draft, &with_words(game), game, games);
    }
    draft.finish()
}

/// The rules of a lesson with these games.
pub(super) fn rules_of(games: &[Game]) -> Rules {
    games.first().map_or_else(Rules::default, |game| game.opening.rules())
}

/// A game keeps its notation if a lesson can have it, since its comments name moves in that one.
pub(super) fn notation_of(game: &Game) -> Notation {
    LessonNotation::of(game.notation).map_or_else(Notation::default, |own| own.0)
}

fn first_notation(games: &[Game]) -> Notation {
    games.first().map_or_else(Notation::default, notation_of)
}

/// The head of a lesson, which is that of its game if it has only one.
pub(super) fn begin(games: &[Game], name: &str, language: &Language) -> Draft {
    let only = games.first().filter(|_| games.len() == 1);
    let title = only.and_then(title).unwrap_or_else(|| name.to_owned());
    let mut draft = Draft::new(&literal(&title), language, rules_of(games), first_notation(games));
    draft.print_in(first_notation(games));
    if let Some(game) = only.filter(|game| !game.about.result.is_empty()) {
        draft.head_key("result", &literal(&game.about.result));
    }
    draft
}

/// The same for one game among several.
pub(super) fn add_heading(draft: &mut Draft, game: &Game, number: usize) {
    draft.text("heading", &literal(&title(game).unwrap_or_else(|| number.to_string())));
}

fn title(game: &Game) -> Option<String> {
    game.about
        .players()
        .or_else(|| Some(game.about.event.clone()).filter(|event| !event.is_empty()))
}

/// A record's tree, with its comments as a lesson has to type them.
pub(super) fn with_words(game: &Game) -> Tree<String> {
    game.tree.map(|comment, _, _| {
        let words = comment.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let words = words.replace("\\{", "{").replace("\\}", "}").replace("\\\\", "\\");
        literal(&words).replace('}', "\\}")
    })
}

/// The keys of a game with that tree, in a lesson of those games.
pub(super) fn add_game(draft: &mut Draft, tree: &Tree<String>, game: &Game, games: &[Game]) {
    let (own, notes) = (tree.opening.rules(), &game.about.notes);
    // The result of a lesson's only game is the lesson's.
    let facts = game.about.known().map(|(key, _, words)| (key, words));
    let facts = facts.filter(|(key, _)| *key != "result" || games.len() > 1);
    if notes.is_empty() {
        draft.map("game", facts);
    } else {
        draft.entries("game", facts);
        draft.map("  notes", notes.iter().map(|(name, words)| (&**name, &**words)));
    }
    draft.rules(own, rules_of(games));
    let notation = notation_of(game);
    if notation != first_notation(games) {
        draft.key("notation", notation.name());
        draft.map("view", [("notation", notation.name())].into_iter());
    }
    if tree.opening == Position::start(own) {
        draft.key("board", "start");
    } else {
        draft.key("board", &tree.opening.to_string());
    }
    draft.block("play", annotated(tree, notation).iter().map(String::as_str));
    draft.expect(&tree.after(tree.main_line().pop()));
}
