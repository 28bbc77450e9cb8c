//! Each kind of claim, and each reason for a move being illegal: true, and false.

use serde_json::json;

use crate::support::{FACING, Sandbox, lesson, of_steps, problems};

const ENDLESS: &str =
    "'0,0,0,0,0,0,0,0/0,0,0,0,9,0,0,1/1,6,3,1,0,5,4,0/2,1,0,5,0,3,0,1 south 11,11 - -'";
const WIN_AT_ONCE: &str =
    "'2,2,4,6,0,0,3,4/3,0,3,0,0,5,1,0/2,0,1,2,0,1,1,1/1,2,4,5,3,3,3,2 south 0,0 - -'";
const WIN_IN_THREE: &str =
    "'1,1,2,2,3,3,0,0/1,2,2,0,12,0,2,0/2,3,2,4,2,0,3,0/8,0,1,5,2,1,0,0 north 0,0 - -'";

/// A one-step lesson whose claim is on its last line, after a true one.
fn claiming(keys: &str, claim: &str) -> (String, usize) {
    let keys: String = keys.split("; ").map(|key| format!("    {key}\n")).collect();
    let text = format!(
        "title: Test\nsteps:\n  - id: only\n{keys}    expect:\n      x-note: unread\n      {claim}\n"
    );
    (text.replace("FACING", FACING), text.lines().count())
}

#[track_caller]
fn assert_tells_apart(keys: &str, holds: &str, fails: &str, code: &'static str) {
    assert_eq!(problems(&claiming(keys, holds).0), [], "{keys}: {holds}");
    let (text, line) = claiming(keys, fails);
    assert_eq!(problems(&text), [(code, line)], "{keys}: {fails}");
}

#[test]
fn claims_about_the_board() {
    for (holds, fails) in [
        ("board: 1 0 1 8 0 2 0 0 / 1 0 0 0 8 0 2 1", "board: 1 0 1 8 1 2 0 0 / 1 0 0 0 8 0 2 1"),
        ("board: x ? ? 8 0 x 0 0 / 1 0 0 0 x 0 2 1", "board: x ? ? 8 x x 0 0 / 1 0 0 0 x 0 2 1"),
        ("holes: {A5: 8, a4: 0}", "holes: {A5: 8, a4: 1, B1: 3}"),
    ] {
        assert_tells_apart("board: FACING; play: A5L", holds, fails, "board-mismatch");
    }
    let line = "board: 0,0,0,0,0,0,0,0/0,2,2,6,0,0,0,0/0,0,1,1,7,0,2,0/0,0,0,0,0,0,0,0";
    assert_tells_apart(
        "play: A6L",
        &format!("{line} north 21,22 Aa -"),
        &format!("{line} north 21,22 a -"),
        "false-claim",
    );
    assert_tells_apart("turn: south", "board: start", "board: empty", "board-mismatch");
}

#[test]
fn a_stock_typed_beside_a_claimed_board_is_a_claim() {
    let typed = |south| {
        format!(
            "title: T\nsteps:\n  - play: A6L\n    expect:\n      board: |\n        22\n        0 2 2 6 0 0 0 0\n        0 0 1 1 7 0 2 0\n        {south}\n"
        )
    };
    assert_eq!(problems(&typed(21)), []);
    assert_eq!(problems(&typed(22)), [("false-claim", 9)]);
}

#[test]
fn claims_about_the_move_and_the_position() {
    for (holds, fails) in [
        ("captured: 1", "captured: 2"),
        ("takes: [a4]", "takes: [a4, a3]"),
        ("laps: 2", "laps: 3"),
        ("ends: A6", "ends: A8"),
        ("kind: capture", "kind: takasa"),
        ("hand: 0", "hand: 1"),
        ("shows: [relay, kichwa-choice]", "shows: [relay, tax]"),
        ("turn: North", "turn: south"),
        ("stock: {south: 2, north: 0}", "stock: {south: 2, north: 1}"),
        ("stage: mtaji", "stage: namua"),
        ("house: {south: true}", "house: {north: false}"),
        ("takasia: none", "takasia: a3"),
        ("winner: none", "winner: south"),
        ("illegal: false", "illegal: true"),
    ] {
        assert_tells_apart(
            "board: FACING; stock: {south: 3, north: 0}; play: A5R",
            holds,
            fails,
            "false-claim",
        );
    }
    assert_tells_apart(
        "board: FACING; play: A5; until: capture",
        "hand: 1",
        "hand: 0",
        "false-claim",
    );
    assert_tells_apart(
        &format!("board: {ENDLESS}; play: A3L*"),
        "period: 228",
        "period: 218",
        "false-claim",
    );
    assert_tells_apart(
        &format!("board: {WIN_AT_ONCE}; play: B2L"),
        "winner: south",
        "winner: none",
        "false-claim",
    );
}

#[test]
fn the_legal_moves_are_claimed_exactly() {
    for fails in [
        "moves: [A5L]",
        "moves: [A5L, A5R, A7L]",
        "moves: []",
        "moves: [A5L, A5L]",
        "moves: [A5L*, A5R]",
    ] {
        assert_tells_apart("board: FACING", "moves: 5r 5l", fails, "moves-mismatch");
    }
}

#[test]
fn a_win_is_claimed_in_the_fewest_moves() {
    for fails in ["wins-in: 2", "wins-in: 4"] {
        assert_tells_apart(&format!("board: {WIN_IN_THREE}"), "wins-in: 3", fails, "false-claim");
    }
    assert_tells_apart(&format!("board: {WIN_AT_ONCE}"), "wins-in: 1", "wins-in: 0", "bad-value");
}

#[test]
fn each_reason_for_an_illegal_move() {
    let mtaji = "board: 0 0 0 0 0 0 0 2 / 2 0 0 0 0 0 0 0 / 0 1 3 2 0 0 0 0 / 0 2 0 0 0 0 0 0; stage: mtaji";
    let owed = "board: 0 0 0 0 0 0 0 0 / 0 0 1 0 0 0 1 2 / 2 0 1 0 2 0 1 0 / 0 0 0 0 0 0 0 0; stage: mtaji; takasia: a2";
    for (reason, keys, play) in [
        ("game-over", "board: 0 2 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0", "A1L"),
        ("wrong-turn", "board: FACING", "a4L"),
        ("namua-back-row", "board: FACING", "B1L"),
        ("empty-hole", "board: FACING", "A1L"),
        ("singleton", mtaji, "A2L"),
        ("must-capture", "board: FACING", "A7L"),
        ("no-direction", "board: FACING", "A5"),
        ("wrong-kichwa", "board: 0 2 0 0 0 0 0 1 / 0 1 0 0 0 0 0 0", "A2R"),
        ("house-protected", "board: start", "A5L"),
        ("singleton", "board: 2 0 0 0 0 0 0 0 / 0 0 1 2 0 0 0 0", "A3L"),
        ("front-row-first", mtaji, "B2L"),
        ("lone-kichwa", "board: 2 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 3", "A8R"),
        ("blocked", &format!("{mtaji}; takasia: A4"), "A4R"),
        ("endless", &format!("board: {ENDLESS}"), "A3L"),
        ("owed-capture", owed, "A1R"),
        ("no-safari", "board: FACING", "A5L>"),
        ("false-mark", "board: FACING", "A5L*"),
        ("false-mark", "board: start", "A6L**"),
    ] {
        let keys = format!("{keys}; play: {play}");
        let other = if reason == "blocked" { "endless" } else { "blocked" };
        assert_tells_apart(
            &keys,
            &format!("illegal: {reason}"),
            &format!("illegal: {other}"),
            "false-claim",
        );
        let (text, line) = claiming(&keys, "hand: 0");
        assert_eq!(problems(&text), [("illegal-move", line - 3)], "{reason}");
    }
}

#[test]
fn diagram_4_as_printed_fails_at_a4() {
    let rows = |a: &str, indent: &str| {
        ["O O O O O O O O", a, "1 O O O 8 O 2 1", "O O O O O O O O"]
            .map(|row| format!("{indent}{row}\n"))
            .concat()
    };
    let text = format!(
        "title: T\nsteps:\n  - board: {FACING}\n  - play: A5L\n    expect:\n      board: |\n{}",
        rows("1 O 1 8 1 2 O O", "        ")
    );
    let run = Sandbox::with(&[("a.yaml", &text)]).run("check a.yaml --json").exits(1);
    let found = &run.json()["diagnostics"][0];
    assert_eq!(
        (&found["line"], &found["column"], run.json()["claims"].as_u64()),
        (&json!(8), &json!(17), Some(1))
    );
    assert_eq!(found["holes"], json!([{"hole": "a4", "stated": 1, "actual": 0}]));
    run.says("a4: stated 1, actually 0");
}

#[test]
fn every_false_claim_is_reported_once_and_sets_off_no_other() {
    let found = of_steps(&[
        "id: first, board: FACING, expect: {moves: [A5L]}",
        "play: A7L, expect: {illegal: blocked}",
        "play: A5R, expect: {illegal: true, holes: {A5: 7}}",
        "play: A5L, expect: {captured: 2, ends: A2, laps: 1}",
        "expect: {turn: north, captured: 1}",
        "play: A1L",
        "play: a8R, text: '{{ a8 }}', expect: {captured: 9}",
        "from: first, expect: {turn: north}",
    ]);
    let lines = [3, 4, 5, 6, 6, 8, 10];
    assert_eq!(found.iter().map(|fault| fault.1).collect::<Vec<_>>(), lines, "{found:?}");
}

#[test]
fn a_claim_that_can_not_be_judged_is_an_error() {
    for (step, code) in [
        ("expect: {captured: 0}", "no-move"),
        ("expect: {illegal: true}", "no-move"),
        ("board: FACING, play: A7L, expect: {illegal: true, laps: 0}", "no-move"),
        ("board: FACING, play: A5L, until: capture, expect: {moves: []}", "mid-move-claim"),
        ("board: FACING, play: A5L, until: place, expect: {ends: A5}", "mid-move-claim"),
        ("board: FACING, expect: {stock: {south: 0}}", "unknown-stock"),
        ("board: FACING, expect: {wins-in: 1}", "unknown-stock"),
        ("board: FACING, play: A9L, expect: {illegal: true}", "bad-move"),
        ("board: FACING, stage: mtaji, play: 7L, expect: {illegal: true}", "bad-move"),
        ("expect: {}", "bad-value"),
        ("expect: {winner: }", "bad-value"),
    ] {
        assert_eq!(of_steps(&[step]), [(code, 3)], "{step}");
    }
}

#[test]
fn a_false_claim_says_what_would_make_it_true() {
    let house =
        "board: 2 0 0 0 0 0 0 0 / 0 0 2 0 6 0 0 0, stage: mtaji, play: A3R, expect: {ends: A5}";
    for (step, hint) in [
        ("board: FACING, play: A5L, expect: {ends: A6}", "`A5R`"),
        ("board: FACING, expect: {moves: [a4L, a4R]}", "`turn: north`"),
        ("board: FACING, play: a4L", "`turn: north`"),
        ("play: A6L* a6L, expect: {ends: a8}", "North’s L and R swapped"),
        (house, "`house-in-mtaji: stops`"),
        ("board: FACING, play: A7L", "the legal moves are: A5L, A5R"),
    ] {
        Sandbox::with(&[("a.yaml", &lesson(&[step]))]).run("check a.yaml").exits(1).says(hint);
    }
    let hopeless = Sandbox::with(&[("a.yaml", &lesson(&["play: A6L, expect: {captured: 40}"]))])
        .run("check a.yaml");
    assert!(!hopeless.err.contains("this holds"), "{}", hopeless.err);
}
