//! Telling an audit's findings as they come, and counting them.

use serde_json::json;

use super::AuditArgs;
use super::page::Report;
use crate::audit::{Audit, Batch, Finding, Layout, Unread};
use crate::cli::disk::name_of;
use crate::cli::json_list::JsonList;
use crate::cli::{Console, Outcome, save};
use crate::diagnostic::{Code, Diagnostic, printable};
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
}

pub(super) struct Results<'a> {
    args: &'a AuditArgs,
    console: &'a Console,
    counts: Counts,
    diagrams: JsonList,
    unread: JsonList,
    page: Option<Report<'a>>,
}

impl<'a> Results<'a> {
    pub(super) fn new(args: &'a AuditArgs, console: &'a Console) -> Self {
        let page = args.report.is_some().then(|| Report::new(&console.words));
        let (diagrams, unread) = Default::default();
        Self { args, console, counts: Counts::default(), diagrams, unread, page }
    }

    /// Prints a line about a place in a file.
    fn print(&self, file: &str, line: usize, what: &str, said: &Msg) -> Outcome {
        if self.console.json {
            return Ok(());
        }
        // GitHub would obey a line that begins with a file called `::error`, or has `##[error]` in it.
        let dot = if file.trim_start().starts_with("::") { "./" } else { "" };
        let text =
            printable(&format!("{dot}{file}:{line}: {what}: {}", self.console.words.say(said)));
        self.console.print(&if self.args.github { text.replace("##[", "## [") } else { text })
    }

    pub(super) fn document(
        &mut self,
        audit: &Audit,
        batches: impl Iterator<Item = Batch>,
        is_fixed: bool,
    ) -> Outcome {
        let (name, first) = (&audit.source().name, self.counts.diagrams);
        for batch in batches {
            if batch.layout != Layout::default() && self.counts.diagrams == first {
                self.print(name, 1, batch.layout.name(), &msg!("audit-north-own-order"))?;
            }
            let is_corrected = |finding: &Finding| is_fixed && audit.can_fix(finding);
            for finding in &batch.findings {
                self.finding(audit, finding, is_corrected(finding))?;
                if self.console.json {
                    let mut json = audit.json(finding, first, &self.console.words);
                    json["fixed"] = is_corrected(finding).into();
                    json["layout"] = batch.layout.name().into();
                    self.diagrams.push(&json);
                }
            }
            batch.unread.iter().try_for_each(|unread| self.unread(name, unread))?;
            let unfixed = batch.findings.iter().filter(|finding| !is_corrected(finding));
            unfixed
                .filter_map(|finding| audit.diagnostic(finding))
                .try_for_each(|found| self.report(&found))?;
            self.counts.checked += batch.statements.checked;
            self.counts.unchecked += batch.statements.unchecked;
            batch.statements.faults.iter().try_for_each(|fault| self.fault(fault))?;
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
        self.print(&audit.source().name, finding.line, explanation.verdict.name(), &account)
    }

    pub(super) fn unread_file(&mut self, file: &str, reason: Msg) -> Outcome {
        self.unread(file, &Unread { line: 1, reason, is_meant: false })
    }

    fn unread(&mut self, file: &str, unread: &Unread) -> Outcome {
        let words = &self.console.words;
        self.counts.unread += 1;
        self.console.fail(u8::from(self.args.strict && !unread.is_meant));
        self.page.iter_mut().for_each(|page| page.add_unread(file, unread));
        if self.console.json {
            self.unread.push(
                &json!({"file": file, "line": unread.line, "reason": words.say(&unread.reason)}),
            );
        }
        self.print(file, unread.line, "unread", &unread.reason)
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
            )),
            (counts.checked + counts.unchecked > 0).then(|| {
                msg!("summary-statements", n = counts.checked, unchecked = counts.unchecked)
            }),
            (counts.unread > 0).then(|| msg!("audit-unread", n = counts.unread)),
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
                "statements": {"checked": counts.checked, "unchecked": counts.unchecked},
            }),
            [("diagrams", self.diagrams), ("unread", self.unread)],
        )
    }
}
