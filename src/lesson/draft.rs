//! Writing a lesson file as an author would lay it out.

use std::collections::BTreeSet;

use super::yaml::quoted;
use crate::i18n::Language;
use crate::rules::{Hole, Named, Notation, Position, Rules, Setup, Side, Stage};
use crate::story::Story;
use crate::typed::type_board;

#[derive(Default)]
pub(crate) struct Draft {
    head: String,
    steps: String,
    /// Whether the next key is the first of a step.
    opens_step: bool,
}

/// The readings of `rules` that are not those of `base`, as a YAML map.
pub(crate) fn readings(rules: Rules, base: Rules) -> Option<String> {
    let changed: Vec<_> =
        rules.changed_from(base).map(|(setting, value)| format!("{setting}: {value}")).collect();
    (!changed.is_empty()).then(|| format!("{{{}}}", changed.join(", ")))
}

/// Steps to paste into any of some lessons, each given by its rules and its notation. Each part of
/// a game is a step that plays its moves and claims its last board.
pub(crate) fn steps_of(parts: &[(Position, Vec<Story>)], lessons: &[(Rules, Notation)]) -> String {
    let lessons = || lessons.iter().copied().chain([Default::default()]);
    let mut draft = Draft::default();
    for (opening, stories) in parts {
        let rules = opening.rules();
        draft.step();
        draft.key("board", &opening.to_string());
        if lessons().any(|(other, _)| other.variant() != rules.variant()) {
            draft.key("variant", rules.variant().name());
        }
        let changed = lessons().flat_map(|(other, _)| rules.changed_from(other));
        let changed = BTreeSet::from_iter(changed.map(|(name, value)| format!("{name}: {value}")));
        if !changed.is_empty() {
            draft.key("rules", &format!("{{{}}}", Vec::from_iter(changed).join(", ")));
        }
        let names: Vec<_> = stories.iter().map(|story| story.name(Notation::Donkers)).collect();
        if !names.is_empty() {
            if lessons().any(|(_, notation)| notation != Notation::Donkers) {
                draft.key("notation", Notation::Donkers.name());
            }
            draft.key("play", &names.join(" "));
        }
        draft.expect(&Story::position_after(opening, stories));
    }
    draft.steps.trim_start_matches('\n').to_owned()
}

impl Draft {
    pub(crate) fn new(title: &str, language: &Language, rules: Rules, notation: Notation) -> Self {
        let mut draft = Self::default();
        draft.head_key("title", title);
        draft.head_key("language", language.code());
        if rules.variant() != Rules::default().variant() {
            draft.head_key("variant", rules.variant().name());
        }
        draft.head.extend(
            readings(rules, Rules::default()).map(|readings| format!("rules: {readings}\n")),
        );
        if notation != Notation::default() {
            draft.head_key("notation", notation.name());
        }
        draft
    }

    /// Has the lesson print its moves in that notation, which is the one that its texts are read in.
    pub(crate) fn print_in(&mut self, notation: Notation) {
        if notation != Notation::default() {
            self.head += &format!("view: {{notation: {notation}}}\n");
        }
    }

    pub(crate) fn head_key(&mut self, key: &str, text: &str) {
        self.head += &format!("{key}: {}\n", quoted(text));
    }

    pub(crate) fn step(&mut self) {
        self.opens_step = true;
    }

    /// Adds a key whose value is YAML already.
    pub(crate) fn key(&mut self, key: &str, value: &str) {
        self.steps += if std::mem::take(&mut self.opens_step) { "\n  - " } else { "    " };
        self.steps += format!("{key}: {value}").trim_end();
        self.steps.push('\n');
    }

    pub(crate) fn text(&mut self, key: &str, text: &str) {
        if text.contains('\n') {
            self.block(key, text.trim().lines())
        } else {
            self.key(key, &quoted(text))
        }
    }

    /// A key whose value is a map of plain words, on one line.
    pub(crate) fn map<'a>(&mut self, key: &str, entries: impl Iterator<Item = (&'a str, &'a str)>) {
        let plain = |words: &str| match words.chars().all(|c| c.is_alphabetic() || c == ' ') {
            true => quoted(words),
            false => serde_json::Value::from(words).to_string(),
        };
        let entries: Vec<_> =
            entries.map(|(key, words)| format!("{}: {}", plain(key), plain(words))).collect();
        self.key(key, &format!("{{{}}}", entries.join(", ")));
    }

    /// A key with a map of plain words under it, an entry to a line.
    pub(crate) fn entries<'a>(
        &mut self,
        key: &str,
        entries: impl Iterator<Item = (&'a str, &'a str)>,
    ) {
        self.key(key, "");
        entries.for_each(|(key, words)| self.key(&format!("  {key}"), &quoted(words)));
    }

    /// The keys that a step needs to be played under `rules`, in a lesson with `base`.
    pub(crate) fn rules(&mut self, rules: Rules, base: Rules) {
        if rules.variant() != base.variant() {
            self.key("variant", rules.variant().name());
        }
        readings(rules, base).into_iter().for_each(|readings| self.key("rules", &readings));
    }

    /// A key that may be indented under another, with the lines of its value.
    pub(crate) fn block<'a>(&mut self, key: &str, lines: impl IntoIterator<Item = &'a str>) {
        self.key(key, "|");
        let indent = 6 + key.len() - key.trim_start().len();
        lines.into_iter().for_each(|line| {
            self.steps += &(format!("{:indent$}{line}", "").trim_end().to_owned() + "\n")
        });
    }

    /// The four rows as the value of a key.
    pub(crate) fn rows(&mut self, key: &str, cell: impl Fn(Hole) -> String) {
        self.block(key, type_board(cell).iter().map(String::as_str));
    }

    /// Claims a position's board, and its winner if it has one.
    pub(crate) fn expect(&mut self, position: &Position) {
        self.key("expect", "");
        if let Some(winner) = position.winner() {
            self.key("  winner", winner.name());
        }
        self.rows("  board", |hole| position.board().seeds(hole).to_string());
    }

    /// A typed board, and whatever else of the position a lesson would not assume.
    pub(crate) fn setup(&mut self, setup: &Setup) {
        self.rows("board", |hole| setup.board.seeds(hole).to_string());
        self.changes(&Setup::assumed(setup.board, setup.rules), setup);
    }

    /// The keys that turn one set-up into another with the same board.
    pub(crate) fn changes(&mut self, from: &Setup, to: &Setup) {
        let per_side = |value: &dyn Fn(Side) -> Option<String>| {
            let given: Vec<_> = Side::BOTH
                .into_iter()
                .filter_map(|side| Some(format!("{side}: {}", value(side)?)))
                .collect();
            (!given.is_empty()).then(|| format!("{{{}}}", given.join(", ")))
        };
        let stage = |setup: &Setup| {
            if Side::BOTH.iter().all(|&side| setup.stock[side].is_empty()) {
                Stage::Mtaji
            } else {
                Stage::Namua
            }
        };
        let stock = |side| {
            to.stock[side]
                .known()
                .filter(|_| to.stock[side] != from.stock[side] && stage(to) == Stage::Namua)
        };
        let keys = [
            ("turn", (to.turn != from.turn).then(|| to.turn.to_string())),
            ("stage", (stage(to) != stage(from)).then(|| stage(to).to_string())),
            ("stock", per_side(&|side| stock(side).map(|seeds| seeds.to_string()))),
            (
                "house",
                per_side(&|side| {
                    (to.house[side] != from.house[side]).then(|| to.house[side].to_string())
                }),
            ),
            (
                "takasia",
                (to.blocked != from.blocked)
                    .then(|| to.blocked.map_or("none".to_owned(), |hole| hole.to_string())),
            ),
        ];
        keys.into_iter()
            .for_each(|(key, value)| value.into_iter().for_each(|value| self.key(key, &value)));
    }

    pub(crate) fn finish(self) -> String {
        format!("{}steps:{}", self.head, if self.steps.is_empty() { " []\n" } else { &self.steps })
    }
}
