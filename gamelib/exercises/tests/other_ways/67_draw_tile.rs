use crate::rasterize::rasterize;
use crate::types_3d::*;

pub fn draw_tile(
    tile: &mut Screen,
    area: Rect,
    triangles: &[[Vec4; 3]],
    list: &[usize],
    shade: impl Fn(usize, Fragment) -> u32,
) {
    let mut all = Vec::new();
    for &index in list {
        all.extend(rasterize(triangles[index], area).into_iter().map(|it| (index, it)));
    }
    all.sort_by(|(_, a), (_, b)| (a.y, a.x).cmp(&(b.y, b.x)).then(b.depth.total_cmp(&a.depth)));
    all.dedup_by_key(|(_, it)| (it.x, it.y));
    for (index, it) in all {
        tile.pixels[((it.y - area.y) * tile.width + (it.x - area.x)) as usize] = shade(index, it);
    }
}
