//! A diagnostic in words: for a terminal, and as JSON.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

use super::{Comparison, Diagnostic, Seeds, Span, printable};
use crate::i18n::Catalog;
use crate::rules::{Hole, Named};

/// Lines that come to more bytes than this are shown only round the fault.
const LONGEST_SNIPPET: usize = 2_000;
/// How many bytes are then shown on each side of it.
const CONTEXT: usize = 60;

impl Diagnostic {
    pub(crate) fn severity(&self) -> &'static str {
        if self.is_error() { "error" } else { "warning" }
    }

    /// The source line with the fault underlined, then the hints.
    pub(crate) fn render(&self, words: &Catalog, colour: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let level = level.with_name(words.word(self.severity()));
        let title =
            level.clone().primary_title(words.say(&self.details.message)).id(self.code.name());
        let mut group = Group::with_title(title);
        let (name, mut heading) = (printable(&self.source.name), None);
        group = if self.source.text.is_empty() {
            group.element(Origin::path(name))
        } else if let Some(place) = self.landmark(words) {
            heading = Some(group.element(Origin::path(format!("{name}, {place}"))));
            self.with_snippet(Group::with_level(level), None)
        } else {
            self.with_snippet(group, Some(name))
        };
        if let Some(boards) = &self.details.boards {
            group = group.element(Level::NOTE.no_name().message(boards.side_by_side(words)));
        }
        for hint in &self.details.hints {
            let help = Level::HELP.with_name(words.word("help"));
            group = group.element(help.message(words.say(hint).replace(char::is_control, " ")));
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&Vec::from_iter(heading.into_iter().chain([group])))
    }

    fn landmark(&self, words: &Catalog) -> Option<String> {
        Some(printable(&words.say(&self.source.landmark(self.span.start, "place")?)))
    }

    fn with_snippet<'a>(&'a self, group: Group<'a>, name: Option<String>) -> Group<'a> {
        let source = &self.source;
        let snap = |at: usize| (0..=at).rfind(|&at| source.text.is_char_boundary(at)).unwrap_or(0);
        let others = self.details.boards.iter().flat_map(Comparison::wrong).map(|(.., span)| span);
        let others = others.filter(|span| span.start > self.span.start);
        // A value that runs over several lines is underlined on its first.
        let on_one_line = |span: Span| {
            let end = source.line(source.line_of(span.start)).end;
            Span::from(snap(span.start.min(end))..snap(span.end.min(end)))
        };
        let spans: Vec<_> = [self.span].into_iter().chain(others).map(on_one_line).collect();
        let (first, column) = source.place(spans[0].start);
        let last = spans.iter().map(|span| source.line_of(span.start)).max().unwrap_or(first);
        let line = source.line(first);
        let snippet = |shown: Span| {
            let underline = |span: &Span| {
                let end = span.end.min(shown.end);
                AnnotationKind::Primary.span(span.start - shown.start..end - shown.start)
            };
            let inside = spans.iter().filter(|span| span.start <= shown.end);
            Snippet::source(&source.text[shown.range()])
                .line_start(first)
                .annotations(inside.map(underline).collect::<Vec<_>>())
        };
        let lines = Span::from(line.start..source.line(last).end);
        if lines.range().len() <= LONGEST_SNIPPET {
            return group.element(snippet(lines).path(name));
        }
        let start = snap(spans[0].start.saturating_sub(CONTEXT).max(line.start));
        let end = snap((spans[0].start + CONTEXT).min(line.end));
        group
            .elements(name.map(|name| Origin::path(name).line(first).char_column(column)))
            .element(snippet((start..end).into()))
    }

    /// The workflow command that GitHub Actions shows beside the line.
    pub(crate) fn annotation(&self, words: &Catalog) -> String {
        let escape = |text: &str| {
            printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"))
        };
        // GitHub knows a file by forward slashes, on Windows too.
        let name = self.source.name.replace(std::path::MAIN_SEPARATOR, "/");
        let file = escape(name.trim_start_matches("./")).replace(':', "%3A").replace(',', "%2C");
        let landmark = self.landmark(words);
        let (line, column) =
            if landmark.is_some() { (1, 1) } else { self.source.place(self.span.start) };
        let said = [&self.details.message].into_iter().chain(&self.details.hints);
        let said: Vec<_> = said.map(|line| words.say(line)).chain(landmark).collect();
        format!(
            "::{} file={file},line={line},col={column},title={}::{}",
            self.severity(),
            self.code,
            escape(&said.join("\n"))
        )
    }

    pub(crate) fn json(&self, words: &Catalog) -> Value {
        let (line, column) = self.source.place(self.span.start);
        let mut json = json!({
            "severity": self.severity(),
            "code": self.code.name(),
            "file": self.source.name,
            "line": line,
            "column": column,
            "message": words.say(&self.details.message),
            "hints": self.details.hints.iter().map(|hint| words.say(hint)).collect::<Vec<_>>(),
        });
        if let Some(page) = self.source.page_of(self.span.start) {
            json["page"] = page.into();
        }
        if let Some(boards) = &self.details.boards {
            let hole = |(hole, stated, _): (Hole, Seeds, Span)| {
                let stated = stated.count().map_or_else(|| json!(stated.to_string()), Value::from);
                json!({"hole": hole.to_string(), "stated": stated, "actual": boards.actual.seeds(hole)})
            };
            json["holes"] = boards.wrong().map(hole).collect();
        }
        json
    }
}
