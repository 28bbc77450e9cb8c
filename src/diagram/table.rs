//! The board itself, and what stands round its edges.

use super::Canvas;
use super::layout::{PITCH, RADIUS, WIDTH};
use super::pen::{self, Element};
use crate::i18n::msg;
use crate::rules::{Hole, Side};
use crate::story::Frame;

/// Where a player's name begins, leaving room for the sign of whose move it is.
const NAME_X: i32 = 46;
const STOCK_X: i32 = WIDTH - 46;
const BAND_SIZE: i32 = 18;

impl Canvas<'_> {
    /// A slab with round corners, from `top` down to `bottom`.
    pub(super) fn slab(&self, top: i32, bottom: i32, color: &str) -> Element {
        let placed = Element::new("rect").with("x", 1).with("y", top + 1);
        let sized = placed.with("width", WIDTH - 2).with("height", bottom - top - 2).with("rx", 18);
        sized.with("fill", color).with("stroke", self.palette.edge).with("stroke-width", 2)
    }

    /// The wood, the names and the coordinates.
    pub(super) fn board(&self) -> Vec<Element> {
        let (layout, palette) = (self.layout, self.palette);
        let height = layout.height();
        let grain = palette.grain.and_then(|color| {
            let line = |y: i32| format!("M3 {y}q{} {} 305 0t305 0", 90 + y * 7 % 130, y % 23 - 11);
            pen::stroke((24..height - 20).step_by(31).map(line).collect(), color, 1.5)
                .map(|path| path.with("opacity", ".13"))
        });
        let divide = pen::stroke(format!("M14 {}H{}", height / 2, WIDTH - 14), palette.edge, 1.5);
        let names = Side::BOTH.map(|side| {
            pen::bold(pen::words(
                &self.words.say(&msg!(side.to_string())),
                (NAME_X, layout.band(side)),
                "start",
                BAND_SIZE,
                palette.ink,
            ))
        });
        let fronts = Hole::all().skip(8).take(16);
        let numbers = fronts.map(|hole| {
            (
                (layout.centre(hole).0, layout.ruler(hole.side()) - 6),
                char::from(b'0' + hole.number()),
            )
        });
        let letters =
            layout.holes().step_by(8).map(|hole| ((17, layout.centre(hole).1), hole.letter()));
        let coordinates = pen::numerals(
            numbers.chain(letters).filter(|_| layout.view.coordinates),
            17,
            palette.ink,
        );
        [Some(self.slab(0, height, palette.board)), grain, divide, coordinates]
            .into_iter()
            .flatten()
            .chain(names)
            .collect()
    }

    /// Some holes, filled with one colour out to `radius`.
    pub(super) fn hollows(
        &self,
        holes: impl Iterator<Item = Hole> + Clone,
        radius: i32,
        color: &str,
    ) -> impl Iterator<Item = Element> {
        let layout = self.layout;
        let round =
            holes.clone().filter(|&hole| !layout.is_square(hole)).map(|hole| layout.centre(hole));
        let square = holes
            .filter(|&hole| layout.is_square(hole))
            .map(|hole| pen::outline(layout.centre(hole), radius, true));
        pen::discs(pen::dots(round), color, 2.0 * radius as f32)
            .into_iter()
            .chain(pen::fill(square.collect(), color))
    }

    pub(super) fn holes(&self) -> Vec<Element> {
        let rims = self.hollows(self.layout.holes(), RADIUS + 2, self.palette.rim);
        rims.chain(self.hollows(self.layout.holes(), RADIUS, self.palette.hole)).collect()
    }

    pub(super) fn turn_sign(&self, side: Side) -> Option<Element> {
        let data = pen::arrowhead((NAME_X - 16, self.layout.band(side) - 6), (1, 0), 7);
        pen::fill(data, self.palette.ink)
    }

    /// The count of the seeds in a side's hand, on its background.
    pub(super) fn hand(&self, side: Side, seeds: u8) -> impl Iterator<Item = Element> {
        let (band, palette) = (self.layout.band(side), self.palette);
        let (left, top) = (WIDTH / 2 - PITCH, band - 19);
        let outline =
            format!("M{left} {top}h{0}a12 12 0 0 1 0 25h-{0}a12 12 0 0 1 0-25z", 2 * PITCH);
        let said = self.words.say(&msg!("figure-hand", n = seeds));
        let words = pen::words(&said, (WIDTH / 2, band), "middle", BAND_SIZE, palette.print);
        pen::outlined(outline, palette.paper, palette.print).into_iter().chain([pen::bold(words)])
    }

    pub(super) fn stock(&self, side: Side, seeds: u8) -> Option<Element> {
        self.layout.shows_stock().then(|| {
            let said = self.words.say(&msg!("figure-stock", n = seeds));
            pen::words(&said, (STOCK_X, self.layout.band(side)), "end", BAND_SIZE, self.palette.ink)
        })
    }

    /// Whose move it is, the seeds in hand and the stocks.
    pub(super) fn margins(&self, frame: &Frame) -> Vec<Element> {
        let mut drawn: Vec<_> =
            frame.actor.and_then(|side| self.turn_sign(side)).into_iter().collect();
        if let Some(side) = frame.actor.filter(|_| frame.scene.hand > 0) {
            drawn.extend(self.hand(side, frame.scene.hand));
        }
        let stock = |side| self.stock(side, frame.scene.setup.stock[side].known()?);
        drawn.extend(Side::BOTH.into_iter().filter_map(stock));
        drawn
    }
}
