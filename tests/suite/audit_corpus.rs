//! The audit, measured on generated documents.

use serde_json::Value;

use crate::documents::{Document, STYLES, Score, document};
use crate::support::Sandbox;

fn documents(count: usize, diagrams: usize) -> Vec<Document> {
    (0..count).map(|seed| document(seed as u64, seed % STYLES, diagrams)).collect()
}

/// Audits and fixes the documents. Gives the score, and each one's text afterwards.
fn fix(documents: &[Document]) -> (Score, Vec<String>) {
    let (sandbox, path) =
        (Sandbox::new(), |document: &Document| format!("pages/{}", document.name));
    documents.iter().for_each(|document| sandbox.write(&path(document), &document.text));
    let json: Value = sandbox.run("audit pages --fix --json").json();
    assert_eq!(json["unread"], Value::Array(Vec::new()));
    (
        Score::of(documents, &json),
        documents.iter().map(|document| sandbox.read(&path(document))).collect(),
    )
}

#[test]
fn sound_documents_are_left_alone() {
    let documents: Vec<_> = documents(2_000, 6).into_iter().map(Document::mended).collect();
    let (score, texts) = fix(&documents);
    assert_eq!((score.misread, score.sound), (0, 12_000), "{score:?}");
    assert!(score.flagged * 1_000 <= score.sound, "{score:?}");
    documents
        .iter()
        .zip(texts)
        .for_each(|(document, text)| assert!(text == document.text, "{}", document.name));
}

#[test]
fn misprints_are_corrected_and_nothing_is_rewritten_wrongly() {
    let documents = documents(50 * STYLES, 10);
    let (score, texts) = fix(&documents);
    assert_eq!((score.misread, score.misfixed), (0, 0), "{score:?}");
    assert!(score.misprints > 800 && score.corrected * 100 >= score.misprints * 95, "{score:?}");
    assert!(score.fixed * 4 >= score.misprints * 3, "{score:?}");
    let is_restored = |(document, text): &(&Document, &String)| **text == document.sound_text;
    let restored = documents.iter().zip(&texts).filter(is_restored).count();
    assert!(
        restored * 10 >= documents.len() * 7,
        "only {restored} pages are again as they should be"
    );
}

#[test]
fn a_coincidence_gets_nothing_rewritten() {
    let documents = [
        (501_499, 11), // Hidden rows, and a seed that seems left behind.
        (503_176, 8),  // Seeds left behind in a new position, two moves before.
        (503_983, 11), // A sound board that equals the misprint before it.
        (700_625, 1),  // A near miss of two moves, the first out of turn.
        (701_122, 6),  // Two misprints that agree, after a long gap.
        (703_380, 8),  // Two misprints that agree, one played from the other.
        (711_528, 8),  // A longer line that leads to the next diagram too.
    ];
    let (score, _) = fix(&documents.map(|(seed, style)| document(seed, style, 10)));
    assert_eq!((score.misread, score.misfixed), (0, 0), "{score:?}");
}

#[test]
fn a_document_of_many_batches_is_read_as_one() {
    let (start, after) = ("0 2 2 6 0 0 0 0\n0 0 0 0 6 2 2 0", "0 2 2 6 0 0 0 0\n0 0 1 1 7 0 2 0");
    let board = |fronts: &str| {
        format!("{}\n\n0 0 0 0 0 0 0 0\n{fronts}\n0 0 0 0 0 0 0 0\n\n", "Words. ".repeat(40))
    };
    let text = |last: &str| board(start) + &board(after).repeat(1_999) + &board(last);
    let sandbox = Sandbox::with(&[("a.txt", &text("1 2 3 6 0 0 1 0\n0 0 0 1 7 0 2 0"))]);
    let json = sandbox.run("audit a.txt --fix --json").exits(0).json();
    let last = &json["diagrams"][2_000];
    assert_eq!(
        (&last["from"], &last["fixed"], &last["line"]),
        (&1_999.into(), &true.into(), &14_003.into())
    );
    assert!(sandbox.read("a.txt") == text("1 2 3 6 0 0 0 0\n0 0 0 1 7 0 2 0"));
}
