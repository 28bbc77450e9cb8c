//! What a hole or a row gains or loses.

use super::amount::{Amount, Stated};
use super::counted::{Counted, total};
use super::{Fault, Judge};
use crate::diagnostic::Span;
use crate::rules::{HoleSet, Side};
use crate::statements::read::{Clause, Located, Place, Shape};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

/// Whether two of some counts are an amount apart.
fn differ_by(mut counts: Vec<u32>, amount: Amount) -> bool {
    counts.sort_unstable();
    counts.dedup();
    counts.iter().any(|&low| counts.iter().any(|&high| high > low && amount.allows(high - low)))
}

impl Judge<'_> {
    /// Whether each of some holes grows by an amount, in the whole move or in some beats of it.
    pub(super) fn has_gained(&self, clause: &Clause, place: &Place, amount: Amount) -> bool {
        let moments = self.moments(clause, Time::Any);
        place.parts.iter().all(|part| {
            part.0.iter().any(|hole| {
                differ_by(
                    moments.iter().map(|table| table.board.seeds(hole).into()).collect(),
                    amount,
                )
            })
        })
    }

    /// "A5 gains a seed", "the house loses ten".
    pub(super) fn change(&mut self, clause: &Clause, places: &[Located<'_>], stated: &[Stated]) {
        let is_plain =
            !clause.senses.any(&[Not, Can, Must, Will, Would, Vague]) && !self.scope.is_open;
        let Some(counted) =
            self.counted(clause, places).filter(|_| is_plain && clause.actor().is_none())
        else {
            return;
        };
        // "The house gains a seventh seed."
        let nth = clause.nouns().find(|(noun, _)| {
            noun.marks.any(&[A, One]) && noun.head.is_none_or(|head| head == Seed)
        });
        if let Some((Some(count @ 3..), at)) =
            nth.map(|(noun, at)| (noun.ordinal, at)).filter(|_| clause.verb == Some(Gain))
        {
            return self.count(
                &counted,
                Amount::Exactly(count),
                clause.words[at].span,
                &self.moments(clause, Time::Later),
                Time::Finally,
            );
        }
        let [own] = stated else { return };
        if places.is_empty() && clause.nouns().any(|(noun, _)| noun.has(The)) {
            return;
        }
        if counted.place.shape == Shape::Row && !counted.is_each {
            return self.change_of_row(clause, &counted, own);
        }
        let holes = counted.place.holes();
        let mut each = counted.place.parts.iter().flat_map(|&(part, span)| {
            let is_spread = counted.is_each
                && counted.place.shape != Shape::Named
                && part.side().is_some()
                && part.len() == 8;
            if is_spread {
                part.iter().map(|hole| (HoleSet::only(hole), span)).collect()
            } else {
                vec![(part, span)]
            }
        });
        let is_wrong = |part: &(HoleSet, Span)| {
            !self.has_gained(clause, &Place::of(part.0, part.1, Shape::Named), own.amount)
        };
        let wrong = each.find(is_wrong);
        if (holes & self.scope.hidden).is_empty() {
            let fault = wrong.map(|part| Fault {
                span: own.span,
                truth: self.truth_of_count(part.0),
                placeholder: None,
            });
            self.settle([own.span, counted.span], fault);
        }
    }

    /// "North's front row loses five seeds", in the whole move or in a part of it.
    fn change_of_row(&mut self, clause: &Clause, counted: &Counted, stated: &Stated) {
        let (holes, moments) = (counted.place.holes(), self.moments(clause, Time::Any));
        let is_so = |side: Side| {
            let totals: Vec<_> =
                moments.iter().map(|table| total(table, holes & HoleSet::of_side(side))).collect();
            differ_by(totals, stated.amount)
        };
        if (holes & self.scope.hidden).is_empty() {
            let fault = (!Side::BOTH.into_iter().any(is_so)).then(|| Fault {
                span: stated.span,
                truth: self.truth_of_row(holes),
                placeholder: None,
            });
            self.settle([stated.span, counted.span], fault);
        }
    }
}
