//! What users made with the release of format 1, in `tests/data/format-1`.

use serde_json::Value;

use crate::support::{Sandbox, files_in, repository};

fn stored(name: &str) -> String {
    std::fs::read_to_string(repository("tests/data/format-1").join(name)).unwrap()
}

#[test]
fn its_course_builds_over_the_site_that_it_left() {
    let sandbox = Sandbox::with(&[("site/.ubao-manifest.json", &stored("manifest.json"))]);
    for (path, bytes) in files_in(&repository("tests/data/format-1/course")) {
        sandbox.write(&format!("course/{path}"), bytes);
    }
    let manifest: Value = serde_json::from_str(&stored("manifest.json")).unwrap();
    let files = manifest["files"].as_array().unwrap().iter().map(|path| path.as_str().unwrap());
    files.clone().for_each(|path| sandbox.write(&format!("site/{path}"), "old"));

    assert_eq!(sandbox.run("build course --strict --json").exits(0).json()["claims"], 16);
    files.for_each(|path| assert_ne!(sandbox.read(&format!("site/{path}")), "old", "{path}"));
    let page = sandbox.read("site/en/2-moves.html");
    for kept in
        ["id=\"facing\"", "id=\"_step-3\"", "Kusini", "course, en, 2-moves, Next", "#d9c7a3"]
    {
        assert!(page.contains(kept), "{kept}");
    }
}

#[test]
fn what_its_practice_board_copied_is_read() {
    let copied: Value = serde_json::from_str(&stored("browser.json")).unwrap();
    let lesson = format!("title: T\nsteps:\n{}", copied["step"].as_str().unwrap());
    let sandbox =
        Sandbox::with(&[("a.yaml", &lesson), ("a.txt", copied["record"].as_str().unwrap())]);
    assert_eq!(sandbox.run("check a.yaml --strict --json").exits(0).json()["claims"], 1);
    assert_eq!(sandbox.run("replay a.txt --json").exits(0).json()["moves"], 2);
}
