//! Plain advice for text that is not YAML.

use super::yaml::quoted;
use crate::diagnostic::{Code, Diagnostic, Log, Span};
use crate::i18n::msg;

/// Says what is likely wrong, going by the lines that the parser stumbled on.
pub(super) fn explain(places: &[usize], text: &str, offset: usize, log: &Log) -> Diagnostic {
    let source = &log.source;
    let first = places[0];
    let lines = places.iter().map(|&place| source.line_of(place));
    let known = lines.chain([source.line_of(first) - 1]).find_map(|number| {
        let span = source.line(number);
        let line = text.get(span.start.checked_sub(offset)?..span.end - offset)?;
        slip(line, span.start, log)
    });
    known.unwrap_or_else(|| {
        let span = Span::new(first.min(source.text.trim_end().len()), 0);
        log.at(Code::YamlSyntax, span, msg!("yaml-syntax")).hint(msg!("yaml-syntax-hint"))
    })
}

fn slip(line: &str, offset: usize, log: &Log) -> Option<Diagnostic> {
    let at = |part: &str| Span::of(part, line).unwrap_or_default().shifted(offset);
    let content = line.trim_start();
    let entry = content.trim_start_matches("- ").trim_start();
    if let Some(tab) = line[..line.len() - entry.len()]
        .find('\t')
        .or(content.starts_with("-\t").then(|| line.len() - content.len() + 1))
    {
        return Some(
            log.at(Code::YamlTab, Span::new(offset + tab, 1), msg!("yaml-tab"))
                .hint(msg!("yaml-tab-hint")),
        );
    }
    if line.starts_with("```") {
        return Some(log.at(Code::YamlSyntax, at(content), msg!("yaml-fence")));
    }
    if content.starts_with(['–', '—', '•']) {
        return Some(log.at(Code::YamlSyntax, at(content), msg!("yaml-dash")));
    }
    let (key, value) = entry.split_once(':')?;
    if key.is_empty() || !key.chars().all(|c| c.is_alphanumeric() || c == '-') {
        return None;
    }
    if !value.is_empty() && !value.starts_with([' ', '\t']) {
        return Some(log.at(Code::YamlSyntax, at(entry), msg!("yaml-colon", key = key)));
    }
    let value = value.trim();
    if value.is_empty() || super::yaml::parse(&format!("{key}: {value}"), 0).is_ok() {
        return None;
    }
    let opens_map = value.starts_with('{') && !value.starts_with("{{");
    if opens_map {
        let needs_quotes = value
            .ends_with('}')
            .then(|| log.at(Code::NeedsQuotes, at(value), msg!("needs-quotes-braces")));
        return needs_quotes.map(|diagnostic| diagnostic.hint(msg!("one-language-a-line")));
    }
    let open_list = value.starts_with('[') && !value.contains(']');
    let open_quote =
        ['"', '\''].iter().any(|&mark| value.starts_with(mark) && value.matches(mark).count() == 1);
    if open_list || open_quote {
        return Some(log.at(
            Code::YamlSyntax,
            at(value),
            msg!("yaml-unclosed", mark = &value[..1]),
        ));
    }
    Some(needs_quotes(Some(key), value, at(value), log))
}

/// The diagnostic for a text that YAML takes for something else.
pub(super) fn needs_quotes(key: Option<&str>, value: &str, span: Span, log: &Log) -> Diagnostic {
    let marks = ["{{", "[[", "*", "[", "`", "@", "%", "&", "!", ">", "|", "\"", "'", "- ", "?"];
    let message = match marks.into_iter().find(|mark| value.starts_with(mark)) {
        Some(mark) => msg!("needs-quotes-start", mark = mark.trim()),
        None => msg!("needs-quotes-colon"),
    };
    let example =
        format!("{}{}", key.map(|key| format!("{key}: ")).unwrap_or_default(), quoted(value));
    log.at(Code::NeedsQuotes, span, message).hint(msg!("needs-quotes-hint", example = example))
}

/// The same text, at the same offsets, with the indentation of each typed board declared.
///
/// YAML takes a block's indentation from its first line, so it can't read a board whose ruler or
/// stock is set further in than its rows, or whose first cell is blank.
pub(super) fn with_boards_declared(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let column = line
            .strip_suffix("board: |\n")
            .filter(|before| before.trim_matches([' ', '-']).is_empty());
        let next = column.and_then(|before| {
            lines.next_if(|next| next.starts_with(&" ".repeat(before.len() + 2)))
        });
        match next {
            Some(next) => mended.extend([line.trim_end(), "1\n", &next[1..]]),
            None => mended += line,
        }
    }
    mended
}
