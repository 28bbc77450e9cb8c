//! `ubao replay`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::options::Playing;
use super::{Console, Outcome, disk, position};
use crate::diagnostic::Source;
use crate::game::record::replay;
use crate::i18n::msg;
use crate::rules::Named;
use crate::story::Sentence;
use crate::typed::Record;

/// Check a game record, move by move
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ubao replay game.txt\n  ubao replay puzzle.txt --notation screen"
)]
pub(super) struct Replay {
    /// The record, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    playing: Playing,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
}

pub(super) fn run(args: &Replay, console: &Console) -> Outcome {
    let read = |source: Arc<Source>| {
        replay(&source, &Record::read(&source.text), args.playing.notation, &|rules| {
            args.playing.over(rules)
        })
    };
    let game = match disk::read_source(&args.file).and_then(read) {
        Ok(game) => game,
        Err(fault) => {
            console.report(&fault);
            return console.print_json(
                json!({"moves": 0, "position": null, "winner": null, "notation": null}),
            );
        }
    };
    game.fault.iter().chain(&game.remarks).for_each(|fault| console.report(fault));
    let (end, moves) = (game.position(), game.stories.len());
    if !console.json {
        let told = console.words.narrate(&Sentence::of_position(&end));
        console.print(&format!("{}\n{end}\n\n{told}", position::as_text(&end.board(), &[])))?;
    }
    console.say(&msg!("replayed", n = moves, notation = game.notation.name()))?;
    game.unproved_winner
        .iter()
        .try_for_each(|&side| console.say(&msg!("winner-unproved", side = side)))?;
    let winner = end.winner().map(Named::name);
    console.print_json(json!({"moves": moves, "position": end.to_string(), "winner": winner, "notation": game.notation.name()}))
}
