//! Number types that hold one value for each lane of a vector. They have the usual operators, so
//! the fast code can have the same equations as the plain code.
//!
//! Every function that uses these types must be inlined into a `V::enabled` closure. Only there may
//! the compiler use the instructions of `V`.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Shl, Shr, Sub};

use glam::{Mat3, Mat4, Vec3};

use crate::raster::FloatVector;
use crate::three_d::plain::TINY;

/// No vector for 3D has more lanes than this.
pub const MAX_LANES: usize = 8;

/// An `i32` in each lane. It is also used as a *mask*, in which a negative lane means yes.
#[derive(Clone, Copy)]
pub struct Ints<V>(pub V);

/// An `f32` in each lane.
#[derive(Clone, Copy)]
pub struct Floats<V>(pub V);

#[derive(Clone, Copy)]
pub struct Vec2s<V> {
    pub x: Floats<V>,
    pub y: Floats<V>,
}

#[derive(Clone, Copy)]
pub struct Vec3s<V> {
    pub x: Floats<V>,
    pub y: Floats<V>,
    pub z: Floats<V>,
}

/// Runs a block of code with the instructions of `V`.
macro_rules! with_vectors {
    ($V:ty, $code:block) => {
        <$V>::enabled(
            #[inline(always)]
            || $code,
        )
    };
}
pub(super) use with_vectors;

/// Implements operators. The right side may be anything that converts to the type after `with`.
macro_rules! operators {
    ($($Trait:ident $method:ident for $Type:ident with $Other:ident: |$a:ident, $b:ident| $body:expr;)*) => {$(
        impl<V: FloatVector, T: Into<$Other<V>>> $Trait<T> for $Type<V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let ($a, $b): (Self, $Other<V>) = (self, other.into());
                $body
            }
        }
    )*};
}

operators! {
    Add add for Ints with Ints: |a, b| Self(a.0.add(b.0));
    Sub sub for Ints with Ints: |a, b| Self(a.0.sub(b.0));
    Mul mul for Ints with Ints: |a, b| Self(a.0.mul(b.0));
    BitAnd bitand for Ints with Ints: |a, b| Self(a.0.and(b.0));
    BitOr bitor for Ints with Ints: |a, b| Self(a.0.or(b.0));
    Add add for Floats with Floats: |a, b| Self(a.0.add_floats(b.0));
    Sub sub for Floats with Floats: |a, b| Self(a.0.sub_floats(b.0));
    Mul mul for Floats with Floats: |a, b| Self(a.0.mul_floats(b.0));
    Div div for Floats with Floats: |a, b| Self(a.0.div_floats(b.0));
    Add add for Vec2s with Vec2s: |a, b| Self { x: a.x + b.x, y: a.y + b.y };
    Sub sub for Vec2s with Vec2s: |a, b| Self { x: a.x - b.x, y: a.y - b.y };
    Mul mul for Vec2s with Floats: |a, b| Self { x: a.x * b, y: a.y * b };
    Add add for Vec3s with Vec3s: |a, b| Self { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
    Sub sub for Vec3s with Vec3s: |a, b| Self { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
    Mul mul for Vec3s with Vec3s: |a, b| Self { x: a.x * b.x, y: a.y * b.y, z: a.z * b.z };
}

/// Defines inlined methods.
macro_rules! inlined {
    ($($(#[$attribute:meta])* $visibility:vis fn $name:ident $parameters:tt -> $Result:ty $body:block)*) => {
        $($(#[$attribute])* #[inline(always)] $visibility fn $name $parameters -> $Result $body)*
    };
}

impl<V: FloatVector> From<i32> for Ints<V> {
    inlined! { fn from(value: i32) -> Self { Self(V::splat(value as u32)) } }
}

impl<V: FloatVector> From<f32> for Floats<V> {
    inlined! { fn from(value: f32) -> Self { Self(V::splat(value.to_bits())) } }
}

impl<V: FloatVector> From<Vec3> for Vec3s<V> {
    inlined! { fn from(it: Vec3) -> Self { Self { x: it.x.into(), y: it.y.into(), z: it.z.into() } } }
}

impl<V: FloatVector> From<Floats<V>> for Vec3s<V> {
    inlined! { fn from(it: Floats<V>) -> Self { Self { x: it, y: it, z: it } } }
}

impl<V: FloatVector> Shl<i32> for Ints<V> {
    type Output = Self;
    inlined! { fn shl(self, bits: i32) -> Self { Self(self.0.shl(bits)) } }
}

impl<V: FloatVector> Shr<i32> for Ints<V> {
    type Output = Self;
    inlined! { fn shr(self, bits: i32) -> Self { Self(self.0.sar(bits)) } }
}

impl<V: FloatVector> Not for Ints<V> {
    type Output = Self;
    inlined! { fn not(self) -> Self { Self(self.0.xor(V::splat(!0))) } }
}

impl<V: FloatVector> Neg for Floats<V> {
    type Output = Self;
    inlined! { fn neg(self) -> Self { Self(self.0.xor(V::splat(1 << 31))) } }
}

impl<V: FloatVector> Ints<V> {
    inlined! {
        pub fn lane_numbers() -> Self { Self(V::lane_numbers()) }
        pub fn min(self, other: impl Into<Self>) -> Self { Self(self.0.min(other.into().0)) }
        pub fn max(self, other: impl Into<Self>) -> Self { Self(self.0.max(other.into().0)) }
        pub fn to_floats(self) -> Floats<V> { Floats(self.0.ints_to_floats()) }
        pub fn is_equal(self, other: Self) -> bool { self.0.xor(other.0).is_zero() }

        /// Gives −1 where `self > other`, and 0 elsewhere.
        pub fn above(self, other: impl Into<Self>) -> Self {
            Self(self.0.if_greater(other.into().0, V::splat(!0), V::splat(0)))
        }

        /// Gives `yes` where this mask says yes, and `no` elsewhere.
        pub fn select(self, yes: impl Into<Self>, no: impl Into<Self>) -> Self {
            Self(self.0.select(yes.into().0, no.into().0))
        }

        pub fn select_floats(self, yes: impl Into<Floats<V>>, no: impl Into<Floats<V>>) -> Floats<V> {
            Floats(self.0.select(yes.into().0, no.into().0))
        }

        /// Returns the lanes in which this mask says yes.
        pub fn yes_lanes(self) -> Lanes { Lanes(self.0.sign_bits()) }
        pub fn any(self) -> bool { self.0.sign_bits() != 0 }

        pub fn to_array(self) -> [i32; MAX_LANES] {
            let mut lanes = [0; MAX_LANES];
            self.0.write(&mut lanes);
            lanes.map(u32::cast_signed)
        }
    }
}

impl<V: FloatVector> Floats<V> {
    inlined! {
        pub fn min(self, other: impl Into<Self>) -> Self { Self(self.0.min_floats(other.into().0)) }
        pub fn max(self, other: impl Into<Self>) -> Self { Self(self.0.max_floats(other.into().0)) }
        pub fn limit(self, low: f32, high: f32) -> Self { self.max(low).min(high) }
        pub fn abs(self) -> Self { Self(self.0.and(V::splat(!0 >> 1))) }
        pub fn sqrt(self) -> Self { Self(self.0.sqrt()) }
        pub fn floor(self) -> Self { Self(self.0.floor()) }
        pub fn inverse(self) -> Self { Self::from(1.0) / self }
        pub fn one_minus(self) -> Self { Self::from(1.0) - self }
        pub fn at_least(self, other: impl Into<Self>) -> Ints<V> { Ints(self.0.at_least_floats(other.into().0)) }
        pub fn to_ints(self) -> Ints<V> { Ints(self.0.floats_to_ints()) }
        pub fn to_bits(self) -> Ints<V> { Ints(self.0) }
        pub fn to_array(self) -> [f32; MAX_LANES] {
            self.to_bits().to_array().map(|bits| f32::from_bits(bits as u32))
        }
    }
}

impl<V: FloatVector> Vec2s<V> {
    inlined! {
        pub fn from_ints(x: Ints<V>, y: Ints<V>) -> Self { Self { x: x.to_floats(), y: y.to_floats() } }
        pub fn dot(self, other: Self) -> Floats<V> { self.x * other.x + self.y * other.y }
        pub fn cross(self, other: Self) -> Floats<V> { self.x * other.y - self.y * other.x }
    }
}

impl<V: FloatVector> Vec3s<V> {
    inlined! {
        pub fn from_bits(x: V, y: V, z: V) -> Self { Self { x: Floats(x), y: Floats(y), z: Floats(z) } }
        pub fn sqrt(self) -> Self { Self { x: self.x.sqrt(), y: self.y.sqrt(), z: self.z.sqrt() } }
        pub fn unit(self) -> Self { self * self.dot(self).sqrt().max(TINY).inverse() }

        pub fn dot(self, other: impl Into<Self>) -> Floats<V> {
            let products = self * other;
            products.x + products.y + products.z
        }

        pub fn turned_by(self, matrix: &Mat3) -> Self {
            Self { x: self.dot(matrix.row(0)), y: self.dot(matrix.row(1)), z: self.dot(matrix.row(2)) }
        }

        /// Returns one coordinate of `matrix * self.extend(1.0)`.
        pub fn times_row(self, matrix: &Mat4, row: usize) -> Floats<V> {
            self.dot(matrix.row(row).truncate()) + matrix.row(row).w
        }

        pub fn moved_by(self, matrix: &Mat4) -> Self {
            Self { x: self.times_row(matrix, 0), y: self.times_row(matrix, 1), z: self.times_row(matrix, 2) }
        }
    }
}

/// A set of lanes. It is an iterator of their numbers.
#[derive(Clone, Copy)]
pub struct Lanes(pub u32);

impl Iterator for Lanes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % MAX_LANES)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}
