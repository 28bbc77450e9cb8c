//! The files that commands rewrite, and the names that they print.

use std::fs;

use crate::support::{Sandbox, lesson, repository};

const WRONG: &str =
    "One\n1 0 1 8 1 2 0 0\n0 0 0 0 7 0 2 1\nTwo\n1 0 1 8 1 2 0 0\n1 0 0 0 8 0 2 1\n";

#[test]
fn a_fix_reaches_every_name_of_a_file() {
    let sandbox = Sandbox::with(&[("a.txt", WRONG)]);
    fs::hard_link(sandbox.path("a.txt"), sandbox.path("b.txt")).unwrap();
    sandbox.run("audit a.txt --fix").exits(0);
    assert_eq!(sandbox.read("b.txt"), WRONG.replace("8 1 2 0 0\n1", "8 0 2 0 0\n1"));
    assert_eq!(sandbox.tree(".").len(), 2);
}

#[test]
fn a_figure_replaces_only_a_figure() {
    let sandbox = Sandbox::new();
    for options in [
        "-oa.svg",
        "-oa.png",
        "-oa.gif",
        "-ob.png --theme=plain --width=90",
        "-oc.png --theme=contrast --play=A6L",
    ] {
        (0..2).for_each(|_| _ = sandbox.run(&format!("diagram start {options}")).exits(0));
    }
    for released in ["move.png", "opening.gif", "capture.svg"] {
        fs::copy(repository(&format!("docs/gallery/{released}")), sandbox.path(released)).unwrap();
        sandbox.run(&format!("diagram start -o{released}")).exits(0);
    }
    sandbox.write("board.svg", "0 2 2 6 0 0 0 0\n0 0 0 0 6 2 2 0");
    sandbox.write("logo.svg", "<svg/>");
    sandbox.write(
        "pixel.gif",
        b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;",
    );
    fs::copy(repository("docs/screenshot.png"), sandbox.path("photo.png")).unwrap();
    let before = sandbox.tree(".");
    for out in ["board.svg", "logo.svg", "pixel.gif", "photo.png"] {
        sandbox
            .run(&format!("diagram board.svg -o{out}"))
            .exits(2)
            .says("not one of ubao’s figures");
    }
    assert!(sandbox.tree(".") == before);
}

#[test]
fn images_that_differ_only_in_capitals_stay_apart() {
    let text = lesson(&["text: '![](a.png) ![](A.png) ![](2/a.png)'"]);
    let files =
        [("l.yaml", &*text), ("a.png", "small"), ("A.png", "capital"), ("2/a.png", "other")];
    let site = crate::support::site(&files, ubao::Format::Html);
    let sources = site["en/l.html"]
        .split("<img src=\"../")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap());
    let paths: Vec<_> = sources.collect();
    assert_eq!(
        paths.iter().map(|&path| &site[path]).collect::<Vec<_>>(),
        ["small", "capital", "other"]
    );
    assert_eq!(
        paths
            .iter()
            .map(|path| path.to_lowercase())
            .collect::<std::collections::HashSet<_>>()
            .len(),
        3
    );
}

#[test]
fn a_fault_on_a_long_line_is_shown_with_only_its_surroundings() {
    let line = format!("steps: [{}{{paly: A6L}}]", "{text: Hello}, ".repeat(1_000));
    let run =
        Sandbox::with(&[("a.yaml", &format!("title: T\n{line}"))]).run("check a.yaml").exits(1);
    assert!(run.says("a.yaml:2:15010").says("{paly: A6L}").err.len() < 500);
}

#[cfg(unix)]
#[test]
fn a_report_can_go_to_the_standard_output() {
    let sandbox = Sandbox::with(&[("a.txt", WRONG)]);
    sandbox
        .run("audit a.txt --report /dev/stdout")
        .exits(1)
        .says("<!doctype html>")
        .says("Wrong: 1.");
}

#[cfg(unix)]
#[test]
fn a_files_name_can_not_command_a_terminal_or_a_workflow() {
    let name = "a\u{1b}[2J\n::error::forged ##[error]x.txt";
    let sandbox = Sandbox::with(&[(name, WRONG), ("::warning::b.txt", WRONG)]);
    let run = sandbox.run_with(&["audit", name, "::warning::b.txt", "--github"], "").exits(1);
    assert!(
        !run.out.contains('\u{1b}') && !run.err.contains('\u{1b}') && !run.err.contains("\n::")
    );
    let commands: Vec<_> = run.out.lines().filter(|line| line.starts_with("::")).collect();
    assert!(
        commands.len() == 2 && commands.iter().all(|line| line.starts_with("::error file=")),
        "{}",
        run.out
    );
    assert_eq!(
        sandbox.run_with(&["audit", name, "--json"], "").json()["diagrams"][0]["file"],
        name
    );
}
