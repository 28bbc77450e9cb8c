//! What each verb says of a move. Most have several uses, and some of those say nothing of one.

use super::Reader;
use crate::rules::HoleSet;
use crate::statements::judge::Topic;
use crate::statements::judge::deed::{Did, Nth, Part};
use crate::statements::read::{Located, Noun, Shape};
use crate::statements::sense::Sense::*;

impl Reader<'_> {
    pub(super) fn verb(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let Some(verb) = clause.verb else { return self.no_verb(places) };
        if matches!(verb, Be | Enter | Make | Have | Fall)
            && places.is_empty()
            && self.size_of_capture()
        {
            return;
        }
        match verb {
            Capture => self.capture(places),
            Win => self.winning(places),
            Take | Clear => self.taking(places),
            Lose => self.losing(places),
            Gain => self.gaining(places),
            Block => self.blocking(places),
            Fall | Reach => self.arriving(places),
            Relay => self.going_on(places),
            // "…ends with gaps at a2 and a6" says what is left, and not where the move ends.
            End if clause.after_verb().is_some_and(|word| word.is(With)) => {}
            Lift | Sow | Put | Enter | End | Stop | Pass => self.sowing(places),
            Start => self.starting(places),
            Play | Reply | Make => self.making(places),
            Choose => self.playing(places),
            Be | Have | Leave => self.being(places),
            Touch => places
                .iter()
                .filter(|found| found.preposition.is_none() || found.seeds.is_some())
                .for_each(|&found| self.add_each(found, Did::Changes)),
            _ => {}
        }
    }

    fn winning(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        if clause.noun(&[Stock]).is_some() {
            return;
        }
        let wins_seeds = places.iter().any(|found| found.seeds.is_some())
            || self.seeds().is_some_and(|(.., at)| clause.preposition(at).is_none());
        if wins_seeds {
            return self.capture(places);
        }
        // "Wins more seeds" is not about the game.
        let wins_something_else = clause.senses.any(&[More, Fewer, Same, Most])
            || clause.has_unknown()
            || clause
                .nouns()
                .any(|(noun, _)| noun.is_seeds() || matches!(noun.head, None | Some(Way)));
        if !wins_something_else {
            self.add(Did::Wins, clause.span_of(Win));
        }
        if !wins_something_else || clause.has(Than) {
            self.origins(places);
        }
    }

    fn taking(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let is_take = clause.verb == Some(Take);
        let carries = clause.noun(&[Lap, Stock]).is_some_and(|(noun, _)| noun.number.is_none())
            || places.iter().any(|found| matches!(found.preposition, Some(To | Until)));
        if is_take && carries {
            return self.sowing(places);
        }
        // «La mano aún lleva tres», "the house picks up a seed", "with a4 cleared, …".
        let is_held = clause.has(Still) && places.is_empty();
        let is_received = self.is_about_a_described_hole(places) && !clause.is_passive();
        let is_given =
            clause.words[0].is(With) && clause.is_passive() && clause.nouns().next().is_none();
        if is_take && (is_held || is_received) || is_given {
            return;
        }
        let capture_takes = self
            .option()
            .is_some_and(|(noun, at)| noun.head == Some(Capture) && at < clause.verb_at);
        if is_take && capture_takes && places.iter().all(|found| found.seeds.is_some()) {
            self.capture(places);
        } else {
            self.take(places);
        }
    }

    /// "North loses six seeds in all", "South loses the seed in A4".
    fn losing(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        if clause.has(Not) {
            return;
        }
        let is_plain =
            places.is_empty() && clause.actor().is_some() && clause.noun(&[Stock]).is_none();
        if is_plain && self.seeds().is_some_and(|(number, ..)| number > 1) {
            return self.capture(places);
        }
        for &found in places.iter().filter(|found| found.seeds.is_some()) {
            self.add_each(found, |holes| Did::CapturesAt(holes, Part::Taken, Nth::Any));
            if let Some((number, noun, _)) = self.seeds().filter(|_| places.len() == 1) {
                self.add(Did::Takes(number, Some(found.place.holes()), Nth::Any), noun.number_span);
            }
        }
    }

    /// A player gains seeds by taking them. What a hole gains is a matter of counts.
    fn gaining(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let is_taken = places.iter().all(|found| found.seeds.is_some_and(|noun| noun.has(The)))
            && (clause.actor().is_some() || clause.names_move())
            && clause.noun(&[Stock]).is_none()
            && self.seeds().is_some();
        if is_taken {
            self.take(places);
        } else if places.first().is_none_or(|first| first.at >= clause.verb_at) {
            self.sowing(places);
        }
    }

    fn blocking(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let is_blocked = |found: &Located<'_>| {
            found.preposition.is_none_or(|sense| [To, In].contains(&sense))
                && (found.at > clause.verb_at
                    || clause.is_passive()
                    || clause.has(Done) && clause.has(Leave))
        };
        let (blocked, others): (Vec<_>, Vec<_>) = places.iter().copied().partition(is_blocked);
        match blocked.last() {
            Some(&found) => self.add_each(found, Did::Blocks),
            None => self.add(Did::Blocks(HoleSet::ALL), clause.span_of(Block)),
        }
        self.origins(&others);
    }

    fn arriving(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        // "The answer comes from a5."
        if self.option().is_some() && matches!(places, [found] if found.preposition == Some(From)) {
            return if self.is_option(Capture) {
                self.capture(places)
            } else {
                self.origins(places)
            };
        }
        // "A7 would bring us five seeds."
        let brings =
            self.seeds().is_some_and(|(_, noun, at)| noun.is_seeds() && at == clause.verb_at + 1);
        if clause.verb == Some(Reach) && clause.has(Would) && brings {
            return self.take(places);
        }
        // "The house ends up one seed ahead", "the seeds in a5 come through".
        let compares = clause.nouns().any(|(noun, _)| noun.marks.any(&[More, Fewer]));
        let is_subject =
            |found: &Located<'_>| found.at < clause.verb_at && found.preposition != Some(From);
        let goes_nowhere = matches!(places, [found] if is_subject(found))
            && clause
                .words
                .iter()
                .skip(clause.verb_at + 1)
                .any(|word| word.sense().is_none_or(|sense| sense.is_preposition()))
            && !clause.senses.any(&[Left, Right, To]);
        if clause.verb == Some(Reach) || !compares && !goes_nowhere {
            self.sowing(places);
        }
    }

    /// In «la de A3 sigue ahí», it is no sowing that goes on.
    fn going_on(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let subject = clause.fronted..clause.verb_at;
        let is_subject = |found: &Located<'_>| {
            subject.contains(&found.at) && matches!(found.preposition, None | Some(Of))
        };
        let stays = places.iter().any(is_subject) && self.option().is_none()
            || clause.nouns().any(|(noun, at)| noun.is_seeds() && subject.contains(&at));
        if !stays {
            self.sowing(places);
        }
    }

    /// Either a lap or a move starts.
    fn starting(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        if clause.is_gapped && clause.nouns().next().is_some() {
            return;
        }
        let is_bare_number = |(noun, at): (&Noun, usize)| {
            noun.head.is_none() && noun.number.is_some() && clause.preposition(at).is_none()
        };
        let has_lap = self.lap().is_some() && !(clause.has(Can) && clause.actor().is_some())
            || clause.nouns().any(is_bare_number);
        let has_no_move = clause
            .noun(&super::OPTIONS)
            .is_none_or(|(noun, _)| self.option().is_none() && noun.number.is_none());
        let is_safari = clause.noun(&[Safari]).is_some_and(|(_, at)| at < clause.verb_at);
        if has_lap && has_no_move || is_safari { self.sowing(places) } else { self.making(places) }
    }

    /// The verb says little, and its noun tells what is done.
    fn making(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let is_of_a_move = self.option().is_some();
        if clause.noun(&[Relay, Lap]).is_some() {
            self.sowing(places);
        } else if self.is_option(Capture) {
            self.capture(places);
        } else if clause.verb != Some(Make) {
            self.playing(places);
        } else if self.seeds().is_some() && !clause.has(It) && (is_of_a_move || clause.names_move())
        {
            // «La réplica le daría cuatro semillas.»
            self.take(places);
        } else if !clause.has(Tax) && (is_of_a_move || clause.noun(&[Block, Safari]).is_some()) {
            self.origins(places);
        }
    }

    fn no_verb(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let is_with = clause.words[0].is(With) && places.is_empty();
        let is_told = self.topic == Topic::Told;
        if is_told && clause.link == Some(Break) && clause.words.len() == 1 {
            // "Sow A7 to the left: A6, A5, A4."
            let paths = places
                .iter()
                .filter(|found| found.place.shape == Shape::Named && !found.place.has(Or));
            for pair in paths.flat_map(|found| found.place.parts.windows(2)) {
                self.add(Did::Follows(pair[0].0, pair[1].0), pair[1].1);
            }
        } else if is_told && is_with && clause.has(Total) && clause.link == Some(Comma) {
            // "…, for a total of four seeds."
            self.size_of_move();
        } else if self.option().is_some() || clause.link == Some(If) {
            self.origins(places);
        } else if is_with && self.topic == Topic::Move {
            // "…is a6R, with eleven seeds."
            self.size_of_move();
        }
    }

    fn size_of_move(&mut self) {
        let stated =
            self.clause.nouns().find_map(|(noun, _)| Some((noun.seeds()?, noun.number_span)));
        if let Some((number, span)) = stated {
            self.add(Did::TakesOrLifts(number, HoleSet::ALL), span);
        }
    }
}
