//! The seam between geometry and the kernels: what to paint, and where.

use super::plane::Plane;
use super::sprite::Filter;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};

/// How a source pixel `s` with alpha `a` combines with the pixel `d` already there.
///
/// Opacity and a tint's alpha multiply `a` afterwards, so every mode can fade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlendMode {
    /// `s`, as if `a` were 255.
    Opaque,
    /// `s` where `a ≥ 128`, and `d` elsewhere.
    AlphaTest,
    /// `(s·a + d·(255 − a) + 127) / 255` for each channel.
    #[default]
    Alpha,
    /// `min(d + (s·a + 127) / 255, 255)` for each channel: light, fire and sparks.
    Additive,
}

/// How a shape is painted. A [`Color`] is a brush too: alpha-blended, with smooth edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub(super) color: Color,
    pub(super) mode: BlendMode,
    pub(super) smooth: bool,
}

impl Brush {
    /// A brush of this colour.
    pub const fn new(color: Color) -> Self {
        Self { color, mode: BlendMode::Alpha, smooth: true }
    }

    /// Another way to combine the colour with what is there.
    pub const fn mode(self, mode: BlendMode) -> Self {
        Self { mode, ..self }
    }

    /// No anti-aliasing: a pixel is painted fully if its centre is in the shape, else not at all.
    pub const fn hard_edges(self) -> Self {
        Self { smooth: false, ..self }
    }

    /// A single colour can settle the opaque and alpha-test modes once, ahead of all its pixels.
    pub(super) fn paint(self) -> Paint<'static> {
        let (alpha, mode) = match self.mode {
            BlendMode::Opaque => (255, BlendMode::Alpha),
            BlendMode::AlphaTest if self.color.alpha() >= 128 => (255, BlendMode::Alpha),
            BlendMode::AlphaTest => (0, BlendMode::Alpha),
            mode => (self.color.alpha(), mode),
        };
        Paint::plain(Shader::Solid(self.color.with_alpha(alpha)), Ink::new(mode))
    }
}

impl From<Color> for Brush {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

/// A clipped rectangle of the pixel buffer. Most are one row high: spans.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
    /// Less than 255 on the smooth edge of a solid shape.
    pub coverage: u8,
}

impl Block {
    /// `area` must be clipped already, which is why 16 bits are enough.
    #[inline]
    pub fn new(area: Rect) -> Self {
        let Rect { x, y, width, height } = area;
        Self { x: x as u16, y: y as u16, width: width as u16, height: height as u16, coverage: 255 }
    }

    /// How many pixels lie from its first to its last, in a buffer whose rows are `stride` long.
    #[inline(always)]
    pub fn reach(self, stride: usize) -> usize {
        usize::from(self.height.saturating_sub(1)) * stride + usize::from(self.width)
    }

    pub fn area(self) -> Rect {
        Rect::new(self.x.into(), self.y.into(), self.width.into(), self.height.into())
    }
}

/// Everything that decides a pixel's new value, given its position and its old value.
#[derive(Clone, Copy)]
pub(super) struct Paint<'a> {
    pub shader: Shader,
    /// The picture that the shader reads, if it reads one.
    pub image: Option<&'a Image>,
    pub ink: Ink,
}

impl Paint<'_> {
    pub fn plain(shader: Shader, ink: Ink) -> Self {
        Self { shader, image: None, ink }
    }
}

/// Where the source colour for buffer pixel `(x, y)` comes from.
#[derive(Clone, Copy)]
pub(super) enum Shader {
    Solid(Color),
    /// The image's pixel `(x, y) + offset`.
    Shifted {
        offset: Point,
    },
    /// The image's pixel `(columns.texel(x), rows.texel(y))`.
    Zoomed {
        columns: ZoomAxis,
        rows: ZoomAxis,
    },
    /// The image sampled at `(u, v)`, counted from the corner of `source` and held inside it.
    Mapped {
        u: Plane,
        v: Plane,
        source: Rect,
        filter: Filter,
    },
    /// Alpha, red, green and blue, each changing evenly across the buffer.
    Ramp([Plane; 4]),
    /// `color` where the mask has a bit, and transparent elsewhere.
    Masked {
        mask: Mask,
        corner: Point,
        color: Color,
    },
}

/// A one-bit picture as high as a line of text. Bit 0 of a row is its leftmost pixel.
pub(crate) type Mask = [MaskRow; 16];
pub(crate) type MaskRow = u64;

/// How one axis of a zoomed or flipped sprite lies on the buffer.
#[derive(Clone, Copy)]
pub(super) struct ZoomAxis {
    /// The buffer coordinate where the sprite begins.
    pub start: i64,
    pub zoom: i32,
    /// The image coordinate shown there.
    pub first_texel: i32,
    /// 1, or −1 when flipped.
    pub direction: i32,
}

impl ZoomAxis {
    pub fn texel(self, position: usize) -> i32 {
        let texels = (position as i64 - self.start) / i64::from(self.zoom);
        self.first_texel + self.direction * texels as i32
    }
}

/// How source colours are combined with the buffer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ink {
    /// `None` stores the source as it is, alpha included.
    pub mode: Option<BlendMode>,
    /// Multiplies the source, channel by channel. Its alpha is the opacity.
    pub tint: Color,
}

impl Ink {
    pub const REPLACE: Self = Self { mode: None, tint: Color::WHITE };

    pub const fn new(mode: BlendMode) -> Self {
        Self { mode: Some(mode), tint: Color::WHITE }
    }

    /// Blending, or plain stores when none of `colors` lets anything show through.
    pub fn for_colors(colors: &[Color]) -> Self {
        let opaque = colors.iter().all(|color| color.alpha() == 255);
        if opaque { Self::REPLACE } else { Self::new(BlendMode::Alpha) }
    }
}
