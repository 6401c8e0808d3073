//! Exercise 22. Read `docs/guide/13-block-compression.md` first.
//! Check it with `cargo run --bin exercises rgb565`.

/// Converts a 16-bit colour to an opaque `0xAARRGGBB` pixel.
///
/// Red is the highest 5 bits, green is the next 6 bits, and blue is the lowest 5 bits. Scale each
/// channel so that its largest value (31 or 63) becomes 255, and round to the nearest integer. A
/// channel may differ by 1 from the exact value.
pub fn rgb565(color: u16) -> u32 {
    todo!()
}
