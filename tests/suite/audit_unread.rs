//! What an audit can't read, it lists.

use crate::support::{Run, Sandbox};

const START: &str = "· · · · · · · ·\n· 2 2 6 · · · ·\n· · · · 6 2 2 ·\n· · · · · · · ·\n";
const WRONG: &str = "· · · · · · · ·\n· 2 2 6 · · · ·\n· · 1 1 7 · 3 ·\n· · · · · · · ·\n";

fn unread(run: &Run) -> Vec<(String, u64)> {
    let place = |found: &serde_json::Value| {
        assert!(found["reason"].as_str().unwrap().len() > 10);
        (found["file"].as_str().unwrap().replace('\\', "/"), found["line"].as_u64().unwrap())
    };
    run.json()["unread"].as_array().unwrap().iter().map(place).collect()
}

#[test]
fn a_folders_other_files_are_listed() {
    let others =
        [".draft.md", ".notes/a.md", "binary.txt", "logo.svg", "node_modules/a.md", "rules.docx"];
    let sandbox = Sandbox::with(&[("d/a.txt", START), ("d/.git/HEAD", ""), ("d/.gitignore", "")]);
    others.iter().for_each(|name| sandbox.write(&format!("d/{name}"), WRONG));
    sandbox.write("d/binary.txt", "PK\0\0\0\u{3}\u{4}ab");
    let listed = others.map(|name| (format!("d/{}", name.split('/').next().unwrap()), 1));
    assert_eq!(unread(&sandbox.run("audit d --json").exits(0)), listed);
    sandbox.run("audit d").exits(0).says("rules.docx:1: unread").says("not read: 6.");
    sandbox.run("audit d --strict").exits(1);
    assert_eq!(unread(&sandbox.run("audit d/a.txt --strict --json").exits(0)), []);
}

#[test]
fn a_stray_byte_never_lets_a_board_pass() {
    let text = format!("One\n{START}Two\n{WRONG}");
    let sandbox = Sandbox::new();
    let mut names = Vec::new();
    for (typed, stray) in ["·", "□", "0"]
        .into_iter()
        .flat_map(|empty| [0x00, 0x01, b'l', 0xe9].map(|stray| (text.replace('·', empty), stray)))
    {
        for at in (0..typed.len()).filter(|&at| typed.is_char_boundary(at)) {
            let name = format!("{}.txt", names.len());
            sandbox.write(
                &name,
                [&typed.as_bytes()[..at], &[stray], &typed.as_bytes()[at..]].concat(),
            );
            names.push(name);
        }
    }
    let json = sandbox.run("audit . --json").json();
    let files = |list: &str| {
        json[list]
            .as_array()
            .unwrap()
            .iter()
            .map(|found| found["file"].as_str().unwrap()[2..].to_owned())
    };
    let told: std::collections::HashSet<_> = files("unread").chain(files("diagnostics")).collect();
    let text_of = |name: &String| {
        String::from_utf8_lossy(&std::fs::read(sandbox.path(name)).unwrap()).into_owned()
    };
    assert_eq!(
        names.iter().filter(|&name| !told.contains(name)).map(text_of).collect::<Vec<_>>(),
        [""; 0]
    );
    assert!(json["diagrams"].as_array().unwrap().iter().all(|found| found["verdict"] != "legend"));
}

#[test]
fn what_may_be_a_board_and_is_not_read_as_one_is_listed() {
    let row = "0 2 2 6 0 0 0 0\n";
    let cell = |count: &str| format!("<td>{count}");
    let html = START
        .replace('6', "1<i></i>6")
        .lines()
        .map(|row| row.split(' ').map(cell).collect::<String>() + "<tr>")
        .collect::<String>();
    for (name, text) in [
        ("a.txt", row.repeat(5)),
        ("a.txt", row.replace(' ', "\n").repeat(4)),
        (
            "a.txt",
            "[[0,0,0,0,0,0,0,0],[0,2,2,6,0,0,0],[0,0,0,0,6,2,2,0],[0,0,0,0,0,0,0]]".to_owned(),
        ),
        ("a.txt", "9 9 9 9 9 9 9 9\n".repeat(4)),
        ("a.txt", format!("b {row}b {row}")),
        ("a.html", format!("<table>{html}</table>")),
        ("a.html", format!("<template><pre>{WRONG}</pre>")),
    ] {
        let run =
            Sandbox::with(&[(name, &format!("\n{text}"))]).run(&format!("audit {name} --json"));
        assert_eq!(unread(&run), [(name.to_owned(), 2)], "{text}");
    }
    let ignored = Sandbox::with(&[("a.txt", &format!("{START}ubao: ignore\n{WRONG}"))]);
    assert_eq!(
        unread(&ignored.run("audit a.txt --strict --json").exits(0)),
        [("a.txt".to_owned(), 6)]
    );
}
