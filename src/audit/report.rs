//! Findings as diagnostics, as sentences and as JSON.

use serde_json::{Value, json};

use super::find::Kind;
use super::known::Certainty;
use super::outcome::Moment;
use super::{Audit, Finding, Verdict};
use crate::diagnostic::{Code, Comparison, Diagnostic, Span};
use crate::i18n::{Catalog, Msg, msg};
use crate::rules::{Move, Named, SetupError, Side};
use crate::typed::{Cell, Seeds, setup_fault};

impl Finding {
    /// A wrong diagram as printed, and as it should be.
    pub(crate) fn comparison(&self) -> Option<Comparison> {
        Some(Comparison {
            stated: self.diagram.grid()?.clone(),
            actual: self.explanation.corrected?,
        })
    }

    pub(crate) fn moves(&self) -> Vec<String> {
        self.explanation.line.iter().flat_map(|line| &line.moves).map(Move::to_string).collect()
    }
}

impl Audit {
    pub(crate) fn line_of(&self, finding: &Finding) -> usize {
        self.source.line_of(finding.diagram.span.start)
    }

    fn line_of_origin(&self, finding: &Finding) -> usize {
        finding.explanation.from.map_or(0, |from| self.line_of(&self.findings[from]))
    }

    /// How a diagram is accounted for, in a few words.
    pub(crate) fn account(&self, finding: &Finding) -> Msg {
        let explanation = &finding.explanation;
        if let (None, Some(cause)) = (explanation.from, &explanation.cause) {
            return cause.clone();
        }
        let line = self.line_of_origin(finding);
        let key = match explanation.verdict {
            Verdict::Unverified if finding.diagram.grid().is_none() => {
                "account-fragment".to_owned()
            }
            verdict => format!("account-{verdict}"),
        };
        msg!(key, line = line, moves = finding.moves().join(" "))
    }

    /// The error or the warning that a finding gives, if any.
    pub(crate) fn diagnostic(&self, finding: &Finding) -> Option<Diagnostic> {
        let (diagram, explanation) = (&finding.diagram, &finding.explanation);
        let at =
            |code, span: Span, message: Msg| Diagnostic::new(code, &self.source, span, message);
        let caption =
            diagram.words.caption.as_ref().map(|caption| msg!("audit-caption", caption = caption));
        let impossible = |span, why: Msg| {
            at(Code::ImpossibleDiagram, span, msg!("impossible-diagram", why = why))
        };
        let too_many = |seeds| setup_fault(SetupError::TooManySeeds(seeds));
        let diagnostic = match (explanation.verdict, &diagram.kind) {
            (Verdict::Impossible, &Kind::Ragged(cells, span)) => {
                impossible(span, msg!("board-cells", n = cells))
            }
            (Verdict::Impossible, &Kind::Huge(seeds, span)) => impossible(span, too_many(seeds)),
            (Verdict::Impossible, _) => {
                impossible(diagram.span, too_many(diagram.grid()?.board().total()))
            }
            (Verdict::Wrong, _) => {
                let boards = finding.comparison()?;
                let first = boards.wrong().map(|(.., span)| span).min_by_key(|span| span.start)?;
                let earlier = explanation
                    .earlier_may_be_wrong
                    .then(|| msg!("audit-earlier", line = self.line_of_origin(finding)));
                let unsure = (!explanation.is_sole_correction).then(|| msg!("audit-unsure"));
                let wrong = at(
                    Code::WrongDiagram,
                    first,
                    msg!("wrong-diagram", cause = explanation.cause.clone()?),
                );
                wrong
                    .comparing(boards)
                    .hints(explanation.from.map(|_| self.account(finding)))
                    .hints(earlier)
                    .hints(unsure)
            }
            _ => {
                let (code, span, message) = warning(finding)?;
                at(code, span, message).hint(self.account(finding))
            }
        };
        Some(diagnostic.hints(caption))
    }

    /// `first` is the index that this document's first diagram has in the whole list.
    pub(crate) fn json(&self, finding: &Finding, first: usize, words: &Catalog) -> Value {
        let (diagram, explanation) = (&finding.diagram, &finding.explanation);
        let rows = |count: &dyn Fn(&Cell) -> Option<u32>| {
            diagram.rows.iter().map(|row| row.iter().map(count).collect()).collect::<Vec<Vec<_>>>()
        };
        let printed = |cell: &Cell| {
            cell.seeds().map_or(Some(cell.count()).filter(|&count| count > 0), |seeds| {
                seeds.count().map(u32::from)
            })
        };
        let corrected = finding.comparison().map(|boards| {
            // The cells of a picture all have one place, but are in the order of the holes.
            let mut holes: Vec<_> = boards.stated.cells().collect();
            holes.sort_by_key(|cell| cell.2.start);
            let count = |&(hole, seeds, _): &(_, Seeds, _)| {
                let actual = boards.actual.seeds(hole);
                (seeds.count().is_some() || !seeds.allows(actual)).then_some(actual)
            };
            holes.chunks(8).map(|row| row.iter().map(count).collect()).collect::<Vec<Vec<_>>>()
        });
        json!({
            "file": self.source.name,
            "line": self.line_of(finding),
            "caption": diagram.words.caption,
            "verdict": explanation.verdict.name(),
            "from": explanation.from.map(|from| first + from),
            "moves": finding.moves(),
            "reading": explanation.reading.map(|(setting, value)| format!("{setting}={value}")),
            "rows": rows(&printed),
            "corrected": corrected,
            "cause": explanation.cause.as_ref().map(|cause| words.say(cause)),
        })
    }
}

/// What is worth saying of a diagram that is not wrong.
fn warning(finding: &Finding) -> Option<(Code, Span, Msg)> {
    let (diagram, explanation) = (&finding.diagram, &finding.explanation);
    if let Some((setting, value)) = explanation.reading {
        return Some((
            Code::OtherReading,
            diagram.span,
            msg!("other-reading", setting = setting.name(), value = value),
        ));
    }
    if let Some(line) = explanation
        .line
        .as_ref()
        .filter(|line| line.moment == Moment::Sowing(Some(1)) && !diagram.drawn)
    {
        return Some((
            Code::OneSeedShort,
            diagram.span,
            msg!("one-seed-short", hole = line.stories().pop()?.ends()?),
        ));
    }
    let known = explanation.known.filter(|known| {
        known.certainty == Certainty::Whole && explanation.verdict != Verdict::Same
    })?;
    Side::BOTH.into_iter().find_map(|side| {
        let ((stated, span), actual) = diagram.stock[side].zip(known.setup.stock[side].known())?;
        (stated != actual).then(|| {
            (
                Code::WrongStock,
                span,
                msg!("false-stock", side = side, stated = stated, actual = actual),
            )
        })
    })
}
