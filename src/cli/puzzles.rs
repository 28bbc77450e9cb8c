//! `ubao puzzles`.

use std::path::PathBuf;

use clap::Args;

use super::disk::shown;
use super::options::Playing;
use super::{Console, Outcome, save};
use crate::diagnostic::{Code, Diagnostic};
use crate::i18n::msg;
use crate::import::puzzles::{self, Aim};
use crate::rules::Named;
use crate::story::Rule;

/// Find positions with exactly one answer, and write them as a lesson of exercises
#[derive(Args)]
#[command(after_help = "Examples:
  ubao puzzles --goal safari --count 5
  ubao puzzles --goal wins-in=2 --count 12 --seed 7 --out week-3.yaml
  ubao build week-3.yaml --format worksheet --out week-3")]
pub(super) struct Puzzles {
    /// `wins-in=N`, `most-captured`, or a rule as `ubao coverage` names it
    #[arg(long, value_parser = aim)]
    goal: Aim,
    /// How many
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The lesson to write, which must be new [default: standard output]
    #[arg(long, short, value_name = "LESSON.yaml")]
    out: Option<PathBuf>,
    #[command(flatten)]
    playing: Playing,
}

fn aim(text: &str) -> Result<Aim, String> {
    Aim::parse(text).ok_or_else(|| {
        format!(
            "use wins-in=1 to wins-in=7, most-captured, or one of: {}",
            Rule::names().join(", ")
        )
    })
}

pub(super) fn run(args: &Puzzles, console: &Console) -> Outcome {
    let (rules, count) = (args.playing.rules(), usize::from(args.count));
    let found =
        puzzles::find(args.goal, rules, count, args.seed, &console.progress("progress-searching"));
    let shortfall = Diagnostic::about(
        Code::NoPuzzles,
        "--goal",
        msg!("no-puzzles", n = found.len(), total = count),
    );
    if found.is_empty() {
        return Err(shortfall);
    }
    let lesson = puzzles::lesson(&found, rules, args.playing.notation, &console.words);
    match &args.out {
        Some(path) => {
            save::create(path, lesson.as_bytes())?;
            console.say(&msg!("wrote", path = shown(path)))?;
        }
        None => console.print(lesson.trim_end())?,
    }
    if found.len() < count { Err(shortfall) } else { Ok(()) }
}
