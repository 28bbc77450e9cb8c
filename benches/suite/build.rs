//! Building large courses, beside Hugo copying ready-made figures into as many pages.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use ubao::rules::{Position, Rules};

use crate::support::{Table, median, ubao, watched};

const STEPS: usize = 10;
const RUNS: usize = 5;
const PARAGRAPH: &str = "The player looks along the **front row** for a hole that faces seeds, since a capture is \
    compulsory, and otherwise sows a takasa. Follow the seeds one by one, and see where the last of them falls.";

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().expect("a file has a folder"))
        .and_then(|()| fs::write(path, text))
        .expect("the scratch folder can be written");
}

/// Ten moves of a random game, from a random point in it.
fn lesson(number: usize, random: &mut fastrand::Rng) -> String {
    loop {
        let next = |&(_, position): &(String, Position)| {
            let open = position.moves().filter(|(_, next)| next.winner().is_none());
            random.choice(open.collect::<Vec<_>>()).map(|(played, next)| (played.to_string(), next))
        };
        let game: Vec<_> =
            std::iter::successors(Some((String::new(), Position::start(Rules::default()))), next)
                .skip(number % 40)
                .take(STEPS + 1)
                .collect();
        if game.len() <= STEPS {
            continue;
        }
        let mut text = format!("title: Lesson {number}\nsteps:\n");
        for (index, (played, position)) in game[1..].iter().enumerate() {
            let rows = position
                .board()
                .rows()
                .map(|row| row.map(|seeds| seeds.to_string()).join(" "))
                .join("\n        ");
            let board =
                if index == 0 { format!("    board: {}\n", game[0].1) } else { String::new() };
            _ = write!(
                text,
                "  - text: {PARAGRAPH}\n{board}    play: {played}\n    frames: result\n    expect:\n      board: |\n        {rows}\n"
            );
        }
        return text;
    }
}

fn course(folder: &Path, lessons: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    (0..lessons).for_each(|number| {
        write(&folder.join(format!("lessons/{number}.yaml")), &lesson(number, &mut random))
    });
}

fn hugo_site(folder: &Path, pages: usize) {
    write(
        &folder.join("hugo.toml"),
        "disableKinds = ['taxonomy', 'term', 'rss', 'sitemap']\n[markup.goldmark.renderer]\nunsafe = true\n",
    );
    write(
        &folder.join("layouts/single.html"),
        "<!doctype html><title>{{ .Title }}</title>{{ .Content }}",
    );
    write(
        &folder.join("layouts/list.html"),
        "<!doctype html>{{ range .Pages }}<a href=\"{{ .RelPermalink }}\">{{ .Title }}</a>{{ end }}",
    );
    for page in 0..pages {
        let mut text = format!("---\ntitle: Lesson {page}\n---\n");
        for step in 0..STEPS {
            let holes: String = (0..80)
                .map(|hole| {
                    format!(
                        "<circle cx=\"{:03}\" cy=\"{:03}\" r=\"24\" fill=\"#5b3a1e\"/>\n",
                        hole * 7,
                        (page + step) % 999
                    )
                })
                .collect();
            write(
                &folder.join(format!("content/{page}/{step}.svg")),
                &format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{holes}</svg>"),
            );
            _ = write!(text, "\n{PARAGRAPH}\n\n![Figure]({step}.svg)\n");
        }
        write(&folder.join(format!("content/{page}/index.md")), &text);
    }
}

/// A build into a new folder: its time, its peak memory in KiB, and the bytes that it wrote.
fn measure(build: &Command, out: &str) -> (Duration, u64, u64) {
    let folder = build.get_current_dir().expect("a build has a folder");
    // Writing back the last build's files would be counted against this one.
    Command::new("sync").status().expect("sync can be run");
    let mut whole = Command::new(build.get_program());
    let (time, memory) = watched(whole.args(build.get_args()).arg(out).current_dir(folder), None);
    assert!(folder.join(out).exists(), "{build:?} wrote nothing");
    let files = walkdir::WalkDir::new(folder.join(out))
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    // Emptied, so that gigabytes of cache don't pile up from run to run. Deleting them would slow
    // the next build's new files on ext4, and Hugo's most of all.
    let emptied = |file: walkdir::DirEntry| {
        let bytes = file.metadata().expect("the file is there").len();
        fs::File::create(file.path()).expect("the scratch folder can be written");
        bytes
    };
    (time, memory, files.map(emptied).sum())
}

fn medians(runs: &[(Duration, u64, u64)]) -> (f64, u64, f64) {
    (
        median(runs.iter().map(|run| run.0)).as_secs_f64(),
        median(runs.iter().map(|run| run.1)) / 1024,
        runs[0].2 as f64 / 1e6,
    )
}

pub(crate) fn run(table: &mut Table) {
    let scratch = tempfile::tempdir().expect("a scratch folder can be made");
    let sizes = [100, 1_000, 10_000];
    let builds = sizes.map(|lessons| {
        let folder = scratch.path().join(lessons.to_string());
        course(&folder, lessons);
        ubao(&folder, &["build"])
    });
    let mut builds = Vec::from(builds.map(|mut build| {
        build.arg("--out");
        build
    }));
    let program = std::env::var_os("HUGO").unwrap_or("hugo".into());
    let version = Command::new(&program).arg("version").output().ok();
    if let Some(version) = &version {
        print!("       {}", String::from_utf8_lossy(&version.stdout));
        hugo_site(&scratch.path().join("hugo"), 1_000);
        let mut hugo = Command::new(program);
        hugo.args(["--quiet", "--destination"]).current_dir(scratch.path().join("hugo"));
        builds.push(hugo);
    }
    // The builds take turns, so that a change in the machine's load falls on all of them.
    let mut runs = vec![Vec::new(); builds.len()];
    for round in 0..RUNS {
        builds
            .iter()
            .zip(&mut runs)
            .for_each(|(build, runs)| runs.push(measure(build, &format!("out-{round}"))));
    }
    let figures: Vec<_> = runs.iter().map(|runs| medians(runs)).collect();
    for (lessons, (time, memory, bytes)) in sizes.iter().zip(&figures) {
        println!("       {lessons} lessons: {time:.2} s, {memory} MiB, {bytes:.1} MB written");
    }
    for (pair, sizes) in figures[..3].windows(2).zip(sizes.windows(2)) {
        let (time, bytes) = (pair[1].0 / pair[0].0, pair[1].2 / pair[0].2);
        table.row(
            &format!("from {} to {} lessons", sizes[0], sizes[1]),
            &format!("time ×{time:.1}, bytes ×{bytes:.1}"),
            "×12",
            time.max(bytes) <= 12.0,
        );
    }
    match figures.get(3) {
        Some(&(time, memory, _)) => {
            let figure = format!(
                "{:.2} of its {time:.2} s, {} of its {memory} MiB",
                figures[1].0 / time,
                figures[1].1
            );
            table.row(
                "1000 lessons beside Hugo",
                &figure,
                "0.45, and less memory",
                figures[1].0 <= 0.45 * time && figures[1].1 < memory,
            );
        }
        None => table.row(
            "1000 lessons beside Hugo",
            "not measured: put hugo on PATH, or set HUGO",
            "0.45",
            false,
        ),
    }
}
