//! The lights of a scene, its shadows and its fog.
//!
//! The numbers of a `Color` are not amounts of light. On a screen, 128 gives only about a quarter
//! of the light of 255. So we square a colour to get its light, and then we add and multiply the
//! light. At the end, a square root gives a colour again.

use glam::{Mat4, Vec3, vec3};

use super::camera::Camera3d;
use crate::color::Color;
use crate::math::{Point, Rect};

/// Returns the red, green and blue of a colour, each from 0 to 255.
pub(crate) fn rgb(color: Color) -> Vec3 {
    vec3(color.red().into(), color.green().into(), color.blue().into())
}

/// Returns the light of a colour. White gives 1.
pub(crate) fn light_of(color: Color) -> Vec3 {
    (rgb(color) / 255.0) * (rgb(color) / 255.0)
}

/// A lamp that shines in all directions. It casts no shadows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointLight {
    pub(crate) position: Vec3,
    pub(crate) light: Vec3,
    /// This is `1 / range²`.
    pub(crate) falloff: f32,
}

impl PointLight {
    /// Makes a lamp. Its light becomes weaker with the distance, and ends at the distance `range`.
    /// At the distance `d`, the light is multiplied by `(1 − d² / range²)²`.
    pub fn new(position: Vec3, color: Color, range: f32) -> Self {
        Self { position, light: light_of(color), falloff: 1.0 / (range * range) }
    }

    /// Multiplies the light. With a factor above 1, a surface can become brighter than its colour.
    pub fn brightness(self, factor: f32) -> Self {
        Self { light: (self.light * factor).max(Vec3::ZERO).min(Vec3::splat(1e6)), ..self }
    }
}

/// The width of the shadow map's empty border, in pixels.
const MAP_BORDER: i32 = 4;

/// The part of the world in which the sun casts shadows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadows {
    center: Vec3,
    radius: f32,
    pub(crate) size: i32,
}

impl Shadows {
    /// Shadows appear within `radius` of `center`. A smaller radius gives sharper shadows. In a
    /// large world, use the position of the player as the centre.
    pub fn new(center: Vec3, radius: f32) -> Self {
        Self { center, radius: radius.max(0.0), size: 1024 }
    }

    /// Sets the side of the shadow map in pixels, from 64 to 4096. The default is 1024. A larger
    /// map gives sharper shadows, but it takes longer to draw.
    pub fn map_size(self, pixels: i32) -> Self {
        Self { size: pixels.clamp(64, 4096), ..self }
    }

    /// Returns the size of one pixel of the shadow map, in the units of the world.
    fn pixel_size(self) -> f32 {
        // The camera's rounding and the filter need two more pixels at each side.
        2.0 * self.radius / (self.size - 2 * (MAP_BORDER + 2)) as f32
    }

    /// Returns the part of the map that is drawn. The border stays empty, and every point outside
    /// the map reads the border.
    pub(crate) fn drawn_area(self) -> Rect {
        Rect::new(0, 0, self.size, self.size).inset(MAP_BORDER)
    }

    /// Returns the camera that sees the scene as the sun does.
    pub(crate) fn camera(self, to_sun: Vec3) -> Camera3d {
        // The camera moves only by whole pixels. Otherwise the edges of the shadows would tremble.
        let axes = Camera3d::look_at(Vec3::ZERO, -to_sun);
        let mut eye = self.center;
        for axis in [axes.right(), axes.up()] {
            let pixels = self.center.dot(axis) / self.pixel_size();
            eye += axis * (pixels.round() - pixels) * self.pixel_size();
        }
        // A tower that stands far outside the radius can still cast a shadow into it.
        let reach = 64.0 * self.radius;
        axes.moved_to(eye).orthographic(self.pixel_size() * self.size as f32).range(-reach, reach)
    }
}

/// For each direction from the sun, the depth of the first surface that the sunlight meets.
#[derive(Clone, Copy)]
pub(crate) struct ShadowMap<'a> {
    /// The bits of the `f32` depths, row by row.
    pub depths: &'a [u32],
    pub size: i32,
    /// Converts a point of the world to a position in the map and a depth.
    pub to_map: Mat4,
    /// A pixel of the map has only one depth, so a sloping surface would shade itself in stripes.
    /// To prevent that, we test a point that is this far above the surface.
    pub lift: f32,
}

impl<'a> ShadowMap<'a> {
    pub fn new(shadows: Shadows, to_sun: Vec3, depths: &'a [u32]) -> Self {
        let (size, pixel) = (shadows.size, shadows.pixel_size());
        let to_map = shadows.camera(to_sun).to_clip(Point::new(size, size).into());
        let toward_sun = Mat4::from_translation(to_sun * pixel);
        Self { depths, size, to_map: to_map * toward_sun, lift: 1.5 * pixel }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fog {
    /// The red, green and blue, from 0 to 255.
    pub color: Vec3,
    pub start: f32,
    /// How much thicker the fog becomes with each unit of distance.
    pub density: f32,
}

/// How a material reflects and gives light, apart from its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Finish {
    /// The brightness of the highlights. 1 is white.
    pub highlight: f32,
    pub shininess: f32,
    /// The light that the surface gives by itself.
    pub glow: Vec3,
}

impl Finish {
    pub fn adds_light(&self) -> bool {
        self.highlight > 0.0 || self.glow != Vec3::ZERO
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lights {
    pub ambient: Vec3,
    pub sun: Vec3,
    pub to_sun: Vec3,
    pub points: Vec<PointLight>,
    pub shadows: Option<Shadows>,
    pub fog: Option<Fog>,
}

impl Default for Lights {
    fn default() -> Self {
        Self {
            ambient: light_of(Color::rgb(140, 140, 140)),
            sun: light_of(Color::rgb(220, 220, 220)),
            to_sun: vec3(2.0, 6.0, 3.0) / 7.0,
            points: Vec::new(),
            shadows: None,
            fog: None,
        }
    }
}

/// Everything that the light of a pixel depends on, apart from the pixel's own surface.
#[derive(Clone, Copy)]
pub(crate) struct Lighting<'a> {
    pub lights: &'a Lights,
    /// The fog is measured from this point.
    pub eye: Vec3,
    /// The highlights are seen from this point.
    pub viewpoint: Vec3,
    pub shadow_map: Option<ShadowMap<'a>>,
}

impl<'a> Lighting<'a> {
    pub fn new(lights: &'a Lights, camera: &Camera3d, shadow_map: Option<ShadowMap<'a>>) -> Self {
        Self { lights, eye: camera.eye(), viewpoint: camera.viewpoint(), shadow_map }
    }
}
