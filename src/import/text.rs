//! Somebody's prose as a lesson's text.

use pulldown_cmark::{Event, Parser, TagEnd};
use whatlang::{Detector, Lang};

use crate::audit::is_text;
use crate::document::Markup;
use crate::i18n::Language;
use crate::typed::IGNORE;

const LANGUAGES: [(Lang, &str); 3] = [(Lang::Spa, "es"), (Lang::Cat, "ca"), (Lang::Eng, "en")];

/// The built-in language that a text is in, unless it has too few words to tell.
pub(crate) fn language_of(text: &str) -> Option<Language> {
    let detector = Detector::with_allowlist(LANGUAGES.map(|(known, _)| known).into());
    let found = detector.detect(text).filter(|found| found.is_reliable())?;
    Language::parse(LANGUAGES.iter().find(|(known, _)| *known == found.lang())?.1)
}

/// Text that a lesson will show just as it is.
pub(super) fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars().filter(|c| !c.is_control()) {
        let follows_move = c == '*' && escaped.trim_end_matches('*').ends_with(['L', 'R']);
        if "\\`*_[]{<&#".contains(c) && !follows_move {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Some lines of a document as paragraphs.
pub(super) fn paragraphs(lines: &[&str], markup: Markup) -> String {
    let mut text = lines
        .iter()
        .map(|line| if is_text(line) && !line.contains(IGNORE) { line.trim() } else { "" })
        .collect::<Vec<_>>()
        .join("\n");
    if markup == Markup::Markdown {
        // Its links and images lead to files that the lesson does not have, so only the words are kept.
        let words = |event| match event {
            Event::Text(words) | Event::Code(words) => words.to_string(),
            Event::SoftBreak | Event::HardBreak => " ".to_owned(),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) => "\n\n".to_owned(),
            _ => String::new(),
        };
        text = Parser::new(&text).map(words).collect();
    }
    let paragraph = |lines: &str| {
        lines
            .lines()
            .filter(|line| !line.is_empty())
            .map(|line| literal(line.trim_matches(['|', '¶', ' '])).replacen("• ", "- ", 1))
            .collect::<Vec<_>>()
            .join("\n")
    };
    text.split("\n\n")
        .map(paragraph)
        .filter(|paragraph| !paragraph.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped_but_the_star_of_a_move_is_not() {
        assert_eq!(literal("*A6L** <b> {{ A5 }}"), r"\*A6L** \<b> \{\{ A5 }}");
    }

    #[test]
    fn markdown_keeps_its_words_and_loses_its_links() {
        let lines = ["See [the *house*](a.md).", "```", "Next"];
        assert_eq!(paragraphs(&lines, Markup::Markdown), "See the house.\n\nNext");
    }
}
