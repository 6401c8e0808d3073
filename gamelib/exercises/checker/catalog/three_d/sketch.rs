//! Helps to draw what some rows of numbers would do. The rows can be missing, huge or NaN.

use gamelib::three_d::{Camera3d, Mat4, Material, Mesh, Mipmap, Scene3d, Vec3, Vec4, Vertex, vec3};
use gamelib::{Color, Image, Point, Rect};

use super::fixtures::row;
use crate::catalog::fixtures::points_of;
use crate::exercise::Case;
use crate::palette::{BLUE, DUSK, GOLD, GREEN, MIST, NIGHT, RED, SLATE};
use crate::protocol::Call;

pub type Rows<'a> = &'a [Vec<f32>];

pub fn vector(rows: Rows, index: usize) -> Vec4 {
    let number = |place| rows.get(index)?.get(place).copied().filter(|it: &f32| it.abs() < 1e6);
    Vec4::from([0, 1, 2, 3].map(|place| number(place).unwrap_or(0.0)))
}

pub fn point(rows: Rows, index: usize) -> Vec3 {
    vector(rows, index).truncate()
}

pub fn matrix(rows: Rows, first: usize) -> Mat4 {
    let [a, b, c, d] = [0, 1, 2, 3].map(|row| vector(rows, first + row));
    Mat4::from_cols(a, b, c, d).transpose()
}

/// Draws the things that `add` adds, together with a floor and the three axes.
pub fn on_stage(add: impl FnOnce(&mut Scene3d)) -> Image {
    seen_by(
        Camera3d::look_at(vec3(2.0, 3.4, 6.4), vec3(0.0, 0.8, 0.0)).fov_degrees(45.0),
        |scene| {
            add_floor(scene, Mat4::IDENTITY);
            add(scene);
        },
    )
}

pub fn seen_by(camera: Camera3d, add: impl FnOnce(&mut Scene3d)) -> Image {
    let (mut scene, mut picture) = (Scene3d::new(), Image::new(320, 240));
    scene.sun(vec3(0.4, -0.7, -0.6), Color::rgb(220, 220, 220));
    scene.ambient(Color::rgb(130, 130, 140));
    add(&mut scene);
    picture.canvas().clear(NIGHT);
    picture.canvas().draw_scene(&scene, &camera);
    picture
}

/// Each square of the floor is 1 unit wide. The X axis is red, Y is green, and Z is blue.
pub fn add_floor(scene: &mut Scene3d, transform: Mat4) {
    let squares = Image::from_fn(256, 256, |x, y| [DUSK, SLATE][((x / 32 + y / 32) % 2) as usize]);
    let floor = Material::textured(&Mipmap::new(&squares)).unlit().two_sided();
    scene.add_mesh(
        &Mesh::plane(8.0, 8.0),
        &floor,
        transform * Mat4::from_translation(Vec3::Y * -0.02),
    );
    for (axis, color) in [(Vec3::X, RED), (Vec3::Y, GREEN), (Vec3::Z, BLUE)] {
        let place = Mat4::from_translation(axis * 1.5);
        let line = Mesh::cuboid(axis * 3.0 + 0.03);
        scene.add_mesh(&line, &Material::new(color).unlit(), transform * place);
    }
}

/// Adds a small figure that stands at the origin and looks toward +Z. Its red arm is on the +X side.
pub fn add_figure(scene: &mut Scene3d, transform: Mat4) {
    for (center, size, color) in [
        (vec3(0.0, 0.45, 0.0), vec3(0.6, 0.9, 0.4), GOLD),
        (vec3(0.0, 1.15, 0.0), vec3(0.45, 0.45, 0.45), MIST),
        (vec3(0.0, 1.15, 0.35), vec3(0.2, 0.15, 0.3), BLUE),
        (vec3(0.6, 0.75, 0.0), vec3(0.6, 0.18, 0.18), RED),
    ] {
        let place = transform * Mat4::from_translation(center);
        scene.add_mesh(&Mesh::cuboid(size), &Material::new(color).two_sided(), place);
    }
}

pub fn add_triangle(scene: &mut Scene3d, corners: [Vec3; 3], color: Color) {
    let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero();
    if let Ok(mesh) = Mesh::new(corners.map(|it| Vertex::new(it).normal(normal)), [[0, 1, 2]]) {
        scene.add_mesh(&mesh, &Material::new(color).two_sided(), Mat4::IDENTITY);
    }
}

/// The corners of a box from −1 to 1. Bits 0, 1 and 2 of an index choose x, y and z.
pub fn box_corners() -> [Vec3; 8] {
    std::array::from_fn(|index| {
        Vec3::from([1, 2, 4].map(|bit| if index & bit == 0 { -1.0 } else { 1.0 }))
    })
}

pub fn box_edges() -> impl Iterator<Item = (usize, usize)> {
    (0..8).flat_map(|from| [1, 2, 4].map(|bit| (from, from | bit))).filter(|(from, to)| from != to)
}

/// Makes a case that is a picture. `entry` gives the call of a pixel and the row that it must
/// return, or `None` for the background. `paint` converts a pixel's row to its colour.
pub fn painted(
    label: &'static str,
    name: &str,
    (width, height): (i32, i32),
    mut entry: impl FnMut(Point) -> Option<(Call, Vec<f32>)>,
    paint: impl Fn(Point, Vec3) -> Color + Send + Sync + 'static,
) -> Case {
    let pixels = points_of(Rect::new(0, 0, width, height));
    let named = |(call, numbers)| (call, vec![row(name, numbers)]);
    let (pixels, entries): (Vec<_>, Vec<_>) =
        pixels.filter_map(|at| Some((at, named(entry(at)?)))).unzip();
    Case::of_rows(label, entries, move |rows| {
        let mut picture = Image::from_fn(width as usize, height as usize, |_, _| NIGHT);
        for (index, &at) in pixels.iter().enumerate() {
            picture.pixels_mut()[(at.y * width + at.x) as usize] = paint(at, point(rows, index)).0;
        }
        picture
    })
}

/// The size of a picture of one ball.
pub const BALL: (i32, i32) = (64, 48);

/// The normal of the ball at a pixel, or `None` beside the ball.
pub fn ball_normal(at: Point) -> Option<Vec3> {
    let (x, y) = ((at.x - 32) as f32 / 20.0, (24 - at.y) as f32 / 20.0);
    (x * x + y * y < 0.999).then(|| vec3(x, y, (1.0 - x * x - y * y).sqrt()))
}
