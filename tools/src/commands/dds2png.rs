//! The options of `dds2png`, and its steps from a DDS file to a picture file.

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use gamelib::{Error, Result};
use image::ImageFormat;

use crate::batch::{Batch, Job, Location, Plan, Reserve, part_name};
use crate::edit::TexelEdits;
use crate::log::{Log, Loss};
use crate::picture::{Picture, Sample};
use crate::read::{DdsFile, FileKind, Input, Source};
use crate::write::PictureWriter;

const EXAMPLES: &str = "\
Examples:
  dds2png hero.dds                 writes hero.png
  dds2png textures -o edit --all
  dds2png wall_n.dds --normal-map -o wall_n.tga
  dds2png sky.dds --type tiff
  dds2png hero.dds --mip 2 -o hero-quarter.png";

const EXTENSIONS: [&str; 9] = ["png", "tga", "bmp", "tif", "tiff", "webp", "jpg", "jpeg", "gif"];

/// Convert DDS files to PNG, TGA, BMP, TIFF, WebP, JPEG or GIF
#[derive(Parser)]
#[command(name = "dds2png", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    batch: Batch,
    /// The mip level to convert. Level 0 is the full size
    #[arg(long, value_name = "LEVEL", default_value_t = 0)]
    mip: usize,
    /// Write every face, array item or slice, as NAME.face0.png and so on
    #[arg(long)]
    all: bool,
    /// Compute blue from red and green, for a normal map
    #[arg(long)]
    normal_map: bool,
    #[command(flatten)]
    edits: TexelEdits,
    /// If the input has more than 8 bits per channel, always write a 16-bit PNG or a float TIFF
    #[arg(long)]
    deep: bool,
    /// The output's type, if -o does not name a file [default: png, or tiff for HDR values]
    #[arg(long = "type", value_name = "EXTENSION", value_parser = EXTENSIONS, ignore_case = true)]
    extension: Option<String>,
    /// Print the licences of the software in this program
    #[arg(long, exclusive = true)]
    licenses: bool,
}

/// Runs `dds2png`.
pub fn dds2png() -> ExitCode {
    gamelib::exit_status(Arguments::parse().run())
}

impl Arguments {
    fn run(&self) -> Result<()> {
        if self.licenses {
            return gamelib::text::print(gamelib::LICENSES);
        }
        let (batch, extension) = (&self.batch, self.extension.as_deref().unwrap_or("png"));
        let plan = Plan::new(&batch.inputs, batch.output.as_deref(), &["dds"], extension)?;
        plan.jobs.iter().try_for_each(|job| format_of(&job.outputs[0]).map(drop))?;
        let plan = plan.flat_map(|job| self.split(job));
        batch.execute(plan, &[], |job, log, reserve| Ok(vec![self.convert(job, log, reserve)?]))
    }

    /// Makes one job for each picture to write. The header decides the names of the outputs.
    fn split(&self, job: Job<Location>) -> Result<Vec<Job<usize>>> {
        let Job { inputs, mut outputs, detail: location } = job;
        let named = |cause| Error::in_file(&inputs[0], cause);
        let input = Input::open(&inputs[0]).map_err(|cause| named(Error::from(cause)))?;
        if input.kind != FileKind::Dds {
            return Ok(vec![Job { inputs, outputs, detail: 0 }]);
        }
        let file = DdsFile::new(&input).map_err(named)?;
        let count = if self.all { file.count_pictures(self.mip).map_err(named)? } else { 1 };
        let may_choose_type =
            self.extension.is_none() && !location.has_named_output && !self.edits.clamp;
        if may_choose_type && (0..count).any(|it| file.is_hdr(it, self.mip).unwrap_or(false)) {
            outputs[0].set_extension("tiff");
        }
        let part = |index| {
            let output = match count {
                1 => outputs[0].clone(),
                _ => part_name(&outputs[0], file.shape.kind, index, count),
            };
            Job { inputs: inputs.clone(), outputs: vec![output], detail: index }
        };
        Ok((0..count).map(part).collect())
    }

    fn convert(&self, job: &Job<usize>, log: &Log, reserve: Reserve) -> Result<Vec<u8>> {
        let (input, format) = (&job.inputs[0], format_of(&job.outputs[0])?);
        let named = |cause| Error::in_file(input, cause);
        let source = Source::open(input, 0).map_err(named)?;
        let ((width, height), precision) = (source.metadata.size, source.metadata.precision);
        let texels = (width * height) as u64 >> (2 * self.mip.min(16));
        reserve(texels * if precision.is_deep() { 48 } else { 16 })?;
        let writer = PictureWriter { format, always_deep: self.deep, input, log };
        if precision.is_deep() {
            let picture = self.read(&source, job.detail, log).map_err(named)?;
            return writer.encode_deep(picture, precision).map_err(named);
        }
        self.read(&source, job.detail, log).and_then(|it| writer.encode_bytes(it)).map_err(named)
    }

    /// Reads picture `index` of a file, and changes it as the options ask.
    fn read<T: Sample>(&self, source: &Source, index: usize, log: &Log) -> Result<Picture<T>> {
        // Some games store other picture formats with the extension `.dds`.
        let mut picture = if matches!(source.input.kind, FileKind::Picture(_)) && self.mip == 0 {
            let profile =
                if self.normal_map || self.edits.flip_green { None } else { source.profile(log) };
            let mut picture = source.read(profile.as_ref())?;
            if let Some(profile) = profile.filter(|_| !picture.is_hdr()) {
                profile.convert(&mut picture);
            }
            picture
        } else {
            let file = DdsFile::new(&source.input)?;
            let count = file.shape.pictures_at(self.mip.min(file.shape.levels));
            if count > 1 && !self.all {
                let part = file.shape.kind.part();
                let text = format!(
                    "it has {count} {part}s, and only the first is taken: --all writes each"
                );
                log.warn(Loss::Pictures, &source.input.path, text);
            }
            file.picture(index, self.mip)?
        };
        if self.normal_map {
            picture.reconstruct_blue();
        }
        self.edits.apply(&mut picture);
        Ok(picture)
    }
}

fn format_of(output: &Path) -> Result<ImageFormat> {
    let is_known =
        |it: &&std::ffi::OsStr| EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known));
    output.extension().filter(is_known).and_then(ImageFormat::from_extension).ok_or_else(|| {
        let (output, known) = (output.display(), EXTENSIONS.join(", ."));
        Error::usage(format!("{output}: the extension must be one of .{known}"))
    })
}
