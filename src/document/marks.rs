//! What a page has besides its words: how they are set, its pictures, and what could not be read.

use std::ops::Range;

use crate::rules::named;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Style {
    Emphasis,
    Strong,
    Code,
    Link(Box<str>),
    Title,
    /// Its level is from 1.
    Heading(u8),
    /// An item of a list, which is inside that many others.
    Item {
        depth: u8,
        is_numbered: bool,
    },
    Quotation,
    Caption,
    /// Lines whose ends and spaces count.
    Preformatted,
}

impl Style {
    pub(crate) fn is_of_a_block(&self) -> bool {
        !matches!(self, Self::Emphasis | Self::Strong | Self::Code | Self::Link(_))
    }
}

/// A part of a page's text, and how it is set.
#[derive(Clone, Debug)]
pub(crate) struct Styled {
    pub(crate) range: Range<usize>,
    pub(crate) style: Style,
}

named! {
    /// Why a part of a document is not in its text. Its message is `unread-` and its name.
    pub(crate) enum Unseen {
        Picture = "picture",
        Drawing = "drawing",
        /// A page that is one picture.
        Scan = "scan",
        /// Its font does not say which characters it draws.
        Font = "font",
        /// Counts that can't be given their rows and columns.
        Layout = "layout",
        /// Another file or program's object, which the document takes in.
        Included = "included",
        /// A header, a footer, a comment or a macro with a board's worth of counts.
        Aside = "aside",
        /// An element that is never closed, and hides all after it.
        Unclosed = "unclosed",
        Damaged = "damaged",
    }
}

/// Something that may hold a board, and is not in a page's text.
#[derive(Clone, Debug)]
pub(crate) struct Gap {
    pub(crate) why: Unseen,
    /// Its place in the text, and in the document.
    pub(crate) at: usize,
    pub(crate) origin: usize,
    /// The address of the file that it is in, if it is in another.
    pub(crate) address: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Image {
    /// Its address, as the document gives it.
    Linked(String),
    /// Its file's extension, and its bytes.
    #[cfg_attr(not(feature = "documents"), allow(dead_code))]
    Embedded(String, Vec<u8>),
}

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) at: usize,
    pub(crate) description: String,
    pub(crate) image: Image,
}

/// In a smaller picture, in points, the holes of a board could not be told apart.
const SMALLEST_BOARD: (f64, f64) = (50.0, 10.0);

pub(super) fn is_large_enough_for_a_board(width: f64, height: f64) -> bool {
    width.max(height) >= SMALLEST_BOARD.0 && width.min(height) >= SMALLEST_BOARD.1
}

/// Whether an address is that of a build's or a licence's badge, as READMEs have.
pub(super) fn is_badge(address: &str) -> bool {
    ["shields.io/", "/badge.svg", "/badge/", "/badges/"].iter().any(|sign| address.contains(sign))
}
