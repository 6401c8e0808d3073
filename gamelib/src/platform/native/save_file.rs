//! Reads and writes a game's save file.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::files::{remove_stale_temporaries, unused_path, write_file};
use crate::error::{Error, Result};
use crate::framework::{Saves, Unreadable, Values};
use crate::text;

const LOCK_TIMEOUT: Duration = Duration::from_secs(1);

/// Returns the saved values, and a message if they had a problem.
pub fn load_saves(name: &str) -> (Values, Option<String>) {
    load(name).unwrap_or_else(|error| (Values::new(), Some(error.to_string())))
}

fn load(name: &str) -> Result<(Values, Option<String>)> {
    let path = path_of(name)?;
    remove_stale_temporaries(&path);
    match read(&path)? {
        Some(values) => Ok((values, None)),
        None => {
            let damage = store(name, |_| {})?;
            Ok((Values::new(), damage.map(|it| format!("{it}, and the game starts afresh"))))
        }
    }
}

/// Reads the file, calls `merge`, and writes the file. It holds a lock meanwhile, so that two
/// windows of one game do not undo each other's saves. Returns a message if the file was damaged.
pub(super) fn store(name: &str, merge: impl FnOnce(&mut Values)) -> Result<Option<String>> {
    let path = path_of(name)?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|cause| Error::in_file(folder, cause))?;
    }
    // The lock is on a separate file, because each write replaces the save with a new file.
    let _lock = lock(&path.with_extension("lock"))?;
    let (mut values, damage) = match read(&path)? {
        Some(values) => (values, None),
        None => (Values::new(), Some(back_up_damaged(&path)?)),
    };
    merge(&mut values);
    write_file(&path, Saves::to_text(&values))?;
    Ok(damage)
}

/// The file is copied and not renamed, so that a symbolic link and the permissions are kept.
fn back_up_damaged(path: &Path) -> Result<String> {
    let copy = unused_path(|number| path.with_added_extension(format!("damaged-{number}")));
    std::fs::copy(path, &copy).map_err(|cause| Error::in_file(&copy, cause))?;
    Ok(format!("{} is damaged; it is kept as {}", path.display(), copy.display()))
}

/// The lock ends when the file is closed. The system also closes the file after a crash.
fn lock(path: &Path) -> Result<File> {
    let file = File::options().create(true).truncate(false).write(true).open(path);
    let (file, began) = (file.map_err(|cause| Error::in_file(path, cause))?, Instant::now());
    // Any other error means that the file system has no locks. Then we save without a lock.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if began.elapsed() > LOCK_TIMEOUT {
            return Err(Error::in_file(path, "another window of this game keeps it locked"));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(file)
}

pub(super) fn path_of(name: &str) -> Result<PathBuf> {
    let chosen = std::env::var_os("GAMELIB_DATA_DIR").filter(|folder| !folder.is_empty());
    let default =
        || Some(directories::ProjectDirs::from("", "", "gamelib")?.data_dir().to_path_buf());
    let folder = chosen.map(PathBuf::from).or_else(default);
    let folder =
        folder.ok_or_else(|| Error::new("no home folder for saves: set GAMELIB_DATA_DIR"))?;
    let name = name.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
    Ok(folder.join(format!("{name}.save")))
}

/// Returns `None` if the file is damaged. A missing file gives no values.
pub(super) fn read(path: &Path) -> Result<Option<Values>> {
    let bytes = match std::fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Some(Values::new())),
        other => other.map_err(|cause| Error::in_file(path, cause))?,
    };
    match Saves::from_text(&text::decode(&bytes).unwrap_or_default()) {
        Ok(values) => Ok(Some(values)),
        Err(Unreadable::Damaged) => Ok(None),
        Err(Unreadable::Newer) => {
            Err(Error::in_file(path, "a newer release wrote it, so it is neither used nor changed"))
        }
    }
}
