//! The moment of a move that a clause speaks of.

use super::Judge;
use crate::rules::Setup;
use crate::statements::read::{self, Clause, Token};
use crate::statements::scope::{Time, moments_of};
use crate::statements::sense::Sense::{self, *};

/// The time that a clause's own words give.
pub(super) fn time_of(clause: &Clause) -> Option<Time> {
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
    // "A7, with six seeds before, is left empty."
    let is_of_an_aside = clause.words[0].place().is_some()
        && clause.words.iter().take(clause.fronted).any(|word| word.is_any(&[Before, AtFirst]));
    if clause.senses.any(&[Before, AtFirst])
        && (is_of_an_aside || clause.senses.any(&[After, Finally, Now]))
    {
        Some(Time::Any)
    } else if clause.has(AtFirst)
        || is_of_the_move(Before) == Some(true)
            && !clause.senses.any(&[Sow, Relay, Capture, Grow, Gain, Reach, Lift])
    {
        Some(Time::AtFirst)
    } else if clause.has(Before) {
        Some(Time::Earlier)
    } else if clause.has(Finally)
        || is_of_the_move(After) == Some(true)
        || (clause.link == Some(When) || clause.has(After))
            && clause.verb == Some(End)
            && has_no_place
            && clause.noun(&[Lap, Relay]).is_none()
    {
        Some(Time::Finally)
    } else {
        clause.has(After).then_some(Time::Later)
    }
}

/// The time that a clause gives to the one before it, if it says no more: "…once the sowing is done".
pub(super) fn time_told(clause: &Clause) -> Option<Time> {
    let is_the_move = |(noun, _): (&read::Noun, usize)| {
        matches!(noun.head, Some(Play | Turn | Takasa)) || noun.head == Some(Sow) && noun.has(All)
    };
    let is_of_the_move = matches!(clause.verb, Some(End | Make | Play))
        && clause.places().next().is_none()
        && clause.nouns().all(is_the_move)
        && (clause.nouns().next().is_some()
            || clause.verb == Some(Play) && clause.has(Doing) && !clause.names_move());
    match clause.words[0].sense() {
        _ if !is_of_the_move => None,
        Some(Before) if clause.verb == Some(Play) => Some(Time::AtFirst),
        Some(After) => Some(Time::Finally),
        _ => (clause.link == Some(When)).then_some(Time::Finally),
    }
}

impl Judge<'_> {
    /// The table at each moment that a clause may speak of.
    pub(super) fn moments(&self, clause: &Clause, time: Time) -> Vec<Setup> {
        let is_elsewhere = self.is_focused && (clause.has(Would) || clause.names_move());
        let of_focus = self.focus.iter().flat_map(|story| moments_of(story));
        let mut moments: Vec<_> =
            of_focus.filter(|moment| time.admits(moment.1)).map(|moment| moment.0).collect();
        // What will be so may depend on a move that is yet to be chosen.
        let is_to_come = if self.scope.played.is_empty() {
            clause.has(Will)
        } else {
            self.senses.any(&[Reply, Way]) && self.senses.any(&[Any, Vague])
        };
        if is_to_come && !self.is_focused {
            let options = self.scope.options(&self.scope.end());
            moments
                .extend(options.iter().flat_map(|story| moments_of(story)).map(|moment| moment.0));
        }
        if !is_elsewhere && !clause.has(Would) {
            moments.extend(self.scope.moments(time));
        } else if !is_elsewhere {
            moments.clear();
        }
        moments
    }

    pub(super) fn or_later(&self) -> Time {
        match self.time {
            Time::Any => Time::Later,
            Time::AtFirst => Time::Any,
            time => time,
        }
    }

    pub(super) fn time_of_count(&self, clause: &Clause) -> Time {
        match self.time {
            Time::Any
                if clause.senses.any(&[Now, Will])
                    && !clause.words.iter().any(|word| word.is(Past)) =>
            {
                Time::Later
            }
            Time::Any if clause.has(Past) && !clause.has(Done) && !clause.has(Now) => Time::Earlier,
            time => time,
        }
    }
}
