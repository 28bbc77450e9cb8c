//! One thing that a move can be said to do, and whether a move does it.

use crate::diagnostic::Span;
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{Direction, Hole, HoleSet, Lift, Notation, Row, Stage, WrittenMove};
use crate::story::{Action, Lap, Story};

/// Which of a move's laps or captures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Nth {
    Any,
    Number(u32),
    Last,
}

impl Nth {
    fn of<T>(self, items: impl Iterator<Item = T>) -> Vec<T> {
        match self {
            Self::Any => items.collect(),
            Self::Number(number) => {
                items.skip((number as usize).saturating_sub(1)).take(1).collect()
            }
            Self::Last => items.last().into_iter().collect(),
        }
    }
}

/// What a hole does in a capture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Taken,
    Taker,
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Did {
    Is(WrittenMove),
    Starts(HoleSet),
    /// It begins in one of these, or sows on from one.
    Uses(HoleSet),
    /// It begins in one of these, captures one or enters at one.
    Opens(HoleSet),
    Goes(Direction),
    /// It puts the seed from the stock in one of these.
    Places(HoleSet),
    Captures,
    Takasa,
    CapturesAt(HoleSet, Part, Nth),
    /// It captures this many seeds: in all, or else in one capture, which is at one of these holes.
    Takes(u32, Option<HoleSet>, Nth),
    TakesInAll(u32),
    /// It captures or lifts this many, from these holes.
    TakesOrLifts(u32, HoleSet),
    /// It captures this many, or its first lap has them.
    Gathers(u32),
    /// It lifts one of these, captures it or captures from it.
    Involves(HoleSet),
    CapturesTimes(u32),
    Enters(HoleSet),
    /// The seeds of one capture: how many they are, where from, and a hole that one falls in.
    Brings(Option<u32>, HoleSet, HoleSet),
    /// The same, where that hole gets the first of them.
    BringsIn(Option<u32>, HoleSet, HoleSet),
    ChoosesKichwa,
    /// A lap has this many seeds, and is lifted from one of these holes.
    Handful(u32, HoleSet, Nth),
    /// The same, but the number may leave out the seed that has just come.
    HandfulOrOneFewer(u32, HoleSet),
    Lifts(HoleSet, Nth),
    /// A lap is lifted from one of these, or its first seed falls there.
    LapBegins(HoleSet, Nth),
    RelaysAt(HoleSet, Nth),
    /// It does not end with its first lap.
    GoesOn,
    Sows(HoleSet),
    LapSows(HoleSet, Nth),
    /// The second comes just after the first, among the holes that it sows, lifts, captures or
    /// captures from.
    Follows(HoleSet, HoleSet),
    /// One of these gets a seed, whether placed or sown.
    Receives(HoleSet),
    LapEnds(HoleSet, Nth),
    Ends(HoleSet),
    Laps(u32),
    Relays(u32),
    Empties(HoleSet),
    Changes(HoleSet),
    OffersSafari,
    Safari,
    Tax,
    Blocks(HoleSet),
    Wins,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Deed {
    pub(super) did: Did,
    pub(super) span: Span,
}

pub(super) fn start(story: &Story) -> Hole {
    story.written.hole(story.mover())
}

fn lifted(lap: &Lap) -> Option<Hole> {
    lap.lifted.map(|(hole, _)| hole)
}

fn relays(story: &Story) -> impl Iterator<Item = Lap> {
    story.laps().filter(|lap| matches!(lap.lifted, Some((_, Lift::Relay | Lift::Safari))))
}

/// "The second lap" may or may not count the sowing of what is captured.
fn laps(story: &Story, nth: Nth) -> Vec<Lap> {
    let mut laps = nth.of(story.laps());
    if matches!(nth, Nth::Number(_)) {
        laps.extend(nth.of(story.laps().filter(|lap| lap.lifted.is_some())));
    }
    laps
}

impl Did {
    /// Whether it only says which move is meant.
    pub(super) fn picks(self) -> bool {
        matches!(
            self,
            Self::Is(_)
                | Self::Starts(_)
                | Self::Uses(_)
                | Self::Opens(_)
                | Self::Goes(_)
                | Self::Places(_)
                | Self::CapturesAt(_, Part::Taker, _)
        )
    }

    pub(super) fn holds(self, story: &Story) -> bool {
        let legal = story.outcome.ok().map(|(legal, _)| legal);
        let is_in = |holes: HoleSet, hole: Option<Hole>| hole.is_some_and(|hole| holes.has(hole));
        let captures = |nth: Nth| nth.of(story.captures());
        let is_number = |seeds: u8, number: u32| u32::from(seeds) == number;
        match self {
            Self::Is(written) => {
                let named = |safari| {
                    story
                        .before
                        .play(WrittenMove { safari, ..written })
                        .ok()
                        .map(|(legal, _)| legal)
                };
                written.hole(story.mover()) == start(story)
                    && match legal {
                        _ if written.direction.is_none() && !written.safari => true,
                        Some(legal) => named(written.safari || legal.is_safari()) == Some(legal),
                        None => written.direction == story.written.direction,
                    }
            }
            Self::Starts(holes) => holes.has(start(story)),
            Self::Uses(holes) => {
                holes.has(start(story))
                    || Self::CapturesAt(holes, Part::Taker, Nth::Any).holds(story)
                    || story.laps().any(|lap| is_in(holes, lifted(&lap)))
            }
            Self::Opens(holes) => {
                holes.has(start(story))
                    || story.captures().any(|(hole, _)| holes.has(hole))
                    || Self::Enters(holes).holds(story)
            }
            Self::TakesOrLifts(number, holes) => {
                let is_at = Self::CapturesAt(holes, Part::Taken, Nth::Any).holds(story)
                    && holes != HoleSet::ALL;
                Self::Takes(number, Some(holes).filter(|_| is_at), Nth::Any).holds(story)
                    || story.laps().any(|lap| {
                        is_in(holes, lifted(&lap))
                            && (is_number(lap.seeds, number)
                                || holes != HoleSet::ALL && is_number(lap.seeds - 1, number))
                    })
            }
            Self::Gathers(number) => {
                let is_lifted = |lap: Lap| {
                    lap.lifted.is_some()
                        && (is_number(lap.seeds, number) || is_number(lap.seeds - 1, number))
                };
                Self::Takes(number, None, Nth::Any).holds(story)
                    || story.laps().next().is_some_and(is_lifted)
            }
            Self::Involves(holes) => {
                Self::Empties(holes).holds(story)
                    || Self::CapturesAt(holes, Part::Taker, Nth::Any).holds(story)
            }
            Self::GoesOn => story.laps().nth(1).is_some(),
            Self::Receives(holes) => {
                Self::Places(holes).holds(story) || Self::Sows(holes).holds(story)
            }
            Self::Goes(way) => {
                let along = |lap: Lap| {
                    let from = lifted(&lap).unwrap_or(lap.first);
                    if from.row() == Row::Back { lap.direction.reversed() } else { lap.direction }
                };
                let is_takasa = legal.is_some_and(|legal| !legal.is_capture());
                legal.and_then(|legal| legal.direction()) == Some(way)
                    || !is_takasa && story.laps().any(|lap| along(lap) == way)
            }
            Self::Places(holes) => story
                .beats
                .first()
                .is_some_and(|beat| matches!(beat.action, Action::Place(hole) if holes.has(hole))),
            Self::Captures => legal.is_some_and(|legal| legal.is_capture()),
            Self::Takasa => legal.is_some_and(|legal| !legal.is_capture()),
            Self::CapturesAt(holes, part, nth) => {
                let taken = captures(nth);
                let is_taken = taken.iter().any(|(hole, _)| holes.has(*hole));
                let is_first = matches!(nth, Nth::Any | Nth::Number(1)) && !taken.is_empty();
                let is_taker = is_first && holes.has(start(story))
                    || taken.iter().any(|(hole, _)| is_in(holes, hole.facing()));
                is_taken && part != Part::Taker || is_taker && part != Part::Taken
            }
            Self::Takes(number, at, nth) => {
                let taken = captures(nth);
                let there =
                    taken.iter().filter(|(hole, _)| at.is_none_or(|holes| holes.has(*hole)));
                let in_all = there.clone().map(|(_, seeds)| u32::from(*seeds)).sum::<u32>();
                in_all == number || there.clone().any(|(_, seeds)| is_number(*seeds, number))
            }
            Self::TakesInAll(number) => is_number(story.captured(), number),
            Self::CapturesTimes(number) => story.captures().count() == number as usize,
            Self::Enters(holes) => {
                story.laps().any(|lap| lap.lifted.is_none() && holes.has(lap.first))
            }
            Self::Brings(number, from, to) | Self::BringsIn(number, from, to) => {
                let reach = if matches!(self, Self::Brings(..)) { 16 } else { 1 };
                let mut brought =
                    story.captures().zip(story.laps().filter(|lap| lap.lifted.is_none()));
                brought.any(|((hole, seeds), lap)| {
                    (from.has(hole) || is_in(from, hole.facing()))
                        && number.is_none_or(|number| is_number(seeds, number))
                        && lap.path().take(reach).any(|hole| to.has(hole))
                })
            }
            Self::LapSows(holes, nth) => {
                laps(story, nth).iter().any(|lap| lap.path().take(16).any(|hole| holes.has(hole)))
            }
            Self::ChoosesKichwa => {
                story.before.stage() == Stage::Namua
                    && legal.is_some_and(|legal| legal.is_capture() && legal.direction().is_some())
            }
            Self::Handful(number, holes, nth) => laps(story, nth).iter().any(|lap| {
                is_number(lap.seeds, number)
                    && (holes == HoleSet::ALL
                        || is_in(holes, lifted(lap))
                        || holes.has(lap.first)
                        || lap.lifted.is_none()
                            && (story
                                .captures()
                                .any(|(hole, seeds)| holes.has(hole) && seeds == lap.seeds)))
            }),
            Self::HandfulOrOneFewer(number, holes) => (number..=number.saturating_add(1))
                .any(|number| Self::Handful(number, holes, Nth::Any).holds(story)),
            Self::Lifts(holes, nth) => laps(story, nth).iter().any(|lap| is_in(holes, lifted(lap))),
            Self::LapBegins(holes, nth) => {
                laps(story, nth).iter().any(|lap| is_in(holes, lifted(lap)) || holes.has(lap.first))
                    || story.captures().any(|(hole, _)| holes.has(hole))
            }
            Self::RelaysAt(holes, nth) => {
                nth.of(relays(story)).iter().any(|lap| is_in(holes, lifted(lap)))
            }
            Self::Sows(holes) => {
                story.laps().any(|lap| lap.path().take(16).any(|hole| holes.has(hole)))
            }
            Self::Follows(one, next) => {
                let is_along = |holes: Vec<Hole>| {
                    holes.windows(2).any(|pair| one.has(pair[0]) && next.has(pair[1]))
                };
                let taken = || story.captures().map(|(hole, _)| hole);
                is_along(story.laps().flat_map(|lap| lap.path().take(17)).collect())
                    || is_along(story.laps().filter_map(|lap| lifted(&lap)).collect())
                    || is_along(story.laps().map(|lap| lap.last).collect())
                    || is_along(taken().collect())
                    || is_along(taken().filter_map(Hole::facing).collect())
            }
            Self::LapEnds(holes, nth) => laps(story, nth).iter().any(|lap| holes.has(lap.last)),
            Self::Ends(holes) => {
                is_in(holes, story.ends())
                    || story.made().is_some_and(|(_, next)| next.winner().is_some())
                        && is_in(holes, story.laps().last().map(|lap| lap.last))
            }
            Self::Laps(number) => story.laps().count().max(1) == number as usize,
            Self::Relays(number) => relays(story).count() == number as usize,
            Self::Empties(holes) => {
                Self::Lifts(holes, Nth::Any).holds(story)
                    || story.captures().any(|(hole, _)| holes.has(hole))
            }
            Self::Changes(holes) => {
                Self::Empties(holes).holds(story)
                    || Self::Sows(holes).holds(story)
                    || holes.has(start(story))
            }
            Self::OffersSafari => story.beats.iter().any(|beat| beat.choice),
            Self::Safari => legal.is_some_and(|legal| legal.is_safari()),
            Self::Tax => story.laps().any(|lap| matches!(lap.lifted, Some((_, Lift::Tax)))),
            Self::Blocks(holes) => story
                .outcome
                .is_ok_and(|(legal, next)| legal.blocks() && is_in(holes, next.blocked())),
            Self::Wins => story.outcome.is_ok_and(|(_, next)| next.winner() == Some(story.mover())),
        }
    }

    /// What a move does in this respect.
    pub(super) fn truth(self, story: &Story, notation: Notation) -> Msg {
        let name = story.name(notation);
        match self {
            Self::Is(_) | Self::Starts(_) | Self::Goes(_) | Self::Places(_) => {
                msg!("truth-move", side = story.mover(), move = name)
            }
            Self::Captures
            | Self::Takasa
            | Self::CapturesAt(..)
            | Self::Takes(..)
            | Self::TakesInAll(_)
            | Self::CapturesTimes(_)
            | Self::ChoosesKichwa
            | Self::Involves(_) => {
                let each = story
                    .captures()
                    .take(8)
                    .map(|(hole, seeds)| msg!("truth-from", n = seeds, hole = hole));
                msg!("truth-captures", move = name, n = story.captured(), list = Arg::list(each))
            }
            Self::TakesOrLifts(..) | Self::Gathers(_) | Self::Empties(_)
                if story.captured() > 0 =>
            {
                Self::Captures.truth(story, notation)
            }
            Self::Ends(_) | Self::OffersSafari | Self::Safari => {
                msg!("truth-ends", move = name, hole = Arg::list(story.ends()))
            }
            Self::Blocks(_) => {
                let blocked = story
                    .outcome
                    .ok()
                    .filter(|(legal, _)| legal.blocks())
                    .and_then(|(_, next)| next.blocked());
                blocked.map_or(
                    msg!("truth-no-block", move = &name),
                    |hole| msg!("truth-blocks", move = &name, hole = hole),
                )
            }
            Self::Wins => msg!("truth-no-win", move = name),
            _ => {
                let lap = |lap: Lap| match lifted(&lap) {
                    Some(hole) => msg!("truth-lap", n = lap.seeds, hole = hole, to = lap.last),
                    None => {
                        msg!("truth-lap-entered", n = lap.seeds, hole = lap.first, to = lap.last)
                    }
                };
                let list = Arg::list(story.laps().take(8).map(lap));
                msg!("truth-sows", move = name, n = story.laps().count(), list = list)
            }
        }
    }

    /// The placeholder that gives it, for the figure's own move.
    pub(super) fn placeholder(self) -> Option<&'static str> {
        match self {
            Self::Is(_) => Some("move"),
            Self::Takes(_, None, Nth::Any) | Self::TakesInAll(_) => Some("captured"),
            Self::Ends(_) => Some("ends"),
            Self::Laps(_) => Some("laps"),
            _ => None,
        }
    }
}
