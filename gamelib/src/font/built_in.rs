//! The built-in font, one bit a pixel: our sheet for ASCII, then GNU Unifont, then our symbols.

use std::sync::LazyLock;

use super::symbols;
use crate::image::Image;
use crate::raster::{Mask, MaskRow};

/// A sheet holds this many glyphs in a row, and begins with the space.
pub(super) const GLYPHS_PER_ROW: usize = 16;
pub(super) const FIRST_CODE: usize = 32;
/// The built-in sheet has its box for missing glyphs in the place of this control character.
const MISSING: usize = 127;
pub(super) const NARROW: u32 = 8;
pub(super) const HEIGHT: i32 = 16;
pub(super) const JOINER: char = '\u{200D}';

/// The sheet has no half-tones, so each glyph is kept as 16 rows of bits.
static GLYPHS: LazyLock<[Mask; MISSING + 1 - FIRST_CODE]> = LazyLock::new(|| {
    let sheet = Image::from_dds(include_bytes!("../../assets/font.dds")).expect("a valid sheet");
    std::array::from_fn(|index| {
        let (column, row) = ((index % GLYPHS_PER_ROW) as i32, (index / GLYPHS_PER_ROW) as i32);
        std::array::from_fn(|y| {
            let pixel = |x| sheet.pixel((column * NARROW as i32 + x, row * HEIGHT + y as i32));
            let is_ink = |&x: &i32| pixel(x).is_some_and(|pixel| pixel.alpha() >= 128);
            (0..NARROW as i32).filter(is_ink).map(|x| 1 << x).sum()
        })
    })
});

#[inline]
pub(super) fn ascii(code: usize) -> &'static Mask {
    &GLYPHS[code - FIRST_CODE]
}

/// `e` and `´` become `é`, and Hangul letters a syllable. An accent left over is drawn on top.
/// Of emoji that are joined into one, the first is drawn.
pub(super) fn compose(cluster: &str) -> (Mask, u32) {
    let mut glyphs = characters(cluster).map(one_bit_glyph);
    let (mut bits, columns) = glyphs.next().flatten().unwrap_or((*ascii(MISSING), NARROW));
    if !cluster.starts_with(symbols::is_emoji) {
        for (accent, _) in glyphs.flatten().filter(|accent| accent.1 <= columns) {
            bits = std::array::from_fn(|row| bits[row] | accent[row]);
        }
    }
    (bits, columns)
}

/// Joiners, direction marks, variation selectors, skin tones and the tags of a region's flag.
pub(super) fn takes_no_room(character: char) -> bool {
    matches!(character, '\r' | '\u{200B}'..='\u{200F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
        || modifies_emoji(character)
}

pub(super) fn modifies_emoji(character: char) -> bool {
    matches!(character, '\u{1F3FB}'..='\u{1F3FF}' | '\u{E0020}'..='\u{E01EF}')
}

fn one_bit_glyph(character: char) -> Option<(Mask, u32)> {
    let ours = |character| match character {
        ' '..='~' => Some((*ascii(character as usize), NARROW)),
        _ => symbols::glyph(character),
    };
    match character {
        ' '..='~' => ours(character),
        '\t' => Some(([0; _], 4 * NARROW)),
        _ if takes_no_room(character) => Some(([0; _], 0)),
        _ if character.is_control() => None,
        _ => from_unifont(character).or_else(|| ours(symbols::look_alike(character))),
    }
}

#[cfg(feature = "unifont")]
pub(super) fn characters(cluster: &str) -> impl Iterator<Item = char> {
    unicode_normalization::UnicodeNormalization::nfc(cluster)
}

/// Without glyphs for composed characters, the tables for composing would be dead weight.
#[cfg(not(feature = "unifont"))]
pub(super) fn characters(cluster: &str) -> impl Iterator<Item = char> {
    cluster.chars()
}

#[cfg(feature = "unifont")]
fn from_unifont(character: char) -> Option<(Mask, u32)> {
    let glyph = unifont::get_glyph(character)?;
    let columns = glyph.get_width();
    let row = |y| {
        let bits: MaskRow = (0..columns).filter(|&x| glyph.get_pixel(x, y)).map(|x| 1 << x).sum();
        // Our letters have strokes two pixels wide; `é` should not look thinner than `e`.
        if columns == 8 && character.is_alphabetic() { bits | bits >> 1 } else { bits }
    };
    Some((std::array::from_fn(row), columns as u32))
}

#[cfg(not(feature = "unifont"))]
fn from_unifont(_: char) -> Option<([MaskRow; 16], u32)> {
    None
}
