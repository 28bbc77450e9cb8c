//! Reading LaTeX's commands and their arguments.

use std::ops::Range;

/// A bracket that is not closed within this many bytes is only a bracket.
const LONGEST_OPTION: usize = 300;

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    /// Where an argument or an environment begins that was passed over to the end of the file.
    pub(super) unclosed: Option<usize>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, unclosed: None }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn next_char(&mut self) -> Option<char> {
        let c = self.rest().chars().next()?;
        self.at += c.len_utf8();
        Some(c)
    }

    pub(super) fn take(&mut self, wanted: char) -> bool {
        let is_there = self.rest().starts_with(wanted);
        self.at += if is_there { wanted.len_utf8() } else { 0 };
        is_there
    }

    pub(super) fn skip_spaces(&mut self) {
        self.at = self.text.len() - self.rest().trim_start_matches([' ', '\t']).len();
    }

    /// Passes over a comment, which it gives, and the end of its line.
    pub(super) fn comment(&mut self) -> &'a str {
        let comment = self.rest().split(['\n', '\r']).next().unwrap_or_default();
        self.at += comment.len();
        self.take('\r');
        self.take('\n');
        self.skip_spaces();
        comment
    }

    /// The name of the command whose backslash has just been read.
    pub(super) fn command(&mut self) -> &'a str {
        let start = self.at;
        self.at += self.rest().bytes().take_while(u8::is_ascii_alphabetic).count();
        if self.at == start {
            self.next_char();
        }
        &self.text[start..self.at]
    }

    /// Passes over a star and any options, and gives the last of those.
    pub(super) fn options(&mut self) -> &'a str {
        self.take('*');
        let mut last = "";
        while self.rest().starts_with('[')
            && let Some(end) = self.rest().bytes().take(LONGEST_OPTION).position(|b| b == b']')
        {
            last = &self.rest()[1..end];
            self.at += end + 1;
        }
        last
    }

    /// What is in the braces that come next, or else the next command or character.
    pub(super) fn argument(&mut self) -> &'a str {
        self.at = self.text.len() - self.rest().trim_start().len();
        let start = self.at;
        if !self.take('{') {
            if self.next_char() == Some('\\') {
                self.command();
            }
            return &self.text[start..self.at];
        }
        let mut depth = 1;
        while let Some(c) = self.next_char() {
            match c {
                '\\' => _ = self.next_char(),
                '%' => _ = self.comment(),
                '{' => depth += 1,
                '}' if depth == 1 => return &self.text[start + 1..self.at - 1],
                '}' => depth -= 1,
                _ => {}
            }
        }
        self.unclosed.get_or_insert(start);
        ""
    }

    pub(super) fn skip_arguments(&mut self, count: usize) {
        self.options();
        for index in 0..count {
            if index > 0 {
                self.options();
            }
            self.argument();
        }
    }

    /// Passes over all as far as `end`, which it passes too, and gives the place of the former.
    pub(super) fn until(&mut self, end: &str) -> Range<usize> {
        let (start, length) = (self.at, self.rest().find(end));
        if length.is_none() {
            self.unclosed.get_or_insert(start);
        }
        self.at = length.map_or(self.text.len(), |length| start + length + end.len());
        start..length.map_or(start, |length| start + length)
    }
}
