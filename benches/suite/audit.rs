//! Auditing many pages and long pages, and how often the audit is right.

use std::fs;

use serde_json::Value;

use crate::documents::{Document, STYLES, Score, document};
use crate::support::{Table, timed, ubao};

/// The seconds that it takes to audit some documents, and the JSON of then fixing them.
fn audit(documents: &[Document]) -> (f64, Value) {
    let scratch = tempfile::tempdir().expect("a scratch folder can be made");
    documents.iter().for_each(|document| {
        fs::write(scratch.path().join(&document.name), &document.text).expect("it can be written")
    });
    let time = timed(&mut ubao(scratch.path(), &["audit", ".", "--json"])).0;
    let json = timed(&mut ubao(scratch.path(), &["audit", ".", "--json", "--fix"])).1;
    (time.as_secs_f64(), serde_json::from_str(&json).expect("the audit prints JSON"))
}

/// The tests use other seeds, apart from a few of these on which the audit is easily misled.
fn pages(count: usize) -> Vec<Document> {
    (0..count).map(|page| document(500_000 + page as u64, page % STYLES, 10)).collect()
}

pub(crate) fn run(table: &mut Table) {
    let (many, long) = (pages(4_000), |diagrams| [document(90_000, 1, diagrams)]);
    let (longer, json) = audit(&many);
    for (work, time, larger) in [
        ("400 pages of 10 diagrams", audit(&many[..400]).0, longer),
        ("one page of 400 diagrams", audit(&long(400)).0, audit(&long(4_000)).0),
    ] {
        let figure = format!("{time:.2} s, and ×{:.1} for ten times as many", larger / time);
        table.row(work, &figure, "8 s, and ×15", time <= 8.0 && larger <= 15.0 * time);
    }
    let Score { misread, misprints, corrected, fixed, misfixed, sound, flagged } =
        Score::of(&many, &json);
    table.row(
        "boards misread",
        &format!("{misread} of {}", sound + misprints),
        "none",
        misread == 0,
    );
    let front_only: Vec<_> = many.into_iter().filter(|document| document.front_only).collect();
    let front = Score::of(&front_only, &json);
    let figure = format!(
        "{corrected} of {misprints}; {} of {} with front rows only",
        front.corrected, front.misprints
    );
    table.row("misprints corrected", &figure, "95%", corrected * 100 >= misprints * 95);
    table.row(
        "rewritten",
        &format!("{fixed}, {misfixed} of them wrongly"),
        "none wrongly",
        misfixed == 0,
    );
    table.row(
        "sound diagrams flagged among misprints",
        &format!("{flagged} of {sound}"),
        "0.1%",
        flagged * 1_000 <= sound,
    );

    let mended: Vec<_> = pages(4_000).into_iter().map(Document::mended).collect();
    let Score { misfixed, sound, flagged, .. } = Score::of(&mended, &audit(&mended).1);
    let figure = format!("{flagged} of {sound} flagged, {misfixed} rewritten");
    table.row("sound pages", &figure, "0.1%, and none", flagged * 1_000 <= sound && misfixed == 0);
}
