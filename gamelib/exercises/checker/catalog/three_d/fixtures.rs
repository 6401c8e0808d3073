//! The checker's copies of the types in `tasks/types_3d.rs`, and values that several exercises share.

use std::ops::Range;

use gamelib::three_d::glam::EulerRot;
use gamelib::three_d::glam::camera::rh::proj::directx::perspective_infinite_reverse;
use gamelib::three_d::{Mat4, Quat, Vec3, Vec4, vec3};
use gamelib::{Color, Random, Vec2};

use crate::catalog::fixtures::any_float;
use crate::exercise::NamedRow;
use crate::protocol::{Argument, Call};

pub const NO_DIVISION_BY_W: &str =
    "Your code uses the clip coordinates as if they were pixels. Divide x and y by w first.";

/// Defines a struct that can be an argument of an exercise.
macro_rules! argument {
    ($(struct $name:ident { $($field:ident: $type:ty),* })*) => {$(
        #[derive(Clone, Copy)]
        pub struct $name { $(pub $field: $type),* }

        impl Argument for $name {
            fn write(&self, words: &mut Vec<u32>) {
                $(self.$field.write(words);)*
            }

            fn show(&self) -> String {
                Call::of_fields(&[$((stringify!($field), &self.$field)),*]).show()
            }
        }
    )*};
}

argument! {
    struct Pose { position: Vec3, angles: Vec3, scale: Vec3 }
    struct Joint { parent: Option<usize>, pose: Pose }
    struct Surface { position: Vec3, normal: Vec3, uv: Vec2, color: Vec3 }
    struct Corner { clip: Vec4, surface: Surface }
    struct Lights { ambient: Vec3, sun: Vec3, to_sun: Vec3, eye: Vec3 }
    struct Gloss { brightness: f32, shininess: f32 }
    struct Key { time: f32, pose: Pose }
    struct Bone { from_rest: Mat4, to_model: Mat4 }
    struct Influence { bone: usize, weight: f32 }
}

impl Pose {
    pub const REST: Self = Self::new(Vec3::ZERO, Vec3::ZERO);

    pub const fn new(position: Vec3, angles: Vec3) -> Self {
        Self { position, angles, scale: Vec3::ONE }
    }

    pub fn of_matrix(matrix: Mat4) -> Self {
        let (scale, rotation, position) = matrix.to_scale_rotation_translation();
        let (y, x, z) = rotation.to_euler(EulerRot::YXZ);
        Self { position, angles: vec3(x, y, z), scale }
    }

    pub fn any(random: &mut Random) -> Self {
        let [position, angles, scale] =
            [-1.5..1.5, -3.0..3.0, 0.5..1.5].map(|it| any_vector(random, it));
        Self { position, angles, scale }
    }

    pub fn matrix(self) -> Mat4 {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.angles.y, self.angles.x, self.angles.z);
        Mat4::from_scale_rotation_translation(self.scale, rotation, self.position)
    }
}

impl Surface {
    /// Adds up the surfaces, each multiplied by its weight.
    pub fn mixed<const N: usize>(surfaces: [Self; N], weights: [f32; N]) -> Self {
        let sum = |part: fn(Self) -> Vec3| {
            (0..N).map(|it| part(surfaces[it]) * weights[it]).sum::<Vec3>()
        };
        let uv = sum(|it| vec3(it.uv.x, it.uv.y, 0.0));
        let (position, normal, color) =
            (sum(|it| it.position), sum(|it| it.normal), sum(|it| it.color));
        Self { position, normal, uv: Vec2::new(uv.x, uv.y), color }
    }
}

pub fn any_vector(random: &mut Random, range: Range<f32>) -> Vec3 {
    Vec3::from([(); 3].map(|()| any_float(random, range.clone())))
}

pub fn any_direction(random: &mut Random) -> Vec3 {
    any_vector(random, -1.0..1.0).normalize_or(Vec3::Y)
}

pub fn any_matrix(random: &mut Random) -> Mat4 {
    Mat4::from_cols_array(&[(); 16].map(|()| random.int(-4..5) as f32 / 2.0))
}

/// The clip coordinates of a corner that appears at `(x, y)`, with the near plane at the distance 1.
pub fn corner_at([x, y, distance]: [f32; 3]) -> Vec4 {
    Vec4::new(x * distance, y * distance, 1.0, distance)
}

/// A triangle whose corners appear up to `margin` pixels outside a screen of this size.
pub fn any_triangle(random: &mut Random, (width, height): (f32, f32), margin: f32) -> [Vec4; 3] {
    let ranges = [-margin..width + margin, -margin..height + margin, 1.1..4.0];
    [(); 3].map(|()| corner_at(ranges.clone().map(|range| any_float(random, range))))
}

/// The projection of chapter 26. `glam` gives positions from −1 to 1, and we convert them to pixels.
pub fn projection(width: f32, height: f32, field_of_view: f32, near: f32) -> Mat4 {
    let half = vec3(width / 2.0, height / 2.0, 0.0);
    let to_pixels = Mat4::from_translation(half) * Mat4::from_scale(vec3(half.x, -half.y, 1.0));
    to_pixels * perspective_infinite_reverse(field_of_view, width / height, near)
}

pub fn row(name: impl Into<String>, numbers: impl AsRef<[f32]>) -> NamedRow {
    (name.into(), numbers.as_ref().into())
}

pub fn vector_row(name: impl Into<String>, vector: Vec3) -> NamedRow {
    row(name, vector.to_array())
}

pub fn count_row(name: &str, count: usize) -> NamedRow {
    row(format!("the number of {name}"), [count as f32])
}

pub fn matrix_rows(name: &str, matrix: Mat4) -> Vec<NamedRow> {
    Vec::from_iter(
        (0..4).map(|index| row(format!("row {index} of {name}"), matrix.row(index).to_array())),
    )
}

pub fn light_of(color: Color) -> Vec3 {
    (Vec3::from([color.red(), color.green(), color.blue()].map(f32::from)) / 255.0).powf(2.0)
}

pub fn color_of(light: Vec3) -> Color {
    color_of_shares(light.max(Vec3::ZERO).powf(0.5))
}

/// Makes a colour from three numbers that are between 0 and 1.
pub fn color_of_shares(shares: Vec3) -> Color {
    let [red, green, blue] = (shares * 255.0).round().to_array().map(|it| it as u8);
    Color::rgb(red, green, blue)
}
