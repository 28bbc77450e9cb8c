//! How many moves there are, and how many of them do something.

use super::candidates::all_hold;
use super::deed::{Did, start};
use super::said::{OPTIONS, Said};
use super::{Fault, Judge, Role};
use crate::rules::{HoleSet, Position, Side};
use crate::statements::read::{Clause, Noun};
use crate::statements::scope::Moves;
use crate::statements::sense::Sense::*;
use crate::story::Story;

/// In how many holes some moves begin.
fn starts(moves: &Moves) -> u32 {
    HoleSet::such_that(|hole| moves.iter().any(|story| start(story) == hole)).len()
}

impl Judge<'_> {
    /// "This was the only capture", "North has no other move", "several moves are legal".
    pub(super) fn other_moves(&mut self, clause: &Clause, side: Option<Side>) -> bool {
        let mut nouns = clause.nouns().filter(|(noun, _)| !noun.has(This));
        let (Some((noun, at)), None) = (nouns.next(), nouns.next()) else { return false };
        let is_plain = matches!(noun.head, Some(Play | Capture | Reply))
            && matches!(clause.verb, Some(Have | Be))
            && noun.number.is_none()
            && !noun.has(Win)
            && clause.preposition(at).is_none()
            && clause.places().next().is_none()
            && !clause.names_move()
            && !clause.has_unknown()
            && !self.senses.any(&[Would, If, Than, Win, Left, Right, Block])
            && !clause.senses.any(&[To, Toward, With, Of])
            && (clause.actor().is_some()
                || noun.has(Legal)
                || self.sides.len() == 1
                || self.senses.any(&[Legal, Have]));
        let is_alone = match (clause.has(Not), noun.has(Other)) {
            _ if !is_plain || self.senses.has(Which) && !self.senses.has(Have) => return false,
            (true, true) if self.understood.is_empty() || noun.head == Some(Play) => true,
            (false, false)
                if noun.has(Only)
                    && clause.words[0].is(This)
                    && self.senses.any(&[Have, Legal]) =>
            {
                true
            }
            (false, _)
                if noun.marks.any(&[Other, Vague])
                    && !noun.marks.any(&[Only, The])
                    && !clause.has(Only) =>
            {
                false
            }
            _ => return false,
        };
        let fits = |position: &Position| {
            let mut moves = self.scope.options(position);
            moves.retain(|story| noun.head != Some(Capture) || Did::Captures.holds(story));
            if is_alone {
                moves.iter().all(|story| start(story) == start(&moves[0]))
            } else {
                moves.len() > 1
            }
        };
        // What is said of "this" move, or of others than it, is about the position before it.
        let mut turns = self.turns(clause, side);
        if let Some(played) = self.scope.played.last().filter(|played| {
            side.is_none_or(|side| side == played.mover())
                && noun.head != Some(Reply)
                && !self.is_focused
                && !self.scope.is_open
                && self.named.is_empty()
        }) && (is_alone || noun.has(Other))
        {
            turns = vec![played.before];
        }
        let fault = (!turns.is_empty() && !turns.iter().any(fits)).then(|| Fault {
            span: clause.words[at].span,
            truth: self.truth_of_options(clause, side),
            placeholder: None,
        });
        self.settle([clause.words[at].span], fault);
        true
    }

    /// "North has five replies", "only two moves capture".
    pub(super) fn number_of_moves(
        &mut self,
        clause: &Clause,
        said: &Said,
        side: Option<Side>,
    ) -> bool {
        let Some((noun, at)) = clause.nouns().find(|(noun, _)| {
            noun.number.is_some() && noun.head.is_some_and(|head| OPTIONS.contains(&head))
        }) else {
            return false;
        };
        let number = noun.number.unwrap_or(0) as usize;
        let is_exact = !noun.has(One) || noun.marks.any(&[Only, Lone]) || clause.has(Only);
        let is_having = matches!(clause.verb, None | Some(Have | Be | Leave | Choose))
            || clause.preposition(at) == Some(Of)
            || noun.has(The);
        if !is_exact
            || !is_having
            || noun.marks.any(&[More, Fewer, Vague, Last])
            || noun.ordinal.is_some()
            || clause.senses.any(&[Not, More, Fewer, Than, Vague])
            || clause.preposition(at) == Some(In) && clause.verb != Some(Choose)
            || clause.has_strange_subject() && clause.actor().is_none()
            || clause.verb == Some(Be) && !self.is_particular
            || clause.tells_when(at)
            || noun.head == Some(Capture) && clause.is_within_a_move()
            || matches!(noun.head, Some(Way | Capture)) && clause.verb.is_none()
        {
            return false;
        }
        let is_kind = |story: &Story| match noun.head {
            Some(Capture) => Did::Captures.holds(story),
            Some(Takasa) => Did::Takasa.holds(story),
            _ => !noun.has(Win) || Did::Wins.holds(story),
        };
        let named = clause.actor().and(side);
        let side = noun.owner.and_then(|owner| owner.side(self.scope.mover())).or(named);
        let picks: Vec<_> = said
            .deeds
            .iter()
            .copied()
            .filter(|deed| deed.did.picks() && clause.verb != Some(Be))
            .collect();
        let counts = |position: &Position| {
            let moves: Moves =
                self.scope.options(position).into_iter().filter(|story| is_kind(story)).collect();
            let from_there = moves.iter().filter(|story| all_hold(&picks, story)).count();
            let without_safari = moves.iter().filter(|story| !Did::Safari.holds(story)).count();
            let holes = starts(&moves) as usize;
            let is_loose = matches!(noun.head, Some(Capture | Way)) || number == 1;
            [moves.len(), from_there, without_safari, if is_loose { holes } else { moves.len() }]
        };
        let others = usize::from(noun.has(Other));
        let turns = self.turns(clause, side);
        let is_done = noun.head == Some(Capture)
            && self
                .scope
                .shown()
                .iter()
                .chain(&self.focus)
                .any(|story| story.captures().count() == number);
        let is_true =
            is_done || turns.iter().flat_map(counts).any(|count| count == number + others);
        // "The two moves" may be two that have been named.
        if !is_true
            && (clause.verb == Some(Be) && !noun.has(Legal) && side.is_none()
                || noun.has(The) && (number == 2 || others == 1) && !noun.has(Legal)
                || noun.head == Some(Way)
                || turns.is_empty()
                || self.role == Role::Help && !noun.has(Legal) && !clause.has(Only))
        {
            return true;
        }
        let fault = (!is_true).then(|| Fault {
            span: noun.number_span,
            truth: self.truth_of_options(clause, side),
            placeholder: None,
        });
        self.settle([noun.number_span], fault);
        if is_true {
            (self.actor, self.has_counted_moves) = (self.actor.or(side), true);
        }
        !is_true
            || said.each.is_empty()
                && picks.is_empty()
                && matches!(clause.verb, None | Some(Have | Leave))
    }

    /// "South can capture from three holes."
    pub(super) fn number_of_holes(
        &mut self,
        clause: &Clause,
        said: &Said,
        side: Option<Side>,
    ) -> bool {
        let places: Vec<_> = clause.places().collect();
        let [found] = places[..] else { return false };
        let noun = &found.place.noun;
        let is_about_it = matches!(clause.verb, Some(Capture | Start | Play))
            && matches!(found.preposition, Some(From | By))
            && noun.head == Some(Hole)
            && found.place.holes() == HoleSet::ALL
            && !noun.marks.any(&[The, This, One, Other, Any, Vague, More, Empty, Occupied])
            && !clause.senses.any(&[Not, More, Fewer, Also]);
        let Some(number) = noun.number.filter(|_| is_about_it) else { return false };
        let is_so = |position: &Position| {
            let mut moves = self.scope.options(position);
            moves.retain(|story| all_hold(&said.deeds, story));
            starts(&moves) == number
        };
        let turns = self.turns(clause, side);
        let fault = (!turns.is_empty() && !turns.iter().any(is_so)).then(|| Fault {
            span: noun.number_span,
            truth: self.truth_of_options(clause, side),
            placeholder: None,
        });
        self.settle([found.span], fault);
        true
    }

    /// "Four of them end in a8", «de las diez jugadas, siete bloquean».
    pub(super) fn share_of_moves(
        &mut self,
        clause: &Clause,
        said: &Said,
        side: Option<Side>,
    ) -> bool {
        let is_share = |&(noun, at): &(&Noun, usize)| {
            noun.head.is_none()
                && at < clause.verb_at
                && clause.preposition(at).is_none()
                && !noun.has(The)
        };
        let is_of_moves = clause.noun(&OPTIONS).is_some_and(|(noun, _)| noun.number.is_some())
            || self.has_counted_moves && clause.nouns().count() == 1;
        // "Only one move wins."
        let is_few = |&(noun, at): &(&Noun, usize)| {
            matches!(noun.head, Some(Play | Reply))
                && noun.has(Only)
                && noun.number.is_some()
                && at < clause.verb_at
                && clause.preposition(at).is_none()
                && !noun.marks.any(&[The, Other])
                && !said.deeds.iter().any(|deed| deed.did.picks())
                && said.each.is_empty()
        };
        let share = clause.nouns().find(is_share).filter(|_| is_of_moves);
        let Some((noun, _)) =
            share.or(clause.nouns().find(is_few)).filter(|_| !said.deeds.is_empty())
        else {
            return false;
        };
        let doers = |position: &Position| {
            let mut moves = self.scope.options(position);
            moves.retain(|story| all_hold(&said.deeds, story));
            [moves.len() as u32, if share.is_some() { moves.len() as u32 } else { starts(&moves) }]
        };
        let counts: Vec<_> = self.turns(clause, side).iter().flat_map(doers).collect();
        if let Some(number) = noun.number.filter(|_| !counts.is_empty() && !clause.has(Not)) {
            let is_true = counts.iter().any(|&count| {
                count == number
                    || count == 0
                        && said.deeds.iter().any(|deed| deed.did == Did::Wins)
                        && !clause.has(Now)
                        && self.role != Role::Prose
                    || number == 1 && count > 0 && !noun.has(Only)
            });
            let fault = (!is_true).then(|| Fault {
                span: noun.number_span,
                truth: self.truth_of_options(clause, side),
                placeholder: None,
            });
            self.settle(said.deeds.iter().map(|deed| deed.span).chain([noun.number_span]), fault);
        }
        true
    }
}
