//! From a text to its clauses, in three passes: words, then noun phrases, then clauses.

mod clause;
mod fragments;
mod lists;
mod nouns;
mod particles;
mod places;
mod rewrite;
mod split;
mod token;
mod words;

pub(super) use clause::{Clause, Located};
pub(super) use nouns::gather;
pub(super) use split::clauses;
pub(super) use token::{Noun, Owner, Place, Shape, Token, Word};
pub(super) use words::{Sample, Sentence, sentences};
