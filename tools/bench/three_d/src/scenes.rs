//! The scenes. Their counts, sizes and positions come from a seed.

use gamelib::three_d::{Billboard, Camera3d, Mat4, Mesh, Quat, Vec3, Vertex, vec3};
use gamelib::{BlendMode, Color, Filter, Image, Random, math};

pub const WIDTH: usize = 1280;
pub const HEIGHT: usize = 720;
pub const BACKGROUND: Color = Color::rgb(40, 50, 70);
pub const FOV_DEGREES: f32 = 60.0;
pub const NEAR: f32 = 0.5;
pub const FAR: f32 = 200.0;
pub const SUN_DIRECTION: Vec3 = vec3(-2.0, -3.0, -6.0);
pub const SUN: Color = Color::rgb(215, 210, 195);
pub const AMBIENT: Color = Color::rgb(120, 125, 140);

/// The camera is at the origin, and looks along −Z.
pub fn camera() -> Camera3d {
    Camera3d::look_at(Vec3::ZERO, Vec3::NEG_Z).fov_degrees(FOV_DEGREES).range(NEAR, FAR)
}

#[derive(Clone)]
pub struct Scene {
    pub name: String,
    pub meshes: Vec<Mesh>,
    /// Each call draws the mesh with this index.
    pub calls: Vec<(usize, Mat4)>,
    /// The centre and the side of each puff of smoke, in no order.
    pub puffs: Vec<(Vec3, f32)>,
    pub levels: Vec<Image>,
    pub filter: Filter,
    pub mode: BlendMode,
}

impl Scene {
    pub fn triangle_count(&self) -> usize {
        let in_meshes = self.calls.iter().map(|&(mesh, _)| self.meshes[mesh].triangles().len());
        in_meshes.sum::<usize>() + 2 * self.puffs.len()
    }

    pub fn billboards(&self) -> impl Iterator<Item = Billboard> {
        self.puffs.iter().map(|&(center, side)| Billboard::new(center, side, side))
    }
}

type Fill = fn(&mut Scene, &mut Random);

pub fn all(seed: u64) -> Vec<Scene> {
    let kinds: [(&str, Fill, BlendMode); 8] = [
        ("wall", wall, BlendMode::Opaque),
        ("boxes", boxes, BlendMode::Opaque),
        ("level", level, BlendMode::Opaque),
        ("crowd", crowd, BlendMode::Opaque),
        ("dense", dense, BlendMode::Opaque),
        ("cubes", cubes, BlendMode::Opaque),
        ("smoke", smoke, BlendMode::Alpha),
        ("foliage", foliage, BlendMode::AlphaTest),
    ];
    let mut scenes = Vec::new();
    for (kind, fill, mode) in kinds {
        let levels = texture(mode);
        let (name, meshes, calls, puffs) = Default::default();
        let mut scene = Scene { name, meshes, calls, puffs, levels, filter: Filter::Nearest, mode };
        fill(&mut scene, &mut Random::new(seed));
        for (suffix, filter) in [("bilinear", Filter::Bilinear), ("nearest", Filter::Nearest)] {
            scenes.push(Scene { name: format!("{kind}-{suffix}"), filter, ..scene.clone() });
        }
    }
    scenes
}

/// Makes the mip levels of a 512×512 texture: tiles, a round puff or a leaf.
fn texture(mode: BlendMode) -> Vec<Image> {
    let mut levels = vec![Image::from_fn(512, 512, |x, y| {
        let (u, v) = (x as f32 / 256.0 - 1.0, y as f32 / 256.0 - 1.0);
        let grain = 0.5 + 0.5 * math::sin(x as f32 / 5.0) * math::sin(y as f32 / 7.0);
        let tile =
            [Color::rgb(230, 140, 70), Color::rgb(90, 190, 160)][(x / 64 + y / 64) as usize % 2];
        let alpha = match mode {
            BlendMode::Alpha => 0.7 * (1.0 - u * u - v * v),
            BlendMode::AlphaTest => 0.5 + 40.0 * (0.7 * (1.0 - v * v) - u.abs()),
            _ => 1.0,
        };
        tile.lerp(Color::WHITE, 0.4 * grain).with_alpha((alpha * 255.0) as u8)
    })];
    for side in (0..9).rev().map(|bits| 1 << bits) {
        levels.push(levels[levels.len() - 1].resized(side, side));
    }
    levels
}

fn about(count: u32, random: &mut Random) -> u32 {
    (count as f32 * random.float(0.95..1.05)) as u32
}

/// Returns a point that appears on the screen, or just outside it.
fn in_view(distance: f32, random: &mut Random) -> Vec3 {
    vec3(random.float(-1.1..1.1), random.float(-0.62..0.62), -1.0) * distance
}

fn any_rotation(random: &mut Random) -> Quat {
    Quat::from_scaled_axis(Vec3::from_array([(); 3].map(|()| random.float(-2.0..2.0))))
}

impl Scene {
    /// Adds copies of a mesh in the view. The ranges give their distances and their scales.
    fn scatter(&mut self, mesh: Mesh, count: u32, ranges: [[f32; 2]; 2], random: &mut Random) {
        for _ in 0..about(count, random) {
            let [distance, scale] = ranges.map(|[low, high]| random.float(low..high));
            let (scale, rotation) = (Vec3::splat(scale), any_rotation(random));
            let transform =
                Mat4::from_scale_rotation_translation(scale, rotation, in_view(distance, random));
            self.calls.push((self.meshes.len(), transform));
        }
        self.meshes.push(mesh);
    }

    fn add(&mut self, mesh: Mesh, transform: Mat4) {
        self.calls.push((self.meshes.len(), transform));
        self.meshes.push(mesh);
    }

    /// Adds two long beams that pass the camera, and so cross the near plane.
    fn add_beams(&mut self, random: &mut Random) {
        for side in [-1.0, 1.0] {
            let center = vec3(side * random.float(1.0..2.0), random.float(-1.0..-0.6), -2.0);
            self.add(Mesh::cuboid(vec3(0.3, 0.3, 12.0)), Mat4::from_translation(center));
        }
    }
}

fn wall(scene: &mut Scene, random: &mut Random) {
    let rotation = Quat::from_scaled_axis(vec3(0.1, 0.2, 1.0) * random.float(0.1..0.3));
    let mesh = Mesh::cuboid(vec3(100.0, 100.0, 1.0)).repeat_texture(4.0, 4.0);
    scene
        .add(mesh, Mat4::from_rotation_translation(rotation, Vec3::Z * random.float(-32.0..-28.0)));
}

fn boxes(scene: &mut Scene, random: &mut Random) {
    scene.scatter(Mesh::cuboid(Vec3::ONE), 300, [[10.0, 30.0], [1.5, 3.5]], random);
    scene.add_beams(random);
}

fn level(scene: &mut Scene, random: &mut Random) {
    wall(scene, random);
    scene.scatter(Mesh::ball(1.0, 20), 80, [[8.0, 24.0], [0.8, 1.8]], random);
    scene.add_beams(random);
}

fn crowd(scene: &mut Scene, random: &mut Random) {
    scene.scatter(Mesh::ball(1.0, 44), 120, [[8.0, 24.0], [0.8, 1.8]], random);
    scene.add_beams(random);
}

fn dense(scene: &mut Scene, random: &mut Random) {
    let transform = Mat4::from_rotation_translation(any_rotation(random), vec3(0.0, 0.0, -2.1));
    scene.add(Mesh::ball(1.0, about(700, random)), transform);
}

fn cubes(scene: &mut Scene, random: &mut Random) {
    scene.scatter(Mesh::cuboid(Vec3::ONE), 5000, [[10.0, 30.0], [0.25, 0.55]], random);
    scene.add_beams(random);
}

/// Adds puffs until they cover the screen eight times.
fn smoke(scene: &mut Scene, random: &mut Random) {
    let mut covered_pixels = 0.0;
    while covered_pixels < 8.0 * (WIDTH * HEIGHT) as f32 {
        let (distance, share) = (random.float(5.0..20.0), random.float(0.2..0.5));
        let center = in_view(distance, random) * vec3(0.8, 0.7, 1.0);
        scene.puffs.push((center, share * distance));
        covered_pixels += (share * 0.866 * HEIGHT as f32).powi(2);
    }
}

/// Makes one mesh of many leaves. Two of them cross the near plane.
fn foliage(scene: &mut Scene, random: &mut Random) {
    let (leaf, mut vertices, mut triangles) = (Mesh::plane(1.0, 1.0), Vec::new(), Vec::new());
    for number in 0..about(3000, random) {
        let center = match number {
            0 | 1 => vec3(number as f32 * 1.4 - 0.7, -0.4, -NEAR),
            _ => in_view(random.float(6.0..20.0), random),
        };
        let (rotation, scale) = (any_rotation(random), random.float(0.6..1.3));
        triangles.extend(leaf.triangles().iter().map(|it| it.map(|index| index + 4 * number)));
        vertices.extend(leaf.vertices().iter().map(|it| {
            let vertex = Vertex::new(center + rotation * it.position * scale);
            vertex.normal(rotation * it.normal).uv(it.uv.x, it.uv.y)
        }));
    }
    scene.add(Mesh::new(vertices, triangles).expect("four vertices a leaf"), Mat4::IDENTITY);
}
