//! The marks' badges. Each row has a strip for them, where they cover nothing and nothing covers
//! them.

use super::layout::{PITCH, RADIUS};
use super::pen::{Element, width_of};
use super::{Canvas, pen};
use crate::rules::Hole;
use crate::story::view::Mark;

const SIZE: i32 = 17;
const SMALLEST: i32 = 12;
const HALF_HEIGHT: i32 = 10;
const PADDING: i32 = 5;

impl Canvas<'_> {
    pub(super) fn badges(&self, marks: &[(Mark, String)]) -> Vec<Element> {
        let layout = self.layout;
        let on = |hole: Hole| {
            (0..marks.len()).filter(move |&index| marks[index].0.badged().contains(&hole))
        };
        let badged: Vec<_> = layout.holes().filter(|&hole| on(hole).next().is_some()).collect();
        let mut drawn = Vec::new();
        for &hole in &badged {
            let (x, y) = layout.strip_centre(hole);
            // It may reach halfway to the next badge, but not to where a sowing turns the corner.
            let mut left = layout.point_of((1, 0)).0 - RADIUS;
            let mut right = layout.point_of((15, 0)).0 + RADIUS;
            for (other, _) in
                badged.iter().map(|&other| layout.strip_centre(other)).filter(|at| at.1 == y)
            {
                if other < x {
                    left = left.max((other + x) / 2 + 1);
                } else if other > x {
                    right = right.min((other + x) / 2 - 1);
                }
            }
            let words: Vec<_> = on(hole).map(|index| marks[index].0.badge.as_str()).collect();
            let color = self.color(marks, on(hole).next().unwrap_or(0));
            drawn.extend(self.badge(&words.join(" · "), (x, y), left..right, color));
        }
        drawn
    }

    fn badge(
        &self,
        words: &str,
        (x, y): (i32, i32),
        room: std::ops::Range<i32>,
        color: &str,
    ) -> impl Iterator<Item = Element> + use<> {
        let widest = room.end - room.start - 2 * PADDING;
        let size = (SMALLEST..=SIZE).rfind(|&size| width_of(words, size) <= widest);
        let length = width_of(words, size.unwrap_or(SMALLEST)).min(widest);
        let half = (length / 2 + PADDING).max(HALF_HEIGHT + 1).min((room.end - room.start) / 2);
        let middle = x.clamp(room.start + half, room.end - half);
        let plate = Element::new("rect").with("x", middle - half).with("y", y - HALF_HEIGHT);
        let plate = plate.with("width", 2 * half).with("height", 2 * HALF_HEIGHT).with("rx", 7);
        let size = size.unwrap_or(SMALLEST);
        let mut text =
            pen::words(words, (middle, y + size * 9 / 25), "middle", size, self.palette.paper);
        // A word's length is fixed, so that it stays inside in any font.
        if length > PITCH / 2 {
            text = text.with("textLength", length).with("lengthAdjust", "spacingAndGlyphs");
        }
        [plate.with("fill", color).with("stroke", self.palette.paper), pen::bold(text)].into_iter()
    }
}
