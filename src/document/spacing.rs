//! The spaces that tidying removes, but that mean something in an author's Markdown.

/// The no-break spaces of a file, and the line ends that follow two spaces. Each comes with its
/// place in `tidied`, in order.
///
/// Where most of a file is so, it is the doing of an editor or of a paste, and means nothing.
pub(crate) fn meant_spacing(raw: &str, tidied: &str) -> Vec<(usize, char)> {
    let is_no_break = |c: char| matches!(c, '\u{a0}' | '\u{202f}');
    if !["  \n", "  \r", "\u{a0}", "\u{202f}"].iter().any(|sign| raw.contains(sign)) {
        return Vec::new();
    }
    let raw = raw.replace("\r\n", "\n").replace('\r', "\n");
    let written = || raw.lines().filter(|line| !line.trim().is_empty());
    let has_breaks = 2 * written().filter(|line| line.ends_with("  ")).count() < written().count();
    let spaces = |is_kind: fn(char) -> bool| -> usize {
        written().map(|line| line.trim().matches(is_kind).count()).sum()
    };
    let has_no_breaks = spaces(is_no_break) < spaces(|c| c == ' ');
    let (mut found, mut start) = (Vec::new(), 0);
    for (typed, line) in raw.lines().zip(tidied.lines()) {
        let indent = line.len() - line.trim_start().len();
        let places = line.match_indices(char::is_whitespace).map(|(at, _)| at);
        let spaces = places.zip(typed.chars().filter(|c| c.is_whitespace()));
        let kept = spaces.filter(|&(at, c)| has_no_breaks && at > indent && is_no_break(c));
        found.extend(kept.map(|(at, c)| (start + at, c)));
        if has_breaks && typed.ends_with("  ") && !line.is_empty() {
            found.push((start + line.len(), '\n'));
        }
        start += line.len() + 1;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::encoding::tidy;

    #[test]
    fn spacing_is_meant_unless_it_is_everywhere() {
        let meant = |raw: &str| meant_spacing(raw, &tidy(raw));
        assert_eq!(meant("a: b c\r\n\u{a0}8\u{a0}d  \r\ne"), [(9, '\u{a0}'), (11, '\n')]);
        assert_eq!(meant("a:\u{a0}b  \nc  \n"), []);
    }
}
