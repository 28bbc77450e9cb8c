//! What the words round a board say of it.

use crate::rules::{Notation, WrittenMove};
use crate::typed::{
    AFTER, BEFORE, MOVE, bare_move, is_among, is_diagram_word, is_marked, is_mistyped_move,
    move_words, moves_in, read_move, side_named, tokens,
};

const START: &str = "initial starting start setup inicial inicio inici";
const CAPTURE: &str =
    "capture captures capturing captured captura capturas capturar capturando capturant";
/// With one of these, a caption may speak of a moment within its move.
const WITHIN_A_MOVE: &str = "mid midway during durante durant hand mano mà lap laps siembra sembra \
    place placing placed colocar posar lift lifting lifted levantar aixecar";
/// With one of these, a sentence may name a move that is not played.
const SUPPOSING: &str =
    "if would could might instead not si habría podría sería hauria podria seria";
/// What may stand between "after" and its moves, or between two of them.
const LEADING_TO_A_MOVE: &str = "the of move moves plays played playing has and then by de del que \
    el la las les jugada jugadas jugades jugar juega juegue jugui y i luego";
/// With those, what may stand in a label that says who has played its move.
const HAS_PLAYED: &str = "just once having ha acaba un una cop vez jugado jugat juga";
/// A caption that numbers its diagram and names one move, in no more words than this, is a label.
const LONGEST_LABEL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Neighbour {
    Previous,
    Next,
}

/// The words that belong to one board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words {
    pub(crate) caption: Option<String>,
    /// All the moves that the caption names.
    pub(super) named: Vec<WrittenMove>,
    /// Those of them that it says have led to the board.
    pub(super) promised: Vec<WrittenMove>,
    /// Whether the caption ends with them, and so speaks of nothing that comes later.
    pub(super) ends_with_promise: bool,
    /// Whether North's `L` and `R` may be the reader's, because no notation was given.
    pub(super) may_be_as_seen: bool,
    /// The moves that the text since the last board names, in order.
    pub(crate) led_by: Vec<WrittenMove>,
    /// Those of the line on the board's other side, if that may be the real caption.
    pub(crate) opposite: Vec<WrittenMove>,
    /// The board that the caption may as well belong to.
    pub(crate) shared_with: Option<Neighbour>,
}

impl Words {
    pub(crate) fn new(caption: Option<String>, notation: Option<Notation>) -> Self {
        let mut words = Self { caption, may_be_as_seen: notation.is_none(), ..Self::default() };
        let Some(caption) = words.caption.as_deref().filter(|_| !words.say(BEFORE)) else {
            return words;
        };
        words.named = moves_in(caption, notation).collect();
        let is_numbered = words.call_it_a_diagram()
            || tokens(caption).next().is_some_and(|first| is_among(first, MOVE));
        let is_label = is_numbered
            && words.named.len() == 1
            && (caption.split_whitespace().count() <= LONGEST_LABEL
                || only_names_a_move(caption, notation));
        if !words.say(SUPPOSING) {
            (words.promised, words.ends_with_promise) = promised(caption, notation);
        }
        if words.promised.is_empty() && is_label && !words.say(SUPPOSING) {
            words.promised = words.named.clone();
        } else if words.named.is_empty() {
            words.named = words.promised.clone();
        }
        words
    }

    /// Takes back the promise of a caption that introduces something else.
    pub(crate) fn without_promise(self) -> Self {
        Self { named: Vec::new(), promised: Vec::new(), ..self }
    }

    /// For a caption that goes on in the next line.
    pub(crate) fn cut_short(self) -> Self {
        Self { ends_with_promise: false, ..self }
    }

    fn say(&self, list: &str) -> bool {
        self.caption.iter().flat_map(|caption| tokens(caption)).any(|word| is_among(word, list))
    }

    pub(crate) fn call_it_a_diagram(&self) -> bool {
        self.caption.iter().flat_map(|caption| tokens(caption)).any(is_diagram_word)
    }

    pub(super) fn call_it_the_start(&self) -> bool {
        let is_set_up =
            self.caption.iter().any(|caption| caption.to_lowercase().contains("set-up"));
        (self.say(START) || is_set_up) && self.named.is_empty()
    }

    /// Whether the caption says "after" its moves, and is not just labelled with one.
    pub(super) fn say_after(&self) -> bool {
        self.say(AFTER) && !self.promised.is_empty()
    }

    /// Whether the caption says that its moves are over.
    pub(super) fn promise_an_end(&self) -> bool {
        self.say_after() && !self.say(WITHIN_A_MOVE) && !self.say(CAPTURE)
    }

    pub(super) fn speak_of_a_moment(&self) -> bool {
        self.say(WITHIN_A_MOVE)
    }

    /// A word of the caption that was meant as a move, and is none.
    pub(super) fn mistyped_move(&self) -> Option<&str> {
        let caption = self.caption.as_deref().filter(|_| self.say(AFTER))?;
        move_words(caption).map(bare_move).find(|word| is_mistyped_move(word))
    }

    /// "After the capture", "tras capturar".
    pub(super) fn promise_a_capture(&self) -> bool {
        let words = self.caption.iter().flat_map(|caption| tokens(caption));
        let mut after = words.skip_while(|word| !is_among(word, AFTER)).skip(1);
        after.find(|word| !leads_to_a_move(word)).is_some_and(|word| is_among(word, CAPTURE))
    }
}

fn leads_to_a_move(word: &str) -> bool {
    tokens(word)
        .all(|part| part == "s" || is_among(part, LEADING_TO_A_MOVE) || side_named(part).is_some())
}

/// "Figure 2: South has played A6L".
fn only_names_a_move(caption: &str, notation: Option<Notation>) -> bool {
    let words: Vec<_> = caption.split_whitespace().collect();
    let Some((last, others)) = words.split_last() else { return false };
    let adds_nothing = |word: &str| {
        is_diagram_word(word)
            || word.parse::<u32>().is_ok()
            || leads_to_a_move(word)
            || is_among(word, HAS_PLAYED)
    };
    moves_in(last, notation).any(|written| is_marked(&written))
        && others.iter().flat_map(|word| tokens(word)).all(adds_nothing)
}

/// The moves that follow the word for "after", and whether they end the caption.
fn promised(caption: &str, notation: Option<Notation>) -> (Vec<WrittenMove>, bool) {
    let says_after = |word: &&str| tokens(word).any(|part| is_among(part, AFTER));
    let words = move_words(caption).skip_while(|word| !says_after(word)).skip(1);
    let (mut moves, mut at_end) = (Vec::new(), true);
    for word in words {
        match read_move(word, notation)
            .filter(|written| written.row.is_some() || is_marked(written))
        {
            Some(written) => moves.push(written),
            None if leads_to_a_move(word) || word.parse::<u8>().is_ok() && !moves.is_empty() => {}
            None => {
                at_end = false;
                break;
            }
        }
    }
    // In "after A7 is emptied", A7 is only a hole.
    if !at_end && !moves.iter().any(is_marked) {
        moves.clear();
    }
    (moves, at_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_promises_only_the_moves_that_follow_after() {
        for (caption, moves, ends) in [
            ("After A5R, in the middle game:", "A5R", true),
            ("Després d'A6L* i a6R", "A6L a6R", true),
            ("Diagram 4: after South plays A7:", "A7", true),
            ("After A5L, with the seeds in hand", "A5L", false),
            ("Diagram 2: A7L", "A7L", false),
            ("Fig. 2: Sur ha jugado A6L*", "A6L", false),
            ("Diagrama 2. Un cop jugat A6L*", "A6L", false),
            ("Move 3: A6L", "A6L", false),
            ("Diagram 2: South should not have played A6L", "", false),
            ("Diagram 2: South threatens to play A6L", "", false),
            ("After this, A5L wins", "", false),
            ("After A7 is emptied", "", false),
            ("After A5R South would lose", "", false),
            ("Afterwards comes A5L", "", false),
        ] {
            let words = Words::new(Some(caption.to_owned()), None);
            let moves: Vec<WrittenMove> =
                moves.split_whitespace().map(|typed| typed.parse().unwrap()).collect();
            assert_eq!((&words.promised, words.promise_an_end()), (&moves, ends), "{caption}");
        }
    }
}
