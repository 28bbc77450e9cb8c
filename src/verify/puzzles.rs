//! Searching played-out games for positions with exactly one answer.

use std::collections::HashSet;

use crate::progress::Progress;
use crate::rules::{Move, Named, Position, Rules, Search};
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

    /// As a lesson writes it.
    pub(crate) fn goal(self) -> String {
        match self {
            Self::Shows(rule) => format!("{{shows: {rule}}}"),
            Self::MostCaptured => "most-captured".to_owned(),
            Self::WinsIn(depth) => format!("{{wins-in: {depth}}}"),
        }
    }

    /// The one move that meets it, if the learner has others to choose from.
    fn only_answer(self, position: &Position) -> Option<Move> {
        let moves = position.sorted_moves();
        let story = |legal: Move| Story::of(position, legal.into());
        let mut search = Search::new(BUDGET);
        let scores: Vec<u8> = match self {
            _ if moves.len() < 2 => return None,
            Self::Shows(rule) => moves
                .iter()
                .map(|&(legal, _)| story(legal).demonstrates().has(rule).into())
                .collect(),
            Self::MostCaptured => moves.iter().map(|&(legal, _)| story(legal).captured()).collect(),
            Self::WinsIn(depth) if search.fastest_win(position, depth).ok()? != Some(depth) => {
                return None;
            }
            Self::WinsIn(depth) => moves
                .iter()
                .map(|(_, next)| search.loses(next, depth - 1).ok().map(u8::from))
                .collect::<Option<_>>()?,
        };
        let best = scores.iter().max().filter(|&&best| best > 0)?;
        let mut meeting =
            moves.iter().zip(&scores).filter(|(_, score)| *score == best).map(|(found, _)| found.0);
        meeting
            .next()
            .filter(|&only| meeting.next().is_none() && story(only).laps().count() <= MOST_LAPS)
    }
}

/// Up to `count` puzzles, each from a different game. The same seed gives the same puzzles.
pub(crate) fn find(
    aim: Aim,
    rules: Rules,
    count: usize,
    seed: u64,
    progress: &dyn Progress,
) -> Vec<(Position, Move)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    let mut position = Position::start(rules);
    let mut patience = POSITIONS_PER_PUZZLE;
    progress.begin(count);
    while puzzles.len() < count && patience > 0 {
        patience -= 1;
        let answer = aim.only_answer(&position).filter(|_| seen.insert(position));
        // Playing on past the wins makes the games long enough to reach mtaji.
        let open: Vec<_> = position
            .sorted_moves()
            .into_iter()
            .filter(|(_, next)| next.winner().is_none())
            .collect();
        if let Some(answer) = answer {
            puzzles.push((position, answer));
            patience = POSITIONS_PER_PUZZLE;
            progress.advance();
        }
        let goes_on = answer.is_none() && !open.is_empty() && random.u8(..) > 0;
        position = if goes_on {
            open[random.u32(..open.len() as u32) as usize].1
        } else {
            Position::start(rules)
        };
    }
    puzzles
}
