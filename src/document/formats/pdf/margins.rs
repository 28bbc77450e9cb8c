//! The lines that head and foot every page, which would otherwise cut a board in two.

use std::collections::HashMap;

use super::super::sheet::Line;
use crate::typed::is_diagram_word;

/// The share of a page's height, at each end, in which they may stand.
const MARGIN: f64 = 0.2;

pub(super) fn remove_running_lines(sheets: &mut [(f64, Vec<Line>)]) {
    let mut counts = HashMap::<_, usize>::new();
    for (height, lines) in &*sheets {
        outermost(lines, *height)
            .for_each(|at| *counts.entry(pattern(&lines[at])).or_default() += 1);
    }
    // Left-hand pages may have one heading, and right-hand pages another.
    let often = (sheets.len() / 3).max(2);
    for ((height, lines), number) in sheets.iter_mut().zip(1..) {
        let is_running = |&at: &usize| {
            let is_number =
                matches!(&lines[at].words[..], [word] if word.text.parse() == Ok(number));
            is_number || counts[&pattern(&lines[at])] >= often
        };
        let running: Vec<_> = outermost(lines, *height).filter(is_running).collect();
        running.into_iter().rev().for_each(|at| drop(lines.remove(at)));
    }
}

/// The indices of the lines that are level with the highest or the lowest, and stand well apart.
fn outermost(lines: &[Line], height: f64) -> impl Iterator<Item = usize> {
    let levels = || lines.iter().filter(|line| !line.words.is_empty()).map(|line| line.middle);
    let (top, bottom) = (levels().fold(height, f64::min), levels().fold(0.0, f64::max));
    (0..lines.len()).filter(move |&at| {
        let line = &lines[at];
        let is_at = |edge: f64| (line.middle - edge).abs() < 1.0;
        let is_near = |level: f64| (1.0..1.8 * line.size).contains(&(level - line.middle).abs());
        ((is_at(top) && top < MARGIN * height)
            || (is_at(bottom) && bottom > (1.0 - MARGIN) * height))
            && line.words.first().is_some_and(|first| !is_diagram_word(&first.text))
            && !line.is_of_a_board()
            && !levels().any(is_near)
            && line.words.iter().all(|word| crate::typed::mentions(&word.text).next().is_none())
    })
}

/// A line's place and its words, without the page's number.
fn pattern(line: &Line) -> (i64, String) {
    let letters = line.words.iter().flat_map(|word| word.text.chars());
    (line.middle.round() as i64, letters.filter(|c| !c.is_ascii_digit()).collect())
}
