//! Seeded scenes look the same in the renderer and in the ray tracer.

use gamelib::three_d::*;
use gamelib::{BlendMode, Color, Filter, Image, Random};

use crate::ray_tracer::{Camera, Jitter, Lamp, Lens, Object, Surface, Texture, World};
use crate::support::*;
use crate::vector::Vector;

/// The renderer's curve for a highlight is at most this far below the true power of the cosine.
const HIGHLIGHT_TOLERANCE: f64 = 0.036;
const SEEDS: u64 = 8;
const SHADOW_RADIUS: f32 = 5.0;
const SHADOW_MAP_SIZE: i32 = 400;

/// One scene, in the form of the renderer and in the form of the ray tracer.
struct Case {
    random: Random,
    scene: Scene3d,
    world: World,
}

impl Case {
    /// The seed chooses the kind of camera. Some near and far planes cut through the objects.
    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let eye = (random_vector(&mut random, 1.0).with_y(0.0).normalize() * 4.5).with_y(2.0);
        let (target, up) =
            (random_vector(&mut random, 0.5), random_vector(&mut random, 0.4) + Vec3::Y);
        let (lens, range) = match seed % 4 {
            0 => (Lens::Perspective { degrees: random.float(30.0..60.0) }, 0.1..f32::INFINITY),
            1 => (Lens::Orthographic { height: 5.0 }, -20.0..20.0),
            2 => (Lens::Perspective { degrees: random.float(60.0..90.0) }, 3.5..7.0),
            _ => (Lens::Orthographic { height: 4.0 }, 3.5..7.0),
        };
        let world = World {
            camera: Camera { eye, target, up, lens, range },
            objects: Vec::new(),
            ambient: random_color(&mut random).lerp(Color::BLACK, 0.5),
            sun: random_color(&mut random).lerp(Color::WHITE, 0.5),
            to_sun: random_vector(&mut random, 2.0).with_y(1.5),
            has_shadows: false,
            lamps: Vec::new(),
            fog: None,
        };
        Self { random, scene: Scene3d::new(), world }
    }

    fn unlit(&mut self) -> Surface {
        Surface {
            color: random_color(&mut self.random),
            texture: None,
            mode: BlendMode::Opaque,
            is_two_sided: self.random.chance(0.5),
            is_lit: false,
            highlight: 0.0,
            shininess: 1.0,
            glow: Color::BLACK,
        }
    }

    fn lit(&mut self) -> Surface {
        Surface { is_lit: true, ..self.unlit() }
    }

    /// Each level has other random texels, so a wrong level gives a wrong colour.
    fn textured(&mut self, filter: Filter) -> Surface {
        let random = &mut self.random;
        let [width, height] = [(); 2].map(|()| pick(random, &[3_usize, 8, 13, 32]));
        let levels = (0..=width.max(height).ilog2())
            .map(|level| random_image(random, (width >> level).max(1), (height >> level).max(1)))
            .collect();
        let wrap = [(); 2].map(|()| pick(random, &[Wrap::Repeat, Wrap::Clamp, Wrap::Mirror]));
        let color = random_color(random).lerp(Color::WHITE, 0.7);
        Surface { color, texture: Some(Texture { levels, filter, wrap }), ..self.unlit() }
    }

    fn add(&mut self, mesh: &Mesh, transform: Mat4, surface: Surface) {
        self.scene.add_mesh(mesh, &material(&surface), transform);
        self.world.objects.push(Object::new(mesh, transform, surface));
    }

    /// Adds a floor, and shapes that cut through each other. Their scales are uneven, and half of
    /// the shapes are mirrored.
    fn add_shapes(&mut self, floor_size: f32, surface: impl Fn(&mut Self) -> Surface) {
        let floor =
            Mesh::plane(floor_size, floor_size).repeat_texture(floor_size / 4.0, floor_size / 3.0);
        let floor_surface = surface(self);
        self.add(&floor, moved(0.0, -1.0, 0.0), floor_surface);
        let shapes =
            [Mesh::ball(1.0, 10), Mesh::cuboid(Vec3::splat(1.5)), Mesh::cylinder(0.7, 2.0, 7)];
        for shape in shapes.iter().chain([&Mesh::plane(2.0, 2.0)]) {
            let (surface, random) = (surface(self), &mut self.random);
            let (has_colors, mirror) = (random.chance(0.5), pick(random, &[1.0, -1.0]));
            let vertices = Vec::from_iter(shape.vertices().iter().map(|it| {
                let color = if has_colors { random_color(random) } else { Color::WHITE };
                it.uv(it.uv.x * 2.0 - 0.7, it.uv.y * 2.0 - 0.4).color(color)
            }));
            let transform = Mat4::from_scale_rotation_translation(
                (random_vector(random, 0.45) + 1.0) * mirror,
                random_rotation(random),
                random_vector(random, 1.0) * vec3(1.6, 0.6, 1.6),
            );
            self.add(&Mesh::new(vertices, shape.triangles()).unwrap(), transform, surface);
        }
    }

    fn add_billboard(&mut self, surface: Surface) {
        let (center, width, height) = (random_vector(&mut self.random, 1.5), 3.0, 2.0);
        self.scene.add_billboard(Billboard::new(center, width, height), &material(&surface));
        let [right, up, _] = self.world.camera.axes().map(|it| Vec3::from(it.0.map(|n| n as f32)));
        let corners = [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)].map(|(u, v)| {
            Vertex::new(right * (u - 0.5) * width + up * (0.5 - v) * height).uv(u, v)
        });
        let mesh = Mesh::new(corners, [[0, 1, 2], [0, 2, 3]]).unwrap();
        self.world.objects.push(Object::new(&mesh, Mat4::from_translation(center), surface));
    }

    fn add_lamps(&mut self) {
        for _ in 0..3 {
            let random = &mut self.random;
            self.world.lamps.push(Lamp {
                position: random_vector(random, 2.0) + Vec3::Y * 1.5,
                color: random_color(random),
                range: random.float(3.0..8.0),
                brightness: random.float(0.5..2.0),
            });
        }
    }

    fn render(&self) -> Image {
        let (mut scene, world) = (self.scene.clone(), &self.world);
        scene.ambient(world.ambient);
        scene.sun(-world.to_sun, world.sun);
        for &Lamp { position, color, range, brightness } in &world.lamps {
            scene.add_light(PointLight::new(position, color, range).brightness(brightness));
        }
        if world.has_shadows {
            scene.shadows(Shadows::new(Vec3::ZERO, SHADOW_RADIUS).map_size(SHADOW_MAP_SIZE));
        }
        if let Some((color, distances)) = world.fog.clone() {
            scene.fog(color, distances);
        }
        let Camera { eye, target, up, lens, ref range } = world.camera;
        let camera = Camera3d::look_at(eye, target).with_up(up).range(range.start, range.end);
        match lens {
            Lens::Perspective { degrees } => draw(&scene, &camera.fov_degrees(degrees)),
            Lens::Orthographic { height } => draw(&scene, &camera.orthographic(height)),
        }
    }
}

fn material(surface: &Surface) -> Material {
    let mut material = Material::new(surface.color)
        .mode(surface.mode)
        .highlight(surface.highlight, surface.shininess)
        .glow(surface.glow);
    if let Some(Texture { levels, filter, wrap }) = surface.texture.clone() {
        let texture = match &levels[..] {
            [only] => Mipmap::new(only).without_mips(),
            _ => Mipmap::from_levels(levels).unwrap(),
        };
        material = material.texture(&texture.filter(filter).wrap(wrap[0], wrap[1]));
    }
    if surface.is_two_sided {
        material = material.two_sided();
    }
    if surface.is_lit { material } else { material.unlit() }
}

/// Compares the two pictures of several scenes. `tolerance` is in steps of 1/255.
///
/// A pixel may differ from its ray only if it is close to the edge of a triangle, a texel, a mip
/// level or a shadow. To find out, we trace rays that are 1/64 of a pixel away. The pixel must lie
/// between the colours of those rays, and fewer than 2% of the pixels may need this rule.
fn compare(tolerance: f64, build: impl Fn(&mut Case)) {
    let shadow_pixel = f64::from(2.0 * SHADOW_RADIUS) / f64::from(SHADOW_MAP_SIZE);
    let jitters = Vec::from_iter((0..27).map(|index| {
        let [x, y, z] = [index % 3, index / 3 % 3, index / 9].map(|it| f64::from(it - 1));
        // The ray to the sun must not start below its own surface.
        let (above, aside) = (1.5 * (z + 1.0), z + 1.0);
        let shadow = [above, aside * x, aside * y].map(|it| it * shadow_pixel);
        Jitter { pixels: [x / 64.0, y / 64.0], mip_step: z * 0.02, shadow, highlight: 0.0 }
    }));
    let (mut drawn, mut on_edges) = (0, 0);
    for seed in 0..SEEDS {
        let mut case = Case::new(seed);
        build(&mut case);
        for (at, color) in pixels(&case.render()) {
            let (x, y) = (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5);
            let trace = |jitter| case.world.trace(x, y, jitter) * 255.0;
            let found = Vector::from(color) * 255.0;
            let is_below = |a: Vector, b: Vector| (a - b).0.iter().all(|&it| it <= tolerance);
            let is_between = |jitters: &[Jitter]| {
                let dimmest = |it| trace(Jitter { highlight: -HIGHLIGHT_TOLERANCE, ..it });
                let low = jitters.iter().map(|&it| dimmest(it)).reduce(|a, b| a.zip(b, f64::min));
                let high = jitters.iter().map(|&it| trace(it)).reduce(|a, b| a.zip(b, f64::max));
                is_below(low.unwrap(), found) && is_below(found, high.unwrap())
            };
            drawn += usize::from(color != BACKGROUND);
            let exact = trace(Jitter::default());
            let is_exact = is_below(exact, found) && is_below(found, exact);
            if !is_exact && !is_between(&[Jitter::default()]) {
                assert!(is_between(&jitters), "seed {seed}, {at:?}: {found:.0?} ≠ {exact:.1?}");
                on_edges += 1;
            }
        }
    }
    assert!(drawn > 20_000 && on_edges < drawn / 50, "{on_edges} of {drawn} pixels are on edges");
}

#[test]
fn each_pixel_shows_the_nearest_surface_and_its_vertex_colors() {
    compare(1.0, |case| case.add_shapes(200.0, Case::unlit));
}

#[test]
fn the_nearest_filter_reads_the_texel_that_the_ray_hits() {
    compare(1.0, |case| case.add_shapes(200.0, |case| case.textured(Filter::Nearest)));
}

#[test]
fn the_bilinear_filter_mixes_the_four_texels_around_the_ray() {
    // The filter's weights have 7 bits, so each direction can add an error of 255/128.
    compare(4.5, |case| case.add_shapes(200.0, |case| case.textured(Filter::Bilinear)));
}

#[test]
fn sunlight_and_ambient_light_follow_lamberts_law() {
    compare(1.0, |case| case.add_shapes(200.0, Case::lit));
}

#[test]
fn lamps_and_glow_add_their_light() {
    compare(1.0, |case| {
        case.add_lamps();
        case.add_shapes(200.0, |case| {
            let glow = random_color(&mut case.random).lerp(Color::BLACK, 0.7);
            Surface { glow, ..case.lit() }
        });
    });
}

#[test]
fn highlights_are_close_to_those_of_blinn_and_phong() {
    compare(1.0, |case| {
        case.add_lamps();
        case.add_shapes(200.0, |case| {
            let shininess = pick(&mut case.random, &[10.0, 40.0, 200.0]);
            Surface { highlight: case.random.float(0.3..1.0), shininess, ..case.lit() }
        });
    });
}

#[test]
fn a_point_is_in_shadow_if_its_ray_to_the_sun_is_blocked() {
    compare(1.0, |case| {
        case.world.has_shadows = true;
        case.add_shapes(6.5, Case::lit);
    });
}

#[test]
fn fog_grows_evenly_with_the_distance_from_the_eye() {
    compare(1.0, |case| {
        case.world.fog = Some((random_color(&mut case.random), 4.0..9.0));
        case.add_shapes(200.0, |case| Surface { is_lit: case.random.chance(0.5), ..case.unlit() });
    });
}

#[test]
fn a_cut_out_shows_the_things_behind_its_holes() {
    compare(1.0, |case| {
        case.add_shapes(200.0, |case| {
            let mut surface = case.textured(Filter::Nearest);
            let alpha = |x, y| [0, 127, 128, 255][(x + 2 * y) as usize % 4];
            let image =
                Image::from_fn(4, 2, |x, y| random_color(&mut case.random).with_alpha(alpha(x, y)));
            surface.texture.as_mut().unwrap().levels = vec![image];
            Surface { mode: BlendMode::AlphaTest, ..surface }
        });
    });
}

#[test]
fn translucent_billboards_are_blended_from_far_to_near_in_any_order_of_calls() {
    // Each layer is rounded to whole numbers, so the errors of several layers add up.
    compare(2.5, |case| {
        case.world.fog = Some((random_color(&mut case.random), 4.0..14.0));
        for layer in 0..6 {
            let mode =
                pick(&mut case.random, &[BlendMode::Alpha, BlendMode::Alpha, BlendMode::Additive]);
            let surface = if layer % 3 == 0 { case.textured(Filter::Nearest) } else { case.lit() };
            let color = surface.color.with_alpha(case.random.int(60..200) as u8);
            case.add_billboard(Surface { color, mode, ..surface });
        }
        case.add_shapes(200.0, Case::lit);
    });
}
