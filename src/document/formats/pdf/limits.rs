//! Refusing a PDF that would take too long or too much memory. The library sets no limits.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use hayro_interpret::hayro_syntax::object::{Name, Object, Stream};
use hayro_interpret::hayro_syntax::{Filter, Pdf};

use super::super::UNPACKED;
use crate::diagnostic::Limit;

const PAGES: Limit = Limit::new("limit-pages", 2_000);
/// The glyphs, shapes and pictures that all of the pages draw.
const DRAWN: Limit = Limit::new("limit-drawn", 10_000_000);
/// No filter makes more bytes of one.
const GREATEST_EXPANSION: usize = 1_400;
/// How far before a stream its dictionary is looked at.
const LONGEST_DICTIONARY: usize = 512;

/// What reading the pages has taken so far. The library can't be asked to stop, so going past a
/// limit unwinds it, with the limit for a cause.
#[derive(Default)]
pub(super) struct Budget {
    drawn: usize,
    unpacked: usize,
}

fn spend(spent: &mut usize, amount: usize, limit: Limit) {
    *spent = spent.saturating_add(amount);
    if let Err(limit) = limit.check(*spent) {
        std::panic::resume_unwind(Box::new(limit));
    }
}

impl Budget {
    pub(super) fn draw(&mut self, things: usize) {
        spend(&mut self.drawn, things, DRAWN);
    }

    pub(super) fn unpack(&mut self, bytes: usize) {
        spend(&mut self.unpacked, bytes, UNPACKED);
    }
}

/// The size of what some bytes inflate to, or a little more than the limit.
fn inflated(bytes: &[u8]) -> usize {
    let mut stream = ZlibDecoder::new(bytes);
    // A damaged stream is counted as far as it goes, which is as far as the library reads it.
    _ = io::copy(&mut stream.by_ref().take(UNPACKED.most() as u64 + 1), &mut io::sink());
    stream.total_out() as usize
}

/// Whether a stream is packed and does not unpack to its end.
pub(super) fn is_damaged(stream: &Stream<'_>) -> bool {
    let unpack = || io::copy(&mut ZlibDecoder::new(&*stream.raw_data()), &mut io::sink());
    stream.filters()[..] == [Filter::FlateDecode] && unpack().is_err()
}

/// Loading a file unpacks the streams that hold its objects and their places.
pub(super) fn check_before_loading(bytes: &[u8]) -> Result<(), Limit> {
    let has = |part: &[u8], word: &[u8]| part.windows(word.len()).any(|own| own == word);
    let starts = bytes.windows(6).enumerate().filter(|(_, six)| six == b"stream").map(|(at, _)| at);
    let mut total = 0;
    for at in starts {
        let dictionary = &bytes[at.saturating_sub(LONGEST_DICTIONARY)..at];
        if has(dictionary, b"/ObjStm") || has(dictionary, b"/XRef") {
            total += inflated(bytes[at + 6..].trim_ascii_start());
            UNPACKED.check(total)?;
        }
    }
    Ok(())
}

pub(super) fn check(pdf: &Pdf) -> Result<(), Limit> {
    PAGES.check(pdf.pages().len())?;
    let mut total = 0_usize;
    for object in pdf.objects() {
        // An audit unpacks no picture.
        if let Object::Stream(stream) = object
            && stream.dict().get::<Name<'_>>("Subtype").is_none_or(|kind| *kind != *b"Image")
        {
            total = total.saturating_add(unpacked(&stream));
            UNPACKED.check(total)?;
        }
    }
    Ok(())
}

fn unpacked(stream: &Stream<'_>) -> usize {
    let (raw, filters) = (stream.raw_data(), stream.filters());
    if filters[..] == [Filter::FlateDecode] {
        return inflated(&raw);
    }
    // Other filters can be measured only by running them, which is done if the worst would fit.
    let packs =
        |filter: &&Filter| !matches!(filter, Filter::Ascii85Decode | Filter::AsciiHexDecode);
    let worst = filters
        .iter()
        .filter(packs)
        .fold(raw.len(), |size, _| size.saturating_mul(GREATEST_EXPANSION));
    if worst > 8 * UNPACKED.most() {
        return worst;
    }
    stream.decoded_data().map_or(0, |data| data.len())
}
