//! A language's words, read from a file. `templates/words/en.txt` describes the format.

use std::sync::LazyLock;

use fnv::FnvHashMap;

use super::sense::Sense;
use crate::diagnostic::Span;
use crate::i18n::Language;
use crate::rules::{Named, Side};

/// The phrases that one entry's brackets may spell.
const MOST_SPELLINGS: usize = 500;
const LONGEST_PHRASE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    Sense(Sense),
    Number(u32),
    Ordinal(u32),
    Side(Side),
}

impl Meaning {
    fn named(name: &str) -> Option<Self> {
        let ordinal = || name.strip_suffix("th")?.parse().ok().map(Self::Ordinal);
        let number = || name.parse().ok().map(Self::Number);
        let side = || Side::from_name(name).map(Self::Side);
        Sense::from_name(name).map(Self::Sense).or_else(side).or_else(number).or_else(ordinal)
    }
}

type Id = usize;
/// A way of taking one word of a text: as a word of some phrases, in the form that its ending
/// gives.
pub(super) type Analysis = (Id, Option<Id>);

#[derive(Clone, Default)]
pub(crate) struct Lexicon {
    /// Each word, and each `stem@class`, that some phrase has.
    words: FnvHashMap<Box<str>, Id>,
    /// By stem: its class of endings, and its id.
    stems: FnvHashMap<Box<str>, Vec<(Box<str>, Id)>>,
    /// By ending: its class, and the index of what it means.
    endings: FnvHashMap<Box<str>, Vec<(Box<str>, Id)>>,
    longest_ending: usize,
    meanings: Vec<Vec<Meaning>>,
    /// The phrases as a tree: from a node, by a word, to a node. The root is 0.
    edges: FnvHashMap<(Id, Id), Id>,
    /// The index of the meaning of the phrase that ends at a node.
    phrases: FnvHashMap<Id, Id>,
}

static BUILT_IN: [(&str, LazyLock<Lexicon>); 3] = [
    ("es", LazyLock::new(|| built(include_str!("../../templates/words/es.txt")))),
    ("ca", LazyLock::new(|| built(include_str!("../../templates/words/ca.txt")))),
    ("en", LazyLock::new(|| built(include_str!("../../templates/words/en.txt")))),
];

fn built(text: &str) -> Lexicon {
    let read = Lexicon::default().with(text);
    read.unwrap_or_else(|span| panic!("a built-in word is malformed: {}", &text[span.range()]))
}

impl Lexicon {
    pub(crate) fn built_in(language: &Language) -> Option<&'static Self> {
        BUILT_IN.iter().find(|known| known.0 == language.base()).map(|known| &*known.1)
    }

    pub(super) fn all_built_in<'a>() -> impl Iterator<Item = &'a Self> {
        BUILT_IN.iter().map(|known| &*known.1)
    }

    /// These words and those of a file. Fails with the place of what can't be read.
    pub(crate) fn with(mut self, text: &str) -> Result<Self, Span> {
        let place = |part: &str| Span::of(part, text).unwrap_or_default();
        let mut entry = None;
        for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
            let list = match line.split_once('=') {
                Some((head, list)) => {
                    let mut names = head.split_whitespace().filter(|&name| name != "-").peekable();
                    let class = names.next_if(|name| name.starts_with('@'));
                    let meaning = |name| Meaning::named(name).ok_or(place(name));
                    self.meanings.push(names.map(meaning).collect::<Result<_, _>>()?);
                    entry = Some((class, self.meanings.len() - 1));
                    list
                }
                None if line.starts_with([' ', '\t']) => line,
                None => return Err(place(line)),
            };
            let (class, meaning) = entry.ok_or(place(line))?;
            for typed in list.split(',').map(str::trim).filter(|typed| !typed.is_empty()) {
                for spelling in spellings(&typed.to_lowercase()).ok_or(place(typed))? {
                    match class {
                        Some(class) => self.add_ending(&spelling, &class[1..], meaning),
                        None => self.add_phrase(&spelling, meaning).ok_or(place(typed))?,
                    }
                }
            }
        }
        Ok(self)
    }

    fn add_ending(&mut self, ending: &str, class: &str, meaning: Id) {
        self.longest_ending = self.longest_ending.max(ending.len());
        let classes = self.endings.entry(ending.trim_matches('-').into()).or_default();
        classes.push((class.into(), meaning));
    }

    fn add_phrase(&mut self, phrase: &str, meaning: Id) -> Option<()> {
        let mut node = 0;
        let words = phrase.split([' ', '\'', '’', '-']).filter(|word| !word.is_empty());
        for (word, count) in words.zip(1..) {
            (count <= LONGEST_PHRASE).then_some(())?;
            let id = match self.words.get(word) {
                Some(&id) => id,
                None => self.add_word(word),
            };
            let next = self.edges.len() + 1;
            node = *self.edges.entry((node, id)).or_insert(next);
        }
        self.phrases.insert(node, meaning);
        Some(())
    }

    fn add_word(&mut self, word: &str) -> Id {
        let id = self.words.len();
        self.words.insert(word.into(), id);
        if let Some((stem, class)) = word.split_once('@') {
            self.stems.entry(stem.into()).or_default().push((class.into(), id));
        }
        id
    }

    /// The ways of taking a word: as it stands first, then by its longest stem.
    pub(super) fn analyse(&self, word: &str) -> Vec<Analysis> {
        let lowered = word.contains(char::is_uppercase).then(|| word.to_lowercase());
        let word = lowered.as_deref().unwrap_or(word);
        let mut found: Vec<_> = self.words.get(word).map(|&id| (id, None)).into_iter().collect();
        /// No word of any language is longer, and so a very long one takes no more time.
        const LONGEST_WORD: usize = 40;
        let shortest_stem = word.len().saturating_sub(self.longest_ending);
        let cuts = (shortest_stem..=word.len()).rev().filter(|&at| word.is_char_boundary(at));
        for (stem, ending) in
            cuts.filter(|_| word.len() <= LONGEST_WORD).map(|at| word.split_at(at))
        {
            // An ending is shorter than a stem, and so is quicker to rule out.
            let Some(forms) = self.endings.get(ending) else { continue };
            let Some(classes) = self.stems.get(stem) else { continue };
            for (class, form) in forms {
                let fitting = classes.iter().filter(|stem| stem.0 == *class);
                found.extend(fitting.map(|stem| (stem.1, Some(*form))));
            }
        }
        found
    }

    /// The longest phrase that some words begin with: how many it has, and what it means.
    pub(super) fn phrase(
        &self,
        words: &[Vec<Analysis>],
    ) -> Option<(usize, impl Iterator<Item = Meaning>)> {
        let (length, meaning, form) = self.longest(0, words, None)?;
        let form = form.into_iter().flat_map(|form| &self.meanings[form]);
        Some((length, self.meanings[meaning].iter().chain(form).copied()))
    }

    fn longest(
        &self,
        node: Id,
        words: &[Vec<Analysis>],
        form: Option<Id>,
    ) -> Option<(usize, Id, Option<Id>)> {
        let mut best = self.phrases.get(&node).filter(|_| node != 0).map(|&own| (0, own, form));
        for &(word, ending) in words.first().into_iter().flatten() {
            let Some(&next) = self.edges.get(&(node, word)) else { continue };
            if let Some((length, meaning, form)) = self.longest(next, &words[1..], form.or(ending))
                && best.is_none_or(|best| best.0 <= length)
            {
                best = Some((length + 1, meaning, form));
            }
        }
        best
    }
}

/// Each phrase that `hole(s|)` or `(in|at) first` stands for.
fn spellings(typed: &str) -> Option<Vec<String>> {
    let mut parts = typed.split('(');
    let mut spelt = vec![parts.next().filter(|first| !first.contains([')', '|']))?.to_owned()];
    for part in parts {
        let (choices, rest) =
            part.split_once(')').filter(|(_, rest)| !rest.contains([')', '|']))?;
        let longer = spelt
            .iter()
            .flat_map(|start| choices.split('|').map(move |choice| [start, choice, rest].concat()));
        spelt = longer.take(MOST_SPELLINGS + 1).collect();
    }
    (spelt.len() <= MOST_SPELLINGS).then_some(spelt)
}
