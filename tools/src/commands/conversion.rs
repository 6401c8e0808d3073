//! Makes one output of `png2dds` by calling the stages in order.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gamelib::{Error, Image, Result};

use super::assembly::Assembly;
use crate::choose::{InputSummary, OutputOptions, Target, check_losses};
use crate::edit::{ColorSpace, Edits};
use crate::header::{Kind, Shape};
use crate::log::{Log, Loss};
use crate::mips::{Layer, StoredLayer, append_layer};
use crate::picture::{Picture, Sample};
use crate::read::{DdsFile, FileKind, Metadata, Profile, Source};
use crate::write::compare;

/// This is enough for a cube map and its original. A volume can come from hundreds of files, and
/// the system may not allow so many open files.
const MAX_OPEN_FILES: usize = 7;

/// The settings that all outputs of a run share.
pub(super) struct Settings {
    pub options: OutputOptions,
    pub edits: Edits,
    /// The picture that `--alpha-from` names.
    pub alpha_picture: Option<Image>,
    pub compare: bool,
}

pub(super) struct Conversion<'a> {
    settings: &'a Settings,
    /// The input that messages name.
    input: &'a Path,
    assembly: Assembly,
    sources: BTreeMap<PathBuf, Source>,
    target: Target,
    /// Whether bytes would lose precision between reading and encoding.
    needs_floats: bool,
    log: &'a Log<'a>,
}

impl<'a> Conversion<'a> {
    /// Opens the files, and chooses the target from their headers.
    pub fn open(
        settings: &'a Settings,
        mut assembly: Assembly,
        input: &'a Path,
        log: &'a Log,
    ) -> Result<Self> {
        let (edits, named) = (&settings.edits, |cause| Error::in_file(input, cause));
        let mut sources = BTreeMap::new();
        for path in assembly.original.iter().chain(assembly.pictures.iter().map(|it| &it.0)) {
            if !sources.contains_key(path) {
                let source = Source::open(path, edits.frame.unwrap_or(0));
                let mut source = source.map_err(|cause| Error::in_file(path, cause))?;
                if sources.len() >= MAX_OPEN_FILES {
                    source.input.close();
                }
                sources.insert(path.clone(), source);
            }
        }
        let first = &sources[&assembly.pictures[0].0].input;
        if assembly.pictures.len() == 1 {
            assembly = Assembly::of_file(first, assembly.original).map_err(named)?;
        }

        let metadata = || assembly.pictures.iter().map(|(path, _)| &sources[path].metadata);
        let precision = metadata().map(|it| it.precision).max().unwrap_or_default();
        let inputs = InputSummary {
            kind: assembly.kind,
            pictures: assembly.pictures.len(),
            precision,
            dds: DdsFile::new(first).ok(),
            is_only_file: sources.len() == 1,
            alpha_is_changed: edits.change_alpha(),
            is_resized: edits.change_size(),
        };
        let original = assembly.original.as_ref().map(|path| DdsFile::new(&sources[path].input));
        let original = original.transpose().map_err(named)?;
        let target = Target::new(settings.options, original.as_ref(), &inputs).map_err(named)?;
        let has_deep_original = original.is_some_and(|it| it.header.precision().is_deep());
        let needs_floats = precision.is_float()
            || metadata().any(|it| it.precision.is_deep() && it.profile.is_some())
            || target.header.precision().is_deep() && (precision.is_deep() || has_deep_original);
        Ok(Self { settings, input, assembly, sources, target, needs_floats, log })
    }

    /// Estimates the largest number of bytes that [`Conversion::convert`] holds at one time.
    pub fn memory(&self) -> u64 {
        let Source { input, metadata, .. } = &self.sources[&self.assembly.pictures[0].0];
        let shape = self.shape(self.settings.edits.size(metadata.size));
        let [before, after] = [metadata.size, shape.size].map(|(width, height)| width * height);
        let texel = if self.needs_floats { 16 } else { 4 };
        let decoded = if self.needs_floats { 2 * texel } else { texel };
        let reading =
            (metadata.bytes_to_read + decoded * before).max(texel * (before + before.max(after)));
        let layer = texel * after * shape.depth();
        let held = layer + if shape.levels > 1 { layer / 2 } else { 0 };
        let file = self.target.file_bytes(shape);
        let comparison = if self.settings.compare { 32 * after } else { 0 };
        let waiting = if shape.pictures > 1 { file + held } else { 0 };
        let has_stored = self.assembly.original.is_some() || input.kind == FileKind::Dds;
        let stored = if has_stored { (2 * texel + 2 * shape.depth()) * after } else { 0 };
        (reading + waiting).max(held + file + comparison.max(stored)) as u64
    }

    /// Returns the DDS file, followed by the picture of `--compare`. Every error names a file.
    pub fn convert(&self) -> Result<Vec<Vec<u8>>> {
        if self.target.lacks_srgb {
            let name = &self.target.header.format.name;
            let text = format!("{name} cannot be tagged as sRGB: --format bc7 can");
            self.log.warn(Loss::Srgb, self.input, text);
        }
        if self.needs_floats { self.convert_as::<f32>() } else { self.convert_as::<u8>() }
    }

    fn convert_as<T: Sample>(&self) -> Result<Vec<Vec<u8>>> {
        let (target, named) = (&self.target, |cause| Error::in_file(self.input, cause));
        let (log, pictures) = (self.log, &self.assembly.pictures);
        let advance = |share| log.advance(share);
        // The first picture decides the size of the output.
        let first = self.read_and_edit::<T>(0)?;
        let shape = self.shape(first.0.size());
        self.check_shape(shape)?;
        let before = self.settings.compare.then(|| first.0.clone().convert());
        let (mut file, mut layer) = (target.start_file(shape), None);

        let others = (1..shape.pictures).map(|index| self.read_and_edit(index));
        for (index, edited) in std::iter::once(Ok(first)).chain(others).enumerate() {
            let ((mut picture, color_space), path) = (edited?, &pictures[index].0);
            if picture.size() != shape.size {
                let ((width, height), (first_width, first_height)) = (picture.size(), shape.size);
                let first = pictures[0].0.display();
                let problem = format!(
                    "it is {width}×{height}, but {first} is {first_width}×{first_height}: give all the same size, or use --resize"
                );
                return Err(Error::in_file(path, problem));
            }
            let Layer { slices, stored, .. } = layer.get_or_insert_with(|| Layer {
                slices: Vec::new(),
                color_space,
                stored: self.stored_layers(index, shape),
            });
            let precision = self.sources[path].metadata.precision;
            for stored in stored {
                stored.find_changes(&mut picture, precision).map_err(named)?;
            }
            slices.push(picture);
            if let Some(layer) = layer.take_if(|it| it.slices.len() == shape.depth()) {
                append_layer(layer, target, shape, &mut file, &advance).map_err(named)?;
            }
        }
        if let Some((path, original)) = self.original().filter(|_| target.copies_header(shape)) {
            file.extend(original.trailing_data().map_err(|cause| Error::in_file(path, cause))?);
        }

        let Some(before) = before else { return Ok(vec![file]) };
        let (figures, comparison) = compare(before, &file, target)?;
        let name = &target.header.format.name;
        log.result.get_or_init(|| format!("{}: {name}, {figures}\n", self.input.display()));
        Ok(vec![file, comparison])
    }

    /// Reads picture `index` of the output, and applies every edit to it.
    fn read_and_edit<T: Sample>(&self, index: usize) -> Result<(Picture<T>, ColorSpace)> {
        let (path, index_in_file) = &self.assembly.pictures[index];
        let (source, target, all_edits) = (&self.sources[path], &self.target, &self.settings.edits);
        let named = |cause| Error::in_file(path, cause);
        let stated =
            target.color_space.or(all_edits.texels.flip_green.then_some(ColorSpace::Linear));
        let may_be_colors = stated.is_none_or(|it| it == ColorSpace::Srgb);
        let profile = if may_be_colors { source.profile(self.log) } else { None };
        let picture = match source.input.kind {
            FileKind::Dds => {
                target.open(&source.input).and_then(|it| target.read(&it, *index_in_file, 0))
            }
            _ => source.read(profile.as_ref()),
        };
        let mut picture = picture.map_err(named)?;
        if all_edits.frame.is_none() && source.has_more_frames() {
            let text = "it has several frames, and only the first is taken: --frame N chooses one";
            self.log.warn(Loss::Pictures, path, text);
        }
        if source.metadata.other_channels > 0 {
            let text = "it has channels besides colour and alpha, which are dropped: save each as a picture of its own";
            self.log.warn(Loss::Channels, path, text);
        }

        let stated = stated.or(source.metadata.has_gamma_of_one.then_some(ColorSpace::Linear));
        let mut color_space = stated.unwrap_or_else(|| ColorSpace::guess(&picture));
        // A colour key matches a stored colour, so we apply the key before the profile.
        if let Some(edits) = self.edits_for(path) {
            let alpha_picture = self.settings.alpha_picture.as_ref();
            edits.set_alpha_and_flip(&mut picture, alpha_picture).map_err(named)?;
        }
        if color_space == ColorSpace::Srgb {
            color_space = convert_colors(&mut picture, &source.metadata, profile.as_ref(), target);
        }
        if self.edits_for(path).is_some_and(|edits| edits.texels.clamp) {
            picture.clamp();
        }
        check_losses(&picture, target, path, self.log)?;
        target.drop_unstored_values(&mut picture);
        Ok((all_edits.resize_and_pad(picture, target.filter(color_space)), color_space))
    }

    /// Returns `None` for a picture that only comes from the original because the user gave no
    /// file for it. Such a picture is not edited.
    fn edits_for(&self, path: &Path) -> Option<&Edits> {
        let is_filler = path != self.input && self.assembly.original.as_deref() == Some(path);
        (!is_filler).then_some(&self.settings.edits)
    }

    fn shape(&self, size: (usize, usize)) -> Shape {
        self.target.shape(self.assembly.kind, size, self.assembly.pictures.len())
    }

    fn original(&self) -> Option<(&Path, DdsFile<'_>)> {
        let path = self.assembly.original.as_ref()?;
        Some((path, DdsFile::new(&self.sources[path].input).ok()?))
    }

    /// Finds the DDS files that can supply unchanged texels to the layer that starts at `index`.
    fn stored_layers(&self, index: usize, shape: Shape) -> Vec<StoredLayer<'_>> {
        let open = |path: &Path, first: usize, levels: usize, edits| {
            let file = self.target.open(&self.sources[path].input).ok()?;
            let is_alike = file.shape.size == shape.size && file.shape.depth() == shape.depth();
            let is_complete = file.dds.picture_bytes(first + shape.depth() - 1, 0).is_ok();
            (is_alike && is_complete)
                .then(|| StoredLayer::new(file, first, levels, &self.target, edits))
        };
        let (path, index_in_file) = &self.assembly.pictures[index];
        let original = self.assembly.original.as_ref();
        let edits = self.edits_for(path).filter(|edits| edits.change_every_level());
        let levels = if self.settings.options.make_mips() { 1 } else { usize::MAX };
        let is_the_original = Some(path) == original && edits.is_none();
        let of_input = open(path, *index_in_file, levels, edits).filter(|_| !is_the_original);
        let of_original = original.and_then(|path| open(path, index, usize::MAX, None));
        of_input.into_iter().chain(of_original).collect()
    }

    /// Refuses a shape that cannot be stored, and warns about a shape that a game may not accept.
    fn check_shape(&self, shape: Shape) -> Result<()> {
        let (width, height) = shape.size;
        if shape.kind == Kind::Cube && width != height {
            let side = width.max(height);
            let problem = format!(
                "it is {width}×{height}, but the faces of a cube map are square: use --resize {side}x{side}"
            );
            return Err(Error::in_file(self.input, problem));
        }
        if let Some((path, DdsFile { shape: old, .. })) = self.original() {
            let (path, count, part) = (path.display(), old.pictures, old.kind.part());
            let fillers =
                self.assembly.pictures.iter().filter(|it| self.edits_for(&it.0).is_none());
            if let taken @ 1.. = fillers.count() {
                let text = format!(
                    "{path} has {count} {part}s, and {taken} of them are taken from it: dds2png --all gives each to edit"
                );
                self.log.warn(Loss::Pictures, self.input, text);
            }
            // The game accepted the original's size, so that size needs no warning.
            if old.size == shape.size {
                return Ok(());
            }
            let (old_width, old_height) = old.size;
            let has_fewer_mips = old.levels > 1 && shape.levels < shape.all_levels();
            let mips = if has_fewer_mips { ", or --mipmaps adds the smallest mips" } else { "" };
            let text = format!(
                "it is {width}×{height}, but {path} is {old_width}×{old_height}: --resize {old_width}x{old_height} restores that size{mips}"
            );
            self.log.warn(Loss::Size, self.input, text);
        }
        if self.target.is_compressed() && (width % 4 != 0 || height % 4 != 0) {
            let text = format!(
                "it is {width}×{height}, but Direct3D wants multiples of 4 in a block format: --pad extends the edges"
            );
            self.log.warn(Loss::Blocks, self.input, text);
        }
        Ok(())
    }
}

/// Converts the colours to sRGB. If the input and the output hold floats, it converts them to
/// linear light instead. It returns the colour space of the result.
fn convert_colors<T: Sample>(
    picture: &mut Picture<T>,
    metadata: &Metadata,
    profile: Option<&Profile>,
    target: &Target,
) -> ColorSpace {
    let is_float = metadata.precision.is_float();
    let is_linear = match profile {
        Some(profile) if is_float && profile.convert_to_linear(picture) => true,
        Some(profile) if !(is_float && picture.is_hdr()) => {
            profile.convert(picture);
            false
        }
        _ => metadata.is_linear,
    };
    if target.storage().is_float() && (is_float || target.has_float_original) {
        return ColorSpace::Linear;
    }
    if is_linear {
        picture.convert_linear_to_srgb();
    }
    ColorSpace::Srgb
}
