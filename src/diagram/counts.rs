//! The seeds in the holes: as numbers, as dots or as both.

use std::f32::consts::TAU;
use std::fmt::Write;

use svg::node::element::Element;

use super::layout::RADIUS;
use super::{Canvas, pen};
use crate::rules::{Hole, Side};
use crate::story::Frame;
use crate::story::view::Counts;

/// More seeds than this can't be counted at a glance, and are shown by their number alone.
pub(super) const MOST_DOTS: u8 = 16;

impl Counts {
    pub(super) fn font_size(self) -> i32 {
        if self == Self::Both { 21 } else { 27 }
    }

    pub(super) fn dot_size(self) -> f32 {
        if self == Self::Both { 5.6 } else { 8.6 }
    }

    /// The dots for that many seeds, as path data relative to a hole's centre.
    pub(super) fn heap(self, seeds: u8) -> String {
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
        let (layout, palette, board) = (self.layout, self.palette, frame.scene.setup.board);
        let style = layout.view.seeds;
        let changed = |hole: &Hole| {
            frame.trace.since.is_some_and(|since| since.seeds(*hole) != board.seeds(*hole))
        };
        let mut drawn: Vec<_> =
            self.hollows(layout.holes().filter(changed), RADIUS, palette.changed).collect();
        let owned = Side::BOTH.into_iter().filter(|&side| frame.scene.setup.house[side]);
        drawn.extend(pen::stroke(owned.map(|side| self.wall(side)).collect(), palette.rim, 1.5));
        for (lit, color) in [(false, palette.count), (true, palette.changed_count)] {
            let holes = layout
                .holes()
                .filter(|hole| changed(hole) == lit)
                .map(|hole| (layout.centre(hole), board.seeds(hole)));
            let mut dots = String::new();
            for ((x, y), seeds) in holes
                .clone()
                .filter(|&(_, seeds)| style != Counts::Numbers && (1..=MOST_DOTS).contains(&seeds))
            {
                _ = write!(dots, "M{x} {y}{}", style.heap(seeds));
            }
            drawn.extend(pen::discs(dots, color, style.dot_size()));
            let numbered = |&(_, seeds): &(_, u8)| {
                if style == Counts::Dots { seeds > MOST_DOTS } else { seeds > 0 || lit }
            };
            drawn.extend(
                pen::numerals(holes.filter(numbered), style.font_size(), color).map(pen::bold),
            );
        }
        drawn
    }
}
