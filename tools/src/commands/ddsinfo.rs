//! `ddsinfo` describes DDS files. It reads only their headers.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use gamelib::dds::AlphaMode;
use gamelib::{Error, Report, Result};

use crate::header::Kind;
use crate::read::{DdsFile, Input};

const EXAMPLES: &str = "\
Examples:
  ddsinfo hero.dds
  ddsinfo *.dds | grep format";

/// Print the format, size, mip levels and kind of DDS files, as `key: value` lines
#[derive(Parser)]
#[command(name = "ddsinfo", version, after_help = EXAMPLES)]
struct Arguments {
    /// The DDS files to describe
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Print the licences of the software in this program
    #[arg(long, exclusive = true)]
    licenses: bool,
}

/// Runs `ddsinfo`.
pub fn ddsinfo() -> ExitCode {
    let Arguments { inputs, licenses } = Arguments::parse();
    if licenses {
        return gamelib::exit_status(gamelib::text::print(gamelib::LICENSES));
    }
    let (mut status, mut separator) = (ExitCode::SUCCESS, "");
    for input in inputs {
        let report = describe(&input).map_err(|cause| Error::in_file(&input, cause));
        let printed = report.and_then(|report| {
            gamelib::text::print(&format!("{}{report}", std::mem::replace(&mut separator, "\n")))
        });
        if printed.is_err() {
            status = gamelib::exit_status(printed);
        }
    }
    status
}

fn describe(path: &Path) -> Result<Report> {
    let input = Input::open(path)?;
    let DdsFile { header, shape, dds, .. } = DdsFile::new(&input)?;
    let mut report = Report::default();
    report.add("file", path.display());
    report.add("format", dds.format());
    report.add("width", dds.width());
    report.add("height", dds.height());
    report.add("mip-levels", dds.mip_levels());
    report.add("layers", dds.layers());
    report.add("depth", dds.depth());
    let kind = match shape.kind {
        Kind::Picture => "picture",
        Kind::Array => "array",
        Kind::Cube if dds.layers() > 6 => "cube-array",
        Kind::Cube => "cube",
        Kind::Volume => "volume",
    };
    let has_alpha = header.format.storage.channel_bits()[3] > 0;
    let alpha_mode = match header.format.alpha {
        AlphaMode::Straight if has_alpha => "straight",
        AlphaMode::Premultiplied if has_alpha => "premultiplied",
        AlphaMode::Data if has_alpha => "custom",
        _ => "opaque",
    };
    report.add("kind", kind);
    report.add("header", if header.is_dx10() { "dx10" } else { "legacy" });
    report.add_yes_no("srgb", header.is_srgb());
    report.add("alpha-mode", alpha_mode);
    Ok(report)
}
