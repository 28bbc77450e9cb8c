//! The fenced `bao` blocks of a Markdown document, checked as one lesson.

use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::lesson::{self, Defaults};
use super::texts::Surroundings;
use super::{Lesson, Tally};
use crate::diagnostic::{Code, Diagnostic, Log, Names, Source, Span};
use crate::i18n::Language;
use crate::lesson::{Field, Files, LessonFile, Step, read_board, read_yaml, step_ids};
use crate::rules::{Notation, Rules};

pub(crate) struct Blocks {
    /// Each block with its fences, in the order of the lesson's steps.
    pub(crate) places: Vec<Span>,
    /// The lesson, only if it has no error.
    pub(crate) lesson: Option<Lesson>,
    pub(crate) tally: Tally,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// Each `bao` block's place with its fences, and its content with the offset where that begins.
///
/// In a list or a quotation, whatever begins each line is blanked, so that offsets still hold.
pub(crate) fn bao_blocks(text: &str) -> Vec<(Span, String, usize)> {
    let (mut blocks, mut open) = (Vec::new(), None);
    if !text.contains("bao") {
        return blocks;
    }
    for (event, range) in Parser::new(text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _)
                if info.split([' ', ',']).next() == Some("bao") =>
            {
                let start =
                    text[range.clone()].find('\n').map_or(range.end, |at| range.start + at + 1);
                open = Some((Span::from(range), String::new(), start));
            }
            (Event::Text(_), Some((_, content, start))) => {
                *content += &" ".repeat(range.start.saturating_sub(*start + content.len()));
                *content += &text[range];
            }
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

fn field<T>(value: T, span: Span) -> Field<T> {
    Field { value, key: span, span }
}

/// A block holds a step if it has a key, and a typed board if not.
fn step(content: &str, offset: usize, log: &mut Log) -> Step {
    let has_key = |line: &str| {
        let key = line.trim_start_matches([' ', '-']).split_once(':').map_or("", |(key, _)| key);
        key.len() > 1 && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    };
    let mut broken = Step::default();
    broken.faults.stray = true;
    if content
        .lines()
        .find(|line| !line.trim().is_empty() && !line.trim().starts_with('#'))
        .is_some_and(has_key)
    {
        // A step copied from a lesson still has its dash.
        let dashed = content.trim_start().starts_with("- ");
        return read_yaml(
            &if dashed { content.replacen('-', " ", 1) } else { content.to_owned() },
            offset,
            log,
        )
        .unwrap_or(broken);
    }
    let board = read_board(content, |span| span.shifted(offset), log);
    let whole = Span::new(offset, content.len());
    board.map_or(broken, |board| Step {
        board: Some(Box::new(field(board, whole))),
        ..Step::default()
    })
}

pub(crate) fn check_blocks(
    source: &Arc<Source>,
    language: &Language,
    rules: Rules,
    notation: Notation,
) -> Blocks {
    let mut log = Log::new(source);
    let blocks = bao_blocks(&source.text);
    let steps = blocks
        .iter()
        .map(|(span, content, offset)| field(step(content, *offset, &mut log), *span))
        .collect();
    let file = LessonFile {
        steps: Some(Box::new(field(steps, Span::default()))),
        ..LessonFile::default()
    };
    let around = Surroundings {
        folder: &Files::default(),
        languages: std::slice::from_ref(language),
        terms: Some(Names::default()),
        pages: [("", Some(step_ids(file.steps())))].into_iter().collect(),
        images: Default::default(),
    };
    let mut tally = Tally::default();
    let defaults = Defaults { rules, notation, ..Defaults::default() };
    let lesson =
        lesson::verify("", &file, language.clone(), defaults, &around, &mut tally, &mut log);
    // A document is in one language, whatever others a pasted step still carries.
    log.found
        .retain(|found| ![Code::UnusedLanguage, Code::MissingTranslation].contains(&found.code));
    let lesson = (!log.found.iter().any(Diagnostic::is_error)).then_some(lesson);
    tally.missing.clear();
    Blocks {
        places: blocks.into_iter().map(|block| block.0).collect(),
        lesson,
        tally,
        diagnostics: log.finish(),
    }
}
