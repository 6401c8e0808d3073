//! Runs Cargo to compile the binaries of a package to WebAssembly.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use gamelib::{Error, Result};
use gamelib_package::Project;
use serde::Deserialize;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// These settings make a module small and fast. They override the package's own release profile.
const SETTINGS: [&str; 5] = [
    "target.wasm32-unknown-unknown.rustflags=['-Ctarget-feature=+simd128','-Clink-arg=--compress-relocations']",
    "profile.release.lto=true",
    "profile.release.codegen-units=1",
    "profile.release.panic='abort'",
    "profile.release.strip=true",
];
/// The extra settings for a game with `small = true`. GameLib itself is not optimised for size,
/// because drawing would take 1.7 times as long. Less inlining does not slow down the 2D drawing,
/// because its kernels force their own inlining.
const SMALL: [&str; 3] = [
    "profile.release.opt-level='z'",
    "profile.release.package.gamelib-raster.opt-level=2",
    "target.wasm32-unknown-unknown.rustflags=['-Cllvm-args=-inline-threshold=30','-Cllvm-args=-inlinehint-threshold=30']",
];

pub struct Game {
    pub name: String,
    /// The index page and the home screen show the title.
    pub title: String,
    pub about: String,
    pub module: PathBuf,
    /// A PNG for the index page.
    pub picture: Option<PathBuf>,
    /// Whether the player can open several files at once. The game gets them one after another.
    pub several_files: bool,
}

/// A binary's entry in the manifest's `[package.metadata.gamelib-web]` table.
#[derive(Clone, Default, Deserialize)]
struct GameSettings {
    /// These features replace the default features.
    features: Option<Vec<String>>,
    title: Option<String>,
    about: Option<String>,
    picture: Option<PathBuf>,
    #[serde(default)]
    small: bool,
    #[serde(default)]
    several_files: bool,
}

/// Builds every binary of the package with its default features. If the manifest has a
/// `[package.metadata.gamelib-web]` table, it builds only the binaries and features listed there.
pub fn games(project: &Project, folder: &Path) -> Result<Vec<Game>> {
    let wrong = |cause: &dyn Display| Error::in_file(&folder.join("Cargo.toml"), cause);
    let table = Option::<BTreeMap<String, GameSettings>>::deserialize(
        &project.package.metadata["gamelib-web"],
    );
    let table =
        table.map_err(|cause| wrong(&format!("[package.metadata.gamelib-web]: {cause}")))?;
    let mut games = Vec::new();
    for name in project.binaries()? {
        let entry =
            table.as_ref().map_or(Some(GameSettings::default()), |table| table.get(name).cloned());
        let Some(GameSettings { features, title, about, picture, small, several_files }) = entry
        else {
            continue;
        };
        let features = features.map(|features| features.join(","));
        let mut arguments = vec!["--release", "--bin", name];
        let settings = SETTINGS.into_iter().chain(SMALL.into_iter().filter(|_| small));
        arguments.extend(settings.flat_map(|setting| ["--config", setting]));
        arguments
            .extend(features.iter().flat_map(|it| ["--no-default-features", "--features", it]));
        let module = project.build(Some(TARGET), &arguments)?.pop();
        let module =
            module.ok_or_else(|| Error::new(format!("cargo built no module for {name}")))?;
        games.push(Game {
            name: name.into(),
            title: title.unwrap_or_else(|| name.into()),
            about: about.or(project.package.description.clone()).unwrap_or_default(),
            module,
            picture: picture.map(|path| folder.join(path)),
            several_files,
        });
    }
    if games.is_empty() { Err(wrong(&"it lists none of its binaries")) } else { Ok(games) }
}
