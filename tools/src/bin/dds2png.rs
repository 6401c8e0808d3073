//! Converts DDS files to PNG.

use std::process::ExitCode;

use clap::Parser;
use gamelib::Image;
use gamelib_tools::{Batch, with_dds};

const EXAMPLES: &str = "\
Examples:
  dds2png hero.dds                 writes hero.png
  dds2png textures -o previews
  dds2png hero.dds --mip 2 -o hero-quarter.png";

/// Convert DDS files to 8-bit RGBA PNG: the first face of a cube map, array or volume
#[derive(Parser)]
#[command(name = "dds2png", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(flatten)]
    batch: Batch,
    /// The mip level to take; 0 is the full size
    #[arg(long, value_name = "LEVEL", default_value_t = 0)]
    mip: usize,
}

fn main() -> ExitCode {
    let Arguments { batch, mip } = Arguments::parse();
    gamelib::exit_status(batch.run(&["dds"], "png", None, |input| match mip {
        0 => Image::load(input)?.to_png(),
        _ => with_dds(input, |dds| dds.decode(mip))?.to_png(),
    }))
}
