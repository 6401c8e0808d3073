//! Decodes text files, and prints text safely.

use std::io::{self, Write};

use encoding_rs::Encoding;

pub use crate::error::printable;
use crate::error::{Error, Result};

/// Decodes a text file that is in UTF-8, or in UTF-16 with a byte-order mark. Every kind of line end
/// becomes `\n`. The result is `None` if the file has another encoding or is not text.
///
/// ```
/// assert_eq!(gamelib::text::decode(b"\xFF\xFEh\0i\0\r\0\n\0").unwrap(), "hi\n");
/// ```
pub fn decode(bytes: &[u8]) -> Option<String> {
    // This uses `std`, because the tables of `encoding_rs` would add 200 KB to every web page.
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return as_text(str::from_utf8(bytes).ok()?),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    as_text(&String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit))).ok()?)
}

/// Like [`decode`], but a file that is not Unicode is read in the `legacy` encoding, such as
/// `"windows-1252"`. An invalid byte becomes `�`. The result is `None` if the file is not text.
///
/// ```
/// assert_eq!(gamelib::text::decode_or(b"Jos\xE9", "latin1").unwrap(), "José");
/// ```
pub fn decode_or(bytes: &[u8], legacy: &str) -> Option<String> {
    match Encoding::for_label(legacy.as_bytes()) {
        // If there is a byte-order mark, `encoding_rs` follows the mark.
        Some(encoding) if str::from_utf8(bytes).is_err() => as_text(&encoding.decode(bytes).0),
        _ => decode(bytes),
    }
}

/// Binary files have NUL characters. So does UTF-32, and so does UTF-16 without a byte-order mark.
fn as_text(decoded: &str) -> Option<String> {
    Some(normalize(decoded)).filter(|text| !text.contains('\0'))
}

/// Changes every line end to `\n`, and removes byte-order marks and any padding at the end.
pub(crate) fn normalize(text: &str) -> String {
    const DOS_END_OF_FILE: char = '\u{1A}';
    let mut normalized = String::with_capacity(text.len());
    let text = text.trim_end_matches(['\0', DOS_END_OF_FILE]);
    // A file that was joined from several files also has byte-order marks in the middle.
    let mut rest = text.chars().filter(|&c| c != '\u{FEFF}');
    while let Some(character) = rest.next() {
        let comes_next = |end: &str| rest.clone().take(end.len()).eq(end.chars());
        match character {
            '\r' if ["\n", "\r\n", "\r\r\n"].into_iter().any(comes_next) => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => normalized.push('\n'),
            _ => normalized.push(character),
        }
    }
    normalized
}

/// Returns `text` in Unicode's composed form (NFC), in which `é` or `한` is a single character.
/// macOS often stores such a character as several parts, so compare names in this form.
pub fn composed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// Writes `text` to standard output. Unlike `print!`, it does not panic when a pipe has closed.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes one [`printable`] line to standard error. A failure to write is ignored.
pub fn print_error(line: &str) {
    writeln!(io::stderr(), "{}", printable(line)).ok();
}

/// The start of a long word from a file, for quoting in a message.
pub(crate) fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(40)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_8_and_marked_utf_16_give_the_same_text() {
        let marked = "\u{FEFF}철수, José\r\nsecond\r";
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [marked.as_bytes(), &marked.as_bytes()[3..], &little, &big] {
            assert_eq!(decode(bytes).unwrap(), "철수, José\nsecond\n");
            assert_eq!(decode_or(bytes, "latin1"), decode(bytes));
        }
    }

    #[test]
    fn utf_32_and_unmarked_utf_16_are_not_text() {
        for bytes in [&b"\xFF\xFE\0\0A\0\0\0\n\0\0\0"[..], b"A\0\n\0", b"\0\xE9\0\n"] {
            assert_eq!((decode(bytes), decode_or(bytes, "latin1")), (None, None));
        }
    }

    #[test]
    fn other_encodings_are_not_guessed() {
        assert_eq!(decode(b"Jos\xE9"), None);
        assert_eq!(decode(b"Ann\0\nBob\nCy\n"), None);
        assert_eq!(decode(b"Jos\xE9\0\nAnna\nTom\n\n"), None);
    }

    #[test]
    fn escape_sequences_are_not_printable() {
        assert_eq!(printable("a\u{1B}[2J\tb\n"), "a\u{FFFD}[2J\u{FFFD}b\n");
    }
}
