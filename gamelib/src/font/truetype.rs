//! Reads TrueType and OpenType fonts. The `ab_glyph` crate turns their outlines into pixels.

use ab_glyph::{Font, FontVec, GlyphId, OutlinedGlyph, PxScaleFactor, point};
use ttf_parser::{RawFace, Tag};

use super::built_in::takes_no_room;
use super::character_map::CharacterMap;
use super::glyphs::Glyph;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::math::Point;
use crate::text::composed;

/// The largest font size, in pixels per em. An *em* is the unit of a font's size.
const LARGEST_SIZE: u32 = 512;
/// If a line or a glyph is larger than this many ems, we treat it as damaged.
const MAX_EMS: f32 = 8.0;
/// How many ems a line reaches above and below its baseline, if the font does not say.
const USUAL_LINE: [f32; 2] = [1.0, 0.25];
/// The tables that contain the outlines and their sizes.
const NEEDED_TABLES: [&str; 10] =
    ["head", "hhea", "maxp", "hmtx", "OS/2", "loca", "glyf", "CFF ", "CFF2", "fvar"];

/// Returns the height of a line, and a function that makes the font's glyphs.
pub(super) fn read(
    bytes: &[u8],
    size: u32,
) -> Result<(i32, impl Fn(&str) -> Option<Glyph> + use<>)> {
    if !(1..=LARGEST_SIZE).contains(&size) {
        return Err(Error::new(format!("a font's size is from 1 to {LARGEST_SIZE}, not {size}")));
    }
    let file = open(bytes)?;
    let needed = with_needed_tables(&file)?;
    let characters = CharacterMap::new(table(&file, "cmap")?.unwrap_or_default())?;
    let font = FontVec::try_from_vec(needed).map_err(|_| damaged("in its header"))?;
    check_glyphs(&font, &file)?;

    let pixels_per_unit = size as f32 / font.units_per_em().unwrap_or(1.0);
    let scale = PxScaleFactor { horizontal: pixels_per_unit, vertical: pixels_per_unit };
    let longest = size as f32 * MAX_EMS;
    let [baseline, below] = line(&font, size, pixels_per_unit);
    let height = baseline + below;
    Ok((height as i32, move |cluster: &str| {
        let character = composed(cluster).chars().next()?;
        let id = GlyphId(characters.glyph(character)?);
        if character.is_control() || takes_no_room(character) {
            return None;
        }
        let advance = (font.h_advance_unscaled(id) * pixels_per_unit).round().min(longest) as i32;
        let mut glyph = Glyph { advance, ..Glyph::filling(Image::new(0, 0), 1) };
        let Some(outline) = font.outline(id) else {
            // A visible character without an outline is a colour picture, such as an emoji.
            return character.is_whitespace().then_some(glyph);
        };
        let placed = id.with_scale_and_position(size as f32, point(0.0, baseline));
        let outline = OutlinedGlyph::new(placed, outline, scale);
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

/// Returns how many pixels a line has above and below its baseline. Both are whole numbers, so that
/// horizontal strokes are sharp.
fn line(font: &FontVec, size: u32, pixels_per_unit: f32) -> [f32; 2] {
    // The descent should be negative, but some fonts leave out its sign.
    let [above, below] = [font.ascent_unscaled(), font.descent_unscaled()]
        .map(|side| ((side.abs() + font.line_gap_unscaled() / 2.0) * pixels_per_unit).ceil());
    if (1.0..=size as f32 * MAX_EMS).contains(&(above + below)) {
        [above, below]
    } else {
        USUAL_LINE.map(|ems| (ems * size as f32).ceil())
    }
}

fn damaged(place: &str) -> Error {
    Error::new(format!("this font is damaged {place}: copy or export it again"))
}

/// Reads the file's list of tables. If the file is a collection of fonts, we use the first font.
fn open(bytes: &[u8]) -> Result<RawFace<'_>> {
    RawFace::parse(bytes, 0).map_err(|_| {
        let format = match bytes {
            [0, 1, 0, 0, ..] | [b'O', b'T', b'T', b'O', ..] => None,
            [b't', b'r', b'u', b'e', ..] | [b't', b't', b'c', b'f', ..] => None,
            [b'w', b'O', b'F', b'F', ..] => Some("WOFF"),
            [b'w', b'O', b'F', b'2', ..] => Some("WOFF2"),
            [b'%', b'!', ..] | [0x80, 1, ..] => Some("Type 1"),
            _ => return Error::new("not a TrueType or OpenType font"),
        };
        Error::new(match format {
            Some(name) => format!("a {name} font is not supported: use its .ttf or .otf file"),
            None => "this font is cut short in its header: copy or export it again".into(),
        })
    })
}

/// Returns the bytes of a table, if the font has the table. The list may be in any order.
fn table<'a>(file: &RawFace<'a>, name: &str) -> Result<Option<&'a [u8]>> {
    let tag = Tag::from_bytes_lossy(name.as_bytes());
    let Some(record) = file.table_records.into_iter().find(|record| record.tag == tag) else {
        return Ok(None);
    };
    let rest = file.data.get(record.offset as usize..);
    rest.and_then(|rest| rest.get(..record.length as usize)).map(Some).ok_or_else(|| {
        Error::new(format!("this font is cut short in its `{name}` table: copy or export it again"))
    })
}

/// Copies the file, and erases the names of the tables that we do not need. `ab_glyph` then does
/// not read those tables, so damage in them cannot cause a panic or hide a glyph.
fn with_needed_tables(file: &RawFace) -> Result<Vec<u8>> {
    // `ab_glyph` would treat an incomplete table as a missing table, so we check each one here.
    NEEDED_TABLES.iter().try_for_each(|name| table(file, name).map(drop))?;
    let header = match *file.data {
        [b't', b't', b'c', b'f', _, _, _, _, _, _, _, _, a, b, c, d, ..] => [a, b, c, d],
        _ => [0; 4],
    };
    // The list follows a header of 12 bytes. Each entry has 16 bytes, and starts with the name.
    let (mut copy, list) = (file.data.to_vec(), u32::from_be_bytes(header) as usize + 12);
    for entry in copy[list..].chunks_exact_mut(16).take(file.table_records.len().into()) {
        if !NEEDED_TABLES.iter().any(|name| entry.starts_with(name.as_bytes())) {
            entry[..4].fill(0);
        }
    }
    Ok(copy)
}

/// Rejects a font without outlines, because every letter would come from the built-in font. Also
/// rejects a font without widths, because all letters would be drawn at the same position.
fn check_glyphs(font: &FontVec, file: &RawFace) -> Result<()> {
    let glyphs = || (1..font.glyph_count() as u16).map(GlyphId);
    if !glyphs().any(|id| font.outline(id).is_some()) {
        let has = |name: &&str| matches!(table(file, name), Ok(Some(_)));
        return Err(match ["EBDT", "bdat", "CBDT", "sbix", "SVG "].iter().any(has) {
            true => {
                Error::new("this font has only bitmaps or colour pictures: use one with outlines")
            }
            false => damaged("in its outlines"),
        });
    }
    if glyphs().all(|id| font.h_advance_unscaled(id) == 0.0) {
        return Err(damaged("in the widths of its letters (`hmtx`)"));
    }
    Ok(())
}
