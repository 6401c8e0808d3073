use crate::rasterize::rasterize;
use crate::types_3d::*;

pub fn draw_triangles(
    screen: &mut Screen,
    triangles: &[[Vec4; 3]],
    shade: impl Fn(usize, Fragment) -> u32,
) {
    let area = Rect { x: 0, y: 0, width: screen.width, height: screen.height };
    let mut all = Vec::new();
    for index in (0..triangles.len()).rev() {
        all.extend(rasterize(triangles[index], area).into_iter().map(|it| (index, it)));
    }
    all.sort_by(|a, b| a.1.depth.total_cmp(&b.1.depth));
    for (index, it) in all {
        screen.pixels[(it.x + it.y * screen.width) as usize] = shade(index, it);
    }
}
