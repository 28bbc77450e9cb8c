//! Whether the translations of a text speak of the same things.

use std::collections::BTreeSet;

use super::placeholder::MEANT;
use crate::diagnostic::{Code, Log, Span};
use crate::i18n::{Arg, msg};
use crate::lesson::{Audience, Version};
use crate::statements::Numbers;
use crate::typed;

/// The numbers of one version of a text, and a function that finds their words in the file.
pub(super) type Stated = (Numbers, Box<dyn Fn(Span) -> Span>);

/// The placeholders in a text, and the holes and moves that it names outside them.
fn mentions(text: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (index, part) in text.split("{{").enumerate() {
        let (inside, prose) = part.split_once("}}").filter(|_| index > 0).unwrap_or(("", part));
        let name = inside.split('|').next().unwrap_or_default().trim();
        found.extend((!name.is_empty() && name != MEANT).then(|| format!("{{{{ {name} }}}}")));
        // In the address of a link or an image, `a4` is a part of a name.
        let is_in_address = |span: &Span| {
            let (before, after) = (&prose[..span.start], &prose[span.end..]);
            let joins = |c: char| c.is_alphanumeric() || "/#%=".contains(c);
            before.trim_end_matches('_').ends_with(joins)
                || after.trim_start_matches('_').starts_with(joins)
        };
        let named = typed::mentions(prose).filter(|span| !is_in_address(span));
        found.extend(named.map(|span| prose[span.range()].to_owned()));
    }
    found
}

/// Warns of each version that differs from the first.
pub(super) fn compare(versions: &[(&Version, Stated)], log: &mut Log) {
    let name = |version: &Version| match &version.audience {
        Audience::Language(language) => language.to_string(),
        _ => "all".to_owned(),
    };
    let Some(((first, (numbers, locate_first)), others)) =
        versions.split_first().filter(|(_, others)| !others.is_empty())
    else {
        return;
    };
    let expected = mentions(&first.source.text);
    for (other, (own, locate)) in others {
        let found = mentions(&other.source.text);
        if found != expected {
            let only = |version, own: &BTreeSet<String>, theirs| {
                let names: Vec<_> = own.difference(theirs).collect();
                (!names.is_empty()).then(|| {
                    msg!("translation-only", language = name(version), names = Arg::list(names))
                })
            };
            let hints = [only(first, &expected, &found), only(other, &found, &expected)];
            let message = msg!("translation-mismatch", first = name(first), second = name(other));
            log.add_with(
                Code::TranslationMismatch,
                other.source.span,
                message,
                hints.into_iter().flatten(),
            );
        } else if let Some([(stated, span), (expected, there)]) = own.disagreement(numbers) {
            let line = log.source.line_of(locate_first(there).start);
            let message = msg!(
                "translation-number",
                first = name(first),
                second = name(other),
                n = expected,
                stated = stated,
                line = line
            );
            log.add(Code::TranslationMismatch, locate(span), message);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_no_hole() {
        let found =
            mentions("Play _A5L*_: {{ A5 | seeds }} ![a board](img/a4.png) [see](x#b2) page_a3");
        assert_eq!(Vec::from_iter(found), ["A5L", "{{ A5 }}"]);
    }
}
