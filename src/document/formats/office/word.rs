//! Word's `.docx`.

use std::collections::HashMap;

use roxmltree::Node;

use super::super::has_many_counts;
use super::super::xml::{self, attribute, child, inner, name};
use super::archive::Archive;
use super::flow::{Block, Face, Flow, Piece, TableCell};
use super::word_styles::Styles;
use crate::document::marks::is_large_enough_for_a_board;
use crate::document::{Image, Refusal, Unseen};

const EMUS_IN_A_POINT: f64 = 12_700.0;
/// A group of this many shapes may be a board, whatever is written in them.
const MANY_SHAPES: usize = 8;
const NOTHING: &str = "<nothing/>";

/// What one part of the archive refers to: each id's kind, and its part or outside address.
type Targets = HashMap<String, (String, String)>;

fn targets_of(part: &str, archive: &mut Archive<'_>) -> Result<Targets, Refusal> {
    let (folder, file) = part.split_at(part.rfind('/').map_or(0, |at| at + 1));
    let text = archive.text(&format!("{folder}_rels/{file}.rels"))?;
    let tree = xml::parse(text.as_deref().unwrap_or(NOTHING))?;
    let target = |node: Node<'_, '_>| {
        let (kind, target) =
            (node.attribute("Type")?.rsplit('/').next()?, node.attribute("Target")?);
        let target = match target.strip_prefix('/') {
            _ if node.attribute("TargetMode") == Some("External") => target.to_owned(),
            Some(whole) => whole.to_owned(),
            None => format!("{folder}{target}"),
        };
        Some((node.attribute("Id")?.to_owned(), (kind.to_owned(), target)))
    };
    Ok(tree.descendants().filter_map(target).collect())
}

fn of_kinds<'a>(targets: &'a Targets, kinds: &[&str]) -> Vec<&'a str> {
    let own = targets.values().filter(|(kind, _)| kinds.contains(&&**kind));
    let mut parts: Vec<_> = own.map(|(_, part)| &**part).collect();
    parts.sort_unstable();
    parts
}

/// `None` if the archive is not Word's.
pub(super) fn read(archive: &mut Archive<'_>) -> Result<Option<Flow>, Refusal> {
    let package = targets_of("", archive)?;
    let main = of_kinds(&package, &["officeDocument"]).pop().unwrap_or("word/document.xml");
    let Some(text) = archive.text(main)? else { return Ok(None) };
    let tree = xml::parse(&text)?;
    let Some(body) = child(tree.root_element(), "body") else { return Ok(None) };
    let targets = targets_of(main, archive)?;
    let mut part_text = |part: Option<&str>| -> Result<String, Refusal> {
        let text = part.map(|part| archive.text(part)).transpose()?.flatten();
        Ok(text.unwrap_or_else(|| NOTHING.to_owned()))
    };
    let styles = part_text(of_kinds(&targets, &["styles"]).pop())?;
    let numbering = part_text(of_kinds(&targets, &["numbering"]).pop())?;
    let mut asides = Vec::new();
    for part in of_kinds(&targets, &["header", "footer", "comments"]) {
        if has_many_counts(&xml::words(xml::parse(&part_text(Some(part))?)?.root())) {
            asides.push(Piece::Unseen(Unseen::Aside));
        }
    }
    let (styles, numbering) = (xml::parse(&styles)?, xml::parse(&numbering)?);
    let styles = &Styles::new(styles.root_element(), numbering.root_element());
    let has_pages = inner(body, "lastRenderedPageBreak").is_some();
    let mut blocks = Reader { archive, styles, targets: &targets }.blocks(body);
    for part in of_kinds(&targets, &["footnotes", "endnotes"]) {
        let (Some(text), targets) = (archive.text(part)?, &targets_of(part, archive)?) else {
            continue;
        };
        blocks
            .extend(Reader { archive, styles, targets }.blocks(xml::parse(&text)?.root_element()));
    }
    blocks.push(Block::Paragraph(None, asides));
    Ok(Some(Flow { blocks, has_pages }))
}

struct Reader<'a, 'b> {
    archive: &'a mut Archive<'b>,
    styles: &'a Styles<'a, 'a>,
    targets: &'a Targets,
}

/// Whether an element is a change that was struck out, or a second form of what stands before it.
fn is_left_out(node: Node<'_, '_>) -> bool {
    ["del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"].contains(&name(node))
}

/// The elements of that name in a table or a row, which content controls may wrap.
fn parts<'a, 'i>(node: Node<'a, 'i>, wanted: &str) -> Vec<Node<'a, 'i>> {
    let inside = |part: Node<'a, 'i>| match name(part) {
        own if own == wanted => vec![part],
        "sdt" | "sdtContent" | "customXml" => parts(part, wanted),
        _ => Vec::new(),
    };
    node.children().flat_map(inside).collect()
}

impl Reader<'_, '_> {
    fn blocks(&mut self, parent: Node<'_, '_>) -> Vec<Block> {
        let mut blocks = Vec::new();
        for node in parent.children().filter(|&node| !is_left_out(node)) {
            match name(node) {
                "p" => {
                    let ((style, face), mut pieces) = (self.styles.of_paragraph(node), Vec::new());
                    self.pieces(node, face, None, &mut pieces);
                    blocks.push(Block::Paragraph(style, pieces));
                }
                "tbl" => blocks.push(self.table(node)),
                "altChunk" => {
                    blocks.push(Block::Paragraph(None, vec![Piece::Unseen(Unseen::Included)]))
                }
                _ => blocks.extend(self.blocks(node)),
            }
        }
        blocks
    }

    fn table(&mut self, table: Node<'_, '_>) -> Block {
        let is_kept =
            |row: &Node<'_, '_>| child(*row, "trPr").and_then(|own| child(own, "del")).is_none();
        let mut cell = |cell: Node<'_, '_>| {
            let spans_rows = child(cell, "tcPr").and_then(|own| child(own, "vMerge")).is_some();
            TableCell { blocks: self.blocks(cell), spans_rows }
        };
        let rows = parts(table, "tr").into_iter().filter(is_kept);
        let mut rows: Vec<Vec<_>> =
            rows.map(|row| parts(row, "tc").into_iter().map(&mut cell).collect()).collect();
        // Each cell of the row that begins a page says so.
        for row in &mut rows {
            let blocks = row.iter_mut().flat_map(|cell| &mut cell.blocks);
            let mut is_first = true;
            for block in blocks {
                if let Block::Paragraph(_, pieces) = block {
                    pieces.retain(|piece| {
                        !matches!(piece, Piece::PageBreak) || std::mem::take(&mut is_first)
                    });
                }
            }
        }
        Block::Table(rows)
    }

    fn pieces(
        &mut self,
        parent: Node<'_, '_>,
        face: Face,
        link: Option<&str>,
        pieces: &mut Vec<Piece>,
    ) {
        let text = |text: &str| Piece::Text(text.to_owned(), face, link.map(Into::into));
        for node in parent.children().filter(|&node| !is_left_out(node)) {
            match name(node) {
                "t" => pieces.push(text(node.text().unwrap_or_default())),
                "tab" | "ptab" => pieces.push(text("\t")),
                "br" | "cr" => pieces.push(text("\n")),
                "noBreakHyphen" => pieces.push(text("-")),
                // Its character is one of a font of signs.
                "sym" => pieces.push(text("\u{fffd}")),
                "lastRenderedPageBreak" => pieces.push(Piece::PageBreak),
                "r" => self.pieces(node, self.styles.face_of_run(node).over(face), link, pieces),
                "hyperlink" => self.pieces(node, face, self.target(node, "id"), pieces),
                "object" => pieces.push(Piece::Unseen(Unseen::Included)),
                "drawing" | "pict" => self.drawing(node, pieces),
                "m" => pieces.push(Piece::Aside(vec![matrix(node)])),
                _ => self.pieces(node, face, link, pieces),
            }
        }
    }

    fn drawing(&mut self, node: Node<'_, '_>, pieces: &mut Vec<Piece>) {
        let is_shape =
            |inner: &Node<'_, '_>| ["wsp", "oval", "shape", "rect"].contains(&name(*inner));
        let is_outermost = |own: &Node<'_, '_>| {
            own.ancestors()
                .skip(1)
                .take_while(|&outer| outer != node)
                .all(|outer| name(outer) != "txbxContent")
        };
        let all = |wanted: &'static [&str]| {
            node.descendants().filter(|&own| wanted.contains(&name(own))).filter(is_outermost)
        };
        if node.descendants().filter(is_shape).count() >= MANY_SHAPES {
            return pieces.push(Piece::Unseen(Unseen::Drawing));
        }
        let points = |side| {
            let emus = attribute(inner(node, "extent")?, side)?.parse::<f64>().ok()?;
            Some(emus / EMUS_IN_A_POINT)
        };
        let size = points("cx").zip(points("cy"));
        let is_large =
            size.is_none_or(|(width, height)| is_large_enough_for_a_board(width, height));
        let description = inner(node, "docPr").and_then(|own| attribute(own, "descr"));
        let before = pieces.len();
        for own in all(&["blip", "imagedata"]) {
            let image = match self.target(own, "embed").or(self.target(own, "id")) {
                Some(part) => self.archive.image(part),
                None => self.target(own, "link").map(|address| Image::Linked(address.to_owned())),
            };
            pieces.push(Piece::Picture(
                image,
                description.unwrap_or_default().to_owned(),
                is_large,
            ));
        }
        pieces.extend(all(&["txbxContent"]).map(|own| Piece::Aside(self.blocks(own))));
        // An old drawing with no size is a rule between two paragraphs.
        if pieces.len() == before && size.is_some() {
            pieces.push(Piece::Picture(None, String::new(), is_large));
        }
    }
}

impl<'a> Reader<'a, '_> {
    fn target(&self, node: Node<'_, '_>, key: &str) -> Option<&'a str> {
        self.targets.get(attribute(node, key)?).map(|(_, target)| &**target)
    }
}

/// An equation's matrix.
fn matrix(node: Node<'_, '_>) -> Block {
    let cell = |cell| {
        let text = Piece::Text(xml::words(cell), Face::default(), None);
        TableCell { blocks: vec![Block::Paragraph(None, vec![text])], spans_rows: false }
    };
    let row = |row| parts(row, "e").into_iter().map(cell).collect();
    Block::Table(parts(node, "mr").into_iter().map(row).collect())
}
