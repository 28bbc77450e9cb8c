//! Telling an audit's findings as they come, and counting them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::AuditArgs;
use super::page::{Report, place};
use crate::audit::{Audit, Batch, Finding, Unread};
use crate::cli::disk::{linked_file, name_of};
use crate::cli::json_list::JsonList;
use crate::cli::{Console, Outcome, save};
use crate::diagnostic::{Code, Diagnostic, Source, printable};
use crate::explain::Verdict;
use crate::i18n::{Msg, msg};
use crate::rules::Named;

#[derive(Default)]
struct Counts {
    diagrams: usize,
    proved: usize,
    unproved: usize,
    wrong: usize,
    legends: usize,
    unread: usize,
    fixed: usize,
    blocks: usize,
    claims: usize,
    checked: usize,
    unchecked: usize,
    lines_checked: usize,
    lines_unchecked: usize,
}

pub(super) struct Results<'a> {
    args: &'a AuditArgs,
    console: &'a Console,
    /// The real path of each file that is audited or listed.
    files: HashSet<PathBuf>,
    counts: Counts,
    diagrams: JsonList,
    unread: JsonList,
    page: Option<Report<'a>>,
}

impl<'a> Results<'a> {
    pub(super) fn new(args: &'a AuditArgs, console: &'a Console, files: HashSet<PathBuf>) -> Self {
        let page = args.report.is_some().then(|| Report::new(&console.words));
        let (diagrams, unread) = Default::default();
        Self { args, console, files, counts: Counts::default(), diagrams, unread, page }
    }

    /// Prints a line about a place in a file.
    fn print(&self, source: &Source, at: usize, what: &str, said: &Msg) -> Outcome {
        if self.console.json {
            return Ok(());
        }
        // GitHub would obey a line that begins with a file called `::error`, or has `##[error]` in it.
        let dot = if source.name.trim_start().starts_with("::") { "./" } else { "" };
        let words = &self.console.words;
        let text =
            printable(&format!("{dot}{}: {what}: {}", place(source, at, words), words.say(said)));
        self.console.print(&if self.args.github { text.replace("##[", "## [") } else { text })
    }

    pub(super) fn document(
        &mut self,
        audit: &Audit,
        batches: impl Iterator<Item = Batch>,
        is_fixed: bool,
    ) -> Outcome {
        let (source, first) = (audit.source(), self.counts.diagrams);
        for batch in batches {
            if let Some(description) = &batch.description {
                self.print(source, 0, batch.layout.order.name(), description)?;
            }
            let is_corrected = |finding: &Finding| is_fixed && audit.can_fix(finding);
            for finding in &batch.findings {
                self.finding(audit, finding, is_corrected(finding))?;
                if self.console.json {
                    let mut json = audit.json(finding, first, &self.console.words);
                    json["fixed"] = is_corrected(finding).into();
                    json["layout"] = batch.layout.order.name().into();
                    self.diagrams.push(&json);
                }
            }
            batch.unread.iter().try_for_each(|unread| self.unread(source, unread))?;
            let unfixed = batch.findings.iter().filter(|finding| !is_corrected(finding));
            unfixed
                .filter_map(|finding| audit.diagnostic(finding))
                .try_for_each(|found| self.report(&found))?;
            self.counts.checked += batch.statements.checked;
            self.counts.unchecked += batch.statements.unchecked;
            self.counts.lines_checked += batch.lines.checked;
            self.counts.lines_unchecked += batch.lines.unchecked;
            batch
                .lines
                .faults
                .iter()
                .chain(&batch.statements.faults)
                .try_for_each(|fault| self.fault(fault))?;
        }
        self.counts.blocks += audit.blocks;
        self.counts.claims += audit.claims;
        audit.block_faults.iter().try_for_each(|fault| self.fault(fault))
    }

    /// Tells a fault that is not a diagram's.
    fn fault(&mut self, fault: &Diagnostic) -> Outcome {
        self.page.iter_mut().for_each(|page| page.add_fault(fault));
        self.report(fault)
    }

    fn finding(&mut self, audit: &Audit, finding: &Finding, is_corrected: bool) -> Outcome {
        let (counts, explanation) = (&mut self.counts, &finding.explanation);
        counts.diagrams += 1;
        counts.fixed += usize::from(is_corrected);
        *match explanation.verdict {
            Verdict::Legend => &mut counts.legends,
            Verdict::Wrong | Verdict::Impossible => &mut counts.wrong,
            _ if explanation.is_proved => &mut counts.proved,
            _ => &mut counts.unproved,
        } += 1;
        self.page.iter_mut().for_each(|page| page.add_finding(audit, finding));
        let account = match explanation.cause.clone().filter(|_| is_corrected) {
            Some(cause) => msg!("account-fixed", cause = cause),
            None => finding.account(),
        };
        self.print(
            audit.source(),
            finding.found.diagram.span.start,
            explanation.verdict.name(),
            &account,
        )
    }

    pub(super) fn unread_file(&mut self, file: &str, reason: Msg) -> Outcome {
        let unread = Unread { at: 0, reason, address: None, is_meant: false };
        self.unread(&Source::new(file, String::new()), &unread)
    }

    fn unread(&mut self, source: &Source, unread: &Unread) -> Outcome {
        // A picture whose own file is among the others is told of once, there.
        let file = unread
            .address
            .as_ref()
            .and_then(|address| linked_file(Path::new(&source.name), address));
        if file.is_some_and(|file| self.files.contains(&file)) {
            return Ok(());
        }
        self.counts.unread += 1;
        self.console.fail(u8::from(self.args.strict && !unread.is_meant));
        self.page.iter_mut().for_each(|page| page.add_unread(source, unread));
        if self.console.json {
            let (line, reason) =
                (source.line_of(unread.at), self.console.words.say(&unread.reason));
            let mut json = json!({"file": source.name, "line": line, "reason": reason});
            if let Some(page) = source.page_of(unread.at) {
                json["page"] = page.into();
            }
            self.unread.push(&json);
        }
        self.print(source, unread.at, "unread", &unread.reason)
    }

    pub(super) fn report(&self, diagnostic: &Diagnostic) -> Outcome {
        self.console.report(diagnostic);
        self.console.fail(u8::from(self.args.strict));
        if self.args.github {
            self.console.print(&diagnostic.annotation(&self.console.words))
        } else {
            Ok(())
        }
    }

    pub(super) fn conclude(self) -> Outcome {
        let (counts, console) = (&self.counts, self.console);
        if counts.diagrams == 0 && counts.blocks == 0 && !console.has_failed() {
            self.report(&Diagnostic::about(
                Code::NoDiagrams,
                &name_of(&self.args.paths[0]),
                msg!("no-diagrams"),
            ))?;
        }
        let summary = [
            (counts.blocks > 0)
                .then(|| msg!("audit-blocks", n = counts.blocks, claims = counts.claims)),
            Some(msg!(
                "audit-summary",
                n = counts.diagrams,
                proved = counts.proved,
                unverified = counts.unproved,
                wrong = counts.wrong,
                legends = counts.legends,
                unread = counts.unread,
            )),
            (counts.lines_checked + counts.lines_unchecked > 0).then(|| {
                msg!("audit-lines", n = counts.lines_checked, unchecked = counts.lines_unchecked)
            }),
            (counts.checked + counts.unchecked > 0).then(|| {
                msg!("summary-statements", n = counts.checked, unchecked = counts.unchecked)
            }),
        ];
        let summary: Vec<_> = summary.into_iter().flatten().collect();
        if let Some((path, page)) = self.args.report.as_ref().zip(self.page) {
            save::replace(path, page.finish(&summary)?.as_bytes())?;
        }
        let fixed = self.args.fix.then(|| msg!("audit-fixed", n = counts.fixed));
        summary.iter().chain(&fixed).try_for_each(|line| console.say(line))?;
        console.print_json_with(
            json!({
                "claims": counts.claims,
                "summary": {
                    "proved": counts.proved,
                    "wrong": counts.wrong,
                    "unproved": counts.unproved,
                    "legends": counts.legends,
                    "unread": counts.unread,
                },
                "lines": {"checked": counts.lines_checked, "unchecked": counts.lines_unchecked},
                "statements": {"checked": counts.checked, "unchecked": counts.unchecked},
            }),
            [("diagrams", self.diagrams), ("unread", self.unread)],
        )
    }
}
