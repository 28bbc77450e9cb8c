//! Memory and time on input that is large in awkward ways, at a usual size and at ten times it.

use std::fs;

use crate::documents::document;
use crate::support::{Table, median, ubao, watched};

const MIB: usize = 1 << 20;
/// Ten times this is near the largest document that is allowed.
const USUAL_DOCUMENT: usize = 3 * MIB;
const USUAL_FAULTS: usize = 1_000;
/// Ten times this is near the longest text that is allowed.
const USUAL_STATEMENTS: usize = 300;

/// A file's name, what it is like, and the text that it repeats.
fn shapes() -> [(&'static str, &'static str, String); 10] {
    let board = |south| format!("0 0 0 0 0 0 0 0\n0 2 2 6 0 0 0 0\n{south}\n0 0 0 0 0 0 0 0\n\n");
    [
        ("a.txt", "blank lines", "\n".into()),
        ("a.txt", "one line of counts", "0 ".into()),
        (
            "a.txt",
            "boards, half of them wrong",
            board("0 0 0 0 6 2 2 0") + &board("0 0 1 1 7 0 3 0"),
        ),
        ("a.txt", "impossible boards", "0 2 2 6 0 0 0 0\n0 0 0 0 6 2 2\nx\n".into()),
        ("a.html", "HTML tables", document(90_000, 8, 100).text),
        ("a.html", "tiny paragraphs", "<p>a".into()),
        (
            "a.tex",
            "LaTeX tables",
            format!("\\begin{{tabular}}{{c}}{}\\end{{tabular}}", "0&2&2&6&0&0&0&0\\\\".repeat(4)),
        ),
        ("a.csv", "CSV", board("0 0 0 0 6 2 2 0").replace(' ', ",")),
        (
            "a.json",
            "JSON, a board to a line",
            "{\"pits\":[[0,2,2,6,0,0,0,0],[0,0,0,0,6,2,2,0]]}\n".into(),
        ),
        (
            "a.md",
            "dense Markdown and `bao` blocks",
            "*a* <b> ".repeat(500) + "\n\n```bao\nboard: start\nplay: A6L\n```\n",
        ),
    ]
}

/// The memory that an audit may take, in KiB.
fn allowed(bytes: usize) -> u64 {
    (20 * bytes + 100 * MIB) as u64 >> 10
}

fn memory(table: &mut Table) {
    for (name, shape, text) in shapes() {
        let sizes = [USUAL_DOCUMENT, 10 * USUAL_DOCUMENT];
        let [usual, large] = sizes.map(|bytes| {
            let scratch = tempfile::tempdir().expect("a scratch folder can be made");
            fs::write(scratch.path().join(name), text.repeat(bytes / text.len()))
                .expect("it can be written");
            watched(
                &ubao(scratch.path(), &["audit", name, "--json", "--report", "r.html"]),
                Some(allowed(bytes)),
            )
        });
        let growth = large.0.as_secs_f64() / usual.0.as_secs_f64();
        let figure = format!(
            "{} and {} MiB; {:.2} s, and ×{growth:.1}",
            usual.1 >> 10,
            large.1 >> 10,
            usual.0.as_secs_f64()
        );
        let target =
            format!("{} and {} MiB, and ×15", allowed(sizes[0]) >> 10, allowed(sizes[1]) >> 10);
        let holds = usual.1 <= allowed(sizes[0]) && large.1 <= allowed(sizes[1]) && growth <= 15.0;
        table.row(&format!("3 and 30 MiB of {shape}"), &figure, &target, holds);
    }
}

type Course = fn(usize) -> Vec<(String, String)>;

fn one_line(faults: usize) -> Vec<(String, String)> {
    vec![(
        "a.yaml".into(),
        format!("title: T\nsteps: [{}]", "{paly: A6L, txet: Hello}, ".repeat(faults / 2)),
    )]
}

fn mistyped_steps(faults: usize) -> Vec<(String, String)> {
    let step =
        |number| format!("  - {{id: step-number-{number}, from: stpe-number-{}}}\n", number / 2);
    vec![(
        "a.yaml".into(),
        format!("title: T\nsteps:\n{}", (0..faults).map(step).collect::<String>()),
    )]
}

fn mistyped_lessons(faults: usize) -> Vec<(String, String)> {
    let lesson = |number| {
        (
            format!("lesson-{number}.yaml"),
            format!("title: T\nsteps:\n  - text: See [this](leson-{number}).\n"),
        )
    };
    (0..faults).map(lesson).collect()
}

fn one_text(text: String) -> Vec<(String, String)> {
    vec![("a.yaml".into(), format!("title: T\nsteps:\n  - play: A6L\n    text: {text}\n"))]
}

fn sentences(count: usize) -> Vec<(String, String)> {
    one_text("A5 goes from 6 to 7, and the move ends in A3. A7 holds 9 seeds. ".repeat(count / 2))
}

fn one_sentence(clauses: usize) -> Vec<(String, String)> {
    one_text("A5 holds seven seeds and ".repeat(clauses) + "that is all.")
}

fn growth(table: &mut Table) {
    let courses: [(&str, Course, usize); 5] = [
        ("errors on one line", one_line, USUAL_FAULTS),
        ("mistyped ids", mistyped_steps, USUAL_FAULTS),
        ("mistyped links", mistyped_lessons, USUAL_FAULTS),
        ("sentences in one text, half of them false", sentences, USUAL_STATEMENTS),
        ("statements in one sentence", one_sentence, USUAL_STATEMENTS),
    ];
    for (work, course, count) in courses {
        let [usual, large] = [count, 10 * count].map(|count| {
            let scratch = tempfile::tempdir().expect("a scratch folder can be made");
            for (name, text) in course(count) {
                fs::write(scratch.path().join(name), text).expect("it can be written");
            }
            median((0..5).map(|_| watched(&ubao(scratch.path(), &["check", "."]), None).0))
                .as_secs_f64()
        });
        let figure = format!("{usual:.2} s, and ×{:.1} for ten times as many", large / usual);
        table.row(&format!("{count} {work}"), &figure, "×15", large <= 15.0 * usual);
    }
}

pub(crate) fn run(table: &mut Table) {
    memory(table);
    growth(table);
}
