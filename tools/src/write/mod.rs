//! The stage that writes an output file. The file gets its name only when it is complete.

mod compare;
mod picture_file;

use std::path::Path;
use std::sync::RwLock;

use gamelib::{Error, Interrupt, Result};

pub(crate) use compare::compare;
pub(crate) use picture_file::PictureWriter;

pub(crate) fn check_output(output: &Path, input: &Path, may_replace: bool) -> Result<()> {
    match output.exists() {
        true if !output.is_file() => {
            Err(Error::in_file(output, "it is not an ordinary file; name another with -o"))
        }
        true if input.exists() && !may_replace => {
            Err(Error::in_file(output, "it exists already; --force replaces it"))
        }
        _ => Ok(()),
    }
}

/// Creates the missing folders, and writes the file. Ctrl-C waits until all the files that are
/// being written are complete, so it leaves no temporary file.
pub(crate) fn write_output(path: &Path, bytes: &[u8]) -> Result<()> {
    // Writers share this lock. The thread that ends the program takes the lock for itself alone.
    static WRITERS: RwLock<()> = RwLock::new(());
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.map_err(|cause| Error::new(format!("cannot write {}: {cause}", path.display())))?;
    let (interrupt, writing) = (Interrupt::catch(), WRITERS.read());
    let written = gamelib::write_file(path, bytes);
    drop(writing);
    if Interrupt::is_requested() {
        let _nobody_writes = WRITERS.write();
        interrupt.reraise();
    }
    written
}
