//! Encodes an `Image` as a DDS file in memory, for programs that use this crate as a library.

use gamelib::{Error, Image, Result};

use crate::choose::{InputSummary, OutputOptions, Target};
use crate::edit::ColorSpace;
use crate::encode::Quality;
use crate::format::Format;
use crate::header::Kind;
use crate::mips::{Layer, append_layer};
use crate::picture::Picture;

/// The settings for storing a picture as a DDS file.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[non_exhaustive]
pub struct Encoding {
    /// The pixel format
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value_t)]
    pub format: Format,
    /// Also store every smaller size down to 1×1
    #[arg(long)]
    pub mipmaps: bool,
    /// How much time the block encoder spends on quality.
    #[arg(skip)]
    pub quality: Quality,
}

impl Encoding {
    /// Returns the bytes of a DDS file that holds `picture`.
    pub fn encode(self, picture: &Image) -> Result<Vec<u8>> {
        if picture.pixels().is_empty() {
            return Err(Error::new("cannot encode it: it has no pixels"));
        }
        let Self { format, mipmaps, quality } = self;
        let options =
            OutputOptions { format: Some(format), mipmaps, quality, ..OutputOptions::default() };
        let target = Target::new(options, None, &InputSummary::default())?;
        let shape = target.shape(Kind::Picture, (picture.width(), picture.height()), 1);
        let mut file = target.start_file(shape);
        let picture = Picture::<u8>::from_image(picture);
        let color_space = target.color_space.unwrap_or_else(|| ColorSpace::guess(&picture));
        let layer = Layer { slices: vec![picture], color_space, stored: Vec::new() };
        append_layer(layer, &target, shape, &mut file, &|_| {})?;
        Ok(file)
    }
}
