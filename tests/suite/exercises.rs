//! Exercises: the engine finds every answer.

use ubao::Format;

use crate::support::{Sandbox, lesson, of_steps, plays_of, site};

const WIN_IN_THREE: &str =
    "board: '1,1,2,2,3,3,0,0/1,2,2,0,12,0,2,0/2,3,2,4,2,0,3,0/8,0,1,5,2,1,0,0 north 0,0 - -'";

#[test]
fn answers_must_be_exactly_the_moves_that_meet_the_goal() {
    for (exercise, fault) in [
        ("goal: {ends: A6}, answers: [A5R]", None),
        ("goal: most-captured, answers: [A5L, A5R]", None),
        ("goal: {most-captured: true, laps: 1}, answers: A5L", None),
        ("goal: {captured: 1}, answers: [A5R]", Some("answers-mismatch")),
        ("goal: {ends: A6}, answers: [A5R, A5L]", Some("answers-mismatch")),
        ("goal: {ends: A6}, answers: [A5R, A7L]", Some("answers-mismatch")),
        ("goal: {captured: 2}", Some("no-answer")),
        ("goal: {wins-in: 2}", Some("unknown-stock")),
        ("goal: {ends: A6}, feedback: {A7L: No}", Some("illegal-move")),
        ("goal: {ends: A6}, ask: ends", Some("conflicting-keys")),
        ("ask: ends", Some("missing-key")),
        ("hint: Look", Some("missing-key")),
    ] {
        let found = of_steps(&[&format!("board: FACING, exercise: {{{exercise}}}")]);
        assert_eq!(found, Vec::from_iter(fault.map(|code| (code, 3))), "{exercise}");
    }
}

#[test]
fn the_published_puzzles_are_proved() {
    let at_once =
        "board: '2,2,4,6,0,0,3,4/3,0,3,0,0,5,1,0/2,0,1,2,0,1,1,1/1,2,4,5,3,3,3,2 south 0,0 - -'";
    let ask =
        |board: &str, exercise: &str| of_steps(&[&format!("{board}, exercise: {{{exercise}}}")]);
    assert_eq!(ask(at_once, "goal: {wins-in: 1}, answers: [B2L]"), []);
    assert_eq!(ask(at_once, "goal: {wins-in: 2}"), [("faster-win", 3)]);
    assert_eq!(ask(WIN_IN_THREE, "goal: {wins-in: 3}, answers: [a4L]"), []);
    assert_eq!(ask(WIN_IN_THREE, "goal: {wins-in: 2}"), [("no-answer", 3)]);
}

#[test]
fn the_page_defends_longest_and_accepts_every_move_that_wins_in_time() {
    let files = site(
        &[("a.yaml", &lesson(&[&format!("{WIN_IN_THREE}, exercise: {{goal: {{wins-in: 3}}}}")]))],
        Format::Html,
    );
    let data = files["en/a.html"]
        .split("class=\"task\">")
        .nth(1)
        .unwrap()
        .split("</script>")
        .next()
        .unwrap();
    let turns = serde_json::from_str::<serde_json::Value>(data).unwrap()["task"]["turns"].clone();
    let mut open = vec![(
        0,
        WIN_IN_THREE.split('\'').nth(1).unwrap().parse::<ubao::rules::Position>().unwrap(),
        3,
    )];
    let mut visited = 0;
    while let Some((index, position, left)) = open.pop() {
        let plays: Vec<_> = plays_of(&turns[index]).collect();
        assert_eq!(plays.len(), position.moves().count());
        for play in plays {
            let after = |position: ubao::rules::Position, play: &serde_json::Value| {
                position.play(play["move"].as_str().unwrap().parse().unwrap()).unwrap().1
            };
            let next = after(position, play);
            let needs: Vec<_> =
                next.moves().map(|(_, reply)| reply.wins_in(left - 1).unwrap()).collect();
            assert_eq!(
                play["right"],
                needs.iter().all(Option::is_some),
                "{position} {}",
                play["move"]
            );
            if let Some(index) = play["next"].as_u64() {
                let defended = after(next, &play["reply"]);
                assert_eq!(defended.wins_in(left - 1).unwrap(), *needs.iter().max().unwrap());
                open.push((index as usize, defended, left - 1));
            }
        }
        visited += 1;
    }
    assert!(visited >= 3);
}

#[test]
fn the_answer_is_folded_away_and_the_worksheet_keeps_it_apart() {
    let text = lesson(&[
        "board: FACING, play: A5R, exercise: {ask: ends, solution: It relays.}",
        "exercise: {goal: {ends: A1}}",
    ]);
    let page = &site(&[("a.yaml", &text)], Format::Markdown)["en/a.md"];
    let (question, answer) = page.split_once("<details>").unwrap();
    assert!(
        question.contains("In which hole")
            && !question.contains("ends in A6")
            && answer.contains("It ends in A6.")
    );
    let sheets = site(&[("a.yaml", &text)], Format::Worksheet);
    let (sheet, key) = (&sheets["en/worksheet.html"], &sheets["en/answers.html"]);
    assert!(
        sheet.contains("Exercise 2")
            && sheet.contains("Find a move that ends in A1")
            && !sheet.contains("It relays")
    );
    assert_eq!(sheet.matches("<title>An empty board.").count(), 2);
    assert!(key.contains("It relays.") && key.contains("The move is A5L."));
}

#[test]
fn puzzles_have_one_answer_and_follow_their_seed() {
    let sandbox = Sandbox::new();
    for (index, goal) in
        ["tax", "safari", "takasia", "most-captured", "wins-in=2"].into_iter().enumerate()
    {
        sandbox
            .run(&format!("puzzles --goal {goal} --count 3 --seed 5 --out set/{index}.yaml"))
            .exits(0);
        assert_eq!(sandbox.read(&format!("set/{index}.yaml")).matches("answers: [").count(), 3);
    }
    assert_eq!(sandbox.run("check set --strict --json").exits(0).json()["exercises"], 15);
    let with_seed =
        |seed| sandbox.run(&format!("puzzles --goal safari --count 3 --seed {seed}")).out;
    assert_eq!(with_seed(5), sandbox.read("set/1.yaml"));
    assert_ne!(with_seed(6), with_seed(5));
    sandbox.run("puzzles --goal tax --count 1 --out set/0.yaml").exits(2).says("exists already");
}
