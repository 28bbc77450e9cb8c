//! `ubao audit`.

mod files;
mod page;
mod results;

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;

use super::disk::{self, name_of};
use super::options::ReadingArgs;
use super::{Console, Outcome, save};
use crate::audit::{Audit, Batch};
use crate::diagnostic::{Code, Diagnostic, Progress, Source};
use crate::document::encoding::Storage;
use crate::document::{Opened, Purpose, Refusal, open};
use crate::i18n::{Msg, msg};
use files::Listed;
use results::Results;

/// Files are audited side by side, as many as have this many bytes in all, and their findings are
/// kept until it is their turn to be told. A larger file's are told as they are made.
const AT_ONCE: u64 = 512 << 10;

/// Check the diagrams in existing documents: Word, PDF, LaTeX, HTML, Markdown, text and more
#[derive(Args)]
#[command(
    name = "audit",
    after_help = "Examples:
  ubao audit rules.pdf
  ubao audit docs --report findings.html
  ubao audit rules.txt --fix"
)]
pub(super) struct AuditArgs {
    /// Files or folders
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Rewrite the wrong cells, where nothing else can have been meant
    #[arg(long)]
    fix: bool,
    /// Write a page that draws each finding
    #[arg(long, value_name = "FILE.html", value_parser = report_file)]
    report: Option<PathBuf>,
    /// Fail on warnings too, and on anything that was not read
    #[arg(long)]
    strict: bool,
    /// Also print annotations for GitHub Actions
    #[arg(long, conflicts_with = "json")]
    github: bool,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

/// The report replaces an earlier one, but never a document, as a slip of the hand would have it.
fn report_file(name: &str) -> Result<PathBuf, &'static str> {
    if save::may_replace(name.as_ref(), page::is_report) {
        Ok(name.into())
    } else {
        Err("that file exists and is not a report of ubao's")
    }
}

/// A document, read and perhaps corrected.
struct Audited {
    audit: Audit,
    /// Its findings, unless it is too large for them to be kept.
    kept: Option<Vec<Batch>>,
    /// Whether its corrections were saved, if that was asked for.
    saved: Option<Outcome>,
}

enum Taken {
    Audited(Box<Audited>),
    Unread(PathBuf, Msg),
    /// It is a report of ubao's own.
    Nothing,
}

fn take(listed: Listed, args: &AuditArgs) -> Result<Taken, Diagnostic> {
    let (path, is_named) = match listed {
        Listed::Document { path, is_named } => (path, is_named),
        Listed::Unread(path, why) => return Ok(Taken::Unread(path, why)),
        Listed::Fault(fault) => return Err(fault),
    };
    let bytes = disk::read(&path)?;
    if page::is_report(&bytes) && !is_named {
        return Ok(Taken::Nothing);
    }
    let (name, reading) = (name_of(&path), args.reading.reading());
    let (audit, storage) = match open(&name, &bytes, Purpose::Audit) {
        Ok(Opened::Text(text, storage)) => {
            (Audit::new(&Source::new(&name, text), reading), Some(storage))
        }
        Ok(Opened::Extracted(page)) => (Audit::of_page(*page, reading), None),
        Err(Refusal { code, message }) if is_named || code == Code::OverLimit => {
            return Err(Diagnostic::about(code, &name, message));
        }
        Err(refusal) => return Ok(Taken::Unread(path, refusal.message)),
    };
    let is_small = audit.source().text.len() as u64 <= AT_ONCE;
    let kept: Option<Vec<_>> = is_small.then(|| audit.batches().collect());
    let fix = |storage: Storage| {
        let fixed = kept
            .as_ref()
            .map_or_else(|| audit.fixed(audit.batches()), |kept| audit.fixed(kept.iter()));
        match fixed {
            None => Ok(()),
            Some(_) if path == Path::new("-") || storage.encode(&audit.source().text) != bytes => {
                Err(Diagnostic::about(Code::Unwritable, &name_of(&path), msg!("cannot-fix")))
            }
            Some(fixed) => save::amend(&path, &bytes, &storage.encode(&fixed)),
        }
    };
    let saved = storage.filter(|_| args.fix).map(fix);
    Ok(Taken::Audited(Audited { audit, kept, saved }.into()))
}

pub(super) fn run(args: &AuditArgs, console: &Console) -> Outcome {
    let (listed, files) = files::list(&args.paths);
    let progress = console.progress("progress-checking");
    progress.begin(listed.len());
    let mut results = Results::new(args, console, files);
    let mut listed = listed.into_iter().map(|listed| (listed.size(), listed)).peekable();
    while let Some((mut bytes, first)) = listed.next() {
        let mut group = vec![first];
        while let Some((size, next)) = listed.next_if(|next| bytes + next.0 <= AT_ONCE) {
            bytes += size;
            group.push(next);
        }
        let audit = |listed| {
            let taken = take(listed, args);
            progress.advance();
            taken
        };
        let taken: Vec<_> = if group.len() > 1 && has_room_for_threads() {
            group.into_par_iter().map(audit).collect()
        } else {
            group.into_iter().map(audit).collect()
        };
        progress.aside(|| taken.into_iter().try_for_each(|taken| tell(taken, &mut results)))?;
    }
    drop(progress);
    results.conclude()
}

/// Each thread that allocates reserves 64 MiB of addresses, which `ulimit -v` counts as used.
fn has_room_for_threads() -> bool {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit};
        getrlimit(Resource::As).current.is_none()
    }
    #[cfg(not(unix))]
    true
}

fn tell(taken: Result<Taken, Diagnostic>, results: &mut Results<'_>) -> Outcome {
    match taken {
        Ok(Taken::Audited(audited)) => {
            let Audited { audit, kept, saved } = *audited;
            let is_fixed = matches!(saved, Some(Ok(())));
            match kept {
                Some(kept) => results.document(&audit, kept.into_iter(), is_fixed)?,
                None => results.document(&audit, audit.batches(), is_fixed)?,
            }
            saved.and_then(Result::err).iter().try_for_each(|fault| results.report(fault))
        }
        Ok(Taken::Unread(path, why)) => results.unread_file(&name_of(&path), why),
        Ok(Taken::Nothing) => Ok(()),
        Err(fault) => results.report(&fault),
    }
}
