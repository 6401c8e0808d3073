//! One frame of the Sokoban as a list of calls, and three ways to draw that list.

use gamelib::{BlendMode, Canvas, Color, Image, Point, Rect, Sprite, plain};

use crate::catalog::fixtures::glyph;
use crate::protocol::{Argument, Call};

/// The learner's functions that draw the fills, the tiles, the sprites and the texts.
pub const FUNCTIONS: [&str; 4] = ["fill_rect", "blit", "blit_blended", "draw_string"];

/// The fields are drawn in this order. `harness/sokoban_frame.rs` reads them in the same order.
pub struct DrawList<'a> {
    pub sheet: &'a Image,
    pub font: &'a Image,
    pub fills: Vec<(Rect, Color)>,
    /// These are copied without blending.
    pub tiles: Vec<(Rect, Point)>,
    /// These are blended.
    pub sprites: Vec<(Rect, Point)>,
    /// Each text is one line of ASCII.
    pub texts: Vec<(String, (Point, Color))>,
}

impl DrawList<'_> {
    pub fn for_learner(&self) -> Call {
        Call::new(&[self.sheet, self.font, &self.fills, &self.tiles, &self.sprites, &self.texts])
    }

    /// For each of the [`FUNCTIONS`], its calls as separate frames.
    pub fn single_calls(&self) -> [Vec<Call>; 4] {
        let only = |place: usize, item: &dyn Argument| {
            // A list is sent as its length and its items.
            let mut lists: [&dyn Argument; 4] = [&0_usize; 4];
            let list = Call::new(&[&1_usize, item]);
            lists[place] = &list;
            Call::new(&[self.sheet, self.font, &Call::new(&lists)])
        };
        [
            self.fills.iter().map(|it| only(0, it)).collect(),
            self.tiles.iter().map(|it| only(1, it)).collect(),
            self.sprites.iter().map(|it| only(2, it)).collect(),
            self.texts.iter().map(|it| only(3, it)).collect(),
        ]
    }

    pub fn draw_plain(&self, pixels: &mut [u32], width: usize) {
        let surface = &mut plain::Surface::new(pixels, width);
        self.fills.iter().for_each(|&(rect, color)| plain::fill_rect(surface, rect, color.into()));
        self.blits().for_each(|(sprite, at)| plain::blit(surface, sprite, at));
        for (text, (at, color)) in &self.texts {
            for (column, code) in (0..).zip(text.bytes()) {
                let sprite = Sprite::new(self.font).source(glyph(code)).tint(*color);
                plain::blit(surface, sprite, *at + Point::new(8 * column, 0));
            }
        }
    }

    pub fn draw_with_kernels(&self, pixels: &mut [u32], width: usize) {
        let mut canvas = Canvas::new(pixels, width);
        self.fills.iter().for_each(|&(rect, color)| canvas.fill_rect(rect, color));
        self.blits().for_each(|(sprite, at)| canvas.blit(sprite, at));
        self.texts.iter().for_each(|(text, (at, color))| canvas.draw_text(*at, text, *color));
    }

    fn blits(&self) -> impl Iterator<Item = (Sprite<'_>, Point)> {
        let layers = [(&self.tiles, BlendMode::Opaque), (&self.sprites, BlendMode::Alpha)];
        layers.into_iter().flat_map(move |(layer, mode)| {
            layer
                .iter()
                .map(move |&(source, at)| (Sprite::new(self.sheet).source(source).mode(mode), at))
        })
    }
}
