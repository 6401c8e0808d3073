//! Exercise 21. Read `docs/guide/12-simd.md` first.
//! Check it with `cargo run --bin exercises add_light`.

/// Adds `light` to `pixels`, four pixels at a time. Add each of the four bytes of a pixel
/// separately. A sum that is larger than 255 becomes 255. The two slices have the same length, but
/// that length is not always a multiple of 4.
///
/// Use these functions to load, add and store. You need only the column for your own CPU. The
/// checker makes sure that your code contains the name of the function that adds.
///
/// ```text
/// x86-64: use std::arch::x86_64::*;                   ARM: use std::arch::aarch64::*;
/// _mm_loadu_si128(four.as_ptr().cast())               vld1q_u8(four.as_ptr().cast())
/// _mm_adds_epu8(a, b)                                 vqaddq_u8(a, b)
/// _mm_storeu_si128(four.as_mut_ptr().cast(), sum)     vst1q_u8(four.as_mut_ptr().cast(), sum)
/// ```
///
/// `four` must be a slice of four pixels. Nothing checks this, so the calls need an `unsafe` block.
pub fn add_light(pixels: &mut [u32], light: &[u32]) {
    todo!()
}
