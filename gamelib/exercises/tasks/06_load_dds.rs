//! Exercise 6. Read `docs/guide/03-dds.md` first.
//! Check it with `cargo run --bin exercises load_dds`.

use crate::types::Picture;

/// Loads an uncompressed 32-bit DDS file. The pixels start at byte 128, with the top row first.
/// Each pixel is a little-endian `0xAARRGGBB`. Ignore any bytes after the last pixel.
///
/// Return `None` in each of these cases:
/// - Your `crate::dds_size::dds_size` returns `None`.
/// - The number of bits per pixel is not 32. It is a little-endian number in bytes 88..92.
/// - The file is too short for its pixels. Check this before you allocate memory. The width and the
///   height can each be up to 60,000, so calculate the number of bytes with `u64`.
pub fn load_dds(file: &[u8]) -> Option<Picture> {
    todo!()
}
