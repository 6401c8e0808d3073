//! Where a map's files come from: the disk, or a list in the program.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::load;

/// In bytes.
const LARGEST_FILE: u64 = 64 << 20;

pub(super) struct Files<'a> {
    /// `None` for the disk.
    embedded: Option<&'a [(&'a str, &'a [u8])]>,
    pictures: BTreeMap<(PathBuf, Option<u32>), Image>,
}

impl<'a> Files<'a> {
    pub fn new(embedded: Option<&'a [(&'a str, &'a [u8])]>) -> Self {
        Self { embedded, pictures: BTreeMap::new() }
    }

    /// An embedded file is the one whose path ends most like `path`, so folders can be left out.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let Some(files) = self.embedded else { return load::read(path, LARGEST_FILE) };
        let likeness = |name: &str| {
            let pairs = Path::new(name).iter().rev().zip(path.iter().rev());
            pairs.take_while(|(ours, wanted)| ours == wanted).count()
        };
        match files.iter().rev().max_by_key(|(name, _)| likeness(name)) {
            Some((name, bytes)) if likeness(name) > 0 => Ok(bytes.to_vec()),
            _ => Err(Error::new("the map needs this file: add it to those that are embedded")),
        }
    }

    /// The picture, with the colour that Tiled was told is transparent made so.
    pub fn picture(&mut self, about: &tiled::Image) -> Result<Image> {
        let (path, key) = (&about.source, about.transparent_colour.map(|it| color(it).0));
        if let Some(picture) = self.pictures.get(&(path.clone(), key)) {
            return Ok(picture.clone());
        }
        let picture = self.read(path).and_then(|bytes| Image::decode(&bytes));
        let mut picture = picture.map_err(|cause| Error::in_file(path, cause))?;
        picture.pixels_mut().iter_mut().filter(|it| Some(**it) == key).for_each(|it| *it = 0);
        self.pictures.insert((path.clone(), key), picture.clone());
        Ok(picture)
    }
}

pub(super) fn color(tiled::Color { alpha, red, green, blue }: tiled::Color) -> Color {
    Color::argb(alpha, red, green, blue)
}
