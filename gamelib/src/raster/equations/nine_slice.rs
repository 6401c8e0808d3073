//! Nine-slice: two cuts across and two cuts down divide a picture into nine parts.
//!
//! ```text
//! ┌───┬─────────┬───┐
//! │ 1 │    2    │ 3 │    The corners 1, 3, 7 and 9 keep their size.
//! ├───┼─────────┼───┤    The edges 2 and 8 become wider, and 4 and 6 become higher.
//! │ 4 │    5    │ 6 │    The middle part 5 becomes wider and higher.
//! ├───┼─────────┼───┤
//! │ 7 │    8    │ 9 │
//! └───┴─────────┴───┘
//! ```

use crate::math::Rect;
use crate::raster::sprite::Sprite;

/// Calls `draw` with each part of the sprite, and with the part of `area` that it fills.
pub fn for_each_part(sprite: Sprite, border: i32, area: Rect, mut draw: impl FnMut(Sprite, Rect)) {
    if area.is_empty() || sprite.bounds().is_empty() {
        return;
    }
    let source = sprite.source;
    // The middle part must keep at least one pixel, or the panel would have a hole.
    let border = border.clamp(0, (source.width.min(source.height) - 1) / 2);
    // In a small area, the corners shrink so that they do not overlap.
    let corner = border.saturating_mul(sprite.zoom).min(area.width.min(area.height) / 2);
    for row in 0..3 {
        for column in 0..3 {
            let source_column = if sprite.flip_x { 2 - column } else { column };
            let source_row = if sprite.flip_y { 2 - row } else { row };
            if let Some(from) = part(source, border, source_column, source_row)
                && let Some(to) = part(area, corner, column, row)
            {
                draw(sprite.source(from), to);
            }
        }
    }
}

/// Returns one of the nine parts of `whole`, or `None` if its position does not fit in an `i32`.
#[inline]
fn part(whole: Rect, border: i32, column: usize, row: usize) -> Option<Rect> {
    let x = whole.x.checked_add([0, border, whole.width - border][column])?;
    let y = whole.y.checked_add([0, border, whole.height - border][row])?;
    let width = [border, whole.width - 2 * border, border][column];
    let height = [border, whole.height - 2 * border, border][row];
    Some(Rect::new(x, y, width, height))
}
