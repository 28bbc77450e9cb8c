//! A document's diagrams as the figures of a lesson.

use crate::audit::Finding;
use crate::explain::{Line, Moment, Verdict};
use crate::lesson::draft::{Draft, readings};
use crate::rules::{Position, Rules, Setup};
use crate::story::{Action, Story};

pub(super) fn id(index: usize) -> String {
    format!("diagram-{}", index + 1)
}

/// Whether a diagram can be drawn.
pub(super) fn is_a_figure(finding: &Finding) -> bool {
    let draft = Draft::default();
    Writer { draft, left: Vec::new(), rules: Rules::default() }.diagram(finding).is_ok()
}

pub(super) struct Writer {
    pub(super) draft: Draft,
    /// The position that each step so far leaves, if later ones can go on from it.
    pub(super) left: Vec<Option<Setup>>,
    pub(super) rules: Rules,
}

impl Writer {
    /// A position as this lesson's variant has it.
    fn adopt(&self, setup: Setup) -> Setup {
        Setup { rules: setup.rules.played_as(self.rules.variant()), ..setup }
    }

    /// Writes the keys that show a diagram, and gives the position that they leave.
    pub(super) fn diagram(&mut self, finding: &Finding) -> Result<Option<Setup>, ()> {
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
        let earlier =
            from.and_then(|from| Some((from, (*self.left.get(from)?)?))).filter(|(_, left)| {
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
