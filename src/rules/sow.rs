//! The one sowing routine. Play, search and pictures all go through it.

use super::opening::{Opening, Openings, forced_direction};
use super::ring::{self, HOUSE, Ring};
use super::ring_set::RingSet;
use super::{Direction, Ending, Event, FUNCTIONAL, Hole, Illegal, Lift, Position, Stage};

/// The seeds that the house pays when it is the only hole to play.
const TAX: u8 = 2;
/// A move still going after this many laps counts as never-ending.
const LAP_LIMIT: u32 = 100_000;
/// Nearly every move is over before this lap, and never pays for the search for a cycle.
const WATCH_FROM: u32 = 32;

/// The board after a move, before the turn passes.
#[derive(Clone, Copy)]
pub(super) struct Sown {
    pub(super) own: Ring,
    pub(super) other: Ring,
    /// The mover's holes that were emptied on the way.
    pub(super) emptied: RingSet,
    /// Whether the move reached the choice between stopping and safari.
    pub(super) choice: bool,
}

/// What all the captures of a position have in common, or all its takasa.
#[derive(Clone, Copy)]
pub(super) struct Sower<'a> {
    pub(super) position: &'a Position,
    pub(super) capture: bool,
    namua: bool,
    /// The mover's holes that face seeds.
    facing: RingSet,
    /// The house, if it can stop a move.
    house: RingSet,
    blocked: RingSet,
}

impl<'a> Sower<'a> {
    #[inline]
    pub(super) fn new(position: &'a Position, capture: bool) -> Self {
        let (namua, rules) = (position.stage() == Stage::Namua, position.rules);
        let in_mtaji = if capture {
            rules.house_stops_mtaji_capture()
        } else {
            rules.house_stops_mtaji_takasa()
        };
        let house = RingSet::only_if(HOUSE, position.house[position.turn] & (namua | in_mtaji));
        let blocked = position
            .blocked_on(position.turn)
            .filter(|_| !capture)
            .map_or(RingSet::EMPTY, RingSet::only);
        Self { position, capture, namua, facing: position.other.faced(), house, blocked }
    }

    /// Whether it is plain, with nothing sown, that none of these moves is never-ending.
    ///
    /// One that is must lift every hole in time, or that hole would fill for ever. A capture never
    /// lifts a hole that faces seeds, and a takasa never lifts a house that stops it.
    #[inline]
    pub(super) fn all_end(&self, openings: Openings) -> bool {
        if self.capture {
            self.position.rules.ends_at_once()
        } else {
            self.house.has(HOUSE) & self.position.house_is_functional() & !openings.has_hole(HOUSE)
        }
    }

    /// Whether a move could come to the choice between stopping and safari.
    #[inline]
    pub(super) fn may_offer_safari(&self) -> bool {
        self.capture & self.house.has(HOUSE)
    }

    /// Plays an opening out, telling `observe` what happens. Only a never-ending move fails.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn sow(
        &self,
        opening: Opening,
        safari: bool,
        observe: impl FnMut(Event),
    ) -> Result<Sown, Illegal> {
        // Compiled once for each kind of move, so that a takasa never looks for a capture.
        if self.capture {
            self.run::<true>(opening, safari, observe)
        } else {
            self.run::<false>(opening, safari, observe)
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn run<const CAPTURE: bool>(
        &self,
        opening: Opening,
        safari: bool,
        mut observe: impl FnMut(Event),
    ) -> Result<Sown, Illegal> {
        let Position { mut own, mut other, turn, rules, .. } = *self.position;
        let Opening { mut at, mut direction, .. } = opening;
        let hole = |at| Hole::on_ring(turn, at);
        let (mut facing, mut emptied, mut choice) = (self.facing, RingSet::EMPTY, false);
        let (mut laps, mut watch) = (0, Watch::default());

        let mut lift = Lift::Start;
        let mut seeds = own.get(at) + u8::from(self.namua);
        if self.namua {
            if !CAPTURE && at == HOUSE && self.position.house_is_functional() {
                lift = Lift::Tax;
            }
            own.add_one(at);
            observe(Event::Place { hole: hole(at) });
        }
        let mut captures = CAPTURE && self.namua;

        let reason = loop {
            let mut from = at;
            if CAPTURE && captures {
                seeds = other.get(7 - at);
                other.empty(7 - at);
                facing = facing.without(RingSet::only(at));
                observe(Event::Capture { hole: Hole::on_ring(turn.opponent(), 7 - at), seeds });
                if facing.is_empty() && rules.ends_at_once() {
                    break Ending::Won;
                }
                // The back hole next to the kichwa, so that the kichwa gets the first seed.
                from = if direction == Direction::Right { 15 } else { 8 };
            } else {
                if !CAPTURE && lift == Lift::Tax {
                    seeds = TAX;
                    own.remove(at, TAX);
                } else {
                    own.empty(at);
                    emptied = emptied | RingSet::only(at);
                }
                observe(Event::Lift { hole: hole(at), seeds, reason: lift });
            }

            own.sow(from, direction, seeds);
            at = ring::advance(from, direction, seeds);
            let first = hole(ring::advance(from, direction, 1));
            observe(Event::Sow { first, last: hole(at), direction, seeds });

            (seeds, lift, laps) = (own.get(at), Lift::Relay, laps + 1);
            if seeds == 1 {
                break Ending::EmptyHole;
            }
            captures = CAPTURE && facing.has(at);
            if captures {
                direction = forced_direction(at).unwrap_or(direction);
            } else if !CAPTURE && self.blocked.has(at) {
                break Ending::Blocked;
            } else if self.house.without(emptied).has(at) && seeds >= FUNCTIONAL {
                if CAPTURE {
                    choice = true;
                    observe(Event::Choice { safari });
                }
                if !(CAPTURE && safari) {
                    break Ending::House;
                }
                lift = Lift::Safari;
            }
            if laps >= WATCH_FROM {
                watch.lap(laps, (own, at), captures)?;
            }
        };
        observe(Event::End { hole: hole(at), reason });
        Ok(Sown { own, other, emptied, choice })
    }
}

/// Finds the cycle of a never-ending move.
///
/// A relay can be undone in just one way, so a run of relays that never ends comes back to every
/// state that it passes. It is enough to remember any one state since the last capture.
#[derive(Default)]
struct Watch {
    seen: Option<((Ring, u8), u32)>,
}

impl Watch {
    #[cold]
    fn lap(&mut self, laps: u32, state: (Ring, u8), captures: bool) -> Result<(), Illegal> {
        match self.seen {
            _ if captures => self.seen = None,
            None => self.seen = Some((state, laps)),
            Some((seen, since)) if seen == state => {
                return Err(Illegal::Endless { period: Some(laps - since) });
            }
            Some(_) => {}
        }
        if laps >= LAP_LIMIT { Err(Illegal::Endless { period: None }) } else { Ok(()) }
    }
}
