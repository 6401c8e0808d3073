//! Times `png2dds`, Pillow and ImageMagick on a batch of PNG files.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use gamelib::text::print;
use gamelib::{Color, Error, Image, Random, Result};

const FILES: usize = 200;
const SIDE: usize = 512;
const IMAGEMAGICK: &str =
    "mogrify -format dds -define dds:compression=none -define dds:mipmaps=0 -path out";
const PILLOW: &str = "import sys; from PIL import Image
for name in sys.argv[1:]: Image.open(name).save('out/' + name[:-3] + 'dds')";

pub fn run() -> Result<()> {
    let program = std::env::current_exe().map_err(|cause| Error::new(cause.to_string()))?;
    let folder = program.with_file_name("converter-batch");
    let (png2dds, out) =
        (program.with_file_name("png2dds").display().to_string(), folder.join("out"));
    let failed = |cause| Error::in_file(&folder, cause);
    std::fs::create_dir_all(&folder).map_err(failed)?;
    let names = Vec::from_iter((0..FILES).map(|number| format!("{number}.png")));
    for (seed, name) in (0..).zip(&names) {
        std::fs::write(folder.join(name), picture(seed).to_png()?).map_err(failed)?;
    }
    let tools: [(&str, &[&str]); 3] = [
        ("png2dds", &[&png2dds, "--quiet", "-o", "out"]),
        ("pillow", &["/usr/bin/python3", "-c", PILLOW]),
        ("imagemagick", &Vec::from_iter(IMAGEMAGICK.split(' '))),
    ];
    let mut best = [f64::MAX; 3];
    for tool in (0..3).flat_map(|_| 0..tools.len()) {
        std::fs::create_dir_all(&out).map_err(failed)?;
        best[tool] = best[tool].min(seconds(tools[tool].1, &names, &folder)?);
        if Image::load(out.join("7.dds"))? != picture(7) {
            return Err(Error::new(format!("{} wrote other pixels", tools[tool].0)));
        }
        std::fs::remove_dir_all(&out).map_err(failed)?;
    }
    std::fs::remove_dir_all(&folder).map_err(failed)?;
    print("tool\tseconds\tratio\n")?;
    tools.iter().zip(best).try_for_each(|((name, _), time)| {
        print(&format!("{name}\t{time:.2}\t{:.2}\n", time / best[0]))
    })
}

/// Makes gradients with a little noise. They compress about as well as painted art does.
fn picture(seed: u64) -> Image {
    let mut random = Random::new(seed);
    Image::from_fn(SIDE, SIDE, |x, y| {
        let grain = random.int(0..4);
        Color::argb((255 - y / 4) as u8, (x / 3 + grain) as u8, (y / 3 + grain) as u8, seed as u8)
    })
}

pub fn seconds(command: &[&str], files: &[String], folder: &Path) -> Result<f64> {
    let began = Instant::now();
    let mut program = Command::new(command[0]);
    match program.args(&command[1..]).args(files).current_dir(folder).stdout(Stdio::null()).status()
    {
        Ok(status) if status.success() => Ok(began.elapsed().as_secs_f64()),
        outcome => Err(Error::new(format!("{} failed: {outcome:?}", command[0]))),
    }
}
