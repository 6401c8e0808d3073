//! A triangle on the screen: which pixels it covers, and which values lie between its corners.

use glam::Vec3;

use super::vertices::{Attributes, SUBPIXELS, ScreenVertex, TINY};
use crate::math::{Point, Rect, Vec2};

pub struct Triangle {
    /// We call the corners A, B and C.
    pub corners: [ScreenVertex; 3],
    /// Every point is a mixture of the three corners. This says how much the share of B grows for
    /// one subpixel to the right (`x`), and for one subpixel down (`y`).
    toward_b: Vec2,
    toward_c: Vec2,
    /// This is 1 if we see the front of the triangle, and −1 if we see its back.
    pub side: f32,
}

/// Returns twice the area of the triangle `from, to, point`. The sign says on which side of the
/// edge the point lies.
fn edge_function(from: Point, to: Point, point: Point) -> i64 {
    let (edge, offset) = (to - from, point - from);
    i64::from(edge.x) * i64::from(offset.y) - i64::from(edge.y) * i64::from(offset.x)
}

/// Returns the centre of a pixel, in subpixels.
fn center(pixel: Point) -> Point {
    Point::new(pixel.x * SUBPIXELS + SUBPIXELS / 2, pixel.y * SUBPIXELS + SUBPIXELS / 2)
}

impl Triangle {
    pub fn new(corners: [ScreenVertex; 3]) -> Self {
        let [a, b, c] = corners.map(|corner| corner.at);
        let (to_b, to_c) = (Vec2::from(b - a), Vec2::from(c - a));
        let area = to_b.cross(to_c);
        let inverse_area = if area == 0.0 { 0.0 } else { 1.0 / area };
        Self {
            corners,
            toward_b: Vec2::new(to_c.y, -to_c.x) * inverse_area,
            toward_c: Vec2::new(-to_b.y, to_b.x) * inverse_area,
            side: if area > 0.0 { -1.0 } else { 1.0 },
        }
    }

    /// The corners of a front go counter-clockwise. Because y points down, its area is negative.
    pub fn faces_camera(&self) -> bool {
        let [a, b, c] = self.corners.map(|corner| corner.at);
        edge_function(a, b, c) < 0
    }

    /// Returns the pixels of `area` whose centres are inside the triangle.
    pub fn pixels(&self, area: Rect) -> impl Iterator<Item = Point> {
        let [a, b, c] = self.corners.map(|corner| corner.at);
        let clockwise = if self.faces_camera() { [a, c, b] } else { [a, b, c] };
        let left = (a.x.min(b.x).min(c.x) / SUBPIXELS).max(area.x);
        let right = (a.x.max(b.x).max(c.x) / SUBPIXELS + 1).min(area.right());
        let top = (a.y.min(b.y).min(c.y) / SUBPIXELS).max(area.y);
        let bottom = (a.y.max(b.y).max(c.y) / SUBPIXELS + 1).min(area.bottom());
        let in_box = (top..bottom).flat_map(move |y| (left..right).map(move |x| Point::new(x, y)));
        in_box.filter(move |&pixel| contains(clockwise, center(pixel)))
    }

    /// Takes how much a value changes from A to B, and from A to C. Returns how much the value
    /// changes for one subpixel to the right, and for one subpixel down.
    fn slope(&self, change_to_b: f32, change_to_c: f32) -> Vec2 {
        self.toward_b * change_to_b + self.toward_c * change_to_c
    }

    /// Returns the vector from corner A to the centre of a pixel, in subpixels.
    fn offset(&self, pixel: Point) -> Vec2 {
        Vec2::from(center(pixel) - self.corners[0].at)
    }

    /// The depth changes evenly across the screen, so it is simple to interpolate.
    pub fn depth(&self, pixel: Point) -> f32 {
        let [a, b, c] = self.corners.map(|corner| corner.depth);
        let (slope, offset) = (self.slope(b - a, c - a), self.offset(pixel));
        a + slope.x * offset.x + slope.y * offset.y
    }

    /// Returns the key by which the triangles of a translucent mesh are sorted.
    pub fn depth_sum(&self) -> f32 {
        self.corners[0].depth + self.corners[1].depth + self.corners[2].depth
    }

    fn inverse_w_slope(&self) -> Vec2 {
        let [a, b, c] = self.corners.map(|corner| corner.inverse_w);
        self.slope(b - a, c - a)
    }

    /// `w` does not change evenly across the screen, but `1 / w` does.
    fn w(&self, pixel: Point) -> f32 {
        let inverse_w = self.corners[0].inverse_w + self.inverse_w_slope().dot(self.offset(pixel));
        1.0 / inverse_w.max(TINY)
    }

    /// Returns the slope of `(value − value at A) / w`.
    fn slope_over_w(&self, value: &impl Fn(&Attributes) -> f32) -> Vec2 {
        let [a, b, c] = &self.corners;
        let change =
            |to: &ScreenVertex| (value(&to.attributes) - value(&a.attributes)) * to.inverse_w;
        self.slope(change(b), change(c))
    }

    /// Returns how much a value changes from corner A to a pixel.
    ///
    /// The far half of a floor takes fewer pixels than its near half. So a value does not change
    /// evenly across the screen, but the value divided by `w` does. We interpolate that quotient,
    /// and multiply it by the pixel's `w`. This is called *perspective correction*.
    fn change(&self, pixel: Point, value: &impl Fn(&Attributes) -> f32) -> f32 {
        self.slope_over_w(value).dot(self.offset(pixel)) * self.w(pixel)
    }

    /// Returns one value of the corners, as it is at a pixel.
    pub fn interpolate(&self, pixel: Point, value: impl Fn(&Attributes) -> f32) -> f32 {
        value(&self.corners[0].attributes) + self.change(pixel, &value)
    }

    pub fn interpolate_vector(&self, pixel: Point, vector: impl Fn(&Attributes) -> Vec3) -> Vec3 {
        Vec3::from_array([0, 1, 2].map(|axis| self.interpolate(pixel, |it| vector(it)[axis])))
    }

    pub fn uv(&self, pixel: Point) -> Vec2 {
        Vec2::new(self.interpolate(pixel, |it| it.uv.x), self.interpolate(pixel, |it| it.uv.y))
    }

    /// Returns how fast `u` and `v` change at a pixel, for one subpixel to the right and down.
    pub fn uv_slopes(&self, pixel: Point) -> [Vec2; 2] {
        let values: [fn(&Attributes) -> f32; 2] = [|it| it.uv.x, |it| it.uv.y];
        // This is the rule for the derivative of a quotient.
        values.map(|value| {
            let change = self.change(pixel, &value);
            (self.slope_over_w(&value) - self.inverse_w_slope() * change) * self.w(pixel)
        })
    }

    /// Returns the distance from the centre of a pixel to the nearest edge, in pixels.
    pub fn edge_distance(&self, pixel: Point) -> f32 {
        let [a, b, c] = self.corners.map(|corner| corner.at);
        let distances = [(a, b), (b, c), (c, a)].map(|(from, to)| {
            edge_function(from, to, center(pixel)).abs() as f32 / Vec2::from(to - from).length()
        });
        distances.into_iter().fold(f32::MAX, f32::min) / SUBPIXELS as f32
    }
}

/// A point that lies exactly on an edge belongs to the triangle only if the edge is a top edge or a
/// left edge. So the point belongs to exactly one of the two triangles that share the edge.
fn contains([a, b, c]: [Point; 3], point: Point) -> bool {
    [(a, b), (b, c), (c, a)].into_iter().all(|(from, to)| {
        let is_top_or_left = to.y < from.y || (to.y == from.y && to.x > from.x);
        let side = edge_function(from, to, point);
        side > 0 || (side == 0 && is_top_or_left)
    })
}
