use crate::color_to_light::color_to_light;
use crate::light_to_color::light_to_color;
use crate::types_3d::*;

pub fn next_mip(picture: &Picture) -> Picture {
    let light_at = |column: i32, row: i32| {
        let (column, row) = (column.min(picture.width - 1), row.min(picture.height - 1));
        color_to_light(picture.pixels[(row * picture.width + column) as usize])
    };
    let (width, height) = ((picture.width / 2).max(1), (picture.height / 2).max(1));
    let mut pixels = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let pair = |row| light_at(2 * x, row) + light_at(2 * x + 1, row);
            let sum = pair(2 * y) + pair(2 * y + 1);
            pixels.push(light_to_color(sum / 4.0));
        }
    }
    Picture { pixels, width, height }
}
