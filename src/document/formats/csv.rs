//! A spreadsheet that was saved as text.

use std::collections::HashMap;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{MANY_COUNTS, is_count};
use crate::document::{Page, Unseen};
use crate::rules::Hole;
use crate::typed::{MOVE, RowName, is_among, tokens};

/// The delimiter is told by this much of a file.
const SAMPLE: usize = 64 << 10;
/// A longer field is words, and not a count or a row's letter.
const LONGEST_SIGN: usize = 4;

pub(super) fn read(document: &str, page: &mut Page) {
    let sample = &document.as_bytes()[..document.len().min(SAMPLE)];
    let uses = |delimiter: &u8| sample.iter().filter(|&byte| byte == delimiter).count();
    let delimiter = [b'\t', b';', b','].into_iter().max_by_key(uses).unwrap_or(b',');
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut fields, mut start, mut at) = (Vec::new(), 0, 0);
    let mut sheet =
        Sheet { document, page, columns: HashMap::new(), moves: None, margin: 0, named_holes: 0 };
    // Only the places of the fields are wanted, so that a count can be retyped where it stands.
    let mut unused = [0; 256];
    loop {
        let (result, length, _) = reader.read_field(&document.as_bytes()[at..], &mut unused);
        at += length;
        match result {
            ReadFieldResult::Field { record_end } => {
                let typed = &document[start..at];
                // Only a record's first field has the line ends of the last one before it.
                let field = typed.trim_start_matches(|c| fields.is_empty() && "\r\n".contains(c));
                let skipped = &typed[..typed.len() - field.len()];
                if fields.is_empty() && !skipped.strip_prefix('\n').unwrap_or(skipped).is_empty()
                    || (skipped == "\n" && document[..start].ends_with('\n'))
                {
                    sheet.page.push("\n", start..start);
                }
                let ends = [char::from(delimiter), '\r', '\n'];
                let (first, field) = (at - field.len(), field.strip_suffix(ends).unwrap_or(field));
                let quotes = usize::from(field.len() > 1 && field.starts_with('"'));
                let length = field.strip_suffix('"').filter(|_| quotes > 0).unwrap_or(field).len();
                fields.push(first + quotes..first + length);
                start = at;
                if record_end {
                    sheet.record(&std::mem::take(&mut fields));
                }
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::End => return,
        }
    }
}

type Field = Range<usize>;

/// What the records so far say of the next.
struct Sheet<'a> {
    document: &'a str,
    page: &'a mut Page,
    /// The column of each hole, if each record is a whole board.
    columns: HashMap<Hole, usize>,
    /// The column of those boards' moves, and the word that heads it.
    moves: Option<(usize, Field)>,
    /// The blank columns to the left of the last caption.
    margin: usize,
    /// How many records in a row give one hole and its count.
    named_holes: usize,
}

impl<'a> Sheet<'a> {
    fn text(&self, field: &Field) -> &'a str {
        self.document[field.clone()].trim()
    }

    fn record(&mut self, fields: &[Field]) {
        if let Some(columns) = self.columns_of_holes(fields) {
            let heads_moves = |field: &Field| is_among(self.text(field), MOVE);
            self.moves = fields.iter().cloned().enumerate().find(|(_, field)| heads_moves(field));
            self.columns = columns;
        } else if self.columns.values().max().is_some_and(|&last| last < fields.len()) {
            self.board(fields);
        } else {
            self.watch_for_a_hole_to_a_record(fields);
            self.line(fields);
        }
    }

    /// The column of each hole, if a record is a heading that names whole rows of them, two or more.
    fn columns_of_holes(&self, fields: &[Field]) -> Option<HashMap<Hole, usize>> {
        let hole = |(column, field)| Some((self.text(field).parse().ok()?, column));
        let columns: HashMap<_, _> = fields.iter().enumerate().filter_map(hole).collect();
        let holes: Vec<_> = Hole::all().collect();
        let whole = holes.chunks(8).filter(|row| row.iter().all(|hole| columns.contains_key(hole)));
        (columns.len() >= 16 && 8 * whole.count() == columns.len()).then_some(columns)
    }

    fn watch_for_a_hole_to_a_record(&mut self, fields: &[Field]) {
        let texts = || fields.iter().map(|field| self.text(field));
        let is_one = texts().filter(|text| text.parse::<Hole>().is_ok()).count() == 1
            && texts().any(is_count);
        self.named_holes = if is_one { self.named_holes + 1 } else { 0 };
        if self.named_holes == MANY_COUNTS {
            self.page.add_gap(Unseen::Layout, fields[0].start);
        }
    }

    /// A record that is a whole board, with a column for each hole.
    fn board(&mut self, fields: &[Field]) {
        let start = fields[0].start;
        self.page.push("¶\n", start..start);
        if let Some((column, heading)) = &self.moves
            && let Some(field) =
                fields.get(*column).filter(|own| tokens(self.text(own)).count() == 1)
        {
            self.page.push(&format!("{} ", self.text(heading)), field.start..field.start);
            self.page.copy(self.document, field.clone(), |c| c);
            self.page.push("\n", field.end..field.end);
        }
        // A ruler says that North's rows are as drawn.
        self.page.push("8 7 6 5 4 3 2 1\n", start..start);
        let holes: Vec<_> = Hole::all().filter(|hole| self.columns.contains_key(hole)).collect();
        for row in holes.chunks(8) {
            self.page.push(&format!("|{}", row[0].letter()), start..start);
            self.row(&Vec::from_iter(row.iter().map(|hole| fields[self.columns[hole]].clone())));
        }
    }

    /// A spreadsheet gives a caption as many fields as a row has, but it is still a line of text.
    fn line(&mut self, fields: &[Field]) {
        let filled: Vec<_> = fields.iter().filter(|field| !self.text(field).is_empty()).collect();
        let indent = fields.iter().take_while(|field| self.text(field).is_empty()).count();
        let is_words = |field: &&Field| {
            self.text(field).chars().count() > LONGEST_SIGN
                && RowName::read(self.text(field)).is_none()
        };
        // Words to the right of eight blank fields stand beside an empty row.
        let is_caption =
            (1..=4).contains(&filled.len()) && filled.iter().all(is_words) && indent < 8;
        if fields.len() > 1 && !is_caption {
            let has_margin = indent >= self.margin && fields.len() >= self.margin + 8;
            return self.row(&fields[if has_margin { self.margin } else { 0 }..]);
        }
        for (index, &field) in filled.iter().enumerate() {
            self.margin = indent;
            self.page.push(if index > 0 { "  " } else { "" }, field.start..field.start);
            self.page.copy(self.document, field.clone(), |c| c);
        }
        let end = fields.last().map_or(0, |last| last.end);
        self.page.push("\n", end..end);
    }

    fn row(&mut self, fields: &[Field]) {
        let Self { document, page, .. } = self;
        for (index, field) in fields.iter().enumerate() {
            // A bar that is copied from the delimiter takes no memory for its place.
            match index.checked_sub(1).map(|last| fields[last].end..field.start) {
                Some(delimiter) if delimiter.len() == 1 => page.copy(document, delimiter, |_| '|'),
                _ => page.push("|", field.start..field.start),
            }
            page.copy(document, field.clone(), |c| if "|\n".contains(c) { ' ' } else { c });
        }
        let end = fields.last().map_or(0, |last| last.end);
        page.push("|\n", end..end);
    }
}
