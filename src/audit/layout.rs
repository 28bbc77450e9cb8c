//! Which way round a document prints North's rows.

use super::walk::Walk;
use super::{Batch, Captioned, Finding};
use crate::diagnostic::Code;
use crate::explain::{Effort, Explanation, Verdict};
use crate::i18n::msg;
use crate::rules::named;
use crate::typed::{Diagram, Kind};

/// How many diagrams are glanced at to tell the layout.
const SAMPLE: usize = 60;
/// A layout is settled when it proves this much more than the other. One board may be a misprint.
const LEAD: usize = 2;

named! {
    #[derive(Default)]
    pub(crate) enum Layout {
        /// As the board lies in front of South.
        #[default]
        AsDrawn = "as-drawn",
        /// North's rows run from North's own left, as a program stores them.
        NorthOwnOrder = "north-own-order",
    }
}

/// A picture of ubao's and a one-line position have only one layout.
fn may_be_either(diagram: &Diagram) -> bool {
    diagram.grid().is_some() && !diagram.drawn && diagram.setup.is_none()
}

impl Layout {
    const BOTH: [Self; 2] = [Self::AsDrawn, Self::NorthOwnOrder];

    /// Gives each cell of a diagram, which was read as drawn, its hole in this layout.
    pub(super) fn apply(self, diagram: &mut Diagram) {
        if self == Self::NorthOwnOrder
            && may_be_either(diagram)
            && let Kind::Board(grid) = &mut diagram.kind
        {
            grid.reverse_north();
        }
    }
}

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
    found: Vec<Captioned>,
    next: Option<&Diagram>,
    begin: impl Fn(Layout, Effort) -> Walk<'a>,
) -> (Walk<'a>, Batch) {
    let explain = |layout, found| {
        let mut walk = begin(layout, Effort::Full);
        let batch = walk.explain(found, next);
        (walk, batch)
    };
    let boards = found.iter().filter(|found| may_be_either(&found.diagram)).count();
    if boards == 0 {
        return explain(Layout::AsDrawn, found);
    }
    // A board that stands alone shows no layout, whatever it looks like.
    let leader = |[drawn, own]: [usize; 2]| match own > drawn && boards > 1 {
        true => (Layout::NorthOwnOrder, own - drawn),
        false => (Layout::AsDrawn, drawn.saturating_sub(own)),
    };
    let sample = || found.iter().take(SAMPLE).cloned().collect();
    let (layout, lead) = leader(
        Layout::BOTH.map(|layout| evidence(&begin(layout, Effort::Glance).explain(sample(), None))),
    );
    if lead >= LEAD {
        return explain(layout, found);
    }
    let [drawn, own] = Layout::BOTH.map(|layout| explain(layout, found.clone()));
    let (layout, lead) = leader([evidence(&drawn.1), evidence(&own.1)]);
    let ((mut walk, mut batch), (_, other)) =
        if layout == Layout::AsDrawn { (drawn, own) } else { (own, drawn) };
    if lead < LEAD {
        walk.is_settled = false;
        batch.findings.iter_mut().for_each(|finding| give_benefit_of_doubt(finding, &other));
    }
    (walk, batch)
}

/// While the layout is not settled, a diagram is wrong only if the other layout does not clear it,
/// and is retyped only if that does not call for another correction.
fn give_benefit_of_doubt(finding: &mut Finding, other: &Batch) {
    let start = finding.found.diagram.span.start;
    let twin = other.findings.iter().find(|twin| twin.found.diagram.span.start == start);
    let Some(twin) = twin.filter(|_| finding.explanation.verdict == Verdict::Wrong) else { return };
    if twin.explanation.is_proved {
        let warning = Some((Code::NotChecked, msg!("doubt-layout")));
        finding.explanation =
            Explanation { warning, ..Explanation::in_doubt(msg!("doubt-layout")) };
    } else if twin.explanation.verdict == Verdict::Wrong {
        finding.explanation.is_sure &= twin.corrected_rows() == finding.corrected_rows();
    }
}
