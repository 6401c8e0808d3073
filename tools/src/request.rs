//! What decides a result: the options, the original of `--like`, and the headers of the inputs.

use clap::ValueEnum;

use crate::blocks::Quality;
use crate::format::Format;
use crate::header::{Header, Kind, Shape};
use crate::open::DdsFile;
use crate::picture::Precision;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum HeaderKind {
    /// For old games: it has no place for BC7, arrays or the sRGB tag
    #[value(alias = "dx9")]
    Legacy,
    /// The longer header of Direct3D 10 and later
    Dx10,
}

#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "The result")]
pub(crate) struct Wishes {
    /// The pixel format [default: argb8, a float format for HDR, or the original's]
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// How hard the block encoder tries
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub quality: Quality,
    /// The kind of header [default: legacy where it can say everything]
    #[arg(long, value_name = "KIND", value_enum, ignore_case = true)]
    pub header: Option<HeaderKind>,
    /// Make every smaller size down to 1×1. Without it, a DDS input keeps the mips that it has
    #[arg(long)]
    pub mipmaps: bool,
    /// Store only the full size, even if a DDS input or the original has mips
    #[arg(long, conflicts_with = "mipmaps")]
    pub no_mipmaps: bool,
    /// Tag the file as sRGB
    #[arg(long, conflicts_with_all = ["normal_map", "data"])]
    pub srgb: bool,
    /// The values are not colours: apply no colour profile, and average the stored numbers
    #[arg(long)]
    pub data: bool,
    /// The picture holds normals: make those of each mip unit vectors again
    #[arg(long)]
    pub normal_map: bool,
    /// Alpha is data, such as gloss: it does not weigh the colour under it
    #[arg(long, conflicts_with = "premultiply")]
    pub separate_alpha: bool,
    /// Give each mip as large a share of texels with alpha ≥ 128 as the picture has
    #[arg(long)]
    pub keep_coverage: bool,
    /// Multiply colour by alpha
    #[arg(long)]
    pub premultiply: bool,
}

impl Wishes {
    /// Whether new mips are wanted, and not those that a DDS input has.
    pub fn make_mips(self) -> bool {
        self.mipmaps || self.keep_coverage
    }
}

/// The file that a result is to be like.
#[derive(Clone)]
pub(crate) struct Original {
    pub header: Header,
    pub shape: Shape,
}

impl Original {
    pub fn of(DdsFile { header, shape, .. }: DdsFile) -> Self {
        Self { header, shape }
    }
}

/// What is known of the inputs of a result before their pixels are read.
pub(crate) struct Inputs {
    pub kind: Kind,
    pub pictures: usize,
    /// The highest of any of them.
    pub precision: Precision,
    /// The first input, if it is a DDS file.
    pub dds: Option<Original>,
    /// The first input gives all the pictures, and no other file is the original.
    pub is_only_file: bool,
    pub alpha_is_changed: bool,
    pub is_resized: bool,
}

impl Inputs {
    pub const ONE_PICTURE: Self = Self {
        kind: Kind::Picture,
        pictures: 1,
        precision: Precision::Byte,
        dds: None,
        is_only_file: true,
        alpha_is_changed: false,
        is_resized: false,
    };

    /// The format that loses nothing of an HDR picture, or of one of 8 bits.
    pub fn default_format(&self, wishes: Wishes) -> Format {
        match self.precision {
            Precision::Half if !wishes.srgb => Format::Rgba16f,
            Precision::Float if !wishes.srgb => Format::Rgba32f,
            _ => Format::default(),
        }
    }
}
