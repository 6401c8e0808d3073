//! From a picture to the bytes of a DDS file.

use std::io::Write;

use ddsfile::{AlphaMode, D3D10ResourceDimension, D3DFormat, DxgiFormat, Header, Header10};
use gamelib::{Error, Image, Result};

/// A pixel format that `png2dds` writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Format {
    /// 32 bits a pixel, lossless
    #[default]
    Argb8,
    /// 4 bits a pixel, alpha on or off; also `dxt1`
    #[value(alias = "dxt1")]
    Bc1,
    /// 8 bits a pixel, smooth alpha; also `dxt5`
    #[value(alias = "dxt5")]
    Bc3,
    /// 8 bits a pixel, the best quality, slow to encode
    Bc7,
}

/// How a picture is stored.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[non_exhaustive]
pub struct Encoding {
    /// The pixel format
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value_t)]
    pub format: Format,
    /// Also store every smaller size down to 1×1
    #[arg(long)]
    pub mipmaps: bool,
}

impl Encoding {
    /// The whole DDS file for `picture`.
    pub fn encode(self, picture: &Image) -> Result<Vec<u8>> {
        let failed =
            |cause: &dyn std::fmt::Display| Error::new(format!("cannot encode it: {cause}"));
        let longest = picture.width().max(picture.height()).max(1);
        let levels = if self.mipmaps { longest.ilog2() + 1 } else { 1 };
        let mut file = Vec::new();
        self.write_header(picture, levels, &mut file).map_err(|cause| failed(&cause))?;
        let mut level = picture.clone();
        for number in 0..levels {
            if number > 0 {
                level = level.resized((level.width() / 2).max(1), (level.height() / 2).max(1));
            }
            self.write_pixels(&level, &mut file).map_err(|cause| failed(&cause))?;
        }
        Ok(file)
    }

    /// More programs read the older header, so the DX10 one is used only where there is no other.
    fn write_header(
        self,
        picture: &Image,
        levels: u32,
        file: &mut Vec<u8>,
    ) -> Result<(), ddsfile::Error> {
        let (width, height) = (picture.width() as u32, picture.height() as u32);
        let levels = self.mipmaps.then_some(levels);
        let older = |format| Header::new_d3d(height, width, None, format, levels, None);
        file.write_all(b"DDS ")?;
        match self.format {
            Format::Argb8 => older(D3DFormat::A8R8G8B8)?.write(file),
            Format::Bc1 => older(D3DFormat::DXT1)?.write(file),
            Format::Bc3 => older(D3DFormat::DXT5)?.write(file),
            Format::Bc7 => {
                // Not the sRGB variant, for which some readers would change the brightness.
                let (format, flat) = (DxgiFormat::BC7_UNorm, D3D10ResourceDimension::Texture2D);
                Header::new_dxgi(height, width, None, format, levels, None, None)?.write(file)?;
                // "Unknown" alpha means straight, and is the only kind that older readers accept.
                Header10::new(format, false, flat, 1, AlphaMode::Unknown).write(file)
            }
        }
    }

    fn write_pixels(self, level: &Image, file: &mut Vec<u8>) -> Result<(), dds::EncodingError> {
        let bgra = level.pixels().iter().flat_map(|pixel| pixel.to_le_bytes());
        let format = match self.format {
            Format::Argb8 => {
                file.extend(bgra);
                return Ok(());
            }
            Format::Bc1 => dds::Format::BC1_UNORM,
            Format::Bc3 => dds::Format::BC3_UNORM,
            Format::Bc7 => dds::Format::BC7_UNORM,
        };
        let rgba: Vec<u8> =
            level.pixels().iter().flat_map(|p| p.rotate_left(8).to_be_bytes()).collect();
        let size = dds::Size::new(level.width() as u32, level.height() as u32);
        let view =
            dds::ImageView::new(&rgba, size, dds::ColorFormat::RGBA_U8).expect("4 bytes a pixel");
        dds::encode(file, view, format, None, &dds::EncodeOptions::default())
    }
}
