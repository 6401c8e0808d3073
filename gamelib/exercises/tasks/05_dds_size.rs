//! Exercise 5. Read `docs/guide/03-dds.md` first.
//! Check it with `cargo run --bin exercises dds_size`.

/// Reads the header of a DDS file, and returns `(width, height)`.
///
/// - Bytes 0..4 must be `b"DDS "`. The fourth byte is a space.
/// - Bytes 12..16 are the height, as a little-endian 32-bit number.
/// - Bytes 16..20 are the width, in the same format.
///
/// Return `None` if the file is shorter than 128 bytes, or if its first four bytes are wrong.
pub fn dds_size(file: &[u8]) -> Option<(usize, usize)> {
    todo!()
}
