//! The words that people put beside boards and moves, in English, Spanish and Catalan.

use crate::rules::{Row, Side};

/// The words and numbers of a text, without what stands between them.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty())
}

/// Whether a word is in a list, whatever its capitals. The list is in lower case, with spaces.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}

/// Words that only join others.
pub(crate) const JOINING: &str = "s the of in a an and is are it to for has have with \
    el la los las els les l d de del en al y i es és son són le li tiene té con amb";
pub(crate) const BEFORE: &str = "before antes abans";
pub(crate) const AFTER: &str =
    "after después despues tras després despres result resultado resultat";
pub(super) const STOCK: &str = "stock stocks reserve reserves reserva reservas ghala nemo";
pub(super) const SEEDS: &str = "seed seeds semilla semillas llavor llavors kete";
pub(super) const PLAYER: &str = "player jugador jugadora";
pub(super) const ROW: &str = "row fila filera";

pub(crate) fn side_named(word: &str) -> Option<Side> {
    let names = [(Side::South, "south sur sud"), (Side::North, "north norte nord")];
    names.into_iter().find(|names| is_among(word, names.1)).map(|names| names.0)
}

/// What a label says of the row beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RowName {
    pub(super) side: Option<Side>,
    pub(super) row: Option<Row>,
}

impl RowName {
    /// Reads a label such as "South's back row". Any other word makes it a note, which names nothing.
    pub(super) fn read(label: &str) -> Option<Self> {
        let mut name = Self::default();
        for word in tokens(label) {
            if let Some(side) = side_named(word) {
                name.side = Some(side);
            } else if is_among(word, "front inner delantera anterior davantera interior") {
                name.row = Some(Row::Front);
            } else if is_among(word, "back rear outer trasera posterior exterior") {
                name.row = Some(Row::Back);
            } else if ![JOINING, ROW, PLAYER].iter().any(|list| is_among(word, list)) {
                return None;
            }
        }
        (name != Self::default()).then_some(name)
    }
}
