//! Every drawing operation as nested `for` loops over a slice of pixels: the text to study.
//!
//! Each function draws exactly what the [`Canvas`](crate::Canvas) call of its name does, and the
//! tests hold the fast paths to it. Two calls are made of others: text is [`draw_mask`] for each
//! few glyphs, and a tile map is [`blit`] for each tile.
//!
//! It really runs. With `GAMELIB_SIMD=plain`, any game draws through these loops: change a line
//! and watch Tetris change. F3 shows what they cost.
//!
//! ```
//! use gamelib::{Brush, Color, Rect, plain};
//! let mut pixels = [0xFF00_0000; 4 * 2];
//! let mut surface = plain::Surface::new(&mut pixels, 4);
//! plain::fill_rect(&mut surface, Rect::new(3, -5, 100, 6), Brush::new(Color(0x80FF_FFFF)));
//! assert_eq!(pixels[2..5], [0xFF00_0000, 0xFF80_8080, 0xFF00_0000]);
//! ```
//!
//! Begin with `blit.rs`, and follow it into `blend.rs`. The clipping here is its own,
//! so that it can catch the fast paths' mistakes. It shares only their equations, which are in
//! `raster/equations` and, for where a turned sprite and its corners lie, `raster/transform.rs`.

mod blend;
mod blit;
mod clip;
mod offscreen;
mod rects;
mod round;
mod sampling;
mod triangles;

pub use super::surface::Surface;
pub use blend::mix;
pub use blit::blit;
pub use rects::{clear, draw_line, draw_mask, draw_pixel, fill_gradient, fill_rect, stroke_rect};
pub use round::{
    fill_circle, fill_ellipse, fill_rounded_rect, stroke_circle, stroke_ellipse, stroke_line,
    stroke_rounded_rect,
};
pub use sampling::{blit_stretched, blit_transformed};
pub use triangles::{fill_polygon, fill_triangle, shade_triangle, texture_triangle};
