//! Stage 7: adds shadows, light and fog to the base colours, as `plain/light.rs` does.

use glam::Vec3;

use super::fragments::Fragment;
use super::lanes::{Floats, Ints, Vec3s};
use crate::raster::FloatVector;
use crate::three_d::lights::{Finish, Fog, Lighting, Lights, PointLight, ShadowMap};

/// Lights fragments that get only ambient light and sunlight, and add no light of their own.
pub struct Sunlight<V> {
    ambient: Vec3s<V>,
    sun: Vec3s<V>,
    /// A flat surface has the same light everywhere, so we keep the latest result.
    latest_facing: Ints<V>,
    brightness: Vec3s<V>,
}

impl<V: FloatVector> Sunlight<V> {
    #[inline(always)]
    pub fn new(lights: &Lights) -> Self {
        let (ambient, sun) = (Vec3s::from(lights.ambient), Vec3s::from(lights.sun));
        // `max` never gives these bits, so the first fragment calculates the brightness.
        Self { ambient, sun, latest_facing: Ints::from(-1), brightness: ambient }
    }

    #[inline(always)]
    pub fn shine_on(&mut self, fragment: &Fragment<V>, visibility: Floats<V>) -> Vec3s<V> {
        let facing = fragment.sun_facing.max(0.0) * visibility;
        if !facing.to_bits().is_equal(self.latest_facing) {
            self.latest_facing = facing.to_bits();
            self.brightness = (self.ambient + self.sun * facing).sqrt();
        }
        fragment.color.rgb * self.brightness
    }
}

/// Lights fragments with every light of the scene.
#[inline(always)]
pub fn add_all_light<V: FloatVector>(
    fragments: &mut [Fragment<V>],
    finish: Finish,
    lighting: &Lighting,
) {
    let (&Lights { ambient, sun, to_sun, ref points, .. }, eye) =
        (lighting.lights, lighting.viewpoint);
    if !finish.adds_light() && !is_near_a_lamp(fragments, points) {
        let mut sunlight = Sunlight::new(lighting.lights);
        for fragment in fragments {
            fragment.color.rgb = sunlight.shine_on(fragment, fragment.sun_visibility);
        }
        return;
    }
    for fragment in &mut *fragments {
        (fragment.diffuse, fragment.added) = (ambient.into(), finish.glow.into());
        let amount = fragment.sun_facing.max(0.0) * fragment.sun_visibility;
        add(fragment, Vec3s::from(sun) * amount, to_sun.into(), finish, eye);
    }
    for &lamp in points {
        for fragment in &mut *fragments {
            let (to_lamp, nearness) = way_to(&lamp, fragment);
            if nearness.to_bits().above(0).any() {
                let facing = fragment.normal.dot(to_lamp.unit()).max(0.0);
                let light = Vec3s::from(lamp.light) * (facing * (nearness * nearness));
                add(fragment, light, to_lamp.unit(), finish, eye);
            }
        }
    }
    for Fragment { color, diffuse, added, .. } in fragments {
        color.rgb = match finish.adds_light() {
            true => {
                (color.rgb * color.rgb * *diffuse + *added * Floats::from(255.0 * 255.0)).sqrt()
            }
            false => color.rgb * diffuse.sqrt(),
        };
    }
}

/// Returns the vector to a lamp, and a nearness that is 0 outside the lamp's range.
#[inline(always)]
fn way_to<V: FloatVector>(lamp: &PointLight, fragment: &Fragment<V>) -> (Vec3s<V>, Floats<V>) {
    let to_lamp = Vec3s::from(lamp.position) - fragment.position;
    (to_lamp, (to_lamp.dot(to_lamp) * lamp.falloff).one_minus().max(0.0))
}

#[inline(always)]
fn is_near_a_lamp<V: FloatVector>(fragments: &[Fragment<V>], lamps: &[PointLight]) -> bool {
    for lamp in lamps {
        for fragment in fragments {
            if way_to(lamp, fragment).1.to_bits().above(0).any() {
                return true;
            }
        }
    }
    false
}

#[inline(always)]
fn add<V: FloatVector>(
    fragment: &mut Fragment<V>,
    light: Vec3s<V>,
    to_light: Vec3s<V>,
    finish: Finish,
    eye: Vec3,
) {
    fragment.diffuse = fragment.diffuse + light;
    if finish.highlight > 0.0 {
        let to_eye = (Vec3s::from(eye) - fragment.position).unit();
        let cosine = fragment.normal.dot((to_light + to_eye).unit());
        let mut curve = (cosine.one_minus() * (finish.shininess / 8.0)).one_minus().limit(0.0, 1.0);
        for _ in 0..3 {
            curve = curve * curve;
        }
        fragment.added = fragment.added + light * (curve * finish.highlight);
    }
}

/// A surface that faces away from the sun gets no sunlight anyway. Only a shader may want to know
/// whether it is in a shadow.
#[inline(always)]
pub fn find_sun_visibility<V: FloatVector>(
    fragments: &mut [Fragment<V>],
    map: Option<ShadowMap>,
    has_shader: bool,
) {
    for fragment in fragments {
        let matters = has_shader || fragment.sun_facing.at_least(0.0).any();
        fragment.sun_visibility = match &map {
            Some(map) if matters => sun_visibility(fragment, map),
            _ => 1.0.into(),
        };
    }
}

#[inline(always)]
fn sun_visibility<V: FloatVector>(fragment: &Fragment<V>, map: &ShadowMap) -> Floats<V> {
    let in_map =
        (fragment.position + fragment.normal * Floats::from(map.lift)).moved_by(&map.to_map);
    let last = (map.size - 4) as f32;
    let (x, y) = ((in_map.x - 0.5).limit(0.0, last), (in_map.y - 0.5).limit(0.0, last));
    let (left, top) = (x.to_ints(), y.to_ints());
    let (right_share, lower_share) = (x - left.to_floats(), y - top.to_floats());

    let (depth, mut rows) = (in_map.z.max(0.0), [x; 2]);
    for (below, row) in (0..).zip(&mut rows) {
        let starts: Ints<V> = (top + below) * map.size + left;
        let starts = starts.to_array();
        let [left, right, ..] = V::read_records(|lane| {
            map.depths[starts[lane] as u32 as usize..][..4].try_into().expect("four depths")
        });
        let left = depth.at_least(Floats(left)).select_floats(1.0, 0.0);
        let right = depth.at_least(Floats(right)).select_floats(1.0, 0.0);
        *row = left + (right - left) * right_share;
    }
    rows[0] + (rows[1] - rows[0]) * lower_share
}

#[inline(always)]
pub fn add_fog<V: FloatVector>(fragments: &mut [Fragment<V>], eye: Vec3, fog: Fog) {
    for Fragment { color, position, .. } in fragments {
        let to_eye = Vec3s::from(eye) - *position;
        let thickness = ((to_eye.dot(to_eye).sqrt() - fog.start) * fog.density).limit(0.0, 1.0);
        color.rgb = color.rgb + (Vec3s::from(fog.color) - color.rgb) * thickness;
    }
}
