//! Every kernel set, with any number of threads, draws exactly the pixels of the plain version.

use crate::raster::KernelSet;
use crate::three_d::*;
use crate::{BlendMode, Canvas, Color, Filter, Image, Random, Rect};

fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.int(0..choices.len() as i32) as usize].clone()
}

fn vector(random: &mut Random, reach: f32) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| random.float(-reach..reach)))
}

fn color(random: &mut Random) -> Color {
    let [red, green, blue, alpha] = [(); 4].map(|()| random.int(0..256) as u8);
    Color::argb(pick(random, &[255, 255, 0, alpha]), red, green, blue)
}

fn texture(random: &mut Random) -> Mipmap {
    let [width, height] = [(); 2].map(|()| pick(random, &[1, 2, 7, 16, 37]));
    let wraps = [Wrap::Repeat, Wrap::Clamp, Wrap::Mirror];
    Mipmap::new(&Image::from_fn(width, height, |_, _| color(random)))
        .filter(pick(random, &[Filter::Nearest, Filter::Bilinear]))
        .wrap(pick(random, &wraps), pick(random, &wraps))
}

fn material(random: &mut Random) -> Material {
    use BlendMode::*;
    let mode = pick(random, &[Opaque, Opaque, Opaque, AlphaTest, Alpha, Additive, Multiply]);
    let mut material = Material::new(color(random).with_alpha(230)).mode(mode);
    for _ in 0..3 {
        let other = texture(random);
        material = match random.int(0..10) {
            0..4 => material.texture(&other),
            4 => material.two_sided(),
            5 => material.unlit(),
            6 => material.highlight(random.float(0.0..1.0), random.float(1.0..100.0)),
            7 => material.glow(color(random)),
            8 => material.without_shadow(),
            _ => material.shader(move |pixel| {
                let sum =
                    pixel.at.x ^ pixel.at.y ^ pixel.edge_distance() as i32 ^ pixel.uv.x as i32;
                let color = pixel.color.lerp(pixel.sample(&other), (sum & 3) as f32 / 3.0);
                pixel.lit(color, pixel.mapped_normal(&other))
            }),
        };
    }
    material
}

/// Makes loose triangles. Some of their numbers are huge, infinite or NaN.
fn loose_triangles(random: &mut Random) -> Mesh {
    let (count, has_colors) = (random.int(3..30) as u32, random.int(0..2) == 0);
    let number = |random: &mut Random| match random.int(0..60) {
        0 => pick(random, &[f32::NAN, f32::INFINITY, -1e30, 1e9, 0.0]),
        1..4 => random.float(-3000.0..3000.0),
        _ => random.float(-2.0..2.0),
    };
    let vertices = Vec::from_iter((0..count).map(|_| {
        let [x, y, z, u, v, tilt] = [(); 6].map(|()| number(random));
        let vertex = Vertex::new(vec3(x, y, z)).uv(u, v).normal(vector(random, 1.0).with_x(tilt));
        if has_colors { vertex.color(color(random)) } else { vertex }
    }));
    let triangles = (0..count / 2).map(|_| [(); 3].map(|()| random.int(0..count as i32) as u32));
    Mesh::new(vertices, Vec::from_iter(triangles)).unwrap()
}

fn scene(random: &mut Random) -> Scene3d {
    let (mut scene, mut look) = (Scene3d::new(), material(random));
    for _ in 0..random.int(1..9) {
        if random.int(0..3) > 0 {
            look = material(random);
        }
        let mesh = match random.int(0..6) {
            0 => Mesh::ball(1.0, pick(random, &[5, 20, 70, 140])),
            1 => Mesh::cuboid(Vec3::ONE).repeat_texture(3.0, -2.0),
            2 => Mesh::plane(400.0, 400.0).repeat_texture(90.0, 90.0),
            3 => Mesh::cylinder(0.5, 3.0, 9),
            _ => loose_triangles(random),
        };
        let rotation = Quat::from_scaled_axis(vector(random, 2.0));
        let transform = Mat4::from_scale_rotation_translation(
            vector(random, 2.0),
            rotation,
            vector(random, 2.0),
        );
        scene.add_mesh(&mesh, &look, transform);
        match random.int(0..12) {
            0 => scene.add_mesh(&mesh, &material(random), transform),
            1 => scene.add_billboard(Billboard::new(vector(random, 2.0), 2.0, 1.0), &look),
            2 => scene.add_line(vector(random, 9.0), vector(random, 9.0), 2.0, color(random)),
            3 => scene.add_light(PointLight::new(vector(random, 3.0), color(random), 4.0)),
            4 => scene
                .shadows(Shadows::new(vector(random, 1.0), 3.0).map_size(pick(random, &[64, 99]))),
            5 => scene.fog(color(random), 2.0..9.0),
            6 => scene.sky(&Sky::gradient(Color::BLUE, Color::WHITE, color(random))),
            7 => scene.sun(vector(random, 1.0), color(random)),
            _ => {}
        }
    }
    scene
}

fn camera(random: &mut Random) -> Camera3d {
    let camera = Camera3d::look_at(vector(random, 5.0), vector(random, 1.0));
    match random.int(0..5) {
        0 => camera.orthographic(6.0).range(-1.0, 9.0),
        1 => camera.range(2.0, 6.0),
        _ => camera.fov_degrees(random.float(20.0..110.0)),
    }
}

#[test]
fn every_kernel_set_and_number_of_threads_draws_the_pixels_of_plain() {
    const CASES: u64 = 300;
    let mut changed_pictures = 0;
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let (mut scene, camera) = (scene(random), camera(random));
        let (width, height) = (random.int(1..150), random.int(1..110));
        let before = Image::from_fn(width as usize, height as usize, |_, _| color(random));
        let part = match random.int(0..6) {
            0 => Rect::new(-8000, -7001, 16_384, 14_000),
            1 => Rect::new(-9, 5, width, height),
            _ => before.bounds(),
        };
        let mut draw = |kernels: KernelSet, threads: usize| {
            let mut picture = before.clone();
            let mut canvas = match seed % 2 {
                0 => picture.canvas(),
                _ => Canvas::new(picture.pixels_mut(), width as usize),
            };
            *canvas.surface_and_kernels().1 = kernels;
            scene.threads(threads);
            canvas.sub_canvas(part).draw_scene(&scene, &camera);
            picture
        };
        let expected = draw(KernelSet::PLAIN, 1);
        changed_pictures += u64::from(expected != before);
        for kernels in KernelSet::available().skip(1) {
            for threads in [1, 3] {
                let picture = draw(kernels, threads);
                let pairs = picture.pixels().iter().zip(expected.pixels()).enumerate();
                let wrong = Vec::from_iter(pairs.filter(|(_, (a, b))| a != b).take(4));
                assert!(wrong.is_empty(), "seed {seed}, {}, {threads}: {wrong:X?}", kernels.name());
            }
        }
    }
    assert!(changed_pictures > CASES * 3 / 4, "only {changed_pictures} scenes drew something");
}
