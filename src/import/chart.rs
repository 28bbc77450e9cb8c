//! A chart of a game's course, in which what is proved looks unlike what is estimated.

use svg::Document;
use svg::node::element::{Circle, Line, Polyline, Rectangle, Text};

use crate::game::Node;
use crate::game::review::Reviewed;
use crate::i18n::Catalog;
use crate::rules::{Named, Side};

const WIDTH: f32 = 480.0;
/// From the level line to the top or the bottom of the plot.
const REACH: f32 = 70.0;
const MARGIN: f32 = 26.0;
const LEVEL: f32 = MARGIN + REACH;
/// A lead of this many seeds, or more, reaches the edge.
const WIDEST_LEAD: f32 = 40.0;
/// The move numbers that fit under the plot.
const MOST_NUMBERS: usize = 12;
const INK: &str = "#2b2118";

/// North's lead is upward, as North is drawn above South.
pub(super) fn chart(moves: &[(&Node, &Reviewed)], words: &Catalog) -> String {
    let (step, height) = ((WIDTH - 2.0 * MARGIN) / moves.len() as f32, 2.0 * LEVEL + 18.0);
    let x = |index: usize| (MARGIN + step * (index as f32 + 0.5)).round();
    let y = |lead: i32| (LEVEL + REACH * (lead as f32 / WIDEST_LEAD).clamp(-1.0, 1.0)).round();
    let label = |text: String, x: f32, y: f32| Text::new(text).set("x", x).set("y", y);
    let block = |x: f32, y: f32, width: f32, height: f32, color: &str| {
        let block = Rectangle::new().set("x", x).set("y", y).set("fill", color);
        block.set("width", width).set("height", height)
    };
    let level =
        Line::new().set("x1", MARGIN).set("x2", WIDTH - MARGIN).set("y1", LEVEL).set("y2", LEVEL);
    let mut chart = Document::new()
        .set("viewBox", (0, 0, WIDTH, height))
        .set("width", WIDTH)
        .set("font-family", "sans-serif")
        .set("font-size", 14)
        .set("fill", INK)
        .add(block(0.0, 0.0, WIDTH, height, "#fffaf0"))
        .add(level.set("stroke", "#8a7a68"))
        .add(label(words.word(Side::North.name()), MARGIN, MARGIN + 12.0))
        .add(label(words.word(Side::South.name()), MARGIN, LEVEL + REACH));
    let every = 2 * moves.len().div_ceil(2 * MOST_NUMBERS);
    for (index, (node, reviewed)) in moves.iter().enumerate() {
        if let Some((winner, _)) = reviewed.forced() {
            let top = if winner == Side::North { MARGIN } else { LEVEL };
            chart = chart.add(block(x(index) - step * 0.4, top, step * 0.8, REACH, "#e0b77f"));
        }
        if node.ply.is_multiple_of(every) {
            let number = label((node.ply / 2 + 1).to_string(), x(index), height - 16.0);
            chart = chart.add(number.set("text-anchor", "middle"));
        }
    }
    let points = moves.iter().enumerate().map(|(index, own)| (x(index), y(own.1.estimate)));
    let line = Polyline::new()
        .set("points", Vec::from_iter(points.map(|(x, y)| format!("{x},{y}"))).join(" "));
    chart = chart.add(line.set("fill", "none").set("stroke", "#0a5a6e").set("stroke-width", 2));
    for (index, (_, reviewed)) in moves.iter().enumerate().filter(|own| own.1.1.mistake().is_some())
    {
        let dot = Circle::new().set("cx", x(index)).set("cy", y(reviewed.estimate)).set("r", 4);
        chart = chart.add(dot.set("fill", "#a31515"));
    }
    format!("{chart}\n")
}
