//! Auditing many pages and long pages, and how often the audit is right.

use std::fs;

use serde_json::Value;

use crate::documents::{Document, STYLES, Score, document};
use crate::support::{Table, median, timed, ubao};

/// The seconds that it takes to audit some documents, and the score.
fn audit(documents: &[Document]) -> (f64, Score) {
    let scratch = tempfile::tempdir().expect("a scratch folder can be made");
    documents.iter().for_each(|document| {
        fs::write(scratch.path().join(&document.name), &document.text).expect("it can be written")
    });
    let time =
        median((0..3).map(|_| timed(&mut ubao(scratch.path(), &["audit", ".", "--json"])).0));
    let json: Value = serde_json::from_str(
        &timed(&mut ubao(scratch.path(), &["audit", ".", "--json", "--fix"])).1,
    )
    .expect("the audit prints JSON");
    let found = json["diagrams"].as_array().map_or(&[][..], Vec::as_slice);
    let mut score = Score::default();
    for document in documents {
        let is_its = |found: &&Value| {
            found["file"].as_str().is_some_and(|file| file.ends_with(&document.name))
        };
        score.add(document, &found.iter().filter(is_its).collect::<Vec<_>>());
    }
    (time.as_secs_f64(), score)
}

pub(crate) fn run(table: &mut Table) {
    // These seeds are not the ones that the tests use.
    let pages = |count: usize| {
        (0..count).map(|page| document(50_000 + page as u64, page % STYLES, 10)).collect::<Vec<_>>()
    };
    let long = |diagrams: usize| vec![document(90_000, 1, diagrams)];
    let (thousand, score) = audit(&pages(1_000));
    for (work, time, larger) in [
        ("1000 pages of 10 diagrams", thousand, audit(&pages(4_000)).0),
        ("one page of 1000 diagrams", audit(&long(1_000)).0, audit(&long(4_000)).0),
    ] {
        let figure = format!("{time:.2} s, and ×{:.1} for four times as many", larger / time);
        table.row(work, &figure, "5 s, and ×5", time <= 5.0 && larger <= 5.0 * time);
    }
    let Score { misread, misprints, corrected, fixed, misfixed, sound, flagged } = score;
    table.row(
        "boards misread",
        &format!("{misread} of {}", sound + misprints),
        "none",
        misread == 0,
    );
    let figure =
        format!("{corrected} of {misprints}; --fix rewrote {fixed}, {misfixed} of them wrongly");
    table.row("misprints corrected", &figure, "95%", corrected * 100 >= misprints * 95);
    table.row(
        "sound diagrams flagged",
        &format!("{flagged} of {sound}"),
        "1%",
        flagged * 100 <= sound,
    );
}
