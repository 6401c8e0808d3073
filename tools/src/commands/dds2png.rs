//! `dds2png`.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use gamelib::{Error, Result};
use image::{DynamicImage, ImageBuffer, ImageFormat, RgbaImage};

use crate::batch::Batch;
use crate::input::Signature;
use crate::losses::{clamping, only_channel_lost};
use crate::notes::{Loss, Notes};
use crate::open::DdsFile;
use crate::originals::part_name;
use crate::picture::{Picture, Precision, Sample};
use crate::plan::{Found, Job};
use crate::profile::Profile;
use crate::write::finish_writing_on_signals;
use crate::{source, tga};

const EXAMPLES: &str = "\
Examples:
  dds2png hero.dds                 writes hero.png
  dds2png textures -o edit --all
  dds2png wall_n.dds --normal-map -o wall_n.tga
  dds2png sky.dds --type tiff
  dds2png hero.dds --mip 2 -o hero-quarter.png";

const EXTENSIONS: [&str; 9] = ["png", "tga", "bmp", "tif", "tiff", "webp", "jpg", "jpeg", "gif"];
const JPEG_QUALITY: u8 = 95;
const GIF_COLORS: usize = 256;

/// Convert DDS files to PNG, TGA, BMP, TIFF, WebP, JPEG or GIF, as the extension of -o says
#[derive(Parser)]
#[command(name = "dds2png", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    batch: Batch,
    /// The mip level to take; 0 is the full size
    #[arg(long, value_name = "LEVEL", default_value_t = 0)]
    mip: usize,
    /// Write every face, array item or slice, as NAME.face0.png and so on
    #[arg(long)]
    all: bool,
    /// Work out blue from red and green
    #[arg(long)]
    normal_map: bool,
    /// Turn the picture upside down
    #[arg(long)]
    flip_y: bool,
    /// Invert green, to turn a normal map from Direct3D's convention to OpenGL's or back
    #[arg(long)]
    flip_green: bool,
    /// Cut off HDR values at 0 and 1
    #[arg(long)]
    clamp: bool,
    /// For a format of more than 8 bits a channel, always write 16 in PNG, and floats in TIFF
    #[arg(long)]
    deep: bool,
    /// The kind of picture, where -o names no file [default: png, or tiff for HDR values]
    #[arg(long = "type", value_name = "EXTENSION", value_parser = EXTENSIONS, ignore_case = true)]
    extension: Option<String>,
    /// Print the licences of what this program contains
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
        finish_writing_on_signals();
        let plan = self.batch.plan(&["dds"], self.extension.as_deref().unwrap_or("png"))?;
        plan.jobs.iter().try_for_each(|job| format_of(&job.outputs[0]).map(drop))?;
        let convert = |job: &Job<usize>, notes: &Notes| Ok(vec![self.convert(job, notes)?]);
        self.batch.execute(plan.refine(|job| self.parts(job)), &[], |job| self.memory(job), convert)
    }

    /// One job for each picture that is wanted of a file.
    fn parts(
        &self,
        Job { inputs, mut outputs, detail: found }: Job<Found>,
    ) -> Result<Vec<Job<usize>>> {
        if Signature::of(&inputs[0]) != Signature::Dds {
            return Ok(vec![Job { inputs, outputs, detail: 0 }]);
        }
        let named = |cause| Error::in_file(&inputs[0], cause);
        let mut file = DdsFile::open(&inputs[0]).map_err(named)?;
        let count = if self.all { file.whole_pictures(self.mip).map_err(named)? } else { 1 };
        let may_choose_type = self.extension.is_none() && !found.has_named_output && !self.clamp;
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

    fn memory(&self, job: &Job<usize>) -> u64 {
        source::survey(&job.inputs[0], 0).map_or(0, |survey| {
            let texels = (survey.size.0 * survey.size.1) as u64 >> (2 * self.mip.min(16));
            texels * if survey.precision > Precision::Byte { 48 } else { 16 }
        })
    }

    fn convert(&self, job: &Job<usize>, notes: &Notes) -> Result<Vec<u8>> {
        let (input, format) = (&job.inputs[0], format_of(&job.outputs[0])?);
        let precision = source::survey(input, 0).unwrap_or_default().precision;
        let written = match precision {
            Precision::Byte => write_bytes(self.read(job, notes)?, format, input, notes),
            _ => self.write_deep(self.read(job, notes)?, precision, format, input, notes),
        };
        written.map_err(|cause| Error::in_file(input, cause))
    }

    /// The picture of a job, with the changes that the options ask for. Any error names the file.
    fn read<T: Sample>(&self, job: &Job<usize>, notes: &Notes) -> Result<Picture<T>> {
        let input = &job.inputs[0];
        let mut picture = match Signature::of(input) {
            // Some games keep other kinds of picture under the extension `.dds`.
            Signature::Picture(_) if self.mip == 0 => {
                let profile = source::survey(input, 0).and_then(|survey| survey.profile);
                let profile = profile.filter(|_| !self.normal_map && !self.flip_green);
                let profile = profile.and_then(|bytes| Profile::read(&bytes, input, notes));
                let mut picture = source::read(input, 0, profile.as_ref())?;
                if let Some(profile) = profile.filter(|_| !picture.is_hdr()) {
                    profile.convert(&mut picture);
                }
                picture
            }
            _ => self.read_dds(job, notes).map_err(|cause| Error::in_file(input, cause))?,
        };
        if self.normal_map {
            picture.restore_normals();
        }
        if self.flip_y {
            picture.flip();
        }
        if self.flip_green {
            picture.flip_green();
        }
        if self.clamp {
            picture.clamp();
        }
        Ok(picture)
    }

    fn read_dds<T: Sample>(&self, job: &Job<usize>, notes: &Notes) -> Result<Picture<T>> {
        let mut file = DdsFile::open(&job.inputs[0])?;
        let count = file.shape.pictures_at(self.mip.min(file.shape.levels));
        if count > 1 && !self.all {
            let part = file.shape.kind.part();
            let text =
                format!("it has {count} {part}s, and only the first is taken: --all writes each");
            notes.warn(Loss::Pictures, &job.inputs[0], text);
        }
        file.picture(job.detail, self.mip)
    }

    /// Writes as many bits as the picture needs, if `format` has them.
    fn write_deep(
        &self,
        picture: Picture<f32>,
        precision: Precision,
        format: ImageFormat,
        input: &Path,
        notes: &Notes,
    ) -> Result<Vec<u8>> {
        if format == ImageFormat::Tiff && (self.deep || precision.is_float()) {
            return encode(&DynamicImage::ImageRgba32F(buffer(picture, |it| it)), format);
        }
        if let Some(text) = clamping(&picture, [true; 4], "--type tiff (or -o NAME.tiff)")? {
            notes.warn(Loss::Range, input, text);
        }
        let needs_bits = !fits_in_bytes(&picture, precision);
        if matches!(format, ImageFormat::Png | ImageFormat::Tiff) && (self.deep || needs_bits) {
            return encode(&DynamicImage::ImageRgba16(buffer(picture, f32::word)), format);
        }
        if needs_bits {
            notes.warn(
                Loss::Range,
                input,
                "its channels are rounded to 8 bits: PNG and TIFF keep more",
            );
        }
        write_bytes(picture.convert(), format, input, notes)
    }
}

/// Whether every value is a byte, as nearly as the file could store one.
fn fits_in_bytes(picture: &Picture<f32>, precision: Precision) -> bool {
    // A half has only eleven bits.
    let slack = 255.0 / if precision == Precision::Half { 2048.0 } else { 2.0 * 65535.0 };
    let is_byte = |it: &f32| (it.level().clamp(0.0, 255.0) - f64::from(it.byte())).abs() <= slack;
    picture.texels.as_flattened().iter().all(is_byte)
}

fn write_bytes(
    picture: Picture<u8>,
    format: ImageFormat,
    input: &Path,
    notes: &Notes,
) -> Result<Vec<u8>> {
    match format {
        ImageFormat::Png => return picture.into_image().to_png(),
        ImageFormat::Jpeg if only_channel_lost(&picture, [true, true, true, false]).is_some() => {
            return Err(Error::new(
                "the result would be blank, as JPEG has no alpha: -o NAME.png keeps it",
            ));
        }
        ImageFormat::Jpeg if !picture.is_opaque() => {
            notes.warn(
                Loss::Alpha,
                input,
                "its alpha is dropped, as JPEG has none: -o NAME.png keeps it",
            );
        }
        ImageFormat::Gif if !fits_in_gif(&picture) => {
            let text = "GIF has 256 colours, and alpha only on or off: -o NAME.png keeps all";
            notes.warn(Loss::Alpha, input, text);
        }
        _ => {}
    }
    let picture = DynamicImage::ImageRgba8(buffer(picture, |it| it));
    let mut file = encode(&picture, format)?;
    if format == ImageFormat::Tga {
        tga::retain_clear_alpha(&RgbaImage::from(picture), &mut file);
    }
    Ok(file)
}

fn fits_in_gif(picture: &Picture<u8>) -> bool {
    let mut colors = BTreeSet::new();
    picture.texels.iter().all(|texel| {
        colors.insert(texel);
        colors.len() <= GIF_COLORS && matches!(texel[3], 0 | 255)
    })
}

fn buffer<T, U>(picture: Picture<T>, sample: impl Fn(T) -> U) -> ImageBuffer<image::Rgba<U>, Vec<U>>
where
    image::Rgba<U>: image::Pixel<Subpixel = U>,
{
    let samples = picture.texels.into_flattened().into_iter().map(sample).collect();
    ImageBuffer::from_raw(picture.width as u32, picture.height as u32, samples).expect("its size")
}

fn format_of(output: &Path) -> Result<ImageFormat> {
    let is_known =
        |it: &&std::ffi::OsStr| EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known));
    output.extension().filter(is_known).and_then(ImageFormat::from_extension).ok_or_else(|| {
        let (output, known) = (output.display(), EXTENSIONS.join(", ."));
        Error::usage(format!("{output}: the extension must be one of .{known}"))
    })
}

fn encode(picture: &DynamicImage, format: ImageFormat) -> Result<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let written = match format {
        ImageFormat::Jpeg => {
            let encoder =
                image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
            picture.to_rgb8().write_with_encoder(encoder)
        }
        _ => picture.write_to(&mut file, format),
    };
    written.map_err(|cause| Error::new(format!("cannot encode it: {cause}")))?;
    Ok(file.into_inner())
}
