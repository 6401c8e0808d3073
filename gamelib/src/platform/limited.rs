//! Reading a file that may be too large.

use std::io::Read;
use std::path::Path;

use crate::error::{Error, Result};

pub(super) fn read_limited(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let failed = |cause| Error::in_file(path, cause);
    let (file, mut bytes) = (std::fs::File::open(path).map_err(failed)?, Vec::new());
    let length = file.metadata().map_err(failed)?.len();
    if length <= most_bytes {
        let reserved = bytes.try_reserve_exact(length as usize);
        reserved.map_err(|cause| failed(cause.into()))?;
        file.take(most_bytes.saturating_add(1)).read_to_end(&mut bytes).map_err(failed)?;
    }
    if length.max(bytes.len() as u64) > most_bytes {
        Err(too_large(path, most_bytes))
    } else {
        Ok(bytes)
    }
}

pub(super) fn too_large(path: &Path, most_bytes: u64) -> Error {
    let limit = match most_bytes % (1 << 20) {
        0 => format!("{} MiB", most_bytes >> 20),
        _ => format!("{most_bytes} bytes"),
    };
    Error::in_file(path, format_args!("too large: the limit is {limit}"))
}
