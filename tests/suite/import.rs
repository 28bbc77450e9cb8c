//! Documents as lessons that an author would keep.

use crate::audit_formats::handout;
use crate::support::Sandbox;

const BOARD: &str = "0 2 2 6 0 0 0 0\n0 0 0 0 6 2 2 0";

#[test]
fn a_handout_keeps_its_order_and_its_form_from_each_program() {
    let (sandbox, names) = handout();
    for name in names {
        let course = name.replace('.', "-");
        sandbox
            .run(&format!("import {name} --out {course}/a.yaml"))
            .exits(1)
            .says("board-mismatch");
        let lesson = sandbox.read(&format!("{course}/a.yaml"));
        // TeX's fonts don't say how they are set.
        let stressed =
            if name == "pdflatex.pdf" { "four rows of holes" } else { "**four rows** of holes" };
        let mut rest = lesson.as_str();
        for part in [
            "title: Our first moves\nlanguage: en",
            "heading: The start",
            stressed,
            "s page](https://example.org/club) has the evenings",
            "\n      - Sit facing each other.\n      - Keep your stock at hand.\n",
            "board: start",
            "caption: The starting position\n",
            "heading: Sowing",
            "Look again at [diagram {{ diagram-1.figure }}](#diagram-1), and",
            "1. Take a seed.\n",
            "play: A6L*",
            "caption: After A6L\n",
            "play: a6R",
            "![](a-images/1.png)",
            "Compare [diagrams {{ diagram-2.figure }}](#diagram-2) and [{{ diagram-3.figure }}](#diagram-3)",
        ] {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("{name}: {part} in {lesson}")).1;
        }
        assert_eq!(lesson.matches("starting position").count(), 1, "{name}");
        sandbox.write(
            &format!("{course}/a.yaml"),
            lesson.replace("1 2 3 6 0 0 1 0", "1 2 3 6 0 0 0 0"),
        );
        sandbox.run(&format!("build {course} --strict --out {course}-site")).exits(0);
        assert!(
            sandbox
                .read(&format!("{course}-site/en/a.html"))
                .contains("href=\"a.html#diagram-1\">diagram 1</a>")
        );
        assert!(
            sandbox.tree(&format!("{course}-site/images"))["a-images/1.png"]
                .starts_with(b"\x89PNG")
        );
    }
}

fn imported(name: &str, text: &str) -> String {
    let sandbox = Sandbox::with(&[(name, text)]);
    sandbox.run(&format!("import {name} --out a.yaml")).exits(0);
    sandbox.read("a.yaml")
}

#[test]
fn german_is_not_english_and_no_paragraph_is_dropped() {
    let lesson = imported("a.md", include_str!("../data/faults/documents/import-order.md"));
    let places = ["language: de", "der erste Absatz", "der zweite Absatz", "board:"]
        .map(|part| lesson.find(part).expect(part));
    assert!(places.is_sorted(), "{lesson}");
}

#[test]
fn a_documents_words_stay_words() {
    let html = format!(
        "<h1>Notes</h1><p>A {{{{ A5 }}}} [[term]] &lt;b&gt; <b>A6L</b> <a href='javascript:x'>here</a> \
         <a href='https://example.org/a b)'>there</a>.<table><tr><th>Word<th>Meaning<tr><td>kete<td>seed</table>\
         <ul><li>One<ol><li>Inner</ol></ul><pre>{BOARD}</pre>"
    );
    let lesson = imported("a.html", &html);
    for part in [
        r"A \{\{ A5 }} \[\[term\]\] \<b> __A6L__ here [there](https://example.org/a%20b%29).",
        "| Word | Meaning |\n      |---|---|\n      | kete | seed |",
        "- One\n          1. Inner",
    ] {
        assert!(lesson.contains(part), "{part} in {lesson}");
    }
}

#[test]
fn a_picture_that_cannot_be_taken_is_named_and_no_file_is_overwritten() {
    let page = format!(
        "# Notes\n\n![Ours](lost.png) ![Theirs](https://example.org/b.png) ![](b.png)\n\n{BOARD}\n"
    );
    let sandbox =
        Sandbox::with(&[("a.md", &page), ("b.png", "new"), ("taken-images/1.png", "old")]);
    sandbox.run("import a.md --out a.yaml").exits(0).says("`lost.png` is not imported");
    assert!(sandbox.read("a.yaml").contains("[Theirs](https://example.org/b.png)"));
    assert_eq!(sandbox.read("a-images/1.png"), "new");
    sandbox.run("import a.md --out taken.yaml").exits(2);
    assert!(!sandbox.path("taken.yaml").exists() && sandbox.read("taken-images/1.png") == "old");
}
