//! Looking for several moves in a row that lead to a board, or come near it.

use super::Words;
use super::known::{Certainty, Partial};
use super::outcome::{Line, Moment, Origin, certain_beats};
use crate::game;
use crate::rules::{
    Board, BySide, Hole, HoleSet, Move, Position, SEEDS, Side, Stage, Stock, WrittenMove,
};
use crate::story::Story;

/// The most moves that are tried between two diagrams, unless the text names them.
pub(super) const LONG_LINE: usize = 8;
/// Lines of up to this many moves are few enough that a near miss of one is no accident.
pub(super) const SHORT_LINE: usize = 2;
/// A line may assume so much in all: its moves, and doubtful things such as a move out of turn.
const MOST_ASSUMED: usize = 4;
/// Boards this many holes away are kept as possible corrections; more, if the text names the moves.
const NEAR: u32 = 2;
pub(super) const NEAR_AS_NAMED: u32 = 4;
/// A text may begin by recalling each side's last move.
const MOST_MADE_ALREADY: usize = 2;
/// How many lines of each kind are kept.
const MOST_KEPT: usize = 200;
/// A move over hidden holes is told beat by beat, which takes as long as this many others.
const COST_OF_HIDDEN: u32 = 16;

/// The counts of a board, packed so that a position is compared with them in a few steps.
struct Packed {
    counts: BySide<u128>,
    /// All the bits of each hole whose count is shown.
    shown: BySide<u128>,
}

/// The lowest bit of each byte that is not zero.
fn nonzero(bytes: u128) -> u128 {
    let halved = bytes | bytes >> 4;
    let quartered = halved | halved >> 2;
    (quartered | quartered >> 1) & (u128::MAX / 0xff)
}

impl Packed {
    fn new(target: &Partial, also_hidden: HoleSet) -> Self {
        let both = Partial { hidden: target.hidden | also_hidden, ..*target };
        let mut shown = Board::default();
        Hole::all().filter(|&hole| !both.hides(hole)).for_each(|hole| shown.set(hole, u8::MAX));
        Self {
            counts: BySide::each(|side| target.board.packed(side)),
            shown: BySide::each(|side| shown.packed(side)),
        }
    }

    fn differing(&self, position: &Position, side: Side) -> u128 {
        nonzero((position.packed(side) ^ self.counts[side]) & self.shown[side])
    }

    /// The holes of the side that is not to move which differ, and which no capture can mend.
    fn past_mending(&self, position: &Position) -> u32 {
        let side = position.turn().opponent();
        let emptied = !nonzero(self.counts[side]) & u128::from(u64::MAX);
        (self.differing(position, side) & !emptied).count_ones()
    }
}

pub(super) struct LineSearch<'a> {
    target: &'a Partial,
    words: &'a Words,
    /// How many holes a board may be from the target, and still be kept.
    tolerance: u32,
    /// The positions that it may still visit.
    pub(super) budget: u32,
    pub(super) ran_out: bool,
    /// The lines that give the target, at their end or within their last move.
    pub(super) exact: Vec<Line>,
    pub(super) near: Vec<Line>,
    /// How near the target a line came before hidden holes made it impossible to follow.
    pub(super) nearest_loose_end: u32,
    is_done: bool,
}

impl<'a> LineSearch<'a> {
    pub(super) fn new(target: &'a Partial, words: &'a Words, budget: u32) -> Self {
        Self {
            target,
            words,
            tolerance: NEAR,
            budget,
            ran_out: false,
            exact: Vec::new(),
            near: Vec::new(),
            nearest_loose_end: u32::MAX,
            is_done: false,
        }
    }

    /// A search that keeps no near miss, and is the quicker for it.
    pub(super) fn exact_only(target: &'a Partial, words: &'a Words, budget: u32) -> Self {
        Self { tolerance: 0, ..Self::new(target, words, budget) }
    }

    pub(super) fn keep_only_exact(&mut self) {
        self.tolerance = 0;
    }

    /// Whether it has found whole moves that give the target, and that the caption allows.
    pub(super) fn is_done(&self) -> bool {
        self.is_done
    }

    fn keep(&mut self, line: Line) {
        let is_exact = line.result.matches(self.target);
        let is_answer = is_exact && line.moment == Moment::End && self.words.allow(&line);
        self.is_done |= is_answer;
        let lines = if is_exact { &mut self.exact } else { &mut self.near };
        if lines.len() < MOST_KEPT || is_answer {
            lines.push(line);
        }
    }

    /// Tries the moves that the text names, from a diagram.
    pub(super) fn as_named(&mut self, origin: &Origin) {
        for moves in [&self.words.named, &self.words.led_by] {
            // The first that it names may have been made already.
            for skipped in 0..moves.len().saturating_sub(1).min(MOST_MADE_ALREADY + 1) {
                for line in as_written(origin, &moves[skipped..], self.words) {
                    if line.moves.len() > 1 && line.result.distance(self.target).0 <= NEAR_AS_NAMED
                    {
                        self.keep(line);
                    }
                }
            }
        }
    }

    /// Tries every line of that many moves that leaves as many seeds as the target has, give or
    /// take what `slack` allows.
    pub(super) fn search(&mut self, origin: &Origin, length: usize, slack: impl Fn(i32) -> bool) {
        let known = origin.known;
        let packed = Packed::new(self.target, known.hidden);
        for &(opening, doubts) in &origin.positions {
            let is_likely =
                doubts as usize + length <= MOST_ASSUMED || is_worth_a_long_line(origin, &opening);
            let surplus = (known.hidden | self.target.hidden)
                .is_empty()
                .then(|| self.surplus(&opening, length));
            if is_likely && !self.is_done && surplus.is_none_or(&slack) {
                self.extend(&mut Line::new(origin, opening, doubts), &opening, length, &packed);
            }
        }
    }

    /// How many seeds the target has beyond those on the board after that many moves. Each namua
    /// move adds one. A win may leave any number in hand.
    fn surplus(&self, opening: &Position, length: usize) -> i32 {
        let total = opening.board().total();
        let stock = |side| match opening.stock(side) {
            Stock::Seeds(seeds) => u32::from(seeds),
            Stock::Unknown => SEEDS - total,
        };
        let (own, other) = (stock(opening.turn()), stock(opening.turn().opponent()));
        let length = length as u32;
        let placed = own.min(length.div_ceil(2)) + other.min(length / 2);
        let surplus = self.target.board.total() as i32 - (total + placed) as i32;
        let is_won = Side::BOTH.iter().any(|&side| self.target.board.front_is_empty(side));
        if is_won { surplus.max(0) } else { surplus }
    }

    fn extend(&mut self, line: &mut Line, position: &Position, length: usize, packed: &Packed) {
        let is_hidden = !line.result.is_whole();
        if length == 1
            && line.moves.len() >= SHORT_LINE
            && packed.past_mending(position) > self.tolerance
        {
            return;
        }
        for (played, next) in position.moves() {
            let budget = self.budget.checked_sub(if is_hidden { COST_OF_HIDDEN } else { 1 });
            self.ran_out |= budget.is_none();
            // With every count shown, one answer is as good as another.
            let Some(budget) = budget.filter(|_| !self.is_done || !self.target.is_whole()) else {
                return;
            };
            self.budget = budget;
            if is_hidden && !self.can_follow(line, position, played) {
                continue;
            }
            line.moves.push(played);
            if length > 1 {
                self.extend(line, &next, length - 1, packed);
            } else {
                self.keep_if_near(line, position, &next, packed);
            }
            line.moves.pop();
        }
    }

    /// Whether a move goes the same way whatever the hidden holes hold.
    fn can_follow(&mut self, line: &Line, position: &Position, played: Move) -> bool {
        let story = Story::of(position, played.into());
        let certain = certain_beats(&story, &Partial { board: position.board(), ..line.result });
        if let Some(last) = story.beats.get(..certain).and_then(<[_]>::last) {
            let end = Partial { board: last.after.setup.board, ..line.result };
            self.nearest_loose_end = self.nearest_loose_end.min(end.distance(self.target).0);
        }
        certain == usize::MAX
    }

    fn keep_if_near(&mut self, line: &Line, position: &Position, next: &Position, packed: &Packed) {
        let Some(&played) = line.moves.last() else { return };
        let [own, other] = [position.turn(), next.turn()].map(|side| packed.differing(next, side));
        // Seeds left behind in several captured holes all lie in the opponent's front row.
        let may_be_left_behind =
            own == 0 && other >> 64 == 0 && played.is_capture() && self.tolerance > 0;
        if own.count_ones() + other.count_ones() <= self.tolerance || may_be_left_behind {
            self.keep(Line {
                result: Partial { board: next.board(), ..line.result },
                ..line.clone()
            });
        }
        if line.moves.len() == SHORT_LINE && own | other != 0 && packed.past_mending(position) == 0
        {
            for (beat, index) in Story::of(position, played.into()).beats.iter().zip(0..) {
                let result = Partial { board: beat.after.setup.board, ..line.result };
                if result.matches(self.target) {
                    self.keep(Line { result, moment: Moment::Beat(index), ..line.clone() });
                }
            }
        }
    }
}

/// A long line is taken to come from a real game, in which all the seeds are in play and each side
/// moves in its turn. It is tried with any houses that could matter.
fn is_worth_a_long_line(origin: &Origin, opening: &Position) -> bool {
    let (known, total) = (origin.known, opening.board().total());
    let in_namua = opening.stage() == Stage::Namua;
    let in_turn = match known.certainty {
        Certainty::Counts => {
            !in_namua || (opening.turn() == Side::South) == total.is_multiple_of(2)
        }
        Certainty::Stage | Certainty::Whole => opening.turn() == known.setup.turn,
    };
    let is_as_assumed =
        opening.stage() == Stage::Mtaji && known.setup.stock[opening.turn()].is_empty();
    in_turn
        && known.hidden.is_empty()
        && (in_namua || (is_as_assumed && opening.setup().house == known.setup.house))
}

/// The line after each of some written moves, for as long as they can be played and followed.
pub(super) fn as_written(origin: &Origin, written: &[WrittenMove], words: &Words) -> Vec<Line> {
    let mut lines = Vec::new();
    for moves in words.readings(written) {
        for &(opening, doubts) in &origin.positions {
            let mut line = Line::new(origin, opening, doubts);
            for story in game::play(opening, moves.iter().copied()) {
                let is_certain = certain_beats(&story, &line.result) == usize::MAX;
                let Some((played, next)) = story.made().filter(|_| is_certain) else { break };
                let result = Partial { board: next.board(), ..line.result };
                line = line.then(played, result);
                lines.push(line.clone());
            }
        }
    }
    lines
}
