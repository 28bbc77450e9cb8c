//! The position and the notation that a record's headers give.

use std::collections::BTreeMap;

use crate::diagnostic::{Code, Diagnostic, Log, Span, suggestion};
use crate::game::About;
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{Hole, Named, Notation, Position, Row, Rules, Setting, Side, Variant};
use crate::typed::{Header, Record, Topic, TypedBoard, is_among, setup_fault, tokens};

/// A value made of these words names the usual game.
const USUAL_GAME: &str =
    "bao la kiswahili zanzibar standard default normal estándar estàndard none";

/// `overrule` changes the rules that the headers give.
pub(super) fn read(
    record: &Record<'_>,
    overrule: &dyn Fn(Rules) -> Rules,
    log: &Log,
) -> Result<(Position, Option<Notation>), Diagnostic> {
    record.headers.iter().try_for_each(|header| check_name(header, log))?;
    let game = record.header(Topic::Game).and_then(|header| variant_in(header.value));
    let variant = match only(record, Topic::Variant, log)? {
        Some(header) => {
            variant_in(header.value).ok_or_else(|| not_one_of(header, Variant::names(), log))?
        }
        None => game.unwrap_or_default(),
    };
    let mut readings = record.headers.iter().filter(|header| header.topic == Topic::Rules);
    let rules = readings
        .try_fold(Rules::new(variant), |rules, header| with_readings(rules, header, log))?;
    let notation = only(record, Topic::Notation, log)?.map(|header| {
        Notation::from_name(header.value).ok_or_else(|| not_one_of(header, Notation::names(), log))
    });
    let rules = overrule(rules);
    let opening = match only(record, Topic::Position, log)? {
        Some(header) => position(header, rules, log)?,
        None => Position::start(rules),
    };
    let is_donkers = record.headers.iter().any(|header| {
        is_among(header.name, "opening")
            && (header.topic != Topic::Other || is_among(header.value, "official"))
    });
    Ok((opening, notation.transpose()?.or(is_donkers.then_some(Notation::Donkers))))
}

/// Every header that does not say how the moves are read is kept, as a fact or as a note.
pub(super) fn about(record: &Record<'_>) -> About {
    let read = [Topic::Position, Topic::Notation, Topic::Variant, Topic::Rules];
    // PGN fills what is not known with question marks, and has a star for no result.
    let is_kept = |header: &&Header<'_>| {
        !read.contains(&header.topic) && header.value.contains(char::is_alphanumeric)
    };
    let mut left: Vec<_> = record.headers.iter().filter(is_kept).collect();
    let mut take = |topic: Option<Topic>, names: &str| {
        let is_it = |own: &&Header<'_>| Some(own.topic) == topic || is_among(own.name, names);
        left.iter().position(is_it).map(|at| left.remove(at).words())
    };
    let score = record.result.filter(|&score| score != "*").map(Into::into);
    let mut about = About {
        south: take(Some(Topic::Player(Side::South)), "").unwrap_or_default(),
        north: take(Some(Topic::Player(Side::North)), "").unwrap_or_default(),
        event: take(None, "event evento torneo torneig")
            .or_else(|| take(None, "title"))
            .unwrap_or_default(),
        place: take(None, "place site location lugar lloc").unwrap_or_default(),
        date: take(None, "date fecha data").unwrap_or_default(),
        result: take(Some(Topic::Result), "").or(score).unwrap_or_default(),
        notes: Vec::new(),
    };
    let mut notes = BTreeMap::<&str, Vec<String>>::new();
    left.into_iter().for_each(|header| notes.entry(header.name).or_default().push(header.words()));
    about.notes.extend(notes.into_iter().map(|(name, words)| (name.to_owned(), words.join(", "))));
    about
}

fn check_name(header: &Header<'_>, log: &Log) -> Result<(), Diagnostic> {
    let span = Span::of(header.name, &log.source.text).unwrap_or(header.span);
    if let Some(meant) = header.mistaken_for() {
        let fault = log.at(Code::BadRecord, span, msg!("header-unknown", name = header.name));
        return Err(fault.hint(msg!("did-you-mean", name = meant)));
    }
    if header.hides_moves() {
        return Err(log.at(Code::BadRecord, span, msg!("header-moves", name = header.name)));
    }
    Ok(())
}

/// The header on a topic. Two have to agree.
fn only<'a>(
    record: &'a Record<'a>,
    topic: Topic,
    log: &Log,
) -> Result<Option<&'a Header<'a>>, Diagnostic> {
    let first = record.header(topic);
    let differs = |header: &&Header<'_>| {
        header.topic == topic
            && first.is_some_and(|first| !first.value.eq_ignore_ascii_case(header.value))
    };
    match record.headers.iter().find(differs) {
        Some(second) => {
            Err(log.at(Code::DuplicateKey, second.span, msg!("duplicate-key", key = second.name)))
        }
        None => Ok(first),
    }
}

fn not_one_of(header: &Header<'_>, values: Vec<&str>, log: &Log) -> Diagnostic {
    let hint = suggestion(header.value, values.iter().copied());
    let expected = msg!("expected-one-of", values = Arg::list(values));
    log.at(Code::BadValue, header.span, msg!("bad-value", expected = expected)).hints(hint)
}

fn variant_in(value: &str) -> Option<Variant> {
    let novice = is_among(value, "novice").then_some(Variant::Kujifunza);
    let named = tokens(value).filter_map(Variant::from_name).max().or(novice);
    named.or_else(|| tokens(value).all(|word| is_among(word, USUAL_GAME)).then(Variant::default))
}

/// `takasia=none, ending=after-move`, or the name of a variant.
fn with_readings(rules: Rules, header: &Header<'_>, log: &Log) -> Result<Rules, Diagnostic> {
    let value = if is_among(header.name, "takasia") { "takasia=none" } else { header.value };
    let value = value.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut words = value.split([',', ';', ' ']).filter(|word| !word.is_empty());
    words.try_fold(rules, |rules, word| {
        let (name, reading) = word.split_once('=').unwrap_or((word, ""));
        let setting = Setting::from_name(name);
        match Variant::from_name(word) {
            Some(variant) => Ok(rules.with_variant(variant)),
            None if is_among(word, USUAL_GAME) => Ok(rules),
            None => rules.with(name, reading).map_err(|_| {
                let settings = setting.as_ref().map_or(Setting::ALL, std::slice::from_ref);
                let choices =
                    |setting: &Setting| format!("{setting}={}", setting.values().join("|"));
                let choices: Vec<_> = settings.iter().map(choices).collect();
                not_one_of(header, choices.iter().map(String::as_str).collect(), log)
            }),
        }
    })
}

fn position(header: &Header<'_>, rules: Rules, log: &Log) -> Result<Position, Diagnostic> {
    let fault = |message: Msg| log.at(Code::BadBoard, header.span, message);
    let line = match is_among(header.name, "opening") {
        true => donkers_position(header.value).ok_or_else(|| fault(msg!("header-opening")))?,
        false => header.value.to_owned(),
    };
    let board = TypedBoard::read(&line, &[]).map_err(|found| fault(found.message))?;
    if matches!(&board, TypedBoard::Rows(_, beside) if !beside.unread.is_empty()) {
        return Err(fault(msg!("board-note")));
    }
    let setup = board.setup(rules).map_err(|found| fault(found.message))?;
    setup.validate().map_err(|error| fault(setup_fault(error)))
}

/// The one-line position for `[ b | a | A | B | stocks | houses | blocked | side ]`. South's stock and
/// house come first, and South is side 0. The blocked hole is the mover's, counted from 0, or 255.
fn donkers_position(value: &str) -> Option<String> {
    let (inside, _remark) = value.strip_prefix('[')?.split_once(']')?;
    let fields: Vec<Vec<_>> =
        inside.split('|').map(|field| field.split_whitespace().collect()).collect();
    let [rows @ .., stocks, houses, blocked, side] = &fields[..] else { return None };
    let rows: Vec<_> = rows.iter().map(|row| row.join(",")).collect();
    let side = *Side::BOTH.get(side.concat().parse::<usize>().ok()?)?;
    let houses = match houses[..] {
        ["T", "T"] => "Aa",
        ["T", "F"] => "A",
        ["F", "T"] => "a",
        ["F", "F"] => "-",
        _ => return None,
    };
    let blocked = match blocked.concat().parse::<u8>().ok()? {
        255 => "-".to_owned(),
        index => Hole::new(side, Row::Front, index + 1)?.to_string(),
    };
    let is_whole = rows.len() == 4 && stocks.len() == 2;
    is_whole.then(|| format!("{} {side} {} {houses} {blocked}", rows.join("/"), stocks.join(",")))
}
