//! Exercise 2. Read `docs/guide/01-pixel.md` first.
//! Check it with `cargo run --bin exercises rgb`.

/// Builds an opaque pixel, `0xAARRGGBB`, from three channels. Opaque means that alpha is 255.
///
/// For example, `rgb(0x12, 0x34, 0x56)` returns `0xFF123456`. A `u8` has only 8 bits, so convert it
/// to `u32` before you shift it: `u32::from(red)`.
pub fn rgb(red: u8, green: u8, blue: u8) -> u32 {
    todo!()
}
