//! Going through the clauses of a sentence, and keeping track of what they speak of.

use super::{Judge, Topic};
use crate::rules::HoleSet;
use crate::statements::read::{self, Clause, Place, Shape, Token, Word};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::{self, *};

/// The time that a clause's own words give.
fn time_of(clause: &Clause) -> Option<Time> {
    // "After the move" is its end, but "after the capture" may be in the middle of it.
    let is_of_the_move = |sense: Sense| {
        let at = clause.words.iter().position(|word| word.is(sense))?;
        let next = clause.words[at + 1..].iter().find(|word| !word.is_any(&[Of, The, This]));
        Some(next.filter(|_| at + 1 != clause.fronted).is_none_or(|word| match &word.token {
            Token::Noun(noun) => matches!(noun.head, Some(Play | Takasa | Turn | Sow)),
            Token::Sense(sense) => [Play, Comma].contains(sense),
            token => matches!(token, Token::Moves(_) | Token::Side(_) | Token::Place(_)),
        }))
    };
    let has_no_place = clause.places().next().is_none();
    if clause.has(Before) && clause.senses.any(&[After, Finally, Now]) {
        Some(Time::Any)
    } else if clause.has(AtFirst)
        || is_of_the_move(Before) == Some(true)
            && !clause.senses.any(&[Sow, Relay, Capture, Grow, Gain, Reach, Lift])
    {
        Some(Time::AtFirst)
    } else if clause.has(Before) {
        Some(Time::Earlier)
    } else if clause.has(Finally)
        || is_of_the_move(After) == Some(true)
        || (clause.link == Some(When) || clause.has(After))
            && clause.verb == Some(End)
            && has_no_place
            && clause.noun(&[Lap, Relay]).is_none()
    {
        Some(Time::Finally)
    } else {
        clause.has(After).then_some(Time::Later)
    }
}

fn is_order(clause: &Clause) -> bool {
    clause.verb_at == 0 || clause.verb.is_none()
}

/// Whether a clause only says that the one before it is about the end: "…once the sowing is done".
fn tells_the_end(clause: &Clause) -> bool {
    let is_the_move = |(noun, _): (&read::Noun, usize)| {
        matches!(noun.head, Some(Play | Turn | Takasa)) || noun.head == Some(Sow) && noun.has(All)
    };
    (clause.link == Some(When) || clause.words[0].is(After))
        && matches!(clause.verb, Some(End | Make | Play))
        && clause.places().next().is_none()
        && clause.nouns().next().is_some()
        && clause.nouns().all(is_the_move)
}

impl Judge<'_> {
    /// Some clauses look like conditions, and are none.
    fn settle_conditions(&self, clauses: &mut Vec<Clause>) {
        let [first, _, ..] = &mut clauses[..] else { return };
        if first.link != Some(If) || self.senses.has(Would) && first.has(Doing) {
            return;
        }
        let has_place = first.places().next().is_some();
        // "Landing in A1, South captures" tells of the move that is shown.
        if matches!(first.verb, Some(Fall | Reach))
            && first.has(Doing)
            && has_place
            && !self.scope.is_open
            && !self.senses.has(If)
            && !first.senses.any(&[Left, Right, Other, With, From])
            && first.noun(&[Way]).is_none()
        {
            first.link = Some(When);
        // "If you'd rather not capture, a takasa is allowed" says that it is.
        } else if first.verb == Some(Capture)
            && first.has(Not)
            && first.has(Choose)
            && !has_place
            && clauses[1].senses.any(&[Can, Legal])
        {
            clauses.remove(0);
        }
    }

    /// Each part of a sentence, up to a colon or a "but", stands or falls with its conditions.
    pub(super) fn parts(&mut self, words: &[Word]) {
        for (index, part) in words.split(|word| word.is(Break)).enumerate() {
            let mut clauses = read::clauses(part);
            if let Some(first) = clauses.first_mut().filter(|_| index > 0) {
                first.link = first.link.or(Some(Break));
            }
            self.settle_conditions(&mut clauses);
            let is_other_place = |clause: &Clause| {
                clause.has(Would)
                    && clause.places().any(|found| {
                        found.place.has(Other)
                            && found.at < clause.verb_at
                            && found.preposition.is_some()
                    })
            };
            // "Were A3 occupied…", "with a seed in A1, you could…".
            let is_inverted = |clause: &Clause| {
                self.senses.any(&[Would, Can])
                    && matches!(clause.link, None | Some(Comma))
                    && clause.is_inverted()
            };
            let is_granted = |clause: &Clause| {
                clause.senses.any(&[Would, Can])
                    && clause.words[0].is(With)
                    && clause.places().any(|found| {
                        found.at < clause.fronted && found.seeds.is_some_and(|noun| !noun.has(The))
                    })
            };
            let supposes = |clause: &Clause| {
                clause.has(Suppose)
                    || is_inverted(clause)
                    || is_granted(clause)
                    || is_other_place(clause)
                    || clause.link == Some(If) && !self.picks_a_move(clause)
            };
            self.is_supposing = clauses.iter().any(supposes);
            if self.is_supposing
                || clauses.iter().any(|clause| clause.senses.any(&[General, Except]))
            {
                return;
            }
            // What comes before a task may still be a statement, unless it leads up to it.
            let task = clauses.iter().position(|clause| clause.has(Task));
            if let Some(at) = task {
                let is_apart = matches!(clauses[at].link, Some(And | Comma))
                    && clauses[..at]
                        .iter()
                        .all(|clause| !matches!(clause.link, Some(If | When)) && !is_order(clause));
                clauses.truncate(if is_apart { at } else { 0 });
            }
            // "It would end in A3 if South went left": the condition is read first.
            if clauses.last().is_some_and(|last| last.link == Some(If)) {
                clauses.rotate_right(1);
            }
            let mut is_aside = false;
            for (index, clause) in clauses.iter().enumerate() {
                self.is_at_end = clauses.get(index + 1).is_some_and(tells_the_end);
                is_aside = clause.link.is_none() && is_aside
                    || clause.has(Unreal) && clause.link != Some(If);
                if !is_aside && (!self.clause(clause) || self.is_lost) {
                    self.is_supposing = true;
                    return;
                }
                is_aside |= clause.senses.any(&[Not, Aside]);
            }
            if task.is_some() {
                return;
            }
        }
    }

    /// Fails if the clause is a condition that no legal move meets.
    fn clause(&mut self, whole: &Clause) -> bool {
        let clause = &whole.before_aside();
        // "…, whichever kichwa you send it to."
        let is_concession = |first: &Word| {
            first.place().is_some_and(|place| place.has(Any))
                && clause.link.is_some()
                && (clause.actor().is_some() || clause.has(It))
        };
        if clause.words.first().is_none_or(is_concession) {
            return true;
        }
        if let Some((owner, _)) = clause.actor() {
            self.actor = owner.side(self.scope.mover());
        } else if clause.link == Some(Break) && !clause.is_gapped {
            self.actor = None;
        }
        self.time = time_of(clause).or(self.is_at_end.then_some(Time::Finally)).unwrap_or(
            if clause.is_gapped
                || clause.link == Some(Comma)
                || clause.link == Some(And) && self.time == Time::Finally
            {
                self.time
            } else {
                Time::Any
            },
        );
        let known = self.faults.len();
        let topic = std::mem::take(&mut self.topic);
        let is_state = self.state(clause, topic);
        let is_possible = is_state || clause.is_adrift || self.moves(clause, topic);
        if clause.words.last().is_some_and(|last| matches!(last.token, Token::Moves(_))) {
            self.topic = Topic::Move;
        } else if self.topic == Topic::None
            && clause.nouns().any(|(noun, at)| {
                noun.head == Some(Lap) && (noun.number.is_none() || at < clause.verb_at)
                    || noun.is_seeds() && at < clause.verb_at
            })
        {
            self.topic = Topic::Lap;
        } else if self.is_focused
            && self.topic == Topic::None
            && matches!(clause.verb, Some(Sow | Capture | Clear))
            && !clause.senses.any(&[Can, Must, Not, Threat])
        {
            self.topic = Topic::Told;
        }
        if is_possible && clause.link != Some(If) {
            self.geometry(clause);
            self.seeds_named(clause);
            if !is_state && !clause.is_adrift {
                self.counts(clause);
            }
        }
        if self.is_unsure(clause) {
            let doubted: Vec<_> = self.faults.drain(known..).map(|fault| fault.span).collect();
            self.understood.retain(|span| !doubted.contains(span));
        }
        if let Some(first) =
            clause.places().find(|found| found.at < clause.verb_at && found.preposition.is_none())
        {
            self.subject = Some(first.place.clone());
        }
        self.named.extend(clause.places().map(|found| found.place.clone()));
        is_possible || clause.link != Some(If)
    }

    /// Whether too little of a clause is known for it to be called false.
    fn is_unsure(&self, clause: &Clause) -> bool {
        let unknown = clause.words[clause.fronted.min(clause.words.len())..]
            .iter()
            .filter(|word| word.token == Token::Unknown)
            .count();
        // In "would have given", the verb that matters is not known.
        let mut after = clause
            .words
            .iter()
            .skip(clause.verb_at + 1)
            .filter(|word| !word.sense().is_some_and(Sense::is_form));
        let lacks_verb = clause.verb == Some(Have)
            && after.next().is_some_and(|word| word.token == Token::Unknown)
            && clause.senses.any(&[Would, Can, Will]);
        // An unknown word may be the verb that has the object, or may set a move apart: "the richer move".
        let is_crucial = |(at, three): (usize, &[Word])| {
            three[1].token == Token::Unknown
                && (at > clause.verb_at
                    && three[0].sense().is_none_or(|sense| [Left, Right].contains(&sense))
                    && three[2].noun().is_some_and(|noun| noun.number.is_some())
                    || three[0].is_any(&[The, A]) && three[2].is_any(&[Play, Reply, Capture]))
        };
        lacks_verb
            || clause.words.windows(3).enumerate().any(is_crucial)
            || unknown > usize::from(self.is_particular)
    }

    /// The holes that a clause with no place of its own may speak of.
    pub(super) fn antecedent(&self, clause: &Clause) -> Option<Place> {
        if clause.has_strange_subject() {
            return None;
        }
        let last =
            self.named.last().filter(|last| last.shape == Shape::Row || last.holes().len() <= 8)?;
        if clause.link == Some(Which) {
            // After a list, it may be about the last member alone.
            let any = Place::of(last.holes(), last.parts[last.parts.len() - 1].1, last.shape);
            return self
                .follows_directly(last, clause)
                .then(|| if last.parts.len() > 1 { any } else { last.clone() });
        }
        if self.named.len() == 1 {
            return Some(last.clone());
        }
        let earlier = self.named.iter().rev().take(2).chain(&self.subject);
        let holes = earlier.fold(HoleSet::EMPTY, |all, place| all | place.holes());
        Some(if holes == last.holes() {
            last.clone()
        } else {
            Place::of(holes, last.parts[0].1, Shape::Described)
        })
    }
}
