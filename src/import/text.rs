//! Somebody's prose as a lesson's text.

use whatlang::{Detector, Lang};

use crate::i18n::Language;
use crate::typed::tokens;

const BUILT_IN: [Lang; 3] = [Lang::Spa, Lang::Cat, Lang::Eng];
/// With fewer words, the likeliest language is a toss of a coin.
const FEWEST_WORDS: usize = 15;

/// The language that a text is in, unless it has too few words to tell.
pub(crate) fn language_of(text: &str) -> Option<Language> {
    let is_word = |word: &&str| word.chars().count() > 1 && !word.contains(char::is_numeric);
    let words: Vec<_> = tokens(text).filter(is_word).collect();
    let text = words.join(" ");
    let found = whatlang::detect(&text)?;
    let built_in = Detector::with_allowlist(BUILT_IN.into()).detect(&text);
    // A short text in one of these is easily taken for a neighbour's language.
    let is_near = [Lang::Por, Lang::Ita, Lang::Fra, Lang::Lat, Lang::Epo].contains(&found.lang());
    let built_in =
        built_in.filter(|own| own.is_reliable() && (is_near || own.lang() == found.lang()));
    let language = match built_in {
        Some(own) if !found.is_reliable() => own.lang(),
        _ => (found.is_reliable() || words.len() >= FEWEST_WORDS).then_some(found.lang())?,
    };
    let code = isolang::Language::from_639_3(language.code()).and_then(|known| known.to_639_1());
    Language::parse(code.unwrap_or(language.code()))
}

/// Text that a lesson will show just as it is.
pub(super) fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.replace('\t', " ").chars().filter(|c| !c.is_control()) {
        let follows_move = c == '*' && escaped.trim_end_matches('*').ends_with(['L', 'R']);
        if "\\`*_[]{<&#~".contains(c) && !follows_move {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped_but_the_star_of_a_move_is_not() {
        assert_eq!(literal("*A6L** <b> {{ A5 }}"), r"\*A6L** \<b> \{\{ A5 }}");
    }
}
