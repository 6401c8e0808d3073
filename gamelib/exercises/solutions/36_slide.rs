use crate::types::{Point, Rect};

pub fn slide(body: Rect, motion: Point, walls: &[Rect]) -> Rect {
    let moved = Rect { x: body.x + sweep(body, motion.x, walls), ..body };
    let turned_walls = Vec::from_iter(walls.iter().copied().map(turned));
    Rect { y: moved.y + sweep(turned(moved), motion.y, &turned_walls), ..moved }
}

/// How much of a move along x is free.
fn sweep(body: Rect, mut distance: i32, walls: &[Rect]) -> i32 {
    for wall in walls {
        let is_level = wall.y < body.y + body.height && body.y < wall.y + wall.height;
        if is_level && wall.x > body.x {
            distance = distance.min(wall.x - (body.x + body.width));
        } else if is_level {
            distance = distance.max(wall.x + wall.width - body.x);
        }
    }
    distance
}

/// With x and y swapped, so that one `sweep` serves both.
fn turned(rect: Rect) -> Rect {
    Rect { x: rect.y, y: rect.x, width: rect.height, height: rect.width }
}
