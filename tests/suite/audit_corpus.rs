//! The audit, measured on generated documents.

use crate::documents::{STYLES, Score, document};
use crate::support::Sandbox;

#[test]
fn misprints_are_corrected_and_sound_diagrams_left_alone() {
    let documents: Vec<_> =
        (0..30 * STYLES).map(|seed| document(seed as u64, seed % STYLES, 10)).collect();
    let sandbox = Sandbox::new();
    documents
        .iter()
        .for_each(|document| sandbox.write(&format!("pages/{}", document.name), &document.text));
    let json = sandbox.run("audit pages --fix --json").json();
    let mut score = Score::default();
    let mut restored = 0;
    for document in &documents {
        let is_its =
            |found: &&serde_json::Value| found["file"].as_str().unwrap().ends_with(&document.name);
        let found: Vec<_> = json["diagrams"].as_array().unwrap().iter().filter(is_its).collect();
        score.add(document, &found);
        restored +=
            usize::from(sandbox.read(&format!("pages/{}", document.name)) == document.sound_text);
    }
    assert_eq!(score.misread, 0, "{score:?}");
    assert!(score.misprints > 400 && score.corrected * 100 >= score.misprints * 95, "{score:?}");
    assert!(score.flagged * 100 <= score.sound && score.misfixed * 100 <= score.fixed, "{score:?}");
    assert!(
        restored * 100 >= documents.len() * 85,
        "only {restored} pages are again byte for byte as they should be"
    );
}
