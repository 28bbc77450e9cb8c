//! The seeds of one lap, in a clause about sowing.

use super::Reader;
use super::sowing::Sowing;
use crate::rules::HoleSet;
use crate::statements::judge::amount::range;
use crate::statements::judge::deed::{Deed, Did, Nth};
use crate::statements::read::{Located, Shape};
use crate::statements::sense::Sense::*;

impl Reader<'_> {
    /// What the number in a clause about sowing counts.
    pub(super) fn handful(&mut self, places: &[Located<'_>], sowing: Sowing<'_>) {
        let Sowing { verb, lap, source, is_stock_seed, .. } = sowing;
        let clause = self.clause;
        let Some((number, noun, _)) =
            self.seeds().filter(|_| !clause.has(Each) && !clause.has(Not))
        else {
            return;
        };
        let nth = lap.unwrap_or(Nth::Any);
        let is_captured = noun.has(Capture);
        let source = if source.is_empty() { HoleSet::ALL } else { source };
        let did = match verb {
            _ if noun.has(Total) && !is_captured => return,
            _ if is_captured && noun.has(One) && !noun.marks.any(&[The, Lone, Only]) => return,
            // "…takes two seeds to the back row" counts only some of a lap.
            _ if !noun.has(The)
                && places.iter().any(|found| {
                    found.place.shape == Shape::Row && matches!(found.preposition, Some(To | In))
                }) =>
            {
                return;
            }
            _ if is_captured => Did::Takes(number, None, Nth::Any),
            Put | Gain | Lift | Take
                if number > 1
                    && !noun.has(The)
                    && clause.nouns().any(|(noun, at)| {
                        noun.head == Some(Stock)
                            && at > clause.verb_at
                            && matches!(clause.preposition(at), Some(From | Of))
                    }) =>
            {
                Did::Places(HoleSet::EMPTY)
            }
            _ if is_stock_seed => return,
            Have | Be
                if clause.noun(&[Lap, Relay]).is_some_and(|(noun, at)| {
                    at < clause.verb_at && noun.number.is_none() && clause.preposition(at).is_none()
                }) && noun.is_seeds()
                    && !noun.has(The)
                    && !clause.has(In) =>
            {
                Did::Handful(number, source, nth)
            }
            Start if lap.is_some() && !noun.has(The) => Did::Handful(number, source, nth),
            Put | Gain | End | Stop | Start | Be | Have | Leave | Play | Reply | Make => return,
            Fall | Reach | Pass | Enter if !noun.has(The) => return,
            Reach if noun.head.is_none() => return,
            Relay if noun.has(The) && places.is_empty() && !clause.has(With) => return,
            Lift | Reach | Pass
                if places.first().is_some_and(|first| {
                    first.at < clause.verb_at && first.preposition.is_none()
                }) =>
            {
                return;
            }
            _ if number == 1 && (verb != Lift || source == HoleSet::ALL) => return,
            _ if noun.has(The) && source != HoleSet::ALL => Did::HandfulOrOneFewer(number, source),
            _ => Did::Handful(number, source, nth),
        };
        self.add(did, noun.number_span);
    }

    /// In a move of several laps, "the three seeds of a7 enter at A8" must all be true of one.
    pub(super) fn tie_to_one_lap(&mut self, places: &[Located<'_>], nth: Nth) {
        let clause = self.clause;
        let Some((seeds, at)) =
            clause.nouns().find(|(noun, _)| noun.is_seeds() || noun.head == Some(Lap))
        else {
            return;
        };
        let holder = places.iter().find(|found| {
            found.at == at + 2
                && found.seeds.is_some()
                && found.place.shape == Shape::Named
                && (found.at < clause.verb_at
                    || found.preposition != Some(In) && range(places).is_none())
        });
        let from = holder.map_or(HoleSet::ALL, |found| found.place.holes());
        let is_whole = seeds.has(The)
            && !seeds.marks.any(&[Last, Total])
            && seeds.ordinal.is_none()
            && seeds.is_seeds();
        let number = seeds.seeds().filter(|_| is_whole && !seeds.has(Capture));
        let is_captured = seeds.has(Capture)
            || from.side().is_some_and(|side| {
                self.said.deeds.iter().any(
                    |deed| matches!(deed.did, Did::Sows(to) if to.side() == Some(side.opponent())),
                )
            });
        let tied = |deed: &Deed| match deed.did {
            Did::Enters(to) if is_whole && from.len() == 1 => Some(Did::BringsIn(number, from, to)),
            Did::Sows(to)
                if is_captured
                    && clause.noun(&[Relay]).is_none()
                    && !clause.senses.any(&[Then, Finally, After])
                    && to.len() <= 2 =>
            {
                Some(Did::Brings(None, from, to))
            }
            Did::Sows(to) if seeds.head == Some(Lap) && nth != Nth::Any => {
                Some(Did::LapSows(to, nth))
            }
            _ => None,
        };
        if !clause.has(Not) {
            let more: Vec<_> = self
                .said
                .deeds
                .iter()
                .filter_map(|deed| Some(Deed { did: tied(deed)?, span: deed.span }))
                .collect();
            self.said.deeds.extend(more);
        }
    }
}
