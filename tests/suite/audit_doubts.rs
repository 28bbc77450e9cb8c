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
    assert_eq!(fixed(&page(&[MISPRINTED, LEFT])), page(&[MISPRINTED, LEFT]));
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
    assert_eq!(audit("a.txt", text)[1]["corrected"][2], json!([0, 0, 0, 0, 0, 0, 0, 0]));
}

const START: [&str; 2] = ["0 2 2 6 0 0 0 0", "0 0 0 0 6 2 2 0"];
const A6L: [&str; 2] = [START[0], "0 0 1 1 7 0 2 0"];
const A6L_A6R: [&str; 2] = ["1 2 3 6 0 0 0 0", "0 0 0 1 7 0 2 0"];

#[test]
fn a_repeat_is_as_good_as_what_it_repeats() {
    let proved = |fronts: &[[&str; 2]]| {
        audit("a.txt", &page(fronts))
            .iter()
            .map(|found| found["proved"] == true)
            .collect::<Vec<_>>()
    };
    assert_eq!(proved(&[START, A6L, A6L]), [true; 3]);
    assert_eq!(proved(&[THIRD, THIRD, LEFT, THIRD]), [false, false, true, false]);
    let wrong = [A6L[0], "0 0 1 1 7 0 3 0"];
    assert_eq!(verdicts("a.txt", &page(&[START, wrong, wrong])), "start wrong wrong");
    assert_eq!(fixed(&page(&[START, wrong, wrong])), page(&[START, A6L, A6L]));
}

#[test]
fn a_board_is_held_to_its_caption() {
    for (fronts, caption, verdict, warning) in [
        (A6L, "After A6L:", "follows", None),
        (A6L, "After A7L:", "wrong", None),
        (A6L, "After A5L:", "wrong", None),
        (A6L, "After A6L>:", "wrong", None),
        (A6L, "After A7L, in the middle of a handsome game:", "wrong", None),
        (A6L, "Després d'A7L:", "wrong", None),
        (A6L, "After A9L:", "follows", Some("not-checked")),
        (A6L, "After A7L South would be worse off, so:", "follows", None),
        (A6L, "Diagram 2: a5R", "follows", None),
        (START, "After A6L:", "wrong", None),
        (A6L_A6R, "After A6L a6R:", "follows", None),
        (A6L_A6R, "After a6R:", "follows", None),
        (A6L_A6R, "After A6L, North answers:", "follows", None),
        (A6L_A6R, "After A6L:", "wrong", None),
        (A6L_A6R, "After A7L a6R:", "wrong", None),
        (A6L_A6R, "After A6L a6L:", "follows", Some("other-reading")),
    ] {
        let whole = page(&[START, fronts]).replace("Diagram 2", caption);
        for text in [whole.replace("0 0 0 0 0 0 0 0\n", ""), whole] {
            // Several moves can give two rows in more ways than are tried.
            let is_doubtful =
                verdict == "wrong" && fronts == A6L_A6R && !text.contains("0 0 0 0 0 0 0 0");
            let (verdict, warning) =
                if is_doubtful { ("unverified", Some("not-checked")) } else { (verdict, warning) };
            let sandbox = Sandbox::with(&[("a.txt", &text)]);
            let run = sandbox.run("audit a.txt --fix --json");
            assert_eq!(run.json()["diagrams"][1]["verdict"], verdict, "{text}");
            let expected = if verdict == "wrong" { Some("wrong-diagram") } else { warning };
            assert_eq!(run.faults().first().map(|fault| fault.0.as_str()), expected, "{text}");
            assert_eq!(sandbox.read("a.txt"), text, "the caption may be what is wrong");
        }
    }
    let swapped = page(&[START, A6L_A6R]).replace("Diagram 2", "After A6L a6L:");
    Sandbox::with(&[("a.txt", &swapped)]).run("audit a.txt --notation donkers").exits(1);
}

#[test]
fn a_misprint_is_corrected_in_norths_own_order() {
    let own =
        |[north, south]: [&str; 2]| [north.chars().rev().collect::<String>(), south.to_owned()];
    let text = |last| {
        let boards = [own(START), own(A6L), own(last)];
        page(&boards.each_ref().map(|[north, south]| [north.as_str(), south]))
    };
    let wrong = text(["1 2 3 6 0 0 1 0", A6L_A6R[1]]);
    assert_eq!(audit("a.txt", &wrong)[2]["layout"], "north-own-order");
    assert_eq!(fixed(&wrong), text(A6L_A6R));
}

#[test]
fn two_rows_of_one_player_are_not_proved_as_the_others_move() {
    let text = "One\n0 0 0 0 6 2 2 0\n0 0 0 0 0 0 0 0\nTwo\n0 0 0 1 7 3 0 0\n0 0 0 0 0 0 0 0\n";
    assert_eq!(verdicts("a.txt", text), "start follows");
    assert_eq!(audit("a.txt", text)[1]["moves"][0], "A7L*");
}
