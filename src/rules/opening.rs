//! How a move may begin.

use super::ring::{self, HOUSE};
use super::{Direction, Hole, Illegal, Position, Row, Side, Stage, WrittenMove};

/// The largest handful that can begin a mtaji capture.
const MOST_TO_CAPTURE: u8 = 15;
/// Seeds taken from opposite these front holes, 1 and 2, must enter at hole 1 and go right.
const ENTER_LEFT: u16 = 0b0000_0011;
/// Seeds taken from opposite holes 7 and 8 must enter at hole 8 and go left.
const ENTER_RIGHT: u16 = 0b1100_0000;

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
    /// A bit for each ring index going left, and above those a bit for each going right.
    bits: u32,
    pub(super) capture: bool,
}

impl Openings {
    fn new(left: u16, right: u16, capture: bool) -> Self {
        Self { bits: u32::from(left) | (u32::from(right) << 16), capture }
    }

    fn has(self, at: u8, direction: Direction) -> bool {
        (self.bits >> (16 * direction as u8 + at)) & 1 == 1
    }

    fn has_hole(self, at: u8) -> bool {
        Direction::BOTH.iter().any(|&direction| self.has(at, direction))
    }

    fn without(self, at: u8) -> Self {
        Self { bits: self.bits & !(0x1_0001 << at), ..self }
    }

    pub(super) fn is_empty(self) -> bool {
        self.bits == 0
    }
}

impl Iterator for Openings {
    type Item = Opening;

    #[inline]
    fn next(&mut self) -> Option<Opening> {
        let bit = (self.bits != 0).then(|| self.bits.trailing_zeros() as u8)?;
        self.bits &= self.bits - 1;
        let direction = if bit < 16 { Direction::Left } else { Direction::Right };
        Some(Opening { at: bit % 16, direction, capture: self.capture })
    }
}

/// The way that seeds captured from opposite `at` must be sown, if the hole decides it.
#[inline]
pub(super) fn forced_direction(at: u8) -> Option<Direction> {
    match 1 << at {
        bit if bit & ENTER_LEFT != 0 => Some(Direction::Right),
        bit if bit & ENTER_RIGHT != 0 => Some(Direction::Left),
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

    /// The ring index of the blocked hole, if it is that side's.
    #[inline]
    pub(super) fn blocked_on(&self, side: Side) -> Option<u8> {
        self.blocked.filter(|hole| hole.side() == side).map(Hole::ring)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn captures(&self) -> Openings {
        let targets = u16::from(self.own.front_with(1) & self.other.faced());
        if self.stage() == Stage::Namua {
            return Openings::new(targets & !ENTER_LEFT, targets & !ENTER_RIGHT, true);
        }
        let (mut left, mut right) = (0, 0);
        for at in ring::indices(self.own.with(2) & !self.own.with(MOST_TO_CAPTURE + 1)) {
            let hits = |direction| (targets >> ring::advance(at, direction, self.own.get(at))) & 1;
            left |= hits(Direction::Left) << at;
            right |= hits(Direction::Right) << at;
        }
        Openings::new(left, right, true)
    }

    #[inline]
    fn takasas(&self) -> Openings {
        let holes = self.takasa_holes();
        // A lone kichwa goes toward the centre.
        let lone = |kichwa: u8| u16::from(self.own.front_with(1) == 1 << kichwa) << kichwa;
        Openings::new(holes & !lone(0), holes & !lone(7), false)
    }

    #[inline]
    fn takasa_holes(&self) -> u16 {
        let either = |first: u16, otherwise: u16| if first == 0 { otherwise } else { first };
        let occupied = u16::from(self.own.front_with(1));
        let several = u16::from(self.own.front_with(2));
        match self.stage() {
            Stage::Mtaji => either(several, self.own.with(2)),
            Stage::Namua if self.house_is_functional() => {
                either(occupied & !(1 << HOUSE), occupied)
            }
            Stage::Namua if self.rules.allows_namua_singleton() => occupied,
            Stage::Namua => either(several, occupied),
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
            require((self.takasa_holes() >> at) & 1 == 1, barred)?;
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
