//! Resizing by area: each new pixel is the average of the old pixels that it covers.
//!
//! [`Image::resized`] is the usual way to resize. `png2dds` uses the parts in this module directly,
//! because it also resizes pictures of floats.

use super::Image;
use crate::color::Color;

/// This tiny weight keeps the colour of a fully transparent area. Elsewhere it is not visible.
const WEIGHT_OF_TRANSPARENT: f64 = 1e-6;

impl Image {
    /// Returns a copy of the picture with another size. It panics like [`Image::new`].
    ///
    /// Each new pixel is the average of the area that it covers, and that area is at least one old
    /// pixel wide. Colours are weighted by alpha, so transparent pixels do not darken an edge.
    #[track_caller]
    pub fn resized(&self, width: usize, height: usize) -> Self {
        if self.pixels.is_empty() {
            return Self::new(width, height);
        }
        if (width, height) == (self.width, self.height) {
            return self.clone();
        }
        let (columns, rows) = (overlaps(self.width, width), overlaps(self.height, height));
        Self::from_fn(width, height, |x, y| {
            let mut average = Average::default();
            for &(row, row_share) in &rows[y as usize] {
                for &(column, column_share) in &columns[x as usize] {
                    let rgba = self.pixels[row * self.width + column].rotate_left(8).to_be_bytes();
                    average.add(rgba.map(f64::from), row_share * column_share);
                }
            }
            let [red, green, blue, alpha] = average.rgba().map(|value| (value + 0.5) as u8);
            Color::argb(alpha, red, green, blue)
        })
    }
}

/// Resizes one axis from `old` to `new` pixels. For each new pixel, the result lists the old pixels
/// that it covers, and the covered share of each old pixel.
pub fn overlaps(old: usize, new: usize) -> Vec<Vec<(usize, f64)>> {
    let step = old as f64 / new as f64;
    let radius = step.max(1.0) / 2.0;
    let covered = |index: usize| {
        let center = (index as f64 + 0.5) * step;
        let (from, to) = ((center - radius).max(0.0), (center + radius).min(old as f64));
        let share = |pixel: usize| (pixel, to.min(pixel as f64 + 1.0) - from.max(pixel as f64));
        (from as usize..to.ceil() as usize).map(share).collect()
    };
    (0..new).map(covered).collect()
}

/// A weighted average of pixels. A pixel is red, green, blue and alpha, and 255 means opaque.
#[derive(Default)]
pub struct Average {
    area: f64,
    weight: f64,
    sums: [f64; 4],
}

impl Average {
    /// Adds a pixel that covers `area`. The more opaque the pixel is, the more its colour counts.
    #[inline]
    pub fn add(&mut self, rgba: [f64; 4], area: f64) {
        self.add_weighted(rgba, area, area * (rgba[3].max(0.0) + WEIGHT_OF_TRANSPARENT));
    }

    /// Adds a pixel that covers `area`, and gives its colour this `weight`.
    #[inline]
    pub fn add_weighted(&mut self, [red, green, blue, alpha]: [f64; 4], area: f64, weight: f64) {
        self.area += area;
        self.weight += weight;
        let terms = [weight * red, weight * green, weight * blue, alpha * area];
        self.sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
    }

    /// The average of the pixels that were added.
    #[inline]
    pub fn rgba(&self) -> [f64; 4] {
        let [reds, greens, blues, alphas] = self.sums;
        [reds / self.weight, greens / self.weight, blues / self.weight, alphas / self.area]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(pixels: &[u32]) -> Image {
        Image::from_pixels(pixels.len(), 1, pixels.to_vec()).unwrap()
    }

    #[test]
    fn transparent_black_does_not_darken_its_neighbour() {
        assert_eq!(row(&[0xFFFF_0000, 0]).resized(1, 1).pixels(), [0x80FF_0000]);
    }

    #[test]
    fn a_wholly_transparent_area_keeps_its_colour() {
        assert_eq!(row(&[0x0000_6400, 0x0000_C800]).resized(1, 1).pixels(), [0x0000_9600]);
    }

    #[test]
    fn three_pixels_become_two_by_sharing_the_middle_one() {
        let image = row(&[0xFF00_0000, 0xFF00_005A, 0xFF00_00B4]);
        assert_eq!(image.resized(2, 1).pixels(), [0xFF00_001E, 0xFF00_0096]);
    }

    #[test]
    fn enlarging_interpolates() {
        let blues = [0, 25, 75, 100].map(|blue| 0xFF00_0000 | blue);
        assert_eq!(row(&[0xFF00_0000, 0xFF00_0064]).resized(4, 1).pixels(), blues);
    }
}
