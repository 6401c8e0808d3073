//! Reuses texels from an existing DDS file: from the input, or from the original of `--like`.
//!
//! Compressing a block again lowers its quality, and the stored mips may be better than ours. So we
//! keep every stored texel and block whose area the user has not changed.

use std::ops::Range;

use gamelib::Result;
use gamelib::dds::AlphaMode;

use crate::choose::Target;
use crate::edit::{ColorSpace, Edits};
use crate::encode::ReusedBlocks;
use crate::picture::{Picture, Precision, Sample, normal_blue};
use crate::read::DdsFile;

/// One face, one array item, or all the slices of a volume, in an existing DDS file.
pub(crate) struct StoredLayer<'a> {
    file: DdsFile<'a>,
    /// The index of the face or the item.
    first: usize,
    /// The number of mip levels that may be reused.
    levels: usize,
    target: &'a Target,
    /// The edits that must be applied to every stored level.
    edits: Option<&'a Edits>,
    /// For each slice, the change of each texel in level 0. An unchanged slice has an empty list.
    changes: Vec<Vec<Change>>,
}

/// How a texel differs from the stored texel.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    None,
    /// Only the colour differs. The mips keep their stored alpha, and so their coverage.
    Color,
    Alpha,
}

impl<'a> StoredLayer<'a> {
    pub fn new(
        file: DdsFile<'a>,
        first: usize,
        levels: usize,
        target: &'a Target,
        edits: Option<&'a Edits>,
    ) -> Self {
        Self { file, first, levels, target, edits, changes: Vec::new() }
    }

    /// Finds the changed texels of the next slice, which was read from a file of this `precision`.
    /// The unchanged texels in `new` are replaced by the stored texels, which may be more precise.
    pub fn find_changes<T: Sample>(
        &mut self,
        new: &mut Picture<T>,
        precision: Precision,
    ) -> Result<()> {
        let old = self.read::<T>(self.changes.len(), 0)?;
        let precision =
            if self.target.header.precision().is_deep() { precision } else { Precision::Byte };
        let (counts, is_normal) =
            (self.target.channels_used(), self.target.color_space == Some(ColorSpace::Normals));
        let hides_color =
            counts[3] && !self.target.separate_alpha && !self.target.stays_premultiplied;
        let mut changes = Vec::with_capacity(old.texels.len());
        for (new, old) in new.texels.iter_mut().zip(old.texels) {
            let is_same = |channel: usize| {
                !counts[channel]
                    || precision.rounds_to(old[channel], new[channel])
                    // `dds2png --normal-map` replaces blue.
                    || channel == 2 && is_normal && precision.rounds_to(normal_blue(old), new[2])
            };
            let change = if *new == old || (0..4).all(is_same) {
                Change::None
            } else if !is_same(3) {
                Change::Alpha
            } else if hides_color && is_cleared(*new) {
                Change::None
            } else {
                Change::Color
            };
            if change == Change::None {
                *new = old;
            }
            changes.push(change);
        }
        self.changes.push(if has_change(&changes) { changes } else { Vec::new() });
        Ok(())
    }

    /// Copies the stored texels into `mip` wherever nothing changed. `mip` is slice `z` of `level`.
    pub fn restore_unchanged<T: Sample>(
        &self,
        mip: &mut Picture<T>,
        z: usize,
        level: usize,
    ) -> Result<()> {
        if self.has_picture(z, level) {
            let (old, changes) = (self.read(z, level)?, self.changes_in_mip(z, level));
            for ((new, old), change) in mip.texels.iter_mut().zip(old.texels).zip(changes) {
                match change {
                    Change::None => *new = old,
                    Change::Color => new[3] = old[3],
                    Change::Alpha => {}
                }
            }
        }
        Ok(())
    }

    /// Returns the stored blocks of slice `z` of `level`, if the output has the same format.
    pub fn reused_blocks(&self, z: usize, level: usize) -> Result<Option<ReusedBlocks>> {
        if !self.has_picture(z, level) || !self.has_same_encoding() {
            return Ok(None);
        }
        let ((width, height), side) =
            (self.file.shape.size_at(level), self.target.storage().block_side());
        let across = width.div_ceil(side);
        let mut blocks = vec![true; across * height.div_ceil(side)];
        for (y, row) in self.changes_in_mip(z, level).chunks(width).enumerate() {
            for (is_reused, changes) in blocks[y / side * across..].iter_mut().zip(row.chunks(side))
            {
                *is_reused &= !has_change(changes);
            }
        }
        let bytes = self.file.picture_data(self.first + z, level)?;
        Ok(Some(ReusedBlocks { bytes, is_reused: blocks }))
    }

    fn has_picture(&self, z: usize, level: usize) -> bool {
        level < self.levels && self.file.dds.picture_bytes(self.first + z, level).is_ok()
    }

    fn has_same_encoding(&self) -> bool {
        let (old, new) = (&self.file.header, &self.target.header);
        let is_unchanged = self.changes.iter().all(Vec::is_empty);
        self.edits.is_none()
            && old.format.storage == new.format.storage
            && (old.format.alpha == AlphaMode::Premultiplied) == self.target.encode_options.premultiply
            && (old.format.alpha != AlphaMode::Opaque || new.format.alpha == AlphaMode::Opaque)
            // Unflagged alpha that is 0 everywhere means "opaque". New texels would break that.
            && (!old.has_unflagged_alpha() || old == new && is_unchanged)
    }

    fn read<T: Sample>(&self, z: usize, level: usize) -> Result<Picture<T>> {
        let mut picture = self.target.read(&self.file, self.first + z, level)?;
        if let Some(edits) = self.edits {
            edits.apply_to_mip(&mut picture);
        }
        self.target.drop_unstored_values(&mut picture);
        Ok(picture)
    }

    /// For each texel of slice `z` of `level`, returns the greatest change in its area.
    fn changes_in_mip(&self, z: usize, level: usize) -> Vec<Change> {
        let (old_width, old_height) = self.file.shape.size;
        let (width, height) = self.file.shape.size_at(level);
        let depth = self.changes.len();
        let slices = &self.changes[covered(z, (depth >> level).max(1), depth)];
        let mut changes_in_mip = vec![Change::None; width * height];
        for changes in slices.iter().filter(|changes| !changes.is_empty()) {
            for (y, row) in changes_in_mip.chunks_mut(width).enumerate() {
                let old_rows = covered(y, height, old_height);
                let old_rows = old_rows.map(|y| &changes[y * old_width..][..old_width]);
                for old_row in old_rows.filter(|row| has_change(row)) {
                    for (x, texel) in row.iter_mut().enumerate() {
                        let area = &old_row[covered(x, width, old_width)];
                        *texel = area.iter().copied().fold(*texel, Change::max);
                    }
                }
            }
        }
        changes_in_mip
    }
}

fn has_change(texels: &[Change]) -> bool {
    texels.iter().any(|&change| change != Change::None)
}

/// Many paint programs save every invisible texel as black or white, whatever colour it had.
fn is_cleared<T: Sample>(texel: [T; 4]) -> bool {
    matches!(texel.map(T::word), [0, 0, 0, 0] | [u16::MAX, u16::MAX, u16::MAX, 0])
}

/// Returns the texels of level 0 that texel `at` of a mip covers, fully or in part, along one axis.
fn covered(at: usize, mip_side: usize, side: usize) -> Range<usize> {
    at * side / mip_side..((at + 1) * side).div_ceil(mip_side)
}
