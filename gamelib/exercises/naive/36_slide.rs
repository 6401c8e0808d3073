use crate::types::{Point, Rect};

pub fn slide(body: Rect, motion: Point, walls: &[Rect]) -> Rect {
    let moved = Rect { x: body.x + motion.x, y: body.y + motion.y, ..body };
    if walls.iter().any(|&wall| overlaps(moved, wall)) { body } else { moved }
}

fn overlaps(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}
