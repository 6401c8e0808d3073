//! The colour of one pixel of a triangle.

use glam::Vec4;

use super::light::{SurfacePoint, add_fog, channels, light_at, sun_visibility, to_color};
use super::texture::{mip_level, sample};
use super::triangle::Triangle;
use super::vertices::unit;
use crate::color::Color;
use crate::math::Point;
use crate::raster::BlendMode;
use crate::three_d::lights::{Fog, Lighting};
use crate::three_d::material::Material;
use crate::three_d::pixel::Pixel;
use crate::three_d::view::Draw;

pub fn shade(triangle: &Triangle, pixel: Point, draw: &Draw, lighting: &Lighting) -> Color {
    let material = draw.material;
    let (base, _) = base_color(triangle, pixel, material);
    let point = surface_point(triangle, pixel);
    let sun_visibility = lighting.shadow_map.map_or(1.0, |map| sun_visibility(&point, &map));

    let mut color = match &material.shader {
        Some(shader) => channels(shader.0(&Pixel {
            at: pixel,
            position: point.position,
            normal: point.normal,
            uv: triangle.uv(pixel),
            color: to_color(base),
            sun_visibility,
            triangle,
            finish: &material.finish,
            lighting,
        })),
        None if material.is_lit => {
            let light = light_at(&point, sun_visibility, &material.finish, lighting);
            light.shine_on(base.truncate()).extend(base.w)
        }
        None => base,
    };

    if let Some(fog) = lighting.lights.fog.filter(|_| draw.has_fog) {
        let fog = Fog { color: material.color_in_fog(fog.color), ..fog };
        color = add_fog(color.truncate(), lighting.eye - point.position, &fog).extend(color.w);
    }
    if material.is_translucent() { to_color(color) } else { to_color(color).with_alpha(255) }
}

/// Returns `true` if the material is a cut-out that has a hole at this pixel.
pub fn is_cut_away(triangle: &Triangle, pixel: Point, material: &Material) -> bool {
    material.blend_mode() == BlendMode::AlphaTest && {
        let (base, level) = base_color(triangle, pixel, material);
        to_color(base).alpha() < material.cutoff_at(material.mip_chain().map(|it| it.0), level)
    }
}

/// Returns the colour without light, and the mip level that was read.
pub fn base_color(triangle: &Triangle, pixel: Point, material: &Material) -> (Vec4, usize) {
    let (mut texel, mut level) = (Vec4::splat(255.0), 0);
    if let Some((chain, filter)) = material.mip_chain() {
        level = mip_level(chain, triangle.uv_slopes(pixel));
        texel = sample(chain, filter, level, triangle.uv(pixel));
    }
    let vertex_color = Vec4::from_array(
        [0, 1, 2, 3].map(|channel| triangle.interpolate(pixel, |it| channels(it.color)[channel])),
    );
    (texel * (channels(material.color) / 255.0) * (vertex_color * (1.0 / 255.0)), level)
}

pub fn surface_point(triangle: &Triangle, pixel: Point) -> SurfacePoint {
    // On the back of a triangle, the normal points the other way.
    SurfacePoint {
        position: triangle.interpolate_vector(pixel, |it| it.position),
        normal: unit(triangle.interpolate_vector(pixel, |it| it.normal * triangle.side)),
        sun_facing: triangle.interpolate(pixel, |it| it.sun_facing * triangle.side),
    }
}
