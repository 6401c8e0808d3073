//! The types of exercise 39 and the later exercises. `vectors.rs` has their arithmetic.
//!
//! In these exercises, +X points right, +Y points up, and +Z points toward you.

pub use crate::types::{Picture, Rect, Screen, Vec2, Vec3};
use crate::vectors::operators;
pub use crate::vectors::{Vec4, vec2, vec3, vec4};

/// A matrix. Read one number with `matrix[row][column]`.
pub type Mat4 = [[f32; 4]; 4];

/// The matrix that changes nothing.
pub const IDENTITY: Mat4 =
    [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];

/// Where a thing is, how it is rotated, and how large it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    /// The rotations around the X axis, the Y axis and the Z axis, in radians.
    pub angles: Vec3,
    pub scale: Vec3,
}

/// A part of a skeleton.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// The index of the joint that carries this joint.
    pub parent: Option<usize>,
    /// The pose, measured from the parent.
    pub pose: Pose,
}

/// One point on the surface of a model. You can add two surfaces, and multiply one by a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// The position in the world.
    pub position: Vec3,
    /// The direction that points straight out of the surface.
    pub normal: Vec3,
    /// The position in the texture. `(0, 0)` is its top left, and `(1, 1)` is its bottom right.
    pub uv: Vec2,
    /// The part of the red, green and blue light that the surface reflects, from 0 to 1.
    pub color: Vec3,
}

/// A corner of a triangle. You can add or subtract two corners, and multiply one by a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// The position in clip coordinates.
    pub clip: Vec4,
    pub surface: Surface,
}

operators!(Surface: position, normal, uv, color);
operators!(Corner: clip, surface);

/// One pixel of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fragment {
    pub x: i32,
    pub y: i32,
    /// This is between 0 and 1. A larger depth is nearer.
    pub depth: f32,
    /// The weights of the triangle's three corners. They add up to 1.
    pub weights: [f32; 3],
}

/// A shape that is made of triangles.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    /// Each triangle is three indices into `positions`.
    pub triangles: Vec<[usize; 3]>,
}

/// The lights of a scene. An amount of light is a `Vec3`: `x` is red, `y` is green, `z` is blue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lights {
    /// The light that reaches every surface.
    pub ambient: Vec3,
    /// The light that reaches a surface which faces the sun directly.
    pub sun: Vec3,
    /// The direction toward the sun. Its length is 1.
    pub to_sun: Vec3,
    /// The position of the camera.
    pub eye: Vec3,
}

/// What the highlight of a surface looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gloss {
    /// With 0, there is no highlight.
    pub brightness: f32,
    /// A larger number gives a smaller highlight.
    pub shininess: f32,
}

/// The depths that the sun sees.
#[derive(Clone, Debug, PartialEq)]
pub struct ShadowMap {
    /// It has `size · size` depths, with the top row first. A larger depth is nearer to the sun.
    pub depths: Vec<f32>,
    pub size: i32,
    /// Converts a position in the world to `x` and `y` in the map, and to the depth `z`.
    pub to_map: Mat4,
    /// The width of one pixel of the map, in the units of the world.
    pub pixel_size: f32,
}

/// The pose of one joint at one moment of an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    /// The time in seconds.
    pub time: f32,
    pub pose: Pose,
}

/// The two matrices of a joint that moves a skin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bone {
    /// Converts from the model in its rest pose to the coordinates of the joint.
    pub from_rest: Mat4,
    /// Converts from the coordinates of the joint to the model in its current pose.
    pub to_model: Mat4,
}

/// How strongly one bone pulls a vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Influence {
    /// An index into the list of bones.
    pub bone: usize,
    pub weight: f32,
}
