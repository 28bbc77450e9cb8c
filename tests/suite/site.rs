//! The pages of a site, and a course's own templates and colours.

use ubao::Format;

use crate::support::{Sandbox, lesson, site};

#[test]
fn chapters_set_the_order_and_the_language_switch_keeps_the_lesson() {
    let course = "languages: [ca, en]\nchapters:\n  - {title: {all: First}, lessons: [b, c]}\n  - {title: {all: Second}, lessons: [a]}";
    let text = "title: {all: T}\nsteps: [{play: A6L}, {text: {all: No figure}}, {play: a6R}]";
    let files = site(
        &[("course.yaml", course), ("a.yaml", text), ("b.yaml", text), ("c.yaml", text)],
        Format::Html,
    );
    for expected in [
        "rel=\"prev\" href=\"b.html\"",
        "rel=\"next\" href=\"a.html\"",
        "hreflang=\"en\" href=\"../en/c.html\"",
        "Lliçó 2 · First",
        "<b>Figura 2</b>",
    ] {
        assert!(files["ca/c.html"].contains(expected), "{expected}");
    }
    assert_eq!(files["ca/print.html"].matches("<article").count(), 3);
    assert!(
        !files["ca/b.html"].contains("href=\"a.html\""),
        "a lesson's page does not carry the contents"
    );
}

#[test]
fn a_course_can_extend_templates_and_set_colours() {
    let files = site(
        &[
            (
                "course.yaml",
                "colors: {accent: '#123456', board: 'abcdef'}\npractice: false\nview: {seeds: dots}",
            ),
            (
                "templates/base.html",
                "{% extends \"ubao/base.html\" %}{% block footer %}<p>Our club, {{ lang }}</p>{% endblock %}",
            ),
            ("templates/custom.css", "h1 { color: teal }"),
            ("a.yaml", &lesson(&["play: A6L"])),
        ],
        Format::Html,
    );
    assert!(
        files["en/a.html"].contains("Our club, en")
            && files["en/a.html"].contains("fill=\"#abcdef\"")
    );
    assert!(
        files["assets/ubao.css"]
            .ends_with(":root { --set-accent: #123456; }\nh1 { color: teal }\n")
    );
    assert!(
        !files.keys().any(|path| path.contains("practice"))
            && !files["en/a.html"].contains("practice.html")
    );
}

#[test]
fn a_fault_in_a_template_is_placed_in_it() {
    for broken in ["{{ no_such_variable }}", "{% if %}"] {
        let sandbox = Sandbox::with(&[
            ("c/a.yaml", &lesson(&["play: A6L"])),
            ("c/templates/lesson.html", &format!("<p>\n\n{broken}")),
        ]);
        for command in ["check c --json", "build c --json"] {
            assert_eq!(sandbox.run(command).exits(1).faults(), [("bad-template".to_owned(), 3)]);
        }
        assert!(!sandbox.path("site").exists());
    }
}

#[test]
fn one_lesson_is_checked_as_a_part_of_its_course() {
    let course = "variant: kujifunza\nglossary: {kete: {term: kete, definition: A seed.}}";
    let own = lesson(&["text: '[[kete]] [x](b#there)', expect: {stage: mtaji}"]);
    let sandbox = Sandbox::with(&[
        ("c/course.yaml", course),
        ("c/a.yaml", &own),
        ("c/b.yaml", &lesson(&["id: there, expect: {turn: north}"])),
    ]);
    assert_eq!(sandbox.run("check c/a.yaml --json").exits(0).json()["claims"], 1);
    assert_eq!(
        sandbox.run("check c/a.yaml c/b.yaml --json").exits(1).faults(),
        [("false-claim".to_owned(), 3)]
    );
}

#[test]
fn markdown_can_have_png_figures() {
    let sandbox = Sandbox::with(&[("lessons/a.yaml", &lesson(&["board: start"]))]);
    sandbox.run("build --format markdown --images png").exits(0);
    assert!(sandbox.read("site/en/a.md").contains("(figures/a/1a.png)"));
    assert!(sandbox.tree("site")["en/figures/a/1a.png"].starts_with(b"\x89PNG"));
}
