//! TrueType and OpenType through the `ab_glyph` crate, which turns an outline into coverage.

use ab_glyph::{Font, FontVec, ScaleFont, point};

use super::built_in::takes_no_room;
use super::glyphs::Glyph;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::math::Point;
use crate::text::composed;

/// In pixels to the em.
const LARGEST_SIZE: u32 = 512;
/// A line or a glyph that measures more ems than this is damaged.
const MOST_EMS: f32 = 8.0;

/// The height of a line, and a function that makes the glyphs that the font has.
pub(super) fn read(
    bytes: &[u8],
    size: u32,
) -> Result<(i32, impl Fn(&str) -> Option<Glyph> + use<>)> {
    if !(1..=LARGEST_SIZE).contains(&size) {
        return Err(Error::new(format!("a font's size is from 1 to {LARGEST_SIZE}, not {size}")));
    }
    check_tables(bytes)?;
    let damaged = || Error::new("this font is damaged: copy or download it again");
    let font = FontVec::try_from_vec(bytes.to_vec()).map_err(|_| damaged())?;
    let ems_high = font.height_unscaled() / font.units_per_em().ok_or_else(damaged)?;
    let (scale, longest) = (size as f32 * ems_high, size as f32 * MOST_EMS);
    let font = font.into_scaled(scale);
    // On a whole pixel, so that level strokes are sharp.
    let baseline = (font.ascent() + font.line_gap() / 2.0).ceil();
    let height = baseline + (font.line_gap() / 2.0 - font.descent()).ceil();
    if !(scale > 0.0 && (1.0..=longest).contains(&height)) {
        return Err(damaged());
    }
    Ok((height as i32, move |cluster: &str| {
        let character = composed(cluster).chars().next()?;
        let id = font.glyph_id(character);
        if id.0 == 0 || character.is_control() || takes_no_room(character) {
            return None;
        }
        let advance = font.h_advance(id).round().min(longest) as i32;
        let mut glyph = Glyph { advance, ..Glyph::filling(Image::new(0, 0), 1) };
        let placed = id.with_scale_and_position(scale, point(0.0, baseline));
        let Some(outline) = font.outline_glyph(placed) else {
            // Else it is a picture in colour, such as an emoji.
            return character.is_whitespace().then_some(glyph);
        };
        let bounds = outline.px_bounds();
        if ![bounds.width(), bounds.height()].iter().all(|side| (1.0..=longest).contains(side)) {
            return None;
        }
        let (width, height) = (bounds.width() as usize, bounds.height() as usize);
        glyph.offset = Point::new(bounds.min.x as i32, bounds.min.y as i32);
        glyph.image = Image::new(width, height);
        let pixels = glyph.image.pixels_mut();
        outline.draw(|x, y, coverage| {
            let alpha = (255.0 * coverage + 0.5) as u8;
            pixels[y as usize * width + x as usize] = Color::WHITE.with_alpha(alpha).0;
        });
        Some(glyph)
    }))
}

/// The crate skips a table that is cut off, and in a debug build it can panic on a damaged one.
fn check_tables(bytes: &[u8]) -> Result<()> {
    let flaw = |what: &str| Error::new(format!("this font is {what}: copy or export it again"));
    let number = |at: usize| match bytes.get(at..).and_then(<[u8]>::first_chunk) {
        Some(&word) => Ok(u32::from_be_bytes(word) as usize),
        None => Err(flaw("cut short")),
    };
    let start = match bytes.first_chunk() {
        Some(b"\0\x01\0\0" | b"OTTO" | b"true") => 0,
        // A collection, of which the first font is taken.
        Some(b"ttcf") => number(12)?.min(bytes.len()),
        Some(b"wOFF" | b"wOF2") => {
            return Err(Error::new("a WOFF font: use its .ttf or .otf file"));
        }
        _ => return Err(Error::new("not a TrueType or OpenType font")),
    };
    let mut unchecked = vec!["cmap", "glyf", "loca", "hmtx", "hhea", "maxp", "CFF "];
    for entry in (0..number(start + 4)? >> 16).map(|table| start + 12 + 16 * table) {
        let (checksum, offset, length) =
            (number(entry + 4)?, number(entry + 8)?, number(entry + 12)?);
        let table =
            bytes.get(offset..offset.saturating_add(length)).ok_or_else(|| flaw("cut short"))?;
        let name = String::from_utf8_lossy(&bytes[entry..entry + 4]);
        let add = |sum: u32, (at, &byte): (usize, &u8)| {
            sum.wrapping_add(u32::from(byte) << (24 - at % 4 * 8))
        };
        if let Some(used) = unchecked.iter().position(|&it| it == name) {
            unchecked.swap_remove(used);
            if table.iter().enumerate().fold(0, add) as usize != checksum {
                return Err(flaw(&format!("damaged in its `{name}` table")));
            }
        }
    }
    Ok(())
}
