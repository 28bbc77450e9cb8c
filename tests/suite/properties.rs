//! What holds of every position, tried on seeded random games under every reading of the rules.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ubao::rules::{Event, Hole, Notation, Position, Rules, Side, Stock, Variant};

use crate::engine::every_reading;

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1994), failure_persistence: None, ..Config::default() }
}

/// The positions of a random game.
fn game() -> impl Strategy<Value = Vec<Position>> {
    let mut readings: Vec<_> = every_reading().into_iter().map(|(rules, _)| rules).collect();
    readings.extend([Rules::new(Variant::Kujifunza); 6]);
    (prop::sample::select(readings), any::<u64>()).prop_map(|(rules, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let next = |position: &Position| {
            let open =
                position.moves().map(|(_, next)| next).filter(|next| next.winner().is_none());
            random.choice(open.collect::<Vec<_>>())
        };
        std::iter::successors(Some(Position::start(rules)), next).take(120).collect()
    })
}

fn swap_case(text: &str) -> String {
    let swap = |c: char| match c {
        'A' | 'B' => c.to_ascii_lowercase(),
        'a' | 'b' => c.to_ascii_uppercase(),
        _ => c,
    };
    text.chars().map(swap).collect()
}

/// The same position with the players' seats exchanged.
fn turned_round(position: &Position) -> Position {
    let line = position.to_string();
    let fields: Vec<_> = line.split(' ').collect();
    let reverse = |text: &str| text.rsplit(',').collect::<Vec<_>>().join(",");
    let rows: Vec<_> = fields[0].rsplit('/').map(reverse).collect();
    let houses = swap_case(fields[3]).replace("aA", "Aa");
    let (turn, stocks) = (position.turn().opponent(), reverse(fields[2]));
    let line = format!("{} {turn} {stocks} {houses} {}", rows.join("/"), swap_case(fields[4]));
    Position::parse(&line, position.rules()).unwrap()
}

/// The counts after applying a move's events to the board, and the seeds left in hand.
fn replay(position: &Position, text: &str) -> (Vec<u8>, u8) {
    let mut counts: std::collections::HashMap<_, _> =
        Hole::all().map(|h| (h, position.board().seeds(h))).collect();
    let mut hand = 0;
    let apply = |event| match event {
        Event::Place { hole, .. } => *counts.get_mut(&hole).unwrap() += 1,
        Event::Lift { hole, seeds, .. } | Event::Capture { hole, seeds, .. } => {
            *counts.get_mut(&hole).unwrap() -= seeds;
            hand += seeds;
        }
        Event::Sow { first, last, direction, seeds, .. } => {
            let path: Vec<_> = std::iter::successors(Some(first), |h| Some(h.next(direction)))
                .take(seeds.into())
                .collect();
            assert_eq!(path.last(), Some(&last));
            path.iter().for_each(|hole| *counts.get_mut(hole).unwrap() += 1);
            hand -= seeds;
        }
        _ => {}
    };
    position.play_observed(text.parse().unwrap(), apply).unwrap();
    (Hole::all().map(|hole| counts[&hole]).collect(), hand)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn events_give_the_result_and_seeds_are_conserved(game in game()) {
        for position in &game {
            for (legal, next) in position.moves() {
                let (counts, hand) = replay(position, &legal.to_string());
                prop_assert_eq!(&counts, &next.board().rows().concat());
                let stock = |side| match next.stock(side) { Stock::Seeds(seeds) => seeds, Stock::Unknown => 99 };
                prop_assert_eq!(counts.iter().sum::<u8>() + hand + stock(Side::South) + stock(Side::North), 64);
                prop_assert!(hand == 0 || next.winner() == Some(position.turn()));
            }
        }
    }

    #[test]
    fn notation_round_trips(game in game()) {
        for position in &game {
            prop_assert_eq!(Position::parse(&position.to_string(), position.rules()), Ok(*position));
            for (legal, next) in position.moves() {
                for notation in [Notation::Donkers, Notation::Kiba, Notation::Screen, Notation::AbstractPlay] {
                    let written = notation.parse(&notation.write(position, legal)).unwrap();
                    prop_assert_eq!(position.play(written), Ok((legal, next)));
                }
            }
        }
    }

    #[test]
    fn the_sides_are_symmetric(game in game()) {
        for position in &game {
            let mirrored = position.moves().map(|(m, next)| (swap_case(&m.to_string()), turned_round(&next).to_string()));
            let turned = turned_round(position);
            let found = turned.moves().map(|(m, next)| (m.to_string(), next.to_string()));
            prop_assert_eq!(mirrored.collect::<BTreeSet<_>>(), found.collect::<BTreeSet<_>>());
        }
    }

    #[test]
    fn only_the_listed_moves_can_be_played(game in game()) {
        for position in &game {
            let typed = Hole::all().flat_map(|h| ["", "L", "R", ">", "L>", "R>"].map(|rest| format!("{h}{rest}")));
            let played = typed.filter_map(|text| position.play(text.parse().unwrap()).ok());
            let played: BTreeSet<_> = played.map(|(legal, _)| legal).collect();
            prop_assert_eq!(played.len(), position.moves().count());
            prop_assert_eq!(played, position.moves().map(|(legal, _)| legal).collect::<BTreeSet<_>>());
        }
    }
}
