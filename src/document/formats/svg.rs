//! Other people's SVG, by where its text and its shapes stand.

use std::collections::HashMap;
use std::ops::Range;

use kurbo::{Affine, BezPath, Point, Rect};
use roxmltree::Node;
use svgtypes::{Length, LengthListParser, LengthUnit, SimplePathSegment, SimplifyingPathParser};

use super::sheet::{self, Figure, Line, Sheet, Word};
use super::xml::{self, attribute, name};
use crate::document::marks::is_large_enough_for_a_board;
use crate::document::{Page, Unseen};

/// Elements that refer to each other can draw far more than a file holds.
const MOST_DRAWN: usize = 200_000;
const DEEPEST: usize = 120;
/// The font is not at hand, so each character is taken to be this wide, in sizes of its type.
const ADVANCE: f64 = 0.6;
/// A picture inside a page that has fewer shapes is an icon.
const FEWEST_SHAPES: usize = 16;
const NOT_DRAWN: [&str; 10] = [
    "defs", "symbol", "marker", "clipPath", "mask", "pattern", "style", "script", "metadata",
    "desc",
];

/// Writes the picture that is in that part of a document, or says that it was not read.
pub(in crate::document) fn read(document: &str, part: Range<usize>, page: &mut Page) {
    let is_whole_file = part.len() == document.len();
    let text = document[part.clone()].trim_start();
    let Ok(tree) = xml::parse(text) else { return page.add_gap(Unseen::Picture, part.start) };
    let mut drawer = Drawer {
        offset: part.end - text.len(),
        by_id: tree.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect(),
        sheet: Sheet::default(),
        drawn: 0,
        pen: Point::ZERO,
    };
    let inherited = Inherited { transform: Affine::IDENTITY, size: 16.0, anchor: 0.0, depth: 0 };
    drawer.element(tree.root_element(), inherited);
    let is_icon = !is_whole_file && drawer.sheet.shape_count() < FEWEST_SHAPES;
    let lines = drawer.sheet.lines(false);
    let has_no_board = !lines.iter().any(Line::is_of_a_board);
    if is_icon && has_no_board && lines.iter().all(|line| !line.words.is_empty()) {
        return;
    }
    let gaps = page.gaps.len();
    page.drawings.push(part.clone());
    page.end_lines(3, part.start);
    sheet::write(lines, None, part.start, page);
    page.end_lines(3, part.end);
    if drawer.drawn > MOST_DRAWN || (has_no_board && page.gaps.len() == gaps) {
        page.add_gap(Unseen::Picture, part.start);
    }
}

#[derive(Clone, Copy)]
struct Inherited {
    transform: Affine,
    size: f64,
    /// How much of a text lies to the left of its place: none, half or all.
    anchor: f64,
    depth: usize,
}

/// A property, from an element's `style` or else its attribute.
fn property<'a>(node: Node<'a, '_>, wanted: &str) -> Option<&'a str> {
    let declared = node.attribute("style").into_iter().flat_map(|style| style.split(';'));
    let mut declared = declared.filter_map(|declaration| declaration.split_once(':'));
    let own = declared.find(|(name, _)| name.trim() == wanted).map(|(_, value)| value);
    own.or(node.attribute(wanted)).map(str::trim)
}

pub(super) fn in_pixels(length: Length, size: f64) -> f64 {
    length.number
        * match length.unit {
            LengthUnit::Em => size,
            LengthUnit::Ex => size / 2.0,
            LengthUnit::Pt => 96.0 / 72.0,
            LengthUnit::Mm => 96.0 / 25.4,
            LengthUnit::Cm => 96.0 / 2.54,
            LengthUnit::In => 96.0,
            _ => 1.0,
        }
}

impl Inherited {
    fn lengths(self, node: Node<'_, '_>, name: &str) -> impl Iterator<Item = f64> {
        let list = LengthListParser::from(node.attribute(name).unwrap_or_default());
        list.map_while(Result::ok).map(move |length| in_pixels(length, self.size))
    }

    fn length(self, node: Node<'_, '_>, name: &str) -> f64 {
        self.lengths(node, name).next().unwrap_or(0.0)
    }

    /// What an element's content inherits. `None` if it is hidden.
    fn inside(self, node: Node<'_, '_>) -> Option<Self> {
        let hiding = [("display", "none"), ("visibility", "hidden"), ("opacity", "0")];
        if hiding.iter().any(|&(name, value)| property(node, name) == Some(value)) {
            return None;
        }
        let own = node.attribute("transform").and_then(|own| own.parse().ok());
        let svgtypes::Transform { a, b, c, d, e, f } = own.unwrap_or_default();
        let size = property(node, "font-size").and_then(|size| size.parse::<Length>().ok());
        let size = size.filter(|size| size.unit != LengthUnit::Percent && size.number > 0.0);
        Some(Self {
            transform: self.transform * Affine::new([a, b, c, d, e, f]),
            size: size.map_or(self.size, |size| in_pixels(size, self.size)),
            anchor: match property(node, "text-anchor") {
                Some("middle") => 0.5,
                Some("end") => 1.0,
                Some(_) => 0.0,
                None => self.anchor,
            },
            depth: self.depth + 1,
        })
    }

    /// The same, from the place and in the units of a picture inside another.
    fn moved_to(self, node: Node<'_, '_>) -> Self {
        let place = Affine::translate((self.length(node, "x"), self.length(node, "y")));
        let view =
            node.attribute("viewBox").and_then(|view| view.parse::<svgtypes::ViewBox>().ok());
        let width = self.length(node, "width");
        let fit = view.filter(|_| width > 0.0 && self.depth > 1).map_or(Affine::IDENTITY, |view| {
            Affine::scale(width / view.w) * Affine::translate((-view.x, -view.y))
        });
        Self { transform: self.transform * place * fit, ..self }
    }
}

struct Drawer<'a, 'i> {
    /// Where the picture begins in its document.
    offset: usize,
    by_id: HashMap<&'a str, Node<'a, 'i>>,
    sheet: Sheet,
    drawn: usize,
    /// Where the next text goes, unless it has a place of its own.
    pen: Point,
}

impl<'a, 'i> Drawer<'a, 'i> {
    fn element(&mut self, node: Node<'a, 'i>, outer: Inherited) {
        self.drawn += 1;
        let is_drawn = node.is_element() && self.drawn <= MOST_DRAWN && outer.depth < DEEPEST;
        let Some(own) = outer.inside(node).filter(|_| is_drawn) else { return };
        let length = |name| own.length(node, name);
        let frame = || {
            Rect::from_origin_size((length("x"), length("y")), (length("width"), length("height")))
        };
        let placed = |bounds| own.transform.transform_rect_bbox(bounds);
        match name(node) {
            "text" => {
                self.pen = Point::ZERO;
                self.text(node, own);
            }
            "rect" => self.sheet.add_path(&(own.transform * kurbo::Shape::to_path(&frame(), 1.0))),
            "circle" | "ellipse" => {
                let size = [length("r") + length("rx"), length("r") + length("ry")];
                let (centre, size) = ((length("cx"), length("cy")), (2.0 * size[0], 2.0 * size[1]));
                self.sheet.add_shape(placed(Rect::from_center_size(centre, size)));
            }
            "line" => {
                let ends = Rect::new(length("x1"), length("y1"), length("x2"), length("y2"));
                self.sheet.add_shape(placed(ends));
            }
            "path" => {
                self.sheet
                    .add_path(&(own.transform * path(node.attribute("d").unwrap_or_default())));
            }
            // A drawing program gives each label twice, and the other is plain text.
            "foreignObject" if node.parent().is_some_and(|parent| name(parent) == "switch") => {}
            "foreignObject" => {
                let (text, place) = (xml::words(node), node.range());
                self.pen = frame().center();
                self.words(&text, place, Inherited { anchor: 0.5, ..own });
            }
            "image" if is_large_enough_for_a_board(frame().width() / 2.0, frame().height()) => {
                self.sheet.figures.push((placed(frame()), Figure::Unseen(Unseen::Picture)));
            }
            "image" => self.sheet.add_shape(placed(frame())),
            "use" => {
                let id = attribute(node, "href").and_then(|address| address.strip_prefix('#'));
                match id.and_then(|id| self.by_id.get(id)).copied() {
                    Some(used) if name(used) == "symbol" => self.children(used, own.moved_to(node)),
                    Some(used) => self.element(used, own.moved_to(node)),
                    None => {}
                }
            }
            "svg" => self.children(node, own.moved_to(node)),
            other if NOT_DRAWN.contains(&other) => {}
            _ => self.children(node, own),
        }
    }

    fn children(&mut self, node: Node<'a, 'i>, own: Inherited) {
        node.children().filter(Node::is_element).for_each(|child| self.element(child, own));
    }

    fn text(&mut self, node: Node<'a, 'i>, own: Inherited) {
        let mut places: Vec<_> = own.lengths(node, "x").collect();
        self.pen.x = places.first().copied().unwrap_or(self.pen.x) + own.length(node, "dx");
        self.pen.y = own.lengths(node, "y").next().unwrap_or(self.pen.y) + own.length(node, "dy");
        for child in node.children() {
            match child.text().filter(|_| child.is_text()) {
                // Each character may have a place of its own.
                Some(text) if places.len() > 1 => {
                    for (c, x) in text.chars().zip(std::mem::take(&mut places)) {
                        self.pen.x = x;
                        self.words(c.encode_utf8(&mut [0; 4]), child.range(), own);
                    }
                }
                Some(text) => self.words(text, child.range(), own),
                None if ["tspan", "a", "textPath"].contains(&name(child)) => {
                    own.inside(child).into_iter().for_each(|inner| self.text(child, inner));
                }
                None => {}
            }
        }
    }

    fn words(&mut self, text: &str, place: Range<usize>, own: Inherited) {
        let advance = ADVANCE * own.size;
        let scale = own.transform.determinant().abs().sqrt();
        let text = if text.contains('\n') { text.trim() } else { text };
        let mut x = self.pen.x - own.anchor * advance * text.chars().count() as f64;
        let mut at = self.offset + place.start;
        for (index, word) in text.split(char::is_whitespace).enumerate() {
            let width = advance * word.chars().count() as f64;
            let centre = own.transform * Point::new(x + width / 2.0, self.pen.y - 0.35 * own.size);
            let is_as_typed = text.len() == place.len() && text.is_ascii();
            let whole = self.offset + place.start..self.offset + place.end;
            let word = Word {
                text: word.to_owned(),
                left: centre.x - scale * width / 2.0,
                right: centre.x + scale * width / 2.0,
                middle: centre.y,
                size: scale * own.size,
                origin: if is_as_typed { at..at + word.len() } else { whole },
                styles: Vec::new(),
            };
            (x, at) = (x + width + advance, at + word.text.len() + 1);
            self.drawn += 1;
            // Only a span that goes on from the last is a part of its word.
            let last = self.sheet.words.last_mut().filter(|last| {
                index == 0
                    && (word.left - last.right).abs() < 0.12 * last.size
                    && !word.text.is_empty()
            });
            if !word.text.is_empty() && !last.is_some_and(|last| last.extend(&word)) {
                self.sheet.words.push(word);
            }
        }
        self.pen.x = x - advance;
    }
}

fn path(data: &str) -> BezPath {
    let mut path = BezPath::new();
    for segment in SimplifyingPathParser::from(data).map_while(Result::ok) {
        match segment {
            SimplePathSegment::MoveTo { x, y } => path.move_to((x, y)),
            SimplePathSegment::LineTo { x, y } => path.line_to((x, y)),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to((x1, y1), (x, y)),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.curve_to((x1, y1), (x2, y2), (x, y));
            }
            SimplePathSegment::ClosePath => path.close_path(),
        }
    }
    path
}
