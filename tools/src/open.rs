//! Opening a DDS file: whole, or its header first and then one picture at a time.

use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use gamelib::{Dds, Error, Image, Result};

use crate::codec::Codec;
use crate::header::{self, AlphaMode, Header, Kind, Shape};
use crate::input::{self, Content, Signature};
use crate::picture::{Picture, Precision, Sample, straighten};

/// Reads the DDS file at `path` and calls `look` with it. Any error names the file.
pub fn with_dds<T>(path: &Path, look: impl FnOnce(&Dds) -> Result<T>) -> Result<T> {
    // Of a file of another kind, only the start is read.
    let wanted = if Signature::of(path) == Signature::Dds { u64::MAX } else { 4 };
    let bytes = input::read_start(path, wanted).map_err(|cause| Error::in_file(path, cause))?;
    Dds::parse(&bytes).and_then(|dds| look(&dds)).map_err(|cause| Error::in_file(path, cause))
}

/// A DDS file of which only the header has been read. Its errors do not name it.
pub(crate) struct DdsFile {
    pub header: Header,
    pub shape: Shape,
    start: Vec<u8>,
    length: u64,
    content: Box<dyn Content>,
}

impl DdsFile {
    pub fn open(path: &Path) -> Result<Self> {
        let mut content = input::open(path)?;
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
        Ok(Self { header, shape, start, length, content })
    }

    pub fn dds(&self) -> Dds<'_> {
        Dds::parse_start(&self.start, self.length).expect("checked on opening")
    }

    /// How many pictures `level` has, once it is sure that the file holds them all.
    pub fn whole_pictures(&self, level: usize) -> Result<usize> {
        let count = self.shape.pictures_at(level.min(self.shape.levels));
        self.dds().picture_bytes(count - 1, level).map(|_| count)
    }

    pub fn precision(&self) -> Precision {
        match self.header.codec() {
            Some(codec) if codec.is_float() && codec.channel_bits()[0] > 16 => Precision::Float,
            Some(codec) if codec.is_float() => Precision::Half,
            Some(codec) if codec.is_deep() => Precision::Deep,
            _ => Precision::Byte,
        }
    }

    /// One picture, with straight alpha. As floats, it has all its precision and range.
    pub fn picture<T: Sample>(&mut self, index: usize, level: usize) -> Result<Picture<T>> {
        let size = self.shape.size_at(level.min(self.shape.levels));
        if !T::IS_FLOAT || self.precision() == Precision::Byte {
            let file = self.append_bytes(self.header.of_one_picture(size), index, level)?;
            return Ok(Picture::from_image(&Image::from_dds(&file)?));
        }
        let data = self.append_bytes(Vec::new(), index, level)?;
        Ok(self.floats(&data, size).convert())
    }

    /// Whether the picture has a value below 0 or above 1. Only a few rows are in memory at once.
    pub fn is_hdr(&mut self, index: usize, level: usize) -> Result<bool> {
        const ROWS: usize = 64;
        let Some(codec) = self.header.codec().filter(Codec::is_float) else { return Ok(false) };
        let start = self.dds().picture_bytes(index, level)?.start;
        self.content.seek(SeekFrom::Start(start))?;
        let (width, height) = self.shape.size_at(level);
        for top in (0..height).step_by(ROWS) {
            let size = (width, ROWS.min(height - top));
            let mut data = vec![0; codec.bytes(size)];
            self.content.read_exact(&mut data)?;
            if self.floats(&data, size).is_hdr() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn floats(&self, data: &[u8], (width, height): (usize, usize)) -> Picture<f32> {
        let mut texels = match self.header.codec() {
            Some(Codec::Layout(layout)) => layout.unpack(data),
            codec => decode_bc6h(data, width, height, codec == Some(Codec::Bc6h { signed: true })),
        };
        let is_padding = self.header.has_unflagged_alpha() && texels.iter().all(|it| it[3] == 0.0);
        if is_padding || self.header.alpha_mode() == AlphaMode::Opaque {
            texels.iter_mut().for_each(|texel| texel[3] = 1.0);
        } else if self.header.alpha_mode() == AlphaMode::Premultiplied {
            straighten(&mut texels);
        }
        Picture { width, height, texels }
    }

    /// Appends whatever follows the last picture. A game may keep something of its own there.
    pub fn append_rest(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        let level = self.shape.levels - 1;
        if let Ok(last) = self.dds().picture_bytes(self.shape.pictures_at(level) - 1, level) {
            self.content.seek(SeekFrom::Start(last.end))?;
            self.content.read_to_end(bytes)?;
        }
        Ok(())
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
