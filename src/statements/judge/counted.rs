//! Which holes a count is given for, and whether they have it.

use super::amount::{Amount, range};
use super::{Fault, Judge, Role};
use crate::diagnostic::Span;
use crate::rules::{HoleSet, Setup, Side};
use crate::statements::read::{Clause, Located, Noun, Place, Shape};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

pub(super) fn total(table: &Setup, holes: HoleSet) -> u32 {
    holes.iter().map(|hole| u32::from(table.board.seeds(hole))).sum()
}

/// Holes whose count is spoken of.
pub(super) struct Counted {
    pub(super) place: Place,
    pub(super) span: Span,
    /// Whether the amount is that of each hole, and so can't be their sum.
    pub(super) is_each: bool,
}

impl Counted {
    /// The first member that never has the amount.
    pub(super) fn wrong(&self, amount: Amount, moments: &[Setup]) -> Option<(HoleSet, Span)> {
        let Self { place, is_each, .. } = self;
        let is_whole = place.shape == Shape::Row
            || place.noun.head == Some(Hole)
                && place.shape != Shape::Named
                && (place.noun.marks.any(&[Each, All])
                    || place.noun.number.is_some() && place.has(The));
        let is_sum = !is_each
            && !matches!(
                amount,
                Amount::Exactly(0) | Amount::UpTo(0) | Amount::Above(0) | Amount::Not(_)
            );
        if is_sum
            && place.parts.len() > 1
            && moments.iter().any(|table| amount.allows(total(table, place.holes())))
        {
            return None;
        }
        let fits = |holes: HoleSet, table: &Setup| {
            let has = |hole| amount.allows(table.board.seeds(hole).into());
            let sides = Side::BOTH.map(|side| holes & HoleSet::of_side(side));
            let mut sides = sides.into_iter().filter(|own| !own.is_empty());
            match () {
                () if !is_whole => holes.iter().any(has),
                () if *is_each || place.shape != Shape::Row => sides.any(|own| own.iter().all(has)),
                () => sides.chain([holes]).any(|own| amount.allows(total(table, own))),
            }
        };
        place
            .members(self.span)
            .into_iter()
            .find(|member| !moments.iter().any(|table| fits(member.0, table)))
    }
}

/// "The hole", "a hole of South's".
fn is_generic(place: &Place) -> bool {
    place.noun.head == Some(Hole)
        && place.shape == Shape::Described
        && place.holding.is_none()
        && place.holes().len() > 8
}

fn is_bare_name(found: &Located<'_>) -> bool {
    found.place.shape == Shape::Named && found.preposition.is_none()
}

/// Whether a count is that of the holes across from those named. `None` if it can't be told.
fn is_of_facing_holes(clause: &Clause, places: &[Located<'_>]) -> Option<bool> {
    let has_face = |from: usize, to: usize| clause.words[from..to].iter().any(|word| word.is(Face));
    // In "a4, opposite, is empty" and «enfrente tienen a7 vacío», it is the hole that is named.
    let is_named_one = |found: &Located<'_>| match clause.verb {
        Some(Be) => found.at < clause.verb_at && has_face(found.at, clause.verb_at),
        Some(Have) => found.at > clause.verb_at,
        _ => false,
    };
    if !clause.has(Face)
        || clause.senses.any(&[Capture, Take])
        || matches!(places, [found] if is_bare_name(found) && is_named_one(found))
    {
        return Some(false);
    }
    // "Faces an empty a4."
    let is_qualified = |found: &Located<'_>| {
        found.at > 0
            && clause.words[found.at - 1].is_any(&[Empty, Occupied])
            && has_face(0, found.at)
    };
    // «A Sur le quedan delante…» is about the front row.
    let is_of_the_front =
        clause.actor().is_some() && (clause.verb == Some(Leave) || clause.has(Occupied));
    // "A2 has one seed, opposite a7."
    let has_both = places.first().is_some_and(is_bare_name)
        && places.iter().skip(1).any(|found| found.preposition == Some(Face));
    (!places.iter().any(is_qualified) && !is_of_the_front && !has_both).then_some(true)
}

impl Judge<'_> {
    /// The holes whose count a clause gives.
    pub(super) fn counted(&self, clause: &Clause, places: &[Located<'_>]) -> Option<Counted> {
        let is_each = clause.has(Each)
            || places.iter().any(|found| {
                found.place.has(Each) && found.place.noun.head != Some(Row)
                    || found.place.has(All) && found.place.noun.head == Some(Hole)
            });
        let own: Vec<_> = places
            .iter()
            .copied()
            .filter(|found| places.len() == 1 || !is_generic(found.place))
            .collect();
        let faces = is_of_facing_holes(clause, places)?;
        let is_in_row =
            |found: &Located<'_>| found.place.shape == Shape::Row && found.preposition == Some(In);
        let (mut place, span) = match own[..] {
            [] => (self.implied(clause)?, clause.span()),
            [found] if found.place.shape == Shape::Row && places.len() > 1 && !is_each => {
                return None;
            }
            [found] => (self.sole_place(clause, found, faces)?, found.span),
            [_, _, ..] if range(&own).is_some() => range(&own)?,
            // «En la fila delantera solo está vacío A3.»
            [row, found] if is_in_row(&row) && is_bare_name(&found) => {
                (found.place.clone(), found.span)
            }
            [found, row]
                if is_in_row(&row) && is_bare_name(&found) && clause.verb != Some(Have) =>
            {
                (found.place.clone(), found.span)
            }
            [named, kind]
                if kind.at <= named.at + 2
                    && kind.preposition.is_none()
                    && clause.verb_at != named.at + 1 =>
            {
                (
                    Place::of(
                        named.place.holes() & kind.place.holes(),
                        named.span,
                        Shape::Described,
                    ),
                    named.span,
                )
            }
            _ => return None,
        };
        if clause.has(Both) && place.parts.len() == 1 && place.holes().len() == 2 {
            place.parts = place.holes().iter().map(|hole| (HoleSet::only(hole), span)).collect();
        }
        // «Norte tiene ocho en la casa» speaks of North's.
        let is_owned = clause.verb == Some(Have)
            || clause.verb == Some(Leave) && place.holes() == HoleSet::ALL && !clause.has(We);
        if faces {
            let is_any_hole = place.noun.head == Some(Hole)
                && place.shape != Shape::Named
                && place.holding.is_none();
            if is_any_hole
                || place.shape == Shape::Row
                || clause.nouns().any(|(noun, _)| noun.has(All))
            {
                return None;
            }
            place.parts.iter_mut().for_each(|part| part.0 = part.0.facing());
            place.shape = Shape::Named;
        } else if let Some(side) = clause.actor().and(self.actor)
            && is_owned
            && place.parts.iter().all(|part| part.0.side().is_none())
        {
            place.parts.iter_mut().for_each(|part| part.0 = part.0 & HoleSet::of_side(side));
        }
        let is_each = is_each || range(&own).is_some() && clause.has(All);
        (!place.holes().is_empty()).then_some(Counted { place, span, is_each })
    }

    /// The holes that a clause's one place stands for, if it says which they are.
    fn sole_place(&self, clause: &Clause, found: Located<'_>, faces: bool) -> Option<Place> {
        let place = found.place;
        if is_generic(place) && (faces && found.preposition != Some(Face) || place.has(This)) {
            return self.antecedent(clause);
        }
        // After some have been named, "each hole" is each of those.
        let is_every_hole =
            place.has(Each) && (place.holes() != HoleSet::ALL || self.named.is_empty());
        let is_some_holes = place.noun.number.is_some()
            && place.parts.len() == 1
            && (!place.noun.marks.any(&[The, All, Each])
                || place.noun.ordinal.is_some()
                || place.has(Last));
        let is_vague = is_generic(place) && !is_every_hole
            || place.shape != Shape::Named && place.noun.marks.any(&[Other, Any, One])
            || place.shape == Shape::Described && place.has(Occupied)
            || is_some_holes;
        let is_counted = match found.preposition {
            Some(In) => !faces,
            // In «enfrente, A1 está vacío» the comma may be left out.
            Some(Face) => !(faces && clause.verb == Some(Be) && found.at < clause.verb_at),
            None | Some(To) => true,
            _ => found.seeds.is_some() && clause.verb.is_none(),
        };
        (is_counted && !is_vague).then(|| place.clone())
    }

    /// The holes whose count is given by a clause that names none.
    fn implied(&self, clause: &Clause) -> Option<Place> {
        let is_label = matches!(self.role, Role::Label(_));
        let is_no_subject = |(noun, at): (&Noun, usize)| {
            let is_late = at > clause.verb_at.min(clause.words.len() - 1).saturating_sub(1);
            noun.is_seeds() && (is_late || clause.verb.is_none() && is_label)
                || noun.head.is_none() && noun.ordinal.is_none()
                || matches!(noun.head, Some(Play | Turn | Game | Stock))
        };
        // «Norte captura en A3 y reúne cuatro semillas.»
        let shares_actor = self.actor.is_some()
            && self.subject.is_none()
            && clause.link == Some(And)
            && clause.verb_at == 0;
        let has_other_subject = clause.actor().is_some()
            || shares_actor
            || !clause.nouns().all(is_no_subject)
            || clause.words[0].is(This) && !clause.has(It)
            || clause.verb == Some(Be) && clause.nouns().next().is_some() && !clause.has(It);
        let is_attached = is_label
            || clause.verb.is_some()
            || clause.words[0].is(With) && self.follows_directly(self.named.last()?, clause);
        let is_loose = clause.has(Board)
            || clause.nouns().any(|(noun, _)| noun.has(Total)) && self.named.len() > 1
            || clause.has(Nothing) && clause.link == Some(Break) && !clause.senses.any(&[It, Face])
            || clause.has_unknown() && matches!(clause.verb, None | Some(Be | Leave));
        if has_other_subject || !is_attached || is_loose {
            return None;
        }
        let last = self.antecedent(clause)?;
        // «…A5 y A4, y se detiene porque estaba vacío» is about one of a list.
        let is_of_one =
            last.parts.len() > 1 && !clause.senses.any(&[Each, All, Both, It]) && !is_label;
        Some(if is_of_one {
            Place::of(last.holes(), clause.span(), Shape::Described)
        } else {
            last
        })
    }

    /// `time` is the moment whose count a placeholder would give.
    pub(super) fn count(
        &mut self,
        counted: &Counted,
        amount: Amount,
        span: Span,
        moments: &[Setup],
        time: Time,
    ) {
        if moments.is_empty() || !(counted.place.holes() & self.scope.hidden).is_empty() {
            return;
        }
        let fault = counted.wrong(amount, moments).map(|(holes, member)| {
            let only = holes.iter().next().filter(|_| {
                holes.len() == 1 && matches!(amount, Amount::Exactly(1..)) && self.is_shown()
            });
            let placeholder = only.map(|hole| match time {
                Time::AtFirst | Time::Earlier if !self.scope.played.is_empty() => {
                    format!("before.{hole}")
                }
                _ => hole.to_string(),
            });
            let truth = match counted.place.shape {
                Shape::Row if !counted.is_each => self.truth_of_row(holes),
                _ => self.truth_of_count(holes),
            };
            let is_member = counted.place.parts.len() > 1 && member.end > member.start;
            Fault { span: if is_member { member } else { span }, truth, placeholder }
        });
        self.settle([span, counted.span], fault);
    }
}
