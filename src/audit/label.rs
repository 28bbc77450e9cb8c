//! The "Diagram 3" that a caption begins with, or that a text refers to one by.

use crate::typed::{is_among, is_diagram_word};

const TABLE: &str = "table tables tabla tablas taula taules cuadro quadre";
const FIGURE: &str = "figures figuras figs dia illustration ilustración abbildung diagramm mchoro";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    /// A document may number its tables apart from its figures.
    pub(crate) is_of_a_table: bool,
    pub(crate) number: u32,
}

impl Label {
    /// The label that a text begins with, and its length. There is none in "Diagram 3.1" or "3a".
    pub(crate) fn leading(text: &str) -> Option<(Self, usize)> {
        let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
        let rest = rest.strip_prefix('.').unwrap_or(rest).trim_start();
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = rest[..rest.len() - after.len()].parse().ok()?;
        let goes_on = after.starts_with(char::is_alphabetic)
            || (after.starts_with(['.', '-'])
                && after[1..].starts_with(|c: char| c.is_ascii_digit()));
        let is_of_a_table = is_among(word, TABLE);
        let is_label = is_of_a_table || is_diagram_word(word) || is_among(word, FIGURE);
        (is_label && !goes_on).then_some((Self { is_of_a_table, number }, text.len() - after.len()))
    }

    /// The label of a caption, and the rest of it. "Diagram 3 shows…" may be said of another board.
    pub(crate) fn of(caption: &str) -> Option<(Self, &str)> {
        // Pandoc's Markdown marks a table's caption so.
        let caption = caption.strip_prefix("Table: ").unwrap_or(caption);
        let (label, length) = Self::leading(caption)?;
        let rest = caption[length..].trim_start();
        let words = rest.trim_start_matches([':', '.', '-', '–', '—', ')', ',', ' ']);
        // A program may put its own number before the author's, which the text refers to.
        let inner =
            Self::leading(words).filter(|_| label.is_of_a_table).and_then(|_| Self::of(words));
        inner.or((!rest.starts_with(char::is_lowercase)).then_some((label, words)))
    }
}

#[cfg(test)]
mod tests {
    use super::Label;

    #[test]
    fn only_a_label_numbers_a_diagram() {
        for caption in ["diagrama 3", "Figure 3: after A5L", "Fig. 3. The start", "Taula 3 Inici"] {
            assert_eq!(Label::of(caption).map(|(label, _)| label.number), Some(3), "{caption}");
        }
        for caption in ["Diagram 3.1", "Diagram 3a", "Diagram 3 shows it", "Move 3", "Figure"] {
            assert_eq!(Label::of(caption), None, "{caption}");
        }
    }
}
