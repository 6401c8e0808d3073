//! Opening an input, and telling from its first bytes what kind of file it is.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use image::ImageFormat;

/// Enough to hold the signature of any kind of file.
const SIGNATURE_BYTES: u64 = 16;
/// A pipe that gives more than this is taken to be endless.
const LARGEST_PIPE: u64 = 2 << 30;

pub(crate) trait Content: BufRead + Seek {}
impl<T: BufRead + Seek> Content for T {}

/// The content of `path`, from its start. A pipe can be read only once, so what it gave is kept.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Content>> {
    static PIPES: Mutex<BTreeMap<PathBuf, Arc<[u8]>>> = Mutex::new(BTreeMap::new());
    if path.is_file() {
        return Ok(Box::new(BufReader::new(File::open(path)?)));
    }
    let mut pipes = PIPES.lock().expect("no panic");
    if !pipes.contains_key(path) {
        let (pipe, mut bytes) = (File::open(path)?, Vec::new());
        (&pipe).take(SIGNATURE_BYTES).read_to_end(&mut bytes)?;
        if Signature::of_start(&bytes, path) != Signature::Unknown {
            pipe.take(LARGEST_PIPE).read_to_end(&mut bytes)?;
        }
        pipes.insert(path.into(), bytes.into());
    }
    Ok(Box::new(Cursor::new(pipes[path].clone())))
}

/// The first `count` bytes of `path`, or all of them if there are fewer.
pub(crate) fn read_start(path: &Path, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What the start of a file tells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Signature {
    Dds,
    Picture(ImageFormat),
    /// Also a file that cannot be opened.
    Unknown,
}

impl Signature {
    pub fn of(path: &Path) -> Self {
        read_start(path, SIGNATURE_BYTES).map_or(Self::Unknown, |it| Self::of_start(&it, path))
    }

    fn of_start(start: &[u8], path: &Path) -> Self {
        use ImageFormat::{Bmp, Gif, Hdr, Jpeg, OpenExr, Png, Tga, Tiff, WebP};
        match (start, image::guess_format(start)) {
            ([b'D', b'D', b'S', b' ', ..], _) => Self::Dds,
            (_, Ok(format @ (Png | Jpeg | Bmp | Gif | Tiff | WebP | OpenExr))) => {
                Self::Picture(format)
            }
            // BigTIFF.
            ([b'I', b'I', 43, 0, ..] | [b'M', b'M', 0, 43, ..], _) => Self::Picture(Tiff),
            // The name of the program follows, which is not always `RADIANCE`.
            ([b'#', b'?', ..], _) => Self::Picture(Hdr),
            // TGA has no signature.
            _ if ImageFormat::from_path(path).ok() == Some(Tga) => Self::Picture(Tga),
            _ => Self::Unknown,
        }
    }
}
