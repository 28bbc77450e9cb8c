//! Finding the legal moves, and playing a written one.

use super::opening::{Opening, Openings};
use super::ring::HOUSE;
use super::sow::{Sower, Sown};
use super::{Board, BySide, Direction, Event, Hole, Illegal, Move, Position, WrittenMove};

/// The legal moves of a position, each with the position after it.
#[derive(Clone)]
pub struct Moves<'a> {
    sower: Sower<'a>,
    openings: Openings,
    /// An opening whose move could stop in the house, and whose safari comes next.
    safari: Option<Opening>,
}

impl Moves<'_> {
    /// Whether it is plain, with nothing sown, that no opening is struck for what it leads to.
    #[inline]
    fn are_all_legal(&self) -> bool {
        self.sower.all_end(self.openings) & self.sower.position.blocked.is_none()
    }

    #[inline]
    pub(super) fn are_none(mut self) -> bool {
        if self.are_all_legal() { self.openings.is_empty() } else { self.next().is_none() }
    }

    /// The move that an opening makes, unless it is struck, and whether it reaches the choice.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn attempt(&self, opening: Opening, safari: bool) -> (Option<Sown>, bool) {
        let sown = self.sower.sow(opening, safari, |_| {}).ok();
        (
            sown.filter(|sown| self.sower.position.takes_what_it_owes(sown)),
            sown.is_some_and(|sown| sown.choice),
        )
    }
}

impl Iterator for Moves<'_> {
    type Item = (Move, Position);

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn next(&mut self) -> Option<(Move, Position)> {
        loop {
            let (opening, safari) = match self.safari.take() {
                Some(opening) => (opening, true),
                None => (self.openings.next()?, false),
            };
            let (sown, choice) = self.attempt(opening, safari);
            self.safari = (choice && !safari).then_some(opening);
            if let Some(sown) = sown {
                return Some(self.sower.position.finish(opening, safari, &sown));
            }
        }
    }

    /// Counting needs no resulting positions.
    #[inline]
    fn count(self) -> usize {
        let are_all_legal = self.are_all_legal();
        if are_all_legal && !self.sower.may_offer_safari() {
            return self.openings.len();
        }
        let safari =
            |opening| usize::from(are_all_legal || self.attempt(opening, true).0.is_some());
        let mut count = self.safari.map_or(0, safari);
        for opening in self.openings {
            let (sown, choice) = self.attempt(opening, false);
            count += usize::from(sown.is_some()) + if choice { safari(opening) } else { 0 };
        }
        count
    }
}

impl Position {
    /// The legal moves, in no particular order. There are none when the game is over.
    #[inline]
    pub fn moves(&self) -> Moves<'_> {
        let openings = self.openings();
        Moves { sower: Sower::new(self, openings.capture), openings, safari: None }
    }

    /// The legal moves, by hole and then direction.
    pub(crate) fn sorted_moves(&self) -> Vec<(Move, Self)> {
        let mut moves = Vec::new();
        for found in self.moves() {
            moves.insert(moves.partition_point(|&(legal, _)| legal < found.0), found);
        }
        moves
    }

    /// Plays a move, and gives it in full with the position after it.
    pub fn play(&self, written: WrittenMove) -> Result<(Move, Self), Illegal> {
        self.play_observed(written, |_| {})
    }

    /// Plays a move, telling `observe` what happens. A move that can only be refused after
    /// sowing it, such as a never-ending one, reports the events up to then.
    ///
    /// ```
    /// use ubao::rules::{Event, Position, Rules};
    ///
    /// let mut laps = 0;
    /// Position::start(Rules::default()).play_observed("A7R".parse()?, |event| {
    ///     if let Event::Sow { .. } = event {
    ///         laps += 1;
    ///     }
    /// })?;
    /// assert_eq!(laps, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_observed(
        &self,
        written: WrittenMove,
        observe: impl FnMut(Event),
    ) -> Result<(Move, Self), Illegal> {
        if self.winner().is_some() {
            return Err(Illegal::GameOver);
        }
        let opening = self.opening(written)?;
        let sown = Sower::new(self, opening.capture).sow(opening, written.safari, observe)?;
        if !self.takes_what_it_owes(&sown) {
            return Err(Illegal::OwedCapture);
        }
        if written.safari && !sown.choice {
            return Err(Illegal::NoSafari);
        }
        let (played, next) = self.finish(opening, written.safari, &sown);
        let false_stars = written.stars > WrittenMove::from(played).stars;
        if false_stars || (written.wins && next.winner().is_none()) {
            return Err(Illegal::FalseMark);
        }
        Ok((played, next))
    }

    /// The board that a move would leave if no rule stood in the way of its beginning.
    pub(crate) fn play_anyway(&self, hole: Hole, direction: Direction) -> Option<Board> {
        let opening = self.opening_anyway(hole, direction)?;
        Some(
            self.finish(
                opening,
                false,
                &Sower::new(self, opening.capture).sow(opening, false, |_| {}).ok()?,
            )
            .1
            .board(),
        )
    }

    #[inline]
    fn takes_what_it_owes(&self, sown: &Sown) -> bool {
        self.blocked_on(self.turn.opponent()).is_none_or(|at| sown.other.get(at) == 0)
    }

    /// Passes the turn, and settles the stock, the houses and takasia.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn finish(&self, opening: Opening, safari: bool, sown: &Sown) -> (Move, Self) {
        let (mover, opponent) = (self.turn, self.turn.opponent());
        let keeps_house = self.house[mover] & !sown.emptied.has(HOUSE);
        let mut next = Self {
            own: sown.other,
            other: sown.own,
            turn: opponent,
            stock: BySide::seated(mover, self.stock[mover].drawn(), self.stock[opponent]),
            house: BySide::seated(
                mover,
                keeps_house,
                self.house[opponent] & (sown.other.get(HOUSE) > 0),
            ),
            ..*self
        };
        next.one_sided &= sown.own.front_is_empty() || sown.other.front_is_empty();
        let block = if self.stock[mover].drawn().is_empty() && !opening.capture {
            next.takasia()
        } else {
            None
        };
        // Only from a made-up position can the blocked side have emptied the hole.
        let owed = |hole: &Hole| {
            hole.side() == mover
                && self.rules.blocker_owes_capture()
                && sown.own.get(hole.ring()) > 0
        };
        next.blocked = block.or(self.blocked.filter(owed));
        let played = Move {
            hole: Hole::on_ring(mover, opening.at),
            direction: self.written_direction(opening),
            safari,
            capture: opening.capture,
            blocks: block.is_some(),
        };
        (played, next)
    }
}
