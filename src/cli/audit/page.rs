//! The page that draws an audit's findings.

use serde::Serialize;

use crate::audit::{Audit, Finding, Unread};
use crate::diagnostic::{Comparison, Diagnostic, Grid, Source, printable};
use crate::diagram::{Artist, Picture};
use crate::explain::Verdict;
use crate::i18n::{Catalog, Msg, msg};
use crate::rules::{Board, Hole, Named, Row, Rules, Setup};
use crate::site::standalone_page;
use crate::story::view::{Color, Mark, Rows, Target, View};
use crate::story::{Frame, Scene, Trace};

/// As in `templates/html/report.html`.
const SIGNATURE: &[u8] = b"content=\"ubao audit\"";

/// The page holds this many faults, and as many other entries. A browser would not open many more.
const MOST_ENTRIES: usize = 500;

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

#[derive(Default, Serialize)]
struct Entry {
    place: String,
    verdict: &'static str,
    is_fault: bool,
    caption: Option<String>,
    lines: Vec<String>,
    /// Each board's heading and SVG.
    boards: Vec<(String, String)>,
}

pub(super) struct Report<'a> {
    words: &'a Catalog,
    faults: Vec<Entry>,
    others: Vec<Entry>,
    left_out: usize,
}

/// A file and a line, or whatever else finds that byte of it.
pub(super) fn place(source: &Source, at: usize, words: &Catalog) -> String {
    printable(&match source.landmark(at, "place") {
        Some(landmark) => format!("{}, {}", source.name, words.say(&landmark)),
        None => format!("{}:{}", source.name, source.line_of(at)),
    })
}

impl<'a> Report<'a> {
    pub(super) fn new(words: &'a Catalog) -> Self {
        Self { words, faults: Vec::new(), others: Vec::new(), left_out: 0 }
    }

    fn add(&mut self, is_fault: bool, entry: impl FnOnce(&Catalog) -> Entry) {
        let entries = if is_fault { &mut self.faults } else { &mut self.others };
        if entries.len() < MOST_ENTRIES {
            entries.push(Entry { is_fault, ..entry(self.words) });
        } else {
            self.left_out += 1;
        }
    }

    pub(super) fn add_finding(&mut self, audit: &Audit, finding: &Finding) {
        let is_fault = matches!(finding.explanation.verdict, Verdict::Wrong | Verdict::Impossible);
        self.add(is_fault, |words| entry(audit, finding, words));
    }

    pub(super) fn add_fault(&mut self, fault: &Diagnostic) {
        self.add(fault.is_error(), |words| Entry {
            place: place(&fault.source, fault.span.start, words),
            verdict: fault.code.name(),
            lines: vec![words.say(&fault.details.message)],
            boards: fault.details.boards.iter().flat_map(|boards| pair(boards, words)).collect(),
            ..Entry::default()
        });
    }

    pub(super) fn add_unread(&mut self, source: &Source, unread: &Unread) {
        self.add(false, |words| Entry {
            place: place(source, unread.at, words),
            verdict: "unread",
            lines: vec![words.say(&unread.reason)],
            ..Entry::default()
        });
    }

    /// The faults come first.
    pub(super) fn finish(self, summary: &[Msg]) -> Result<String, Diagnostic> {
        let left_out = (self.left_out > 0).then(|| msg!("report-left-out", n = self.left_out));
        let summary: Vec<_> =
            summary.iter().chain(&left_out).map(|line| self.words.say(line)).collect();
        standalone_page(
            "report.html",
            &Page {
                lang: self.words.language.to_string(),
                title: self.words.word("report-title"),
                summary: summary.join(" "),
                entries: self.faults.into_iter().chain(self.others).collect(),
            },
        )
    }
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
    let marks = [(
        Mark {
            target: Target::Holes(marked.to_vec()),
            color: Some(Color::Red),
            badge: String::new(),
        },
        String::new(),
    )];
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
    let exact = finding
        .found
        .diagram
        .grid()
        .filter(|grid| grid.cells().all(|cell| cell.1.count().is_some()));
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
        .chain([finding.account()])
        .chain(audit.retyping(finding));
    Entry {
        place: place(audit.source(), finding.found.diagram.span.start, words),
        verdict: verdict.name(),
        caption: finding.found.words.caption.clone(),
        lines: said.map(|line| words.say(&line)).collect(),
        boards: finding
            .comparison()
            .filter(|boards| boards.wrong().next().is_some())
            .map_or_else(as_printed, |boards| pair(&boards, words).into()),
        ..Entry::default()
    }
}
