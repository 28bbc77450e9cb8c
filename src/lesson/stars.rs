//! Telling the stars of moves, as in `A6L* a6R*`, from the stars of emphasis.

use std::ops::Range;

use crate::typed::ends_in_mention;

/// The stars in `text` that belong to moves. `is_literal` says which offsets are inside code.
pub(super) fn of_moves(text: &str, is_literal: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, _) in
        text.match_indices('*').filter(|&(at, _)| !is_literal(at) && !text[..at].ends_with('\\'))
    {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    let after_move = |run: &Range<usize>| ends_in_mention(&text[..run.start]);
    let after_word = |run: &Range<usize>| {
        text[..run.start].ends_with(|c: char| !c.is_whitespace() && !"(¿¡«“\"'[".contains(c))
    };
    let apart = |from: usize, to: usize| text[from..to].contains("\n\n");
    let (mut stars, mut open, mut last) = (Vec::new(), 0, 0);
    for (index, run) in runs.iter().enumerate() {
        if apart(last, run.start) {
            open = 0;
        }
        last = run.end;
        if after_move(run) {
            // It closes the emphasis only if nothing further on does.
            let next = runs[index + 1..].iter().find(|later| !after_move(later));
            let closed_later =
                next.is_some_and(|later| after_word(later) && !apart(run.end, later.start));
            let closing = if closed_later || run.len() < open { 0 } else { open };
            stars.push(run.start..run.end - closing);
            open -= closing;
        } else if after_word(run) {
            open = open.saturating_sub(run.len());
        } else if text[run.end..].starts_with(|c: char| !c.is_whitespace()) {
            open += run.len();
        }
    }
    stars.retain(|run| !run.is_empty());
    stars
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text with an `s` for each star that belongs to a move.
    fn marked(text: &str) -> String {
        let mut marked = text.to_owned();
        for run in of_moves(text, |_| false) {
            marked.replace_range(run.clone(), &"s".repeat(run.len()));
        }
        marked
    }

    #[test]
    fn a_star_after_a_move_closes_emphasis_only_if_nothing_else_does() {
        assert_eq!(marked("A6L* a6R**"), "A6Ls a6Rss");
        assert_eq!(marked("*play A6L* now*"), "*play A6Ls now*");
        assert_eq!(marked("*play A6L* now"), "*play A6L* now");
        assert_eq!(marked("**A6L*** and *7*"), "**A6Ls** and *7*");
    }

    #[test]
    fn a_move_keeps_its_star_whatever_sign_comes_before_it() {
        for sign in [" ", ">", "<", "+", "->", ">+", "/", ","] {
            let text = format!("*play A5L{sign}a6R* now*");
            assert_eq!(marked(&text), format!("*play A5L{sign}a6Rs now*"));
        }
    }
}
