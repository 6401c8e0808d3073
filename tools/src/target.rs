//! What a result is to be. The options decide first, then the original of `--like`, and then the
//! input, if that is a DDS file.

use std::path::Path;

use clap::ValueEnum;
use gamelib::{Error, Result};

use crate::blocks::Quality;
use crate::codec::{Codec, Packing};
use crate::format::Format;
use crate::header::{AlphaMode, Header, Kind, Shape};
use crate::layout::Layout;
use crate::open::DdsFile;
use crate::picture::{Picture, Precision, Sample};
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
    fn default_format(&self, wishes: Wishes) -> Format {
        match self.precision {
            Precision::Half if !wishes.srgb => Format::Rgba16f,
            Precision::Float if !wishes.srgb => Format::Rgba32f,
            _ => Format::default(),
        }
    }
}

pub(crate) struct Target {
    pub header: Header,
    pub codec: Codec,
    /// What the values mean, if an option, the format or a tag says so.
    pub meaning: Option<Meaning>,
    /// Alpha is data, and does not weigh the colours.
    pub separate_alpha: bool,
    pub packing: Packing,
    /// The input and the result are both premultiplied, so the stored values pass as they are.
    /// Dividing by alpha would lose a glow, which is colour that is brighter than its alpha.
    pub stays_multiplied: bool,
    pub keep_coverage: bool,
    /// sRGB was wanted, but the format has no such form.
    pub lacks_srgb: bool,
    pub has_float_original: bool,
    most_levels: usize,
    /// The shape of the original, if the header is the original's.
    original_shape: Option<Shape>,
}

impl Target {
    pub fn new(wishes: Wishes, original: Option<&Original>, inputs: &Inputs) -> Result<Self> {
        let old = original.map(|it| &it.header);
        let input = inputs.dds.as_ref().map(|it| &it.header);
        let is_data = wishes.data || wishes.normal_map;
        let was_srgb = old.or(input.filter(|_| !is_data)).is_some_and(Header::is_srgb);
        let (header, alpha) = choose_header(wishes, old, inputs, was_srgb)?;
        let codec = header.codec().ok_or_else(|| cannot_write(&header.format_name()))?;

        let layout = if let Codec::Layout(layout) = &codec { Some(layout) } else { None };
        let holds_colors =
            codec.channel_bits()[2] > 0 && !layout.is_some_and(Layout::has_signed_channel);
        let wants_srgb = wishes.srgb || was_srgb;
        let meaning = match () {
            () if wishes.normal_map => Some(Meaning::Normals),
            () if wishes.data || !holds_colors => Some(Meaning::Numbers),
            () => wants_srgb.then_some(Meaning::Srgb),
        };
        let input_alpha = input.map(Header::alpha_mode);
        let separate_alpha = alpha == AlphaMode::Data
            || input_alpha == Some(AlphaMode::Data) && !wishes.premultiply
            || wishes.normal_map
            || layout.is_some_and(Layout::is_signed);
        // Where the header cannot say so, only an option or an original asks for multiplied colour.
        let premultiply = header.alpha_mode() == AlphaMode::Premultiplied
            || alpha == AlphaMode::Premultiplied && (wishes.premultiply || old.is_some());
        let stays_multiplied = premultiply
            && input_alpha == Some(AlphaMode::Premultiplied)
            && inputs.is_only_file
            && !(inputs.alpha_is_changed || inputs.is_resized || wishes.make_mips())
            && codec.channel_bits()[3] >= 4;
        let most_levels = match (original, &inputs.dds) {
            _ if wishes.no_mipmaps => 1,
            _ if wishes.mipmaps => usize::MAX,
            (Some(original), _) => original.shape.levels,
            (None, Some(Original { shape, .. })) if shape.has_all_mips() => usize::MAX,
            (None, input) => input.as_ref().map_or(1, |it| it.shape.levels),
        };
        Ok(Self {
            lacks_srgb: wants_srgb
                && !header.is_srgb()
                && wishes.header != Some(HeaderKind::Legacy),
            has_float_original: old.and_then(Header::codec).is_some_and(|it| it.is_float()),
            original_shape: original.filter(|it| it.header == header).map(|it| it.shape),
            header,
            codec,
            meaning,
            separate_alpha,
            packing: Packing {
                quality: wishes.quality,
                premultiply: premultiply && !stays_multiplied,
            },
            stays_multiplied,
            keep_coverage: wishes.keep_coverage,
            most_levels,
        })
    }

    pub fn shape(&self, kind: Kind, size: (usize, usize), pictures: usize) -> Shape {
        let shape = Shape { kind, size, pictures, levels: 1 };
        Shape { levels: shape.all_levels().min(self.most_levels), ..shape }
    }

    /// Whether a result of this shape gets its original's header as it is, with any mistakes in it.
    pub fn copies_header(&self, shape: Shape) -> bool {
        self.original_shape == Some(shape)
    }

    pub fn filter(&self, meaning: Meaning) -> Filter {
        Filter { meaning, separate_alpha: self.separate_alpha }
    }

    /// The bits of red, green, blue and alpha that a reader gets.
    pub fn channel_bits(&self) -> [u32; 4] {
        let [red, green, blue, alpha] = self.codec.channel_bits();
        [red, green, blue, if self.header.alpha_mode() == AlphaMode::Opaque { 0 } else { alpha }]
    }

    /// Which of red, green, blue and alpha have an effect on the result.
    pub fn channels_used(&self) -> [bool; 4] {
        let [red, green, blue, alpha] = self.channel_bits().map(|bits| bits > 0);
        let is_luminance = matches!(&self.codec, Codec::Layout(layout) if layout.has_luminance());
        [red, green || is_luminance, blue || is_luminance, alpha]
    }

    /// Opens a DDS file that the result is made from.
    pub fn open(&self, path: &Path) -> Result<DdsFile> {
        let mut file = DdsFile::open(path)?;
        if self.stays_multiplied {
            file.header.forget_premultiplied();
        }
        Ok(file)
    }

    /// One picture of such a file.
    pub fn read<T: Sample>(
        &self,
        file: &mut DdsFile,
        index: usize,
        level: usize,
    ) -> Result<Picture<T>> {
        let mut picture = file.picture(index, level)?;
        let lacks_blue = file.header.codec().is_some_and(|it| it.channel_bits()[2] == 0);
        if self.meaning == Some(Meaning::Normals) && lacks_blue {
            picture.restore_normals();
        }
        Ok(picture)
    }

    /// Takes from a picture what the format cannot hold, so that it has no effect on the mips.
    pub fn fit<T: Sample>(&self, picture: &mut Picture<T>) {
        if !self.codec.is_float() {
            picture.clamp();
        }
        if self.channel_bits()[3] == 0 {
            picture.make_opaque();
        }
        if self.meaning == Some(Meaning::Normals) && self.channel_bits()[2] == 0 {
            picture.restore_normals();
        }
    }
}

/// The header of the result, and what its alpha is to be. `old` is the header of the original.
fn choose_header(
    wishes: Wishes,
    old: Option<&Header>,
    inputs: &Inputs,
    was_srgb: bool,
) -> Result<(Header, AlphaMode)> {
    let input = inputs.dds.as_ref().map(|it| &it.header);
    let format =
        wishes.format.or_else(|| old.map_or(Some(inputs.default_format(wishes)), format_of));
    let is_legacy = wishes.header == Some(HeaderKind::Legacy);
    let has_srgb_form = format.is_some_and(|it| it.spelling().srgb.is_some());
    let tags_srgb = (wishes.srgb || was_srgb) && has_srgb_form && !is_legacy;
    let has_alpha = format.and_then(codec_of).is_some_and(|it| it.channel_bits()[3] > 0);
    let alpha = match (old, input.map(Header::alpha_mode)) {
        _ if wishes.premultiply => AlphaMode::Premultiplied,
        _ if wishes.separate_alpha => AlphaMode::Data,
        (Some(old), _) => old.alpha_mode(),
        (None, Some(AlphaMode::Opaque)) if inputs.alpha_is_changed => AlphaMode::Straight,
        (None, Some(mode)) if has_alpha => mode,
        (None, _) => AlphaMode::Straight,
    };
    let is_array = inputs.kind == Kind::Array || inputs.kind == Kind::Cube && inputs.pictures > 6;
    let needs_dx10 = is_array || tags_srgb && !was_srgb || wishes.header == Some(HeaderKind::Dx10);
    let stays = |old: &&Header| {
        wishes.format.is_none() && if old.is_dx10() { !is_legacy } else { !needs_dx10 }
    };
    let mut header = match (old.filter(stays), format) {
        (Some(old), _) => return Ok((old.clone(), alpha)),
        (None, Some(format)) => {
            let must_be = wishes.header.map(|kind| kind == HeaderKind::Dx10);
            let tagged =
                input.filter(|it| it.alpha_mode() == alpha && alpha != AlphaMode::Straight);
            let may_be = old.or(tagged).is_some_and(Header::is_dx10);
            new_header(format, must_be, may_be, is_array, tags_srgb, alpha)?
        }
        (None, None) => {
            return Err(cannot_write(&old.map(Header::format_name).unwrap_or_default()));
        }
    };
    if wishes.mipmaps {
        header.count_mips();
    }
    if let Some(cube) = old.or(input).filter(|_| inputs.kind == Kind::Cube && inputs.pictures < 6) {
        if header.is_dx10() {
            return Err(Error::new(
                "a cube map that lacks some faces needs the legacy header: choose another --format, and --header legacy",
            ));
        }
        header.copy_faces(cube);
    }
    Ok((header, alpha))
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
    let codec = header.codec();
    Format::value_variants().iter().copied().find(|&format| codec_of(format) == codec)
}

fn codec_of(format: Format) -> Option<Codec> {
    new_header(format, None, false, false, false, AlphaMode::Straight).ok()?.codec()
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
