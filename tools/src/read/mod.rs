//! The stage that reads a picture from a file.
//!
//! The library decodes DDS, and PNG, JPEG and BMP with 8 bits per channel. The decoders for all
//! other files are in this folder, so that games do not have to build them.

mod bmp;
mod dds_file;
mod image_crate;
mod input;
mod jpeg;
mod metadata;
mod profile;
pub(crate) mod tga;
mod tiff;

use std::path::Path;

use gamelib::{Error, Image, Result};
use image::ImageFormat::{Bmp, Gif, Hdr, Jpeg, OpenExr, Png, Tga, Tiff, WebP};

use crate::log::Log;
use crate::picture::{Picture, Sample};
pub(crate) use dds_file::DdsFile;
use input::MAX_FILE_BYTES;
pub(crate) use input::{FileKind, Input};
pub(crate) use metadata::Metadata;
pub(crate) use profile::Profile;

/// An open file of any kind, with its metadata. Its errors do not include the file's name.
pub(crate) struct Source {
    pub input: Input,
    pub metadata: Metadata,
    /// The frame of an animation or the page of a TIFF that will be read.
    frame: usize,
}

impl Source {
    /// Opens a file and reads its header. A picture that is too large is refused here.
    pub fn open(path: &Path, frame: usize) -> Result<Self> {
        let input = Input::open(path)?;
        let mut metadata = match input.kind {
            FileKind::Dds => {
                let file = DdsFile::new(&input)?;
                let (size, precision) = (file.shape.size, file.header.precision());
                let bytes_to_read =
                    4 * size.0 * size.1 + file.dds.picture_bytes(0, 0)?.end as usize;
                Metadata { size, precision, bytes_to_read, ..Metadata::default() }
            }
            FileKind::Picture(Tiff) => tiff::metadata(input.reader()?, frame)?,
            FileKind::Picture(format) => image_crate::metadata(&input, format)?,
            FileKind::Unknown => Metadata::default(),
        };
        if metadata.bytes_to_read > 0 && input.kind != FileKind::Dds {
            metadata.bytes_to_read += input.length as usize;
        }
        Ok(Self { input, metadata, frame })
    }

    /// Returns the file's colour profile, unless the profile is damaged or changes nothing.
    pub fn profile(&self, log: &Log) -> Option<Profile> {
        Profile::read(self.metadata.profile.as_ref()?, &self.input.path, log)
    }

    /// Decodes the picture, and rotates it as its EXIF data says. The colours are not converted,
    /// except that CMYK becomes RGB. Only that conversion uses `profile`.
    pub fn read<T: Sample>(&self, profile: Option<&Profile>) -> Result<Picture<T>> {
        let (input, frame, length) = (&self.input, self.frame, self.input.length);
        let format = match input.kind {
            FileKind::Dds => return DdsFile::new(input)?.picture(0, 0),
            // The library's error says what is wrong with the file.
            FileKind::Unknown => return Ok(Picture::from_image(&Image::decode(&input.start)?)),
            FileKind::Picture(format) => format,
        };
        let needs_16_bits = T::IS_FLOAT && self.metadata.precision.is_deep();
        match format {
            OpenExr => Err(Error::new(
                "OpenEXR pictures are not supported: save it as Radiance .hdr, or as a float TIFF",
            )),
            Tiff => tiff::decode(input.read_all()?, frame, profile),
            Gif | Tga | WebP | Hdr => image_crate::decode(input, format, frame),
            Png if frame > 0 || needs_16_bits => image_crate::decode(input, format, frame),
            _ if frame > 0 => Err(metadata::no_frame(frame)),
            _ if length > MAX_FILE_BYTES => {
                Err(Error::new(format!("too large: {length} bytes, and the limit is 2 GiB")))
            }
            _ => {
                let bytes = input.read_all()?;
                let mut image = Image::decode(&bytes)?;
                if format == Bmp {
                    bmp::add_alpha(&bytes, &mut image);
                }
                let cmyk_profile = profile.filter(|it| format == Jpeg && it.is_cmyk());
                let from_cmyk = cmyk_profile.and_then(|it| jpeg::decode_cmyk(&bytes, it));
                drop(bytes);
                Ok(from_cmyk.unwrap_or_else(|| Picture::from_image(&image)))
            }
        }
    }

    /// Whether an animation has a second frame, or a TIFF has a second page.
    pub fn has_more_frames(&self) -> bool {
        match self.input.kind {
            FileKind::Picture(Tiff) => self.input.reader().is_ok_and(tiff::has_more_pages),
            FileKind::Picture(format) => {
                matches!(image_crate::frame(&self.input, format, 1), Ok(Some(_)))
            }
            _ => false,
        }
    }
}
