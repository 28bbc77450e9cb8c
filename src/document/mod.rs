//! A file as the text that its reader sees, with the place of each part.

pub(crate) mod encoding;
#[cfg(feature = "cli")]
mod forum;
#[cfg(feature = "cli")]
mod html;
pub(crate) mod markdown;
#[cfg(feature = "cli")]
mod page;
pub(crate) mod spacing;

#[cfg(feature = "cli")]
pub(crate) use page::{Markup, Page};

use crate::diagnostic::Limit;

/// The bytes of a document, a record or an image.
pub(crate) const FILE_SIZE: Limit = Limit::new("limit-file", 32 * Limit::MIB);
