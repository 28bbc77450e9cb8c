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
pub(crate) const MOVE: &str = "move jugada movimiento moviment";
pub(super) const STOCK: &str = "stock stocks reserve reserves reserva reservas ghala nemo";
pub(super) const SEEDS: &str = "seed seeds semilla semillas llavor llavors kete";
pub(super) const PLAYER: &str = "player jugador jugadora";
pub(super) const ROW: &str = "row fila filera";
const ROWS: &str = "rows side half filas lado mitad files fileres costat banda meitat";
const DIAGRAM: &str = "diagram diagrams diagrama diagramas diagrames diag fig figure figura position \
    posición posicion posició posicio board tablero tauler";

pub(crate) fn side_named(word: &str) -> Option<Side> {
    let names = [(Side::South, "south sur sud"), (Side::North, "north norte nord")];
    names.into_iter().find(|names| is_among(word, names.1)).map(|names| names.0)
}

fn row_named(word: &str) -> Option<Row> {
    let names = [
        (Row::Front, "front inner delantera anterior davantera interior"),
        (Row::Back, "back rear outer trasera posterior exterior"),
    ];
    names.into_iter().find(|names| is_among(word, names.1)).map(|names| names.0)
}

pub(crate) fn is_diagram_word(word: &str) -> bool {
    is_among(word.trim_end_matches(|c: char| c.is_ascii_digit()), DIAGRAM)
}

/// Whether a line has only the sides' names and the word for a stock, as a table's heading may.
pub(crate) fn is_heading_of_sides(line: &str) -> bool {
    tokens(line).all(|word| side_named(word).is_some() || is_among(word, STOCK))
}

/// What a label says of the row beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RowName {
    pub(crate) side: Option<Side>,
    pub(crate) row: Option<Row>,
}

impl RowName {
    /// Reads a label such as "South's back row". Any other word makes it a note, which names nothing.
    pub(crate) fn read(label: &str) -> Option<Self> {
        let mut name = Self::default();
        for word in tokens(label) {
            if let Some(side) = side_named(word) {
                name.side = Some(side);
            } else if let Some(row) = row_named(word) {
                name.row = Some(row);
            } else if ![JOINING, ROW, PLAYER].iter().any(|list| is_among(word, list)) {
                return None;
            }
        }
        (name != Self::default()).then_some(name)
    }

    /// The one side whose rows a caption says that it shows, and the row if it says which: "South's
    /// front row after A6L", «las dos filas del Norte».
    pub(crate) fn in_caption(caption: &str) -> Option<Self> {
        let is_part = |word: &str| {
            side_named(word).is_some()
                || row_named(word).is_some()
                || [JOINING, ROW, ROWS, "two dos dues own"].iter().any(|list| is_among(word, list))
        };
        let words: Vec<_> = tokens(caption).collect();
        let phrases = words.split(|word| !is_part(word));
        let has_rows = |phrase: &&[&str]| {
            phrase.iter().any(|word| is_among(word, ROW) || is_among(word, ROWS))
        };
        let named = phrases.filter(has_rows).flatten();
        let sides: Vec<_> = named.clone().filter_map(|word| side_named(word)).collect();
        let rows: Vec<_> = named.filter_map(|word| row_named(word)).collect();
        let [side] = sides[..] else { return None };
        Some(Self { side: Some(side), row: rows.first().copied().filter(|_| rows.len() == 1) })
    }
}
