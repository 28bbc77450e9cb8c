//! A document or a game record as a lesson.

use std::collections::HashSet;

use pulldown_cmark::{Event, Parser, TagEnd};

use super::captions::is_text;
use super::replay::Game;
use super::{Audit, Finding};
use crate::diagnostic::Span;
use crate::document::Markup;
use crate::explain::{Line, Moment, Verdict};
use crate::i18n::Language;
use crate::lesson::draft::{Draft, readings};
use crate::rules::{Notation, Position, Rules, Setup, Side, Variant};
use crate::story::{Action, Story};
use crate::typed::{IGNORE, Record, Topic};

/// The commonest words that tell the built-in languages apart.
const TELLING_WORDS: [(&str, [&str; 8]); 3] = [
    ("en", ["the", "and", "of", "is", "to", "seeds", "with", "hole"]),
    ("es", ["y", "los", "las", "con", "por", "semillas", "agujero", "juega"]),
    ("ca", ["i", "els", "les", "amb", "per", "llavors", "forat", "és"]),
];

/// The language that a text seems to be in.
pub(crate) fn language_of(text: &str) -> Option<Language> {
    let text = text.to_lowercase();
    let count = |words: &[&str]| {
        text.split(|c: char| !c.is_alphabetic()).filter(|word| words.contains(word)).count()
    };
    let (count, code) = TELLING_WORDS.iter().map(|(code, words)| (count(words), code)).max()?;
    Language::parse(code).filter(|_| count > 0)
}

/// Text that a lesson will show just as it is.
fn literal(text: &str) -> String {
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
fn paragraphs(lines: &[&str], markup: Markup) -> String {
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

fn id(index: usize) -> String {
    format!("diagram-{}", index + 1)
}

/// The lesson that shows a document's diagrams among its prose. A wrong diagram stays wrong, as a
/// claim, so that checking the lesson points it out.
pub(crate) fn of_document(
    audit: &Audit,
    findings: &[Finding],
    name: &str,
    language: &Language,
    rules: Rules,
) -> String {
    let variants = || {
        findings.iter().filter_map(|finding| Some(finding.explanation.known?.setup.rules.variant()))
    };
    let rules = rules.with_variant(
        if variants().all(|variant| variant == Variant::Kujifunza) && variants().count() > 0 {
            Variant::Kujifunza
        } else {
            Variant::Zanzibar
        },
    );
    let page = &audit.page;
    let captions: HashSet<_> =
        findings.iter().filter_map(|finding| Some(finding.found.caption_line?.start)).collect();
    let place = |line: &str| Span::of(line, &page.text).unwrap_or_default();
    let lines = |from: usize, to: usize| {
        let typed = page.text[from..to.max(from)].split('\n');
        typed
            .map(|line| if captions.contains(&place(line).start) { "" } else { line })
            .collect::<Vec<_>>()
    };
    let first_diagram = findings.first().map_or(0, |finding| finding.found.diagram.lines.start);
    let title = lines(0, first_diagram)
        .into_iter()
        .find(|line| is_text(line))
        .filter(|line| line.chars().count() <= 90);
    let mut end = title.map_or(0, |line| place(line).end);
    let title = title.map_or_else(|| literal(name), |line| paragraphs(&[line], page.markup));
    let mut writer = Writer {
        draft: Draft::new(&title, language, rules, Notation::Donkers),
        left: Vec::new(),
        rules,
    };
    writer.draft.head_key("source", &literal(name));
    for finding in findings {
        let typed = finding.found.diagram.lines;
        let mut text = paragraphs(&lines(end, typed.start), page.markup);
        writer.draft.step();
        writer.draft.key("id", &id(writer.left.len()));
        let left = writer.diagram(finding);
        let caption = finding.found.words.caption.as_deref().map(literal);
        match left {
            Ok(_) => caption.iter().for_each(|caption| writer.draft.text("caption", caption)),
            // What can't be drawn is kept as it was typed. If it is wrong, a check will say so.
            Err(()) => {
                let is_wrong =
                    matches!(finding.explanation.verdict, Verdict::Wrong | Verdict::Impossible);
                text += &format!(
                    "\n\n~~~{}\n{}\n~~~\n\n{}",
                    if is_wrong { "" } else { IGNORE },
                    page.text[typed.range()]
                        .replace(|c: char| c.is_control() && c != '\t', "\n")
                        .replace('\t', " "),
                    caption.unwrap_or_default()
                )
            }
        }
        if !text.is_empty() {
            writer.draft.text("text", text.trim());
        }
        writer.left.push(left.ok().flatten());
        end = typed.end;
    }
    let rest = paragraphs(&lines(end, page.text.len()), page.markup);
    if !rest.is_empty() {
        writer.draft.step();
        writer.draft.text("text", &rest);
    }
    writer.draft.finish()
}

struct Writer {
    draft: Draft,
    /// The position that each step so far leaves, if later ones can go on from it.
    left: Vec<Option<Setup>>,
    rules: Rules,
}

impl Writer {
    /// A position as this lesson's variant has it.
    fn adopt(&self, setup: Setup) -> Setup {
        Setup { rules: setup.rules.played_as(self.rules.variant()), ..setup }
    }

    /// Writes the keys that show a diagram, and gives the position that they leave.
    fn diagram(&mut self, finding: &Finding) -> Result<Option<Setup>, ()> {
        let explanation = &finding.explanation;
        if explanation.verdict == Verdict::Legend {
            self.draft.key("board", "empty");
            return Ok(None);
        }
        let grid = finding
            .found
            .diagram
            .grid()
            .filter(|_| explanation.verdict != Verdict::Impossible)
            .ok_or(())?;
        let left = match (&explanation.line, explanation.known) {
            (Some(line), _)
                if !matches!(line.moment, Moment::Sowing(_)) && !line.result.hides_front() =>
            {
                self.moves(line)
            }
            (None, Some(known)) if !known.partial().hides_front() => {
                let setup = self.adopt(known.setup);
                self.set_up(&setup, explanation.from);
                if explanation.verdict == Verdict::Unverified {
                    return Ok(Some(setup));
                }
                self.draft.key("expect", "");
                Some(setup)
            }
            _ if grid.cells().all(|cell| cell.1.count().is_some()) => {
                self.draft.rows("board", |hole| grid.board().seeds(hole).to_string());
                return Ok(None);
            }
            _ => return Err(()),
        };
        let hidden = |hole| explanation.line.as_ref().is_some_and(|line| line.result.hides(hole));
        self.draft.rows("  board", |hole| {
            if hidden(hole) { "?".to_owned() } else { grid.seeds(hole).to_string() }
        });
        Ok(left)
    }

    fn set_up(&mut self, setup: &Setup, from: Option<usize>) {
        let earlier = from.and_then(|from| Some((from, self.left[from]?))).filter(|(_, left)| {
            left.board == setup.board && left.stock == setup.stock && !setup.one_sided
        });
        match earlier {
            _ if *setup == Position::start(setup.rules).setup() && from.is_none() => {
                self.draft.key("board", "start")
            }
            Some((from, left)) => {
                self.draft.key("from", &id(from));
                self.draft.changes(&left, setup);
            }
            None => self.draft.setup(setup),
        }
        if setup.rules != self.rules {
            readings(setup.rules, self.rules)
                .into_iter()
                .for_each(|readings| self.draft.key("rules", &readings));
        }
    }

    fn moves(&mut self, line: &Line) -> Option<Setup> {
        self.set_up(&self.adopt(line.opening.setup()), Some(line.from));
        self.draft.text("play", &line.names());
        let last = line.stories().pop()?;
        if let Moment::Beat(index) = line.moment {
            self.draft.key("until", &until(&last, index as usize));
        }
        self.draft.key("expect", "");
        let (_, next) = last.made().filter(|_| line.moment == Moment::End)?;
        next.winner()
            .into_iter()
            .for_each(|winner| self.draft.key("  winner", &winner.to_string()));
        Some(self.adopt(next.setup()))
    }
}

/// The value of `until` that stops after the beat with that index.
fn until(story: &Story, index: usize) -> String {
    let so_far = Story { beats: story.beats[..=index].to_vec(), ..story.clone() };
    match (story.beats[index].action, so_far.captures().count()) {
        (Action::Place(_), _) => "place".to_owned(),
        (Action::Capture { .. }, 1) => "capture".to_owned(),
        (Action::Capture { .. }, nth) => format!("{{capture: {nth}}}"),
        (Action::Lap(_), _) => format!("{{lap: {}}}", so_far.laps().count()),
    }
}

/// An annotated game: a step for each move, with the comments that follow it.
pub(crate) fn of_record(
    record: &Record<'_>,
    game: &Game,
    name: &str,
    language: &Language,
) -> String {
    let header = |topic| record.header(topic).map(|header| header.value);
    let players = header(Topic::Player(Side::South)).zip(header(Topic::Player(Side::North)));
    let title = players.map_or_else(
        || header(Topic::Title).unwrap_or(name).to_owned(),
        |(south, north)| format!("{south} – {north}"),
    );
    let rules = game.opening.rules();
    let mut draft = Draft::new(&literal(&title), language, rules, Notation::Donkers);
    let shown = [Topic::Position, Topic::Notation, Topic::Variant, Topic::Rules, Topic::Result];
    let about: Vec<_> = record
        .headers
        .iter()
        .filter(|header| !shown.contains(&header.topic) && !title.contains(header.value))
        .map(|header| literal(header.value))
        .collect();
    if !about.is_empty() {
        draft.head_key("summary", &about.join(", "));
    }
    header(Topic::Result)
        .or(record.result)
        .into_iter()
        .for_each(|result| draft.head_key("result", &literal(result)));
    let comment = |draft: &mut Draft, after: usize| {
        let comments =
            record.comments.iter().filter(|comment| comment.0 == after && !comment.1.is_empty());
        let text: Vec<_> = comments
            .map(|comment| literal(&comment.1.split_whitespace().collect::<Vec<_>>().join(" ")))
            .collect();
        if !text.is_empty() {
            draft.text("text", &text.join("\n\n"));
        }
    };
    draft.step();
    if game.opening == Position::start(rules) {
        draft.key("board", "start")
    } else {
        draft.key("board", &game.opening.to_string())
    }
    comment(&mut draft, 0);
    for (index, (played, next)) in game.stories.iter().filter_map(Story::made).enumerate() {
        draft.step();
        draft.key("play", &played.to_string());
        draft.key("frames", "result");
        comment(&mut draft, index + 1);
        draft.key("expect", "");
        next.winner().into_iter().for_each(|winner| draft.key("  winner", &winner.to_string()));
        draft.rows("  board", |hole| next.board().seeds(hole).to_string());
    }
    draft.finish()
}
