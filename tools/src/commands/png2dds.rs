//! The options of `png2dds`, and the rules for which files in a folder it converts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use gamelib::{Error, Result};
use image::ImageFormat;

use super::assembly::{Assembly, assemble, assemble_cube};
use super::conversion::{Conversion, Settings};
use crate::batch::{Batch, Job, Location, Originals, Plan, canonical_path, has_extension};
use crate::choose::{InputSummary, OutputOptions, Target};
use crate::edit::Edits;
use crate::read::Source;

const EXAMPLES: &str = "\
Examples:
  png2dds hero.png                          writes hero.dds, 32-bit ARGB
  png2dds art -o build --format bc7 --srgb --mipmaps
  png2dds edit --like textures -o mod       stores each file like its original
  png2dds wall_n.tga --format bc5 --normal-map --mipmaps
  png2dds height.png --format bc7 --data --mipmaps
  png2dds px.png nx.png py.png ny.png pz.png nz.png --cube -o sky.dds
  png2dds smoke.jpg --alpha-from mask.png
  png2dds old.bmp --color-key FF00FF -o sprites/old.dds";

/// If two files in a folder would have the same output, the file from the earlier group is taken.
const EXTENSIONS: [&[&str]; 3] =
    [&["png", "jpg", "jpeg", "bmp"], &["tga", "webp", "tif", "tiff", "gif", "hdr"], &["dds"]];
/// These are picture formats that the `image` crate does not know.
const OTHER_EXTENSIONS: [&str; 7] = ["ktx", "ktx2", "psd", "svg", "heic", "jxl", "pvr"];
const COMPARISON: &str = "compare.png";

/// Convert PNG, JPEG, BMP, TGA, WebP, TIFF, GIF, HDR and DDS pictures to DDS
#[derive(Parser)]
#[command(name = "png2dds", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    batch: Batch,
    /// Copy the format, the header and all unchanged texels from this DDS file. If ORIGINAL is a
    /// folder, use its file with the same name as the input
    #[arg(long, value_name = "ORIGINAL")]
    like: Option<PathBuf>,
    /// Make one cube map from six inputs, in the order +X −X +Y −Y +Z −Z
    #[arg(long)]
    cube: bool,
    /// Print the PSNR, and write the source, the result and their difference to NAME.compare.png
    #[arg(long)]
    compare: bool,
    /// Print the licences of the software in this program
    #[arg(long, exclusive = true)]
    licenses: bool,
    #[command(flatten)]
    options: OutputOptions,
    #[command(flatten)]
    edits: Edits,
}

/// Runs `png2dds`.
pub fn png2dds() -> ExitCode {
    gamelib::exit_status(run())
}

fn run() -> Result<()> {
    let Arguments { batch, like, cube, compare, licenses, options, edits } = Arguments::parse();
    if licenses {
        return gamelib::text::print(gamelib::LICENSES);
    }
    if like.is_none() && Target::new(options, None, &InputSummary::default())?.lacks_srgb {
        let problem = "--srgb needs one of the formats argb8, abgr8, xrgb8, bc1, bc2, bc3 and bc7";
        return Err(Error::usage(problem));
    }
    let originals = like.as_deref().map(Originals::new).transpose()?;
    let mut plan = Plan::new(&batch.inputs, batch.output.as_deref(), &EXTENSIONS.concat(), "dds")?;
    plan.jobs.iter().try_for_each(check_extension)?;
    let mut plan = if cube {
        assemble_cube(plan, &batch.inputs, originals.as_ref())?
    } else {
        skip_in_folders(&mut plan, &batch, like.as_deref());
        assemble(plan, originals.as_ref())
    };
    if compare {
        for Job { outputs, .. } in &mut plan.jobs {
            outputs.push(outputs[0].with_extension(COMPARISON));
        }
    }
    let used = plan.jobs.iter().filter_map(|job| job.detail.original.clone());
    let also_read = Vec::from_iter(used.chain(edits.alpha_from.clone()));
    let read = |path| {
        let picture = Source::open(path, 0).and_then(|source| source.read::<u8>(None));
        picture.map(|it| it.into_image()).map_err(|cause| Error::in_file(path, cause))
    };
    let alpha_picture = edits.alpha_from.as_deref().map(read).transpose()?;
    let settings = Settings { options, edits, alpha_picture, compare };
    batch.execute(plan, &also_read, |job: &Job<Assembly>, log, reserve| {
        let conversion = Conversion::open(&settings, job.detail.clone(), &job.inputs[0], log)?;
        reserve(conversion.memory())?;
        conversion.convert()
    })
}

/// Games use many extensions for DDS files, so we refuse only those of other picture formats.
fn check_extension(Job { inputs, outputs, .. }: &Job<Location>) -> Result<()> {
    let extension = outputs[0].extension().unwrap_or_default();
    let is_other = ImageFormat::from_extension(extension).is_some_and(|it| it != ImageFormat::Dds)
        || OTHER_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
    // Replacing the input is a worse mistake, and it gets its own error later.
    if is_other && canonical_path(&outputs[0]) != canonical_path(&inputs[0]) {
        return Err(Error::usage(format!(
            "{}: png2dds writes only DDS files: end -o with .dds, or use dds2png for a picture",
            outputs[0].display()
        )));
    }
    Ok(())
}

/// Skips the files in an input folder that are earlier outputs, originals, or copies of a picture.
fn skip_in_folders(plan: &mut Plan<Location>, batch: &Batch, like: Option<&Path>) {
    let group =
        |job: &Job<Location>| EXTENSIONS.iter().position(|it| has_extension(&job.inputs[0], it));
    let inputs = Vec::from_iter(batch.inputs.iter().map(|it| canonical_path(it)));
    let others = batch.output.as_deref().into_iter().chain(like).map(canonical_path);
    let others =
        Vec::from_iter(others.filter(|other| !inputs.iter().any(|it| it.starts_with(other))));
    let had_jobs = !plan.jobs.is_empty();
    plan.skip(|job| {
        let input = canonical_path(&job.inputs[0]);
        let is_result = input == canonical_path(&job.outputs[0])
            || others.iter().any(|it| input.starts_with(it));
        let is_comparison = input.to_string_lossy().ends_with(&format!(".{COMPARISON}"));
        job.detail.in_folder && (is_comparison || group(job) == Some(2) && is_result)
    });
    if had_jobs && plan.jobs.is_empty() {
        let problem = "it has no pictures but DDS files, which are converted only into another folder: name one with -o";
        plan.summary.problems.push(Error::in_file(&batch.inputs[0], problem));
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
    plan.summary.warnings = warnings;
}
