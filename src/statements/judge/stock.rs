//! The seeds that are off the board: in a stock, or in the hand.

use super::amount::{Amount, amounts};
use super::{Judge, Topic};
use crate::i18n::{Arg, msg};
use crate::rules::{Setup, Side};
use crate::statements::read::{Clause, Noun, Word};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

impl Judge<'_> {
    pub(super) fn stock(&mut self, clause: &Clause, topic: Topic) -> bool {
        let stock = clause.noun(&[Stock]);
        let is_of_a_hole = clause.link == Some(Which) && self.antecedent(clause).is_some();
        let is_its_own = clause.has(It) && !self.named.is_empty();
        let goes_on = (topic == Topic::Stock
            || topic == Topic::StockSeed && !is_its_own && self.named.is_empty())
            && !is_of_a_hole
            && clause.places().next().is_none()
            && !(clause.verb.is_none() && clause.nouns().any(|(noun, _)| noun.has(One)))
            && (clause.is_gapped
                || clause.verb.is_none()
                || clause.nouns().all(|(noun, _)| noun.head.is_none() || noun.is_seeds())
                    && matches!(clause.verb, Some(Have | Leave | Grow | Pass | Fall)));
        // "A seed from the stock" only says which seed.
        let is_source = stock.is_some_and(|(_, at)| {
            matches!(clause.preposition(at), Some(From | Of))
                && (at < clause.fronted.max(clause.verb_at) && clause.words[0].is(With)
                    || at < clause.fronted
                    || !matches!(clause.verb, Some(Have | Leave)))
        });
        let is_of_seed = stock.is_some_and(|(_, at)| {
            clause
                .words
                .get(at + 1)
                .and_then(|word| word.noun())
                .is_some_and(|noun| noun.head == Some(Seed))
        });
        if is_source {
            self.topic = Topic::StockSeed;
        }
        self.last_of_stock(clause);
        if !(stock.is_some() || goes_on)
            || is_source
            || is_of_seed
            || clause.places().next().is_some()
        {
            return false;
        }
        self.topic = Topic::Stock;
        // "One seed more than South."
        let margin = clause
            .nouns()
            .find(|(noun, _)| noun.marks.any(&[More, Fewer]))
            .and_then(|(noun, _)| noun.number);
        if clause.has(Than)
            && clause.nouns().filter(|(noun, _)| noun.number.is_some()).count()
                > usize::from(margin.is_some())
            || matches!(clause.verb, Some(Touch | Put | Lift | Take | Gain | Lose | Sow | Capture))
            || clause.verb == Some(Play) && !clause.has(With)
        {
            return true;
        }
        let marks = stock.map(|(noun, _)| noun.marks).unwrap_or_default();
        let is_both = marks.any(&[Both, Each, All])
            || stock.is_some_and(|(noun, _)| noun.number == Some(2))
            || clause.senses.any(&[Both, Each, Same])
            || clause
                .noun(&[Player])
                .is_some_and(|(noun, _)| noun.marks.any(&[Both, Each]) || noun.number == Some(2));
        let owner =
            stock.and_then(|(noun, _)| noun.owner).map(|owner| owner.side(self.scope.mover()));
        let named = clause.words.iter().find_map(Word::side);
        let side = owner.unwrap_or(named.or(self.actor));
        let left = |table: &Setup, side: Side| table.stock[side].known().map(u32::from);
        let is_later = clause.senses.any(&[Now, Will])
            || matches!(clause.verb, Some(Grow | Fall | Pass))
            || clause.verb == Some(End)
            || clause.verb == Some(Leave) && clause.has(With);
        let time = if self.time == Time::Any && is_later { Time::Later } else { self.time };
        let stated: Vec<_> = amounts(clause)
            .into_iter()
            .filter(|stated| stated.preposition != Some(By))
            .filter(|stated| {
                stock.is_none_or(|(_, at)| {
                    at != stated.at + 2
                        || clause.preposition(at) == Some(In)
                        || stated.amount != Amount::Exactly(1)
                        || clause.verb == Some(Leave)
                            && clause.actor().is_some_and(|actor| actor.1.start < stated.span.start)
                })
            })
            .collect();
        let end = self.scope.end().setup();
        let truth = |side: Side| Some(msg!("truth-stock", side = side, n = left(&end, side)?));
        let truths = msg!("truth-list", list = Arg::list(Side::BOTH.into_iter().filter_map(truth)));
        let has_mark = |mark| clause.has(mark) || clause.nouns().any(|(noun, _)| noun.has(mark));
        if let Some(order) = [(More, 1), (Fewer, -1), (Same, 0)]
            .into_iter()
            .find(|order| has_mark(order.0))
            .filter(|_| {
                !clause.has(Not)
                    && clause.nouns().all(|(noun, _)| {
                        noun.number.is_none()
                            || matches!(noun.head, Some(Stock | Player))
                            || noun.number == margin && clause.has(Than)
                    })
            })
        {
            // «…una menos que la de Norte» names only the side that it is compared with.
            let is_other = stock.is_some_and(|(_, at)| clause.preposition(at) == Some(Than));
            let side = side.map(|side| if is_other { side.opponent() } else { side });
            let Some(side) = side.or((order.1 == 0).then_some(Side::South)) else { return true };
            let fits = |table: &Setup| {
                left(table, side).zip(left(table, side.opponent())).is_none_or(|(own, other)| {
                    own.cmp(&other) as i32 == order.1
                        && margin.is_none_or(|margin| own.abs_diff(other) == margin)
                })
            };
            self.judge_state(
                clause.span(),
                self.moments(clause, time).iter().any(fits),
                truths,
                None,
            );
            return true;
        }
        for own in &stated {
            let side = clause.words[own.at]
                .noun()
                .and_then(|noun| noun.owner)
                .map_or(side, |owner| owner.side(self.scope.mover()));
            let time = if stated.len() > 1
                && (matches!(own.preposition, Some(From | Of)) || own.at < clause.verb_at)
            {
                Time::Earlier
            } else {
                time
            };
            let moments = self.moments(clause, time);
            let has = |table: &Setup, side: Side| match (left(table, side), own.amount) {
                (Some(seeds), amount) => Some(amount.allows(seeds)),
                (None, Amount::Above(0) | Amount::Not(0)) => Some(true),
                (None, _) => None,
            };
            let fits = |table: &Setup| {
                let [south, north] = Side::BOTH.map(|own| has(table, own));
                match side {
                    _ if is_both => Some(south? && north?),
                    Some(side) => has(table, side),
                    None => Some(south? || north?),
                }
            };
            let Some(fits) = moments.iter().map(fits).collect::<Option<Vec<_>>>() else { continue };
            let before = if matches!(time, Time::AtFirst | Time::Earlier) { "before." } else { "" };
            let placeholder = side
                .filter(|_| matches!(own.amount, Amount::Exactly(1..)))
                .map(|side| format!("{before}stock.{side}"));
            self.judge_state(own.span, fits.contains(&true), truths.clone(), placeholder);
        }
        true
    }

    /// "South plays the last seed of the stock."
    fn last_of_stock(&mut self, clause: &Clause) {
        let Some((stock, at)) = clause.noun(&[Stock]) else { return };
        let is_last = |&(noun, own): &(&Noun, usize)| {
            noun.head == Some(Seed) && noun.has(Last) && own + 2 == at
        };
        let is_now = !clause.senses.any(&[Not, Will, Before, Still, Until])
            && (!clause.senses.any(&[Past, Done]) || clause.has(This))
            && self.is_particular;
        let Some((seed, own)) =
            clause.nouns().find(is_last).filter(|_| is_now && clause.link != Some(When))
        else {
            return;
        };
        let side = stock
            .owner
            .or(seed.owner)
            .map_or(self.actor, |owner| owner.side(self.scope.mover()))
            .unwrap_or(self.scope.mover());
        let Some(left) = self.scope.opening.setup().stock[side].known() else { return };
        let is_true =
            self.scope.moments(Time::Any).any(|table| table.stock[side].known() == Some(1))
                && (self.scope.is_open
                    || side != self.scope.mover()
                    || self.scope.end().setup().stock[side].is_empty()
                    || !matches!(clause.verb, Some(Put | Play)));
        self.judge_state(
            clause.words[own].span,
            is_true,
            msg!("truth-stock", side = side, n = left),
            None,
        );
    }

    pub(super) fn hand(&mut self, clause: &Clause) -> bool {
        let at = clause.words.iter().position(|word| word.is(Hand));
        if at.and_then(|at| clause.preposition(at)) != Some(In)
            && !at.is_some_and(|at| at > 1 && clause.words[at - 2].is(In))
        {
            return false;
        }
        let shown = self.scope.shown();
        if let [own] = amounts(clause)[..]
            && let Some(last) = self.scope.played.last()
        {
            let laps = shown.iter().flat_map(|story| {
                story.laps().map(|lap| lap.seeds).chain(story.captures().map(|taken| taken.1))
            });
            // What is left in the hand may be any part of a lap.
            let is_rest = clause.senses.any(&[Leave, Still]) && !last.cut;
            let mut held = laps
                .flat_map(|seeds| if is_rest { 1..=seeds } else { seeds..=seeds })
                .chain([last.scene().hand]);
            let is_true = held.any(|seeds| own.amount.allows(seeds.into()));
            self.judge_state(
                own.span,
                is_true,
                msg!("truth-hand", n = last.scene().hand),
                Some("hand".to_owned()),
            );
        }
        clause.places().next().is_none()
    }
}
