use crate::types_3d::*;

const TILE: i32 = 32;

pub fn bin_triangles(triangles: &[[Vec4; 3]], width: i32, height: i32) -> Vec<Vec<usize>> {
    let (columns, rows) = ((width + TILE - 1) / TILE, (height + TILE - 1) / TILE);
    let mut lists = vec![Vec::new(); (columns * rows) as usize];
    for (index, corners) in triangles.iter().enumerate() {
        let [a, b, c] = corners.map(|corner| vec2(corner.x, corner.y) / corner.w);
        for row in tiles_under([a.y, b.y, c.y], rows) {
            for column in tiles_under([a.x, b.x, c.x], columns) {
                lists[(row * columns + column) as usize].push(index);
            }
        }
    }
    lists
}

/// Returns the columns (or the rows) of tiles that the bounding box overlaps, within `0..count`.
fn tiles_under([a, b, c]: [f32; 3], count: i32) -> std::ops::RangeInclusive<i32> {
    let tile = |pixel: f32| (pixel / TILE as f32).floor() as i32;
    tile(a.min(b).min(c)).max(0)..=tile(a.max(b).max(c)).min(count - 1)
}
