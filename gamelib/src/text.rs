//! Text as people save it, and text that is safe to print.

use std::borrow::Cow;
use std::io::{self, Write};

use encoding_rs::Encoding;

pub use crate::error::printable;
use crate::error::{Error, Result};

/// Decodes a text file in any Unicode form: UTF-8, UTF-16 or UTF-32, with or without a byte-order
/// mark. Every kind of line end becomes `\n`. `None` means that it is some other encoding.
///
/// ```
/// assert_eq!(gamelib::text::decode(b"\xFF\xFEh\0i\0\r\0\n\0").unwrap(), "hi\n");
/// ```
pub fn decode(bytes: &[u8]) -> Option<String> {
    as_text(&unicode(bytes)?)
}

/// Like [`decode`], but what is not Unicode is read in the `legacy` encoding, such as
/// `"windows-1252"`, with `�` for a byte that it lacks. `None` then means that it is not text.
///
/// ```
/// assert_eq!(gamelib::text::decode_or(b"Jos\xE9", "latin1").unwrap(), "José");
/// ```
pub fn decode_or(bytes: &[u8], legacy: &str) -> Option<String> {
    let in_legacy = || Some(Encoding::for_label(legacy.as_bytes())?.decode(bytes).0);
    as_text(&unicode(bytes).or_else(in_legacy)?)
}

/// It does without `encoding_rs`, whose tables would add 200 KB to a page's download.
fn unicode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match unmarked_utf16(bytes).filter(|_| !bytes.starts_with("\u{FEFF}".as_bytes())) {
            Some(unit) => utf16(bytes, unit),
            None => str::from_utf8(bytes).ok().map(Cow::from),
        },
    }
}

fn as_text(decoded: &str) -> Option<String> {
    Some(tidy(decoded)).filter(|text| !text.contains('\0'))
}

/// `text` with `\n` for every line end, and without byte-order marks or padding at its end.
pub(crate) fn tidy(text: &str) -> String {
    const DOS_END_OF_FILE: char = '\u{1A}';
    let mut tidied = String::with_capacity(text.len());
    // Files joined end to end have byte-order marks in the middle, too.
    let text = text.trim_end_matches(['\0', DOS_END_OF_FILE]);
    let mut rest = text.chars().filter(|&c| c != '\u{FEFF}');
    while let Some(character) = rest.next() {
        let comes_next = |end: &str| rest.clone().take(end.len()).eq(end.chars());
        match character {
            '\r' if ["\n", "\r\n", "\r\r\n"].into_iter().any(comes_next) => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => tidied.push('\n'),
            _ => tidied.push(character),
        }
    }
    tidied
}

/// Zero bytes give UTF-16 away: they are the high halves of its ASCII characters.
fn unmarked_utf16(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let unpadded = &bytes[..=bytes.iter().rposition(|&byte| byte != 0)?];
    let zeros_from = |first| unpadded.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (0, 0) => None,
        // A stray zero in other text is damage, and as UTF-16 it would read as nonsense. Real UTF-16
        // has a zero beside each line end.
        (even, odd) if even + odd + 1 < bytes.iter().filter(|&&byte| byte == b'\n').count() => None,
        (even, odd) if 4 * (even + odd) < unpadded.len() && str::from_utf8(bytes).is_ok() => None,
        (even, odd) => Some(if even > odd { u16::from_be_bytes } else { u16::from_le_bytes }),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'_, str>> {
    let (units, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<Cow<'_, str>> {
    let (units, []) = bytes.as_chunks() else { return None };
    units.iter().copied().map(unit).map(char::from_u32).collect()
}

/// `text` with accents and Hangul letters joined to their characters, as most systems store it
/// and macOS often does not. Compare names in this form.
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

/// Writes one [`printable`] line to standard error, if that can be written.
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
    fn every_unicode_form_gives_the_same_text() {
        let text = "철수, José\r\nsecond\r";
        let marked = format!("\u{FEFF}{text}");
        for source in [text, &marked] {
            let little: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = source.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [source.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).unwrap(), "철수, José\nsecond\n");
            }
        }
        let wide: Vec<u8> = marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        assert_eq!(decode(&wide).unwrap(), "철수, José\nsecond\n");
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
