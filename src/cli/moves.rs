//! `ubao moves` and `ubao perft`.

use std::io::{BufRead, Read};

use clap::Args;
use serde_json::json;

use super::options::{Playing, word};
use super::{Console, Outcome, disk, position};
use crate::diagnostic::{Code, Diagnostic, Source};
use crate::document::FILE_SIZE;
use crate::document::encoding::decode_clean;
use crate::i18n::msg;
use crate::rules::{Named, Position, Side};
use crate::story::{Sentence, Story};

/// List the legal moves of a position, with their results
#[derive(Args)]
#[command(after_help = "Examples:
  ubao moves start
  ubao moves board.txt --turn north
  ubao moves - --json < positions.txt   One position a line in, one object a line out")]
pub(super) struct Moves {
    #[arg(help = position::HELP, default_value = "start")]
    position: String,
    /// The side to move, if not the position's own
    #[arg(long, ignore_case = true, value_parser = word::<Side>())]
    turn: Option<Side>,
    #[command(flatten)]
    playing: Playing,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
}

/// Count the sequences of exactly DEPTH moves
#[derive(Args)]
#[command(after_help = "Examples:\n  ubao perft 8\n  ubao perft 6 --variant kujifunza")]
pub(super) struct Perft {
    /// The number of moves
    #[arg(value_parser = clap::value_parser!(u32).range(..=100))]
    depth: u32,
    #[arg(help = position::HELP, default_value = "start")]
    position: String,
    #[command(flatten)]
    playing: Playing,
}

pub(super) fn count(args: &Perft, console: &Console) -> Outcome {
    console.print(
        &position::of_argument(&args.position, args.playing.rules(), None, console)?
            .perft(args.depth)
            .to_string(),
    )
}

pub(super) fn list(args: &Moves, console: &Console) -> Outcome {
    if args.position != "-" {
        return print(
            &position::of_argument(&args.position, args.playing.rules(), args.turn, console)?,
            args,
            console,
        );
    }
    let mut input = std::io::stdin().lock();
    let first = input.fill_buf().map_err(|error| disk::unreadable("stdin", &error))?;
    // Lines are answered as they come, unless they are UTF-16, which has to be decoded whole.
    let is_utf16 = first.contains(&0);
    let lines = std::iter::from_fn(|| {
        let (mut bytes, mut line) = (Vec::new(), disk::bounded(&mut input));
        let read = if is_utf16 {
            line.read_to_end(&mut bytes)
        } else {
            line.read_until(b'\n', &mut bytes)
        };
        read.map(|length| (length > 0).then_some(bytes)).transpose()
    });
    let mut number = 0;
    for bytes in lines.take_while(|_| !console.pipe_is_closed()) {
        let bytes = bytes.map_err(|error| disk::unreadable("stdin", &error))?;
        Diagnostic::within(FILE_SIZE, bytes.len(), "stdin")?;
        let text = decode_clean(&bytes).ok_or_else(|| disk::not_text("stdin".as_ref()))?;

        for line in text.lines() {
            number += 1;
            let source = Source::part("stdin", line.to_owned(), number);
            let read = || position::read(&source, args.playing.rules(), args.turn, console);
            let printed = || print(&read()?, args, console);
            if let Some(Err(fault)) = (!line.is_empty()).then(printed) {
                console.report(&fault);
                console.print_json(json!({"position": null, "moves": []}))?;
            }
        }
    }
    Ok(())
}

fn print(position: &Position, args: &Moves, console: &Console) -> Outcome {
    if position.lacks_seed_to_place() {
        return Err(Diagnostic::about(Code::NoSeedLeft, "POSITION", msg!("tell-no-seed-left")));
    }
    let name = |legal| args.playing.notation.unwrap_or_default().write(position, legal);
    let moves = position.sorted_moves();
    if console.json {
        let entry = |&(legal, next): &(_, Position)| json!({"move": name(legal), "position": next.to_string(), "winner": next.winner().map(Named::name)});
        let moves: Vec<_> = moves.iter().map(entry).collect();
        return console
            .print(&json!({"position": position.to_string(), "moves": moves}).to_string());
    }
    let told = console.words.narrate(&Sentence::of_position(position));
    console.print(&format!("{}\n\n{told}", position::as_text(&position.board(), &[])))?;
    moves.into_iter().try_for_each(|(legal, next)| {
        let summary = console.words.narrate(&Story::of(position, legal.into()).summary());
        console.print(&format!("\n{:<7}{summary}\n       {next}", name(legal)))
    })
}
