//! Clipping: limits a loop to the rows and columns that are visible.

use std::ops::Range;

use crate::raster::surface::Surface;

/// A range that contains every row, or every column.
pub const ALL: Range<i64> = 0..i64::MAX;

pub fn visible_rows(surface: &Surface, rows: Range<i64>) -> Range<i64> {
    let first = surface.first_row as i64;
    let height = (surface.pixels.len() / surface.width.max(1)) as i64;
    let top = rows.start.max(surface.clip.y.into()).max(first);
    let bottom = rows.end.min(surface.clip.bottom().into()).min(first + height);
    top..bottom
}

pub fn visible_columns(surface: &Surface, columns: Range<i64>) -> Range<i64> {
    let left = columns.start.max(surface.clip.x.into()).max(0);
    let right = columns.end.min(surface.clip.right().into()).min(surface.width as i64);
    left..right
}
