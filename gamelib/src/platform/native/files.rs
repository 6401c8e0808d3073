//! Writes files atomically. After a crash, a file has either its old or its new contents.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

use crate::error::{Error, Result};

/// A temporary file is called `.gamelib-XXXXXX.tmp`, so that a later run can recognise it.
const TEMPORARY_PREFIX: &str = ".gamelib-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// A longer chain of symbolic links is treated as a loop.
const MOST_LINKS: usize = 40;

/// Writes a whole file. If the program crashes or the disk is full, the old file is unchanged.
///
/// If `path` is a symbolic link, the link's target is written. The file keeps its permissions. If
/// the program is killed while it writes, a temporary file is left. The next GameLib program that
/// writes to the same folder removes that file.
pub fn write_file(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
    NewFile::create(path.as_ref())?.finish(bytes.as_ref())
}

/// A temporary file that replaces `path` when it is finished. If it is dropped first, it is
/// deleted.
pub(super) struct NewFile {
    path: PathBuf,
    temporary: NamedTempFile,
}

impl NewFile {
    pub fn create(path: &Path) -> Result<Self> {
        // Renaming would replace a link or a device, instead of writing to it.
        let path = follow_links(path);
        let old = path.symlink_metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(cannot_write(&path, "it is not an ordinary file"));
        }
        let folder = folder_of(&path);
        if !folder.is_dir() {
            let cause = format_args!("there is no folder {}", folder.display());
            return Err(cannot_write(&path, cause));
        }
        remove_stale_temporaries(&path);
        let temporary = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .suffix(TEMPORARY_SUFFIX)
            .make_in(folder, create_locked)
            .map_err(|cause| cannot_write(&path, cause))?;
        if let Some(old) = old {
            // Some file systems have no permissions to keep.
            temporary.as_file().set_permissions(old.permissions()).ok();
        }
        Ok(Self { temporary, path })
    }

    /// Returns a second handle to the temporary file, which an encoder can own.
    pub fn writer(&self) -> Result<io::BufWriter<File>> {
        let file = self.temporary.as_file().try_clone();
        file.map(io::BufWriter::new).map_err(|cause| self.error(cause))
    }

    pub fn error(&self, cause: impl Display) -> Error {
        cannot_write(&self.path, cause)
    }

    /// Appends `bytes`, and renames the file to its final name.
    pub fn finish(mut self, bytes: &[u8]) -> Result<()> {
        let written =
            self.temporary.write_all(bytes).and_then(|()| self.temporary.as_file().sync_all());
        written.map_err(|cause| self.error(cause))?;
        let renamed = self.temporary.persist(&self.path);
        renamed.map(drop).map_err(|cause| cannot_write(&self.path, cause.error))
    }
}

/// The lock shows other programs that the file is in use. It ends if this program is killed.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // This fails on a file system without locks. Then no other program deletes the file either.
    file.lock().ok();
    // Another program may have removed the file before we locked it. This error makes `tempfile`
    // try again.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Removes the temporary files that killed programs have left in the folder of `path`.
pub(super) fn remove_stale_temporaries(path: &Path) {
    // Each folder is searched once, or writing n files would take n² steps.
    static SEARCHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    let folder = folder_of(&follow_links(path)).to_path_buf();
    let mut searched = SEARCHED.lock().unwrap_or_else(PoisonError::into_inner);
    let Err(index) = searched.binary_search(&folder) else { return };
    searched.insert(index, folder.clone());
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(TEMPORARY_PREFIX)
            && name.ends_with(TEMPORARY_SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            std::fs::remove_file(entry.path()).ok();
        }
    }
}

/// Returns the path at the end of a chain of symbolic links. That file need not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.into()), next).take(MOST_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Returns the first of `name(1)`, `name(2)` and so on that does not exist.
pub(super) fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| !path.exists()).unwrap_or_default()
}

fn cannot_write(path: &Path, cause: impl Display) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abandoned_temporary_file_is_removed_and_one_in_use_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let _in_use = create_locked(&folder.path().join(".gamelib-in-use.tmp")).unwrap();
        for name in [".gamelib-killed.tmp", "theirs.tmp"] {
            std::fs::write(folder.path().join(name), "half").unwrap();
        }
        write_file(folder.path().join("new"), "whole").unwrap();
        let entries = folder.path().read_dir().unwrap();
        let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name()));
        names.sort();
        assert_eq!(names, [".gamelib-in-use.tmp", "new", "theirs.tmp"]);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_stay() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [first, second, file] = ["first", "second", "file"].map(|it| folder.path().join(it));
        symlink("second", &first).unwrap();
        symlink("file", &second).unwrap();
        write_file(&first, "through links to a missing file").unwrap();
        std::fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();
        write_file(&first, "again").unwrap();
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(std::fs::read(&file).unwrap(), b"again");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

        let circle = folder.path().join("circle");
        symlink("circle", &circle).unwrap();
        assert!(write_file(&circle, "").is_err() && circle.is_symlink());
    }
}
