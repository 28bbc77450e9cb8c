//! Which holes a count is given for, and whether they have it.

use super::amount::{Amount, range};
use super::{Fault, Judge, Role};
use crate::diagnostic::Span;
use crate::rules::{HoleSet, Setup, Side};
use crate::statements::read::{Clause, Located, Place, Shape};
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

impl Judge<'_> {
    /// The holes whose count a clause gives.
    pub(super) fn counted(&self, clause: &Clause, places: &[Located<'_>]) -> Option<Counted> {
        let is_generic = |place: &Place| {
            place.noun.head == Some(Hole)
                && place.shape == Shape::Described
                && place.holding.is_none()
                && place.holes().len() > 8
        };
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
        // In "a4, opposite, is empty" it is a4 that is so.
        let is_aside = clause.verb == Some(Be)
            && matches!(places, [found] if found.place.shape == Shape::Named && found.at < clause.verb_at && found.preposition.is_none() && clause.words[found.at..clause.verb_at].iter().any(|word| word.is(Face)));
        let faces = clause.has(Face) && !clause.senses.any(&[Capture, Take]) && !is_aside;
        // «Enfrente tienen a7 vacío.»
        let faces = faces
            && !(clause.verb == Some(Have)
                && matches!(places, [found] if found.at > clause.verb_at && found.preposition.is_none() && found.place.shape == Shape::Named));
        // In "faces an empty a4", it is a4 that is empty.
        if faces
            && places.iter().any(|found| {
                found.at > 0
                    && clause.words[found.at - 1].is_any(&[Empty, Occupied])
                    && clause.words[..found.at].iter().any(|word| word.is(Face))
            })
        {
            return None;
        }
        // «A Sur le quedan delante…» is about the front row.
        let is_of_the_front =
            clause.actor().is_some() && (clause.verb == Some(Leave) || clause.has(Occupied));
        if faces
            && (is_of_the_front
                || places.len() > 1
                    && places.iter().skip(1).any(|found| found.preposition == Some(Face))
                    && places[0].preposition.is_none()
                    && places[0].place.shape == Shape::Named)
        {
            return None;
        }
        let (mut place, span) = match own[..] {
            [_, _, ..] if range(&own).is_some() => range(&own)?,
            // «En la fila delantera solo está vacío A3.»
            [row, found]
                if row.place.shape == Shape::Row
                    && row.preposition == Some(In)
                    && found.place.shape == Shape::Named
                    && found.preposition.is_none() =>
            {
                (found.place.clone(), found.span)
            }
            [found] if is_generic(found.place) && faces && found.preposition != Some(Face) => {
                (self.antecedent(clause)?, found.span)
            }
            [found] if is_generic(found.place) && found.place.has(This) => {
                (self.antecedent(clause)?, found.span)
            }
            [found]
                if is_generic(found.place)
                    && (!found.place.has(Each)
                        || found.place.holes() == HoleSet::ALL && !self.named.is_empty())
                    || found.place.shape != Shape::Named
                        && found.place.noun.marks.any(&[Other, Any, One])
                    || found.place.shape == Shape::Described && found.place.has(Occupied)
                    || found.place.shape == Shape::Row && places.len() > 1 && !is_each
                    || found.place.noun.number.is_some()
                        && found.place.parts.len() == 1
                        && (!found.place.noun.marks.any(&[The, All, Each])
                            || found.place.noun.ordinal.is_some()
                            || found.place.has(Last)) =>
            {
                return None;
            }
            [found]
                if matches!(found.preposition, None | Some(In | Face | To))
                    || found.seeds.is_some() && clause.verb.is_none() =>
            {
                // In «enfrente, A1 está vacío» the comma may be left out.
                let is_subject = found.preposition == Some(Face)
                    && clause.verb == Some(Be)
                    && found.at < clause.verb_at;
                if faces && (found.preposition == Some(In) || is_subject) {
                    return None;
                }
                (found.place.clone(), found.span)
            }
            [found, row]
                if row.place.shape == Shape::Row
                    && row.preposition == Some(In)
                    && found.place.shape == Shape::Named
                    && found.preposition.is_none()
                    && clause.verb != Some(Have) =>
            {
                (found.place.clone(), found.span)
            }
            [named, kind]
                if kind.at <= named.at + 2
                    && kind.preposition.is_none()
                    && clause.verb_at != named.at + 1 =>
            {
                let holes = Some(named.place.holes() & kind.place.holes())
                    .filter(|holes| !holes.is_empty())?;
                (Place::of(holes, named.span, Shape::Described), named.span)
            }
            [] if clause.actor().is_none()
                && clause.nouns().all(|(noun, at)| {
                    noun.is_seeds()
                        && (at > clause.verb_at.min(clause.words.len() - 1).saturating_sub(1)
                            || clause.verb.is_none() && matches!(self.role, Role::Label(_)))
                        || noun.head.is_none() && noun.ordinal.is_none()
                        || matches!(noun.head, Some(Play | Turn | Game | Stock))
                }) =>
            {
                // «Norte captura en A3 y reúne cuatro semillas.»
                let shares_actor = self.actor.is_some()
                    && self.subject.is_none()
                    && clause.link == Some(And)
                    && clause.verb_at == 0;
                let last = self.antecedent(clause).filter(|_| !shares_actor)?;
                let is_attached = matches!(self.role, Role::Label(_))
                    || clause.verb.is_some()
                    || clause.words[0].is(With)
                        && self.follows_directly(self.named.last()?, clause);
                if clause.nouns().any(|(noun, _)| noun.has(Total)) && self.named.len() > 1
                    || clause.has(This) && clause.words[0].is(This) && !clause.has(It)
                {
                    return None;
                }
                let is_loose = clause.has(Nothing)
                    && clause.link == Some(Break)
                    && !clause.senses.any(&[It, Face])
                    || clause.has_unknown()
                        && (clause.verb.is_none()
                            || clause.verb == Some(Be)
                            || clause.verb == Some(Leave));
                if !is_attached
                    || is_loose
                    || clause.verb == Some(Be) && clause.nouns().next().is_some() && !clause.has(It)
                    || clause.has(Board)
                {
                    return None;
                }
                // «…A5 y A4, y se detiene porque estaba vacío» is about one of a list.
                let is_of_one = last.parts.len() > 1
                    && !clause.senses.any(&[Each, All, Both, It])
                    && !matches!(self.role, Role::Label(_));
                (
                    if is_of_one {
                        Place::of(last.holes(), clause.span(), Shape::Described)
                    } else {
                        last
                    },
                    clause.span(),
                )
            }
            _ => return None,
        };
        if clause.has(Both) && place.parts.len() == 1 && place.holes().len() == 2 {
            place.parts = place.holes().iter().map(|hole| (HoleSet::only(hole), span)).collect();
        }
        if faces
            && (place.noun.head == Some(Hole)
                && place.shape != Shape::Named
                && place.holding.is_none()
                || clause.nouns().any(|(noun, _)| noun.has(All)))
        {
            return None;
        }
        if faces {
            place.parts.iter_mut().for_each(|part| part.0 = part.0.facing());
            place.shape = if place.shape == Shape::Row { return None } else { Shape::Named };
        }
        // «Norte tiene ocho en la casa» speaks of North's.
        if let Some(side) = clause.actor().and(self.actor).filter(|_| {
            (clause.verb == Some(Have)
                || clause.verb == Some(Leave) && place.holes() == HoleSet::ALL && !clause.has(We))
                && !faces
                && place.parts.iter().all(|part| part.0.side().is_none())
        }) {
            place.parts.iter_mut().for_each(|part| part.0 = part.0 & HoleSet::of_side(side));
        }
        let is_each = is_each || range(&own).is_some() && clause.has(All);
        (!place.holes().is_empty()).then_some(Counted { place, span, is_each })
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
