//! Stores the file that a game has kept for its next start.
//!
//! The copy is `GAME.file`, beside the save. Its first line is the percent-encoded name of the
//! player's file, and the contents follow.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::files::write_file;
use super::save_file::path_of;
use crate::error::{Error, Result};
use crate::framework::{Config, FileRequest, FrameRunner};
use crate::input::InputFile;
use crate::load;
use crate::platform::save_name::save_name;
use crate::replay::{escape, unescape};

/// `tools/web/page/kept-file.js` has the same limit.
const LARGEST_KEPT_FILE: u64 = 64 << 20;
/// The most bytes that the first line can need.
const LONGEST_NAME_LINE: u64 = 4096;

fn copy_path(config: &Config) -> Result<PathBuf> {
    Ok(path_of(&save_name(config))?.with_extension("file"))
}

/// Returns the file that the game has kept, if there is one.
pub fn load_kept_file(config: &Config) -> Result<Option<InputFile>> {
    let path =
        copy_path(config).ok().filter(|it| config.largest_dropped_file.is_some() && it.is_file());
    path.map(|path| read_copy(&path).map_err(|cause| Error::in_file(&path, cause))).transpose()
}

/// Keeps or deletes the copy, if the game has asked for that.
pub(super) fn apply_file_request(config: &Config, runner: &mut FrameRunner) -> Result<()> {
    match runner.take_file_request() {
        Some(FileRequest::Keep) => {
            let Some(file) = runner.latest_file.take() else { return Ok(()) };
            copy_path(config).and_then(|path| write_copy(&path, &file)).map_err(|cause| {
                let advice = format!("open it again next time, because it cannot be kept: {cause}");
                Error::in_file(&file.path, advice)
            })
        }
        Some(FileRequest::Forget) => remove_copy(&copy_path(config)?),
        None => Ok(()),
    }
}

fn read_copy(path: &Path) -> Result<InputFile> {
    let mut bytes = load::read(path, LARGEST_KEPT_FILE + LONGEST_NAME_LINE)?;
    let name_end = bytes.iter().position(|&byte| byte == b'\n');
    let name_end =
        name_end.ok_or_else(|| Error::new("this copy is damaged: open your file again"))?;
    let name = unescape(&String::from_utf8_lossy(&bytes[..name_end]));
    Ok(InputFile { path: name.into(), bytes: bytes.split_off(name_end + 1) })
}

/// After an error there is no copy, so the next start does not show a file that was replaced.
fn write_copy(path: &Path, file: &InputFile) -> Result<()> {
    let write = || {
        if file.bytes.len() as u64 > LARGEST_KEPT_FILE {
            return Err(load::too_large(LARGEST_KEPT_FILE));
        }
        // A game usually keeps its file again at each start.
        if read_copy(path).is_ok_and(|kept| kept == *file) {
            return Ok(());
        }
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        let name = file.path.file_name().unwrap_or_default().as_encoded_bytes();
        write_file(path, [format!("{}\n", escape(name)).as_bytes(), &file.bytes].concat())
    };
    write().inspect_err(|_| drop(remove_copy(path)))
}

fn remove_copy(path: &Path) -> Result<()> {
    match std::fs::remove_file(path) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::in_file(path, cause)),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_has_the_name_and_the_bytes_and_a_file_that_is_too_large_leaves_no_copy() {
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join("saves/game.file");
        let file = |path: &str, bytes: &[u8]| InputFile { path: path.into(), bytes: bytes.into() };
        write_copy(&copy, &file("home/내 사진\n.png", b"\n\0\xFF")).unwrap();
        assert_eq!(read_copy(&copy).unwrap(), file("내 사진\n.png", b"\n\0\xFF"));

        let error = write_copy(&copy, &file("huge", &vec![0; (64 << 20) + 1])).unwrap_err();
        assert!(error.to_string().contains("64 MiB") && !copy.exists());
        assert!(remove_copy(&copy).is_ok());
    }
}
