//! Text files as people save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::{UnicodeNormalization, is_nfc};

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

/// A file's text, exactly as it stands. `None` if the file is not text, which has no NUL inside it.
pub(crate) fn decode(bytes: &[u8]) -> Option<(String, Storage)> {
    decode_as(bytes, None)
}

/// The same, for a file that may declare its encoding. An editor that saves a page again as UTF-8
/// leaves its declaration as it was, and other text is next to never sound UTF-8 by chance.
pub(crate) fn decode_as(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> Option<(String, Storage)> {
    let is_credible =
        |&declared: &_| declared != UTF_8 && (bytes.is_ascii() || str::from_utf8(bytes).is_err());
    let (text, encoding, _) =
        declared.filter(is_credible).unwrap_or_else(|| guess(bytes)).decode(bytes);
    let storage = Storage { encoding, bom: Encoding::for_bom(bytes).is_some() };
    (!text.trim_end_matches('\0').contains('\0')).then(|| (text.into_owned(), storage))
}

/// The encoding of a file that has no byte order mark.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector would say the same, after trying every other encoding on all of the file.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A file with few accents gives little to go on, so lean toward Western European.
    detector.guess(Some(b"es"), Utf8Detection::Deny)
}

/// A file's text, the same however it was saved.
pub(crate) fn decode_clean(bytes: &[u8]) -> Option<String> {
    decode(bytes).map(|(text, _)| tidy(&text))
}

/// Removes what editors add unseen, and keeps every line where it was.
pub(crate) fn tidy(text: &str) -> String {
    let is_unseen =
        |c| matches!(c, '\0' | '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' | '\u{200e}');
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Looking is much quicker than composing, and nearly every file needs neither.
    let is_plain = text.is_ascii() && !text.contains('\0');
    if !is_plain && (!is_nfc(&text) || text.contains(|c| is_unseen(c) || is_odd_space(c))) {
        let seen = text.nfc().filter(|&c| !is_unseen(c));
        text = seen.map(|c| if is_odd_space(c) { ' ' } else { c }).collect();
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

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn a_file_is_written_back_as_it_was_stored() {
        let text = "La lliçó\r\n¿Qué?\n";
        let forms = [
            (UTF_8, false),
            (UTF_8, true),
            (UTF_16LE, true),
            (UTF_16BE, true),
            (WINDOWS_1252, false),
        ];
        for (encoding, bom) in forms {
            let bytes = Storage { encoding, bom }.encode(text);
            let (read, storage) = decode(&bytes).unwrap();
            assert_eq!((read.as_str(), storage.encode(text)), (text, bytes));
        }
    }

    #[test]
    fn any_one_line_of_the_course_is_known_for_windows_1252() {
        let lesson = include_str!("../../lessons/course.yaml");
        let lines = lesson.lines().map(|line| (line, WINDOWS_1252.encode(line)));
        for (line, (bytes, ..)) in lines.filter(|(_, (.., has_lost_some))| !has_lost_some) {
            assert_eq!(decode(&bytes).unwrap().0, line);
        }
    }

    #[test]
    fn what_has_a_nul_inside_it_is_not_text() {
        assert!(decode(b"PK\x03\x04\0\0word/document.xml").is_none());
        assert!(decode(b"t\0i\0t\0l\0e\0").is_none());
        assert_eq!(decode_clean(b"title\0\0").unwrap(), "title\n");
    }
}
