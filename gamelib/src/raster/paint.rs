//! What a drawing call gives to the kernels: where to paint ([`Spans`]) and what ([`Paint`]).

use super::brush::{BlendMode, Brush};
use super::equations::plane::Plane;
use super::sprite::{Filter, Recolor, Sprite};
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};

/// A run of pixels in a row, repeated on `height` rows. It is already clipped, and is never empty.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Span {
    #[inline]
    pub fn new(clipped: Rect) -> Self {
        let Rect { x, y, width, height } = clipped;
        Self { x: x as u32, y: y as u32, width: width as u32, height: height as u32 }
    }

    #[inline]
    pub fn area(self) -> Rect {
        Rect::new(self.x as i32, self.y as i32, self.width as i32, self.height as i32)
    }
}

/// The pixels to paint. The spans do not overlap. If there is a coverage, or if the shader is
/// `Ramp` or `Mapped`, each span is one row high.
#[derive(Clone, Copy)]
pub(super) struct Spans<'a> {
    pub list: &'a [Span],
    /// How much of each pixel the shape covers, from 0 to 255, in the order of the spans. Only the
    /// smooth edge of a solid colour has a coverage.
    pub coverage: Option<&'a [u32]>,
}

impl<'a> Spans<'a> {
    #[inline]
    pub fn solid(list: &'a [Span]) -> Self {
        Self { list, coverage: None }
    }
}

/// Everything that is needed to compute a pixel's new value from its position and its old value.
#[derive(Clone, Copy)]
pub(super) struct Paint<'a> {
    pub shader: Shader,
    /// The picture that the shader reads, if it reads one.
    pub image: Option<&'a Image>,
    /// `None` stores the source unchanged, including its alpha.
    pub mode: Option<BlendMode>,
    /// Multiplies the source, channel by channel. Its alpha is the opacity.
    pub tint: Color,
    /// The kernels ignore this. `calls/recolor.rs` applies it to a copy of the picture first.
    pub recolor: Recolor<'a>,
}

/// Where the source colour for buffer pixel `(x, y)` comes from.
#[derive(Clone, Copy)]
pub(super) enum Shader {
    Solid(Color),
    /// The colour is the image's pixel `(columns.texel(x), rows.texel(y))`.
    Blit {
        columns: Axis,
        rows: Axis,
    },
    /// The image is sampled at `(u, v)`, counted from the corner of `source` and clamped to it.
    Mapped {
        planes: [Plane; 2],
        source: Rect,
        filter: Filter,
    },
    /// Alpha, red, green and blue each change linearly across the buffer.
    Ramp([Plane; 4]),
    /// The colour is `color` where the mask has a 1, and transparent where the mask has a 0.
    Masked {
        mask: Mask,
        corner: Point,
        color: Color,
    },
}

/// A picture with one bit for each pixel, as high as a line of text. Bit 0 is the leftmost pixel.
pub(crate) type Mask = [MaskRow; 16];
pub(crate) type MaskRow = u64;

/// Maps buffer coordinates to image coordinates, for the columns or for the rows of a sprite.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// The buffer coordinate where the sprite begins.
    pub start: i64,
    /// The image coordinate that is shown at `start`.
    pub first_texel: i32,
    /// This is 1, or −1 if the sprite is flipped.
    pub direction: i32,
    pub zoom: i32,
}

impl Axis {
    #[inline(always)]
    pub fn texel(self, position: u32) -> i32 {
        let texels = (i64::from(position) - self.start) / i64::from(self.zoom);
        self.first_texel + self.direction * texels as i32
    }

    /// Counts the pixels that show the same texel, starting at `position`.
    #[inline]
    pub fn pixels_left(self, position: u32) -> i32 {
        self.zoom - ((i64::from(position) - self.start) % i64::from(self.zoom)) as i32
    }

    /// Updates the results of `texel` and `pixels_left` for the next pixel, without a division.
    #[inline]
    pub fn advance(self, texel: &mut i32, pixels_left: &mut i32) {
        *pixels_left -= 1;
        if *pixels_left == 0 {
            (*texel, *pixels_left) = (*texel + self.direction, self.zoom);
        }
    }
}

impl<'a> Paint<'a> {
    #[inline]
    fn new(shader: Shader, mode: Option<BlendMode>) -> Self {
        Self { shader, image: None, mode, tint: Color::WHITE, recolor: Recolor::NONE }
    }

    #[inline]
    pub fn replace(color: Color) -> Self {
        Self::new(Shader::Solid(color), None)
    }

    /// All pixels have the same alpha, so `Opaque` and `AlphaTest` can become `Alpha` here, once.
    #[inline]
    pub fn solid(Brush { color, mode, .. }: Brush) -> Self {
        let (alpha, mode) = match mode {
            BlendMode::Opaque => (255, BlendMode::Alpha),
            BlendMode::AlphaTest if color.alpha() >= 128 => (255, BlendMode::Alpha),
            BlendMode::AlphaTest => (0, BlendMode::Alpha),
            mode => (color.alpha(), mode),
        };
        Self::new(Shader::Solid(color.with_alpha(alpha)), Some(mode))
    }

    /// Makes a gradient between the colours `ends`. If they are all opaque, it needs no blending.
    pub fn ramp(channels: [Plane; 4], ends: &[Color]) -> Self {
        let is_translucent = ends.iter().any(|color| color.alpha() < 255);
        Self::new(Shader::Ramp(channels), is_translucent.then_some(BlendMode::Alpha))
    }

    #[inline]
    pub fn masked(mask: &Mask, corner: Point, color: Color) -> Self {
        let mode = if color.alpha() == 255 { BlendMode::AlphaTest } else { BlendMode::Alpha };
        Self::new(Shader::Masked { mask: *mask, corner, color }, Some(mode))
    }

    /// Makes the paint for a sprite whose top-left corner is at `(x, y)`.
    #[inline]
    pub fn sprite(sprite: &Sprite<'a>, [x, y]: [i64; 2]) -> Self {
        let Sprite { source, zoom, flip_x, flip_y, .. } = *sprite;
        let axis = |start, first, count: i32, flipped| match flipped {
            false => Axis { start, first_texel: first, direction: 1, zoom },
            true => Axis { start, first_texel: first + (count - 1), direction: -1, zoom },
        };
        let columns = axis(x, source.x, source.width, flip_x);
        Self::of(sprite, Shader::Blit { columns, rows: axis(y, source.y, source.height, flip_y) })
    }

    /// Makes the paint for a sprite that is sampled at the `(u, v)` that `planes` give.
    pub fn mapped(sprite: &Sprite<'a>, planes: [Plane; 2]) -> Self {
        Self::of(sprite, Shader::Mapped { planes, source: sprite.source, filter: sprite.filter })
    }

    #[inline]
    fn of(sprite: &Sprite<'a>, shader: Shader) -> Self {
        let tint = sprite.tint.faded(sprite.opacity);
        Self {
            shader,
            image: Some(sprite.image),
            mode: Some(sprite.mode),
            tint,
            recolor: sprite.recolor,
        }
    }
}
