//! YAML's anchors (`&name`) and aliases (`*name`).
//!
//! `serde_yaml` gives an alias the wrong value once any name has been used twice, and gives no place
//! for one. So it is never shown them: an anchor becomes a tag and an alias a plain word, each of
//! the same length, and the tree's reader pairs them. Which `&` and `*` are not just text is also
//! for the parser to say, from a copy in which each is a numbered tag.

use crate::diagnostic::Span;

/// An anchor or an alias, or some text that looks like one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reference<'a> {
    pub(super) name: &'a str,
    /// With its sign.
    pub(super) span: Span,
    pub(super) is_anchor: bool,
}

/// Everything that could be an anchor or an alias, in order. Nothing, if there is no anchor.
pub(super) fn candidates(text: &str) -> Vec<Reference<'_>> {
    let candidate = |(at, sign): (usize, &str)| {
        let in_a_word = text[..at].ends_with(|c: char| !c.is_whitespace() && !"[{,:".contains(c));
        let rest = Some(&text[at + 1..]).filter(|_| !in_a_word)?;
        let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
        let (name, after) = rest.split_at(length.unwrap_or(rest.len()));
        let goes_on = after.starts_with(|c: char| !c.is_whitespace() && !",:]}".contains(c));
        let span = Span::new(at, name.len() + 1);
        (!name.is_empty() && !goes_on).then_some(Reference { name, span, is_anchor: sign == "&" })
    };
    if !text.contains('&') {
        return Vec::new();
    }
    let found: Vec<_> = text.match_indices(['&', '*']).filter_map(candidate).collect();
    if found.iter().any(|reference| reference.is_anchor) { found } else { Vec::new() }
}

fn replaced(
    text: &str,
    references: &[Reference<'_>],
    new: impl Fn(usize, &Reference<'_>) -> String,
) -> String {
    let (mut copy, mut end) = (String::with_capacity(text.len()), 0);
    for (index, reference) in references.iter().enumerate() {
        copy += &text[end..reference.span.start];
        copy += &new(index, reference);
        end = reference.span.end;
    }
    copy + &text[end..]
}

const NUMBERED: &str = "ubao-";

/// The text with a tag for each candidate, which [`number_of`] turns into its index.
pub(super) fn numbered(text: &str, candidates: &[Reference<'_>]) -> String {
    replaced(text, candidates, |index, candidate| {
        format!("!{NUMBERED}{index}{}", if candidate.is_anchor { "" } else { " x" })
    })
}

pub(super) fn number_of(tag: &str) -> Option<usize> {
    tag.strip_prefix(NUMBERED)?.parse().ok()
}

/// The text with each anchor as a tag of that name, and each alias as a word.
pub(super) fn disguised(text: &str, references: &[Reference<'_>]) -> String {
    replaced(text, references, |_, reference| {
        let length = reference.span.range().len();
        if reference.is_anchor { format!("!{}", reference.name) } else { "x".repeat(length) }
    })
}
