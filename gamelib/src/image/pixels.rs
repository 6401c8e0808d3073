//! An image's pixels, kept so that a sprite's rows begin with a cache line. A vector that lies
//! across two lines is slower to load, which costs a plain blit up to 7%.

use std::ops::{Deref, DerefMut};

const CACHE_LINE_BYTES: usize = 64;
/// A larger picture is not in the cache anyway, and is not worth moving.
const MOST_TO_MOVE: usize = 512 * 512;

pub(super) struct Pixels {
    store: Vec<u32>,
    padding: usize,
}

impl From<Vec<u32>> for Pixels {
    fn from(mut store: Vec<u32>) -> Self {
        if store.len() > MOST_TO_MOVE {
            return Self { store, padding: 0 };
        }
        // Room first, since growing may move the vector.
        store.reserve_exact(CACHE_LINE_BYTES / size_of::<u32>());
        let padding = store.as_ptr().addr().wrapping_neg() % CACHE_LINE_BYTES / size_of::<u32>();
        store.splice(..0, std::iter::repeat_n(0, padding));
        Self { store, padding }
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
        for count in (0..40).chain([MOST_TO_MOVE as u32]) {
            let values = Vec::from_iter(1..=count);
            let pixels = Pixels::from(values.clone());
            let copy = pixels.clone();
            assert!(*pixels == *values && copy == pixels);
            assert_eq!([pixels, copy].map(|it| it.as_ptr().addr() % 64), [0, 0]);
        }
    }
}
