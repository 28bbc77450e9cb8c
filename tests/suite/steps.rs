//! How steps set up, play and hand on a position.

use ubao::Format;

use crate::support::{FACING, lesson, of_steps, problems, site};

#[test]
fn what_a_typed_board_leaves_unsaid_is_assumed() {
    let full = "2 2 2 2 2 2 2 2 / 2 2 2 2 2 2 2 2 / 2 2 0 0 6 2 2 2 / 2 2 2 2 2 2 2 2";
    let steps = [
        "board: FACING, expect: {turn: south, stage: namua, house: {south: true, north: true}}",
        &format!(
            "board: {full}, expect: {{stage: mtaji, stock: 0, house: {{south: true, north: false}}}}"
        ),
        "house: {south: false}, turn: north, expect: {house: false, turn: north, holes: {A5: 6}}",
        "board: FACING, stage: mtaji, expect: {stock: {south: 0, north: 0}}",
        "stage: namua, expect: {stage: namua, holes: {B1: 0}}",
    ];
    assert_eq!(of_steps(&steps), []);
}

#[test]
fn a_set_up_that_contradicts_itself_is_an_error() {
    for step in [
        "board: FACING, stock: 22",
        "board: FACING, stock: {south: 300}",
        "board: FACING, stage: mtaji, stock: {south: 1}",
        "board: FACING, stage: namua, stock: {south: 0}",
        "board: empty, house: {north: true}",
        "board: FACING, takasia: a4",
        "board: FACING, stage: mtaji, takasia: A1",
        "board: FACING, stage: mtaji, takasia: A7, rules: {takasia: none}",
        "board: x 0 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0",
    ] {
        assert_eq!(of_steps(&[step]), [("bad-setup", 3)], "{step}");
    }
    assert_eq!(
        problems(&format!("variant: kujifunza\n{}", lesson(&["stock: 3"]))),
        [("bad-setup", 4)]
    );
    assert_eq!(
        of_steps(&["board: 32 0 0 0 0 0 0 0 / 0 32 0 0 0 0 0 0, stage: namua, play: A2R"]),
        [("no-seed-left", 3)]
    );
}

#[test]
fn sowing_can_be_shown_on_one_side() {
    let south = "board: 0 0 0 0 0 0 0 0 / 0 0 2 0 0 0 0 0";
    let steps = [
        &format!("{south}, play: A3R, expect: {{winner: none}}"),
        "turn: south, play: A4L, expect: {winner: none, ends: A2}",
    ];
    assert_eq!(of_steps(&steps), []);
    assert_eq!(
        of_steps(&["board: 0 0 2 0 0 0 0 0 / 0 0 0 0 0 0 0 0", "turn: north, play: a6R"]),
        []
    );
}

#[test]
fn an_accidental_win_is_a_warning() {
    let wins = "board: 0 0 1 0 0 0 0 0 / 0 0 2 0 0 0 0 0, play: A3R";
    assert_eq!(of_steps(&[wins]), [("unclaimed-win", 3)]);
    assert_eq!(of_steps(&[wins, "expect: {winner: south, hand: 1, ends: A3}"]), []);
}

#[test]
fn a_move_that_is_cut_refused_or_asked_about_is_not_made() {
    let unmoved = "expect: {turn: south, holes: {A5: 7, a4: 1}}";
    for step in [
        "play: A5, until: capture, expect: {holes: {A5: 8, a4: 0}, captured: 1, laps: 0}",
        "play: A5R, until: {lap: 1}, expect: {holes: {A8: 2}}",
        "play: A7L, expect: {illegal: true}",
        "play: A5L, exercise: {ask: ends}",
        "exercise: {goal: {captured: 1}}",
    ] {
        assert_eq!(of_steps(&["board: FACING", step, unmoved]), [], "{step}");
    }
    assert_eq!(
        of_steps(&[
            "play: 1. A6L* a6R, until: place",
            "expect: {turn: north, holes: {A3: 1, a6: 2}}"
        ]),
        []
    );
    assert_eq!(of_steps(&["board: FACING, play: A5, until: {lap: 1}"]), [("illegal-move", 3)]);
    for until in ["choice", "{capture: 2}", "{lap: 2}"] {
        assert_eq!(
            of_steps(&[&format!("board: FACING, play: A5L, until: {until}")]),
            [("until-not-reached", 3)]
        );
    }
}

#[test]
fn rules_and_notation_come_from_the_course_the_lesson_and_the_step() {
    let single = "board: 2 0 0 0 0 0 0 0 / 0 0 1 2 0 0 0 0";
    let steps = [
        &format!("{single}, play: 'A3<'"),
        &format!(
            "{single}, rules: {{namua-singleton: barred}}, play: 'A3<', expect: {{illegal: singleton}}"
        ),
        "play: 'A3>*'",
    ];
    let course = "notation: kiba\nrules: {namua-singleton: allowed}";
    assert!(
        ubao::check([("course.yaml", course), ("a.yaml", &lesson(&steps))]).problems().is_empty()
    );
    assert_eq!(
        problems(&format!(
            "variant: kujifunza\n{}",
            lesson(&["expect: {holes: {B1: 2}, stage: mtaji}"])
        )),
        []
    );
}

#[test]
fn frames_are_as_asked_for() {
    let endless = "board: '0,0,0,0,0,0,0,0/0,0,0,0,9,0,0,1/1,6,3,1,0,5,4,0/2,1,0,5,0,3,0,1 south 11,11 - -', play: A3L, expect: {period: 228}";
    let set_up = |keys: &str| format!("board: {FACING}, play: A5R{keys}");
    for (step, frames) in [
        ("text: Only prose, expect: {turn: south}".to_owned(), 0),
        ("play: A6L".to_owned(), 2),
        ("play: A6L a6R".to_owned(), 1),
        (set_up(""), 5),
        (set_up(", frames: result"), 2),
        (set_up(", frames: seeds"), 7),
        (set_up(", frames: none"), 0),
        (endless.to_owned(), 24),
    ] {
        let files = site(&[("a.yaml", &lesson(&[&step]))], Format::Markdown);
        assert_eq!(files.keys().filter(|path| path.ends_with(".svg")).count(), frames, "{step}");
        assert_eq!(files["en/a.md"].contains("pictures are left out"), frames == 24);
    }
}
