//! Holding a board to the moves that its caption names.

use super::known::Partial;
use super::outcome::{Line, Moment};
use super::{Explanation, Neighbour, Words};
use crate::diagnostic::Code;
use crate::i18n::{Msg, msg};
use crate::rules::{Move, Notation, Side, WrittenMove};
use crate::story::{Action, Beat, Story};

fn means(written: WrittenMove, legal: Move) -> bool {
    let side = legal.hole().side();
    let ways = written.own_direction(side).zip(legal.direction());
    written.hole(side) == legal.hole()
        && ways.is_none_or(|(typed, real)| typed == real)
        && (legal.is_safari() || !written.safari)
}

fn as_seen(written: WrittenMove) -> WrittenMove {
    WrittenMove { as_seen: true, ..written }
}

impl Words {
    /// Whether a move in the text can mean this one.
    fn can_mean(&self, written: WrittenMove, legal: Move) -> bool {
        means(written, legal) || (self.may_be_as_seen && means(as_seen(written), legal))
    }

    /// Some moves of the text, in each way that they can be read.
    pub(super) fn readings(&self, moves: &[WrittenMove]) -> Vec<Vec<WrittenMove>> {
        let is_norths = |written: &WrittenMove| written.hole(Side::North).side() == Side::North;
        let differs = self.may_be_as_seen && moves.iter().any(is_norths);
        let swapped = differs.then(|| moves.iter().copied().map(as_seen).collect());
        [moves.to_vec()].into_iter().chain(swapped).collect()
    }

    fn any_means(&self, moves: &[WrittenMove], legal: Option<&Move>) -> bool {
        legal.is_some_and(|&legal| moves.iter().any(|&written| self.can_mean(written, legal)))
    }

    /// Whether the caption names a line's last move.
    pub(super) fn name_the_end_of(&self, line: &Line) -> bool {
        self.any_means(&self.named, line.moves.last())
    }

    /// Whether the caption names every move of a line, and no other.
    pub(super) fn list(&self, line: &Line) -> bool {
        self.named.len() == line.moves.len() && self.agree(&self.named, &line.moves)
    }

    /// Whether two lists of moves end alike, for as far back as both go.
    fn agree(&self, written: &[WrittenMove], moves: &[Move]) -> bool {
        written
            .iter()
            .rev()
            .zip(moves.iter().rev())
            .all(|(&written, &legal)| self.can_mean(written, legal))
    }

    /// Whether the caption can be true of a board that some moves give.
    pub(super) fn allow_moves_of(&self, line: &Line) -> bool {
        let last = line.moves.last();
        let unpromised = self.named.iter().filter(|written| !self.promised.contains(written));
        if self.agree(&self.promised, &line.moves)
            || self.any_means(&unpromised.copied().collect::<Vec<_>>(), last)
            || self.any_means(&self.opposite, last)
        {
            return true;
        }
        // A label may name the move that is about to be played, as the next board's caption does.
        if (!self.say_after() || self.shared_with == Some(Neighbour::Next))
            && self.could_come_after(line)
        {
            return true;
        }
        if self.shared_with == Some(Neighbour::Previous) && self.could_come_before(line) {
            return true;
        }
        // "After A5L, North replies:" goes on past the move that it names.
        let so_far: Vec<_> = line.arrival.into_iter().chain(line.moves.iter().copied()).collect();
        let goes_on = (1..so_far.len()).any(|end| self.agree(&self.promised, &so_far[..end]));
        self.say_after()
            && !self.ends_with_promise
            && (goes_on || self.any_means(&self.led_by, last))
    }

    fn could_come_after(&self, line: &Line) -> bool {
        let is_first = |(legal, _)| self.any_means(&self.promised[..1], Some(&legal));
        line.leaves().setup.validate().is_ok_and(|next| next.moves().any(is_first))
    }

    fn could_come_before(&self, line: &Line) -> bool {
        let Some(&last) = self.promised.last() else { return false };
        let waiting = line.opening.turn().opponent();
        line.arrival
            .map_or(last.hole(waiting).side() == waiting, |arrival| self.can_mean(last, arrival))
    }

    /// Whether the caption names a line's moves only if North's `L` and `R` are the reader's.
    pub(super) fn are_swapped_in(&self, line: &Line) -> bool {
        let mut pairs = self.promised.iter().rev().zip(line.moves.iter().rev());
        self.agree(&self.promised, &line.moves)
            && pairs.any(|(&written, &legal)| !means(written, legal))
    }

    /// Whether the caption can be true of a line's moves, and of how far into the last it stops.
    pub(super) fn allow(&self, line: &Line) -> bool {
        (line.moment == Moment::End || !self.promise_an_end()) && self.allow_moves_of(line)
    }

    /// Whether the caption says that a move was made since a board that came of `arrival`.
    pub(super) fn promise_a_move_since(&self, arrival: Option<Move>) -> bool {
        self.say_after()
            && self.ends_with_promise
            && self.shared_with != Some(Neighbour::Next)
            && !self.any_means(&self.promised, arrival.as_ref())
    }

    /// A line that the caption allows, with whatever is doubtful about that.
    pub(super) fn accept(&self, line: Line) -> Explanation {
        let is_capture = |beat: &Beat| matches!(beat.action, Action::Capture { .. });
        if let Moment::Beat(index) = line.moment
            && self.promise_a_capture()
            && line
                .stories()
                .pop()
                .is_some_and(|story| !story.beats[..=index as usize].iter().any(is_capture))
        {
            let warning = Some((Code::NotChecked, msg!("caption-capture")));
            return Explanation { warning, ..Explanation::in_doubt(msg!("caption-capture")) };
        }
        let warning =
            self.are_swapped_in(&line).then(|| (Code::OtherReading, msg!("caption-as-seen")));
        // A board with just its last seed in hand is as likely to lack one by a slip.
        let is_proved = line.moment != Moment::Sowing(Some(1)) || self.speak_of_a_moment();
        Explanation { warning, is_proved, ..Explanation::exact(line) }
    }

    /// The moves that the caption promises, where a line is what the board shows.
    pub(super) fn promise_for(&self, shown: &Line) -> String {
        let last = shown.moves.last().map_or(Side::South, |last| last.hole().side());
        let movers = [last, last.opponent()].into_iter().cycle();
        let spell = |(&written, mover)| Notation::Donkers.spell(written, mover);
        let mut spelt: Vec<_> = self.promised.iter().rev().zip(movers).map(spell).collect();
        spelt.reverse();
        spelt.join(" ")
    }

    /// A board that `shown` gives, under a caption that names other moves. `meant` is what they
    /// give, if they can be played. Either the board or the caption may be at fault.
    pub(super) fn refute(
        &self,
        shown: Line,
        meant: Option<Line>,
        printed: &Partial,
    ) -> Explanation {
        let named = meant.as_ref().map_or_else(|| self.promise_for(&shown), Line::names);
        let refusal = match (&self.promised[..], &shown.moves[..]) {
            (&[written], [_]) if meant.is_none() && shown.result.is_whole() => {
                Story::of(&shown.opening, written).refusal()
            }
            _ => None,
        };
        let cause = match refusal {
            Some(why) => msg!(
                "cause-illegal-caption",
                shown = shown.names(),
                named = named,
                why = Msg::from(why)
            ),
            None => msg!("cause-other-move", shown = shown.names(), named = named),
        };
        Explanation::wrong(meant.unwrap_or(shown), printed, cause)
    }
}
