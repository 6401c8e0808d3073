//! What a game's own pixel shader is given.

use glam::Vec3;

use super::lights::{Finish, Lighting, rgb};
use super::plain::{SurfacePoint, Triangle, light_at, mip_level, sample, to_color};
use super::texture::Mipmap;
use crate::color::Color;
use crate::math::{Point, Vec2};
use crate::raster::BlendMode;

/// One pixel of a surface, as a [shader](super::Material::shader) sees it.
#[non_exhaustive]
pub struct Pixel<'a> {
    /// The position of the pixel on the canvas.
    pub at: Point,
    /// The position of the surface in the world.
    pub position: Vec3,
    /// The direction that points straight out of the surface. Its length is 1.
    pub normal: Vec3,
    /// The position in the texture.
    pub uv: Vec2,
    /// The base colour: the product of the material's colour, the texel and the vertices' colour.
    pub color: Color,
    /// How much of the sun is visible from here. It is 0 in a shadow and 1 outside a shadow.
    pub sun_visibility: f32,
    pub(crate) triangle: &'a Triangle,
    pub(crate) finish: &'a Finish,
    pub(crate) lighting: &'a Lighting<'a>,
}

impl Pixel<'_> {
    /// Returns the direction toward the sun. Its length is 1.
    pub fn to_sun(&self) -> Vec3 {
        self.lighting.lights.to_sun
    }

    /// Returns the vector from this point of the surface to the camera.
    pub fn to_eye(&self) -> Vec3 {
        self.lighting.eye - self.position
    }

    /// Applies the scene's lights and shadows to a surface with this colour and this normal. The
    /// normal's length must be 1.
    pub fn lit(&self, color: Color, normal: Vec3) -> Color {
        let point =
            SurfacePoint { position: self.position, normal, sun_facing: normal.dot(self.to_sun()) };
        let light = light_at(&point, self.sun_visibility, self.finish, self.lighting);
        to_color(light.shine_on(rgb(color)).extend(color.alpha().into()))
    }

    /// Reads another texture at this pixel's `uv`.
    pub fn sample(&self, texture: &Mipmap) -> Color {
        let chain = texture.chain(BlendMode::Alpha);
        to_color(sample(chain, texture.filter, self.mip_level(texture), self.uv))
    }

    /// Returns the mip level that a texture uses at this pixel. Level 0 is the full picture.
    pub fn mip_level(&self, texture: &Mipmap) -> usize {
        mip_level(texture.chain(BlendMode::Alpha), self.triangle.uv_slopes(self.at))
    }

    /// Returns the normal, tilted by a *normal map*. In such a picture, red tilts the normal toward
    /// the right of the picture, and green tilts it toward the top. The value 128 does not tilt it.
    pub fn mapped_normal(&self, normal_map: &Mipmap) -> Vec3 {
        // Find the directions in the world in which `u` and `v` grow.
        let [a, b, c] = self.triangle.corners.map(|corner| corner.attributes);
        let (to_b, to_c) = (b.position - a.position, c.position - a.position);
        let (uv_b, uv_c) = (b.uv - a.uv, c.uv - a.uv);
        let flat = |direction: Vec3| {
            let direction = direction / uv_b.cross(uv_c);
            direction.reject_from_normalized(self.normal).normalize_or_zero()
        };
        let (right, down) =
            (flat(to_b * uv_c.y - to_c * uv_b.y), flat(to_c * uv_b.x - to_b * uv_c.x));

        let chain = normal_map.chain(BlendMode::Opaque);
        let level = mip_level(chain, self.triangle.uv_slopes(self.at));
        let tilt = (sample(chain, normal_map.filter, level, self.uv).truncate() - 128.0) / 127.0;
        (right * tilt.x - down * tilt.y + self.normal * tilt.z).normalize_or(self.normal)
    }

    /// Returns the distance in pixels to the nearest edge of the triangle. Use it for a wireframe.
    ///
    /// A triangle that crosses the near or far plane, or reaches far outside the screen, is cut
    /// into pieces. The edges of those pieces count too.
    pub fn edge_distance(&self) -> f32 {
        self.triangle.edge_distance(self.at)
    }
}
