//! The layouts of forums, wikis and READMEs. In each, the misprint is found and only it is retyped.

use crate::audit::{audit, verdicts};
use crate::handouts::{FORMS, handouts, names, tally};
use crate::support::Sandbox;

type Rows = [[u8; 8]; 4];

const BEFORE: Rows = [[0; 8], [1, 0, 1, 8, 1, 2, 0, 0], [0, 0, 0, 0, 7, 0, 2, 1], [0; 8]];
/// The other answer, which bears out the position that both come from.
const OTHER: Rows = [[0; 8], [1, 0, 1, 8, 0, 2, 0, 0], [0, 0, 0, 0, 8, 1, 3, 0], [0; 8]];
const AFTER: Rows = [[0; 8], [1, 0, 1, 8, 0, 2, 0, 0], [1, 0, 0, 0, 8, 0, 2, 1], [0; 8]];

/// A file's name, a board with `{0}` to `{3}` for its rows, a cell, a house, and what parts cells.
const LAYOUTS: [[&str; 5]; 15] = [
    [
        "a.txt",
        "[table]\n[tr]{0}[/tr]\n[tr]{1}[/tr]\n[tr]{2}[/tr]\n[tr]{3}[/tr]\n[/table]",
        "[td]#[/td]",
        "[td][b]#[/b][/td]",
        "",
    ],
    ["a.txt", "[CODE]{0}\n{1}\n{2}\n{3}[/CODE]", "#", "[b][color=red]#[/color][/b]", " "],
    ["a.txt", "[b] {0}\n[a] {1}\n[A] {2}\n[B] {3}", "#", "#", " "],
    [
        "a.txt",
        "{|\n| {0}\n|-\n| {1}\n|-\n| {2}\n|-\n| {3}\n|}",
        "#",
        "style=\"width:20px\" | #",
        " || ",
    ],
    ["a.txt", "{0}\n{1}\n{2}\n{3}.", "#", "#H", " "],
    ["a.txt", "North:\n{0}\n{1}\nSouth:\n{2}\n{3}", "#", "#", " "],
    ["a.txt", "{0} / {1} / {2} / {3}", "#", "#", " "],
    ["a.txt", "   0 1 2 3 4 5 6 7\n0  {0}\n1  {1}\n2  {2}\n3  {3}", "#", "#", " "],
    ["a.txt", "{0}\n{1}\n{2}\n{3}", "0#", "0#", " "],
    ["a.md", "|{0}|\n|-|-|-|-|-|-|-|-|\n|{1}|\n|{2}|\n|{3}|", "#", "#", "|"],
    ["a.md", "|b|{0}|\n|a|{1}|\n|A|{2}|\n|B|{3}|", " # ", " # (nyumba) ", "|"],
    [
        "a.md",
        "||kichwa|kimbi|3|4|5|6|kimbi|kichwa|\n|-|-|-|-|-|-|-|-|-|\n|b|{0}|\n|a|{1}|\n|A|{2}|\n|B|{3}|",
        "#",
        "#",
        "|",
    ],
    [
        "a.md",
        "|Row|Pit 1|Pit 2|Pit 3|Pit 4|Pit 5|Pit 6|Pit 7|Pit 8|\n|Far|{0}|\n|Near|{1}|\n|Mine|{2}|\n|Last|{3}|",
        "#",
        "#",
        "|",
    ],
    [
        "a.md",
        "|Row|one|two|three|four|five|six|seven|eight|\n|Far|{0}|\n|Near|{1}|\n|Mine|{2}|\n|Last|{3}|",
        "#",
        "#",
        "|",
    ],
    [
        "a.html",
        "<div>{0}</div><div>{1}</div><div>{2}</div><div>{3}</div>",
        "<span class=p>#</span>",
        "<span class=h>#</span>",
        "",
    ],
];

#[test]
fn each_layout_is_read_and_corrected() {
    for [name, board, cell, house, gap] in LAYOUTS {
        let typed = |rows: Rows| {
            let count =
                |seeds: u8| if seeds > 5 { house } else { cell }.replace('#', &seeds.to_string());
            let fill = |text: String, row: usize| {
                text.replace(&format!("{{{row}}}"), &rows[row].map(count).join(gap))
            };
            (0..4).fold(board.to_owned(), fill)
        };
        let page = |after| {
            format!(
                "First\n\n{}\n\nAnd then\n\n{}\n\nOr else\n\n{}\n",
                typed(BEFORE),
                typed(OTHER),
                typed(after)
            )
        };
        for wrong in [
            [AFTER[0], BEFORE[1], AFTER[2], AFTER[3]],
            [AFTER[0], AFTER[1], [1, 0, 0, 0, 8, 0, 3, 1], AFTER[3]],
        ] {
            assert_eq!(verdicts(name, &page(wrong)), "unverified follows wrong", "{}", page(wrong));
            let sandbox = Sandbox::with(&[(name, &page(wrong))]);
            sandbox.run("audit . --fix").exits(0);
            assert_eq!(sandbox.read(name), page(AFTER));
        }
    }
}

#[test]
fn games_are_proved_and_misprints_caught_in_every_form_and_none_is_harmed() {
    let mut short = Vec::new();
    for form in &FORMS {
        let (handouts, sandbox) = (handouts(form, 0..20), Sandbox::new());
        for (index, handout) in handouts.iter().enumerate() {
            let files = names(index, form.name).into_iter().zip(handout.texts(form));
            files.for_each(|(name, text)| sandbox.write(&name, text));
        }
        let tally = tally(&handouts, form.name, &sandbox.run("audit . --fix --json").json());
        short.extend((!tally.meets_the_target()).then(|| format!("{}: {tally:?}", form.name)));
        let spaceless = |text: &String| text.replace(' ', "");
        for (index, handout) in handouts.iter().enumerate() {
            let [sound, misprinted] = handout.texts(form);
            let [left, fixed] = names(index, form.name).map(|name| sandbox.read(&name));
            assert_eq!(left, sound);
            assert!(fixed == misprinted || spaceless(&fixed) == spaceless(&sound), "{fixed}");
        }
    }
    assert_eq!(short, [""; 0]);
}

/// North's takasa, which is a2R as drawn and a7L from North's own left.
const EITHER_WAY: &str = "One\n\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 2 0\n0 0 0 3 0 0 0 0\n0 0 0 0 0 0 0 0\n\n\
    Two\n\n0 0 0 0 0 0 0 0\n0 0 0 1 1 1 0 0\n0 0 0 3 0 0 0 0\n0 0 0 0 0 0 0 0\n";

#[test]
fn two_layouts_that_explain_a_document_equally_prove_nothing() {
    let sandbox = Sandbox::with(&[("a.txt", EITHER_WAY)]);
    sandbox
        .run("audit a.txt")
        .exits(0)
        .says("both explain the document equally")
        .says("Proved: 0.");
    sandbox.run("audit a.txt --layout as-drawn").says("after a2R*");
    sandbox.run("audit a.txt --layout north-own-order").says("after a7L*");
    let ruled = EITHER_WAY.replace("One\n\n", "One\n\n8 7 6 5 4 3 2 1\n");
    assert_eq!(audit("a.txt", &ruled)[1]["moves"][0], "a2R*");
    assert_eq!(verdicts("a.txt", &EITHER_WAY.replace("Two", "After a2R")), "unverified follows");
}

#[test]
fn a_row_does_not_follow_from_one_that_is_another_row() {
    assert_eq!(
        verdicts("a.txt", "a 0 0 0 3 0 0 0 1\n\nAnd\n\nA 0 0 0 2 0 0 0 0\n"),
        "unverified unverified"
    );
}

#[test]
fn no_board_of_a_wide_or_a_long_table_is_passed_over() {
    let after = [[0; 8], [0, 2, 2, 6, 0, 0, 0, 0], [0, 0, 1, 1, 7, 0, 2, 0], [0; 8]];
    let start = [[0; 8], after[1], [0, 0, 0, 0, 6, 2, 2, 0], [0; 8]];
    for empty in ["-", "0", ""] {
        let cell = |seeds: u8| if seeds == 0 { empty.to_owned() } else { seeds.to_string() };
        let row = |board: &Rows, at: usize| board[at].map(cell).join("|");
        let letter = |at: usize| &"baAB"[at..=at];
        let wide = |at| format!("|{}||{}|\n", row(&start, at), row(&after, at));
        let lettered =
            |at| format!("|{0}|{1}||{0}|{2}|\n", letter(at), row(&start, at), row(&after, at));
        let long =
            |at: usize| format!("|{}|{}|\n", letter(at % 4), row([&start, &after][at / 4], at % 4));
        let long = "||1|2|3|4|5|6|7|8|\n".to_owned() + &String::from_iter((0..8).map(long));
        for table in [(0..4).map(wide).collect(), (0..4).map(lettered).collect(), long] {
            assert_eq!(verdicts("a.md", &table), "start follows", "{table}");
        }
    }
}

#[test]
fn a_sound_row_that_looks_like_an_earlier_misprint_is_left_alone() {
    let page = "\
Diagram 1
0 0 0 0 0 0 0 0
0 2 2 6 0 0 0 0
0 0 0 0 6 2 2 0
0 0 0 0 0 0 0 0

Diagram 2: after A6R*
0 0 0 0 6 0 3 1

Diagram 3: after a7R*
1 1 0 0 0 0 0 0
1 0 2 6 0 0 0 0
0 0 0 0 6 0 3 1
0 0 0 0 0 0 0 1

Diagram 4: after A8R*
0 0 0 0 7 0 3 0

Diagram 5: after a8L*
1 1 0 0 0 0 0 0
0 1 0 7 1 1 0 0
0 0 0 0 6 0 3 0
0 0 0 0 0 0 1 2

Diagram 6: after A5R
0 0 0 0 7 0 3 1

Diagram 7: after a7R*
0 2 1 0 0 0 0 0
1 0 0 7 0 1 0 0
0 0 0 0 7 0 3 1
0 0 0 0 0 0 1 2

Diagram 8: after A8R*
0 0 0 0 7 0 3 0
";
    let sandbox = crate::support::Sandbox::with(&[("a.txt", page)]);
    sandbox.run("audit a.txt --fix");
    assert_eq!(sandbox.read("a.txt"), page.replacen("7 0 3 0", "6 0 3 0", 1));
}

#[test]
fn a_line_of_stocks_is_held_to_the_board_that_it_belongs_to() {
    let start = "0 0 0 0 0 0 0 0\n0 2 2 6 0 0 0 0\n0 0 0 0 6 2 2 0\n0 0 0 0 0 0 0 0";
    let after = start.replace("0 6 2 2 0", "1 7 3 0 0");
    for (south, is_wrong) in [(21, false), (12, true)] {
        let (first, second) =
            ("Stock: South 22, North 22", format!("Reserva: Sur {south}, Norte 22"));
        for page in [
            format!("{start}\n{first}\n\n{after}\n{second}\n"),
            format!("{first}\n{start}\n\n{second}\n{after}\n"),
            format!("One\n\n{start}\n\n{first}\n\nTwo\n\n{after}\n\n{second}\n"),
        ] {
            let run = Sandbox::with(&[("a.txt", &page)]).run("audit a.txt --json");
            let has_warning = run.faults().iter().any(|fault| fault.0 == "wrong-stock");
            assert_eq!(has_warning, is_wrong, "{page}");
        }
    }
}

#[test]
fn a_heading_of_sides_does_not_hide_the_caption() {
    let board = |south| format!("North | Stock\n0 2 2 6 0 0 0 0\n{south}\nSouth");
    let page = format!(
        "{}\n\nDiagram 1\n\n{}\n\nDiagram 2: after A6L*\n",
        board("0 0 0 0 6 2 2 0"),
        board("0 0 0 1 7 3 0 0")
    );
    let json = Sandbox::with(&[("a.txt", &page)]).run("audit a.txt --json").exits(1).json();
    assert_eq!(json["diagrams"][1]["caption"], "Diagram 2: after A6L*");
}
