//! Measures the speed and PSNR of each block format on one thread, for us, ImageMagick and NVIDIA.

use std::time::Instant;

use gamelib::text::print;
use gamelib::{Color, Image, Random, Result};
use gamelib_tools::{Encoding, Format, Quality};

use crate::batch::seconds;

const ROUNDS: usize = 3;

/// Each row has a name, the format, ImageMagick's name for it, and the number of colour channels.
const FORMATS: [(&str, Format, Option<&str>, usize); 6] = [
    ("bc1", Format::Bc1, Some("dxt1"), 3),
    ("bc2", Format::Bc2, None, 3),
    ("bc3", Format::Bc3, Some("dxt5"), 3),
    ("bc4", Format::Bc4, None, 1),
    ("bc5", Format::Bc5, None, 2),
    ("bc7", Format::Bc7, None, 3),
];

/// An encoder returns its time in seconds, and the file.
type Encoder<'a> = Box<dyn Fn() -> Result<(f64, Vec<u8>)> + 'a>;

pub fn run(picture: Image) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("one thread");
    let folder = std::env::current_exe()?.with_file_name("converter-encoders");
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join("in.png"), picture.to_png()?)?;
    let timed = |encode: &(dyn Fn() -> Result<Vec<u8>> + Sync)| {
        let began = Instant::now();
        pool.install(encode).map(|file| (began.elapsed().as_secs_f64(), file))
    };
    let program = |line: String| -> Encoder {
        let folder = &folder;
        Box::new(move || {
            let time = seconds(&Vec::from_iter(line.split(' ')), &[], folder)?;
            Ok((time, std::fs::read(folder.join("out.dds"))?))
        })
    };

    print("format\tencoder\tmegapixels_a_second\tpsnr\n")?;
    for (name, format, magick, colors) in FORMATS {
        let (picture, timed) = (&picture, &timed);
        let mut encoders: Vec<(&str, Encoder)> = Vec::new();
        for (label, quality) in
            [("fast", Quality::Fast), ("normal", Quality::Normal), ("best", Quality::Best)]
        {
            let mut encoding = Encoding::default();
            (encoding.format, encoding.quality) = (format, quality);
            encoders.push((label, Box::new(move || timed(&|| encoding.encode(picture)))));
        }
        if let Some(kind) = magick {
            let options = format!("-define dds:mipmaps=0 -define dds:compression={kind}");
            encoders.push((
                "imagemagick",
                program(format!("convert -limit thread 1 in.png {options} out.dds")),
            ));
        }
        // Debian's version has no BC7, and its BC4 does not hold red.
        if !matches!(format, Format::Bc4 | Format::Bc7) {
            let line = format!("nvcompress -nocuda -nomips -{name} in.png out.dds");
            encoders.push(("nvcompress", program(line)));
        }

        // The encoders take turns, so that other load on the machine slows all of them equally.
        let mut results = vec![(f64::MAX, 0.0); encoders.len()];
        for _ in 0..ROUNDS {
            for ((_, encode), (best, decibels)) in encoders.iter().zip(&mut results) {
                let (time, file) = encode()?;
                (*best, *decibels) =
                    (best.min(time), psnr(picture, &Image::from_dds(&file)?, colors));
            }
        }
        for ((label, _), (time, decibels)) in encoders.iter().zip(&results) {
            let speed = picture.pixels().len() as f64 / time / 1e6;
            print(&format!("{name}\t{label}\t{speed:.2}\t{decibels:.2}\n"))?;
        }
    }
    std::fs::remove_dir_all(&folder)?;
    print("\n")
}

/// Measures the PSNR of the first `colors` channels, in the order red, green, blue.
fn psnr(source: &Image, result: &Image, colors: usize) -> f64 {
    let squares = |(&before, &after): (&u32, &u32)| {
        let [before, after] = [before, after].map(|pixel| Color(pixel).channels());
        (1..=colors).map(|c| f64::from(before[c].abs_diff(after[c])).powi(2)).sum::<f64>()
    };
    let total: f64 = source.pixels().iter().zip(result.pixels()).map(squares).sum();
    10.0 * (255.0 * 255.0 * (colors * source.pixels().len()) as f64 / total).log10()
}

/// Imitates a photograph, with regions that have hard edges and with detail at every scale.
pub fn landscape() -> Image {
    const SIDE: usize = 768;
    let mut random = Random::new(1);
    let layers = [6, 24, 96, 384, SIDE].map(|side| {
        Image::from_fn(side, side, |_, _| Color(random.bits() as u32).with_alpha(255))
            .resized(SIDE, SIDE)
    });
    Image::from_fn(SIDE, SIDE, |x, y| {
        let [broad, hills, rocks, detail, grain] =
            layers.each_ref().map(|it| it.pixel((x, y)).expect("inside").channels().map(i32::from));
        let region = Random::new(((3 * hills[1] + rocks[1]) / 160) as u64).bits().to_le_bytes();
        let light = 128 + rocks[2] / 3 + detail[1] / 6;
        let [red, green, blue] = [1, 2, 3]
            .map(|c| ((i32::from(region[c]) + broad[c]) * light / 512 + grain[c] / 80) as u8);
        Color::rgb(red, green, blue)
    })
}
