//! Which of some moves captures more.

use std::cmp::Ordering;
use std::rc::Rc;

use super::deed::{Did, start};
use super::said::Said;
use super::{Fault, Judge};
use crate::i18n::{Arg, msg};
use crate::statements::read::{Clause, Shape, Token};
use crate::statements::scope::Moves;
use crate::statements::sense::Sense::*;
use crate::story::Story;

impl Judge<'_> {
    /// "No other move would capture as many seeds." Says whether it is such a clause.
    pub(super) fn is_unmatched(&mut self, clause: &Clause) -> bool {
        let has = |mark| clause.has(mark) || clause.nouns().any(|(noun, _)| noun.has(mark));
        let is_about_it = clause.has(Not)
            && matches!(clause.verb, Some(Capture | Win | Take))
            && clause
                .noun(&[Play])
                .is_some_and(|(noun, at)| noun.has(Any) && noun.has(Other) && at < clause.verb_at)
            && (has(More) || has(Same))
            && clause.places().next().is_none()
            && !clause.names_move()
            && !clause.has_unknown()
            && clause.nouns().all(|(noun, _)| noun.number.is_none() || noun.has(This));
        let Some(own) = self.scope.played.last().filter(|_| is_about_it && self.is_shown()) else {
            return false;
        };
        let options = self.scope.options(&own.before);
        let is_match = |other: &&Rc<Story>| {
            start(other) != start(own)
                && (other.captured() > own.captured()
                    || has(Same) && other.captured() == own.captured())
        };
        let fault = options.iter().find(is_match).map(|other| Fault {
            span: clause.span(),
            truth: Did::Captures.truth(other, self.scope.notation),
            placeholder: None,
        });
        self.settle([clause.span()], fault);
        true
    }

    /// "A4R captures the most seeds", in all or with its first capture.
    pub(super) fn captures_most(&mut self, clause: &Clause) {
        let is_most = clause.nouns().any(|(noun, at)| {
            noun.has(Most) && noun.is_seeds() && at > clause.verb_at && noun.number.is_none()
        });
        let is_plain = is_most
            && matches!(clause.verb, Some(Capture | Win | Take))
            && !clause.has_unknown()
            && !self.senses.any(&[Other, Can, Must])
            && clause.nouns().all(|(noun, _)| noun.number.is_none() && noun.ordinal.is_none())
            && (clause.has(This) || clause.names_move() || clause.places().count() == 1);
        let Some(before) = self.focus.first().filter(|_| is_plain).map(|story| story.before) else {
            return;
        };
        let options = self.scope.options(&before);
        let first = |story: &Story| story.captures().next().map_or(0, |taken| taken.1);
        let is_best = |own: &Rc<Story>| {
            options.iter().all(|other| other.captured() <= own.captured())
                || options
                    .iter()
                    .all(|other| first(other) < first(own) || start(other) == start(own))
        };
        let best = options.iter().max_by_key(|story| story.captured());
        let fault = best.filter(|_| !self.focus.iter().any(is_best)).map(|best| Fault {
            span: clause.span(),
            truth: Did::Captures.truth(best, self.scope.notation),
            placeholder: None,
        });
        self.settle([clause.span()], fault);
    }

    /// "A4R would capture more", than the move that is named next or else the one that is shown.
    pub(super) fn captures_compared(&mut self, clause: &Clause, said: &Said) {
        let has = |mark| {
            clause.has(mark) || clause.nouns().any(|(noun, _)| noun.is_seeds() && noun.has(mark))
        };
        let orders = [(More, Ordering::Greater), (Fewer, Ordering::Less), (Same, Ordering::Equal)];
        let Some((mark, order)) = orders.into_iter().find(|order| has(order.0)) else { return };
        let than = clause.words.iter().position(|word| word.is(Than)).unwrap_or(clause.words.len());
        let rival = clause.words[than..].iter().find_map(|word| match &word.token {
            Token::Moves(named) => Some(Did::Is(named[0].0)),
            Token::Place(place)
                if place.shape == Shape::Named
                    && place.holes().side() == self.focus.first().map(|story| story.mover()) =>
            {
                Some(Did::Starts(place.holes()))
            }
            _ => None,
        });
        let is_plain = matches!(clause.verb, Some(Capture | Win | Take))
            && (rival.is_some()
                || said
                    .each
                    .iter()
                    .chain(&said.deeds)
                    .any(|deed| deed.did.picks() || matches!(deed.did, Did::Enters(_))))
            && clause.nouns().all(|(noun, _)| {
                noun.number.is_none()
                    && (noun.is_seeds()
                        || matches!(noun.head, Some(Play | Reply))
                            && !noun.marks.any(&[Any, Other, Each, All]))
            })
            && clause.places().all(|found| found.at < clause.verb_at || found.at > than)
            && !clause.senses.any(&[Any, Other, Each, All, Vague])
            && (mark != Same || !clause.has(The) || clause.has(Than))
            && said.each.len() <= 1;
        let Some(first) = self.focus.first().filter(|_| {
            is_plain && (rival.is_some() || !self.focus.iter().any(|story| self.is_played(story)))
        }) else {
            return;
        };
        let others: Moves = match rival {
            Some(named) => self
                .scope
                .options(&first.before)
                .into_iter()
                .filter(|story| named.holds(story))
                .collect(),
            None if clause.words[than..].iter().any(|word| word.place().is_some()) => return,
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
