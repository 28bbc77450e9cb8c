//! Finding where a chapter's line was typed. mdBook hands over a chapter with each `{{#include}}`
//! replaced, and does not say by what.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::disk;
use crate::diagnostic::{Diagnostic, Source, Span};

/// How many lines on each side are compared, to tell apart lines that read the same.
const CONTEXT: usize = 40;
/// How many such lines are compared.
const MOST_TWINS: usize = 200;

/// A chapter's own file, and those that it includes.
pub(super) struct Files {
    sources: Vec<Arc<Source>>,
    /// For the text of each line, the files and the lines that have it.
    lines: HashMap<String, Vec<(usize, usize)>>,
}

fn text_of(source: &Source, line: usize) -> &str {
    source.text[source.line(line).range()].trim()
}

/// The files that a text includes, relative to its folder.
fn included(text: &str) -> impl Iterator<Item = &str> {
    text.split("{{").skip(1).filter_map(|link| {
        let (kind, rest) = link.trim_start().strip_prefix('#')?.split_once(' ')?;
        rest.trim_start().split([':', '}', ' ']).next().filter(|_| kind.ends_with("include"))
    })
}

impl Files {
    /// `chapter` is relative to the book's `root`.
    pub(super) fn read(root: &Path, chapter: &Path) -> Self {
        let (mut files, mut seen) =
            (Self { sources: Vec::new(), lines: HashMap::new() }, HashSet::new());
        let mut waiting: Vec<PathBuf> = vec![chapter.to_owned()];
        while let Some(path) = waiting.pop() {
            let real = root.join(&path).canonicalize().ok();
            let real = real.filter(|real| real.is_file() && seen.insert(real.clone()));
            let Some(read) = real.and_then(|real| disk::read_source(&real).ok()) else { continue };
            waiting.extend(included(&read.text).map(|name| path.with_file_name(name)));
            for (line, number) in read.text.lines().zip(1..) {
                files
                    .lines
                    .entry(line.trim().to_owned())
                    .or_default()
                    .push((files.sources.len(), number));
            }
            files.sources.push(Source::new(&disk::name_of(&path), read.text.clone()));
        }
        files
    }

    /// The diagnostic in the file where its line was typed, if that can be found.
    pub(super) fn place(&self, diagnostic: Diagnostic) -> Diagnostic {
        let chapter = Arc::clone(&diagnostic.source);
        if self.sources.first().is_none_or(|own| own.text == chapter.text) {
            return diagnostic;
        }
        let line = chapter.line_of(diagnostic.span.start);
        let agreement = |&&(file, twin): &&(usize, usize)| {
            let agrees =
                |(own, other)| text_of(&chapter, own) == text_of(&self.sources[file], other);
            let above =
                (1..line).rev().zip((1..twin).rev()).take(CONTEXT).take_while(|&pair| agrees(pair));
            let below = (line..).zip(twin..).take(CONTEXT).take_while(|&pair| agrees(pair));
            above.count() + below.count()
        };
        let twins = self.lines.get(text_of(&chapter, line)).into_iter().flatten().take(MOST_TWINS);
        let Some(&(file, twin)) = twins.min_by_key(|twin| std::cmp::Reverse(agreement(twin)))
        else {
            return diagnostic;
        };
        let source = &self.sources[file];
        // Lines are matched at their ends, since an included one may have been indented.
        let offset = |at: usize| {
            let own = chapter.line_of(at);
            let other = source.line((own + twin).saturating_sub(line));
            other.end.saturating_sub(chapter.line(own).end.saturating_sub(at)).max(other.start)
        };
        diagnostic.moved(source, |span| {
            Span::from(offset(span.start)..offset(span.end).max(offset(span.start)))
        })
    }
}
