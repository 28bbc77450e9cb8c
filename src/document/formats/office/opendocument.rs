//! LibreOffice's `.odt`.

use std::collections::HashMap;

use roxmltree::Node;
use svgtypes::Length;

use super::super::has_many_counts;
use super::super::svg::in_pixels;
use super::super::xml::{self, attribute, child, inner, name};
use super::archive::Archive;
use super::flow::{Block, Face, Flow, Piece, TableCell, is_monospaced, style_named};
use crate::document::marks::is_large_enough_for_a_board;
use crate::document::{Image, Refusal, Style, Unseen};

/// Styles that are based on each other are followed this far, since they may go round in a circle.
const LONGEST_CHAIN: usize = 8;
/// A space or a blank cell is repeated no more often, whatever the file says.
const MOST_REPEATED: usize = 40;
/// A group of this many shapes may be a board, whatever is written in them.
const MANY_SHAPES: usize = 8;
const SHAPES: [&str; 7] = ["g", "custom-shape", "ellipse", "circle", "rect", "path", "polygon"];

/// `None` if it is a spreadsheet, a drawing or slides.
pub(super) fn read(content: &str, archive: &mut Archive<'_>) -> Result<Option<Flow>, Refusal> {
    let shared = archive.text("styles.xml")?.unwrap_or_else(|| "<nothing/>".to_owned());
    let (content, shared) = (xml::parse(content)?, xml::parse(&shared)?);
    let body = child(content.root_element(), "body").and_then(|body| child(body, "text"));
    let Some(body) = body else { return Ok(None) };
    let all = shared.descendants().chain(content.descendants());
    let styles = all.filter(|&node| ["style", "list-style"].contains(&name(node)));
    let styles = styles.filter_map(|style| Some((attribute(style, "name")?, style))).collect();
    let mut reader = Reader { archive, styles, is_first: true };
    let mut blocks = reader.blocks(body, None);
    let margins = inner(shared.root(), "master-styles");
    if margins.is_some_and(|margins| has_many_counts(&xml::words(margins))) {
        blocks.push(Block::Paragraph(None, vec![Piece::Unseen(Unseen::Aside)]));
    }
    let has_pages = attribute(body, "use-soft-page-breaks") == Some("true");
    Ok(Some(Flow { blocks, has_pages }))
}

fn repeated(node: Node<'_, '_>, name: &str) -> usize {
    attribute(node, name).and_then(|times| times.parse().ok()).unwrap_or(1).min(MOST_REPEATED)
}

fn own_face(style: Node<'_, '_>) -> Face {
    let own = |name| attribute(child(style, "text-properties")?, name);
    let is_struck = own("text-line-through-style").map(|line| line != "none");
    Face {
        is_bold: own("font-weight").map(|weight| weight != "normal"),
        is_italic: own("font-style").map(|slant| slant != "normal"),
        is_monospaced: own("font-name").or(own("font-family")).map(is_monospaced),
        is_raised: own("text-position").map(|height| !height.starts_with('0')),
        is_withdrawn: is_struck.max(own("display").map(|display| display == "none")),
    }
}

/// The list that a paragraph is in: its style, and how many others it is inside.
type List<'a> = Option<(&'a str, u8)>;

struct Reader<'a, 'b> {
    archive: &'a mut Archive<'b>,
    styles: HashMap<&'a str, Node<'a, 'a>>,
    /// Whether no paragraph or table has been read yet.
    is_first: bool,
}

impl<'a> Reader<'a, '_> {
    /// An element's style, and those that it is based on.
    fn chain(&self, node: Node<'_, '_>) -> impl Iterator<Item = Node<'a, 'a>> {
        let find = |name: Option<&str>| self.styles.get(name?).copied();
        let first = find(attribute(node, "style-name"));
        let chain =
            std::iter::successors(first, move |&own| find(attribute(own, "parent-style-name")));
        chain.take(LONGEST_CHAIN)
    }

    fn face(&self, node: Node<'_, '_>) -> Face {
        self.chain(node).fold(Face::default(), |face, style| face.over(own_face(style)))
    }

    /// The page break that a paragraph's or a table's style asks for, before it or after it.
    fn page_break(&self, node: Node<'_, '_>, side: &str) -> Option<Piece> {
        let asked = self
            .chain(node)
            .flat_map(|style| style.children())
            .find_map(|own| attribute(own, side));
        let master = self.chain(node).find_map(|style| attribute(style, "master-page-name"));
        let changes_master = side == "break-before" && master.is_some_and(|name| !name.is_empty());
        (!self.is_first && (asked == Some("page") || changes_master)).then_some(Piece::PageBreak)
    }

    fn blocks(&mut self, parent: Node<'a, 'a>, list: List<'a>) -> Vec<Block> {
        let mut blocks = Vec::new();
        let alone = |piece| Block::Paragraph(None, vec![piece]);
        for node in parent.children() {
            match name(node) {
                "p" | "h" => blocks.push(self.paragraph(node, list)),
                "table" => {
                    blocks.extend(self.page_break(node, "break-before").map(alone));
                    self.is_first = false;
                    blocks.push(Block::Table(self.rows(node)));
                }
                "list" => {
                    let style = attribute(node, "style-name").or(list.map(|list| list.0));
                    let depth = list.map_or(0, |list| list.1 + 1);
                    blocks.extend(self.blocks(node, Some((style.unwrap_or_default(), depth))));
                }
                "soft-page-break" => blocks.push(alone(Piece::PageBreak)),
                "tracked-changes" | "forms" => {}
                own if own == "frame" || SHAPES.contains(&own) => {
                    blocks.extend(self.drawing(node).into_iter().map(alone));
                }
                _ => blocks.extend(self.blocks(node, list)),
            }
        }
        blocks
    }

    fn paragraph(&mut self, node: Node<'a, 'a>, list: List<'a>) -> Block {
        let level = attribute(node, "outline-level").and_then(|level| level.parse().ok());
        let heading = (name(node) == "h").then(|| Style::Heading(level.unwrap_or(1)));
        let named = self.chain(node).find_map(|style| style_named(attribute(style, "name")?));
        let item = list.filter(|_| node.prev_siblings().skip(1).all(|last| name(last) != "p"));
        let item = item.map(|(style, depth)| {
            let levels = self.styles.get(style).into_iter().flat_map(|style| style.children());
            let level = levels.filter(Node::is_element).nth(depth.into());
            Style::Item {
                depth,
                is_numbered: level.is_some_and(|own| name(own).ends_with("number")),
            }
        });
        // A heading is bold because it is a heading, and not to stress its words.
        let Face { is_monospaced, is_withdrawn, .. } = self.face(node);
        let mut pieces = Vec::from_iter(self.page_break(node, "break-before"));
        self.is_first = false;
        self.pieces(
            node,
            Face { is_monospaced, is_withdrawn, ..Face::default() },
            None,
            &mut pieces,
        );
        pieces.extend(self.page_break(node, "break-after"));
        Block::Paragraph(heading.or(named).or(item), pieces)
    }

    fn rows(&mut self, parent: Node<'a, 'a>) -> Vec<Vec<TableCell>> {
        let (mut rows, mut begins_page) = (Vec::new(), false);
        for node in parent.children() {
            match name(node) {
                "table-row" => {
                    let mut row = self.cells(node);
                    if let Some(first) =
                        row.first_mut().filter(|_| std::mem::take(&mut begins_page))
                    {
                        first.blocks.insert(0, Block::Paragraph(None, vec![Piece::PageBreak]));
                    }
                    rows.push(row);
                }
                "soft-page-break" => begins_page = true,
                _ => rows.extend(self.rows(node)),
            }
        }
        rows
    }

    fn cells(&mut self, row: Node<'a, 'a>) -> Vec<TableCell> {
        let (mut cells, mut spanned) = (Vec::new(), 0);
        for node in row.children().filter(|&node| name(node).ends_with("table-cell")) {
            // Only a plain cell is repeated, so that a small file can't become a huge one.
            let is_plain = node.range().len() < 400 && inner(node, "table").is_none();
            for _ in 0..if is_plain { repeated(node, "number-columns-repeated") } else { 1 } {
                let is_covered = name(node) != "table-cell";
                if is_covered && spanned > 0 {
                    spanned -= 1;
                    continue;
                }
                spanned = repeated(node, "number-columns-spanned").saturating_sub(1);
                let spans_rows = is_covered || repeated(node, "number-rows-spanned") > 1;
                cells.push(TableCell { blocks: self.blocks(node, None), spans_rows });
            }
        }
        cells
    }

    fn pieces(
        &mut self,
        parent: Node<'a, 'a>,
        face: Face,
        link: Option<&str>,
        pieces: &mut Vec<Piece>,
    ) {
        let text = |text: &str| Piece::Text(text.to_owned(), face, link.map(Into::into));
        for node in parent.children() {
            match name(node) {
                // In the file, any run of white space is one space.
                _ if node.is_text() => {
                    let mut chars: Vec<_> = node
                        .text()
                        .unwrap_or_default()
                        .replace(['\n', '\t'], " ")
                        .chars()
                        .collect();
                    chars.dedup_by(|next, last| *next == ' ' && *last == ' ');
                    pieces.push(text(&String::from_iter(chars)));
                }
                "s" => pieces.push(text(&" ".repeat(repeated(node, "c")))),
                "tab" => pieces.push(text("\t")),
                "line-break" => pieces.push(text("\n")),
                "soft-page-break" => pieces.push(Piece::PageBreak),
                "span" => self.pieces(node, self.face(node).over(face), link, pieces),
                "a" => self.pieces(node, face, attribute(node, "href"), pieces),
                "note" => pieces.extend(
                    child(node, "note-body").map(|body| Piece::Aside(self.blocks(body, None))),
                ),
                "annotation" if has_many_counts(&xml::words(node)) => {
                    pieces.push(Piece::Unseen(Unseen::Aside))
                }
                "annotation" => {}
                own if own == "frame" || SHAPES.contains(&own) => pieces.extend(self.drawing(node)),
                _ => self.pieces(node, face, link, pieces),
            }
        }
    }

    fn drawing(&mut self, node: Node<'a, 'a>) -> Vec<Piece> {
        let points =
            |side| Some(0.75 * in_pixels(attribute(node, side)?.parse::<Length>().ok()?, 16.0));
        let size = points("width").zip(points("height"));
        let is_large =
            size.is_none_or(|(width, height)| is_large_enough_for_a_board(width, height));
        let description = child(node, "title").or(child(node, "desc")).map(xml::words);
        let address = child(node, "image").and_then(|image| attribute(image, "href"));
        if node.descendants().filter(|&own| SHAPES.contains(&name(own))).count() > MANY_SHAPES {
            vec![Piece::Unseen(Unseen::Drawing)]
        } else if child(node, "object").or(child(node, "object-ole")).is_some() {
            Vec::from_iter(is_large.then_some(Piece::Unseen(Unseen::Included)))
        } else if let Some(address) = address {
            let is_outside = address.contains(':') || address.starts_with("../");
            // Its address is from inside the archive, as if that were a folder.
            let linked =
                || Image::Linked(address.strip_prefix("../").unwrap_or(address).to_owned());
            let image = if is_outside { Some(linked()) } else { self.archive.image(address) };
            vec![Piece::Picture(image, description.unwrap_or_default(), is_large)]
        } else if xml::words(node).trim().is_empty() && inner(node, "image").is_none() {
            vec![Piece::Picture(None, String::new(), is_large)]
        } else {
            vec![Piece::Aside(self.blocks(node, None))]
        }
    }
}
