//! Playing the lines of moves that a document writes out, from the diagram above them.

use std::ops::Range;

use super::Reading;
use super::depicted::Depicted;
use super::paragraphs::has_picture;
use super::prose::{REACH, Statements};
use crate::diagnostic::{Code, Diagnostic, Log, Span};
use crate::document::Page;
use crate::game::{Played, play_typed};
use crate::i18n::{Msg, msg};
use crate::rules::{Named, Notation, Position, Setup, Variant};
use crate::story::Story;
use crate::typed::{AFTER, IGNORE, WrittenLine, is_among, is_diagram_word, tokens, written_lines};

/// The lines of one document that are played.
const MOST_LINES: usize = 2_000;
/// How many diagrams back a line may begin, if its text names a diagram.
const FURTHEST_BACK: usize = 6;
/// How many positions of earlier lines are kept, for a side line or the rest to go on from.
const MOST_REACHED: usize = 200;
/// How many lone moves, and how many ends of lines, a line may go on from.
const MOST_LOOSE: usize = 4;
/// With one of these, a line may be given as one that can't be played.
const DENYING: &str = "illegal not cannot forbidden ilegal no prohibido legal prohibit";

pub(super) struct Lines<'a> {
    page: &'a Page,
    reading: Reading,
    /// The latest diagrams, in order.
    latest: Vec<Depicted>,
    /// The positions in the lines since the last diagram.
    reached: Vec<Position>,
    /// Where the last line ends, from each position that it can be played from.
    ends: Vec<Position>,
    /// The lone moves since the last line. They are played only if the next one needs them.
    loose: Vec<Placed<'a>>,
    allowance: usize,
}

/// A line, and what stands round it.
struct Placed<'a> {
    moves: Vec<(&'a str, Span)>,
    number: Option<u32>,
    /// Whether it has neither rows nor numbers, as a program may print one in a notation of its own.
    is_bare: bool,
    /// Its place in the page's text, and the paragraph's words round it.
    place: Range<usize>,
    words: &'a str,
}

impl Placed<'_> {
    fn says(&self, list: &str) -> bool {
        tokens(self.words).any(|word| is_among(word, list))
    }
}

impl<'a> Lines<'a> {
    pub(super) fn new(page: &'a Page, reading: Reading) -> Self {
        Self {
            page,
            reading,
            latest: Vec::new(),
            reached: Vec::new(),
            ends: Vec::new(),
            loose: Vec::new(),
            allowance: MOST_LINES,
        }
    }

    /// Reads the text above each of some more diagrams and, if they are the last, that below them.
    pub(super) fn read(&mut self, more: &[Depicted], are_last: bool) -> Statements {
        let (mut found, text) = (Statements::default(), self.page.text.as_str());
        for next in more.iter().map(Some).chain(are_last.then_some(None)) {
            let start = self.latest.last().map_or(0, |last| last.lines.end);
            let end = next.map_or(text.len(), |next| next.lines.start);
            self.reached.clear();
            self.ends.clear();
            self.loose.clear();
            for line in
                written_lines(text.get(start..end).unwrap_or_default(), self.reading.notation)
            {
                if line.is_lone_move() {
                    self.loose.drain(..self.loose.len().saturating_sub(MOST_LOOSE - 1));
                    self.loose.push(self.bare(line, start));
                    continue;
                }
                let line = (self.allowance > 0).then(|| self.placed(line, start..end));
                match line.filter(|line| !line.words.contains(IGNORE)) {
                    Some(line) => self.check(&line, next, &mut found),
                    None => found.unchecked += 1,
                }
                self.loose.clear();
                self.allowance = self.allowance.saturating_sub(1);
            }
            self.latest.extend(next.cloned());
            self.latest.drain(..self.latest.len().saturating_sub(FURTHEST_BACK));
        }
        found
    }

    /// A line with none of the words round it. Its places count from `offset`.
    fn bare(&self, line: WrittenLine<'a>, offset: usize) -> Placed<'a> {
        let place = offset + line.moves[0].1.start..offset + line.moves[line.moves.len() - 1].1.end;
        let located = |(typed, span): (_, Span)| (typed, self.page.origin(span.shifted(offset)));
        let is_bare = line.lacks_rows() && line.number.is_none();
        let moves = line.moves.into_iter().map(located).collect();
        Placed { moves, number: line.number, is_bare, place, words: "" }
    }

    fn placed(&self, line: WrittenLine<'a>, within: Range<usize>) -> Placed<'a> {
        let (text, offset) = (self.page.text.as_str(), within.start);
        let line = self.bare(line, offset);
        let place = &line.place;
        let is_end = |&at: &usize| text.as_bytes()[at..].starts_with(b"\n\n");
        let near = |at: &usize| text.is_char_boundary(*at);
        let first = (place.start.saturating_sub(REACH).max(offset)..place.start + 1).filter(near);
        let last = (place.end..(place.end + REACH).min(within.end) + 1).filter(near);
        let start = first.clone().rfind(is_end).or(first.min()).unwrap_or(place.start);
        let end = last.clone().find(is_end).or(last.max()).unwrap_or(place.end);
        Placed { words: &text[start..end], ..line }
    }

    fn check(&mut self, line: &Placed<'_>, next: Option<&Depicted>, found: &mut Statements) {
        let above = self.latest.last();
        let own: Vec<_> = above.into_iter().flat_map(Depicted::positions).collect();
        let is_certain = above.is_some_and(Depicted::is_all_shown);
        let attempt = self.furthest(line, own.iter().copied());
        // A line that could begin at the diagram may all the same go on from the last.
        let ends = std::mem::take(&mut self.ends);
        let resumed = self.furthest(line, ends.iter().copied());
        let (goes_on, begins) = (self.keep(resumed.as_ref()), self.keep(attempt.as_ref()));
        if goes_on || begins {
            *if is_certain || !begins { &mut found.checked } else { &mut found.unchecked } += 1;
            return;
        }
        self.ends = ends;
        for lone in std::mem::take(&mut self.loose) {
            let openings = self.ends.iter().rev().chain(&own).copied();
            self.keep(self.furthest(&lone, openings).as_ref());
        }
        let elsewhere = self.furthest(line, self.other_openings(line, next).into_iter());
        if self.keep(elsewhere.as_ref()) {
            found.checked += 1;
            return;
        }
        let length = |attempt: &(Position, Played)| attempt.1.stories.len();
        let best = elsewhere.into_iter().chain(attempt).max_by_key(length);
        let verdict = best.and_then(|(_, played)| self.fault(line, played, &own, next));
        let is_checked = verdict.as_ref().is_some_and(|fault| fault.code != Code::NotChecked);
        *if is_checked { &mut found.checked } else { &mut found.unchecked } += 1;
        found.faults.extend(verdict);
    }

    /// Keeps the positions of a line, and says so, if all of it could be played.
    fn keep(&mut self, attempt: Option<&(Position, Played)>) -> bool {
        let Some((opening, played)) = attempt.filter(|own| own.1.fault.is_none()) else {
            return false;
        };
        self.reached.extend([*opening].into_iter().chain(played.stories.iter().map(Story::after)));
        self.reached.drain(..self.reached.len().saturating_sub(MOST_REACHED));
        self.ends.extend(self.reached.last());
        self.ends.drain(..self.ends.len().saturating_sub(MOST_LOOSE));
        true
    }

    /// Where else a reader could take a line to begin.
    fn other_openings(&self, line: &Placed<'_>, next: Option<&Depicted>) -> Vec<Position> {
        let mut openings = self.reached.clone();
        let beside = self.latest.last().into_iter().chain(next);
        openings.extend(beside.flat_map(Depicted::positions_before));
        openings.extend(next.into_iter().flat_map(Depicted::positions));
        if tokens(line.words).any(is_diagram_word) {
            openings.extend(self.latest.iter().flat_map(Depicted::positions));
        }
        if line.number == Some(1) || self.latest.is_empty() {
            let rules =
                Variant::ALL.iter().map(|&variant| self.reading.rules.with_variant(variant));
            openings.extend(rules.map(Position::start));
        }
        openings
    }

    /// The first of some openings from which the most of a line can be played.
    fn furthest(
        &self,
        line: &Placed<'_>,
        openings: impl Iterator<Item = Position>,
    ) -> Option<(Position, Played)> {
        let log = Log::new(&self.page.source);
        // Unless the notation is given, North's left may be the reader's.
        let any = [Notation::Donkers, Notation::Kiba, Notation::Screen];
        let notations = self.reading.notation.as_ref().map_or(&any[..], std::slice::from_ref);
        let merit = |played: &Played| {
            (
                played.stories.len(),
                played.fault.as_ref().is_none_or(|fault| fault.code == Code::IllegalMove),
            )
        };
        let mut best: Option<(Position, Played)> = None;
        for opening in openings {
            for &notation in notations {
                let played = play_typed(opening, &line.moves, notation, &log);
                if played.fault.is_none() {
                    return Some((opening, played));
                } else if best.as_ref().is_none_or(|best| merit(&played) > merit(&best.1)) {
                    best = Some((opening, played));
                }
            }
        }
        best
    }

    /// What to say of a line that can't be played from anywhere, if it stands under a known board.
    fn fault(
        &self,
        line: &Placed<'_>,
        played: Played,
        own: &[Position],
        next: Option<&Depicted>,
    ) -> Option<Diagnostic> {
        let above = self.latest.last().filter(|above| above.is_all_shown())?;
        let between = above.lines.end..line.place.start;
        let is_caption = |diagram: &Depicted| {
            diagram.caption.is_some_and(|caption| caption.range().contains(&line.place.start))
        };
        let beside = || [above].into_iter().chain(next);
        // A caption's moves are held against its diagram already.
        if (between.len() > REACH && self.reached.is_empty())
            || (line.says(AFTER) && beside().any(is_caption))
            || self.page.has_heading(between.clone())
            || self.page.text[between.clone()].contains("\n#")
            || has_picture(self.page, between)
        {
            return None;
        }
        let fault = played.fault?;
        if let Some(reading) = self.other_reading(line, own) {
            return Some(Diagnostic::new(Code::OtherReading, &fault.source, fault.span, reading));
        }
        // It may tell how a diagram was reached, from a position that none shows.
        let may_begin_elsewhere = (played.stories.is_empty() || line.says(AFTER))
            && (beside().any(Depicted::has_unknown_past) || line.number > Some(1));
        let meant = msg!("audit-meant", mark = IGNORE);
        if may_begin_elsewhere || line.is_bare || line.says(DENYING) {
            let message = msg!("audit-line-unchecked", why = fault.details.message);
            return Some(
                Diagnostic::new(Code::NotChecked, &fault.source, fault.span, message).hint(meant),
            );
        }
        Some(fault.hints([msg!("audit-line"), meant]))
    }

    fn other_reading(&self, line: &Placed<'_>, own: &[Position]) -> Option<Msg> {
        own.first()?.rules().other_readings().find_map(|(setting, rules)| {
            let openings =
                own.iter().filter_map(|own| Setup { rules, ..own.setup() }.validate().ok());
            self.furthest(line, openings).filter(|(_, played)| played.fault.is_none())?;
            Some(msg!(
                "audit-line-reading",
                setting = setting.name(),
                value = rules.reading(setting)
            ))
        })
    }
}
