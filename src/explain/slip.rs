//! The kinds of misprint.

use super::cost::{self, Cost};
use super::known::Partial;
use super::outcome::Line;
use crate::i18n::{Arg, Msg, msg};
use crate::rules::Hole;
use crate::story::Story;

/// How a printed board differs from the right one.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Slip {
    /// Captured seeds are still in these holes.
    LeftBehind(Vec<Hole>),
    /// The seeds that were lifted are still in this hole.
    NotLifted(Hole),
    /// Seeds are in the first hole that belong in the second.
    Misplaced(Hole, Hole, u8),
    /// One count is wrong, by this much.
    Count(Hole, i32),
    Several,
}

fn neighbours(a: Hole, b: Hole) -> bool {
    let (rows, columns) =
        ((a.cell() / 8).abs_diff(b.cell() / 8), (a.cell() % 8).abs_diff(b.cell() % 8));
    rows + columns == 1
}

impl Slip {
    pub(super) fn of(printed: &Partial, line: &Line) -> Self {
        let wrong: Vec<_> = printed.differences(&line.result).iter().collect();
        let excess =
            |hole| i32::from(printed.board.seeds(hole)) - i32::from(line.result.board.seeds(hole));
        let last = line.stories().pop();
        let taken = |hole: &Hole| {
            last.iter()
                .flat_map(Story::captures)
                .any(|(taken, seeds)| taken == *hole && i32::from(seeds) == excess(taken))
        };
        // The handful may be shown without the seed that was placed or sown in it.
        let unlifted = |hole| {
            last.iter().flat_map(Story::laps).any(|lap| {
                lap.lifted.is_some_and(|lifted| lifted.0 == hole)
                    && (0..=1).contains(&(i32::from(lap.seeds) - excess(hole)))
            })
        };
        match wrong[..] {
            _ if !wrong.is_empty() && wrong.iter().all(taken) => Self::LeftBehind(wrong),
            [hole] if excess(hole) > 1 && unlifted(hole) => Self::NotLifted(hole),
            [hole] => Self::Count(hole, excess(hole)),
            [a, b] if excess(a) == -excess(b) && (neighbours(a, b) || excess(a).abs() == 1) => {
                let (over, under) = if excess(a) > 0 { (a, b) } else { (b, a) };
                Self::Misplaced(over, under, excess(over) as u8)
            }
            _ => Self::Several,
        }
    }

    pub(super) fn is_common(&self) -> bool {
        match *self {
            Self::LeftBehind(_) | Self::Count(_, -1 | 1) => true,
            Self::Misplaced(a, b, _) => neighbours(a, b),
            Self::NotLifted(_) | Self::Count(..) | Self::Several => false,
        }
    }

    /// How unlikely such a slip is.
    pub(super) fn cost(&self, wrong_holes: u32) -> Cost {
        match *self {
            Self::LeftBehind(_) | Self::Count(_, -1 | 1) => cost::COMMONEST_SLIP,
            Self::NotLifted(_) => cost::COMMON_SLIP,
            Self::Misplaced(a, b, _) if neighbours(a, b) => cost::COMMON_SLIP,
            Self::Count(..) => cost::WRONG_COUNT,
            Self::Misplaced(..) => cost::FAR_SEED,
            Self::Several => cost::EACH_WRONG_HOLE * wrong_holes as Cost,
        }
    }

    pub(super) fn cause(&self, printed: &Partial) -> Msg {
        match *self {
            Self::LeftBehind(ref holes) => {
                let seeds: u32 =
                    holes.iter().map(|&hole| u32::from(printed.board.seeds(hole))).sum();
                msg!("cause-left-behind", n = seeds, holes = Arg::list(holes.iter().copied()))
            }
            Self::NotLifted(hole) => msg!("cause-not-lifted", hole = hole),
            Self::Misplaced(from, to, seeds) => {
                msg!("cause-misplaced", n = seeds, from = from, to = to)
            }
            Self::Count(hole, by) => msg!(
                if by > 0 { "cause-too-many" } else { "cause-too-few" },
                n = by.unsigned_abs(),
                hole = hole
            ),
            Self::Several => msg!("cause-several"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::known::Known;
    use super::super::outcome::Origin;
    use super::*;
    use crate::rules::Position;

    fn hole(name: &str) -> Hole {
        name.parse().unwrap()
    }

    /// The slip in the result of A3R, with some counts changed. The move takes 3 seeds from a6, and
    /// relays from A6.
    fn slip(changes: &[(&str, u8)]) -> Slip {
        let line = "0,0,0,0,0,0,0,0/0,0,3,0,0,0,0,1/0,0,1,0,0,1,0,0/0,0,0,0,0,0,0,0 south 9,9 - -";
        let opening: Position = line.parse().unwrap();
        let (played, next) = opening.play("A3R".parse().unwrap()).unwrap();
        let line = Line::new(&Origin::new(0, Known::whole(opening.setup())), opening, 0);
        let mut printed = next.board();
        changes.iter().for_each(|&(name, seeds)| printed.set(hole(name), seeds));
        Slip::of(&Partial::whole(printed), &line.then(played, Partial::whole(next.board())))
    }

    #[test]
    fn each_kind_is_told_from_the_others() {
        assert_eq!(slip(&[("a6", 3)]), Slip::LeftBehind(vec![hole("a6")]));
        assert_eq!(slip(&[("a6", 2)]), Slip::Count(hole("a6"), 2));
        assert_eq!(slip(&[("A6", 2)]), Slip::NotLifted(hole("A6")));
        assert_eq!(slip(&[("A3", 1), ("A2", 1)]), Slip::Misplaced(hole("A2"), hole("A3"), 1));
        assert_eq!(slip(&[("A3", 3), ("b1", 1)]), Slip::Several);
    }
}
