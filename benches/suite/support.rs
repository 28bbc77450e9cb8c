//! What the benchmarks share: timing a command, and judging a figure against its target.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub(crate) fn ubao(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ubao"));
    command.args(args).args(["--lang", "en"]).current_dir(folder);
    command
}

/// How long a command takes, and what it prints.
pub(crate) fn timed(command: &mut Command) -> (Duration, String) {
    let start = Instant::now();
    let output = command.stderr(Stdio::null()).output().expect("the command can be run");
    let time = start.elapsed();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{command:?} failed");
    (time, String::from_utf8_lossy(&output.stdout).into_owned())
}

/// How long a command takes, and its peak memory in KiB. `cap` limits its address space, in KiB.
pub(crate) fn watched(command: &Command, cap: Option<u64>) -> (Duration, u64) {
    let folder = command.get_current_dir().expect("the command has a folder");
    let limit = cap.map(|cap| format!("ulimit -v {cap};")).unwrap_or_default();
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("{limit} exec /usr/bin/time -qf %M -o .memory \"$@\" >/dev/null"),
        "sh",
    ]);
    let (time, _) =
        timed(shell.arg(command.get_program()).args(command.get_args()).current_dir(folder));
    let memory = std::fs::read_to_string(folder.join(".memory"))
        .ok()
        .and_then(|text| text.trim().parse().ok());
    (time, memory.expect("GNU time is installed"))
}

pub(crate) fn median<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> T {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable();
    values[values.len() / 2]
}

/// Prints each figure with its target, and fails at the end if any was missed.
#[derive(Default)]
pub(crate) struct Table {
    missed: bool,
}

impl Table {
    pub(crate) fn row(&mut self, work: &str, figure: &str, target: &str, holds: bool) {
        self.missed |= !holds;
        println!("{:<6} {work}: {figure} (target: {target})", if holds { "ok" } else { "MISSED" });
    }

    pub(crate) fn finish(self) -> std::process::ExitCode {
        u8::from(self.missed).into()
    }
}
