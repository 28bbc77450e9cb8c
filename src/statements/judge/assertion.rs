//! Clauses that say that some move does something.

use std::cmp::Ordering;
use std::rc::Rc;

use super::candidates::{MOST_FOLLOWED, Mood, after, all_hold};
use super::deed::{Deed, Did, Part, start};
use super::said::Said;
use super::{Fault, Judge, Role};
use crate::i18n::{Arg, msg};
use crate::rules::Side;
use crate::statements::read::{Clause, Token};
use crate::statements::scope::{Moves, passed};
use crate::statements::sense::Sense::*;
use crate::story::Story;

impl Judge<'_> {
    /// Some move does all that is said, for each of the moves that are named.
    pub(super) fn assertion(
        &mut self,
        clause: &Clause,
        said: &Said,
        mood: Mood,
        candidates: Moves,
        side: Option<Side>,
    ) -> bool {
        let picks: Vec<_> =
            if said.each.is_empty() { vec![None] } else { said.each.iter().map(Some).collect() };
        let mut deeds = said.deeds.clone();
        deeds.sort_by_key(|deed| !deed.did.picks());
        let mut focus = Vec::new();
        for pick in picks {
            let mut left = candidates.clone();
            for (index, deed) in pick.into_iter().chain(&deeds).enumerate() {
                let mut fitting: Moves =
                    left.iter().filter(|story| deed.did.holds(story)).cloned().collect();
                if fitting.is_empty() {
                    fitting = self.second_chance(clause, deed, &left, index == 0);
                }
                // "Can take a4 and a5" may be by two moves.
                if fitting.is_empty()
                    && mood == Mood::Possible
                    && matches!(deed.did, Did::CapturesAt(_, Part::Taken, _))
                    && pick.is_none()
                    && !deeds[0].did.picks()
                {
                    fitting =
                        candidates.iter().filter(|story| deed.did.holds(story)).cloned().collect();
                }
                if fitting.is_empty() {
                    let is_other_move = mood == Mood::Imagined
                        && deed.did.picks()
                        && (clause.link == Some(If)
                            || !matches!(deed.did, Did::Is(_))
                            || self.senses.any(&[Not, Illegal]));
                    let is_mention = clause.verb.is_none()
                        || matches!(deed.did, Did::Is(_))
                            && said.deeds.is_empty()
                            && mood != Mood::Possible
                            && !matches!(clause.verb, Some(Play | Reply));
                    let is_unsure = candidates.is_empty()
                        && (clause.actor().is_none() || self.scope.refused().is_some())
                        || deed.did == Did::Wins
                            && (clause.has(Will)
                                || self.role == Role::Help
                                || mood == Mood::Possible && clause.verb == Some(Win));
                    if !is_other_move
                        && !is_mention
                        && !is_unsure
                        && clause.link != Some(If)
                        && !self.has_alibi(clause, said, deed, &left)
                    {
                        let fault = self.fault(clause, deed, &left, mood, side);
                        self.settle([deed.span], Some(fault));
                    }
                    (self.focus, self.is_focused) = (Vec::new(), false);
                    self.is_lost = deed.did.picks();
                    return false;
                }
                left = fitting;
            }
            for story in left {
                let is_same = |known: &Rc<Story>| {
                    known.outcome == story.outcome
                        && known.cut == story.cut
                        && known.before == story.before
                };
                if !focus.iter().any(is_same) {
                    focus.push(story);
                }
            }
        }
        self.understood.extend(said.each.iter().chain(&deeds).map(|deed| deed.span));
        if let Some(first) =
            focus.first().filter(|first| focus.iter().all(|story| story.mover() == first.mover()))
        {
            self.actor = self
                .actor
                .filter(|_| clause.actor().is_some())
                .or(Some(first.mover()).filter(|_| side.is_some()));
        }
        // The move that is shown is meant, if it fits and nothing says otherwise.
        if mood == Mood::Fact
            && said.each.is_empty()
            && focus.iter().any(|story| self.is_played(story))
            && !self.scope.is_open
        {
            focus.retain(|story| {
                self.is_played(story) || self.scope.played.last().is_some_and(|last| last.cut)
            });
        }
        (self.focus, self.is_focused) = (focus, true);
        true
    }

    /// Whether a clause that fails may only have been misread: it does not say whose move it means,
    /// and is true of another that its sentence touches on.
    fn has_alibi(&self, clause: &Clause, said: &Said, deed: &Deed, left: &Moves) -> bool {
        let is_first = self.understood.is_empty()
            && clause.link.is_none()
            && !self.senses.any(&[Would, Other]);
        let has_subject = clause.actor().is_some()
            || !said.each.is_empty() && clause.names_move()
            || clause.has(This)
            || clause.noun(&[Play, Takasa, Lap, Relay]).is_some_and(|(noun, _)| noun.has(The))
                && !self.senses.any(&[Would, Other]);
        let follows_on = self.is_focused
            && matches!(clause.link, None | Some(And | Comma | Which))
            && !left.iter().all(|story| self.is_played(story));
        if is_first || has_subject || follows_on {
            return false;
        }
        let is_touched_on = |story: &&Rc<Story>| {
            let is_reply = story.mover() != self.scope.mover();
            self.holes.has(start(story))
                && self.scope.played.last().is_none_or(|played| start(played) != start(story))
                || is_reply && self.sides.contains(&story.mover())
                || !is_reply && self.senses.any(&[Would, Other, Can])
        };
        let moves: Moves = self
            .turns(clause, None)
            .iter()
            .flat_map(|position| self.scope.options(position))
            .collect();
        let is_true = |story: &Rc<Story>| {
            deed.did.holds(story) && (!said.each.is_empty() || all_hold(&said.deeds, story))
        };
        moves.iter().filter(is_touched_on).any(is_true)
    }

    /// Moves that a deed holds of in a looser sense: one of an earlier figure, or a win that is
    /// forced.
    fn second_chance(&self, clause: &Clause, deed: &Deed, left: &Moves, is_first: bool) -> Moves {
        match deed.did {
            Did::Is(_) if is_first => {
                let threats = [self.scope.end(), self.scope.opening]
                    .into_iter()
                    .filter_map(|position| passed(&position))
                    .flat_map(|position| self.scope.options(&position));
                let threats = threats.filter(|_| {
                    clause.senses.any(&[Would, Threat, Will]) && !self.scope.played.is_empty()
                });
                self.scope
                    .earlier
                    .iter()
                    .cloned()
                    .chain(threats)
                    .filter(|story| deed.did.holds(story))
                    .collect()
            }
            Did::Wins if !clause.has(Now) => {
                let is_forced = |story: &&Rc<Story>| {
                    self.is_won(story.mover(), None, after(story)) != Some(false)
                };
                left.iter().take(MOST_FOLLOWED).filter(is_forced).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    /// "A4R would capture more", than the move that is named next or else the one that is shown.
    pub(super) fn captures_compared(&mut self, clause: &Clause, said: &Said) {
        let has = |mark| {
            clause.has(mark) || clause.nouns().any(|(noun, _)| noun.is_seeds() && noun.has(mark))
        };
        let orders = [(More, Ordering::Greater), (Fewer, Ordering::Less), (Same, Ordering::Equal)];
        let Some((mark, order)) = orders.into_iter().find(|order| has(order.0)) else { return };
        let than = clause.words.iter().position(|word| word.is(Than)).unwrap_or(clause.words.len());
        let is_plain = matches!(clause.verb, Some(Capture | Win | Take))
            && said
                .each
                .iter()
                .chain(&said.deeds)
                .any(|deed| deed.did.picks() || matches!(deed.did, Did::Enters(_)))
            && clause.nouns().all(|(noun, _)| {
                noun.number.is_none()
                    && (noun.is_seeds()
                        || noun.head == Some(Play) && !noun.marks.any(&[Any, Other, Each, All]))
            })
            && clause.places().all(|found| found.at < clause.verb_at)
            && !clause.senses.any(&[Any, Other, Each, All, Vague])
            && (mark != Same || !clause.has(The) || clause.has(Than))
            && said.each.len() <= 1;
        let Some(first) = self
            .focus
            .first()
            .filter(|_| is_plain && !self.focus.iter().any(|story| self.is_played(story)))
        else {
            return;
        };
        let others: Moves = match clause.words[than..].iter().find_map(|word| {
            if let Token::Moves(named) = &word.token { Some(named[0].0) } else { None }
        }) {
            Some(named) => self
                .scope
                .options(&first.before)
                .into_iter()
                .filter(|story| Did::Is(named).holds(story))
                .collect(),
            None if self.understood.len() > said.each.len() + said.deeds.len() => return,
            None => self
                .scope
                .shown()
                .into_iter()
                .filter(|story| story.before == first.before)
                .collect(),
        };
        let is_so = |own: &Rc<Story>| {
            others.iter().any(|other| own.captured().cmp(&other.captured()) == order)
        };
        if let Some(other) = others.first().filter(|_| !self.focus.iter().any(is_so)) {
            let truths =
                [first, other].map(|story| Did::Captures.truth(story, self.scope.notation));
            let fault = Fault {
                span: clause.span(),
                truth: msg!("truth-list", list = Arg::list(truths)),
                placeholder: None,
            };
            self.settle([clause.span()], Some(fault));
        }
    }
}
