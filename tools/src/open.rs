//! Opening a DDS file: whole, or its header first and then one picture at a time.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::Path;

use gamelib::{Dds, Error, Image, Result};

use crate::codec::Codec;
use crate::header::{self, AlphaMode, Header, Kind, Shape};
use crate::picture::{Picture, straighten};

/// Reads the DDS file at `path` and calls `look` with it. Any error names the file.
pub fn with_dds<T>(path: &Path, look: impl FnOnce(&Dds) -> Result<T>) -> Result<T> {
    let bytes = File::open(path).and_then(read).map_err(|cause| Error::in_file(path, cause))?;
    Dds::parse(&bytes).and_then(|dds| look(&dds)).map_err(|cause| Error::in_file(path, cause))
}

/// Of a file of another kind, which may be endless, only the start is read.
fn read(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (&file).take(4).read_to_end(&mut bytes)?;
    if bytes == b"DDS " {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

pub(crate) trait Content: Read + Seek {}
impl<T: Read + Seek> Content for T {}

/// A DDS file of which only the header has been read. Its errors do not name it.
pub(crate) struct DdsFile {
    pub header: Header,
    pub shape: Shape,
    pub format: String,
    start: Vec<u8>,
    length: u64,
    content: Box<dyn Content>,
}

impl DdsFile {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path)?;
        // A pipe can be neither measured nor read twice.
        let mut content: Box<dyn Content> =
            if path.is_file() { Box::new(file) } else { Box::new(Cursor::new(read(file)?)) };
        let mut start = Vec::new();
        (&mut content).take(header::LONGEST as u64).read_to_end(&mut start)?;
        let length = content.seek(SeekFrom::End(0))?;
        let dds = Dds::parse_start(&start, length)?;
        let header = Header::read(&start[..dds.picture_bytes(0, 0)?.start as usize]);
        let kind = match () {
            () if dds.depth() > 1 => Kind::Volume,
            () if header.is_cube() => Kind::Cube,
            () if dds.layers() > 1 => Kind::Array,
            () => Kind::Picture,
        };
        let size = (dds.width(), dds.height());
        let pictures = if kind == Kind::Volume { dds.depth() } else { dds.layers() };
        let shape = Shape { kind, size, pictures, levels: dds.mip_levels() };
        Ok(Self { header, shape, format: dds.format().into(), start, length, content })
    }

    pub fn dds(&self) -> Dds<'_> {
        Dds::parse_start(&self.start, self.length).expect("checked on opening")
    }

    /// How many pictures `level` has, once it is sure that the file holds them all.
    pub fn whole_pictures(&self, level: usize) -> Result<usize> {
        let count = self.shape.pictures_at(level.min(self.shape.levels));
        self.dds().picture_bytes(count - 1, level).map(|_| count)
    }

    /// Whether a channel holds more than a byte does.
    pub fn is_deep(&self) -> bool {
        Codec::named(&self.format).is_none_or(|codec| codec.is_deep())
    }

    pub fn image(&mut self, index: usize, level: usize) -> Result<Image> {
        let header = self.header.of_one_picture(self.shape.size_at(level.min(self.shape.levels)));
        Image::from_dds(&self.append_bytes(header, index, level)?)
    }

    /// The picture with all its precision and range.
    pub fn floats(&mut self, index: usize, level: usize) -> Result<Picture<f32>> {
        if !self.is_deep() {
            return Ok(Picture::from_image(&self.image(index, level)?));
        }
        let data = self.append_bytes(Vec::new(), index, level)?;
        let (width, height) = self.shape.size_at(level);
        let mut texels = match Codec::named(&self.format) {
            Some(Codec::Layout(layout)) => layout.unpack(&data),
            _ => decode_bc6h(&data, width, height, self.format.ends_with("SF16")),
        };
        match self.header.alpha_mode() {
            AlphaMode::Opaque => texels.iter_mut().for_each(|texel| texel[3] = 1.0),
            AlphaMode::Premultiplied => straighten(&mut texels),
            AlphaMode::Straight | AlphaMode::Data => {}
        }
        Ok(Picture { width, height, texels })
    }

    /// Appends the picture as it is stored.
    pub fn append_bytes(
        &mut self,
        mut bytes: Vec<u8>,
        index: usize,
        level: usize,
    ) -> Result<Vec<u8>> {
        let (range, start) = (self.dds().picture_bytes(index, level)?, bytes.len());
        bytes.resize(start + (range.end - range.start) as usize, 0);
        self.content.seek(SeekFrom::Start(range.start))?;
        self.content.read_exact(&mut bytes[start..])?;
        Ok(bytes)
    }
}

fn decode_bc6h(mut data: &[u8], width: usize, height: usize, signed: bool) -> Vec<[f32; 4]> {
    let mut texels = vec![[0.0; 4]; width * height];
    let size = dds::Size::new(width as u32, height as u32);
    let bytes = bytemuck::cast_slice_mut(&mut texels);
    let view = dds::ImageViewMut::new(bytes, size, dds::ColorFormat::RGBA_F32).expect("its size");
    let format = if signed { dds::Format::BC6H_SF16 } else { dds::Format::BC6H_UF16 };
    dds::decode(&mut data, view, format, &dds::DecodeOptions::default()).expect("all its blocks");
    texels
}
