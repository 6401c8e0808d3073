//! Describes an object, a triangle and a pixel. A line about a pixel has at most 41 characters.

use glam::Vec3;

use super::recorded::{Face, RecordedScene, corners};
use crate::math::{Point, Vec2};
use crate::raster::TriangleInfo;
use crate::three_d::lights::Fog;
use crate::three_d::material::Material;
use crate::three_d::plain::{self, Triangle};
use crate::three_d::scene::Shape;

pub fn object(shape: &Shape, material: &Material, triangles: usize) -> String {
    let shape = match shape {
        Shape::Mesh { transform, .. } => {
            format!("triangles: {triangles}, at: {}", tuple(transform.w_axis.truncate().to_array()))
        }
        Shape::Billboard(it) => {
            format!("at: {}, size: {}", tuple(it.center.to_array()), tuple([it.size.x, it.size.y]))
        }
        Shape::Line { ends, width } => {
            let [from, to] = ends.map(|end| tuple(end.to_array()));
            format!("from: {from}, to: {to}, width: {width}")
        }
        Shape::Sky(_) => format!("triangles: {triangles}"),
    };
    let texture = material.texture.as_ref().map(|texture| format!(", texture: {texture:?}"));
    let (color, mode) = (material.color, material.blend_mode());
    format!("{shape}, color: {color:?}, mode: {mode:?}{}", texture.unwrap_or_default())
}

/// Describes a triangle. If a pixel is given, it also says how that pixel got its colour.
pub fn triangle(recorded: &RecordedScene, face: Face, pixel: Option<Point>) -> TriangleInfo {
    let vertex = |(index, at): (u32, Vec3)| format!("vertex {index} {}", tuple(at.to_array()));
    let mut lines = Vec::from_iter(face.indices.into_iter().zip(face.positions()).map(vertex));
    if let Some(pixel) = pixel
        && let Some(piece) = recorded.piece_at(face, pixel)
    {
        let distance = distance(recorded, face, &piece, pixel);
        lines.push(format!("depth {:?}, {distance}", piece.depth(pixel)));
        lines.extend(texture(face.draw.material, &piece, pixel));
        lines.extend(light(recorded, face, &piece, pixel));
    }
    // The pieces are a fan, so each piece after the first piece adds one corner.
    let pieces = recorded.all_pieces(face).enumerate();
    let outline = pieces.flat_map(|(index, it)| corners(&it).into_iter().skip(2 * index.min(1)));
    let outline = outline.map(|corner| corner + Vec2::from(recorded.origin)).collect();
    TriangleInfo { number: face.number, lines, outline, clip: recorded.area.moved(recorded.origin) }
}

pub fn distance(recorded: &RecordedScene, face: Face, piece: &Triangle, pixel: Point) -> String {
    let position = plain::surface_point(piece, pixel).position;
    match face.draw.object.shape {
        Shape::Sky(_) => "infinitely far".into(),
        _ => format!("distance {}", number(recorded.camera.distance(position))),
    }
}

fn texture(material: &Material, piece: &Triangle, pixel: Point) -> Vec<String> {
    let (uv, (_, level)) = (piece.uv(pixel), plain::base_color(piece, pixel, material));
    let position = format!("uv {}", tuple([uv.x, uv.y]));
    let Some((chain, _)) = material.mip_chain() else {
        return vec![format!("{position}, no texture")];
    };
    let size = &chain.levels[level];
    let [x, y] = [(uv.x, chain.wrap[0], size.width), (uv.y, chain.wrap[1], size.height)]
        .map(|(at, wrap, side)| (plain::wrap(at, wrap) * side).min(side - 1.0) as i32);
    let texel = chain.texel(level, x, y);
    vec![format!("{position}, mip level {level}"), format!("texel ({x}, {y}) is {texel:?}")]
}

fn light(recorded: &RecordedScene, face: Face, piece: &Triangle, pixel: Point) -> Vec<String> {
    let (material, lighting) = (face.draw.material, recorded.lighting());
    let point = plain::surface_point(piece, pixel);
    let base = plain::to_color(plain::base_color(piece, pixel, material).0);
    let mut lines = vec![format!("base colour {base:?}")];
    if let Some(fog) = lighting.lights.fog.filter(|_| face.draw.has_fog) {
        let percent = Fog { color: Vec3::splat(100.0), ..fog };
        let thickness = plain::add_fog(Vec3::ZERO, lighting.eye - point.position, &percent).x;
        lines[0] += &format!(", fog {thickness:.0}%");
    }
    if material.shader.is_some() {
        lines.push("The material's shader chose the colour.".into());
    } else if material.is_lit {
        let sun = lighting.shadow_map.map_or(1.0, |map| plain::sun_visibility(&point, &map));
        let light = plain::light_at(&point, sun, &material.finish, &lighting);
        let shadow = (sun < 1.0).then(|| format!(", shadow {:.0}%", 100.0 - 100.0 * sun));
        lines.push(format!("light {}", tuple(light.diffuse.to_array())));
        lines[1] += &shadow.unwrap_or_default();
        if let Some(added) = light.added {
            lines.push(format!("highlight and glow {}", tuple(added.to_array())));
        }
    } else {
        lines.push("The material is unlit.".into());
    }
    lines
}

/// Formats a number with about four digits.
pub fn number(value: f32) -> String {
    let decimals = [10.0, 100.0, 1000.0].iter().filter(|&&limit| value.abs() < limit).count();
    // Parsing the text removes the zeros at its end. Adding 0 removes the sign of −0.
    let rounded = format!("{value:.decimals$}").parse().unwrap_or(value) + 0.0;
    if value.abs() >= 1e5 { format!("{value:.1e}") } else { rounded.to_string() }
}

fn tuple<const N: usize>(values: [f32; N]) -> String {
    format!("({})", values.map(number).join(", "))
}
