//! Analysing the 1994 game, and proving a loss in 8.

use std::fs;

use crate::support::{Table, median, timed, ubao};

/// Ramadhan against Kijumbe after move 31, where Donkers announces a loss in 8.
const LOST: &str = "1,2,4,3,2,4,1,1/2,0,3,2,2,10,4,1/0,0,0,7,0,0,0,0/6,1,5,0,1,0,0,2 south 0,0 - -";

pub(crate) fn run(table: &mut Table) {
    let scratch = tempfile::tempdir().expect("a scratch folder can be made");
    let lesson = format!("title: Lost\nsteps: [{{board: '{LOST}', expect: {{loses-in: 8}}}}]");
    let game = include_str!("../../tests/data/ramadhan-kijumbe-1994.txt");
    for (work, command, file, text, ending, most) in [
        ("the 1994 game", "analyse", "game.txt", game, "proves nothing.", 10.0),
        ("a loss in 8", "check", "lost.yaml", &lesson, "no errors.", 2.0),
    ] {
        fs::write(scratch.path().join(file), text).expect("it can be written");
        let time = median((0..5).map(|_| {
            let (time, said) = timed(&mut ubao(scratch.path(), &[command, file]));
            assert!(said.trim_end().ends_with(ending), "{said}");
            time
        }));
        table.row(work, &format!("{time:.2?}"), &format!("{most} s"), time.as_secs_f64() <= most);
    }
}
