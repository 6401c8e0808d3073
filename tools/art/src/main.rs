//! Draws every picture of the games and the font, and converts each as `png2dds` does. It also
//! writes our 3D models.
//!
//! `cargo run -p gamelib-art` rebuilds them all; `cargo run -p gamelib-art worm` only one folder.

mod arcade;
mod asteroids;
mod bomber;
mod bricks;
mod circles;
mod duel;
mod dungeon;
mod examples;
mod font;
mod ladder;
mod meadow;
mod models;
mod paint;
mod pen;
mod slide_puzzle;
mod sokoban;
mod tetris;
mod worm;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gamelib::ui::palette;
use gamelib::{Error, Image, Result};
use gamelib_tools::{Encoding, Format};

/// Pictures, each with its file name without the extension.
type Pictures = Vec<(&'static str, Image)>;

type Painter = fn() -> Pictures;

const FOLDERS: [(&str, Painter); 14] = [
    ("gamelib/assets", font::pictures),
    ("gamelib/assets", examples::pictures),
    ("gamelib/assets", meadow::pictures),
    ("gamelib/assets", dungeon::pictures),
    ("gamelib/assets", bricks::pictures),
    ("assets/arcade", arcade::pictures),
    ("assets/asteroids", asteroids::pictures),
    ("assets/bomber", bomber::pictures),
    ("assets/circles", circles::pictures),
    ("assets/ladder", ladder::pictures),
    ("assets/slide-puzzle", slide_puzzle::pictures),
    ("assets/sokoban", sokoban::pictures),
    ("assets/tetris", tetris::pictures),
    ("assets/worm", worm::pictures),
];

/// These pictures are large, so their DDS files are compressed.
const COMPRESSED: [(&str, Painter, Format); 3] = [
    ("assets/duel", duel::textures, Format::Bc1),
    ("assets/duel", duel::sprites, Format::Bc3),
    ("assets/duel", duel::skies, Format::Bc7),
];

fn main() -> ExitCode {
    gamelib::exit_status(rebuild(&std::env::args().nth(1).unwrap_or_default()))
}

fn rebuild(wanted: &str) -> Result<()> {
    let (pictures, mut files) = (pictures(wanted), other_files());
    files.retain(|(path, _)| path.contains(wanted));
    if pictures.is_empty() && files.is_empty() {
        return Err(Error::usage(format!("no folder of assets is called `{wanted}`")));
    }
    for (png, picture, encoding) in pictures {
        write(&png, &picture.to_png()?)?;
        write(&png.with_extension("dds"), &encoding.encode(&Image::load(&png)?)?)?;
    }
    files.iter().try_for_each(|(path, bytes)| write(&root().join(path), bytes))
}

/// Returns the path and the bytes of each file that is not a picture.
fn other_files() -> Vec<(String, Vec<u8>)> {
    let others = models::files().into_iter().chain(dungeon::files());
    others.map(|(path, bytes)| (path.into(), bytes)).chain(duel::files()).collect()
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The pictures of the folders whose path contains `wanted`, each with the path of its PNG.
fn pictures(wanted: &str) -> Vec<(PathBuf, Image, Encoding)> {
    let lossless = FOLDERS.into_iter().map(|(folder, draw)| (folder, draw, Format::default()));
    let mut all = Vec::new();
    for (folder, draw, format) in lossless.chain(COMPRESSED).filter(|it| it.0.contains(wanted)) {
        let mut encoding = Encoding::default();
        encoding.format = format;
        let png = |name| root().join(folder).join(format!("{name}.png"));
        all.extend(draw().into_iter().map(|(name, picture)| (png(name), picture, encoding)));
    }
    all
}

/// Leaves an unchanged file alone, so that cargo does not rebuild what embeds it.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if std::fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(path);
    let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(path, bytes));
    written.map_err(|cause| Error::in_file(path, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_assets_are_what_this_program_and_the_converter_make() {
        for (png, picture, encoding) in pictures("") {
            let stale = format!("{} is stale: run `cargo run -p gamelib-art`", png.display());
            assert!(Image::load(&png).unwrap() == picture, "{stale}");
            let dds = std::fs::read(png.with_extension("dds")).unwrap();
            assert!(dds == encoding.encode(&picture).unwrap(), "the DDS of {stale}");
        }
        for (path, bytes) in other_files() {
            let stale = format!("{path} is stale: run `cargo run -p gamelib-art`");
            assert!(std::fs::read(root().join(path)).unwrap() == bytes, "{stale}");
        }
    }
}
