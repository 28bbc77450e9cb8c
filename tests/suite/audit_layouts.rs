//! The layouts of forums, wikis and READMEs. In each, the misprint is found and only it is retyped.

use crate::audit::verdicts;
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
