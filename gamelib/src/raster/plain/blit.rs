//! The blit: copying a picture onto the screen, one pixel at a time.
//!
//! A `Surface` is the pixels that we draw on. A `Sprite` is a rectangle of a picture, together with
//! options such as a zoom and flips. A pixel of the picture is called a *texel*, so that we do not
//! confuse it with a pixel of the surface.
//!
//! The loops go over the pixels of the surface. For each pixel, we calculate which texel to show.

use super::blend::put_texel;
use super::clip::{visible_columns, visible_rows};
use super::recolor::recolor;
use crate::color::Color;
use crate::math::Point;
use crate::raster::sprite::Sprite;
use crate::raster::surface::Surface;

/// Draws a sprite with its top-left corner at `at`.
pub fn blit(surface: &mut Surface, sprite: Sprite, at: Point) {
    // `left` and `top` are the column and the row of the surface where the sprite begins. Usually
    // they are `at.x` and `at.y`. But a game can add an offset to every position, for example to
    // scroll. `to_buffer` adds that offset.
    let [left, top] = surface.to_buffer(at);
    // We calculate with `i64`, so that even a huge position or zoom cannot overflow.
    let width = i64::from(sprite.source.width);
    let height = i64::from(sprite.source.height);
    let zoom = i64::from(sprite.zoom);

    // This is the clipping: the two ranges leave out every row and column that is not visible.
    for y in visible_rows(surface, top..top + height * zoom) {
        for x in visible_columns(surface, left..left + width * zoom) {
            // With a zoom of 2, pixels 0 and 1 show texel 0, and pixels 2 and 3 show texel 1.
            let mut column = (x - left) / zoom;
            let mut row = (y - top) / zoom;
            if sprite.flip_x {
                column = width - 1 - column;
            }
            if sprite.flip_y {
                row = height - 1 - row;
            }
            let texel = read_texel(&sprite, column as i32, row as i32);
            // `put_texel` blends the texel with the old pixel. It is in `blend.rs`.
            put_texel(surface, x, y, texel, &sprite);
        }
    }
}

/// Reads one texel. `column` and `row` are counted from the corner of the sprite's rectangle.
pub fn read_texel(sprite: &Sprite, column: i32, row: i32) -> Color {
    let x = (sprite.source.x + column) as usize;
    let y = (sprite.source.y + row) as usize;
    // The picture is stored row after row. The index uses the width of the whole picture, and not
    // the width of the sprite's rectangle.
    let texel = Color(sprite.image.pixels()[y * sprite.image.width() + x]);
    // Usually this returns the same texel. But a sprite can have options that replace its colours.
    recolor(texel, sprite)
}
