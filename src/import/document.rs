//! A document as a lesson.

use std::collections::HashSet;

use super::text::{literal, paragraphs};
use crate::audit::{Audit, Finding, is_text};
use crate::diagnostic::Span;
use crate::explain::{Line, Moment, Verdict};
use crate::i18n::Language;
use crate::lesson::draft::{Draft, readings};
use crate::rules::{Notation, Position, Rules, Setup, Variant};
use crate::story::{Action, Story};
use crate::typed::IGNORE;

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
