//! Resizing, for mip maps and for pictures that players bring.

use super::Image;
use crate::color::Color;

/// Keeps the colour of an area that is wholly transparent, without showing anywhere else.
const WEIGHT_OF_TRANSPARENT: f64 = 1e-6;

impl Image {
    /// The picture at another size. Panics like [`Image::new`].
    ///
    /// A new pixel is the average of the area it covers, or of one old pixel's area if that is
    /// larger. Colour is weighted by alpha, so what hides under transparent pixels leaves no fringe.
    #[track_caller]
    pub fn resized(&self, width: usize, height: usize) -> Self {
        if self.pixels.is_empty() {
            return Self::new(width, height);
        }
        if (width, height) == (self.width, self.height) {
            return self.clone();
        }
        let (columns, rows) = (shares(self.width, width), shares(self.height, height));
        Self::from_fn(width, height, |x, y| {
            let (mut area, mut weights, mut sums) = (0.0, 0.0, [0.0; 4]);
            for &(row, row_share) in &rows[y as usize] {
                for &(column, column_share) in &columns[x as usize] {
                    let pixel = Color(self.pixels[row * self.width + column]);
                    let [alpha, red, green, blue] = pixel.channels().map(f64::from);
                    let share = row_share * column_share;
                    let weight = share * (alpha + WEIGHT_OF_TRANSPARENT);
                    area += share;
                    weights += weight;
                    let terms = [alpha * share, red * weight, green * weight, blue * weight];
                    sums = std::array::from_fn(|i| sums[i] + terms[i]);
                }
            }
            let totals = [area, weights, weights, weights];
            Color::from_channels(std::array::from_fn(|i| (sums[i] / totals[i] + 0.5) as u8))
        })
    }
}

/// For each new pixel along one axis: the old pixels under it, and how much of each.
fn shares(old: usize, new: usize) -> Vec<Vec<(usize, f64)>> {
    let step = old as f64 / new as f64;
    let reach = step.max(1.0) / 2.0;
    let under = |index: usize| {
        let center = (index as f64 + 0.5) * step;
        let (from, to) = ((center - reach).max(0.0), (center + reach).min(old as f64));
        let share = |pixel: usize| (pixel, to.min(pixel as f64 + 1.0) - from.max(pixel as f64));
        (from as usize..to.ceil() as usize).map(share).collect()
    };
    (0..new).map(under).collect()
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
