use crate::blend::blend;
use crate::edge::edge;
use crate::types::{Point, Screen};

const SUBPIXELS: i32 = 16;

pub fn fill_triangle(screen: &mut Screen, corners: [Point; 3], color: u32) {
    let [a, b, c] = corners;
    let (b, c) = if edge(a, b, c) > 0 { (b, c) } else { (c, b) };
    let pixels = |[a, b, c]: [i32; 3], count: i32| {
        (a.min(b).min(c) / SUBPIXELS).max(0)..(a.max(b).max(c) / SUBPIXELS + 1).min(count)
    };
    for y in pixels([a.y, b.y, c.y], screen.height) {
        for x in pixels([a.x, b.x, c.x], screen.width) {
            let p = Point { x: x * SUBPIXELS + SUBPIXELS / 2, y: y * SUBPIXELS + SUBPIXELS / 2 };
            if is_inside(a, b, p) && is_inside(b, c, p) && is_inside(c, a, p) {
                let dst = &mut screen.pixels[(y * screen.width + x) as usize];
                *dst = blend(color, *dst);
            }
        }
    }
}

/// Tests `p` against one edge of a clockwise triangle. A top edge goes right; a left edge goes up.
fn is_inside(from: Point, to: Point, p: Point) -> bool {
    let is_top_left = to.y < from.y || (to.y == from.y && to.x > from.x);
    let side = edge(from, to, p);
    side > 0 || (side == 0 && is_top_left)
}
