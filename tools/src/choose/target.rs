//! The target describes the output: its header, its number of mip levels and its kind of values.

use gamelib::Result;
use gamelib::dds::{AlphaMode, Component, Number, Storage};

use super::header_choice::{cannot_write, choose_header};
use super::options::{HeaderKind, InputSummary, OutputOptions};
use crate::edit::{ColorSpace, Filter};
use crate::encode::EncodeOptions;
use crate::header::{Header, Kind, MAX_HEADER_BYTES, Shape};
use crate::picture::{Picture, Sample};
use crate::read::{DdsFile, Input};

pub(crate) struct Target {
    pub header: Header,
    /// The colour space, if an option, the format or a tag decides it.
    pub color_space: Option<ColorSpace>,
    /// Alpha is data, so the colours are not weighted by it.
    pub separate_alpha: bool,
    pub encode_options: EncodeOptions,
    /// The input and the output are both premultiplied, so the stored values are not converted.
    /// Dividing by alpha would destroy a glow, which is a colour that is brighter than its alpha.
    pub stays_premultiplied: bool,
    pub keep_coverage: bool,
    /// The output should be tagged as sRGB, but its format has no sRGB form.
    pub lacks_srgb: bool,
    pub has_float_original: bool,
    max_levels: usize,
    /// The shape of the original, if the output uses the original's header.
    original_shape: Option<Shape>,
}

impl Target {
    pub fn new(
        options: OutputOptions,
        original: Option<&DdsFile>,
        inputs: &InputSummary,
    ) -> Result<Self> {
        let old = original.map(|it| &it.header);
        let input = inputs.dds.as_ref().map(|it| &it.header);
        let is_data = options.data || options.normal_map;
        let was_srgb = old.or(input.filter(|_| !is_data)).is_some_and(Header::is_srgb);
        let (header, alpha) = choose_header(options, old, inputs, was_srgb)?;
        if header.has_overlapping_masks() {
            return Err(cannot_write(&header));
        }

        let storage = &header.format.storage;
        let channels =
            if let Storage::Channels(layout) = storage { layout.channels() } else { &[] };
        let signed = channels.iter().filter(|it| it.number == Number::Signed);
        let signed_bits: u64 = signed.map(|it| u64::from(it.bits)).sum();
        let holds_colors = storage.channel_bits()[2] > 0 && signed_bits == 0;
        let wants_srgb = options.srgb || was_srgb;
        let color_space = match () {
            () if options.normal_map => Some(ColorSpace::Normals),
            () if options.data || !holds_colors => Some(ColorSpace::Linear),
            () => wants_srgb.then_some(ColorSpace::Srgb),
        };
        let input_alpha = input.map(|it| it.format.alpha);
        let separate_alpha = alpha == AlphaMode::Data
            || input_alpha == Some(AlphaMode::Data) && !options.premultiply
            || options.normal_map
            // If all channels are signed, the fourth channel is part of a vector.
            || signed_bits == 8 * storage.bytes(1, 1);
        // If the header lacks the tag, we premultiply only for an option or for an original.
        let premultiply = header.format.alpha == AlphaMode::Premultiplied
            || alpha == AlphaMode::Premultiplied && (options.premultiply || old.is_some());
        let stays_premultiplied = premultiply
            && input_alpha == Some(AlphaMode::Premultiplied)
            && inputs.is_only_file
            && !(inputs.alpha_is_changed || inputs.is_resized || options.make_mips())
            && storage.channel_bits()[3] >= 4;
        let max_levels = match (original, &inputs.dds) {
            _ if options.no_mipmaps => 1,
            _ if options.mipmaps => usize::MAX,
            (Some(original), _) => original.shape.levels,
            (None, Some(DdsFile { shape, .. })) if shape.has_all_mips() => usize::MAX,
            (None, input) => input.as_ref().map_or(1, |it| it.shape.levels),
        };
        Ok(Self {
            lacks_srgb: wants_srgb
                && !header.is_srgb()
                && options.header != Some(HeaderKind::Legacy),
            has_float_original: old.is_some_and(|it| it.format.storage.is_float()),
            original_shape: original.filter(|it| it.header == header).map(|it| it.shape),
            header,
            color_space,
            separate_alpha,
            encode_options: EncodeOptions {
                quality: options.quality,
                premultiply: premultiply && !stays_premultiplied,
            },
            stays_premultiplied,
            keep_coverage: options.keep_coverage,
            max_levels,
        })
    }

    pub fn storage(&self) -> &Storage {
        &self.header.format.storage
    }

    pub fn is_compressed(&self) -> bool {
        self.storage().block_side() > 1
    }

    pub fn shape(&self, kind: Kind, size: (usize, usize), pictures: usize) -> Shape {
        let shape = Shape { kind, size, pictures, levels: 1 };
        Shape { levels: shape.all_levels().min(self.max_levels), ..shape }
    }

    /// Whether an output of this shape gets an exact copy of the original's header.
    pub fn copies_header(&self, shape: Shape) -> bool {
        self.original_shape == Some(shape)
    }

    pub fn file_bytes(&self, shape: Shape) -> usize {
        let level_bytes = |level| {
            let (width, height) = shape.size_at(level);
            (self.storage().bytes(width, height) as usize).saturating_mul(shape.pictures_at(level))
        };
        (0..shape.levels).map(level_bytes).fold(MAX_HEADER_BYTES, usize::saturating_add)
    }

    /// Returns the output's header, in a vector that has room for the whole file.
    pub fn start_file(&self, shape: Shape) -> Vec<u8> {
        let mut file =
            if self.copies_header(shape) { self.header.bytes() } else { self.header.write(shape) };
        file.reserve_exact(self.file_bytes(shape));
        file
    }

    pub fn filter(&self, color_space: ColorSpace) -> Filter {
        Filter { color_space, separate_alpha: self.separate_alpha }
    }

    /// The number of bits of red, green, blue and alpha that a reader of the output gets.
    pub fn channel_bits(&self) -> [u32; 4] {
        let [red, green, blue, alpha] = self.storage().channel_bits();
        [red, green, blue, if self.header.format.alpha == AlphaMode::Opaque { 0 } else { alpha }]
    }

    /// For each of red, green, blue and alpha: whether the channel affects the output.
    pub fn channels_used(&self) -> [bool; 4] {
        let [red, green, blue, alpha] = self.channel_bits().map(|bits| bits > 0);
        let is_luminance = matches!(self.storage(), Storage::Channels(layout)
            if layout.channels().iter().any(|it| it.component == Component::Luminance));
        [red, green || is_luminance, blue || is_luminance, alpha]
    }

    /// Opens a DDS file that the output is made from.
    pub fn open<'a>(&self, input: &'a Input) -> Result<DdsFile<'a>> {
        let mut file = DdsFile::new(input)?;
        if self.stays_premultiplied {
            // The decoder then returns the stored colours, and does not divide them by alpha.
            file.header.format.alpha = AlphaMode::Straight;
        }
        Ok(file)
    }

    /// Decodes one picture of a file that [`Target::open`] has returned.
    pub fn read<T: Sample>(
        &self,
        file: &DdsFile,
        index: usize,
        level: usize,
    ) -> Result<Picture<T>> {
        let mut picture = file.picture(index, level)?;
        let lacks_blue = file.header.format.storage.channel_bits()[2] == 0;
        if self.color_space == Some(ColorSpace::Normals) && lacks_blue {
            picture.reconstruct_blue();
        }
        Ok(picture)
    }

    /// Removes what the format cannot store, so that it does not affect the mips.
    pub fn drop_unstored_values<T: Sample>(&self, picture: &mut Picture<T>) {
        if !self.storage().is_float() {
            picture.clamp();
        }
        if self.channel_bits()[3] == 0 {
            picture.make_opaque();
        }
        if self.color_space == Some(ColorSpace::Normals) && self.channel_bits()[2] == 0 {
            picture.reconstruct_blue();
        }
    }
}
