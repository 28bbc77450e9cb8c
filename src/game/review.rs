//! A game's moves, each judged against the others that could have been played.

use rayon::prelude::*;

use crate::diagnostic::{Limit, Progress};
use crate::i18n::{Arg, Msg, msg};
use crate::rules::{Move, Named, Notation, Position, Side};
use crate::search::Search;
use crate::search::analysis::{Judgement, Mistake, Outcome, Reach, judge, lead};
use crate::story::Story;

/// The moves of one analysis.
pub(crate) const MOVES: Limit = Limit::new("limit-analysis", 2_000);

pub(crate) struct Reviewed {
    pub(crate) before: Position,
    pub(crate) played: Move,
    pub(crate) judged: Judgement,
    /// South's lead after the move, in seeds. It is not proved.
    pub(crate) estimate: i32,
    /// The moves from `before` that show the win that a mistake missed or allowed.
    pub(crate) proof: Vec<Move>,
}

pub(crate) fn review(stories: &[Story], progress: &dyn Progress) -> Vec<Reviewed> {
    progress.begin(stories.len());
    let made =
        stories.par_iter().with_max_len(1).filter_map(|story| Some((story.before, story.made()?)));
    let reviewed = made.map(|(before, (played, next))| {
        let judged = judge(&before, played, Reach::ANALYSIS);
        let estimate = if next.turn() == Side::South { lead(&next) } else { -lead(&next) };
        let search = &mut Search::default();
        let proof = match judged.mistake() {
            Some((Mistake::Missed, moves)) => {
                let (better, next, _) = &judged.better[0];
                search.losing_line(next, moves - 1).map(|line| [vec![*better], line].concat())
            }
            Some((Mistake::Allowed | Mistake::Hastened, moves)) => {
                search.winning_line(&next, moves).map(|line| [vec![played], line].concat())
            }
            Some((Mistake::Slower, _)) | None => Ok(Vec::new()),
        };
        progress.advance();
        Reviewed { before, played, judged, estimate, proof: proof.unwrap_or_default() }
    });
    reviewed.collect()
}

impl Reviewed {
    /// A slower win is still a win, and no mistake.
    pub(crate) fn mistake(&self) -> Option<(Mistake, u8)> {
        self.judged.mistake().filter(|&(kind, _)| kind != Mistake::Slower)
    }

    pub(crate) fn forced(&self) -> Option<(Side, u8)> {
        self.judged.forced(self.before.turn())
    }

    /// `??` turns a win into a loss, `?` gives one up or away, and `?!` only shortens a lost game.
    pub(crate) fn mark(&self) -> &'static str {
        match (self.mistake(), self.judged.outcome) {
            (None, _) => "",
            (Some((Mistake::Missed, _)), Outcome::Loses(_)) => "??",
            (Some((Mistake::Hastened, _)), _) => "?!",
            _ => "?",
        }
    }

    /// What is proved of a mistake. Its `number` keeps a move such as A2 from looking like a hole.
    pub(crate) fn verdict(&self, number: &str, notation: Notation) -> Option<Msg> {
        let ((kind, moves), side) = (self.mistake()?, self.before.turn());
        let best = self.judged.better.first()?.2;
        let equals = self.judged.better.iter().filter(|other| other.2 == best);
        let names: Vec<_> = equals
            .map(|other| format!("{number} {}", notation.write(&self.before, other.0)))
            .collect();
        let lasts = if let Outcome::Loses(moves) = best { moves } else { 0 };
        Some(msg!(
            format!("analysis-{}", kind.name()),
            side = side,
            opponent = side.opponent(),
            n = moves,
            better = Arg::list(names),
            lasts = lasts
        ))
    }
}
