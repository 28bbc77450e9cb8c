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
    assert_eq!(sandbox.run("check c --strict --json").exits(0).json()["claims"], 52);
    sandbox.run("build c").exits(0);
    let page = sandbox.read("site/en/game.html");
    assert!(
        page.contains("Ramadhan – Kijumbe")
            && page.contains("safari: *bold* {{ x }}")
            && page.contains("0-1")
    );
    sandbox.run("import game.txt --out c/game.yaml").exits(2);
}
