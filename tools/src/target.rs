//! What a result is to be: from the options, and from the original of `--like` where they are silent.

use clap::ValueEnum;
use gamelib::{Error, Result};

use crate::blocks::Quality;
use crate::codec::{Codec, Packing};
use crate::format::Format;
use crate::header::{AlphaMode, Header, Kind, Shape};
use crate::resample::{Filter, Meaning};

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
    /// The pixel format [default: argb8, or the original's]
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// How hard the block encoder tries
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub quality: Quality,
    /// The kind of header [default: legacy where it can say everything]
    #[arg(long, value_name = "KIND", value_enum, ignore_case = true)]
    pub header: Option<HeaderKind>,
    /// Also store every smaller size down to 1×1
    #[arg(long)]
    pub mipmaps: bool,
    /// Tag the file as sRGB, and average mips in linear light
    #[arg(long, conflicts_with = "normal_map")]
    pub srgb: bool,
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

/// The file that a result is to be like.
#[derive(Clone)]
pub(crate) struct Original {
    pub header: Header,
    pub shape: Shape,
}

pub(crate) struct Target {
    pub header: Header,
    pub codec: Codec,
    pub filter: Filter,
    pub packing: Packing,
    pub keep_coverage: bool,
    /// sRGB was wanted, but the format has no such form.
    pub lacks_srgb: bool,
    most_levels: usize,
}

impl Target {
    pub fn new(
        wishes: Wishes,
        original: Option<&Original>,
        kind: Kind,
        pictures: usize,
    ) -> Result<Self> {
        let old = original.map(|it| &it.header);
        let format = wishes.format.or_else(|| old.map_or(Some(Format::default()), format_of));
        let was_srgb = old.is_some_and(Header::is_srgb);
        let is_legacy = wishes.header == Some(HeaderKind::Legacy);
        let has_srgb_form = format.is_some_and(|it| it.spelling().srgb.is_some());
        let tags_srgb = (wishes.srgb || was_srgb) && has_srgb_form && !is_legacy;
        let alpha = match () {
            () if wishes.premultiply => AlphaMode::Premultiplied,
            () if wishes.separate_alpha => AlphaMode::Data,
            () => old.map_or(AlphaMode::Straight, Header::alpha_mode),
        };
        let is_array = kind == Kind::Array || kind == Kind::Cube && pictures > 6;
        let needs_dx10 =
            is_array || tags_srgb && !was_srgb || wishes.header == Some(HeaderKind::Dx10);
        let stays = |old: &&Header| {
            wishes.format.is_none() && if old.is_dx10() { !is_legacy } else { !needs_dx10 }
        };
        let header = match (old.filter(stays), format) {
            (Some(old), _) => old.clone(),
            (None, Some(format)) => {
                let must_be = wishes.header.map(|kind| kind == HeaderKind::Dx10);
                let may_be = old.is_some_and(Header::is_dx10);
                let mut header = new_header(format, must_be, may_be, is_array, tags_srgb, alpha)?;
                if wishes.mipmaps {
                    header.count_mips();
                }
                header
            }
            (None, None) => {
                return Err(cannot_write(&old.map(Header::format_name).unwrap_or_default()));
            }
        };
        let codec = Codec::named(&header.format_name());
        let codec = codec.ok_or_else(|| cannot_write(&header.format_name()))?;

        let is_srgb = header.is_srgb() || (wishes.srgb || was_srgb) && is_legacy;
        let meaning = match () {
            () if wishes.normal_map => Meaning::Normals,
            () if is_srgb => Meaning::Srgb,
            () => Meaning::Numbers,
        };
        let is_vector = matches!(&codec, Codec::Layout(layout) if layout.is_signed());
        let separate_alpha = alpha == AlphaMode::Data || wishes.normal_map || is_vector;
        let premultiply = [alpha, header.alpha_mode()].contains(&AlphaMode::Premultiplied);
        Ok(Self {
            header,
            codec,
            filter: Filter { meaning, separate_alpha },
            packing: Packing { quality: wishes.quality, premultiply },
            keep_coverage: wishes.keep_coverage,
            lacks_srgb: (wishes.srgb || was_srgb) && !is_srgb,
            most_levels: if wishes.mipmaps {
                usize::MAX
            } else {
                original.map_or(1, |it| it.shape.levels)
            },
        })
    }

    pub fn shape(&self, kind: Kind, size: (usize, usize), pictures: usize) -> Shape {
        let shape = Shape { kind, size, pictures, levels: 1 };
        Shape { levels: shape.all_levels().min(self.most_levels), ..shape }
    }

    /// The bits of red, green, blue and alpha that a reader gets.
    pub fn channel_bits(&self) -> [u32; 4] {
        let [red, green, blue, alpha] = self.codec.channel_bits();
        [red, green, blue, if self.header.alpha_mode() == AlphaMode::Opaque { 0 } else { alpha }]
    }
}

/// More programs read the legacy header, so without a reason for the other that one is used.
fn new_header(
    format: Format,
    must_be_dx10: Option<bool>,
    prefers_dx10: bool,
    is_array: bool,
    tags_srgb: bool,
    alpha: AlphaMode,
) -> Result<Header> {
    let spelling = format.spelling();
    let is_premultiplied = alpha == AlphaMode::Premultiplied;
    let tagged = spelling.premultiplied.filter(|_| is_premultiplied);
    let legacy = tagged.or(spelling.legacy).filter(|_| !is_array).map(Header::legacy);
    let dx10 =
        if tags_srgb { spelling.srgb } else { spelling.dxgi }.map(|it| Header::dx10(it, alpha));
    let header = match must_be_dx10 {
        Some(true) => dx10,
        Some(false) => legacy,
        None if prefers_dx10 || tags_srgb || is_premultiplied && tagged.is_none() => {
            dx10.or(legacy)
        }
        None => legacy.or(dx10),
    };
    header.ok_or_else(|| {
        let name = format.name();
        Error::usage(match (must_be_dx10, is_array) {
            (Some(false), true) => "an array needs the DX10 header: leave out --header".into(),
            (Some(false), _) => format!("{name} needs the DX10 header: leave out --header"),
            (_, true) => format!(
                "an array needs the DX10 header, which has no {name}: choose another --format"
            ),
            _ => format!("the DX10 header has no {name}: choose another --format"),
        })
    })
}

/// The `--format` that stores texels as a file with this header does.
fn format_of(header: &Header) -> Option<Format> {
    let codec = Codec::named(&header.format_name());
    Format::value_variants().iter().copied().find(|&format| {
        let plain = new_header(format, None, false, false, false, AlphaMode::Straight);
        plain.is_ok_and(|it| Codec::named(&it.format_name()) == codec)
    })
}

pub(crate) fn cannot_write(name: &str) -> Error {
    let nearest = match () {
        () if name.contains("BC6") => "bc7, or rgba16f to keep HDR values",
        () if name.contains("SHAREDEXP") => "rgba16f",
        () if name.contains("ASTC") => "bc7",
        () if name.contains("RXGB") => "bc3",
        () if name.contains("ETC") => "bc1",
        () => "argb8",
    };
    Error::new(format!("{name} cannot be written: the nearest is --format {nearest}"))
}
