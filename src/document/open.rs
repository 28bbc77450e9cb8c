//! Telling a file's format, and opening it as a page.

use super::encoding::{Storage, decode_as};
use super::{Markup, Page};
use crate::diagnostic::{Code, Limit, Source};
use crate::i18n::{Msg, msg};

/// The extensions of the files that are not text, and are read.
const PACKED: [&str; 3] = ["pdf", "docx", "odt"];
const TEXT: [&str; 12] =
    ["txt", "text", "md", "markdown", "mdx", "html", "htm", "xhtml", "svg", "rst", "adoc", "org"];
const OTHER_TEXT: [&str; 7] = ["tex", "ltx", "csv", "tsv", "json", "jsonl", "ndjson"];
/// How Word's files of before 2007 begin, and those of today that have a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether a file with that extension is read when it is only found in a folder.
pub(crate) fn is_document(extension: &str) -> bool {
    let is_among = |known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(extension));
    is_among(&TEXT) || (cfg!(feature = "documents") && (is_among(&PACKED) || is_among(&OTHER_TEXT)))
}

/// Whether the pictures and the type faces of a document are wanted, which take time to read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Audit,
    Import,
}

pub(crate) enum Opened {
    Text(String, Storage),
    /// The text of a file that is not text. It is its own source, and can't be written back.
    #[cfg_attr(not(feature = "documents"), allow(dead_code))]
    Extracted(Box<Page>),
}

/// Why a file can't be opened.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) code: Code,
    pub(crate) message: Msg,
}

impl Refusal {
    pub(super) fn because(message: Msg) -> Self {
        Self { code: Code::BadDocument, message }
    }
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self { code: Code::OverLimit, message: limit.message() }
    }
}

#[cfg_attr(not(feature = "documents"), allow(unused_variables))]
pub(crate) fn open(name: &str, bytes: &[u8], purpose: Purpose) -> Result<Opened, Refusal> {
    let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_packed = PACKED.contains(&&*extension);
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(Refusal::because(msg!("document-old-or-locked")));
    }
    let is_pdf = bytes.starts_with(b"%PDF-") || extension == "pdf";
    if is_pdf || is_packed || bytes.starts_with(b"PK\x03\x04") {
        #[cfg(feature = "documents")]
        {
            let read = if is_pdf { super::formats::pdf } else { super::formats::office };
            let mut page = Page::blank(&Source::new(name, String::new()), Markup::Extracted);
            read(bytes, purpose, &mut page)?;
            return Ok(Opened::Extracted(page.into_its_own_source().into()));
        }
        #[cfg(not(feature = "documents"))]
        return Err(Refusal::because(msg!("document-no-feature")));
    }
    let declared = super::charset::declared(bytes);
    let decoded = decode_as(bytes, declared).map(|(text, storage)| Opened::Text(text, storage));
    decoded.ok_or_else(|| Refusal { code: Code::NotText, message: msg!("not-a-document") })
}
