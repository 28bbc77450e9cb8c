//! Going through a text's sentences, and keeping track of what they speak of.

mod counts;
mod deed;
mod geometry;
mod moves;
mod said;
mod states;

use super::read::{self, Clause, Noun, Place, Sentence, Shape, Token, Word};
use super::scope::{Moves, Scope, Time, moments_of};
use super::sense::Sense::{self, *};
use super::sense::Senses;
use crate::diagnostic::Span;
use crate::i18n::{Msg, msg};
use crate::rules::{HoleSet, Setup, Side};

/// A sentence of more words than this is no prose, and is not held against a position.
const LONGEST_SENTENCE: usize = 150;

/// What sort of text it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Prose,
    /// A move that it only names must be the figure's.
    Caption,
    /// A mark's label, which speaks of these holes.
    Label(HoleSet),
    /// It sets an exercise, so what it says of a move is a task.
    Question,
    /// A hint, a solution or a feedback, in which "must" means "in order to solve it".
    Help,
}

/// Some words that are false, and what is so instead.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) span: Span,
    pub(crate) truth: Msg,
    /// The inside of the placeholder that would keep them true.
    pub(crate) placeholder: Option<String>,
}

pub(super) enum Verdict {
    True,
    StatesNothing,
    Unchecked,
    False(Vec<Fault>),
}

impl Verdict {
    /// Lower is kinder.
    pub(super) fn rank(&self) -> usize {
        match self {
            Self::True => 0,
            Self::StatesNothing => 1,
            Self::Unchecked => 2,
            Self::False(_) => 3,
        }
    }
}

pub(super) fn missing_holes(sentence: &Sentence) -> Vec<Fault> {
    let denies = sentence.words.iter().any(|word| word.is_any(&[Not, Illegal, Question, Suppose]));
    let missing = sentence.words.iter().filter(|word| word.token == Token::NoHole && !denies);
    missing.map(|word| Fault { span: word.span, truth: msg!("truth-no-hole"), placeholder: None }).collect()
}

pub(super) fn missing_figure(number: u32, span: Span) -> Fault {
    Fault { span, truth: msg!("truth-no-figure", n = number), placeholder: None }
}

/// The place of each hole, move and number of seeds that a word has.
fn checkable(word: &Word) -> Vec<Span> {
    match &word.token {
        Token::Moves(_) => vec![word.span],
        Token::Place(place) if place.shape == Shape::Named => vec![word.span],
        Token::Place(place) => place.holding.iter().map(|holding| holding.1).collect(),
        Token::Noun(noun) if noun.is_seeds() && noun.number.is_some() && !noun.has(One) => vec![noun.number_span],
        _ => Vec::new(),
    }
}

fn is_question_or_task(sentence: &Sentence) -> bool {
    let first = sentence.words.iter().find(|word| !word.is_any(&[Now, Then, Comma, Break]));
    sentence.words.iter().any(|word| word.is(Question)) || first.is_some_and(|word| word.is(Task))
}

pub(super) fn without_scope(sentence: &Sentence) -> Verdict {
    let words = read::gather(&sentence.words, Side::South);
    let states = !is_question_or_task(sentence) && words.iter().any(|word| !checkable(word).is_empty());
    if states { Verdict::Unchecked } else { Verdict::StatesNothing }
}

/// What the last clause gave a number to, which the next may leave unsaid.
#[derive(Clone, Copy, Default, PartialEq)]
enum Topic {
    #[default]
    None,
    Stock,
    House,
    Move,
    /// A sowing or a capture that a move makes.
    Told,
    /// A lap, or the seeds of one.
    Lap,
}

pub(super) struct Judge<'a> {
    scope: &'a Scope,
    role: Role,
    /// The places named so far, the latest last, for "it" and "which".
    named: Vec<Place>,
    /// The place that was last the subject of a clause.
    subject: Option<Place>,
    actor: Option<Side>,
    /// The moves last spoken of, and whether this sentence has picked them out.
    focus: Moves,
    is_focused: bool,
    /// Whether the last sentence imagined another position.
    is_supposing: bool,
    /// Whether the last sentence told of another figure or move, which the past tense goes on with.
    is_recalling: bool,
    /// Whether this sentence has named a move that can't be played, so that the rest can't be followed.
    is_lost: bool,
    /// Whether this sentence names a hole, a move or a side, or points at its figure.
    is_particular: bool,
    /// Whether this sentence has said how many moves there are.
    has_counted_moves: bool,
    /// The time that this sentence has set.
    time: Time,
    topic: Topic,
    /// Every hole that this sentence names, and the sides that it does.
    holes: HoleSet,
    sides: Vec<Side>,
    /// Every sense in this sentence.
    senses: Senses,
    /// The numbers in this sentence that another follows in a list.
    listed_numbers: Vec<Span>,
    understood: Vec<Span>,
    faults: Vec<Fault>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(scope: &'a Scope, role: Role) -> Self {
        let marked = |holes: HoleSet| Place::of(holes, Span::default(), Shape::Described);
        Self {
            scope,
            role,
            named: if let Role::Label(holes) = role && !holes.is_empty() { vec![marked(holes)] } else { Vec::new() },
            subject: None,
            actor: None,
            focus: Vec::new(),
            is_focused: false,
            is_supposing: false,
            is_recalling: false,
            is_lost: false,
            is_particular: false,
            has_counted_moves: false,
            time: Time::Any,
            topic: Topic::None,
            holes: HoleSet::EMPTY,
            sides: Vec::new(),
            senses: Senses::default(),
            listed_numbers: Vec::new(),
            understood: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub(super) fn sentence(&mut self, sentence: &Sentence) -> Verdict {
        if sentence.words.len() > LONGEST_SENTENCE || self.scope.is_too_long() {
            return without_scope(sentence);
        }
        let mut words = read::gather(&sentence.words, self.scope.mover());
        self.senses = sentence.words.iter().filter_map(Word::sense).collect();
        (self.time, self.is_focused, self.actor, self.is_lost) = (Time::Any, false, None, false);
        self.has_counted_moves = false;
        self.listed_numbers = listed_numbers(&words);
        self.understood.clear();
        self.named.drain(..self.named.len().saturating_sub(3));
        let is_task = is_question_or_task(sentence) || self.role == Role::Question && self.is_command(&words);
        let still_supposes = std::mem::take(&mut self.is_supposing) && self.senses.any(&[Would, Then]);
        self.is_supposing = still_supposes || is_task && self.senses.any(&[If, Suppose]);
        self.is_particular = is_particular(&words) || self.senses.has(This) && !self.senses.has(When);
        self.is_recalling = speaks_of_numbered_move(sentence) || self.senses.has(Elsewhere) || self.is_recalling && self.senses.any(&[Past, Done]) && !self.senses.any(&[Now, This]);
        if is_task || still_supposes || self.is_recalling || self.is_about_the_game(&words) {
            self.named.extend(words.iter().filter_map(Word::place).cloned());
        } else {
            self.resolve_descriptions(&mut words);
            let named = words.iter().filter_map(Word::place).map(Place::holes).filter(|holes| holes.len() <= 4);
            self.holes = named.fold(HoleSet::EMPTY, |all, holes| all | holes);
            self.sides = Side::BOTH.into_iter().filter(|&side| sentence.words.iter().any(|word| word.token == Token::Side(side))).collect();
            self.parts(&words);
        }
        let is_understood = |span: Span| self.understood.iter().any(|done| done.start < span.end && span.start < done.end);
        if !self.faults.is_empty() {
            self.faults.dedup_by_key(|fault| fault.span);
            Verdict::False(std::mem::take(&mut self.faults))
        } else if !is_task && !words.iter().flat_map(checkable).all(is_understood) {
            Verdict::Unchecked
        } else if self.understood.is_empty() {
            Verdict::StatesNothing
        } else {
            Verdict::True
        }
    }

    /// Whether a sentence has a verb of play with nothing before it, as an order has.
    fn is_command(&self, words: &[Word]) -> bool {
        let mut starts = words.split(|word| word.is_any(&[Break, Comma])).filter_map(|part| part.first());
        starts.any(|word| word.sense().is_some_and(|sense| sense.is_verb() && ![Be, Have].contains(&sense)))
    }

    /// Whether a sentence gives a rule, or may as well do so.
    fn is_about_the_game(&self, words: &[Word]) -> bool {
        let senses = self.senses;
        let first_verb = words.iter().position(|word| word.sense().is_some_and(Sense::is_verb)).unwrap_or(0);
        let has_any_subject = words[..first_verb].iter().any(|word| match &word.token {
            Token::Place(place) => place.has(Any) && place.parts.len() == 1 && !senses.has(Not),
            Token::Noun(noun) if noun.head == Some(Player) => !senses.any(&[Have, Own, Leave]) || noun.marks.any(&[A, One]),
            Token::Noun(noun) => noun.marks.any(&[A, One, Any]) && noun.head.is_some() || noun.has(Each) && noun.head != Some(Stock),
            Token::Sense(sense) => [Namua, Mtaji].contains(sense),
            _ => false,
        });
        let is_any_place = |place: &Place| place.noun.marks.any(&[A, One]) && (place.holding.is_none() || senses.has(Can)) && !senses.has(Face);
        let has_stage = senses.any(&[Namua, Mtaji]) && !senses.any(&[Now, We, Stock, Still, Game]);
        let is_told = senses.has(When) && senses.has(End) && !senses.has(We);
        let is_advice = words.first().is_some_and(|first| first.is(When)) && senses.has(We) && !senses.any(&[Would, Will, Past]);
        let has_condition = senses.any(&[If, When]) && !senses.any(&[Would, Unreal, Will, Can]) && !is_told;
        let has_no_figure = self.scope.is_open && !self.scope.is_new && !matches!(self.role, Role::Label(_));
        !self.is_particular
            && (senses.has(General) || has_no_figure || has_any_subject || has_stage || has_condition || is_advice || words.iter().filter_map(Word::place).any(is_any_place))
    }

    /// Each part of a sentence, up to a colon or a "but", stands or falls with its conditions.
    fn parts(&mut self, words: &[Word]) {
        for (index, part) in words.split(|word| word.is(Break)).enumerate() {
            let mut clauses = read::clauses(part);
            if let Some(first) = clauses.first_mut().filter(|_| index > 0) {
                first.link = first.link.or(Some(Break));
            }
            let is_other_place = |clause: &Clause| clause.has(Would) && clause.places().any(|found| found.place.has(Other) && found.at < clause.verb_at && found.preposition.is_some());
            let supposes = |clause: &Clause| clause.has(Suppose) || is_other_place(clause) || clause.link == Some(If) && !self.picks_a_move(clause);
            self.is_supposing = clauses.iter().any(supposes);
            if self.is_supposing || clauses.iter().any(|clause| clause.senses.any(&[General, Task, Except])) {
                return;
            }
            // "It would end in A3 if South went left": the condition is read first.
            if clauses.last().is_some_and(|last| last.link == Some(If)) {
                clauses.rotate_right(1);
            }
            let mut is_aside = false;
            for clause in &clauses {
                is_aside = clause.link.is_none() && is_aside || clause.has(Unreal) && clause.link != Some(If);
                if !is_aside && (!self.clause(clause) || self.is_lost) {
                    self.is_supposing = true;
                    return;
                }
                is_aside |= clause.senses.any(&[Not, Aside]);
            }
        }
    }

    /// Fails if the clause is a condition that no legal move meets.
    fn clause(&mut self, whole: &Clause) -> bool {
        let clause = &whole.before_aside();
        if clause.words.is_empty() {
            return true;
        }
        if let Some((owner, _)) = clause.actor() {
            self.actor = owner.side(self.scope.mover());
        } else if clause.link == Some(Break) && !clause.is_gapped {
            self.actor = None;
        }
        self.time = time_of(clause).unwrap_or(if clause.is_gapped || clause.link == Some(Comma) || clause.link == Some(And) && self.time == Time::Finally { self.time } else { Time::Any });
        let known = self.faults.len();
        let topic = std::mem::take(&mut self.topic);
        let is_state = self.state(clause, topic);
        let is_possible = is_state || clause.is_adrift || self.moves(clause, topic);
        if clause.words.last().is_some_and(|last| matches!(last.token, Token::Moves(_))) {
            self.topic = Topic::Move;
        } else if self.topic == Topic::None && clause.nouns().any(|(noun, at)| noun.head == Some(Lap) || noun.is_seeds() && at < clause.verb_at) {
            self.topic = Topic::Lap;
        } else if self.is_focused && self.topic == Topic::None && matches!(clause.verb, Some(Sow | Capture | Clear)) && !clause.senses.any(&[Can, Must, Not, Threat]) {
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
        if let Some(first) = clause.places().find(|found| found.at < clause.verb_at && found.preposition.is_none()) {
            self.subject = Some(first.place.clone());
        }
        self.named.extend(clause.places().map(|found| found.place.clone()));
        is_possible || clause.link != Some(If)
    }

    /// Whether too little of a clause is known for it to be called false.
    fn is_unsure(&self, clause: &Clause) -> bool {
        let unknown = clause.words[clause.fronted.min(clause.words.len())..].iter().filter(|word| word.token == Token::Unknown).count();
        unknown > usize::from(self.is_particular)
    }

    /// The holes that a clause with no place of its own may speak of.
    fn antecedent(&self, clause: &Clause) -> Option<Place> {
        if clause.has_strange_subject() {
            return None;
        }
        let last = self.named.last().filter(|last| last.shape == Shape::Row || last.holes().len() <= 8)?;
        if clause.link == Some(Which) {
            // After a list, it may be about the last member alone.
            let any = Place::of(last.holes(), last.parts[last.parts.len() - 1].1, last.shape);
            return self.follows_directly(last, clause).then(|| if last.parts.len() > 1 { any } else { last.clone() });
        }
        if self.named.len() == 1 {
            return Some(last.clone());
        }
        let earlier = self.named.iter().rev().take(2).chain(&self.subject);
        let holes = earlier.fold(HoleSet::EMPTY, |all, place| all | place.holes());
        Some(if holes == last.holes() { last.clone() } else { Place::of(holes, last.parts[0].1, Shape::Described) })
    }

    /// The table at each moment that a clause may speak of.
    fn moments(&self, clause: &Clause, time: Time) -> Vec<Setup> {
        let is_elsewhere = self.is_focused && (clause.has(Would) || clause.names_move());
        let of_focus = self.focus.iter().flat_map(|story| moments_of(story));
        let mut moments: Vec<_> = of_focus.filter(|moment| time.admits(moment.1)).map(|moment| moment.0).collect();
        if !is_elsewhere && !clause.has(Would) {
            moments.extend(self.scope.moments(time));
        } else if !is_elsewhere {
            moments.clear();
        }
        moments
    }

    /// Records that some words were understood, and what is so if they are false.
    fn settle(&mut self, understood: impl IntoIterator<Item = Span>, fault: Option<Fault>) {
        self.understood.extend(understood);
        self.faults.extend(fault);
    }
}

/// The place of "six" in "six and five".
fn listed_numbers(words: &[Word]) -> Vec<Span> {
    let count = |word: &Word| word.noun().filter(|noun| noun.seeds().is_some()).map(|noun| noun.number_span);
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

/// The time that a clause's own words give.
fn time_of(clause: &Clause) -> Option<Time> {
    // "After the move" is its end, but "after the capture" may be in the middle of it.
    let is_of_the_move = |sense: Sense| {
        let at = clause.words.iter().position(|word| word.is(sense))?;
        let next = clause.words[at + 1..].iter().find(|word| !word.is_any(&[Of, The, This]));
        Some(next.filter(|_| at + 1 != clause.fronted).is_none_or(|word| match &word.token {
            Token::Noun(noun) => matches!(noun.head, Some(Play | Takasa | Turn | Sow)),
            Token::Sense(sense) => [Play, Comma].contains(sense),
            token => matches!(token, Token::Moves(_) | Token::Side(_) | Token::Place(_)),
        }))
    };
    let has_no_place = clause.places().next().is_none();
    if clause.has(Before) && clause.senses.any(&[After, Finally, Now]) {
        Some(Time::Any)
    } else if clause.has(AtFirst) || is_of_the_move(Before) == Some(true) && !clause.senses.any(&[Sow, Relay, Capture, Grow, Gain, Reach, Lift]) {
        Some(Time::AtFirst)
    } else if clause.has(Before) {
        Some(Time::Earlier)
    } else if clause.has(Finally)
        || is_of_the_move(After) == Some(true)
        || (clause.link == Some(When) || clause.has(After)) && clause.verb == Some(End) && has_no_place && clause.noun(&[Lap, Relay]).is_none()
    {
        Some(Time::Finally)
    } else {
        clause.has(After).then_some(Time::Later)
    }
}
