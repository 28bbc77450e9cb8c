//! The engine against known answers.

use std::collections::BTreeMap;

use serde::Deserialize;
use ubao::rules::{Event, Illegal, Position, PositionError, Rules, SetupError, Side, Variant};

#[derive(Deserialize)]
pub(crate) struct Case {
    pub(crate) position: String,
    #[serde(default)]
    rules: BTreeMap<String, String>,
    moves: BTreeMap<String, String>,
    #[serde(default)]
    wins: Vec<String>,
    #[serde(default)]
    endless: Vec<String>,
}

fn read_cases(lines: &str) -> Vec<Case> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) fn cases() -> Vec<Case> {
    read_cases(include_str!("../data/moves.jsonl"))
}

/// Every combination of the settings, with the words that choose it.
pub(crate) fn every_reading() -> Vec<(Rules, Vec<String>)> {
    let settings: [(&str, &[&str]); 4] = [
        ("house-in-mtaji", &["ordinary", "stops", "full"]),
        ("namua-singleton", &["barred", "allowed"]),
        ("takasia", &["full", "block-only", "none"]),
        ("ending", &["at-once", "after-move"]),
    ];
    let mut all = vec![(Rules::default(), Vec::new())];
    for (setting, values) in settings {
        let extend = |(rules, words): (Rules, Vec<String>)| {
            values.iter().map(move |value| {
                let words = [words.clone(), vec![format!("{setting}={value}")]].concat();
                (rules.with(setting, value).unwrap(), words)
            })
        };
        all = all.into_iter().flat_map(extend).collect();
    }
    all
}

fn after(position: Position, moves: &str) -> Position {
    let moves = moves.split([' ', ';', '\n', '\r']).filter(|m| !m.is_empty() && !m.ends_with(':'));
    moves.fold(position, |position, text| position.play(text.parse().unwrap()).expect(text).1)
}

fn under(setting: &str, value: &str, line: &str) -> Position {
    Position::parse(line, Rules::default().with(setting, value).unwrap()).unwrap()
}

fn names(position: &Position) -> String {
    let mut names: Vec<_> = position.moves().map(|(legal, _)| legal.to_string()).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn known_positions() {
    let (default, other) = (cases(), read_cases(include_str!("../data/settings.jsonl")));
    assert_eq!((default.len(), other.len()), (817, 152));
    for case in default.into_iter().chain(other) {
        let with = |rules: Rules, (setting, value): (&String, &String)| {
            rules.with(setting, value).unwrap()
        };
        let rules = case.rules.iter().fold(Rules::default(), with);
        let position = Position::parse(&case.position, rules).expect(&case.position);
        assert_eq!(position.to_string(), case.position);
        let found = position.moves().map(|(legal, next)| (legal.to_string(), next.to_string()));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), case.moves, "{position}");
        for (name, line) in &case.moves {
            let (_, next) = position.play(name.parse().unwrap()).unwrap();
            assert_eq!(Position::parse(line, rules), Ok(next));
            assert_eq!(
                next.winner(),
                case.wins.contains(name).then_some(position.turn()),
                "{position} {name}"
            );
        }
        for name in &case.endless {
            assert!(matches!(position.play(name.parse().unwrap()), Err(Illegal::Endless { .. })));
        }
    }
}

#[test]
fn move_counts() {
    let counts =
        |rules, depth| (1..=depth).map(|n| Position::start(rules).perft(n)).collect::<Vec<_>>();
    let zanzibar = [4, 14, 38, 124, 405, 1430, 5655, 23270, 105596, 493972, 2436998];
    assert_eq!(counts(Rules::default(), 11), zanzibar);
    let after_move = counts(Rules::default().with("ending", "after-move").unwrap(), 9);
    assert_eq!(after_move, [&zanzibar[..8], &[105609]].concat());
    assert_eq!(counts(Rules::new(Variant::Kujifunza), 7), [16, 108, 500, 1902, 6550, 23442, 84200]);
}

#[test]
fn the_master_game() {
    let end =
        after(Position::start(Rules::default()), include_str!("../data/ramadhan-kijumbe-1994.txt"));
    let resigned = "3,3,5,1,0,5,5,1/0,8,0,5,5,7,7,1/0,0,0,0,2,0,0,0/2,0,2,0,1,0,1,0 south 0,0 - -";
    assert_eq!((end.to_string().as_str(), end.winner()), (resigned, None));
}

#[test]
fn de_voogts_move_repeats_every_228_laps() {
    let game = "A6L* a6R A4R a6R A5L a3R A8> a8 A4R a4L A8 a7 A1 a4R A6R a4L A2 a4L A4L a4L A7 a4L";
    let position = after(Position::start(Rules::default()), game);
    let line = "0,0,0,0,0,0,0,0/0,0,0,0,9,0,0,1/1,6,3,1,0,5,4,0/2,1,0,5,0,3,0,1 south 11,11 - -";
    assert_eq!(position.to_string(), line);
    let refusal = position.play("A3L*".parse().unwrap());
    assert!(matches!(refusal, Err(Illegal::Endless { period: Some(228), .. })), "{refusal:?}");
}

#[test]
fn a_long_move_is_not_taken_for_a_never_ending_one() {
    let mut longest = 0;
    for case in cases() {
        let position: Position = case.position.parse().unwrap();
        for (legal, _) in position.moves() {
            let mut laps = 0;
            let count = |event| laps += usize::from(matches!(event, Event::Sow { .. }));
            position.play_observed(legal.into(), count).unwrap();
            longest = longest.max(laps);
        }
    }
    assert_eq!(longest, 684);
}

#[test]
fn the_house_in_mtaji() {
    let takasa = "0,0,0,0,0,0,0,2/2,0,0,0,0,0,0,0/0,0,2,0,6,0,0,0/0,0,0,0,0,0,0,0 south 0,0 A -";
    let capture = "0,0,0,0,0,0,0,2/2,0,5,0,0,0,0,0/2,0,1,0,6,0,0,0/0,0,0,0,0,0,0,0 south 0,0 A -";
    for (value, keeps_house, moves) in
        [("ordinary", false, "A1R"), ("stops", true, "A1R"), ("full", true, "A1R A1R>")]
    {
        let next = after(under("house-in-mtaji", value, takasa), "A3R");
        assert_eq!(next.owns_house(Side::South), keeps_house, "{value}");
        assert_eq!(names(&under("house-in-mtaji", value, capture)), moves, "{value}");
    }
}

#[test]
fn the_namua_singleton() {
    let line = "0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0/0,0,1,2,0,0,0,0/0,0,0,0,0,0,0,0 south 5,5 - -";
    assert_eq!(names(&under("namua-singleton", "barred", line)), "A4L* A4R*");
    assert_eq!(names(&under("namua-singleton", "allowed", line)), "A3L* A3R* A4L* A4R*");
}

#[test]
fn the_readings_of_takasia() {
    let blocking = cases().into_iter().filter_map(|case| {
        let name = case.moves.keys().find(|name| name.ends_with("**"))?;
        Some((case.position.clone(), name.trim_end_matches('*').to_owned()))
    });
    let mut tried = 0;
    for (line, name) in blocking {
        assert_eq!(after(under("takasia", "none", &line), &name).blocked(), None);
        for (value, owes) in [("full", true), ("block-only", false)] {
            let blocked = after(under("takasia", value, &line), &name);
            assert!(blocked.blocked().is_some());
            for (_, next) in blocked.moves() {
                assert_eq!(next.blocked(), blocked.blocked().filter(|_| owes));
                tried += 1;
            }
        }
    }
    assert!(tried > 100);
}

#[test]
fn impossible_positions_are_refused() {
    let rows = "0,0,0,0,0,0,0,0/0,2,2,6,0,0,0,0/0,0,0,0,0,2,2,0/0,0,0,0,0,0,0,0";
    let setup = PositionError::Setup;
    for (rest, error) in [
        ("south 30,22 a -", setup(SetupError::TooManySeeds(66))),
        ("south 1,1 Aa -", setup(SetupError::EmptyHouse(Side::South))),
        ("south 1,1 a A6", setup(SetupError::BlockedInNamua)),
        ("south 0,0 a A1", setup(SetupError::Unblockable("A1".parse().unwrap()))),
        ("north 0,0 a a5", setup(SetupError::Unblockable("a5".parse().unwrap()))),
        ("east 0,0 - -", PositionError::Turn),
        ("south 0 - -", PositionError::Stocks),
        ("south 0,0 B -", PositionError::Houses),
        ("south 0,0 - - more", PositionError::Blocked),
    ] {
        assert_eq!(format!("{rows} {rest}").parse::<Position>(), Err(error), "{rest}");
    }
}

#[test]
fn published_puzzles() {
    let winners = |line: &str, moves: u8| {
        let position: Position = line.parse().unwrap();
        let lost = |next: &Position| {
            next.moves().all(|(_, after)| after.wins_in(moves - 1).unwrap().is_some())
        };
        let winning = position.moves().filter(|(_, next)| lost(next));
        (position.wins_in(7), winning.map(|(legal, _)| legal.to_string()).collect::<Vec<_>>())
    };
    let at_once = "2,2,4,6,0,0,3,4/3,0,3,0,0,5,1,0/2,0,1,2,0,1,1,1/1,2,4,5,3,3,3,2 south 0,0 - -";
    assert_eq!(winners(at_once, 1), (Ok(Some(1)), vec!["B2L".to_owned()]));
    let in_three = "1,1,2,2,3,3,0,0/1,2,2,0,12,0,2,0/2,3,2,4,2,0,3,0/8,0,1,5,2,1,0,0 north 0,0 - -";
    assert_eq!(winners(in_three, 3), (Ok(Some(3)), vec!["a4L".to_owned()]));
}

#[test]
fn nobody_owes_the_capture_of_an_empty_hole() {
    let made_up = "0,0,0,0,0,0,0,0/1,2,0,0,0,0,0,1/0,0,1,3,3,0,3,2/0,0,0,0,0,0,0,0 south 0,0 - A4";
    let next = after(made_up.parse().unwrap(), "A5R");
    assert_eq!((next.blocked(), next.to_string().parse()), (None, Ok(next)));
}
