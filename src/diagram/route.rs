//! Routing arrows along the lanes between the holes, where they cover no count.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra;

use super::layout::Point;

const STEP: u32 = 2;
const BEND: u32 = 3;
/// Any way round is better than running into another arrow.
const TAKEN: u32 = 200;

/// The lattice of a layout, and how many arrows use each of its points.
pub(super) struct Lanes {
    rows: i32,
    used: HashMap<Point, u32>,
}

impl Lanes {
    pub(super) fn new(rows: i32) -> Self {
        Self { rows, used: HashMap::new() }
    }

    /// Keeps arrows off a point where there is another way.
    pub(super) fn avoid(&mut self, node: Point) {
        *self.used.entry(node).or_default() += TAKEN / 8;
    }

    /// Keeps arrows off a point unless there is no other way at all.
    pub(super) fn close(&mut self, node: Point) {
        *self.used.entry(node).or_default() += 8 * TAKEN;
    }

    /// The lattice points from one hole to another, both included.
    pub(super) fn route(&mut self, from: Point, to: Point) -> Vec<Point> {
        let onward = |&((x, y), heading): &(Point, Point)| {
            let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .into_iter()
                .map(move |step| ((x + step.0, y + step.1), step));
            let open = steps.filter(|&((x, y), _)| {
                let is_hole = x % 2 == 1 && y % 2 == 1;
                (0..=16).contains(&x)
                    && (0..=2 * self.rows).contains(&y)
                    && (!is_hole || (x, y) == to)
            });
            let cost = |(node, step): (Point, Point)| {
                STEP + if step == heading { 0 } else { BEND }
                    + self.used.get(&node).copied().unwrap_or(0)
            };
            open.map(|next| (next, cost(next))).collect::<Vec<_>>()
        };
        let found = dijkstra(&(from, (0, 0)), onward, |state| state.0 == to);
        let route: Vec<_> = found.map_or_else(
            || vec![from, to],
            |(states, _)| states.into_iter().map(|state| state.0).collect(),
        );
        route[1..route.len() - 1]
            .iter()
            .for_each(|&node| *self.used.entry(node).or_default() += TAKEN);
        route
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_keep_clear_of_holes_and_of_each_other() {
        let mut lanes = Lanes::new(4);
        let ends = [
            ((1, 5), (15, 5)),
            ((9, 5), (9, 3)),
            ((9, 3), (9, 5)),
            ((3, 3), (13, 3)),
            ((3, 5), (5, 7)),
        ];
        let mut seen = Vec::new();
        for (from, to) in ends {
            let route = lanes.route(from, to);
            for &(x, y) in &route[1..route.len() - 1] {
                assert!(x % 2 == 0 || y % 2 == 0, "{x},{y} is a hole");
                assert!(!seen.contains(&(x, y)), "{x},{y} is shared");
                seen.push((x, y));
            }
        }
    }
}
