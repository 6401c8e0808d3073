//! The position, rotation and scale of a sprite.
//!
//! If we moved each pixel of the sprite to the screen, there would be holes between the pixels. So
//! we invert the transform, and compute a position in the sprite for each pixel of the screen.

use std::ops::Range;

use super::equations::plane::{Plane, buffer_position};
use super::sprite::Sprite;
use crate::math::{self, Point, Rect, Vec2};

/// The position, rotation and scale of a sprite.
///
/// The sprite is first scaled and then rotated around one of its points, the *pivot*. Then the
/// sprite is moved so that the pivot is at the position. By default, the pivot is the centre.
///
/// ```
/// use gamelib::{Filter, Image, Sprite, Transform};
/// let (ship, mut screen) = (Image::new(32, 32), Image::new(320, 240));
/// let placed = Transform::at((160.5, 120.0)).rotated(0.3).scaled(1.5);
/// screen.canvas().blit_transformed(Sprite::new(&ship).filter(Filter::Bilinear), placed);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub(super) position: Vec2,
    pub(super) rotation: f32,
    pub(super) scale: Vec2,
    pivot: Option<Vec2>,
}

impl Transform {
    /// Puts the centre of the sprite at `position`, without rotation or scaling.
    pub fn at(position: impl Into<Vec2>) -> Self {
        Self { position: position.into(), rotation: 0.0, scale: Vec2::new(1.0, 1.0), pivot: None }
    }

    /// Sets the rotation. A positive angle turns the sprite counter-clockwise on the screen.
    pub fn rotated(self, radians: f32) -> Self {
        Self { rotation: radians, ..self }
    }

    /// Sets the same scale for the width and the height.
    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    /// Sets separate scales for the sprite's width and height. A negative scale mirrors the sprite.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        Self { scale: Vec2::new(x, y), ..self }
    }

    /// Sets the pivot, in the sprite's own pixels, counted from its top-left corner.
    pub fn pivot(self, pivot: impl Into<Vec2>) -> Self {
        Self { pivot: Some(pivot.into()), ..self }
    }

    /// Maps each buffer pixel to its `(u, v)` in the sprite. `None` means there is nothing to draw.
    pub(super) fn inverse(&self, sprite: &Sprite, origin: Point) -> Option<[Plane; 2]> {
        let position = buffer_position(self.position, origin)?;
        let size = sprite.source.size();
        let (pivot, scale) = (self.pivot.unwrap_or(size / 2.0), self.scale * sprite.zoom as f32);
        let (sin, cos) = (math::sin(self.rotation), math::cos(self.rotation));
        let axis = |pivot: f32, turn: [f32; 2], scale: f32, side: f32, flipped: bool| {
            let (pivot, scale) = if flipped { (side - pivot, -scale) } else { (pivot, scale) };
            Plane::new(pivot.into(), position, turn.map(|part| f64::from(part) / f64::from(scale)))
        };
        let is_finite = self.rotation.is_finite() && pivot.is_finite() && scale.is_finite();
        let has_area = scale.x.abs().min(scale.y.abs()) >= SMALLEST_SCALE;
        (is_finite && has_area && !sprite.bounds().is_empty()).then(|| {
            let u = axis(pivot.x, [cos, -sin], scale.x, size.x, sprite.flip_x);
            [u, axis(pivot.y, [sin, cos], scale.y, size.y, sprite.flip_y)]
        })
    }
}

/// At this scale, even the largest image is much smaller than one pixel.
const SMALLEST_SCALE: f32 = 1e-6;

/// Maps each buffer pixel to its `(u, v)` in a sprite that fills `area`. Returns `None` if the
/// sprite or the area is empty.
pub(super) fn stretch(sprite: &Sprite, area: Rect, origin: Point) -> Option<[Plane; 2]> {
    if area.is_empty() || sprite.source.is_empty() {
        return None;
    }
    // The steps are rounded. Counting from the centre halves the error, and makes it symmetric.
    let middle =
        |at: i32, origin: i32, side: i32| f64::from(at) + f64::from(origin) + f64::from(side) / 2.0;
    let middle = [middle(area.x, origin.x, area.width), middle(area.y, origin.y, area.height)];
    let (width, height) = (f64::from(sprite.source.width), f64::from(sprite.source.height));
    let across = if sprite.flip_x { -width } else { width } / f64::from(area.width);
    let down = if sprite.flip_y { -height } else { height } / f64::from(area.height);
    Some([
        Plane::new(width / 2.0, middle, [across, 0.0]),
        Plane::new(height / 2.0, middle, [0.0, down]),
    ])
}

/// Returns the columns and rows that a sprite can cover, if its `(u, v)` go from 0 to `size`.
pub(super) fn extent([u, v]: [Plane; 2], size: [i64; 2]) -> [Range<i64>; 2] {
    let transposed = |it: Plane| Plane { per_column: it.per_row, per_row: it.per_column, ..it };
    [rows_of_corners(transposed(u), transposed(v), size), rows_of_corners(u, v, size)]
}

#[inline]
fn rows_of_corners(u: Plane, v: Plane, size: [i64; 2]) -> Range<i64> {
    let cross = |a: i64, b: i64| {
        (i128::from(u.per_column) * i128::from(b) - i128::from(v.per_column) * i128::from(a)) as f64
    };
    let determinant = cross(u.per_row, v.per_row);
    if determinant == 0.0 {
        return 0..i32::MAX.into();
    }
    let corner = -cross(u.base, v.base) / determinant;
    let across = -(v.per_column as f64) * size[0] as f64 / determinant;
    let down = u.per_column as f64 * size[1] as f64 / determinant;
    let top = (corner + across.min(0.0) + down.min(0.0)) as i32;
    let bottom = (corner + across.max(0.0) + down.max(0.0)) as i32;
    top.into()..i64::from(bottom) + 2
}
