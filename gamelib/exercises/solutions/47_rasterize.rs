use crate::types_3d::*;

pub fn rasterize(corners: [Vec4; 3], area: Rect) -> Vec<Fragment> {
    let [a, b, c] = corners.map(|corner| vec2(corner.x, corner.y) / corner.w);
    let depths = corners.map(|corner| corner.z / corner.w);
    let double_area = (b - a).cross(c - a);
    let mut fragments = Vec::new();
    for y in within([a.y, b.y, c.y], area.y, area.height) {
        for x in within([a.x, b.x, c.x], area.x, area.width) {
            let p = vec2(x as f32 + 0.5, y as f32 + 0.5);
            // Each weight is the area of the small triangle that lies opposite its corner.
            let weight = |from: Vec2, to: Vec2| (from - p).cross(to - p) / double_area;
            let flat = [weight(b, c), weight(c, a), weight(a, b)];
            if double_area != 0.0 && flat[0] >= 0.0 && flat[1] >= 0.0 && flat[2] >= 0.0 {
                let depth = flat[0] * depths[0] + flat[1] * depths[1] + flat[2] * depths[2];
                let over_w = [0, 1, 2].map(|i| flat[i] / corners[i].w);
                let sum = over_w[0] + over_w[1] + over_w[2];
                fragments.push(Fragment { x, y, depth, weights: over_w.map(|it| it / sum) });
            }
        }
    }
    fragments
}

/// Returns the columns (or the rows) of the bounding box, clipped to `start..start + length`.
fn within([a, b, c]: [f32; 3], start: i32, length: i32) -> std::ops::Range<i32> {
    let (low, high) = (a.min(b).min(c).floor() as i32, a.max(b).max(c).ceil() as i32);
    low.max(start)..high.min(start + length)
}
