//! A document as a lesson.

use std::ops::Range;

use super::Images;
use super::blocks::{Block, Blocks, Sort};
use super::figures::{Writer, id, is_a_figure};
use super::inline::{self, Figures};
use super::marked::Marked;
use super::text::literal;
use crate::audit::{Audit, Finding, Label};
use crate::document::{Style, Styled};
use crate::explain::Verdict;
use crate::i18n::Language;
use crate::lesson::draft::Draft;
use crate::rules::{Notation, Rules, Variant};
use crate::typed::IGNORE;

const LONGEST_TITLE: usize = 90;
/// A text of more bytes goes on in another step.
const LONGEST_TEXT: usize = 8 << 10;
const SENTENCE_ENDS: [char; 4] = ['.', ':', '?', '!'];

/// The lesson that shows a document's diagrams among its prose. A wrong diagram stays wrong, as a
/// claim, so that checking the lesson points it out.
pub(crate) fn of_document(
    audit: &Audit,
    findings: &[Finding],
    name: &str,
    language: &Language,
    rules: Rules,
    images: &mut Images<'_>,
) -> String {
    let (marked, figures) = (&Marked::of(&audit.page), &figures(findings));
    let captions: Vec<_> = findings.iter().map(|finding| caption_place(finding, marked)).collect();
    let mut taken: Vec<_> = captions.iter().flatten().cloned().collect();
    taken.sort_by_key(|caption| caption.start);
    let mut blocks = Blocks { marked, figures, images, captions: &taken, pictures: 0 };
    let (mut texts, mut end) = (Vec::new(), 0);
    for place in findings.iter().map(|finding| marked.place(finding.found.diagram.lines)) {
        texts.push(blocks.within(end..place.start.max(end)));
        end = end.max(place.end);
    }
    texts.push(blocks.within(end..marked.text.len()));
    let title = take_title(&mut texts[0]).unwrap_or_else(|| literal(name));
    let rules = rules.with_variant(variant(findings));
    let draft = Draft::new(&title, language, rules, Notation::Donkers);
    let mut writer = Writer { draft, left: Vec::new(), rules };
    writer.draft.head_key("source", &literal(name));
    for (index, text) in texts.into_iter().enumerate() {
        let (heading, mut text) = write_all_but_the_last_step(text, &mut writer.draft);
        let finding = findings.get(index);
        begin_step(&mut writer.draft, finding.map(|_| id(index)), heading);
        let caption = finding
            .filter(|_| captions[index].is_some())
            .and_then(|own| own.found.words.caption.as_deref());
        let drawn = finding.filter(|finding| is_a_figure(finding));
        if let (Some(finding), None) = (finding, drawn) {
            text.extend([as_typed(finding, audit)].into_iter().chain(caption.map(literal)));
        }
        if !text.is_empty() {
            writer.draft.text("text", &text.join("\n\n"));
        }
        let left = drawn.and_then(|finding| writer.diagram(finding).ok()?);
        writer.left.push(left);
        // The lesson numbers its figures itself.
        let caption = caption.map(|own| Label::of(own).map_or(own, |(_, words)| words));
        if let Some(words) = caption.filter(|words| drawn.is_some() && !words.is_empty()) {
            writer.draft.text("caption", &inline::markdown(words, 0..words.len(), &[], figures));
        }
    }
    writer.draft.finish()
}

fn variant(findings: &[Finding]) -> Variant {
    let known = findings.iter().filter_map(|finding| finding.explanation.known);
    let mut variants = known.map(|known| known.setup.rules.variant()).peekable();
    let is_kujifunza = variants.peek().is_some() && variants.all(|own| own == Variant::Kujifunza);
    if is_kujifunza { Variant::Kujifunza } else { Variant::Zanzibar }
}

/// A number that two diagrams have refers to neither.
fn figures(findings: &[Finding]) -> Figures {
    let (mut figures, mut twice) = (Figures::new(), Vec::new());
    for (index, finding) in findings.iter().enumerate().filter(|(_, own)| is_a_figure(own)) {
        if let Some((label, _)) = finding.found.words.caption.as_deref().and_then(Label::of) {
            twice.extend(figures.insert(label, id(index)).map(|_| label));
        }
    }
    twice.iter().for_each(|label| drop(figures.remove(label)));
    figures
}

/// The place of the line that is to be a figure's caption. An audit takes any short line beside a
/// board for one, but a sentence or a heading stays what it is.
fn caption_place(finding: &Finding, marked: &Marked) -> Option<Range<usize>> {
    let place = marked.place(finding.found.caption_line?);
    let caption = finding.found.words.caption.as_deref()?;
    let last_words = marked.text[..place.start].trim_end().len();
    let is_its_own = |own: &&Styled| match own.style {
        Style::Item { .. } => (last_words..place.end).contains(&own.range.start),
        _ => own.range.start < place.end && place.start < own.range.end,
    };
    let styles = marked.styles.iter().filter(is_its_own);
    let mut styles = styles.map(|own| &own.style).filter(|style| style.is_of_a_block());
    let is_first = !marked.text[..place.start].contains(char::is_alphanumeric);
    let is_phrase = !caption.ends_with(SENTENCE_ENDS)
        && !is_first
        && styles.clone().all(|style| *style == Style::Preformatted);
    (Label::of(caption).is_some() || is_phrase || styles.any(|style| *style == Style::Caption))
        .then_some(place)
}

fn take_title(blocks: &mut Vec<Block>) -> Option<String> {
    // A cover may have pictures above its title.
    let at = blocks.iter().position(|block| !block.markdown.starts_with("!["))?;
    let first = &blocks[at];
    let is_phrase = first.markdown.chars().count() <= LONGEST_TITLE
        && !first.markdown.ends_with(SENTENCE_ENDS)
        && !first.markdown.contains(['\n', '[']);
    let is_title = matches!(first.sort, Sort::Title | Sort::Heading)
        || (first.sort == Sort::Prose && is_phrase);
    let title = is_title.then(|| blocks.remove(at).markdown)?;
    // A web page has its title twice.
    if blocks.get(at).is_some_and(|next| next.markdown == title) {
        blocks.remove(at);
    }
    Some(title)
}

/// Begins a step at each heading. Gives the heading and the paragraphs of the last one.
fn write_all_but_the_last_step(
    blocks: Vec<Block>,
    draft: &mut Draft,
) -> (Option<String>, Vec<String>) {
    let (mut heading, mut text) = (None, Vec::<String>::new());
    for block in blocks {
        let is_heading = matches!(block.sort, Sort::Heading | Sort::Title);
        if is_heading || text.iter().map(String::len).sum::<usize>() > LONGEST_TEXT {
            begin_step(draft, None, heading.take());
            if !text.is_empty() {
                draft.text("text", &std::mem::take(&mut text).join("\n\n"));
            }
        }
        if is_heading { heading = Some(block.markdown) } else { text.push(block.finished()) }
    }
    (heading, text)
}

fn begin_step(draft: &mut Draft, id: Option<String>, heading: Option<String>) {
    draft.step();
    id.into_iter().for_each(|id| draft.key("id", &id));
    heading.into_iter().for_each(|heading| draft.text("heading", &heading));
}

/// What can't be drawn is kept as it was typed. If it is wrong, a check will say so.
fn as_typed(finding: &Finding, audit: &Audit) -> String {
    let is_wrong = matches!(finding.explanation.verdict, Verdict::Wrong | Verdict::Impossible);
    let typed = &audit.page.text[finding.found.diagram.lines.range()];
    let typed = typed.replace('\t', " ").replace(char::is_control, "\n");
    format!("~~~{}\n{typed}\n~~~", if is_wrong { "" } else { IGNORE })
}
