//! Going through a page's diagrams in order, with second thoughts where a later one calls for them.

use super::explain::Auditor;
use super::find::{Diagram, Kind};
use super::known::Partial;
use super::{Explanation, Finding, Verdict, rival};
use crate::i18n::msg;
use crate::rules::Rules;

pub(super) fn explain_all(diagrams: Vec<Diagram>, rules: Rules) -> Vec<Finding> {
    let mut auditor = Auditor::new(rules);
    let mut findings = Vec::with_capacity(diagrams.len());
    let mut diagrams = diagrams.into_iter().peekable();
    while let Some(diagram) = diagrams.next() {
        let (printed, next) = (diagram.partial(), diagrams.peek());
        let explanation = match (&diagram.kind, printed) {
            (_, Some(printed)) => {
                let next = next.and_then(Diagram::partial);
                let mut explanation = auditor.explain(&diagram, printed, next);
                if blames_earlier(&mut explanation, &printed, next, &mut findings, &mut auditor) {
                    explanation = auditor.explain(&diagram, printed, next);
                }
                explanation
            }
            (Kind::Legend, _) => Explanation::of(Verdict::Legend),
            (Kind::Fragment, _) => Explanation::of(Verdict::Unverified),
            _ => Explanation::of(Verdict::Impossible),
        };
        if diagram.doubtful
            && matches!(explanation.verdict, Verdict::Unverified | Verdict::Impossible)
            && !is_played_on(printed, &explanation, next, rules)
        {
            continue;
        }
        if let Some(printed) = printed {
            auditor.remember(findings.len(), printed, &explanation);
        }
        findings.push(Finding { diagram, explanation });
    }
    findings
}

/// Whether a whole move leads from a table to the next diagram, which shows it to be a board.
fn is_played_on(
    printed: Option<Partial>,
    explanation: &Explanation,
    next: Option<&Diagram>,
    rules: Rules,
) -> bool {
    let (Some(printed), Some(next)) = (printed, next) else { return false };
    let mut alone = Auditor::new(rules);
    alone.remember(0, printed, explanation);
    next.partial().is_some_and(|after| {
        matches!(alone.explain(next, after, None).verdict, Verdict::Follows | Verdict::Wrong)
    })
}

/// Where a wrong diagram would be right if the new position that it comes from were misprinted,
/// says so. If the next diagram is a second witness to that, moves the blame there.
fn blames_earlier(
    explanation: &mut Explanation,
    printed: &Partial,
    next: Option<Partial>,
    findings: &mut [Finding],
    auditor: &mut Auditor,
) -> bool {
    let is_vouched_for = |from: usize| {
        findings[from].explanation.verdict != Verdict::Unverified
            || findings[from..].iter().any(|later| later.explanation.from == Some(from))
    };
    let line = explanation.line.as_ref();
    let line =
        line.filter(|line| explanation.verdict == Verdict::Wrong && !is_vouched_for(line.from));
    let Some(rival) = line.and_then(|line| rival::earlier_misprint(line, printed)) else {
        return false;
    };
    explanation.earlier_may_be_wrong = true;
    let is_witness = |next: Partial| {
        next.differences(printed) != 0 && rival.leads_to(&next) && !auditor.can_reach(&next)
    };
    if !next.is_some_and(is_witness) {
        return false;
    }
    findings[rival.index].explanation = Explanation::misprinted(rival.known, msg!("cause-later"));
    auditor.add(rival);
    true
}
