//! Going through a sentence: whether it states anything, and then each of its clauses.

use super::{Fault, Judge, Role, Verdict};
use crate::diagnostic::Span;
use crate::i18n::msg;
use crate::rules::{HoleSet, Side};
use crate::statements::read::{self, Noun, Place, Sentence, Shape, Token, Word};
use crate::statements::scope::Time;
use crate::statements::sense::Sense::{self, *};

/// A sentence of more words than this is no prose, and is not held against a position.
const LONGEST_SENTENCE: usize = 150;

pub(in crate::statements) fn missing_holes(sentence: &Sentence) -> Vec<Fault> {
    let denies = sentence.words.iter().any(|word| word.is_any(&[Not, Illegal, Question, Suppose]));
    let missing = sentence.words.iter().filter(|word| word.token == Token::NoHole && !denies);
    missing
        .map(|word| Fault { span: word.span, truth: msg!("truth-no-hole"), placeholder: None })
        .collect()
}

pub(in crate::statements) fn missing_figure(number: u32, span: Span) -> Fault {
    Fault { span, truth: msg!("truth-no-figure", n = number), placeholder: None }
}

/// The place of each hole, move and number of seeds that a word has.
fn checkable(word: &Word) -> Vec<Span> {
    match &word.token {
        Token::Moves(_) => vec![word.span],
        Token::Place(place) if place.shape == Shape::Named => vec![word.span],
        Token::Place(place) => place.holding.iter().map(|holding| holding.1).collect(),
        Token::Noun(noun) if noun.is_seeds() && noun.number.is_some() && !noun.has(One) => {
            vec![noun.number_span]
        }
        _ => Vec::new(),
    }
}

fn is_question_or_task(sentence: &Sentence) -> bool {
    let mut words = sentence.words.iter().filter(|word| !word.is_any(&[Now, Then, Comma, Break]));
    // "Try A3R, and you will see that it ends in A7."
    let first = words
        .next()
        .filter(|_| !words.next().is_some_and(|next| matches!(next.token, Token::Moves(_))));
    sentence.words.iter().any(|word| word.is(Question)) || first.is_some_and(|word| word.is(Task))
}

pub(in crate::statements) fn without_scope(sentence: &Sentence) -> Verdict {
    let words = read::gather(&sentence.words, Side::South, &|_| false);
    let states =
        !is_question_or_task(sentence) && words.iter().any(|word| !checkable(word).is_empty());
    if states { Verdict::Unchecked } else { Verdict::StatesNothing }
}

/// The place of "six" in "six and five".
fn listed_numbers(words: &[Word]) -> Vec<Span> {
    let count = |word: &Word| {
        word.noun().filter(|noun| noun.seeds().is_some()).map(|noun| noun.number_span)
    };
    let is_listed = |three: &&[Word]| three[1].is_any(&[And, Comma]) && count(&three[2]).is_some();
    words.windows(3).filter(is_listed).filter_map(|three| count(&three[0])).collect()
}

fn is_particular(words: &[Word]) -> bool {
    let is_of_a_side = |noun: &Noun| matches!(noun.owner, Some(read::Owner::Side(_)));
    words.iter().any(|word| match &word.token {
        Token::Place(place) => place.shape == Shape::Named || is_of_a_side(&place.noun),
        Token::Noun(noun) => is_of_a_side(noun),
        token => matches!(token, Token::Side(_) | Token::Moves(_)),
    })
}

/// "On move 12", «en la jugada 12».
fn speaks_of_numbered_move(sentence: &Sentence) -> bool {
    sentence.words.windows(4).any(|words| {
        let is_move = words[0].is(Play) && words[1].is_any(&[OrNoun, Thing]);
        is_move && matches!(words[2].token, Token::Number(_)) && !words[3].is_any(&[Seed, Seeds])
    })
}

impl Judge<'_> {
    pub(in crate::statements) fn sentence(&mut self, sentence: &Sentence) -> Verdict {
        if sentence.words.len() > LONGEST_SENTENCE || self.scope.is_too_long() {
            return without_scope(sentence);
        }
        let mut words =
            read::gather(&sentence.words, self.scope.mover(), &|hole| self.scope.is_a_move(hole));
        self.senses = sentence.words.iter().filter_map(Word::sense).collect();
        (self.time, self.is_focused, self.actor, self.is_lost) = (Time::Any, false, None, false);
        (self.has_counted_moves, self.is_undecided) = (false, false);
        self.listed_numbers = listed_numbers(&words);
        self.understood.clear();
        self.named.drain(..self.named.len().saturating_sub(3));
        let is_task =
            is_question_or_task(sentence) || self.role == Role::Question && self.is_command(&words);
        let still_supposes =
            self.is_answering || self.is_supposing && self.senses.any(&[Would, Then]);
        let is_imagined =
            self.senses.any(&[If, Suppose]) || words.iter().any(|word| !word.moves().is_empty());
        self.is_supposing = still_supposes || is_task && is_imagined;
        self.is_answering = self.senses.has(Question) && is_imagined && !self.senses.has(Past);
        self.is_particular = is_particular(&words)
            || (self.senses.has(This)
                || self.senses.has(Finally)
                    && !self.scope.is_open
                    && self.senses.any(&[Have, Be, Leave])
                    && words.iter().filter_map(Word::place).any(|place| place.has(The)))
                && !self.senses.has(When);
        self.is_recalling = speaks_of_numbered_move(sentence)
            || self.senses.has(Elsewhere)
            || self.is_recalling
                && self.senses.any(&[Past, Done])
                && !self.senses.any(&[Now, This]);
        if is_task || still_supposes || self.is_recalling || self.is_about_the_game(&words) {
            self.named.extend(words.iter().filter_map(Word::place).cloned());
        } else {
            self.resolve_descriptions(&mut words);
            let named = words
                .iter()
                .filter_map(Word::place)
                .map(Place::holes)
                .filter(|holes| holes.len() <= 4);
            self.holes = named.fold(HoleSet::EMPTY, |all, holes| all | holes);
            self.moves = words.iter().flat_map(|word| word.moves()).map(|named| named.0).collect();
            self.sides = Side::BOTH
                .into_iter()
                .filter(|&side| sentence.words.iter().any(|word| word.token == Token::Side(side)))
                .collect();
            self.parts(&words);
        }
        let is_understood = |span: Span| {
            self.understood.iter().any(|done| done.start < span.end && span.start < done.end)
        };
        if !self.faults.is_empty() {
            self.faults.dedup_by_key(|fault| fault.span);
            Verdict::False(std::mem::take(&mut self.faults))
        } else if self.is_undecided
            || !is_task && !words.iter().flat_map(checkable).all(is_understood)
        {
            Verdict::Unchecked
        } else if self.understood.is_empty() {
            Verdict::StatesNothing
        } else {
            Verdict::True
        }
    }

    /// Whether a sentence has a verb of play with nothing before it, as an order has.
    fn is_command(&self, words: &[Word]) -> bool {
        let mut starts =
            words.split(|word| word.is_any(&[Break, Comma])).filter_map(|part| part.first());
        starts.any(|word| {
            word.sense().is_some_and(|sense| sense.is_verb() && ![Be, Have].contains(&sense))
        })
    }

    /// Whether a sentence gives a rule, or may as well do so.
    fn is_about_the_game(&self, words: &[Word]) -> bool {
        let senses = self.senses;
        let first_verb =
            words.iter().position(|word| word.sense().is_some_and(Sense::is_verb)).unwrap_or(0);
        let has_any_subject = words[..first_verb].iter().any(|word| match &word.token {
            Token::Place(place) => place.has(Any) && place.parts.len() == 1 && !senses.has(Not),
            Token::Noun(noun) if noun.head == Some(Player) => {
                !words[first_verb].is_any(&[Have, Own, Leave]) || noun.marks.any(&[A, One])
            }
            Token::Noun(noun) if noun.head == Some(Safari) && senses.has(Only) => true,
            Token::Noun(noun) => {
                noun.marks.any(&[A, One, Any])
                    && noun.head.is_some()
                    && !(noun.head == Some(Seeds)
                        && noun.has(A)
                        && noun.has(Capture)
                        && !senses.any(&[Can, Must]))
                    || noun.has(Each) && noun.head != Some(Stock)
            }
            Token::Sense(sense) => [Namua, Mtaji].contains(sense),
            _ => false,
        });
        let is_any_place = |place: &Place| {
            place.noun.marks.any(&[A, One])
                && (place.holding.is_none() || senses.has(Can))
                && !(senses.has(Face)
                    && words.iter().filter_map(Word::place).any(|other| {
                        other.has(The) || other.noun.owner.is_some() && !other.has(One)
                    }))
        };
        let has_stage = senses.any(&[Namua, Mtaji]) && !senses.any(&[Now, We, Stock, Still, Game]);
        let is_told = senses.has(When) && senses.has(End) && !senses.has(We);
        let is_advice = words.first().is_some_and(|first| first.is(When))
            && senses.has(We)
            && !senses.any(&[Would, Will, Past]);
        let has_condition =
            senses.any(&[If, When]) && !senses.any(&[Would, Unreal, Will, Can]) && !is_told;
        // "Capturing from the house is allowed."
        let is_ruling = first_verb == 0 && senses.has(Doing) && senses.any(&[Legal, Illegal]);
        let has_no_figure =
            self.scope.is_open && !self.scope.is_new && !matches!(self.role, Role::Label(_));
        !self.is_particular
            && (senses.has(General)
                || has_no_figure
                || is_ruling
                || has_any_subject
                || has_stage
                || has_condition
                || is_advice
                || words.iter().filter_map(Word::place).any(is_any_place))
    }
}
