//! `ubao audit`.

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use serde_json::json;
use walkdir::WalkDir;

use super::args::Playing;
use super::disk::{self, name_of};
use super::save;
use super::{Console, Outcome, audit_report};
use crate::audit::{self, Audit, Reading, Verdict};
use crate::diagnostic::{Code, Diagnostic, Source};
use crate::encoding::decode_document;
use crate::i18n::msg;
use crate::progress::Progress;
use crate::rules::Named;

/// The files that are read in a folder. A file that is named is read whatever it is called.
const DOCUMENTS: [&str; 12] =
    ["txt", "text", "md", "markdown", "mdx", "html", "htm", "xhtml", "svg", "rst", "adoc", "org"];
const NOT_ENTERED: [&str; 2] = ["node_modules", "target"];

/// Check the diagrams in existing documents: text, Markdown, HTML and ubao's own SVG
#[derive(Args)]
#[command(
    name = "audit",
    after_help = "Examples:
  ubao audit rules.html
  ubao audit docs --report findings.html
  ubao audit rules.txt --fix"
)]
pub(super) struct AuditArgs {
    /// Files or folders
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Rewrite the wrong cells, where there is just one correction
    #[arg(long)]
    fix: bool,
    /// Write a page that draws each finding
    #[arg(long, value_name = "FILE.html", value_parser = report_file)]
    report: Option<PathBuf>,
    /// Also print annotations for GitHub Actions
    #[arg(long, conflicts_with = "json")]
    github: bool,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    playing: Playing,
}

/// The report replaces an earlier one, but never a document, as a slip of the hand would have it.
fn report_file(name: &str) -> Result<PathBuf, &'static str> {
    if save::may_replace(name.as_ref(), audit_report::is_report) {
        Ok(name.into())
    } else {
        Err("that file exists and is not a report of ubao's")
    }
}

/// The documents that a path names, in order of name.
fn documents(path: &Path) -> Vec<Result<(PathBuf, bool), Diagnostic>> {
    if !path.is_dir() {
        return vec![Ok((path.to_owned(), true))];
    }
    let entered = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || NOT_ENTERED.contains(&&*name))
    };
    let is_document = |path: &Path| {
        path.extension()
            .is_some_and(|own| DOCUMENTS.iter().any(|known| own.eq_ignore_ascii_case(known)))
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(entered);
    entries
        .filter_map(|entry| match entry {
            Ok(entry) => (entry.file_type().is_file() && is_document(entry.path()))
                .then(|| Ok((entry.into_path(), false))),
            Err(error) => {
                let place = error.path().unwrap_or(path).to_owned();
                Some(Err(disk::unreadable(place, &error.into())))
            }
        })
        .collect()
}

/// A document's audit, and whether its file was corrected. A file that was only found in a folder
/// and is not text is passed over.
fn audit_file(
    path: &Path,
    named: bool,
    args: &AuditArgs,
) -> Result<Option<(Audit, Outcome)>, Diagnostic> {
    let bytes = disk::read(path)?;
    let Some((text, storage)) = decode_document(&bytes) else {
        return if named { Err(disk::not_text(path)) } else { Ok(None) };
    };
    if audit_report::is_report(&bytes) && !named {
        return Ok(None);
    }
    let audit = audit::audit(
        &Source::new(&name_of(path), text),
        Reading { rules: args.playing.rules(), notation: args.playing.notation },
    );
    let fixed = match args.fix && audit.findings.iter().any(audit::Finding::is_fixable) {
        true if path == Path::new("-") || storage.encode(&audit.source.text) != bytes => {
            Err(Diagnostic::about(Code::Unwritable, &audit.source.name, msg!("cannot-fix")))
        }
        true => save::amend(path, &bytes, &storage.encode(&audit.fixed())),
        false => Ok(()),
    };
    Ok(Some((audit, fixed)))
}

pub(super) fn run(args: &AuditArgs, console: &Console) -> Outcome {
    let mut seen = std::collections::HashSet::new();
    let mut paths: Vec<_> = args.paths.iter().flat_map(|path| documents(path)).collect();
    paths.retain(|found| {
        found
            .as_ref()
            .map_or(true, |(path, _)| seen.insert(path.canonicalize().unwrap_or(path.clone())))
    });
    let progress = console.progress("progress-checking");
    progress.begin(paths.len());
    let audited = paths
        .into_par_iter()
        .map(|found| found.and_then(|(path, named)| audit_file(&path, named, args)));
    let audited: Vec<_> = audited.inspect(|_| progress.advance()).collect();
    drop(progress);

    let mut teller =
        Teller { args, console, diagrams: Vec::new(), counts: [0; Verdict::ALL.len()], fixed: 0 };
    let mut audits = Vec::new();
    for result in audited {
        match result {
            Ok(Some((audit, written))) => {
                teller.document(&audit, args.fix && written.is_ok())?;
                written.err().iter().try_for_each(|fault| teller.report(fault))?;
                audits.push(audit);
            }
            Ok(None) => {}
            Err(fault) => teller.report(&fault)?,
        }
    }
    let (blocks, claims) =
        audits.iter().fold((0, 0), |sums, audit| (sums.0 + audit.blocks, sums.1 + audit.claims));
    if teller.diagrams.is_empty() && blocks == 0 && !console.has_failed() {
        teller.report(&Diagnostic::about(
            Code::NoDiagrams,
            &name_of(&args.paths[0]),
            msg!("no-diagrams"),
        ))?;
    }
    let count = |verdicts: &[Verdict]| {
        verdicts.iter().map(|&verdict| teller.counts[verdict as usize]).sum::<usize>()
    };
    let summary = msg!(
        "audit-summary",
        n = teller.diagrams.len(),
        proved = count(&[Verdict::Start, Verdict::Same, Verdict::Follows, Verdict::MidMove]),
        unverified = count(&[Verdict::Unverified]),
        wrong = count(&[Verdict::Wrong, Verdict::Impossible]),
        legends = count(&[Verdict::Legend]),
    );
    if let Some(path) = &args.report {
        save::replace(path, audit_report::page(&audits, &summary, &console.words)?.as_bytes())?;
    }
    let lines = [
        (blocks > 0).then(|| msg!("audit-blocks", n = blocks, claims = claims)),
        Some(summary),
        args.fix.then(|| msg!("audit-fixed", n = teller.fixed)),
    ];
    lines.iter().flatten().try_for_each(|line| console.say(line))?;
    console.print_json(json!({"diagrams": teller.diagrams, "claims": claims}))
}

/// Tells the findings as they come, and counts them.
struct Teller<'a> {
    args: &'a AuditArgs,
    console: &'a Console,
    diagrams: Vec<serde_json::Value>,
    counts: [usize; Verdict::ALL.len()],
    fixed: usize,
}

impl Teller<'_> {
    fn document(&mut self, audit: &Audit, corrected: bool) -> Outcome {
        let (console, first) = (self.console, self.diagrams.len());
        for finding in &audit.findings {
            let (verdict, fixed) = (finding.explanation.verdict, corrected && finding.is_fixable());
            self.counts[verdict as usize] += 1;
            self.fixed += usize::from(fixed);
            let mut json = audit.json(finding, first, &console.words);
            json["fixed"] = fixed.into();
            self.diagrams.push(json);
            if !console.json {
                let account = match finding.explanation.cause.clone().filter(|_| fixed) {
                    Some(cause) => msg!("account-fixed", cause = cause),
                    None => audit.account(finding),
                };
                console.print(&format!(
                    "{}:{}: {verdict}: {}",
                    audit.source.name,
                    audit.line_of(finding),
                    console.words.say(&account)
                ))?;
            }
        }
        let unfixed = audit.findings.iter().filter(|finding| !(corrected && finding.is_fixable()));
        unfixed
            .filter_map(|finding| audit.diagnostic(finding))
            .chain(audit.block_faults.clone())
            .try_for_each(|found| self.report(&found))
    }

    fn report(&self, diagnostic: &Diagnostic) -> Outcome {
        self.console.report(diagnostic);
        if self.args.github {
            self.console.print(&diagnostic.annotation(&self.console.words))
        } else {
            Ok(())
        }
    }
}
