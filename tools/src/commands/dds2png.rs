//! `dds2png`.

use std::io::Cursor;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use gamelib::{Error, Result};
use image::{DynamicImage, ImageBuffer, ImageFormat};

use crate::batch::Batch;
use crate::codec::Codec;
use crate::notes::{Loss, Notes};
use crate::open::DdsFile;
use crate::originals::part_name;
use crate::picture::{Picture, Sample};
use crate::plan::{Found, Job};
use crate::source::{self, Signature};
use crate::write::clean_up_on_signals;

const EXAMPLES: &str = "\
Examples:
  dds2png hero.dds                 writes hero.png
  dds2png textures -o edit --all
  dds2png wall_n.dds --normal-map -o wall_n.tga
  dds2png sky.dds --deep --type tiff
  dds2png hero.dds --mip 2 -o hero-quarter.png";

const EXTENSIONS: [&str; 9] = ["png", "tga", "bmp", "tif", "tiff", "webp", "jpg", "jpeg", "gif"];
const JPEG_QUALITY: u8 = 95;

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
    /// Where a file has more than 8 bits a channel, keep them: 16 in PNG, and floats in TIFF
    #[arg(long)]
    deep: bool,
    /// The kind of picture, where -o names no file
    #[arg(long = "type", value_name = "EXTENSION", default_value = "png", value_parser = EXTENSIONS, ignore_case = true)]
    extension: String,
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
        clean_up_on_signals();
        let plan = self.batch.plan(&["dds"], &self.extension)?;
        plan.jobs.iter().try_for_each(|job| format_of(&job.outputs[0]).map(drop))?;
        let convert = |job: &Job<usize>, notes: &Notes| Ok(vec![self.convert(job, notes)?]);
        self.batch.execute(plan.refine(|job| self.parts(job)), &[], |job| self.memory(job), convert)
    }

    /// One job for each picture that is wanted of a file.
    fn parts(&self, Job { inputs, outputs, .. }: Job<Found>) -> Result<Vec<Job<usize>>> {
        if self.all && matches!(Signature::of(&inputs[0]), Signature::Dds) {
            let named = |cause| Error::in_file(&inputs[0], cause);
            let file = DdsFile::open(&inputs[0]).map_err(named)?;
            let count = file.whole_pictures(self.mip).map_err(named)?;
            let part = |index| {
                let outputs = vec![part_name(&outputs[0], file.shape.kind, index, count)];
                Job { inputs: inputs.clone(), outputs, detail: index }
            };
            if count > 1 {
                return Ok((0..count).map(part).collect());
            }
        }
        Ok(vec![Job { inputs, outputs, detail: 0 }])
    }

    fn memory(&self, job: &Job<usize>) -> u64 {
        let file =
            Some(&job.inputs[0]).filter(|it| it.is_file()).and_then(|it| DdsFile::open(it).ok());
        file.map_or(0, |file| {
            let (width, height) = file.shape.size_at(self.mip.min(file.shape.levels));
            (width * height) as u64 * if file.is_deep() { 48 } else { 16 }
        })
    }

    fn convert(&self, job: &Job<usize>, notes: &Notes) -> Result<Vec<u8>> {
        let (input, format) = (&job.inputs[0], format_of(&job.outputs[0])?);
        let written = match Signature::of(input) {
            Signature::Picture(_) if self.mip == 0 => {
                self.write(Picture::from_image(&source::image(input, 0)?), format, input, notes)
            }
            _ => DdsFile::open(input).and_then(|file| self.convert_dds(file, job, format, notes)),
        };
        written.map_err(|cause| Error::in_file(input, cause))
    }

    fn convert_dds(
        &self,
        mut file: DdsFile,
        job: &Job<usize>,
        format: ImageFormat,
        notes: &Notes,
    ) -> Result<Vec<u8>> {
        let (input, index) = (&job.inputs[0], job.detail);
        if let (count @ 2.., false) =
            (file.shape.pictures_at(self.mip.min(file.shape.levels)), self.all)
        {
            let part = file.shape.kind.part();
            let text =
                format!("it has {count} {part}s, and only the first is taken: --all writes each");
            notes.warn(Loss::Pictures, input, text);
        }
        if file.is_deep() {
            let floats = file.floats(index, self.mip)?;
            let keeps_bits = self.deep && matches!(format, ImageFormat::Png | ImageFormat::Tiff);
            if floats.is_hdr() && !(keeps_bits && format == ImageFormat::Tiff) {
                let text =
                    "its HDR values are clamped to between 0 and 1: --deep --type tiff keeps them";
                notes.warn(Loss::Range, input, text);
            } else if !keeps_bits && loses_bits(&floats, &file.format) {
                let text = "its channels are rounded to 8 bits: --deep keeps more, in PNG or TIFF";
                notes.warn(Loss::Range, input, text);
            }
            if keeps_bits {
                let picture = DynamicImage::ImageRgba32F(self.buffer(floats));
                let is_png = format == ImageFormat::Png;
                return encode(
                    &if is_png { picture.into_rgba16().into() } else { picture },
                    format,
                );
            }
        }
        let picture = Picture::from_image(&file.image(index, self.mip)?);
        self.write(picture, format, input, notes)
    }

    fn edit<T: Sample>(&self, mut picture: Picture<T>) -> Picture<T> {
        if self.normal_map {
            picture.restore_normals();
        }
        if self.flip_y {
            picture.flip();
        }
        picture
    }

    fn buffer<T: Sample>(&self, picture: Picture<T>) -> ImageBuffer<image::Rgba<T>, Vec<T>>
    where
        image::Rgba<T>: image::Pixel<Subpixel = T>,
    {
        let Picture { width, height, texels } = self.edit(picture);
        ImageBuffer::from_raw(width as u32, height as u32, texels.into_flattened())
            .expect("its size")
    }

    fn write(
        &self,
        picture: Picture<u8>,
        format: ImageFormat,
        input: &Path,
        notes: &Notes,
    ) -> Result<Vec<u8>> {
        match format {
            ImageFormat::Png => return self.edit(picture).into_image().to_png(),
            ImageFormat::Jpeg if !picture.is_opaque() => {
                notes.warn(
                    Loss::Alpha,
                    input,
                    "its alpha is dropped, as JPEG has none: -o NAME.png keeps it",
                );
            }
            ImageFormat::Gif => {
                let text = "GIF has 256 colours, and alpha only on or off: -o NAME.png keeps all";
                notes.warn(Loss::Alpha, input, text);
            }
            _ => {}
        }
        encode(&DynamicImage::ImageRgba8(self.buffer(picture)), format)
    }
}

/// Whether some value would not come back from a byte. A half has only eleven bits to begin with.
fn loses_bits(floats: &Picture<f32>, format: &str) -> bool {
    let bits = Codec::named(format).map_or(11, |codec| codec.channel_bits()[0].clamp(8, 11));
    let step = 255.0 / f64::from(1 << bits);
    floats.texels.as_flattened().iter().any(|it| (it.level() - f64::from(it.byte())).abs() > step)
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
