//! The seeds in a hole, a list of holes or a row.

use super::amount::{Amount, Stated, amounts, range};
use super::counted::{Counted, total};
use super::{Fault, GAP, Judge, Role};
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

    pub(super) fn counts(&mut self, clause: &Clause) {
        let mut places: Vec<_> = clause.places().collect();
        // "With A4 empty, the row holds seven."
        if clause.words[0].is(With) && places.last().is_some_and(|last| last.at >= clause.fronted) {
            places.retain(|found| found.at >= clause.fronted);
        }
        if self.holes_counted(clause, &places)
            || self.seeds_of_a_row(clause, &places)
            || self.comparison(clause, &places)
        {
            return;
        }
        let is_named = |stated: &Stated| {
            let is_definite = clause.words[stated.at]
                .noun()
                .is_some_and(|noun| noun.has(The) || noun.owner.is_some());
            is_definite
                && places.iter().any(|found| found.at == stated.at + 2 && found.seeds.is_some())
                && !matches!(clause.verb, Some(Have | Leave))
        };
        let mut stated = amounts(clause);
        stated.retain(|stated| !is_named(stated));
        // "Has nothing", "has no seeds at all".
        stated.dedup_by(|a, b| a.amount == b.amount && a.amount == Amount::UpTo(0));
        // «Con 6 semillas, la casa sigue activa» may be the only count.
        if stated.len() > 1 || clause.has(Not) {
            stated.retain(|stated| stated.at >= clause.fronted);
        }
        if clause.verb.is_none()
            && clause.places().count() == 1
            && clause.link.is_none()
            && stated.iter().all(|stated| stated.at > 0)
            && !matches!(self.role, Role::Label(_) | Role::Caption)
            && clause.has_unknown()
        {
            return;
        }
        // Several holes may each have a number of their own, and only the first is in this clause.
        let is_listed = |found: &Located<'_>| found.place.parts.len() > 1 && !clause.has(Each);
        let is_of_list = places.iter().any(is_listed)
            || range(&places).is_some()
            || places.is_empty() && self.named.last().is_some_and(|last| last.parts.len() > 1);
        let is_path = clause.verb.is_none() && places.len() > 1;
        let ends_list = stated.iter().any(|own| {
            self.listed_numbers
                .iter()
                .any(|before| before.end < own.span.start && own.span.start - before.end <= GAP)
        });
        // "A5 offers two directions, and A2 only one."
        let is_of_moves = (self.has_counted_moves || self.senses.has(Way))
            && clause.verb == Some(Have)
            && clause.nouns().next().is_some()
            && clause.nouns().all(|(noun, _)| noun.head.is_none());
        if is_path
            || is_of_moves
            || is_of_list && ends_list
            || is_of_list
                && stated.last().is_some_and(|last| self.listed_numbers.contains(&last.span))
        {
            return;
        }
        let is_with = |stated: &Stated| {
            stated.preposition == Some(With) || clause.words[stated.at].noun().is_none()
        };
        let has_subject = places.first().is_some_and(|first| {
            first.preposition.is_none() && (first.at < clause.verb_at || clause.actor().is_none())
        });
        let is_of_a_hole = (has_subject
            || places.is_empty()
                && clause.actor().is_none()
                && clause.nouns().all(|(noun, _)| {
                    noun.is_seeds()
                        || noun.head.is_none()
                        || matches!(noun.head, Some(Play | Turn | Game))
                            && noun.has(The)
                            && (clause.verb_at == 0 || clause.words[0].is(It))
                }))
            && !clause.names_move();
        let time = match clause.verb {
            Some(Gain | Lose)
                if clause.has(Not) || stated.iter().any(|own| own.at < clause.verb_at) =>
            {
                return;
            }
            Some(Gain | Lose) => return self.change(clause, &places, &stated),
            // A number beside a hole, as in a record, counts nothing.
            None if clause.senses.any(&[Total, And])
                || places.iter().any(|found| found.place.has(Each))
                || clause.has(Comma) && stated.iter().any(|own| own.at == 0)
                || clause.nouns().any(|(noun, _)| noun.marks.any(&[Total, Last])) =>
            {
                return;
            }
            None if !clause.is_gapped
                && !clause.has(With)
                && !clause.has(Empty)
                && !clause.has(Occupied)
                && clause.nouns().all(|(noun, _)| !noun.is_seeds())
                && !(clause.link.is_none()
                    && matches!(places[..], [found] if found.at == 2 && found.preposition == Some(In))) =>
            {
                return;
            }
            Some(Face)
                if stated
                    .iter()
                    .any(|own| own.preposition == Some(With) && own.at < clause.verb_at) =>
            {
                return;
            }
            Some(Be | Have | Face) | None => self.time_of_count(clause),
            // What the move leaves is there at its end.
            Some(Leave)
                if self.time == Time::Any
                    && clause.noun(&[Play, Takasa]).is_some_and(|(_, at)| at < clause.verb_at)
                    && clause.has(Empty) =>
            {
                Time::Finally
            }
            // «Vuit es queden a la fila posterior» counts only some of its seeds.
            Some(Leave)
                if stated.iter().any(|own| own.at < clause.verb_at)
                    && places.iter().any(|found| found.place.shape == Shape::Row)
                    && self.senses.any(&[Sow, Fall, Pass]) =>
            {
                return;
            }
            Some(Leave | Grow) => self.or_later(),
            // "…into A7, making five", "brings A6 up to six".
            Some(Make) if matches!(stated[..], [own] if own.at > clause.verb_at && if places.is_empty() { clause.has(Doing) && clause.link == Some(Comma) && !self.senses.any(&[Capture, Take, Total]) } else { matches!(own.preposition, Some(To | Until)) && places[0].preposition.is_none() && places[0].at > clause.verb_at }) => {
                self.or_later()
            }
            Some(Pass | Reach | Fall | Play | Lift | Sow)
                if is_of_a_hole
                    && stated
                        .last()
                        .is_some_and(|last| matches!(last.preposition, Some(To | In | Until))) =>
            {
                self.or_later()
            }
            Some(Reach)
                if has_subject
                    && places.len() == 1
                    && places[0].at < clause.verb_at
                    && places[0].place.shape != Shape::Row =>
            {
                self.or_later()
            }
            Some(End) if clause.is_gapped && stated.iter().all(is_with) => Time::Finally,
            Some(End) if is_of_a_hole && stated.iter().all(is_with) => Time::Finally,
            // "South stops with twelve seeds in the house."
            Some(End | Stop)
                if matches!(places[..], [found] if found.seeds.is_some() && found.preposition == Some(In))
                    && stated.iter().all(is_with) =>
            {
                Time::Finally
            }
            Some(Start) if is_of_a_hole && stated.iter().all(is_with) => Time::AtFirst,
            Some(Own) => self.or_later(),
            _ => {
                // "…ends in the house with nine seeds", "…finds A1 empty".
                let is_beside = |stated: &Stated| {
                    is_with(stated)
                        && places.last().is_some_and(|last| {
                            (1..=2).contains(&(stated.at.wrapping_sub(last.at)))
                        })
                };
                if let ([.., own], [.., last]) = (&stated[..], &places[..])
                    && is_beside(own)
                    && !clause.has(Not)
                    && matches!(clause.verb, Some(End | Stop | Fall | Reach | Choose))
                    && last.place.parts.len() == 1
                {
                    let counted =
                        Counted { place: last.place.clone(), span: last.span, is_each: false };
                    self.count(
                        &counted,
                        own.amount,
                        own.span,
                        &self.moments(clause, Time::Any),
                        Time::Finally,
                    );
                }
                return;
            }
        };
        if stated.is_empty()
            || clause.senses.any(&[Can, Must, Than])
                && !matches!(stated[0].amount, Amount::Above(1..) | Amount::UpTo(1..))
            || clause.noun(&[Stock]).is_some() && places.is_empty()
            || clause.has(Hand)
        {
            return;
        }
        let Some(counted) = self.counted(clause, &places) else { return };
        let is_about_capture = |seeds| {
            self.focus.iter().any(|story| {
                u32::from(story.captured()) == seeds
                    || story.laps().any(|lap| u32::from(lap.seeds) == seeds)
            })
        };
        match stated[..] {
            [from, to]
                if matches!(from.preposition, Some(From | Of))
                    && matches!(to.preposition, Some(To | In | Until)) =>
            {
                self.count(
                    &counted,
                    from.amount,
                    from.span,
                    &self.moments(clause, Time::Earlier),
                    Time::AtFirst,
                );
                self.count(
                    &counted,
                    to.amount,
                    to.span,
                    &self.moments(clause, Time::Later),
                    Time::Finally,
                );
            }
            // "…from a7, with nine seeds" may give what is captured.
            [Stated { amount: Amount::Exactly(seeds), span, .. }]
                if places.is_empty()
                    && clause.verb.is_none()
                    && !clause.has(The)
                    && is_about_capture(seeds) =>
            {
                self.understood.push(span)
            }
            [own]
                if matches!(own.preposition, None | Some(With | Face))
                    || clause.verb == Some(Leave) && own.preposition == Some(In)
                    || !matches!(clause.verb, None | Some(Be | Have | Face | Leave)) =>
            {
                let mut moments = self.moments(clause, time);
                // "Leaves a seed in A3" may give what it gains, and "had two" what a seed found
                // there.
                let is_sown = (clause.verb == Some(Leave)
                    || clause.verb.is_none()
                        && own.amount == Amount::Exactly(1)
                        && self.time == Time::Any
                        && !places.is_empty())
                    && self.has_gained(clause, &counted.place, own.amount)
                    && self.time != Time::Finally
                    && places.last().is_none_or(|found| {
                        found.at > own.at
                            || found.preposition == Some(In) && found.at > clause.verb_at
                    });
                if is_sown {
                    return self.understood.extend([own.span, counted.span]);
                }
                if time == Time::Later
                    && clause.has(Now)
                    && self.scope.is_new
                    && clause.words[0].is(Now)
                {
                    moments.extend(self.scope.moments(Time::AtFirst));
                }
                self.count(&counted, own.amount, own.span, &moments, time);
            }
            _ => {}
        }
    }

    pub(super) fn or_later(&self) -> Time {
        match self.time {
            Time::Any => Time::Later,
            Time::AtFirst => Time::Any,
            time => time,
        }
    }

    fn time_of_count(&self, clause: &Clause) -> Time {
        match self.time {
            Time::Any
                if clause.senses.any(&[Now, Will])
                    && !clause.words.iter().any(|word| word.is(Past)) =>
            {
                Time::Later
            }
            Time::Any if clause.has(Past) && !clause.has(Done) && !clause.has(Now) => Time::Earlier,
            time => time,
        }
    }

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

    /// "A5 gains a seed", "the house loses ten".
    fn change(&mut self, clause: &Clause, places: &[Located<'_>], stated: &[Stated]) {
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
}
