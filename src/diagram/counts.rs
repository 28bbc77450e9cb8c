//! The seeds in the holes: as numbers, as dots or as both.

use std::f32::consts::TAU;
use std::fmt::Write;

use super::layout::{Point, RADIUS};
use super::pen::Element;
use super::{Canvas, pen};
use crate::rules::{Hole, Side};
use crate::story::Frame;
use crate::story::view::Counts;

/// More seeds than this can't be counted at a glance, and are shown by their number alone.
pub(super) const MOST_DOTS: u8 = 16;

impl Counts {
    fn font_size(self) -> i32 {
        if self == Self::Both { 21 } else { 27 }
    }

    fn dot_size(self) -> f32 {
        if self == Self::Both { 5.6 } else { 8.6 }
    }

    /// The dots for that many seeds, as path data relative to a hole's centre.
    fn heap(self, seeds: u8) -> String {
        // Round a number, the seeds lie side by side from the bottom up, so that none reads as an accent.
        let ring = |count: u8, radius: f32| {
            let step = TAU / f32::from(if self == Self::Both { MOST_DOTS } else { count });
            let first = if self == Self::Both {
                (TAU - step * (f32::from(count) - 1.0)) / 2.0
            } else {
                0.0
            };
            (0..count)
                .map(move |index| (first + step * f32::from(index)).sin_cos())
                .map(move |(sin, cos)| (radius * sin, -radius * cos))
        };
        let rings = match (self, seeds) {
            (Self::Numbers, _) => [(0, 0.0); 2],
            _ if seeds > MOST_DOTS => [(0, 0.0); 2],
            (Self::Both, _) => [(seeds, 17.5), (0, 0.0)],
            (Self::Dots, 1) => [(1, 0.0), (0, 0.0)],
            (Self::Dots, ..=5) => [(seeds, 5.0 + 1.2 * f32::from(seeds)), (0, 0.0)],
            (Self::Dots, ..=9) => [(seeds - 1, 14.0), (1, 0.0)],
            (Self::Dots, _) => [(seeds - seeds / 3, 17.5), (seeds / 3, 7.8)],
        };
        let (mut data, mut from) = (String::new(), (0, 0));
        for (x, y) in rings.into_iter().flat_map(|(count, radius)| ring(count, radius)) {
            let to = (x.round() as i32, y.round() as i32);
            _ = write!(data, "m{} {}h.01", to.0 - from.0, to.1 - from.1);
            from = to;
        }
        data
    }
}

impl Canvas<'_> {
    /// Every count. A hole that has changed is lit, and shows its count even when that is 0.
    pub(super) fn counts(&self, frame: &Frame) -> Vec<Element> {
        let (layout, setup) = (self.layout, &frame.scene.setup);
        let changed = |hole: &Hole| {
            frame.trace.since.is_some_and(|since| since.seeds(*hole) != setup.board.seeds(*hole))
        };
        let mut drawn: Vec<_> = self.lit(layout.holes().filter(changed)).collect();
        drawn.extend(self.walls(Side::BOTH.into_iter().filter(|&side| setup.house[side])));
        for is_lit in [false, true] {
            let holes = layout.holes().filter(|hole| changed(hole) == is_lit);
            let counts = holes.map(|hole| (layout.centre(hole), setup.board.seeds(hole)));
            drawn.extend(self.seeds(counts, is_lit));
        }
        drawn
    }

    pub(super) fn lit(
        &self,
        holes: impl Iterator<Item = Hole> + Clone,
    ) -> impl Iterator<Item = Element> {
        self.hollows(holes, RADIUS, self.palette.changed)
    }

    /// The inner walls of houses that are still owned.
    pub(super) fn walls(&self, owners: impl Iterator<Item = Side>) -> Option<Element> {
        let (inner, across) = (RADIUS - 3, 2 * (RADIUS - 3));
        let wall = |house| {
            let (x, y) = self.layout.centre(house);
            format!("M{} {}h{across}v{across}h-{across}z", x - inner, y - inner)
        };
        let houses = owners.map(Hole::house).filter(|&house| self.layout.is_square(house));
        pen::stroke(houses.map(wall).collect(), self.palette.rim, 1.5)
    }

    /// Some counts, each with the centre of its hole.
    pub(super) fn seeds(
        &self,
        counts: impl Iterator<Item = (Point, u8)> + Clone,
        is_lit: bool,
    ) -> impl Iterator<Item = Element> {
        let style = self.layout.view.seeds;
        let color = if is_lit { self.palette.changed_count } else { self.palette.count };
        let has_dots =
            |&(_, seeds): &(_, u8)| style != Counts::Numbers && (1..=MOST_DOTS).contains(&seeds);
        let mut dots = String::new();
        for ((x, y), seeds) in counts.clone().filter(has_dots) {
            _ = write!(dots, "M{x} {y}{}", style.heap(seeds));
        }
        let has_number = |&(_, seeds): &(_, u8)| {
            if style == Counts::Dots { seeds > MOST_DOTS } else { seeds > 0 || is_lit }
        };
        let numbers = pen::numerals(counts.filter(has_number), style.font_size(), color);
        pen::discs(dots, color, style.dot_size()).into_iter().chain(numbers.map(pen::bold))
    }
}
