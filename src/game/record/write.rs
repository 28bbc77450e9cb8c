//! Writing a game as a record.

use crate::rules::{Notation, Position, Rules};
use crate::story::Story;

/// A record that `replay` reads back as the same game.
pub(crate) fn write(opening: &Position, stories: &[Story]) -> String {
    let changed = opening.rules().changed_from(Rules::default());
    let readings: Vec<_> = changed.map(|(setting, value)| format!("{setting}={value}")).collect();
    let headers = [
        ("Variant", opening.rules().variant().to_string()),
        ("Rules", readings.join(",")),
        ("Position", opening.to_string()),
        ("Notation", Notation::Donkers.to_string()),
    ];
    let mut text = String::new();
    for (name, value) in headers.iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("[{name} \"{value}\"]\n");
    }
    for (number, pair) in (1..).zip(stories.chunks(2)) {
        let names: Vec<_> = pair.iter().map(|story| story.name(Notation::Donkers)).collect();
        text += &format!("\n{number}. {}", names.join(" "));
    }
    text + "\n"
}
