//! Parting a sentence into clauses, each with one verb.

use super::clause::{Clause, is_verb};
use super::token::{Shape, Token, Word};
use crate::diagnostic::Span;
use crate::statements::sense::Sense::{self, *};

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
    // "Had South played A6…" is a condition.
    for clause in &mut clauses {
        if matches!(clause.link, None | Some(Comma))
            && clause.is_inverted()
            && clause.has(Done)
            && words.iter().any(|word| word.is(Would))
        {
            clause.link = Some(If);
        }
    }
    // "Playing from A6 would win two" and "play A6 and you win two" only say which move is meant.
    if let [first, next, ..] = &mut clauses[..]
        && next.verb != Some(Be)
        && !first.senses.any(&[Legal, Illegal])
        && !first.words[0].is(Have)
        && first.link.is_none()
        && (first.has(Doing)
            || first.verb == Some(Sow) && next.link.is_none()
            || first.verb == Some(Play) && first.actor().is_none() && next.link == Some(And))
        && is_verb(&first.words[0])
        && !first.has(Not)
    {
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
        let is_whole = link == Some(And)
            && (is_verb(&part[0])
                || self
                    .waiting
                    .iter()
                    .flat_map(|waiting| &waiting.1)
                    .any(|word| word.token == Token::Unknown));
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
        let host = self
            .waiting
            .as_ref()
            .map(|waiting| &waiting.1)
            .or(self.clauses.last().map(|clause| &clause.words));
        let Some(head) = host.and_then(|words| words.last()).cloned() else {
            return self.main(None, part);
        };
        let is_set_off = sentence.iter().any(|word| {
            word.is(Comma) && (head.span.end..part[0].span.start).contains(&word.span.start)
        });
        // "The only move that wins is A5L" is one clause about moves.
        let is_of_moves = head.noun().is_some_and(|noun| {
            matches!(noun.head, Some(Play | Reply | Capture | Takasa | Relay | Lap))
        }) || head.is(Only)
            || head.place().is_some_and(|place| {
                place.noun.head == Some(Hole)
                    && place.shape == Shape::Described
                    && place.holding.is_none()
                    && place.has(The)
                    && place.noun.number.is_none()
            });
        let has_no_deed = self.waiting.is_some()
            || self.clauses.last().is_some_and(|host| matches!(host.verb, None | Some(Be)));
        if is_of_moves && has_no_deed && !is_set_off && has_verb(part) {
            self.flush();
            if let Some(Clause { link, words, fronted, .. }) = self.clauses.pop() {
                let own = part
                    .iter()
                    .filter(|word| !word.is(Have) || part.iter().any(|word| word.is(Done)));
                self.clauses.push(Clause::new(
                    link,
                    words.into_iter().chain(own.cloned()).collect(),
                    fronted,
                ));
            }
            self.has_main = true;
            return;
        }
        // What waits is spoken of now, and may still be the subject of a later verb.
        self.clauses.extend(self.waiting.clone().map(|(link, words)| Clause::new(link, words, 0)));
        self.has_main |= self.waiting.is_none();
        for (index, own) in by_verb(part).into_iter().enumerate() {
            // "The seed that falls in A8 | makes a second capture."
            let is_of_seeds = head.noun().is_some_and(|noun| noun.is_seeds() && noun.has(The));
            if index == 1
                && is_of_seeds
                && self.waiting.is_some()
                && !own.iter().any(|word| word.is(Doing) && !own[0].is_any(&[Can, Must]))
            {
                self.main(None, own);
                continue;
            }
            let mut clause = Clause::new((index == 0).then_some(Which), own.to_vec(), 0);
            let is_one_hole = head.place().is_some_and(|place| place.noun.number.is_none());
            clause.is_adrift =
                !is_one_hole && !matches!(head.token, Token::Moves(_)) && !is_set_off;
            self.clauses.push(clause);
        }
    }

    fn verbless(
        &mut self,
        link: Option<Sense>,
        part: &[Word],
        next: Option<(Option<Sense>, &[Word])>,
    ) {
        let next_after_comma = next.filter(|next| next.0 == Some(Comma)).map(|next| next.1);
        // «…y B8, una».
        let is_count = |word: &Word| {
            word.is_any(&[Empty, Occupied]) || word.noun().is_some_and(|noun| noun.number.is_some())
        };
        let is_only_a_count = |words: &[Word]| match words {
            [count] => is_count(count),
            [with, count] => with.is(With) && is_count(count),
            _ => false,
        };
        let completes = |next: &[Word]| {
            is_only_a_count(next) || part[0].is(With) && is_count(&next[0]) && !has_verb(next)
        };
        let is_half = next_after_comma.is_some_and(completes)
            && part.iter().all(|word| word.noun().is_none());
        let is_fronted = link == Some(And)
            && part[0].sense().is_some_and(|sense| sense.is_preposition() || sense == After);
        let leads_on =
            next_after_comma.is_some_and(has_verb) && (is_fronted || self.waiting.is_some());
        // In "with no capture on offer, we sow A7" the denial ends at the comma.
        let is_closed = part[0].is(With) && part.iter().any(|word| word.is(Not));
        // "Three seeds in a2 and one in a1" has two halves that are each whole.
        let is_count_in = |words: &[Word]| match words {
            [count, into, place] => is_count(count) && into.is(In) && place.place().is_some(),
            _ => false,
        };
        let is_closed =
            is_closed || is_count_in(part) && next.is_some_and(|next| is_count_in(next.1));
        let waits = !is_closed && (is_half || leads_on || !self.has_main && next.is_some());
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
            link = [If, Which, When, Or, And, Comma]
                .into_iter()
                .find(|&sense| run.iter().any(|word| word.is(sense)));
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
            // A side just before the verb is its subject, and so is "the move" before "ends".
            let is_the_move = words[earlier + last]
                .noun()
                .is_some_and(|noun| noun.has(The) && matches!(noun.head, Some(Play | Sow | Turn)))
                && matches!(words[at].sense(), Some(End | Stop | Relay));
            let is_subject = (is_the_move || matches!(words[earlier + last].token, Token::Side(_)))
                && !word.is(Play)
                && !words.get(at + 1).is_some_and(|next| next.is(Doing));
            // «Salir de la casa no está permitido» is one clause.
            if words[..at].iter().any(|word| word.is_any(&[Doing, Sow]))
                && is_verb(&words[0])
                && word.is_any(&[Be, Have])
                && words[at..].iter().any(|word| word.is_any(&[Legal, Illegal]))
            {
                continue;
            }
            // "Leaves a3 blocked."
            if words[earlier].is(Leave) && word.is(Block) && words[earlier + last].place().is_some()
            {
                continue;
            }
            let cut = earlier + last + usize::from(!is_subject);
            runs.push(&words[start..cut]);
            start = cut;
        } else if verb.is_some_and(|earlier| is_occasion(&words[start..at], earlier - start))
            && word.is(Have)
        {
            runs.push(&words[start..at]);
            start = at;
        }
        verb = Some(at);
    }
    runs.push(&words[start..]);
    runs
}

/// «Después de capturar», which needs no comma before «hay» or «habrá».
fn is_occasion(words: &[Word], verb_at: usize) -> bool {
    words[..verb_at].iter().any(|word| word.is_any(&[After, Before]))
        && words.get(verb_at + 1).is_some_and(|word| word.is(Doing))
}

fn is_argument(word: &Word) -> bool {
    !matches!(word.token, Token::Sense(_) | Token::Unknown)
        || word.is_any(&[Empty, Occupied, Left, Right, Nothing, Face])
}
