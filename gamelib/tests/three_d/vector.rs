//! The ray tracer's vectors, which have `f64` numbers.

use std::ops::{Add, Mul, Sub};

use gamelib::Color;
use gamelib::three_d::Vec3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Vector(pub [f64; 3]);

impl Vector {
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self(self.0.map(change))
    }

    pub fn zip(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self([0, 1, 2].map(|axis| combine(self.0[axis], other.0[axis])))
    }

    pub fn dot(self, other: Self) -> f64 {
        (self * other).0.iter().sum()
    }

    pub fn cross(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }
}

impl From<Vec3> for Vector {
    fn from(vector: Vec3) -> Self {
        Self(vector.to_array().map(f64::from))
    }
}

/// The red, green and blue go from 0 to 1.
impl From<Color> for Vector {
    fn from(color: Color) -> Self {
        Self([color.red(), color.green(), color.blue()].map(|it| f64::from(it) / 255.0))
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl Mul for Vector {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        self.map(|it| it * factor)
    }
}
