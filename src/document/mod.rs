//! A file as the text that its reader sees, with the place of each part.

mod forum;
mod html;
pub(crate) mod markdown;
mod page;

pub(crate) use page::{Markup, Page};
