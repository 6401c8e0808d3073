//! Finds the files of a map, either on the disk or in a list of embedded files.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::encodings::from_base64;
use super::xml::{Document, Element};
use crate::error::{Error, Result};
use crate::image::Image;
use crate::load;

const MAX_FILE_BYTES: u64 = 64 << 20;

type Embedded<'a> = (&'a str, &'a [u8]);

pub(super) struct Files<'a> {
    /// This is `None` if the files are on the disk.
    embedded: Option<&'a [Embedded<'a>]>,
    /// The loaded pictures, by their `identity` and their transparent colour. Many tiles can share
    /// one picture.
    pictures: BTreeMap<(PathBuf, Option<u32>), Image>,
}

impl<'a> Files<'a> {
    pub fn new(embedded: Option<&'a [Embedded<'a>]>) -> Self {
        Self { embedded, pictures: BTreeMap::new() }
    }

    /// Returns a name that is the same for all paths to one file, such as `set.tsx` and
    /// `a/../set.tsx`.
    pub fn identity(&self, path: &Path) -> PathBuf {
        let found = match self.embedded {
            Some(files) => best_match(files, path).map(|(name, _)| name.into()),
            None => path.canonicalize().ok(),
        };
        found.unwrap_or_else(|| path.into())
    }

    pub fn document(&self, path: &Path) -> Result<Document> {
        Document::new(path, &self.read(path).map_err(|cause| Error::in_file(path, cause))?)
    }

    /// Loads the picture of the `<image>` in `owner`, if there is such an element.
    pub fn picture(&mut self, owner: &Element) -> Result<Option<Image>> {
        let Some(image) = owner.child("image") else { return Ok(None) };
        let transparent = image.color("trans")?.map(|color| color.0);
        let Some(path) = image.file("source") else {
            let Some(data) = image.child("data") else { return Ok(None) };
            let bytes = from_base64(&data.text).unwrap_or_default();
            return decode(&bytes, transparent).map(Some).map_err(|cause| data.error(cause));
        };
        let key = (self.identity(&path), transparent);
        if !self.pictures.contains_key(&key) {
            let picture = self.read(&path).and_then(|bytes| decode(&bytes, transparent));
            self.pictures
                .insert(key.clone(), picture.map_err(|cause| Error::in_file(&path, cause))?);
        }
        Ok(self.pictures.get(&key).cloned())
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let Some(files) = self.embedded else { return load::read(path, MAX_FILE_BYTES) };
        let bytes = best_match(files, path).map(|(_, bytes)| bytes.to_vec());
        bytes
            .ok_or_else(|| Error::new("the map needs this file: add it to those that are embedded"))
    }
}

fn decode(bytes: &[u8], transparent: Option<u32>) -> Result<Image> {
    let mut picture = Image::decode(bytes)?;
    for pixel in picture.pixels_mut().iter_mut().filter(|pixel| Some(**pixel) == transparent) {
        *pixel = 0;
    }
    Ok(picture)
}

/// Returns the file whose name matches the longest end of `path`. So a name does not need its
/// folders.
fn best_match<'a>(files: &[Embedded<'a>], path: &Path) -> Option<Embedded<'a>> {
    let wanted = steps(path);
    let matches = files.iter().filter(|(name, _)| Path::new(name).file_name() == path.file_name());
    matches.copied().min_by_key(|(name, _)| {
        let name = steps(Path::new(name));
        let shared = name.iter().rev().zip(wanted.iter().rev()).take_while(|(a, b)| a == b).count();
        (Reverse(shared), name.len())
    })
}

/// Splits a path into its folders and its file name. Each `..` removes the folder before it.
fn steps(path: &Path) -> Vec<Component<'_>> {
    let mut steps = Vec::new();
    for step in path.components() {
        match (step, steps.last()) {
            (Component::ParentDir, Some(Component::Normal(_))) => _ = steps.pop(),
            (Component::CurDir, _) => {}
            _ => steps.push(step),
        }
    }
    steps
}
