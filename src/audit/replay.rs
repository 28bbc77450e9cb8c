//! Playing a game record through, in whichever dialect it is written.

use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic, Log, Source, Span};
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{Named, Notation, Position, Rules, Setting, Variant};
use crate::story::Story;
use crate::typed::{Record, TypedBoard, setup_fault};
use crate::verify::{illegal_move, unparsed_move};

/// A record, as far as it could be played.
pub(crate) struct Game {
    pub(crate) opening: Position,
    pub(crate) notation: Notation,
    /// Its legal moves.
    pub(crate) stories: Vec<Story>,
    pub(crate) fault: Option<Diagnostic>,
}

impl Game {
    pub(crate) fn position(&self) -> Position {
        self.stories.last().and_then(Story::made).map_or(self.opening, |(_, next)| next)
    }
}

/// `overrule` changes the rules that the record's headers give.
pub(crate) fn replay(
    source: &Arc<Source>,
    record: &Record<'_>,
    notation: Option<Notation>,
    overrule: &dyn Fn(Rules) -> Rules,
) -> Result<Game, Diagnostic> {
    let log = &Log::new(source);
    let opening = opening(record, overrule, log)?;
    let named = record.header(&["notation"]).and_then(|(name, _)| Notation::from_name(name));
    let dialects = notation.or(named).map_or(Notation::ALL.to_vec(), |notation| vec![notation]);
    if record.moves.is_empty() {
        return Err(log.at(Code::NoMoves, Span::default(), msg!("no-moves")));
    }
    let mut games: Vec<_> =
        dialects.into_iter().map(|notation| play(opening, record, notation, log)).collect();
    // The dialect is the one that can read the most moves, and then play the most.
    let merit = |game: &Game| {
        (
            record.moves.iter().filter(|typed| game.notation.parse(typed.0).is_ok()).count(),
            game.stories.len(),
        )
    };
    let best = games.iter().map(merit).max();
    games.retain(|game| Some(merit(game)) == best);
    let moves = |game: &Game| {
        game.stories.iter().map(|story| story.made().map(|made| made.0)).collect::<Vec<_>>()
    };
    let parting =
        |other: &Game| moves(other).iter().zip(moves(&games[0])).position(|(a, b)| *a != b);
    match games.iter().filter_map(parting).min() {
        Some(index) if games[0].fault.is_none() => {
            let (typed, span) = record.moves[index];
            let names = Arg::list(games.iter().map(|game| game.notation.name()));
            Err(log
                .at(
                    Code::AmbiguousNotation,
                    span,
                    msg!("ambiguous-notation", move = typed, notations = names),
                )
                .hint(msg!("ambiguous-notation-hint")))
        }
        parting => {
            let mut game = games.swap_remove(0);
            let doubt = parting.map(|_| msg!("read-as", notation = game.notation.name()));
            game.fault = game.fault.map(|fault| fault.hints(doubt));
            Ok(game)
        }
    }
}

fn opening(
    record: &Record<'_>,
    overrule: &dyn Fn(Rules) -> Rules,
    log: &Log,
) -> Result<Position, Diagnostic> {
    let mut rules = Rules::default();
    if let Some((name, _)) = record.header(&["variant", "variants", "variante", "game"]) {
        let named =
            Variant::ALL.iter().find(|variant| name.to_lowercase().contains(variant.name()));
        rules = named.map_or(rules, |&variant| Rules::new(variant));
    }
    if let Some((readings, span)) = record.header(&["rules"]) {
        for (setting, value) in
            readings.split([',', ' ']).filter_map(|reading| reading.split_once('='))
        {
            let expected = msg!("expected-one-of", values = Arg::list(Setting::names()));
            rules = rules.with(setting, value).map_err(|_| {
                log.at(Code::BadValue, span, msg!("bad-value", expected = expected))
            })?;
        }
    }
    let rules = overrule(rules);
    let Some((line, span)) = record.header(&["position", "fen"]) else {
        return Ok(Position::start(rules));
    };
    let fault = |message: Msg| log.at(Code::BadBoard, span, message);
    let setup = TypedBoard::read(line)
        .and_then(|board| board.setup(rules))
        .map_err(|found| fault(found.message))?;
    setup.validate().map_err(|error| fault(setup_fault(error)))
}

fn play(opening: Position, record: &Record<'_>, notation: Notation, log: &Log) -> Game {
    let mut game = Game { opening, notation, stories: Vec::new(), fault: None };
    for &(typed, span) in &record.moves {
        let fault = match notation.parse(typed).map(|written| Story::of(&game.position(), written))
        {
            Ok(story) if story.outcome.is_ok() => {
                game.stories.push(story);
                continue;
            }
            Ok(story) => {
                let which = msg!(
                    "replay-which",
                    n = game.stories.len() / 2 + 1,
                    side = story.mover(),
                    position = story.before.to_string()
                );
                illegal_move(&story, typed, notation, span, log).hint(which)
            }
            Err(_) => unparsed_move(typed, notation, span, log),
        };
        game.fault = Some(fault);
        break;
    }
    game
}
