//! Text files as people save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

/// How a file's text is stored, so that it can be written back the same way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Storage {
    encoding: &'static Encoding,
    bom: bool,
}

impl Storage {
    /// The bytes of `text`. A character that the encoding lacks becomes a character reference.
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.bom { format!("\u{feff}{text}") } else { text.to_owned() };
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into_owned()
        }
    }
}

/// The text of somebody's document, exactly as it stands. `None` if the file is not text.
pub(crate) fn decode_document(bytes: &[u8]) -> Option<(String, Storage)> {
    decode(bytes, |bytes| {
        let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A page with few accents gives little to go on, so lean toward Western European.
        detector.guess(Some(b"es"), chardetng::Utf8Detection::Deny)
    })
}

/// The text of one of a course's files, the same however it was saved.
pub(crate) fn decode_clean(bytes: &[u8]) -> Option<String> {
    let (text, storage) = decode(bytes, |_| WINDOWS_1252)?;
    let mixed = (storage.encoding == WINDOWS_1252).then(|| mostly_utf8(bytes)).flatten();
    Some(tidy(&mixed.unwrap_or(text)))
}

fn decode(bytes: &[u8], legacy: impl Fn(&[u8]) -> &'static Encoding) -> Option<(String, Storage)> {
    let nuls = |parity| bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (encoding, bom) =
        Encoding::for_bom(bytes).unwrap_or_else(|| match std::str::from_utf8(bytes) {
            _ if nuls(1) * 4 > bytes.len() => (UTF_16LE, 0),
            _ if nuls(0) * 4 > bytes.len() => (UTF_16BE, 0),
            Ok(_) => (UTF_8, 0),
            Err(_) => (legacy(bytes), 0),
        });
    let text = encoding.decode_without_bom_handling(&bytes[bom..]).0;
    // An export may leave a stray NUL, but only a binary file is full of them.
    (text.matches('\0').count() * 200 <= text.len())
        .then(|| (text.into_owned(), Storage { encoding, bom: bom > 0 }))
}

/// A UTF-8 file with a few Windows-1252 bytes pasted into it.
fn mostly_utf8(bytes: &[u8]) -> Option<String> {
    let (mut text, mut sound, mut stray) = (String::new(), 0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        stray += chunk.invalid().len();
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    (sound > stray).then_some(text)
}

/// Removes what editors add unseen, and keeps every line where it was.
pub(crate) fn tidy(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "");
    if !text.is_ascii() {
        let seen = text
            .nfc()
            .filter(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' | '\u{200e}'));
        text = seen.map(|c| if c.is_whitespace() && !c.is_ascii() { ' ' } else { c }).collect();
    }
    let mut tidied = String::with_capacity(text.len() + 1);
    for line in text.trim_end_matches('\u{1a}').lines() {
        // A row from a spreadsheet may end in blank cells.
        let is_table_row = line.matches('\t').count() >= 7;
        tidied +=
            line.trim_end_matches(|c| c == ' ' || c == '\u{c}' || (c == '\t' && !is_table_row));
        tidied.push('\n');
    }
    tidied
}

/// A file name as its text reads, whether or not the file system decomposes accents.
pub(crate) fn composed(name: &str) -> String {
    name.nfc().collect()
}
