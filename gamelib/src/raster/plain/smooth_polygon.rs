//! Polygons with smooth edges. We measure how much of each pixel is inside the polygon.
//!
//! Each row of pixels has 16 thin horizontal lines, called *scanlines*. If half of their length in
//! a pixel is inside the polygon, the pixel is painted with half of the brush's alpha.

use std::ops::Range;

use super::blend::put_brush;
use super::clip::{visible_columns, visible_rows};
use crate::raster::brush::Brush;
use crate::raster::equations::edge::{Edge, FULL_LENGTH, HALF_LEVEL, PIXEL_WIDTH, SCANLINES};
use crate::raster::surface::Surface;

/// The corners are in subpixels, and the columns and rows are those of their bounding box.
pub fn fill_smooth_polygon(
    surface: &mut Surface,
    corners: &[[i64; 2]],
    [columns, rows]: [Range<i64>; 2],
    brush: Brush,
) {
    let mut edges = Vec::new();
    for i in 0..corners.len() {
        if let Some(edge) = Edge::new(corners[i], corners[(i + 1) % corners.len()]) {
            edges.push(edge);
        }
    }
    for y in visible_rows(surface, rows) {
        let mut parts = Vec::new();
        for scanline in y * SCANLINES..(y + 1) * SCANLINES {
            parts.extend(parts_inside(&edges, scanline));
        }
        for x in visible_columns(surface, columns.clone()) {
            let (left, right) = (x * PIXEL_WIDTH, (x + 1) * PIXEL_WIDTH);
            let mut length = 0;
            for part in &parts {
                length += part.end.clamp(left, right) - part.start.clamp(left, right);
            }
            let coverage = (length + HALF_LEVEL) * 255 / FULL_LENGTH;
            put_brush(surface, x, y, brush, coverage as u8);
        }
    }
}

/// Returns the parts of a scanline that are inside the polygon.
///
/// Go along the scanline from left to right. Add 1 for each edge that goes down, and subtract 1 for
/// each edge that goes up. You are inside the polygon while the sum is not 0.
fn parts_inside(edges: &[Edge], scanline: i64) -> Vec<Range<i64>> {
    let mut crossings = Vec::new();
    for edge in edges {
        if edge.scanlines.contains(&scanline) {
            crossings.push((edge.x_at(scanline), edge.winding));
        }
    }
    crossings.sort_unstable();

    let (mut parts, mut sum, mut previous_x) = (Vec::new(), 0, 0);
    for (x, winding) in crossings {
        if sum != 0 {
            parts.push(previous_x..x);
        }
        sum += winding;
        previous_x = x;
    }
    parts
}
