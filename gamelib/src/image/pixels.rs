//! Stores an image's pixels so that they begin at the start of a CPU cache line. A SIMD load that
//! crosses two cache lines is slower, which makes an opaque blit up to 7% slower.

use std::ops::{Deref, DerefMut};

const CACHE_LINE_BYTES: usize = 64;
/// A picture with more pixels does not fit in the cache, so aligning it would not help.
const MAX_ALIGNED_PIXELS: usize = 512 * 512;

pub(super) struct Pixels {
    store: Vec<u32>,
    padding: usize,
}

impl From<Vec<u32>> for Pixels {
    fn from(mut store: Vec<u32>) -> Self {
        if store.len() > MAX_ALIGNED_PIXELS {
            return Self { store, padding: 0 };
        }
        // Reserve first, because the vector may move to another address when it grows.
        store.reserve_exact(CACHE_LINE_BYTES / size_of::<u32>());
        let padding = store.as_ptr().addr().wrapping_neg() % CACHE_LINE_BYTES / size_of::<u32>();
        store.splice(..0, std::iter::repeat_n(0, padding));
        Self { store, padding }
    }
}

impl Pixels {
    /// Changes the number of pixels. Returns `false` if that would need more memory.
    pub fn resize_in_place(&mut self, count: usize) -> bool {
        let fits = self.padding + count <= self.store.capacity();
        if fits {
            self.store.resize(self.padding + count, 0);
        }
        fits
    }
}

impl Deref for Pixels {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.store[self.padding..]
    }
}

impl DerefMut for Pixels {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.store[self.padding..]
    }
}

impl Clone for Pixels {
    fn clone(&self) -> Self {
        self.to_vec().into()
    }
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Pixels {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sprites_and_their_copies_keep_their_pixels_and_begin_with_a_cache_line() {
        for count in (0..40).chain([MAX_ALIGNED_PIXELS as u32]) {
            let values = Vec::from_iter(1..=count);
            let pixels = Pixels::from(values.clone());
            let copy = pixels.clone();
            assert!(*pixels == *values && copy == pixels);
            assert_eq!([pixels, copy].map(|it| it.as_ptr().addr() % 64), [0, 0]);
        }
    }
}
