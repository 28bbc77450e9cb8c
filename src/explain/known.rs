//! What is known of the position that a diagram shows, and what may be assumed of the rest.

use crate::diagnostic::{Grid, Seeds};
use crate::rules::{
    Board, BySide, Hole, HoleSet, Position, Rules, SEEDS, Setup, Side, Stock, Variant,
};

/// With no more seeds than this off the board, all of them are taken to be in stock.
const NEARLY_OUT: u8 = 12;

/// A board of which some counts may be hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Partial {
    /// A hole known only to be occupied holds 1 here.
    pub(crate) board: Board,
    /// The holes whose counts are not known.
    pub(crate) hidden: HoleSet,
}

impl From<&Grid> for Partial {
    fn from(grid: &Grid) -> Self {
        let mut partial = Self::whole(grid.board());
        for hole in Hole::all().filter(|&hole| grid.seeds(hole).count().is_none()) {
            partial.hidden = partial.hidden | HoleSet::only(hole);
            partial.board.set(hole, u8::from(grid.seeds(hole) == Seeds::Some));
        }
        partial
    }
}

impl Partial {
    pub(super) fn whole(board: Board) -> Self {
        Self { board, hidden: HoleSet::EMPTY }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.hidden.is_empty()
    }

    /// Whether the two can be the same board.
    pub(super) fn matches(&self, other: &Self) -> bool {
        self.differences(other).is_empty()
    }

    /// Whether it shows a row's worth of counts, and some seeds.
    pub(super) fn says_enough(&self) -> bool {
        let has_seeds = Hole::all().any(|hole| !self.hides(hole) && self.board.seeds(hole) > 0);
        HoleSet::ALL.without(self.hidden).len() >= 8 && has_seeds
    }

    pub(crate) fn hides(&self, hole: Hole) -> bool {
        self.hidden.has(hole)
    }

    /// Whether any count of a front row is hidden.
    pub(crate) fn hides_front(&self) -> bool {
        Side::BOTH.iter().any(|&side| !(self.hidden & HoleSet::front_row(side)).is_empty())
    }

    /// Whether nothing at all is known of a side's front row, and so of what can be captured.
    pub(crate) fn lacks_a_front_row(&self) -> bool {
        Side::BOTH.iter().any(|&side| {
            HoleSet::front_row(side).without(self.hidden).is_empty()
                && self.board.front_is_empty(side)
        })
    }

    /// Whether it shows no more than one row.
    pub(super) fn is_one_row(&self) -> bool {
        HoleSet::ALL.without(self.hidden).len() <= 8
    }

    /// The holes in which the two can't be the same board.
    pub(crate) fn differences(&self, other: &Self) -> HoleSet {
        let (own, theirs) = (self.board.cells(), other.board.cells());
        if self.is_whole() && other.is_whole() {
            return HoleSet::of_cells(|cell| own[cell] != theirs[cell]);
        }
        // A hidden count is only a lower bound.
        HoleSet::of_cells(|cell| own[cell] > theirs[cell]).without(other.hidden)
            | HoleSet::of_cells(|cell| own[cell] < theirs[cell]).without(self.hidden)
    }

    /// How far apart the two are: in holes, and then in seeds.
    pub(super) fn distance(&self, other: &Self) -> (u32, u32) {
        let differences = self.differences(other);
        let seeds = differences
            .iter()
            .map(|hole| u32::from(self.board.seeds(hole).abs_diff(other.board.seeds(hole))));
        (differences.len(), seeds.sum())
    }
}

/// How much is known besides the counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// Nothing: it is a new position.
    Counts,
    /// The stage and whose turn it is, because a move led here.
    Stage,
    /// The houses and the stocks too, because it was played from the start or is given in full.
    Whole,
}

/// A position that later diagrams may follow from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known {
    pub(crate) setup: Setup,
    pub(crate) hidden: HoleSet,
    pub(crate) certainty: Certainty,
}

impl Known {
    pub(crate) fn new(partial: Partial, rules: Rules) -> Self {
        Self {
            setup: Setup::assumed(partial.board, rules),
            hidden: partial.hidden,
            certainty: Certainty::Counts,
        }
    }

    /// A position of which everything is known.
    pub(crate) fn whole(setup: Setup) -> Self {
        Self { setup, hidden: HoleSet::EMPTY, certainty: Certainty::Whole }
    }

    pub(crate) fn partial(&self) -> Partial {
        Partial { board: self.setup.board, hidden: self.hidden }
    }

    /// Each position that this may be, with the number of doubtful things that it assumes.
    pub(crate) fn positions(&self) -> Vec<(Position, u32)> {
        let mut positions: Vec<(Position, u32)> = Vec::new();
        for turn in [self.setup.turn, self.setup.turn.opponent()] {
            let out_of_turn =
                u32::from(turn != self.setup.turn && self.certainty > Certainty::Counts)
                    * (1 + u32::from(self.setup == Position::start(self.setup.rules).setup()));
            for (stock, odd_stage) in self.stocks(turn) {
                for (house, odd_house) in self.houses() {
                    let blocked = self.setup.blocked.filter(|_| out_of_turn == 0 && odd_house == 0);
                    let setup = Setup { turn, stock, house, blocked, ..self.setup };
                    let is_new = self.certainty == Certainty::Counts;
                    let position = if is_new { setup.as_typed() } else { setup }.validate();
                    let new =
                        position.ok().filter(|new| positions.iter().all(|known| known.0 != *new));
                    positions.extend(
                        new.map(|position| (position, out_of_turn + odd_stage + odd_house)),
                    );
                }
            }
        }
        positions.sort_by_key(|position| position.1);
        positions
    }

    fn stocks(&self, turn: Side) -> Vec<(BySide<Stock>, u32)> {
        let (mtaji, total) = (BySide::each(|_| Stock::Seeds(0)), self.setup.board.total());
        let unknown = self.setup.stock[turn] == Stock::Unknown;
        // So near the end of namua, it matters when the stocks run out. The mover's goes down
        // first.
        let stated = match SEEDS.saturating_sub(total) as u8 {
            left @ ..=NEARLY_OUT if unknown => {
                BySide::each(|side| Stock::Seeds((left + u8::from(side == turn)) / 2))
            }
            _ => self.setup.stock,
        };
        let could_be_mtaji =
            unknown && (self.certainty == Certainty::Counts || !self.hidden.is_empty());
        [(stated, 0)].into_iter().chain(could_be_mtaji.then_some((mtaji, 1))).collect()
    }

    /// Nobody can tell from the counts whether a house was once emptied.
    fn houses(&self) -> Vec<(BySide<bool>, u32)> {
        let in_doubt =
            self.certainty < Certainty::Whole && self.setup.rules.variant() == Variant::Zanzibar;
        let could_own = |side| self.setup.board.seeds(Hole::house(side)) > 0;
        let others =
            [(false, false), (true, true), (true, false), (false, true)].map(|(south, north)| {
                (BySide::new(south && could_own(Side::South), north && could_own(Side::North)), 1)
            });
        [(self.setup.house, 0)].into_iter().chain(others.into_iter().filter(|_| in_doubt)).collect()
    }
}
