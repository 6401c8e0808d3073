//! One result of `png2dds`: reading its pictures, changing them, and warning of what is lost.

use std::path::{Path, PathBuf};

use gamelib::{Error, Image, Result};
use image::{ColorType, ImageFormat};

use crate::codec::Codec;
use crate::compare::compare;
use crate::edits::Edits;
use crate::header::{AlphaMode, Kind, Shape};
use crate::losses::warn_of_losses;
use crate::notes::{Loss, Notes};
use crate::open::DdsFile;
use crate::picture::{Picture, Sample};
use crate::resample::Meaning;
use crate::source::{self, Signature};
use crate::target::{Original, Target, Wishes};
use crate::untouched::Untouched;

/// What one result is made of.
pub(crate) struct Recipe {
    pub kind: Kind,
    /// For each picture: a file, and which of that file's pictures.
    pub pictures: Vec<(PathBuf, usize)>,
    pub original: Option<(PathBuf, Original)>,
}

impl Recipe {
    /// Whether `file` only fills in for a picture of the original that was left out.
    fn borrows(&self, file: &Path, input: &Path) -> bool {
        file != input && self.original.as_ref().is_some_and(|(original, _)| file == original)
    }
}

/// What all results of a run share.
pub(crate) struct Conversion {
    pub wishes: Wishes,
    pub edits: Edits,
    /// The picture of `--alpha-from`.
    pub grey: Option<Image>,
    pub compare: bool,
}

/// What the header of an input tells.
struct Survey {
    size: (usize, usize),
    is_deep: bool,
    bytes_to_read: usize,
}

impl Survey {
    fn of(path: &Path) -> Option<Self> {
        let (size, is_deep, per_pixel, stored) = match Signature::of(path) {
            Signature::Dds => {
                let file = DdsFile::open(path).ok()?;
                (file.shape.size, file.is_deep(), 4, file.dds().picture_bytes(0, 0).ok()?.end)
            }
            Signature::Picture(format) => {
                let (size, color) = source::survey(path, format)?;
                // The others may be turned upright or widened to RGBA, each in a copy.
                let is_plain = format == ImageFormat::Png
                    && matches!(color, ColorType::Rgb8 | ColorType::Rgba8);
                let per_pixel = usize::from(color.bytes_per_pixel()) + if is_plain { 4 } else { 8 };
                (size, source::is_deep(color), per_pixel, path.metadata().ok()?.len())
            }
            Signature::Unknown => return None,
        };
        Some(Self { size, is_deep, bytes_to_read: size.0 * size.1 * per_pixel + stored as usize })
    }
}

impl Conversion {
    fn target(&self, recipe: &Recipe) -> Result<Target> {
        let original = recipe.original.as_ref().map(|(_, original)| original);
        Target::new(self.wishes, original, recipe.kind, recipe.pictures.len())
    }

    /// Whether the pictures must be floats, to keep what they hold or to see what is clamped.
    fn needs_floats(&self, survey: &Survey, target: &Target) -> bool {
        survey.is_deep && target.codec.is_deep()
    }

    /// About the most memory that `convert` holds at once.
    pub fn memory(&self, recipe: &Recipe) -> u64 {
        let (Some(survey), Ok(target)) = (Survey::of(&recipe.pictures[0].0), self.target(recipe))
        else {
            return 0;
        };
        let shape = target.shape(recipe.kind, self.edits.size(survey.size), recipe.pictures.len());
        let [before, after] = [survey.size, shape.size].map(|(width, height)| width * height);
        let texel = if self.needs_floats(&survey, &target) { 16 } else { 4 };
        let floats = if survey.is_deep { 16 } else { 0 };
        let reading =
            (survey.bytes_to_read + floats * before).max(texel * (before + before.max(after)));
        let slices = if shape.kind == Kind::Volume { shape.pictures } else { 1 };
        let held =
            texel * after * slices + if shape.levels > 1 { texel * after * slices / 2 } else { 0 };
        let (file, sheet) = (target.file_bytes(shape), if self.compare { 32 * after } else { 0 });
        let waiting = if shape.pictures > 1 { file + held } else { 0 };
        let original = if recipe.original.is_some() { 4 * after + file } else { 0 };
        (reading + waiting).max(held + file + sheet.max(original)) as u64
    }

    /// The DDS file, and then the picture of `--compare`. Any error names a file.
    pub fn convert(&self, recipe: &Recipe, input: &Path, notes: &Notes) -> Result<Vec<Vec<u8>>> {
        let target = self.target(recipe).map_err(|cause| Error::in_file(input, cause))?;
        if target.lacks_srgb {
            let name = target.header.format_name();
            notes.warn(
                Loss::Srgb,
                input,
                format!("{name} cannot be tagged as sRGB: --format bc7 can"),
            );
        }
        let mut surveys = recipe.pictures.iter().filter_map(|(path, _)| Survey::of(path));
        match target.codec.is_deep() && surveys.any(|it| self.needs_floats(&it, &target)) {
            true => self.convert_as::<f32>(recipe, input, &target, notes),
            false => self.convert_as::<u8>(recipe, input, &target, notes),
        }
    }

    fn convert_as<T: Sample>(
        &self,
        recipe: &Recipe,
        input: &Path,
        target: &Target,
        notes: &Notes,
    ) -> Result<Vec<Vec<u8>>> {
        let (mut started, mut slices, mut source) = (None, Vec::new(), None);
        let mut untouched = Vec::new();
        for (place, (path, index)) in recipe.pictures.iter().enumerate() {
            let mut picture = self.read::<T>(path, *index, target, notes)?;
            if !recipe.borrows(path, input) {
                let retouched = self.edits.retouch(picture, self.grey.as_ref());
                picture = retouched.map_err(|cause| Error::in_file(path, cause))?;
            }
            warn_of_losses(&picture, target, path, notes);
            if target.channel_bits()[3] == 0 {
                picture.make_opaque();
            }
            if target.filter.meaning == Meaning::Normals && target.channel_bits()[2] == 0 {
                picture.restore_normals();
            }
            let picture = self.edits.reshape(picture, target.filter);
            let (shape, file) = match &mut started {
                Some(started) => started,
                None => {
                    let shape = target.shape(recipe.kind, picture.size(), recipe.pictures.len());
                    check_shape(shape, recipe, target, input, notes)?;
                    source = self.compare.then(|| picture.clone().convert());
                    started.insert((shape, target.start_file(shape)))
                }
            };
            if picture.size() != shape.size {
                let ((width, height), (first_width, first_height)) = (picture.size(), shape.size);
                let first = recipe.pictures[0].0.display();
                return Err(Error::in_file(
                    path,
                    format!(
                        "it is {width}×{height}, but {first} is {first_width}×{first_height}: give all the same size, or use --resize"
                    ),
                ));
            }
            let original = recipe.original.as_ref();
            untouched
                .extend(original.and_then(|(it, _)| Untouched::find(it, place, &picture, target)));
            slices.push(picture);
            if shape.kind != Kind::Volume || slices.len() == shape.pictures {
                target.append(file, *shape, std::mem::take(&mut slices), &|share| {
                    notes.advance(share)
                });
            }
        }
        let (_, mut file) = started.expect("at least one picture");
        untouched.iter().try_for_each(|it| it.restore(&mut file))?;
        let Some(source) = source else { return Ok(vec![file]) };
        let (figures, sheet) = compare(&source, &file, target)?;
        notes.set_result(format!(
            "{}: {}, {figures}\n",
            input.display(),
            target.header.format_name()
        ));
        Ok(vec![file, sheet])
    }

    fn read<T: Sample>(
        &self,
        path: &Path,
        index: usize,
        target: &Target,
        notes: &Notes,
    ) -> Result<Picture<T>> {
        let named = |cause| Error::in_file(path, cause);
        let (signature, frame) = (Signature::of(path), self.edits.frame.unwrap_or(0));
        let narrow = |floats: Picture<f32>| {
            if !target.codec.is_float() && floats.is_hdr() {
                let text =
                    "its HDR values are clamped to between 0 and 1: --format rgba16f keeps them";
                notes.warn(Loss::Range, path, text);
            }
            floats.convert::<T>()
        };
        Ok(match signature {
            Signature::Dds => {
                let mut file = DdsFile::open(path).map_err(named)?;
                self.warn_of_header(&file, target, path, notes);
                let is_float = Codec::named(&file.format).is_none_or(|codec| codec.is_float());
                let floats = (is_float || T::IS_FLOAT).then(|| file.floats(index, 0).map(narrow));
                // Bytes come from the library, so that they are rounded as a game's are.
                let mut picture = match floats.transpose().map_err(named)?.filter(|_| T::IS_FLOAT) {
                    Some(floats) => floats,
                    None => Picture::from_image(&file.image(index, 0).map_err(named)?),
                };
                if self.wishes.normal_map
                    && Codec::named(&file.format).is_some_and(|it| it.channel_bits()[2] == 0)
                {
                    picture.restore_normals();
                }
                picture
            }
            Signature::Picture(format) => {
                let is_float = |color| matches!(color, ColorType::Rgb32F | ColorType::Rgba32F);
                let color = source::survey(path, format).map(|(_, color)| color);
                let picture = match color
                    .is_some_and(|it| is_float(it) || T::IS_FLOAT && source::is_deep(it))
                {
                    true => narrow(source::floats(path, format, frame)?),
                    false => Picture::from_image(&source::image(path, frame)?),
                };
                if self.edits.frame.is_none() && source::has_more_frames(path, format) {
                    let text =
                        "it has several frames, and only the first is taken: --frame N chooses one";
                    notes.warn(Loss::Pictures, path, text);
                }
                picture
            }
            Signature::Unknown => Picture::from_image(&source::image(path, frame)?),
        })
    }

    /// A DDS input is a picture like any other, unless it is also the original.
    fn warn_of_header(&self, file: &DdsFile, target: &Target, path: &Path, notes: &Notes) {
        let shape = file.shape;
        if shape.levels > 1 && target.shape(shape.kind, shape.size, shape.pictures).levels == 1 {
            notes.warn(Loss::Mips, path, "its mips are left out: --mipmaps makes new ones");
        }
        if file.header.is_srgb() && target.filter.meaning != Meaning::Srgb {
            notes.warn(Loss::Srgb, path, "its sRGB tag is dropped: --srgb keeps it");
        }
        let text = match file.header.alpha_mode() {
            _ if target.channel_bits()[3] == 0 => return,
            AlphaMode::Data if !target.filter.separate_alpha => {
                "its alpha is tagged as data, and becomes cover: --separate-alpha keeps it data"
            }
            AlphaMode::Premultiplied if !target.packing.premultiply => {
                "its colour is divided by alpha: --premultiply keeps it multiplied"
            }
            _ => return,
        };
        notes.warn(Loss::AlphaMode, path, text);
    }
}

fn check_shape(
    shape: Shape,
    recipe: &Recipe,
    target: &Target,
    input: &Path,
    notes: &Notes,
) -> Result<()> {
    let (width, height) = shape.size;
    if shape.kind == Kind::Cube && width != height {
        let side = width.max(height);
        let problem = format!(
            "it is {width}×{height}, but the faces of a cube map are square: use --resize {side}x{side}"
        );
        return Err(Error::in_file(input, problem));
    }
    if let Some((path, Original { shape: old, .. })) = &recipe.original {
        let borrowed =
            recipe.pictures.iter().filter(|(file, _)| recipe.borrows(file, input)).count();
        if borrowed > 0 {
            let (path, count, part) = (path.display(), old.pictures, old.kind.part());
            notes.warn(Loss::Pictures, input, format!(
                "{path} has {count} {part}s, and {borrowed} of them are taken from it: dds2png --all gives each to edit"
            ));
        }
        // A game that took the original's size takes it again.
        if old.size == shape.size {
            return Ok(());
        }
        let (path, (old_width, old_height)) = (path.display(), old.size);
        let has_fewer_mips = old.levels > 1 && shape.levels < shape.all_levels();
        let mips = if has_fewer_mips { ", or --mipmaps adds the smallest mips" } else { "" };
        notes.warn(Loss::Size, input, format!(
            "it is {width}×{height}, but {path} is {old_width}×{old_height}: --resize {old_width}x{old_height} restores that size{mips}"
        ));
    }
    if matches!(target.codec, Codec::Blocks(_)) && (width % 4 != 0 || height % 4 != 0) {
        notes.warn(Loss::Blocks, input, format!(
            "it is {width}×{height}, but Direct3D wants multiples of 4 in a block format: --pad extends the edges"
        ));
    }
    Ok(())
}
