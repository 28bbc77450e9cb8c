//! What a position has besides its counts: the stocks, the stage, the turn, the houses, the hand
//! and the winner.

use super::{Judge, Topic};
use crate::diagnostic::Span;
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{self, FUNCTIONAL, Setup, Side, Stage};
use crate::statements::read::{Clause, Located, Owner, Shape, Token, Word};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

fn named_side(word: &Word) -> Option<(Side, Span)> {
    Some((word.side()?, word.span))
}

/// The side in "South's turn".
fn owning_side(word: &Word) -> Option<(Side, Span)> {
    if let Owner::Side(side) = word.noun()?.owner? { Some((side, word.span)) } else { None }
}

/// The side in «Aquí juega Sur», "South moves here" and "it is South's move".
fn said_to_move(clause: &Clause) -> Option<(Side, Span)> {
    let words: Vec<_> = clause.words.iter().filter(|word| !word.is_any(&[This, Now])).collect();
    match words[..] {
        [verb, subject] if verb.is(Play) => named_side(subject),
        _ if clause.link.is_some() => None,
        [subject, verb] if verb.is(Play) => named_side(subject),
        [it, is, word] if it.is(It) && is.is(Be) && word.noun()?.head == Some(Play) => {
            owning_side(word)
        }
        _ => None,
    }
}

impl Judge<'_> {
    /// Judges a clause if it is about one of these, and says whether it is.
    pub(super) fn state(&mut self, clause: &Clause, topic: Topic) -> bool {
        let is_modal = clause.senses.any(&[Can, Must, Would, Threat]) || clause.link == Some(If);
        let names_move = clause.names_move() && !clause.has(After);
        if is_modal || names_move {
            return false;
        }
        self.stock(clause, topic)
            || self.hand(clause)
            || self.house(clause, topic)
            || self.stage(clause)
            || self.turn(clause)
            || self.loser(clause)
    }

    fn house(&mut self, clause: &Clause, topic: Topic) -> bool {
        let house = clause.places().find(|found| {
            found.place.noun.head == Some(House)
                && !matches!(found.preposition, Some(In | From | To | Face | By))
                && found.seeds.is_none()
        });
        // "A5 is a functional house", but not "a functional house stops the move".
        let is_called_so = |found: &Located<'_>| {
            found.place.has(Functional)
                && found.at > clause.verb_at
                && matches!(clause.verb, Some(Be | Have | Own | Leave))
                && found.preposition.is_none_or(|sense| sense == With)
        };
        let is_functional = clause.has(Functional) || house.as_ref().is_some_and(is_called_so);
        let named = clause.places().find(|found| {
            found.place.shape == Shape::Named
                && found.place.holes().iter().all(rules::Hole::is_house)
        });
        let is_elliptic = house.is_none()
            && clause.places().next().is_none()
            && (topic == Topic::House
                && clause.actor().is_some()
                && !(clause.has(Not) && clause.verb == Some(Have) && self.senses.has(Lose))
                && clause.nouns().all(|(noun, _)| noun.head == Some(Same))
                || (is_functional || clause.has(It) && matches!(clause.verb, Some(Lose | Own)))
                    && self.named.last().is_some_and(|last| last.noun.head == Some(House)));
        let has_count = clause
            .nouns()
            .any(|(noun, _)| noun.is_seeds() || noun.head.is_none() && noun.number.is_some())
            || clause.senses.any(&[Empty, Occupied, Face, Nothing, Same, Than]);
        let is_owning = matches!(clause.verb, Some(Own | Lose))
            || clause.verb == Some(Be) && clause.has(Still) && named.is_some()
            || clause.verb == Some(Have)
                && (clause.link != Some(Which) || self.named.is_empty())
                && house
                    .is_none_or(|found| found.at > clause.verb_at && clause.places().count() == 1);
        if !(house.is_some() || is_elliptic || is_functional && named.is_some())
            || !is_functional && (has_count || !is_owning)
            || clause.senses.any(&[Will, Tax])
        {
            return false;
        }
        self.topic = Topic::House;
        if house.is_some_and(|found| {
            found.place.has(And) && found.at > clause.verb_at && clause.actor().is_some()
        }) {
            return true;
        }
        let holes = named
            .filter(|_| is_functional && clause.verb == Some(Be))
            .or(house)
            .map(|found| found.place)
            .or(self
                .named
                .last()
                .filter(|_| is_functional || clause.has(It) && clause.actor().is_none()))
            .map(|place| (place.holes().side(), place.parts.len() > 1));
        let (owner, is_pair) = holes.unwrap_or_default();
        let is_both = is_pair
            || clause.has(Both)
            || clause.noun(&[Player]).is_some_and(|(noun, _)| {
                noun.marks.any(&[Both, Each, Any]) || noun.number == Some(2)
            });
        let side = owner.or(self.actor);
        // "Neither house survives", and "does not lose" a house that was lost before.
        let denials = clause.words.iter().filter(|word| word.is(Not)).count();
        let was_lost = side.is_some_and(|side| !self.scope.opening.owns_house(side));
        if clause.verb == Some(Lose) && (denials > 1 || denials == 1 && was_lost) {
            return true;
        }
        let is_kept = clause.has(Not) == (clause.verb == Some(Lose) && !is_functional);
        let fits = |table: &Setup, side: Side| {
            let is_big = !is_functional
                || u32::from(table.board.seeds(rules::Hole::house(side))) >= FUNCTIONAL.into();
            (table.house[side] && is_big) == is_kept
        };
        let is_lasting = clause.senses.any(&[Still, Now]) || clause.verb == Some(Lose);
        let time = if self.time == Time::Any
            && is_lasting
            && !clause.has(Past)
            && !(is_kept
                && self.scope.is_new
                && clause.has(Still)
                && side == Some(self.scope.mover()))
        {
            Time::Later
        } else {
            self.time
        };
        let time =
            if time == Time::Later && is_kept && !is_functional { Time::Finally } else { time };
        let is_true = self.moments(clause, time).iter().any(|table| match side {
            _ if is_both => Side::BOTH.iter().all(|&side| fits(table, side)),
            Some(side) => fits(table, side),
            None => Side::BOTH.iter().any(|&side| fits(table, side)),
        });
        let end = self.scope.end();
        let truth = |side: Side| {
            let key = if end.owns_house(side) { "truth-house-owned" } else { "truth-house-lost" };
            msg!(key, side = side, n = end.board().seeds(rules::Hole::house(side)))
        };
        let truths = Side::BOTH
            .into_iter()
            .filter(|&own| is_both || side.is_none_or(|side| side == own))
            .map(truth);
        self.judge_state(
            clause.span(),
            is_true,
            msg!("truth-list", list = Arg::list(truths)),
            None,
        );
        true
    }

    fn stage(&mut self, clause: &Clause) -> bool {
        let Some(at) = clause.words.iter().position(|word| word.is_any(&[Namua, Mtaji])) else {
            return false;
        };
        let is_about_it = at > clause.verb_at
            && matches!(clause.verb, Some(Be | Play | Enter | Start | Pass | Reach | Relay))
            && clause.places().next().is_none()
            && clause.nouns().all(|(noun, _)| matches!(noun.head, Some(Game | Player)));
        if !is_about_it
            || clause.words[clause.verb_at..at].iter().any(|word| word.token == Token::Unknown)
        {
            return false;
        }
        let stated =
            if clause.words[at].is(Mtaji) != clause.has(Not) { Stage::Mtaji } else { Stage::Namua };
        let sides =
            || Side::BOTH.into_iter().filter(|&side| self.actor.is_none_or(|actor| actor == side));
        let is_true = self.scope.moments(Time::Any).any(|table| {
            sides().any(|side| table.stock[side].is_empty() == (stated == Stage::Mtaji))
        });
        self.judge_state(
            clause.words[at].span,
            is_true,
            msg!("truth-stage", stage = self.scope.end().stage().to_string()),
            None,
        );
        true
    }

    fn turn(&mut self, clause: &Clause) -> bool {
        if self.scope.played.is_empty()
            && let Some((side, span)) = said_to_move(clause)
        {
            let turn = self.scope.opening.turn();
            self.judge_state(span, side == turn, msg!("truth-turn", side = turn), None);
            return true;
        }
        let Some((noun, at)) = clause.noun(&[Turn]) else { return false };
        let named = clause.words.iter().find_map(named_side);
        let owned = owning_side(&clause.words[at]);
        let is_about_it = matches!(clause.verb, None | Some(Be | Pass | Have | Play))
            && clause.preposition(at).is_none()
            && clause.places().all(|found| found.place.shape != Shape::Named)
            && clause.nouns().all(|(other, own)| {
                own == at
                    || clause.has(After)
                        && matches!(other.head, Some(Play | Capture | Takasa | Sow))
            })
            && !clause.has(Not)
            && clause.link != Some(When)
            && !(clause.verb == Some(Pass)
                && at > clause.verb_at
                && clause.words[0].token != Token::Sense(Pass))
            && !noun.marks.any(&[Last, This, A])
            && noun.ordinal.is_none()
            && !(clause.has(After) && owned.is_some() && clause.nouns().count() == 1);
        let Some((side, span)) = owned.or(named).filter(|_| is_about_it) else { return false };
        let (first, last) = (self.scope.opening.turn(), self.scope.end().turn());
        let is_next = self.time == Time::Finally
            || clause.senses.any(&[Will, Then, After])
            || clause.verb == Some(Pass);
        let is_open = self.scope.is_open
            || self.is_focused && !self.focus.iter().any(|story| self.is_played(story));
        let is_true = match self.time {
            Time::AtFirst => side == first,
            _ if is_next => {
                side == last
                    || is_open
                    || self.scope.played.last().is_some_and(|story| story.made().is_none())
            }
            _ => side == first || side == last || self.scope.played.len() > 1,
        };
        self.actor = Some(side);
        self.judge_state(
            span,
            is_true,
            msg!("truth-turn", side = if self.time == Time::AtFirst { first } else { last }),
            None,
        );
        true
    }

    /// "North loses", «pierde la partida».
    fn loser(&mut self, clause: &Clause) -> bool {
        let is_bare = clause.places().next().is_none()
            && clause.nouns().all(|(noun, _)| noun.head == Some(Game))
            && !clause.senses.any(&[It, Will, In, All, Nothing, Can, Same, The])
            && !clause.has_unknown();
        // "Survives" is one word for both, and is never about seeds that a player keeps.
        let survives = clause.has(Not)
            && !clause.has(Be)
            && clause.span_of(Not) == clause.span_of(Lose)
            && clause.actor().is_some_and(|actor| actor.1.start < clause.span_of(Lose).start);
        let Some(side) = self.actor.filter(|_| clause.verb == Some(Lose) && (is_bare || survives))
        else {
            return false;
        };
        let ends = self
            .focus
            .iter()
            .chain(&self.scope.answers)
            .filter_map(|story| story.made())
            .map(|made| made.1)
            .chain([self.scope.end()]);
        if clause.has(Not) {
            self.judge_state(
                clause.span_of(Lose),
                self.scope.end().winner() != Some(side.opponent()),
                self.truth_of_winner(),
                None,
            );
        } else if let Some(is_true) = self.is_won(side.opponent(), None, ends) {
            self.judge_state(clause.span_of(Lose), is_true, self.truth_of_winner(), None);
        }
        true
    }

    fn truth_of_winner(&self) -> Msg {
        self.scope
            .end()
            .winner()
            .map_or(msg!("truth-no-winner"), |side| msg!("truth-winner", side = side))
    }
}
