//! A scene: the list of things to draw, and their lights.

use std::ops::Range;
use std::panic::Location;
use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::lights::{Fog, Lights, PointLight, Shadows, light_of, rgb};
use super::material::Material;
use super::mesh::{Deformation, Mesh};
use super::sky::Sky;
use crate::color::Color;
use crate::math::Vec2;

/// The things to draw in one frame. Make a new scene in every frame, add the things in any order,
/// and give it to [`Canvas::draw_scene`](crate::Canvas::draw_scene).
///
/// A new scene has a white sun and some ambient light. It has no sky, no shadows and no fog.
#[derive(Clone, Default)]
pub struct Scene3d {
    pub(crate) objects: Vec<Object>,
    pub(crate) materials: Vec<Material>,
    pub(crate) lights: Lights,
    pub(crate) threads: Option<usize>,
}

/// One thing in a scene.
#[derive(Clone)]
pub(crate) struct Object {
    pub shape: Shape,
    /// An index into [`Scene3d::materials`].
    pub material: usize,
    /// The line of the game that added the object, for the inspector.
    pub caller: &'static Location<'static>,
}

#[derive(Clone)]
pub(crate) enum Shape {
    Mesh { mesh: Mesh, transform: Mat4, deformation: Option<Arc<Deformation>> },
    Billboard(Billboard),
    Line { ends: [Vec3; 2], width: f32 },
    Sky(Mesh),
}

/// A rectangle that always faces the camera, such as a puff of smoke or a distant tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Billboard {
    pub(crate) center: Vec3,
    pub(crate) size: Vec2,
    pub(crate) rotation: f32,
    pub(crate) is_upright: bool,
}

impl Billboard {
    /// Makes a billboard. Its width and its height are in the units of the world.
    pub fn new(center: Vec3, width: f32, height: f32) -> Self {
        Self { center, size: Vec2::new(width, height), rotation: 0.0, is_upright: false }
    }

    /// Turns the billboard counter-clockwise on the screen.
    pub fn rotation(self, radians: f32) -> Self {
        Self { rotation: radians, ..self }
    }

    /// Keeps the billboard vertical when the camera looks up or down. This suits a tree.
    pub fn upright(self) -> Self {
        Self { is_upright: true, ..self }
    }
}

impl Scene3d {
    /// Makes an empty scene.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a mesh. `transform` moves, turns and scales it from its own coordinates into the world.
    #[track_caller]
    pub fn add_mesh(&mut self, mesh: &Mesh, material: &Material, transform: Mat4) {
        self.add(Shape::Mesh { mesh: mesh.clone(), transform, deformation: None }, material);
    }

    /// Adds a billboard, which shows the whole texture of the material. It casts no shadow.
    ///
    /// The brightness of a lit billboard changes when the camera turns. An
    /// [`unlit`](Material::unlit) material avoids that.
    #[track_caller]
    pub fn add_billboard(&mut self, billboard: Billboard, material: &Material) {
        self.add(Shape::Billboard(billboard), material);
    }

    /// Adds a straight line that is `width` pixels wide. Nearer things hide it.
    #[track_caller]
    pub fn add_line(&mut self, from: Vec3, to: Vec3, width: f32, color: Color) {
        self.add(
            Shape::Line { ends: [from, to], width },
            &Material::new(color).unlit().two_sided(),
        );
    }

    /// Adds a lamp.
    pub fn add_light(&mut self, light: PointLight) {
        self.lights.points.push(light);
    }

    /// Sets the sky. Without a sky, the old pixels of the canvas stay visible behind the things.
    #[track_caller]
    pub fn sky(&mut self, sky: &Sky) {
        for (mesh, material) in &sky.0 {
            self.add(Shape::Sky(mesh.clone()), material);
        }
    }

    /// Sets the *ambient light*, which reaches every surface equally, even in a shadow.
    pub fn ambient(&mut self, color: Color) {
        self.lights.ambient = light_of(color);
    }

    /// Sets the direction in which the sunlight travels, and its colour. Black turns the sun off.
    pub fn sun(&mut self, direction: Vec3, color: Color) {
        self.lights.to_sun = (-direction).normalize_or(Vec3::Y);
        self.lights.sun = light_of(color);
    }

    /// Makes the sun cast shadows.
    pub fn shadows(&mut self, shadows: Shadows) {
        self.lights.shadows = Some(shadows);
    }

    /// Adds fog. It begins at `distances.start` from the camera, and hides everything beyond
    /// `distances.end`. It does not hide the sky, so give the horizon the same colour.
    pub fn fog(&mut self, color: Color, distances: Range<f32>) {
        let density = 1.0 / (distances.end - distances.start).max(1e-6);
        self.lights.fog = Some(Fog { color: rgb(color), start: distances.start, density });
    }

    /// Sets how many threads may draw this scene. The pixels are the same for every number. The
    /// default is [`thread_count`](super::thread_count).
    pub fn threads(&mut self, count: usize) {
        self.threads = Some(count);
    }

    #[track_caller]
    pub(crate) fn add(&mut self, shape: Shape, material: &Material) {
        // Things with the same material are drawn together, which is faster.
        if self.materials.last() != Some(material) {
            self.materials.push(material.clone());
        }
        let material = self.materials.len() - 1;
        self.objects.push(Object { shape, material, caller: Location::caller() });
    }
}
