use crate::types::{Point, Screen};

pub fn draw_line(screen: &mut Screen, from: Point, to: Point, color: u32) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs().max(dy.abs());
    for step in 0..=steps {
        // On the major axis, the result is exactly `step` or `-step`. So both axes can use this.
        let part = |whole: i32| (2 * step * whole + steps).div_euclid(2 * steps.max(1));
        let (x, y) = (from.x + part(dx), from.y + part(dy));
        if (0..screen.width).contains(&x) && (0..screen.height).contains(&y) {
            screen.pixels[(y * screen.width + x) as usize] = color;
        }
    }
}
