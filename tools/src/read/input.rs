//! Opens an input file, and finds its kind from its first bytes.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use image::ImageFormat;

use crate::header::MAX_HEADER_BYTES;

/// We read no more than this from a pipe, or from a PNG, JPEG or BMP file.
pub(super) const MAX_FILE_BYTES: u64 = 2 << 30;

pub(super) trait Reader: BufRead + Seek {}
impl<T: BufRead + Seek> Reader for T {}

pub(crate) struct Input {
    pub path: PathBuf,
    pub kind: FileKind,
    pub length: u64,
    /// The first bytes. They hold the signature, and the whole header of a DDS file.
    pub start: Vec<u8>,
    content: Content,
}

enum Content {
    File(File),
    Pipe(Arc<[u8]>),
    Closed,
}

impl Input {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (length, content) = if path.is_file() {
            let file = File::open(path)?;
            (file.metadata()?.len(), Content::File(file))
        } else {
            let bytes = read_pipe(path)?;
            (bytes.len() as u64, Content::Pipe(bytes))
        };
        let mut input =
            Self { path: path.into(), kind: FileKind::Unknown, length, start: Vec::new(), content };
        input.start = input.read(0..MAX_HEADER_BYTES as u64)?;
        input.kind = FileKind::detect(&input.start, path);
        Ok(input)
    }

    /// Gives the file's handle back to the system. Each later read opens the file again.
    pub fn close(&mut self) {
        if let Content::File(_) = self.content {
            self.content = Content::Closed;
        }
    }

    /// Returns a reader at the start of the file. All readers share one position in the file, so
    /// only the newest reader may be used.
    pub(super) fn reader(&self) -> io::Result<Box<dyn Reader + '_>> {
        let mut reader: Box<dyn Reader> = match &self.content {
            Content::File(file) => Box::new(BufReader::new(file)),
            Content::Pipe(bytes) => Box::new(Cursor::new(bytes)),
            Content::Closed => Box::new(BufReader::new(File::open(&self.path)?)),
        };
        reader.rewind()?;
        Ok(reader)
    }

    /// Reads the part of `range` that lies inside the file.
    pub(super) fn read(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let (mut reader, mut bytes) = (self.reader()?, Vec::new());
        bytes.try_reserve_exact(range.end.min(self.length).saturating_sub(range.start) as usize)?;
        reader.seek(SeekFrom::Start(range.start))?;
        reader.take(range.end - range.start).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub(super) fn read_all(&self) -> io::Result<Vec<u8>> {
        self.read(0..self.length)
    }
}

/// A pipe can be read only once, but several jobs may need it. So we keep its bytes.
fn read_pipe(path: &Path) -> io::Result<Arc<[u8]>> {
    static PIPES: Mutex<BTreeMap<PathBuf, Arc<[u8]>>> = Mutex::new(BTreeMap::new());
    let mut pipes = PIPES.lock().expect("no panic");
    if !pipes.contains_key(path) {
        let (pipe, mut bytes) = (File::open(path)?, Vec::new());
        (&pipe).take(MAX_HEADER_BYTES as u64).read_to_end(&mut bytes)?;
        if FileKind::detect(&bytes, path) != FileKind::Unknown {
            pipe.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        }
        pipes.insert(path.into(), bytes.into());
    }
    Ok(pipes[path].clone())
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    Dds,
    Picture(ImageFormat),
    Unknown,
}

impl FileKind {
    fn detect(start: &[u8], path: &Path) -> Self {
        use ImageFormat::{Bmp, Gif, Hdr, Jpeg, OpenExr, Png, Tga, Tiff, WebP};
        match (start, image::guess_format(start)) {
            ([b'D', b'D', b'S', b' ', ..], _) => Self::Dds,
            (_, Ok(format @ (Png | Jpeg | Bmp | Gif | Tiff | WebP | OpenExr))) => {
                Self::Picture(format)
            }
            // These are the signatures of BigTIFF.
            ([b'I', b'I', 43, 0, ..] | [b'M', b'M', 0, 43, ..], _) => Self::Picture(Tiff),
            // The name of a program follows `#?`, and that name is not always `RADIANCE`.
            ([b'#', b'?', ..], _) => Self::Picture(Hdr),
            // TGA has no signature.
            _ if ImageFormat::from_path(path).ok() == Some(Tga) => Self::Picture(Tga),
            _ => Self::Unknown,
        }
    }
}
