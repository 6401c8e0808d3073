//! This answer uses floats.

pub fn blend(src: u32, dst: u32) -> u32 {
    let (src, dst) = (src.to_be_bytes().map(f32::from), dst.to_be_bytes().map(f32::from));
    let channel = |i: usize| ((src[i] * src[0] + dst[i] * (255.0 - src[0])) / 255.0).round() as u8;
    u32::from_be_bytes([255, channel(1), channel(2), channel(3)])
}
