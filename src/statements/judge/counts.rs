//! The seeds in a hole, a list of holes or a row.

use super::geometry::which_holes;
use super::{Fault, Judge, Role};
use crate::diagnostic::Span;
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{self, HoleSet, Setup, Side};
use crate::statements::read::{Clause, Located, Noun, Place, Shape, Token};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::{self, *};

/// What a count is said to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Amount {
    Exactly(u32),
    Not(u32),
    Above(u32),
    UpTo(u32),
}

impl Amount {
    const SOME: Self = Self::Above(0);

    pub(super) fn allows(self, count: u32) -> bool {
        match self {
            Self::Exactly(number) => count == number,
            Self::Not(number) => count != number,
            Self::Above(number) => count > number,
            Self::UpTo(number) => count <= number,
        }
    }

    pub(super) fn denied(self) -> Self {
        match self {
            Self::Exactly(number) => Self::Not(number),
            Self::Not(number) => Self::Exactly(number),
            Self::Above(number) => Self::UpTo(number),
            Self::UpTo(number) => Self::Above(number),
        }
    }
}

/// An amount in a clause: its words, and the preposition before them.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub(super) amount: Amount,
    pub(super) span: Span,
    pub(super) at: usize,
    pub(super) preposition: Option<Sense>,
}

/// The amounts of seeds that a clause gives, with its "not" taken in.
pub(super) fn amounts(clause: &Clause) -> Vec<Stated> {
    let is_denied = clause.has(Not);
    let of_noun = |noun: &Noun, at: usize| {
        let after = |sense| at >= 2 && clause.words[at - 2].is(sense) && clause.words[at - 1].is_any(&[Than, Of]);
        match noun.seeds() {
            _ if noun.ordinal.is_some() || noun.marks.any(&[Last, Capture]) => None,
            Some(number) if after(More) => Some(Amount::Above(number)),
            Some(number) if after(Fewer) => Some(Amount::UpTo(number.saturating_sub(1))),
            // "Not one seed".
            Some(1) if is_denied && !clause.has(Only) => Some(Amount::SOME),
            Some(number) => Some(Amount::Exactly(number)),
            None if noun.is_seeds() && noun.number.is_none() && !noun.has(The) && noun.owner.is_none() => Some(Amount::SOME),
            None => None,
        }
    };
    let stated = clause.words.iter().enumerate().filter_map(|(at, word)| {
        // In "his 22 seeds are not touched", it is not the number that is denied.
        if is_denied && word.noun().is_some_and(|noun| noun.number.is_some()) && !clause.words[..at].iter().any(|word| word.is(Not)) {
            return None;
        }
        let (amount, span) = match &word.token {
            Token::Noun(noun) => (of_noun(noun, at)?, if noun.number.is_some() { noun.number_span } else { word.span }),
            Token::Sense(Empty) => (Amount::Exactly(0), word.span),
            Token::Sense(Occupied) => (Amount::SOME, word.span),
            Token::Sense(Nothing) if is_denied => (Amount::SOME, word.span),
            _ => return None,
        };
        Some(Stated { amount: if is_denied && at >= clause.fronted { amount.denied() } else { amount }, span, at, preposition: clause.preposition(at) })
    });
    stated.collect()
}

/// The holes from one to another along a row, if a clause has just such a range.
pub(super) fn range(places: &[Located<'_>]) -> Option<(Place, Span)> {
    let [.., from, to] = places else { return None };
    let only = |found: &Located<'_>| {
        let holes = found.place.holes();
        holes.iter().next().filter(|_| holes.len() == 1)
    };
    let (first, last) = (only(from)?, only(to)?);
    let is_range = from.at + 2 == to.at && matches!(to.preposition, Some(To | Until | In)) && first.letter() == last.letter();
    let numbers = first.number().min(last.number())..=first.number().max(last.number());
    let span = Span::from(from.span.start..to.span.end);
    let holes = rules::Hole::all().filter(|hole| hole.letter() == first.letter() && numbers.contains(&hole.number()));
    let parts = holes.map(|hole| (HoleSet::only(hole), span)).collect();
    is_range.then(|| (Place { parts, ..from.place.clone() }, span))
}

fn total(table: &Setup, holes: HoleSet) -> u32 {
    holes.iter().map(|hole| u32::from(table.board.seeds(hole))).sum()
}

/// Holes whose count is spoken of.
struct Counted {
    place: Place,
    span: Span,
    /// Whether the amount is that of each hole, and so can't be their sum.
    is_each: bool,
}

impl Counted {
    /// The first member that never has the amount.
    fn wrong(&self, amount: Amount, moments: &[Setup]) -> Option<(HoleSet, Span)> {
        let Self { place, is_each, .. } = self;
        let is_whole = place.shape == Shape::Row || place.noun.head == Some(Hole) && place.shape != Shape::Named && (place.noun.marks.any(&[Each, All]) || place.noun.number.is_some() && place.has(The));
        let is_sum = !is_each && !matches!(amount, Amount::Exactly(0) | Amount::UpTo(0) | Amount::Above(0) | Amount::Not(_));
        if is_sum && place.parts.len() > 1 && moments.iter().any(|table| amount.allows(total(table, place.holes()))) {
            return None;
        }
        let fits = |holes: HoleSet, table: &Setup| {
            let has = |hole| amount.allows(table.board.seeds(hole).into());
            let sides = Side::BOTH.map(|side| holes & HoleSet::of_side(side));
            let mut sides = sides.into_iter().filter(|own| !own.is_empty());
            match () {
                () if !is_whole => holes.iter().any(has),
                () if *is_each || place.shape != Shape::Row => sides.any(|own| own.iter().all(has)),
                () => sides.any(|own| amount.allows(total(table, own))),
            }
        };
        place.members(self.span).into_iter().find(|member| !moments.iter().any(|table| fits(member.0, table)))
    }
}

impl Judge<'_> {
    /// "The three seeds in A6", which says as much whatever its clause goes on to say.
    pub(super) fn seeds_named(&mut self, clause: &Clause) {
        for found in clause.places().filter(|found| found.place.shape != Shape::Row) {
            let Some(noun) = found.seeds.filter(|noun| noun.ordinal.is_none() && !noun.marks.any(&[Last, Capture, Other])) else { continue };
            let is_subject = found.at < clause.verb_at;
            let is_destination = !is_subject && found.preposition != Some(Of) && matches!(clause.verb, Some(Put | Sow | Fall | Leave | Gain | Enter | Take | Relay | Reach | End | Have | Be | Play | Pass));
            let is_source = found.preposition == Some(From) || !noun.has(The) && noun.owner.is_none();
            let amount = match noun.seeds() {
                _ if is_destination || is_source || clause.has(Would) && !self.is_focused && self.scope.refused().is_none() && noun.number.is_none() => continue,
                Some(seeds) => Amount::Exactly(seeds),
                None if noun.number.is_none() => Amount::SOME,
                None => continue,
            };
            let span = if noun.number.is_some() { noun.number_span } else { found.span };
            let mut moments: Vec<_> = self.scope.moments(Time::Any).copied().collect();
            moments.extend(self.moments(clause, Time::Any));
            let is_sown = found.place.parts.len() > 1 && found.preposition == Some(In);
            // «Las tres de a7» may count the seed from the stock, whichever move it is for.
            let with_stock = |amount| match amount {
                Amount::Exactly(seeds @ 2..) if matches!(clause.verb, Some(Lift | Sow)) && clause.senses.any(&[Can, Would, Will, Must]) => Amount::Exactly(seeds - 1),
                other => other,
            };
            let counted = Counted { place: found.place.clone(), span: found.span, is_each: false };
            if !is_sown && counted.wrong(with_stock(amount), &moments).is_some() {
                self.count(&counted, amount, span, &moments, Time::AtFirst);
            } else if !is_sown {
                self.understood.push(span);
                if matches!(clause.verb, None | Some(Be | Have | Face)) {
                    self.understood.push(found.span);
                }
            }
        }
    }

    pub(super) fn counts(&mut self, clause: &Clause) {
        let places: Vec<_> = clause.places().collect();
        if self.holes_counted(clause, &places) || self.comparison(clause, &places) {
            return;
        }
        let is_named = |stated: &Stated| {
            let is_definite = clause.words[stated.at].noun().is_some_and(|noun| noun.has(The) || noun.owner.is_some());
            is_definite && places.iter().any(|found| found.at == stated.at + 2 && found.seeds.is_some()) && !matches!(clause.verb, Some(Have | Leave))
        };
        let mut stated = amounts(clause);
        stated.retain(|stated| !is_named(stated));
        // "Has nothing", "has no seeds at all".
        stated.dedup_by(|a, b| a.amount == b.amount && a.amount == Amount::UpTo(0));
        // «Con 6 semillas, la casa sigue activa» may be the only count.
        if stated.len() > 1 || clause.has(Not) {
            stated.retain(|stated| stated.at >= clause.fronted);
        }
        if clause.verb.is_none() && clause.places().count() == 1 && clause.link.is_none() && stated.iter().all(|stated| stated.at > 0) && !matches!(self.role, Role::Label(_) | Role::Caption) && clause.has_unknown() {
            return;
        }
        // Several holes may each have a number of their own, and only the first is in this clause.
        let is_listed = |found: &Located<'_>| found.place.parts.len() > 1 && !clause.has(Each);
        let is_of_list = places.iter().any(is_listed) || places.is_empty() && self.named.last().is_some_and(|last| last.parts.len() > 1);
        let is_path = clause.verb.is_none() && places.len() > 1;
        if is_path || is_of_list && stated.last().is_some_and(|last| self.listed_numbers.contains(&last.span)) {
            return;
        }
        let is_with = |stated: &Stated| stated.preposition == Some(With) || clause.words[stated.at].noun().is_none();
        let has_subject = places.first().is_some_and(|first| first.preposition.is_none() && (first.at < clause.verb_at || clause.actor().is_none()));
        let is_of_a_hole = (has_subject || places.is_empty() && clause.actor().is_none() && clause.nouns().all(|(noun, _)| noun.is_seeds() || noun.head.is_none() || matches!(noun.head, Some(Play | Turn | Game)) && noun.has(The) && clause.verb_at == 0)) && !clause.words.iter().any(|word| matches!(word.token, Token::Moves(_)));
        let time = match clause.verb {
            Some(Gain | Lose) if clause.has(Not) => return,
            Some(Gain | Lose) => return self.change(clause, &places, &stated),
            // A number beside a hole, as in a record, counts nothing.
            None if clause.has(Total) || clause.has(And) || clause.nouns().any(|(noun, _)| noun.marks.any(&[Total, Last])) => return,
            None if !clause.is_gapped && !clause.has(With) && !clause.has(Empty) && !clause.has(Occupied) && clause.nouns().all(|(noun, _)| !noun.is_seeds()) => return,
            Some(Be | Have | Face) | None => self.time_of_count(clause),
            Some(Leave | Grow) => self.or_later(),
            Some(Pass | Reach | Fall | Play | Lift | Sow) if is_of_a_hole && stated.last().is_some_and(|last| matches!(last.preposition, Some(To | In | Until))) => self.or_later(),
            Some(End) if clause.is_gapped && stated.iter().all(is_with) => Time::Finally,
            Some(End) if is_of_a_hole && stated.iter().all(is_with) => Time::Finally,
            // "South stops with twelve seeds in the house."
            Some(End | Stop) if matches!(places[..], [found] if found.seeds.is_some() && found.preposition == Some(In)) && stated.iter().all(is_with) => Time::Finally,
            Some(Start) if is_of_a_hole && stated.iter().all(is_with) => Time::AtFirst,
            Some(Own) => self.or_later(),
            _ => {
                // "…ends in the house with nine seeds", "…finds A1 empty".
                let is_beside = |stated: &Stated| is_with(stated) && places.last().is_some_and(|last| (1..=2).contains(&(stated.at.wrapping_sub(last.at))));
                if let ([.., own], [.., last]) = (&stated[..], &places[..]) && is_beside(own) && !clause.has(Not) && matches!(clause.verb, Some(End | Stop | Fall | Reach | Choose)) && last.place.parts.len() == 1 {
                    let counted = Counted { place: last.place.clone(), span: last.span, is_each: false };
                    self.count(&counted, own.amount, own.span, &self.moments(clause, Time::Any), Time::Finally);
                }
                return;
            }
        };
        if stated.is_empty() || clause.senses.any(&[Can, Must, Than]) && !matches!(stated[0].amount, Amount::Above(1..) | Amount::UpTo(1..)) || clause.noun(&[Stock]).is_some() && places.is_empty() || clause.has(Hand) {
            return;
        }
        let Some(counted) = self.counted(clause, &places) else { return };
        let is_about_capture = |seeds| self.focus.iter().any(|story| u32::from(story.captured()) == seeds || story.laps().any(|lap| u32::from(lap.seeds) == seeds));
        match stated[..] {
            [from, to] if matches!(from.preposition, Some(From | Of)) && matches!(to.preposition, Some(To | In | Until)) => {
                self.count(&counted, from.amount, from.span, &self.moments(clause, Time::Earlier), Time::AtFirst);
                self.count(&counted, to.amount, to.span, &self.moments(clause, Time::Later), Time::Finally);
            }
            // "…from a7, with nine seeds" may give what is captured.
            [Stated { amount: Amount::Exactly(seeds), span, .. }] if places.is_empty() && clause.verb.is_none() && !clause.has(The) && is_about_capture(seeds) => self.understood.push(span),
            [own] if matches!(own.preposition, None | Some(With | Face)) || clause.verb == Some(Leave) && own.preposition == Some(In) || !matches!(clause.verb, None | Some(Be | Have | Face | Leave)) => {
                let mut moments = self.moments(clause, time);
                // "Leaves a seed in A3" may give what it gains, and "had two" what a seed found there.
                let is_sown = clause.verb == Some(Leave) && self.has_gained(clause, &counted.place, own.amount) && self.time != Time::Finally && places.iter().all(|found| found.at > own.at || found.preposition == Some(In) && found.at > clause.verb_at);
                if is_sown {
                    return self.understood.extend([own.span, counted.span]);
                }
                if time == Time::Later && clause.has(Now) && self.scope.is_new && clause.words[0].is(Now) {
                    moments.extend(self.scope.moments(Time::AtFirst));
                }
                self.count(&counted, own.amount, own.span, &moments, time);
            }
            _ => {}
        }
    }

    fn or_later(&self) -> Time {
        if self.time == Time::Any { Time::Later } else { self.time }
    }

    fn time_of_count(&self, clause: &Clause) -> Time {
        match self.time {
            Time::Any if clause.senses.any(&[Now, Will]) && !clause.words.iter().any(|word| word.is(Past)) => Time::Later,
            Time::Any if clause.has(Past) && !clause.has(Done) && !clause.has(Now) => Time::Earlier,
            time => time,
        }
    }

    /// The holes whose count a clause gives.
    fn counted(&self, clause: &Clause, places: &[Located<'_>]) -> Option<Counted> {
        let is_generic = |place: &Place| place.noun.head == Some(Hole) && place.shape == Shape::Described && place.holding.is_none() && place.holes().len() > 8;
        let is_each = clause.has(Each) || places.iter().any(|found| found.place.has(Each) && found.place.noun.head != Some(Row) || found.place.has(All) && found.place.noun.head == Some(Hole));
        let own: Vec<_> = places.iter().copied().filter(|found| places.len() == 1 || !is_generic(found.place)).collect();
        let faces = clause.has(Face) && !clause.senses.any(&[Capture, Take]);
        // «A Sur le quedan delante…» is about the front row.
        if faces && clause.actor().is_some() && clause.verb == Some(Leave) {
            return None;
        }
        let (mut place, span) = match own[..] {
            [_, _, ..] if range(&own).is_some() => range(&own)?,
            // «En la fila delantera solo está vacío A3.»
            [row, found] if row.place.shape == Shape::Row && row.preposition == Some(In) && found.place.shape == Shape::Named && found.preposition.is_none() => (found.place.clone(), found.span),
            [found] if is_generic(found.place) && faces && found.preposition != Some(Face) => (self.antecedent(clause)?, found.span),
            [found] if is_generic(found.place) && found.place.has(This) => (self.antecedent(clause)?, found.span),
            [found] if is_generic(found.place) && !found.place.has(Each) || found.place.shape != Shape::Named && found.place.noun.marks.any(&[Other, Any, One]) || found.place.noun.number.is_some() && found.place.parts.len() == 1 && !found.place.has(The) => return None,
            [found] if matches!(found.preposition, None | Some(In | Face | To)) || found.seeds.is_some() && clause.verb.is_none() => {
                let is_faced = faces && found.preposition != Some(Face) && found.preposition == Some(In) && found.at > clause.words.iter().position(|word| word.is(Face))?;
                if is_faced {
                    return None;
                }
                (found.place.clone(), found.span)
            }
            [found, row] if row.place.shape == Shape::Row && row.preposition == Some(In) && found.place.shape == Shape::Named && found.preposition.is_none() && clause.verb != Some(Have) => (found.place.clone(), found.span),
            [named, kind] if kind.at <= named.at + 2 && kind.preposition.is_none() && clause.verb_at != named.at + 1 => {
                let holes = Some(named.place.holes() & kind.place.holes()).filter(|holes| !holes.is_empty())?;
                (Place::of(holes, named.span, Shape::Described), named.span)
            }
            [] if clause.actor().is_none() && clause.nouns().all(|(noun, at)| noun.is_seeds() && (at > clause.verb_at.min(clause.words.len() - 1).saturating_sub(1) || clause.verb.is_none() && matches!(self.role, Role::Label(_))) || noun.head.is_none() && noun.ordinal.is_none() || matches!(noun.head, Some(Play | Turn | Game | Stock))) => {
                let last = self.antecedent(clause)?;
                let is_attached = matches!(self.role, Role::Label(_)) || clause.verb.is_some() || clause.words[0].is(With) && self.follows_directly(self.named.last()?, clause);
                if clause.has(This) && clause.words[0].is(This) && !clause.has(It) {
                    return None;
                }
                let is_loose = clause.words.iter().any(|word| word.token == Token::Unknown) && (clause.verb.is_none() || clause.verb == Some(Be) || clause.verb == Some(Leave));
                if !is_attached || is_loose || clause.verb == Some(Be) && clause.nouns().next().is_some() && !clause.has(It) || clause.has(Board) {
                    return None;
                }
                (last, clause.span())
            }
            _ => return None,
        };
        if clause.has(Both) && place.parts.len() == 1 && place.holes().len() == 2 {
            place.parts = place.holes().iter().map(|hole| (HoleSet::only(hole), span)).collect();
        }
        if faces && (place.noun.head == Some(Hole) && place.shape != Shape::Named && place.holding.is_none() || clause.nouns().any(|(noun, _)| noun.has(All))) {
            return None;
        }
        if faces {
            place.parts.iter_mut().for_each(|part| part.0 = part.0.facing());
            place.shape = if place.shape == Shape::Row { return None } else { Shape::Named };
        }
        // «Norte tiene ocho en la casa» speaks of North's.
        if let Some(side) = clause.actor().and(self.actor).filter(|_| clause.verb == Some(Have) && !faces && place.parts.len() == 1 && place.holes().side().is_none()) {
            place.parts[0].0 = place.parts[0].0 & HoleSet::of_side(side);
        }
        let is_each = is_each || range(&own).is_some() && clause.has(All);
        (!place.holes().is_empty()).then_some(Counted { place, span, is_each })
    }

    /// `time` is the moment whose count a placeholder would give.
    fn count(&mut self, counted: &Counted, amount: Amount, span: Span, moments: &[Setup], time: Time) {
        if moments.is_empty() || !(counted.place.holes() & self.scope.hidden).is_empty() {
            return;
        }
        let fault = counted.wrong(amount, moments).map(|(holes, member)| {
            let only = holes.iter().next().filter(|_| holes.len() == 1 && matches!(amount, Amount::Exactly(1..)) && self.is_shown());
            let placeholder = only.map(|hole| match time {
                Time::AtFirst | Time::Earlier if !self.scope.played.is_empty() => format!("before.{hole}"),
                _ => hole.to_string(),
            });
            let truth = match counted.place.shape {
                Shape::Row if !counted.is_each => self.truth_of_row(holes),
                _ => self.truth_of_count(holes),
            };
            let is_member = counted.place.parts.len() > 1 && member.end > member.start;
            Fault { span: if is_member { member } else { span }, truth, placeholder }
        });
        self.settle([span, counted.span], fault);
    }

    /// Whether the moves last spoken of are those of the figure, whose counts placeholders give.
    fn is_shown(&self) -> bool {
        !self.is_focused || self.focus.iter().any(|story| self.is_played(story))
    }

    /// The tables before and after the move that is spoken of.
    fn ends(&self) -> [Setup; 2] {
        match self.focus.first().filter(|_| !self.is_shown()).or(self.scope.played.last()) {
            Some(story) => [story.before.setup(), story.scene().setup],
            None => [self.scope.opening.setup(); 2],
        }
    }

    fn truth_of(&self, name: Arg, count: impl Fn(&Setup) -> u32) -> Msg {
        let [before, after] = self.ends().each_ref().map(count);
        let key = if before == after { "truth-holds" } else { "truth-changes" };
        msg!(key, hole = name, before = before, n = after)
    }

    pub(super) fn truth_of_count(&self, holes: HoleSet) -> Msg {
        let each = holes.iter().take(8).map(|hole| self.truth_of(hole.into(), |table| table.board.seeds(hole).into()));
        msg!("truth-list", list = Arg::list(each))
    }

    fn truth_of_row(&self, holes: HoleSet) -> Msg {
        let rows = holes.iter().filter(|hole| hole.number() == 1).map(|first| {
            let row = HoleSet::such_that(|hole| hole.letter() == first.letter());
            self.truth_of(msg!("truth-row", row = first.letter().to_string()).into(), |table| total(table, row))
        });
        msg!("truth-list", list = Arg::list(rows))
    }

    /// Whether each of some holes grows by an amount, in the whole move or in some beats of it.
    pub(super) fn has_gained(&self, clause: &Clause, place: &Place, amount: Amount) -> bool {
        let moments = self.moments(clause, Time::Any);
        place.parts.iter().all(|part| part.0.iter().any(|hole| {
            let mut counts: Vec<_> = moments.iter().map(|table| u32::from(table.board.seeds(hole))).collect();
            counts.sort_unstable();
            counts.dedup();
            counts.iter().any(|&low| counts.iter().any(|&high| high > low && amount.allows(high - low)))
        }))
    }

    /// "A5 gains a seed", "the house loses ten".
    fn change(&mut self, clause: &Clause, places: &[Located<'_>], stated: &[Stated]) {
        let is_plain = !clause.senses.any(&[Not, Can, Must, Will, Would]) && !self.scope.is_open;
        let Some(counted) = self.counted(clause, places).filter(|_| is_plain && clause.actor().is_none()) else { return };
        let [own] = stated else { return };
        if places.is_empty() && clause.nouns().any(|(noun, _)| noun.has(The)) {
            return;
        }
        let holes = counted.place.holes();
        let each = counted.place.parts.iter().flat_map(|&(part, span)| {
            let is_spread = counted.is_each && counted.place.shape != Shape::Named && part.side().is_some() && part.len() == 8;
            if is_spread { part.iter().map(|hole| (HoleSet::only(hole), span)).collect() } else { vec![(part, span)] }
        });
        let is_wrong = |part: &(HoleSet, Span)| !self.has_gained(clause, &Place::of(part.0, part.1, Shape::Named), own.amount);
        let wrong = each.filter(|_| counted.place.shape != Shape::Row || counted.is_each).find(is_wrong);
        if (holes & self.scope.hidden).is_empty() {
            let fault = wrong.map(|part| Fault { span: own.span, truth: self.truth_of_count(part.0), placeholder: None });
            self.settle([own.span, counted.span], fault);
        }
    }

    /// "Three occupied holes in the front row", "the only empty hole", "no hole with more than six".
    fn holes_counted(&mut self, clause: &Clause, places: &[Located<'_>]) -> bool {
        let is_counted = |found: &&Located<'_>| {
            let noun = &found.place.noun;
            noun.head == Some(Hole) && noun.marks.any(&[Empty, Occupied]) && (noun.number.is_some() || noun.marks.any(&[Only, Lone]) || noun.has(Any) && clause.has(Not))
        };
        let Some(found) = places.iter().find(is_counted).filter(|_| !clause.senses.any(&[Can, Face, More, Fewer, Other]) && self.scope.hidden.is_empty()) else { return false };
        let noun = &found.place.noun;
        if !matches!(clause.verb, None | Some(Be | Have | Leave | Start)) || noun.marks.any(&[Other, More, Vague]) || self.senses.has(Except) || noun.has(One) && !noun.has(Lone) && !clause.has(Only) {
            return true;
        }
        if range(places).is_some() {
            return true;
        }
        let listed = places.iter().find(|other| other.place.shape == Shape::Named).map(|named| named.place.parts.len() as u32);
        let stated = noun.number.or(listed.filter(|_| !clause.has(Not))).unwrap_or(u32::from(!clause.has(Not)));
        let row = places.iter().find(|other| other.place.shape == Shape::Row).map(|row| row.place.holes());
        let side = noun.owner.and_then(|owner| owner.side(self.scope.mover())).or(clause.words.iter().rev().find_map(|word| if let Token::Side(side) = word.token { Some(side) } else { None })).or(self.actor);
        let front = HoleSet::such_that(|hole| hole.row() == rules::Row::Front);
        let given = HoleSet::such_that(|hole| found.place.holes().iter().any(|own| own.letter() == hole.letter()));
        let within = row.unwrap_or(given);
        let is_so = |table: &Setup, hole| (table.board.seeds(hole) == 0) == noun.has(Empty);
        let count = |table: &Setup, holes: HoleSet| holes.iter().filter(|&hole| is_so(table, hole)).count() as u32;
        let time = if clause.verb == Some(Leave) && clause.actor().is_some() { self.or_later() } else { self.time };
        let sides = Side::BOTH.into_iter().filter(|&own| within.side().or(side).is_none_or(|side| side == own));
        let regions: Vec<_> = sides.flat_map(|side| [within, within & front].map(|holes| holes & HoleSet::of_side(side))).filter(|holes| !holes.is_empty()).collect();
        let moments = self.moments(clause, time);
        let (Some(first), Some(table)) = (regions.first(), moments.last()) else { return true };
        let is_true = moments.iter().any(|table| regions.iter().any(|&holes| count(table, holes) == stated));
        let fitting = HoleSet::such_that(|hole| first.has(hole) && is_so(table, hole));
        let fault = (!is_true && (!clause.has(Not) || noun.has(Any))).then(|| which_holes(fitting, found.span));
        self.settle([found.span], fault);
        true
    }

    /// "South's house is fuller than North's", "both houses hold the same".
    fn comparison(&mut self, clause: &Clause, places: &[Located<'_>]) -> bool {
        let marks = clause.nouns().filter(|(noun, _)| noun.number.is_none()).fold(clause.senses, |mut all, (noun, _)| {
            all.add_all(noun.marks);
            all
        });
        let has_number = clause.nouns().any(|(noun, _)| noun.number.is_some());
        let order = match () {
            () if has_number || !matches!(clause.verb, Some(Be | Have | Leave)) || clause.has(Not) => return false,
            () if marks.any(&[More, Fullest]) && clause.has(Than) => std::cmp::Ordering::Greater,
            () if marks.has(Fewer) && clause.has(Than) => std::cmp::Ordering::Less,
            () if marks.has(Same) && !clause.has(Face) => std::cmp::Ordering::Equal,
            () => return false,
        };
        let pair = match places {
            [one, other] => [one.place.holes(), other.place.holes()],
            [both] if both.place.parts.len() == 2 && order.is_eq() => [both.place.parts[0].0, both.place.parts[1].0],
            [one] if one.place.noun.head == Some(House) && one.place.holes().len() == 1 => {
                [one.place.holes(), HoleSet::such_that(|hole| hole.is_house() && !one.place.holes().has(hole))]
            }
            _ => return false,
        };
        let moments = self.moments(clause, self.time);
        if pair.iter().all(|holes| holes.len() == 1 && (*holes & self.scope.hidden).is_empty()) && !moments.is_empty() {
            let is_so = moments.iter().any(|table| total(table, pair[0]).cmp(&total(table, pair[1])) == order);
            let fault = (!is_so).then(|| Fault { span: clause.span(), truth: self.truth_of_count(pair[0] | pair[1]), placeholder: None });
            self.settle([clause.span()], fault);
        }
        true
    }
}
