//! Triangles and polygons. We test each pixel of the bounding box to see whether it is inside.

use std::ops::Range;

use super::blend::{put_brush, put_texel};
use super::clip::{visible_columns, visible_rows};
use super::sampling::sample;
use super::smooth_polygon::fill_smooth_polygon;
use crate::color::Color;
use crate::math::Vec2;
use crate::raster::brush::{Brush, Edges};
use crate::raster::equations::plane::color_at;
use crate::raster::equations::triangle::{SUBPIXELS, Triangle, snap};
use crate::raster::sprite::Sprite;
use crate::raster::surface::Surface;

/// Fills a triangle, which is a polygon with three corners.
pub fn fill_triangle(surface: &mut Surface, corners: [Vec2; 3], brush: Brush) {
    fill_polygon(surface, &corners, brush);
}

/// Fills a polygon. A pixel is inside if the outline goes around it.
pub fn fill_polygon(surface: &mut Surface, corners: &[Vec2], brush: Brush) {
    let mut snapped = Vec::new();
    for &corner in corners {
        let Some(corner) = snap(corner, surface.origin) else { return };
        snapped.push(corner);
    }
    let [columns, rows] = bounding_box(&snapped);
    if brush.edges == Edges::Smooth {
        return fill_smooth_polygon(surface, &snapped, [columns, rows], brush);
    }
    for y in visible_rows(surface, rows) {
        for x in visible_columns(surface, columns.clone()) {
            if encloses_center(&snapped, x, y) {
                put_brush(surface, x, y, brush, 255);
            }
        }
    }
}

/// Fills a triangle with colours that are interpolated between its corners.
pub fn shade_triangle(surface: &mut Surface, corners: [Vec2; 3], colors: [Color; 3]) {
    let Some(triangle) = Triangle::new(corners, surface.origin) else { return };
    let channels = triangle.color_planes(colors);
    let [columns, rows] = bounding_box(&triangle.corners);
    for y in visible_rows(surface, rows) {
        for x in visible_columns(surface, columns.clone()) {
            if encloses_center(&triangle.corners, x, y) {
                put_brush(surface, x, y, Brush::new(color_at(channels, x, y)), 255);
            }
        }
    }
}

/// Fills a triangle with a picture. `texels` gives each corner's position in the sprite.
pub fn texture_triangle(
    surface: &mut Surface,
    corners: [Vec2; 3],
    sprite: Sprite,
    texels: [Vec2; 3],
) {
    let Some(triangle) = Triangle::new(corners, surface.origin) else { return };
    let Some([u, v]) = triangle.texel_planes(&sprite, texels) else { return };
    let [columns, rows] = bounding_box(&triangle.corners);
    for y in visible_rows(surface, rows) {
        for x in visible_columns(surface, columns.clone()) {
            if encloses_center(&triangle.corners, x, y) {
                put_texel(surface, x, y, sample(&sprite, u.at(x, y), v.at(x, y)), &sprite);
            }
        }
    }
}

/// Returns the columns and rows of pixels that contain all corners. The corners are in subpixels.
fn bounding_box(corners: &[[i64; 2]]) -> [Range<i64>; 2] {
    let (mut left, mut top, mut right, mut bottom) = (i64::MAX, i64::MAX, 0, 0);
    for &[x, y] in corners {
        (left, right) = (left.min(x), right.max(x));
        (top, bottom) = (top.min(y), bottom.max(y));
    }
    [left / SUBPIXELS..right / SUBPIXELS + 1, top / SUBPIXELS..bottom / SUBPIXELS + 1]
}

/// Returns `true` if the outline goes around the centre of the pixel `(x, y)`.
///
/// Go left from the centre, and count the edges that you cross. Add 1 for an edge that goes down,
/// and subtract 1 for an edge that goes up. The centre is inside if the sum is not 0.
///
/// An edge through the centre itself is counted. An edge includes its top end, but not its bottom
/// end. Together, these two rules are the *top-left rule*.
fn encloses_center(corners: &[[i64; 2]], x: i64, y: i64) -> bool {
    let (x, y) = (x * SUBPIXELS + SUBPIXELS / 2, y * SUBPIXELS + SUBPIXELS / 2);
    let mut winding = 0;
    for i in 0..corners.len() {
        let (from, to) = (corners[i], corners[(i + 1) % corners.len()]);
        let (top, bottom, direction) = if from[1] < to[1] { (from, to, 1) } else { (to, from, -1) };
        // This cross product is the *edge function*. Its sign says which side the point is on.
        let right_of_edge = i128::from(x - top[0]) * i128::from(bottom[1] - top[1])
            - i128::from(y - top[1]) * i128::from(bottom[0] - top[0]);
        if (top[1]..bottom[1]).contains(&y) && right_of_edge >= 0 {
            winding += direction;
        }
    }
    winding != 0
}
