//! Other accounts of a diagram that looks misprinted, in which it is not.

use super::correction::leads_to;
use super::known::{Known, Partial};
use super::outcome::{Line, Origin, certain_beats};
use crate::rules::{Direction, Hole, HoleSet, Position, Row, SEEDS, Setup, Stage, WrittenMove};
use crate::story::Story;

/// The diagram that `line` starts from, as it would have to be for `printed` to be right: nothing
/// vouches for a new position, so the misprint may as well be there.
pub(super) fn earlier_misprint(line: &Line, printed: &Partial) -> Option<Origin> {
    let mut board = line.opening.board();
    for hole in printed.differences(&line.result).iter() {
        let with_printed = board.seeds(hole).checked_add(printed.board.seeds(hole))?;
        board.set(hole, with_printed.checked_sub(line.result.board.seeds(hole))?);
    }
    let known = Known::new(Partial { board, ..line.result }, line.opening.rules());
    let origin = (board.total() <= SEEDS).then(|| Origin::new(line.from, known))?;
    let leads_there =
        if line.moves.len() > 1 { leads_to(&origin, printed) } else { origin.leads_to(printed) };
    leads_there.then_some(origin)
}

/// Whether a mtaji move that begins in a back row which is not shown could give `printed`.
pub(super) fn comes_from_hidden_row(known: &Known, printed: &Partial) -> bool {
    // From these holes, a handful of each size enters the front row at each end.
    let entries = [(2, Direction::Left), (7, Direction::Right)];
    let in_mtaji = |position: &Position| position.stage() == Stage::Mtaji;
    known.positions().into_iter().map(|(position, _)| position).filter(in_mtaji).any(|position| {
        let mut handfuls =
            entries.iter().flat_map(|&entry| (2..16).map(move |seeds| (entry, seeds)));
        handfuls.any(|((number, direction), seeds)| {
            let hole = Hole::new(position.turn(), Row::Back, number);
            let seen = hole.filter(|&hole| known.partial().hides(hole)).and_then(|hole| {
                seen_of_move(position.setup(), known.hidden, hole, direction, seeds)
            });
            seen.is_some_and(|seen| seen.matches(printed))
        })
    })
}

/// The last board that is certain of the move from a hidden hole, were it to hold `seeds`.
fn seen_of_move(
    mut setup: Setup,
    hidden: HoleSet,
    hole: Hole,
    direction: Direction,
    seeds: u8,
) -> Option<Partial> {
    setup.board.set(hole, seeds);
    let story = Story::of(&setup.validate().ok()?, WrittenMove::new(hole, Some(direction)));
    let before = Partial { board: setup.board, hidden: hidden.without(HoleSet::only(hole)) };
    let last = story.beats.iter().take(certain_beats(&story, &before)).next_back()?;
    Some(Partial { board: last.after.setup.board, hidden })
}
