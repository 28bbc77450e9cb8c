//! What each verb says of a move.

use super::{OPTIONS, Reader};
use crate::rules::HoleSet;
use crate::statements::judge::Topic;
use crate::statements::judge::deed::{Did, Nth, Part};
use crate::statements::read::{Located, Shape};
use crate::statements::sense::Sense::{self, *};

impl Reader<'_> {
    pub(super) fn verb(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let option = clause.noun(&OPTIONS).filter(|&(noun, at)| {
            !matches!(clause.preposition(at), Some(In | Of | To))
                && !clause.tells_when(at)
                && (noun.head != Some(Way)
                    || noun.number.is_some()
                    || noun.marks.any(&[Only, Other, Legal, A, Most]))
        });
        let of_noun = |head| option.is_some_and(|(noun, _)| noun.head == Some(head));
        match clause.verb {
            Some(Capture) => self.capture(places),
            Some(Win) if clause.noun(&[Stock]).is_some() => {}
            Some(Win)
                if places.iter().any(|found| found.seeds.is_some())
                    || self.seeds().is_some_and(|(.., at)| clause.preposition(at).is_none()) =>
            {
                self.capture(places)
            }
            // "Wins more seeds" is not about the game.
            Some(Win)
                if clause.senses.any(&[More, Fewer, Same, Most])
                    || clause.has_unknown()
                    || clause.nouns().any(|(noun, _)| {
                        noun.is_seeds() || matches!(noun.head, None | Some(Way))
                    }) =>
            {
                if clause.has(Than) {
                    self.origins(places);
                }
            }
            Some(Be | Enter | Make | Have | Fall)
                if places.is_empty() && self.size_of_capture() => {}
            // "The answer comes from a5."
            Some(Fall | Reach)
                if option.is_some()
                    && matches!(places, [found] if found.preposition == Some(From)) =>
            {
                if of_noun(Capture) { self.capture(places) } else { self.origins(places) }
            }
            // «La de A3 sigue ahí.»
            Some(Relay)
                if places.iter().any(|found| {
                    (clause.fronted..clause.verb_at).contains(&found.at)
                        && matches!(found.preposition, None | Some(Of))
                }) && option.is_none() => {}
            Some(Start) if clause.is_gapped && clause.nouns().next().is_some() => {}
            Some(Relay)
                if clause.nouns().any(|(noun, at)| {
                    noun.is_seeds() && (clause.fronted..clause.verb_at).contains(&at)
                }) => {}
            Some(Be)
                if places.is_empty()
                    && option
                        .is_some_and(|(noun, _)| noun.number.is_some_and(|number| number > 1)) => {}
            Some(Win) => {
                self.add(Did::Wins, clause.span_of(Win));
                self.origins(places);
            }
            Some(Take)
                if clause.noun(&[Lap, Stock]).is_some_and(|(noun, _)| noun.number.is_none())
                    || places.iter().any(|found| matches!(found.preposition, Some(To | Until))) =>
            {
                self.sowing(places)
            }
            // «La mano aún lleva tres.»
            Some(Take) if clause.has(Still) && places.is_empty() => {}
            // "The house picks up a seed."
            Some(Take)
                if matches!(places, [found] if found.at < clause.verb_at && found.preposition.is_none() && found.place.shape != Shape::Named)
                    && !clause.is_passive() => {}
            // "With a4 cleared, …"
            Some(Take | Clear)
                if clause.words[0].is(With)
                    && clause.is_passive()
                    && clause.nouns().next().is_none() => {}
            Some(Take)
                if option.is_some_and(|(noun, at)| {
                    noun.head == Some(Capture) && at < clause.verb_at
                }) && places.iter().all(|found| found.seeds.is_some()) =>
            {
                self.capture(places)
            }
            Some(Take | Clear) => self.take(places),
            // "North loses six seeds in all."
            Some(Lose)
                if places.is_empty()
                    && clause.actor().is_some()
                    && clause.noun(&[Stock]).is_none()
                    && !clause.has(Not)
                    && self.seeds().is_some_and(|(number, ..)| number > 1) =>
            {
                self.capture(places)
            }
            Some(Lose) => {
                for &found in
                    places.iter().filter(|found| found.seeds.is_some() && !clause.has(Not))
                {
                    self.add_each(found, |holes| Did::CapturesAt(holes, Part::Taken, Nth::Any));
                    if let Some((number, noun, _)) = self.seeds().filter(|_| places.len() == 1) {
                        self.add(
                            Did::Takes(number, Some(found.place.holes()), Nth::Any),
                            noun.number_span,
                        );
                    }
                }
            }
            Some(Block) => {
                let is_blocked = |found: &&Located<'_>| {
                    found.preposition.is_none_or(|sense| [To, In].contains(&sense))
                        && (found.at > clause.verb_at
                            || clause.is_passive()
                            || clause.has(Done) && clause.has(Leave))
                };
                match places.iter().rfind(is_blocked) {
                    Some(&found) => self.add_each(found, Did::Blocks),
                    None => self.add(Did::Blocks(HoleSet::ALL), clause.span_of(Block)),
                }
                self.origins(
                    &places.iter().filter(|found| !is_blocked(found)).copied().collect::<Vec<_>>(),
                );
            }
            Some(Be | Leave)
                if clause.has(Face) && option.is_none() && clause.noun(&[Relay]).is_none() => {}
            Some(Be | Leave)
                if places.len() == 2 && places.iter().any(|found| found.place.has(Block))
                    || clause.places().any(|found| found.place.has(Block))
                        && clause.verb == Some(Be) =>
            {
                let named = places
                    .iter()
                    .filter(|found| !found.place.has(Block) && found.preposition.is_none());
                named.for_each(|&found| self.add_each(found, Did::Blocks));
            }
            // «Se queda con las tres de a4», «el botín son las tres de a4».
            Some(Leave | Be) if places.iter().any(|found| self.is_booty(found)) => {
                self.capture(places)
            }
            // "Leaves its last seed in A8."
            Some(Leave)
                if clause.nouns().any(|(noun, _)| {
                    noun.is_seeds()
                        && noun.marks.any(&[Last, Capture])
                        && (noun.has(Capture) || noun.owner.is_none())
                }) && matches!(places, [found, ..] if found.preposition == Some(In) && found.place.shape != Shape::Row && found.at > clause.verb_at)
                    && !clause.has(Not) =>
            {
                self.sowing(places)
            }
            // «Las deja en b8 y b7.»
            Some(Leave)
                if clause.has(It)
                    && clause.nouns().next().is_none()
                    && !clause.senses.any(&[Empty, Occupied, Face]) =>
            {
                self.sowing(places)
            }
            // "A7 would bring us five seeds."
            Some(Reach)
                if clause.has(Would)
                    && self.seeds().is_some_and(|(_, noun, at)| {
                        noun.is_seeds() && at == clause.verb_at + 1
                    }) =>
            {
                self.take(places)
            }
            // "South gains two seeds."
            Some(Gain)
                if places.iter().all(|found| found.seeds.is_some_and(|noun| noun.has(The)))
                    && (clause.actor().is_some() || clause.names_move())
                    && clause.noun(&[Stock]).is_none()
                    && self.seeds().is_some() =>
            {
                self.take(places)
            }
            // "The house ends up one seed ahead" compares.
            Some(Fall) if clause.nouns().any(|(noun, _)| noun.marks.any(&[More, Fewer])) => {}
            // "The seeds in a5 come through" goes nowhere.
            Some(Fall)
                if matches!(places, [found] if found.at < clause.verb_at && found.preposition != Some(From))
                    && clause.words[clause.verb_at + 1..]
                        .iter()
                        .any(|word| word.sense().is_none_or(|sense| sense.is_preposition()))
                    && !clause.senses.any(&[Left, Right])
                    && !clause.has(To) => {}
            // "…ends with gaps at a2 and a6" says what is left, and not where the move ends.
            Some(End)
                if clause
                    .words
                    .iter()
                    .skip(clause.verb_at + 1)
                    .find(|word| !word.sense().is_some_and(Sense::is_form))
                    .is_some_and(|word| word.is(With)) => {}

            Some(Gain) if places.first().is_some_and(|first| first.at < clause.verb_at) => {}
            Some(Lift | Sow | Relay | Put | Enter | Fall | Reach | End | Stop | Pass | Gain) => {
                self.sowing(places)
            }
            Some(Start)
                if (self.lap().is_some() && !(clause.has(Can) && clause.actor().is_some())
                    || clause.nouns().any(|(noun, at)| {
                        noun.head.is_none()
                            && noun.number.is_some()
                            && clause.preposition(at).is_none()
                    }))
                    && clause
                        .noun(&OPTIONS)
                        .is_none_or(|(noun, _)| option.is_none() && noun.number.is_none()) =>
            {
                self.sowing(places)
            }
            Some(Start) if clause.noun(&[Safari]).is_some_and(|(_, at)| at < clause.verb_at) => {
                self.sowing(places)
            }
            Some(Play | Reply | Start | Make) if clause.noun(&[Relay, Lap]).is_some() => {
                self.sowing(places)
            }
            Some(Play | Reply | Start | Be | Make) if of_noun(Capture) => self.capture(places),
            Some(Play | Reply | Start | Choose) => self.playing(places),
            // «La réplica le daría cuatro semillas.»
            Some(Make)
                if self.seeds().is_some()
                    && !clause.has(It)
                    && (option.is_some() || clause.names_move()) =>
            {
                self.take(places)
            }
            Some(Be)
                if clause.nouns().any(|(noun, at)| {
                    noun.head == Some(Seed) && noun.has(Last) && at < clause.verb_at
                }) && places.iter().all(|found| found.at > clause.verb_at) =>
            {
                self.sowing(places)
            }
            Some(Be | Have | Make) if clause.has(Tax) => {}
            Some(Make) if option.is_some() || clause.noun(&[Block, Safari]).is_some() => {
                self.origins(places)
            }
            Some(Touch) => places
                .iter()
                .filter(|found| found.preposition.is_none() || found.seeds.is_some())
                .for_each(|&found| self.add_each(found, Did::Changes)),
            Some(Be | Have | Leave) if clause.noun(&[Relay]).is_some() => self.sowing(places),
            Some(Be | Have | Leave) if option.is_some() || clause.senses.any(&[Legal, Illegal]) => {
                let did = |holes| {
                    if of_noun(Capture) {
                        Did::CapturesAt(holes, Part::Taker, Nth::Any)
                    } else {
                        Did::Starts(holes)
                    }
                };
                let is_start = |found: &&Located<'_>| {
                    matches!(found.preposition, None | Some(From | Of))
                        && (found.seeds.is_none() || clause.noun(&[Capture]).is_none())
                        && found.place.shape != Shape::Row
                        && (clause.verb == Some(Be)
                            || found.preposition.is_some()
                            || found.at < clause.verb_at && of_noun(Capture))
                };
                places.iter().filter(is_start).for_each(|&found| self.pick(found, did));
            }
            // "Sow A7 to the left: A6, A5, A4."
            None if clause.link == Some(Break)
                && clause.words.len() == 1
                && self.topic == Topic::Told =>
            {
                for pair in places
                    .iter()
                    .filter(|found| found.place.shape == Shape::Named && !found.place.has(Or))
                    .flat_map(|found| found.place.parts.windows(2))
                {
                    self.add(Did::Follows(pair[0].0, pair[1].0), pair[1].1);
                }
            }
            // "…, for a total of four seeds."
            None if clause.has(Total)
                && clause.words[0].is(With)
                && places.is_empty()
                && clause.link == Some(Comma)
                && self.topic == Topic::Told =>
            {
                let stated =
                    clause.nouns().find_map(|(noun, _)| Some((noun.seeds()?, noun.number_span)));
                stated.into_iter().for_each(|(number, span)| {
                    self.add(Did::TakesOrLifts(number, HoleSet::ALL), span)
                });
            }
            None if option.is_some() || clause.link == Some(If) => self.origins(places),
            // "…is a6R, with eleven seeds".
            None if clause.words[0].is(With) && places.is_empty() && self.topic == Topic::Move => {
                let stated =
                    clause.nouns().find_map(|(noun, _)| Some((noun.seeds()?, noun.number_span)));
                stated.into_iter().for_each(|(number, span)| {
                    self.add(Did::TakesOrLifts(number, HoleSet::ALL), span)
                });
            }
            _ => {}
        }
    }

    /// "From A5…", and a hole that stands for its move.
    pub(super) fn origins(&mut self, places: &[Located<'_>]) {
        for &found in places {
            let is_subject = found.preposition.is_none()
                && found.at < self.clause.verb_at
                && found.place.shape == Shape::Named;
            if is_subject
                || found.preposition == Some(From) && found.seeds.is_none()
                || found.preposition == Some(With) && found.place.shape == Shape::Named
            {
                self.pick(found, Did::Uses);
            }
        }
    }

    fn playing(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let seeds = self.seeds().filter(|(_, noun, _)| noun.has(The));
        if places.is_empty()
            && clause.has(It)
            && !clause.names_move()
            && let Some(place) = self
                .antecedent
                .filter(|_| clause.verb != Some(Choose) && !clause.senses.any(&[Other, Any]))
        {
            self.add(Did::Uses(place.holes()), clause.span_of(It));
        }
        // «Sale de B8 con ocho semillas.»
        if let ([found], Some((number, noun, at))) = (places, self.seeds())
            && clause.verb == Some(Start)
            && clause.preposition(at) == Some(With)
            && at == found.at + 2
            && matches!(found.preposition, Some(From | Of))
            && !clause.senses.any(&[Stock, In])
        {
            self.add(Did::HandfulOrOneFewer(number, found.place.holes()), noun.number_span);
        }
        let is_of_a_move = clause.verb != Some(Start)
            || clause.actor().is_some()
            || clause.noun(&OPTIONS).is_some()
            || clause.names_move()
            || clause.link == Some(If)
            || clause.senses.any(&[Can, Must, Would, Legal, Illegal, Doing]);
        for &found in places {
            let is_kichwa = found.place.noun.head == Some(Kichwa);
            match found.preposition {
                // "…may begin in A7 or A8, and chooses the kichwa."
                _ if is_kichwa
                    && clause.link == Some(And)
                    && clause.verb_at == 0
                    && found.place.holes().len() > 2 => {}
                _ if clause.verb == Some(Choose) && is_kichwa && found.place.holes().len() > 2
                    || is_kichwa && found.place.parts.len() > 1 && clause.has(Choose) =>
                {
                    self.add(Did::ChoosesKichwa, found.span)
                }
                _ if clause.verb == Some(Choose) && is_kichwa => self.add_each(found, Did::Enters),
                // «Puede elegir entre a5 y a7.»
                Some(Toward) if clause.verb == Some(Choose) && found.place.parts.len() > 1 => {
                    self.pick(found, Did::Opens)
                }
                Some(Toward | Face | Than) => {}
                _ if found.seeds.is_some() && found.at < clause.verb_at && clause.has(By) => {}
                Some(In)
                    if found.seeds.is_some()
                        && clause.preposition(found.at - 2) == Some(With)
                        && found.seeds.is_some_and(|noun| !noun.has(The)) => {}
                _ if found.at < clause.fronted
                    && clause.words[0].is(With)
                    && found.place.shape == Shape::Row => {}
                Some(With)
                    if found.at < clause.verb_at
                        && (found.place.shape != Shape::Named || clause.has(Block)) => {}
                // "Goes for A4" may name what is captured.
                _ if clause.verb == Some(Choose) => self.pick(found, Did::Opens),
                Some(To | Until)
                    if clause.verb != Some(Choose)
                        && (places.len() > 1 || clause.noun(&[Safari]).is_some())
                        || found.preposition == Some(Until) =>
                {
                    self.add_each(found, |holes| Did::LapEnds(holes, Nth::Any))
                }
                None if found.at < clause.verb_at
                    && clause.verb == Some(Start)
                    && clause.senses.any(&[With, Empty, Occupied]) => {}
                _ if found.place.shape == Shape::Row && found.place.parts.len() > 1 => {}
                _ if seeds.is_some()
                    && found.seeds.is_some()
                    && clause.verb == Some(Play)
                    && !clause.senses.any(&[Can, Must, Will]) =>
                {
                    self.pick(found, Did::Uses)
                }
                _ if clause.verb == Some(Start)
                    && clause.senses.any(&[Also, Then, Still])
                    && !clause.senses.any(&[Can, Legal, Would]) =>
                {
                    self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any))
                }
                // "Begin with a5" may name what is captured.
                Some(With | By) if clause.verb == Some(Start) => self.pick(found, Did::Opens),
                Some(With)
                    if clause.fronted > found.at
                        || found.place.shape != Shape::Named && found.seeds.is_none() => {}
                // «…dos llavors, que surten d'A1» is about no move's beginning.
                _ if !is_of_a_move => self.add_each(found, Did::Changes),
                _ => self.pick(found, Did::Starts),
            }
        }
    }
}
