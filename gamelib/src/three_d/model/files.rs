//! Finds the other files of a model, on the disk or in a list, and decodes each picture once.
//!
//! A model often comes from another computer. So its paths may have backslashes, the wrong letter
//! case, or folders that do not exist here.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::limits::{Limit, Totals};
use crate::error::{Error, Result};
use crate::text::{composed, excerpt};
use crate::three_d::texture::{Mipmap, Wrap};

const MAX_PATH_BYTES: usize = 4096;

pub struct Files<'a> {
    pub model: &'a Path,
    pub totals: Totals,
    /// This is `None` if the files are on the disk.
    list: Option<&'a [(&'a str, &'a [u8])]>,
    found: BTreeMap<(PathBuf, String), Option<PathBuf>>,
    /// Each picture, and the textures that were made from it.
    pictures: BTreeMap<PictureId, Result<Picture>>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum PictureId {
    File(PathBuf),
    /// The colours come from the first file, and the alpha comes from the second file.
    Masked(Option<PathBuf>, PathBuf),
    BufferView(usize),
    DataUri(usize),
}

struct Picture {
    decoded: Mipmap,
    textures: Vec<(Sampling, Mipmap)>,
}

/// The settings that give a texture mip levels of its own.
#[derive(Clone, Copy, PartialEq)]
pub struct Sampling {
    pub wrap: [Wrap; 2],
    pub has_mips: bool,
}

impl<'a> Files<'a> {
    pub fn on_disk(model: &'a Path) -> Self {
        let (totals, found, pictures) = Default::default();
        Self { model, totals, list: None, found, pictures }
    }

    pub fn in_memory(model: &'a Path, list: &'a [(&'a str, &'a [u8])]) -> Self {
        Self { list: Some(list), ..Self::on_disk(model) }
    }

    /// Finds the file that the file `user` calls `name`. Every name of a file gives the same path.
    pub fn find(&mut self, user: &Path, name: &str) -> Result<PathBuf> {
        if name.len() > MAX_PATH_BYTES {
            return Err(Error::new(format!("the path `{}…` is too long", excerpt(name))));
        }
        let Some(local) = local_path(name) else {
            let fix = "put the file next to the model, and use its name as the address";
            return Err(Error::new(format!(
                "`{name}` is a network address, which GameLib never opens: {fix}"
            )));
        };
        let key = (user.to_owned(), name.to_owned());
        if !self.found.contains_key(&key) {
            self.totals.add(Limit::Files, 1)?;
            self.found.insert(key.clone(), self.search(user, &local));
        }
        let fix = match self.list {
            Some(_) => "pass it to `Model::from_files` together with the model",
            None => "put it next to the model",
        };
        let other_cause = match name.is_ascii() {
            true => "",
            false => ". If this name looks wrong, save the file that contains the name as UTF-8",
        };
        let missing = || Error::new(format!("the file `{name}` is missing: {fix}{other_cause}"));
        self.found[&key].clone().ok_or_else(missing)
    }

    fn search(&self, user: &Path, name: &str) -> Option<PathBuf> {
        if let Some(list) = self.list {
            return best_match(list, &format!("{}/../{name}", user.display()));
        }
        let (user_folder, model_folder) = (user.parent()?, self.model.parent()?);
        let steps = Vec::from_iter(name.split('/'));
        let last = |count: usize| &steps[steps.len().saturating_sub(count)..];
        let exact = Some(user_folder.join(name)).filter(|path| path.is_file());
        let tries = [(user_folder, &steps[..]), (model_folder, last(2)), (model_folder, last(1))];
        let found = exact.or_else(|| tries.iter().find_map(|(from, steps)| follow(from, steps)))?;
        Some(found.canonicalize().unwrap_or(found))
    }

    /// Reads the model, or a file that [`Files::find`] has found.
    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>> {
        let Some(list) = self.list else {
            self.totals.add(Limit::Bytes, path.metadata()?.len())?;
            return crate::load::read(path, Limit::MOST_BYTES);
        };
        let file = list.iter().find(|(name, _)| Path::new(name) == path);
        let bytes = file.map_or(&[][..], |(_, bytes)| bytes);
        self.totals.add(Limit::Bytes, bytes.len() as u64)?;
        Ok(bytes.to_vec())
    }

    pub fn texture_from_file(&mut self, path: &Path, sampling: Sampling) -> Result<Mipmap> {
        self.texture(PictureId::File(path.into()), sampling, |files| {
            let picture = files.read(path).and_then(|bytes| Mipmap::decode(&bytes));
            picture.map_err(|cause| Error::in_file(path, cause))
        })
    }

    /// Returns a texture. `decode` is called only when a picture is needed for the first time.
    pub fn texture(
        &mut self,
        id: PictureId,
        sampling: Sampling,
        decode: impl FnOnce(&mut Self) -> Result<Mipmap>,
    ) -> Result<Mipmap> {
        let known = self.pictures.remove(&id);
        let picture =
            known.unwrap_or_else(|| Ok(Picture { decoded: decode(self)?, textures: Vec::new() }));
        let picture =
            self.pictures.entry(id).or_insert(picture).as_mut().map_err(|it| it.clone())?;
        if let Some((_, texture)) = picture.textures.iter().find(|(made, _)| *made == sampling) {
            return Ok(texture.clone());
        }
        self.totals.add(Limit::Pixels, picture.decoded.image().pixels().len() as u64)?;
        let texture = picture.decoded.clone().wrap(sampling.wrap[0], sampling.wrap[1]);
        let texture = if sampling.has_mips { texture } else { texture.without_mips() };
        picture.textures.push((sampling, texture.clone()));
        Ok(texture)
    }
}

/// Returns the path with forward slashes, or `None` if it leads to another computer.
pub fn local_path(name: &str) -> Option<String> {
    let name = name.replace('\\', "/");
    let path = match name.strip_prefix("file:///") {
        Some(with_drive) if with_drive.get(1..2) == Some(":") => with_drive.to_owned(),
        Some(from_root) => format!("/{from_root}"),
        None => name,
    };
    // A scheme of one letter is a drive. Windows finds a server by `//server` and by `/??/UNC`.
    let has_scheme = path.find("://").is_some_and(|length| length > 1);
    (!has_scheme && !path.starts_with("//") && !path.starts_with("/?")).then_some(path)
}

fn comparable(name: &str) -> String {
    composed(name).to_lowercase()
}

/// Goes from a folder along the steps of a path, and accepts names with the wrong letter case.
fn follow(folder: &Path, steps: &[&str]) -> Option<PathBuf> {
    let mut path = Path::new(".").join(folder);
    for &step in steps {
        path = Some(path.join(step)).filter(|exact| exact.exists()).or_else(|| {
            let wanted = comparable(step);
            let entries = path.read_dir().ok()?.flatten();
            let same = entries.filter(|it| comparable(&it.file_name().to_string_lossy()) == wanted);
            same.map(|entry| entry.path()).min()
        })?;
    }
    // Reading from a pipe or a device could wait for ever.
    path.is_file().then_some(path)
}

/// Returns the name in the list that matches the longest end of `path`.
fn best_match(list: &[(&str, &[u8])], path: &str) -> Option<PathBuf> {
    let wanted = steps_backward(path);
    let ranked = list.iter().filter_map(|&(name, _)| {
        let steps = steps_backward(name);
        let pairs = steps.iter().zip(&wanted);
        let shared = pairs.take_while(|(a, b)| comparable(a) == comparable(b)).count();
        (shared > 0).then(|| ((Reverse(shared), steps.len(), steps != wanted), name))
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, name)| name.into())
}

/// Returns the file name of a path, and then its folders. Each `..` removes the folder before it.
fn steps_backward(path: &str) -> Vec<&str> {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']).filter(|&step| !matches!(step, "" | ".")) {
        if step != ".." {
            steps.push(step);
        } else {
            steps.pop();
        }
    }
    steps.reverse();
    steps
}
