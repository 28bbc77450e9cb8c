//! One line of a document as a lesson's Markdown.

use std::collections::HashMap;
use std::ops::Range;

use super::text::literal;
use crate::audit::Label;
use crate::document::{Style, Styled};
use crate::typed::{ends_in_mention, is_among};

/// What may stand between the numbers of "diagrams 3 and 4".
const JOINING: &str = ", and or to y e o a i - –";

/// The id of the step that shows each numbered diagram.
pub(super) type Figures = HashMap<Label, String>;

#[derive(Clone, Copy, Default, PartialEq)]
struct Face<'a> {
    is_strong: bool,
    is_emphatic: bool,
    is_code: bool,
    link: Option<&'a str>,
}

impl Face<'_> {
    fn shared_with(self, other: Self) -> Self {
        Self {
            is_strong: self.is_strong && other.is_strong,
            is_emphatic: self.is_emphatic && other.is_emphatic,
            is_code: self.is_code && other.is_code,
            link: self.link.filter(|_| self.link == other.link),
        }
    }
}

pub(super) fn link(words: &str, address: &str) -> String {
    let is_plain = |c: char| !c.is_whitespace() && !c.is_control() && !"()<>\\{}".contains(c);
    let escape = |c: char| match is_plain(c) {
        true => c.to_string(),
        false => c.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    format!("[{words}]({})", address.chars().map(escape).collect::<String>())
}

/// `styles` are those that touch that part of the text.
pub(super) fn markdown(
    text: &str,
    part: Range<usize>,
    styles: &[&Styled],
    figures: &Figures,
) -> String {
    let line = &text[part.clone()];
    let faces = faces(line, part.start, styles);
    let (mut written, mut at) = (String::new(), 0);
    for linked in faces.chunk_by(|one, next| one.link == next.link) {
        let mut words = String::new();
        for run in linked.chunk_by(PartialEq::eq) {
            let (own, face) = (&line[at..at + run.len()], run[0]);
            let is_inside_a_word = line[..at].ends_with(char::is_alphanumeric)
                || line[at + run.len()..].starts_with(char::is_alphanumeric);
            let plain =
                if face.link.is_some() { literal(own) } else { with_references(own, figures) };
            words += &set(own, plain, face, is_inside_a_word);
            at += run.len();
        }
        written += &linked[0].link.map_or(words.clone(), |address| link(&words, address));
    }
    written
}

/// The face of each byte. A space has what the words on both sides of it have.
fn faces<'a>(line: &str, offset: usize, styles: &[&'a Styled]) -> Vec<Face<'a>> {
    let mut faces = vec![Face::default(); line.len()];
    for Styled { range, style } in styles {
        let [start, end] =
            [range.start, range.end].map(|at| at.saturating_sub(offset).min(line.len()));
        for face in &mut faces[start..end.max(start)] {
            match style {
                Style::Strong => face.is_strong = true,
                Style::Emphasis => face.is_emphatic = true,
                Style::Code => face.is_code = true,
                // Any other leads to a file or a place that the lesson does not have.
                Style::Link(address)
                    if ["http:", "https:", "mailto:"]
                        .iter()
                        .any(|own| address.starts_with(own)) =>
                {
                    face.link = Some(address);
                }
                _ => {}
            }
        }
    }
    let mut at = 0_usize;
    for run in line
        .as_bytes()
        .chunk_by(|one, next| one.is_ascii_whitespace() == next.is_ascii_whitespace())
    {
        if run[0].is_ascii_whitespace() {
            let beside = |at: usize| faces.get(at).copied().unwrap_or_default();
            let shared = beside(at.wrapping_sub(1)).shared_with(beside(at + run.len()));
            faces[at..at + run.len()].fill(shared);
        }
        at += run.len();
    }
    faces
}

fn set(typed: &str, plain: String, face: Face<'_>, is_inside_a_word: bool) -> String {
    let (start, end) = (plain.len() - plain.trim_start().len(), plain.trim_end().len());
    // Markdown can't begin or end stress on a space, and only sometimes inside a word.
    if start >= end || (is_inside_a_word && typed.trim() == typed) {
        return plain;
    }
    let is_code = face.is_code && !typed.contains('`');
    let mut words =
        if is_code { format!("`{}`", typed.trim()) } else { plain[start..end].to_owned() };
    if face.is_emphatic {
        words = format!("_{words}_");
    }
    if face.is_strong {
        // Stars after a move are a part of it.
        let stars = if ends_in_mention(words.trim_end_matches(['*', '\\'])) { "__" } else { "**" };
        words = format!("{stars}{words}{stars}");
    }
    format!("{}{words}{}", &plain[..start], &plain[end..])
}

/// The text, with "diagram 3" as a link to that figure, under the number that it has in the lesson.
fn with_references(text: &str, figures: &Figures) -> String {
    let reference = |word: &str, id: &str| format!("[{word}{{{{ {id}.figure }}}}](#{id})");
    let (mut written, mut end) = (String::new(), 0);
    for (at, c) in text.char_indices() {
        if at < end || !c.is_alphabetic() || text[..at].ends_with(char::is_alphanumeric) {
            continue;
        }
        let Some((label, length)) = Label::leading(&text[at..]) else { continue };
        let Some(id) = figures.get(&label) else { continue };
        let word = text[at..at + length].trim_end_matches(|c: char| c.is_ascii_digit());
        written += &(literal(&text[end..at]) + &reference(word, id));
        end = at + length;
        while word.trim_end_matches([' ', '.']).ends_with('s')
            && let Some((joint, number, length)) = next_number(&text[end..])
            && let Some(id) = figures.get(&Label { number, ..label })
        {
            written += &(literal(joint) + &reference("", id));
            end += length;
        }
    }
    written + &literal(&text[end..])
}

/// The " and " and the 4 of " and 4", and the length of both.
fn next_number(text: &str) -> Option<(&str, u32, usize)> {
    let (joint, rest) = text.split_at(text.bytes().take(8).position(|byte| byte.is_ascii_digit())?);
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    is_among(joint.trim(), JOINING).then_some((
        joint,
        rest[..digits].parse().ok()?,
        joint.len() + digits,
    ))
}
