//! Giving a board its verdict, from those before it.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::innocent::LONGEST_WITH_HIDDEN;
use super::known::{Certainty, Known, Partial};
use super::lines::{LONG_LINE, LineSearch, SHORT_LINE, as_written};
use super::outcome::{Line, Moment, Origin, Origins, Standing, certain_beats};
use super::{Explanation, Verdict, Words};
use crate::diagnostic::Code;
use crate::i18n::msg;
use crate::rules::{Move, Named, Position, Rules, SEEDS, Setup, Side, Variant};
use crate::story::Story;

/// How many earlier diagrams are searched for a near miss, or for a board with hidden counts.
pub(super) const WINDOW: usize = 60;
/// From how many of the latest diagrams the lines of 2, 3 and 4 moves are tried. Longer ones are
/// tried from the last alone.
const ORIGINS_BY_LENGTH: [usize; 3] = [12, 6, 3];
/// The positions that the search for one diagram may visit. So that a long document of unrelated
/// boards takes no great time, they come out of an allowance, which each diagram adds to.
const BUDGET: u32 = 400_000;
const FIRST_ALLOWANCE: u32 = 50 * BUDGET;
const ALLOWANCE_FOR_EACH: u32 = 20_000;

/// The most captured seeds that are looked for, left behind at the end of a long line.
const MOST_LEFT_BEHIND: i32 = 12;
/// Enough moves to tell a document's layout by, and few enough to try in both layouts.
const LONGEST_AT_A_GLANCE: usize = 5;
/// How many of the latest diagrams an unusual move is tried from: an illegal one, one from a hidden
/// row, or one under other rules.
pub(super) const LATEST: usize = 4;
/// A start with this many wrong holes has one wrong count, or one handful in the wrong place.
const SLIP_IN_START: u32 = 2;
/// With all its seeds there, a start may have one side's three holes moved to three others.
const OCCUPIED_AT_START: u32 = 6;

/// How hard to look.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Effort {
    /// Only for what one move, or those that the text names, give exactly.
    OneMove,
    /// Only for what a few moves give exactly.
    Glance,
    /// For what one or two moves give, and for near misses of that.
    Near,
    /// For long lines too.
    Full,
}

/// A board to explain, and what stands round it.
#[derive(Clone, Copy)]
pub(crate) struct Printed<'a> {
    pub(crate) board: Partial,
    pub(crate) words: &'a Words,
    /// The whole position, if that is given.
    pub(crate) setup: Option<Setup>,
    /// The next board that differs from it, which is a witness.
    pub(crate) next: Option<Partial>,
}

pub(crate) struct Explainer {
    pub(super) origins: Origins,
    /// The last board, as it should have been printed.
    pub(super) previous: Option<(usize, Partial)>,
    pub(super) rules: Rules,
    pub(super) effort: Effort,
    /// Whether some board so far was not one move on from an earlier one, so that others may not be.
    pub(super) may_skip_moves: bool,
    allowance: Cell<u32>,
}

impl Explainer {
    pub(crate) fn new(rules: Rules, effort: Effort) -> Self {
        let allowance = Cell::new(FIRST_ALLOWANCE);
        let origins = Origins::default();
        Self { origins, previous: None, rules, effort, may_skip_moves: false, allowance }
    }

    /// Takes a position that is known to be right, with the move that led to it.
    pub(crate) fn remember_position(
        &mut self,
        index: usize,
        position: &Position,
        arrival: Option<Move>,
    ) {
        let origin = Origin::new(index, Known::whole(position.setup()));
        // A board may be a misprint of a move's result, so that is not a diagram of its own.
        let last = self.origins.recent(1).next().filter(|_| arrival.is_some());
        let shown = last.unwrap_or(&origin);
        self.previous = Some((shown.index, shown.known.partial()));
        self.origins.add(origin.reached(arrival, Standing::Proved));
    }

    pub(crate) fn remember(&mut self, index: usize, printed: Partial, explanation: &Explanation) {
        let mut arrival = explanation.line.as_ref().and_then(|line| line.moves.last().copied());
        self.may_skip_moves |= match &explanation.line {
            Some(line) => line.moves.len() > 1,
            None => explanation.verdict == Verdict::Unverified && self.previous.is_some(),
        };
        let standing = match explanation.verdict {
            Verdict::Wrong => Standing::Corrected { is_sure: explanation.is_sure },
            Verdict::Same => {
                let original = self.original(&printed);
                arrival = original.and_then(|origin| origin.arrival);
                original.map_or(Standing::New, |origin| origin.standing.clone())
            }
            _ if explanation.is_proved => {
                let origin = explanation.line.as_ref().and_then(|line| self.origins.of(line));
                match origin.map(|origin| &origin.standing) {
                    Some(Standing::Misprinted(_) | Standing::Disputed) => Standing::Disputed,
                    _ => Standing::Proved,
                }
            }
            _ => Standing::New,
        };
        if let Some(line) = explanation.line.as_ref().filter(|_| explanation.is_proved) {
            self.origins.bear_out(line);
        }
        if let Some(known) = explanation.known {
            // The author may have gone on from the misprint, or repeated it.
            let is_misprinted =
                explanation.verdict == Verdict::Wrong && !known.partial().matches(&printed);
            if is_misprinted {
                let setup = Setup {
                    turn: known.setup.turn,
                    ..Setup::assumed(printed.board, known.setup.rules)
                };
                let as_printed =
                    Known { setup, hidden: printed.hidden, certainty: Certainty::Stage };
                let standing = Standing::Misprinted(explanation.clone().into());
                self.origins.add(Origin::new(index, as_printed).reached(arrival, standing));
            }
            self.origins.add(Origin::new(index, known).reached(arrival, standing));
        }
        self.previous =
            Some((index, explanation.line.as_ref().map_or(printed, |line| line.result)));
    }

    pub(crate) fn explain(&self, printed: Printed<'_>) -> Explanation {
        let explained = printed
            .board
            .says_enough()
            .then(|| self.repeated(printed).or_else(|| self.by_moves(printed)));
        let mut explanation =
            explained.flatten().unwrap_or_else(|| Explanation::of(Verdict::Unverified));
        let mistyped = printed
            .words
            .mistyped_move()
            .map(|word| (Code::NotChecked, msg!("caption-bad-move", move = word)));
        explanation.warning = explanation.warning.or(mistyped);
        // Nobody shows North's side alone. The two rows are more likely South's, front and back.
        let lacks_south = |line: &Line| {
            line.opening.board().front_is_empty(Side::South) && !line.result.lacks_a_front_row()
        };
        // Any row would match one that the earlier diagram did not show.
        let shows_more = |line: &Line| {
            line.result.lacks_a_front_row()
                && !line.result.hidden.without(printed.board.hidden).is_empty()
        };
        if explanation.line.as_ref().is_some_and(shows_more) {
            self.as_new(printed, Explanation::of(Verdict::Unverified))
        } else if !printed.board.is_whole() && explanation.line.as_ref().is_some_and(lacks_south) {
            self.as_new(printed, Explanation::in_doubt(msg!("doubt-hidden")))
        } else if explanation.verdict == Verdict::Unverified {
            self.as_new(printed, explanation)
        } else {
            explanation
        }
    }

    /// A board that nothing explains is a new position, if it can be one at all.
    fn as_new(&self, printed: Printed<'_>, explanation: Explanation) -> Explanation {
        if printed.board.board.total() > SEEDS {
            return Explanation::of(Verdict::Impossible);
        }
        let given = printed.setup.filter(|setup| setup.validate().is_ok());
        let given = given.map(|setup| Known::whole(Setup { rules: self.rules, ..setup }));
        Explanation { known: given.or(Some(Known::new(printed.board, self.rules))), ..explanation }
    }

    /// The start of a game or an earlier diagram, unless the caption says that a move was made.
    fn repeated(&self, printed: Printed<'_>) -> Option<Explanation> {
        let start = self.start(printed);
        let original = self.original(&printed.board);
        let repeat = start.or_else(|| original.map(repeat_of))?;
        let arrival = original.and_then(|origin| origin.arrival);
        let has_moved = printed.words.promise_a_move_since(arrival);
        // Other moves may lead to the same board, even to one that was a misprint the first time.
        // A few rows may do so by the same move too.
        if repeat.verdict == Verdict::Wrong && (has_moved || !printed.board.is_whole()) {
            let moved = self.by_moves(printed).filter(|moved| moved.is_proved);
            let is_sure = repeat.is_sure && !has_moved && moved.is_none();
            let moved = moved.filter(|moved| has_moved || moved.verdict == Verdict::Follows);
            return moved.or(Some(Explanation { is_sure, ..repeat }));
        }
        if !has_moved {
            return Some(repeat);
        }
        let moved = self.by_moves(printed).filter(|moved| moved.verdict == Verdict::Follows);
        let unmoved = || {
            let last = self
                .origins
                .recent(1)
                .next()
                .filter(|last| last.known.partial().matches(&printed.board));
            let meant = promised_from(last?, printed.words)?;
            let cause = msg!("cause-unmoved", named = meant.names());
            let is_other = !meant.result.matches(&printed.board);
            is_other.then(|| Explanation::wrong(meant, &printed.board, cause))
        };
        moved.or_else(unmoved).or(Some(repeat))
    }

    fn start(&self, Printed { board: printed, words, .. }: Printed<'_>) -> Option<Explanation> {
        Variant::ALL.iter().find_map(|&variant| {
            let known = Known::whole(Position::start(self.rules.with_variant(variant)).setup());
            let wrong_holes = printed.differences(&known.partial()).len();
            // Other games on this board begin otherwise, but always with both sides alike.
            let sides_alike = printed.board.cells().iter().eq(printed.board.cells().iter().rev());
            let is_slip = wrong_holes <= SLIP_IN_START;
            let is_shifted = wrong_holes <= OCCUPIED_AT_START
                && printed.board.total() == known.setup.board.total();
            let misprinted = (is_slip || is_shifted)
                && !sides_alike
                && self.previous.is_none()
                && words.call_it_the_start();
            match wrong_holes {
                0 => Some(Explanation { known: Some(known), ..Explanation::of(Verdict::Start) }),
                _ if misprinted => Some(Explanation {
                    // Seeds that are all there, in other holes, may be another way to draw the board.
                    is_sure: is_slip && printed.is_whole(),
                    ..Explanation::misprinted(known, msg!("cause-start"))
                }),
                _ => None,
            }
        })
    }

    /// The earlier diagrams worth comparing with this one, the latest first.
    pub(super) fn candidates(&self, printed: &Partial) -> impl Iterator<Item = &Origin> {
        let vague = printed.hides_front();
        let by_eye = self
            .origins
            .recent(WINDOW)
            .filter(move |origin| vague || origin.known.partial().hides_front());
        self.origins.leading_to(printed).chain(by_eye)
    }

    /// The earlier diagram that a board repeats.
    fn original(&self, printed: &Partial) -> Option<&Origin> {
        self.candidates(printed).find(|origin| {
            origin.known.hidden.without(printed.hidden).is_empty()
                && origin.known.partial().matches(printed)
        })
    }

    fn one_move(&self, Printed { board: printed, words, .. }: Printed<'_>) -> Vec<Line> {
        let mut lines: Vec<_> = self
            .candidates(&printed)
            .take(WINDOW)
            .flat_map(|origin| origin.near(&printed, 0))
            .collect();
        lines.sort_by_cached_key(|line| {
            (
                !words.allow(line),
                line.moment != Moment::End,
                !words.name_the_end_of(line),
                words.are_swapped_in(line),
                line.doubts,
                line.moment,
            )
        });
        lines
    }

    fn other_reading(&self, printed: &Partial) -> Option<Explanation> {
        self.origins.recent(LATEST).find_map(|origin| {
            origin.known.setup.rules.other_readings().find_map(|(setting, rules)| {
                let known = Known { setup: Setup { rules, ..origin.known.setup }, ..origin.known };
                known.positions().into_iter().find_map(|(opening, doubts)| {
                    let result =
                        |next: &Position| Partial { board: next.board(), hidden: known.hidden };
                    let (played, next) = opening.moves().find(|&(played, next)| {
                        result(&next).matches(printed)
                            && certain_beats(&Story::of(&opening, played.into()), &known.partial())
                                == usize::MAX
                    })?;
                    let line = Line::new(origin, opening, doubts).then(played, result(&next));
                    Some(Explanation {
                        reading: Some((setting, rules.reading(setting))),
                        ..Explanation::exact(line)
                    })
                })
            })
        })
    }

    /// The moves that give the board, or else what is wrong with it.
    fn by_moves(&self, printed: Printed<'_>) -> Option<Explanation> {
        let Printed { board, words, .. } = printed;
        let mut lines = self.one_move(printed);
        if lines.iter().all(|line| line.moment != Moment::End)
            && self.effort > Effort::Glance
            && let Some(explanation) = self.other_reading(&board)
        {
            return Some(explanation);
        }
        if lines.first().is_some_and(|line| words.allow(line)) {
            return Some(accepted(&lines, printed));
        }
        let mut search = self.search(&board, words);
        if search.is_done() {
            search.exact.retain(|line| line.moment == Moment::End && words.allow(line));
            search.exact.sort_by_key(|line| {
                (!words.list(line), words.are_swapped_in(line), line.moves.len(), line.doubts)
            });
            return Some(accepted(&search.exact, printed));
        }
        lines.append(&mut search.exact);
        (self.effort > Effort::Glance).then(|| self.blame(printed, &lines, &search))?
    }

    /// Looks for several moves that give the board, and then for those that come near it.
    fn search<'a>(&self, board: &'a Partial, words: &'a Words) -> LineSearch<'a> {
        let allowance = self.allowance.get().saturating_add(ALLOWANCE_FOR_EACH);
        let budget = allowance.min(BUDGET);
        let mut search = LineSearch::new(board, words, budget);
        if self.effort <= Effort::Glance {
            search.keep_only_exact();
        }
        self.origins.recent(ORIGINS_BY_LENGTH[0]).for_each(|origin| search.as_named(origin));
        let longest = match self.effort {
            // With so few counts, a longer line than that fits almost anything.
            _ if board.is_one_row() => 1,
            Effort::OneMove => 1,
            _ if board.lacks_a_front_row() => SHORT_LINE,
            Effort::Near => SHORT_LINE,
            _ if !board.is_whole() => LONGEST_WITH_HIDDEN,
            Effort::Glance => LONGEST_AT_A_GLANCE,
            Effort::Full => LONG_LINE,
        };
        self.each_length(&mut search, SHORT_LINE..=longest, |length, surplus| {
            surplus == 0 || length == SHORT_LINE
        });
        if !search.is_done()
            && self.effort == Effort::Full
            && !board.lacks_a_front_row()
            && !self.has_plain_slip(board, words, &search)
        {
            if board.is_whole() {
                // A slip upsets the count of seeds: by one, or by all those of a capture.
                let slack = |_, surplus| surplus != 0 && (-1..=MOST_LEFT_BEHIND).contains(&surplus);
                self.each_length(&mut search, SHORT_LINE + 1..=longest, slack);
            } else {
                // Some long line comes near any two rows, so only one that gives them counts.
                search.keep_only_exact();
                self.each_length(&mut search, longest + 1..=LONG_LINE, |_, _| true);
            }
        }
        self.allowance.set(allowance - (budget - search.budget));
        search
    }

    /// `fits` is given a length, and how many seeds the board has beyond what such a line leaves.
    fn each_length(
        &self,
        search: &mut LineSearch<'_>,
        lengths: RangeInclusive<usize>,
        fits: impl Fn(usize, i32) -> bool,
    ) {
        for length in lengths {
            if search.is_done() {
                return;
            }
            let origins = ORIGINS_BY_LENGTH.get(length - SHORT_LINE).map_or(1, |&count| count);
            for origin in self.origins.recent(origins) {
                search.search(origin, length, |surplus| fits(length, surplus));
            }
        }
    }
}

fn repeat_of(origin: &Origin) -> Explanation {
    match &origin.standing {
        Standing::Misprinted(wrong) => (**wrong).clone(),
        standing => Explanation {
            from: Some(origin.index),
            known: Some(origin.known),
            is_proved: !matches!(standing, Standing::New),
            ..Explanation::of(Verdict::Same)
        },
    }
}

/// What the moves that a caption promises give, if all of them can be played from a diagram.
pub(super) fn promised_from(origin: &Origin, words: &Words) -> Option<Line> {
    let lines = as_written(origin, &words.promised, words);
    lines.into_iter().find(|line| line.moves.len() == words.promised.len())
}

/// The first of some lines that give a board, and what is then known of the position.
fn accepted(lines: &[Line], Printed { board: printed, words, .. }: Printed<'_>) -> Explanation {
    let mut explanation = words.accept(lines[0].clone());
    if let Some(known) = &mut explanation.known {
        // Counts that were hidden may be shown now.
        for hole in known.hidden.without(printed.hidden).iter() {
            known.setup.board.set(hole, printed.board.seeds(hole));
        }
        known.hidden = known.hidden & printed.hidden;
        // And lines that look alike may differ where nothing is shown.
        let mut rivals =
            lines.iter().filter(|line| line.moment == Moment::End && words.allow(line));
        if rivals.any(|line| !line.result.matches(&lines[0].result)) {
            *known = Known::new(printed, known.setup.rules);
        }
    }
    explanation
}
