//! Builds GameLib games into a folder that any web host can serve.

#![forbid(unsafe_code)]

mod app;
mod build;
mod script;
mod site;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use gamelib_package::{Project, notices};

const EXAMPLES: &str = "\
Examples:
  gamelib-web                              the package in this folder, into site/
  gamelib-web ../pong -o public
  python3 -m http.server -d site           then open http://localhost:8000";

/// Build every game of a Cargo package for the browser, with an index page
#[derive(Parser)]
#[command(name = "gamelib-web", version, after_help = EXAMPLES)]
struct Arguments {
    /// The folder with the game's Cargo.toml
    #[arg(default_value = ".")]
    package: PathBuf,
    /// The folder to write
    #[arg(short, long, value_name = "DIR", default_value = "site")]
    output: PathBuf,
    /// Print the licences of what this program contains
    #[arg(long, exclusive = true)]
    licenses: bool,
}

fn main() -> ExitCode {
    let Arguments { package, output, licenses } = Arguments::parse();
    if licenses {
        return gamelib::exit_status(gamelib::text::print(gamelib::LICENSES));
    }
    gamelib::exit_status(Project::open(&package, &[build::TARGET]).and_then(|project| {
        site::write(&build::games(&project, &package)?, &notices(&project, false)?, &output)
    }))
}
