//! The sliding puzzle, in which the player slides pieces to restore a picture.
//!
//! `rules` has the board. `attempt` has one try at the puzzle, with its clock and its moving
//! pieces. `game` handles the menus and the input, and `view` draws.

mod attempt;
mod game;
mod layout;
mod picture;
#[deny(clippy::disallowed_types)]
mod rules;
mod saves;
mod sounds;
mod view;

use std::path::PathBuf;

use gamelib::kit::Scenes;
use gamelib::{Config, Error, Host, Launch, Report, Result, Setting};

use crate::ui::texture;
use attempt::Attempt;
use game::SlidePuzzle;
use rules::SIZES;
use saves::{Arrows, Settings};

const LARGEST_PICTURE_FILE: u64 = 256 << 20;

const SIZE: Setting<usize> =
    Setting::option("size", "N", "Pieces along a side, 3 to 6 [default: 3]");
const IMAGE: Setting<PathBuf> =
    Setting::file("image", "Your own picture: DDS, PNG, JPEG or BMP, of any shape");
const ARROWS: Setting<Arrows> =
    Setting::option("arrows", "WHAT", "What an arrow key moves: blank or piece [default: blank]");
const NUMBERS: Setting<bool> = Setting::flag("numbers", "Number the pieces");

/// Describes the game's screen and its command line.
pub fn config() -> Config {
    Config::new("slide-puzzle", 800, 600)
        .title("Slide Puzzle")
        .about("Slide the pieces until the picture is whole.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("slide-puzzle --size 4\nslide-puzzle --image holiday.jpg --size 6 --numbers")
        .demo(include_str!("../../../assets/slide-puzzle/demo.replay"))
        .save_name("slide-puzzle")
        .pure_draw()
        .compact()
        .takes_files(LARGEST_PICTURE_FILE)
        .setting(SIZE)
        .setting(IMAGE)
        .setting(ARROWS)
        .setting(NUMBERS)
}

/// Runs the game on `host` until the player quits.
pub fn run(host: &mut Host, mut launch: Launch) -> Result<Report> {
    let chosen_size = launch.setting(SIZE);
    let size = chosen_size.unwrap_or(*SIZES.start());
    if !SIZES.contains(&size) {
        let (least, most) = SIZES.into_inner();
        return Err(Error::usage(format!("--size is {size}, but must be {least} to {most}")));
    }
    let (arrows, is_numbered) = (launch.setting(ARROWS), launch.setting(NUMBERS).is_some());
    let skips_title = launch.flag("play");
    let own_picture = launch.file(IMAGE, LARGEST_PICTURE_FILE)?;
    let own_picture = own_picture.as_ref().map(picture::open).transpose()?;
    host.run(launch, || {
        let picture = own_picture.map_or_else(|| texture!("slide-puzzle/picture"), Ok)?;
        let mut settings = Settings::load();
        settings.arrows = arrows.unwrap_or(settings.arrows);
        settings.is_numbered |= is_numbered;
        let size = Attempt::last_size().filter(|_| chosen_size.is_none()).unwrap_or(size);
        let game = SlidePuzzle::new(picture, size, settings);
        let skips_title = skips_title || game.is_unfinished();
        Ok(Scenes::start(game, skips_title))
    })
}
