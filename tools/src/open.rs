//! Opening a DDS file with all its mip levels.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gamelib::{Dds, Error, Result};

/// Reads the DDS file at `path` and calls `look` with it. Any error names the file.
pub fn with_dds<T>(path: &Path, look: impl FnOnce(&Dds) -> Result<T>) -> Result<T> {
    let bytes = read(path).map_err(|cause| Error::in_file(path, cause))?;
    Dds::parse(&bytes).and_then(|dds| look(&dds)).map_err(|cause| Error::in_file(path, cause))
}

/// Of a file of another kind, which may be endless, only the start is read.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(4).read_to_end(&mut bytes)?;
    if bytes == b"DDS " {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
