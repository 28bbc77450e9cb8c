//! The search index: a script that holds every entry, and the code that searches them.

use super::assets;
use super::edition::Edition;
use super::writer::Writer;
use crate::rules::Named;
use crate::story::Rule;
use crate::verify::Lesson;
use crate::wire::{self, SearchEntry};

pub(super) const END: &str = "]);\n";

fn entry(href: &str, title: &str, text: &str) -> String {
    wire::json(&SearchEntry(href, title, text)) + ",\n"
}

/// The script as far as the lessons' entries: its code, the glossary and the rules.
pub(super) fn beginning(edition: &Edition<'_>) -> String {
    let (writer, words) = (edition.writer(), edition.words);
    let common = wire::json(&words.word("search-common-words"));
    let mut script = format!("{}ubaoIndex({common}, [\n", assets::search_code());
    for term in &edition.course.glossary {
        let title = format!("{} › {}", words.word("page-glossary"), writer.plain(&term.term));
        let href = writer.page("glossary", Some(&term.id));
        script += &entry(&href, &title, &writer.plain(&term.definition));
    }
    for rule in Rule::ALL {
        let title =
            format!("{} › {}", words.word("page-reference"), words.word(&format!("rule-{rule}")));
        let href = writer.page("reference", Some(rule.name()));
        script += &entry(&href, &title, &words.word(&format!("rule-{rule}-text")));
    }
    script
}

/// An entry for the lesson, and for each step that has words.
pub(super) fn entries(lesson: &Lesson, title: &str, writer: &Writer<'_>) -> String {
    let plain = |prose: Option<&_>| prose.map(|prose| writer.plain(prose)).unwrap_or_default();
    let href = |anchor| writer.page(&lesson.stem, anchor);
    let mut entries = entry(&href(None), title, &plain(lesson.summary.as_ref()));
    for step in &lesson.steps {
        let caption = step.figure.as_ref().and_then(|figure| figure.caption.as_ref());
        let text = [step.text.as_ref(), caption].map(plain).join(" ");
        let title = step.heading.as_ref().map_or_else(
            || title.to_owned(),
            |heading| format!("{title} › {}", writer.plain(heading)),
        );
        if text.len() > 1 || step.heading.is_some() {
            entries += &entry(&href(Some(&step.anchor)), &title, text.trim());
        }
    }
    entries
}
