//! An author's marks: rings round holes, and arrows between them.

use super::layout::{Point, RADIUS};
use super::pen::Element;
use super::route::Lanes;
use super::{Canvas, pen};
use crate::rules::{Hole, Named};
use crate::story::Frame;
use crate::story::view::{Color, Mark, Target};

/// Each mark's own shape, relative to its centre.
pub(super) const SHAPES: [&str; 6] = [
    "m0-10l10 10-10 10-10-10z",
    "m0-10l10 18h-20z",
    "m-8-8h16v16h-16z",
    "m-9 0a9 9 0 1 1 18 0a9 9 0 1 1-18 0z",
    "m0-11l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z",
    "m-3-10h6v7h7v6h-7v7h-6v-7h-7v-6h7z",
];
/// The corners of a hole that can hold a shape. The fourth is for the change in its count.
const CORNERS: [Point; 3] = [(-1, -1), (-1, 1), (1, 1)];
const MARK_RADIUS: i32 = RADIUS + 6;

/// The holes of a mark, in words.
pub(super) fn names(mark: &Mark) -> String {
    let separator = if matches!(mark.target, Target::Arrow(_)) { " → " } else { ", " };
    mark.target.holes().iter().map(Hole::to_string).collect::<Vec<_>>().join(separator)
}

/// The indices of the marks that ring a hole.
pub(super) fn ringing(marks: &[(Mark, String)], hole: Hole) -> Vec<usize> {
    let rings = |index: &usize| matches!(&marks[*index].0.target, Target::Holes(holes) if holes.contains(&hole));
    (0..marks.len()).filter(rings).collect()
}

impl Canvas<'_> {
    pub(super) fn color(&self, marks: &[(Mark, String)], index: usize) -> &'static str {
        self.palette.mark(marks[index].0.color.unwrap_or(Color::ALL[index % SHAPES.len()]))
    }

    pub(super) fn shape(
        &self,
        marks: &[(Mark, String)],
        index: usize,
        centres: &[Point],
    ) -> Option<Element> {
        let data = centres.iter().map(|(x, y)| format!("M{x} {y}{}", SHAPES[index % SHAPES.len()]));
        pen::outlined(data.collect(), self.color(marks, index), self.palette.paper)
    }

    pub(super) fn marks(&self, marks: &[(Mark, String)], frame: &Frame) -> Vec<Element> {
        let layout = self.layout;
        let mut lanes = Lanes::new(layout.rows());
        let captures = frame.trace.captured.iter().filter_map(|&hole| Some((hole, hole.facing()?)));
        for (from, to) in
            frame.trace.steps().into_iter().chain(captures).filter(|_| !marks.is_empty())
        {
            let (from, to) = (layout.node(from), layout.node(to));
            lanes.avoid(((from.0 + to.0) / 2, (from.1 + to.1) / 2));
        }
        for &hole in marks.iter().flat_map(|(mark, _)| mark.badged()) {
            let (column, row) = layout.node(hole);
            lanes.close((column, row + layout.toward_strip(hole)));
        }
        let (mut under, mut over) = (Vec::new(), Vec::new());
        for (index, (mark, _)) in marks.iter().enumerate() {
            let color = self.color(marks, index);
            match &mark.target {
                Target::Arrow(holes) => {
                    for leg in holes.windows(2) {
                        let route = lanes.route(layout.node(leg[0]), layout.node(leg[1]));
                        over.extend(self.arrow(&route, color));
                    }
                }
                Target::Holes(holes) => {
                    let mut corners = Vec::new();
                    for &hole in holes {
                        let sharing = ringing(marks, hole);
                        let turn = sharing.iter().position(|&other| other == index).unwrap_or(0);
                        under.extend(self.arc(hole, turn, sharing.len(), color));
                        let free = if frame.scene.setup.blocked == Some(hole) {
                            &CORNERS[..2]
                        } else {
                            &CORNERS
                        };
                        corners.extend(free.get(turn).map(|&corner| self.corner(hole, corner)));
                    }
                    over.extend(self.shape(marks, index, &corners));
                }
            }
        }
        under.into_iter().chain(over).chain(self.badges(marks)).collect()
    }

    /// One mark's share of the ring round a hole.
    fn arc(&self, hole: Hole, turn: usize, of: usize, color: &str) -> Option<Element> {
        let square = self.layout.is_square(hole);
        let ring =
            pen::stroke(pen::outline(self.layout.centre(hole), MARK_RADIUS, square), color, 3.5)?;
        let length = if square { 8 * MARK_RADIUS - 9 } else { 44 * MARK_RADIUS / 7 } as usize;
        let dashes = format!("0 {} {} {length}", turn * length / of, length / of);
        Some(if of == 1 { ring } else { ring.with("stroke-dasharray", dashes) })
    }

    fn arrow(&self, route: &[Point], color: &str) -> impl Iterator<Item = Element> + use<> {
        let mut points: Vec<_> = route.iter().map(|&node| self.layout.point_of(node)).collect();
        let last = points.len() - 1;
        let toward = |from: Point, to: Point| ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        let shifted = |(x, y): Point, (dx, dy): Point, by: i32| (x + dx * by, y + dy * by);
        let (leaves, back) = (toward(points[0], points[1]), toward(points[last], points[last - 1]));
        points[0] = shifted(points[0], leaves, RADIUS - 1);
        points[last] = shifted(points[last], back, RADIUS + 3);
        let line: String = points.iter().map(|(x, y)| format!(" {x} {y}")).collect();
        let line = pen::stroke(format!("M{}", line.trim_start()), color, 4.0)
            .map(|line| line.with("stroke-linejoin", "round"));
        line.into_iter().chain(pen::outlined(
            pen::arrowhead(points[last], (-back.0, -back.1), 7),
            color,
            self.palette.paper,
        ))
    }
}
