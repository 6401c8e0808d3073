//! The built-in font, with one bit for each pixel. ASCII comes from our font sheet. For any other
//! character, we look in GNU Unifont first, and then in `symbols.rs`.

use std::sync::LazyLock;

use super::symbols;
use crate::image::Image;
use crate::raster::Mask;

/// A sheet has this many glyphs in a row.
pub(super) const GLYPHS_PER_ROW: i32 = 16;
/// The first glyph of a sheet is the space.
pub(super) const FIRST_CODE: i32 = 32;
pub(super) const GLYPH_WIDTH: i32 = 8;
pub(super) const GLYPH_HEIGHT: i32 = 16;
/// At the position of this control character, our sheet has the box that marks a missing glyph.
const MISSING: u8 = 127;
pub(super) const JOINER: char = '\u{200D}';

pub(super) static SHEET: LazyLock<Image> =
    LazyLock::new(|| Image::from_dds(include_bytes!("../../assets/font.dds")).expect("our sheet"));

/// Each pixel of the sheet is either opaque or transparent, so a glyph fits in 16 rows of bits.
static ASCII_MASKS: LazyLock<[Mask; 96]> = LazyLock::new(|| {
    let mut masks = [Mask::default(); _];
    for (index, mask) in (0..).zip(&mut masks) {
        let left = index % GLYPHS_PER_ROW * GLYPH_WIDTH;
        let top = index / GLYPHS_PER_ROW * GLYPH_HEIGHT;
        for (y, bits) in (top..).zip(mask) {
            let is_ink = |&x: &i32| SHEET.pixel((left + x, y)).is_some_and(|it| it.alpha() >= 128);
            *bits = (0..GLYPH_WIDTH).filter(is_ink).map(|x| 1 << x).sum();
        }
    }
    masks
});

#[inline]
pub(super) fn ascii(code: u8) -> &'static Mask {
    &ASCII_MASKS[usize::from(code) - FIRST_CODE as usize]
}

/// Returns the glyph of a cluster and its width. `e` and `´` are combined into `é`, and Hangul
/// letters into a syllable. Other accents are drawn on top. Joined emoji show only the first emoji.
pub(super) fn mask_of(cluster: &str) -> (Mask, i32) {
    #[cfg(all(target_arch = "wasm32", not(feature = "unifont")))]
    if !cluster.starts_with(symbols::is_emoji)
        && cluster.chars().any(|character| one_bit_glyph(character).is_none())
        && let Some(glyph) = super::host_glyphs::get(cluster)
    {
        return glyph;
    }
    let mut glyphs = characters(cluster).map(one_bit_glyph);
    let (mut bits, columns) = glyphs.next().flatten().unwrap_or((*ascii(MISSING), GLYPH_WIDTH));
    if !cluster.starts_with(symbols::is_emoji) {
        for (accent, _) in glyphs.flatten().filter(|accent| accent.1 <= columns) {
            bits = std::array::from_fn(|row| bits[row] | accent[row]);
        }
    }
    (bits, columns)
}

/// Matches joiners, direction marks, variation selectors, skin tones and the tags of a flag.
pub(super) fn takes_no_room(character: char) -> bool {
    matches!(character, '\r' | '\u{200B}'..='\u{200F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
        || modifies_emoji(character)
}

pub(super) fn modifies_emoji(character: char) -> bool {
    matches!(character, '\u{1F3FB}'..='\u{1F3FF}' | '\u{E0020}'..='\u{E01EF}')
}

fn one_bit_glyph(character: char) -> Option<(Mask, i32)> {
    let ours = |character| match character {
        ' '..='~' => Some((*ascii(character as u8), GLYPH_WIDTH)),
        _ => symbols::glyph(character),
    };
    match character {
        ' '..='~' => ours(character),
        '\t' => Some(([0; _], 4 * GLYPH_WIDTH)),
        _ if takes_no_room(character) => Some(([0; _], 0)),
        _ if character.is_control() => None,
        _ => from_unifont(character).or_else(|| ours(symbols::look_alike(character))),
    }
}

#[cfg(feature = "unifont")]
pub(super) fn characters(cluster: &str) -> impl Iterator<Item = char> {
    unicode_normalization::UnicodeNormalization::nfc(cluster)
}

/// Without Unifont there are no glyphs for composed characters, so we leave out the large tables.
#[cfg(not(feature = "unifont"))]
pub(super) fn characters(cluster: &str) -> impl Iterator<Item = char> {
    cluster.chars()
}

#[cfg(feature = "unifont")]
fn from_unifont(character: char) -> Option<(Mask, i32)> {
    let glyph = unifont::get_glyph(character)?;
    let columns = glyph.get_width();
    let row = |y| {
        let bits: crate::raster::MaskRow =
            (0..columns).filter(|&x| glyph.get_pixel(x, y)).map(|x| 1 << x).sum();
        // Our letters have strokes two pixels wide; `é` should not look thinner than `e`.
        if columns == 8 && character.is_alphabetic() { bits | bits >> 1 } else { bits }
    };
    Some((std::array::from_fn(row), columns as i32))
}

#[cfg(not(feature = "unifont"))]
fn from_unifont(_: char) -> Option<(Mask, i32)> {
    None
}
