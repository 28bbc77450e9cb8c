//! Diagrams that look misprinted, where retyping them might spoil a sound one.

use serde_json::json;

use crate::audit::{THIRD, audit, page, verdicts};
use crate::support::Sandbox;

/// The two answers to `THIRD`, and `THIRD` with a seed too many in A7.
const LEFT: [&str; 2] = ["1 0 1 8 0 2 0 0", "1 0 0 0 8 0 2 1"];
const RIGHT: [&str; 2] = ["1 0 1 8 0 2 0 0", "0 0 0 0 8 1 3 0"];
const MISPRINTED: [&str; 2] = [THIRD[0], "0 0 0 0 7 0 3 1"];

fn fixed(text: &str) -> String {
    let sandbox = Sandbox::with(&[("a.txt", text)]);
    sandbox.run("audit a.txt --fix");
    sandbox.read("a.txt")
}

#[test]
fn two_answers_outvote_the_position_that_they_come_from() {
    let text = page(&[MISPRINTED, LEFT, RIGHT]);
    assert_eq!(verdicts("a.txt", &text), "wrong follows follows");
    assert_eq!(fixed(&text), page(&[THIRD, LEFT, RIGHT]));
    Sandbox::with(&[("a.txt", &text)])
        .run("import a.txt --out a.yaml")
        .exits(1)
        .says("A7: stated 3");

    // One answer is only one word against another.
    Sandbox::with(&[("a.txt", &page(&[MISPRINTED, LEFT]))])
        .run("audit a.txt")
        .exits(1)
        .says("the other way round, is in the diagram on line 2");
}

#[test]
fn a_diagram_that_the_next_is_played_from_is_not_retyped() {
    let sandbox = Sandbox::new();
    let line = format!("{} / {}", LEFT[0], LEFT[1]);
    let moves = sandbox.run_with(&["moves", &line, "--turn", "north", "--json"], "").json();
    let reply = moves["moves"][0]["position"].as_str().unwrap().split(' ').next().unwrap();
    let text =
        page(&[MISPRINTED, LEFT]) + "Diagram 3\n" + &reply.replace(',', " ").replace('/', "\n");
    assert_eq!(verdicts("a.txt", &text), "unverified wrong follows");
    assert_eq!(fixed(&text), text);
}

#[test]
fn what_hidden_rows_could_explain_is_not_wrong() {
    let from_the_back_row =
        "One\n2 3 1 3 9 0 3 2\n1 1 0 0 0 0 0 0\nTwo\n2 0 1 3 9 0 3 2\n3 3 1 0 0 0 0 0";
    let own_side =
        "One\nA 0 0 0 0 8 0 0 1\nB 0 0 0 1 1 1 1 2\nTwo\nA 0 0 0 0 9 1 1 0\nB 0 0 0 1 1 1 1 2";
    for text in [from_the_back_row, own_side] {
        assert_eq!(verdicts("a.txt", text), "unverified unverified");
    }
}

#[test]
fn a_caption_can_name_two_moves() {
    let text = "Diagram 1\n0 0 0 0 0 0 0 0\n1 3 3 8 3 3 0 1\n0 0 0 0 0 0 4 0\n0 0 0 0 0 0 1 1\n\n\
        Diagram 2: after A7R* a1\n0 0 0 0 0 0 0 0\n1 3 3 8 3 3 0 2\n0 0 0 0 0 0 0 1\n0 0 0 0 1 1 2 2\n";
    assert_eq!(audit("a.txt", text)[1]["moves"], json!(["A7R*", "a1"]));
    assert_eq!(fixed(text), text.replace("0 0 0 1\n0 0 0 0 1 1", "0 0 0 0\n0 0 0 0 1 1"));
}
