//! Several frames in one picture.

use svg::Node;

use super::layout::WIDTH;
use super::{Drawing, sheet};

const GAP: i32 = 20;

/// `a`, `b`, … `z`, `aa`, …
pub(crate) fn frame_letter(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 {
        letter.to_string()
    } else {
        format!("{}{letter}", frame_letter(index / 26 - 1))
    }
}

/// The drawings in rows, or the drawing itself if there is only one.
pub(crate) fn strip(mut drawings: Vec<Drawing>, description: &str) -> Drawing {
    if drawings.len() == 1 {
        return drawings.remove(0);
    }
    let columns = if drawings.len() == 2 || drawings.len() == 4 { 2 } else { 3 };
    let tallest =
        |row: &[Drawing]| row.iter().map(|drawing| drawing.height).max().unwrap_or(0) + GAP;
    let heights: Vec<_> = drawings.chunks(columns).map(tallest).collect();
    let height = heights.iter().sum::<i32>() - GAP;
    let mut document = sheet(columns as i32 * (WIDTH + GAP) - GAP, height)
        .set("role", "img")
        .set("aria-label", description);
    for (index, drawing) in drawings.into_iter().enumerate() {
        let top: i32 = heights[..index / columns].iter().sum();
        document.append(
            drawing.document.set("x", (index % columns) as i32 * (WIDTH + GAP)).set("y", top),
        );
    }
    Drawing { document, height }
}
