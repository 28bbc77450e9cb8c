//! The encoding that a page of HTML or XML says that it is in.

use encoding_rs::Encoding;
use html5gum::{Token, Tokenizer};

/// The standard asks for the declaration within 1,024 bytes. Word's pages have it later.
const REACH: usize = 4_096;

pub(super) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(REACH)];
    if !start.trim_ascii_start().starts_with(b"<") {
        return None;
    }
    let label = |token| match token {
        Token::StartTag(tag) if **tag.name == *b"meta" => {
            let value = |name: &[u8]| Some(String::from_utf8_lossy(tag.attributes.get(name)?));
            let own = value(b"charset").map(String::from);
            own.or_else(|| value_of("charset=", &value(b"content")?))
        }
        // To HTML, the declaration of XML is a comment.
        Token::Comment(text) if text.starts_with(b"?xml") => {
            value_of("encoding=", &String::from_utf8_lossy(&text))
        }
        _ => None,
    };
    let label = Tokenizer::new(start).flatten().find_map(label)?;
    // A page that could be read this far is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
}

fn value_of(key: &str, text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase();
    let value = text.split_once(key)?.1.trim_start_matches(['"', '\'', ' ']);
    value.split(['"', '\'', ';', ' ']).next().map(str::to_owned)
}
