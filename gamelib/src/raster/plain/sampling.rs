//! Sprites that are stretched or rotated. A pixel may then fall between the sprite's texels.

use super::blend::put_texel;
use super::blit::read_texel;
use super::clip::{visible_columns, visible_rows};
use super::offscreen::divide;
use crate::color::Color;
use crate::math::Rect;
use crate::raster::equations::nine_slice::for_each_part;
use crate::raster::equations::plane::Plane;
use crate::raster::sprite::{Filter, Sprite};
use crate::raster::surface::Surface;
use crate::raster::transform::{Transform, extent, stretch};

/// Draws a sprite scaled to fill `area`.
pub fn blit_stretched(surface: &mut Surface, sprite: Sprite, area: Rect) {
    let Some([u, v]) = stretch(&sprite, area, surface.origin) else { return };
    let [left, top] = surface.to_buffer(area.top_left());
    for y in visible_rows(surface, top..top + i64::from(area.height)) {
        for x in visible_columns(surface, left..left + i64::from(area.width)) {
            put_texel(surface, x, y, sample(&sprite, u.at(x, y), v.at(x, y)), &sprite);
        }
    }
}

/// Draws a panel. The sprite is cut into nine parts, and each part is stretched separately.
#[inline]
pub fn blit_nine_slice(surface: &mut Surface, sprite: Sprite, border: i32, area: Rect) {
    for_each_part(sprite, border, area, |part, area| blit_stretched(surface, part, area));
}

/// Draws a rotated and scaled sprite. For each pixel, we compute a position `(u, v)` in the sprite.
pub fn blit_transformed(surface: &mut Surface, sprite: Sprite, transform: Transform) {
    let Some([u, v]) = transform.inverse(&sprite, surface.origin) else { return };
    let width = i64::from(sprite.source.width) * Plane::ONE;
    let height = i64::from(sprite.source.height) * Plane::ONE;
    let [columns, rows] = extent([u, v], [width, height]);
    for y in visible_rows(surface, rows) {
        for x in visible_columns(surface, columns.clone()) {
            let (u, v) = (u.at(x, y), v.at(x, y));
            if (0..width).contains(&u) && (0..height).contains(&v) {
                put_texel(surface, x, y, sample(&sprite, u, v), &sprite);
            }
        }
    }
}

/// Reads a texel. Outside the sprite's rectangle, it reads the nearest texel on the edge.
fn texel(sprite: &Sprite, column: i32, row: i32) -> Color {
    let Rect { width, height, .. } = sprite.source;
    read_texel(sprite, column.clamp(0, width - 1), row.clamp(0, height - 1))
}

/// Returns the sprite's colour at `(u, v)`. Both numbers are in units of 1/65536 of a texel.
pub fn sample(sprite: &Sprite, u: i64, v: i64) -> Color {
    match sprite.filter {
        Filter::Nearest => texel(sprite, u as i32 >> 16, v as i32 >> 16),
        Filter::Bilinear => sample_bilinear(sprite, u, v),
    }
}

/// Returns the average of the four texels around a position. A nearer texel has a larger weight.
fn sample_bilinear(sprite: &Sprite, u: i64, v: i64) -> Color {
    let (column, across) = between_centers(u, sprite.source.width);
    let (row, down) = between_centers(v, sprite.source.height);
    let both = (across * down + 64) / 128;
    let neighbours = [
        (texel(sprite, column, row), 128 - across - down + both),
        (texel(sprite, column + 1, row), across - both),
        (texel(sprite, column, row + 1), down - both),
        (texel(sprite, column + 1, row + 1), both),
    ];
    let (mut total, mut red, mut green, mut blue) = (0, 0, 0, 0);
    for (color, nearness) in neighbours {
        // The weight includes the alpha, so the colour of a transparent texel has no effect.
        let weight = nearness * i32::from(color.alpha());
        total += weight;
        red += weight * i32::from(color.red());
        green += weight * i32::from(color.green());
        blue += weight * i32::from(color.blue());
    }
    Color::argb(divide(total, 128), divide(red, total), divide(green, total), divide(blue, total))
}

/// Returns the last texel whose centre is at or before `position`. The second number is the
/// distance from that centre to `position`, in units of 1/128 of a texel.
fn between_centers(position: i64, texels: i32) -> (i32, i32) {
    let from_center = ((position - Plane::ONE / 2) as i32).clamp(0, (texels - 1) << 16);
    (from_center >> 16, (from_center >> 9) & 127)
}
