//! `ubao analyse`.

use serde_json::json;

use crate::support::Sandbox;

const GAME: &str = include_str!("../data/ramadhan-kijumbe-1994.txt");

#[test]
fn the_master_games_mistake_is_proved_and_becomes_a_lesson() {
    let sandbox = Sandbox::with(&[("game.txt", GAME)]);
    let json = sandbox.run("analyse game.txt --json --out c/game.yaml").exits(0).json();
    let moves = json["moves"].as_array().unwrap();
    assert_eq!(
        (moves.len(), &moves[0]["forced"], &moves[0]["better"]),
        (52, &json!(null), &json!([]))
    );
    let mistake = &moves[46];
    assert_eq!((&mistake["move"], &mistake["better"]), (&json!("A7L"), &json!(["A6L", "A6R"])));
    assert_eq!(mistake["forced"], json!({"winner": "north", "in": 4}));
    assert_eq!(mistake["line"].as_array().unwrap().len(), 8);
    assert!(mistake["estimate"].as_i64().unwrap() < 0);

    let lesson = sandbox.read("c/game.yaml");
    assert!(lesson.lines().count() < 80 && lesson.contains("survives: 4"), "{lesson}");
    sandbox.run("build c --strict").exits(0);
    roxmltree::Document::parse(&sandbox.read("site/images/game-chart.svg")).unwrap();
}

#[test]
fn a_lesson_of_mistakes_passes_in_each_language() {
    let position = "2,2,4,6,0,0,3,4/3,0,3,0,0,5,1,0/2,0,1,2,0,1,1,1/1,2,4,5,3,3,3,2 south 0,0 - -";
    let moves = Sandbox::new().run_with(&["moves", position, "--json"], "").json();
    let slow = moves["moves"].as_array().unwrap().iter().filter(|own| own["winner"].is_null());
    let game = |own: &serde_json::Value| {
        format!("[Event \"E\"]\n[Position \"{position}\"]\n1. {}\n", own["move"].as_str().unwrap())
    };
    let short = "[Event \"E\"]\n[Notation \"donkers\"]\n1. A6L* a6R 2. A4R a6R 3. A5R> a5R\n";
    let sandbox = Sandbox::with(&[("games.txt", &(slow.map(game).collect::<String>() + short))]);
    for language in ["es", "ca", "en"] {
        let run =
            sandbox.run(&format!("analyse games.txt --out {language}/a.yaml --lang {language}"));
        run.exits(0).says("3. A5R>?");
        assert!(
            sandbox.run(&format!("check {language} --strict --json")).exits(0).json()["exercises"]
                != 0
        );
    }
    sandbox.run("analyse games.txt --out en/a.yaml").exits(2);
}

#[test]
fn nothing_is_analysed_in_a_record_with_a_fault() {
    let unknown =
        "[Position \"0 0 0 0 0 0 0 0 / 1 0 1 8 1 2 0 0 / 0 0 0 0 7 0 2 1 / 0 0 0 0 0 0 0 0\"]\nA5L";
    for (record, code) in [("1. A6L* a1L", "illegal-move"), (unknown, "unknown-stock")] {
        let sandbox = Sandbox::with(&[("a.txt", record)]);
        assert_eq!(sandbox.run("analyse a.txt --json --out a.yaml").exits(1).faults()[0].0, code);
        assert!(!sandbox.path("a.yaml").exists());
    }
}
