//! Tells a player what a file is when it cannot be opened as a picture, and what to do.

use crate::error::Error;

/// An SVG file may have an XML header and comments before its first tag.
const SVG_START_BYTES: usize = 1024;

/// `name` is the name of the file's format, such as `HEIC`.
pub(super) fn format_error(name: &str) -> Error {
    Error::new(format!(
        "this picture is in the {name} format, which cannot be opened here: \
         save a copy as PNG or JPEG, and open the copy"
    ))
}

/// The error for a file that is not DDS, PNG, JPEG or BMP.
pub(super) fn file_error(bytes: &[u8]) -> Error {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    let brands = [b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf"];
    format_error(match bytes {
        [] => return Error::new("the file is empty"),
        _ if has(4, b"ftypavi") => "AVIF",
        _ if brands.iter().any(|brand| has(4, *brand)) => "HEIC",
        _ if has(0, b"II*\0") || has(0, b"MM\0*") => "TIFF",
        _ if has(0, b"8BPS") => "Photoshop",
        _ if has(0, b"%PDF") => "PDF",
        _ if (0..SVG_START_BYTES).any(|at| has(at, b"<svg")) => "SVG",
        _ => return Error::new("not a DDS, PNG, JPEG or BMP picture: choose another file"),
    })
}
