//! Arithmetic with vectors, for exercise 39 and the later exercises.
//!
//! You can write `a + b`, `a - b`, `-a`, `a * 2.0`, `2.0 * a`, `a / 2.0` and `a += b`. Each of them
//! works on every part separately.

use crate::types::{Vec2, Vec3};

/// A position has `w = 1`, and a direction has `w = 0`. Chapter 26 gives `w` one more use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vec4 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

pub const fn vec3(x: f32, y: f32, z: f32) -> Vec3 {
    Vec3 { x, y, z }
}

pub const fn vec4(x: f32, y: f32, z: f32, w: f32) -> Vec4 {
    Vec4 { x, y, z, w }
}

impl Vec2 {
    /// The cross product of chapter 8.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Vec3 {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        let (a, b) = (self, other);
        vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Returns the vector that has the same direction and the length 1. A zero vector stays zero.
    pub fn normalized(self) -> Self {
        if self.length() > 0.0 { self / self.length() } else { self }
    }

    pub fn with_w(self, w: f32) -> Vec4 {
        vec4(self.x, self.y, self.z, w)
    }
}

impl Vec4 {
    pub fn xyz(self) -> Vec3 {
        vec3(self.x, self.y, self.z)
    }
}

/// `color * light` multiplies red by red, green by green, and blue by blue.
impl std::ops::Mul for Vec3 {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        vec3(self.x * other.x, self.y * other.y, self.z * other.z)
    }
}

/// Writes the operators for one type. It needs the names of the type's fields.
macro_rules! operators {
    ($type:ty: $($field:ident),*) => {
        impl std::ops::Add for $type {
            type Output = Self;
            fn add(self, other: Self) -> Self { Self { $($field: self.$field + other.$field),* } }
        }
        impl std::ops::Sub for $type {
            type Output = Self;
            fn sub(self, other: Self) -> Self { Self { $($field: self.$field - other.$field),* } }
        }
        impl std::ops::Mul<f32> for $type {
            type Output = Self;
            fn mul(self, factor: f32) -> Self { Self { $($field: self.$field * factor),* } }
        }
        impl std::ops::Mul<$type> for f32 {
            type Output = $type;
            fn mul(self, value: $type) -> $type { value * self }
        }
        impl std::ops::Div<f32> for $type {
            type Output = Self;
            fn div(self, divisor: f32) -> Self { self * (1.0 / divisor) }
        }
        impl std::ops::Neg for $type {
            type Output = Self;
            fn neg(self) -> Self { self * -1.0 }
        }
        impl std::ops::AddAssign for $type {
            fn add_assign(&mut self, other: Self) { *self = *self + other }
        }
    };
}
pub(crate) use operators;

operators!(Vec2: x, y);
operators!(Vec3: x, y, z);
operators!(Vec4: x, y, z, w);
