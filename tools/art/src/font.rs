//! The built-in font sheet, from the glyphs in `font.txt`.

use gamelib::{Color, Image};

use crate::Pictures;

/// `font.txt` leaves out these top rows of each cell, which no glyph uses. An empty line separates
/// its rows of glyphs.
const UNUSED_ROWS: usize = 3;

pub fn pictures() -> Pictures {
    let rows: Vec<Vec<&str>> =
        include_str!("font.txt").split("\n\n").map(|row| row.lines().collect()).collect();
    let sheet = Image::from_fn(16 * 8, rows.len() * 16, |x, y| {
        let line =
            (y as usize % 16).checked_sub(UNUSED_ROWS).map(|line| rows[y as usize / 16][line]);
        let is_ink = line.is_some_and(|line| line.as_bytes().get(x as usize) == Some(&b'#'));
        Color::WHITE.with_alpha(if is_ink { 255 } else { 0 })
    });
    vec![("font", sheet)]
}
