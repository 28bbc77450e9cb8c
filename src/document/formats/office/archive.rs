//! The parts of a zip archive, within the limit.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::super::UNPACKED;
use crate::document::encoding::decode;
use crate::document::{Image, Purpose, Refusal};
use crate::i18n::msg;

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    purpose: Purpose,
    unpacked: usize,
}

fn damaged(error: impl ToString) -> Refusal {
    Refusal::because(msg!("document-damaged", cause = error.to_string()))
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8], purpose: Purpose) -> Result<Self, Refusal> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let stated = zip.decompressed_size().unwrap_or(0);
        UNPACKED.check(stated.try_into().unwrap_or(usize::MAX))?;
        Ok(Self { zip, purpose, unpacked: 0 })
    }

    fn bytes(&mut self, name: &str) -> Result<Option<Vec<u8>>, Refusal> {
        let part = match self.zip.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            part => part.map_err(damaged)?,
        };
        // The sizes that an archive states may be false.
        let mut bytes = Vec::new();
        let room = UNPACKED.most().saturating_sub(self.unpacked) as u64;
        part.take(room + 1).read_to_end(&mut bytes).map_err(damaged)?;
        self.unpacked += bytes.len();
        UNPACKED.check(self.unpacked)?;
        Ok(Some(bytes))
    }

    pub(super) fn text(&mut self, name: &str) -> Result<Option<String>, Refusal> {
        // LibreOffice keeps the names of the parts that it locks with a password.
        let text = |bytes: Vec<u8>| decode(&bytes).ok_or(Refusal::because(msg!("document-locked")));
        Ok(self.bytes(name)?.map(text).transpose()?.map(|(text, _)| text))
    }

    /// The picture in that part, if pictures are wanted and it can be had.
    pub(super) fn image(&mut self, name: &str) -> Option<Image> {
        let extension = name.rsplit_once('.').filter(|_| self.purpose == Purpose::Import)?.1;
        Some(Image::Embedded(extension.to_ascii_lowercase(), self.bytes(name).ok()??))
    }
}
