//! Finding, explaining and correcting the diagrams of documents.

use serde_json::{Value, json};

use crate::documents::{STYLES, document};
use crate::support::{Sandbox, lesson};

const EMPTY: &str = "0 0 0 0 0 0 0 0";
const START: [&str; 2] = ["0 2 2 6 0 0 0 0", "0 0 0 0 6 2 2 0"];
const AFTER_A6L: [&str; 2] = ["0 2 2 6 0 0 0 0", "0 0 1 1 7 0 2 0"];
pub(crate) const THIRD: [&str; 2] = ["1 0 1 8 1 2 0 0", "0 0 0 0 7 0 2 1"];

fn whole([north, south]: [&str; 2]) -> String {
    [EMPTY, north, south, EMPTY].join("\n")
}

/// A page of whole boards with empty back rows, each under a caption.
pub(crate) fn page(fronts: &[[&str; 2]]) -> String {
    fronts
        .iter()
        .zip(1..)
        .map(|(&fronts, number)| format!("Diagram {number}\n{}\n\n", whole(fronts)))
        .collect()
}

pub(crate) fn audit(name: &str, text: &str) -> Vec<Value> {
    Sandbox::with(&[(name, text)]).run(&format!("audit {name} --json")).json()["diagrams"]
        .as_array()
        .unwrap()
        .clone()
}

pub(crate) fn verdicts(name: &str, text: &str) -> String {
    audit(name, text)
        .iter()
        .map(|found| found["verdict"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Climent's six positions, with the misprint in the fourth, in the layout of his page.
fn six_diagrams() -> String {
    let tabbed = |fronts| whole(fronts).replace('0', "O").replace(' ', "\t");
    let legend = "8\t7\t6\t5\t4\t3\t2\t1\nO\tO\tO\tO\tO\tO\tO\tO\tb\nO\tO\tO\t□\tO\tO\tO\tO\ta\nO\tO\tO\tO\t□\tO\tO\tO\tA\nO\tO\tO\tO\tO\tO\tO\tO\tB\n1\t2\t3\t4\t5\t6\t7\t8";
    let fronts = [
        START,
        THIRD,
        [THIRD[0], "1 0 0 0 8 0 2 1"],
        ["1 0 1 8 3 2 0 0", "0 0 0 0 7 0 0 0"],
        ["1 0 1 8 0 2 0 0", "0 0 0 0 8 0 0 0"],
    ];
    let boards = [legend.to_owned()].into_iter().chain(fronts.map(tabbed));
    let parts = boards.zip(1..).map(|(board, n)| format!("Fíjate ahora en las semillas del tablero número {n}, con calma y fila por fila.\n\n\u{a0}\n\n{board}\n\n\u{a0}\n\ndiagrama {n}\n\n"));
    format!("Primeras capturas\n\n{}Y con esto basta por hoy.", parts.collect::<String>())
}

#[test]
fn the_misprint_is_found_reported_fixed_and_imported() {
    let text = six_diagrams();
    assert_eq!(verdicts("a.txt", &text), "legend start unverified wrong unverified mid-move");
    let wrong = &audit("a.txt", &text)[3];
    assert_eq!(
        [&wrong["from"], &wrong["moves"], &wrong["corrected"][1]],
        [&json!(2), &json!(["A5L"]), &json!([1, 0, 1, 8, 0, 2, 0, 0])]
    );

    let sandbox = Sandbox::with(&[("a.txt", &text)]);
    let run = sandbox
        .run("audit a.txt --github --report report.html")
        .exits(1)
        .says("the captured seed is still in a4")
        .says("diagrama 4");
    run.says("::error file=a.txt,line=49,col=9,title=wrong-diagram::")
        .says("Proved: 2. Could not be proved: 2.");
    assert!(sandbox.read("report.html").contains("As it should be"));
    sandbox.run("audit a.txt --report a.txt").exits(2);
    sandbox.run("import a.txt --out wrong.yaml").exits(1).says("board-mismatch");

    sandbox.run("audit . --fix").exits(0);
    assert_eq!(
        sandbox.read("a.txt").chars().zip(text.chars()).filter(|(a, b)| a != b).collect::<Vec<_>>(),
        [('O', '1')]
    );
    sandbox.run("import a.txt --out right.yaml").exits(0);
    assert_eq!(sandbox.run("check right.yaml --strict --json").exits(0).json()["claims"], 3);
    for kept in ["language: es", "play: A5L", "until: capture", "tablero número 6", "basta por hoy"]
    {
        assert!(sandbox.read("right.yaml").contains(kept), "{kept}");
    }
}

#[test]
fn a_fix_keeps_the_encoding_and_the_line_ends() {
    let wrong = six_diagrams().replace('□', "O").replace('\n', "\r\n");
    let right = wrong.replace("8\t1\t2\tO\tO\r\n1", "8\tO\t2\tO\tO\r\n1");
    let encoders: [fn(&str) -> Vec<u8>; 4] = [
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| text.replace("\r\n", "\r").into_bytes(),
    ];
    for encode in encoders {
        let sandbox = Sandbox::new();
        sandbox.write("a.txt", encode(&wrong));
        sandbox.run("audit a.txt --fix").exits(0).says("a.txt:48: wrong");
        assert!(wrong != right && sandbox.tree(".").into_values().eq([encode(&right)]));
    }
}

#[test]
fn a_read_only_file_is_fixed_only_by_somebody_who_may_write_it() {
    let sandbox = Sandbox::with(&[("a.txt", &six_diagrams())]);
    let path = sandbox.path("a.txt");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    let may_write = std::fs::File::options().write(true).open(&path).is_ok();
    sandbox.run("audit a.txt --fix").exits(if may_write { 0 } else { 2 });
    assert_eq!(sandbox.read("a.txt") != six_diagrams(), may_write);
    assert!(path.metadata().unwrap().permissions().readonly());
}

#[test]
fn legends_fragments_and_other_layouts() {
    let stocked = |fronts: [&str; 2], south| {
        format!("22\n{EMPTY}\n{}\n----------\n{}\n{EMPTY}\n{south}\n", fronts[0], fronts[1])
            .replace(' ', "  ")
    };
    for (text, expected) in [
        (whole(["0 0 0 1 0 0 0 0", "0 0 0 0 1 0 0 0"]), "legend"),
        (whole(["# & 0 % 0 0 & #", "# & 0 0 % 0 & #"]), "legend"),
        (whole(["K k . N . . k K", "K k . . N . k K"]), "legend"),
        ("b8 b7 b6 b5 b4 b3 b2 b1\na8 a7 a6 a5 a4 a3 a2 a1\nA1 A2 A3 A4 A5 A6 A7 A8\nB1 B2 B3 B4 B5 B6 B7 B8".into(), "legend"),
        ("8 7 6 5 4 3 2 1\n8 7 6 5 4 3 2 1\n1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 8".into(), "legend"),
        ("28 27 26 25 24 23 22 21\n18 17 16 15 14 13 12 11\n11 12 13 14 15 16 17 18\n21 22 23 24 25 26 27 28".into(), "legend"),
        (format!("{}\nThen:\n\n{}", stocked(START, 22), stocked(AFTER_A6L, 21)), "start follows"),
        (format!("{}\n\n{}", whole(START), whole(AFTER_A6L)), "start follows"),
        (format!("Before: {}\n        {}\n\nAfter:  {}\n        {}", THIRD[0], THIRD[1], "1 0 1 8 0 2 0 0", "1 0 0 0 8 0 2 1"), "unverified follows"),
        (format!("Before: {}\nAfter:  {}", START[1], AFTER_A6L[1]), "start follows"),
        (page(&[["x 0 x x 1 x 0 0", "0 0 0 0 7 0 x x"], ["x 0 x x 0 x 0 0", "1 0 0 0 8 0 x x"]]), "unverified follows"),
        (format!("One row:\n{}\nand three:\n{EMPTY}\n{}\n{}", START[1], START[0], START[1]), "start unverified"),
        (whole(["0 2 2 6 0 0 0", START[1]]), "impossible"),
        (whole(["9 9 9 9 0 0 0 0", "9 9 9 9 0 0 0 0"]), "impossible"),
        ("2 2 2 2 2 2 2 2\n".repeat(4), "start"),
        (
            page(&[["1 3 0 6 0 0 0 0", "0 0 0 0 6 1 4 0"], ["0 3 0 6 0 0 0 0", "0 0 0 0 6 1 4 0"], ["0 3 0 6 0 0 0 0", "0 0 0 1 7 0 4 0"]]).replace(EMPTY, "x x x x x x x x"),
            "unverified mid-move follows",
        ),
        (whole(START).lines().zip(whole(AFTER_A6L).lines()).map(|(a, b)| format!("{a}     {b}\n")).collect(), "start follows"),
        (format!("{}\n{}", whole(START), whole(AFTER_A6L)), "start follows"),
        (whole(START).replace(START[1], &format!("---- river ----\n        v\n{}", START[1])), "start"),
        (whole(START).replace('\n', "\\\n"), "start"),
        ("|b| | | | | | | | | |\n|a| |2|2|6| | | | |22|\n|A| | | | |6|2|2| |22|\n|B| | | | | | | | | |".into(), "start"),
        (format!("{}\nSouth could play A7L, but prefers this:\n{}", whole(START), whole(AFTER_A6L)), "start follows"),
        (format!("The initial position\n{}", whole([START[1], START[1]])), "unverified"),
        (format!("The initial position\n{}", whole([START[0], "0 0 0 0 6 2 3 0"])), "wrong"),
        (format!("ubao: ignore\n{}\n\n{}", whole(["0 2 2 6 0 0 0", START[1]]), whole(START)), "start"),
    ] {
        assert_eq!(verdicts("a.txt", &text), expected, "{text}");
    }
    assert_eq!(verdicts("a.md", &format!("<!-- ubao: ignore -->\n```\n{}\n```", whole(THIRD))), "");
}

#[test]
fn a_table_of_other_numbers_is_not_a_board() {
    let league =
        "| Team | P | W | D | L | F | A | GD | Pts |\n|---|---|---|---|---|---|---|---|---|\n"
            .to_owned()
            + &"| Club | 3 | 1 | 0 | 2 | 2 | 2 | 0 | 3 |\n".repeat(4);
    let times: String = (1..=4)
        .map(|row| (1..=8).map(|column| format!("{:4}", row * column)).collect::<String>() + "\n")
        .collect();
    let others = [
        "4 14 38 124 405 1430 5655 23270",
        "The holes are 1, 2, 3, 4, 5, 6, 7, 8 in each row.",
        &"1 2 3 4 5 6 7\n".repeat(4),
        &"31 28 31 30 31 30 31 31\n".repeat(4),
        &"1 0 0 1 0 1 1 0\n".repeat(9),
        &"|Player|3|2|3|1|2|1|3|2|\n".repeat(4),
    ];
    for text in others.into_iter().chain([&*league, &times]) {
        Sandbox::with(&[("a.md", text)]).run("audit a.md").exits(1).says("no diagram was found");
    }
}

#[test]
fn diagrams_follow_from_any_earlier_one() {
    let after_two = ["1 2 3 6 0 0 0 0", "0 0 0 1 7 0 2 0"];
    let found = audit(
        "a.txt",
        &page(&[START, after_two, THIRD, AFTER_A6L, THIRD, [THIRD[0], "0 0 0 0 8 0 2 1"]]),
    );
    let brief = |index: usize| {
        json!([found[index]["verdict"], found[index]["from"], found[index]["moves"]])
    };
    assert_eq!(brief(1), json!(["follows", 0, ["A6L*", "a6R"]]));
    assert_eq!(brief(3), json!(["follows", 0, ["A6L*"]]));
    assert_eq!(brief(4), json!(["same", 2, []]));
    assert_eq!(found[5]["verdict"], "mid-move");
}

#[test]
fn illegal_moves_captions_and_other_readings() {
    let cause =
        |text: &str| audit("a.txt", text)[1]["cause"].as_str().unwrap_or_default().to_owned();
    assert!(
        cause(&page(&[THIRD, [THIRD[0], "0 0 0 1 8 1 0 1"]])).contains("a capture was compulsory")
    );
    assert!(
        cause(&page(&[
            ["0 2 0 0 0 0 0 1", "0 1 0 0 0 0 0 0"],
            ["0 0 0 0 0 0 0 1", "0 2 0 0 0 0 1 1"]
        ]))
        .contains("same side")
    );
    let miscaptioned = page(&[START, AFTER_A6L]).replace("Diagram 2", "Diagram 2: after A7L*");
    assert!(cause(&miscaptioned).contains("its caption names A7L*"));
    let sandbox = Sandbox::with(&[("a.txt", &miscaptioned)]);
    sandbox.run("audit a.txt --fix").exits(1);
    assert_eq!(sandbox.read("a.txt"), miscaptioned, "the caption may be what is wrong");

    let single =
        page(&[["2 0 0 0 0 0 0 0", "0 0 1 0 0 0 3 0"], ["2 0 0 0 0 0 0 0", "0 0 0 1 1 0 3 0"]]);
    let sandbox = Sandbox::with(&[("a.txt", &single)]);
    sandbox.run("audit a.txt").exits(0).says("namua-singleton: allowed");
    assert_eq!(sandbox.run("audit a.txt --rule namua-singleton=allowed --json").faults(), []);
}

#[test]
fn ubaos_own_figures_are_read() {
    let sandbox = Sandbox::with(&[("c/a.yaml", &lesson(&["board: start, play: A6L"]))]);
    sandbox.run("build c").exits(0);
    sandbox.run("diagram start --play A6L --out strip.svg").exits(0);
    assert_eq!(verdicts("a.html", &sandbox.read("site/en/a.html")), "start mid-move follows");
    assert_eq!(verdicts("a.svg", &sandbox.read("strip.svg")), "start mid-move follows");
}

#[test]
fn a_sound_document_in_any_style_imports_as_a_lesson_that_passes() {
    let sandbox = Sandbox::new();
    for seed in 0..3 * STYLES {
        let document = document(seed as u64, seed % STYLES, 10);
        sandbox.write(&document.name, &document.sound_text);
        sandbox.run(&format!("import {} --out c/{seed}.yaml", document.name)).exits(0);
    }
    assert!(
        sandbox.run("check c --strict --json").exits(0).json()["claims"].as_u64().unwrap() > 250
    );
}

const LIVING: &str = "# Page\n\n```bao\n1 0 1 8 1 2 0 0\n0 0 0 0 7 0 2 1\n```\nThen:\n\n> ```bao\n> play: A5L\n> expect:\n>   captured: 1\n> ```\n> Quoted.\n";

#[test]
fn bao_blocks_are_checked_as_one_lesson() {
    let sandbox = Sandbox::with(&[
        ("right.md", LIVING),
        ("wrong.md", &LIVING.replace("captured: 1", "captured: 2").replace('\n', "\r\n")),
    ]);
    assert_eq!(sandbox.run("audit right.md --json").exits(0).json()["claims"], 1);
    assert_eq!(
        sandbox.run("audit wrong.md --json").exits(1).faults(),
        [("false-claim".to_owned(), 12)]
    );
}

#[test]
fn the_mdbook_preprocessor_draws_blocks_and_fails_on_a_false_claim() {
    let input = |content: &str| {
        let inner = json!({"Chapter": {"name": "In", "content": content, "source_path": "in.md", "sub_items": []}});
        json!([{"config": {"book": {"language": "es"}}}, {"sections": ["Separator", {"Chapter": {"name": "Out", "content": "Hard  \nbreak", "sub_items": [inner]}}]}]).to_string()
    };
    let sandbox = Sandbox::new();
    sandbox.run("mdbook supports html").exits(0);
    let outer =
        &sandbox.run_with(&["mdbook"], &input(LIVING)).exits(0).json()["sections"][1]["Chapter"];
    let drawn = outer["sub_items"][0]["Chapter"]["content"].as_str().unwrap();
    assert_eq!((drawn.matches("<svg").count(), &outer["content"]), (4, &json!("Hard  \nbreak")));
    assert!(
        drawn.contains("Figura 2")
            && drawn.contains("</div>\n\nThen:")
            && drawn.ends_with("\n> \n> Quoted.\n"),
        "{drawn}"
    );
    sandbox
        .run_with(&["mdbook"], &input(&LIVING.replace("captured: 1", "captured: 2")))
        .exits(1)
        .says("in.md:12");
}
