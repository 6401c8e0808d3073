//! Decodes a text file of the user's, which may be in a legacy encoding such as CP949.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it stops this many bytes after the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Returns the text, and the name of its encoding if that was guessed. Show the guess to the user.
/// The result is `None` if the file is not text.
pub fn decode(bytes: &[u8]) -> Option<(String, Option<&'static str>)> {
    if let Some(text) = gamelib::text::decode(bytes) {
        return Some((text, None));
    }
    // A byte-order mark leaves nothing to guess. The file is damaged, and its bad bytes become `�`.
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some((gamelib::text::decode_or(bytes, encoding.name())?, None));
    }
    let start = bytes.iter().position(|byte| !byte.is_ascii())?;
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A short file fits many encodings, so we tell the detector where it probably comes from. The
    // hints are the domains of France and Korea, which stand for Windows-1252 and CP949.
    let guess = |hint| detector.guess(hint, Utf8Detection::Deny).name();
    let label = match guess(None) {
        "windows-1250" | "windows-1252" => guess(Some(b"fr")),
        "Shift_JIS" => "Shift_JIS",
        _ => guess(Some(b"kr")),
    };
    let name = match label {
        "EUC-KR" => "CP949",
        "windows-1252" => "Windows-1252",
        _ => label,
    };
    Some((gamelib::text::decode_or(bytes, label)?, Some(name)))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_legacy_encoding_is_guessed_and_named() {
        let korean = [
            "철수\n영희",
            "Tom,꽝\nAnn,tea",
            "김철수,똠양꿍\n이영희,★ㅋㅋ",
            "가\n나\n다",
            "철수\nTom",
            "Tom,꽝\nAnn,꽝\nBo,당첨",
            "A팀,커피\nB팀,꽝",
        ];
        let western =
            ["José\nZoë", "Álvaro\nÁngel", "Müller;5 €\nO’Neil;thé à la menthe", "CONCEIÇÃO\nANA"];
        for (encoding, name, texts) in [
            (EUC_KR, "CP949", &korean[..]),
            (WINDOWS_1252, "Windows-1252", &western),
            (SHIFT_JIS, "Shift_JIS", &["田中\nさくら"]),
            (WINDOWS_1251, "windows-1251", &["Иван\nОльга"]),
        ] {
            for &text in texts {
                assert_eq!(decode(&encoding.encode(text).0), Some((text.into(), Some(name))));
            }
        }
    }
}
