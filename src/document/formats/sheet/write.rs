//! A sheet's lines as a page's text: paragraphs joined, and rows spaced as a typist would.

use super::{Figure, Line, Word};
use crate::document::{Page, Style};

/// The lines of a paragraph are no further apart, in sizes of their type.
const WIDEST_LEADING: f64 = 1.62;
/// Gaps that differ by less than this factor are the same gap.
const SAME_GAP: f64 = 1.22;
/// Between the halves of one board, rows are no more times as far apart as elsewhere.
const WIDEST_RIVER: f64 = 2.6;
const BULLETS: [&str; 8] = ["•", "◦", "▪", "‣", "∙", "●", "\u{f0b7}", "\u{f0a7}"];

/// `body` is the size of the document's prose, if larger lines are to be taken for headings.
pub(in super::super) fn write(lines: Vec<Line>, body: Option<f64>, origin: usize, page: &mut Page) {
    let breaks = breaks(&lines);
    for (mut line, breaks) in lines.into_iter().zip(breaks) {
        let at = line.words.first().map_or(origin, |word| word.origin.start);
        match breaks {
            0 if page.unhyphenate(&line.words[0].text) => {}
            0 => page.push(" ", at..at),
            _ => page.end_lines(breaks, at),
        }
        match line.figure.take() {
            Some(Figure::Unseen(why)) => page.add_gap(why, at),
            Some(Figure::Picture(Some(image), is_large)) => {
                page.add_picture(image, "", is_large, at)
            }
            Some(Figure::Picture(None, _)) => page.add_gap(crate::document::Unseen::Picture, at),
            None => write_line(line, body, page),
        }
    }
}

fn write_line(mut line: Line, body: Option<f64>, page: &mut Page) {
    let (start, is_row) = (page.text.len(), line.is_of_a_board());
    if !is_row && line.words.len() > 1 && BULLETS.contains(&&*line.words[0].text) {
        line.words.remove(0);
        page.set(start, Style::Item { depth: 0, is_numbered: false });
    }
    let pitch = |two: &[Word]| two[1].centre() - two[0].centre();
    let usual = median(line.words.windows(2).map(pitch).collect());
    for (index, word) in line.words.iter().enumerate() {
        if let Some(two) = index.checked_sub(1).map(|last| &line.words[last..=index]) {
            let is_wide = match is_row && two.iter().all(Word::is_short) {
                true => pitch(two) > 1.45 * usual && two.iter().all(|word| word.text != "|"),
                false => word.left - two[0].right > 1.1 * line.size,
            };
            page.push(if is_wide { "    " } else { " " }, word.origin.start..word.origin.start);
        }
        let start = page.text.len();
        page.push(&word.text, word.origin.clone());
        word.styles.iter().for_each(|style| page.set(start, style.clone()));
    }
    match body.map_or(1.0, |body| line.size / body) {
        _ if is_row => {}
        1.5.. => page.set(start, Style::Heading(1)),
        1.15.. => page.set(start, Style::Heading(2)),
        _ => {}
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// How many line ends come before each line: none where it carries on a paragraph.
fn breaks(lines: &[Line]) -> Vec<usize> {
    let step = |two: &[Line]| (two[1].middle - two[0].middle) / two[0].size.max(two[1].size);
    let is_prose = |line: &Line| !line.words.is_empty() && !line.is_of_a_board();
    let mut breaks = vec![1];
    for (index, two) in lines.windows(2).enumerate() {
        breaks.push(match step(two) {
            _ if two.iter().any(|line| line.words.is_empty()) => 2,
            // It is at the top of another column.
            ..0.0 => 3,
            0.0..WIDEST_LEADING if !two.iter().all(is_prose) => 1,
            0.0..WIDEST_LEADING if carries_on(lines, index) => 0,
            0.0..WIDEST_LEADING if !begins_a_paragraph(two) => 1,
            _ => 2,
        });
    }
    let mut start = 0;
    for run in lines.chunk_by(|one, next| one.is_of_a_board() && next.is_of_a_board()) {
        let steps: Vec<_> = run.windows(2).map(|two| two[1].middle - two[0].middle).collect();
        breaks[start + 1..start + run.len()].copy_from_slice(&breaks_between_rows(&steps));
        start += run.len();
    }
    breaks
}

/// The wider a gap is than the others, the more line ends it gets.
fn breaks_between_rows(steps: &[f64]) -> Vec<usize> {
    let mut gaps: Vec<_> = steps.iter().copied().filter(|&step| step > 0.0).collect();
    gaps.sort_by(f64::total_cmp);
    // A ruler is nearer to its row than the rows are to each other.
    let usual = gaps.get(gaps.len() / 3).copied().unwrap_or(0.0);
    gaps.retain(|&gap| gap > usual * SAME_GAP);
    gaps.dedup_by(|next, last| *next < *last * SAME_GAP);
    let breaks = |&step: &f64| match gaps.iter().take(4).filter(|&&gap| gap <= step).count() {
        _ if step < 0.0 => 7,
        wider if step > usual * WIDEST_RIVER => wider + 2,
        wider => wider + 1,
    };
    steps.iter().map(breaks).collect()
}

/// Whether the line after the one with that index is there only because that one was full.
fn carries_on(lines: &[Line], index: usize) -> bool {
    const FEWEST_WORDS: usize = 4;
    const NEIGHBOURS: usize = 20;
    let (line, next) = (&lines[index], &lines[index + 1]);
    let near = &lines[index.saturating_sub(NEIGHBOURS)..lines.len().min(index + NEIGHBOURS)];
    let column = near.iter().filter(|other| (other.left() - line.left()).abs() < 4.0 * line.size);
    let margin = column.map(Line::right).fold(line.right(), f64::max);
    let first = &next.words[0];
    line.words.len() >= FEWEST_WORDS
        && line.right() + (first.right - first.left) + line.size > margin
        && !begins_a_paragraph(&lines[index..index + 2])
}

fn begins_a_paragraph(two: &[Line]) -> bool {
    let (line, next) = (&two[0], &two[1]);
    let ends_a_sentence = line.words[line.words.len() - 1].text.ends_with(['.', ':', '?', '!']);
    BULLETS.contains(&&*next.words[0].text)
        || !(0.9..1.1).contains(&(next.size / line.size))
        || (ends_a_sentence && next.left() > line.left() + 0.8 * line.size)
}
