//! This answer repeats the highest bits, as hardware does.

pub fn rgb565(color: u16) -> u32 {
    let [red, green, blue] = [color >> 11, color >> 5 & 63, color & 31].map(|it| it as u8);
    u32::from_be_bytes([255, red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2])
}
