//! Which moves a clause is about, and whether they do what it says.

use std::rc::Rc;

use super::counts::amounts;
use super::deed::{Deed, Did, Nth, Part, start};
use super::said::{OPTIONS, Said, said};
use super::{Fault, Judge, Role, Topic};
use crate::i18n::{Arg, msg};
use crate::rules::{HoleSet, Position, Side};
use crate::search::Search;
use crate::statements::read::{Clause, Noun, Owner, Shape, Token};
use crate::statements::scope::{Moves, Time, passed};
use crate::statements::sense::Sense::*;
use crate::story::Story;

/// The positions that a search for a forced win may look at. A sentence is checked on every save.
const BUDGET: u64 = 20_000;
/// "South wins", with no number, is taken to be true of a win in up to this many moves.
const PLAIN_WIN: u8 = 2;
/// The moves last spoken of whose replies are looked at.
const MOST_FOLLOWED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mood {
    /// It is done, by the move that is shown or spoken of.
    Fact,
    /// It would be done, by another move.
    Imagined,
    Possible,
    Obliged,
}

fn mood(clause: &Clause) -> Mood {
    let has_option = matches!(clause.verb, Some(Have | Be | Leave) | None)
        && clause.noun(&OPTIONS).is_some_and(|(noun, at)| {
            let is_shown = clause.verb != Some(Have) && (clause.has(This) || noun.has(This) || noun.ordinal.is_some() || noun.has(Last) || noun.marks.any(&[The, A, One]) && !noun.marks.any(&[Only, Legal, Most, Other, Win, Lone]) && !matches!(noun.head, Some(Reply | Way)) && noun.number.is_none_or(|number| number == 1) && !clause.has(Also));
            !is_shown && clause.preposition(at).is_none_or(|sense| sense == With || sense == Of) && !(at > 0 && clause.words[at - 1].is_any(&[After, Before]))
        });
    match () {
        () if clause.has(Must) => Mood::Obliged,
        () if clause.senses.any(&[Can, Legal, Illegal, Threat]) || has_option => Mood::Possible,
        () if clause.has(Would) || clause.link == Some(If) => Mood::Imagined,
        () => Mood::Fact,
    }
}

fn all_hold(deeds: &[Deed], story: &Story) -> bool {
    deeds.iter().all(|deed| deed.did.holds(story))
}

fn after(story: &Story) -> Option<Position> {
    story.made().map(|(_, next)| next)
}

impl Judge<'_> {
    pub(super) fn is_played(&self, story: &Story) -> bool {
        let is_same = |played: &Rc<Story>| played.before == story.before && played.outcome == story.outcome;
        self.scope.played.iter().any(is_same)
    }

    /// Whether a condition is the choice of a move, and not another position.
    pub(super) fn picks_a_move(&self, clause: &Clause) -> bool {
        let Said { each, deeds } = said(clause, None, Topic::None);
        let is_playing = matches!(clause.verb, Some(Play | Reply | Start | Sow | Choose | Enter | Capture | Take | Lift | Put | Stop | Relay));
        is_playing && !clause.has(Not) && (!each.is_empty() || deeds.iter().any(|deed| !matches!(deed.did, Did::Captures | Did::Takasa | Did::GoesOn)))
    }

    /// The side whose move a clause speaks of, if it shows.
    fn side_of(&self, clause: &Clause, said: &Said, mood: Mood) -> Option<Side> {
        let deeds = || said.each.iter().chain(&said.deeds);
        let of_deed = |deed: &Deed| match deed.did {
            Did::Is(written) if written.row.is_some() => Some(written.hole(Side::South).side()),
            Did::CapturesAt(holes, Part::Taken, _) if mood != Mood::Fact || clause.has(Will) => holes.side().map(Side::opponent),
            Did::Opens(_) if clause.verb == Some(Choose) => None,
            Did::Starts(holes) | Did::Uses(holes) | Did::Opens(holes) | Did::CapturesAt(holes, Part::Taker, _) => holes.side(),
            _ => None,
        };
        // «Nos» may be who suffers a move that is named.
        let own = clause.actor().filter(|(owner, _)| *owner != Owner::We || !clause.names_move()).and(self.actor);
        if self.role == Role::Help && own.is_none() && mood == Mood::Fact && !clause.names_move() {
            return None;
        }
        if clause.verb == Some(Lose) {
            return own.map(Side::opponent);
        }
        let is_reply = clause.has(Reply) || clause.noun(&[Reply]).is_some();
        let replier = (is_reply && !self.scope.played.is_empty() && !self.scope.is_open).then(|| self.scope.end().turn());
        own.or_else(|| deeds().find_map(of_deed)).or(self.actor).or(replier)
    }

    /// The positions in which a side could be choosing a move.
    fn turns(&self, clause: &Clause, side: Option<Side>) -> Vec<Position> {
        let scope = self.scope;
        let mut turns: Vec<_> = scope.played.iter().rev().take(2).map(|story| story.before).chain([scope.opening, scope.end()]).collect();
        let others = self.focus.iter().chain(&scope.answers).take(MOST_FOLLOWED);
        let followed: Vec<_> = others.flat_map(|story| [Some(story.before), after(story)]).flatten().collect();
        // "A5L would let North capture" is about what follows A5L alone.
        if self.is_focused && self.focus.iter().all(|story| Some(story.mover().opponent()) == side && !self.is_played(story)) && !self.focus.is_empty() && clause.link != Some(Break) {
            turns.clear();
        }
        turns.extend(followed);
        let is_next = self.senses.any(&[Threat, Will, After, Then, Now, Finally]) || self.time == Time::Finally || matches!(self.role, Role::Help | Role::Label(_));
        let has_none = turns.iter().all(|position| side.is_some_and(|side| side != position.turn()));
        if is_next || has_none || !scope.is_whole {
            let ends = self.focus.iter().chain(&scope.answers).take(MOST_FOLLOWED).filter_map(|story| after(story)).chain([scope.end()]);
            let is_still = scope.played.is_empty() && scope.answers.is_empty() && !has_none && scope.is_whole;
            turns.extend(ends.filter(|_| !is_still || self.is_focused).filter_map(|end| passed(&end)));
        }
        turns.retain(|position| side.is_none_or(|side| side == position.turn()));
        let mut distinct = Vec::new();
        turns.into_iter().for_each(|position| distinct.extend((!distinct.contains(&position)).then_some(position)));
        distinct
    }

    /// The moves of which a clause may be telling.
    fn candidates(&self, clause: &Clause, said: &Said, mood: Mood, side: Option<Side>) -> Moves {
        let scope = self.scope;
        let options = || self.turns(clause, side).iter().flat_map(|position| scope.options(position)).collect::<Moves>();
        let is_named = said.each.iter().any(|deed| matches!(deed.did, Did::Is(_)));
        let picks = !said.each.is_empty() || said.deeds.iter().any(|deed| deed.did.picks());
        let of_side = |story: &Rc<Story>| side.is_none_or(|side| side == story.mover()) && !story.beats.is_empty();
        let focus: Moves = self.focus.iter().filter(|story| of_side(story)).cloned().collect();
        let is_this = clause.has(This) || clause.nouns().any(|(noun, _)| noun.has(This));
        let is_fronted = said.deeds.iter().any(|deed| matches!(deed.did, Did::Goes(_) | Did::Enters(_) | Did::Uses(_) | Did::LapBegins(..) | Did::CapturesAt(_, Part::Taker, _)) && clause.words.get(clause.verb_at).is_some_and(|verb| deed.span.start < verb.span.start));
        let is_other = self.senses.any(&[Other, Also]) && (picks || self.senses.has(Way)) || is_fronted || !said.each.is_empty();
        if self.is_focused && !focus.is_empty() && !is_named && !is_this && !is_other && clause.link != Some(Break) && (mood != Mood::Possible || !picks) {
            // One may stop in the house or go on, and enter at either kichwa.
            let is_twin = |story: &Rc<Story>| focus.iter().any(|own| own.before == story.before && start(own) == start(story) && (own.beats.first().zip(story.beats.first()).is_some() && own.written.direction == story.written.direction || said.deeds.iter().any(|deed| matches!(deed.did, Did::Goes(_) | Did::Enters(_)))));
            let is_shown = focus.iter().any(|story| self.is_played(story));
            return match mood {
                Mood::Fact if is_shown => focus.iter().cloned().chain(scope.shown().into_iter().filter(of_side)).collect(),
                _ if is_shown && mood != Mood::Fact => options(),
                _ => focus.iter().cloned().chain(options().into_iter().filter(is_twin)).collect(),
            };
        }
        let mut moves: Moves = scope.shown().into_iter().filter(of_side).collect();
        let is_only_shown = mood == Mood::Fact && !moves.is_empty() && !scope.is_open && !is_other && !is_named && !clause.has(Will);
        if !is_only_shown {
            moves.extend(options());
        }
        moves.extend(focus);
        if clause.has(Past) || scope.is_open {
            moves.extend(scope.earlier.iter().filter(|story| of_side(story)).take(if clause.has(Past) { 4 } else { 0 }).cloned());
        }
        moves
    }

    /// Judges what a clause says of moves. Fails if it is a condition that no legal move meets.
    pub(super) fn moves(&mut self, clause: &Clause, topic: Topic) -> bool {
        let antecedent = self.antecedent(clause);
        let mut said = said(clause, antecedent.as_ref(), topic);
        let mood = mood(clause);
        if let Some(Token::Moves(named)) = clause.earlier_move().map(|at| &clause.words[at].token) {
            let options = self.turns(clause, None).into_iter().flat_map(|position| self.scope.options(&position));
            self.focus = options.filter(|story| named.iter().any(|own| Did::Is(own.0).holds(story))).collect();
            (self.is_focused, self.is_lost) = (true, self.focus.is_empty());
            if self.is_lost {
                return false;
            }
            self.understood.extend(named.iter().map(|own| own.1));
        }
        if self.forced_win(clause, &said) || self.is_so_already(&said) || !self.scope.hidden.is_empty() {
            return true;
        }
        if clause.verb.is_none() && said.each.iter().any(|deed| matches!(deed.did, Did::Is(_))) {
            self.caption(clause, &said);
        }
        let side = self.side_of(clause, &said, mood);
        let is_denied = clause.has(Not) != clause.has(Illegal);
        if mood == Mood::Possible || mood == Mood::Obliged {
            // What can be done is what a move can begin with.
            for deed in said.each.iter_mut().chain(&mut said.deeds) {
                match &mut deed.did {
                    Did::CapturesAt(_, part, nth @ Nth::Any) if is_denied || *part != Part::Taken && mood == Mood::Possible => *nth = Nth::Number(1),
                    Did::Uses(holes) if mood == Mood::Possible => deed.did = Did::Starts(*holes),
                    _ => {}
                }
            }
        }
        if self.number_of_moves(clause, &said, side) || self.share_of_moves(clause, &said, side) {
            return true;
        }
        let is_about_any = mood == Mood::Possible && is_denied && clause.noun(&[Play, Reply]).is_some_and(|(noun, _)| noun.has(Any) || noun.marks.is_empty() || noun.has(Legal)) && clause.verb != Some(Be);
        if said.each.is_empty() && said.deeds.is_empty() && !is_about_any {
            return true;
        }
        // A refused move is told as it would have gone, which the engine does not know.
        if self.scope.refused().is_some() && !is_denied && (mood != Mood::Possible && said.each.is_empty() || self.scope.refused().is_some_and(|story| said.each.iter().chain(&said.deeds).any(|deed| deed.did.picks() && deed.did.holds(story))) && mood != Mood::Possible) {
            return true;
        }
        if self.is_too_slight(clause, &said) {
            return true;
        }
        if self.role == Role::Question && mood != Mood::Possible && clause.actor().is_none() {
            return true;
        }
        if is_denied {
            self.denial(clause, &said, mood, side);
            return true;
        }
        let candidates = self.candidates(clause, &said, mood, side);
        let is_met = self.assertion(clause, &said, mood, candidates, side);
        if is_met && self.role != Role::Help {
            self.safari_is_free(clause, &said, mood);
            self.exclusion(clause, &said, mood, side);
        }
        is_met
    }

    /// Whether a clause has too little in it to be taken for a statement about a move: "there is
    /// nothing to capture", "you win by emptying the row".
    fn is_too_slight(&self, clause: &Clause, said: &Said) -> bool {
        let is_slight = |deed: &Deed| match deed.did {
            Did::Captures | Did::Takasa | Did::GoesOn | Did::Wins | Did::Safari | Did::OffersSafari | Did::Tax | Did::ChoosesKichwa | Did::Goes(_) => true,
            Did::Blocks(holes) | Did::RelaysAt(holes, _) => holes == HoleSet::ALL,
            Did::Starts(holes) | Did::Opens(holes) | Did::Sows(holes) | Did::Places(holes) | Did::Receives(holes) => holes.len() > 8 && !self.is_particular,
            _ => false,
        };
        let is_of_a_side = clause.actor().is_some_and(|(owner, _)| self.is_particular || matches!(owner, Owner::Side(_)) || clause.senses.any(&[Can, Must]) && !clause.has(Not));
        let is_of_this_move = clause.noun(&[Play, Reply, Capture, Takasa, Sow, Safari, Block]).is_some_and(|(noun, at)| noun.marks.any(&[The, This, All]) && at < clause.verb_at || noun.has(This));
        let goes_on = self.is_particular && (self.is_focused || self.actor.is_some()) && matches!(clause.link, None | Some(And | Comma | Which)) && !clause.senses.any(&[Not, Before, After]);
        let is_label = matches!(self.role, Role::Label(_)) && self.scope.is_open && clause.actor().is_none();
        let is_gain = clause.verb == Some(Win) && clause.places().next().zip(amounts(clause).first()).is_some_and(|(found, own)| found.at < clause.verb_at && (found.place.shape != Shape::Named || self.has_gained(clause, found.place, own.amount)));
        let is_threat = clause.has(Threat) && !matches!(clause.verb, None | Some(Capture | Take | Win | Be | Play));
        let is_as_seen = self.senses.has(Figure) && said.deeds.iter().any(|deed| matches!(deed.did, Did::Goes(_)));
        let is_forced_entry = clause.has(Must) && clause.verb == Some(Enter) && clause.fronted > 0;
        is_label || is_gain || is_threat || is_as_seen || is_forced_entry
            || said.each.is_empty() && said.deeds.iter().all(is_slight) && clause.link != Some(If) && (clause.has(Before) || !(is_of_a_side || is_of_this_move || goes_on || clause.has(This) && clause.has(Be)))
    }

    /// Whether all that is said is that a hole is blocked, and it is.
    fn is_so_already(&mut self, said: &Said) -> bool {
        let is_blocked = |deed: &Deed| matches!(deed.did, Did::Blocks(holes) if self.scope.opening.blocked().is_some_and(|hole| holes.has(hole)));
        let is_so = said.each.is_empty() && !said.deeds.is_empty() && said.deeds.iter().all(is_blocked);
        self.understood.extend(said.deeds.iter().filter(|_| is_so).map(|deed| deed.span));
        is_so
    }

    /// A caption such as "After A5R" names the figure's own move.
    fn caption(&mut self, clause: &Clause, said: &Said) {
        let is_bare = clause.words.iter().all(|word| matches!(word.token, Token::Moves(_)) || word.is_any(&[After, Of, The]) || word.noun().is_some_and(|noun| noun.head.is_none_or(|head| head == Play || head == Figure))) && clause.link.is_none();
        let (Some(last), [deed], Role::Caption, true) = (self.scope.played.last(), &said.each[..], self.role, is_bare && !self.senses.any(&[Not, Would, Can, Threat, Before, If])) else { return };
        let is_played = self.scope.played.iter().chain(self.scope.earlier.first()).any(|story| deed.did.holds(story));
        let fault = (!is_played).then(|| Fault { span: deed.span, truth: deed.did.truth(last, self.scope.notation), placeholder: Some("move".to_owned()) });
        self.settle([deed.span], fault);
    }

    /// Some move does all that is said, for each of the moves that are named.
    fn assertion(&mut self, clause: &Clause, said: &Said, mood: Mood, candidates: Moves, side: Option<Side>) -> bool {
        let picks: Vec<_> = if said.each.is_empty() { vec![None] } else { said.each.iter().map(Some).collect() };
        let mut deeds = said.deeds.clone();
        deeds.sort_by_key(|deed| !deed.did.picks());
        let mut focus = Vec::new();
        for pick in picks {
            let mut left = candidates.clone();
            for (index, deed) in pick.into_iter().chain(&deeds).enumerate() {
                let mut fitting: Moves = left.iter().filter(|story| deed.did.holds(story)).cloned().collect();
                if fitting.is_empty() {
                    fitting = self.second_chance(clause, deed, &left, index == 0);
                }
                // "Can take a4 and a5" may be by two moves.
                if fitting.is_empty() && mood == Mood::Possible && matches!(deed.did, Did::CapturesAt(_, Part::Taken, _)) && pick.is_none() && !deeds[0].did.picks() {
                    fitting = candidates.iter().filter(|story| deed.did.holds(story)).cloned().collect();
                }
                if fitting.is_empty() {
                    let is_other_move = mood == Mood::Imagined && deed.did.picks() && (clause.link == Some(If) || !matches!(deed.did, Did::Is(_)) || self.senses.any(&[Not, Illegal]));
                    let is_mention = clause.verb.is_none() || matches!(deed.did, Did::Is(_)) && said.deeds.is_empty() && mood != Mood::Possible && !matches!(clause.verb, Some(Play | Reply));
                    let is_unsure = candidates.is_empty() && (clause.actor().is_none() || self.scope.refused().is_some()) || deed.did == Did::Wins && (clause.has(Will) || self.role == Role::Help || mood == Mood::Possible && clause.verb == Some(Win));
                    if !is_other_move && !is_mention && !is_unsure && clause.link != Some(If) && !self.has_alibi(clause, said, deed, &left) {
                        let fault = self.fault(clause, deed, &left, mood, side);
                        self.settle([deed.span], Some(fault));
                    }
                    (self.focus, self.is_focused) = (Vec::new(), false);
                    self.is_lost = deed.did.picks();
                    return false;
                }
                left = fitting;
            }
            for story in left {
                let is_same = |known: &Rc<Story>| known.outcome == story.outcome && known.cut == story.cut && known.before == story.before;
                if !focus.iter().any(is_same) {
                    focus.push(story);
                }
            }
        }
        self.understood.extend(said.each.iter().chain(&deeds).map(|deed| deed.span));
        if let Some(first) = focus.first().filter(|first| focus.iter().all(|story| story.mover() == first.mover())) {
            self.actor = self.actor.filter(|_| clause.actor().is_some()).or(Some(first.mover()).filter(|_| side.is_some()));
        }
        // The move that is shown is meant, if it fits and nothing says otherwise.
        if mood == Mood::Fact && said.each.is_empty() && focus.iter().any(|story| self.is_played(story)) && !self.scope.is_open {
            focus.retain(|story| self.is_played(story) || self.scope.played.last().is_some_and(|last| last.cut));
        }
        (self.focus, self.is_focused) = (focus, true);
        true
    }

    /// Whether a clause that fails may only have been misread: it does not say whose move it means,
    /// and is true of another that its sentence touches on.
    fn has_alibi(&self, clause: &Clause, said: &Said, deed: &Deed, left: &Moves) -> bool {
        let is_first = self.understood.is_empty() && matches!(clause.link, None) && !self.senses.any(&[Would, Other]);
        let has_subject = clause.actor().is_some() || !said.each.is_empty() && clause.names_move() || clause.has(This) || clause.noun(&[Play, Takasa, Lap, Relay]).is_some_and(|(noun, _)| noun.has(The)) && !self.senses.any(&[Would, Other]);
        let follows_on = self.is_focused && matches!(clause.link, None | Some(And | Comma | Which)) && !left.iter().all(|story| self.is_played(story));
        if is_first || has_subject || follows_on {
            return false;
        }
        let is_touched_on = |story: &&Rc<Story>| {
            let is_reply = story.mover() != self.scope.mover();
            self.holes.has(start(story)) && self.scope.played.last().is_none_or(|played| start(played) != start(story)) || is_reply && self.sides.contains(&story.mover()) || !is_reply && self.senses.any(&[Would, Other, Can])
        };
        let moves: Moves = self.turns(clause, None).iter().flat_map(|position| self.scope.options(position)).collect();
        let is_true = |story: &Rc<Story>| deed.did.holds(story) && (!said.each.is_empty() || all_hold(&said.deeds, story));
        moves.iter().filter(is_touched_on).any(is_true)
    }

    /// Moves that a deed holds of in a looser sense: one of an earlier figure, or a win that is forced.
    fn second_chance(&self, clause: &Clause, deed: &Deed, left: &Moves, is_first: bool) -> Moves {
        match deed.did {
            Did::Is(_) if is_first => {
                let threats = [self.scope.end(), self.scope.opening].into_iter().filter_map(|position| passed(&position)).flat_map(|position| self.scope.options(&position));
                let threats = threats.filter(|_| clause.senses.any(&[Would, Threat, Will]) && !self.scope.played.is_empty());
                self.scope.earlier.iter().cloned().chain(threats).filter(|story| deed.did.holds(story)).collect()
            }
            Did::Wins if !clause.has(Now) => {
                let is_forced = |story: &&Rc<Story>| self.is_won(story.mover(), None, after(story)) != Some(false);
                left.iter().take(MOST_FOLLOWED).filter(is_forced).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    fn fault(&self, clause: &Clause, deed: &Deed, left: &Moves, mood: Mood, side: Option<Side>) -> Fault {
        let notation = self.scope.notation;
        let played = left.iter().rfind(|story| self.is_played(story)).filter(|_| mood == Mood::Fact || left.len() == 1);
        let mut names: Vec<_> = left.iter().map(|story| story.name(notation)).collect();
        names.sort();
        names.dedup();
        let truth = match (played, left.first()) {
            (Some(story), _) if !matches!(deed.did, Did::Is(_)) || clause.verb == Some(Play) => deed.did.truth(story, notation),
            (_, Some(_)) if !deed.did.picks() && names.len() <= 3 => {
                let truths = names.iter().filter_map(|name| left.iter().find(|story| story.name(notation) == *name));
                msg!("truth-list", list = Arg::list(truths.map(|story| deed.did.truth(story, notation))))
            }
            _ => self.truth_of_options(clause, side),
        };
        let placeholder = played.and(deed.did.placeholder()).filter(|_| !matches!(deed.did, Did::Is(_))).map(str::to_owned);
        Fault { span: deed.span, truth, placeholder }
    }

    fn truth_of_options(&self, clause: &Clause, side: Option<Side>) -> crate::i18n::Msg {
        let position = self.turns(clause, side).first().copied().unwrap_or(self.scope.end());
        let moves = self.scope.options(&position);
        let names = moves.iter().map(|story| story.name(self.scope.notation));
        msg!("truth-options", side = position.turn(), moves = Arg::list(names))
    }

    /// No move does what is said, or not the one that is spoken of.
    fn denial(&mut self, clause: &Clause, said: &Said, mood: Mood, side: Option<Side>) {
        let is_of_a_hole = mood == Mood::Fact && said.deeds.iter().chain(&said.each).any(|deed| matches!(deed.did, Did::CapturesAt(_, Part::Taker, _)));
        let is_plain = !clause.words.iter().any(|word| word.token == Token::Unknown) && !clause.senses.any(&[Only, All, Each, More, Most, Other, Also, Vague, Choose]) && clause.nouns().all(|(noun, _)| !noun.marks.any(&[Only, All, Each, Other, More, Most]));
        let is_plain = is_plain || said.deeds.iter().any(|deed| deed.did == Did::ChoosesKichwa);
        let is_safe = |deed: &Deed| match deed.did {
            Did::Is(_) | Did::Starts(_) | Did::Opens(_) | Did::Goes(_) | Did::Captures | Did::CapturesAt(..) | Did::Blocks(_) | Did::Takasa | Did::Tax => true,
            Did::RelaysAt(holes, _) => holes == HoleSet::ALL,
            Did::Safari | Did::OffersSafari | Did::Receives(_) | Did::Changes(_) | Did::Empties(_) | Did::Sows(_) | Did::Ends(_) | Did::ChoosesKichwa | Did::Wins | Did::Lifts(..) => mood != Mood::Possible || matches!(deed.did, Did::ChoosesKichwa | Did::OffersSafari),
            _ => false,
        };
        let is_lost = clause.has(It) && said.each.is_empty() && !clause.has(Nothing) && !said.deeds.iter().any(|deed| deed.did.picks());
        if !is_plain || is_lost || mood == Mood::Obliged || clause.link == Some(If) || !said.deeds.iter().all(is_safe) {
            return;
        }
        let picks: Vec<_> = if said.each.is_empty() { vec![None] } else { said.each.iter().map(Some).collect() };
        let is_of_this_move = said.deeds.iter().any(|deed| matches!(deed.did, Did::ChoosesKichwa | Did::OffersSafari));
        for pick in picks {
            let does = |story: &&Rc<Story>| pick.is_none_or(|pick| pick.did.holds(story)) && all_hold(&said.deeds, story);
            let doer = if (mood == Mood::Possible || is_of_a_hole) && !is_of_this_move {
                // It is enough that there is one position, of those that may be meant, with no such move.
                let turns = self.turns(clause, side);
                let doers: Option<Vec<_>> = turns.iter().map(|position| self.scope.options(position).iter().find(does).cloned()).collect();
                let is_refused = self.scope.refused().is_some();
                doers.filter(|_| !is_refused).and_then(|doers| doers.first().cloned())
            } else {
                let mut moves = self.candidates(clause, said, if is_of_this_move { Mood::Fact } else { mood }, side);
                moves.retain(|story| pick.is_none_or(|pick| pick.did.holds(story)) && said.deeds.iter().all(|deed| !deed.did.picks() || pick.is_none() && said.deeds.len() == 1 || deed.did.holds(story)));
                if pick.is_some() && !moves.is_empty() {
                    (self.focus, self.is_focused) = (moves.clone(), true);
                }
                moves.first().filter(|_| moves.iter().all(|story| does(&story)) && !(pick.is_some() && said.deeds.is_empty())).cloned()
            };
            let about = said.deeds.last().or(pick).map_or(Did::Captures, |deed| deed.did);
            let fault = doer.map(|story| {
                let truth = if about.picks() || mood == Mood::Possible { self.truth_of_options(clause, side) } else { about.truth(&story, self.scope.notation) };
                Fault { span: clause.span(), truth, placeholder: None }
            });
            self.settle([clause.span()], fault);
        }
    }

    /// "Must", "only" and "all" say as well that no move does otherwise.
    fn exclusion(&mut self, clause: &Clause, said: &Said, mood: Mood, side: Option<Side>) {
        let option = clause.noun(&OPTIONS).filter(|(_, at)| clause.preposition(*at) != Some(Of)).map(|(noun, _)| noun);
        let is_before_place = clause.words.windows(2).any(|pair| pair[0].is(Only) && pair[1].noun().is_none());
        let is_only = option.is_some_and(|noun| noun.marks.any(&[Only, Lone]) || noun.number == Some(1) && clause.has(Only))
            || (mood == Mood::Possible || !said.each.is_empty() && clause.has(Only) && !said.deeds.is_empty() && clause.words[..clause.verb_at].iter().any(|word| word.is(Only)) && (clause.words[0].is(Only) || clause.has(Be))) && (is_before_place || clause.places().any(|found| found.place.has(Only)));
        let is_all = option.is_some_and(|noun| noun.head != Some(Way) && noun.marks.any(&[All, Each, Both]) || noun.has(Any) && noun.head != Some(Way) && !clause.has(Not) || noun.has(The) && noun.number.is_some_and(|number| number > 1) && clause.verb != Some(Be)) && clause.verb != Some(Have) && said.each.is_empty() && option.is_some_and(|noun| !noun.has(All) || !noun.has(The) || noun.head != Some(Play) || noun.has(Legal) || noun.owner.is_some());
        let (picks, others): (Vec<_>, Vec<_>) = said.deeds.iter().copied().partition(|deed| deed.did.picks());
        let is_picked = |story: &Story| (said.each.is_empty() || said.each.iter().any(|deed| deed.did.holds(story))) && all_hold(&picks, story);
        let has_pick = !said.each.is_empty() || !picks.is_empty();
        let verb = clause.words.get(clause.verb_at).map_or(0, |verb| verb.span.start);
        let is_narrowed = said.deeds.iter().any(|deed| deed.span.start < verb && !matches!(deed.did, Did::Takasa | Did::Captures));
        let is_forced = |deed: &Deed| matches!(deed.did, Did::Starts(_) | Did::Opens(_) | Did::Is(_) | Did::Takasa | Did::Captures | Did::Tax | Did::CapturesAt(_, Part::Taker, _));
        let is_exception: &dyn Fn(&Story) -> bool = match () {
            () if is_only && has_pick => &|story| all_hold(&others, story) && !is_picked(story),
            // "Both captures" may be those of one move, and "the two moves from A6" are not all.
            () if is_all && (is_narrowed || option.is_some_and(|noun| noun.head == Some(Capture) && !noun.has(Legal))) => return,
            () if is_all && !self.senses.has(Other) => &|story| !all_hold(&said.deeds, story) && option.is_none_or(|noun| noun.head != Some(Capture) || Did::Captures.holds(story)),
            () if mood == Mood::Obliged && said.each.iter().chain(&said.deeds).all(is_forced) && !self.senses.any(&[If, Or, Win, Can]) => &|story| !is_picked(story) || !all_hold(&others, story),
            () => return,
        };
        let exceptions = self.turns(clause, side).into_iter().map(|position| {
            let moves = self.scope.options(&position);
            let has_it = moves.iter().any(|story| is_picked(story) && all_hold(&others, story));
            !has_it || moves.iter().any(|story| is_exception(story))
        });
        let exceptions: Vec<_> = exceptions.collect();
        let is_qualified = clause.words.iter().any(|word| word.token == Token::Unknown);
        if !exceptions.is_empty() && !exceptions.contains(&false) && !is_qualified {
            let fault = Fault { span: clause.span(), truth: self.truth_of_options(clause, side), placeholder: None };
            self.settle([clause.span()], Some(fault));
        }
    }

    /// Nobody is obliged to stop in the house, or to go on, where the move offers both.
    fn safari_is_free(&mut self, clause: &Clause, said: &Said, mood: Mood) {
        let is_choice = |deed: &&Deed| match deed.did {
            Did::Ends(holes) => holes.iter().all(|hole| hole.is_house()),
            did => did == Did::Safari,
        };
        let is_offered = self.focus.iter().all(|story| Did::OffersSafari.holds(story));
        if mood == Mood::Obliged && is_offered && !self.senses.any(&[Choose, Or]) && !clause.has_unknown() && let Some(deed) = said.deeds.iter().find(is_choice) {
            let truth = self.truth_of_options(clause, self.focus.first().map(|story| story.mover()));
            self.settle([deed.span], Some(Fault { span: clause.span(), truth, placeholder: None }));
        }
    }

    /// "North has five replies", "only two moves capture".
    fn number_of_moves(&mut self, clause: &Clause, said: &Said, side: Option<Side>) -> bool {
        let Some((noun, at)) = clause.nouns().find(|(noun, _)| noun.number.is_some() && noun.head.is_some_and(|head| OPTIONS.contains(&head))) else { return false };
        let number = noun.number.unwrap_or(0) as usize;
        let is_exact = !noun.has(One) || noun.marks.any(&[Only, Lone]) || clause.has(Only);
        let is_having = matches!(clause.verb, None | Some(Have | Be | Leave | Choose)) || clause.preposition(at) == Some(Of) || noun.has(The);
        if !is_exact || !is_having || noun.marks.any(&[More, Fewer, Vague, Last]) || noun.ordinal.is_some() || clause.senses.any(&[Not, More, Fewer, Than, Vague]) || matches!(clause.preposition(at), Some(In)) || clause.has_strange_subject() && clause.actor().is_none() || clause.verb == Some(Be) && !self.is_particular || at > 0 && clause.words[at - 1].is_any(&[After, Before]) || noun.head == Some(Way) && clause.verb.is_none() {
            return false;
        }
        let is_kind = |story: &Story| match noun.head {
            Some(Capture) => Did::Captures.holds(story),
            Some(Takasa) => Did::Takasa.holds(story),
            _ => !noun.has(Win) || Did::Wins.holds(story),
        };
        let named = clause.actor().and(side);
        let side = noun.owner.and_then(|owner| owner.side(self.scope.mover())).or(named);
        let picks: Vec<_> = said.deeds.iter().copied().filter(|deed| deed.did.picks() && clause.verb != Some(Be)).collect();
        let counts = |position: &Position| {
            let moves: Moves = self.scope.options(position).into_iter().filter(|story| is_kind(story)).collect();
            let from_there = moves.iter().filter(|story| all_hold(&picks, story)).count();
            let without_safari = moves.iter().filter(|story| !Did::Safari.holds(story)).count();
            let holes = HoleSet::such_that(|hole| moves.iter().any(|story| start(story) == hole)).len() as usize;
            let is_loose = matches!(noun.head, Some(Capture | Way)) || number == 1;
            [moves.len(), from_there, without_safari, if is_loose { holes } else { moves.len() }]
        };
        let others = usize::from(noun.has(Other));
        let turns = self.turns(clause, side);
        let is_done = noun.head == Some(Capture) && self.scope.shown().iter().chain(&self.focus).any(|story| story.captures().count() == number);
        let is_true = is_done || turns.iter().flat_map(counts).any(|count| count == number + others);
        // "The two moves" may be two that have been named.
        if !is_true && (clause.verb == Some(Be) && !noun.has(Legal) && side.is_none() || noun.has(The) && (number == 2 || others == 1) && !noun.has(Legal) || noun.head == Some(Way) || turns.is_empty() || self.role == Role::Help && !noun.has(Legal) && !clause.has(Only)) {
            return true;
        }
        let fault = (!is_true).then(|| Fault { span: noun.number_span, truth: self.truth_of_options(clause, side), placeholder: None });
        self.settle([noun.number_span], fault);
        if is_true {
            (self.actor, self.has_counted_moves) = (self.actor.or(side), true);
        }
        !is_true || said.each.is_empty() && picks.is_empty() && matches!(clause.verb, None | Some(Have | Leave))
    }

    /// "Four of them end in a8", «de las diez jugadas, siete bloquean».
    fn share_of_moves(&mut self, clause: &Clause, said: &Said, side: Option<Side>) -> bool {
        let is_share = |&(noun, at): &(&Noun, usize)| noun.head.is_none() && at < clause.verb_at && clause.preposition(at).is_none() && !noun.has(The);
        let is_of_moves = clause.noun(&OPTIONS).is_some_and(|(noun, _)| noun.number.is_some()) || self.has_counted_moves && clause.nouns().count() == 1;
        let Some((noun, _)) = clause.nouns().find(is_share).filter(|_| is_of_moves && !said.deeds.is_empty()) else { return false };
        let doers = |position: &Position| self.scope.options(position).iter().filter(|story| all_hold(&said.deeds, story)).count() as u32;
        let counts: Vec<_> = self.turns(clause, side).iter().map(doers).collect();
        if let Some(number) = noun.number.filter(|_| !counts.is_empty() && !clause.has(Not)) {
            let is_true = counts.iter().any(|&count| count == number || number == 1 && count > 0 && !noun.has(Only));
            let fault = (!is_true).then(|| Fault { span: noun.number_span, truth: self.truth_of_options(clause, side), placeholder: None });
            self.settle(said.deeds.iter().map(|deed| deed.span).chain([noun.number_span]), fault);
        }
        true
    }

    /// "Wins in two".
    fn forced_win(&mut self, clause: &Clause, said: &Said) -> bool {
        let is_length = |&(noun, at): &(&Noun, usize)| clause.preposition(at) == Some(In) && noun.number.is_some() && matches!(noun.head, None | Some(Play | Turn));
        let is_win = clause.verb == Some(Win) || clause.noun(&[Win]).is_some();
        let Some((noun, _)) = clause.nouns().find(is_length).filter(|_| is_win) else { return false };
        let (Some(side), Ok(moves @ 1..=7)) = (self.side_of(clause, said, Mood::Possible).or(Some(self.scope.mover())), u8::try_from(noun.number.unwrap_or(0))) else { return true };
        let named = self.turns(clause, Some(side)).into_iter().flat_map(|position| self.scope.options(&position)).filter(|story| said.each.iter().any(|deed| deed.did.holds(story)));
        let within: Vec<_> = match said.each.is_empty() {
            true => [self.scope.opening, self.scope.end()].map(|position| (position, moves)).to_vec(),
            false => named.filter_map(|story| Some((after(&story)?, moves - 1))).collect(),
        };
        let verdicts: Vec<_> = within.into_iter().map(|(position, moves)| self.is_won(side, Some(moves), [position])).collect();
        if !clause.senses.any(&[Not, Nothing, Other]) && !verdicts.is_empty() && (verdicts.contains(&Some(true)) || !verdicts.contains(&None)) {
            let fault = (!verdicts.contains(&Some(true))).then(|| Fault { span: noun.number_span, truth: msg!("truth-no-forced-win", side = side, n = moves), placeholder: None });
            self.settle(said.each.iter().map(|deed| deed.span).chain([noun.number_span]), fault);
        }
        true
    }

    /// Whether a side can force a win from any of some positions. `None` if that can't be told in time.
    pub(super) fn is_won(&self, side: Side, moves: Option<u8>, positions: impl IntoIterator<Item = Position>) -> Option<bool> {
        let verdict = |position: Position| {
            let (mut search, limit) = (Search::new(BUDGET), moves.unwrap_or(PLAIN_WIN));
            match position.winner() {
                Some(winner) => Some(winner == side),
                None if !position.stocks_are_known() => moves.is_none().then_some(false),
                None if position.turn() == side => search.fastest_win(&position, limit).ok().map(|win| win.is_some()),
                None => search.loses(&position, limit).ok(),
            }
        };
        let verdicts: Vec<_> = positions.into_iter().take(MOST_FOLLOWED + 1).map(verdict).collect();
        if verdicts.contains(&Some(true)) { Some(true) } else { (!verdicts.contains(&None)).then_some(false) }
    }
}
