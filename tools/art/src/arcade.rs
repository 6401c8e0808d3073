//! The arcade's picture of each game, from the screenshots that `docs/make-pictures` takes.

use gamelib::{Image, Rect};

use crate::Pictures;
use crate::paint::sheet;

/// In the order of the arcade's menu.
const GAMES: [&str; 9] = [
    "sokoban",
    "asteroids",
    "tetris",
    "ladder",
    "slide-puzzle",
    "worm",
    "circles",
    "bomber",
    "duel",
];
const CARD: Rect = Rect::new(0, 0, 184, 168);

pub fn pictures() -> Pictures {
    let card = |game| {
        let path = format!("{}/../../docs/images/{game}.png", env!("CARGO_MANIFEST_DIR"));
        let screen = Image::load(path).expect("docs/make-pictures takes this screenshot");
        let Rect { width, height, .. } = screen.bounds();
        let width = width.min(height * CARD.width / CARD.height);
        let same_shape = Rect::centered_at(screen.bounds().center(), width, height);
        screen.cropped(same_shape).resized(CARD.width as usize, CARD.height as usize)
    };
    vec![("games", sheet(&GAMES.map(card), GAMES.len()))]
}
