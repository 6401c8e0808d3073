//! Finds what each pixel sees without a rasterizer. It follows a ray through clip coordinates.

use gamelib::Color;
use gamelib::three_d::{Vec3, Vec4};

use crate::catalog::space::volume;
use crate::exercise::Case;

#[derive(Clone, Copy)]
pub struct Hit {
    /// The index of the triangle.
    pub index: usize,
    pub depth: f64,
    pub weights: [f64; 3],
}

impl Hit {
    pub fn mix(self, values: [Vec3; 3]) -> Vec3 {
        (0..3).map(|corner| values[corner] * self.weights[corner] as f32).sum()
    }
}

/// The nearest hit at the centre of a pixel. If two are equally near, it is the earlier one.
pub fn nearest_hit(triangles: &[[Vec4; 3]], pixel: [i32; 2]) -> Option<Hit> {
    nearest_inside(triangles, centre_of(pixel), 0.0)
}

fn centre_of(pixel: [i32; 2]) -> [f64; 2] {
    pixel.map(|it| f64::from(it) + 0.5)
}

fn nearest_inside(triangles: &[[Vec4; 3]], [x, y]: [f64; 2], least_weight: f64) -> Option<Hit> {
    let hits = triangles.iter().enumerate().filter_map(|(index, corners)| {
        let [a, b, c] = corners.map(|it| [it.x, it.y, it.w].map(f64::from));
        let volumes = [(b, c), (c, a), (a, b)].map(|(from, to)| volume([x, y, 1.0], from, to));
        let weights = volumes.map(|volume| volume / volumes.iter().sum::<f64>());
        let mix =
            |part: usize| (0..3).map(|it| weights[it] * f64::from(corners[it][part])).sum::<f64>();
        let is_hit = weights.iter().all(|&weight| weight >= least_weight) && mix(3) > 0.0;
        is_hit.then(|| Hit { index, depth: mix(2) / mix(3), weights })
    });
    hits.min_by(|a, b| b.depth.total_cmp(&a.depth))
}

/// Expects the colour of each hit. `to_screen` says where a position of the case's picture is.
pub fn expect_hits(
    case: Case,
    triangles: &[[Vec4; 3]],
    to_screen: impl Fn([f64; 2]) -> Option<[f64; 2]>,
    color: impl Fn(Hit, [f64; 2]) -> Color,
) -> Case {
    let color_at = |at, least_weight| {
        Some(color(nearest_inside(triangles, to_screen(at)?, least_weight)?, at))
    };
    // With floats, a centre that is exactly on a shared edge can be outside both triangles.
    case.expect_sampled(|at| color_at(at, 0.0))
        .expect_pixels(|x, y| color_at(centre_of([x, y]), 1e-5))
}
