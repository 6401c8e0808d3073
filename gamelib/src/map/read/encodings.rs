//! The formats in which a layer stores its tiles: XML, CSV, and Base64 with or without compression.
//!
//! Each format gives a list of *global IDs*, with one ID for each cell. `tilesets` explains what
//! the IDs mean.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::FrameDecoder;
use ruzstd::decoding::errors::FrameDecoderError;

use super::xml::Element;
use crate::error::Result;
use crate::text::excerpt;

const BYTES_PER_ID: usize = 4;
const GZIP_START: [u8; 2] = [0x1F, 0x8B];

/// The format of one layer.
pub(super) struct Format {
    layer_name: String,
    encoding: Option<String>,
    compression: Option<String>,
}

impl Format {
    pub fn of(layer: &Element, data: &Element) -> Self {
        let layer_name = excerpt(&layer.get("name").unwrap_or_default()).into();
        Self { layer_name, encoding: data.get("encoding"), compression: data.get("compression") }
    }

    /// Returns the IDs of the `cells` in a `<data>` or a `<chunk>`.
    ///
    /// The XML format can have fewer IDs than cells. The other cells are empty.
    pub fn global_ids(&self, chunk: &Element, cells: usize) -> Result<Vec<u32>> {
        let (name, text) = (&self.layer_name, chunk.text.trim());
        let ids = if text.is_empty() {
            let tiles = chunk.children_named("tile");
            tiles.map(|tile| tile.integer("gid", 0..=u32::MAX)).collect::<Result<_>>()?
        } else {
            self.decode(text, cells).map_err(|cause| {
                chunk.error(format_args!("the tiles of layer `{name}` are damaged: {cause}"))
            })?
        };
        let problem = match ids.len() {
            found if found > cells => format!("more than its {cells} tiles"),
            found if found < cells && !text.is_empty() => {
                format!("only {found} of its {cells} tiles")
            }
            _ => return Ok(ids),
        };
        Err(chunk.error(format_args!("layer `{name}` has {problem}")))
    }

    fn decode(&self, text: &str, cells: usize) -> Result<Vec<u32>, String> {
        match self.encoding.as_deref() {
            Some("csv") => from_csv(text, cells),
            Some("base64") => {
                let packed = from_base64(text).ok_or("they are not Base64")?;
                let bytes = unpack(packed, self.compression.as_deref(), cells)?;
                Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
            }
            _ => Err("their `encoding` should be `csv` or `base64`".into()),
        }
    }
}

/// The text may be wrapped and indented, and its padding is optional.
pub(super) fn from_base64(text: &str) -> Option<Vec<u8>> {
    let letters: String = text.trim().trim_end_matches('=').split_whitespace().collect();
    BASE64_STANDARD_NO_PAD.decode(letters).ok()
}

fn from_csv(text: &str, cells: usize) -> Result<Vec<u32>, String> {
    let parse = |(index, entry): (usize, &str)| match entry.trim() {
        "" => Ok(0),
        entry => entry
            .parse()
            .map_err(|_| format!("entry {} is `{}`, not a number", index + 1, excerpt(entry))),
    };
    text.split_terminator(',').take(cells + 1).enumerate().map(parse).collect()
}

/// Decompresses the IDs. It stops one ID after the last cell, so a small file cannot fill the
/// memory.
fn unpack(packed: Vec<u8>, compression: Option<&str>, cells: usize) -> Result<Vec<u8>, String> {
    let limit = (cells + 1) * BYTES_PER_ID;
    let read = |decoder: &mut dyn Read| {
        let mut bytes = Vec::new();
        decoder.take(limit as u64).read_to_end(&mut bytes).map_err(|cause| cause.to_string())?;
        Ok(bytes)
    };
    match compression {
        None => Ok(packed),
        // Tiled accepts either of the two formats under either name.
        Some("gzip" | "zlib") if packed.starts_with(&GZIP_START) => {
            read(&mut GzDecoder::new(&packed[..]))
        }
        Some("gzip" | "zlib") => read(&mut ZlibDecoder::new(&packed[..])),
        Some("zstd") => {
            let mut bytes = vec![0; limit];
            match FrameDecoder::new().decode_all(&packed, &mut bytes) {
                Ok(length) => bytes.truncate(length),
                Err(FrameDecoderError::TargetTooSmall) => {}
                Err(cause) => return Err(cause.to_string()),
            }
            Ok(bytes)
        }
        Some(other) => Err(format!("`{}` is not gzip, zlib or zstd", excerpt(other))),
    }
}
