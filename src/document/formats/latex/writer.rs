//! Writing what LaTeX prints, inside its groups, lists and tables.

use std::ops::Range;

use crate::document::{Page, Style};

/// TeX itself stops at 255 groups, one inside another.
const DEEPEST: usize = 255;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Group<'a> {
    Braces,
    /// Braces round one row of a table.
    Row,
    Table(&'a str),
    /// With whether it is numbered.
    List(&'a str, bool),
    Environment(&'a str),
}

struct Open<'a> {
    group: Group<'a>,
    /// Each style that ends with it, and where in the page that began.
    styles: Vec<(usize, Style)>,
}

pub(super) struct Writer<'a> {
    document: &'a str,
    pub(super) page: &'a mut Page,
    groups: Vec<Open<'a>>,
    is_in_a_row: bool,
}

impl<'a> Writer<'a> {
    pub(super) fn new(document: &'a str, page: &'a mut Page) -> Self {
        Self { document, page, groups: Vec::new(), is_in_a_row: false }
    }

    pub(super) fn is_in_a_group(&self) -> bool {
        !self.groups.is_empty()
    }

    /// A long table has its caption inside it.
    pub(super) fn is_in_a_table(&self) -> bool {
        let is_caption = |open: &Open<'_>| open.styles.iter().any(|own| own.1 == Style::Caption);
        let mut outward = self.groups.iter().rev().take_while(|open| !is_caption(open));
        outward.any(|open| matches!(open.group, Group::Table(_) | Group::Row))
    }

    pub(super) fn open(&mut self, group: Group<'a>, style: Option<Style>) {
        if self.groups.len() < DEEPEST {
            self.groups.push(Open { group, styles: Vec::new() });
            style.into_iter().for_each(|style| self.style_the_rest(style));
        }
    }

    pub(super) fn style_the_rest(&mut self, style: Style) {
        if let Some(open) = self.groups.last_mut().filter(|open| open.styles.len() < DEEPEST) {
            open.styles.push((self.page.text.len(), style));
        }
    }

    fn close(&mut self, at: usize) {
        let Some(Open { group, styles }) = self.groups.pop() else { return };
        let is_block = group != Group::Braces || styles.iter().any(|own| own.1.is_of_a_block());
        styles.into_iter().for_each(|(start, style)| self.page.set(start, style));
        if group == Group::Row {
            self.end_row(at);
        } else if let Group::Table(_) = group {
            self.end_row(at);
            self.part_boards(at);
        } else if is_block && !self.is_in_a_row {
            self.page.end_lines(2, at);
        }
    }

    pub(super) fn close_braces(&mut self, at: usize) {
        if self.groups.last().is_some_and(|open| matches!(open.group, Group::Braces | Group::Row)) {
            self.close(at);
        }
    }

    pub(super) fn close_environment(&mut self, name: &str, at: usize) {
        let is_it = |open: &Open<'_>| match open.group {
            Group::Braces | Group::Row => false,
            Group::Table(own) | Group::List(own, _) | Group::Environment(own) => own == name,
        };
        let depth = self.groups.iter().rposition(is_it).unwrap_or(self.groups.len());
        (depth..self.groups.len()).for_each(|_| self.close(at));
    }

    /// A row begins with its first cell, and not with the rule above it.
    fn begin_row(&mut self, at: usize) {
        if !self.is_in_a_row && self.is_in_a_table() {
            self.is_in_a_row = true;
            self.page.push("|", at..at);
        }
    }

    fn end_row(&mut self, at: usize) {
        if std::mem::take(&mut self.is_in_a_row) {
            self.page.push("|\n", at..at);
        }
    }

    pub(super) fn text(&mut self, text: &str, origin: Range<usize>) {
        if !text.is_empty() {
            self.begin_row(origin.start);
            self.page.push(text, origin);
        }
    }

    pub(super) fn copy(&mut self, part: Range<usize>) {
        self.begin_row(part.start);
        self.page.copy(self.document, part, |c| c);
    }

    pub(super) fn space(&mut self, origin: Range<usize>) {
        if !self.page.text.is_empty() && !self.page.text.ends_with([' ', '\n', '|']) {
            self.page.push(" ", origin);
        }
    }

    pub(super) fn next_cell(&mut self, at: usize) {
        if self.is_in_a_table() {
            self.text("|", at..at + 1);
        } else {
            self.paragraph(at);
        }
    }

    pub(super) fn end_line(&mut self, at: usize) {
        match self.groups.last().map(|open| open.group) {
            Some(Group::Table(_)) => self.end_row(at),
            _ if self.is_in_a_table() => self.space(at..at),
            _ => self.page.end_lines(1, at),
        }
    }

    pub(super) fn paragraph(&mut self, at: usize) {
        if !self.is_in_a_table() {
            self.page.end_lines(2, at);
        }
    }

    /// Two boards, one straight after the other, are still two.
    pub(super) fn part_boards(&mut self, at: usize) {
        self.page.end_lines(3, at);
    }

    pub(super) fn item(&mut self, at: usize) {
        self.paragraph(at);
        let mut lists = self.groups.iter().rev().filter_map(|open| match open.group {
            Group::List(_, is_numbered) => Some(is_numbered),
            _ => None,
        });
        let is_numbered = lists.next().unwrap_or(false);
        self.page
            .set(self.page.text.len(), Style::Item { depth: lists.count() as u8, is_numbered });
    }

    pub(super) fn verbatim(&mut self, part: Range<usize>) {
        self.part_boards(part.start);
        let start = self.page.text.len();
        self.page.copy(self.document, part.clone(), |c| c);
        self.page.set(start, Style::Preformatted);
        self.part_boards(part.end);
    }
}
