//! The options and the facts about the inputs, from which the output's format is chosen.

use clap::ValueEnum;

use crate::encode::Quality;
use crate::format::Format;
use crate::header::Kind;
use crate::picture::Precision;
use crate::read::DdsFile;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum HeaderKind {
    /// The header for old games. It cannot describe BC7, arrays or sRGB
    #[value(alias = "dx9")]
    Legacy,
    /// The longer header of Direct3D 10 and later
    Dx10,
}

#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "The result")]
pub(crate) struct OutputOptions {
    /// The pixel format [default: argb8, a float format for HDR, or the original's]
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// How much time the block encoder spends on quality
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub quality: Quality,
    /// The kind of header [default: legacy, unless the output needs dx10]
    #[arg(long, value_name = "KIND", value_enum, ignore_case = true)]
    pub header: Option<HeaderKind>,
    /// Make all mip levels down to 1×1. Without this option, a DDS input keeps its own mips
    #[arg(long)]
    pub mipmaps: bool,
    /// Store only the full size, even if a DDS input or the original has mips
    #[arg(long, conflicts_with = "mipmaps")]
    pub no_mipmaps: bool,
    /// Tag the file as sRGB
    #[arg(long, conflicts_with_all = ["normal_map", "data"])]
    pub srgb: bool,
    /// Treat the values as data: ignore the colour profile, and average the stored numbers
    #[arg(long)]
    pub data: bool,
    /// Treat the picture as a normal map, so that every mip holds unit vectors
    #[arg(long)]
    pub normal_map: bool,
    /// Treat alpha as data, such as gloss, so that colours are not weighted by it
    #[arg(long, conflicts_with = "premultiply")]
    pub separate_alpha: bool,
    /// Keep the share of texels with alpha ≥ 128 the same in every mip
    #[arg(long)]
    pub keep_coverage: bool,
    /// Multiply colour by alpha
    #[arg(long)]
    pub premultiply: bool,
}

impl OutputOptions {
    /// Whether the options ask for new mips instead of the mips of a DDS input.
    pub fn make_mips(self) -> bool {
        self.mipmaps || self.keep_coverage
    }
}

/// The facts about an output's inputs that are known before any pixel is read.
/// The default describes an ordinary picture with 8 bits per channel.
#[derive(Default)]
pub(crate) struct InputSummary<'a> {
    pub kind: Kind,
    pub pictures: usize,
    /// The highest precision among the inputs.
    pub precision: Precision,
    /// The first input, if it is a DDS file.
    pub dds: Option<DdsFile<'a>>,
    /// All pictures come from the first input, and there is no separate original.
    pub is_only_file: bool,
    pub alpha_is_changed: bool,
    pub is_resized: bool,
}

impl InputSummary<'_> {
    /// Returns a format that loses nothing of an HDR picture or of an 8-bit picture.
    pub fn default_format(&self, options: OutputOptions) -> Format {
        match self.precision {
            Precision::Half if !options.srgb => Format::Rgba16f,
            Precision::Float if !options.srgb => Format::Rgba32f,
            _ => Format::default(),
        }
    }
}
