//! The whole 3D pipeline as simple loops, one triangle and one pixel at a time.
//!
//! `GAMELIB_SIMD=plain` makes every game draw with this code. The fast version draws exactly the
//! same pixels. Read the files in the order in which they run:
//!
//! 1. `draw.rs` has the loops, and calls the other files.
//! 2. `vertices.rs` moves each vertex into the view of the camera.
//! 3. `clip.rs` cuts off the parts of a triangle that are behind the camera or far off the screen.
//! 4. `triangle.rs` finds the pixels of a triangle, and interpolates between its corners.
//! 5. `shade.rs` calculates the colour of one pixel, with `texture.rs` and `light.rs`.

mod clip;
mod draw;
mod light;
mod shade;
mod texture;
mod triangle;
mod vertices;

pub use clip::clip;
pub use draw::{draw_scene, draw_shadow_map};
pub use light::{SurfacePoint, add_fog, channels, light_at, sun_visibility, to_color};
pub use shade::{base_color, is_cut_away, shade, surface_point};
pub use texture::{WEIGHT_BITS, mip_level, sample, wrap};
pub use triangle::Triangle;
pub use vertices::{
    Attributes, GUARD_BAND, SUBPIXEL_BITS, SUBPIXELS, ScreenVertex, TINY, project, transform,
};
