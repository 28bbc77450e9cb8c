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

use crate::rules::{
    BySide, Named, Notation, Position, PositionError, Rules, Setup, SetupError, Stock, Variant,
};
use crate::search::coach;
use crate::search::opponent::{self, Level};
use crate::story::script;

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
            let best = opponent::choose(&position, level, seed).ok_or("game-over")?;
            Ok(format!("{{\"name\":\"{best}\"}}"))
        }
        "coach" => {
            let (_, next) = field()?
                .parse()
                .ok()
                .and_then(|written| position.play(written).ok())
                .ok_or("damaged")?;
            Ok(coach::judge(&position, &next).map_or(
                "{}".to_owned(),
                |coach::Judgement { mistake: kind, moves, better }| {
                    format!("{{\"kind\":\"{kind}\",\"moves\":{moves},\"name\":\"{better}\"}}")
                },
            ))
        }
        _ => Err("damaged"),
    }
}
