//! Holding a record to what it says of its result.

use crate::diagnostic::{Code, Log, Span};
use crate::i18n::{Arg, msg};
use crate::rules::Side;
use crate::typed::{JOINING, Record, Topic, is_among, side_named, tokens};

const WINS: &str = "wins win won winner gana ganó ganado ganador guanya guanyat guanyà guanyador victoria victòria";
const LOSES: &str =
    "resigns resign resigned loses lost pierde perdió abandona abandonó rinde perd perdut rendeix";
/// With these, a comment still says no more than who won.
const FILLING: &str = "game partida se ha va by por per resignation abandono abandonament";
const DRAWN: &str = "draw drawn tablas empate empat taules";
const UNDECIDED: &str = "resign resigns resigned abandona timeout unfinished unknown none";

enum Stated {
    Winner(Side),
    Draw,
    Nothing,
}

/// Logs each result that is false. Gives the side that is said to have won, if nobody has yet.
pub(super) fn check(record: &Record<'_>, actual: Option<Side>, log: &mut Log) -> Option<Side> {
    let headers = record.headers.iter().filter(|header| header.topic == Topic::Result);
    let closing = record.comments.iter().filter(|comment| comment.0 == record.moves.len());
    let closing = closing.map(|comment| comment.1).filter(|text| is_only_a_result(text, record));
    let mut winner = actual.map(Some);
    for text in headers.map(|header| header.value).chain(record.result).chain(closing) {
        let span = Span::of(text, &log.source.text).unwrap_or_default();
        let stated = match read(text, record) {
            Some(Stated::Winner(side)) => Some(side),
            Some(Stated::Draw) => None,
            Some(Stated::Nothing) => continue,
            None => {
                log.add(Code::NotChecked, span, msg!("result-unread"));
                continue;
            }
        };
        let known = *winner.get_or_insert(stated);
        if known != stated {
            let name = |side: Option<Side>| side.map_or_else(|| msg!("nobody").into(), Arg::from);
            let key = if actual.is_some() { "false-winner" } else { "two-winners" };
            log.add(Code::FalseClaim, span, msg!(key, stated = name(stated), actual = name(known)));
        }
    }
    winner.flatten().filter(|_| actual.is_none())
}

/// The winner that a result gives by its side or by a score, if it says no more than that.
pub(crate) fn winner_named(text: &str) -> Option<Side> {
    let record = &Record::default();
    let is_plain = tokens(text).filter(|word| word.parse::<u8>().is_err()).count() <= 1
        || is_only_a_result(text, record);
    match read(text, record)? {
        Stated::Winner(side) if is_plain => Some(side),
        _ => None,
    }
}

/// The side that a word names, or that a player of that name plays.
fn side_of(word: &str, record: &Record<'_>) -> Option<Side> {
    let plays = |side: Side| {
        let player = record.header(Topic::Player(side));
        let has_word = |name| tokens(name).any(|part| part.to_lowercase() == word.to_lowercase());
        player.is_some_and(|player| has_word(player.value) || has_word(player.name))
    };
    side_named(word).or_else(|| match Side::BOTH.map(plays) {
        _ if is_among(word, JOINING) => None,
        [true, false] => Some(Side::BOTH[0]),
        [false, true] => Some(Side::BOTH[1]),
        _ => None,
    })
}

/// "North resigns", but not "North wins a seed".
fn is_only_a_result(text: &str, record: &Record<'_>) -> bool {
    let is_verb = |word: &str| is_among(word, WINS) || is_among(word, LOSES);
    let is_side = |word: &str| side_of(word, record).is_some();
    let belongs =
        |word| is_among(word, JOINING) || is_among(word, FILLING) || is_verb(word) || is_side(word);
    tokens(text).all(belongs) && tokens(text).any(is_verb) && tokens(text).any(is_side)
}

/// `None` if the text is not understood. In a score, South's point comes first.
fn read(text: &str, record: &Record<'_>) -> Option<Stated> {
    let words: Vec<_> = tokens(text).collect();
    match words[..] {
        [] => return Some(Stated::Nothing),
        ["1", "0", ..] => return Some(Stated::Winner(Side::South)),
        ["0", "1", ..] => return Some(Stated::Winner(Side::North)),
        ["1", "2", "1", "2"] | ["½", "½"] => return Some(Stated::Draw),
        [word] if is_among(word, DRAWN) => return Some(Stated::Draw),
        [word] if is_among(word, UNDECIDED) => return Some(Stated::Nothing),
        _ => {}
    }
    let side = words.iter().find_map(|word| side_of(word, record))?;
    let verb = words.iter().find(|word| is_among(word, WINS) || is_among(word, LOSES));
    let loses = verb.is_some_and(|verb| is_among(verb, LOSES));
    Some(Stated::Winner(if loses { side.opponent() } else { side }))
}
