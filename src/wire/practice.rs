//! The practice page's data, and the links that lead to it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::kit::Kit;
use super::words::{Message, messages};
use crate::diagram::Artist;
use crate::rules::{Named, Notation, Position, Rules, Side, Variant};
use crate::story::view::{Rows, View};
use crate::story::{Phrase, Rule};
use crate::verify::Course;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PracticeData {
    rules: String,
    notation: &'static str,
    /// The rules and notations of the course's lessons, in any of which a copied step must work.
    typed_in: String,
    /// By a refusal's phrase, the address and the title of the page that teaches the rule.
    lessons: BTreeMap<&'static str, (String, String)>,
    /// By the variant and the side at the bottom.
    kits: BTreeMap<String, Kit>,
    ui: BTreeMap<&'static str, Message>,
}

impl PracticeData {
    pub(crate) fn new(
        course: &Course,
        artist: &Artist<'_>,
        page_about: impl Fn(Rule) -> (String, String),
    ) -> Self {
        let lesson = |&phrase: &Phrase| Some((phrase.name(), page_about(rule_of(phrase)?)));
        let kits = Variant::ALL.iter().flat_map(|&variant| {
            Side::BOTH.map(|bottom| {
                let view =
                    View { bottom, rows: Rows::All, stock: true, coordinates: true, ..course.view };
                (format!("{variant}-{bottom}"), Kit::new(artist, view, variant))
            })
        });
        Self {
            rules: write_rules(course.rules),
            notation: course.view.notation.name(),
            typed_in: write_typed_in(course),
            lessons: Phrase::ALL.iter().filter_map(lesson).collect(),
            kits: kits.collect(),
            ui: messages("play-", artist.words),
        }
    }
}

/// The rule whose lesson explains a refusal.
fn rule_of(phrase: Phrase) -> Option<Rule> {
    match phrase {
        Phrase::WrongTurn | Phrase::EmptyHole => Some(Rule::Corner),
        Phrase::GameOver => Some(Rule::WinFrontRow),
        _ => phrase.broken_rule(),
    }
}

/// The rules as links and the engine take them: `zanzibar,takasia=none`.
fn write_rules(rules: Rules) -> String {
    let changed = rules.changed_from(Rules::default());
    changed.fold(rules.variant().to_string(), |words, (setting, value)| {
        format!("{words},{setting}={value}")
    })
}

pub(super) fn read_rules(words: &str) -> Option<Rules> {
    let mut words = words.split(',');
    let variant = Variant::from_name(words.next()?)?;
    words.try_fold(Rules::new(variant), |rules, reading| {
        let (setting, value) = reading.split_once('=')?;
        rules.with(setting, value).ok()
    })
}

/// As in `zanzibar:kiba kujifunza:donkers`.
fn write_typed_in(course: &Course) -> String {
    let each = course.lessons.iter().map(|lesson| lesson.typed_in);
    let each = each.map(|(rules, notation)| format!("{}:{notation}", write_rules(rules)));
    Vec::from_iter(BTreeSet::from_iter(each)).join(" ")
}

pub(super) fn read_typed_in(words: &str) -> Option<Vec<(Rules, Notation)>> {
    let read = |word: &str| {
        let (rules, notation) = word.split_once(':')?;
        Some((read_rules(rules)?, Notation::from_name(notation)?))
    };
    words.split_whitespace().map(read).collect()
}

/// What follows the `#` in a link to the practice page.
pub(super) fn link(position: &Position) -> String {
    format!("{};{};", write_rules(position.rules()), position.to_string().replace(' ', "_"))
}
