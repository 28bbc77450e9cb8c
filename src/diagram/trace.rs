//! The traces of a move. Each has a shape of its own, so that none depends on its colour.

use svg::node::element::Element;

use super::layout::{CORNER, PITCH, Point, RADIUS};
use super::{Canvas, pen};
use crate::rules::{Hole, Side};
use crate::story::{Frame, Trace};

pub(super) const TRAIL_WIDTH: f32 = 5.0;
pub(super) const RING_WIDTH: f32 = 4.0;
pub(super) const RING_DASHES: &str = "7 5";
pub(super) const BADGE: f32 = 23.0;
pub(super) const BADGE_SIZE: i32 = 13;

/// A stretch of the path sown: its line, and its arrowhead.
pub(super) type Stretch = (String, String);

impl Canvas<'_> {
    /// From a hole to its neighbour. Between two rows of one side, it swings round the outside.
    pub(super) fn stretch(&self, from: Hole, to: Hole) -> Stretch {
        let ((x1, y1), (x2, y2)) = (self.layout.centre(from), self.layout.centre(to));
        let step = ((x2 - x1).signum(), (y2 - y1).signum());
        let middle = ((x1 + x2) / 2, (y1 + y2) / 2);
        if y1 == y2 || from.side() != to.side() {
            return (format!("M{x1} {y1} {x2} {y2}"), pen::arrowhead(middle, step, 7));
        }
        let outward = self.outward(from);
        let swing = x1 + 48 * outward;
        (
            format!("M{x1} {y1}C{swing} {y1} {swing} {y2} {x2} {y2}"),
            pen::arrowhead((x1 + 36 * outward, middle.1), step, 7),
        )
    }

    /// From the board's edge into a kichwa.
    pub(super) fn entry(&self, kichwa: Hole) -> Stretch {
        let ((x, y), outward) = (self.layout.centre(kichwa), self.outward(kichwa));
        let head = x + outward * (PITCH / 2 - 1);
        (format!("M{} {y}H{x}", head + outward * 10), pen::arrowhead((head, y), (-outward, 0), 7))
    }

    fn outward(&self, hole: Hole) -> i32 {
        (self.layout.node(hole).0 - 8).signum()
    }

    /// Each step of the path sown, once however often the lap goes round.
    pub(super) fn steps(trace: &Trace) -> impl Iterator<Item = (Hole, Hole)> {
        trace.lap.into_iter().flat_map(|lap| {
            let start = lap.lifted.map(|(hole, _)| hole).into_iter().chain(lap.path());
            start.zip(lap.path().skip(usize::from(lap.lifted.is_none()))).take(16)
        })
    }

    fn stretches(&self, trace: &Trace) -> impl Iterator<Item = Stretch> {
        let entry = trace.lap.filter(|lap| lap.lifted.is_none()).map(|lap| self.entry(lap.first));
        Self::steps(trace).map(|(from, to)| self.stretch(from, to)).chain(entry)
    }

    /// The line of the path sown, which runs under the holes.
    pub(super) fn trail(&self, trace: &Trace) -> Vec<Element> {
        let line = self.stretches(trace).map(|stretch| stretch.0).collect();
        pen::stroke(line, self.palette.trail, TRAIL_WIDTH).into_iter().collect()
    }

    pub(super) fn ring(&self, hole: Hole) -> String {
        pen::outline(self.layout.centre(hole), RADIUS + 2, self.layout.is_square(hole))
    }

    pub(super) fn corner(&self, hole: Hole, (right, down): Point) -> Point {
        let (x, y) = self.layout.centre(hole);
        (x + right * CORNER, y + down * CORNER)
    }

    /// The inner wall of a house that is still owned.
    pub(super) fn wall(&self, side: Side) -> String {
        let (x, y) = self.layout.centre(Hole::house(side));
        let (inner, outer) = (RADIUS - 3, 2 * (RADIUS - 3));
        if self.layout.is_square(Hole::house(side)) {
            format!("M{} {}h{outer}v{outer}h-{outer}z", x - inner, y - inner)
        } else {
            String::new()
        }
    }

    pub(super) fn padlock(&self, hole: Hole) -> String {
        let (x, y) = self.corner(hole, (1, 1));
        format!("M{} {}h2v-3a6 6 0 0 1 12 0v3h2v12h-16zm5 0h6v-3a3 3 0 0 0-6 0z", x - 8, y - 3)
    }

    /// Everything that is drawn over the holes.
    pub(super) fn signs(&self, frame: &Frame) -> Vec<Element> {
        let (trace, setup, palette) = (&frame.trace, &frame.scene.setup, self.palette);
        let rings = |holes: &mut dyn Iterator<Item = &Hole>, color| {
            pen::stroke(holes.map(|&hole| self.ring(hole)).collect(), color, RING_WIDTH)
        };
        let dashed = |path: Element| pen::with(path, "stroke-dasharray", RING_DASHES);
        let heads = self.stretches(trace).map(|stretch| stretch.1);
        let taken =
            trace.captured.iter().filter_map(|&hole| Some(self.stretch(hole, hole.facing()?).1));
        let ringed = trace.last.or(trace.placed);
        let mut drawn = vec![
            rings(&mut trace.lifted.iter().filter(|&&hole| Some(hole) != ringed), palette.trail)
                .map(dashed),
            rings(&mut trace.captured.iter(), palette.capture).map(dashed),
            rings(&mut ringed.iter(), palette.trail),
            rings(&mut trace.refused.iter(), palette.capture),
            pen::fill(heads.collect(), palette.trail),
            pen::fill(taken.collect(), palette.capture),
            setup
                .blocked
                .and_then(|hole| pen::outlined(self.padlock(hole), palette.capture, palette.paper)),
        ];

        let change = |hole: Hole| {
            let by = i32::from(setup.board.seeds(hole)) - i32::from(trace.since?.seeds(hole));
            (by != 0).then(|| {
                (
                    self.corner(hole, (1, -1)),
                    format!("{}{}", if by > 0 { '+' } else { '−' }, by.abs()),
                )
            })
        };
        let changes: Vec<_> = self.layout.holes().filter_map(change).collect();
        drawn.push(pen::discs(
            pen::dots(changes.iter().map(|change| change.0)),
            palette.print,
            BADGE,
        ));
        drawn.push(pen::numerals(changes, BADGE_SIZE, palette.paper).map(pen::bold));
        if let Some(hole) = trace.refused {
            drawn.push(pen::discs(pen::dots([self.corner(hole, (1, -1))]), palette.capture, BADGE));
            drawn.push(pen::stroke(self.cross(hole), palette.paper, 3.0));
        }
        drawn.into_iter().flatten().collect()
    }

    pub(super) fn cross(&self, hole: Hole) -> String {
        let (x, y) = self.corner(hole, (1, -1));
        format!("M{} {}l10 10m0-10l-10 10", x - 5, y - 5)
    }
}
