//! What the practice page can ask the engine.
//!
//! A request is `COMMAND|RULES|POSITION|NOTATION`, and then any arguments. `RULES` is a variant and
//! any readings, as in `zanzibar,takasia=none`. `POSITION` is one line, or `start`.
//!
//! | Command | Arguments | Response |
//! |---|---|---|
//! | `turn` | | the position, its winner, and what each choice leads to |
//! | `think` | level, seed | the computer's move |
//! | `coach` | a move | the forced win that the move missed or allowed |

use crate::computer::{self, Level};
use crate::rules::{
    BySide, Move, Named, Notation, Position, PositionError, Rules, Search, Setup, SetupError,
    Stock, Variant,
};
use crate::story::script;

/// The coach looks this many moves ahead, with this many positions to spend.
const COACH_DEPTH: u8 = 3;
const COACH_BUDGET: u64 = 400_000;

pub(crate) fn respond(request: &str) -> String {
    answer(request).unwrap_or_else(|error| format!("{{\"error\":\"{error}\"}}"))
}

fn rules(words: &str) -> Option<Rules> {
    let mut words = words.split(',');
    let variant = Variant::from_name(words.next()?)?;
    words.try_fold(Rules::new(variant), |rules, reading| {
        let (setting, value) = reading.split_once('=')?;
        rules.with(setting, value).ok()
    })
}

/// A teaching position's unknown stock lasts until every seed is on the board.
fn with_stock_settled(position: Position) -> Position {
    let spent = Setup { stock: BySide::each(|_| Stock::Seeds(0)), ..position.setup() };
    if position.lacks_seed_to_place() { spent.validate().unwrap_or(position) } else { position }
}

fn answer(request: &str) -> Result<String, &'static str> {
    let mut fields = request.split('|');
    let mut field = || fields.next().ok_or("damaged");
    let (command, rules) = (field()?, rules(field()?).ok_or("damaged")?);
    let position = match field()? {
        "start" => Position::start(rules),
        line => with_stock_settled(Position::parse(line, rules).map_err(|error| match error {
            PositionError::Setup(SetupError::TooManySeeds(_)) => "too-many",
            PositionError::Setup(_) => "impossible",
            _ => "damaged",
        })?),
    };
    let notation = Notation::from_name(field()?).ok_or("damaged")?;
    match command {
        "turn" => {
            let leads_to =
                &mut |legal, next: &Position| format!(",\"name\":\"{legal}\",\"line\":\"{next}\"");
            let turn = script::turn(&position, notation, leads_to);
            let winner = position.winner().map_or(-1, |side| side as i32);
            Ok(format!("{{\"line\":\"{position}\",\"winner\":{winner},\"turn\":{turn}}}"))
        }
        "think" => {
            let level = field()?.parse().ok().and_then(Level::numbered).ok_or("damaged")?;
            let seed = field()?.parse().map_err(|_| "damaged")?;
            let best = computer::choose(&position, level, seed).ok_or("game-over")?;
            Ok(format!("{{\"name\":\"{best}\"}}"))
        }
        "coach" => {
            let (_, next) = field()?
                .parse()
                .ok()
                .and_then(|written| position.play(written).ok())
                .ok_or("damaged")?;
            Ok(coach(&position, &next).map_or("{}".to_owned(), |(kind, moves, better)| {
                format!("{{\"kind\":\"{kind}\",\"moves\":{moves},\"name\":\"{better}\"}}")
            }))
        }
        _ => Err("damaged"),
    }
}

/// What the move to `next` missed or allowed, in how many moves, and a move that did better.
/// It says only what the search has proved.
fn coach(position: &Position, next: &Position) -> Option<(&'static str, u8, Move)> {
    let search = &mut Search::new(COACH_BUDGET);
    let moves = position.sorted_moves();
    if let Some(fewest) = search.fastest_win(position, COACH_DEPTH).ok()? {
        let better = moves.iter().find(|(_, after)| search.loses(after, fewest - 1) == Ok(true))?;
        return (!search.loses(next, fewest - 1).ok()?).then_some(("missed", fewest, better.0));
    }
    let fewest = search.fastest_win(next, COACH_DEPTH).ok()??;
    let safer =
        moves.iter().find(|(_, after)| search.fastest_win(after, COACH_DEPTH) == Ok(None))?;
    Some(("allowed", fewest, safer.0))
}
