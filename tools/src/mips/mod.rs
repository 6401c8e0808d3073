//! The stage that makes the mip levels, and passes each level to the encoder.

mod coverage;
mod stored;

use std::borrow::Cow;

use gamelib::Result;

use crate::choose::Target;
use crate::edit::ColorSpace;
use crate::encode::encode;
use crate::header::Shape;
use crate::picture::{Picture, Sample};
use coverage::{coverage, set_coverage};
pub(crate) use stored::StoredLayer;

/// One face, one array item, or all the slices of a volume.
pub(crate) struct Layer<'a, T> {
    pub slices: Vec<Picture<T>>,
    pub color_space: ColorSpace,
    /// The files that supply unchanged texels. The last file has the highest priority.
    pub stored: Vec<StoredLayer<'a>>,
}

/// Appends a layer and its mip levels to `file`. It reports each finished share to `advance`.
pub(crate) fn append_layer<T: Sample>(
    Layer { mut slices, color_space, stored }: Layer<T>,
    target: &Target,
    shape: Shape,
    file: &mut Vec<u8>,
    advance: &(dyn Fn(f64) + Sync),
) -> Result<()> {
    let texels = |level| {
        let (width, height) = shape.size_at(level);
        width * height * shape.pictures_at(level)
    };
    let all_texels = (0..shape.levels).map(texels).sum::<usize>() as f64;
    let advance = |texels: usize| advance(texels as f64 / all_texels);
    let coverages = target.keep_coverage.then(|| Vec::from_iter(slices.iter().map(coverage)));
    for level in 0..shape.levels {
        if level > 0 {
            let (size, depth) = (shape.size_at(level), (slices.len() / 2).max(1));
            slices = target.filter(color_space).resample(&slices, size, depth);
        }
        for (z, slice) in slices.iter().enumerate() {
            // The next level needs the true averages, so the changes below are made in a copy.
            let (mut mip, mut reused) = (Cow::Borrowed(slice), None);
            if let Some(coverages) = coverages.as_ref().filter(|_| level > 0) {
                let count = coverages.len() / slices.len();
                let mean = coverages[z * count..][..count].iter().sum::<f64>() / count as f64;
                set_coverage(mip.to_mut(), mean);
            }
            for stored in &stored {
                if level > 0 {
                    stored.restore_unchanged(mip.to_mut(), z, level)?;
                }
                reused = stored.reused_blocks(z, level)?.or(reused);
            }
            encode(&mip, target.storage(), target.encode_options, reused.as_ref(), file, &advance);
        }
    }
    Ok(())
}
