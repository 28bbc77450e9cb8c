//! Change any digit, hole, move or key of a sound input that states a result, and the run reports
//! it or reads the new value.

use std::collections::HashMap;

use fastrand::Rng;
use serde_json::Value;
use ubao::Format;
use ubao::rules::{Hole, Position, Rules, Side};

use crate::documents::{random_move, random_position};
use crate::support::Sandbox;

/// The text with one character changed, once for each digit, row letter, direction and key.
fn mutants(text: &str, random: &mut Rng) -> Vec<String> {
    let bytes = text.as_bytes();
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let mut mutants = Vec::new();
    for (at, &byte) in bytes.iter().enumerate() {
        let stands_alone = !is_letter(at + 1) && !is_letter(at.wrapping_sub(1));
        let ends_key =
            is_letter(at) && is_letter(at.wrapping_sub(1)) && bytes.get(at + 1) == Some(&b':');
        let others = match byte {
            b'0'..=b'9' => "0123456789l",
            b'A' | b'a' | b'B' | b'b' if stands_alone => "AaBb",
            b'L' | b'R' if stands_alone => "LR",
            _ if ends_key => "xz",
            _ => continue,
        };
        let other =
            random.choice(others.bytes().filter(|&other| other != byte).collect::<Vec<_>>());
        mutants.push(format!("{}{}{}", &text[..at], char::from(other.unwrap()), &text[at + 1..]));
    }
    mutants
}

/// The rows, each as `row` types it from its letter and its counts.
fn rows(position: &Position, row: impl Fn(char, String) -> String) -> String {
    let counts = |cells: [u8; 8]| cells.map(|seeds| seeds.to_string()).join(" ");
    "baAB"
        .chars()
        .zip(position.board().rows())
        .map(|(letter, cells)| row(letter, counts(cells)))
        .collect()
}

/// The keys of a step that plays from a position and claims the result, in one of several forms.
fn step(form: usize, random: &mut Rng) -> String {
    let (before, (played, after, taken)) = std::iter::repeat_with(|| {
        let before = random_position(random);
        Some((before, random_move(&before, random)?))
    })
    .flatten()
    .next()
    .unwrap();
    let stock = |side| after.stock(side);
    let board = match form % 5 {
        0 => format!("|\n{}", rows(&after, |letter, counts| format!("    {letter} {counts}\n"))),
        1 => format!("\n{}", rows(&after, |letter, counts| format!("    {counts} {letter}\n"))),
        2 => format!("|\n    {}\n", after.to_string().replace('/', "/\n    ")),
        3 => format!(
            "|\n    {} in stock\n{}    Reserva de {} semillas\n",
            stock(Side::North),
            rows(&after, |_, counts| format!("    {}\n", counts.replace(' ', ","))),
            stock(Side::South)
        ),
        _ => format!(
            "|\n{}",
            rows(&after, |letter, counts| if "aA".contains(letter) {
                format!("    {counts}\n")
            } else {
                String::new()
            })
        ),
    };
    // A hole whose count no other has, so that the claim can't be true of another.
    let seeds = |hole| after.board().seeds(hole);
    let alone = Hole::all()
        .find(|&hole| Hole::all().filter(|&other| seeds(other) == seeds(hole)).count() == 1);
    let holes =
        alone.map(|hole| format!("  holes: {{{hole}: {}}}\n", seeds(hole))).unwrap_or_default();
    let captured: u32 = taken.iter().map(|taken| u32::from(taken.1)).sum();
    format!(
        "board: {before}\nplay: {played}\nexpect:\n  captured: {captured}\n{holes}  board: {board}"
    )
}

#[test]
fn of_a_lesson() {
    let mut random = Rng::with_seed(1);
    let read = |step: &str| {
        let lesson = format!("title: T\nsteps:\n  - {}", step.replace('\n', "\n    "));
        let report = ubao::check([("a.yaml", lesson)]);
        let course = report.course().filter(|_| report.problems().is_empty());
        course.map(|course| course.render(Format::Markdown).unwrap())
    };
    for form in 0..15 {
        let step = step(form, &mut random);
        let sound = read(&step).expect(&step);
        for mutant in mutants(&step, &mut random) {
            assert!(read(&mutant).as_ref() != Some(&sound), "{step}\npasses as\n{mutant}");
        }
    }
}

/// Audits some texts at once, and gives the diagrams of each that nothing is reported of.
fn passing(texts: &[String]) -> HashMap<usize, Vec<Value>> {
    let sandbox = Sandbox::new();
    texts.iter().enumerate().for_each(|(index, text)| sandbox.write(&format!("{index}.md"), text));
    let json = sandbox.run("audit . --json --notation donkers").json();
    let list = |name: &str| json[name].as_array().unwrap().iter();
    let index =
        |found: &Value| found["file"].as_str().unwrap()[2..].replace(".md", "").parse().unwrap();
    let mut passing: HashMap<_, Vec<_>> =
        (0..texts.len()).map(|index| (index, Vec::new())).collect();
    list("diagrams").for_each(|found| passing.get_mut(&index(found)).unwrap().push(found.clone()));
    list("diagnostics").chain(list("unread")).for_each(|found| _ = passing.remove(&index(found)));
    passing
}

#[test]
fn of_a_bao_block() {
    let mut random = Rng::with_seed(2);
    let mut texts = Vec::new();
    for form in 0..5 {
        // An audit draws nothing, so only the claims can show that the new value was read.
        let step = step(form, &mut random);
        let (moved, claims) = step.split_at(step.find("expect").unwrap());
        let block = |claims: &str| format!("```bao\n{moved}{claims}```\n");
        assert_eq!(passing(&[block(claims)]).len(), 1, "{step}");
        texts.extend(mutants(claims, &mut random).iter().map(|claims| block(claims)));
    }
    assert_eq!(passing(&texts).keys().map(|&index| &texts[index]).collect::<Vec<_>>(), [""; 0]);
}

/// A game from the start: each move, with the position after it.
fn game(length: usize, random: &mut Rng) -> Vec<(String, Position)> {
    let start = (String::new(), Position::start(Rules::default()));
    let goes_on =
        |last: &(String, Position)| random_move(&last.1, random).map(|made| (made.0, made.1));
    std::iter::successors(Some(start), goes_on).take(length + 1).collect()
}

#[test]
fn of_a_document() {
    let mut random = Rng::with_seed(3);
    for _ in 0..3 {
        let diagram = |(played, position): &(String, Position)| {
            let board = rows(position, |letter, counts| format!("{letter} {counts}\n"));
            let caption =
                if played.is_empty() { "The start".to_owned() } else { format!("After {played}") };
            format!(
                "{caption} :\n\n{}\n{board}{}\n\n",
                position.stock(Side::North),
                position.stock(Side::South)
            )
        };
        let sound: String = game(5, &mut random).iter().map(diagram).collect();
        let texts = [vec![sound.clone()], mutants(&sound, &mut random)].concat();
        let passing = passing(&texts);
        let proofs = |found: &[Value]| {
            found
                .iter()
                .map(|found| [found["proved"].clone(), found["moves"].clone()])
                .collect::<Vec<_>>()
        };
        assert!(passing[&0].len() == 6 && passing[&0].iter().all(|found| found["proved"] == true));
        for (&index, found) in passing.iter().filter(|passed| *passed.0 > 0) {
            assert_ne!(proofs(found), proofs(&passing[&0]), "{sound}\npasses as\n{}", texts[index]);
        }
    }
}

#[test]
fn of_a_record() {
    let (mut random, sandbox) = (Rng::with_seed(4), Sandbox::new());
    let read = |record: &str| {
        let json = sandbox.run_with(&["replay", "-", "--json"], record).json();
        (json["diagnostics"] == Value::Array(Vec::new())).then(|| json["position"].clone())
    };
    for _ in 0..4 {
        let game = game(12, &mut random);
        let line = |(number, pair): (usize, &[(String, Position)])| {
            format!(
                "{number}. {}\n",
                pair.iter().map(|made| &*made.0).collect::<Vec<_>>().join(" ")
            )
        };
        let moves: String = (1..).zip(game[1..].chunks(2)).map(line).collect();
        let record = format!(
            "Notation: donkers\nVariant: zanzibar\nRules: takasia=none\nWinner: north\n{moves}0-1\n"
        );
        let sound = read(&record).expect(&record);
        for mutant in mutants(&record, &mut random) {
            assert!(read(&mutant).as_ref() != Some(&sound), "{record}\npasses as\n{mutant}");
        }
    }
}
