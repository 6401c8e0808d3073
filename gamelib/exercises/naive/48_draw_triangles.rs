use crate::rasterize::rasterize;
use crate::types_3d::*;

pub fn draw_triangles(
    screen: &mut Screen,
    triangles: &[[Vec4; 3]],
    shade: impl Fn(usize, Fragment) -> u32,
) {
    let area = Rect { x: 0, y: 0, width: screen.width, height: screen.height };
    let mut depths = vec![f32::INFINITY; (screen.width * screen.height) as usize];
    for (index, &corners) in triangles.iter().enumerate() {
        for fragment in rasterize(corners, area) {
            let pixel = (fragment.y * screen.width + fragment.x) as usize;
            if fragment.depth < depths[pixel] {
                depths[pixel] = fragment.depth;
                screen.pixels[pixel] = shade(index, fragment);
            }
        }
    }
}
