//! Whether what a clause says of moves can be judged, and in which way.

use super::amount::amounts;
use super::deed::{Deed, Did, Nth, Part};
use super::mood::{Mood, mood};
use super::said::{Said, said};
use super::{Fault, Judge, Role, Topic};
use crate::rules::HoleSet;
use crate::statements::read::{Clause, Owner, Shape, Token};
use crate::statements::sense::Sense::*;

impl Judge<'_> {
    /// Judges what a clause says of moves. Fails if it is a condition that no legal move meets.
    pub(super) fn moves(&mut self, clause: &Clause, topic: Topic) -> bool {
        let antecedent = self.antecedent(clause);
        let mut said = said(clause, antecedent.as_ref(), topic);
        let mood = mood(clause);
        if let Some(Token::Moves(named)) = clause.earlier_move().map(|at| &clause.words[at].token) {
            let options = self
                .turns(clause, None)
                .into_iter()
                .flat_map(|position| self.scope.options(&position));
            self.focus = options
                .filter(|story| named.iter().any(|own| Did::Is(own.0).holds(story)))
                .collect();
            (self.is_focused, self.is_lost) = (true, self.focus.is_empty());
            if self.is_lost {
                return false;
            }
            self.understood.extend(named.iter().map(|own| own.1));
        }
        if self.forced_win(clause, &said)
            || self.is_so_already(&said)
            || !self.scope.hidden.is_empty()
        {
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
                    Did::CapturesAt(_, part, nth @ Nth::Any)
                        if is_denied
                            || (*part == Part::Taker
                                || *part == Part::Either && clause.verb != Some(Be))
                                && mood == Mood::Possible =>
                    {
                        *nth = Nth::Number(1)
                    }
                    Did::Uses(holes) if mood == Mood::Possible => deed.did = Did::Starts(*holes),
                    Did::Opens(holes) if is_denied => deed.did = Did::Starts(*holes),
                    _ => {}
                }
            }
        }
        if self.is_continued && clause.verb == Some(Sow) {
            // "…runs down to A1 and then along the back row."
            for deed in &mut said.deeds {
                if let Did::LapEnds(holes, _) = deed.did {
                    deed.did = Did::Sows(holes);
                }
            }
        }
        if mood == Mood::Imagined && !self.is_focused {
            // "From A1 South would capture three" is about a move that begins there.
            for deed in said.each.iter_mut().chain(&mut said.deeds) {
                match &mut deed.did {
                    Did::CapturesAt(_, Part::Taker, nth @ Nth::Any) if !clause.names_move() => {
                        *nth = Nth::Number(1)
                    }
                    Did::Uses(holes)
                        if !clause.names_move()
                            && clause.link.is_none()
                            && clause.noun(&[Lap, Relay, Safari]).is_none()
                            && clause.verb == Some(Take) =>
                    {
                        deed.did = Did::Starts(*holes)
                    }
                    _ => {}
                }
            }
        }
        if self.is_unmatched(clause)
            || self.other_moves(clause, side)
            || self.number_of_moves(clause, &said, side)
            || self.share_of_moves(clause, &said, side)
            || mood == Mood::Possible && self.number_of_holes(clause, &said, side)
        {
            return true;
        }
        let is_about_any = mood == Mood::Possible
            && is_denied
            && clause
                .noun(&[Play, Reply])
                .is_some_and(|(noun, _)| noun.has(Any) || noun.marks.is_empty() || noun.has(Legal))
            && clause.verb != Some(Be);
        if said.each.is_empty() && said.deeds.is_empty() && !is_about_any {
            return true;
        }
        // A refused move is told as it would have gone, which the engine does not know.
        if let Some(refused) = self.scope.refused().filter(|_| !is_denied && mood != Mood::Possible)
        {
            let picks_it = |deed: &Deed| deed.did.picks() && deed.did.holds(refused);
            if said.each.is_empty() || said.each.iter().chain(&said.deeds).any(picks_it) {
                return true;
            }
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
            self.captures_compared(clause, &said);
            self.captures_most(clause);
            self.safari_is_free(clause, &said, mood);
            self.exclusion(clause, &said, mood, side);
        }
        is_met
    }

    /// Whether a clause has too little in it to be taken for a statement about a move: "there is
    /// nothing to capture", "you win by emptying the row".
    fn is_too_slight(&self, clause: &Clause, said: &Said) -> bool {
        let is_slight = |deed: &Deed| match deed.did {
            Did::Captures
            | Did::Takasa
            | Did::GoesOn
            | Did::Wins
            | Did::Safari
            | Did::OffersSafari
            | Did::Tax
            | Did::ChoosesKichwa
            | Did::Goes(_) => true,
            Did::Blocks(holes) | Did::RelaysAt(holes, _) => holes == HoleSet::ALL,
            Did::Starts(holes)
            | Did::Opens(holes)
            | Did::Sows(holes)
            | Did::Places(holes)
            | Did::Receives(holes) => holes.len() > 8 && !self.is_particular,
            _ => false,
        };
        let is_of_a_side = clause.actor().is_some_and(|(owner, _)| {
            self.is_particular
                || matches!(owner, Owner::Side(_))
                || clause.senses.any(&[Can, Must]) && !clause.has(Not)
        });
        let is_of_this_move = clause
            .noun(&[Play, Reply, Capture, Takasa, Sow, Safari, Block])
            .is_some_and(|(noun, at)| {
                noun.marks.any(&[The, This, All]) && at < clause.verb_at || noun.has(This)
            });
        let goes_on = self.is_particular
            && (self.is_focused || self.actor.is_some())
            && matches!(clause.link, None | Some(And | Comma | Which))
            && !clause.senses.any(&[Not, Before, After]);
        let is_label =
            matches!(self.role, Role::Label(_)) && self.scope.is_open && clause.actor().is_none();
        let is_gain = clause.verb == Some(Win)
            && clause.places().next().zip(amounts(clause).first()).is_some_and(|(found, own)| {
                found.at < clause.verb_at
                    && (found.place.shape != Shape::Named
                        || self.has_gained(clause, found.place, own.amount))
            });
        let is_threat = clause.has(Threat)
            && (!matches!(clause.verb, None | Some(Capture | Take | Win | Be | Play))
                || clause.is_passive() && clause.places().next().is_none());
        let is_as_seen = self.senses.has(Figure)
            && said.deeds.iter().any(|deed| matches!(deed.did, Did::Goes(_)));
        let is_given = clause.verb == Some(Block) && clause.words[0].is(With);
        let is_forced_entry = clause.has(Must)
            && clause.verb == Some(Enter)
            && (clause.fronted > 0 || clause.words[0].is(From));
        is_label
            || is_gain
            || is_threat
            || is_as_seen
            || is_forced_entry
            || is_given
            || said.each.is_empty()
                && said.deeds.iter().all(is_slight)
                && clause.link != Some(If)
                && (clause.has(Before)
                    || !(is_of_a_side
                        || is_of_this_move
                        || goes_on
                        || clause.has(This) && clause.has(Be)))
    }

    /// Whether all that is said is that a hole is blocked, and it is.
    fn is_so_already(&mut self, said: &Said) -> bool {
        let Some(blocked) = self.scope.opening.blocked() else { return false };
        let is_blocked = |deed: &Deed| matches!(deed.did, Did::Blocks(holes) if holes.has(blocked));
        let is_so =
            said.each.is_empty() && !said.deeds.is_empty() && said.deeds.iter().all(is_blocked);
        self.understood.extend(said.deeds.iter().filter(|_| is_so).map(|deed| deed.span));
        is_so
    }

    /// A caption such as "After A5R" names the figure's own move.
    fn caption(&mut self, clause: &Clause, said: &Said) {
        let is_bare = clause.words.iter().all(|word| {
            matches!(word.token, Token::Moves(_))
                || word.is_any(&[After, Of, The])
                || word
                    .noun()
                    .is_some_and(|noun| noun.head.is_none_or(|head| head == Play || head == Figure))
        }) && clause.link.is_none();
        let (Some(last), [deed], Role::Caption, true) = (
            self.scope.played.last(),
            &said.each[..],
            self.role,
            is_bare && !self.senses.any(&[Not, Would, Can, Threat, Before, If]),
        ) else {
            return;
        };
        let is_played = self
            .scope
            .played
            .iter()
            .chain(self.scope.earlier.first())
            .any(|story| deed.did.holds(story));
        let fault = (!is_played).then(|| Fault {
            span: deed.span,
            truth: deed.did.truth(last, self.scope.notation),
            placeholder: Some("move".to_owned()),
        });
        self.settle([deed.span], fault);
    }
}
