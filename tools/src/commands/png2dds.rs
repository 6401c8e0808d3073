//! `png2dds`: its options, and which inputs go into which result.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use gamelib::{Error, Result};
use image::ImageFormat;

use crate::batch::Batch;
use crate::conversion::Conversion;
use crate::edits::Edits;
use crate::header::Kind;
use crate::header_choice::cannot_write;
use crate::input::Signature;
use crate::notes::Notes;
use crate::open::DdsFile;
use crate::originals::{Originals, whole_name};
use crate::picture::Picture;
use crate::plan::{Found, Job, Plan, identity, is_picture};
use crate::recipe::Recipe;
use crate::request::{Inputs, Original, Wishes};
use crate::source;
use crate::target::Target;
use crate::write::finish_writing_on_signals;

const EXAMPLES: &str = "\
Examples:
  png2dds hero.png                          writes hero.dds, 32-bit ARGB
  png2dds art -o build --format bc7 --srgb --mipmaps
  png2dds edit --like textures -o mod       each file as its original is
  png2dds wall_n.tga --format bc5 --normal-map --mipmaps
  png2dds height.png --format bc7 --data --mipmaps
  png2dds px.png nx.png py.png ny.png pz.png nz.png --cube -o sky.dds
  png2dds smoke.jpg --alpha-from mask.png
  png2dds old.bmp --color-key FF00FF -o sprites/old.dds";

/// Of two files in a folder that would have one result, the one in the earlier group is taken.
const EXTENSIONS: [&[&str]; 3] =
    [&["png", "jpg", "jpeg", "bmp"], &["tga", "webp", "tif", "tiff", "gif", "hdr"], &["dds"]];
/// Kinds of picture that the `image` crate does not know.
const OTHER_EXTENSIONS: [&str; 7] = ["ktx", "ktx2", "psd", "svg", "heic", "jxl", "pvr"];
const COMPARISON: &str = "compare.png";

/// Convert PNG, JPEG, BMP, TGA, WebP, TIFF, GIF, HDR and DDS pictures to DDS
#[derive(Parser)]
#[command(name = "png2dds", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    batch: Batch,
    /// Take the format, the header and all that is not painted from this DDS file, or from the file
    /// of the same name in this folder
    #[arg(long, value_name = "ORIGINAL")]
    like: Option<PathBuf>,
    /// Make one cube map of six inputs, in the order +X −X +Y −Y +Z −Z
    #[arg(long)]
    cube: bool,
    /// Print the PSNR, and write source, result and difference side by side to NAME.compare.png
    #[arg(long)]
    compare: bool,
    /// Print the licences of what this program contains
    #[arg(long, exclusive = true)]
    licenses: bool,
    #[command(flatten)]
    wishes: Wishes,
    #[command(flatten)]
    edits: Edits,
}

/// Runs `png2dds`.
pub fn png2dds() -> ExitCode {
    gamelib::exit_status(run(Arguments::parse()))
}

fn run(Arguments { batch, like, cube, compare, licenses, wishes, edits }: Arguments) -> Result<()> {
    if licenses {
        return gamelib::text::print(gamelib::LICENSES);
    }
    if like.is_none() && Target::new(wishes, None, &Inputs::ONE_PICTURE)?.lacks_srgb {
        return Err(Error::usage(
            "--srgb needs one of the formats argb8, abgr8, xrgb8, bc1, bc2, bc3 and bc7",
        ));
    }
    finish_writing_on_signals();
    let originals = like.as_deref().map(Originals::new).transpose()?;
    let mut plan = batch.plan(&EXTENSIONS.concat(), "dds")?;
    plan.jobs.iter().try_for_each(check_extension)?;
    let mut plan = if cube {
        one_cube(plan, &batch.inputs, originals.as_ref())?
    } else {
        skip_in_folders(&mut plan, &batch, like.as_deref());
        gather_parts(plan.refine(|job| Ok(vec![one_part(job, originals.as_ref())?])))
    };
    if compare {
        plan.jobs
            .iter_mut()
            .for_each(|job| job.outputs.push(job.outputs[0].with_extension(COMPARISON)));
    }
    let used = plan.jobs.iter().filter_map(|job| Some(job.detail.original.as_ref()?.0.clone()));
    let also_read = Vec::from_iter(used.chain(edits.alpha_from.clone()));
    let grey = edits.alpha_from.as_deref().map(|path| source::read::<u8>(path, 0, None));
    let grey = grey.transpose()?.map(Picture::into_image);
    let conversion = Conversion { wishes, edits, grey, compare };
    let convert =
        |job: &Job<Recipe>, notes: &Notes| conversion.convert(&job.detail, &job.inputs[0], notes);
    batch.execute(plan, &also_read, |job| conversion.memory(&job.detail), convert)
}

/// Games give their textures many extensions, but that of another kind of picture is a mistake.
fn check_extension(Job { inputs, outputs, .. }: &Job<Found>) -> Result<()> {
    let extension = outputs[0].extension().unwrap_or_default();
    let is_other = ImageFormat::from_extension(extension).is_some_and(|it| it != ImageFormat::Dds)
        || OTHER_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
    // Replacing the input is the worse mistake, and has an error of its own.
    if is_other && identity(&outputs[0]) != identity(&inputs[0]) {
        return Err(Error::usage(format!(
            "{}: png2dds writes only DDS files: end -o with .dds, or use dds2png for a picture",
            outputs[0].display()
        )));
    }
    Ok(())
}

/// Leaves out what only lies in an input folder: results, originals, and second copies of a picture.
fn skip_in_folders(plan: &mut Plan<Found>, batch: &Batch, like: Option<&Path>) {
    let group = |job: &Job<Found>| EXTENSIONS.iter().position(|it| is_picture(&job.inputs[0], it));
    let inputs = Vec::from_iter(batch.inputs.iter().map(|it| identity(it)));
    let others = batch.output.as_deref().into_iter().chain(like).map(identity);
    let others =
        Vec::from_iter(others.filter(|other| !inputs.iter().any(|it| it.starts_with(other))));
    let had_jobs = !plan.jobs.is_empty();
    plan.skip(|job| {
        let input = identity(&job.inputs[0]);
        let is_result =
            input == identity(&job.outputs[0]) || others.iter().any(|it| input.starts_with(it));
        let is_comparison = input.to_string_lossy().ends_with(&format!(".{COMPARISON}"));
        job.detail.in_folder && (is_comparison || group(job) == Some(2) && is_result)
    });
    if had_jobs && plan.jobs.is_empty() {
        let problem = "it has no pictures but DDS files, which are converted only into another folder: name one with -o";
        plan.rest.problems.push(Error::in_file(&batch.inputs[0], problem));
    }

    let mut first = BTreeMap::new();
    for job in plan.jobs.iter().filter(|job| job.detail.in_folder && !job.detail.has_named_output) {
        let entry = (group(job), job.inputs[0].clone());
        let best = first.entry(job.inputs[0].with_extension("")).or_insert(entry.clone());
        *best = entry.min(best.clone());
    }
    let mut warnings = Vec::new();
    plan.skip(|job| match first.get(&job.inputs[0].with_extension("")) {
        Some((best, taken)) if job.detail.in_folder && *best < group(job) => {
            let text =
                format!("skipped for {}: name it as an input to convert it", taken.display());
            warnings.extend((group(job) == Some(1)).then(|| Error::in_file(&job.inputs[0], text)));
            true
        }
        _ => false,
    });
    plan.rest.warnings = warnings;
}

fn open_original(path: PathBuf) -> Result<(PathBuf, Original)> {
    match DdsFile::open(&path) {
        Ok(file) => Ok((path, Original::of(file))),
        Err(cause) => {
            let cause = cause.to_string();
            let unread = cause
                .strip_prefix("the DDS format ")
                .and_then(|it| it.split_once(" is not supported"));
            let cause = unread.map_or(cause.clone(), |(name, _)| {
                format!("{}, without --like", cannot_write(name))
            });
            Err(Error::new(format!("its original {}: {cause}", path.display())))
        }
    }
}

fn one_cube(
    mut plan: Plan<Found>,
    inputs: &[PathBuf],
    originals: Option<&Originals>,
) -> Result<Plan<Recipe>> {
    if inputs.len() != 6 || plan.rest.has_folders {
        return Err(Error::usage("--cube needs six files, in the order +X −X +Y −Y +Z −Z"));
    }
    let Job { outputs: mut first, detail: found, .. } = plan.jobs.remove(0);
    if let Some((whole, _)) = whole_name(&first[0]).filter(|_| !found.has_named_output) {
        first[0] = whole;
    }
    let name = Path::new(first[0].file_name().unwrap_or_default());
    let original =
        originals.map(|it| it.find(&inputs[0].with_file_name(name), name).and_then(open_original));
    let original = original.transpose().map_err(|cause| Error::in_file(&inputs[0], cause))?;
    let pictures = inputs.iter().map(|input| (input.clone(), 0)).collect();
    let detail = Recipe { kind: Kind::Cube, pictures, original };
    Ok(Plan { jobs: vec![Job { inputs: inputs.into(), outputs: first, detail }], rest: plan.rest })
}

/// The recipe for one input. With it comes the input's place, if that is one picture of an original
/// that has several; the recipe then still takes the others from the original.
fn one_part(
    job: Job<Found>,
    originals: Option<&Originals>,
) -> Result<Job<(Recipe, Option<usize>)>> {
    let Job { inputs, mut outputs, detail: found } = job;
    let (input, named) = (&inputs[0], |cause| Error::in_file(&inputs[0], cause));
    let all_of = |path: &Path| {
        let file = DdsFile::open(path)?;
        let pictures = (0..file.whole_pictures(0)?).map(|index| (path.to_path_buf(), index));
        Ok((file.shape.kind, Vec::from_iter(pictures)))
    };
    let (mut kind, mut pictures) = match Signature::of(input) {
        Signature::Dds => all_of(input).map_err(named)?,
        _ => (Kind::Picture, vec![(input.clone(), 0)]),
    };
    let (mut original, mut index) = (None, 0);
    if let Some(originals) = originals {
        let own = originals.find(input, &found.name);
        let may_be_part = own.is_err() || matches!(originals, Originals::One(_));
        let whole = whole_name(input)
            .filter(|_| may_be_part)
            .and_then(|(whole, index)| Some((originals.find(&whole, &found.name).ok()?, index)));
        let path = whole.clone().map_or(own, |(path, _)| Ok(path));
        let (path, opened) = path.and_then(open_original).map_err(named)?;
        if let Some((_, part)) = whole.filter(|_| opened.shape.pictures > 1) {
            index = part;
            if let Some((whole, _)) = whole_name(&outputs[0]).filter(|_| !found.has_named_output) {
                outputs[0] = whole;
            }
        }
        original = Some((path, opened));
    }
    let whole = original.as_ref().filter(|(_, it)| it.shape.pictures > 1 && pictures.len() == 1);
    if let Some((path, _)) = whole {
        (kind, pictures) = all_of(path).map_err(|cause| Error::in_file(path, cause))?;
        let problem = format!("{} has no {} {index}", path.display(), kind.part());
        *pictures.get_mut(index).ok_or_else(|| named(Error::new(problem)))? = (input.clone(), 0);
    }
    let place = whole.map(|_| index);
    Ok(Job { inputs, outputs, detail: (Recipe { kind, pictures, original }, place) })
}

/// Makes one job of those that give different pictures to the same result.
fn gather_parts(plan: Plan<(Recipe, Option<usize>)>) -> Plan<Recipe> {
    let (mut jobs, mut wholes) = (Vec::<Job<Recipe>>::new(), BTreeMap::new());
    for Job { inputs, outputs, detail: (recipe, place) } in plan.jobs {
        if let (Some(place), Some((original, _))) = (place, &recipe.original) {
            // An original is found in any letter case, so its parts may differ in theirs.
            let output = outputs[0].to_string_lossy().to_lowercase();
            let at = *wholes.entry((output, original.clone())).or_insert(jobs.len());
            if let Some(job) =
                jobs.get_mut(at).filter(|it| it.detail.pictures[place].0 == *original)
            {
                job.detail.pictures[place] = (inputs[0].clone(), 0);
                job.inputs.extend(inputs);
                continue;
            }
        }
        jobs.push(Job { inputs, outputs, detail: recipe });
    }
    Plan { jobs, rest: plan.rest }
}
