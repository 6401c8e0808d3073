//! Shapes as paths to fill by the even-odd rule. Making them, strokes included, is not timed.

use gamelib::{Circle, Rect, Vec2};
use vello_cpu::kurbo::{self, BezPath, Cap, Shape as _, Stroke, StrokeOpts};

use crate::work::Shape;

/// How far a curve may stray, in pixels.
const TOLERANCE: f64 = 0.1;

pub fn outline(shape: &Shape) -> BezPath {
    let circle = |it: Circle, growth: f32| {
        kurbo::Circle::new(point(it.center), (it.radius + growth).into()).to_path(TOLERANCE)
    };
    let line = |[from, to]: [Vec2; 2], width: f32, cap| {
        let line = kurbo::Line::new(point(from), point(to)).to_path(TOLERANCE);
        let stroke = Stroke::new(width.into()).with_caps(cap);
        kurbo::stroke(line, &stroke, &StrokeOpts::default(), TOLERANCE)
    };
    let ellipse = |center, radii: Vec2, growth| {
        let radii = point(radii + Vec2::new(growth, growth)).to_vec2();
        kurbo::Ellipse::new(point(center), radii, 0.0).to_path(TOLERANCE)
    };
    let rounded = |it, radius: f32, inset: f32| {
        let rect = to_peer_rect(it).inset(f64::from(-inset));
        rect.to_rounded_rect(f64::from((radius - inset).max(0.0))).to_path(TOLERANCE)
    };
    let rect = |it: Rect| to_peer_rect(it).to_path(TOLERANCE);
    let between = |outer: BezPath, inner: BezPath| outer.into_iter().chain(inner).collect();
    match *shape {
        Shape::Disc(it) => circle(it, 0.0),
        Shape::Ring(it, width) => between(circle(it, width / 2.0), circle(it, -width / 2.0)),
        Shape::Line(ends, width) => line(ends, width, Cap::Round),
        Shape::Ellipse(center, radii) => ellipse(center, radii, 0.0),
        Shape::EllipseOutline(center, radii, width) => {
            between(ellipse(center, radii, width / 2.0), ellipse(center, radii, -width / 2.0))
        }
        Shape::Rounded(it, radius) => rounded(it, radius, 0.0),
        Shape::RoundedOutline(it, radius, width) => {
            between(rounded(it, radius, 0.0), rounded(it, radius, width))
        }
        // One pixel for each step along the longer axis is a little less than one pixel wide.
        Shape::ThinLine(ends) => {
            let [from, to] = ends.map(|end| Vec2::from(end) + Vec2::new(0.5, 0.5));
            let along = to - from;
            line([from, to], along.x.abs().max(along.y.abs()) / along.length(), Cap::Square)
        }
        Shape::Outline(it, thickness) => between(rect(it), rect(it.inset(thickness))),
        Shape::Triangle(corners) | Shape::SmoothTriangle(corners) => polygon(&corners),
        Shape::Polygon(corners) | Shape::SmoothPolygon(corners) => polygon(&corners),
        Shape::Gradient(it, _) => rect(it),
    }
}

pub fn polygon(corners: &[Vec2]) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(point(corners[0]));
    corners[1..].iter().for_each(|&corner| path.line_to(point(corner)));
    path.close_path();
    path
}

fn point(at: Vec2) -> kurbo::Point {
    kurbo::Point::new(at.x.into(), at.y.into())
}

pub fn to_peer_rect(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into())
}
