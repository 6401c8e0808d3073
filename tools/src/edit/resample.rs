//! Resizes pictures, for `--resize` and for mip levels. It uses the library's area average, and
//! adds sRGB, normal maps and volumes.

use gamelib::resample::{Average, overlaps};
use rayon::prelude::*;

use crate::picture::{Picture, Sample, linear_to_srgb};

/// What red, green and blue mean. This decides how they are averaged.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ColorSpace {
    /// The values are data or linear light. They are averaged directly.
    Linear,
    /// The values are sRGB colours. They are converted to linear light for averaging.
    Srgb,
    /// The values are unit vectors. Their average is scaled back to length 1.
    Normals,
}

impl ColorSpace {
    /// Guesses from the texels. It is used if no option or tag gives the colour space.
    pub fn guess<T: Sample>(picture: &Picture<T>) -> Self {
        if picture.is_normal_map() { Self::Linear } else { Self::Srgb }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Filter {
    pub color_space: ColorSpace,
    /// Alpha is data, so the colours are not weighted by it.
    pub separate_alpha: bool,
}

impl Filter {
    /// Resizes a stack of slices. Only a volume has more than one slice.
    pub fn resample<T: Sample>(
        self,
        slices: &[Picture<T>],
        (width, height): (usize, usize),
        depth: usize,
    ) -> Vec<Picture<T>> {
        let (old_width, old_height) = slices[0].size();
        let (columns, rows) = (overlaps(old_width, width), overlaps(old_height, height));
        let slice = |layers: Vec<(usize, f64)>| {
            let mut texels = vec![[T::default(); 4]; width * height];
            texels.par_chunks_mut(width).zip(&rows).with_min_len(16).for_each(|(out, rows)| {
                let old_rows = Vec::from_iter(layers.iter().flat_map(|&(z, part)| {
                    let old = &slices[z].texels;
                    rows.iter().map(move |&(y, share)| (&old[y * old_width..], part * share))
                }));
                for (texel, columns) in out.iter_mut().zip(&columns) {
                    *texel = self.average(&old_rows, columns);
                }
            });
            Picture { width, height, texels }
        };
        overlaps(slices.len(), depth).into_iter().map(slice).collect()
    }

    fn average<T: Sample>(self, rows: &[(&[[T; 4]], f64)], columns: &[(usize, f64)]) -> [T; 4] {
        let mut average = Average::default();
        for &(row, row_share) in rows {
            for &(x, column_share) in columns {
                let ([red, green, blue, alpha], area) = (row[x], row_share * column_share);
                let color = |it: T| {
                    if self.color_space == ColorSpace::Srgb { it.linear() } else { it.value() }
                };
                let rgba = [color(red), color(green), color(blue), alpha.value()];
                match self.separate_alpha {
                    true => average.add_weighted(rgba, area, area),
                    false => average.add(rgba, area),
                }
            }
        }
        let [means @ .., alpha] = average.rgba();
        let [red, green, blue] = match self.color_space {
            ColorSpace::Linear => means,
            ColorSpace::Srgb => means.map(linear_to_srgb),
            ColorSpace::Normals => unit_vector(means),
        };
        [red, green, blue, alpha].map(T::new)
    }
}

/// Scales a normal to length 1. If the normals cancelled out, the result points straight up.
fn unit_vector(levels: [f64; 3]) -> [f64; 3] {
    let vector = levels.map(|level| level / 127.5 - 1.0);
    let length = vector.iter().map(|part| part * part).sum::<f64>().sqrt();
    let unit = if length < 0.01 { [0.0, 0.0, 1.0] } else { vector.map(|part| part / length) };
    unit.map(|part| (part + 1.0) * 127.5)
}
