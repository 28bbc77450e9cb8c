//! A build loses nobody's file.

use std::fs;

use crate::support::{Sandbox, finish, lesson};

fn built() -> Sandbox {
    let sandbox = Sandbox::with(&[
        ("lessons/a.yaml", &lesson(&["play: A6L"])),
        ("lessons/b.yaml", &lesson(&["play: A7L"])),
    ]);
    sandbox.run("build").exits(0);
    sandbox
}

#[test]
fn it_keeps_strangers_files_and_removes_its_own_stale_ones() {
    let sandbox = built();
    sandbox.write("site/CNAME", "mine");
    sandbox.write("site/en/notes.html", "mine");
    fs::remove_file(sandbox.path("lessons/b.yaml")).unwrap();
    sandbox.run("build").exits(0);
    assert!(!sandbox.path("site/en/b.html").exists());
    sandbox.run("build --format markdown").exits(0);
    assert!(!sandbox.path("site/assets").exists() && sandbox.path("site/en/a.md").exists());
    assert_eq!([sandbox.read("site/CNAME"), sandbox.read("site/en/notes.html")], ["mine", "mine"]);
}

#[test]
fn it_refuses_a_folder_that_is_not_its_own() {
    let sandbox = built();
    sandbox.write("theirs/letter.txt", "mine");
    sandbox.write(
        "damaged/.ubao-manifest.json",
        "{\"format\": 1, \"files\": [\"../theirs/letter.txt\"]}",
    );
    sandbox.write("site/en/c.html", "mine");
    sandbox.write("lessons/c.yaml", lesson(&["play: A6R"]));
    let before = sandbox.tree(".");
    for out in [".", "..", "lessons", "theirs", "damaged", "site", "theirs/letter.txt"] {
        sandbox.run(&format!("build --out {out}")).exits(2);
        assert!(sandbox.tree(".") == before, "{out}");
    }
}

#[test]
fn a_failed_build_changes_nothing() {
    let sandbox = built();
    let before = sandbox.tree("site");
    sandbox.write("lessons/a.yaml", lesson(&["play: A6R"]));
    sandbox.write("lessons/b.yaml", lesson(&["play: A7L, expect: {ends: A1}"]));
    sandbox.run("build").exits(1).says("Nothing was written");
    sandbox.run("build --out new/site").exits(1);
    assert!(sandbox.tree("site") == before && !sandbox.path("new").exists());
}

#[cfg(unix)]
#[test]
fn a_build_that_is_killed_or_runs_out_of_room_leaves_whole_pages_and_is_mended() {
    // The limit on a file's size kills the build in mid-write, or fails the write if the signal is ignored.
    for prelude in ["", "trap '' XFSZ;"] {
        let sandbox = built();
        let before = sandbox.tree("site");
        sandbox.write("lessons/a.yaml", lesson(&["play: A6R"]));
        for out in ["site", "fresh"] {
            let mut limited = std::process::Command::new("sh");
            let script =
                format!("{prelude} ulimit -c 0; ulimit -f 16; exec \"$0\" build --out {out}");
            limited
                .args(["-c", &script, env!("CARGO_BIN_EXE_ubao")])
                .current_dir(sandbox.path("."));
            assert_ne!(finish(limited, "").status, 0);
        }
        let mut left = sandbox.tree("site");
        left.retain(|path, _| !path.starts_with(".ubao-staging"));
        assert!(left == before);
        ["site", "fresh", "clean"]
            .into_iter()
            .for_each(|out| _ = sandbox.run(&format!("build --out {out}")).exits(0));
        assert!(
            sandbox.tree("site") == sandbox.tree("clean")
                && sandbox.tree("fresh") == sandbox.tree("clean")
        );
    }
}

#[cfg(unix)]
#[test]
fn it_does_not_write_or_delete_through_a_link() {
    let sandbox = built();
    fs::rename(sandbox.path("site/en"), sandbox.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink(sandbox.path("elsewhere"), sandbox.path("site/en")).unwrap();
    let before = sandbox.tree("elsewhere");
    sandbox.run("build --format markdown").exits(2);
    sandbox.write("lessons/course.yaml", "languages: [ca]");
    sandbox.run("build").exits(0);
    assert!(sandbox.tree("elsewhere") == before);
}

#[test]
fn a_manifest_in_format_1_is_read() {
    let manifest = "{\"format\": 1, \"files\": [\"en/old.html\"]}";
    let sandbox = Sandbox::with(&[
        ("lessons/a.yaml", &lesson(&["play: A6L"])),
        ("site/en/old.html", "old"),
        ("site/.ubao-manifest.json", manifest),
    ]);
    sandbox.run("build").exits(0);
    assert!(!sandbox.path("site/en/old.html").exists());
}

#[test]
fn a_folder_with_only_housekeeping_in_it_is_empty() {
    let sandbox = built();
    ["out/.DS_Store", "out/.git/HEAD", "out/Thumbs.db"]
        .iter()
        .for_each(|name| sandbox.write(name, "mine"));
    sandbox.run("build --out out").exits(0);
    assert_eq!(sandbox.read("out/.git/HEAD"), "mine");
}

#[cfg(unix)]
#[test]
fn a_build_that_can_not_write_in_a_subfolder_changes_nothing() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let sandbox = built();
    sandbox.write("lessons/course.yaml", "languages: [en, es, ca]");
    sandbox.run("build").exits(0);
    sandbox.write("lessons/a.yaml", lesson(&["play: A6R"]));
    fs::rename(sandbox.path("lessons/b.yaml"), sandbox.path("lessons/c.yaml")).unwrap();
    let allow = |path: &std::path::Path, mode| {
        fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap()
    };
    // The superuser may write anywhere, so the build is run by nobody, from where nobody can reach it.
    fs::copy(env!("CARGO_BIN_EXE_ubao"), sandbox.path("ubao")).unwrap();
    walkdir::WalkDir::new(sandbox.path("."))
        .into_iter()
        .for_each(|entry| allow(entry.unwrap().path(), 0o777));
    allow(&sandbox.path("site/es"), 0o555);
    let before = sandbox.tree("site");
    let mut build = std::process::Command::new("sh");
    build.args(["-c", "./ubao build"]).current_dir(sandbox.path("."));
    if sandbox.path(".").metadata().unwrap().uid() == 0 {
        build.uid(65_534);
    }
    finish(build, "").exits(2).says("site/es");
    assert!(sandbox.tree("site") == before);
    allow(&sandbox.path("site/es"), 0o755);
}
