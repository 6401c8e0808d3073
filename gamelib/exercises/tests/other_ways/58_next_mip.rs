use crate::color_to_light::color_to_light;
use crate::light_to_color::light_to_color;
use crate::types_3d::*;

pub fn next_mip(picture: &Picture) -> Picture {
    let (across, down) = (picture.width.min(2), picture.height.min(2));
    let (width, height) = (picture.width / across, picture.height / down);
    let mut sums = vec![vec3(0.0, 0.0, 0.0); (width * height) as usize];
    for (index, &pixel) in (0..).zip(&picture.pixels) {
        let (x, y) = (index % picture.width / across, index / picture.width / down);
        if x < width && y < height {
            sums[(y * width + x) as usize] += color_to_light(pixel) / (across * down) as f32;
        }
    }
    Picture { pixels: sums.into_iter().map(light_to_color).collect(), width, height }
}
