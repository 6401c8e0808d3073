//! Compressing a block a second time makes it worse, so what was not painted keeps its original bytes.

use std::path::Path;

use gamelib::{Dds, Result};

use crate::codec::Codec;
use crate::header::AlphaMode;
use crate::open::DdsFile;
use crate::picture::{Picture, Sample};
use crate::target::Target;

/// The largest level of one picture of an original, and which of its blocks still hold.
pub(crate) struct Untouched {
    index: usize,
    bytes: Vec<u8>,
    holds: Vec<bool>,
}

impl Untouched {
    /// `None` unless the original has a picture `index` that is stored as `picture` will be.
    pub fn find<T: Sample>(
        original: &Path,
        index: usize,
        picture: &Picture<T>,
        target: &Target,
    ) -> Option<Self> {
        let Codec::Blocks(_) = target.codec else { return None };
        let mut file = DdsFile::open(original).ok()?;
        let was_premultiplied = file.header.alpha_mode() == AlphaMode::Premultiplied;
        let is_alike = file.format == target.header.format_name()
            && file.header.alpha_mode() == target.header.alpha_mode()
            && was_premultiplied == target.packing.premultiply
            && file.shape.size == picture.size();
        let old = is_alike.then(|| file.image(index, 0))?.ok()?;
        let stored =
            u32::from_be_bytes(target.channel_bits().map(|bits| if bits > 0 { 255 } else { 0 }));
        let across = picture.width.div_ceil(4);
        let mut holds = vec![true; across * picture.height.div_ceil(4)];
        let rows = old.pixels().chunks(picture.width).zip(picture.texels.chunks(picture.width));
        for (y, (old, new)) in rows.enumerate() {
            for (x, (old, new)) in old.iter().zip(new).enumerate() {
                let change = old.rotate_left(8) ^ u32::from_be_bytes(new.map(T::byte));
                holds[y / 4 * across + x / 4] &= change & stored == 0;
            }
        }
        Some(Self { index, bytes: file.append_bytes(Vec::new(), index, 0).ok()?, holds })
    }

    pub fn restore(&self, file: &mut [u8]) -> Result<()> {
        let start = Dds::parse(file)?.picture_bytes(self.index, 0)?.start as usize;
        let size = self.bytes.len() / self.holds.len();
        let blocks = file[start..].chunks_mut(size).zip(self.bytes.chunks(size));
        for ((new, old), _) in blocks.zip(&self.holds).filter(|(_, holds)| **holds) {
            new.copy_from_slice(old);
        }
        Ok(())
    }
}
