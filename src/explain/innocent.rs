//! The last search for an innocent reading, made only of a board that is about to be blamed.

use super::known::{Known, Partial};
use super::lines::{LONG_LINE, LineSearch, SHORT_LINE};
use super::outcome::{Line, Moment, Origin};
use super::{Explanation, Words};
use crate::i18n::msg;
use crate::rules::{Position, Setup};

/// The positions that it may visit.
const BUDGET: u32 = 10_000_000;
/// A board that is near a long line may well be the end of one that is up to this much longer.
const FURTHER: usize = 3;
/// With few counts to go by, a line longer than this fits almost anything.
pub(super) const LONGEST_WITH_HIDDEN: usize = 3;
/// Lines of up to this many moves are also tried under each other reading of the rules.
const LONGEST_UNDER_OTHER_RULES: usize = 3;

/// What to say instead of blaming `printed` as a misprint of `suspected`, if anything speaks for it.
/// `origins` are the diagrams that it is likeliest to come from. From the first
/// `searched` of them, every line of the usual lengths has been tried already.
pub(super) fn find(
    printed: &Partial,
    words: &Words,
    suspected: &Line,
    origins: &[&Origin],
    searched: usize,
) -> Option<Explanation> {
    let no_words = Words::default();
    let mut search = LineSearch::exact_only(printed, &no_words, BUDGET);
    let is_long = suspected.moves.len() > SHORT_LINE && !words.list(suspected);
    let is_hidden = !(printed.hidden | suspected.result.hidden).is_empty();
    let longest = if is_hidden { LONGEST_WITH_HIDDEN } else { LONG_LINE };
    for length in 2..=longest {
        origins[searched..]
            .iter()
            .for_each(|origin| search.search(origin, length, |surplus| surplus == 0));
    }
    // In namua the count of seeds tells of a longer gap. In mtaji nothing does.
    let added = printed.board.total().saturating_sub(suspected.opening.board().total()) as usize;
    if is_long && !is_hidden && (LONG_LINE + 1..=suspected.moves.len() + FURTHER).contains(&added) {
        origins.iter().for_each(|origin| search.search(origin, added, |surplus| surplus == 0));
    }
    let is_whole = |line: &&Line| line.moment == Moment::End;
    if let Some(line) = search.exact.iter().find(is_whole) {
        // A caption that lists the moves outweighs a line that it does not name.
        return match words.allow(line) {
            true if is_hidden => Some(Explanation::in_doubt(msg!("doubt-hidden"))),
            true => Some(words.accept(line.clone())),
            false => None,
        };
    }
    if search.ran_out {
        return Some(Explanation::in_doubt(msg!("doubt-ran-out")));
    }
    let apart = suspected.result.distance(printed).0;
    if search.nearest_loose_end <= apart && !words.list(suspected) {
        return Some(Explanation::in_doubt(msg!("doubt-hidden")));
    }
    if is_long && is_an_opening(printed, suspected) {
        return Some(Explanation::of(super::Verdict::Unverified));
    }
    origins.iter().find_map(|origin| under_other_rules(printed, words, origin))
}

/// Whether a few moves from the start give the board, as they may give any new example.
fn is_an_opening(printed: &Partial, suspected: &Line) -> bool {
    let start = Position::start(suspected.opening.rules());
    let (origin, no_words) = (Origin::new(0, Known::whole(start.setup())), Words::default());
    let mut search = LineSearch::exact_only(printed, &no_words, BUDGET);
    let length = printed.board.total().saturating_sub(start.board().total()) as usize;
    if (1..=LONG_LINE + FURTHER).contains(&length) {
        search.search(&origin, length, |surplus| surplus == 0);
    }
    search.is_done() || search.ran_out
}

fn under_other_rules(printed: &Partial, words: &Words, origin: &Origin) -> Option<Explanation> {
    origin.known.setup.rules.other_readings().find_map(|(setting, rules)| {
        let known = Known { setup: Setup { rules, ..origin.known.setup }, ..origin.known };
        let (origin, mut search) =
            (Origin::new(origin.index, known), LineSearch::exact_only(printed, words, BUDGET));
        (2..=LONGEST_UNDER_OTHER_RULES)
            .for_each(|length| search.search(&origin, length, |surplus| surplus == 0));
        let line = search
            .exact
            .into_iter()
            .find(|line| line.moment == Moment::End && words.allow(line))?;
        Some(Explanation {
            reading: Some((setting, rules.reading(setting))),
            ..Explanation::exact(line)
        })
    })
}
