//! A word processor's paragraphs and tables, and how they are written as lines.

use crate::document::{Image, Page, Style, Unseen};
use crate::typed::tokens;

/// So many small shapes or pictures, with no words between them, may be a board's holes.
const MANY_SHAPES: usize = 16;
const MONOSPACED: [&str; 6] = ["mono", "courier", "consol", "menlo", "monaco", "typewriter"];

/// How a run of text is set. What a style leaves unsaid, it takes from the one that it is based on.
#[derive(Clone, Copy, Default)]
pub(super) struct Face {
    pub(super) is_bold: Option<bool>,
    pub(super) is_italic: Option<bool>,
    pub(super) is_monospaced: Option<bool>,
    pub(super) is_raised: Option<bool>,
    /// Hidden, or struck out.
    pub(super) is_withdrawn: Option<bool>,
}

impl Face {
    pub(super) fn over(self, base: Self) -> Self {
        Self {
            is_bold: self.is_bold.or(base.is_bold),
            is_italic: self.is_italic.or(base.is_italic),
            is_monospaced: self.is_monospaced.or(base.is_monospaced),
            is_raised: self.is_raised.or(base.is_raised),
            is_withdrawn: self.is_withdrawn.or(base.is_withdrawn),
        }
    }
}

pub(super) fn is_monospaced(font: &str) -> bool {
    MONOSPACED.iter().any(|sign| font.to_lowercase().contains(sign))
}

/// What a paragraph is, by the English name that its style has in the file in every language.
pub(super) fn style_named(name: &str) -> Option<Style> {
    let name = name.replace("_20_", " ").to_lowercase();
    let level = name.strip_prefix("heading ").and_then(|level| level.parse().ok());
    Some(match &*name {
        "title" => Style::Title,
        "quote" | "quotations" | "block text" | "intense quote" => Style::Quotation,
        "source code" | "preformatted text" | "html preformatted" => Style::Preformatted,
        _ if name.ends_with("caption") => Style::Caption,
        _ => Style::Heading(level?),
    })
}

pub(super) enum Piece {
    Text(String, Face, Option<Box<str>>),
    /// Its file if that is wanted, its description, and whether it is large enough to be a board.
    Picture(Option<Image>, String, bool),
    Unseen(Unseen),
    /// The file says that a page begins here.
    PageBreak,
    /// A text box or a note, which is read after its paragraph.
    Aside(Vec<Block>),
}

pub(super) enum Block {
    Paragraph(Option<Style>, Vec<Piece>),
    Table(Vec<Vec<TableCell>>),
}

pub(super) struct TableCell {
    pub(super) blocks: Vec<Block>,
    /// A cell that spans rows stands beside the board, whatever it holds.
    pub(super) spans_rows: bool,
}

pub(super) struct Flow {
    pub(super) blocks: Vec<Block>,
    /// Whether the file says where all of its pages begin, and not only those that were asked for.
    pub(super) has_pages: bool,
}

fn texts(pieces: &[Piece]) -> impl Iterator<Item = (&str, Face)> {
    pieces.iter().filter_map(|piece| match piece {
        Piece::Text(text, face, _) if face.is_withdrawn != Some(true) => Some((&**text, *face)),
        _ => None,
    })
}

/// Whether a paragraph is a row of a board, or a line of one's frame.
fn is_typed_line(pieces: &[Piece]) -> bool {
    let text: String = texts(pieces).map(|(text, _)| text).collect();
    let counts = tokens(&text).filter(|token| token.len() <= 2).count();
    let is_monospaced = texts(pieces).all(|(_, face)| face.is_monospaced == Some(true));
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    !text.trim().is_empty() && (is_monospaced || letters == 0 || (counts >= 7 && letters < 30))
}

/// Whether a cell has more than a count or some words, so that its table only lays out the page.
fn holds_a_board(cell: &TableCell) -> bool {
    cell.blocks.iter().any(|block| match block {
        Block::Table(_) => true,
        Block::Paragraph(_, pieces) => {
            let text: String = texts(pieces).map(|(text, _)| text).collect();
            let has_rows = cell.blocks.len() > 1 || text.contains('\n');
            pieces.iter().any(|piece| matches!(piece, Piece::Aside(blocks) if blocks.len() > 1))
                || (has_rows && text.split_whitespace().nth(6).is_some() && is_typed_line(pieces))
        }
    })
}

pub(super) fn write(flow: Flow, page: &mut Page) {
    if flow.has_pages {
        page.begin_sheet();
    }
    let mut writer =
        Writer { page, has_pages: flow.has_pages, follows_typed_line: false, shapes: 0 };
    writer.blocks(flow.blocks);
    page.end_lines(1, 0);
}

struct Writer<'a> {
    page: &'a mut Page,
    has_pages: bool,
    follows_typed_line: bool,
    /// The small shapes and pictures since the last words.
    shapes: usize,
}

impl Writer<'_> {
    fn blocks(&mut self, blocks: Vec<Block>) {
        for block in blocks {
            match block {
                Block::Paragraph(style, pieces) => self.paragraph(style, pieces),
                Block::Table(rows) => {
                    self.page.end_lines(3, 0);
                    if rows.iter().flatten().any(holds_a_board) {
                        for cell in rows.into_iter().flatten() {
                            self.blocks(cell.blocks);
                            self.page.end_lines(3, 0);
                        }
                    } else {
                        rows.into_iter().for_each(|row| self.row(row));
                    }
                    self.page.end_lines(3, 0);
                }
            }
        }
    }

    fn paragraph(&mut self, style: Option<Style>, pieces: Vec<Piece>) {
        // Rows that are typed as paragraphs have no blank lines between them, but for empty ones.
        let is_typed_line = style == Some(Style::Preformatted) || is_typed_line(&pieces);
        let is_empty = texts(&pieces).all(|(text, _)| text.trim().is_empty());
        let goes_on = self.follows_typed_line && (is_typed_line || is_empty);
        self.page.end_lines(if goes_on { 1 } else { 2 }, 0);
        self.follows_typed_line = goes_on || is_typed_line;
        let start = self.page.text.len();
        let asides = self.pieces(pieces, false);
        let style = style.or((is_typed_line && !is_empty).then_some(Style::Preformatted));
        style.into_iter().filter(|_| !is_empty).for_each(|style| self.page.set(start, style));
        self.page.push("\n", 0..0);
        self.blocks(asides);
    }

    fn row(&mut self, cells: Vec<TableCell>) {
        for cell in cells {
            self.page.push(if cell.spans_rows { "|¶" } else { "|" }, 0..0);
            for (index, block) in cell.blocks.into_iter().enumerate() {
                self.page.push(if index > 0 { " " } else { "" }, 0..0);
                if let Block::Paragraph(_, pieces) = block {
                    self.pieces(pieces, true);
                }
            }
        }
        self.page.push("|\n", 0..0);
    }

    /// Gives what is to be read after them.
    fn pieces(&mut self, pieces: Vec<Piece>, is_in_cell: bool) -> Vec<Block> {
        let mut asides = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Text(text, face, link) => self.text(&text, face, link, is_in_cell),
                Piece::Picture(image, description, is_large) => {
                    match image {
                        Some(image) => self.page.add_picture(image, &description, is_large, 0),
                        None if is_large => self.page.add_gap(Unseen::Picture, 0),
                        None => {}
                    }
                    self.shapes += usize::from(!is_large);
                    if self.shapes == MANY_SHAPES && !is_large {
                        self.page.add_gap(Unseen::Drawing, 0);
                    }
                    // It may show seeds, so its cell must not be taken for an empty one.
                    self.page.push(if is_in_cell && !is_large { "\u{fffd}" } else { "" }, 0..0);
                }
                Piece::Unseen(why) => self.page.add_gap(why, 0),
                Piece::PageBreak if self.has_pages => self.page.begin_sheet(),
                Piece::PageBreak => {}
                Piece::Aside(blocks) => asides.extend(blocks),
            }
        }
        asides
    }

    fn text(&mut self, text: &str, face: Face, link: Option<Box<str>>, is_in_cell: bool) {
        let is_note_mark = face.is_raised == Some(true)
            && self.page.text.ends_with(|c: char| c.is_ascii_digit())
            && !text.contains(char::is_alphabetic);
        if is_note_mark || face.is_withdrawn == Some(true) {
            return;
        }
        if text.chars().filter(|c| c.is_alphabetic()).count() > 3 {
            self.shapes = 0;
        }
        let start = self.page.text.len();
        let text =
            if is_in_cell { &text.replace(['\n', '\t'], " ").replace('|', "/") } else { text };
        self.page.push_clean(text);
        let styles = [
            (face.is_bold, Style::Strong),
            (face.is_italic, Style::Emphasis),
            (face.is_monospaced, Style::Code),
        ];
        let styles = styles.into_iter().filter_map(|(is, style)| is?.then_some(style));
        styles.chain(link.map(Style::Link)).for_each(|style| self.page.set(start, style));
    }
}
