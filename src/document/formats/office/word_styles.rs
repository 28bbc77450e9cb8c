//! What a Word file's styles and lists mean.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use super::super::xml::{attribute, child, name};
use super::flow::{Face, is_monospaced, style_named};
use crate::document::Style;

/// Styles that are based on each other are followed this far, since they may go round in a circle.
const LONGEST_CHAIN: usize = 8;

/// The `val` of an element's child.
pub(super) fn value<'a>(node: Node<'a, '_>, wanted: &str) -> Option<&'a str> {
    attribute(child(node, wanted)?, "val")
}

/// The face that an element's own `rPr` gives.
fn own_face(node: Node<'_, '_>) -> Face {
    let Some(own) = child(node, "rPr") else { return Face::default() };
    let is_on =
        |name| Some(!matches!(attribute(child(own, name)?, "val"), Some("0" | "false" | "off")));
    Face {
        is_bold: is_on("b"),
        is_italic: is_on("i"),
        is_monospaced: child(own, "rFonts")
            .and_then(|fonts| attribute(fonts, "ascii"))
            .map(is_monospaced),
        is_raised: value(own, "vertAlign").map(|height| height != "baseline"),
        is_withdrawn: ["vanish", "strike", "dstrike"].into_iter().filter_map(is_on).max(),
    }
}

pub(super) struct Styles<'a, 'i> {
    by_id: HashMap<&'a str, Node<'a, 'i>>,
    /// The list and the level of each kind of item that has a number.
    numbered: HashSet<(&'a str, &'a str)>,
}

impl<'a, 'i> Styles<'a, 'i> {
    pub(super) fn new(styles: Node<'a, 'i>, numbering: Node<'a, 'i>) -> Self {
        let named = |parent: Node<'a, 'i>, kind: &str, key: &str| -> HashMap<_, _> {
            let own = parent.children().filter(|&node| name(node) == kind);
            own.filter_map(|node| Some((attribute(node, key)?, node))).collect()
        };
        let kinds = named(numbering, "abstractNum", "abstractNumId");
        let mut numbered = HashSet::new();
        for (id, list) in named(numbering, "num", "numId") {
            let levels = value(list, "abstractNumId").and_then(|kind| kinds.get(kind));
            for (level, own) in levels.map(|&kind| named(kind, "lvl", "ilvl")).unwrap_or_default() {
                if !matches!(value(own, "numFmt"), Some("bullet" | "none")) {
                    numbered.insert((id, level));
                }
            }
        }
        Self { by_id: named(styles, "style", "styleId"), numbered }
    }

    /// The style with that id, and those that it is based on.
    fn chain(&self, id: Option<&str>) -> impl Iterator<Item = Node<'a, 'i>> + Clone {
        let find = |id: Option<&str>| self.by_id.get(id?).copied();
        std::iter::successors(find(id), move |&style| find(value(style, "basedOn")))
            .take(LONGEST_CHAIN)
    }

    fn face_of_style(&self, id: Option<&str>) -> Face {
        self.chain(id).fold(Face::default(), |face, style| face.over(own_face(style)))
    }

    pub(super) fn face_of_run(&self, run: Node<'_, '_>) -> Face {
        own_face(run)
            .over(self.face_of_style(child(run, "rPr").and_then(|own| value(own, "rStyle"))))
    }

    /// What a paragraph is, and the face of its text.
    pub(super) fn of_paragraph(&self, paragraph: Node<'a, '_>) -> (Option<Style>, Face) {
        let own = child(paragraph, "pPr");
        let id = own.and_then(|own| value(own, "pStyle"));
        let named = self.chain(id).find_map(|style| style_named(value(style, "name")?));
        let item = |list: Node<'_, '_>| {
            let (id, level) = (value(list, "numId")?, value(list, "ilvl").unwrap_or("0"));
            let is_numbered = self.numbered.contains(&(id, level));
            (id != "0").then(|| Style::Item { depth: level.parse().unwrap_or(0), is_numbered })
        };
        let inherited = || self.chain(id).find_map(|style| child(child(style, "pPr")?, "numPr"));
        let listed = match own.and_then(|own| child(own, "numPr")) {
            Some(list) => item(list),
            None => inherited().and_then(item),
        };
        // A heading is bold because it is a heading, and not to stress its words.
        let Face { is_monospaced, is_withdrawn, .. } = self.face_of_style(id);
        (named.or(listed), Face { is_monospaced, is_withdrawn, ..Face::default() })
    }
}
