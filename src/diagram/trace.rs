//! The traces of a move. Each has a shape of its own, so that none depends on its colour.

use std::fmt;

use super::layout::{CORNER, PITCH, Point, RADIUS};
use super::pen::Element;
use super::{Canvas, pen};
use crate::rules::Hole;
use crate::story::{Frame, Trace};

const TRAIL_WIDTH: f32 = 5.0;
const RING_WIDTH: f32 = 4.0;
const RING_DASHES: &str = "7 5";
const BADGE: f32 = 23.0;
const BADGE_SIZE: i32 = 13;

/// A stretch of the path sown: its line, and its arrowhead.
pub(crate) type Stretch = (String, String);

/// Why a hole is ringed.
#[derive(Clone, Copy)]
pub(crate) enum Ring {
    Lifted,
    Captured,
    /// It got the seed that was placed, or the last one sown.
    Last,
    Refused,
}

/// A number with its plus or its minus.
struct Signed(i32);

impl fmt::Display for Signed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 > 0 { "+" } else { "−" })?;
        self.0.abs().fmt(f)
    }
}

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

    fn stretches(&self, trace: &Trace) -> impl Iterator<Item = Stretch> {
        let steps = trace.steps().into_iter().map(|(from, to)| self.stretch(from, to));
        steps.chain(trace.entries().map(|kichwa| self.entry(kichwa)))
    }

    /// The line of the path sown, which runs under the holes.
    pub(super) fn trail(&self, trace: &Trace) -> Option<Element> {
        self.line(self.stretches(trace).map(|stretch| stretch.0).collect())
    }

    pub(super) fn line(&self, data: String) -> Option<Element> {
        pen::stroke(data, self.palette.trail, TRAIL_WIDTH)
    }

    pub(super) fn arrowheads(&self, data: String) -> Option<Element> {
        pen::fill(data, self.palette.trail)
    }

    /// The arrows across the middle, from holes that were captured.
    pub(super) fn captures(&self, holes: &[Hole]) -> Option<Element> {
        let heads = holes.iter().filter_map(|&hole| Some(self.stretch(hole, hole.facing()?).1));
        pen::fill(heads.collect(), self.palette.capture)
    }

    pub(super) fn rings(
        &self,
        kind: Ring,
        holes: impl IntoIterator<Item = Hole>,
    ) -> Option<Element> {
        let outline =
            |hole| pen::outline(self.layout.centre(hole), RADIUS + 2, self.layout.is_square(hole));
        let color = match kind {
            Ring::Lifted | Ring::Last => self.palette.trail,
            Ring::Captured | Ring::Refused => self.palette.capture,
        };
        let path = pen::stroke(holes.into_iter().map(outline).collect(), color, RING_WIDTH)?;
        Some(match kind {
            Ring::Lifted | Ring::Captured => path.with("stroke-dasharray", RING_DASHES),
            Ring::Last | Ring::Refused => path,
        })
    }

    pub(super) fn corner(&self, hole: Hole, (right, down): Point) -> Point {
        let (x, y) = self.layout.centre(hole);
        (x + right * CORNER, y + down * CORNER)
    }

    pub(super) fn padlock(&self, hole: Hole) -> Option<Element> {
        let (x, y) = self.corner(hole, (1, 1));
        let data =
            format!("M{} {}h2v-3a6 6 0 0 1 12 0v3h2v12h-16zm5 0h6v-3a3 3 0 0 0-6 0z", x - 8, y - 3);
        pen::outlined(data, self.palette.capture, self.palette.paper)
    }

    /// A badge on each of some holes, with how much its count has changed.
    pub(super) fn changes(&self, changes: &[(Hole, i32)]) -> [Option<Element>; 2] {
        let badges = changes.iter().map(|&(hole, by)| (self.corner(hole, (1, -1)), Signed(by)));
        let places = changes.iter().map(|&(hole, _)| self.corner(hole, (1, -1)));
        [
            pen::discs(pen::dots(places), self.palette.print, BADGE),
            pen::numerals(badges, BADGE_SIZE, self.palette.paper).map(pen::bold),
        ]
    }

    /// The badge of an illegal move.
    pub(super) fn cross(&self, hole: Hole) -> [Option<Element>; 2] {
        let (x, y) = self.corner(hole, (1, -1));
        [
            pen::discs(pen::dots([(x, y)]), self.palette.capture, BADGE),
            pen::stroke(format!("M{} {}l10 10m0-10l-10 10", x - 5, y - 5), self.palette.paper, 3.0),
        ]
    }

    /// Everything that is drawn over the holes.
    pub(super) fn signs(&self, frame: &Frame) -> Vec<Element> {
        let (trace, setup) = (&frame.trace, &frame.scene.setup);
        let last = trace.last.or(trace.placed);
        let change = |hole: Hole| {
            let by = i32::from(setup.board.seeds(hole)) - i32::from(trace.since?.seeds(hole));
            (by != 0).then_some((hole, by))
        };
        let changes: Vec<_> = self.layout.holes().filter_map(change).collect();
        let signs = [
            self.rings(Ring::Lifted, trace.lifted.filter(|&hole| Some(hole) != last)),
            self.rings(Ring::Captured, trace.captured.iter().copied()),
            self.rings(Ring::Last, last),
            self.rings(Ring::Refused, trace.refused),
            self.arrowheads(self.stretches(trace).map(|stretch| stretch.1).collect()),
            self.captures(&trace.captured),
            setup.blocked.and_then(|hole| self.padlock(hole)),
        ];
        let cross = trace.refused.into_iter().flat_map(|hole| self.cross(hole));
        signs.into_iter().chain(self.changes(&changes)).chain(cross).flatten().collect()
    }
}
