//! A spreadsheet that was saved as text.

use std::collections::HashMap;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::document::Page;
use crate::rules::Hole;
use crate::typed::RowName;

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
    let mut columns = HashMap::new();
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
                    page.push("\n", start..start);
                }
                let ends = [char::from(delimiter), '\r', '\n'];
                let (first, field) = (at - field.len(), field.strip_suffix(ends).unwrap_or(field));
                let quotes = usize::from(field.len() > 1 && field.starts_with('"'));
                let length = field.strip_suffix('"').filter(|_| quotes > 0).unwrap_or(field).len();
                fields.push(first + quotes..first + length);
                start = at;
                if record_end {
                    let fields = std::mem::take(&mut fields);
                    match columns_of_holes(&fields, document) {
                        Some(named) => columns = named,
                        None if columns.is_empty() => write(&fields, document, page),
                        None => write_board(&fields, &columns, document, page),
                    }
                }
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::End => return,
        }
    }
}

/// The column of each hole, if a record is a heading that names whole rows of them, two or more.
fn columns_of_holes(fields: &[Range<usize>], document: &str) -> Option<HashMap<Hole, usize>> {
    let hole = |(column, field): (usize, &Range<usize>)| {
        Some((document[field.clone()].trim().parse().ok()?, column))
    };
    let columns: HashMap<_, _> = fields.iter().enumerate().filter_map(hole).collect();
    let holes: Vec<_> = Hole::all().collect();
    let whole = holes.chunks(8).filter(|row| row.iter().all(|hole| columns.contains_key(hole)));
    (columns.len() >= 16 && 8 * whole.count() == columns.len()).then_some(columns)
}

/// A record that is a whole board, with a column for each hole.
fn write_board(
    fields: &[Range<usize>],
    columns: &HashMap<Hole, usize>,
    document: &str,
    page: &mut Page,
) {
    if columns.values().any(|&column| column >= fields.len()) {
        return write(fields, document, page);
    }
    let start = fields[0].start;
    page.push("¶\n", start..start);
    // A ruler says that North's rows are as drawn.
    page.push("8 7 6 5 4 3 2 1\n", start..start);
    let holes: Vec<_> = Hole::all().filter(|hole| columns.contains_key(hole)).collect();
    for row in holes.chunks(8) {
        page.push(&format!("|{}", row[0].letter()), start..start);
        write(
            &Vec::from_iter(row.iter().map(|hole| fields[columns[hole]].clone())),
            document,
            page,
        );
    }
}

/// A spreadsheet gives a caption as many fields as a row has, but it is still a line of text.
fn write(fields: &[Range<usize>], document: &str, page: &mut Page) {
    let text = |field: &Range<usize>| document[field.clone()].trim();
    let filled: Vec<_> = fields.iter().filter(|field| !text(field).is_empty()).collect();
    let is_words = |field: &&Range<usize>| {
        text(field).chars().count() > LONGEST_SIGN && RowName::read(text(field)).is_none()
    };
    let end = fields.last().map_or(0, |last| last.end);
    if fields.len() == 1 || ((1..=4).contains(&filled.len()) && filled.iter().all(is_words)) {
        for (index, &field) in filled.iter().enumerate() {
            page.push(if index > 0 { "  " } else { "" }, field.start..field.start);
            page.copy(document, field.clone(), |c| c);
        }
    } else {
        for (index, field) in fields.iter().enumerate() {
            // A bar that is copied from the delimiter takes no memory for its place.
            match index.checked_sub(1).map(|last| fields[last].end..field.start) {
                Some(delimiter) if delimiter.len() == 1 => page.copy(document, delimiter, |_| '|'),
                _ => page.push("|", field.start..field.start),
            }
            page.copy(document, field.clone(), |c| if "|\n".contains(c) { ' ' } else { c });
        }
        page.push("|", end..end);
    }
    page.push("\n", end..end);
}
