//! The description of one write to one pixel.

use crate::color::Color;
use crate::math::{Rect, Vec2};
use crate::raster::brush::BlendMode;

/// What one step did to one pixel.
pub(crate) struct Write {
    pub before: Color,
    pub after: Color,
    /// The colour that was drawn, with its tint, opacity and coverage applied.
    pub source: Color,
    /// This is `None` if the colour was stored without blending.
    pub mode: Option<BlendMode>,
    /// The triangle that drew the pixel, if the step is a 3D mesh.
    pub triangle: Option<TriangleInfo>,
}

/// What the inspector shows about one triangle of a 3D mesh.
pub(crate) struct TriangleInfo {
    pub number: usize,
    /// These lines describe the vertices. In a [`Write`], they also describe the pixel.
    pub lines: Vec<String>,
    /// The corners on the screen. A clipped triangle may have more than three corners, or none.
    pub outline: Vec<Vec2>,
    /// The part of the screen that the triangle's scene was drawn in.
    pub clip: Rect,
}
