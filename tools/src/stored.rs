//! What a result takes over from a DDS file: from its input, or from the original of `--like`.
//!
//! Compressing a block a second time makes it worse, and stored mips may have been made with care
//! that we cannot repeat. So whatever lies under no painted texel stays as it is stored.

use std::ops::Range;

use gamelib::Result;

use crate::codec::Kept;
use crate::edits::Edits;
use crate::header::AlphaMode;
use crate::open::DdsFile;
use crate::picture::{Picture, Precision, Sample, normal_blue};
use crate::resample::Meaning;
use crate::target::Target;

/// One face or array item of a DDS file, or all the slices of a volume.
pub(crate) struct Stored<'a> {
    file: DdsFile,
    /// The index of the face or the item.
    first: usize,
    /// How many mip levels may be taken.
    levels: usize,
    target: &'a Target,
    /// The changes that every level goes through.
    edits: Option<&'a Edits>,
    /// For each slice, how each texel of the largest level is painted. It is empty if none is.
    painted: Vec<Vec<Paint>>,
}

/// How much of a texel has been painted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Paint {
    None,
    /// The stored mips keep their alpha there, so that recoloured leaves stay as dense as they were.
    Color,
    Alpha,
}

impl<'a> Stored<'a> {
    pub fn new(
        file: DdsFile,
        first: usize,
        levels: usize,
        target: &'a Target,
        edits: Option<&'a Edits>,
    ) -> Self {
        let edits = edits.filter(|it| it.change_every_level());
        Self { file, first, levels, target, edits, painted: Vec::new() }
    }

    /// Finds the painted texels of the next slice, which came from a file of this `precision`.
    /// The other texels get back the precision and the range that are stored.
    pub fn compare<T: Sample>(&mut self, new: &mut Picture<T>, precision: Precision) -> Result<()> {
        let old = self.read::<T>(self.painted.len(), 0)?;
        let precision = if self.target.codec.is_deep() { precision } else { Precision::Byte };
        let (counts, is_normal) =
            (self.target.channels_used(), self.target.meaning == Some(Meaning::Normals));
        let hides_color = counts[3] && !self.target.separate_alpha && !self.target.stays_multiplied;
        let mut painted = Vec::with_capacity(old.texels.len());
        for (new, old) in new.texels.iter_mut().zip(old.texels) {
            let is_same = |channel: usize| {
                !counts[channel]
                    || precision.gives(old[channel], new[channel])
                    // `dds2png --normal-map` replaces blue.
                    || channel == 2 && is_normal && precision.gives(normal_blue(old), new[2])
            };
            let paint = if *new == old || (0..4).all(is_same) {
                Paint::None
            } else if !is_same(3) {
                Paint::Alpha
            } else if hides_color && is_wiped(*new) {
                Paint::None
            } else {
                Paint::Color
            };
            if paint == Paint::None {
                *new = old;
            }
            painted.push(paint);
        }
        self.painted.push(if has_paint(&painted) { painted } else { Vec::new() });
        Ok(())
    }

    /// Puts the stored texels into `mip`, which is slice `z` of `level`, except under paint.
    pub fn restore<T: Sample>(
        &mut self,
        mip: &mut Picture<T>,
        z: usize,
        level: usize,
    ) -> Result<()> {
        if self.has(z, level) {
            let (old, painted) = (self.read(z, level)?, self.under_paint(z, level));
            for ((new, old), paint) in mip.texels.iter_mut().zip(old.texels).zip(painted) {
                match paint {
                    Paint::None => *new = old,
                    Paint::Color => new[3] = old[3],
                    Paint::Alpha => {}
                }
            }
        }
        Ok(())
    }

    /// The stored bytes of slice `z` of `level`, if the result stores its texels in the same way.
    pub fn kept(&mut self, z: usize, level: usize) -> Result<Option<Kept>> {
        if !self.has(z, level) || !self.has_the_bytes_of_the_result() {
            return Ok(None);
        }
        let ((width, height), side) =
            (self.file.shape.size_at(level), self.target.codec.block_side());
        let across = width.div_ceil(side);
        let mut blocks = vec![true; across * height.div_ceil(side)];
        for (y, row) in self.under_paint(z, level).chunks(width).enumerate() {
            for (is_kept, painted) in blocks[y / side * across..].iter_mut().zip(row.chunks(side)) {
                *is_kept &= !has_paint(painted);
            }
        }
        let bytes = self.file.append_bytes(Vec::new(), self.first + z, level)?;
        Ok(Some(Kept { bytes, blocks }))
    }

    fn has(&self, z: usize, level: usize) -> bool {
        level < self.levels && self.file.dds().picture_bytes(self.first + z, level).is_ok()
    }

    fn has_the_bytes_of_the_result(&self) -> bool {
        let (old, new) = (&self.file.header, &self.target.header);
        let is_unpainted = self.painted.iter().all(Vec::is_empty);
        self.edits.is_none()
            && old.codec().as_ref() == Some(&self.target.codec)
            && (old.alpha_mode() == AlphaMode::Premultiplied) == self.target.packing.premultiply
            && (old.alpha_mode() != AlphaMode::Opaque || new.alpha_mode() == AlphaMode::Opaque)
            // Such alpha may be 0 for "opaque", which new texels beside it would contradict.
            && (!old.has_unflagged_alpha() || old == new && is_unpainted)
    }

    fn read<T: Sample>(&mut self, z: usize, level: usize) -> Result<Picture<T>> {
        let mut picture = self.target.read(&mut self.file, self.first + z, level)?;
        if let Some(edits) = self.edits {
            edits.retouch_mip(&mut picture);
        }
        self.target.fit(&mut picture);
        Ok(picture)
    }

    /// For each texel of slice `z` of `level`, the most paint that its area holds.
    fn under_paint(&self, z: usize, level: usize) -> Vec<Paint> {
        let (old_width, old_height) = self.file.shape.size;
        let (width, height) = self.file.shape.size_at(level);
        let depth = self.painted.len();
        let slices = &self.painted[covered(z, (depth >> level).max(1), depth)];
        let mut under_paint = vec![Paint::None; width * height];
        for painted in slices.iter().filter(|painted| !painted.is_empty()) {
            for (y, row) in under_paint.chunks_mut(width).enumerate() {
                let old_rows = covered(y, height, old_height);
                let old_rows = old_rows.map(|y| &painted[y * old_width..][..old_width]);
                for old_row in old_rows.filter(|row| has_paint(row)) {
                    for (x, texel) in row.iter_mut().enumerate() {
                        let area = &old_row[covered(x, width, old_width)];
                        *texel = area.iter().copied().fold(*texel, Paint::max);
                    }
                }
            }
        }
        under_paint
    }
}

fn has_paint(texels: &[Paint]) -> bool {
    texels.iter().any(|&paint| paint != Paint::None)
}

/// Many paint programs save every invisible texel as black or white, whatever colour it had.
fn is_wiped<T: Sample>(texel: [T; 4]) -> bool {
    matches!(texel.map(T::word), [0, 0, 0, 0] | [u16::MAX, u16::MAX, u16::MAX, 0])
}

/// Along one axis, the texels of the largest level that texel `at` of a mip covers, even in part.
fn covered(at: usize, mip_side: usize, side: usize) -> Range<usize> {
    at * side / mip_side..((at + 1) * side).div_ceil(mip_side)
}
