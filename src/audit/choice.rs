//! Choosing the layout that explains the most of a document.

use super::layout::{Layout, Order, has_several_layouts};
use super::walk::Walk;
use super::{Batch, Captioned, Finding};
use crate::diagnostic::Code;
use crate::explain::{Effort, Explanation, Verdict};
use crate::i18n::msg;
use crate::typed::Diagram;

/// How many diagrams are glanced at to tell the layout.
const SAMPLE: usize = 60;
/// A layout is settled when it proves this much more than any other. One board may be a misprint.
const LEAD: usize = 2;

/// How much a reading proves. The start of a game settles the matter by itself.
fn evidence(batch: &Batch) -> usize {
    let weight = |finding: &Finding| match finding.explanation.verdict {
        Verdict::Start => LEAD,
        Verdict::Follows | Verdict::MidMove => 1,
        _ => 0,
    };
    batch.findings.iter().map(weight).sum()
}

/// Explains a document's first diagrams in the layout that proves the most of them.
pub(super) fn choose<'a>(
    found: &[Captioned],
    next: Option<&Diagram>,
    order: Option<Order>,
    begin: impl Fn(Layout, Effort) -> Walk<'a>,
) -> (Walk<'a>, Batch) {
    let explain = |layout| {
        let mut walk = begin(layout, Effort::Full);
        let batch = walk.explain(found.to_vec(), next);
        (walk, batch)
    };
    let sample = &found[..found.len().min(SAMPLE)];
    let glance = |layout, effort| evidence(&begin(layout, effort).explain(sample.to_vec(), None));
    let mut readings: Vec<_> = contenders(found, order, glance).into_iter().map(explain).collect();
    let boards = || found.iter().map(|found| &found.diagram).filter(|one| has_several_layouts(one));
    let is_typed = !boards().all(|one| one.is_folded);
    // A board that stands alone shows no layout, whatever it looks like.
    let eligible = if boards().count() > 1 { readings.len() } else { 1 };
    let is_eligible = |&index: &usize| !(is_typed && is_far_fetched(&readings[index].1, &readings));
    let best = (0..eligible).filter(is_eligible).rev();
    let best = best.max_by_key(|&index| evidence(&readings[index].1));
    let (mut walk, mut batch) = readings.remove(best.unwrap_or(0));
    let proved = evidence(&batch);
    let is_ruled = batch.layout.order == Order::AsDrawn && boards().any(|one| one.has_norths_ruler);
    for (_, rival) in readings.iter().filter(|(_, rival)| proved < evidence(rival) + LEAD) {
        walk.is_settled = false;
        if evidence(rival) > proved && !Order::USUAL.contains(&rival.layout.order) {
            batch.findings.iter_mut().for_each(|finding| finding.explanation.is_sure = false);
        } else {
            let is_tied = evidence(rival) == proved && !is_ruled;
            let is_wary = is_tied || (is_typed && !batch.layout.is_usual());
            give_benefit_of_doubt(&mut batch.findings, rival, is_tied, is_wary);
        }
    }
    batch.description = batch
        .findings
        .iter()
        .filter(|finding| finding.explanation.is_proved || batch.layout.is_usual())
        .max_by_key(|finding| batch.layout.says_most_of(&finding.found.diagram))
        .and_then(|finding| batch.layout.description(&finding.found));
    (walk, batch)
}

/// Whether a program's layout does no more than clear one board that a usual one finds wrong. In
/// rows that somebody typed, the misprint is likelier.
fn is_far_fetched(reading: &Batch, all: &[(Walk<'_>, Batch)]) -> bool {
    let blames = |other: &Batch| {
        other.findings.iter().any(|finding| finding.explanation.verdict == Verdict::Wrong)
    };
    !Order::USUAL.contains(&reading.layout.order)
        && all.iter().any(|(_, other)| {
            other.layout.is_usual() && blames(other) && evidence(reading) < evidence(other) + LEAD
        })
}

/// The layouts that a glance can't rule out, the likeliest first. There is at least one.
fn contenders(
    found: &[Captioned],
    order: Option<Order>,
    glance: impl Fn(Layout, Effort) -> usize,
) -> Vec<Layout> {
    let places = |layout: Layout| -> Vec<_> {
        let boards = found.iter().filter(|found| has_several_layouts(&found.diagram));
        boards.map(|found| layout.places(&found.diagram, found.words.caption.as_deref())).collect()
    };
    let mut distinct: Vec<(Layout, Vec<_>)> = Vec::new();
    let mut all: Vec<_> = Layout::all().collect();
    // One side's holes on one line are likelier a ring than two rows as drawn.
    if found.iter().all(|found| found.diagram.is_folded && found.diagram.rows.len() == 2) {
        all.sort_by_key(|layout| (!layout.is_usual(), layout.order != Order::Ring));
    }
    for layout in all.into_iter().filter(|layout| order.is_none_or(|order| order == layout.order)) {
        let own = places(layout);
        if distinct.iter().all(|other| other.1 != own) {
            distinct.push((layout, own));
        }
    }
    let layouts = distinct.iter().map(|(layout, _)| *layout);
    let first = distinct[0].0;
    if distinct.len() == 1 {
        return vec![first];
    }
    let (usual, others): (Vec<_>, Vec<_>) =
        layouts.partition(|layout| layout.is_usual() || *layout == first);
    let mut scored: Vec<_> =
        usual.into_iter().map(|layout| (layout, glance(layout, Effort::Glance))).collect();
    let best = |scored: &[(Layout, usize)]| scored.iter().map(|one| one.1).max().unwrap_or(0);
    let (to_beat, boards) = (best(&scored), distinct[0].1.len());
    if boards > 1 && to_beat < boards.min(SAMPLE) {
        let others = others.into_iter().map(|layout| (layout, glance(layout, Effort::OneMove)));
        scored.extend(others.filter(|one| one.1 > to_beat));
    }
    let most = best(&scored);
    let is_close = |&(layout, proved): &(Layout, usize)| {
        proved + LEAD > most || (boards == 1 && layout == first)
    };
    scored.into_iter().filter(is_close).map(|one| one.0).collect()
}

/// While a rival layout comes close, a diagram is wrong only if that does not clear it, and is
/// retyped only if that does not call for another correction. If the two are tied, it is proved
/// only if both prove it, by the same moves. If `is_wary`, it is not proved where the rival blames it.
fn give_benefit_of_doubt(findings: &mut [Finding], rival: &Batch, is_tied: bool, is_wary: bool) {
    for index in 0..findings.len() {
        let own = &findings[index];
        let start = own.found.diagram.span.start;
        let twin = rival.findings.iter().find(|twin| twin.found.diagram.span.start == start);
        let Some(twin) = twin else { continue };
        let (ours, theirs) = (&own.explanation, &twin.explanation);
        let is_disputed = match (ours.verdict, theirs.verdict) {
            (Verdict::Wrong, _) => theirs.is_proved,
            (_, Verdict::Wrong) => ours.is_proved && is_wary,
            _ => false,
        };
        let is_agreed = theirs.is_proved && own.moves() == twin.moves();
        let is_sure = ours.is_sure
            && (theirs.verdict != Verdict::Wrong || twin.corrected_rows() == own.corrected_rows());
        let repeated = ours.from.filter(|_| ours.verdict == Verdict::Same);
        let repeats_unproved =
            repeated.is_some_and(|from| findings[from].explanation.doubt.is_some());
        let explanation = &mut findings[index].explanation;
        explanation.is_sure = is_sure;
        if is_disputed {
            let warning = Some((Code::NotChecked, msg!("doubt-layout")));
            *explanation = Explanation { warning, ..Explanation::in_doubt(msg!("doubt-layout")) };
        } else if repeated.is_some() {
            explanation.is_proved &= !repeats_unproved;
        } else if is_tied && explanation.is_proved && !is_agreed {
            let [one, other] = [&findings[index], twin].map(|finding| finding.found.rows());
            findings[index].explanation =
                Explanation::in_doubt(msg!("doubt-two-layouts", one = one, other = other));
        }
    }
}
