pub fn add_light(pixels: &mut [u32], light: &[u32]) {
    let (fours, rest) = pixels.as_chunks_mut();
    let (light_fours, light_rest) = light.as_chunks();
    for (four, light) in fours.iter_mut().zip(light_fours) {
        add_four(four, light);
    }
    for (pixel, light) in rest.iter_mut().zip(light_rest) {
        let (a, b) = (pixel.to_le_bytes(), light.to_le_bytes());
        *pixel = u32::from_le_bytes([0, 1, 2, 3].map(|i| a[i].saturating_add(b[i])));
    }
}

#[cfg(target_arch = "x86_64")]
fn add_four(four: &mut [u32; 4], light: &[u32; 4]) {
    use std::arch::x86_64::*;
    // SAFETY: every x86-64 CPU has SSE2, and both arrays are sixteen bytes long.
    unsafe {
        let (a, b) =
            (_mm_loadu_si128(four.as_ptr().cast()), _mm_loadu_si128(light.as_ptr().cast()));
        _mm_storeu_si128(four.as_mut_ptr().cast(), _mm_adds_epu8(a, b));
    }
}

#[cfg(target_arch = "aarch64")]
fn add_four(four: &mut [u32; 4], light: &[u32; 4]) {
    use std::arch::aarch64::*;
    // SAFETY: every 64-bit ARM CPU has NEON, and both arrays are sixteen bytes long.
    unsafe {
        let (a, b) = (vld1q_u8(four.as_ptr().cast()), vld1q_u8(light.as_ptr().cast()));
        vst1q_u8(four.as_mut_ptr().cast(), vqaddq_u8(a, b));
    }
}
