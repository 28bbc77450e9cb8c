//! The sowing, the proofs and the hard opponent, side by side with the first release's, on one core.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::rules::{Position, Rules, Side, WrittenMove};
use crate::search::opponent::{Level, choose};
use crate::support::{Table, median};

const RELEASE: &str = "d2bc26b";
/// The first wins in 11 that seeded games of the medium level came to.
const WINS_IN_11: [&str; 6] = [
    "0,3,1,2,0,2,0,2/1,1,1,0,4,6,1,1/1,9,4,3,2,0,1,1/4,1,0,4,1,3,0,1 south 2,2 - -",
    "0,2,1,0,1,3,2,1/3,0,4,1,2,5,0,2/1,0,5,0,0,3,0,3/3,1,2,1,2,3,2,3 south 4,4 - -",
    "1,1,0,0,0,0,0,1/2,2,0,2,1,3,4,1/0,4,0,0,5,0,1,3/0,3,1,3,2,4,1,5 south 7,7 - -",
    "3,1,3,1,2,0,2,2/1,0,2,7,0,2,3,1/1,0,7,1,4,2,0,1/0,1,2,0,1,3,1,5 north 2,3 - -",
    "0,2,1,2,0,2,0,2/0,0,21,0,0,0,1,1/0,5,1,6,2,4,1,1/0,2,0,3,1,2,0,3 north 0,1 - -",
    "2,0,4,2,0,3,3,1/0,0,1,1,2,0,1,1/3,12,0,3,0,5,4,1/3,1,0,1,2,0,4,0 south 2,2 - -",
];
const GAMES: u64 = 200;
/// A game begins with so many random moves, so that no two pairs of games are alike.
const RANDOM_MOVES: usize = 6;
/// A game that goes on longer is not a win.
const MOST_MOVES: usize = 400;

struct Released(Child);

impl Released {
    fn build(folder: &Path) -> Self {
        std::fs::write(folder.join("driver.rs"), include_str!("driver.rs")).expect("it is written");
        let script = format!(
            "git -C \"$0\" archive {RELEASE} src | tar -x && \
            rustc -C opt-level=3 --edition 2024 --cap-lints allow driver.rs"
        );
        let mut shell = Command::new("sh");
        let built = shell.args(["-c", &script, env!("CARGO_MANIFEST_DIR")]).current_dir(folder);
        assert!(built.status().is_ok_and(|status| status.success()), "git has {RELEASE}");
        let mut driver = Command::new(folder.join("driver"));
        Self(driver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it runs"))
    }

    /// How long it takes by its own clock, and its answer.
    fn ask(&mut self, command: &str, number: u32, position: &Position) -> (Duration, String) {
        let (input, output) =
            self.0.stdin.as_mut().zip(self.0.stdout.as_mut()).expect("it is piped");
        writeln!(input, "{command}|{number}|{position}").expect("it listens");
        let mut line = String::new();
        BufReader::new(output).read_line(&mut line).expect("it answers");
        let (time, answer) = line.trim().split_once('|').expect("it answers");
        (Duration::from_nanos(time.parse().expect("it is a time")), answer.to_owned())
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

pub(crate) fn run(table: &mut Table) {
    let scratch = tempfile::tempdir().expect("a scratch folder can be made");
    let mut released = Released::build(scratch.path());
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("it starts");
    one_core.install(|| {
        perft(table, &mut released);
        proofs(table, &mut released);
        games(table, &mut released);
    });
    released.0.wait().expect("it ends when its input does");
}

fn faster(table: &mut Table, work: &str, [old, new]: [Duration; 2], least: f64) {
    let ratio = old.div_duration_f64(new);
    let figure = format!("{new:.2?} against {RELEASE}'s {old:.2?}, ×{ratio:.1}");
    table.row(work, &figure, &format!("×{least}"), ratio >= least);
}

fn perft(table: &mut Table, released: &mut Released) {
    let start = Position::start(Rules::default());
    let turns = [(); 7].map(|()| {
        let (old, new) = (released.ask("perft", 12, &start), timed(|| start.perft(12)));
        assert_eq!(old.1, new.1.to_string());
        [old.0, new.0]
    });
    faster(table, "perft 12", [0, 1].map(|side| median(turns.map(|turn| turn[side]))), 1.3);
}

fn proofs(table: &mut Table, released: &mut Released) {
    let (mut times, mut given_up) = ([Duration::ZERO; 2], 0);
    for line in WINS_IN_11 {
        let position: Position = line.parse().expect("it is a position");
        let (old, new) = (released.ask("wins", 11, &position), timed(|| position.wins_in(11)));
        assert!(new.1 == Ok(Some(11)) && ["Ok(Some(11))", "Err(Undecided)"].contains(&&*old.1));
        given_up += usize::from(old.1.starts_with("Err"));
        times = [times[0] + old.0, times[1] + new.0];
    }
    faster(table, &format!("six wins in 11, of which {RELEASE} gives up {given_up}"), times, 5.0);
}

/// Each seed is played twice, with the sides swapped.
fn games(table: &mut Table, released: &mut Released) {
    let (mut wins, mut old_time, mut new_time) = (0, Duration::ZERO, Duration::ZERO);
    let hard = Level::numbered(3).expect("there are three levels");
    for number in 0..GAMES {
        let mut random = fastrand::Rng::with_seed(number / 2);
        let (side, mut position) =
            (Side::BOTH[number as usize % 2], Position::start(Rules::default()));
        for made in 0..MOST_MOVES {
            let Some((any, _)) = random.choice(position.sorted_moves()) else { break };
            let chosen: WrittenMove = if made < RANDOM_MOVES {
                any.into()
            } else if position.turn() == side {
                let (time, chosen) = timed(|| choose(&position, hard, random.u64(..)));
                new_time += time;
                chosen.expect("it can move").into()
            } else {
                let (time, chosen) = released.ask("choose", random.u32(..), &position);
                old_time += time;
                chosen.parse().expect("it is a move")
            };
            position = position.play(chosen).expect("it is legal").1;
        }
        wins += u64::from(position.winner() == Some(side));
    }
    let figure = format!("{wins} wins in {GAMES}, in {new_time:.1?} against {old_time:.1?}");
    let holds = wins * 100 >= GAMES * 60 && new_time <= old_time;
    table.row(&format!("hard against {RELEASE}'s"), &figure, "60%, in no more time", holds);
}
