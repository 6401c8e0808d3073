use crate::types_3d::*;

pub fn rasterize(corners: [Vec4; 3], area: Rect) -> Vec<Fragment> {
    let [a, b, c] = corners.map(|it| (it.x / it.w, it.y / it.w));
    let cross =
        |m: (f32, f32), n: (f32, f32)| (m.0 - a.0) * (n.1 - a.1) - (m.1 - a.1) * (n.0 - a.0);
    let left = (a.0.min(b.0).min(c.0) as i32).max(area.x);
    let right = (a.0.max(b.0).max(c.0) as i32).min(area.x + area.width - 1);
    let top = (a.1.min(b.1).min(c.1) as i32).max(area.y);
    let bottom = (a.1.max(b.1).max(c.1) as i32).min(area.y + area.height - 1);
    let pixels = (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y)));
    let fragment = |(x, y): (i32, i32)| {
        let p = (x as f32 + 0.5, y as f32 + 0.5);
        let (u, v) = (cross(p, c) / cross(b, c), cross(b, p) / cross(b, c));
        let over_w = [(1.0 - u - v) / corners[0].w, u / corners[1].w, v / corners[2].w];
        let depth = (0..3).map(|i| over_w[i] * corners[i].z).sum();
        let weights = over_w.map(|it| it / over_w.iter().sum::<f32>());
        (u > 0.0 && v > 0.0 && u + v < 1.0).then_some(Fragment { x, y, depth, weights })
    };
    pixels.filter_map(fragment).collect()
}
