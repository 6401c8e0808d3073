use crate::types_3d::*;

const TILE: i32 = 32;

pub fn bin_triangles(triangles: &[[Vec4; 3]], width: i32, height: i32) -> Vec<Vec<usize>> {
    let (columns, rows) = ((width + TILE - 1) / TILE, (height + TILE - 1) / TILE);
    let mut lists = vec![Vec::new(); (columns * rows) as usize];
    for (index, corners) in triangles.iter().enumerate() {
        for corner in corners {
            let column = (corner.x / corner.w) as i32 / TILE;
            let row = (corner.y / corner.w) as i32 / TILE;
            lists[(row * columns + column) as usize].push(index);
        }
    }
    lists.iter_mut().for_each(Vec::dedup);
    lists
}
