//! What the practice page can ask the engine.
//!
//! A request is `COMMAND|RULES|POSITION|NOTATION`, and then any arguments. `RULES` is a variant and
//! any readings, as in `zanzibar,takasia=none`. `POSITION` is one line, or `start`.
//!
//! | Command | Arguments | Response |
//! |---|---|---|
//! | `turn` | | [`GameState`] |
//! | `set-up` | the counts, the side to move, the stocks, the houses, the blocked cell |
//! [`GameState`] of that position instead |
//! | `think` | level, seed | [`Advice`] with the computer's move |
//! | `coach` | a move | [`Advice`] on the forced win that the move missed or allowed |
//! | `review` | a move | The same after a longer search, and of a loss that it hastened too |
//! | `record` | each move of a game | [`Written`] |
//! | `step` | what the course's lessons are typed in, then each move | [`Written`] |

use serde::Serialize;

use super::practice::{read_rules, read_typed_in};
use super::turn::Turn;
use super::{copy, json};
use crate::lesson::draft;
use crate::rules::{
    Board, BySide, Hole, Move, Named, Notation, Position, Rules, Setup, SetupError, Side, Stock,
    WrittenMove,
};
use crate::search::analysis::{self, Mistake, Reach};
use crate::search::opponent::{self, Level};

/// A position of a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameState {
    /// The position on one line.
    line: String,
    winner: Option<u8>,
    turn: Turn,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Advice {
    /// The move to play, or the one that was better.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// Whether a win was `missed` or `allowed`, or a loss `hastened`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    /// The length of that win.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<u8>,
}

/// A game as a lesson's step or as a record.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Written {
    text: String,
}

/// The response to a request that can't be answered.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "error", rename_all = "kebab-case")]
pub(super) enum Refusal {
    Damaged,
    /// The position has more than 64 seeds.
    TooMany,
    /// It can't exist for some other reason.
    Impossible,
    GameOver,
}

pub(super) fn respond(request: &str) -> String {
    answer(request).unwrap_or_else(|refusal| json(&refusal))
}

fn answer(request: &str) -> Result<String, Refusal> {
    let fields: Vec<_> = request.split('|').collect();
    let &[command, rules, position, notation, ref arguments @ ..] = &fields[..] else {
        return Err(Refusal::Damaged);
    };
    let position = &read_position(position, rules)?;
    let notation = Notation::from_name(notation).ok_or(Refusal::Damaged)?;
    Ok(match (command, arguments) {
        ("turn", []) => json(&GameState::of(position, notation)),
        ("set-up", &[cells, turn, stock, house, blocked]) => {
            let blocked = Hole::all().find(|hole| blocked.parse() == Ok(hole.cell()));
            let setup =
                read_setup(position.rules(), cells, turn, stock, house).ok_or(Refusal::Damaged)?;
            json(&GameState::of(&validated(Setup { blocked, ..setup })?, notation))
        }
        ("think", [level, seed]) => {
            let level = level.parse().ok().and_then(Level::numbered).ok_or(Refusal::Damaged)?;
            let seed = seed.parse().map_err(|_| Refusal::Damaged)?;
            let best = opponent::choose(position, level, seed).ok_or(Refusal::GameOver)?;
            json(&Advice { name: Some(best.to_string()), ..Advice::default() })
        }
        ("coach" | "review", [typed]) => {
            let played = position.play(typed.parse().map_err(|_| Refusal::Damaged)?);
            json(&advise(position, played.map_err(|_| Refusal::Damaged)?.0, command == "review"))
        }
        ("step", [lessons, moves @ ..]) => {
            let lessons = read_typed_in(lessons).ok_or(Refusal::Damaged)?;
            json(&Written { text: draft::steps_of(&played(position, moves)?, &lessons) })
        }
        ("record", moves) => json(&Written { text: copy::as_record(&played(position, moves)?) }),
        _ => return Err(Refusal::Damaged),
    })
}

/// The coach points out a quicker win, and keeps quiet in a lost game. A review does the opposite.
fn advise(position: &Position, played: Move, is_review: bool) -> Advice {
    let judged =
        analysis::judge(position, played, if is_review { Reach::REVIEW } else { Reach::COACH });
    let (kind, moves) = match (judged.mistake(), is_review) {
        (None, _) | (Some((Mistake::Hastened, _)), false) | (Some((Mistake::Slower, _)), true) => {
            return Advice::default();
        }
        (Some((Mistake::Slower, moves)), false) => (Mistake::Missed, moves),
        (Some(mistake), _) => mistake,
    };
    let name = judged.better.first().map(|best| best.0.to_string());
    Advice { name, kind: Some(kind.name()), moves: Some(moves) }
}

fn read_position(line: &str, rules: &str) -> Result<Position, Refusal> {
    let rules = read_rules(rules).ok_or(Refusal::Damaged)?;
    if line == "start" {
        return Ok(Position::start(rules));
    }
    validated(Setup::parse(line, rules).map_err(|_| Refusal::Damaged)?)
}

/// Each argument is a member of a page's `Scene`, as JavaScript prints it. An unknown stock is
/// blank.
fn read_setup(rules: Rules, cells: &str, turn: &str, stock: &str, house: &str) -> Option<Setup> {
    let cells =
        cells.split(',').map(|seeds| seeds.parse::<u8>().ok()).collect::<Option<Vec<_>>>()?;
    let ((south_stock, north_stock), (south_house, north_house)) =
        (stock.split_once(',')?, house.split_once(',')?);
    let stock = |seeds: &str| seeds.parse().map_or(Stock::Unknown, Stock::Seeds);
    Some(Setup {
        turn: *Side::BOTH.get(turn.parse::<usize>().ok()?)?,
        stock: BySide::new(stock(south_stock), stock(north_stock)),
        house: BySide::new(south_house == "true", north_house == "true"),
        ..Setup::assumed(Board::from_cells(cells.try_into().ok()?), rules)
    })
}

fn validated(setup: Setup) -> Result<Position, Refusal> {
    let position = setup.validate().map_err(|error| match error {
        SetupError::TooManySeeds(_) => Refusal::TooMany,
        _ => Refusal::Impossible,
    })?;
    Ok(copy::spent(&position).unwrap_or(position))
}

fn played(opening: &Position, moves: &[&str]) -> Result<Vec<copy::Part>, Refusal> {
    let written: Option<Vec<WrittenMove>> = moves.iter().map(|typed| typed.parse().ok()).collect();
    written.and_then(|written| copy::parts(*opening, &written)).ok_or(Refusal::Damaged)
}

impl GameState {
    fn of(position: &Position, notation: Notation) -> Self {
        let turn = Turn::of(position, notation, &|play, legal, next| {
            (play.name, play.line) = (Some(legal.to_string()), Some(next.to_string()));
        });
        Self { line: position.to_string(), winner: position.winner().map(|side| side as u8), turn }
    }
}
