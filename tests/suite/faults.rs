//! Inputs that are easy to get wrong in silence, each with its right answer.

use serde_json::json;
use ubao::Format;

use crate::audit::verdicts;
use crate::support::{Sandbox, of_steps, problems, repository, site};

fn case(path: &str) -> String {
    std::fs::read_to_string(repository(&format!("tests/data/faults/{path}"))).unwrap()
}

#[test]
fn lessons() {
    assert_eq!(problems(&case("lessons/anchor.yaml")), []);
    for (name, code, line) in [
        ("block-in-text", "false-claim", 6),
        ("board-in-text", "board-in-text", 8),
        ("keys-in-board", "key-in-text", 8),
        ("keys-in-claimed-board", "key-in-text", 10),
        ("less-than", "bad-value", 4),
        ("result-as-set-up", "misprinted-board", 8),
        ("reused-anchor", "false-claim", 3),
        ("row-letters-back-rows", "board-mismatch", 6),
        ("row-letters-folded", "board-mismatch", 6),
        ("step-rules", "false-claim", 7),
        ("stock-in-words", "false-claim", 11),
        ("unreadable-rows", "bad-board", 6),
        ("wrapped-position", "false-claim", 6),
    ] {
        assert_eq!(problems(&case(&format!("lessons/{name}.yaml"))), [(code, line)], "{name}");
    }
}

#[test]
fn records() {
    for (name, code, line) in [
        ("illegal-variation", "illegal-move", 2),
        ("misspelt-header", "bad-value", 2),
        ("moves-as-headers", "illegal-move", 2),
        ("wrong-winner", "false-claim", 2),
    ] {
        let sandbox = Sandbox::with(&[("a.txt", &case(&format!("records/{name}.txt")))]);
        assert_eq!(
            sandbox.run("replay a.txt --json").faults(),
            [(code.to_owned(), line)],
            "{name}"
        );
        sandbox.run("import a.txt --out a.yaml").says(code);
        assert!(!sandbox.path("a.yaml").exists(), "{name}");
    }
    let sandbox = Sandbox::with(&[("a.txt", &case("records/two-games.txt"))]);
    let games = sandbox.run("replay a.txt --json").exits(0).json()["games"].clone();
    assert_eq!([&games[0]["moves"], &games[1]["moves"]], [2, 2]);
}

#[test]
fn documents() {
    for (name, expected, says) in [
        ("caption-two-rows.md", "unverified wrong", "it shows A7, but its caption names A8"),
        (
            "caption-with-more-words.md",
            "unverified wrong",
            "it shows A5L, but its caption names A5R",
        ),
        ("capture-not-removed.md", "unverified unverified", "warning[not-checked]"),
        ("five-moves-later.txt", "start follows", "after A7R* a7R* A6L* a5R A8L*"),
        ("footnote-in-cell.html", "start follows follows follows follows", "Proved: 5."),
        ("front-row-first.md", "start follows", "after A6L*"),
        ("north-own-order.md", "unverified follows", "after a4L*"),
        ("repeat-counted-as-proof.md", "unverified same", "Proved: 0. Could not be proved: 2."),
        ("blank-row.csv", "start follows", "after A6L*"),
        ("foreign-svg.svg", "unverified follows", "after A6L"),
        ("json-one-line.json", "unverified follows", "after A6L"),
        ("note-between-halves.md", "start follows", "after A6L*"),
        ("one-result-row.md", "unverified wrong", "A1 has 1 seed too many"),
        ("own-two-rows.md", "unverified follows", "after A6L"),
        ("ring-of-sixteen.txt", "start follows", "read as A1–A8, B8–B1"),
        ("rows-on-one-line.txt", "unverified follows", "after A6L"),
        ("tilde-divider.md", "unverified follows", "after A6L"),
    ] {
        let text = case(&format!("documents/{name}"));
        assert_eq!(verdicts(name, &text), expected, "{name}");
        let sandbox = Sandbox::with(&[(name, &text)]);
        sandbox.run("audit . --fix").exits(expected.contains("wrong").into()).says(says);
        assert_eq!(sandbox.read(name), text, "{name}");
    }
}

#[test]
fn three_rows_are_checked() {
    let run = Sandbox::with(&[("a.md", &case("documents/three-rows.md"))]).run("audit a.md --json");
    assert_eq!(run.exits(1).json()["diagrams"][1]["corrected"][1], json!([1, 1, 3, 1, 8, 2, 0, 0]));
}

#[test]
fn holes_in_prose_are_not_passed_for_checked() {
    let run =
        Sandbox::with(&[("a.md", &case("documents/holes-in-prose.md"))]).run("audit a.md --json");
    assert_eq!(run.json()["statements"], json!({"checked": 0, "unchecked": 2}));
}

#[test]
fn lists_in_a_tables_fields_are_not_a_row() {
    let html = "<table><tr><td>Monday<td>1, 0, 3, 0<td>0, 4, 1, 5</table>".to_owned();
    for (name, text) in [("a.md", case("documents/phantom-row.md")), ("a.html", html)] {
        let run = Sandbox::with(&[(name, &text)]).run("audit .").exits(1);
        run.says("no diagram was found").says("not read: 1.");
    }
    let halves = "0,0,0,0 | 0,0,0,0\n0,2,2,6 | 0,0,0,0\n0,0,0,0 | 6,2,2,0\n0,0,0,0 | 0,0,0,0\n";
    assert_eq!(verdicts("a.txt", halves), "start");
    assert_eq!(verdicts("a.md", "| South | 0,0,0,0,7,2,2,0 |\n"), "unverified");
}

/// The codes for a claim, after A6L, whose rows have these things round them.
fn claiming(above: &str, beside: [&str; 2], below: &str) -> Vec<&'static str> {
    let rows =
        [format!("{} 0 2 2 6 0 0 0 0", beside[0]), format!("0 0 1 1 7 0 2 0   {}", beside[1])];
    let board = json!([above, &rows[0], &rows[1], below].join("\n"));
    of_steps(&[&format!("play: A6L, expect: {{board: {board}}}")])
        .into_iter()
        .map(|found| found.0)
        .collect()
}

#[test]
fn a_boards_notes_are_checked_or_reported_unless_they_are_plain() {
    for (note, code) in [
        ("Player 1", None),
        ("The house is A5.", None),
        ("Diagram 3", None),
        ("note: look closely", None),
        ("Stock: 21 seeds", None),
        ("Reserva de Sur: 21 semillas", None),
        ("stock: {south: 21, north: 22}", None),
        ("North to move", None),
        ("A5 has 7", None),
        ("Reserva del Nord: 21 llavors", Some("false-claim")),
        ("22 in stock", Some("false-claim")),
        ("Juega Sur", Some("false-claim")),
        ("Stock: twenty-one", Some("not-checked")),
        ("A5 has 8", Some("not-checked")),
        ("then a5R", Some("not-checked")),
        ("winer: south", Some("not-checked")),
        ("winner: south", Some("key-in-text")),
        ("99999999", Some("bad-board")),
        ("300", Some("bad-board")),
    ] {
        assert_eq!(claiming("", [""; 2], note), Vec::from_iter(code), "below: {note}");
        assert_eq!(claiming("", ["", note], ""), Vec::from_iter(code), "beside: {note}");
    }
}

#[test]
fn the_names_of_rows_are_followed() {
    for (above, beside, below, code) in [
        ("North", ["North front:", "South's front row"], "South", None),
        ("", ["Player B", "Player A"], "", None),
        ("", ["North back:", "South back"], "", Some("board-mismatch")),
        ("", ["South:", "North"], "", Some("bad-board")),
        ("", ["b", ""], "", Some("bad-board")),
        ("", ["", "back row"], "", Some("bad-board")),
        ("South", ["", ""], "North", Some("bad-board")),
    ] {
        assert_eq!(claiming(above, beside, below), Vec::from_iter(code), "{beside:?}");
    }
}

#[test]
fn aliases_mean_the_latest_anchor_and_text_stays_text() {
    let lesson = "\
title: &t \"R &t and *t\"
x-base: &base {captured: 0, ends: A1}
steps:
  # &t in a comment
  - heading: *t
    text: &t |
      Second.
  - play: &move A6L
    text: *t
    expect: {<<: *base, ends: A3}
  - {board: start, play: *move, expect: {<<: [*base], laps: 1}}
";
    assert_eq!(problems(lesson), [("false-claim", 2)]);
    let page = &site(&[("a.yaml", &lesson.replace("A1", "A3"))], Format::Html)["en/a.html"];
    assert!(
        page.contains("R &amp;t and *t</h2>") && page.matches("<p>Second.").count() == 2,
        "{page}"
    );
}

#[test]
fn a_result_typed_as_a_set_up_is_judged_and_can_be_meant() {
    let lesson = |comment: &str, south: &str| {
        format!(
            "title: T\nsteps:\n  - play: A6L\n  # {comment}\n  - board: 0 2 2 6 0 0 0 0 / {south}\n"
        )
    };
    assert_eq!(problems(&lesson("", "0 0 1 1 7 0 2 0")), []);
    assert_eq!(problems(&lesson("", "3 0 0 4 0 1 0 0")), []);
    assert_eq!(problems(&lesson("", "0 0 1 1 6 1 2 0")), [("misprinted-board", 5)]);
    assert_eq!(problems(&lesson("ubao: ignore", "0 0 1 1 6 1 2 0")), []);
}

#[test]
fn boards_in_any_text_are_held_to_the_step_and_the_footer_says_so() {
    let fenced =
        |info: &str, south: &str| json!(format!("```{info}\n0 2 2 6 0 0 0 0\n{south}\n```"));
    let (right, wrong) = ("0 0 1 1 7 0 2 0", "0 0 1 1 7 0 3 0");
    for place in ["text: #", "text: {es: #}", "exercise: {ask: ends, solution: #}"] {
        let with = |text: serde_json::Value| {
            let lesson = format!(
                "title: {{all: T}}\nsteps: [{{play: A6L, {}}}]",
                place.replace('#', &text.to_string())
            );
            problems(&lesson).into_iter().map(|found| found.0).collect::<Vec<_>>()
        };
        assert!(
            with(fenced("", right)).is_empty() && with(fenced("ubao: ignore", wrong)).is_empty()
        );
        assert_eq!([with(fenced("", wrong)), with(fenced("bao", wrong))], [["board-in-text"]; 2]);
        assert!(with(json!("```bao\nplay: a5R\nexpect: {captured: 1}\n```")).is_empty());
    }
    let summary = format!("summary: {}", json!("```bao\nplay: A5L\n```"));
    assert_eq!(
        ubao::check([("course.yaml", &*summary), ("a.yaml", "title: T\nsteps: []")]).problems()[0]
            .code(),
        "illegal-move"
    );

    let lesson = |south| format!("title: T\nsteps: [{{play: A6L, text: {}}}]", fenced("", south));
    for (format, extension) in [(Format::Html, "html"), (Format::Markdown, "md")] {
        let pages = site(&[("a.yaml", &lesson(right)), ("b.yaml", &lesson(wrong))], format);
        let footer = |stem| {
            ["The rest of the text is not checked", "does not vouch"]
                .map(|words| pages[&format!("en/{stem}.{extension}")].contains(words))
        };
        assert_eq!(
            [footer("a"), footer("b"), footer("index")],
            [[true, false], [false, true], [false, true]]
        );
    }
}

#[test]
fn a_record_is_held_to_its_headers_its_numbers_and_its_result() {
    const WON: &str = "1. A6L* a6R 2. A4R a6R 3. A5R> a5R";
    for (record, code) in [
        (
            "Location: Stone Town\nRound: 1\nGame: 3\nVariant: Bao la Kiswahili\nRules: Zanzibar\nWON",
            None,
        ),
        ("Sur: Omar\nNorte: Juma Ali\nGanador: Juma\nWON 0-1\nSur abandona", None),
        ("1. A6L* 2. a6R 3. A4R", None),
        ("1. A6L* {good} 1... a6R 2. A4R", None),
        ("South: A6L\nNorth: a6R", None),
        ("North: A6L", Some("false-claim")),
        ("1. A6L* a6R 3. A4R", Some("false-claim")),
        ("2. A6L* a6R", Some("false-claim")),
        ("1. A6L* a6R A4R 2. a6R", Some("false-claim")),
        ("1. A6L* a6R 1. A4R", Some("not-checked")),
        ("WON 1-0", Some("false-claim")),
        ("WON\nNorth resigns.", Some("false-claim")),
        ("[Result \"1/2-1/2\"]\nWON", Some("false-claim")),
        ("Winner: south\n1. A6L* 0-1", Some("false-claim")),
        ("Winner: sotuh\nWON", Some("not-checked")),
        ("Rulez: takasia=none\nWON", Some("bad-record")),
        ("Takasia: none\nWON", Some("bad-record")),
        ("Variant kujifunza\nWON", Some("bad-record")),
        ("[Notaton \"screen\"]\nWON", Some("bad-record")),
        ("[Result \"1-0\nWON", Some("bad-record")),
        ("WON\nThen: A1 b8", Some("bad-record")),
        ("Variant: kujifunsa\nWON", Some("bad-value")),
        ("Notation: donker\nWON", Some("bad-value")),
        ("Notation: donkers\nNotation: screen\nWON", Some("duplicate-key")),
        ("Opening A1L a9R\nWON", Some("not-checked")),
    ] {
        let run = Sandbox::new().run_with(
            &["replay", "-", "--json", "--notation=donkers"],
            &record.replace("WON", WON),
        );
        assert_eq!(
            run.faults().iter().map(|found| &*found.0).collect::<Vec<_>>(),
            Vec::from_iter(code),
            "{record}"
        );
    }
    Sandbox::new()
        .run_with(&["replay", "-"], "Winner: south\n1. A6L*")
        .exits(0)
        .says("that is not proved");
}

#[test]
fn mdbook_checks_footnotes_and_places_included_lines() {
    let (block, padding) = ("```bao\nplay: A6L\nexpect: {ends: A1}\n```\n", "Words.\n\n".repeat(5));
    let footnote = format!("See.[^1]\n\n[^1]: A note.\n\n    {}", block.replace('\n', "\n    "));
    for (chapter, included, place) in [
        (footnote, "", "a.md:7"),
        (format!("{{{{#include part.md}}}}\n{block}"), &padding, "a.md:4"),
        (format!("{padding}{{{{#include part.md}}}}\n"), block, "part.md:3"),
    ] {
        let sandbox = Sandbox::with(&[("book/src/a.md", &chapter), ("book/src/part.md", included)]);
        let content = chapter.replace("{{#include part.md}}", included.trim_end());
        let book = json!({"items": [{"Chapter": {"content": content, "source_path": "a.md"}}]});
        let input = json!([{"root": sandbox.path("book"), "config": {}}, book]).to_string();
        sandbox.run_with(&["mdbook"], &input).exits(1).says("false-claim").says(place);
    }
    Sandbox::with(&[("a.md", &format!("<details>\n{block}"))])
        .run("audit a.md")
        .says("not-checked");
}
