//! Finds the original of an input for `--like`. It also defines the file names for single faces,
//! items and slices, which `dds2png --all` writes and `--like` reads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gamelib::text::composed;
use gamelib::{Error, Result};
use walkdir::WalkDir;

use super::plan::has_extension;
use crate::header::Kind;

/// Turns `sky.png` into `sky.face3.png`. Leading zeros make the names sort in the right order.
pub(crate) fn part_name(whole: &Path, kind: Kind, index: usize, count: usize) -> PathBuf {
    let (part, digits) = (kind.part(), (count - 1).max(1).ilog10() as usize + 1);
    let extension = whole.extension().unwrap_or_default().display();
    whole.with_extension(format!("{part}{index:0digits$}.{extension}"))
}

/// Turns `sky.face3.png` into `sky.png` and the index 3.
pub(crate) fn whole_name(part: &Path) -> Option<(PathBuf, usize)> {
    let stem = part.with_extension("");
    let label = stem.extension()?.to_str()?.to_ascii_lowercase();
    let kinds = [Kind::Cube, Kind::Array, Kind::Volume];
    let index = kinds.iter().find_map(|kind| label.strip_prefix(kind.part()))?.parse().ok()?;
    Some((stem.with_extension(part.extension()?), index))
}

pub(crate) enum Originals {
    One(PathBuf),
    /// A folder, and its DDS files by their names without the extension.
    Folder(PathBuf, BTreeMap<String, Vec<PathBuf>>),
}

impl Originals {
    pub fn new(path: &Path) -> Result<Self> {
        if !path.metadata().map_err(|cause| Error::in_file(path, cause))?.is_dir() {
            return Ok(Self::One(path.into()));
        }
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().flatten()
        {
            if has_extension(entry.path(), &["dds"]) {
                files.entry(names(entry.path()).remove(0)).or_default().push(entry.into_path());
            }
        }
        Ok(Self::Folder(path.into(), files))
    }

    /// Finds the original of `input`. `name` is the path of `input` inside its input folder, and
    /// the original's path must end with that path. Among several matches, the longest match wins.
    pub fn find(&self, input: &Path, name: &Path) -> Result<PathBuf> {
        let (folder, files) = match self {
            Self::One(file) => return Ok(file.clone()),
            Self::Folder(folder, files) => (folder, files),
        };
        let ours = names(&std::path::absolute(input)?);
        let rank = |file: &PathBuf| {
            let theirs = names(file.strip_prefix(folder).ok()?);
            let matching = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
            let is_exact = (matching == theirs.len(), file.file_stem() == input.file_stem());
            (matching >= name.iter().count()).then_some((matching, is_exact))
        };
        let candidates = files.get(&ours[0]).map_or(&[][..], Vec::as_slice);
        let best = candidates.iter().filter_map(rank).max();
        match Vec::from_iter(candidates.iter().filter(|file| best.is_some() && rank(file) == best))
            [..]
        {
            [only] => Ok(only.clone()),
            [first, second, ..] => Err(Error::new(format!(
                "both {} and {} could be its original: name one with --like",
                first.display(),
                second.display()
            ))),
            [] => Err(Error::new(format!(
                "there is no original {}: convert it without --like, and choose a --format",
                folder.join(name).with_extension("dds").display()
            ))),
        }
    }
}

/// Returns the file's name and then its folders' names, normalized as on Windows and macOS.
fn names(path: &Path) -> Vec<String> {
    let path = path.with_extension("");
    path.iter().rev().map(|name| composed(&name.to_string_lossy()).to_lowercase()).collect()
}
