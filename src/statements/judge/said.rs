//! What a clause says that a move does.

use super::Topic;
use super::counts::range;
use super::deed::{Deed, Did, Nth, Part};
use crate::diagnostic::Span;
use crate::rules::{self, Direction, HoleSet};
use crate::statements::read::{Clause, Located, Noun, Owner, Place, Shape, Token};
use crate::statements::sense::Sense::{self, *};

/// The nouns for a move that could be made.
pub(super) const OPTIONS: [Sense; 5] = [Play, Reply, Capture, Takasa, Way];

#[derive(Default)]
pub(super) struct Said {
    /// Moves that are spoken of together, such as "A5L and A6L". All that is said holds of each.
    pub(super) each: Vec<Deed>,
    pub(super) deeds: Vec<Deed>,
}

struct Reader<'a> {
    clause: &'a Clause,
    /// The place that the clause before has left for "it" and "there".
    antecedent: Option<&'a Place>,
    topic: Topic,
    said: Said,
}

fn nth_of(noun: &Noun) -> Nth {
    match noun.ordinal {
        Some(number) => Nth::Number(number),
        None if noun.has(Last) => Nth::Last,
        None => Nth::Any,
    }
}

/// Whether a place says which hole at all.
fn is_telling(place: &Place) -> bool {
    place.holes().len() <= 16 && !place.noun.marks.any(&[Other, Same]) && !(place.noun.head == Some(Hole) && place.noun.number.is_some())
}

pub(super) fn said(clause: &Clause, antecedent: Option<&Place>, topic: Topic) -> Said {
    let mut reader = Reader { clause, antecedent, topic, said: Said::default() };
    let places: Vec<_> = clause.places().filter(|found| is_telling(found.place)).collect();
    // "The kichwa A8" is one hole, and "opposite a4" only tells of the hole before it.
    let is_own = |(index, found): &(usize, &Located<'_>)| {
        let is_beside = |other: &Located<'_>| other.at + 1 == found.at || other.at + 2 == found.at && clause.words[other.at + 1].is_any(&[Comma, Face]);
        index.checked_sub(1).is_none_or(|before| !is_beside(&places[before]))
    };
    let places: Vec<_> = places.iter().enumerate().filter(is_own).map(|(_, found)| *found).collect();
    reader.names();
    reader.nouns();
    // "After A1 comes B1", "it stops before a8".
    let is_landmark = |found: &Located<'_>| clause.words[..found.at].iter().rfind(|word| !word.is(Of)).is_some_and(|word| word.is_any(&[After, Before]));
    if !(matches!(clause.verb, Some(Fall | End | Stop | Reach)) && places.iter().any(is_landmark)) {
        reader.verb(&places);
    }
    reader.said
}

impl<'a> Reader<'a> {
    fn add(&mut self, did: Did, span: Span) {
        self.said.deeds.push(Deed { did, span });
    }

    fn members(found: Located<'_>) -> Vec<(HoleSet, Span)> {
        let mut members = found.place.members(found.span);
        if found.preposition == Some(Face) {
            members.iter_mut().for_each(|member| member.0 = member.0.facing());
        }
        members
    }

    fn add_each(&mut self, found: Located<'_>, did: impl Fn(HoleSet) -> Did) {
        Self::members(found).into_iter().for_each(|(holes, span)| self.add(did(holes), span));
    }

    /// Holes that each begin a move of their own.
    fn pick(&mut self, found: Located<'_>, did: impl Fn(HoleSet) -> Did) {
        if found.place.parts.len() > 1 && self.said.each.is_empty() {
            self.said.each = found.place.parts.iter().map(|&(holes, span)| Deed { did: did(holes), span }).collect();
        } else {
            self.add_each(found, did);
        }
    }

    fn names(&mut self) {
        let clause = self.clause;
        let named = clause.words.iter().enumerate().filter(|&(at, _)| clause.preposition(at) != Some(Than) && Some(at) != clause.earlier_move());
        if let Some(moves) = named.filter_map(|(_, word)| if let Token::Moves(moves) = &word.token { Some(moves) } else { None }).next_back() {
            self.said.each = moves.iter().map(|&(written, span)| Deed { did: Did::Is(written), span }).collect();
        }
        let ways: Vec<_> = clause.words.iter().enumerate().filter(|(_, word)| word.is_any(&[Left, Right])).collect();
        let of_noun = clause.noun(&[Way]).filter(|(noun, _)| noun.marks.any(&[Left, Right])).map(|(noun, at)| (at, noun.has(Left)));
        let way = if let [(at, word)] = ways[..] { Some((at, word.is(Left))) } else { of_noun };
        let Some((at, is_left)) = way.filter(|_| !clause.senses.any(&[Figure, Be, Have, Face]) || clause.is_passive() || clause.has(Done)) else { return };
        let is_entry = clause.verb == Some(Enter) && !matches!(clause.preposition(at), Some(To | Toward)) || matches!(clause.preposition(at), Some(By | From));
        let did = match () {
            () if is_entry => Did::Enters(HoleSet::such_that(|hole| hole.is_kichwa() && (hole.number() == 1) == is_left)),
            () if matches!(clause.preposition(at), Some(In | Of)) && clause.verb != Some(Sow) && clause.verb != Some(Play) => return,
            () => Did::Goes(if is_left { Direction::Left } else { Direction::Right }),
        };
        self.add(did, clause.words[at].span);
    }

    /// What its nouns say: "a takasa", "two laps", "no relay".
    fn nouns(&mut self) {
        let clause = self.clause;
        let is_having = matches!(clause.verb, None | Some(Be | Have | Make | Play | Reply | Choose | Start | Leave | Pass | Take | Sow | End | Relay));
        for (noun, at) in clause.nouns() {
            let span = clause.words[at].span;
            let is_mention = matches!(clause.preposition(at), Some(Of | In | Than | To | From | Toward)) || at > 0 && clause.words[at - 1].is_any(&[After, Before]);
            let number = noun.number.filter(|_| !noun.marks.any(&[More, Fewer, Vague, Other]) && noun.ordinal.is_none());
            let is_exact = !noun.has(One) || noun.marks.any(&[Lone, Only]) || clause.has(Only);
            match (noun.head, number) {
                (Some(Takasa), None | Some(1)) if !is_mention => self.add(Did::Takasa, span),
                (Some(Safari), _) if !is_mention || clause.preposition(at) == Some(In) && clause.verb.is_some_and(|verb| verb != Be) => {
                    let is_offer = clause.senses.any(&[Can, Legal, Illegal]) && !clause.has(Past) && clause.link != Some(If) || self.clause.link == Some(Or);
                    self.add(if is_offer { Did::OffersSafari } else { Did::Safari }, span);
                }
                (Some(Lap), Some(number)) if is_exact && !clause.has(Not) => self.add(Did::Laps(number), noun.number_span),
                (Some(Relay), Some(number @ 2..)) => self.add(Did::Relays(number), noun.number_span),
                (Some(Relay), _) if noun.ordinal.is_none() && !noun.has(Other) && (!is_mention || clause.has(After)) => self.add(Did::RelaysAt(HoleSet::ALL, Nth::Any), span),
                (Some(Times), Some(number)) if matches!(clause.verb, Some(Capture | Take)) => self.add(Did::CapturesTimes(number), span),
                (Some(Times), Some(number)) if clause.verb == Some(Relay) => self.add(Did::Relays(number), span),
                (Some(Capture), Some(number @ 2..)) if matches!(clause.verb, Some(Play | Make)) && !clause.has(Can) => self.add(Did::CapturesTimes(number), noun.number_span),
                (Some(Capture), None | Some(1)) if is_having && !is_mention && !noun.has(Other) => self.add(Did::Captures, span),
                (Some(Win), _) if matches!(clause.verb, Some(End | Be | Make)) && !clause.has_unknown() => self.add(Did::Wins, span),
                (Some(Block), _) if !is_mention && clause.verb != Some(Block) && clause.verb.is_some() => self.add(Did::Blocks(HoleSet::ALL), span),
                (Some(Play | Reply | Capture | Takasa), _) if noun.has(Win) => self.add(Did::Wins, span),
                _ => {}
            }
        }
        if clause.has(Tax) && is_having {
            self.add(Did::Tax, clause.span_of(Tax));
        }
    }

    /// The number of seeds that the verb acts on.
    fn seeds(&self) -> Option<(u32, &'a Noun, usize)> {
        let clause = self.clause;
        let is_own = |&(noun, at): &(&Noun, usize)| noun.ordinal.is_none() && (clause.preposition(at).is_none() || clause.preposition(at) == Some(With) && at > clause.verb_at) && !noun.has(Last) && (noun.is_seeds() || at > clause.verb_at || clause.is_gapped);
        let mut counted = clause.nouns().filter(is_own).filter_map(|(noun, at)| Some((noun.seeds()?, noun, at)));
        counted.next().filter(|_| counted.next().is_none() && !clause.senses.any(&[More, Fewer, Vague, Than]))
    }

    /// Whether its subject is the move as a whole, and otherwise which lap.
    fn lap(&self) -> Option<Nth> {
        let clause = self.clause;
        let is_subject = |&(noun, at): &(&Noun, usize)| noun.number.is_none_or(|_| noun.is_seeds()) && !(at > 0 && clause.words[at - 1].is_any(&[After, With, Before]));
        let mut nouns = clause.nouns().filter(is_subject);
        let (noun, _) = nouns.clone().find(|(noun, _)| noun.head == Some(Lap)).or_else(|| nouns.find(|(noun, _)| noun.is_seeds() || matches!(noun.head, Some(Relay | Sow) | None)))?;
        Some(if noun.head == Some(Lap) || noun.head == Some(Relay) && noun.has(Last) { nth_of(noun) } else { Nth::Any })
    }

    fn verb(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let option = clause.noun(&OPTIONS).filter(|(_, at)| !matches!(clause.preposition(*at), Some(In | Of | To)) && !(*at > 0 && clause.words[at - 1].is_any(&[After, Before])));
        let of_noun = |head| option.is_some_and(|(noun, _)| noun.head == Some(head));
        match clause.verb {
            Some(Capture) => self.capture(places),
            Some(Win) if places.iter().any(|found| found.seeds.is_some()) || self.seeds().is_some_and(|(.., at)| clause.preposition(at).is_none()) => self.capture(places),
            // "Wins more seeds" is not about the game.
            Some(Win) if clause.senses.any(&[More, Fewer, Same, Most]) || clause.has_unknown() || clause.nouns().any(|(noun, _)| noun.is_seeds() || noun.head.is_none()) => {}
            Some(Be | Enter | Make | Have) if places.is_empty() && self.size_of_capture() => {}
            // "The answer comes from a5."
            Some(Fall) if option.is_some_and(|(_, at)| at < clause.verb_at) && matches!(places, [found] if found.preposition == Some(From)) => self.origins(places),
            // «La de A3 sigue ahí.»
            Some(Relay) if places.iter().any(|found| (clause.fronted..clause.verb_at).contains(&found.at) && matches!(found.preposition, None | Some(Of))) && option.is_none() => {}
            Some(Start) if clause.is_gapped && clause.nouns().next().is_some() => {}
            Some(Relay) if clause.nouns().any(|(noun, at)| noun.is_seeds() && (clause.fronted..clause.verb_at).contains(&at)) => {}
            Some(Be) if places.is_empty() && option.is_some_and(|(noun, _)| noun.number.is_some_and(|number| number > 1)) => {}
            Some(Win) => {
                self.add(Did::Wins, clause.span_of(Win));
                self.origins(places);
            }
            Some(Take) if clause.noun(&[Lap, Stock]).is_some() || places.iter().any(|found| matches!(found.preposition, Some(To | Until))) => self.sowing(places),
            // "The house picks up a seed."
            Some(Take) if matches!(places, [found] if found.at < clause.verb_at && found.preposition.is_none() && found.place.shape != Shape::Named) && !clause.is_passive() => {}
            Some(Take | Clear) => self.take(places),
            Some(Lose) => {
                for &found in places.iter().filter(|found| found.seeds.is_some()) {
                    self.add_each(found, |holes| Did::CapturesAt(holes, Part::Taken, Nth::Any));
                }
            }
            Some(Block) => {
                let is_blocked = |found: &&Located<'_>| found.preposition.is_none_or(|sense| [To, In].contains(&sense)) && (found.at > clause.verb_at || clause.is_passive() || clause.has(Done) && clause.has(Leave));
                match places.iter().rfind(is_blocked) {
                    Some(&found) => self.add_each(found, Did::Blocks),
                    None => self.add(Did::Blocks(HoleSet::ALL), clause.span_of(Block)),
                }
                self.origins(&places.iter().filter(|found| !is_blocked(found)).copied().collect::<Vec<_>>());
            }
            Some(Be | Leave) if places.len() == 2 && places.iter().any(|found| found.place.has(Block)) || clause.places().any(|found| found.place.has(Block)) && clause.verb == Some(Be) => {
                let named = places.iter().filter(|found| !found.place.has(Block) && found.preposition.is_none());
                named.for_each(|&found| self.add_each(found, Did::Blocks));
            }
            // «Se queda con las tres de a4», «el botín son las tres de a4».
            Some(Leave | Be) if places.iter().any(|found| self.is_booty(found)) => self.capture(places),
            // «Las deja en b8 y b7.»
            Some(Leave) if clause.has(It) && clause.nouns().next().is_none() && !clause.senses.any(&[Empty, Occupied, Face]) => self.sowing(places),
            Some(Gain) if places.first().is_some_and(|first| first.at < clause.verb_at) => {}
            Some(Lift | Sow | Relay | Put | Enter | Fall | Reach | End | Stop | Pass | Gain) => self.sowing(places),
            Some(Start) if self.lap().is_some() && option.is_none() => self.sowing(places),
            Some(Play | Reply | Start | Make) if clause.noun(&[Relay, Lap]).is_some() => self.sowing(places),
            Some(Play | Reply | Start | Be | Make) if of_noun(Capture) => self.capture(places),
            Some(Play | Reply | Start | Choose) => self.playing(places),
            // «La réplica le daría cuatro semillas.»
            Some(Make) if self.seeds().is_some() && (option.is_some() || clause.names_move()) => self.take(places),
            Some(Be) if clause.nouns().any(|(noun, at)| noun.head == Some(Seed) && noun.has(Last) && at < clause.verb_at) => self.sowing(places),
            Some(Make) if option.is_some() || clause.noun(&[Block, Safari]).is_some() => self.origins(places),
            Some(Touch) => places.iter().filter(|found| found.preposition.is_none() || found.seeds.is_some()).for_each(|&found| self.add_each(found, Did::Changes)),
            Some(Be | Have | Leave) if clause.noun(&[Relay]).is_some() => self.sowing(places),
            Some(Be | Have | Leave) if option.is_some() || clause.senses.any(&[Legal, Illegal]) => {
                let did = |holes| if of_noun(Capture) { Did::CapturesAt(holes, Part::Taker, Nth::Any) } else { Did::Starts(holes) };
                let is_start = |found: &&Located<'_>| matches!(found.preposition, None | Some(From | Of)) && found.place.shape != Shape::Row && (clause.verb == Some(Be) || found.preposition.is_some() || found.at < clause.verb_at && of_noun(Capture));
                places.iter().filter(is_start).for_each(|&found| self.pick(found, did));
            }
            // "Sow A7 to the left: A6, A5, A4."
            None if clause.link == Some(Break) && clause.words.len() == 1 && self.topic == Topic::Told => {
                for pair in places.iter().filter(|found| found.place.shape == Shape::Named && !found.place.has(Or)).flat_map(|found| found.place.parts.windows(2)) {
                    self.add(Did::Follows(pair[0].0, pair[1].0), pair[1].1);
                }
            }
            None if option.is_some() || clause.link == Some(If) => self.origins(places),
            // "…is a6R, with eleven seeds".
            None if clause.words[0].is(With) && places.is_empty() && self.topic == Topic::Move => {
                let stated = clause.nouns().find_map(|(noun, _)| Some((noun.seeds()?, noun.number_span)));
                stated.into_iter().for_each(|(number, span)| self.add(Did::TakesOrLifts(number, HoleSet::ALL), span));
            }
            _ => {}
        }
    }

    /// "The haul is seven seeds", «la segunda captura es de tres». Says whether it is such a clause.
    fn size_of_capture(&mut self) -> bool {
        let clause = self.clause;
        let nouns: Vec<_> = clause.nouns().collect();
        let is_haul = |noun: &Noun| {
            let is_definite = noun.marks.any(&[The, This]) || noun.owner.is_some();
            is_definite && noun.number.is_none() && (noun.head == Some(Capture) || noun.has(Capture) && clause.verb == Some(Be))
        };
        let (haul, at, size) = match nouns[..] {
            [(haul, at), (size, _)] if is_haul(haul) => (haul, at, size),
            [(size, _), (haul, at)] if is_haul(haul) && clause.verb_at == 0 => (haul, at, size),
            _ => return false,
        };
        let is_subject = clause.preposition(at).is_none() && !clause.senses.any(&[Not, More, Fewer, Than, Vague, After, Before, With, Hand]);
        let Some(number) = size.seeds().filter(|_| is_subject) else { return false };
        self.add(Did::Takes(number, None, if haul.head == Some(Capture) { nth_of(haul) } else { Nth::Any }), size.number_span);
        true
    }

    fn is_booty(&self, found: &Located<'_>) -> bool {
        let clause = self.clause;
        let is_theirs = matches!(clause.actor(), Some((Owner::Side(side), _)) if found.place.holes().side() == Some(side.opponent()));
        let is_called_so = clause.nouns().any(|(noun, at)| noun.has(Capture) && noun.number.is_none() && at < clause.verb_at);
        found.seeds.is_some_and(|noun| noun.has(The)) && found.preposition == Some(Of) && found.at > clause.verb_at && (is_theirs && clause.verb == Some(Leave) || is_called_so)
    }

    /// "From A5…", and a hole that stands for its move.
    fn origins(&mut self, places: &[Located<'_>]) {
        for &found in places {
            let is_subject = found.preposition.is_none() && found.at < self.clause.verb_at && found.place.shape == Shape::Named;
            if is_subject || found.preposition == Some(From) && found.seeds.is_none() || found.preposition == Some(With) && found.place.shape == Shape::Named {
                self.pick(found, Did::Uses);
            }
        }
    }

    fn playing(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let seeds = self.seeds().filter(|(_, noun, _)| noun.has(The));
        if places.is_empty() && clause.has(It) && let Some(place) = self.antecedent.filter(|_| clause.verb != Some(Choose) && !clause.senses.any(&[Other, Any])) {
            self.add(Did::Uses(place.holes()), clause.span_of(It));
        }
        for &found in places {
            let is_kichwa = found.place.noun.head == Some(Kichwa);
            match found.preposition {
                _ if clause.verb == Some(Choose) && is_kichwa && found.place.holes().len() > 2 || is_kichwa && found.place.parts.len() > 1 && clause.has(Choose) => self.add(Did::ChoosesKichwa, found.span),
                _ if clause.verb == Some(Choose) && is_kichwa => self.add_each(found, Did::Enters),
                Some(Toward | Face | Than) => {}
                Some(With) if found.at < clause.verb_at && found.place.shape != Shape::Named => {}
                // "Goes for A4" may name what is captured.
                _ if clause.verb == Some(Choose) => self.pick(found, Did::Opens),
                Some(To | Until) if clause.verb != Some(Choose) && places.len() > 1 || found.preposition == Some(Until) => self.add_each(found, |holes| Did::LapEnds(holes, Nth::Any)),
                None if found.at < clause.verb_at && clause.verb == Some(Start) && clause.has(With) => {}
                _ if found.place.shape == Shape::Row && found.place.parts.len() > 1 => {}
                _ if seeds.is_some() && found.seeds.is_some() && clause.verb == Some(Play) && !clause.senses.any(&[Can, Must, Will]) => self.pick(found, Did::Uses),
                _ if clause.verb == Some(Start) && clause.senses.any(&[Also, Then, Still]) && !clause.senses.any(&[Can, Legal, Would]) => self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any)),
                // "Begin with a5" may name what is captured.
                Some(With | By) if clause.verb == Some(Start) => self.pick(found, Did::Opens),
                Some(With) if clause.fronted > found.at || found.place.shape != Shape::Named && found.seeds.is_none() => {}
                _ => self.pick(found, Did::Starts),
            }
        }
    }

    fn capture(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let nth = clause.noun(&[Capture]).map_or(Nth::Any, |(noun, _)| nth_of(noun));
        let mut taken = HoleSet::EMPTY;
        for &found in places {
            let is_subject = found.at < clause.verb_at && found.preposition.is_none();
            let part = match found.preposition {
                Some(By) if found.place.noun.head == Some(Kichwa) => {
                    self.add_each(found, Did::Enters);
                    continue;
                }
                Some(Toward | Until | Than) => continue,
                None if found.at < clause.fronted && clause.actor().is_some() => continue,
                None if found.at > clause.verb_at && clause.words[found.at - 1].is(Be) => Part::Either,
                Some(Face) if found.seeds.is_none() && clause.has(Threat) => continue,
                _ if found.place.shape == Shape::Row && found.preposition != Some(From) => continue,
                _ if found.seeds.is_some() && (found.preposition == Some(Of) || clause.is_passive()) && (found.at > clause.verb_at || clause.is_passive()) => Part::Taken,
                Some(From) if found.seeds.is_none() && (found.at < clause.verb_at || clause.has(Can) && clause.nouns().all(|(noun, _)| !noun.is_seeds()) && !clause.has(It)) => Part::Taker,
                Some(With) => Part::Taker,
                None if is_subject && clause.is_passive() || !is_subject && clause.verb != Some(Be) => Part::Taken,
                None if is_subject && clause.verb != Some(Be) => Part::Taker,
                _ => Part::Either,
            };
            let did = |holes| Did::CapturesAt(holes, part, nth);
            if part == Part::Taker || clause.has(Threat) || part == Part::Either && found.seeds.is_none() && (clause.has(Can) || found.place.parts.len() > 1 && found.preposition == Some(From)) {
                self.pick(found, did);
            } else {
                self.add_each(found, did);
            }
            if part == Part::Taken && found.preposition != Some(Face) {
                taken = taken | found.place.holes();
            }
        }
        // The seeds that are the subject may be those that capture.
        let is_taken = |&(.., at): &(u32, &Noun, usize)| if clause.is_passive() { !clause.has(Threat) } else { at >= clause.verb_at || clause.has(It) || places.is_empty() };
        match self.seeds().filter(is_taken) {
            Some((number, noun, _)) if noun.has(Total) || clause.has(Total) || (noun.has(Only) || clause.has(Only)) && taken.is_empty() && nth == Nth::Any => self.add(Did::TakesInAll(number), noun.number_span),
            Some((number, noun, _)) if !(number == 1 && clause.has(Not)) => {
                self.add(Did::Takes(number, Some(taken).filter(|holes| !holes.is_empty()), nth), noun.number_span);
            }
            _ if clause.has(It) && clause.has(Not) && !clause.has(Nothing) => return self.said.deeds.clear(),
            _ => {}
        }
        if let Some(place) = self.antecedent.filter(|_| places.is_empty() && clause.link == Some(Which) && !clause.has(Not)) {
            self.add(Did::CapturesAt(place.holes(), Part::Either, Nth::Any), clause.span_of(Capture));
        }
        let is_none = self.seeds().is_some_and(|(number, ..)| number == 0);
        if !is_none && (!clause.has_unknown() || !clause.has(Not) && clause.verb == Some(Capture)) {
            self.add(Did::Captures, clause.words.get(clause.verb_at).map_or(clause.span(), |word| word.span));
        }
    }

    /// Seeds are taken by capturing the opponent's, and by lifting one's own.
    fn take(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let is_row = |found: &Located<'_>| found.place.shape == Shape::Row;
        if clause.has(Not) && clause.verb == Some(Take) && !clause.senses.any(&[Can, Nothing]) {
            return;
        }
        if clause.verb == Some(Clear) && places.iter().any(is_row) {
            if places.iter().all(|found| found.place.has(Front)) {
                self.add(Did::Wins, clause.span_of(Clear));
            }
            return;
        }
        let seeds = self.seeds().map(|(number, noun, _)| (number, noun.number_span, noun.has(Total) || clause.has(Total)));
        let is_taker = |found: &Located<'_>| found.preposition == Some(From) && found.seeds.is_some_and(|noun| !noun.has(The));
        let sources: Vec<_> = places.iter().filter(|found| found.seeds.is_some() && !is_taker(found) || found.preposition.is_none() && (found.at > clause.verb_at || clause.is_passive() || clause.verb == Some(Clear))).collect();
        for &&found in &sources {
            self.add_each(found, Did::Empties);
        }
        let others: Vec<_> = places.iter().filter(|found| sources.iter().all(|source| source.at != found.at)).copied().collect();
        for found in others.iter().filter(|found| found.preposition == Some(From) && found.at > clause.verb_at) {
            self.add_each(*found, Did::Involves);
        }
        self.origins(&others.into_iter().filter(|found| found.at < clause.verb_at).collect::<Vec<_>>());
        match seeds {
            Some((number, span, true)) => self.add(Did::TakesInAll(number), span),
            Some((number, span, false)) if !clause.has(Not) => {
                let holes = sources.iter().fold(HoleSet::EMPTY, |all, found| all | found.place.holes());
                self.add(if holes.is_empty() && clause.verb == Some(Make) { Did::Takes(number, None, Nth::Any) } else { Did::TakesOrLifts(number, if holes.is_empty() { HoleSet::ALL } else { holes }) }, span);
            }
            _ => {}
        }
    }

    fn sowing(&mut self, places: &[Located<'_>]) {
        let clause = self.clause;
        let verb = clause.verb.unwrap_or(Sow);
        let shares_subject = self.topic == Topic::Lap && clause.actor().is_none() && clause.nouns().next().is_none() && !clause.names_move();
        let lap = self.lap().or(shares_subject.then_some(Nth::Any));
        let nth = lap.unwrap_or(Nth::Any);
        let is_relay = verb == Relay || clause.noun(&[Relay]).is_some();
        let relay_nth = clause.noun(&[Relay]).map_or(Nth::Any, |(noun, _)| nth_of(noun));
        let seed = clause.nouns().find(|(noun, _)| noun.is_seeds() || noun.head.is_none()).map(|(noun, _)| noun);
        let is_last_seed = seed.is_some_and(|noun| noun.has(Last));
        let is_captured = seed.is_some_and(|noun| noun.has(Capture));
        let is_stock_seed = clause.noun(&[Stock]).is_some() && verb != Lift;
        let is_single = seed.is_some_and(|noun| noun.head == Some(Seed) || noun.number == Some(1));
        let mut source = HoleSet::EMPTY;
        let spread = range(places).filter(|_| clause.has(Each) || places.iter().any(|found| found.place.has(Each)));
        if let Some((place, _)) = &spread {
            return place.parts.iter().for_each(|&(holes, span)| self.add(Did::Sows(holes), span));
        }
        for &found in places {
            let is_subject = found.preposition.is_none() && found.at < clause.verb_at;
            let is_held = found.seeds.is_some_and(|noun| found.preposition != Some(In) || found.at < clause.verb_at || verb == Lift || noun.has(The) && matches!(verb, Sow | Relay) && found.place.parts.len() == 1);
            let has_origin = !source.is_empty();
            match (verb, found.preposition) {
                (_, Some(Toward | Than)) => {}
                (Gain, _) if is_subject || clause.actor().is_none() && found.preposition.is_none() => {}
                (_, Some(With)) | (Fall | Reach | End | Stop | Pass | Enter, None) if found.place.shape == Shape::Named && (is_subject || found.preposition.is_some()) => {
                    if places.len() > 1 && (self.seeds().is_none() || verb == Enter) {
                        self.pick(found, Did::Uses);
                    }
                }
                (Fall | Reach | End | Stop | Pass | Put | Lift | Leave, None) if is_subject && !clause.is_passive() => {}
                (Sow, None) if found.place.parts.len() > 1 && !clause.senses.any(&[Can, Must]) && !found.place.has(Or) => self.add_each(found, Did::Changes),
                // "…are spread over A4 to A8".
                (Sow, None) if has_origin => self.add_each(found, Did::Sows),
                // «Cae la semilla de A4» is a capture.
                (Fall, None) => self.add_each(found, Did::Changes),
                _ if is_held && is_captured && found.preposition == Some(From) => self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any)),
                _ if is_held && is_captured => self.add_each(found, |holes| Did::CapturesAt(holes, Part::Either, Nth::Any)),
                _ if is_held && found.preposition == Some(In) && verb != Lift && found.at > clause.verb_at && !clause.has(Can) => self.add_each(found, Did::Changes),
                // «Las reparte las tres de a4 a a6.»
                _ if is_held && places.iter().any(|next| next.at == found.at + 2 && matches!(next.preposition, Some(In | To | Until))) && found.seeds.is_some_and(|noun| !noun.has(The)) => {
                    self.add_each(found, |holes| Did::LapBegins(holes, Nth::Any));
                }
                _ if is_held => {
                    source = source | found.place.holes();
                    self.pick_or_add(found, Did::Empties);
                }
                (Enter, Some(In | By | From | To | Of) | None) if found.place.holes().iter().all(rules::Hole::is_kichwa) || !matches!(found.preposition, Some(To) | None) && found.place.shape != Shape::Row && found.place.parts.len() == 1 && !is_stock_seed => {
                    if (clause.has(Choose) || clause.has(Can) && found.place.has(Any)) && found.place.holes().len() > 1 && (found.place.parts.len() > 1 || found.place.holes().len() > 2) {
                        self.add(Did::ChoosesKichwa, found.span);
                    } else if is_stock_seed || found.preposition == Some(In) && !is_captured && found.place.shape == Shape::Named && found.place.kind.is_none() && !found.place.holes().iter().all(rules::Hole::is_kichwa) {
                        self.add_each(found, Did::Changes);
                    } else {
                        self.add_each(found, Did::Enters);
                    }
                }
                (Lift | Sow | Relay, None) | (Lift, Some(In)) if found.place.shape != Shape::Row => {
                    source = source | found.place.holes();
                    self.pick_or_add(found, if is_relay || verb == Lift { |holes| Did::Lifts(holes, Nth::Any) } else { Did::Empties });
                }
                (_, Some(From | Of)) | (Start, Some(In | By)) if is_relay && verb != Fall => {
                    source = source | found.place.holes();
                    self.add_each(found, |holes| Did::RelaysAt(holes, relay_nth));
                }
                (Be | Have | Play | Make | Relay, Some(In)) if is_relay => self.add_each(found, |holes| Did::RelaysAt(holes, relay_nth)),
                (Lift, Some(From | Of)) => {
                    source = source | found.place.holes();
                    self.pick_or_add(found, Did::Empties);
                }
                (_, Some(From)) if found.at < clause.verb_at => {
                    source = source | found.place.holes();
                    self.pick_or_add(found, |holes| Did::LapBegins(holes, Nth::Any));
                }
                (_, Some(From | Of)) | (Start, _) => {
                    source = source | found.place.holes();
                    self.add_each(found, |holes| Did::LapBegins(holes, nth));
                }
                (End | Stop, _) if found.place.parts.len() > 1 && self.said.each.len() > 1 => {}
                (End | Stop, Some(In | To)) if found.place.parts.len() > 1 => self.add_each(found, |holes| Did::LapEnds(holes, Nth::Any)),
                (End | Stop, None) if clause.is_gapped && clause.senses.any(&[With, Empty, Occupied]) => {}
                (End, Some(In)) if clause.has(With) && found.seeds.is_some() => {}
                (End | Stop, Some(In | To | Face | Until) | None) if lap.is_none() || clause.names_move() && clause.noun(&[Sow]).is_some() => self.add_each(found, Did::Ends),
                (End | Stop | Reach, Some(In | To | Face | Until) | None) | (_, Some(Until)) if found.place.shape != Shape::Row || verb != Reach => {
                    self.add_each(found, |holes| if found.place.parts.len() > 1 { Did::Sows(holes) } else { Did::LapEnds(holes, nth) });
                }
                (_, Some(In | To | Face)) if (is_last_seed || verb == Fall && seed.is_none() && clause.actor().is_some() || has_origin && found.at >= 2 && clause.words[found.at - 2].place().is_some() && found.preposition == Some(To)) && found.place.parts.len() == 1 && found.place.shape != Shape::Row || is_last_seed && found.place.shape == Shape::Row => {
                    self.add_each(found, |holes| Did::LapEnds(holes, nth));
                }
                (Put | Gain | Fall | Enter | Sow, Some(In | To)) if is_stock_seed && is_single => self.pick_or_add(found, Did::Places),
                (Put, Some(In | To)) if self.topic == Topic::Stock && clause.has(It) && seed.is_none() => self.add_each(found, Did::Places),
                (Fall, Some(In)) if is_single && !is_captured && !is_last_seed && lap.is_none_or(|_| seed.is_some_and(|noun| noun.ordinal.is_none())) => self.add_each(found, Did::Receives),
                (Put | Gain, Some(In | To)) if !is_captured && (is_single || seed.is_none()) => self.pick_or_add(found, Did::Receives),
                (Leave, Some(In)) => self.add_each(found, Did::Receives),
                (_, Some(In | To | By | Face)) | (Pass | Reach, None) => self.add_each(found, Did::Sows),
                _ => {}
            }
        }
        if let Some(place) = self.antecedent.filter(|_| places.is_empty() && !clause.has(Not)) {
            let is_there = !clause.has(With) && !clause.has(Empty) && (clause.link == Some(Which) || clause.has(It)) && seed.is_none_or(|noun| noun.head.is_none());
            match verb {
                End | Stop if is_there && lap.is_none() && place.shape != Shape::Row => self.add(Did::Ends(place.holes()), clause.span_of(verb)),
                _ => {}
            }
        }
        let is_going_on = verb == Relay && places.is_empty() && !clause.has_unknown() && !clause.senses.any(&[Toward, In, Before, Will]) && clause.nouns().all(|(noun, _)| matches!(noun.head, Some(Sow | Play | Takasa)));
        if is_going_on {
            self.add(Did::GoesOn, clause.span_of(Relay));
        }
        let Some((number, noun, _)) = self.seeds().filter(|_| !clause.has(Each) && !clause.has(Not)) else { return };
        let source = if source.is_empty() { HoleSet::ALL } else { source };
        let did = match verb {
            _ if is_captured => Did::Takes(number, None, Nth::Any),
            Put | Gain | Lift | Take if clause.noun(&[Stock]).is_some() && number > 1 && !noun.has(The) && clause.nouns().any(|(noun, at)| noun.head == Some(Stock) && matches!(clause.preposition(at), Some(From | Of))) => Did::Places(HoleSet::EMPTY),
            _ if is_stock_seed => return,
            Start if lap.is_some() && !noun.has(The) => Did::Handful(number, source, nth),
            Put | Gain | End | Stop | Start | Be | Have | Leave | Play | Reply | Make => return,
            Fall | Reach | Pass | Enter if !noun.has(The) => return,
            Lift if places.first().is_some_and(|first| first.at < clause.verb_at && first.preposition.is_none()) => return,
            _ if number == 1 && (verb != Lift || source == HoleSet::ALL) => return,
            _ if noun.has(The) && source != HoleSet::ALL => Did::HandfulOrOneFewer(number, source),
            _ => Did::Handful(number, source, nth),
        };
        self.add(did, noun.number_span);
    }

    /// Holes that begin a move each where the clause speaks of what could be played.
    fn pick_or_add(&mut self, found: Located<'_>, did: fn(HoleSet) -> Did) {
        let clause = self.clause;
        let is_choice = clause.senses.any(&[Can, Must, Would]) && !matches!(did(HoleSet::EMPTY), Did::Places(_)) || clause.link == Some(If);
        if is_choice && found.place.holes().len() <= 8 {
            self.pick(found, if clause.has(Must) || clause.has(Would) && clause.link != Some(If) && !clause.has(Done) { did } else { Did::Opens });
        } else {
            self.add_each(found, did);
        }
    }
}
