//! The audit in every layout and format, with the office files and the PDFs made by real programs.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::documents::document;
use crate::handouts::{FORMS, Form, Handout, Tally, handouts, names, tally};
use crate::support::{Table, median, timed, ubao, watched};

/// The tests use other seeds.
const TEXT_SEEDS: std::ops::Range<u64> = 1_000..1_200;
const CONVERTED_SEEDS: std::ops::Range<u64> = 1_000..1_020;

/// Makes, in a folder, a file with that extension of each of some files there.
type Program = fn(&Path, &[String], &str);

fn run_in(folder: &Path, program: &str, args: &[&str]) {
    let mut command = Command::new(program);
    command.args(args).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}

fn renamed(file: &str, extension: &str) -> String {
    Path::new(file).with_extension(extension).display().to_string()
}

fn pandoc(folder: &Path, files: &[String], extension: &str) {
    files
        .iter()
        .for_each(|file| run_in(folder, "pandoc", &[file, "-o", &renamed(file, extension)]));
}

fn libreoffice(folder: &Path, files: &[String], extension: &str) {
    let args = ["--headless", "--infilter=HTML (StarWriter)", "--convert-to", extension];
    run_in(
        folder,
        "soffice",
        &Vec::from_iter(args.into_iter().chain(files.iter().map(String::as_str))),
    );
}

fn chromium(folder: &Path, files: &[String], extension: &str) {
    // Chromium's sandbox does not run as root.
    let is_root = std::env::var("HOME").is_ok_and(|home| home == "/root");
    for file in files {
        let out = format!("--print-to-pdf={}", renamed(file, extension));
        let args = ["--no-sandbox", "--headless", "--disable-background-networking", &out, file];
        run_in(folder, "chromium", &args[usize::from(!is_root)..]);
    }
}

fn pdflatex(folder: &Path, files: &[String], _: &str) {
    files.iter().for_each(|file| run_in(folder, "pdflatex", &["-interaction=batchmode", file]));
}

const CONVERSIONS: [(&str, Program, &str, &[&str]); 7] = [
    ("pandoc", pandoc, "docx", &["table.html", "monospaced.html"]),
    ("pandoc", pandoc, "odt", &["table.html", "monospaced.html"]),
    ("LibreOffice", libreoffice, "docx", &["table.html", "blanks.html", "monospaced.html"]),
    ("LibreOffice", libreoffice, "odt", &["table.html", "blanks.html", "monospaced.html"]),
    ("LibreOffice", libreoffice, "pdf", &["table.html", "monospaced.html"]),
    (
        "Chromium",
        chromium,
        "pdf",
        &["table.html", "blanks.html", "abreast.html", "monospaced.html", "columns.html"],
    ),
    ("pdfLaTeX", pdflatex, "pdf", &["tabular.tex", "array.tex", "verbatim.tex"]),
];

/// Writes some handouts, and gives each file's name and text.
fn write(folder: &Path, handouts: &[Handout], form: &Form) -> Vec<(String, String)> {
    let own = |(index, handout): (usize, &Handout)| {
        names(index, form.name).into_iter().zip(handout.texts(form))
    };
    let files: Vec<_> = handouts.iter().enumerate().flat_map(own).collect();
    files
        .iter()
        .for_each(|(name, text)| fs::write(folder.join(name), text).expect("it can be written"));
    files
}

fn audit(folder: &Path, files: &[String]) -> Value {
    let args = ["audit", "--fix", "--json"].into_iter().chain(files.iter().map(String::as_str));
    serde_json::from_str(&timed(&mut ubao(folder, &Vec::from_iter(args))).1)
        .expect("it prints JSON")
}

fn row(table: &mut Table, work: &str, tally: &Tally, harmed: usize) {
    let Tally { diagrams, proved, flagged, misprints, caught } = tally;
    let figure = format!(
        "{proved} of {diagrams} proved, {flagged} flagged; {caught} of {misprints} caught; {harmed} harmed"
    );
    table.row(work, &figure, "90%, none; 90%; none", tally.meets_the_target() && harmed == 0);
}

fn scratch() -> tempfile::TempDir {
    tempfile::tempdir().expect("a scratch folder can be made")
}

pub(crate) fn layouts(table: &mut Table) {
    for form in &FORMS {
        let (scratch, handouts) = (scratch(), handouts(form, TEXT_SEEDS));
        let files = write(scratch.path(), &handouts, form);
        let json = audit(scratch.path(), &[".".to_owned()]);
        let is_harmed = |pair: &&[(String, String)]| {
            let now = |at: usize| {
                fs::read_to_string(scratch.path().join(&pair[at].0)).expect("it is there")
            };
            now(0) != pair[0].1
                || (now(1) != pair[1].1 && now(1).replace(' ', "") != pair[0].1.replace(' ', ""))
        };
        row(
            table,
            form.name,
            &tally(&handouts, form.name, &json),
            files.chunks(2).filter(is_harmed).count(),
        );
    }
}

pub(crate) fn formats(table: &mut Table) {
    for (name, program, extension, sources) in CONVERSIONS {
        for form in FORMS.iter().filter(|form| sources.contains(&form.name)) {
            let (scratch, handouts) = (scratch(), handouts(form, CONVERTED_SEEDS));
            let files: Vec<_> =
                write(scratch.path(), &handouts, form).into_iter().map(|file| file.0).collect();
            program(scratch.path(), &files, extension);
            let made: Vec<_> = files.iter().map(|file| renamed(file, extension)).collect();
            let bytes =
                || Vec::from_iter(made.iter().map(|file| fs::read(scratch.path().join(file)).ok()));
            let (before, json) = (bytes(), audit(scratch.path(), &made));
            let harmed =
                before.iter().zip(bytes()).filter(|(before, after)| *before != after).count();
            let tally = tally(&handouts, &renamed(form.name, extension), &json);
            row(table, &format!("{} as {extension} by {name}", form.name), &tally, harmed);
        }
    }
}

/// Each page has two diagrams, and 400 words more.
pub(crate) fn long_pdf(table: &mut Table) {
    let (scratch, words) =
        (scratch(), "The masters of Zanzibar play quickly, and seldom count aloud. ".repeat(40));
    let text = document(90_000, 9, 400).text;
    let diagrams: Vec<_> = text.split_inclusive("</pre>").collect();
    let page =
        |two: &[&str]| format!("<div style='break-before:page'>{}<p>{words}</div>", two.concat());
    let html: String = diagrams.chunks_exact(2).map(page).collect();
    fs::write(scratch.path().join("a.html"), html).expect("it can be written");
    chromium(scratch.path(), &["a.html".to_owned()], "pdf");
    let json = audit(scratch.path(), &["a.pdf".to_owned()]);
    let (found, pages) =
        (json["diagrams"].as_array().map_or(0, Vec::len), &json["diagrams"][399]["page"]);
    let runs: Vec<_> =
        (0..5).map(|_| watched(&ubao(scratch.path(), &["audit", "a.pdf"]), None)).collect();
    let (time, memory) = (
        median(runs.iter().map(|run| run.0)).as_secs_f64(),
        median(runs.iter().map(|run| run.1)) >> 10,
    );
    let figure = format!("{time:.2} s and {memory} MiB, for {found} diagrams on {pages} pages");
    table.row(
        "a long PDF",
        &figure,
        "5 s and 300 MiB",
        time <= 5.0 && memory <= 300 && *pages == 200,
    );
}
