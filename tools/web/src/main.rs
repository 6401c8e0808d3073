//! Builds GameLib games into a folder that any web host can serve.

#![forbid(unsafe_code)]

mod build;
mod site;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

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
}

fn main() -> ExitCode {
    let Arguments { package, output } = Arguments::parse();
    gamelib::exit_status(build::games(&package).and_then(|games| site::write(&games, &output)))
}
