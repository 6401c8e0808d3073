use crate::types_3d::*;

pub fn sample_texture(texture: &Picture, uv: Vec2) -> u32 {
    let (x, y) = (uv.x * texture.width as f32 - 0.5, uv.y * texture.height as f32 - 0.5);
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let (across, down) = (x - left as f32, y - top as f32);
    let texel = |column: i32, row: i32| {
        let (column, row) = (column.rem_euclid(texture.width), row.rem_euclid(texture.height));
        let [_, red, green, blue] =
            texture.pixels[(row * texture.width + column) as usize].to_be_bytes();
        vec3(red.into(), green.into(), blue.into())
    };
    let along = |row| texel(left, row) * (1.0 - across) + texel(left + 1, row) * across;
    let color = along(top) * (1.0 - down) + along(top + 1) * down;
    let [red, green, blue] = [color.x, color.y, color.z].map(|part| (part + 0.5) as u8);
    u32::from_be_bytes([255, red, green, blue])
}
