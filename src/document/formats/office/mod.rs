//! The files of Word and of LibreOffice, which are archives of XML.

mod archive;
mod flow;
mod opendocument;
mod word;
mod word_styles;

use archive::Archive;

use crate::diagnostic::Code;
use crate::document::{Page, Purpose, Refusal};
use crate::i18n::msg;

pub(in crate::document) fn read(
    bytes: &[u8],
    purpose: Purpose,
    page: &mut Page,
) -> Result<(), Refusal> {
    let mut archive = Archive::open(bytes, purpose)?;
    let blocks = if let Some(content) = archive.text("content.xml")? {
        opendocument::read(&content, &mut archive)?
    } else {
        word::read(&mut archive)?
    };
    let other_kind = || Refusal { code: Code::NotText, message: msg!("not-a-document") };
    flow::write(blocks.ok_or_else(other_kind)?, page);
    Ok(())
}
