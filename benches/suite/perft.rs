//! Counting the moves to depth 12, on one core.

use std::path::Path;

use crate::support::{Table, median, timed, ubao};

pub(crate) fn run(table: &mut Table) {
    let time = median((0..7).map(|_| {
        let (time, count) = timed(&mut ubao(Path::new("."), &["perft", "12"]));
        assert_eq!(count, "12198382\n");
        time
    }));
    table.row("perft 12", &format!("{time:.2?}"), "0.6 s", time.as_secs_f64() <= 0.6);
}
