//! One result of `png2dds`: reading its pictures, changing them, and storing them.

use std::path::Path;

use gamelib::{Error, Image, Result};

use crate::compare::compare;
use crate::edits::Edits;
use crate::encode::Layer;
use crate::header::{Kind, Shape};
use crate::input::Signature;
use crate::losses::check_losses;
use crate::notes::{Loss, Notes};
use crate::open::DdsFile;
use crate::picture::{Picture, Precision, Sample};
use crate::profile::Profile;
use crate::recipe::Recipe;
use crate::request::{Inputs, Original, Wishes};
use crate::resample::Meaning;
use crate::source::{self, Survey};
use crate::stored::Stored;
use crate::target::Target;

/// What all results of a run share.
pub(crate) struct Conversion {
    pub wishes: Wishes,
    pub edits: Edits,
    /// The picture of `--alpha-from`.
    pub grey: Option<Image>,
    pub compare: bool,
}

/// A picture that is ready to be stored.
struct Prepared<T> {
    picture: Picture<T>,
    meaning: Meaning,
    /// That of the file which it came from.
    precision: Precision,
}

impl Conversion {
    fn survey(&self, path: &Path) -> Option<Survey> {
        source::survey(path, self.edits.frame.unwrap_or(0))
    }

    /// What the result is to be, and whether its pictures must be floats on their way there.
    fn plan(&self, recipe: &Recipe) -> Result<(Target, bool)> {
        let (mut precision, mut has_deep_profile) = (Precision::Byte, false);
        for survey in recipe.files().filter_map(|path| self.survey(path)) {
            precision = precision.max(survey.precision);
            has_deep_profile |= survey.precision > Precision::Byte && survey.profile.is_some();
        }
        let first = &recipe.pictures[0].0;
        let dds = DdsFile::open(first).ok().map(Original::of);
        let is_only_file =
            recipe.files().chain(recipe.original.iter().map(|it| &*it.0)).all(|it| it == first);
        let inputs = Inputs {
            kind: recipe.kind,
            pictures: recipe.pictures.len(),
            precision,
            dds,
            is_only_file,
            alpha_is_changed: self.edits.change_alpha(),
            is_resized: self.edits.change_size(),
        };
        let original = recipe.original.as_ref().map(|(_, original)| original);
        let target = Target::new(self.wishes, original, &inputs)?;
        let has_deep_original =
            original.is_some_and(|it| it.header.codec().is_some_and(|it| it.is_deep()));
        let needs_floats = precision.is_float()
            || has_deep_profile
            || target.codec.is_deep() && (precision > Precision::Byte || has_deep_original);
        Ok((target, needs_floats))
    }

    /// About the most memory that `convert` holds at once.
    pub fn memory(&self, recipe: &Recipe) -> u64 {
        let first = &recipe.pictures[0].0;
        let (Some(survey), Ok((target, needs_floats))) = (self.survey(first), self.plan(recipe))
        else {
            return 0;
        };
        let shape = target.shape(recipe.kind, self.edits.size(survey.size), recipe.pictures.len());
        let [before, after] = [survey.size, shape.size].map(|(width, height)| width * height);
        let texel = if needs_floats { 16 } else { 4 };
        let decoded = if needs_floats { 2 * texel } else { texel };
        let reading =
            (survey.bytes_to_read + decoded * before).max(texel * (before + before.max(after)));
        let slices = if shape.kind == Kind::Volume { shape.pictures } else { 1 };
        let held =
            texel * after * slices + if shape.levels > 1 { texel * after * slices / 2 } else { 0 };
        let (file, sheet) = (target.file_bytes(shape), if self.compare { 32 * after } else { 0 });
        let waiting = if shape.pictures > 1 { file + held } else { 0 };
        let has_stored = recipe.original.is_some() || Signature::of(first) == Signature::Dds;
        let stored = if has_stored { (2 * texel + 2 * slices) * after } else { 0 };
        (reading + waiting).max(held + file + sheet.max(stored)) as u64
    }

    /// The DDS file, and then the picture of `--compare`. Any error names a file.
    pub fn convert(&self, recipe: &Recipe, input: &Path, notes: &Notes) -> Result<Vec<Vec<u8>>> {
        let (target, needs_floats) = self.plan(recipe).map_err(|it| Error::in_file(input, it))?;
        if target.lacks_srgb {
            let name = target.header.format_name();
            let text = format!("{name} cannot be tagged as sRGB: --format bc7 can");
            notes.warn(Loss::Srgb, input, text);
        }
        match needs_floats {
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
        let (mut started, mut unfinished, mut source) = (None, None, None);
        for (place, (path, index)) in recipe.pictures.iter().enumerate() {
            let edits = (!recipe.borrows(path, input)).then_some(&self.edits);
            let Prepared { mut picture, meaning, precision } =
                self.prepare::<T>(path, *index, edits, target, notes)?;
            let (shape, file) = match &mut started {
                Some(started) => started,
                None => {
                    let shape = target.shape(recipe.kind, picture.size(), recipe.pictures.len());
                    recipe.check_shape(shape, target, input, notes)?;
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
            let layer = unfinished.get_or_insert_with(|| {
                let stored = self.stored(recipe, place, *shape, edits, target);
                Layer { slices: Vec::new(), meaning, stored }
            });
            for stored in &mut layer.stored {
                stored.compare(&mut picture, precision).map_err(|it| Error::in_file(input, it))?;
            }
            layer.slices.push(picture);
            let is_whole =
                |it: &mut Layer<T>| shape.kind != Kind::Volume || it.slices.len() == shape.pictures;
            if let Some(layer) = unfinished.take_if(is_whole) {
                let appended = target.append(file, *shape, layer, &|share| notes.advance(share));
                appended.map_err(|cause| Error::in_file(input, cause))?;
            }
        }
        let (shape, mut file) = started.expect("at least one picture");
        if let Some((path, _)) = recipe.original.as_ref().filter(|_| target.copies_header(shape)) {
            let appended = DdsFile::open(path).and_then(|mut it| it.append_rest(&mut file));
            appended.map_err(|cause| Error::in_file(path, cause))?;
        }
        let Some(source) = source else { return Ok(vec![file]) };
        let (figures, sheet) = compare(source, &file, target)?;
        let name = target.header.format_name();
        notes.set_result(format!("{}: {name}, {figures}\n", input.display()));
        Ok(vec![file, sheet])
    }

    /// The DDS files that the layer which starts at `place` takes unpainted texels from. A later
    /// one overrules an earlier one.
    fn stored<'a>(
        &self,
        recipe: &Recipe,
        place: usize,
        shape: Shape,
        edits: Option<&'a Edits>,
        target: &'a Target,
    ) -> Vec<Stored<'a>> {
        let open = |path: &Path, index: usize| {
            let file = target.open(path).ok()?;
            let depth = |it: Shape| if it.kind == Kind::Volume { it.pictures } else { 1 };
            let is_alike = file.shape.size == shape.size && depth(file.shape) == depth(shape);
            let is_whole = file.dds().picture_bytes(index + depth(shape) - 1, 0).is_ok();
            (is_alike && is_whole).then_some(file)
        };
        let (path, index) = &recipe.pictures[place];
        let original = recipe.original.as_ref().map(|(original, _)| original);
        let levels = if self.wishes.make_mips() { 1 } else { usize::MAX };
        let is_the_original =
            Some(path) == original && !edits.is_some_and(Edits::change_every_level);
        let of_input = open(path, *index).filter(|_| !is_the_original);
        let of_input = of_input.map(|file| Stored::new(file, *index, levels, target, edits));
        let of_original = original.and_then(|path| open(path, place));
        let of_original = of_original.map(|it| Stored::new(it, place, usize::MAX, target, None));
        of_input.into_iter().chain(of_original).collect()
    }

    /// Reads picture `index` of a file, and makes every change to it.
    fn prepare<T: Sample>(
        &self,
        path: &Path,
        index: usize,
        edits: Option<&Edits>,
        target: &Target,
        notes: &Notes,
    ) -> Result<Prepared<T>> {
        let named = |cause| Error::in_file(path, cause);
        let survey = self.survey(path).unwrap_or_default();
        let stated = target.meaning.or(self.edits.flip_green.then_some(Meaning::Numbers));
        let may_be_colors = stated.is_none_or(|it| it == Meaning::Srgb);
        let profile = survey.profile.as_ref().filter(|_| may_be_colors);
        let profile = profile.and_then(|bytes| Profile::read(bytes, path, notes));
        let mut picture = match Signature::of(path) {
            Signature::Dds => target
                .open(path)
                .and_then(|mut it| target.read(&mut it, index, 0))
                .map_err(named)?,
            _ => source::read(path, self.edits.frame.unwrap_or(0), profile.as_ref())?,
        };
        self.warn_of_what_is_not_read(path, &survey, notes);
        let stated = stated.or(survey.has_gamma_of_one.then_some(Meaning::Numbers));
        let mut meaning = stated.unwrap_or_else(|| Meaning::of(&picture));
        // A colour key is one of the stored colours, so the profile comes after it.
        if let Some(edits) = edits {
            edits.retouch(&mut picture, self.grey.as_ref()).map_err(named)?;
        }
        if meaning == Meaning::Srgb {
            meaning = convert_colors(&mut picture, &survey, profile.as_ref(), target);
        }
        if let Some(edits) = edits {
            edits.limit(&mut picture);
        }
        check_losses(&picture, target, path, notes)?;
        target.fit(&mut picture);
        let picture = self.edits.reshape(picture, target.filter(meaning));
        Ok(Prepared { picture, meaning, precision: survey.precision })
    }

    fn warn_of_what_is_not_read(&self, path: &Path, survey: &Survey, notes: &Notes) {
        if self.edits.frame.is_none() && source::has_more_frames(path) {
            let text = "it has several frames, and only the first is taken: --frame N chooses one";
            notes.warn(Loss::Pictures, path, text);
        }
        if survey.other_channels > 0 {
            let text = "it has channels besides colour and alpha, which are dropped: save each as a picture of its own";
            notes.warn(Loss::Channels, path, text);
        }
    }
}

/// Brings colours to sRGB, or for a float format HDR values to light. It gives what the values then
/// mean for an average: amounts of light are averaged as plain numbers.
fn convert_colors<T: Sample>(
    picture: &mut Picture<T>,
    survey: &Survey,
    profile: Option<&Profile>,
    target: &Target,
) -> Meaning {
    let is_float = survey.precision.is_float();
    let is_light = match profile {
        Some(profile) if is_float && profile.convert_to_light(picture) => true,
        Some(profile) if !(is_float && picture.is_hdr()) => {
            profile.convert(picture);
            false
        }
        _ => survey.is_light,
    };
    if target.codec.is_float() && (is_float || target.has_float_original) {
        return Meaning::Numbers;
    }
    if is_light {
        picture.encode_light();
    }
    Meaning::Srgb
}
