//! How a move may begin.

use super::ring::{self, HOUSE};
use super::ring_set::RingSet;
use super::{Direction, Hole, Illegal, Position, Row, Side, Stage, WrittenMove};

/// The largest handful that can begin a mtaji capture.
const MOST_TO_CAPTURE: u8 = 15;
/// Seeds taken from opposite these front holes, 1 and 2, must enter at hole 1 and go right.
const ENTER_LEFT: RingSet = RingSet::of_rows(0b0000_0011, 0);
/// Seeds taken from opposite holes 7 and 8 must enter at hole 8 and go left.
const ENTER_RIGHT: RingSet = RingSet::of_rows(0b1100_0000, 0);

/// The beginning of a move.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    /// A ring index.
    pub(super) at: u8,
    /// The way the first lap goes along the front row.
    pub(super) direction: Direction,
    pub(super) capture: bool,
}

/// A set of openings, all captures or all takasa.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Openings {
    /// The holes that go left, followed by those that go right.
    holes: RingSet,
    pub(super) capture: bool,
}

impl Openings {
    fn new(left: RingSet, right: RingSet, capture: bool) -> Self {
        Self { holes: left.followed_by(right), capture }
    }

    fn has(self, at: u8, direction: Direction) -> bool {
        self.holes.has(16 * direction as u8 + at)
    }

    #[inline]
    pub(super) fn has_hole(self, at: u8) -> bool {
        Direction::BOTH.iter().any(|&direction| self.has(at, direction))
    }

    fn without(self, at: u8) -> Self {
        let both_ways = RingSet::only(at).followed_by(RingSet::only(at));
        Self { holes: self.holes.without(both_ways), ..self }
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        self.holes.len() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.holes.is_empty()
    }
}

impl Iterator for Openings {
    type Item = Opening;

    #[inline]
    fn next(&mut self) -> Option<Opening> {
        let index = self.holes.pop()?;
        let direction = if index < 16 { Direction::Left } else { Direction::Right };
        Some(Opening { at: index % 16, direction, capture: self.capture })
    }
}

/// The way that seeds captured from opposite `at` must be sown, if the hole decides it.
#[inline]
pub(super) fn forced_direction(at: u8) -> Option<Direction> {
    match at {
        _ if ENTER_LEFT.has(at) => Some(Direction::Right),
        _ if ENTER_RIGHT.has(at) => Some(Direction::Left),
        _ => None,
    }
}

impl Position {
    /// The ways to begin a move, before any is struck for what it leads to.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn openings(&self) -> Openings {
        if self.front_row_lost() || self.lacks_seed_to_place() {
            return Openings::default();
        }
        let captures = self.captures();
        let all = if captures.is_empty() { self.takasas() } else { captures };
        self.blocked_on(self.turn).map_or(all, |at| all.without(at))
    }

    /// How many ways there are to begin a move. It is much quicker than counting the moves.
    #[inline]
    pub(crate) fn choices(&self) -> usize {
        self.openings().len()
    }

    /// The ring index of the blocked hole, if it is that side's.
    #[inline]
    pub(super) fn blocked_on(&self, side: Side) -> Option<u8> {
        self.blocked.filter(|hole| hole.side() == side).map(Hole::ring)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn captures(&self) -> Openings {
        let targets = self.own.front_with(1) & self.other.faced();
        if self.stage() == Stage::Namua {
            return Openings::new(targets.without(ENTER_LEFT), targets.without(ENTER_RIGHT), true);
        }
        let (mut left, mut right) = (RingSet::EMPTY, RingSet::EMPTY);
        let mut handfuls = self.own.with(2).without(self.own.with(MOST_TO_CAPTURE + 1));
        while let Some(at) = handfuls.pop() {
            let hits = |direction| targets.has(ring::advance(at, direction, self.own.get(at)));
            left = left | RingSet::only_if(at, hits(Direction::Left));
            right = right | RingSet::only_if(at, hits(Direction::Right));
        }
        Openings::new(left, right, true)
    }

    #[inline]
    fn takasas(&self) -> Openings {
        let holes = self.takasa_holes();
        // A lone kichwa goes toward the centre.
        let lone =
            |kichwa| RingSet::only_if(kichwa, self.own.front_with(1) == RingSet::only(kichwa));
        Openings::new(holes.without(lone(0)), holes.without(lone(7)), false)
    }

    #[inline]
    fn takasa_holes(&self) -> RingSet {
        let (occupied, several) = (self.own.front_with(1), self.own.front_with(2));
        match self.stage() {
            Stage::Mtaji => several.or_else(self.own.with(2)),
            Stage::Namua if self.house_is_functional() => {
                occupied.without(RingSet::only(HOUSE)).or_else(occupied)
            }
            Stage::Namua if self.rules.allows_namua_singleton(self.house[self.turn]) => occupied,
            Stage::Namua => several.or_else(occupied),
        }
    }

    /// The opening that a written move asks for, or the first rule that it breaks.
    pub(super) fn opening(&self, written: WrittenMove) -> Result<Opening, Illegal> {
        let require = |holds: bool, otherwise: Illegal| if holds { Ok(()) } else { Err(otherwise) };
        let hole = written.hole(self.turn);
        let (at, namua) = (hole.ring(), self.stage() == Stage::Namua);
        require(hole.side() == self.turn, Illegal::WrongTurn)?;
        require(namua || written.row.is_some(), Illegal::NoRow)?;
        require(!namua || hole.row() == Row::Front, Illegal::NamuaBackRow)?;
        require(self.own.get(at) > 0, Illegal::EmptyHole)?;
        require(namua || self.own.get(at) > 1, Illegal::Singleton)?;

        let captures = self.captures();
        let capture = !captures.is_empty();
        let asked = written.own_direction(self.turn).map(|way| self.translate(way, at, capture));
        let takes = match asked {
            Some(direction) if !namua => captures.has(at, direction),
            _ => captures.has_hole(at),
        };
        require(takes || !capture, Illegal::MustCapture)?;
        let forced = forced_direction(at).filter(|_| namua && capture);
        let direction = asked.or(forced).ok_or(Illegal::NoDirection)?;
        if capture {
            require(captures.has(at, direction), Illegal::WrongKichwa)?;
        } else {
            let barred = match namua {
                true if self.house_is_functional() => Illegal::HouseProtected,
                true => Illegal::Singleton,
                false => Illegal::FrontRowFirst,
            };
            require(self.takasa_holes().has(at), barred)?;
            require(self.takasas().has(at, direction), Illegal::LoneKichwa)?;
        }
        require(self.blocked != Some(hole), Illegal::Blocked)?;
        require(!self.lacks_seed_to_place(), Illegal::NoSeedLeft)?;
        Ok(Opening { at, direction, capture })
    }

    /// The opening of a move that may be illegal, if there are seeds to make it with.
    pub(super) fn opening_anyway(&self, hole: Hole, written: Direction) -> Option<Opening> {
        let (at, captures) = (hole.ring(), self.captures());
        let capture = match self.stage() {
            Stage::Namua => captures.has_hole(at),
            Stage::Mtaji => captures.has(at, self.translate(written, at, true)),
        };
        let possible =
            hole.side() == self.turn && self.own.get(at) > 0 && !self.lacks_seed_to_place();
        possible.then(|| Opening { at, direction: self.translate(written, at, capture), capture })
    }

    /// The direction that notation gives an opening.
    #[inline]
    pub(super) fn written_direction(&self, opening: Opening) -> Option<Direction> {
        let Opening { at, direction, capture } = opening;
        let forced = capture && self.stage() == Stage::Namua && forced_direction(at).is_some();
        (!forced).then(|| self.translate(direction, at, capture))
    }

    /// Turns a written direction into the way along the front row, or back. They are opposite
    /// when the move begins in the back row, and when `L` or `R` names a kichwa to sow away from.
    #[inline]
    fn translate(&self, direction: Direction, at: u8, capture: bool) -> Direction {
        let names_kichwa = capture && self.stage() == Stage::Namua;
        if names_kichwa || at >= 8 { direction.reversed() } else { direction }
    }
}
