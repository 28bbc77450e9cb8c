//! Searching played-out games for positions with exactly one answer.

use std::collections::HashSet;

use crate::diagnostic::Progress;
use crate::i18n::Catalog;
use crate::lesson::draft::Draft;
use crate::rules::{Move, Named, Notation, Position, Rules};
use crate::search::Search;
use crate::story::{Rule, Story};

/// The positions looked at for each puzzle asked for, before giving up.
const POSITIONS_PER_PUZZLE: usize = 150_000;
/// The search that one position may cost.
const BUDGET: u64 = 300_000;
/// A learner has to follow the answer by eye.
const MOST_LAPS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim {
    Shows(Rule),
    MostCaptured,
    WinsIn(u8),
}

impl Aim {
    /// A rule's name, `most-captured`, or `wins-in=N`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let depth = text.strip_prefix("wins-in").or(text.strip_prefix("win-in"));
        match depth.map(|depth| depth.trim_start_matches(['=', ':', '-', ' ']).parse()) {
            Some(Ok(depth @ 1..=7)) => Some(Self::WinsIn(depth)),
            Some(_) => None,
            None if text == "most-captured" => Some(Self::MostCaptured),
            None => Rule::from_name(text).map(Self::Shows),
        }
    }

    /// The one move that meets it, if the learner has others to choose from. With `by_end`, the
    /// goal also names the hole where the move ends.
    fn puzzle(self, position: &Position, by_end: bool) -> Option<Puzzle> {
        let moves = position.sorted_moves();
        let story = |legal: Move| Story::of(position, legal.into());
        let mut search = Search::new(BUDGET);
        let (goal, scores): (String, Vec<u8>) = match self {
            _ if moves.len() < 2 => return None,
            Self::Shows(rule) => {
                let shown = |&(legal, _): &(Move, _)| {
                    Some(story(legal)).filter(|story| story.demonstrates().has(rule))?.ends()
                };
                let ends: Vec<_> = moves.iter().map(shown).collect();
                let first = ends.iter().flatten().next()?;
                let goal = if by_end {
                    format!("{{shows: {rule}, ends: {first}}}")
                } else {
                    format!("{{shows: {rule}}}")
                };
                (
                    goal,
                    ends.iter()
                        .map(|end| u8::from(end.is_some_and(|end| !by_end || end == *first)))
                        .collect(),
                )
            }
            Self::MostCaptured => (
                "most-captured".to_owned(),
                moves.iter().map(|&(legal, _)| story(legal).captured()).collect(),
            ),
            Self::WinsIn(depth) if search.fastest_win(position, depth).ok()? != Some(depth) => {
                return None;
            }
            Self::WinsIn(depth) => {
                let wins =
                    moves.iter().map(|(_, next)| search.loses(next, depth - 1).ok().map(u8::from));
                (format!("{{wins-in: {depth}}}"), wins.collect::<Option<_>>()?)
            }
        };
        let best = scores.iter().max().filter(|&&best| best > 0)?;
        let mut meeting =
            moves.iter().zip(&scores).filter(|(_, score)| *score == best).map(|(found, _)| found.0);
        let answer = meeting
            .next()
            .filter(|&only| meeting.next().is_none() && story(only).laps().count() <= MOST_LAPS)?;
        Some(Puzzle { position: *position, goal, answer })
    }
}

pub(crate) struct Puzzle {
    position: Position,
    /// As a lesson writes it.
    goal: String,
    answer: Move,
}

/// Up to `count` puzzles, each from a different game. The same seed gives the same puzzles.
pub(crate) fn find(
    aim: Aim,
    rules: Rules,
    count: usize,
    seed: u64,
    progress: &dyn Progress,
) -> Vec<Puzzle> {
    let found = search(|position| aim.puzzle(position, false), rules, count, seed, progress);
    // Some rules, such as the tax, are shown by both directions of a move or by neither.
    if found.is_empty() && matches!(aim, Aim::Shows(_)) {
        return search(|position| aim.puzzle(position, true), rules, count, seed, progress);
    }
    found
}

/// A lesson with an exercise for each puzzle.
pub(crate) fn lesson(
    puzzles: &[Puzzle],
    rules: Rules,
    notation: Option<Notation>,
    words: &Catalog,
) -> String {
    // A lesson can't be typed in that dialect.
    let notation =
        notation.filter(|&notation| notation != Notation::AbstractPlay).unwrap_or_default();
    let mut draft = Draft::new(&words.word("puzzles-title"), &words.language, rules, notation);
    for Puzzle { position, goal, answer } in puzzles {
        let answer = notation.write(position, *answer);
        draft.step();
        draft.setup(&position.setup());
        draft.key("exercise", &format!("{{goal: {goal}, answers: [{answer}]}}"));
    }
    draft.finish()
}

fn search(
    puzzle: impl Fn(&Position) -> Option<Puzzle>,
    rules: Rules,
    count: usize,
    seed: u64,
    progress: &dyn Progress,
) -> Vec<Puzzle> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    let mut position = Position::start(rules);
    let mut patience = POSITIONS_PER_PUZZLE;
    progress.begin(count);
    while puzzles.len() < count && patience > 0 {
        patience -= 1;
        let found = puzzle(&position).filter(|_| seen.insert(position));
        // Playing on past the wins makes the games long enough to reach mtaji.
        let open: Vec<_> = position
            .sorted_moves()
            .into_iter()
            .filter(|(_, next)| next.winner().is_none())
            .collect();
        let goes_on = found.is_none() && !open.is_empty() && random.u8(..) > 0;
        if let Some(found) = found {
            puzzles.push(found);
            patience = POSITIONS_PER_PUZZLE;
            progress.advance();
        }
        position = if goes_on {
            open[random.u32(..open.len() as u32) as usize].1
        } else {
            Position::start(rules)
        };
    }
    puzzles
}
