//! What a result is to be. The options decide first, then the original of `--like`, and then the
//! input, if that is a DDS file.

use std::path::Path;

use gamelib::Result;

use crate::codec::{Codec, Packing};
use crate::header::{AlphaMode, Header, Kind, Shape};
use crate::header_choice::{cannot_write, choose_header};
use crate::layout::Layout;
use crate::open::DdsFile;
use crate::picture::{Picture, Sample};
use crate::request::{HeaderKind, Inputs, Original, Wishes};
use crate::resample::{Filter, Meaning};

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
