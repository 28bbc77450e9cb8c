//! Whether the translations of a text speak of the same things.

use std::collections::BTreeSet;

use crate::diagnostic::{Code, Log};
use crate::i18n::{Arg, msg};
use crate::lesson::{Audience, Version};
use crate::rules::{Hole, Notation};

/// The placeholders in a text, and the holes and moves that it names outside them.
fn mentions(text: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (index, part) in text.split("{{").enumerate() {
        let (inside, prose) = part.split_once("}}").filter(|_| index > 0).unwrap_or(("", part));
        let name = inside.split('|').next().unwrap_or_default().trim();
        found.extend((!name.is_empty()).then(|| format!("{{{{ {name} }}}}")));
        let words = prose.split(|c: char| !c.is_alphanumeric() && !"<>+/_#%=".contains(c));
        let is_move = |word: &&str| {
            let names_hole = word.get(..2).is_some_and(|hole| hole.parse::<Hole>().is_ok())
                || word.ends_with(['L', 'R']);
            names_hole
                && [Notation::Donkers, Notation::Kiba]
                    .iter()
                    .any(|notation| notation.parse(word).is_ok())
        };
        found.extend(words.map(|word| word.trim_matches('_')).filter(is_move).map(str::to_owned));
    }
    found
}

/// Warns of each version that differs from the first.
pub(super) fn compare(versions: &[&Version], log: &mut Log) {
    let name = |version: &Version| match &version.audience {
        Audience::Language(language) => language.to_string(),
        _ => "all".to_owned(),
    };
    let Some((first, others)) = versions.split_first().filter(|(_, others)| !others.is_empty())
    else {
        return;
    };
    let expected = mentions(&first.source.text);
    for other in others {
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
        }
    }
}
