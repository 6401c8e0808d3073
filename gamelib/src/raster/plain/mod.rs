//! Every drawing operation, written as simple `for` loops that you can study.
//!
//! A drawing method of [`Canvas`](crate::Canvas) has a function here with the same name. The tests
//! check that both draw exactly the same pixels. There are two exceptions. A tile map is one
//! [`blit`] for each tile. Text is drawn with [`draw_mask`], and is explained in `font/plain.rs`.
//!
//! If you set the environment variable `GAMELIB_SIMD=plain`, every game draws with these loops. So
//! you can change a line here and see the result in Tetris. The key F3 shows the frame time.
//!
//! ```
//! use gamelib::{Brush, Color, Rect, plain};
//! let mut pixels = [0xFF00_0000; 4 * 2];
//! let mut surface = plain::Surface::new(&mut pixels, 4);
//! plain::fill_rect(&mut surface, Rect::new(3, -5, 100, 6), Brush::new(Color(0x80FF_FFFF)));
//! assert_eq!(pixels[2..5], [0xFF00_0000, 0xFF80_8080, 0xFF00_0000]);
//! ```
//!
//! Read the files in this order:
//!
//! 1. `blit.rs` copies a sprite, and `clip.rs` skips the pixels that are not visible.
//! 2. `blend.rs` computes the new colour of one pixel. `offscreen.rs` does that for an image.
//! 3. `rects.rs`, `round.rs`, `triangles.rs` and `smooth_polygon.rs` draw the shapes.
//! 4. `sampling.rs` draws rotated and stretched sprites, and nine-slice panels.
//! 5. `recolor.rs` gives a sprite new colours.
//!
//! The fast code does its own clipping, so that the tests can find its mistakes. It shares only the
//! geometry with this module, which is in `raster/equations/` and `raster/transform.rs`.

mod blend;
mod blit;
mod clip;
mod offscreen;
mod recolor;
mod rects;
mod round;
mod sampling;
mod smooth_polygon;
mod triangles;

pub use super::surface::Surface;
pub use blend::mix;
pub use blit::blit;
pub use rects::{clear, draw_line, draw_mask, draw_pixel, fill_gradient, fill_rect, stroke_rect};
pub use round::{
    fill_circle, fill_ellipse, fill_rounded_rect, stroke_circle, stroke_ellipse, stroke_line,
    stroke_rounded_rect,
};
pub use sampling::{blit_nine_slice, blit_stretched, blit_transformed};
pub use triangles::{fill_polygon, fill_triangle, shade_triangle, texture_triangle};
