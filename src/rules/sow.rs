//! The one sowing routine. Play, search and pictures all go through it.

use super::opening::{Opening, forced_direction};
use super::ring::{self, HOUSE, Ring};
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
    /// Whether the mover still owns the house.
    pub(super) house: bool,
    /// Whether the move reached the choice between stopping and safari.
    pub(super) choice: bool,
}

/// Plays an opening out, telling `observe` what happens. The only failure is a never-ending move.
#[inline(always)]
pub(super) fn sow(
    position: &Position,
    opening: Opening,
    safari: bool,
    mut observe: impl FnMut(Event),
) -> Result<Sown, Illegal> {
    let Position { mut own, mut other, turn, rules, .. } = *position;
    let Opening { mut at, mut direction, capture } = opening;
    let hole = |at| Hole::on_ring(turn, at);
    let namua = position.stage() == Stage::Namua;
    let blocked = position.blocked_on(turn).filter(|_| !capture);
    let house_stops = namua
        || if capture {
            rules.house_stops_mtaji_capture()
        } else {
            rules.house_stops_mtaji_takasa()
        };
    let mut house = position.house[turn];
    let mut choice = false;
    let mut laps = 0;
    let mut watch = Watch::default();

    let mut lift = Lift::Start;
    if namua {
        if !capture && at == HOUSE && position.house_is_functional() {
            lift = Lift::Tax;
        }
        own.add_one(at);
        observe(Event::Place { hole: hole(at) });
    }
    let mut captures = namua && capture;

    let reason = loop {
        let (from, seeds);
        if captures {
            let facing = 7 - at;
            seeds = other.get(facing);
            other.empty(facing);
            observe(Event::Capture { hole: Hole::on_ring(turn.opponent(), facing), seeds });
            if other.front_is_empty() && rules.ends_at_once() {
                break Ending::Won;
            }
            // The back hole next to the kichwa, so that the kichwa gets the first seed.
            from = if direction == Direction::Right { 15 } else { 8 };
        } else {
            from = at;
            if lift == Lift::Tax {
                seeds = TAX;
                own.remove(at, TAX);
            } else {
                seeds = own.get(at);
                own.empty(at);
                house &= at != HOUSE;
            }
            observe(Event::Lift { hole: hole(at), seeds, reason: lift });
        }

        own.sow(from, direction, seeds);
        at = ring::advance(from, direction, seeds);
        laps += 1;
        let first = hole(ring::advance(from, direction, 1));
        observe(Event::Sow { first, last: hole(at), direction, seeds });

        lift = Lift::Relay;
        if own.get(at) == 1 {
            break Ending::EmptyHole;
        }
        captures = capture && (other.faced() as u16 >> at) & 1 == 1;
        if captures {
            direction = forced_direction(at).unwrap_or(direction);
        } else {
            if blocked == Some(at) {
                break Ending::Blocked;
            }
            if (at == HOUSE) & house & house_stops && own.get(at) >= FUNCTIONAL {
                if capture {
                    choice = true;
                    observe(Event::Choice { safari });
                }
                if !(capture && safari) {
                    break Ending::House;
                }
                lift = Lift::Safari;
            }
        }
        if laps >= WATCH_FROM {
            watch.lap(laps, (own, at), captures)?;
        }
    };
    observe(Event::End { hole: hole(at), reason });
    Ok(Sown { own, other, house, choice })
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
