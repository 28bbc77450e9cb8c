//! Findings as diagnostics, as sentences and as JSON.

use serde_json::{Value, json};

use super::{Audit, Finding};
use crate::diagnostic::{Code, Comparison, Diagnostic, Seeds, Span};
use crate::explain::{Certainty, Moment, Verdict};
use crate::i18n::{Arg, Catalog, Msg, msg};
use crate::rules::{Hole, Move, Named, SetupError};
use crate::typed::{Cell, Kind, RowPlace, setup_fault};

impl Finding {
    /// A wrong diagram as printed, and as it should be.
    pub(crate) fn comparison(&self) -> Option<Comparison> {
        Some(Comparison {
            stated: self.found.diagram.grid()?.clone(),
            actual: self.explanation.corrected?,
        })
    }

    /// What a wrong diagram's rows should read, in the order that they are printed in.
    pub(super) fn corrected_rows(&self) -> Option<Vec<Vec<Option<u8>>>> {
        let boards = self.comparison()?;
        let count = |hole| {
            let (stated, actual) = (boards.stated.seeds(hole), boards.actual.seeds(hole));
            (stated.count().is_some() || !stated.allows(actual)).then_some(actual)
        };
        let row = |place: &RowPlace| (0..8).map(|column| count(place.hole(column))).collect();
        Some(self.found.diagram.places.iter().map(row).collect())
    }

    pub(super) fn moves(&self) -> Vec<String> {
        self.explanation.line.iter().flat_map(|line| &line.moves).map(Move::to_string).collect()
    }

    /// How it is accounted for, in a few words.
    pub(crate) fn account(&self) -> Msg {
        let explanation = &self.explanation;
        let changes_no_cell =
            self.comparison().is_some_and(|boards| boards.wrong().next().is_none());
        let cause =
            explanation.cause.as_ref().filter(|_| explanation.from.is_none() || changes_no_cell);
        if let Some(said) = cause.or(explanation.doubt.as_ref()) {
            return said.clone();
        }
        let key = match explanation.verdict {
            Verdict::Same if !explanation.is_proved => "account-same-unproved".to_owned(),
            verdict => format!("account-{verdict}"),
        };
        msg!(key, origin = self.origin.clone(), moves = self.moves().join(" "))
    }

    /// What it should have been, and why that is not certain.
    fn hints(&self) -> impl Iterator<Item = Msg> {
        let explanation = &self.explanation;
        let hints = [
            Some(self.account()).filter(|account| Some(account) != explanation.cause.as_ref()),
            explanation
                .earlier_may_be_wrong
                .then(|| msg!("audit-earlier", origin = self.origin.clone())),
            (!explanation.is_sure).then(|| msg!("audit-unsure")),
        ];
        hints.into_iter().flatten()
    }
}

impl Audit {
    /// The error or the warning that a finding gives, if any.
    pub(crate) fn diagnostic(&self, finding: &Finding) -> Option<Diagnostic> {
        let (diagram, explanation) = (&finding.found.diagram, &finding.explanation);
        let at =
            |code, span: Span, message: Msg| Diagnostic::new(code, self.source(), span, message);
        let caption = finding
            .found
            .words
            .caption
            .as_ref()
            .map(|caption| msg!("audit-caption", caption = caption));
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
                let message = msg!("wrong-diagram", cause = explanation.cause.clone()?);
                let wrong =
                    match boards.wrong().map(|(.., span)| span).min_by_key(|span| span.start) {
                        Some(first) => at(Code::WrongDiagram, first, message).comparing(boards),
                        None => at(Code::WrongDiagram, diagram.span, message),
                    };
                wrong.hints(finding.hints().chain(self.retyping(finding)))
            }
            _ => {
                let (code, span, message) = warning(finding)?;
                let account = Some(finding.account()).filter(|account| *account != message);
                at(code, span, message).hints(account)
            }
        };
        Some(diagnostic.hints(caption))
    }

    /// What to type in each wrong cell, where `--fix` could not type it.
    pub(crate) fn retyping(&self, finding: &Finding) -> Option<Msg> {
        let (boards, diagram) = (finding.comparison()?, &finding.found.diagram);
        let cell = |(hole, stated, _): (Hole, Seeds, Span)| {
            let row = diagram.places.iter().position(|place| place.letter() == hole.letter())?;
            let column = (0..8).position(|column| diagram.places[row].hole(column) == hole)?;
            let (stated, actual) = (stated.to_string(), boards.actual.seeds(hole));
            Some(msg!(
                "audit-cell",
                row = row + 1,
                column = column + 1,
                stated = stated,
                actual = actual
            ))
        };
        let is_beyond_fix =
            !diagram.drawn && !boards.wrong().all(|(.., span)| self.page.can_retype(span));
        is_beyond_fix
            .then(|| msg!("audit-by-hand", cells = Arg::list(boards.wrong().filter_map(cell))))
    }

    /// `first` is the index that this document's first diagram has in the whole list.
    pub(crate) fn json(&self, finding: &Finding, first: usize, words: &Catalog) -> Value {
        let (diagram, explanation) = (&finding.found.diagram, &finding.explanation);
        let rows = |count: &dyn Fn(&Cell) -> Option<u32>| {
            diagram.rows.iter().map(|row| row.iter().map(count).collect()).collect::<Vec<Vec<_>>>()
        };
        let printed = |cell: &Cell| {
            cell.seeds().map_or(Some(cell.count()).filter(|&count| count > 0), |seeds| {
                seeds.count().map(u32::from)
            })
        };
        let ends = |place: &RowPlace| [0, 7].map(|column| place.hole(column).to_string());
        let mut json = json!({
            "file": self.source().name,
            "line": finding.line,
            "caption": finding.found.words.caption,
            "verdict": explanation.verdict.name(),
            "proved": explanation.is_proved,
            "from": explanation.from.map(|from| first + from),
            "moves": finding.moves(),
            "reading": explanation.reading.map(|(setting, value)| format!("{setting}={value}")),
            "rows": rows(&printed),
            "holes": Vec::from_iter(diagram.places.iter().map(ends)),
            "corrected": finding.corrected_rows(),
            "cause": explanation.cause.as_ref().map(|cause| words.say(cause)),
        });
        if let Some(page) = self.source().page_of(diagram.span.start) {
            json["page"] = page.into();
        }
        json
    }
}

/// What is worth saying of a diagram that is not wrong.
fn warning(finding: &Finding) -> Option<(Code, Span, Msg)> {
    let (diagram, explanation) = (&finding.found.diagram, &finding.explanation);
    if let Some((code, message)) = explanation.warning.clone() {
        return Some((code, diagram.span, message));
    }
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
    if let Some((side, span, [stated, actual])) = diagram.wrong_stock(&known.setup) {
        return Some((
            Code::WrongStock,
            span,
            msg!("false-stock", side = side, stated = stated, actual = actual),
        ));
    }
    // A one-line position states more than its counts.
    let is_false = explanation.verdict == Verdict::Follows
        && !diagram.drawn
        && !diagram.agrees_with(&known.setup);
    is_false.then(|| {
        (Code::WrongStock, diagram.span, msg!("false-position", actual = known.setup.to_string()))
    })
}
