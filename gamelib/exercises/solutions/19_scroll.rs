use crate::types::{Point, Screen};

pub fn scroll(screen: &mut Screen, by: Point) {
    let count = screen.width * screen.height;
    // If the pixels move to higher indices, start at the end, so that we read before we overwrite.
    let is_backwards = by.y * screen.width + by.x > 0;
    for step in 0..count {
        let to = if is_backwards { count - 1 - step } else { step };
        let (x, y) = (to % screen.width - by.x, to / screen.width - by.y);
        if (0..screen.width).contains(&x) && (0..screen.height).contains(&y) {
            screen.pixels[to as usize] = screen.pixels[(y * screen.width + x) as usize];
        }
    }
}
