//! Opens a model from the command line, or from the files that the user drops.

use std::path::Path;
use std::rc::Rc;

use gamelib::three_d::Model;
use gamelib::{Error, InputFile, Result};

pub const LARGEST_FILE: u64 = 1 << 30;
/// A page delivers several dropped files one after another. We wait this many frames for the next.
const FRAMES_TO_WAIT: u32 = 10;

pub struct Opened {
    /// The name of the file, without its folders.
    pub name: String,
    pub model: Model,
}

pub fn built_in() -> Result<Opened> {
    let model = Model::decode(include_bytes!("../assets/cat.glb"))?;
    Ok(Opened { name: "cat.glb".into(), model })
}

pub fn open(file: &InputFile) -> Result<Opened> {
    open_with(file, &[])
}

/// Opens `file`. If it is not on the disk, its buffers and pictures must be among `others`.
fn open_with(file: &InputFile, others: &[Rc<InputFile>]) -> Result<Opened> {
    let model = if others.is_empty() && is_on_disk(file) {
        Model::load(&file.path)?
    } else {
        let files = [file].into_iter().chain(others.iter().map(Rc::as_ref));
        let (names, bytes): (Vec<_>, Vec<_>) = files.map(|it| (name(it), &it.bytes[..])).unzip();
        Model::from_files(&Vec::from_iter(names.iter().map(String::as_str).zip(bytes)))?
    };
    Ok(Opened { name: name(file), model })
}

/// A file of a page or of a replay is only in memory.
fn is_on_disk(file: &InputFile) -> bool {
    !cfg!(target_arch = "wasm32")
        && file.path.metadata().is_ok_and(|it| it.is_file() && it.len() == file.bytes.len() as u64)
}

fn name(file: &InputFile) -> String {
    file.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_model(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["glb", "gltf", "obj"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Collects dropped files until they make a whole model. They may arrive in any order.
#[derive(Default)]
pub struct DroppedFiles {
    model: Option<Rc<InputFile>>,
    /// The buffers, materials and pictures, from the oldest to the newest.
    others: Vec<Rc<InputFile>>,
    frames_left: u32,
}

impl DroppedFiles {
    pub fn is_waiting(&self) -> bool {
        self.frames_left > 0
    }

    /// Takes this frame's file, if there is one. Returns a result soon after the last file.
    pub fn update(&mut self, dropped: Option<Rc<InputFile>>) -> Option<Result<Opened>> {
        if let Some(file) = dropped {
            self.add(file);
        }
        self.frames_left = self.frames_left.checked_sub(1)?;
        if self.is_waiting() {
            return None;
        }
        let Some(model) = &self.model else {
            let problem = "this is not a model. Drop a .glb, .gltf or .obj file";
            return Some(Err(Error::new(format!("{}: {problem}", name(self.others.last()?)))));
        };
        let opened = open_with(model, &self.others);
        // After an error or a warning we keep the files, so the user can add a missing file.
        if opened.as_ref().is_ok_and(|it| it.model.warnings().is_empty()) {
            *self = Self::default();
        }
        Some(opened)
    }

    fn add(&mut self, file: Rc<InputFile>) {
        self.frames_left = FRAMES_TO_WAIT;
        if is_model(&file.path) {
            if is_on_disk(&file) {
                self.others.clear();
            }
            self.model = Some(file);
            return;
        }
        self.others.retain(|old| old.path.file_name() != file.path.file_name());
        self.others.push(file);
        while self.others.iter().map(|it| it.bytes.len() as u64).sum::<u64>() > LARGEST_FILE {
            self.others.remove(0);
        }
    }
}
