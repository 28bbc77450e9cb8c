//! The few kinds of element that boards are made of. Many shapes share one path, which keeps a
//! figure small and quick to write.

use std::fmt::{Display, Write};

use super::layout::Point;

/// The bytes that a board's counts take.
const ROOM_FOR_NUMERALS: usize = 1_000;
const MOST_ATTRIBUTES: usize = 8;

/// An element whose attributes are all the engine's own numbers, words and colours.
///
/// The `svg` crate makes the document round these, and escapes all that users wrote. Its own
/// elements hash and escape every attribute, which took a fifth of a build's time.
pub(super) struct Element {
    name: &'static str,
    /// In order of name.
    attributes: Vec<(&'static str, String)>,
    /// Markup.
    content: String,
}

impl Element {
    pub(super) fn new(name: &'static str) -> Self {
        Self { name, attributes: Vec::with_capacity(MOST_ATTRIBUTES), content: String::new() }
    }

    #[must_use]
    pub(super) fn with(self, name: &'static str, value: impl Display) -> Self {
        self.with_text(name, value.to_string())
    }

    fn with_text(mut self, name: &'static str, value: String) -> Self {
        let place = self.attributes.partition_point(|(other, _)| *other < name);
        self.attributes.insert(place, (name, value));
        self
    }

    #[must_use]
    pub(super) fn holding(self, content: String) -> Self {
        Self { content, ..self }
    }

    pub(super) fn write(&self, out: &mut String) {
        out.extend(["<", self.name]);
        for (name, value) in &self.attributes {
            out.extend([" ", name, "=\"", value, "\""]);
        }
        if self.content.is_empty() && self.name != "text" {
            out.push_str("/>");
        } else {
            out.extend([">", &self.content, "</", self.name, ">"]);
        }
    }
}

/// Some elements, with nothing between them.
pub(super) fn markup(elements: impl IntoIterator<Item = Element>) -> String {
    let mut markup = String::new();
    elements.into_iter().for_each(|element| element.write(&mut markup));
    markup
}

/// Some elements, under a name by which a page can find them and lay them on a live board.
pub(super) fn group(name: &str, elements: Vec<Element>) -> Option<Element> {
    (!elements.is_empty())
        .then(|| Element::new("g").with("data-part", name).holding(markup(elements)))
}

fn path(data: String, fill: &str) -> Option<Element> {
    (!data.is_empty()).then(|| Element::new("path").with_text("d", data).with("fill", fill))
}

pub(super) fn fill(data: String, color: &str) -> Option<Element> {
    path(data, color)
}

pub(super) fn stroke(data: String, color: &str, width: f32) -> Option<Element> {
    path(data, "none").map(|path| path.with("stroke", color).with("stroke-width", width))
}

/// A filled shape with a thin outline that sets it off from what is behind.
pub(super) fn outlined(data: String, color: &str, outline: &str) -> Option<Element> {
    path(data, color).map(|path| path.with("stroke", outline).with("stroke-width", "1.5"))
}

/// Discs drawn as the round ends of lines too short to see. `data` comes from [`dots`].
pub(super) fn discs(data: String, color: &str, diameter: f32) -> Option<Element> {
    stroke(data, color, diameter).map(|path| path.with("stroke-linecap", "round"))
}

pub(super) fn dots(centres: impl IntoIterator<Item = Point>) -> String {
    let (mut data, mut across, mut down) =
        (String::new(), itoa::Buffer::new(), itoa::Buffer::new());
    for (x, y) in centres {
        data.extend(["M", across.format(x), " ", down.format(y), "h.01"]);
    }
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
    let mut texts = String::with_capacity(ROOM_FOR_NUMERALS);
    let (mut across, mut down) = (itoa::Buffer::new(), itoa::Buffer::new());
    for ((x, y), text) in items {
        let (x, baseline) = (across.format(x), down.format(y + size * 9 / 25));
        texts.extend(["<text x=\"", x, "\" y=\"", baseline, "\">"]);
        _ = write!(texts, "{text}</text>");
    }
    (!texts.is_empty()).then(|| {
        Element::new("g")
            .with("font-size", size)
            .with("fill", color)
            .holding(["\n", &texts, "\n"].concat())
    })
}

/// Words, on a baseline.
pub(super) fn words(text: &str, (x, y): Point, anchor: &str, size: i32, color: &str) -> Element {
    let placed = Element::new("text").with("x", x).with("y", y).with("text-anchor", anchor);
    placed
        .with("font-size", size)
        .with("fill", color)
        .holding(svg::node::Text::new(text).to_string())
}

pub(super) fn bold(element: Element) -> Element {
    element.with("font-weight", "bold")
}

/// How wide a text is at most, even in a wide font.
pub(super) fn width_of(text: &str, size: i32) -> i32 {
    let tenths = |c: char| match c {
        ' ' | 'i' | 'j' | 'l' | 'í' | '.' | ',' | ':' | ';' | '\'' | '’' | '!' => 3,
        'f' | 'r' | 't' | '(' | ')' | '-' => 4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2000}'.. => 10,
        _ if c.is_uppercase() => 8,
        _ => 7,
    };
    text.chars().map(tenths).sum::<i32>() * size / 10
}
