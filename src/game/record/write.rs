//! Writing a game as a record.

use crate::game::{About, Branch, Item, Tree};
use crate::rules::{Notation, Position, Rules};
use crate::story::Story;
use crate::typed::{DIAGRAM, Header, Record, Topic};

/// The characters of a line, unless one word is longer.
const WIDTH: usize = 90;

/// A record that `replay` reads back as the same game.
pub(crate) fn write(opening: &Position, stories: &[Story]) -> String {
    let mut text = set_up(opening, Notation::Donkers);
    for (number, pair) in (1..).zip(stories.chunks(2)) {
        let names: Vec<_> = pair.iter().map(|story| story.name(Notation::Donkers)).collect();
        text += &format!("\n{number}. {}", names.join(" "));
    }
    text + "\n"
}

/// The same for an annotated game, whose comments are plain words.
pub(crate) fn write_game(tree: &Tree<String>, about: &About, notation: Notation) -> String {
    let known = about.known().map(|(_, name, value)| header((name, value)));
    let headers: String =
        known.chain(about.notes.iter().map(|(name, words)| note(name, words))).collect();
    let escaped = |words: &String, _: &[usize], _| {
        words.replace('\\', "\\\\").replace('{', "\\{").replace('}', "\\}")
    };
    format!(
        "{headers}{}\n{}\n",
        set_up(&tree.opening, notation),
        annotated(&tree.map(escaped), notation).join("\n")
    )
}

fn header((name, value): (&str, &str)) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', " ");
    format!("[{name} \"{value}\"]\n")
}

/// A note is a header, unless a reader would act on one of that name or refuse it.
fn note(name: &str, words: &str) -> String {
    let typed = header((name, words));
    let is_free = |own: &Header<'_>| {
        matches!(own.topic, Topic::Other | Topic::Game | Topic::Title)
            && own.name == name
            && own.mistaken_for().is_none()
            && !own.hides_moves()
    };
    let is_header = Record::all(&typed).any(|record| record.headers.iter().any(is_free));
    if is_header { typed } else { format!("% {name}: {words}").replace('\n', " ") + "\n" }
}

fn set_up(opening: &Position, notation: Notation) -> String {
    let changed = opening.rules().changed_from(Rules::default());
    let readings: Vec<_> = changed.map(|(setting, value)| format!("{setting}={value}")).collect();
    let headers = [
        ("Variant", opening.rules().variant().to_string()),
        ("Rules", readings.join(",")),
        ("Position", opening.to_string()),
        ("Notation", notation.to_string()),
    ];
    let given = headers.iter().filter(|(_, value)| !value.is_empty());
    given.map(|(name, value)| header((name, value))).collect()
}

/// The lines of a game's moves and annotations, for a record or a `play`. A side line that they
/// can't hold as one becomes a comment.
pub(crate) fn annotated(tree: &Tree<String>, notation: Notation) -> Vec<String> {
    let shown = |item: &Item<String>| match item {
        Item::Open(Branch::Silent) => Item::Open(Branch::Aside),
        other => other.clone(),
    };
    let tree = Tree { items: tree.items.iter().map(shown).collect(), ..tree.clone() };
    let mut words: Vec<String> = Vec::new();
    // What closes each line that is open, and what has yet to be joined to the next word.
    let (mut closers, mut opener) = (Vec::new(), String::new());
    for (item, number) in tree.listed() {
        let number = number.map(|number| number + " ").unwrap_or_default();
        let mut push = |word: &str| words.push(std::mem::take(&mut opener) + word);
        match item {
            Item::Move(node) => {
                let node = &tree.nodes[*node];
                push(&format!("{number}{}{}", node.story.name(notation), node.mark));
            }
            Item::Comment { text, .. } => {
                format!("{number}{{{text}}}").split_whitespace().for_each(push);
            }
            Item::Diagram(_) => push(&format!("{{{DIAGRAM}}}")),
            Item::Open(branch) => {
                let (open, close) =
                    if *branch == Branch::Instead { ('(', ')') } else { ('{', '}') };
                opener.push(open);
                closers.push(close);
            }
            Item::Close => words.last_mut().into_iter().for_each(|last| last.extend(closers.pop())),
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => line.extend([" ", &word]),
            None => lines.push(word),
        }
    }
    lines
}
