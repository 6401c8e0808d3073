//! Shows a glTF or OBJ model, and plays its animations.

#![forbid(unsafe_code)]
#![deny(clippy::disallowed_methods)]

mod files;
mod fit;
mod hud;
mod options;
mod orbit;
mod player;
mod scenery;
mod viewer;
mod views;

use std::process::ExitCode;

use gamelib::{Config, Launch, Report, Result};

use files::LARGEST_FILE;
use options::Options;
use viewer::Viewer;

const ABOUT: &str = "\
Look at a glTF or OBJ model, and play its animations.
Drag to orbit, drag with the right button to move sideways, and turn the wheel to zoom.";
const EXAMPLES: &str = "\
model-viewer                                   show the built-in model, and drop yours on the window
model-viewer hero.glb --animation Run          start with an animation
model-viewer house.obj --view wireframe        see the triangles
model-viewer hero.glb --eye -1,2,3 --target 0,1,0 --unlit --headless --frames 1 --screenshot hero.png";

fn main() -> ExitCode {
    gamelib::exit_status(run())
}

fn run() -> Result<Report> {
    let config = Config::new("model-viewer", 960, 600)
        .title("Model Viewer")
        .about(ABOUT)
        .version(env!("CARGO_PKG_VERSION"))
        .examples(EXAMPLES)
        .demo(include_str!("../assets/demo.replay"))
        .takes_files(LARGEST_FILE)
        .compact()
        .pure_draw();
    let mut launch = Launch::from_command_line(options::declare(config))?;
    let options = Options::read(&launch)?;
    if let Some([width, height]) = options.size {
        launch.set_screen_size(width, height);
    }
    let opened = match launch.file(options::MODEL, LARGEST_FILE)? {
        Some(file) => files::open(&file)?,
        None => files::built_in()?,
    };
    launch.run(|| Viewer::new(opened, &options))
}
