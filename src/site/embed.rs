//! Figures for pages that are not a course's: an mdBook chapter, an audit's report.

use std::collections::BTreeMap;

use tera::Context;

use super::Format;
use super::steps::{self, DrawnFrame, FrameDrawer};
use super::templates::Templates;
use super::writer::{Links, Writer};
use crate::diagnostic::Diagnostic;
use crate::diagram::Artist;
use crate::i18n::Catalog;
use crate::story::view::Mark;
use crate::verify::{Course, Figure, Image, Lesson, Prose, Term};

/// A writer for texts that have no site round them.
fn unlinked<'a>(words: &'a Catalog, glossary: &'a [Term]) -> Writer<'a> {
    static NO_IMAGES: BTreeMap<String, Image> = BTreeMap::new();
    Writer {
        words,
        glossary,
        images: &NO_IMAGES,
        format: Format::Html,
        links: Links::Nowhere,
        root: "",
        terms: Default::default(),
        notes: Default::default(),
    }
}

/// Each step as HTML that needs no style sheet. It is one line, so that Markdown passes it through.
pub(crate) fn embed(lesson: &Lesson, words: &Catalog) -> Result<Vec<String>, Diagnostic> {
    let templates = Templates::new(&[])?;
    let writer = unlinked(words, &[]);
    let to_markup = &mut |frame: DrawnFrame<'_>| {
        frame.drawing.to_string().replacen("<svg", "<svg style=\"max-width:100%;height:auto\"", 1)
    };
    let artist = &Artist::new(words, &[]);
    let mut drawer = FrameDrawer { artist, writer: &writer, to_markup };
    let mut exercises = 0;
    let html = lesson.steps.iter().map(|step| {
        let drawn = drawer.draw(step, |view| view);
        let mut context = Context::new();
        context.insert(
            "step",
            &steps::step(step, step.anchor.clone(), &drawn, &mut exercises, false, &writer),
        );
        context.insert("hint", &words.word("page-hint"));
        context.insert("answer", &words.word("page-answer"));
        Ok(templates.render("embedded.html", &context)?.replace(">\n", ">").replace('\n', "&#10;"))
    });
    html.collect()
}

/// A page with its styles inside it, from a built-in template.
pub(crate) fn standalone_page(
    template: &str,
    page: &impl serde::Serialize,
) -> Result<String, Diagnostic> {
    let mut context = Context::new();
    context.insert("page", page);
    context.insert("style", super::assets::BUILT_IN_STYLE);
    Templates::new(&[])?.render(template, &context)
}

/// A figure's marks, each with its label in the language of `words`.
pub(crate) fn marks_of(figure: &Figure, course: &Course, words: &Catalog) -> Vec<(Mark, String)> {
    steps::worded_marks(figure, &unlinked(words, &course.glossary))
}

/// Just the words of a text, on one line.
pub(crate) fn plain(prose: &Prose, course: &Course, words: &Catalog) -> String {
    unlinked(words, &course.glossary).plain(prose)
}
