//! The practice board's WebAssembly, against the native engine. `UBAO_WASM` names another module.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::Value;
use ubao::rules::Position;
use wasmi::{Engine, Instance, Linker, Module, Store};

use crate::engine::{cases, every_reading};
use crate::support::{plays_of, repository};

fn bytes() -> Vec<u8> {
    std::fs::read(
        std::env::var_os("UBAO_WASM")
            .map_or_else(|| repository("templates/engine.wasm"), Into::into),
    )
    .unwrap()
}

struct Wasm(Store<()>, Instance);

impl Wasm {
    fn new() -> Self {
        let engine = Engine::default();
        let mut store = Store::new(&engine, ());
        let instance = Linker::new(&engine)
            .instantiate_and_start(&mut store, &Module::new(&engine, bytes()).unwrap())
            .unwrap();
        Self(store, instance)
    }

    fn ask(&mut self, request: &str) -> Value {
        let Self(store, instance) = self;
        let memory = instance.get_memory(&*store, "memory").unwrap();
        let address = instance
            .get_typed_func::<u32, u32>(&*store, "request")
            .unwrap()
            .call(&mut *store, request.len() as u32)
            .unwrap();
        memory.write(&mut *store, address as usize, request.as_bytes()).unwrap();
        let [length, address] = ["respond", "response"].map(|name| {
            instance
                .get_typed_func::<(), u32>(&*store, name)
                .unwrap()
                .call(&mut *store, ())
                .unwrap() as usize
        });
        serde_json::from_slice(&memory.data(&*store)[address..address + length]).unwrap()
    }
}

#[test]
fn the_module_is_small() {
    assert!(bytes().len() <= 200_000, "{}", bytes().len());
}

#[test]
fn the_module_plays_the_known_positions_as_the_native_engine_does() {
    let readings = every_reading();
    // Every position is tried under each setting's every value, and under one combination of them.
    let single = |(_, words): &&(_, Vec<String>)| {
        words.iter().zip(&readings[0].1).filter(|(a, b)| a != b).count() <= 1
    };
    cases().par_iter().enumerate().for_each_init(Wasm::new, |wasm, (index, case)| {
        let combined = &readings[index % readings.len()];
        for (rules, words) in readings.iter().filter(single).chain([combined]) {
            let position = Position::parse(&case.position, *rules).unwrap();
            let answer =
                wasm.ask(&format!("turn|zanzibar,{}|{}|donkers", words.join(","), case.position));

            let found = plays_of(&answer["turn"]).map(|play| {
                format!("{} {}", play["name"].as_str().unwrap(), play["line"].as_str().unwrap())
            });
            let native = position.moves().map(|(legal, next)| format!("{legal} {next}"));
            assert_eq!(found.collect::<BTreeSet<_>>(), native.collect(), "{position} {words:?}");
            assert_eq!(
                answer["winner"],
                serde_json::json!(position.winner().map(|side| side as u8))
            );
        }
    });
}

#[test]
fn the_computer_and_the_coach_see_a_forced_win() {
    let mut wasm = Wasm::new();
    let puzzle = "zanzibar|1,1,2,2,3,3,0,0/1,2,2,0,12,0,2,0/2,3,2,4,2,0,3,0/8,0,1,5,2,1,0,0 north 0,0 - -|donkers";
    assert_eq!(wasm.ask(&format!("think|{puzzle}|3|1"))["name"], "a4L");
    assert_eq!(wasm.ask(&format!("coach|{puzzle}|a4L")), serde_json::json!({}));
    let position: Position = puzzle.split('|').nth(1).unwrap().parse().unwrap();
    let other =
        position.moves().map(|(legal, _)| legal.to_string()).find(|name| name != "a4L").unwrap();
    assert_eq!(
        wasm.ask(&format!("coach|{puzzle}|{other}")),
        serde_json::json!({"kind": "missed", "moves": 3, "name": "a4L"})
    );

    let can_lose =
        |position: &Position| position.moves().find(|(_, next)| next.wins_in(1) == Ok(Some(1)));
    let is_safe = |position: &Position| {
        position.wins_in(3) == Ok(None)
            && position.moves().any(|(_, next)| next.wins_in(3) == Ok(None))
    };
    let mut known = cases().into_iter().map(|case| case.position.parse::<Position>().unwrap());
    let (position, blunder) = known
        .find_map(|position| {
            Some((position, can_lose(&position).filter(|_| is_safe(&position))?.0))
        })
        .unwrap();
    let advice = wasm.ask(&format!("coach|zanzibar|{position}|donkers|{blunder}"));
    assert_eq!((&advice["kind"], &advice["moves"]), (&"allowed".into(), &1.into()));
    assert_eq!(wasm.ask("turn|zanzibar|nonsense|donkers")["error"], "damaged");
}
