//! Which hole is which: "A7 is a kimbi", "A3 faces a6", "the hole with 7 seeds".

use super::{Fault, GAP, Judge};
use crate::diagnostic::Span;
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{self, HoleSet, Setup};
use crate::statements::read::{Clause, Located, Place, Shape, Token, Word};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::*;

pub(super) fn which_holes(holes: HoleSet, span: Span) -> Fault {
    Fault {
        span,
        truth: msg!("truth-which-holes", holes = Arg::list(holes.iter().take(16))),
        placeholder: None,
    }
}

fn facing(holes: HoleSet) -> Msg {
    let pair = |hole: rules::Hole| Some(msg!("truth-faces", hole = hole, other = hole.facing()?));
    let pairs: Vec<_> = holes.iter().filter_map(pair).take(2).collect();
    if pairs.is_empty() {
        msg!("truth-faces-nothing")
    } else {
        msg!("truth-list", list = Arg::list(pairs))
    }
}

impl Judge<'_> {
    /// Narrows each place that is known by what it holds to the holes that ever fit.
    pub(super) fn resolve_descriptions(&mut self, words: &mut [Word]) {
        let is_plain =
            !self.senses.any(&[If, Suppose, Would, Will, General, Not, Unreal, Vague, Or]);
        let is_at_end = self.senses.has(Finally)
            && !self.senses.any(&[And, Past, Before, AtFirst, Which, Empty, Capture]);
        for word in words {
            let Token::Place(place) = &mut word.token else { continue };
            let holes = place.holes();
            if let Some(kind) = place.kind.filter(|_| is_plain || place.parts.len() == 1) {
                let fault = (holes & kind).is_empty().then(|| which_holes(kind, word.span));
                self.settle([], fault);
            }
            let ever = |test: &dyn Fn(&Setup, rules::Hole) -> bool| {
                let time = if is_at_end && place.has(Fullest) { Time::Finally } else { Time::Any };
                let fits = |hole| self.scope.moments(time).any(|table| test(table, hole));
                HoleSet::such_that(|hole| {
                    holes.has(hole) && (self.scope.hidden.has(hole) || fits(hole))
                })
            };
            let fitting = match place.holding {
                Some((seeds, _)) => {
                    ever(&|table, hole| u32::from(table.board.seeds(hole)) == seeds)
                }
                None if place.has(Fullest) || place.has(Most) => ever(&|table, hole| {
                    let rivals = holes & HoleSet::of_side(hole.side());
                    let rivals = if place.noun.head == Some(House) { holes } else { rivals };
                    rivals.iter().all(|other| table.board.seeds(other) <= table.board.seeds(hole))
                }),
                None if place.has(Block) && self.senses.any(&[Would, If, Be]) => continue,
                None if place.has(Block) => ever(&|table, hole| table.blocked == Some(hole)),
                None if place.noun.number.is_some()
                    || place.has(Any)
                    || place.parts.len() > 1
                    || place.shape == Shape::Row =>
                {
                    continue;
                }
                None if place.has(Empty) => ever(&|table, hole| table.board.seeds(hole) == 0),
                None if place.has(Occupied) => ever(&|table, hole| table.board.seeds(hole) > 0),
                None => continue,
            };
            if !fitting.is_empty() {
                place.parts = vec![(fitting, word.span)];
                self.understood.extend(place.holding.map(|holding| holding.1));
            } else if let Some((seeds, span)) = place.holding.filter(|_| is_plain) {
                self.settle(
                    [span],
                    Some(Fault {
                        span,
                        truth: msg!("truth-no-such-hole", n = seeds),
                        placeholder: None,
                    }),
                );
            }
        }
    }

    pub(super) fn geometry(&mut self, clause: &Clause) {
        let places: Vec<_> = clause.places().collect();
        let is_denied = clause.has(Not);
        // "A7 faces the two seeds in a2".
        let is_faced = |found: &Located<'_>| {
            found.preposition == Some(Face)
                || found.seeds.is_some() && clause.preposition(found.at - 2) == Some(Face)
        };
        if let Some(index) = places.iter().position(is_faced) {
            let faced = places[index];
            let is_bare = |found: &Located<'_>| {
                found.place.holes() == HoleSet::ALL
                    && found.at + 2 == faced.at
                    && places.get(index + 1).is_some_and(|next| {
                        next.place.shape == Shape::Named
                            && next.preposition.is_none()
                            && clause.verb == Some(Be)
                    })
            };
            let other = index
                .checked_sub(1)
                .map(|before| places[before])
                .filter(|before| !is_bare(before))
                .or(places
                    .get(index + 1)
                    .copied()
                    .filter(|_| matches!(clause.verb, Some(Be | Have))));
            let is_predicate = matches!(clause.verb, None | Some(Face | Be | Have | Leave));
            let has_seeds = clause
                .nouns()
                .any(|(noun, at)| noun.is_seeds() && at + 2 == faced.at && faced.seeds.is_none());
            let other = match other {
                Some(other) if is_predicate || other.at + 2 == faced.at => {
                    Some((other.place.clone(), other.span))
                }
                None if is_predicate
                    && !has_seeds
                    && !clause.has(Nothing)
                    && clause.nouns().count() == usize::from(faced.seeds.is_some())
                    && clause.actor().is_none() =>
                {
                    self.antecedent(clause).map(|place| (place, faced.span))
                }
                _ => None,
            };
            if let Some((other, span)) = other.filter(|(other, _)| {
                other.noun.number.is_none_or(|_| other.parts.len() > 1) && !other.has(Any)
            }) {
                let faces = |&(part, _): &(HoleSet, Span)| {
                    !(part.facing() & faced.place.holes()).is_empty()
                };
                let wrong = other.parts.iter().find(|part| faces(part) == is_denied);
                let is_exact = other.holes().len() == 1 && faced.place.holes().len() == 1;
                if !is_denied || is_exact {
                    let fault = wrong.map(|part| self.fault_of_facing(part.0, faced));
                    self.settle([span, faced.span], fault);
                }
            }
            return;
        }
        // «A7 tiene a a2 enfrente.»
        if let [one, other] = places[..]
            && clause.has(Face)
            && clause.verb == Some(Have)
            && !is_denied
            && clause.nouns().next().is_none()
            && other.place.shape == Shape::Named
            && one.place.parts.len() == 1
        {
            let is_so = !(one.place.holes().facing() & other.place.holes()).is_empty();
            return self.settle(
                [one.span, other.span],
                (!is_so).then(|| self.fault_of_facing(one.place.holes(), other)),
            );
        }
        if let [pair] = places[..]
            && let [(one, _), (other, _)] = pair.place.parts[..]
            && clause.has(Face)
            && clause.nouns().next().is_none()
            && !clause.senses.any(&[Empty, Occupied, Nothing, It])
            && matches!(clause.verb, Some(Face | Be))
        {
            let is_so = (one.facing() & other).is_empty() == is_denied;
            let fault =
                (!is_so).then(|| Fault { span: pair.span, truth: facing(one), placeholder: None });
            return self.settle([pair.span], fault);
        }
        for pair in places.windows(2) {
            let between = &clause.words[pair[0].at + 1..pair[1].at];
            let is_beside = between.is_empty()
                || matches!(between, [word] if word.is(Comma))
                    && pair[0].place.shape != pair[1].place.shape
                    && pair[0].preposition != Some(With);
            let is_said = clause.verb == Some(Be)
                && (pair[0].at..pair[1].at).contains(&clause.verb_at)
                && !between.iter().any(|word| {
                    word.token == Token::Unknown
                        || word.is_any(&[
                            Than, Same, Fullest, More, Fewer, Face, Empty, Occupied, Left, Right,
                            After, Before,
                        ])
                        || word.noun().is_some_and(|noun| noun.head.is_some())
                });
            if is_beside && clause.verb != Some(Face)
                || is_said
                    && pair[0].preposition.is_none_or(|_| pair[0].seeds.is_some())
                    && matches!(pair[1].preposition, None | Some(In | Of))
                    && !clause.senses.any(&[Would, Will, Only, Empty, Occupied])
            {
                self.identity(pair[0].place, pair[1], is_denied && is_said);
            }
        }
        // "…the left kichwa, A1", "…A1, which is a kimbi".
        if let [own] = places[..]
            && let Some(last) = self.named.last().cloned()
            && own.preposition.is_none()
            && own.place.shape != last.shape
            && last.parts.len() == 1
            && (clause.words.len() == 1
                && clause.link == Some(Comma)
                && own.place.shape != Shape::Named
                && !self.senses.has(Face)
                && self.follows_directly(&last, clause)
                || clause.verb == Some(Be)
                    && clause.words.len() <= 3
                    && (clause.link == Some(Which) && self.follows_directly(&last, clause)
                        || clause.words[0].is(It) && self.named.len() == 1))
        {
            self.identity(&last, own, is_denied);
        }
    }

    /// Whether only a comma or a short word stands between a place and a clause.
    pub(super) fn follows_directly(&self, place: &Place, clause: &Clause) -> bool {
        let end = place.parts.iter().map(|part| part.1.end).max().unwrap_or(0);
        clause.span().start.checked_sub(end).is_some_and(|gap| gap <= GAP)
    }

    fn identity(&mut self, one: &Place, other: Located<'_>, is_denied: bool) {
        let (named, kind) =
            if one.shape == Shape::Named { (one, other.place) } else { (other.place, one) };
        if kind.shape == Shape::Named
            || kind.has(Block)
            || is_denied && named.shape != Shape::Named
            || named.shape == Shape::Row
        {
            return;
        }
        let is_plain = kind.holding.is_none()
            && !kind
                .noun
                .marks
                .any(&[Empty, Occupied, Fullest, Most, Block, Functional, Only, Other, Last]);
        if is_denied && (!is_plain || kind.noun.head == Some(House) || kind.noun.head == Some(Hole))
        {
            return;
        }
        let wrong = named.parts.iter().find(|part| (part.0 & kind.holes()).is_empty() != is_denied);
        let fault = wrong.map(|&(_, span)| which_holes(kind.holes(), span));
        self.settle(one.parts.iter().map(|part| part.1).chain([other.span]), fault);
    }

    fn fault_of_facing(&self, holes: HoleSet, faced: Located<'_>) -> Fault {
        let truth =
            match holes.facing().iter().next().filter(|_| {
                faced.place.shape != Shape::Named && faced.place.noun.head == Some(Hole)
            }) {
                Some(hole) => self.truth_of_count(HoleSet::only(hole)),
                None => facing(holes),
            };
        Fault { span: faced.span, truth, placeholder: None }
    }
}
