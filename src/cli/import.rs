//! `ubao import`.

use std::path::PathBuf;

use clap::Args;

use super::disk::{self, name_of, shown};
use super::options::Playing;
use super::{Console, Outcome, check, save};
use crate::audit::{Audit, Reading, Unread};
use crate::diagnostic::{Code, Diagnostic, Source};
use crate::document::encoding::{decode, tidy};
use crate::game::record::replay;
use crate::i18n::{Language, msg};
use crate::import;
use crate::lesson::{Files, Scope};
use crate::typed::{Record, reads_as_move};
use crate::verify::{self, STEPS};

/// Turn a document or a game record into a lesson
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ubao import rules.html --out lessons/01-rules.yaml\n  ubao import game.txt --out lessons/20-game.yaml"
)]
pub(super) struct Import {
    /// The document or the record
    file: PathBuf,
    /// The lesson to write, which must be new
    #[arg(long, short, value_name = "LESSON.yaml")]
    out: PathBuf,
    /// The language that the file is written in [default: detected]
    #[arg(long, value_name = "CODE", value_parser = |code: &str| Language::parse(code).ok_or("not a language code"))]
    language: Option<Language>,
    #[command(flatten)]
    playing: Playing,
}

pub(super) fn run(args: &Import, console: &Console) -> Outcome {
    let (text, _) = decode(&disk::read(&args.file)?).ok_or_else(|| disk::not_text(&args.file))?;
    let source = Source::new(&name_of(&args.file), tidy(&text));
    let name = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let language = args
        .language
        .clone()
        .or_else(|| import::language_of(&text))
        .unwrap_or_else(|| console.words.language.clone());
    let rules = args.playing.rules();
    let audit = Audit::new(&source, Reading { rules, notation: args.playing.notation });
    let (mut findings, mut unread) = (Vec::new(), Vec::new());
    for batch in audit.batches() {
        findings.extend(batch.findings);
        unread.extend(batch.unread);
        Diagnostic::within(STEPS, findings.len(), &source.name)?;
    }
    let record = Record::read(&source.text);
    let game = replay(&source, &record, args.playing.notation, &|rules| args.playing.over(rules));
    // A record may have a position in a header or a comment, and a document may begin with a move.
    let is_record = match &game {
        Ok(game) => game.fault.is_none() || (findings.is_empty() && !game.stories.is_empty()),
        Err(fault) => {
            fault.code == Code::AmbiguousNotation
                || (findings.is_empty()
                    && record.moves.first().is_some_and(|first| reads_as_move(first.0)))
        }
    };
    let lesson = match game {
        Ok(game) if is_record => {
            game.fault.iter().chain(&game.remarks).for_each(|found| console.report(found));
            if console.has_failed() {
                return Ok(());
            }
            import::of_record(&record, &game, &name, &language)
        }
        Err(fault) if is_record => return Err(fault),
        _ if findings.is_empty() => {
            return Err(Diagnostic::about(
                Code::NoDiagrams,
                &source.name,
                msg!("nothing-to-import"),
            ));
        }
        _ => {
            for Unread { line, reason, .. } in unread {
                let span = source.line(line);
                console.report(&Diagnostic::new(
                    Code::NotChecked,
                    &source,
                    span,
                    msg!("not-imported", why = reason),
                ));
            }
            import::of_document(&audit, &findings, &name, &language, rules)
        }
    };
    save::create(&args.out, lesson.as_bytes())
        .map_err(|fault| fault.hints(args.out.exists().then(|| msg!("never-overwrites"))))?;
    console.say(&msg!("wrote", path = shown(&args.out)))?;

    // A wrong diagram is now a false claim, which its new author should hear of at once.
    let path = shown(&args.out);
    let checked = verify::check(
        &Files([(path.clone(), lesson.into_bytes())].into()),
        Scope::Alone(&path),
        &(),
    );
    check::conclude(&checked.tally, &checked.diagnostics, false, console)
}
