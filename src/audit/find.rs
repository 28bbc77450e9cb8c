//! Finding the boards among a page's lines.

use std::ops::Range;

use super::caption::{self, Words};
use super::known::Partial;
use super::page::{DRAWN, Page};
use crate::diagnostic::Span;
use crate::rules::{BySide, Hole, Notation, Rules, SEEDS, Setup, Side};
use crate::typed::{Block, Cell, Grid, Row, Shape, Sign, counts_from, lone_number};

/// A table with more seeds than this is only a board if something else says so.
const PLAUSIBLE_SEEDS: u32 = 90;
/// Headings with these in them are a board's.
const HOLE_WORDS: [&str; 5] = ["pit ", "hole ", "agujero", "forat", "kichwa"];

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Legend,
    Board(Grid),
    /// One row or three.
    Fragment,
    /// A row has this many cells.
    Ragged(usize, Span),
    /// A cell has more seeds than there are.
    Huge(u32, Span),
}

/// A board as a document prints it. Its places are in the document.
#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    pub(crate) kind: Kind,
    pub(super) rows: Vec<Vec<Cell>>,
    pub(crate) span: Span,
    /// The page's lines that it takes up.
    pub(super) lines: Range<usize>,
    pub(crate) words: Words,
    pub(super) stock: BySide<Option<(u8, Span)>>,
    /// The whole position, where it is given on one line.
    pub(super) setup: Option<Setup>,
    /// Whether it is a picture, which can't be corrected by retyping a cell.
    pub(super) drawn: bool,
    /// Whether it may be a table of something else, to be passed over unless it can be explained.
    pub(super) doubtful: bool,
}

enum Line {
    Row(Row),
    /// Nothing, or a rule.
    Gap {
        blank: bool,
    },
    Stock(u8, Span),
    /// A whole board.
    Folded(Vec<Row>, Option<Setup>),
    Text,
}

fn classify(line: &str, offset: usize) -> Line {
    let content = line.trim_start_matches([' ', '>', '\t']).trim();
    if content.is_empty() && line.matches('\t').count() < 7 {
        return Line::Gap { blank: true };
    }
    // A table's row may have just one hole with seeds in it.
    if let Some((count, span)) =
        lone_number(line, offset).filter(|_| Row::read(line, offset).cells.len() < 8)
    {
        return Line::Stock(count, span);
    }
    let is_position =
        |word: &&str| word.matches('/').count() == 3 && word.matches(',').count() == 28;
    if let Some(word) = line
        .split(|c: char| c.is_whitespace() || "`\"'".contains(c) || c == DRAWN)
        .find(is_position)
    {
        let start = Span::of(word, line).unwrap_or_default().start;
        let fields: Vec<_> = line[start..].split([' ', '`', '"', '\'']).take(5).collect();
        if let Some(rows) = Row::unfold(word, offset + start) {
            return Line::Folded(
                rows,
                Setup::parse(fields.join(" ").trim_end_matches(['.', ',']), Rules::default()).ok(),
            );
        }
    }
    // Most lines are prose, and this is much quicker than reading them as rows.
    let letters = content.bytes().filter(u8::is_ascii_alphabetic).count();
    if letters > 120 && content.bytes().filter(u8::is_ascii_digit).count() < 8 {
        return Line::Text;
    }
    let row = Row::read(line, offset);
    let is_rule = !content.contains(char::is_alphanumeric)
        && !content.starts_with("```")
        && !content.starts_with("~~~")
        && content != "¶";
    // A divider may have a word in it, and a pointer or a player's name may stand between two rows.
    let is_divider = content.starts_with("---")
        && content.ends_with("---")
        && !content.contains(|c: char| c.is_ascii_digit());
    let is_aside = content.split_whitespace().all(|word| {
        ["v", "north", "south", "norte", "sur", "nord", "sud"]
            .contains(&word.trim_end_matches(':').to_lowercase().as_str())
    });
    let is_rule = is_rule || is_divider || is_aside;
    match row.cells.len() {
        16 | 32 => Row::unfold(line, offset).map_or(Line::Text, |rows| Line::Folded(rows, None)),
        8 if row.words <= 40 => {
            // Boards that stand side by side are not parted by slashes.
            let folded = line.contains('/').then(|| Row::unfold(line, offset)).flatten();
            folded.map_or(Line::Row(row), |rows| Line::Folded(rows, None))
        }
        _ if is_rule => Line::Gap { blank: false },
        cells => match Row::read_labels(line, offset) {
            Some(labels) if cells < 7 || row.cells.iter().any(|cell| cell.sign == Sign::Label) => {
                Line::Row(labels)
            }
            _ if (6..=12).contains(&cells) && row.words <= 24 => Line::Row(row),
            _ => Line::Text,
        },
    }
}

/// A row, with its line's index and the blank lines above it.
#[derive(Clone)]
struct Placed {
    row: Row,
    line: usize,
    blanks: usize,
}

fn block_of(rows: &[Placed]) -> Block {
    Block::new(rows.iter().map(|placed| placed.row.clone()).collect())
}

/// Parts a run of rows into boards: at its widest gaps first, and then at its rulers.
fn split<'a>(run: &'a [Placed], boards: &mut Vec<&'a [Placed]>) {
    let rows = if run.len() > 8 { Vec::new() } else { block_of(run).rows };
    let widest = run[1..].iter().map(|placed| placed.blanks).max().unwrap_or(0);
    let repeats_letter =
        rows.len() == 4 && rows[0].letter.is_some() && rows[0].letter == rows[2].letter;
    // A blank line may come after every row, between the two sides, or beside a ruler.
    let allows_gap = |pair: &[Placed]| {
        let parts_sides = rows.len() == 4 && rows[2].span == pair[1].row.span;
        pair[1].blanks == 0 || parts_sides || pair.iter().any(|placed| placed.row.is_like_ruler())
    };
    let is_spaced = run[1..].iter().all(|placed| placed.blanks == 1)
        || (widest <= 1 && run.windows(2).all(allows_gap));
    let is_one = run.len() <= 8 && rows.len() <= 4 && !repeats_letter && is_spaced;
    if is_one {
        boards.push(run);
    } else if widest > 0 {
        run.chunk_by(|_, next| next.blanks < widest).for_each(|part| split(part, boards));
    } else if next_ruler(run).is_some() {
        let mut rest = run;
        while let Some(at) = next_ruler(rest).filter(|_| rest.len() > 8 || rest.len() == run.len())
        {
            boards.push(&rest[..at]);
            rest = &rest[at..];
        }
        split(rest, boards);
    } else if repeats_letter || run.chunks(4).all(could_be_board) {
        boards.extend(run.chunks(if repeats_letter { 2 } else { 4 }));
    }
}

/// Where a ruler like the first line of some rows begins another board.
fn next_ruler(run: &[Placed]) -> Option<usize> {
    let first = |placed: &Placed| placed.row.cells[0].count();
    (2..run.len() - 1).find(|&at| run[at].row.is_like_ruler() && first(&run[at]) == first(&run[0]))
}

/// Whether some rows, stacked on others with nothing between, are four with a game's worth of seeds.
fn could_be_board(rows: &[Placed]) -> bool {
    let seeds: u32 =
        rows.iter().flat_map(|placed| &placed.row.cells).map(|cell| cell.count()).sum();
    rows.len() == 4 && (rows[0].row.letter == Some('b') || (20..=SEEDS + 1).contains(&seeds))
}

pub(super) fn diagrams(page: &Page, notation: Option<Notation>) -> Vec<Diagram> {
    let texts: Vec<_> = page.lines().collect();
    let lines: Vec<_> = texts.iter().map(|&(line, offset)| classify(line, offset)).collect();
    let (mut found, mut run, mut blanks, mut time) = (Vec::new(), Vec::new(), 0, None);
    for (index, line) in lines.iter().chain([&Line::Text]).enumerate() {
        match line {
            Line::Row(row) => {
                // "Before:" and "After:" part two boards as a wide gap would.
                let prefix = caption::time_of(texts[index].0);
                let begins_board =
                    prefix.is_some() && prefix != std::mem::replace(&mut time, prefix);
                blanks += 2 * usize::from(begins_board);
                run.push(Placed {
                    row: row.clone(),
                    line: index,
                    blanks: std::mem::take(&mut blanks),
                });
            }
            Line::Gap { blank } => blanks += usize::from(*blank),
            _ if run.is_empty() => {}
            _ => {
                let mut boards = Vec::new();
                split(&run, &mut boards);
                let header = |board: &[Placed]| {
                    texts[..board[0].line]
                        .iter()
                        .zip(&lines)
                        .rev()
                        .find(|(_, line)| !matches!(line, Line::Gap { blank: false }))
                };
                let diagram = |board: &[Placed]| {
                    of_rows(board, header(board).map_or("", |(text, _)| text.0), &lines)
                };
                let beside = |board: &Vec<Placed>| {
                    board
                        .iter()
                        .map(|placed| {
                            Some(Placed { row: placed.row.beside(&page.text)?, ..placed.clone() })
                        })
                        .collect()
                };
                let boards = boards
                    .into_iter()
                    .flat_map(|board| std::iter::successors(Some(board.to_vec()), beside));
                found.extend(boards.filter_map(|board| diagram(&board)));
                run.clear();
            }
        }
        if let Line::Folded(rows, setup) = line {
            let rows: Vec<_> = rows
                .iter()
                .map(|row| Placed { row: row.clone(), line: index, blanks: 0 })
                .collect();
            let whole = |diagram: Diagram| Diagram {
                setup: *setup,
                drawn: texts[index].0.starts_with(DRAWN),
                doubtful: diagram.doubtful || rows.len() == 2,
                ..diagram
            };
            found.extend(of_rows(&rows, "", &[]).map(whole));
        }
    }
    let ranges: Vec<_> = found.iter().map(|diagram| diagram.lines.clone()).collect();
    let words =
        caption::words_of(&texts.iter().map(|text| text.0).collect::<Vec<_>>(), &ranges, notation);
    let worded = found.into_iter().zip(words).filter(|(_, words)| !words.ignored);
    worded
        .map(|(diagram, words)| {
            Diagram { doubtful: diagram.doubtful && !words.call_it_a_diagram(), words, ..diagram }
                .placed(page)
        })
        .collect()
}

/// The diagram that some rows make, unless they are plainly something else.
fn of_rows(placed: &[Placed], line_above: &str, lines: &[Line]) -> Option<Diagram> {
    let (first, last) = (placed[0].line, placed[placed.len() - 1].line);
    let counts_on = |row: &Row| counts_from(row.cells.iter().map(|cell| cell.count()), 8).is_some();
    let is_numbered = placed.len() >= 4 && placed.iter().all(|placed| counts_on(&placed.row));
    let mut block = block_of(placed);
    if is_numbered {
        block.rows = placed.iter().map(|placed| placed.row.clone()).collect();
    }
    // A number after two of the rows is each side's stock.
    if block.rows.iter().filter(|row| row.cells.len() == 9).count() == 2 {
        block.rows.iter_mut().for_each(|row| row.cells.truncate(8));
    }
    let (rows, total) = (block.rows.len(), block.cells().map(Cell::count).sum::<u32>());
    let full_rows = block.rows.iter().filter(|row| row.cells.len() == 8).count();
    let has_empty =
        block.cells().any(|cell| cell.seeds().is_some_and(|seeds| seeds.count() == Some(0)));
    let looks_typed =
        block.cells().any(|cell| matches!(cell.sign, Sign::Empty(mark) if !" -–—".contains(mark)))
            || block.rows.iter().all(|row| row.letter.is_some())
            || placed
                .iter()
                .any(|placed| placed.row.is_like_ruler() && placed.row.cells[0].count() == 8);
    let kind = match block.shape() {
        _ if is_numbered => Kind::Legend,
        _ if rows == 0 || full_rows * 2 < rows => return None,
        Shape::Labelled(_) => matches!(rows, 2 | 4).then_some(Kind::Legend)?,
        Shape::Board(grid) if is_legend(&grid) => Kind::Legend,
        Shape::Board(grid) => Kind::Board(grid),
        Shape::Fragment => (total > 0 || block.cells().any(|cell| cell.sign == Sign::Some))
            .then_some(Kind::Fragment)?,
        Shape::Misnamed(_) => Kind::Fragment,
        Shape::Ragged(row) => Kind::Ragged(row.cells.len(), row.span),
        Shape::Huge(cell) => Kind::Huge(cell.count(), cell.span),
    };
    let columns = line_above
        .split(['|', '\t', ' '])
        .filter(|word| word.contains(char::is_alphabetic))
        .count();
    let names_holes = HOLE_WORDS.iter().any(|word| line_above.to_lowercase().contains(word));
    let has_headings = !names_holes
        && (7..=10).contains(&columns)
        && (line_above.matches(['|', '\t']).count() >= 7 || line_above.matches("  ").count() >= 5);
    let doubtful = match kind {
        Kind::Legend => false,
        Kind::Board(_) | Kind::Ragged(..) if rows == 4 => {
            // A move leaves an empty hole, so a board has none only at the start of Kujifunza.
            let twos = block.cells().filter(|cell| cell.count() == 2).count();
            total > PLAUSIBLE_SEEDS || (!has_empty && twos < 24) || has_headings
        }
        _ => total > SEEDS || !has_empty || has_headings,
    };
    let above = stock_beside(lines.iter().enumerate().take(first).rev());
    let below = stock_beside(lines.iter().enumerate().skip(last + 1));
    Some(Diagram {
        kind,
        span: block.span(),
        rows: block.rows.into_iter().map(|row| row.cells).collect(),
        lines: above.map_or(first, |above| above.0)..below.map_or(last, |below| below.0) + 1,
        words: Words::default(),
        stock: above
            .zip(below)
            .map(|(north, south)| BySide::new(Some(south.1), Some(north.1)))
            .unwrap_or_default(),
        setup: None,
        drawn: false,
        doubtful: doubtful && !looks_typed,
    })
}

/// The number alone on the nearest of some lines, with that line's index.
fn stock_beside<'a>(
    mut lines: impl Iterator<Item = (usize, &'a Line)>,
) -> Option<(usize, (u8, Span))> {
    match lines.find(|(_, line)| !matches!(line, Line::Gap { blank: false }))? {
        (index, &Line::Stock(count, span)) => Some((index, (count, span))),
        _ => None,
    }
}

/// An empty board, or one with nothing but a mark in each house.
fn is_legend(grid: &Grid) -> bool {
    let marked: Vec<_> = grid.cells().filter(|cell| cell.1.count() != Some(0)).collect();
    let houses = Side::BOTH.map(Hole::house);
    marked.is_empty()
        || (marked.len() == 2
            && marked.iter().all(|cell| {
                houses.contains(&cell.0) && cell.1.count().is_none_or(|count| count == 1)
            }))
}

impl Diagram {
    /// The same diagram with its places in the document, not in the page's lines.
    fn placed(mut self, page: &Page) -> Self {
        self.span = page.origin(self.span);
        self.rows.iter_mut().flatten().for_each(|cell| cell.span = page.origin(cell.span));
        self.stock =
            BySide::each(|side| self.stock[side].map(|(count, span)| (count, page.origin(span))));
        match &mut self.kind {
            Kind::Board(grid) => grid.relocate(|span| page.origin(span)),
            Kind::Ragged(_, span) | Kind::Huge(_, span) => *span = page.origin(*span),
            Kind::Legend | Kind::Fragment => {}
        }
        // The line of a table's row is that of its first cell, not of whatever came before it.
        self.span.start = self.rows[0].first().map_or(self.span.start, |cell| cell.span.start);
        self
    }

    pub(super) fn partial(&self) -> Option<Partial> {
        self.grid().map(Partial::from)
    }

    pub(crate) fn grid(&self) -> Option<&Grid> {
        if let Kind::Board(grid) = &self.kind { Some(grid) } else { None }
    }
}
