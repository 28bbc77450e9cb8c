//! The text between two of a document's diagrams, as headings and paragraphs of Markdown.

use std::ops::Range;

use super::Images;
use super::inline::{self, Figures};
use super::marked::Marked;
use crate::document::{Style, Styled};
use crate::typed::IGNORE;

/// A longer line that ends a sentence is a paragraph, even with no blank line after it.
const LONGEST_WRAPPED: usize = 120;
const DEEPEST_LIST: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Title,
    Heading,
    Prose,
    Item,
    Quotation,
    Code,
    Table,
}

pub(super) struct Block {
    pub(super) sort: Sort,
    pub(super) markdown: String,
}

pub(super) struct Blocks<'a, 'b> {
    pub(super) marked: &'a Marked,
    pub(super) figures: &'a Figures,
    pub(super) images: &'a mut Images<'b>,
    /// The captions that the figures take, in order.
    pub(super) captions: &'a [Range<usize>],
    /// How many of the pictures have been written.
    pub(super) pictures: usize,
}

impl Blocks<'_, '_> {
    pub(super) fn within(&mut self, part: Range<usize>) -> Vec<Block> {
        let (text, mut blocks) = (self.marked.text.as_str(), Vec::<Block>::new());
        let styles = touching(self.marked.styles.iter(), &part);
        let (mut at, mut last_end, mut goes_on) = (part.start, part.start, false);
        for typed in text[part.clone()].split('\n') {
            let line = at..at + typed.len();
            at = line.end + 1;
            let is_caption = self.is_caption(&line);
            if !typed.contains(char::is_alphanumeric) || typed.contains(IGNORE) || is_caption {
                // Plain text underlines its headings.
                let is_underline =
                    typed.len() > 2 && ['=', '-'].iter().any(|&c| typed.trim_matches(c).is_empty());
                let underlined = blocks
                    .last_mut()
                    .filter(|last| goes_on && is_underline && last.sort == Sort::Prose);
                underlined
                    .into_iter()
                    .filter(|last| !last.markdown.contains('\n'))
                    .for_each(|last| last.sort = Sort::Heading);
                goes_on = false;
                continue;
            }
            let pictures = self.pictures_before(line.start + 1);
            goes_on &= pictures.is_empty();
            blocks.extend(pictures);
            // An item begins on the first line after its mark.
            let own = touching(styles.iter().copied(), &(last_end..line.end));
            let block = self.line(line.clone(), last_end, &own);
            let is_paragraph =
                typed.len() > LONGEST_WRAPPED && typed.trim_end().ends_with(['.', ':', '?', '!']);
            add(&mut blocks, block, goes_on);
            (last_end, goes_on) = (line.end, !is_paragraph);
        }
        blocks.extend(self.pictures_before(part.end + 1));
        blocks
    }

    fn is_caption(&self, line: &Range<usize>) -> bool {
        let next = self.captions.partition_point(|caption| caption.end <= line.start);
        self.captions.get(next).is_some_and(|caption| caption.start < line.end)
    }

    fn pictures_before(&mut self, end: usize) -> Vec<Block> {
        let pictures = self.marked.pictures[self.pictures..].iter().take_while(|own| own.at < end);
        let written: Vec<_> = pictures.map(|picture| self.images.markdown(picture)).collect();
        self.pictures += written.len();
        let written = written.into_iter().filter(|markdown| !markdown.is_empty());
        written.map(|markdown| Block { sort: Sort::Prose, markdown }).collect()
    }

    fn line(&self, line: Range<usize>, last_end: usize, styles: &[&Styled]) -> Block {
        let text = self.marked.text.as_str();
        let trimmed = |part: Range<usize>| {
            let own = text[part.clone()].trim_start_matches([' ', '\t', '¶']);
            part.end - own.len()..part.end - own.len() + own.trim_end().len()
        };
        let words = trimmed(line.clone());
        let has = |is_it: fn(&Style) -> bool| {
            styles.iter().any(|styled| is_it(&styled.style) && styled.range.contains(&words.start))
        };
        let inline = |part| inline::markdown(text, part, styles, self.figures);
        let item = styles.iter().rev().find_map(|styled| match styled.style {
            Style::Item { depth, is_numbered }
                if (last_end..=words.start).contains(&styled.range.start) =>
            {
                Some((usize::from(depth), is_numbered))
            }
            _ => None,
        });
        let bare = || inline::markdown(text, words.clone(), &[], &Figures::new());
        let (sort, markdown) = if has(|style| *style == Style::Title) {
            (Sort::Title, bare())
        } else if has(|style| matches!(style, Style::Heading(_))) {
            (Sort::Heading, bare())
        } else if has(|style| *style == Style::Preformatted) {
            (
                Sort::Code,
                text[line]
                    .replace(char::is_control, " ")
                    .replace("~~~", "~ ~ ~")
                    .trim_end()
                    .to_owned(),
            )
        } else if let Some(cells) =
            text[words.clone()].strip_prefix('|').and_then(|row| row.strip_suffix('|'))
        {
            let mut at = words.start;
            let cell = |cell: &str| {
                at += cell.len() + 1;
                inline(trimmed(at - cell.len()..at))
            };
            (
                Sort::Table,
                format!("| {} |", cells.split('|').map(cell).collect::<Vec<_>>().join(" | ")),
            )
        } else if let Some((depth, is_numbered)) = item {
            let indent = "    ".repeat(depth.min(DEEPEST_LIST));
            (
                Sort::Item,
                format!("{indent}{} {}", if is_numbered { "1." } else { "-" }, inline(words)),
            )
        } else if has(|style| *style == Style::Quotation) {
            (Sort::Quotation, format!("> {}", inline(words)))
        } else {
            (Sort::Prose, inline(words).replacen("• ", "- ", 1))
        };
        Block { sort, markdown }
    }
}

fn touching<'a>(styles: impl Iterator<Item = &'a Styled>, part: &Range<usize>) -> Vec<&'a Styled> {
    styles
        .filter(|styled| styled.range.start <= part.end && part.start <= styled.range.end)
        .collect()
}

/// Adds a line to the last block, if it is a part of that. `touches` is whether no gap parts them.
fn add(blocks: &mut Vec<Block>, mut line: Block, touches: bool) {
    let Some(last) = blocks.last_mut() else { return blocks.push(line.opening()) };
    let joint = match (last.sort, line.sort) {
        (Sort::Item, Sort::Item) | (Sort::Code, Sort::Code) => "\n",
        (Sort::Item, Sort::Prose) | (Sort::Heading, Sort::Heading) | (Sort::Title, Sort::Title)
            if touches =>
        {
            " "
        }
        (Sort::Table, Sort::Table) if touches => {
            if !last.markdown.contains('\n') {
                let columns = last.markdown.matches('|').count() - 1;
                line.markdown.insert_str(0, &format!("|{}\n", "---|".repeat(columns)));
            }
            "\n"
        }
        (one, other) if one == other && touches => "\n",
        _ => return blocks.push(line.opening()),
    };
    last.markdown += &(joint.to_owned() + &line.markdown);
}

impl Block {
    /// A list that begins inside another would be taken for code.
    fn opening(mut self) -> Self {
        if self.sort == Sort::Item {
            self.markdown = self.markdown.trim_start().to_owned();
        }
        self
    }

    pub(super) fn finished(self) -> String {
        match self.sort {
            Sort::Code => format!("~~~\n{}\n~~~", self.markdown),
            Sort::Table if !self.markdown.contains('\n') => {
                self.markdown.trim_matches(['|', ' ']).replace(" | ", " ")
            }
            _ => self.markdown,
        }
    }
}
