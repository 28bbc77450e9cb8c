//! The computer opponent. It counts positions, not time, so it plays alike on every device.

use crate::rules::{Move, Position, Side};

const WIN: i32 = 10_000;
/// The worth of an occupied front hole and of a house, with a seed worth 2.
const FRONT_HOLE: i32 = 3;
const HOUSE: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    /// The most moves that it looks ahead, counting both sides'.
    depth: u8,
    /// The most positions that it visits.
    budget: u32,
    /// How far it may misjudge a move.
    noise: u32,
}

impl Level {
    /// Level 1, 2 or 3.
    pub(crate) fn numbered(number: usize) -> Option<Self> {
        let levels = [(1, 1_000, 24), (3, 10_000, 4), (20, 150_000, 1)];
        levels.get(number.checked_sub(1)?).map(|&(depth, budget, noise)| Self {
            depth,
            budget,
            noise,
        })
    }
}

/// The move to play, unless there is none. The same seed gives the same move.
pub(crate) fn choose(position: &Position, level: Level, seed: u32) -> Option<Move> {
    let noise = |index: u32| {
        (seed
            .wrapping_add(index)
            .wrapping_mul(0x9e37_79b9)
            .rotate_left(15)
            .wrapping_mul(0x85eb_ca6b)
            >> 16) as i32
    };
    let moves = position.sorted_moves();
    let mut best = noise(64) as usize % moves.len().max(1);
    let mut budget = level.budget;
    // Each depth starts from the best move of the last. One that the budget cuts short counts for nothing.
    'deepening: for depth in (1..=level.depth).filter(|_| moves.len() > 1) {
        let (mut leader, mut highest) = (best, -2 * WIN);
        for index in (0..moves.len()).map(|step| (best + step) % moves.len()) {
            let bonus = noise(index as u32) % level.noise as i32;
            let Some(reply) =
                value(&moves[index].1, depth - 1, -2 * WIN, bonus - highest, &mut budget)
            else {
                break 'deepening;
            };
            if bonus - reply > highest {
                (leader, highest) = (index, bonus - reply);
            }
        }
        best = leader;
        if highest.abs() > WIN / 2 {
            break;
        }
    }
    moves.get(best).map(|found| found.0)
}

/// What a position is worth to the side to move, by alpha-beta search. A sooner win is worth more.
fn value(
    position: &Position,
    depth: u8,
    mut floor: i32,
    ceiling: i32,
    budget: &mut u32,
) -> Option<i32> {
    *budget = budget.checked_sub(1)?;
    let mut moves = position.moves().peekable();
    if moves.peek().is_none() {
        return Some(-WIN - 50 * i32::from(depth));
    }
    if depth == 0 {
        let (rows, turn) = (&position.board().rows(), position.turn());
        return Some(standing(position, rows, turn) - standing(position, rows, turn.opponent()));
    }
    for (_, next) in moves {
        floor = floor.max(-value(&next, depth - 1, -ceiling, -floor, budget)?);
        if floor >= ceiling {
            break;
        }
    }
    Some(floor)
}

fn standing(position: &Position, rows: &[[u8; 8]; 4], side: Side) -> i32 {
    let [_, north_front, south_front, _] = rows;
    let (own, front) =
        if side == Side::South { (&rows[2..], south_front) } else { (&rows[..2], north_front) };
    let stock = position.stock(side).known().unwrap_or(0);
    let seeds = own.as_flattened().iter().sum::<u8>() + stock;
    let front_holes = front.iter().filter(|&&seeds| seeds > 0).count();
    2 * i32::from(seeds)
        + FRONT_HOLE * front_holes as i32
        + HOUSE * i32::from(position.owns_house(side))
}
