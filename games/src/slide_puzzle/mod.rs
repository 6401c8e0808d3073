//! The sliding puzzle: put a picture back together, one piece at a time.
//!
//! `rules` is the board, `attempt` one go at it with its clock and its gliding pieces, `game` the
//! menus and the input, and `view` the pixels.

mod attempt;
mod game;
mod picture;
mod rules;
mod saves;
mod sounds;
mod view;

use gamelib::{Asset, Config, Error, Framework, Image, Key, Launch, Report, Result, Texture};

use game::SlidePuzzle;
use picture::fit_to_board;
use rules::SIZES;
use saves::Settings;

const PICTURE: Asset =
    Asset::new("slide-puzzle/picture", include_bytes!("../../../assets/slide-puzzle/picture.dds"));
const LARGEST_PICTURE_FILE: u64 = 256 << 20;

/// The game's screen and command line.
pub fn config() -> Config {
    Config::new("slide-puzzle", 800, 600)
        .title("Slide Puzzle")
        .about("Slide the pieces until the picture is whole.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("slide-puzzle --size 4\nslide-puzzle --image holiday.jpg --size 6 --numbers")
        .demo(include_str!("../../../assets/slide-puzzle/demo.replay"))
        .touch_keys(&[Key::Left, Key::Up, Key::Down, Key::Right, Key::Space, Key::Escape])
        .option("size", "N", "Pieces along a side, 3 to 6 [default: 3]")
        .option("image", "FILE", "Your own picture: DDS, PNG, JPEG or BMP, of any shape")
        .option("arrows", "WHAT", "What an arrow key moves: blank or piece [default: blank]")
        .flag("numbers", "Number the pieces")
}

/// Plays until the player quits.
pub fn run(mut launch: Launch) -> Result<Report> {
    let size = launch.option("size")?.unwrap_or(*SIZES.start());
    if !SIZES.contains(&size) {
        let (least, most) = SIZES.into_inner();
        return Err(Error::usage(format!("--size is {size}, but must be {least} to {most}")));
    }
    let arrows = launch.option("arrows")?;
    let (is_numbered, skips_title) = (launch.flag("numbers"), launch.flag("play"));
    let own_picture = match launch.file("image", LARGEST_PICTURE_FILE)? {
        Some(file) => {
            let image =
                Image::decode(&file.bytes).map_err(|why| Error::in_file(&file.path, why))?;
            Some(Texture::from(fit_to_board(&image)))
        }
        None => None,
    };
    launch.run(|| {
        let picture = own_picture.map_or_else(|| Framework::instance().texture(PICTURE), Ok)?;
        let mut settings = Settings::load();
        settings.arrows = arrows.unwrap_or(settings.arrows);
        settings.is_numbered |= is_numbered;
        let game = SlidePuzzle::new(picture, size, settings);
        Ok(if skips_title { game } else { game.at_title() })
    })
}
