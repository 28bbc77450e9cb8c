//! An author's marks. Their labels go in a legend under the board, where they cover nothing.

use super::layout::{Point, RADIUS, WIDTH};
use super::pen::Element;
use super::route::Lanes;
use super::{Canvas, pen};
use crate::rules::{Hole, Named};
use crate::story::Frame;
use crate::story::view::{Color, Mark, Target};

/// Each mark's own shape, relative to its centre.
const SHAPES: [&str; 6] = [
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
const LEGEND_SIZE: i32 = 19;
const LINE_HEIGHT: i32 = 27;
const LEGEND_X: i32 = 50;

/// The holes of a mark, in words.
pub(super) fn names(mark: &Mark) -> String {
    let separator = if matches!(mark.target, Target::Arrow(_)) { " → " } else { ", " };
    mark.target.holes().iter().map(Hole::to_string).collect::<Vec<_>>().join(separator)
}

/// The indices of the marks that ring a hole.
fn ringing(marks: &[(Mark, String)], hole: Hole) -> Vec<usize> {
    let rings = |index: &usize| matches!(&marks[*index].0.target, Target::Holes(holes) if holes.contains(&hole));
    (0..marks.len()).filter(rings).collect()
}

impl Canvas<'_> {
    fn color(&self, marks: &[(Mark, String)], index: usize) -> &'static str {
        self.palette.mark(marks[index].0.color.unwrap_or(Color::ALL[index % SHAPES.len()]))
    }

    fn shape(&self, marks: &[(Mark, String)], index: usize, centres: &[Point]) -> Option<Element> {
        let data = centres.iter().map(|(x, y)| format!("M{x} {y}{}", SHAPES[index % SHAPES.len()]));
        pen::outlined(data.collect(), self.color(marks, index), self.palette.paper)
    }

    pub(super) fn marks(&self, marks: &[(Mark, String)], frame: &Frame) -> Vec<Element> {
        let layout = self.layout;
        let mut lanes = Lanes::new(layout.rows());
        let captures = frame.trace.captured.iter().filter_map(|&hole| Some((hole, hole.facing()?)));
        for (from, to) in frame.trace.steps().chain(captures).filter(|_| !marks.is_empty()) {
            let (from, to) = (layout.node(from), layout.node(to));
            lanes.avoid(((from.0 + to.0) / 2, (from.1 + to.1) / 2));
        }
        let (mut under, mut over) = (Vec::new(), Vec::new());
        for (index, (mark, _)) in marks.iter().enumerate() {
            let color = self.color(marks, index);
            match &mark.target {
                Target::Arrow([from, to]) => over
                    .extend(self.arrow(&lanes.route(layout.node(*from), layout.node(*to)), color)),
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
        under.into_iter().chain(over).collect()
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

    /// The panel under the board, and its height.
    pub(super) fn legend(
        &self,
        marks: &[(Mark, String)],
        caption: Option<&str>,
    ) -> (Vec<Element>, i32) {
        let top = self.layout.height();
        let (mut drawn, mut baseline) = (Vec::new(), top + 2);
        let labelled = marks.iter().enumerate().filter(|(_, mark)| !mark.1.is_empty());
        let entries = labelled.map(|(index, (mark, label))| {
            // A mark whose shape may be missing or shared is known by its holes.
            let crowded = mark.target.holes().iter().any(|&hole| ringing(marks, hole).len() > 2)
                || marks.len() > SHAPES.len();
            let by_name = crowded || matches!(mark.target, Target::Arrow(_));
            (
                Some(index),
                if by_name { format!("{label} ({})", names(mark)) } else { label.clone() },
            )
        });
        for (index, text) in entries.chain(caption.map(|caption| (None, caption.to_owned()))) {
            let key = (28, baseline + LINE_HEIGHT - 7);
            drawn.extend(index.and_then(|index| match marks[index].0.target {
                Target::Holes(_) => self.shape(marks, index, &[key]),
                Target::Arrow(_) => pen::fill(
                    format!("M17 {}h12v-6l11 8-11 8v-6h-12z", key.1 - 2),
                    self.color(marks, index),
                ),
            }));
            let left = if index.is_some() { LEGEND_X } else { 20 };
            for line in wrap(&text, WIDTH - left - 16) {
                baseline += LINE_HEIGHT;
                drawn.push(pen::words(
                    &line,
                    (left, baseline),
                    "start",
                    LEGEND_SIZE,
                    self.palette.print,
                ));
            }
        }
        if drawn.is_empty() {
            return (drawn, 0);
        }
        drawn.insert(0, self.slab(top - 40, baseline + 16, self.palette.paper));
        (drawn, baseline + 16 - top)
    }
}

/// Breaks a text into lines that fit even in a wide font.
fn wrap(text: &str, room: i32) -> Vec<String> {
    let tenths = |c: char| match c {
        ' ' | 'i' | 'j' | 'l' | 'í' | '.' | ',' | ':' | ';' | '\'' | '’' | '!' => 3,
        'f' | 'r' | 't' | '(' | ')' | '-' => 4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2000}'.. => 10,
        _ if c.is_uppercase() => 8,
        _ => 7,
    };
    let fits = |line: &str| line.chars().map(tenths).sum::<i32>() * LEGEND_SIZE / 10 <= room;
    let mut lines = vec![String::new()];
    for c in text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }) {
        let last = lines.len() - 1;
        lines[last].push(c);
        if !fits(&lines[last]) {
            let at =
                lines[last].rfind(' ').map_or(lines[last].len() - c.len_utf8(), |space| space + 1);
            let rest = lines[last].split_off(at);
            lines.push(rest);
        }
    }
    lines.retain(|line| !line.trim().is_empty());
    lines
}
