//! The arrays of counts in JSON, however they are nested and wrapped.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{MANY_COUNTS, has_many_counts, is_count};
use crate::diagnostic::Span;
use crate::document::{Page, Unseen};
use crate::rules::{Hole, Named, Row};
use crate::typed::{MOVE, RowName, RowPlace, is_among, side_named, tokens};

/// Each level is parsed again for its parts, so a deeper one is not opened.
const DEEPEST: usize = 24;
const WIDTH: usize = 8;
/// No board takes more bytes, however it is indented.
const LONGEST_BOARD: usize = 8 << 10;

/// Writes one value, or one to a line. Anything else is not JSON, and nothing is written.
pub(super) fn read(document: &str, page: &mut Page) -> bool {
    let values = || serde_json::Deserializer::from_str(document).into_iter::<&RawValue>();
    let is_json = values().all(|value| value.is_ok());
    if is_json {
        let mut writer = Writer { document, page, caption: None };
        values().flatten().for_each(|value| writer.value(value.get(), 0));
    }
    is_json
}

/// An object's members, in the order of the file.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn members(value: &str) -> Option<Vec<(String, &RawValue)>> {
    serde_json::from_str(value).ok().map(|Members(members)| members)
}

fn items(value: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(value).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// The count that a value is, even in quotes.
fn count(value: &str) -> Option<&str> {
    Some(value.trim_matches('"')).filter(|bare| is_count(bare))
}

/// Eight counts, and what the keys above them say of their row.
struct Counts<'a> {
    label: String,
    cells: Vec<&'a str>,
}

/// The rows of a value that holds nothing else, if they are no more than a board's.
fn rows(value: &str, depth: usize) -> Option<Vec<Counts<'_>>> {
    if value.len() > LONGEST_BOARD || depth > 2 {
        return None;
    }
    let row = |cells: &[_]| Counts { label: String::new(), cells: cells.to_vec() };
    if let Some(members) = members(value) {
        return players_rows(&members, depth);
    }
    let parts = items(value).filter(|parts| !parts.is_empty())?;
    let counts = |parts: &[_]| parts.iter().copied().map(count).collect::<Option<Vec<_>>>();
    if let Some(cells) = counts(&parts) {
        // A row that lacks a count, or has one too many, is a row mistyped.
        return match cells.len() {
            7..=9 if depth > 0 => Some(vec![row(&cells)]),
            8 | 16 | 32 => Some(cells.chunks(WIDTH).map(row).collect()),
            _ => None,
        };
    }
    let column = |part| counts(&items(part)?).filter(|column| column.len() == 4);
    if let Some(columns) = parts.iter().copied().map(column).collect::<Option<Vec<_>>>() {
        let across = |at: usize| row(&columns.iter().map(|column| column[at]).collect::<Vec<_>>());
        return (columns.len() == WIDTH).then(|| (0..4).map(across).collect());
    }
    let inner = parts.iter().take(5).map(|part| rows(part, depth + 1));
    let all: Vec<_> = inner.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
    (all.len() <= 4).then_some(all)
}

/// The rows of an object that is one player, which may have a name and a stock too.
fn players_rows<'a>(members: &[(String, &'a RawValue)], depth: usize) -> Option<Vec<Counts<'a>>> {
    let named = members.iter().filter_map(|(key, value)| named_rows(key, value, depth));
    let named: Vec<_> = named.flatten().collect();
    if !named.is_empty() {
        return Some(named);
    }
    let values = || members.iter().map(|(_, value)| value.get());
    let side = values().find_map(|value| side_named(value.trim_matches('"')));
    let is_ring = |value: &&str| items(value).is_some_and(|parts| parts.len() == 2 * WIDTH);
    let own = values().filter(|value| side.is_some() || is_ring(value));
    let mut own = own.filter_map(|value| rows(value, depth + 1)).filter(|rows| rows.len() == 2);
    let (mut rows, None) = (own.next()?, own.next()) else { return None };
    rows.iter_mut().for_each(|row| row.label = side.map_or("", Named::name).to_owned());
    Some(rows)
}

/// The rows of a member whose key names a row or a side: `A`, `north`, `southFront`.
fn named_rows<'a>(key: &str, value: &'a RawValue, depth: usize) -> Option<Vec<Counts<'a>>> {
    let spaced = key.chars().flat_map(|c| [c.is_uppercase().then_some(' '), Some(c)]).flatten();
    let spaced: String = spaced.collect();
    let names = tokens(&spaced).chain(tokens(key)).filter_map(RowName::read);
    let name = names.fold(RowName::default(), |name, part| RowName {
        side: name.side.or(part.side),
        row: name.row.or(part.row),
    });
    let row = name.row.map(|row| if row == Row::Front { "front" } else { "back" });
    let label = match key.parse().ok().and_then(RowPlace::of) {
        Some(_) => key.to_owned(),
        None => Vec::from_iter(name.side.map(Named::name).into_iter().chain(row)).join(" "),
    };
    let mut rows = rows(value.get(), depth + 1).filter(|_| !label.is_empty())?;
    rows.iter_mut().for_each(|row| row.label = format!("{label} {}", row.label));
    Some(rows)
}

/// The member that is a move, of an object that has one board.
fn move_of_board<'a>(members: &'a [(String, &RawValue)]) -> Option<(&'a str, &'a str)> {
    let (key, value) = members.iter().find(|(key, _)| is_among(key, MOVE))?;
    let typed = value.get().strip_prefix('"')?.strip_suffix('"')?;
    let height: usize =
        members.iter().filter_map(|(_, value)| rows(value.get(), 0)).map(|own| own.len()).sum();
    (tokens(typed).count() == 1 && (1..=4).contains(&height)).then_some((key, typed))
}

struct Writer<'a> {
    document: &'a str,
    page: &'a mut Page,
    /// The key and the place of the move that names the next board.
    caption: Option<(String, Span)>,
}

impl Writer<'_> {
    fn place(&self, part: &str) -> Span {
        Span::of(part, self.document).unwrap_or_default()
    }

    fn value(&mut self, value: &str, depth: usize) {
        let start = self.place(value).start;
        if value.starts_with('"') {
            self.string(value);
        } else if depth > DEEPEST {
            self.gap_if(has_many_counts(value), start);
        } else if let Some(members) = members(value) {
            self.object(members, depth);
        } else if let Some(rows) = rows(value, 0).filter(|_| !is_list_of_objects(value)) {
            self.board(&rows);
        } else if let Some(parts) = items(value) {
            // Each hole may be an object, or the counts may be more than a board's.
            let is_hole = |part: &&str| part.len() < 200 && tokens(part).any(is_count);
            let are_counts = parts.len() >= MANY_COUNTS
                && parts.contains(&"0")
                && parts.iter().all(|part| count(part).is_some());
            let are_holes = [16, 32].contains(&parts.len()) && parts.iter().all(is_hole);
            let has_rows = || parts.iter().any(|part| rows(part, 0).is_some());
            self.gap_if(are_counts || (are_holes && !has_rows()), start);
            parts.into_iter().for_each(|part| self.value(part, depth + 1));
        }
    }

    fn gap_if(&mut self, may_be_a_board: bool, origin: usize) {
        if may_be_a_board {
            self.page.add_gap(Unseen::Layout, origin);
        }
    }

    fn object(&mut self, members: Vec<(String, &RawValue)>, depth: usize) {
        let holes = members.iter().filter(|(key, _)| key.parse::<Hole>().is_ok());
        if let Some((_, last)) =
            holes.filter(|(_, value)| count(value.get()).is_some()).nth(MANY_COUNTS)
        {
            self.page.add_gap(Unseen::Layout, self.place(last.get()).start);
        }
        self.caption =
            move_of_board(&members).map(|(key, value)| (key.to_owned(), self.place(value)));
        let mut named = Vec::new();
        for (key, value) in members {
            match named_rows(&key, value, 0) {
                Some(rows) => named.extend(rows),
                None => self.value(value.get(), depth + 1),
            }
        }
        named.chunks(4).for_each(|rows| self.board(rows));
    }

    fn board(&mut self, rows: &[Counts<'_>]) {
        let start = self.place(rows[0].cells[0]).start;
        self.page.push("¶\n", start..start);
        if let Some((key, place)) = self.caption.take() {
            self.page.push(&format!("{key} "), place.start..place.start);
            self.page.copy(self.document, place.range(), |c| c);
            self.page.push("\n", place.end..place.end);
        }
        for Counts { label, cells } in rows {
            let start = self.place(cells[0]).start;
            self.page.push(label, start..start);
            for &cell in cells {
                let place = self.place(cell);
                self.page.push(" ", place.start..place.start);
                self.page.push(cell, place.range());
            }
            let end = self.place(cells[cells.len() - 1]).end;
            self.page.push("\n", end..end);
        }
    }

    /// A string may hold a position or a typed board. Other strings are a program's, and no prose.
    fn string(&mut self, value: &str) {
        if !has_many_counts(&value.replace("\\n", " ").replace("\\t", " ")) {
            return;
        }
        let Span { start, end } = self.place(value);
        let mut at = start + 1;
        self.page.push("¶\n", start..start);
        while let Some(plain) = self.document[at..end - 1].find('\\') {
            self.page.copy(self.document, at..at + plain, |c| c);
            at += plain;
            let length = if self.document[at + 1..].starts_with('u') { 6 } else { 2 };
            let escape = format!("\"{}\"", &self.document[at..at + length]);
            let meant = serde_json::from_str(&escape).unwrap_or_else(|_| "\u{fffd}".to_owned());
            self.page.push(&meant.replace('\r', ""), at..at + length);
            at += length;
        }
        self.page.copy(self.document, at..end - 1, |c| c);
        self.page.push("\n", end..end);
    }
}

/// Two objects with a board's rows between them are the players. More are boards, or their rows.
fn is_list_of_objects(value: &str) -> bool {
    items(value).is_some_and(|parts| parts.len() != 2 && parts[0].starts_with('{'))
}
