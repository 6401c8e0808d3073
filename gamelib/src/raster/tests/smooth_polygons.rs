//! Compares the coverage of smooth polygons with their exact area in each pixel.

use std::f32::consts::TAU;

use crate::raster::kernels::KernelSet;
use crate::{Brush, Canvas, Color, Image, Random, Vec2};

const SIDE: usize = 48;
/// The rounding of the coverage, and of the corners to 1/256 of a pixel.
const ROUNDING: f64 = 0.005;
/// An edge that is almost horizontal can be off by half the distance between two scanlines.
const ONE_EDGE: f64 = 1.0 / 32.0 + ROUNDING;

/// Returns the coverage of each pixel. Every kernel set must give the same coverage as `plain`.
fn coverage(corners: &[Vec2], width: usize, height: usize) -> Vec<u8> {
    let pictures = Vec::from_iter(KernelSet::available().map(|kernels| {
        let mut pixels = vec![0; width * height];
        let mut canvas = Canvas { kernels, ..Canvas::new(&mut pixels, width) };
        canvas.fill_polygon(corners, Brush::new(Color::WHITE).smooth_edges());
        Vec::from_iter(pixels.into_iter().map(|pixel| Color(pixel).blue()))
    }));
    assert!(pictures.iter().all(|picture| *picture == pictures[0]), "{corners:?}");
    pictures[0].clone()
}

/// Cuts a polygon that does not cross itself at the four sides of a pixel (the Sutherland–Hodgman
/// algorithm), and returns the remaining area by the shoelace formula.
fn area_in_pixel(corners: &[Vec2], x: usize, y: usize) -> f64 {
    let from_pixel = |at: &Vec2| [f64::from(at.x) - x as f64, f64::from(at.y) - y as f64];
    let mut corners = Vec::from_iter(corners.iter().map(from_pixel));
    let sides = |corners: Vec<[f64; 2]>| {
        (0..corners.len()).map(move |i| (corners[i], corners[(i + 1) % corners.len()]))
    };
    for (axis, limit, inwards) in [(0, 0.0, 1.0), (0, 1.0, -1.0), (1, 0.0, 1.0), (1, 1.0, -1.0)] {
        for (from, to) in sides(std::mem::take(&mut corners)) {
            let [a, b] = [from, to].map(|at| (at[axis] - limit) * inwards);
            if a >= 0.0 {
                corners.push(from);
            }
            if (a >= 0.0) != (b >= 0.0) {
                corners.push([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * a / (a - b)));
            }
        }
    }
    sides(corners).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
}

/// Checks that `corners` fills the same area as `parts`, which do not overlap or cross themselves.
#[track_caller]
fn assert_fills(corners: &[Vec2], parts: &[&[Vec2]], tolerance: f64) {
    for (index, level) in coverage(corners, SIDE, SIDE).into_iter().enumerate() {
        let (x, y, covered) = (index % SIDE, index / SIDE, f64::from(level) / 255.0);
        let area: f64 = parts.iter().map(|part| area_in_pixel(part, x, y)).sum();
        assert!((covered - area).abs() <= tolerance, "({x}, {y}): {covered} for {area}");
    }
}

/// Makes corners that go around the middle of the picture, `step` of `count` steps at a time.
fn around(count: usize, step: usize, mut radius: impl FnMut(usize) -> f32) -> Vec<Vec2> {
    let direction =
        |i: usize| Vec2::from_angle(0.3 + TAU * (i * step % count) as f32 / count as f32);
    Vec::from_iter((0..count).map(|i| Vec2::new(24.3, 23.6) + direction(i) * radius(i)))
}

#[test]
fn steep_edges_cover_the_exact_area() {
    let corners = [(10.3, -5.0), (31.7, -5.0), (44.2, 60.0), (3.9, 60.0)].map(Vec2::from);
    assert_fills(&corners, &[&corners], ROUNDING);
}

#[test]
fn horizontal_edges_cover_a_part_of_their_row() {
    let corners = [(1.5, 3.25), (45.1, 3.25), (45.1, 40.6), (1.5, 40.6)].map(Vec2::from);
    assert_fills(&corners, &[&corners], ONE_EDGE);
}

#[test]
fn concave_and_clipped_polygons_cover_their_area() {
    let mut random = Random::new(1);
    for count in 3..20 {
        let corners = around(count, 1, |_| random.float(4.0..40.0));
        assert_fills(&corners, &[&corners], 2.0 * ONE_EDGE);
    }
}

#[test]
fn a_polygon_with_many_corners_covers_its_area() {
    let corners = around(2000, 1, |_| 20.0);
    assert_fills(&corners, &[&corners], ONE_EDGE);
}

#[test]
fn a_huge_polygon_covers_its_area() {
    let corners = [(-3e6, -1e6), (3e6, 1_000_020.0), (-4e9, 4e9)].map(Vec2::from);
    assert_fills(&corners, &[&corners], ROUNDING);
}

#[test]
fn a_polygon_that_crosses_itself_follows_the_non_zero_rule() {
    // The outline goes around the middle of a pentagram twice.
    let star = around(10, 1, |i| if i % 2 == 0 { 22.0 } else { 22.0 * 0.381_966 });
    assert_fills(&around(5, 2, |_| 22.0), &[&star], 2.0 * ONE_EDGE);

    let triangle = around(3, 1, |_| 20.0);
    assert_fills(&triangle.repeat(3), &[&triangle], 2.0 * ONE_EDGE);

    // The two halves of a bow tie go around in opposite directions, and meet inside a pixel.
    let [a, b, c, d, middle] =
        [(4.5, 8.5), (44.5, 38.5), (44.5, 8.5), (4.5, 38.5), (24.5, 23.5)].map(Vec2::from);
    assert_fills(&[a, b, c, d], &[&[a, middle, d], &[b, middle, c]], ROUNDING);

    // These two triangles go around in opposite directions too. No line may show between them.
    assert_fills(&[a, b, c, a, b, d], &[&[a, c, b, d]], ROUNDING);
}

#[test]
fn every_kernel_set_matches_plain_in_the_widest_and_the_highest_image() {
    let mut random = Random::new(2);
    let sizes = [(Image::MAX_SIDE, 3), (3, Image::MAX_SIDE), (1021, 70), (128, 300)];
    for ((width, height), count) in sizes.into_iter().flat_map(|size| [3, 5, 12].map(|n| (size, n)))
    {
        let mut along = |side: usize| random.float(-0.2..1.2) * side as f32;
        let corners = Vec::from_iter((0..count).map(|_| Vec2::new(along(width), along(height))));
        assert!(coverage(&corners, width, height).iter().any(|&level| level > 0));
    }
}
