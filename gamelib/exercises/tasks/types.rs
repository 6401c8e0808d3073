//! The types that the exercises use. They only hold data, and they have no methods.

/// The picture that you draw on. It has `width · height` pixels, with the top row first.
/// Each pixel is `0xAARRGGBB`.
pub struct Screen<'a> {
    pub pixels: &'a mut [u32],
    pub width: i32,
    pub height: i32,
}

/// A picture that you read from. It stores its pixels in the same way as `Screen`.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub pixels: Vec<u32>,
    pub width: i32,
    pub height: i32,
}

/// A position with integer coordinates. `x` grows to the right, and `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A rectangle that covers the columns `x..x + width` and the rows `y..y + height`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// A position that may lie between pixels. Pixel `(x, y)` has its centre at `(x + 0.5, y + 0.5)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

/// A position or a direction in 3D.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A corner of a 3D triangle. `texel` is its position in the texture, measured in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub position: Vec3,
    pub texel: Vec2,
}

/// A coloured rectangle with a draw order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub rect: Rect,
    pub color: u32,
    pub order: i32,
}
