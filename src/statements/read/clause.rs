//! A sentence as clauses, each with one verb.

use super::token::{Noun, Owner, Place, Shape, Token, Word};
use crate::diagnostic::Span;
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

fn is_verb(word: &Word) -> bool {
    word.sense().is_some_and(|sense| sense.is_verb() && sense != Face)
}

fn is_argument(word: &Word) -> bool {
    !matches!(word.token, Token::Sense(_) | Token::Unknown) || word.is_any(&[Empty, Occupied, Left, Right, Nothing, Face])
}

/// The words that can wait for a verb, which bounds the work of a long list.
const MOST_WAITING: usize = 40;

fn has_verb(words: &[Word]) -> bool {
    words.iter().any(|word| word.sense().is_some_and(Sense::is_verb))
}

/// The clauses of a sentence, or of a part of one that has no colon or "but" in it.
pub(crate) fn clauses(words: &[Word]) -> Vec<Clause> {
    let mut splitter = Splitter::default();
    let parts = parts(words);
    for (index, &(link, part)) in parts.iter().enumerate() {
        if link == Some(Which) {
            splitter.relative(part, words);
        } else if has_verb(part) {
            splitter.main(link, part);
        } else {
            splitter.verbless(link, part, parts.get(index + 1).copied());
        }
    }
    splitter.flush();
    let mut clauses = splitter.clauses;
    for index in 1..clauses.len() {
        let (before, own) = clauses.split_at_mut(index);
        own[0].share_mood(&before[index - 1]);
    }
    // "Playing from A6 would win two" only says which move it speaks of.
    if let [first, next, ..] = &mut clauses[..] && next.verb != Some(Be) && first.link.is_none() && first.has(Doing) && is_verb(&first.words[0]) && !first.has(Not) {
        first.link = Some(If);
    }
    clauses
}

#[derive(Default)]
struct Splitter {
    clauses: Vec<Clause>,
    /// Words that wait for their verb, and what came before them.
    waiting: Option<(Option<Sense>, Vec<Word>)>,
    /// Whether a main clause has come, of which words with no verb can be a part.
    has_main: bool,
}

impl Splitter {
    fn flush(&mut self) {
        self.clauses.extend(self.waiting.take().map(|(link, words)| Clause::new(link, words, 0)));
    }

    fn main(&mut self, mut link: Option<Sense>, part: &[Word]) {
        self.has_main = !matches!(link, Some(If | When));
        // What waits before an "and" may be whole, with a verb that the grammar does not know.
        let is_whole = link == Some(And) && self.waiting.iter().flat_map(|waiting| &waiting.1).any(|word| word.token == Token::Unknown);
        if !self.has_main || is_whole {
            self.flush();
        }
        let mut before = Vec::new();
        if let Some(waiting) = self.waiting.take() {
            (link, before) = waiting;
        }
        for own in by_verb(part) {
            let fronted = before.len();
            before.extend_from_slice(own);
            self.clauses.push(Clause::new(link.take(), std::mem::take(&mut before), fronted));
        }
    }

    fn relative(&mut self, part: &[Word], sentence: &[Word]) {
        let host = self.waiting.as_ref().map(|waiting| &waiting.1).or(self.clauses.last().map(|clause| &clause.words));
        let Some(head) = host.and_then(|words| words.last()).cloned() else { return self.main(None, part) };
        let is_set_off = sentence.iter().any(|word| word.is(Comma) && (head.span.end..part[0].span.start).contains(&word.span.start));
        // "The only move that wins is A5L" is one clause about moves.
        let is_of_moves = head.noun().is_some_and(|noun| matches!(noun.head, Some(Play | Reply | Capture | Takasa | Relay | Lap)))
            || head.is(Only)
            || head.place().is_some_and(|place| place.noun.head == Some(Hole) && place.shape == Shape::Described && place.holding.is_none() && place.has(The) && place.noun.number.is_none());
        let has_no_deed = self.waiting.is_some() || self.clauses.last().is_some_and(|host| matches!(host.verb, None | Some(Be)));
        if is_of_moves && has_no_deed && !is_set_off && has_verb(part) {
            self.flush();
            if let Some(Clause { link, words, fronted, .. }) = self.clauses.pop() {
                let own = part.iter().filter(|word| !word.is(Have) || part.iter().any(|word| word.is(Done)));
                self.clauses.push(Clause::new(link, words.into_iter().chain(own.cloned()).collect(), fronted));
            }
            self.has_main = true;
            return;
        }
        // What waits is spoken of now, and may still be the subject of a later verb.
        self.clauses.extend(self.waiting.clone().map(|(link, words)| Clause::new(link, words, 0)));
        self.has_main |= self.waiting.is_none();
        for (index, own) in by_verb(part).into_iter().enumerate() {
            let mut clause = Clause::new((index == 0).then_some(Which), own.to_vec(), 0);
            let is_one_hole = head.place().is_some_and(|place| place.noun.number.is_none());
            clause.is_adrift = !is_one_hole && !matches!(head.token, Token::Moves(_)) && !is_set_off;
            self.clauses.push(clause);
        }
    }

    fn verbless(&mut self, link: Option<Sense>, part: &[Word], next: Option<(Option<Sense>, &[Word])>) {
        let next_after_comma = next.filter(|next| next.0 == Some(Comma)).map(|next| next.1);
        // «…y B8, una».
        let is_count = |word: &Word| word.is_any(&[Empty, Occupied]) || word.noun().is_some_and(|noun| noun.number.is_some());
        let is_half = next_after_comma.is_some_and(|next| matches!(next, [count] | [_, count] if is_count(count) && (next.len() == 1 || next[0].is(With))))
            && part.iter().all(|word| word.noun().is_none());
        let is_fronted = link == Some(And) && part[0].sense().is_some_and(|sense| sense.is_preposition() || sense == After);
        let leads_on = next_after_comma.is_some_and(has_verb) && (is_fronted || self.waiting.is_some());
        let waits = is_half || leads_on || !self.has_main && next.is_some();
        let (first, mut own) = self.waiting.take().unwrap_or((link, Vec::new()));
        if let (Some(last), Some(link)) = (own.last(), link) {
            own.push(Word { token: Token::Sense(link), span: Span::new(last.span.end, 0) });
        }
        own.extend_from_slice(part);
        if waits && own.len() < MOST_WAITING {
            self.waiting = Some((first, own));
        } else {
            self.clauses.push(Clause::new(first, own, 0).gapped(&self.clauses));
        }
    }
}

/// The runs of words between those that join clauses, each with the strongest that comes before it.
fn parts(words: &[Word]) -> Vec<(Option<Sense>, &[Word])> {
    let (mut parts, mut link) = (Vec::new(), None);
    let joins = |word: &Word| word.sense().filter(|sense| sense.joins_clauses());
    for run in words.chunk_by(|a, b| joins(a).is_some() == joins(b).is_some()) {
        if joins(&run[0]).is_some() {
            link = [If, Which, When, Or, And, Comma].into_iter().find(|&sense| run.iter().any(|word| word.is(sense)));
        } else {
            parts.push((link, run));
        }
    }
    parts
}

/// Parts a run at each verb that has something of its own to say: "lifts A5 | to capture a4".
fn by_verb(words: &[Word]) -> Vec<&[Word]> {
    let (mut runs, mut start, mut verb) = (Vec::new(), 0, None::<usize>);
    for (at, word) in words.iter().enumerate().filter(|(_, word)| is_verb(word)) {
        if let Some(earlier) = verb
            && let Some(last) = words[earlier..at].iter().rposition(is_argument)
        {
            // A side just before the verb is its subject.
            let is_subject = matches!(words[earlier + last].token, Token::Side(_)) && !word.is(Play) && !words.get(at + 1).is_some_and(|next| next.is(Doing));
            // «Salir de la casa no está permitido» is one clause.
            if words[earlier..at].iter().any(|word| word.is(Doing)) && earlier == 0 && word.is(Be) && words[at..].iter().any(|word| word.is_any(&[Legal, Illegal])) {
                continue;
            }
            let cut = earlier + last + usize::from(!is_subject);
            runs.push(&words[start..cut]);
            start = cut;
        }
        verb = Some(at);
    }
    runs.push(&words[start..]);
    runs
}

impl Clause {
    fn new(link: Option<Sense>, words: Vec<Word>, fronted: usize) -> Self {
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
    fn gapped(mut self, earlier: &[Self]) -> Self {
        let Some(model) = earlier.iter().rev().take(3).find(|clause| clause.link != Some(Which)) else { return self };
        let has_count = self.nouns().any(|(noun, _)| noun.seeds().is_some());
        let has_subject = self.words.iter().any(|word| matches!(word.token, Token::Side(_) | Token::Moves(_) | Token::Place(_)))
            || self.nouns().any(|(noun, _)| noun.owner.is_some());
        let goes_on = self.link == Some(And) && self.places().next().is_some();
        let is_clean = !self.words.iter().any(|word| word.token == Token::Unknown) && !self.senses.any(&[Not, Aside, Than]) && (!self.has(With) || model.has(With)) && !self.has(Other) && self.noun(&[Capture]).is_none();
        if is_clean && !model.has(Not) && matches!(self.link, Some(And | Comma)) && (has_count && has_subject || goes_on) {
            (self.verb, self.is_gapped) = (model.verb, true);
            self.verb_at = self.words.iter().position(|word| word.noun().is_some_and(|noun| noun.number.is_some())).unwrap_or(0);
            self.senses.add_all(model.senses.among(&[Finally, AtFirst, Before, After, Now, Gain, Unreal, Reply]));
        }
        self
    }

    fn share_mood(&mut self, before: &Self) {
        let has_subject = self.words[..self.verb_at].iter().any(|word| matches!(word.token, Token::Side(_) | Token::Noun(_) | Token::Moves(_)) || word.is(We));
        let goes_on = matches!(self.link, None | Some(And | Or)) || self.has(Doing);
        if self.is_gapped || goes_on && !has_subject && !self.senses.any(&MOOD) {
            self.senses.add_all(before.senses.among(&MOOD));
        }
    }

    /// Without what follows "instead of" or "without".
    pub(crate) fn before_aside(&self) -> Self {
        let Some(at) = self.words.iter().position(|word| word.is(Aside)) else { return self.clone() };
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
        let mut before = self.words[..at].iter().rev().skip_while(|word| word.is_any(&[The, Each, All, Both, Only, Also, Total, One]));
        before.next()?.sense().filter(|&sense| sense.is_preposition() || sense == Face)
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
            let seeds = seeds.filter(|noun| noun.is_seeds() || noun.head.is_none() && noun.number.is_some());
            Some(Located { place, span: word.span, at, preposition, seeds })
        })
    }

    /// Who acts, or has: a side that stands alone, or the owner of the move that is spoken of.
    pub(crate) fn actor(&self) -> Option<(Owner, Span)> {
        let side = self.words.iter().enumerate().find_map(|(at, word)| match word.token {
            Token::Side(side) if matches!(self.preposition(at), None | Some(By)) || at < self.verb_at => Some((Owner::Side(side), word.span)),
            Token::Sense(Rival) if at < self.verb_at => Some((Owner::Rival, word.span)),
            _ => None,
        });
        let acts = |noun: &Noun| matches!(noun.head, Some(Play | Reply | Capture | Takasa | Sow | Lap | Turn | Way | Relay | Safari)) || noun.is_seeds() && noun.has(Last);
        let owner = || self.nouns().filter(|(noun, _)| acts(noun)).find_map(|(noun, at)| Some((noun.owner?, self.words[at].span)));
        side.or_else(owner).or(self.has(We).then(|| (Owner::We, self.span_of(We))))
    }

    /// Whether it is about what is done to its subject.
    pub(crate) fn is_passive(&self) -> bool {
        let has_object = self.words.get(self.verb_at + 2).is_some_and(|word| word.sense().is_none());
        self.has(Done) && (self.has(Be) || !self.has(Have) && !has_object)
    }

    /// The index of the move in "After A5L, North…", which only says when.
    pub(crate) fn earlier_move(&self) -> Option<usize> {
        let at = self.words.iter().position(|word| matches!(word.token, Token::Moves(_)))?;
        let follows_after = self.words[..at].iter().rfind(|word| !word.is(Of)).is_some_and(|word| word.is(After));
        let has_own_subject = self.words[at..].iter().any(|word| matches!(word.token, Token::Side(_) | Token::Moves(_)) && word.span != self.words[at].span);
        (follows_after && has_own_subject).then_some(at)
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
        before.iter().any(|word| word.token == Token::Unknown || word.noun().is_some_and(|noun| noun.head == Some(Thing)))
    }
}
