use crate::rasterize::rasterize;
use crate::types_3d::*;

pub fn draw_tile(
    tile: &mut Screen,
    area: Rect,
    triangles: &[[Vec4; 3]],
    list: &[usize],
    shade: impl Fn(usize, Fragment) -> u32,
) {
    let mut nearest: Vec<Option<(usize, Fragment)>> =
        vec![None; (area.width * area.height) as usize];
    for &index in list {
        for fragment in rasterize(triangles[index], area) {
            let pixel = ((fragment.y - area.y) * area.width + fragment.x - area.x) as usize;
            if nearest[pixel].is_none_or(|(_, old)| fragment.depth > old.depth) {
                nearest[pixel] = Some((index, fragment));
            }
        }
    }
    for (pixel, visible) in nearest.into_iter().enumerate() {
        if let Some((index, fragment)) = visible {
            tile.pixels[pixel] = shade(index, fragment);
        }
    }
}
