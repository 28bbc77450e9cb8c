//! An audit holds a document's sentences against the diagrams beside them.

use serde_json::{Value, json};

use crate::support::Sandbox;

/// A6 faces a3. South's only moves are A6L and A6R, which capture 3 seeds.
const BEFORE: &str = "0 0 0 0 0 0 0 0\n0 2 0 0 0 3 0 1\n0 0 0 0 0 4 0 0\n0 0 0 0 0 0 0 0";
/// The same after A6L.
const AFTER: &str = "0 0 0 0 0 0 0 0\n0 2 0 0 0 0 0 1\n1 1 1 0 0 5 0 0\n0 0 0 0 0 0 0 0";
const OTHER: &str = "0 3 0 0 0 0 2 0\n9 0 0 4 0 0 0 0\n0 0 7 0 0 0 0 6\n1 0 0 0 5 0 0 0";

fn audit(name: &str, text: &str) -> Value {
    let text = text.replace("@before", BEFORE).replace("@after", AFTER).replace("@other", OTHER);
    Sandbox::with(&[(name, &text)]).run(&format!("audit {name} --json")).json()
}

/// The line and the column of each false statement.
fn alarms(name: &str, text: &str) -> Vec<(u64, u64)> {
    let json = audit(name, text);
    let found = json["diagnostics"].as_array().unwrap().iter();
    let place =
        |found: &Value| (found["line"].as_u64().unwrap(), found["column"].as_u64().unwrap());
    found.filter(|found| found["code"] == "false-statement").map(place).collect()
}

fn is_false(text: &str) -> bool {
    !alarms("a.md", text).is_empty()
}

#[test]
fn a_false_sentence_is_a_warning_with_the_true_value() {
    let page = |seeds| format!("{BEFORE}\n\nA6 holds {seeds} seeds.\n");
    let sandbox = Sandbox::with(&[("false.txt", &page(9)), ("true.txt", &page(4))]);
    sandbox.run("audit false.txt").exits(0).says("false-statement").says("A6 holds 4 seeds");
    sandbox.run("audit false.txt --strict --report report.html").exits(1);
    assert!(sandbox.read("report.html").contains("A6 holds 4 seeds"));
    sandbox.run("audit true.txt --strict").exits(0).says("1 checked, 0 unchecked");
}

#[test]
fn the_warning_is_on_the_words_at_fault_in_each_markup() {
    assert_eq!(alarms("a.txt", "@before\n\nAquí, el agujero A6\r\ntiene 9 semillas."), [(7, 7)]);
    let markdown = "```\n@before\n```\n\n> - Here [A6](a.md) holds **9** seeds.";
    assert_eq!(alarms("a.md", markdown), [(8, 29)]);
    let html = "<pre>@before</pre>\n<p>El forat <b>A6</b> t&eacute;\n  <i>nou</i> llavors.</p>";
    assert_eq!(alarms("a.html", html), [(6, 6)]);
}

#[test]
fn a_paragraph_is_about_either_neighbour_or_the_move_between_them() {
    let between = |sentence| is_false(&format!("@before\n\n{sentence}\n\n@after"));
    for sentence in ["A6 holds 4 seeds.", "A6 holds 5 seeds.", "South captures 3 seeds."] {
        assert!(!between(sentence), "{sentence}");
    }
    for sentence in ["A6 holds 6 seeds.", "South captures 7 seeds.", "A6 pasa de 4 a 6."] {
        assert!(between(sentence), "{sentence}");
    }
}

#[test]
fn the_true_value_is_that_of_the_nearer_diagram() {
    let page = "@other\n\nThat was one example, and here is another. A6 holds 9 seeds.\n\n@before";
    let json = audit("a.md", page);
    assert_eq!(json["diagnostics"][0]["message"], "this is not so: A6 holds 4 seeds");
}

#[test]
fn a_lone_board_may_be_the_result_of_the_move_that_is_told() {
    for sentence in ["South captures 3 seeds from a3.", "A3 was empty.", "A6 pasa de 4 a 5."] {
        assert!(!is_false(&format!("@after\n\n{sentence}")), "{sentence}");
    }
    for sentence in ["A6L captures 2 seeds.", "South can capture 7 seeds.", "A6 faces a6."] {
        assert!(is_false(&format!("@before\n\n{sentence}")), "{sentence}");
    }
}

#[test]
fn what_a_diagram_does_not_show_is_not_held_against_a_sentence() {
    assert!(!is_false("@before\n\nSouth has 12 seeds in stock. It is North's turn."));
    let front_rows = "0 2 0 0 0 3 0 1\n0 0 0 0 0 4 0 0";
    assert!(!is_false(&format!("{front_rows}\n\nB2 holds 3 seeds.")));
    assert!(is_false(&format!("{front_rows}\n\nA6 holds 3 seeds.")));
}

#[test]
fn a_figure_is_found_by_its_number_and_is_never_missing() {
    let page = |sentence| {
        format!("Figure 1\n@before\n\n# Next\n\nFigure 2\n@other\n\n# End\n\n{sentence}")
    };
    assert!(is_false(&page("In figure 1, A6 holds 9 seeds.")));
    assert!(!is_false(&page("In figure 1, A6 holds 4 seeds.")));
    assert!(!is_false(&page("In figure 7, A6 holds 9 seeds.")));
}

#[test]
fn a_sentence_that_may_be_about_something_else_is_unchecked() {
    let far = "Words go on.\n\n".repeat(200);
    for (name, text) in [
        ("a.md", "A6 holds 9 seeds."),
        ("a.md", "@before\n\n# Another game\n\nA6 holds 9 seeds."),
        ("a.html", "<pre>@before</pre><h2>Another game</h2><p>A6 holds 9 seeds."),
        ("a.md", &format!("@before\n\n{far}A6 holds 9 seeds.")),
        ("a.md", "@before\n\n![](other.png)\n\nA6 holds 9 seeds."),
        ("a.html", "<pre>@before</pre><p>A6 holds 9 seeds.</p><img src=other.png>"),
        ("a.md", "<!-- ubao: ignore -->\n@other\n\nA6 holds 9 seeds.\n\n@before"),
        ("a.md", "@before\n\n<!-- ubao: ignore -->\n\nA6 holds 9 seeds."),
        ("a.md", "@before\n\nA6 holds 9 seeds. <!-- ubao: ignore -->"),
        ("a.txt", "@before\n\nubao: ignore\nA6 holds 9 seeds."),
    ] {
        assert_eq!(
            audit(name, text)["statements"],
            json!({"checked": 0, "unchecked": 1}),
            "{text}"
        );
    }
    assert!(!is_false("@before\n\n~~A6 holds 9 seeds.~~\n\n```\nA6 holds 9 seeds.\n```"));
    assert!(is_false("@before\n\nubao: ignore\nA6 holds 9 seeds.\n\nA6 holds 8 seeds."));
}
