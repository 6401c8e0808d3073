//! Draws one frame of the arena. This file is the whole pipeline, and each of its steps is a call
//! of one of the learner's functions.

use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::apply_matrix::apply_matrix;
use crate::arena_world::{Material, Motion, Part, World};
use crate::bin_triangles::bin_triangles;
use crate::clip_near::clip_near;
use crate::color_to_light::color_to_light;
use crate::draw_shadow_map::draw_shadow_map;
use crate::draw_tile::draw_tile;
use crate::draw_triangles::draw_triangles;
use crate::faces_camera::faces_camera;
use crate::is_sunlit::is_sunlit;
use crate::light_pixel::light_pixel;
use crate::light_to_color::light_to_color;
use crate::light_vertices::light_vertices;
use crate::look_at::look_at;
use crate::map_normal::map_normal;
use crate::mip_level::mip_level;
use crate::multiply_matrices::multiply_matrices;
use crate::projection_matrix::projection_matrix;
use crate::sample_texture::sample_texture;
use crate::serve::{Arguments, arguments};
use crate::tangents::tangents;
use crate::types_3d::*;

const TILE: i32 = 32;
const NEAR: f32 = 0.1;

/// What the checker asks for in one frame.
struct View {
    lights: Lights,
    target: Vec3,
    field_of_view: f32,
    fog: Fog,
    shadows: Shadows,
    motion: Motion,
    switches: Switches,
}

struct Fog {
    color: u32,
    start: f32,
    end: f32,
}

/// The part of the world that the shadow map covers.
struct Shadows {
    center: Vec3,
    radius: f32,
    size: i32,
}

struct Switches {
    textures: bool,
    mips: bool,
    light: bool,
    light_for_each_pixel: bool,
    normal_maps: bool,
    shadows: bool,
    tiles: bool,
}

/// What `shade` needs to know about a triangle on the screen.
struct Triangle {
    corners: [Corner; 3],
    material: Material,
    tangents: [Vec3; 2],
}

pub fn arena_frame(screen: &mut Screen, arguments: &mut Arguments) -> Duration {
    // The checker sends the world only with the first frame.
    static WORLD: OnceLock<World> = OnceLock::new();
    let view: View = arguments.get();
    let world = WORLD.get_or_init(|| arguments.get());

    let began = Instant::now();
    let moving = world.moving_parts(&view.motion);
    let parts = Vec::from_iter(moving.iter().chain(&world.scenery));
    let shadow_map = view.switches.shadows.then(|| shadow_map(&parts, &view));
    let triangles = visible_triangles(&parts, &view, screen);
    let clips = Vec::from_iter(triangles.iter().map(|it| it.corners.map(|corner| corner.clip)));
    let shade_fragment = |index: usize, fragment| {
        shade(&triangles[index], fragment, world, &view, shadow_map.as_ref())
    };
    if view.switches.tiles {
        draw_tiles(screen, &clips, shade_fragment);
    } else {
        draw_triangles(screen, &clips, shade_fragment);
    }
    began.elapsed()
}

fn shadow_map(parts: &[&Part], view: &View) -> ShadowMap {
    // The sun's camera stands this far from the centre, and sees twice as far.
    const DISTANCE: f32 = 60.0;
    let Shadows { center, radius, size } = view.shadows;
    let (middle, pixel_size) = (size as f32 / 2.0, 2.0 * radius / size as f32);
    let orthographic = [
        [1.0 / pixel_size, 0.0, 0.0, middle],
        [0.0, -1.0 / pixel_size, 0.0, middle],
        [0.0, 0.0, 0.5 / DISTANCE, 1.0],
        [0.0, 0.0, 0.0, 1.0],
    ];
    let sun = look_at(center + view.lights.to_sun * DISTANCE, center);
    let to_map = multiply_matrices(orthographic, sun);

    let mut triangles = Vec::new();
    for part in parts.iter().filter(|part| part.material.casts_shadow) {
        let positions = |indices: &[usize; 3]| indices.map(|index| part.vertices[index].position);
        triangles.extend(part.triangles.iter().map(positions));
    }
    ShadowMap { depths: draw_shadow_map(&triangles, to_map, size), size, to_map, pixel_size }
}

fn visible_triangles(parts: &[&Part], view: &View, screen: &Screen) -> Vec<Triangle> {
    let (width, height) = (screen.width as f32, screen.height as f32);
    let projection = projection_matrix(width, height, view.field_of_view, NEAR);
    let to_clip = multiply_matrices(projection, look_at(view.lights.eye, view.target));
    let mut triangles = Vec::new();
    for part in parts {
        let corners = Vec::from_iter(part.vertices.iter().map(|&surface| Corner {
            clip: apply_matrix(to_clip, surface.position.with_w(1.0)),
            surface,
        }));
        for indices in &part.triangles {
            let polygon = clip_near(indices.map(|index| corners[index]));
            for last in 2..polygon.len() {
                let corners = [polygon[0], polygon[last - 1], polygon[last]];
                if faces_camera(corners.map(|it| it.clip)) {
                    let surfaces = corners.map(|it| it.surface);
                    let tangents =
                        tangents(surfaces.map(|it| it.position), surfaces.map(|it| it.uv));
                    triangles.push(Triangle { corners, material: part.material, tangents });
                }
            }
        }
    }
    triangles
}

fn shade(
    triangle: &Triangle,
    fragment: Fragment,
    world: &World,
    view: &View,
    shadow_map: Option<&ShadowMap>,
) -> u32 {
    let (material, switches, weights) = (triangle.material, &view.switches, fragment.weights);
    let mut corners = triangle.corners.map(|corner| corner.surface);
    let mut point = corners[0] * weights[0] + corners[1] * weights[1] + corners[2] * weights[2];
    let normal = point.normal.normalized();
    let read = |texture: usize| {
        let levels = &world.textures[texture];
        let [right, down] = texel_steps(triangle, weights, point.uv, &levels[0]);
        let level = if switches.mips { mip_level(right, down, levels.len()) } else { 0 };
        sample_texture(&levels[level], point.uv)
    };

    let normal_map = material.normal_map.filter(|_| switches.normal_maps).map(read);
    if let Some(texel) = material.texture.filter(|_| switches.textures).map(read) {
        let texel = color_to_light(texel);
        point.color = point.color * texel;
        corners.iter_mut().for_each(|corner| corner.color = corner.color * texel);
    }
    if let Some(texel) = normal_map {
        let tilted = map_normal(texel, normal, triangle.tangents);
        corners.iter_mut().for_each(|corner| corner.normal = tilted);
    }

    let color = if material.is_lit && switches.light {
        let mut lights = view.lights;
        if shadow_map.is_some_and(|map| !is_sunlit(map, point.position, normal)) {
            lights.sun = vec3(0.0, 0.0, 0.0);
        }
        let light = if switches.light_for_each_pixel { light_pixel } else { light_vertices };
        light(corners, weights, material.gloss, lights)
    } else {
        light_to_color(point.color)
    };
    let distance = (point.position - view.lights.eye).length();
    if material.has_fog { in_fog(color, distance, &view.fog) } else { color }
}

/// Returns how far the position in a texture moves for one pixel to the right and one pixel down.
fn texel_steps(triangle: &Triangle, weights: [f32; 3], uv: Vec2, texture: &Picture) -> [Vec2; 2] {
    let on_screen = triangle.corners.map(|it| vec2(it.clip.x, it.clip.y) / it.clip.w);
    let area = (on_screen[1] - on_screen[0]).cross(on_screen[2] - on_screen[0]);
    let (mut right, mut down, mut w) = (vec2(0.0, 0.0), vec2(0.0, 0.0), 0.0);
    for (index, corner) in triangle.corners.iter().enumerate() {
        // A corner's weight grows as we move away from the opposite edge.
        let edge = on_screen[(index + 2) % 3] - on_screen[(index + 1) % 3];
        let pull = (corner.surface.uv - uv) / corner.clip.w;
        right += pull * -edge.y;
        down += pull * edge.x;
        w += corner.clip.w * weights[index];
    }
    let in_texels =
        |step: Vec2| vec2(step.x * texture.width as f32, step.y * texture.height as f32);
    [right, down].map(|step| in_texels(step) * (w / area))
}

fn in_fog(color: u32, distance: f32, fog: &Fog) -> u32 {
    if distance <= fog.start {
        return color;
    }
    let thickness = ((distance - fog.start) / (fog.end - fog.start)).min(1.0);
    let (own, other) = (color.to_be_bytes().map(f32::from), fog.color.to_be_bytes().map(f32::from));
    u32::from_be_bytes([0, 1, 2, 3].map(|i| (own[i] + (other[i] - own[i]) * thickness) as u8))
}

/// Each thread takes the next row of tiles, until no row is left.
fn draw_tiles(
    screen: &mut Screen,
    triangles: &[[Vec4; 3]],
    shade: impl Fn(usize, Fragment) -> u32 + Sync,
) {
    let (width, lists) = (screen.width, bin_triangles(triangles, screen.width, screen.height));
    let columns = (width + TILE - 1) / TILE;
    let bands = screen.pixels.chunks_mut((width * TILE) as usize);
    let rows = Mutex::new((0..).zip(bands.zip(lists.chunks(columns as usize))));
    let next_row = || rows.lock().expect("no thread panics with the lock").next();
    let work = || {
        while let Some((row, (band, lists))) = next_row() {
            for (column, list) in (0..).zip(lists) {
                let (x, height) = (column * TILE, band.len() as i32 / width);
                let area = Rect { x, y: row * TILE, width: TILE.min(width - x), height };
                let mut pixels = vec![0xFF00_0000; (area.width * height) as usize];
                let mut tile = Screen { pixels: &mut pixels, width: area.width, height };
                draw_tile(&mut tile, area, triangles, list, &shade);
                let lines = band.chunks_mut(width as usize).zip(pixels.chunks(area.width as usize));
                lines.for_each(|(to, from)| to[x as usize..][..from.len()].copy_from_slice(from));
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
}

arguments! { from;
    View => View {
        lights: from.get(),
        target: from.get(),
        field_of_view: from.get(),
        fog: Fog { color: from.get(), start: from.get(), end: from.get() },
        shadows: Shadows { center: from.get(), radius: from.get(), size: from.get() },
        motion: from.get(),
        switches: Switches {
            textures: from.get(),
            mips: from.get(),
            light: from.get(),
            light_for_each_pixel: from.get(),
            normal_maps: from.get(),
            shadows: from.get(),
            tiles: from.get(),
        },
    },
}
