//! The parts of a board, each on its own, for a page to put together as a move is played.
//!
//! The functions that draw a figure draw these too, so a live board looks like a printed one. A
//! part that can lie in any hole is centred on the origin.

use svg::node::Blob;

use super::counts::MOST_DOTS;
use super::layout::{PITCH, Point, WIDTH};
use super::pen::{Element, markup};
use super::{Artist, Canvas, Ring, Stretch, sheet};
use crate::rules::{Hole, Side, Variant};
use crate::story::view::{Counts, View};

/// Stands for the path data that a page fills in.
const NO_PATH: &str = "M0 0";
/// A hole for drawing the parts that are the same in all of them.
const ANY_HOLE: Hole = Hole::house(Side::South);

pub(crate) struct Pieces<'a>(Canvas<'a>);

impl<'a> Artist<'a> {
    pub(crate) fn pieces(&self, view: View, variant: Variant) -> Pieces<'a> {
        Pieces(self.canvas(view, variant))
    }
}

impl Pieces<'_> {
    /// The empty board, with a group of class `trail` for the line that runs under the holes.
    pub(crate) fn board(&self) -> String {
        let trail = Element::new("g").with("class", "trail");
        let layers = self.0.board().into_iter().chain([trail]).chain(self.0.holes());
        sheet(WIDTH, self.0.layout.height()).add(Blob::new(markup(layers))).to_string()
    }

    pub(crate) fn size(&self) -> Point {
        (WIDTH, self.0.layout.height())
    }

    /// From the centre of one hole to the next.
    pub(crate) fn pitch(&self) -> i32 {
        PITCH
    }

    /// `None` if the hole is not shown.
    pub(crate) fn centre(&self, hole: Hole) -> Option<Point> {
        self.0.layout.shows(hole).then(|| self.0.layout.centre(hole))
    }

    pub(crate) fn is_square(&self, hole: Hole) -> bool {
        self.0.layout.is_square(hole)
    }

    fn centred(&self, hole: Hole, elements: impl IntoIterator<Item = Element>) -> String {
        let (x, y) = self.0.layout.centre(hole);
        let group = Element::new("g").with("transform", format!("translate(-{x} -{y})"));
        markup([group.holding(markup(elements))])
    }

    /// The light in a hole like that one, when its count has changed.
    pub(crate) fn lit(&self, like: Hole) -> String {
        self.centred(like, self.0.lit([like].into_iter()))
    }

    /// A ring round a hole like that one.
    pub(crate) fn ring(&self, kind: Ring, like: Hole) -> String {
        self.centred(like, self.0.rings(kind, [like]))
    }

    /// Each count from 0 up. The last serves for all higher ones, with its number changed.
    pub(crate) fn counts(&self, is_lit: bool) -> Vec<String> {
        let last = if self.0.layout.view.seeds == Counts::Numbers { 1 } else { MOST_DOTS + 1 };
        (0..=last)
            .map(|seeds| markup(self.0.seeds([((0, 0), seeds)].into_iter(), is_lit)))
            .collect()
    }

    pub(crate) fn change(&self) -> String {
        self.centred(ANY_HOLE, self.0.changes(&[(ANY_HOLE, 1)]).into_iter().flatten())
    }

    pub(crate) fn cross(&self) -> String {
        self.centred(ANY_HOLE, self.0.cross(ANY_HOLE).into_iter().flatten())
    }

    pub(crate) fn padlock(&self) -> String {
        self.centred(ANY_HOLE, self.0.padlock(ANY_HOLE))
    }

    /// The paths that take the lines and the arrowheads of a trail's stretches.
    pub(crate) fn trail(&self) -> [String; 2] {
        [self.0.line(NO_PATH.into()), self.0.arrowheads(NO_PATH.into())].map(markup)
    }

    /// The way into a hole: from another, or else from the board's edge.
    pub(crate) fn stretch(&self, from: Option<Hole>, to: Hole) -> Stretch {
        from.map_or_else(|| self.0.entry(to), |from| self.0.stretch(from, to))
    }

    pub(crate) fn capture(&self, hole: Hole) -> String {
        markup(self.0.captures(&[hole]))
    }

    pub(crate) fn wall(&self, side: Side) -> String {
        markup(self.0.walls([side].into_iter()))
    }

    pub(crate) fn turn_sign(&self, side: Side) -> String {
        markup(self.0.turn_sign(side))
    }

    pub(crate) fn hand(&self, side: Side) -> String {
        markup(self.0.hand(side, 0))
    }

    pub(crate) fn stock(&self, side: Side) -> String {
        markup(self.0.stock(side, 0))
    }
}
