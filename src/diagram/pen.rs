//! The few kinds of element that boards are made of. Many shapes share one path, which keeps a
//! figure small and quick to write.

use std::fmt::{Display, Write};

use svg::Node;
use svg::node::element::Element;
use svg::node::{Blob, Value};

use super::layout::Point;

pub(super) fn element<const N: usize>(name: &str, attributes: [(&str, Value); N]) -> Element {
    let mut element = Element::new(name);
    attributes.into_iter().for_each(|(name, value)| element.assign(name, value));
    element
}

pub(super) fn with(mut element: Element, name: &str, value: impl Into<Value>) -> Element {
    element.assign(name, value);
    element
}

fn path(data: String, fill: &str) -> Option<Element> {
    (!data.is_empty()).then(|| element("path", [("d", data.into()), ("fill", fill.into())]))
}

pub(super) fn fill(data: String, color: &str) -> Option<Element> {
    path(data, color)
}

pub(super) fn stroke(data: String, color: &str, width: f32) -> Option<Element> {
    path(data, "none").map(|path| with(with(path, "stroke", color), "stroke-width", width))
}

/// A filled shape with a thin outline that sets it off from what is behind.
pub(super) fn outlined(data: String, color: &str, outline: &str) -> Option<Element> {
    path(data, color).map(|path| with(with(path, "stroke", outline), "stroke-width", 1.5))
}

/// Discs drawn as the round ends of lines too short to see. `data` comes from [`dots`].
pub(super) fn discs(data: String, color: &str, diameter: f32) -> Option<Element> {
    stroke(data, color, diameter).map(|path| with(path, "stroke-linecap", "round"))
}

pub(super) fn dots(centres: impl IntoIterator<Item = Point>) -> String {
    let mut data = String::new();
    centres.into_iter().for_each(|(x, y)| _ = write!(data, "M{x} {y}h.01"));
    data
}

/// A circle, or a square with round corners.
pub(super) fn outline((x, y): Point, radius: i32, square: bool) -> String {
    let across = 2 * radius;
    if !square {
        return format!(
            "M{} {y}a{radius} {radius} 0 1 1 {across} 0a{radius} {radius} 0 1 1-{across} 0z",
            x - radius
        );
    }
    let side = across - 12;
    format!(
        "M{} {}h{side}q6 0 6 6v{side}q0 6-6 6h-{side}q-6 0-6-6v-{side}q0-6 6-6z",
        x - radius + 6,
        y - radius
    )
}

/// An arrowhead centred on a point. `(dx, dy)` is a unit step along one axis.
pub(super) fn arrowhead((x, y): Point, (dx, dy): Point, size: i32) -> String {
    let (along, across) = ((dx * size, dy * size), (dy * (size + 1), dx * (size + 1)));
    let (tip, back) = ((x + along.0, y + along.1), (x - along.0, y - along.1));
    format!(
        "M{} {} {} {} {} {}z",
        tip.0,
        tip.1,
        back.0 + across.0,
        back.1 + across.1,
        back.0 - across.0,
        back.1 - across.1
    )
}

/// A group of the engine's own figures and letters, which need no escaping.
pub(super) fn numerals<T: Display>(
    items: impl IntoIterator<Item = (Point, T)>,
    size: i32,
    color: &str,
) -> Option<Element> {
    let mut texts = String::new();
    for ((x, y), text) in items {
        _ = write!(texts, "<text x=\"{x}\" y=\"{}\">{text}</text>", y + size * 9 / 25);
    }
    (!texts.is_empty()).then(|| {
        let mut group = element("g", [("font-size", size.into()), ("fill", color.into())]);
        group.append(Blob::new(texts));
        group
    })
}

/// Words, on a baseline.
pub(super) fn words(text: &str, (x, y): Point, anchor: &str, size: i32, color: &str) -> Element {
    let place = [("x", x.into()), ("y", y.into()), ("text-anchor", anchor.into())];
    let mut element = with(with(element("text", place), "font-size", size), "fill", color);
    element.append(svg::node::Text::new(text));
    element
}

pub(super) fn bold(element: Element) -> Element {
    with(element, "font-weight", "bold")
}
