//! What the words round a diagram say of it.

use std::ops::Range;

use super::page::IGNORE;
use crate::rules::{Notation, WrittenMove};
use crate::typed::move_words;

/// A longer line is prose.
const LONGEST_CAPTION: usize = 100;
const DIAGRAM_WORDS: [&str; 8] =
    ["diag", "dia.", "fig", "position", "posici", "board", "tablero", "tauler"];
const START_WORDS: [&str; 8] =
    ["initial", "starting", "the start", "set-up", "setup", "inicial", "inicio", "inici"];
const AFTER_WORDS: [&str; 5] = ["after", "después", "tras ", "després", "result"];
const HAND_WORDS: [&str; 11] =
    ["hand", "mano", " mà", "lap", "siembra", "sembra", "plac", "lift", "captur", "during", "mid"];
const BEFORE_WORDS: [&str; 3] = ["before", "antes", "abans"];

/// The words that belong to one diagram.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words {
    pub(crate) caption: Option<String>,
    /// The index of the caption's line.
    pub(super) caption_line: Option<usize>,
    /// The moves that the caption names.
    pub(super) named: Vec<WrittenMove>,
    /// The moves that the text since the last diagram names, in order.
    pub(super) led_by: Vec<WrittenMove>,
    /// Those of the line that comes next.
    pub(super) followed_by: Vec<WrittenMove>,
    pub(super) ignored: bool,
}

impl Words {
    fn mentions(&self, words: &[&str]) -> bool {
        self.caption
            .as_ref()
            .map(|caption| caption.to_lowercase())
            .is_some_and(|caption| words.iter().any(|word| caption.contains(word)))
    }

    pub(super) fn call_it_a_diagram(&self) -> bool {
        self.mentions(&DIAGRAM_WORDS)
    }

    /// Whether the caption says that the board is the one after the moves that it names.
    pub(super) fn promise_a_result(&self) -> bool {
        self.mentions(&AFTER_WORDS) && !self.named.is_empty() && !self.mentions(&HAND_WORDS)
    }

    pub(super) fn call_it_the_start(&self) -> bool {
        self.mentions(&START_WORDS) && self.named.is_empty()
    }
}

fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || "#_|¶".contains(c))
        .trim_start_matches(['>', ' '])
}

/// A line without the emphasis that Markdown puts round a caption.
fn caption_text(line: &str) -> String {
    let line = bare(line);
    let stars = line.len() - line.trim_start_matches('*').len();
    let closed = line[stars..].strip_suffix(&line[..stars]).map(str::to_owned);
    closed.unwrap_or_else(|| line[stars..].replacen(&line[..stars], "", 1)).trim().to_owned()
}

/// The word for before or after that a row begins with, if any.
pub(super) fn time_of(row: &str) -> Option<&'static str> {
    let row = bare(row).trim_start_matches(['*', '-', ' ']).to_lowercase();
    BEFORE_WORDS.into_iter().chain(AFTER_WORDS).find(|word| row.starts_with(word))
}

/// Whether a line has words, and is not a fence, a rule or a stock.
pub(super) fn is_text(line: &str) -> bool {
    let line = bare(line);
    !line.starts_with("```") && !line.starts_with("~~~") && line.contains(char::is_alphabetic)
}

/// How much a line looks like a caption: 0 for prose.
fn caption_score(line: &str) -> usize {
    let text = caption_text(line).to_lowercase();
    let labelled = DIAGRAM_WORDS.iter().any(|word| text.starts_with(word));
    match text.chars().count() {
        _ if text.contains(IGNORE) => 0,
        _ if labelled => 3,
        ..=LONGEST_CAPTION => 1,
        _ => 0,
    }
}

/// The moves that a text names. A hole with no direction or mark is only a hole, except in a
/// numbered list of moves or beside a move.
fn moves_in(text: &str, notation: Option<Notation>) -> Vec<WrittenMove> {
    let is_list = text.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let read = |word: &str| {
        let word = word.trim_matches(|c| "()[]_:".contains(c)).trim_start_matches('*');
        let dialects =
            notation.map_or(vec![Notation::Donkers, Notation::Kiba], |notation| vec![notation]);
        dialects.iter().find_map(|dialect| dialect.parse(word.trim_end_matches('*')).ok())
    };
    let words: Vec<_> = move_words(text).map(read).collect();
    let is_marked = |written: &WrittenMove| written.direction.is_some() || written.safari;
    let runs = words.split(Option::is_none).flat_map(|run| {
        let has_move = is_list || run.iter().flatten().any(is_marked);
        run.iter()
            .flatten()
            .filter(move |written| is_marked(written) || (has_move && written.row.is_some()))
    });
    runs.copied().collect()
}

/// The words of each diagram, given the lines that each takes up.
pub(super) fn words_of(
    lines: &[&str],
    diagrams: &[Range<usize>],
    notation: Option<Notation>,
) -> Vec<Words> {
    let gap = |index: usize| {
        let from = index.checked_sub(1).map_or(0, |before| diagrams[before].end);
        (from..diagrams.get(index).map_or(lines.len(), |diagram| diagram.start))
            .filter(|&line| is_text(lines[line]))
    };
    let neighbours: Vec<_> =
        (0..diagrams.len()).map(|index| [gap(index).next_back(), gap(index + 1).next()]).collect();
    // A document puts all of its captions on the same side.
    let votes = |side: usize| {
        let score = |(near, diagram): (&[Option<usize>; 2], &Range<usize>)| {
            near[side].map_or(0, |line| {
                let adjacent = line + 1 == diagram.start || line == diagram.end;
                caption_score(lines[line]) * (2 + usize::from(adjacent))
                    + usize::from(side == 0 && lines[line].trim_end().ends_with(':'))
            })
        };
        neighbours.iter().zip(diagrams).map(score).sum::<usize>()
    };
    let side = usize::from(votes(1) > votes(0));
    let words = |(index, near): (usize, &[Option<usize>; 2])| {
        let caption_line = near[side].filter(|&line| caption_score(lines[line]) > 0);
        let caption = caption_line.map(|line| caption_text(lines[line]));
        let says_before = caption
            .as_ref()
            .is_some_and(|text| BEFORE_WORDS.iter().any(|word| text.to_lowercase().contains(word)));
        let earlier_caption =
            index.checked_sub(1).filter(|_| side == 1).and_then(|before| neighbours[before][1]);
        let leading = gap(index)
            .filter(|&line| Some(line) != earlier_caption || caption_score(lines[line]) < 3);
        let mut above = gap(index).rev().skip_while(|&line| Some(line) == caption_line);
        Words {
            named: caption
                .as_ref()
                .filter(|_| !says_before)
                .map(|text| moves_in(text, notation))
                .unwrap_or_default(),
            led_by: leading.flat_map(|line| moves_in(lines[line], notation)).collect(),
            followed_by: near[1].map(|line| moves_in(lines[line], notation)).unwrap_or_default(),
            ignored: above.next().is_some_and(|line| lines[line].contains(IGNORE)),
            caption,
            caption_line,
        }
    };
    neighbours.iter().enumerate().map(words).collect()
}
