//! What the inspector can ask about a 3D scene. `three_d/trace` gives the answers.

use std::ops::Range;
use std::panic::Location;

use super::write::{TriangleInfo, Write};
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};

/// The inspector tests this constant, so that the compiler removes its 3D parts from a 2D game.
pub(crate) const HAS_3D: bool = cfg!(feature = "3d");

/// When the steps of a frame use this many bytes, the rest of the frame becomes a single step.
pub(crate) const MAX_CAPTURE_BYTES: usize = 128 << 20;

/// One call of `draw_scene`, split into its meshes. All positions are in buffer coordinates.
pub(crate) struct TracedScene {
    pub meshes: Vec<Box<dyn TracedMesh>>,
    pub area: Rect,
    /// The final depth of each pixel of `area`.
    pub depths: Vec<f32>,
}

/// A mesh, a billboard, a line or a sky. A parameter `triangles` selects triangles by their numbers.
pub(crate) trait TracedMesh: Send {
    fn name(&self) -> &'static str;
    fn caller(&self) -> &'static Location<'static>;
    fn arguments(&self) -> String;
    fn texture(&self) -> Option<&Image>;
    fn is_translucent(&self) -> bool;
    fn bytes(&self) -> usize;
    /// Returns the numbers of all triangles.
    fn triangles(&self) -> Range<usize>;
    fn triangle(&self, number: usize) -> TriangleInfo;
    fn areas(&self, triangles: Range<usize>) -> Box<dyn Iterator<Item = Rect> + '_>;
    fn draw(&self, triangles: Range<usize>, screen: &mut Image);
    fn is_blank(&self, triangles: Range<usize>) -> bool;
    /// Explains why the triangles are blank.
    fn why_blank(&self, triangles: Range<usize>) -> String;
    /// A translucent mesh may write the same pixel several times.
    fn writes(&self, at: Point, before: Color) -> Vec<Write>;
    /// Finds the nearest triangle that lost the depth test at a pixel. Returns its depth, and its
    /// distance as text.
    fn lost_depth_test(&self, at: Point) -> Option<(f32, String)>;
}
