//! Other sizes of a picture. A new texel is the average of the area that it covers, as in
//! `Image::resized`; what an average is depends on what the texels mean.

use rayon::prelude::*;

use crate::picture::{Picture, Sample, level_of};

/// Keeps the colour of an area that is wholly transparent, without showing anywhere else.
const WEIGHT_OF_TRANSPARENT: f64 = 1e-6;
/// The least alpha that passes an alpha test.
const CUT_OFF: u8 = 128;
/// How far from the cut-off a rescaled alpha stays: half a step of BC3, which then cannot flip it.
const MARGIN: f64 = 19.0;

/// What red, green and blue stand for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Meaning {
    /// Data, or amounts of light.
    Numbers,
    /// Colours, which are averaged in linear light.
    Srgb,
    Normals,
}

impl Meaning {
    /// For a picture of which nothing else is known.
    pub fn of<T: Sample>(picture: &Picture<T>) -> Self {
        if picture.is_normal_map() { Self::Numbers } else { Self::Srgb }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Filter {
    pub meaning: Meaning,
    /// Alpha is data, and does not weigh the colours.
    pub separate_alpha: bool,
}

impl Filter {
    /// A stack of `slices` at another size. Only a volume has more than one.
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
        let (mut area, mut alphas, mut weights, mut sums) = (0.0, 0.0, 0.0, [0.0; 3]);
        for &(row, row_share) in rows {
            for &(x, column_share) in columns {
                let ([colors @ .., alpha], share) = (row[x], row_share * column_share);
                let opacity = alpha.level().max(0.0) + WEIGHT_OF_TRANSPARENT;
                let weight = if self.separate_alpha { share } else { share * opacity };
                (area, alphas, weights) =
                    (area + share, alphas + alpha.level() * share, weights + weight);
                for (sum, color) in sums.iter_mut().zip(colors) {
                    *sum += weight
                        * if self.meaning == Meaning::Srgb { color.light() } else { color.level() };
                }
            }
        }
        let means = sums.map(|sum| sum / weights);
        let [red, green, blue] = match self.meaning {
            Meaning::Numbers => means,
            Meaning::Srgb => means.map(level_of),
            Meaning::Normals => unit_vector(means),
        };
        [red, green, blue, alphas / area].map(T::new)
    }
}

/// Normals that cancel out leave a flat surface.
fn unit_vector(levels: [f64; 3]) -> [f64; 3] {
    let vector = levels.map(|level| level / 127.5 - 1.0);
    let length = vector.iter().map(|part| part * part).sum::<f64>().sqrt();
    let unit = if length < 0.01 { [0.0, 0.0, 1.0] } else { vector.map(|part| part / length) };
    unit.map(|part| (part + 1.0) * 127.5)
}

/// Along one axis, the old texels under each new one, with how much of each it covers.
fn overlaps(old: usize, new: usize) -> Vec<Vec<(usize, f64)>> {
    let scale = old as f64 / new as f64;
    let radius = scale.max(1.0) / 2.0;
    let middles = (0..new).map(|index| (index as f64 + 0.5) * scale);
    let spans = middles.map(|at| ((at - radius).max(0.0), (at + radius).min(old as f64)));
    Vec::from_iter(spans.map(|(start, end)| {
        let covered = |at: usize| end.min(at as f64 + 1.0) - start.max(at as f64);
        (start as usize..end.ceil() as usize).map(|at| (at, covered(at))).collect()
    }))
}

/// The share of the texels that pass an alpha test.
pub(crate) fn coverage<T: Sample>(picture: &Picture<T>) -> f64 {
    let passing = picture.texels.iter().filter(|texel| texel[3].byte() >= CUT_OFF).count();
    passing as f64 / picture.texels.len() as f64
}

/// Rescales alpha so that the most opaque `share` of the texels pass an alpha test. Clear texels
/// stay clear, and opaque ones opaque.
pub(crate) fn set_coverage<T: Sample>(picture: &mut Picture<T>, share: f64) {
    let wanted = (share * picture.texels.len() as f64).round() as usize;
    let mut counts = [0_usize; 256];
    picture.texels.iter().for_each(|texel| counts[usize::from(texel[3].byte())] += 1);
    let above = |alpha: usize| counts[alpha + 1..].iter().sum::<usize>();
    if above(usize::from(CUT_OFF) - 1) == wanted {
        return;
    }
    let pivot = (1..254).find(|&alpha| above(alpha) <= wanted).unwrap_or(254);
    // A mip of a cut-out has few different alphas. Of the many at the pivot, an even spread passes.
    let (tied, mut owed) = (counts[pivot], 0);
    let passing = wanted.saturating_sub(above(pivot)).min(tied);
    let (low, high) = (f64::from(CUT_OFF) - MARGIN, f64::from(CUT_OFF) + MARGIN);
    for [.., alpha] in &mut picture.texels {
        let mut passes = usize::from(alpha.byte()) > pivot;
        if usize::from(alpha.byte()) == pivot {
            owed += passing;
            passes = owed >= tied;
            owed -= if passes { tied } else { 0 };
        }
        let (level, pivot) = (alpha.level(), pivot as f64);
        *alpha = T::new(match passes {
            true => high + (255.0 - high) * (level - pivot) / (255.0 - pivot),
            false => low * level / pivot,
        });
    }
}
