//! Going through the clauses of a sentence, and keeping track of what they speak of.

use super::said::OPTIONS;
use super::time::{time_of, time_told};
use super::{Judge, Topic};
use crate::rules::HoleSet;
use crate::statements::read::{self, Clause, Place, Shape, Token, Word};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

/// Whether a verb with no subject, in the next clause, would be about a lap.
fn leaves_a_lap(clause: &Clause, topic: Topic) -> bool {
    let is_lap = |(noun, at): (&read::Noun, usize)| match noun.head {
        Some(Lap) => noun.number.is_none() || at < clause.verb_at,
        Some(Sow) => noun.ordinal.is_some(),
        head => (noun.is_seeds() || head == Some(Relay)) && at < clause.verb_at,
    };
    let has_no_subject = clause.verb_at == 0 && clause.actor().is_none();
    clause.nouns().any(is_lap) || topic == Topic::Lap && has_no_subject
}

/// Whether a word may be part of "after the move," or "in the figure".
fn tells_when(word: &Word) -> bool {
    let is_occasion = word.noun().is_some_and(|noun| matches!(noun.head, Some(Play | Figure)));
    is_occasion
        || !word.moves().is_empty()
        || word.is_any(&[Before, After, Now, AtFirst, Finally, Still, Of, Comma, This])
}

fn is_order(clause: &Clause) -> bool {
    clause.verb_at == 0 || clause.verb.is_none()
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
                let next = clauses.get(index + 1);
                self.time_told = next.and_then(time_told);
                self.is_continued = next.is_some_and(|next| {
                    next.is_gapped || next.verb.is_none() && next.link == Some(And)
                });
                is_aside = is_aside
                    && (clause.link.is_none()
                        || clause.link == Some(Which) && clauses[index - 1].has(Aside))
                    || clause.has(Unreal) && clause.link != Some(If);
                if is_aside {
                    self.named.extend(clause.places().map(|found| found.place.clone()));
                } else if !self.clause(clause) || self.is_lost {
                    self.is_supposing = true;
                    return;
                }
                is_aside |= clause.has(Aside)
                    || clause.has(Not)
                        && !(clause.link == Some(Which)
                            && next.is_some_and(|next| next.fronted > 0));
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
        if let Some((owner, _)) = clause.actor().filter(|_| !clause.is_adrift) {
            self.actor = owner.side(self.scope.mover());
        } else if clause.link == Some(Break) && !clause.is_gapped {
            self.actor = None;
        }
        self.time = time_of(clause).or(self.time_told).unwrap_or(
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
        } else if self.topic == Topic::None && leaves_a_lap(clause, topic) {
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

    /// Whether too little of a clause is known for it to be called false. One strange word can turn
    /// what is said of a move, but seldom what a hole is said to hold.
    fn is_unsure(&self, clause: &Clause) -> bool {
        /// With no verb, more words than these can be put together in too many ways.
        const LONGEST_VERBLESS: usize = 3;
        let is_all_telling = clause
            .words
            .iter()
            .take(clause.fronted)
            .any(|word| word.place().is_some() || !word.moves().is_empty());
        let telling = clause.words.iter().skip(if is_all_telling { 0 } else { clause.fronted });
        let is_strange = |word: &&Word| {
            word.token == Token::Unknown
                || word.noun().is_some_and(|noun| noun.head == Some(Thing) && noun.number.is_none())
        };
        let unknown = telling.filter(is_strange).count();
        let is_count = self.is_particular
            && matches!(clause.verb, Some(Have | Grow | Leave))
            && !clause.senses.any(&[Would, Can, Will])
            && clause.noun(&OPTIONS).is_none();
        // "Three in a1, one from the stock, one captured."
        let is_heap = clause.words[0].noun().is_some_and(|noun| {
            if noun.head.is_none() {
                noun.number.is_some() && clause.has(Comma)
            } else {
                clause.fronted > 2 && clause.has(Done) && !clause.senses.any(&[Be, Have])
            }
        });
        unknown > usize::from(is_count)
            || is_heap
            || clause.verb.is_none()
                && clause.words.iter().filter(|word| !tells_when(word)).count() > LONGEST_VERBLESS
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
