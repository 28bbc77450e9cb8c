//! Counts that a clause gives in passing.

use super::Judge;
use super::amount::Amount;
use super::counted::Counted;
use crate::statements::read::{Clause, Shape};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

impl Judge<'_> {
    /// "The three seeds in A6", which says as much whatever its clause goes on to say.
    pub(super) fn seeds_named(&mut self, clause: &Clause) {
        for found in clause.places().filter(|found| found.place.shape != Shape::Row) {
            let Some(noun) = found
                .seeds
                .filter(|noun| noun.ordinal.is_none() && !noun.marks.any(&[Last, Capture, Other]))
            else {
                continue;
            };
            let is_subject = found.at < clause.verb_at;
            let is_destination = !is_subject
                && found.preposition != Some(Of)
                && matches!(
                    clause.verb,
                    Some(
                        Put | Sow
                            | Fall
                            | Leave
                            | Gain
                            | Enter
                            | Take
                            | Relay
                            | Reach
                            | End
                            | Have
                            | Be
                            | Play
                            | Pass
                    )
                );
            // "With eight seeds in A5, South has a house."
            let is_given = found.preposition == Some(In)
                && clause.preposition(found.at - 2) == Some(With)
                && (is_subject && clause.verb.is_some() || clause.verb == Some(Lose))
                && found.place.parts.len() == 1
                && self.is_particular
                && noun.seeds().is_some_and(|seeds| seeds > 1)
                && !clause.senses.any(&[Would, Will, Can]);
            let is_source = found.preposition == Some(From)
                || !noun.has(The) && noun.owner.is_none() && !is_given;
            let amount = match noun.seeds() {
                _ if is_destination
                    || is_source
                    || clause.has(Would)
                        && !self.is_focused
                        && self.scope.refused().is_none()
                        && noun.number.is_none() =>
                {
                    continue;
                }
                Some(seeds) => Amount::Exactly(seeds),
                None if noun.number.is_none() => Amount::SOME,
                None => continue,
            };
            let span = if noun.number.is_some() { noun.number_span } else { found.span };
            let mut moments: Vec<_> = self.scope.moments(Time::Any).copied().collect();
            moments.extend(self.moments(clause, Time::Any));
            let is_sown = found.place.parts.len() > 1 && found.preposition == Some(In);
            // «Las tres de a7» may count the seed from the stock, whichever move it is for.
            let with_stock = |amount| match amount {
                Amount::Exactly(seeds @ 2..)
                    if matches!(clause.verb, Some(Lift | Sow))
                        && clause.senses.any(&[Can, Would, Will, Must]) =>
                {
                    Amount::Exactly(seeds - 1)
                }
                other => other,
            };
            let counted = Counted { place: found.place.clone(), span: found.span, is_each: false };
            if !is_sown && counted.wrong(with_stock(amount), &moments).is_some() {
                self.count(&counted, amount, span, &moments, Time::AtFirst);
            } else if !is_sown {
                self.understood.push(span);
                if matches!(clause.verb, None | Some(Be | Have | Face)) {
                    self.understood.push(found.span);
                }
            }
        }
    }
}
