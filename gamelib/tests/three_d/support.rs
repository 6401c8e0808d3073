//! Small scenes and measurements that several files use.

use gamelib::three_d::{Camera3d, Mat4, Material, Mesh, Quat, Scene3d, Vec3, Vertex, vec3};
use gamelib::{Color, Image, Point, Random, Rect};

/// The picture has more than one tile in each direction, and the last tiles are not whole.
pub const SCREEN: Rect = Rect::new(0, 0, 120, 80);
pub const BACKGROUND: Color = Color::BLACK;

pub fn blank(screen: Rect) -> Image {
    Image::from_fn(screen.width as usize, screen.height as usize, |_, _| BACKGROUND)
}

pub fn draw(scene: &Scene3d, camera: &Camera3d) -> Image {
    let mut picture = blank(SCREEN);
    picture.canvas().draw_scene(scene, camera);
    picture
}

pub fn scene_of(mesh: &Mesh, material: &Material, transform: Mat4) -> Scene3d {
    let mut scene = Scene3d::new();
    scene.add_mesh(mesh, material, transform);
    scene
}

pub fn unlit(color: Color) -> Material {
    Material::new(color).unlit()
}

/// Each layer of this material adds 1 to the blue of a pixel, so the picture counts the layers.
pub fn layer_counter() -> Material {
    unlit(Color::rgb(0, 0, 1)).mode(gamelib::BlendMode::Additive)
}

pub fn moved(x: f32, y: f32, z: f32) -> Mat4 {
    Mat4::from_translation(vec3(x, y, z))
}

/// This camera shows the point `(x, −y, 0)` at the position `(x, y)` of [`SCREEN`].
pub fn pixel_camera() -> Camera3d {
    let center = vec3(SCREEN.width as f32, -SCREEN.height as f32, 0.0) / 2.0;
    Camera3d::look_at(center + Vec3::Z * 50.0, center).orthographic(SCREEN.height as f32)
}

/// Makes a rectangle that fills the view of [`pixel_camera`]. The texture coordinates of its
/// corners are `uv(x, y)`.
pub fn full_screen(uv: impl Fn(f32, f32) -> (f32, f32)) -> Mesh {
    let (width, height) = (SCREEN.width as f32, SCREEN.height as f32);
    let corners = [(0.0, 0.0), (0.0, height), (width, height), (width, 0.0)]
        .map(|(x, y)| Vertex::new(vec3(x, -y, 0.0)).uv(uv(x, y).0, uv(x, y).1));
    Mesh::new(corners, [[0, 1, 2], [0, 2, 3]]).unwrap()
}

pub fn pixels(picture: &Image) -> impl Iterator<Item = (Point, Color)> {
    let width = picture.width() as i32;
    (0..).zip(picture.pixels()).map(move |(n, &it)| (Point::new(n % width, n / width), Color(it)))
}

pub fn count(picture: &Image, color: Color) -> usize {
    picture.pixels().iter().filter(|&&pixel| pixel == color.0).count()
}

pub fn difference(a: Color, b: Color) -> u8 {
    a.channels().into_iter().zip(b.channels()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

/// Checks that no channel of any pixel differs from `expected` by more than `tolerance`. A pixel
/// for which `expected` returns `None` is not checked, but a fifth of all pixels must be checked.
#[track_caller]
pub fn assert_pixels(picture: &Image, tolerance: u8, expected: impl Fn(Point) -> Option<Color>) {
    let mut checked = 0;
    for (at, color) in pixels(picture) {
        if let Some(expected) = expected(at) {
            assert!(difference(color, expected) <= tolerance, "{at:?}: {color:?} ≠ {expected:?}");
            checked += 1;
        }
    }
    assert!(checked >= picture.pixels().len() / 5, "only {checked} pixels were checked");
}

#[track_caller]
pub fn assert_same(picture: &Image, expected: &Image) {
    assert_pixels(picture, 0, |at| expected.pixel(at));
}

/// Returns the centre of a pixel.
pub fn center(pixel: Point) -> (f32, f32) {
    (pixel.x as f32 + 0.5, pixel.y as f32 + 0.5)
}

pub fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

pub fn random_vector(random: &mut Random, reach: f32) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| random.float(-reach..reach)))
}

pub fn random_rotation(random: &mut Random) -> Quat {
    Quat::from_scaled_axis(random_vector(random, 3.0))
}

pub fn random_color(random: &mut Random) -> Color {
    Color(random.bits() as u32).with_alpha(255)
}

pub fn random_image(random: &mut Random, width: usize, height: usize) -> Image {
    Image::from_fn(width, height, |_, _| random_color(random))
}
