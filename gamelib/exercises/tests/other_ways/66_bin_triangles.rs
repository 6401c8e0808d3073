use crate::types_3d::*;

const TILE: i32 = 32;

pub fn bin_triangles(triangles: &[[Vec4; 3]], width: i32, height: i32) -> Vec<Vec<usize>> {
    let overlaps = |at: [f32; 3], start: i32, side: i32| {
        at.iter().any(|&it| it > start as f32)
            && at.iter().any(|&it| it < (start + TILE).min(side) as f32)
    };
    let tiles = (0..height).step_by(32).flat_map(|y| (0..width).step_by(32).map(move |x| (x, y)));
    let list = |(x, y)| {
        Vec::from_iter((0..triangles.len()).filter(|&index| {
            overlaps(triangles[index].map(|it| it.x / it.w), x, width)
                && overlaps(triangles[index].map(|it| it.y / it.w), y, height)
        }))
    };
    tiles.map(list).collect()
}
