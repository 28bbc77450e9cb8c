//! The page that draws an audit's findings.

use serde::Serialize;

use crate::audit::{Audit, Finding, Verdict};
use crate::diagnostic::{Comparison, Diagnostic};
use crate::diagram::{Artist, Picture};
use crate::i18n::{Catalog, Msg};
use crate::rules::{Board, Hole, Named, Row, Rules, Setup};
use crate::site::standalone_page;
use crate::story::{Frame, Scene, Trace};
use crate::typed::Grid;
use crate::view::{Color, Mark, Rows, Target, View};

/// As in `templates/html/report.html`.
const SIGNATURE: &[u8] = b"content=\"ubao audit\"";

pub(super) fn is_report(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(400)].windows(SIGNATURE.len()).any(|part| part == SIGNATURE)
}

#[derive(Serialize)]
struct Page {
    lang: String,
    title: String,
    summary: String,
    entries: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    place: String,
    verdict: &'static str,
    is_fault: bool,
    caption: Option<String>,
    lines: Vec<String>,
    /// Each board's heading and SVG.
    boards: Vec<(String, String)>,
}

/// The faults come first.
pub(super) fn page(audits: &[Audit], summary: &Msg, words: &Catalog) -> Result<String, Diagnostic> {
    let findings = audits
        .iter()
        .flat_map(|audit| audit.findings.iter().map(move |finding| entry(audit, finding, words)));
    let blocks = audits.iter().flat_map(|audit| &audit.block_faults).map(|fault| Entry {
        place: format!("{}:{}", fault.source.name, fault.source.line_of(fault.span.start)),
        verdict: fault.code.name(),
        is_fault: fault.is_error(),
        caption: None,
        lines: vec![words.say(&fault.details.message)],
        boards: fault.details.boards.iter().flat_map(|boards| pair(boards, words)).collect(),
    });
    let mut entries: Vec<_> = findings.chain(blocks).collect();
    entries.sort_by_key(|entry| !entry.is_fault);
    standalone_page(
        "report.html",
        &Page {
            lang: words.language.to_string(),
            title: words.word("report-title"),
            summary: words.say(summary),
            entries,
        },
    )
}

fn draw(
    board: Board,
    front_only: bool,
    marked: &[Hole],
    heading: &str,
    words: &Catalog,
) -> (String, String) {
    let scene = Scene { setup: Setup::assumed(board, Rules::default()), hand: 0 };
    let frame = &Frame { scene, actor: None, trace: Trace::default(), narration: Vec::new() };
    let view = View {
        stock: false,
        rows: if front_only { Rows::Front } else { Rows::All },
        ..View::default()
    };
    let marks =
        [(Mark { target: Target::Holes(marked.to_vec()), color: Some(Color::Red) }, String::new())];
    let heading = words.word(heading);
    let picture = Picture {
        frame,
        view,
        marks: &marks[..marked.len().min(1)],
        narration: &heading,
        caption: None,
    };
    let svg = Artist::new(words, &[]).draw(picture).to_string();
    (heading, svg)
}

fn front_only(grid: &Grid) -> bool {
    grid.cells().all(|cell| cell.0.row() == Row::Front)
}

fn pair(boards: &Comparison, words: &Catalog) -> [(String, String); 2] {
    let wrong: Vec<_> = boards.wrong().map(|cell| cell.0).collect();
    let mut printed = boards.actual;
    boards.stated.cells().for_each(|(hole, seeds, _)| {
        printed.set(hole, seeds.count().unwrap_or(printed.seeds(hole)))
    });
    [(printed, "report-printed"), (boards.actual, "report-corrected")]
        .map(|(board, heading)| draw(board, front_only(&boards.stated), &wrong, heading, words))
}

fn entry(audit: &Audit, finding: &Finding, words: &Catalog) -> Entry {
    let verdict = finding.explanation.verdict;
    let exact =
        finding.diagram.grid().filter(|grid| grid.cells().all(|cell| cell.1.count().is_some()));
    let as_printed = || {
        exact
            .map(|grid| draw(grid.board(), front_only(grid), &[], "report-printed", words))
            .into_iter()
            .collect()
    };
    let said = audit
        .diagnostic(finding)
        .map(|found| found.details.message)
        .into_iter()
        .chain([audit.account(finding)]);
    Entry {
        place: format!("{}:{}", audit.source.name, audit.line_of(finding)),
        verdict: verdict.name(),
        is_fault: matches!(verdict, Verdict::Wrong | Verdict::Impossible),
        caption: finding.diagram.words.caption.clone(),
        lines: said.map(|line| words.say(&line)).collect(),
        boards: finding.comparison().map_or_else(as_printed, |boards| pair(&boards, words).into()),
    }
}
