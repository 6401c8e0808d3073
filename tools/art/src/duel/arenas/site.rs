//! Collects the pieces of an arena, and turns them into models.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use gamelib::kit::Heading;
use gamelib::three_d::{Bounds, Mat4, Quat, Vec3, Vertex, vec3};
use gamelib::{Color, Random, Vec2};

use crate::duel::baking;
use crate::duel::solids::{Face, Paint, Solid};
use crate::models::glb::{Glb, Material};
use crate::paint::noise;

/// The floor reaches this far from the centre. The rules keep the robots 3 metres inside its edge.
pub const HALF: f32 = 27.0;
const GRID: f32 = 1.0 / 64.0;
const FAR_GRID: f32 = 1.0 / 8.0;
const FLOOR_CELLS: usize = 24;
/// Nothing farther from the centre than this gets baked light.
const BAKED_RADIUS: f32 = 42.0;

pub const GLOW: Paint = Paint::new("plain.unlit", 0xFFFFFF, 0.0);

/// A light that is baked into the surfaces around it.
struct Lamp {
    position: Vec3,
    color: Vec3,
    range: f32,
}

/// The game lights the arena with these values. The scenery has the same light baked in, which
/// makes it faster to draw.
#[derive(Clone, Copy)]
pub struct Sun {
    pub direction: Vec3,
    pub light: u32,
    pub ambient: u32,
}

pub struct Site {
    sun: Sun,
    visible: Vec<Face>,
    walls: Vec<Face>,
    lamps: Vec<Lamp>,
    /// The game draws a soft glow at each of these points.
    halos: Vec<Vec3>,
    /// The light of a surface that no lamp reaches.
    daylight: Vec3,
    /// This turns everything that is added.
    turn: Quat,
    pub random: Random,
}

impl Site {
    pub fn new(floor: Paint, daylight: Vec3, sun: Sun) -> Self {
        let square = |x: f32, z: f32, side: f32| {
            [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)]
                .map(|(a, b)| vec3(x + a * side, 0.0, z + b * side))
        };
        let side = 2.0 * HALF / FLOOR_CELLS as f32;
        let starts = || (0..FLOOR_CELLS).map(|cell| cell as f32 * side - HALF);
        let cells =
            starts().flat_map(|z| starts().map(move |x| Face::new(floor, &square(x, z, side))));
        Self {
            visible: cells.collect(),
            walls: vec![Face::new(floor, &square(-2.0 * HALF, -2.0 * HALF, 4.0 * HALF))],
            lamps: Vec::new(),
            halos: Vec::new(),
            daylight,
            sun,
            turn: Quat::IDENTITY,
            random: Random::new(7),
        }
    }

    /// Builds the same things `count` times around the centre. This makes an arena fair.
    pub fn repeat(&mut self, count: usize, build: impl Fn(&mut Self)) {
        for step in 0..count {
            self.turn = Quat::from_rotation_y(step as f32 / count as f32 * TAU);
            build(self);
        }
        self.turn = Quat::IDENTITY;
    }

    /// Places `count` things in a ring of scenery, at a random distance and with a random rotation.
    pub fn scatter(
        &mut self,
        count: usize,
        near: f32,
        far: f32,
        build: impl Fn(&mut Random) -> Vec<(Paint, Solid)>,
    ) {
        for step in 0..count {
            let yaw = (step as f32 + self.random.float(0.0..0.8)) / count as f32 * TAU;
            let place = Heading { yaw, pitch: 0.0 }.forward() * self.random.float(near..far);
            let degrees = self.random.float(0.0..360.0);
            for (paint, solid) in build(&mut self.random) {
                self.decorate(paint, solid.tilted(0.0, degrees, 0.0).at(place.x, 0.0, place.z));
            }
        }
    }

    /// Adds a thing that stops robots and shots.
    pub fn build(&mut self, paint: Paint, solid: Solid) {
        self.walls.extend(self.faces(paint, solid.clone()));
        self.decorate(paint, solid);
    }

    /// Adds a thing that is only drawn.
    pub fn decorate(&mut self, paint: Paint, solid: Solid) {
        self.visible.extend(self.faces(paint, solid));
    }

    pub fn lamp(&mut self, position: Vec3, paint: Paint, range: f32) {
        self.lamps.push(Lamp {
            position: self.turn * position,
            color: baking::channels(paint.color),
            range,
        });
    }

    pub fn halo(&mut self, position: Vec3) {
        self.halos.push(self.turn * position);
    }

    fn faces(&self, paint: Paint, solid: Solid) -> Vec<Face> {
        let is_hidden =
            |face: &Face| face.corners.iter().all(|it| it.normal.y < -0.9 && it.position.y < 0.01);
        solid
            .moved_by(|it| self.turn * it)
            .faces(paint)
            .into_iter()
            .filter(|it| !is_hidden(it))
            .collect()
    }

    pub fn visible_model(&self, name: &str) -> Glb {
        let blockers = baking::collision_mesh(&self.walls);
        let light = |material: &str, vertex: &Vertex| {
            let Vec3 { x, z, .. } = vertex.position;
            if material.ends_with(".unlit") {
                return Vec3::ONE;
            } else if material.ends_with(".far") {
                let Sun { direction, light, ambient } = self.sun;
                let [light, ambient] = [light, ambient].map(|rgb| baking::channels(Color(rgb)));
                let facing = vertex.normal.dot(direction.normalize()).max(0.0);
                return (ambient * ambient + light * light * facing).map(f32::sqrt) * 0.95;
            } else if Vec2::new(x, z).length() > BAKED_RADIUS || vertex.position.y < -0.01 {
                return self.daylight * (0.92 + 0.08 * vertex.normal.y);
            }
            // Large stains hide that the textures repeat.
            let stains = 0.88 + 0.16 * noise(Vec2::new(x, z) / 5.0, 1);
            let open = 0.42 + 0.58 * baking::openness(vertex, &blockers, 4.0);
            let shine = |lamp: &Lamp| {
                let to_lamp = lamp.position - vertex.position;
                let nearness = (1.0 - to_lamp.length() / lamp.range).max(0.0);
                lamp.color
                    * nearness
                    * nearness
                    * (0.6 + 0.4 * to_lamp.normalize_or_zero().dot(vertex.normal))
            };
            self.daylight * stains * open + self.lamps.iter().map(shine).sum::<Vec3>()
        };
        let (mut glb, root) = Glb::new(name);
        // The game skips a mesh that is out of sight. So each part of the world gets its own meshes.
        let mut parts = BTreeMap::<_, Vec<Face>>::new();
        for face in &self.visible {
            let center = Bounds::around(face.corners.iter().map(|it| it.position)).center();
            let (is_far, turns) =
                (center.with_y(0.0).length() > BAKED_RADIUS, Heading::along(center).yaw / TAU);
            let sector = (turns * if is_far { 8.0 } else { 4.0 }).floor() as i32;
            parts.entry((face.material, is_far, sector)).or_default().push(face.clone());
        }
        for ((name, is_far, _), faces) in parts {
            let material =
                glb.material(Material { roughness: 1.0, ..Material::new(name, Color::WHITE) });
            glb.attach(
                &baking::meshes(&faces, if is_far { FAR_GRID } else { GRID }, light)[name],
                material,
                root,
                Mat4::IDENTITY,
            );
        }
        for (index, &position) in self.halos.iter().enumerate() {
            glb.joint(&format!("halo.{index}"), root, position);
        }
        glb
    }

    pub fn collision_model(&self, name: &str) -> Glb {
        let bare = |face: &Face| {
            let corners = face.corners.iter().map(|it| Vertex::new(it.position).normal(Vec3::Y));
            Face { material: "walls", corners: corners.collect() }
        };
        let mesh = &baking::meshes(&Vec::from_iter(self.walls.iter().map(bare)), GRID, |_, _| {
            Vec3::ONE
        })["walls"];
        let (mut glb, root) = Glb::new(name);
        let material = glb.material(Material::new("walls", Color::WHITE));
        glb.attach(mesh, material, root, Mat4::IDENTITY);
        glb
    }
}
