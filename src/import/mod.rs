//! Making lessons: from a document, from a game record, and from games played out for puzzles.

mod blocks;
mod document;
mod figures;
mod images;
mod inline;
mod marked;
pub(crate) mod puzzles;
mod record;
mod text;

pub(crate) use document::of_document;
pub(crate) use images::Images;
pub(crate) use record::of_record;
pub(crate) use text::language_of;
