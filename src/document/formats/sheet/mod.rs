//! Words and shapes that only have places, as in a PDF or an SVG, rebuilt into lines.
//!
//! Places are in the document's own units, and grow to the right and downward.

mod holes;
mod lattice;
mod lines;
mod write;

use std::ops::Range;

use kurbo::{BezPath, PathEl, PathSeg, Rect, Shape};

use super::is_count;
use crate::document::{Image, Style, Unseen};
pub(super) use lines::Line;
pub(super) use write::write;

/// A sheet with more shapes is an illustration, and no holes are looked for among the rest.
const MOST_SHAPES: usize = 4_000;
/// No line of a table is thicker, in points.
const THICKEST_RULE: f64 = 3.5;
const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Each accent as it is drawn alone, and as it combines with a letter.
const ACCENTS: [(char, char); 6] = [
    ('`', '\u{300}'),
    ('´', '\u{301}'),
    ('ˆ', '\u{302}'),
    ('˜', '\u{303}'),
    ('¨', '\u{308}'),
    ('¸', '\u{327}'),
];

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) left: f64,
    pub(super) right: f64,
    /// The height of the middle of its digits.
    pub(super) middle: f64,
    pub(super) size: f64,
    pub(super) origin: Range<usize>,
    pub(super) styles: Vec<Style>,
}

impl Word {
    fn centre(&self) -> f64 {
        self.left.midpoint(self.right)
    }

    fn is_level_with(&self, other: &Self) -> bool {
        (self.middle - other.middle).abs() < 0.45 * self.size.min(other.size)
    }

    /// Whether it may be a cell, a hole's name or a row's letter.
    fn is_short(&self) -> bool {
        let letters = self.text.chars().filter(|c| c.is_alphabetic()).count();
        self.text.chars().count() <= 4 && letters <= 1
    }

    fn is_count(&self) -> bool {
        is_count(&self.text)
    }

    /// The edge of a table's cell, at that place on the line of another word.
    fn edge(&self, x: f64) -> Self {
        let origin = self.origin.start..self.origin.start;
        Self { text: "|".to_owned(), left: x, right: x, origin, styles: Vec::new(), ..*self }
    }

    /// Takes off the accent that it ends in, if that stands over the next glyph. TeX draws the two
    /// apart. `width` is the accent's.
    pub(super) fn take_accent(&mut self, next: &Self, width: f64) -> Option<char> {
        let last = self.text.chars().next_back()?;
        let (_, accent) = ACCENTS.into_iter().find(|accent| accent.0 == last)?;
        let is_over = (next.left..next.right).contains(&(self.right - width / 2.0));
        is_over.then(|| {
            self.text.pop();
            self.right = next.left;
            accent
        })
    }

    /// Takes in the next glyph or span, if that touches it. A small number is a note's mark, and
    /// not one of a count's digits.
    pub(super) fn extend(&mut self, next: &Self) -> bool {
        let gap = (next.left - self.right) / self.size;
        let is_small = |share: f64| next.size < share * self.size && next.is_count();
        let is_near = (-0.5..0.13).contains(&gap);
        // A browser raises its marks at five sixths of the size.
        let is_raised =
            is_small(0.9) && (0.1..0.9).contains(&((self.middle - next.middle) / self.size));
        let is_mark = is_raised || is_small(0.8);
        if !(is_near && (is_raised || self.is_level_with(next))) {
            return false;
        }
        let raise = |digit: u8| RAISED[usize::from(digit - b'0')];
        match is_mark {
            true if self.is_count() => {}
            true if is_raised => self.text.extend(next.text.bytes().map(raise)),
            _ => self.text += &next.text,
        }
        (self.right, self.origin.end) = (next.right, next.origin.end.max(self.origin.end));
        true
    }
}

/// What stands on a sheet and is not text.
#[derive(Debug)]
pub(super) enum Figure {
    Unseen(Unseen),
    /// With whether it may be a board, if its file is wanted or it may be one.
    Picture(Option<Image>, bool),
}

#[derive(Default)]
pub(super) struct Sheet {
    /// In the order in which they are drawn.
    pub(super) words: Vec<Word>,
    /// The bounds of the closed shapes, and of the straight lines.
    shapes: Vec<Rect>,
    rules: Vec<Rect>,
    pub(super) figures: Vec<(Rect, Figure)>,
}

impl Sheet {
    pub(super) fn shape_count(&self) -> usize {
        self.shapes.len() + self.rules.len()
    }

    pub(super) fn add_shape(&mut self, bounds: Rect) {
        let is_rule = bounds.width().min(bounds.height()) <= THICKEST_RULE;
        let shapes = if is_rule { &mut self.rules } else { &mut self.shapes };
        if shapes.len() < MOST_SHAPES && bounds.is_finite() {
            shapes.push(bounds);
        }
    }

    /// One path may draw all of a table's lines, or all of a board's holes.
    pub(super) fn add_path(&mut self, path: &BezPath) {
        for part in path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
            if !matches!(part[0], PathEl::MoveTo(_)) {
                continue;
            }
            let bounds = part.bounding_box();
            self.add_shape(bounds);
            // The frame of a table is four of its lines.
            if bounds.width().min(bounds.height()) > THICKEST_RULE && part.len() <= 6 {
                let sides = part.path_segments(1.0).filter(|side| matches!(side, PathSeg::Line(_)));
                let sides = sides.map(|side| Shape::bounding_box(&side));
                sides.filter(|side| side.area() < 1.0).for_each(|side| self.add_shape(side));
            }
        }
    }

    /// Its lines, in the order of drawing if that `is_reading_order`, and otherwise from the top.
    pub(super) fn lines(mut self, is_reading_order: bool) -> Vec<Line> {
        self.words
            .retain(|word| [word.left, word.right, word.middle].iter().all(|x| x.is_finite()));
        if !is_reading_order {
            lines::sort(&mut self.words);
        }
        holes::mark_blank_cells(&mut self);
        let mut lines = if is_reading_order {
            lines::in_order(self.words)
        } else {
            lines::sort(&mut self.words);
            lines::of(self.words)
        };
        lattice::mark_blank_cells(&mut lines);
        lines::take_hole_names(&mut lines);
        lines::remove_signs(&mut lines);
        lines::add_drawn_bullets(&mut lines, &[self.shapes, self.rules].concat());
        for (bounds, figure) in self.figures {
            lines::insert(&mut lines, bounds, figure);
        }
        lines
    }
}
