//! The lines of moves that a document writes out.

use serde_json::json;

use crate::support::Sandbox;

const START: &str = "0 0 0 0 0 0 0 0\n0 2 2 6 0 0 0 0\n0 0 0 0 6 2 2 0\n0 0 0 0 0 0 0 0";
const MIDDLE: &str = "0 0 0 0 0 0 0 0\n1 0 1 8 1 2 0 0\n0 0 0 0 7 0 2 1\n0 0 0 0 0 0 0 0";

#[test]
fn an_illegal_move_is_placed() {
    let sandbox =
        Sandbox::with(&[("a.md", include_str!("../data/faults/documents/moves-in-document.md"))]);
    let found = &sandbox.run("audit a.md --json").exits(1).json()["diagnostics"][0];
    assert_eq!(
        [&found["code"], &found["line"], &found["column"]],
        [&json!("illegal-move"), &json!(8), &json!(41)]
    );
}

#[test]
fn a_line_is_blamed_only_if_it_can_begin_nowhere_else() {
    for (board, text, lines, code) in [
        (START, "Play goes 1. A7L* a5R 2. A6R* a6R*.", [1, 0], None),
        (START, "| 1 | 7L* | 5R |\n| 2 | 6R* | 6R* |", [1, 0], None),
        (START, "Play goes A7<* a5> and so on.", [1, 0], None),
        (
            START,
            "Play goes 1. A7L* a5R (1... a5L 2. A1) 2. A6R* a6R*.",
            [3, 0],
            Some("illegal-move"),
        ),
        (START, "Play goes 1. A7L* a5R. Then comes 2. A6R* a6R*.", [2, 0], None),
        (START, "Play goes 1. A7L* a5R. Then comes 2. A6R* a1R*.", [2, 0], Some("illegal-move")),
        (START, "1. A7L* (1. A6L* is also common) a5L 2. A6L* a5R", [1, 0], None),
        (START, "1. A7L* (1. A6L* is also common) a5L 2. A6L* a1R", [1, 0], Some("illegal-move")),
        (START, "- A7L* a5L Quiet.\n- A6L* a5R Quiet.\n- A2> a1 Quiet.", [3, 0], None),
        (START, "1. A7L* a5L 2. A6L*! a5R (bold) 3. A2>\n\nNow:\n\n3... a1 4. A3R", [2, 0], None),
        (START, "1: 7L* 5L;\n2: 6L* 5R; BOLD\n3: 2> 1; NOW\n4: 3R 5L;", [3, 0], None),
        (START, "Play goes A1L a5R.", [1, 0], Some("illegal-move")),
        (START, "The choices are A6L, A6R, A7L and A7R.", [0, 0], None),
        (START, "The line A7L a1R is illegal.", [0, 1], Some("not-checked")),
        (START, "Play goes A7L a1R. <!-- ubao: ignore -->", [0, 1], None),
        (START, "![Another board](https://example.org/b.png)\n\nPlay goes A2L a1R.", [0, 1], None),
        (MIDDLE, "The game had gone 4. A3L a2R by then.", [0, 1], Some("not-checked")),
        (MIDDLE, "Play goes A5L a3R.", [1, 0], Some("illegal-move")),
    ] {
        let page = format!("Diagram 1\n\n```\n{board}\n```\n\n{text}\n");
        let run = Sandbox::with(&[("a.md", &page)]).run("audit a.md --json");
        let codes: Vec<_> = run
            .faults()
            .into_iter()
            .map(|fault| fault.0)
            .filter(|own| own != "false-statement")
            .collect();
        assert_eq!(codes, Vec::from_iter(code), "{text}");
        assert_eq!(
            run.json()["lines"],
            json!({"checked": lines[0], "unchecked": lines[1]}),
            "{text}"
        );
    }
}
