//! A file of any format as the text that its reader sees, with its tables, its pictures and the
//! place of each part.

#[cfg(feature = "cli")]
mod charset;
pub(crate) mod encoding;
#[cfg(feature = "documents")]
mod formats;
#[cfg(feature = "cli")]
mod forum;
#[cfg(feature = "cli")]
mod html;
#[cfg(feature = "cli")]
mod html_grid;
#[cfg(feature = "cli")]
mod html_styles;
pub(crate) mod markdown;
#[cfg(feature = "cli")]
mod marks;
#[cfg(feature = "cli")]
mod open;
#[cfg(feature = "cli")]
mod page;
#[cfg(feature = "cli")]
mod read;
pub(crate) mod spacing;

#[cfg(feature = "cli")]
pub(crate) use marks::{Gap, Image, Picture, Style, Styled, Unseen};
#[cfg(feature = "cli")]
pub(crate) use open::{Opened, Purpose, Refusal, is_document, open};
#[cfg(feature = "cli")]
pub(crate) use page::{Markup, Page};

use crate::diagnostic::Limit;

/// The bytes of a document, a record or an image.
pub(crate) const FILE_SIZE: Limit = Limit::new("limit-file", 32 * Limit::MIB);
