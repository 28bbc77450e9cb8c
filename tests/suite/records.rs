//! `ubao replay`, and importing a game.

use ubao::rules::{Notation, Position, Rules};

use crate::support::Sandbox;

const GAME: &str = include_str!("../data/ramadhan-kijumbe-1994.txt");
const RESIGNED: &str =
    "3,3,5,1,0,5,5,1/0,8,0,5,5,7,7,1/0,0,0,0,2,0,0,0/2,0,2,0,1,0,1,0 south 0,0 - -";

#[test]
fn the_master_game_is_read_in_every_dialect() {
    let sandbox = Sandbox::with(&[("published.txt", GAME)]);
    assert_eq!(sandbox.run("replay published.txt --json").exits(0).json()["position"], RESIGNED);
    for notation in [Notation::Donkers, Notation::Kiba, Notation::Screen, Notation::AbstractPlay] {
        let mut position = Position::start(Rules::default());
        let mut record =
            "A game from Zanzibar\n[South \"Ramadhan\"]\nNorth: Kijumbe\n# A comment\n".to_owned();
        for (index, typed) in GAME
            .split([' ', ';', '\n'])
            .filter(|word| !word.is_empty() && !word.ends_with(':'))
            .enumerate()
        {
            let (played, next) = position.play(typed.parse().unwrap()).unwrap();
            record += &format!(
                "{}{}{} ",
                ["1.", "1... "][index % 2],
                notation.write(&position, played),
                ["!? {not A1L}", " (or (this))\r\n"][index % 2]
            );
            position = next;
        }
        sandbox.write("game.txt", record + "0-1");
        let game = sandbox.run("replay game.txt --json").exits(0).json();
        assert_eq!(
            (&game["moves"], &game["position"], &game["notation"]),
            (&52.into(), &RESIGNED.into(), &notation.to_string().into())
        );
    }
}

#[test]
fn a_record_may_come_from_a_table_and_end_in_words() {
    for record in
        ["1\t7L*\t5R\n2\t6R*\t6R*\nNorth resigns.", "1. 7L* - 5R\n2. 6R* - 6R*\nResult: 1-0"]
    {
        let run =
            Sandbox::new().run_with(&["replay", "-", "--notation", "donkers", "--json"], record);
        assert_eq!(run.exits(0).json()["moves"], 4);
    }
}

#[test]
fn an_ambiguity_that_matters_is_asked_about() {
    let sandbox = Sandbox::with(&[
        ("two.txt", "1. A6L* a6R"),
        ("one.txt", "1. A6L*"),
        ("said.txt", "[Notation \"screen\"]\n1. A6L* a6R"),
    ]);
    sandbox.run("replay two.txt").exits(1).says("--notation");
    sandbox.run("replay one.txt").exits(0);
    let end = |line: &str| sandbox.run(line).exits(0).json()["position"].clone();
    assert_eq!(end("replay said.txt --json"), end("replay two.txt --notation screen --json"));
    assert_ne!(end("replay said.txt --json"), end("replay two.txt --notation donkers --json"));
}

#[test]
fn the_first_illegal_move_is_named() {
    let run = Sandbox::with(&[("game.txt", &GAME.replace("12: 5R 7R*", "12: 5R b1R"))])
        .run("replay game.txt --json")
        .exits(1);
    assert_eq!(
        (run.faults(), run.json()["moves"].as_u64()),
        (vec![("illegal-move".to_owned(), 12)], Some(23))
    );
    run.says("North’s move 12");
}

#[test]
fn a_record_becomes_an_annotated_game() {
    let record = format!(
        "[South \"Ramadhan\"]\n[North \"Kijumbe\"]\n[Result \"0-1\"]\n{}",
        GAME.replace("5R>;", "5R> {The house goes on safari: *bold* {{ x }}}")
    );
    let sandbox = Sandbox::with(&[("game.txt", &record)]);
    sandbox.run("import game.txt --out c/game.yaml").exits(0);
    assert_eq!(sandbox.run("check c --strict --json").exits(0).json()["claims"], 1);
    sandbox.run("build c").exits(0);
    let page = sandbox.read("site/en/game.html");
    assert!(
        page.contains("Ramadhan – Kijumbe")
            && page.contains("safari: *bold* {{ x }}")
            && page.contains("0-1")
    );
    sandbox.run("import game.txt --out c/game.yaml").exits(2);
}

/// The number of legal moves in each game of a record, and the codes of its diagnostics.
fn read(record: &str) -> (Vec<u64>, Vec<String>) {
    let run = Sandbox::new().run_with(&["replay", "-", "--notation", "donkers", "--json"], record);
    let games = run.json()["games"].as_array().unwrap().clone();
    let codes = run.faults().into_iter().map(|fault| fault.0).collect();
    (games.iter().map(|game| game["moves"].as_u64().unwrap()).collect(), codes)
}

const LATE: &str = "[ 1 5 1 0 4 1 1 0 | 0 0 1 1 1 6 8 0 | 1 4 5 0 3 0 10 0 | 2 1 1 2 0 2 2 1 | 0 0 | F F | 255 | 0 ]";

#[test]
fn records_are_read_as_people_save_them() {
    let blocked = "[ 1 5 1 0 4 1 1 0 | 0 0 1 1 1 6 8 0 | 2 0 5 0 3 0 10 0 | 3 2 0 3 1 2 2 1 | 0 0 | F F | 5 | 1 ]";
    for (record, games, codes) in [
        ("1: A6L* a5R; here a6R was worth a look\n2: A3R a5R;", &[4][..], &[][..]),
        ("1: A6L* a5R; a6R was worth a look\n2: A3R a5R;", &[4], &["not-checked"]),
        ("A6L*; a5R {so}; A3R; a5R", &[4], &[]),
        ("title: One; (page 3)\n1: 7L∗ 5R; 2: 6L∗ $1 6R; Computer: 6L wins", &[4], &[]),
        ("1. A6L* a5R\n-----\n2. A3R", &[3], &[]),
        ("1. A7L*! (1. A1L* a9R {better})", &[1], &["illegal-move"]),
        (&format!("opening: {LATE};\n1: A2L* a2L**;"), &[2], &[]),
        (&format!("takasia: no;\nopening: {LATE};\n1: A2L* a2L**;"), &[1], &["illegal-move"]),
        (&format!("opening: {blocked};\n1: a2L**"), &[1], &[]),
        (&format!("opening: {};\n1: A2L", LATE.replace("F F", "F")), &[0], &["bad-board"]),
        ("opening: novice;\n1: A6L;", &[1], &[]),
        ("1: A6L* A5R;\n2: a3R a5R", &[4], &["wrong-case", "wrong-case"]),
        ("A6L* A5R", &[1], &["illegal-move"]),
        ("1. a6L* A5R", &[0], &["illegal-move"]),
        ("1. A6L* 2. A5R a5R", &[1], &["illegal-move"]),
        ("[Event \"1\"]\n1: 7L* 5R;\n\n[Event \"2\"]\n1: 6R* 6R* 2: 7R*", &[2, 3], &[]),
        ("Event: a\nA7L a5R\nResult: 0-1\nEvent: b\nA6R\nResult: 1-0", &[2, 1], &[]),
        ("1. A7L a5R 1-0\n\n1. A1L 0-1", &[2, 0], &["illegal-move"]),
    ] {
        let (moves, found) = read(record);
        assert_eq!(
            (&moves[..], found),
            (games, codes.iter().map(|&code| code.to_owned()).collect()),
            "{record}"
        );
    }
}

#[test]
fn donkerss_own_form_needs_no_notation() {
    let run = Sandbox::new().run_with(&["replay", "-", "--json"], "1: 7L* 5R;");
    assert_eq!(run.exits(0).json()["notation"], "donkers");
}

#[test]
fn the_reading_that_would_allow_a_move_is_named() {
    let position =
        "0,0,0,0,0,0,0,0/2,0,0,6,0,0,0,0/0,0,0,0,4,1,0,0/0,0,0,0,0,0,0,0 south 10,10 Aa -";
    let sandbox = Sandbox::with(&[("a.txt", &format!("[Position \"{position}\"]\n1: A6R*;"))]);
    sandbox.run("replay a.txt").exits(1).says("namua-singleton: house-owned");
    sandbox.run("replay a.txt --rule namua-singleton=house-owned").exits(0);
}

#[test]
fn a_side_line_with_words_or_a_false_number_does_not_pass_in_silence() {
    for (side_line, code) in
        [("(mejor 2. A1L a7)", "not-checked"), ("(2... A4L a7)", "false-claim")]
    {
        let record = format!("[Notation \"donkers\"]\n1. A6L* a6R 2. A4R {side_line} a6R");
        assert_eq!(read(&record).1, [code], "{side_line}");
    }
}

#[test]
fn a_forfeit_is_not_merged_with_the_next_game() {
    let games = "[Blancas \"Ali\"]\n[Result \"1-0\"]\n\n1-0\n\n[Blancas \"Omar\"]\n[Negras \"Said\"]\n\
        [Annotator \"Said\"]\n[Result \"0-1\"]\n\n1. A6L* a6R 2. A4R a6R 3. A5R> a5R 0-1\n";
    let sandbox = Sandbox::with(&[("a.txt", games)]);
    sandbox.run("import a.txt --out a.yaml").exits(0).says("this game has no moves");
    let lesson = sandbox.read("a.yaml");
    assert!(lesson.contains("Omar – Said") && lesson.contains("Annotator: Said"), "{lesson}");
}

/// Donkers saved this position as one whose only move is endless. It ends after 49 laps.
#[test]
fn a_long_move_is_not_endless() {
    let record = "opening: [ 1 3 0 1 1 1 1 1 | 1 5 2 14 0 6 8 1 | 0 2 1 1 0 0 0 0 | 1 1 3 3 1 3 2 0 \
        | 0 0 | F F | 255 | 0 ];\n1: A2R";
    let json = Sandbox::with(&[("a.bao", record)]).run("replay a.bao --json").exits(0).json();
    let end = "1,3,0,1,1,1,1,1/0,0,0,0,0,0,0,1/2,4,1,2,1,0,3,15/1,10,0,9,0,1,1,4 north 0,0 - -";
    assert_eq!(json["position"], end);
}
