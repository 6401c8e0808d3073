//! This answer uses Bresenham's algorithm, with the guide's rule for ties.

use crate::types::{Point, Screen};

pub fn draw_line(screen: &mut Screen, from: Point, to: Point, color: u32) {
    let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
    let mut ends = [from, to].map(|end| if is_steep { (end.y, end.x) } else { (end.x, end.y) });
    ends.sort();
    let [(first, mut across), (last, end)] = ends;
    let (run, rise) = (last - first, end - across);
    let mut error = if rise < 0 { run - 1 } else { run };
    for along in first..=last {
        let (x, y) = if is_steep { (across, along) } else { (along, across) };
        if (0..screen.width).contains(&x) && (0..screen.height).contains(&y) {
            screen.pixels[(y * screen.width + x) as usize] = color;
        }
        error += 2 * rise.abs();
        if error >= 2 * run {
            error -= 2 * run;
            across += rise.signum();
        }
    }
}
