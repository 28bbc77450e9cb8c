//! A program written against format 1's release. It uses every public item, and is never edited.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;

use ubao::rules::{
    Board, Direction, Ending, Event, Hole, Illegal, Lift, Move, Moves, Notation, ParseError,
    Position, PositionError, Row, Rules, SetupError, Side, Stage, Stock, Undecided, Variant,
    WrittenMove,
};
use ubao::{Course, Format, Problem, Report};

type Outcome = Result<(), Box<dyn Error>>;

#[test]
fn it_plays() -> Outcome {
    let rules: Rules = Rules::new(Variant::Zanzibar).with("house-in-mtaji", "stops")?;
    assert_eq!(rules.with("takasia", "maybe"), Err(ParseError::Setting));
    let start = Position::start(rules);
    assert_eq!((start.rules().variant(), start.stage()), (Variant::default(), Stage::Namua));
    assert_eq!((start.turn(), start.stock(Side::North)), (Side::South, Stock::Seeds(22)));
    assert!(start.owns_house(Side::South.opponent()) && start.blocked().is_none());
    let moves: Moves<'_> = start.moves();
    assert_eq!(moves.collect::<HashSet<(Move, Position)>>().len(), 4);
    assert_eq!(start.perft(4), 124);

    let (written, mut events): (WrittenMove, Vec<Event>) = ("A6L".parse()?, Vec::new());
    let (played, next) = start.play_observed(written, |event| events.push(event))?;
    let from = Hole::new(Side::South, Row::Front, 6).ok_or("no such hole")?;
    assert!(matches!(events[1], Event::Lift { seeds: 3, reason: Lift::Start, .. }));
    assert!(matches!(events[3], Event::End { reason: Ending::EmptyHole, .. }));
    assert_eq!((played.hole(), played.direction()), (from, Some(Direction::Right.reversed())));
    assert!(!played.is_capture() && !played.is_safari() && !played.blocks());
    assert_eq!(Notation::Kiba.write(&start, played), "A6<*");
    assert_eq!(start.play(Notation::Kiba.parse("A6<")?), Ok((played, next)));
    assert_eq!(start.play("A5L".parse()?).map_err(Illegal::name), Err("house-protected"));

    let board: Board = next.board();
    assert_eq!(board.rows()[2], [0, 0, 1, 1, 7, 0, 2, 0]);
    assert_eq!(Hole::all().map(|hole| board.seeds(hole)).sum::<u8>(), 21);
    assert_eq!((from.side(), from.row(), from.number()), (Side::South, Row::Front, 6));
    assert_eq!(from.next(Direction::Left).facing(), Some("a4".parse()?));
    Ok(())
}

#[test]
fn it_proves() -> Outcome {
    let rows = "1,1,2,2,3,3,0,0/1,2,2,0,12,0,2,0/2,3,2,4,2,0,3,0/8,0,1,5,2,1,0,0";
    let position: Position = format!("{rows} north 0,0 - -").parse()?;
    let proof: Result<Option<u8>, Undecided> = position.wins_in(4);
    assert_eq!((proof?, position.wins_in(2)?, position.winner()), (Some(3), None, None));
    assert!(
        Position::parse(&format!("{rows} north ?,? - -"), Rules::default())?.wins_in(1).is_err()
    );
    assert_eq!(
        format!("{rows} north 1,0 - -").parse::<Position>(),
        Err(PositionError::Setup(SetupError::TooManySeeds(65)))
    );
    Ok(())
}

#[test]
fn it_checks_and_renders() -> Outcome {
    let lesson =
        "title: T\nsteps:\n  - play: A6L\n    exercise: {ask: ends}\n    expect: {ends: A3}";
    let report: Report = ubao::check([("a.yaml", lesson)]);
    let course: &Course = report.course().ok_or("no course")?;
    assert_eq!(report.claims(), 2);
    for (format, page) in [
        (Format::Html, "en/a.html"),
        (Format::Markdown, "en/a.md"),
        (Format::Worksheet, "en/answers.html"),
    ] {
        let files: BTreeMap<String, Vec<u8>> = course.render(format)?;
        assert!(String::from_utf8(files[page].clone())?.contains("ends in A3"), "{format}");
    }

    let report = ubao::check([("a.yaml".to_owned(), lesson.replace("A3", "A4").into_bytes())]);
    let [problem]: &[Problem; 1] = report.problems().try_into()?;
    assert!(problem.is_error() && report.course().is_none());
    assert_eq!((problem.code(), problem.file()), ("false-claim", "a.yaml"));
    assert_eq!((problem.line(), problem.column()), (5, 14));
    assert!(problem.message("ca").contains("A3") && problem.to_string().contains("a.yaml:5:14"));
    Ok(())
}
