//! The style sheet and the scripts, with the words and board pieces that the scripts show.

use std::collections::BTreeMap;

use base64::Engine;
use serde_json::{Map, Value, json};

use super::edition::Edition;
use super::{Format, Sink};
use crate::i18n::{Catalog, msg};
use crate::rules::{Hole, Named, Position, Rules, SEEDS, Side, Variant};
use crate::story::view::{Part, Rows, View};
use crate::story::{Phrase, Rule};
use crate::verify::Course;

const STYLE: &str = "assets/ubao.css";
const SCRIPT: &str = "assets/ubao.js";
const PRACTICE: &str = "assets/practice.js";

pub(super) const BUILT_IN_STYLE: &str = include_str!("../../templates/style.css");
const ENGINE: &[u8] = include_bytes!("../../templates/engine.wasm");

/// Some scripts as one, in the order in which they run.
macro_rules! bundle {
    ($($name:literal),+) => {
        concat!("\"use strict\";\n", $(include_str!(concat!("../../templates/scripts/", $name, ".js"))),+)
    };
}

const SCRIPTS: &str = bundle!(
    "dom",
    "words",
    "store",
    "board",
    "grid",
    "playback",
    "stage",
    "player",
    "chooser",
    "exercise",
    "prediction",
    "search",
    "page"
);
/// The scripts that only the practice page loads.
const PRACTICE_SCRIPTS: &str = bundle!("engine", "game", "sharing", "editor", "panel", "practice");

/// The files that every language shares.
pub(super) fn shared(
    course: &Course,
    format: Format,
    sink: &dyn Sink,
) -> Vec<(&'static str, String)> {
    let mut files = Vec::new();
    if format != Format::Markdown && sink.wants(STYLE) {
        files.push((STYLE, style(course)));
    }
    if format == Format::Html && sink.wants(SCRIPT) {
        files.push((SCRIPT, SCRIPTS.to_owned()));
    }
    if format == Format::Html && course.practice && sink.wants(PRACTICE) {
        // A classic script loads from a `file:` address, where fetching the module would fail.
        let module = base64::engine::general_purpose::STANDARD.encode(ENGINE);
        files.push((PRACTICE, format!("{PRACTICE_SCRIPTS}ubaoPractice(\"{module}\");\n")));
    }
    files
}

fn style(course: &Course) -> String {
    let own = |name: &str| {
        course.templates.iter().find(|own| own.0 == name).map(|own| own.1.text.as_str())
    };
    let on_page = course
        .colors
        .iter()
        .filter(|(part, _)| ![Part::Board, Part::Hole, Part::Ink].contains(part));
    let colors: String =
        on_page.map(|(part, hex)| format!(":root {{ --set-{part}: {hex}; }}\n")).collect();
    [own("style.css").unwrap_or(BUILT_IN_STYLE), &colors, own("custom.css").unwrap_or_default()]
        .concat()
}

pub(super) fn kit_name(view: View, variant: Variant) -> String {
    let View { seeds, coordinates, stock, bottom, rows, theme, .. } = view;
    format!(
        "{variant}-{theme}-{bottom}-{rows}-{seeds}-{}{}",
        u8::from(coordinates),
        u8::from(stock)
    )
}

/// The rules as the practice page's links and its engine take them: `zanzibar,takasia=none`.
fn rules_words(rules: Rules) -> String {
    let changed = rules.changed_from(Rules::default());
    changed.fold(rules.variant().to_string(), |words, (setting, value)| {
        format!("{words},{setting}={value}")
    })
}

/// What follows the `#` in a link to the practice page.
pub(super) fn practice_link(position: &Position) -> String {
    format!("{};{};", rules_words(position.rules()), position.to_string().replace(' ', "_"))
}

/// A message for scripts to fill in: its forms, and which one each number takes.
///
/// Fluent is asked for every number that can occur, so no script needs a language's plural rules.
fn blanks(key: String, words: &Catalog) -> Value {
    let blank = |name: &str| format!("{{{name}}}");
    let say = |number: u32| {
        let mut message = msg!(key.clone(), n = number);
        let names = ["side", "opponent", "hole", "from", "to", "move", "total"];
        message.args.extend(names.map(|name| (name, blank(name).into())));
        words.say(&message)
    };
    // Most messages have no number, and these tell apart the plural forms of any language.
    let first = say(0);
    if [1, 2, 3, 11].into_iter().all(|number| say(number) == first) {
        return first.into();
    }
    let (mut forms, mut choice) = (Vec::new(), String::new());
    for number in 0..=SEEDS {
        let text = say(number);
        // A digit in the wording itself makes the form right for this number only, which is enough.
        let form = text.replace(&number.to_string(), &blank("n"));
        let index = forms
            .iter()
            .position(|known: &String| known.replace(&blank("n"), &number.to_string()) == text);
        let index = index.unwrap_or_else(|| {
            forms.push(form);
            forms.len() - 1
        });
        choice.extend(char::from_u32(u32::from(b'0') + index as u32));
    }
    let last = choice.chars().last().unwrap_or('0');
    if forms.len() == 1 {
        json!(forms[0])
    } else {
        json!([format!("{}{last}", choice.trim_end_matches(last)), forms])
    }
}

fn messages(prefix: &str, words: &Catalog) -> Map<String, Value> {
    Catalog::keys(prefix)
        .map(|key| (key[prefix.len()..].to_owned(), blanks(key.to_owned(), words)))
        .collect()
}

/// The script that gives a language's pages their words and their boards.
pub(super) fn words(edition: &Edition<'_>) -> String {
    let words = edition.words;
    let figures = edition
        .course
        .lessons
        .iter()
        .flat_map(|lesson| &lesson.steps)
        .filter_map(|step| step.figure.as_ref());
    let looks: std::collections::HashSet<_> =
        figures.map(|figure| (figure.view, figure.sequence.variant())).collect();
    let kits: BTreeMap<_, _> = looks
        .into_iter()
        .map(|(view, variant)| (kit_name(view, variant), edition.artist().kit(view, variant)))
        .collect();
    let told: Map<_, _> = Phrase::ALL
        .iter()
        .map(|phrase| (phrase.to_string(), blanks(format!("tell-{phrase}"), words)))
        .collect();
    let mut ui = messages("ui-", words);
    ui.extend(
        ["figure-hand", "figure-stock"].map(|key| (key.to_owned(), blanks(key.to_owned(), words))),
    );
    let kind = |hole: Hole| {
        [(hole.is_house(), "nyumba"), (hole.is_kichwa(), "kichwa"), (hole.is_kimbi(), "kimbi")]
            .into_iter()
            .find(|kind| kind.0)
    };
    let data = json!({
        "sides": Side::BOTH.map(|side| words.word(side.name())),
        "holes": Hole::all().map(|hole| json!([hole.to_string(), kind(hole).map_or("", |kind| kind.1)])).collect::<Vec<_>>(),
        "told": told,
        "ui": ui,
        "kits": kits,
    });
    format!("var ubaoWords = {data};\n")
}

/// The rule whose lesson explains a refusal.
fn rule_of(phrase: Phrase) -> Option<Rule> {
    match phrase {
        Phrase::WrongTurn | Phrase::EmptyHole => Some(Rule::Corner),
        Phrase::GameOver => Some(Rule::WinFrontRow),
        _ => phrase.broken_rule(),
    }
}

/// The practice page's own data, as JSON that is safe inside a script element.
pub(super) fn practice(edition: &Edition<'_>) -> String {
    let (course, writer) = (edition.course, edition.writer());
    let lesson = |&phrase: &Phrase| {
        let rule = rule_of(phrase)?;
        let link = match edition.teaching(rule).first() {
            Some((lesson, step)) => {
                [writer.page(&lesson.stem, Some(&step.anchor)), writer.plain(&lesson.title)]
            }
            None => {
                [writer.page("reference", Some(rule.name())), edition.words.word("page-reference")]
            }
        };
        Some((phrase.to_string(), json!(link)))
    };
    let kits = Variant::ALL.iter().flat_map(|&variant| {
        Side::BOTH.map(|bottom| {
            let view =
                View { bottom, rows: Rows::All, stock: true, coordinates: true, ..course.view };
            (format!("{variant}-{bottom}"), edition.artist().kit(view, variant))
        })
    });
    let data = json!({
        "rules": rules_words(course.rules),
        "notation": course.view.notation.name(),
        "lessons": Phrase::ALL.iter().filter_map(lesson).collect::<Map<_, _>>(),
        "kits": kits.collect::<Map<_, _>>(),
        "ui": messages("play-", edition.words),
    });
    data.to_string().replace('<', "\\u003c")
}
