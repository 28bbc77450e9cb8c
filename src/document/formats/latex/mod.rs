//! LaTeX as it would be printed. No package is loaded, and a macro is known only if it stands for
//! one sign.

mod cursor;
mod floats;
mod names;
mod writer;

use std::collections::HashMap;

use unicode_normalization::char::compose;

use super::has_many_counts;
use crate::document::{Image, Page, Style, Unseen};
use crate::typed::IGNORE;
use cursor::Cursor;
use floats::Floats;
use names::Environment;
use writer::{Group, Writer};

pub(super) fn read(document: &str, page: &mut Page) {
    let mut reader = Reader {
        cursor: Cursor::new(document),
        writer: Writer::new(document, page),
        floats: Floats::count(document),
        signs: HashMap::new(),
        is_preamble: document.contains("\\begin{document}"),
    };
    while let Some(c) = reader.cursor.next_char() {
        reader.character(c);
    }
    reader.cursor.unclosed.into_iter().for_each(|at| page.add_gap(Unseen::Unclosed, at));
}

/// Whether the braces that a text begins with have a row's cells in them.
fn holds_a_row(text: &str) -> bool {
    const LONGEST_ROW: usize = 300;
    let end = (0..=LONGEST_ROW.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    Cursor::new(&text[..end.unwrap_or(0)]).argument().matches('&').count() == 7
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    writer: Writer<'a>,
    floats: Floats<'a>,
    /// The document's own names for signs, such as `\e` for an empty hole.
    signs: HashMap<&'a str, &'a str>,
    is_preamble: bool,
}

impl<'a> Reader<'a> {
    fn character(&mut self, c: char) {
        let start = self.cursor.at - c.len_utf8();
        let rest = &self.cursor.text[start..];
        match c {
            '\\' => self.command(start),
            '%' => {
                if self.cursor.comment().contains(IGNORE) {
                    self.writer.paragraph(start);
                    self.writer.text(IGNORE, start..start);
                    self.writer.paragraph(start);
                } else if self.cursor.rest().starts_with(['\n', '\r']) {
                    self.writer.paragraph(start);
                }
            }
            _ if self.is_preamble && !self.writer.is_in_a_group() => {}
            // A macro that draws a board may take each row as an argument.
            '{' if !self.writer.is_in_a_table() && holds_a_row(rest) => {
                self.writer.end_line(start);
                self.writer.open(Group::Row, None);
            }
            '{' => self.writer.open(Group::Braces, None),
            '}' => {
                self.writer.close_braces(start);
                // The arguments of a macro that draws a board are its cells.
                if self.cursor.rest().starts_with('{') {
                    self.writer.space(start..start);
                }
            }
            '&' => self.writer.next_cell(start),
            '$' => {}
            // A raised number is a note on a count, and not one of its digits.
            '^' | '_' if self.writer.is_in_a_table() => _ = self.cursor.argument(),
            '^' => {}
            _ if c.is_whitespace() => {
                let spaces = &rest[..rest.len() - rest.trim_start().len()];
                self.cursor.at = start + spaces.len();
                if spaces.matches('\n').count().max(spaces.matches('\r').count()) > 1 {
                    self.writer.paragraph(start);
                } else {
                    self.writer.space(start..self.cursor.at);
                }
            }
            _ => match names::LIGATURES.iter().find(|ligature| rest.starts_with(ligature.0)) {
                Some((typed, printed)) => {
                    self.cursor.at = start + typed.len();
                    self.writer.text(printed, start..self.cursor.at);
                }
                None => self.writer.copy(start..self.cursor.at),
            },
        }
    }

    fn command(&mut self, start: usize) {
        let name = self.cursor.command();
        match name {
            _ if names::is_definition(name) => self.definition(start),
            "begin" => self.begin(start),
            _ if self.is_preamble && name != "title" && !self.writer.is_in_a_group() => {}
            "end" => {
                let name = self.cursor.argument();
                self.writer.close_environment(name, start);
                if name == "document" {
                    self.cursor.at = self.cursor.text.len();
                }
            }
            "\\" | "tabularnewline" | "cr" | "newline" => {
                self.cursor.options();
                self.writer.end_line(start);
            }
            "par" | "[" | "]" | "newpage" | "clearpage" => self.writer.paragraph(start),
            "(" | ")" => {}
            "item" => {
                let label = self.cursor.options();
                self.writer.item(start);
                self.writer.text(label, start..self.cursor.at);
            }
            "verb" | "lstinline" => {
                let end = self.cursor.next_char().map(String::from).unwrap_or_default();
                self.writer.copy(self.cursor.until(&end));
            }
            "iffalse" => _ = self.cursor.until("\\fi"),
            "footnote" | "textsuperscript" if self.writer.is_in_a_table() => {
                self.cursor.skip_arguments(1);
            }
            "footnote" => self.writer.space(start..start),
            "ref" | "autoref" | "cref" | "Cref" => {
                let number = self.floats.labels.get(self.cursor.argument());
                let word = if name == "ref" { "" } else { "Figure " };
                let printed = number.map_or("??".to_owned(), |number| format!("{word}{number}"));
                self.writer.text(&printed, start..self.cursor.at);
            }
            "url" | "href" => self.link(name, start),
            "includegraphics" => {
                self.cursor.options();
                let address = self.cursor.argument().to_owned();
                self.writer.page.add_picture(Image::Linked(address), "", true, start);
            }
            "input" | "include" | "includepdf" | "verbatiminput" | "lstinputlisting" => {
                self.cursor.options();
                let address = self.cursor.argument().to_owned();
                self.writer.page.add_gap_for(Unseen::Included, start, Some(address));
            }
            _ => self.printing_command(name, start),
        }
    }

    fn printing_command(&mut self, name: &'a str, start: usize) {
        if name == "captionof" {
            self.cursor.argument();
        }
        if let Some(style) = names::style_of_argument(name.trim_end_matches("of")) {
            self.cursor.options();
            self.styled_argument(style, start);
            self.writer
                .text(self.floats.captions.get(&start).map_or("", |label| label), start..start);
        } else if let Some(style) = names::style_of_rest(name) {
            self.cursor.skip_spaces();
            self.writer.style_the_rest(style);
        } else if let Some(sign) = self.signs.get(name).copied().or(names::symbol(name)) {
            self.writer.text(sign, start..self.cursor.at);
        } else if let Some(accent) = names::accent(name) {
            let letter = self.cursor.argument().chars().next_back();
            let printed = letter.map(|letter| compose(letter, accent).unwrap_or(letter));
            self.writer.text(&String::from_iter(printed), start..self.cursor.at);
        } else if let Some(count) = names::hidden_arguments(name) {
            if name == "cmidrule" && self.cursor.take('(') {
                self.cursor.until(")");
            }
            self.cursor.skip_arguments(count);
        } else if self.writer.is_in_a_table() && !self.cursor.rest().starts_with(['{', '[']) {
            // It may draw seeds, so its cell must not be taken for an empty one.
            self.writer.text("\u{fffd}", start..self.cursor.at);
        } else {
            self.cursor.options();
        }
    }

    fn styled_argument(&mut self, style: Style, start: usize) {
        self.cursor.skip_spaces();
        if self.cursor.take('{') {
            if style.is_of_a_block() {
                self.writer.paragraph(start);
            }
            self.writer.open(Group::Braces, Some(style));
        }
    }

    fn link(&mut self, name: &str, start: usize) {
        // A `%` in an address begins no comment.
        self.cursor.take('{');
        let place = self.cursor.until("}");
        let style = Style::Link(self.cursor.text[place.clone()].replace('\\', "").into());
        if name == "href" {
            return self.styled_argument(style, start);
        }
        self.writer.open(Group::Braces, Some(style));
        self.writer.copy(place);
        self.writer.close_braces(start);
    }

    fn definition(&mut self, start: usize) {
        self.cursor.options();
        let name = self.cursor.argument().trim_start_matches('\\');
        let parameters = self.cursor.rest().bytes().take_while(|b| b"#123456789".contains(b));
        self.cursor.at += parameters.count();
        self.cursor.options();
        let body = self.cursor.argument();
        let bare = body.trim_start_matches("\\ensuremath").trim_matches(['$', '{', '}', ' ']);
        let sign = match bare.strip_prefix('\\') {
            Some(command) => names::symbol(command),
            None => Some(bare).filter(|bare| !bare.contains(['\\', '#', '&'])),
        };
        if has_many_counts(body) && !body.contains('#') {
            self.writer.page.add_gap(Unseen::Aside, start);
        } else {
            self.signs.extend(sign.map(|sign| (name, sign)));
        }
    }

    fn begin(&mut self, start: usize) {
        let name = self.cursor.argument();
        self.is_preamble &= name != "document";
        let end = format!("\\end{{{name}}}");
        match names::environment(name) {
            Environment::Table(arguments) => {
                self.cursor.skip_arguments(arguments);
                // A table that holds tables only sets them side by side.
                let rest = self.cursor.rest();
                let inner = rest.find("\\begin{").filter(|&at| !rest[..at].contains("\\end{"));
                let holds_others = inner.is_some_and(|at| {
                    let name = rest[at + "\\begin{".len()..].split('}').next().unwrap_or_default();
                    matches!(
                        names::environment(name),
                        Environment::Table(_) | Environment::Verbatim
                    )
                });
                let group =
                    if holds_others { Group::Environment(name) } else { Group::Table(name) };
                self.writer.part_boards(start);
                self.writer.open(group, None);
            }
            Environment::Verbatim => {
                self.cursor.skip_arguments(usize::from(name == "minted"));
                self.writer.verbatim(self.cursor.until(&end));
            }
            Environment::Drawing => {
                self.cursor.until(&end);
                self.writer.page.add_gap(Unseen::Drawing, start);
            }
            Environment::Hidden => _ = self.cursor.until(&end),
            Environment::List { is_numbered } => {
                self.cursor.options();
                self.writer.open(Group::List(name, is_numbered), None);
            }
            Environment::Quotation => {
                self.writer.paragraph(start);
                self.writer.open(Group::Environment(name), Some(Style::Quotation));
            }
            Environment::Other(arguments) => {
                self.cursor.skip_arguments(arguments);
                self.writer.paragraph(start);
                self.writer.open(Group::Environment(name), None);
            }
        }
    }
}
