//! A font file's `cmap` table, which says which glyph shows a character.
//!
//! The table may contain several maps, one for each character encoding. Modern fonts use Unicode.
//! An old font may have only the encoding of Windows symbol fonts or of the first Macs.

use ttf_parser::PlatformId;
use ttf_parser::cmap::{Format, Subtable, Table};

use crate::error::{Error, Result};

/// The characters from 128 to 255 of Mac OS Roman.
const MAC_ROMAN: &str = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
                         ¿¡¬√ƒ≈∆«»…\u{A0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{F8FF}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
/// A symbol font usually adds this to the numbers of its characters.
const SYMBOL_OFFSET: u32 = 0xF000;

/// The encoding of a map. If a font has several encodings, we use the first one in this list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Numbering {
    Unicode,
    Symbol,
    /// Such a font also has a Mac map, but that map lacks the Korean, Japanese or Chinese letters.
    Unsupported(&'static str),
    MacRoman,
}

impl Numbering {
    fn of(map: &Subtable) -> Option<Self> {
        if matches!(map.format, Format::UnicodeVariationSequences(_) | Format::MixedCoverage) {
            return None;
        }
        Some(match (map.platform_id, map.encoding_id) {
            (PlatformId::Unicode | PlatformId::Iso, _) => Self::Unicode,
            (PlatformId::Windows, 1 | 10) => Self::Unicode,
            (PlatformId::Windows, 0) => Self::Symbol,
            (PlatformId::Windows, 2) => Self::Unsupported("Shift JIS"),
            (PlatformId::Windows, 3) => Self::Unsupported("GBK"),
            (PlatformId::Windows, 4) => Self::Unsupported("Big5"),
            (PlatformId::Windows, 5) => Self::Unsupported("Wansung"),
            (PlatformId::Windows, 6) => Self::Unsupported("Johab"),
            (PlatformId::Macintosh, 0) => Self::MacRoman,
            _ => return None,
        })
    }
}

pub(super) struct CharacterMap {
    table: Vec<u8>,
    numbering: Numbering,
}

impl CharacterMap {
    pub fn new(table: &[u8]) -> Result<Self> {
        let problem = match maps(table).filter_map(|map| Numbering::of(&map)).min() {
            Some(Numbering::Unsupported(name)) => format!("is in {name}"),
            Some(numbering) => return Ok(Self { table: table.to_vec(), numbering }),
            None => "is missing, damaged or of an unknown kind".into(),
        };
        Err(Error::new(format!(
            "this font's character map (`cmap`) {problem}: export the font with a Unicode map"
        )))
    }

    /// Returns the number of the character's glyph, if the font has the glyph.
    pub fn glyph(&self, character: char) -> Option<u16> {
        let find = |code: u32| {
            let mut maps = maps(&self.table).filter(|it| Numbering::of(it) == Some(self.numbering));
            // Glyph 0 is the font's sign for a missing character.
            maps.find_map(|map| map.glyph_index(code).map(|id| id.0).filter(|&id| id != 0))
        };
        let code = u32::from(character);
        match self.numbering {
            Numbering::Symbol if code <= 0xFF => find(SYMBOL_OFFSET + code).or_else(|| find(code)),
            Numbering::MacRoman if !character.is_ascii() => {
                find(128 + MAC_ROMAN.chars().position(|it| it == character)? as u32)
            }
            _ => find(code),
        }
    }
}

/// Returns all readable maps. The iterator of `ttf_parser` would stop at the first unreadable map.
fn maps(table: &[u8]) -> impl Iterator<Item = Subtable<'_>> {
    let maps = Table::parse(table).map(|table| table.subtables).unwrap_or_default();
    (0..maps.len()).filter_map(move |index| maps.get(index))
}
