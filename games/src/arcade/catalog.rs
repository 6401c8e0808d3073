//! The games that the arcade offers.

use gamelib::{Config, Host, Launch, Report, Result};

#[cfg(feature = "3d")]
use crate::duel;
use crate::{asteroids, bomber, circles, ladder, slide_puzzle, sokoban, tetris, worm};

/// What the arcade needs to show a game and to run it.
pub struct CatalogEntry {
    pub title: &'static str,
    pub description: &'static str,
    pub config: fn() -> Config,
    pub run: fn(&mut Host, Launch) -> Result<Report>,
}

macro_rules! catalog {
    ($($(#[$condition:meta])? $game:ident, $title:literal, $description:literal;)*) => {
        &[$($(#[$condition])? CatalogEntry { title: $title, description: $description, config: $game::config, run: $game::run }),*]
    };
}

pub const GAMES: &[CatalogEntry] = catalog! {
    sokoban, "Sokoban", "Push every box onto a goal.";
    asteroids, "Asteroids", "Shoot the rocks before they hit you.";
    tetris, "Tetris", "Fill the rows as the pieces fall.";
    ladder, "Ladder", "Settle who pays for lunch, fairly.";
    slide_puzzle, "Slide Puzzle", "Slide the picture back together.";
    worm, "Worm", "Eat, grow, and keep clear of your tail.";
    circles, "Circles", "Pocket every ball in the fewest shots.";
    bomber, "Dynamoles", "Light the fuse, and run.";
    #[cfg(feature = "3d")]
    duel, "Rivet Rivals", "Fight a duel between two robots, in 3D.";
};
