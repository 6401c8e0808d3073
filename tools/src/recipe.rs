//! What one result of `png2dds` is made of.

use std::path::{Path, PathBuf};

use gamelib::{Error, Result};

use crate::header::{Kind, Shape};
use crate::notes::{Loss, Notes};
use crate::request::Original;
use crate::target::Target;

pub(crate) struct Recipe {
    pub kind: Kind,
    /// For each picture: a file, and which of that file's pictures.
    pub pictures: Vec<(PathBuf, usize)>,
    pub original: Option<(PathBuf, Original)>,
}

impl Recipe {
    /// Whether `file` only fills in for a picture of the original that was left out.
    pub fn borrows(&self, file: &Path, input: &Path) -> bool {
        file != input && self.original.as_ref().is_some_and(|(original, _)| file == original)
    }

    /// The files of the pictures. One that gives several in a row comes once.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.pictures.chunk_by(|first, second| first.0 == second.0).map(|same| &*same[0].0)
    }

    /// Refuses a shape that cannot be stored, and warns of one that a game may not take.
    pub fn check_shape(
        &self,
        shape: Shape,
        target: &Target,
        input: &Path,
        notes: &Notes,
    ) -> Result<()> {
        let (width, height) = shape.size;
        if shape.kind == Kind::Cube && width != height {
            let side = width.max(height);
            let problem = format!(
                "it is {width}×{height}, but the faces of a cube map are square: use --resize {side}x{side}"
            );
            return Err(Error::in_file(input, problem));
        }
        if let Some((path, Original { shape: old, .. })) = &self.original {
            let borrowed =
                self.pictures.iter().filter(|(file, _)| self.borrows(file, input)).count();
            if borrowed > 0 {
                let (path, count, part) = (path.display(), old.pictures, old.kind.part());
                notes.warn(Loss::Pictures, input, format!(
                "{path} has {count} {part}s, and {borrowed} of them are taken from it: dds2png --all gives each to edit"
            ));
            }
            // A game that took the original's size takes it again.
            if old.size == shape.size {
                return Ok(());
            }
            let (path, (old_width, old_height)) = (path.display(), old.size);
            let has_fewer_mips = old.levels > 1 && shape.levels < shape.all_levels();
            let mips = if has_fewer_mips { ", or --mipmaps adds the smallest mips" } else { "" };
            notes.warn(Loss::Size, input, format!(
            "it is {width}×{height}, but {path} is {old_width}×{old_height}: --resize {old_width}x{old_height} restores that size{mips}"
        ));
        }
        if target.codec.is_blocks() && (width % 4 != 0 || height % 4 != 0) {
            notes.warn(Loss::Blocks, input, format!(
            "it is {width}×{height}, but Direct3D wants multiples of 4 in a block format: --pad extends the edges"
        ));
        }
        Ok(())
    }
}
