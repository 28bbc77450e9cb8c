//! A clause, and what can be asked of it.

use super::token::{Noun, Owner, Place, Shape, Token, Word};
use crate::diagnostic::Span;
use crate::rules::WrittenMove;
use crate::statements::sense::Sense::{self, *};
use crate::statements::sense::Senses;

/// What a clause that shares another's subject takes from it.
const MOOD: [Sense; 6] = [Would, Will, Can, Must, Threat, Past];

#[derive(Clone, Debug)]
pub(crate) struct Clause {
    /// What joins it to the clause before. `None` where nothing does, or it is the first.
    pub(crate) link: Option<Sense>,
    pub(crate) words: Vec<Word>,
    /// Its verb, which may be the one of the clause before, and where it stands among the words.
    pub(crate) verb: Option<Sense>,
    pub(crate) verb_at: usize,
    /// Whether its verb is left out, as in "A5 holds two and A6 three".
    pub(crate) is_gapped: bool,
    /// Whether it is a relative clause about something other than a hole or a move.
    pub(crate) is_adrift: bool,
    /// How many of its first words are set off by a comma.
    pub(crate) fronted: usize,
    pub(crate) senses: Senses,
}

/// A place in a clause, and what stands before it.
#[derive(Clone, Copy)]
pub(crate) struct Located<'a> {
    pub(crate) place: &'a Place,
    pub(crate) span: Span,
    pub(crate) at: usize,
    pub(crate) preposition: Option<Sense>,
    /// The seeds that it is said to hold, as in "the 3 seeds in A5".
    pub(crate) seeds: Option<&'a Noun>,
}

pub(super) fn is_verb(word: &Word) -> bool {
    word.sense().is_some_and(|sense| sense.is_verb() && sense != Face)
}

impl Clause {
    pub(super) fn new(link: Option<Sense>, words: Vec<Word>, fronted: usize) -> Self {
        let mut senses: Senses = words.iter().filter_map(Word::sense).collect();
        let verbs = || words.iter().enumerate().filter(|(_, word)| is_verb(word));
        // Of several, as in "has been captured" or "begins by lifting", the last says the most.
        let verb = verbs().rfind(|(_, word)| !word.is_any(&[Be, Have])).or(verbs().next_back());
        let verb = verb.or(words.iter().enumerate().find(|(_, word)| word.is(Face)));
        if senses.has(Have) && senses.has(Done) && !senses.any(&[Would, Can, Will]) {
            senses.add(Past);
        }
        let (verb_at, verb) = verb.map_or((words.len(), None), |(at, word)| (at, word.sense()));
        Self { link, words, verb, verb_at, is_gapped: false, is_adrift: false, fronted, senses }
    }

    /// With the verb of an earlier clause, if it is the second half of that one.
    pub(super) fn gapped(mut self, earlier: &[Self]) -> Self {
        let Some(model) = earlier.iter().rev().take(3).find(|clause| clause.link != Some(Which))
        else {
            return self;
        };
        let has_count = self.nouns().any(|(noun, _)| noun.seeds().is_some());
        let has_subject =
            self.words.iter().any(|word| {
                matches!(word.token, Token::Side(_) | Token::Moves(_) | Token::Place(_))
            }) || self.nouns().any(|(noun, _)| noun.owner.is_some());
        // "…ends in the back row, at B5" says where more exactly.
        let is_closer = matches!(model.verb, Some(End | Stop | Fall))
            && model.places().all(|found| found.place.shape != Shape::Named)
            && model.places().last().is_some_and(|found| {
                found.at + 1 == model.words.len() && found.preposition == Some(In)
            })
            && matches!(&self.words[..], [into, hole]
                if into.is(In) && hole.place().is_some_and(|place| place.shape == Shape::Named));
        let goes_on = self.link == Some(And) && self.places().next().is_some() || is_closer;
        let is_clean = !self.words.iter().any(|word| word.token == Token::Unknown)
            && !self.senses.any(&[Not, Aside, Than])
            && (!self.has(With) || model.has(With))
            && !self.has(Other)
            && self.noun(&[Capture]).is_none();
        if is_clean
            && model.verb.is_some()
            && !model.has(Not)
            && model
                .noun(&[Play, Reply, Way, Relay, Lap])
                .is_none_or(|(noun, _)| noun.number <= Some(1))
            && !(model.has(Doing) && model.words[0].is_any(&[Before, After]))
            && matches!(self.link, Some(And | Comma))
            && (has_count && has_subject || goes_on)
        {
            (self.verb, self.is_gapped) = (model.verb, true);
            self.verb_at = self
                .words
                .iter()
                .position(|word| word.noun().is_some_and(|noun| noun.number.is_some()))
                .unwrap_or(0);
            self.senses.add_all(
                model
                    .senses
                    .among(&[Finally, AtFirst, Before, After, Now, Gain, Unreal, Reply, With]),
            );
        }
        self
    }

    pub(super) fn share_mood(&mut self, before: &Self) {
        let has_subject = self.words[..self.verb_at].iter().any(|word| {
            matches!(word.token, Token::Side(_) | Token::Noun(_) | Token::Moves(_)) || word.is(We)
        });
        // In "A5, which held 7, holds 8" and "A3 has grown and A1 is empty", the past is over.
        let is_of_its_own = before.link == Some(Which) && self.fronted > 0
            || before.has(Past)
                && self.words[..self.verb_at].iter().any(|word| word.place().is_some());
        let goes_on =
            (matches!(self.link, None | Some(And | Or)) || self.has(Doing)) && !is_of_its_own;
        if self.is_gapped || goes_on && !has_subject && !self.senses.any(&MOOD) {
            // In "must play a takasa and chooses A6L", the choice is free.
            let shared = if self.verb == Some(Choose) { &MOOD[..2] } else { &MOOD };
            self.senses.add_all(before.senses.among(shared));
        }
        // "Neither gains or loses a seed."
        if self.link == Some(Or) && !has_subject {
            self.senses.add_all(before.senses.among(&[Not]));
        }
    }

    /// Without what follows "instead of" or "without".
    pub(crate) fn before_aside(&self) -> Self {
        let Some(at) = self.words.iter().position(|word| word.is(Aside)) else {
            return self.clone();
        };
        let mut words = self.words[..at].to_vec();
        // "Instead of A5L, South plays…" goes on after its comma.
        words.extend_from_slice(if at < self.fronted { &self.words[self.fronted..] } else { &[] });
        let mut kept = Self::new(self.link, words, self.fronted.min(at));
        kept.senses.add_all(self.senses.among(&MOOD));
        kept
    }

    pub(crate) fn has(&self, sense: Sense) -> bool {
        self.senses.has(sense)
    }

    pub(crate) fn span(&self) -> Span {
        (self.words[0].span.start..self.words[self.words.len() - 1].span.end).into()
    }

    /// The place of a sense's first word, or else of the whole clause.
    pub(crate) fn span_of(&self, sense: Sense) -> Span {
        self.words.iter().find(|word| word.is(sense)).map_or(self.span(), |word| word.span)
    }

    /// The preposition before the word with that index.
    pub(crate) fn preposition(&self, at: usize) -> Option<Sense> {
        let mut before = self.words[..at].iter().rev().skip_while(|word| {
            word.is_any(&[The, Each, All, Both, Only, Also, Total, One, Not, Doing])
        });
        before.next()?.sense().filter(|&sense| sense.is_preposition() || sense == Face)
    }

    /// The first word after its verb.
    pub(crate) fn after_verb(&self) -> Option<&Word> {
        self.words
            .iter()
            .skip(self.verb_at + 1)
            .find(|word| !word.sense().is_some_and(Sense::is_form))
    }

    /// Each noun that is no place, with its index.
    pub(crate) fn nouns(&self) -> impl Iterator<Item = (&Noun, usize)> + Clone {
        self.words.iter().zip(0..).filter_map(|(word, at)| Some((word.noun()?, at)))
    }

    pub(crate) fn noun(&self, heads: &[Sense]) -> Option<(&Noun, usize)> {
        self.nouns().find(|(noun, _)| noun.head.is_some_and(|head| heads.contains(&head)))
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Located<'_>> + Clone {
        self.words.iter().enumerate().filter_map(|(at, word)| {
            let (place, preposition) = (word.place()?, self.preposition(at));
            let holder = at.checked_sub(2).filter(|_| matches!(preposition, Some(In | Of | From)));
            let seeds = holder.and_then(|at| self.words[at].noun());
            let seeds = seeds
                .filter(|noun| noun.is_seeds() || noun.head.is_none() && noun.number.is_some());
            Some(Located { place, span: word.span, at, preposition, seeds })
        })
    }

    /// Who acts, or has: a side that stands alone, or the owner of the move that is spoken of.
    pub(crate) fn actor(&self) -> Option<(Owner, Span)> {
        // In "North lets South capture", it is the one nearest to the verb.
        let is_side = |&at: &usize| {
            matches!(self.words[at].token, Token::Side(_)) && self.preposition(at).is_none()
        };
        let nearest =
            (0..self.verb_at.min(self.words.len())).rfind(is_side).filter(|_| self.verb.is_some());
        let side =
            self.words.iter().enumerate().skip(nearest.unwrap_or(0)).find_map(|(at, word)| {
                match word.token {
                    Token::Side(side)
                        if matches!(self.preposition(at), None | Some(By))
                            || at < self.verb_at && (!self.has(We) || self.verb == Some(Leave)) =>
                    {
                        Some((Owner::Side(side), word.span))
                    }
                    Token::Sense(Rival) if at < self.verb_at => Some((Owner::Rival, word.span)),
                    _ => None,
                }
            });
        let acts = |noun: &Noun| {
            matches!(
                noun.head,
                Some(Play | Reply | Capture | Takasa | Sow | Lap | Turn | Way | Relay | Safari)
            ) || noun.is_seeds() && noun.has(Last)
        };
        let owner = || {
            self.nouns()
                .filter(|(noun, _)| acts(noun))
                .find_map(|(noun, at)| Some((noun.owner?, self.words[at].span)))
        };
        // In "…and answers you from a6" it is not the subject. An ending of the verb is.
        let is_object = self.link == Some(And)
            && self
                .words
                .get(self.verb_at)
                .is_some_and(|verb| self.span_of(We).start >= verb.span.end);
        side.or_else(owner).or((self.has(We) && !is_object).then(|| (Owner::We, self.span_of(We))))
    }

    /// Whether it is about what is done to its subject.
    pub(crate) fn is_passive(&self) -> bool {
        let has_object =
            self.words.get(self.verb_at + 2).is_some_and(|word| word.sense().is_none());
        self.has(Done) && (self.has(Be) || !self.has(Have) && !has_object)
    }

    /// The index of the move in "After A5L, North…", which only says when.
    pub(crate) fn earlier_move(&self) -> Option<usize> {
        let at = self.words.iter().position(|word| matches!(word.token, Token::Moves(_)))?;
        let before = self.words[..at].iter().rfind(|word| !word.is(Of))?;
        let is_answered = self.has(Threat) || self.noun(&[Reply]).is_some_and(|(_, own)| own > at);
        let has_own_subject = self.words.iter().any(|word| {
            matches!(word.token, Token::Side(_) | Token::Moves(_))
                && word.span != self.words[at].span
        });
        // "With A5L, North could…"
        let is_others = |&(written, _): &(WrittenMove, Span)| {
            written.row.is_some()
                && matches!(self.actor(), Some((Owner::Side(side), _))
                    if side != written.hole(side).side())
        };
        let is_left_to_the_other =
            at < self.fronted && self.words[at].moves().iter().all(is_others);
        (before.is(After) && (has_own_subject || is_answered)
            || before.is(With) && is_left_to_the_other)
            .then_some(at)
    }

    /// Whether it begins "Were…" or "Had…", with its subject next.
    pub(crate) fn is_inverted(&self) -> bool {
        matches!(&self.words[..], [verb, past, subject, ..]
            if verb.is_any(&[Be, Have]) && past.is(Past) && !is_verb(subject))
    }

    /// Whether it is set in one move, as "with A5L there are two captures" is.
    pub(crate) fn is_within_a_move(&self) -> bool {
        let is_in_this =
            |(noun, at): (&Noun, usize)| noun.has(This) && self.preposition(at) == Some(In);
        let names_one = |word: &Word| {
            !word.moves().is_empty()
                || word.place().is_some_and(|place| place.shape == Shape::Named)
        };
        let is_with_one =
            matches!(&self.words[..], [with, named, ..] if with.is(With) && names_one(named));
        is_with_one
            && self.earlier_move().is_none()
            && (self.actor().is_none() || self.names_move())
            || self.noun(&[Play]).is_some_and(is_in_this)
    }

    pub(crate) fn has_both_moves(&self) -> bool {
        self.noun(&[Play, Takasa, Reply]).is_some_and(|(noun, _)| noun.has(Both))
    }

    /// Whether it begins "Whichever way…".
    pub(crate) fn is_either_way(&self) -> bool {
        self.words[0].noun().is_some_and(|noun| noun.head == Some(Way) && noun.has(Vague))
    }

    /// Whether the word with that index only says when, as in "after the capture".
    pub(crate) fn tells_when(&self, at: usize) -> bool {
        self.words[..at].last().is_some_and(|word| word.is_any(&[After, Before]))
    }

    pub(crate) fn has_unknown(&self) -> bool {
        self.words.iter().any(|word| word.token == Token::Unknown)
    }

    pub(crate) fn names_move(&self) -> bool {
        self.words.iter().any(|word| matches!(word.token, Token::Moves(_)))
    }

    /// Whether a word that the grammar does not know may be its subject.
    pub(crate) fn has_strange_subject(&self) -> bool {
        let before = &self.words[self.fronted.min(self.verb_at)..self.verb_at];
        before.iter().any(|word| {
            word.token == Token::Unknown || word.noun().is_some_and(|noun| noun.head == Some(Thing))
        })
    }
}
