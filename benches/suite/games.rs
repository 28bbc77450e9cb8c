//! The computer's levels against random play and against each other.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::rules::{Position, Rules, Side, Variant};
use crate::search::opponent::{Level, choose};
use crate::support::Table;

const GAMES: u64 = 200;
/// A game that goes on longer is not a win.
const MOST_MOVES: usize = 400;
/// Two levels begin with so many random moves. Otherwise they may play one game over and over.
const RANDOM_MOVES: usize = 4;

/// Whether `level` beats `other`, where 0 is random play, and its slowest move. Each seed is
/// played twice, with the sides swapped.
fn game(variant: Variant, level: usize, other: usize, number: u64) -> (bool, Duration) {
    let mut random = fastrand::Rng::with_seed(number / 2);
    let side = Side::BOTH[number as usize % 2];
    let (mut position, mut slowest) = (Position::start(Rules::new(variant)), Duration::ZERO);
    for made in 0..MOST_MOVES {
        let start = Instant::now();
        let own = Level::numbered(if position.turn() == side { level } else { other });
        let chosen = match own.filter(|_| other == 0 || made >= RANDOM_MOVES) {
            Some(level) => choose(&position, level, random.u64(..)),
            None => random.choice(position.sorted_moves()).map(|found| found.0),
        };
        slowest = slowest.max(start.elapsed());
        let Some(Ok((_, next))) = chosen.map(|chosen| position.play(chosen.into())) else { break };
        position = next;
    }
    (position.winner() == Some(side), slowest)
}

pub(crate) fn run(table: &mut Table) {
    for variant in [Variant::Zanzibar, Variant::Kujifunza] {
        for (level, other, least) in [(3, 0, 196), (1, 0, 101), (2, 1, 101), (3, 2, 101)] {
            let games: Vec<_> = (0..GAMES)
                .into_par_iter()
                .map(|number| game(variant, level, other, number))
                .collect();
            let (wins, slowest) = (
                games.iter().filter(|game| game.0).count(),
                games.iter().map(|game| game.1).max().unwrap_or_default(),
            );
            let opponent =
                if other == 0 { "random play".to_owned() } else { format!("level {other}") };
            let figure = format!("{wins} wins in {GAMES}, slowest move {slowest:.0?}");
            table.row(
                &format!("{variant}, level {level} against {opponent}"),
                &figure,
                &format!("{least} wins"),
                wins >= least,
            );
        }
    }
}
