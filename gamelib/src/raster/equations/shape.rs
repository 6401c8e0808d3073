//! Round shapes. Each shape is defined by a *signed distance*: how far a point is outside it.
//!
//! The distance `d` is negative inside the shape. About `½ − d` of a pixel is covered, which gives
//! a smooth edge. The signed distance to the shape's outline is `|d| − width/2`.

use super::plane::buffer_position;
use crate::math::{Point, Rect, Vec2};

/// A filled or outlined figure in buffer coordinates.
#[derive(Clone, Copy)]
pub struct Shape {
    pub center: [f64; 2],
    /// Half the size of the box around the figure.
    pub reach: [f64; 2],
    pub figure: Figure,
    /// `None` fills the figure.
    pub stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    /// How far the middle of the line is inside the figure's edge.
    pub inset: f64,
    /// Half the width of the line.
    pub half: f64,
}

#[derive(Clone, Copy)]
pub enum Figure {
    /// All points within `radius` of the segment from `center − half` to `center + half`.
    Capsule {
        half: [f64; 2],
        radius: f64,
    },
    RoundedBox {
        radius: f64,
    },
    Ellipse,
}

impl Shape {
    pub fn line(from: Vec2, to: Vec2, width: f32, origin: Point) -> Option<Self> {
        let (from, to, radius) =
            (buffer_position(from, origin)?, buffer_position(to, origin)?, length(width)? / 2.0);
        let half = [0, 1].map(|axis| (to[axis] - from[axis]) / 2.0);
        let center = [0, 1].map(|axis| from[axis] + half[axis]);
        let reach = half.map(|half| half.abs() + radius);
        Some(Self { center, reach, figure: Figure::Capsule { half, radius }, stroke: None })
    }

    pub fn ellipse(center: Vec2, radii: Vec2, origin: Point) -> Option<Self> {
        let (center, reach) =
            (buffer_position(center, origin)?, [length(radii.x)?, length(radii.y)?]);
        let is_circle = reach[0] == reach[1];
        let figure =
            if is_circle { Figure::RoundedBox { radius: reach[0] } } else { Figure::Ellipse };
        Some(Self { center, reach, figure, stroke: None })
    }

    pub fn rounded_rect(rect: Rect, radius: f32, origin: Point) -> Option<Self> {
        let reach = [rect.width, rect.height].map(|side| f64::from(side) / 2.0);
        let middle = |at: i32, origin: i32, half: f64| f64::from(at) + f64::from(origin) + half;
        let center = [middle(rect.x, origin.x, reach[0]), middle(rect.y, origin.y, reach[1])];
        let fitted = f64::from(radius).min(reach[0]).min(reach[1]).max(0.0);
        let shape =
            Self { center, reach, figure: Figure::RoundedBox { radius: fitted }, stroke: None };
        (!rect.is_empty() && radius.is_finite()).then_some(shape)
    }

    /// Makes a line of this width that lies just inside the edge of a rounded rectangle.
    pub fn rounded_outline(rect: Rect, radius: f32, width: f32, origin: Point) -> Option<Self> {
        let half = length(width)? / 2.0;
        let stroke = Some(Stroke { inset: half, half });
        Some(Self { stroke, ..Self::rounded_rect(rect, radius, origin)? })
    }

    /// Makes a line of this width along the edge. Half of it is inside, and half is outside.
    pub fn outlined(self, width: f32) -> Option<Self> {
        Some(Self { stroke: Some(Stroke { inset: 0.0, half: length(width)? / 2.0 }), ..self })
    }

    /// Returns the first column and row that the shape may touch, and the first ones after it.
    pub fn bounds(&self) -> ([i64; 2], [i64; 2]) {
        let reach = self.reach.map(|reach| reach + self.stroke.map_or(0.0, |line| line.half));
        let first = [0, 1].map(|axis| (self.center[axis] - reach[axis]) as i64);
        (first, [0, 1].map(|axis| (self.center[axis] + reach[axis] + 1.0) as i64))
    }

    /// Returns how far the centre of the pixel `(x, y)` is outside the shape.
    #[inline(always)]
    pub fn distance(&self, x: i32, y: i32) -> f64 {
        let (x, y) = (f64::from(x) + 0.5 - self.center[0], f64::from(y) + 0.5 - self.center[1]);
        let [a, b] = self.reach;
        let distance = match self.figure {
            Figure::Capsule { half: [dx, dy], radius } => {
                let along = (x * dx + y * dy) / max(dx * dx + dy * dy, f64::MIN_POSITIVE);
                let along = min(max(along, -1.0), 1.0);
                norm(x - along * dx, y - along * dy) - radius
            }
            Figure::RoundedBox { radius } => {
                let (past_x, past_y) = (x.abs() - a + radius, y.abs() - b + radius);
                norm(max(past_x, 0.0), max(past_y, 0.0)) + min(max(past_x, past_y), 0.0) - radius
            }
            // The exact distance needs an equation of degree 4. But `k = |(x/a, y/b)|` is 1 on the
            // edge and almost linear near it. So we use `k − 1` divided by the slope of `k`.
            Figure::Ellipse => {
                let (k, slope) = (norm(x / a, y / b), norm(x / (a * a), y / (b * b)));
                let estimate =
                    if slope > 0.0 { (k - 1.0) * k / slope } else { (k - 1.0) * min(a, b) };
                // Beyond the tip of a thin ellipse, the estimate is too small. The box corrects it.
                max(estimate, max(x.abs() - a, y.abs() - b))
            }
        };
        match self.stroke {
            Some(Stroke { inset, half }) => (distance + inset).abs() - half,
            None => distance,
        }
    }
}

#[inline(always)]
fn norm(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

/// Returns `b` if `a` is NaN. This takes one instruction, but `f64::max` takes three.
#[inline(always)]
pub fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// Returns a radius or a width as an `f64`, or `None` if it cannot be drawn.
fn length(value: f32) -> Option<f64> {
    (value > 0.0 && value.is_finite()).then(|| f64::from(value.min(u32::MAX as f32)))
}
