use crate::types::{Point, Rect};

pub fn slide(body: Rect, motion: Point, walls: &[Rect]) -> Rect {
    let moved = Rect { x: body.x + sweep(body, motion.x, walls), ..body };
    let swapped_walls = Vec::from_iter(walls.iter().copied().map(swapped));
    Rect { y: moved.y + sweep(swapped(moved), motion.y, &swapped_walls), ..moved }
}

/// Returns how far `body` can move along x, up to `distance`.
fn sweep(body: Rect, mut distance: i32, walls: &[Rect]) -> i32 {
    for wall in walls {
        let rows_overlap = wall.y < body.y + body.height && body.y < wall.y + wall.height;
        if rows_overlap && wall.x > body.x {
            distance = distance.min(wall.x - (body.x + body.width));
        } else if rows_overlap {
            distance = distance.max(wall.x + wall.width - body.x);
        }
    }
    distance
}

/// Swaps x and y, so that `sweep` also works for a move along y.
fn swapped(rect: Rect) -> Rect {
    Rect { x: rect.y, y: rect.x, width: rect.height, height: rect.width }
}
