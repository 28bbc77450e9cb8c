//! Each limit that the docs state: what is just within it passes, and what is past it is refused.

use ubao::rules::{Position, Rules};

use crate::support::{Sandbox, lesson, problems};

const DOCS: &str = include_str!("../../docs/limits.md");

/// The number in the docs' row that begins with those words.
pub(crate) fn stated(what: &str) -> usize {
    let row = DOCS.lines().find(|line| line.starts_with(&format!("| {what}"))).expect(what);
    let cell = row.split('|').nth(2).unwrap().replace(',', "");
    let number: usize = cell.split_whitespace().next().unwrap().parse().unwrap();
    if cell.contains("MiB") { number << 20 } else { number }
}

/// `make` gives a lesson with that much of something, which is refused on `line` if it is too much.
#[track_caller]
fn holds_at(most: usize, line: usize, make: impl Fn(usize) -> String) {
    assert_eq!(problems(&make(most)), []);
    assert_eq!(problems(&make(most + 1)), [("over-limit", line)]);
}

/// It has five values.
const EMPTY: &str = "title: T\nsteps: []\n";

#[test]
fn the_size_of_files() {
    let padded = |bytes: usize| format!("{EMPTY}#{}", "a".repeat(bytes - EMPTY.len() - 1));
    holds_at(stated("A lesson, "), 1, padded);

    let sandbox = Sandbox::with(&[("c/a.yaml", &lesson(&["text: '![](photo.png)'"]))]);
    let resize = |name: &str, bytes: usize| {
        std::fs::File::create(sandbox.path(name)).unwrap().set_len(bytes as u64).unwrap();
    };
    let most = stated("A document");
    resize("c/photo.png", most);
    sandbox.run("check c").exits(0);
    for name in ["c/photo.png", "b.yaml", "page.txt"] {
        resize(name, most + 1);
    }
    for command in
        ["check c", "check b.yaml", "audit page.txt", "replay page.txt", "moves page.txt"]
    {
        assert_eq!(sandbox.run(&format!("{command} --json")).exits(1).faults()[0].0, "over-limit");
    }
    sandbox.run("import page.txt --out new.yaml").exits(1).says("32 MiB");
}

#[test]
fn nesting() {
    let most = stated("Lists and maps");
    let nested = |depth: usize| format!("{EMPTY}x-a: {}1{}", "[".repeat(depth), "]".repeat(depth));
    holds_at(most - 1, 3, nested);
    holds_at(most - 1, 4, |depth| format!("{EMPTY}x-a:\n{}1", "- ".repeat(depth)));
    for open in ["[", "{a: "] {
        assert_eq!(problems(&format!("{EMPTY}x-a: {}", open.repeat(900_000))), [("over-limit", 3)]);
    }
    assert_eq!(problems(&format!("{EMPTY}x-a: \"{}\"", "[".repeat(9_000))), []);
    assert_eq!(problems(&lesson(&[&format!("text: '{}deep'", "> ".repeat(40_000))])), []);
    for (open, close) in [("{{", "}}"), ("{F(", ")}")] {
        for (depth, faults) in [(590, 0), (100_000, 1)] {
            let message = format!("x = {}1{}", open.repeat(depth), close.repeat(depth));
            let report = ubao::check([("a.yaml", EMPTY), ("messages/en.ftl", &message)]);
            assert_eq!(
                report.problems().iter().filter(|found| found.code() == "over-limit").count(),
                faults
            );
        }
    }
}

#[test]
fn aliases() {
    let laughs: String = (1..30)
        .map(|level| format!("x-{level}: &l{level} [{}]\n", format!("*l{}, ", level - 1).repeat(9)))
        .collect();
    assert_eq!(problems(&format!("{EMPTY}x-0: &l0 ha\n{laughs}"))[0].0, "over-limit");
    let endless = problems(&format!("{EMPTY}x-a: &a [*a]"));
    assert_eq!(endless, [("over-limit", 3)]);

    // The two keys and the outer list are values too, and so is each copy of the inner list.
    let copies = |count: usize| {
        format!("{EMPTY}x-a: &a [{}]\nx-b: [{}]", "z,".repeat(999), "*a,".repeat(count - 1))
    };
    let most = stated("Values") / 1000 - 1;
    assert_eq!(problems(&copies(most)), []);
    assert_eq!(problems(&copies(most + 1))[0].0, "over-limit");

    let long = |count: usize| {
        format!("{EMPTY}x-a: &a {}\nx-b: [{}]", "z".repeat(1 << 16), "*a,".repeat(count - 1))
    };
    holds_at((stated("Their text") >> 16) - 1, 3, long);
}

#[test]
fn texts_and_steps() {
    holds_at(stated("One text"), 3, |bytes| lesson(&[&format!("text: {}", "z".repeat(bytes))]));
    holds_at(stated("Marks"), 3, |marks| {
        lesson(&[&format!("marks: [{}]", "{holes: A1},".repeat(marks))])
    });
    let most = stated("Steps");
    holds_at(most, most + 3, |steps| lesson(&vec!["expect: {turn: south}"; steps]));
}

#[test]
fn the_faults_of_bao_blocks() {
    let is_refused = |faults: usize| {
        let text = "```bao\npaly: A6L\n```\n".repeat(faults) + "```bao\nplay: A6L\n```\n";
        let faults = Sandbox::with(&[("a.md", &text)]).run("audit a.md --json").exits(1).faults();
        faults.iter().any(|fault| fault.0 == "over-limit")
    };
    let most = stated("Faults");
    assert_eq!([is_refused(most), is_refused(most + 1)], [false, true]);
}

#[test]
fn frames() {
    let endless = "board: '0,0,0,0,0,0,0,0/0,0,0,0,9,0,0,1/1,6,3,1,0,5,4,0/2,1,0,5,0,3,0,1 south 11,11 - -', \
        play: A3L, frames: result, expect: {period: 228}";
    // The placing, and the laps until a board comes back.
    let most = stated("Frames of a lesson") / 230;
    holds_at(most, most + 3, |steps| lesson(&vec![endless; steps]));

    let start = Position::start(Rules::default());
    let mut random = fastrand::Rng::with_seed(1);
    let mut game = || {
        let goes_on = |(_, position): &(String, Position)| {
            let open = position.moves().filter(|(_, next)| next.winner().is_none());
            random.choice(open.collect::<Vec<_>>()).map(|(legal, next)| (legal.to_string(), next))
        };
        let made = std::iter::successors(Some((String::new(), start)), goes_on).take(100);
        Some(made.map(|made| made.0).collect::<Vec<_>>()).filter(|moves| moves.len() == 100)
    };
    let (sandbox, moves) = (Sandbox::new(), (0..1000).find_map(|_| game()).unwrap().join(" "));
    let args = ["diagram", "start", "--play", &moves, "--frames=seeds", "-oa.gif"];
    sandbox.run_with(&args, "").exits(1).says(&format!("up to {} ", stated("Frames of a GIF")));
    assert!(!sandbox.path("a.gif").exists());
}
