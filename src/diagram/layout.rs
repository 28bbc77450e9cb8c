//! Where everything on a board goes.

use crate::rules::{Hole, Row, Side, Variant};
use crate::story::view::{Rows, View};

pub(super) type Point = (i32, i32);

/// From the centre of one hole to the next.
pub(super) const PITCH: i32 = 68;
pub(super) const RADIUS: i32 = 24;
/// From a hole's centre to the centre of a badge in one of its corners, along each axis.
pub(super) const CORNER: i32 = 22;
const MARGIN: i32 = 36;
pub(super) const WIDTH: i32 = 8 * PITCH + 2 * MARGIN;
/// The extra room between the two sides.
const DIVIDE: i32 = 8;
/// The band that holds a player's name, hand and stock.
const BAND: i32 = 34;
const RULER: i32 = 18;
/// The strip for badges, on its owner's side of each row.
const STRIP: i32 = 26;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) view: View,
    /// Whether the game has houses and stocks.
    is_full_game: bool,
}

impl Layout {
    pub(super) fn new(view: View, variant: Variant) -> Self {
        Self { view, is_full_game: variant == Variant::Zanzibar }
    }

    pub(super) fn rows(self) -> i32 {
        if self.view.rows == Rows::All { 4 } else { 2 }
    }

    fn top(self) -> i32 {
        BAND + if self.view.coordinates { RULER } else { 0 }
    }

    pub(super) fn height(self) -> i32 {
        2 * self.top() + self.rows() * (PITCH + self.strip()) + DIVIDE
    }

    fn strip(self) -> i32 {
        if self.view.badges { STRIP } else { 0 }
    }

    /// The step on the lattice from a hole toward its strip.
    pub(super) fn toward_strip(self, hole: Hole) -> i32 {
        if hole.side() == self.view.bottom { 1 } else { -1 }
    }

    /// The middle of the strip beside a hole.
    pub(super) fn strip_centre(self, hole: Hole) -> Point {
        let (x, y) = self.centre(hole);
        (x, y + self.toward_strip(hole) * (PITCH + STRIP - 2) / 2)
    }

    pub(super) fn shows(self, hole: Hole) -> bool {
        self.view.rows == Rows::All || hole.row() == Row::Front
    }

    pub(super) fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        Hole::all().filter(move |&hole| self.shows(hole))
    }

    pub(super) fn shows_stock(self) -> bool {
        self.is_full_game && self.view.stock
    }

    pub(super) fn is_square(self, hole: Hole) -> bool {
        self.is_full_game && hole.is_house()
    }

    /// A hole's place on a lattice of half pitches. Holes are at odd coordinates, and the lanes
    /// between them at even ones.
    pub(super) fn node(self, hole: Hole) -> Point {
        let cell =
            if self.view.bottom == Side::South { hole.cell() } else { 31 - hole.cell() } as i32;
        (cell % 8 * 2 + 1, cell / 8 * 2 + self.rows() - 3)
    }

    pub(super) fn point_of(self, (column, row): Point) -> Point {
        let divide = DIVIDE * (1 + (row - self.rows()).signum()) / 2;
        let strips = if row <= self.rows() { (row + 1) / 2 } else { row / 2 };
        (MARGIN + column * PITCH / 2, self.top() + row * PITCH / 2 + divide + strips * self.strip())
    }

    pub(super) fn centre(self, hole: Hole) -> Point {
        self.point_of(self.node(hole))
    }

    /// The baseline of a side's name, hand and stock.
    pub(super) fn band(self, side: Side) -> i32 {
        if side == self.view.bottom { self.height() - 13 } else { 27 }
    }

    /// The baseline of a side's hole numbers.
    pub(super) fn ruler(self, side: Side) -> i32 {
        if side == self.view.bottom { self.height() - self.top() + 15 } else { self.top() - 3 }
    }
}
