//! Particles in a 3D scene, such as smoke and sparks. Each particle is a billboard.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec3;

use super::heading::Heading;
use crate::color::Color;
use crate::math::{self, atan2};
use crate::random::Random;
use crate::three_d::{Billboard, Camera3d, Material, Scene3d};

/// A particle fades out while its size divided by its distance goes through this range. Otherwise
/// a particle near the camera would hide everything, and would take long to draw.
const TOO_NEAR: Range<f32> = 0.45..0.75;

/// One particle. It changes its size and its colour while it gets older.
#[derive(Clone, Debug)]
pub struct Particle3d {
    material: Material,
    position: Vec3,
    velocity: Vec3,
    gravity: f32,
    drag: f32,
    sizes: [f32; 2],
    colors: [Color; 2],
    rotation: f32,
    age: f32,
    lifetime: f32,
}

impl Particle3d {
    /// Makes a white particle of the size 1 that fades out in `lifetime` seconds. The material is
    /// usually [unlit](Material::unlit), with the mode `Alpha` for smoke or `Additive` for fire.
    pub fn new(material: &Material, position: Vec3, lifetime: f32) -> Self {
        Self {
            material: material.clone(),
            position,
            velocity: Vec3::ZERO,
            gravity: 0.0,
            drag: 0.0,
            sizes: [1.0; 2],
            colors: [Color::WHITE, Color::WHITE.with_alpha(0)],
            rotation: 0.0,
            age: 0.0,
            lifetime,
        }
    }

    /// Sets the velocity at the start, in units per second.
    pub fn velocity(self, velocity: Vec3) -> Self {
        Self { velocity, ..self }
    }

    /// Sets the downward acceleration, in units per second squared. Smoke has a negative gravity.
    pub fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    /// Lets the air slow the particle. In `1 / drag` seconds, it loses about 60% of its speed.
    pub fn drag(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// Sets the size at the start and at the end.
    pub fn sizes(self, start: f32, end: f32) -> Self {
        Self { sizes: [start, end], ..self }
    }

    /// Sets the colour at the start and at the end. These replace the colour of the material.
    pub fn colors(self, start: Color, end: Color) -> Self {
        Self { colors: [start, end], ..self }
    }
}

/// A list of the particles that are alive.
#[derive(Clone, Debug, Default)]
pub struct Particles3d(Vec<Particle3d>);

impl Particles3d {
    /// Makes an empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one particle.
    pub fn add(&mut self, particle: Particle3d) {
        self.0.push(particle);
    }

    /// Adds `count` copies of `particle`. Each copy gets a random rotation, and an extra velocity
    /// with a random direction and a random speed from `speeds`.
    pub fn burst(
        &mut self,
        particle: Particle3d,
        count: usize,
        speeds: Range<f32>,
        random: &mut Random,
    ) {
        for _ in 0..count {
            // On a ball, every height is equally likely.
            let (yaw, up) = (random.float(0.0..TAU), random.float(-1.0..1.0));
            let direction = Heading { yaw, pitch: atan2(up, (1.0 - up * up).sqrt()) }.forward();
            let velocity = particle.velocity + direction * random.float(speeds.clone());
            self.add(Particle3d { velocity, rotation: random.float(0.0..TAU), ..particle.clone() });
        }
    }

    /// Advances all particles by `dt` seconds, and removes the particles whose lifetime has ended.
    pub fn update(&mut self, dt: f32) {
        self.0.retain_mut(|particle| {
            particle.velocity.y -= particle.gravity * dt;
            particle.velocity /= 1.0 + particle.drag * dt;
            particle.position += particle.velocity * dt;
            particle.age += dt;
            particle.age < particle.lifetime
        });
    }

    /// Adds the particles to a scene that `camera` will draw. A particle that is very near to the
    /// camera fades out.
    #[track_caller]
    pub fn add_to(&self, scene: &mut Scene3d, camera: &Camera3d) {
        for particle in &self.0 {
            let Particle3d { position, sizes, colors, rotation, .. } = *particle;
            let progress = particle.age / particle.lifetime;
            let size = math::lerp(sizes[0], sizes[1], progress);
            let nearness = size * camera.viewpoint().distance(position).recip();
            let opacity =
                (255.0 * (TOO_NEAR.end - nearness) / (TOO_NEAR.end - TOO_NEAR.start)) as u8;
            let color = colors[0].lerp(colors[1], progress).faded(opacity);
            if color.alpha() > 0 {
                let billboard = Billboard::new(position, size, size).rotation(rotation);
                scene.add_billboard(billboard, &particle.material.clone().color(color));
            }
        }
    }
}
