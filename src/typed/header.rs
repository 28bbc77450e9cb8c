//! The headers of a game record.

use super::moves::is_move;
use super::vocabulary::{is_among, side_named, tokens};
use crate::diagnostic::Span;
use crate::rules::{Named, Notation, Setting, Side, Variant};

/// What a header is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Notation,
    Variant,
    Rules,
    Position,
    /// The winner, or the score.
    Result,
    Player(Side),
    /// The game's name or number, which may name its variant.
    Game,
    Title,
    /// It states nothing that can be checked.
    Other,
}

/// The first name of each is the one to suggest.
const TOPICS: [(Topic, &str); 9] = [
    (Topic::Notation, "notation notación notacion notació notacio"),
    (Topic::Variant, "variant variants variante variantes"),
    (Topic::Rules, "rules reglas regles"),
    (Topic::Position, "position fen posición posicion posició posicio"),
    (Topic::Result, "winner result resultado resultat ganador ganadora guanyador guanyadora"),
    (Topic::Player(Side::South), "white blancas blanques"),
    (Topic::Player(Side::North), "black negras negres"),
    (Topic::Game, "game"),
    (Topic::Title, "title event"),
];

/// Headers whose values are free text, though it may have moves in it or be spelt like another's.
const FREE_TEXT: &str = "location annotation annotator author source site place round board date \
    time opening comment comments note notes nota notas comentario comentari apertura obertura \
    autor fuente font lugar lloc ronda fecha data título títol evento torneo torneig";

/// A header's name is short. Looking no further keeps a long line quick to read.
const LONGEST_NAME: usize = 40;
const LONGEST_TAG: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Header<'a> {
    pub(crate) name: &'a str,
    pub(crate) value: &'a str,
    /// The place of the value.
    pub(crate) span: Span,
    pub(crate) topic: Topic,
}

impl<'a> Header<'a> {
    /// The header that a line of `text` begins with, and how much of the line it takes.
    pub(super) fn read(line: &'a str, text: &str) -> Option<(Self, usize)> {
        let (name, value, length) = match line.strip_prefix('[') {
            Some(rest) => tag(rest)?,
            None => name_and_colon(line)?,
        };
        let topic = side_named(name).map(Topic::Player).unwrap_or_else(|| {
            TOPICS
                .iter()
                .find(|topic| is_among(name, topic.1))
                .map_or(Topic::Other, |topic| topic.0)
        });
        // Donkers's program saves its set-up under names of its own.
        let topic = match value {
            _ if is_among(name, "opening") && value.starts_with('[') => Topic::Position,
            _ if is_among(name, "opening") && is_among(value, "novice") => Topic::Variant,
            _ if is_among(name, "takasia") && is_among(value, "no") => Topic::Rules,
            _ => topic,
        };
        // What follows a `;` is a remark, except in the values that are lists.
        let is_whole = line.starts_with('[') || [Topic::Rules, Topic::Position].contains(&topic);
        let (value, length) = match value.split_once(';').filter(|_| !is_whole) {
            Some((value, _)) => (value.trim_end(), Span::of(value, line)?.end),
            None => (value, length),
        };
        Some((Self { name, value, span: Span::of(value, text)?, topic }, length))
    }

    /// Its value, without the backslashes that PGN puts before quotes and backslashes.
    pub(crate) fn words(&self) -> String {
        self.value
            .split("\\\\")
            .map(|part| part.replace("\\\"", "\""))
            .collect::<Vec<_>>()
            .join("\\")
    }

    pub(super) fn is_known(&self) -> bool {
        self.topic != Topic::Other || is_among(self.name, FREE_TEXT)
    }

    /// Whether a game has only one, so that a second belongs to the next game.
    pub(super) fn names_game(&self) -> bool {
        matches!(self.topic, Topic::Title | Topic::Game | Topic::Player(_) | Topic::Position)
    }

    /// The header that this one may have been meant as, if it is not one that is read.
    pub(crate) fn mistaken_for(&self) -> Option<&'static str> {
        if self.topic != Topic::Other {
            return None;
        }
        if tokens(self.value).filter(|token| token.parse::<u8>().is_ok()).count() >= 16 {
            return Some("position");
        }
        if is_among(self.name, FREE_TEXT) {
            return None;
        }
        let name = self.name.to_lowercase();
        let is_near = |known: &str| {
            let slips = strsim::osa_distance(&name, known);
            let is_part = tokens(&name).any(|word| word == known);
            known.len() > 3 && (slips <= 1 + usize::from(known.len() > 6) || is_part)
        };
        let checked = TOPICS.iter().take_while(|topic| !matches!(topic.0, Topic::Player(_)));
        let by_name = checked.map(|topic| topic.1).find(|names| names.split(' ').any(is_near));
        let by_name = by_name.and_then(|names| names.split(' ').next());
        by_name
            .or_else(|| Setting::from_name(&name).map(|_| "rules"))
            .or_else(|| by_value(self.value))
    }

    /// Whether it has moves in it, where no header that ubao knows would have them.
    pub(crate) fn hides_moves(&self) -> bool {
        let has_move = |text: &str| text.split([' ', ',', ';']).any(is_move);
        self.topic == Topic::Other
            && !is_among(self.name, FREE_TEXT)
            && (has_move(self.name) || has_move(self.value))
    }
}

/// The header that a value belongs to, if it can belong to no other.
fn by_value(value: &str) -> Option<&'static str> {
    let sets = |word: &str| word.split_once('=').and_then(|(name, _)| Setting::from_name(name));
    if value.split([' ', ',']).any(|word| sets(word).is_some()) {
        Some("rules")
    } else {
        (Variant::from_name(value) == Some(Variant::Kujifunza)).then_some("variant")
    }
}

/// The header that a line is, but for its colon: "Variant kujifunza".
pub(super) fn lacks_colon(line: &str) -> Option<&str> {
    let (name, value) = line.trim().split_once([' ', '=', '\t'])?;
    let value = value.trim_matches([' ', '=', '-', '"', ';', '\t']);
    let first = value.split([' ', '=']).next()?;
    let fits = match TOPICS.iter().find(|topic| is_among(name, topic.1))?.0 {
        Topic::Notation => Notation::from_name(value).is_some(),
        Topic::Variant => Variant::from_name(value).is_some(),
        Topic::Rules => Setting::from_name(first).is_some(),
        Topic::Position => first.contains('/'),
        Topic::Result => side_named(value).is_some() || value.starts_with(['0', '1']),
        _ => false,
    };
    fits.then_some(name)
}

/// `Name "value"]`.
fn tag(rest: &str) -> Option<(&str, &str, usize)> {
    let near = &rest.as_bytes()[..rest.len().min(LONGEST_TAG)];
    let quoted = near.windows(2).position(|pair| pair == b"\"]").map(|at| at + 1);
    let end = quoted.or_else(|| near.iter().position(|&byte| byte == b']'))?;
    let (name, value) = rest[..end].split_once(' ').unwrap_or((&rest[..end], &rest[end..end]));
    let value = value.trim();
    let unquoted = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
    Some((name.trim_end_matches(':'), unquoted.unwrap_or(value.trim_matches('"')), end + 2))
}

/// `Name: value`. The moves that follow `Moves:` are not a part of it.
fn name_and_colon(line: &str) -> Option<(&str, &str, usize)> {
    let mut start = line.char_indices().take(LONGEST_NAME);
    let (name, rest) =
        line.split_at(start.find(|&(_, c)| !c.is_alphabetic() && !" -_".contains(c))?.0);
    let value = rest.strip_prefix(':').filter(|_| name.starts_with(char::is_alphabetic))?;
    if is_among(name, "moves jugadas jugades") {
        return Some((name, &value[..0], name.len() + 1));
    }
    Some((name.trim(), value.trim().trim_end_matches(';').trim().trim_matches('"'), line.len()))
}
