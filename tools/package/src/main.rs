//! Builds GameLib games into a folder that a player can unzip and run.

#![forbid(unsafe_code)]

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use gamelib::text::print;
use gamelib::{Error, Result};
use gamelib_package::{Project, notices};
use zip::write::SimpleFileOptions;

const EXAMPLES: &str = "\
Examples:
  gamelib-package                                   the package in this folder, into dist/
  gamelib-package --target x86_64-pc-windows-gnu
  gamelib-package --notices > NOTICES.txt           for Config::licenses";
const DESKTOPS: [&str; 3] =
    ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
/// These make the programs small, and independent of Microsoft's C library, which a player may
/// lack.
const SETTINGS: [&str; 2] = [
    "--config=profile.release.strip=true",
    "--config=target.'cfg(target_env = \"msvc\")'.rustflags=['-Ctarget-feature=+crt-static']",
];

/// Build every program of a Cargo package, and zip them with the notices that their licences ask for
#[derive(Parser)]
#[command(name = "gamelib-package", version, after_help = EXAMPLES)]
struct Arguments {
    /// The folder with the game's Cargo.toml
    #[arg(default_value = ".")]
    package: PathBuf,
    /// The folder to write the zip file in
    #[arg(short, long, value_name = "DIR", default_value = "dist")]
    output: PathBuf,
    /// The system to build for, as Cargo names it [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Cargo's profile
    #[arg(long, value_name = "NAME", default_value = "release")]
    profile: String,
    /// Build nothing; print the notices of the whole workspace, for every desktop
    #[arg(long, conflicts_with = "target")]
    notices: bool,
    /// Print the licences of what this program contains
    #[arg(long, exclusive = true)]
    licenses: bool,
}

fn main() -> ExitCode {
    gamelib::exit_status(match Arguments::parse() {
        Arguments { licenses: true, .. } => print(gamelib::LICENSES),
        Arguments { notices: true, package, .. } => {
            Project::open(&package, &DESKTOPS).and_then(|project| print(&notices(&project, true)?))
        }
        arguments => pack(&arguments),
    })
}

fn pack(Arguments { package, output, target, profile, .. }: &Arguments) -> Result<()> {
    let target = target.as_deref();
    let project = Project::open(package, target.as_ref().map_or(&DESKTOPS, std::slice::from_ref))?;
    let first = project.package.default_run.as_deref().unwrap_or(project.binaries()?[0]);
    let programs =
        project.build(target, &[&["--bins", "--profile", profile], &SETTINGS[..]].concat())?;

    let this_system = format!("{}-{}", std::env::consts::ARCH, std::env::consts::OS);
    let (name, version) = (&project.package.name, &project.package.version);
    let folder = format!("{name}-{version}-{}", target.unwrap_or(&this_system));
    let about = project.package.description.as_deref().unwrap_or_default();
    let read_me = format!(
        "{name} {version}\n{about}\n\nUnzip the whole folder, and start `{first}`. Nothing is \
         installed. In a terminal, each program\ntakes --help. NOTICES.txt has the licences.\n"
    );
    let mut files = vec![
        ("README.txt".into(), 0o644, read_me.into_bytes()),
        ("NOTICES.txt".into(), 0o644, notices(&project, false)?.into_bytes()),
    ];
    for program in programs {
        let bytes = std::fs::read(&program).map_err(|cause| Error::in_file(&program, cause))?;
        files.push((program.file_name().unwrap_or_default().display().to_string(), 0o755, bytes));
    }
    std::fs::create_dir_all(output).map_err(|cause| Error::in_file(output, cause))?;
    let path = output.join(format!("{folder}.zip"));
    write_zip(&path, &folder, &files)?;
    print(&format!("{}\n", path.display()))
}

/// Each file is a name, Unix permissions and contents.
fn write_zip(path: &Path, folder: &str, files: &[(String, u32, Vec<u8>)]) -> Result<()> {
    let (mut zip, failed) =
        (zip::ZipWriter::new(Cursor::new(Vec::new())), |cause| Error::in_file(path, cause));
    for (name, permissions, bytes) in files {
        let options = SimpleFileOptions::default().unix_permissions(*permissions);
        zip.start_file(format!("{folder}/{name}"), options).map_err(failed)?;
        zip.write_all(bytes)?;
    }
    gamelib::write_file(path, zip.finish().map_err(failed)?.into_inner())
}
