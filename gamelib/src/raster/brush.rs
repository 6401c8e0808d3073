//! The options for painting a shape: its colour, its blend mode and its edges.

use crate::color::Color;

/// The way to combine a new pixel with the old pixel.
///
/// In the equations, `s` is one channel of the new (source) pixel, and `a` is its alpha. `d` is the
/// same channel of the old (destination) pixel.
///
/// A sprite can fade in every mode. `Opaque` and `AlphaTest` first change `a` to 255 or 0, and then
/// work like `Alpha`. The sprite's opacity and the alpha of its tint multiply this new `a`.
// To add a mode, add it here and to `ALL` below. The compiler then shows each `match` that you must
// complete: in this file, `plain/blend.rs`, `plain/offscreen.rs` and `kernels/combine.rs`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlendMode {
    /// The result is `s`. The mode treats `a` as 255.
    Opaque,
    /// The result is `s` if `a ≥ 128`. Otherwise it is `d`.
    AlphaTest,
    /// The result is `(s·a + d·(255 − a) + 127) / 255`.
    #[default]
    Alpha,
    /// The result is `min(d + (s·a + 127) / 255, 255)`. Use it for light, fire and sparks.
    Additive,
    /// Multiplies the two colours: `p = (s·d + 127) / 255`. Then it blends `p` with `d`, as `Alpha`
    /// does. White changes nothing, and darker colours make the old pixel darker. Use it for
    /// shadows, and for a picture of the light in a dark place.
    ///
    /// On a transparent pixel of an image, there is nothing to multiply, so `p` is `s`.
    Multiply,
}

impl BlendMode {
    /// The modes that the tests try with every call.
    #[cfg(test)]
    pub(super) const ALL: &[Self] =
        &[Self::Opaque, Self::AlphaTest, Self::Alpha, Self::Additive, Self::Multiply];

    /// Formats one channel's equation for the inspector. Returns `None` if the result is just `s`.
    pub(crate) fn equation(self, s: u8, d: u8, a: u8) -> Option<String> {
        match self {
            Self::Opaque | Self::AlphaTest | Self::Alpha => {
                (a < 255).then(|| format!("({s}*{a} + {d}*{} + 127)/255", 255 - a))
            }
            Self::Additive => Some(format!("min({d} + ({s}*{a}+127)/255, 255)")),
            Self::Multiply if a == 255 => Some(format!("({s}*{d} + 127)/255")),
            Self::Multiply => Some(format!("mix(({s}*{d}+127)/255, {d}, {a})")),
        }
    }
}

/// The colour, the blend mode and the kind of edges with which a shape is painted.
///
/// You can pass a [`Color`] wherever a brush is expected. It works like [`Brush::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub(super) color: Color,
    pub(super) mode: BlendMode,
    pub(super) edges: Edges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edges {
    SmoothIfRound,
    Hard,
    Smooth,
}

impl Brush {
    /// Makes a brush that uses [`BlendMode::Alpha`]. Round shapes get smooth edges, and triangles
    /// and polygons get hard edges.
    pub const fn new(color: Color) -> Self {
        Self { color, mode: BlendMode::Alpha, edges: Edges::SmoothIfRound }
    }

    /// Sets how the colour is combined with the old pixels.
    pub const fn mode(self, mode: BlendMode) -> Self {
        Self { mode, ..self }
    }

    /// Turns anti-aliasing off. A pixel is fully painted if its centre is inside the shape.
    /// Otherwise it is not painted.
    pub const fn hard_edges(self) -> Self {
        Self { edges: Edges::Hard, ..self }
    }

    /// Turns anti-aliasing on for triangles and polygons too.
    ///
    /// Each row of pixels has 16 evenly spaced horizontal lines. We measure which fraction of these
    /// lines is inside the shape in each pixel, and multiply the alpha by that fraction.
    ///
    /// A faint line appears where two such shapes share an edge, so use hard edges for a mesh.
    pub const fn smooth_edges(self) -> Self {
        Self { edges: Edges::Smooth, ..self }
    }
}

impl From<Color> for Brush {
    #[inline]
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}
