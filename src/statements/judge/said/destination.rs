//! A place that seeds go to: where the move ends, where a lap does, or any hole on the way.

use super::Reader;
use super::sowing::Sowing;
use crate::statements::judge::Topic;
use crate::statements::judge::deed::{Did, Nth};
use crate::statements::read::{Located, Shape};
use crate::statements::sense::Sense::*;

impl Reader<'_> {
    pub(super) fn destination(&mut self, sowing: Sowing<'_>, found: Located<'_>) {
        let (clause, Sowing { verb, seed, is_captured, is_last_seed, .. }) = (self.clause, sowing);
        let lap_ends = |holes| Did::LapEnds(holes, sowing.lap.unwrap_or(Nth::Any));
        let (is_list, is_row) = (found.place.parts.len() > 1, found.place.shape == Shape::Row);
        let is_single = seed.is_some_and(|noun| noun.head == Some(Seed) || noun.number == Some(1));
        match (verb, found.preposition) {
            // Each of several moves may end in one of the list.
            (End | Stop, _) if is_list && (self.said.each.len() > 1 || clause.has_both_moves()) => {
            }
            (End | Stop, Some(In | To)) if is_list => {
                self.add_each(found, |holes| Did::LapEnds(holes, Nth::Any))
            }
            (End | Stop, None)
                if clause.is_gapped && clause.senses.any(&[With, Empty, Occupied]) => {}
            (End | Stop, Some(In | To | Face | Until) | None) if self.is_whole_move(sowing) => {
                self.add_each(found, Did::Ends)
            }
            (Start, Some(Until)) => self.add_each(found, lap_ends),
            (End | Stop | Reach, Some(In | To | Face | Until) | None) | (_, Some(Until))
                if !is_row || verb != Reach =>
            {
                if is_list {
                    self.add_each(found, Did::Sows)
                } else {
                    self.add_each(found, lap_ends)
                }
            }
            (_, Some(In | To | Face))
                if is_last_seed && is_row
                    || !is_list && !is_row && self.is_last_hole(sowing, found) =>
            {
                self.add_each(found, lap_ends)
            }
            (Put | Gain | Fall | Enter | Sow, Some(In | To))
                if sowing.is_stock_seed && is_single =>
            {
                self.pick_or_add(found, Did::Places)
            }
            (Put, Some(In | To))
                if matches!(self.topic, Topic::Stock | Topic::StockSeed)
                    && clause.has(It)
                    && seed.is_none() =>
            {
                self.add_each(found, Did::Places)
            }
            (Fall, Some(In))
                if is_single
                    && !is_captured
                    && !is_last_seed
                    && seed.is_some_and(|noun| noun.ordinal != Some(1)) =>
            {
                self.add_each(found, Did::Receives)
            }
            (Put | Gain, Some(In | To)) if !is_captured && (is_single || seed.is_none()) => {
                self.pick_or_add(found, Did::Receives)
            }
            (Leave, Some(In)) if !is_captured => self.add_each(found, Did::Receives),
            (_, Some(In | To | By | Face | Until)) | (Pass | Reach, None) => {
                self.add_each(found, Did::Sows)
            }
            _ => {}
        }
    }

    /// Whether it is the move that ends, and not just one of its laps.
    fn is_whole_move(&self, sowing: Sowing<'_>) -> bool {
        let clause = self.clause;
        let is_of_named_move = clause.names_move()
            && (clause.noun(&[Sow]).is_some()
                || sowing.is_last_seed && clause.noun(&[Lap]).is_none());
        let is_subject = clause
            .noun(&[Play, Turn])
            .is_some_and(|(_, at)| at < clause.verb_at && clause.preposition(at).is_none());
        sowing.lap.is_none()
            || is_of_named_move
            || is_subject && clause.noun(&[Lap, Relay]).is_none()
    }

    /// "The last seed falls in A3", "South lands in A3", "sows from A1 to A3".
    fn is_last_hole(&self, sowing: Sowing<'_>, found: Located<'_>) -> bool {
        let clause = self.clause;
        let ends_range = !sowing.source.is_empty()
            && found.preposition == Some(To)
            && found.at >= 2
            && clause.words[found.at - 2].place().is_some();
        sowing.is_last_seed
            || ends_range
            || sowing.verb == Fall && sowing.seed.is_none() && clause.actor().is_some()
    }
}
