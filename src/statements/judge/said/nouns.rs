//! What the names and the nouns of a clause say of a move.

use super::{Reader, nth_of};
use crate::rules::{Direction, HoleSet};
use crate::statements::judge::deed::{Deed, Did, Nth, Part};
use crate::statements::read::Token;
use crate::statements::sense::Sense::*;

impl Reader<'_> {
    pub(super) fn names(&mut self) {
        let clause = self.clause;
        let named = clause.words.iter().enumerate().filter(|&(at, _)| {
            clause.preposition(at) != Some(Than) && Some(at) != clause.earlier_move()
        });
        if let Some(moves) = named
            .filter_map(
                |(_, word)| if let Token::Moves(moves) = &word.token { Some(moves) } else { None },
            )
            .next_back()
        {
            self.said.each =
                moves.iter().map(|&(written, span)| Deed { did: Did::Is(written), span }).collect();
        }
        let ways: Vec<_> = clause
            .words
            .iter()
            .enumerate()
            .filter(|(_, word)| word.is_any(&[Left, Right]))
            .collect();
        let of_noun = clause
            .noun(&[Way])
            .filter(|(noun, _)| noun.marks.any(&[Left, Right]))
            .map(|(noun, at)| (at, noun.has(Left)));
        let way = if let [(at, word)] = ways[..] { Some((at, word.is(Left))) } else { of_noun };
        let Some((at, is_left)) = way.filter(|_| {
            !clause.senses.any(&[Figure, Be, Have, Face, Touch])
                || clause.senses.any(&[Tax, Legal, Illegal])
                    && matches!(clause.preposition(way.map_or(0, |way| way.0)), Some(To | Toward))
                || clause.is_passive()
                || clause.has(Done)
                || clause.verb == Some(Be) && clause.noun(&[Takasa]).is_some()
        }) else {
            return;
        };
        // "One seed left in a3."
        if clause.words[..at]
            .last()
            .is_some_and(|word| word.noun().is_some_and(|noun| noun.is_seeds()))
            && clause.verb != Some(Sow)
        {
            return;
        }
        let is_entry = clause.verb == Some(Enter)
            && !matches!(clause.preposition(at), Some(To | Toward))
            || matches!(clause.preposition(at), Some(By | From));
        let did = match () {
            () if is_entry => Did::Enters(HoleSet::such_that(|hole| {
                hole.is_kichwa() && (hole.number() == 1) == is_left
            })),
            () if matches!(clause.preposition(at), Some(In | Of))
                && clause.verb != Some(Sow)
                && clause.verb != Some(Play) =>
            {
                return;
            }
            () => Did::Goes(if is_left { Direction::Left } else { Direction::Right }),
        };
        self.add(did, clause.words[at].span);
    }

    /// What its nouns say: "a takasa", "two laps", "no relay".
    pub(super) fn nouns(&mut self) {
        let clause = self.clause;
        let is_having = matches!(
            clause.verb,
            None | Some(
                Be | Have
                    | Make
                    | Play
                    | Reply
                    | Choose
                    | Start
                    | Leave
                    | Pass
                    | Take
                    | Sow
                    | End
                    | Relay
            )
        );
        for (noun, at) in clause.nouns() {
            let span = clause.words[at].span;
            let is_mention =
                matches!(clause.preposition(at), Some(Of | In | Than | To | From | Toward | By))
                    || clause.tells_when(at)
                    || clause.preposition(at) == Some(With) && noun.has(This);
            let number = noun.number.filter(|_| {
                !noun.marks.any(&[More, Fewer, Vague, Other]) && noun.ordinal.is_none()
            });
            let is_exact = !noun.has(One)
                || clause.preposition(at) == Some(Of) && clause.verb.is_none()
                || noun.marks.any(&[Lone, Only])
                || clause.has(Only);
            match (noun.head, number) {
                (Some(Takasa), None | Some(1)) if !is_mention => self.add(Did::Takasa, span),
                (Some(Safari), _) if self.said.each.len() > 1 => {}
                // "Gives the option of a safari."
                (Some(Safari), _)
                    if clause.preposition(at) == Some(Of)
                        && clause
                            .noun(&[Way])
                            .is_some_and(|(way, own)| own + 2 == at && !way.has(Other)) =>
                {
                    self.add(Did::OffersSafari, span)
                }
                // "Adds a seed from the stock."
                (Some(Stock), _)
                    if matches!(clause.preposition(at), Some(From | Of))
                        && matches!(clause.verb, Some(Put | Take | Enter))
                        && clause.places().next().is_none()
                        && !clause.senses.any(&[Past, Done, Not])
                        && clause.noun(&[Seed]).is_some() =>
                {
                    self.add(Did::Places(HoleSet::ALL), span)
                }
                (Some(Safari), _)
                    if !is_mention
                        || clause.preposition(at) == Some(In)
                            && clause.verb.is_some_and(|verb| verb != Be) =>
                {
                    let is_offer = clause.senses.any(&[Can, Legal, Illegal])
                        && !clause.has(Past)
                        && clause.link != Some(If)
                        || self.clause.link == Some(Or);
                    self.add(if is_offer { Did::OffersSafari } else { Did::Safari }, span);
                }
                // "Two laps end in A6" need not be all of them.
                (Some(Lap), Some(2..))
                    if at < clause.verb_at
                        && clause.preposition(at).is_none()
                        && !noun.has(The)
                        && matches!(clause.verb, Some(End | Stop | Fall | Start | Pass)) => {}
                (Some(Lap), Some(number)) if is_exact && !clause.has(Not) => {
                    self.add(Did::Laps(number), noun.number_span)
                }
                (Some(Relay), Some(number @ 2..)) => {
                    self.add(Did::Relays(number), noun.number_span)
                }
                (Some(Relay), _)
                    if noun.ordinal.is_none()
                        && !noun.has(Other)
                        && (!is_mention || clause.has(After)) =>
                {
                    self.add(Did::RelaysAt(HoleSet::ALL, Nth::Any), span)
                }
                (Some(Times), Some(number)) if matches!(clause.verb, Some(Capture | Take)) => {
                    self.add(Did::CapturesTimes(number), span)
                }
                (Some(Times), Some(number)) if clause.verb == Some(Relay) => {
                    self.add(Did::Relays(number), span)
                }
                (Some(Capture), Some(number))
                    if (number > 1 || is_exact && !clause.has(Not))
                        && (matches!(clause.verb, Some(Play | Make))
                            || matches!(clause.verb, Some(Have | Be))
                                && clause.is_within_a_move())
                        && !clause.has(Can) =>
                {
                    self.add(Did::CapturesTimes(number), noun.number_span)
                }
                // "A second capture", "captures a second time".
                (Some(Capture | Times), _)
                    if noun.ordinal.is_some()
                        && noun.marks.any(&[A, One])
                        && !is_mention
                        && (noun.head == Some(Capture) || clause.verb == Some(Capture)) =>
                {
                    self.add(Did::CapturesAt(HoleSet::ALL, Part::Either, nth_of(noun)), span);
                }
                (Some(Capture), None | Some(1)) if is_having && !is_mention && !noun.has(Other) => {
                    self.add(Did::Captures, span)
                }
                (Some(Win), _)
                    if matches!(clause.verb, Some(End | Be | Make)) && !clause.has_unknown() =>
                {
                    self.add(Did::Wins, span)
                }
                (Some(Block), _)
                    if !is_mention && clause.verb != Some(Block) && clause.verb.is_some() =>
                {
                    self.add(Did::Blocks(HoleSet::ALL), span)
                }
                (Some(Play | Reply | Capture | Takasa), _) if noun.has(Win) => {
                    self.add(Did::Wins, span)
                }
                _ => {}
            }
        }
        if clause.has(Tax) && is_having {
            self.add(Did::Tax, clause.span_of(Tax));
        }
    }
}
