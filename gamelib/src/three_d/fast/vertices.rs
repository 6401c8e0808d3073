//! Stage 1: moves the vertices to the screen, as `plain/vertices.rs` does.

use glam::Vec3;

use super::lanes::{Floats, Ints, MAX_LANES, Vec3s};
use crate::color::Color;
use crate::math::{Point, Vec2};
use crate::raster::FloatVector;
use crate::three_d::lights::Lighting;
use crate::three_d::mesh::{Part, Vertex};
use crate::three_d::plain::{Attributes, GUARD_BAND, SUBPIXELS, ScreenVertex, TINY};
use crate::three_d::view::{Draw, View};

/// The values of a vertex that every triangle needs. They are the bits of `i32` and `f32` numbers,
/// in groups of four, because a vector can read four values of each lane at once.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Corner {
    /// These are `x`, `y`, the depth and `1 / w`. If the vertex is outside the view, the last value
    /// is negative, and has one bit for each plane that the vertex is outside of.
    pub place: [u32; 4],
    /// These are `u`, `v`, `sun_facing` and the colour.
    pub surface: [u32; 4],
}

/// The values of a vertex that only some lights and materials need.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct WorldCorner {
    pub normal: [u32; 4],
    pub position: [u32; 4],
}

impl WorldCorner {
    pub const ZERO: Self = Self { normal: [0; 4], position: [0; 4] };
}

/// Whether each pixel of this mesh needs its normal and its position in the world.
pub fn needs_world(draw: &Draw, view: &View, lighting: &Lighting) -> bool {
    let (material, lights) = (draw.material, lighting.lights);
    let varies = lights.shadows.is_some() || !lights.points.is_empty();
    let light_needs_it = material.is_lit && (varies || material.finish.adds_light());
    !view.is_shadow_map && (light_needs_it || draw.has_fog || material.shader.is_some())
}

/// The vertices of many meshes. The lists never become shorter, so a new frame need not clear them.
#[derive(Default)]
pub struct Corners {
    pub screen: Vec<Corner>,
    pub world: Vec<WorldCorner>,
    pub count: usize,
}

impl Corners {
    /// Makes room for `more` vertices, and for the unused lanes of the last vector.
    #[inline]
    pub fn reserve(&mut self, more: usize, with_world: bool) {
        let needed = self.count + more + MAX_LANES;
        if self.screen.len() < needed {
            grow(&mut self.screen, needed, Corner::default());
        }
        if with_world && self.world.len() < needed {
            grow(&mut self.world, needed, WorldCorner::ZERO);
        }
    }

    /// Adds the vertices of one part of a mesh.
    #[inline(always)]
    pub fn add_part<V: FloatVector>(
        &mut self,
        part: &Part,
        draw: &Draw,
        view: &View,
        with_world: bool,
    ) {
        self.reserve(part.vertices.len(), with_world);
        let mut deformed = [Vertex::new(Vec3::ZERO); MAX_LANES];
        for indices in part.vertices.chunks(V::LANES) {
            let mut sources = [&draw.mesh.vertices()[0]; MAX_LANES];
            if draw.deformation.is_some() {
                deform(draw, indices, &mut deformed);
                sources = deformed.each_ref();
            } else {
                for (lane, source) in sources.iter_mut().enumerate().take(V::LANES) {
                    *source = &draw.mesh.vertices()[indices[lane.min(indices.len() - 1)] as usize];
                }
            }
            self.add_vector::<V>(sources, draw, view, with_world);
            self.count += indices.len();
        }
    }

    #[inline(always)]
    fn add_vector<V: FloatVector>(
        &mut self,
        sources: [&Vertex; MAX_LANES],
        draw: &Draw,
        view: &View,
        with_world: bool,
    ) {
        let [x, y, z, normal_x] = V::read_records(|lane| {
            let Vertex { position, normal, .. } = sources[lane];
            [position.x, position.y, position.z, normal.x].map(f32::to_bits)
        });
        let [normal_y, normal_z, u, v] = V::read_records(|lane| {
            let Vertex { normal, uv, .. } = sources[lane];
            [normal.y, normal.z, uv.x, uv.y].map(f32::to_bits)
        });
        let color = match draw.mesh.has_colors() {
            true => V::read(&sources.map(|vertex| vertex.color.0)),
            false => V::splat(Color::WHITE.0),
        };
        let (position, placement) = (Vec3s::from_bits(x, y, z), &draw.placement);
        let normal = Vec3s::from_bits(normal_x, normal_y, normal_z);
        let normal = normal.turned_by(&placement.normal_to_world).unit();

        let (clip, w) =
            (position.moved_by(&placement.to_clip), position.times_row(&placement.to_clip, 3));
        let corners = &mut self.screen[self.count..][..V::LANES];
        V::write_records(project(clip, w, view.screen), |lane, place| corners[lane].place = place);
        let surface = [u, v, normal.dot(view.to_sun).0, color];
        V::write_records(surface, |lane, surface| corners[lane].surface = surface);

        if with_world {
            let corners = &mut self.world[self.count..][..V::LANES];
            let Vec3s { x, y, z } = normal;
            V::write_records([x.0, y.0, z.0, z.0], |lane, normal| corners[lane].normal = normal);
            let Vec3s { x, y, z } = position.moved_by(&placement.to_world);
            V::write_records([x.0, y.0, z.0, z.0], |lane, it| corners[lane].position = it);
        }
    }

    /// Adds a vertex that the plain code has made, and returns its index.
    pub fn push(&mut self, vertex: &ScreenVertex, with_world: bool) -> u32 {
        self.reserve(1, with_world);
        let &ScreenVertex { at, depth, inverse_w, attributes } = vertex;
        let Attributes { uv, color, sun_facing, normal, position } = attributes;
        self.screen[self.count] = Corner {
            place: [at.x as u32, at.y as u32, depth.to_bits(), inverse_w.to_bits()],
            surface: [uv.x.to_bits(), uv.y.to_bits(), sun_facing.to_bits(), color.0],
        };
        if with_world {
            let bits = |vector: Vec3| vector.extend(0.0).to_array().map(f32::to_bits);
            self.world[self.count] = WorldCorner { normal: bits(normal), position: bits(position) };
        }
        self.count += 1;
        self.count as u32 - 1
    }

    /// This is the reverse of [`Self::push`].
    pub fn get(&self, index: u32) -> ScreenVertex {
        let (float, index) = (f32::from_bits, index as usize);
        let vector = |[x, y, z, _]: [u32; 4]| Vec3::new(float(x), float(y), float(z));
        let Corner { place: [x, y, depth, inverse_w], surface: [u, v, sun_facing, color] } =
            self.screen[index];
        let attributes = Attributes {
            uv: Vec2::new(float(u), float(v)),
            color: Color(color),
            sun_facing: float(sun_facing),
            normal: vector(self.world[index].normal),
            position: vector(self.world[index].position),
        };
        let at = Point::new(x as i32, y as i32);
        ScreenVertex { at, depth: float(depth), inverse_w: float(inverse_w), attributes }
    }
}

/// A `Vec` would double its memory, but these lists are large and grow only a little.
#[cold]
fn grow<T: Clone>(list: &mut Vec<T>, needed: usize, filler: T) {
    let length = needed + needed / 8;
    list.reserve_exact(length - list.len());
    list.resize(length, filler);
}

#[inline(always)]
fn deform(draw: &Draw, indices: &[u32], deformed: &mut [Vertex]) {
    for (vertex, &index) in deformed.iter_mut().zip(indices) {
        *vertex = draw.mesh.deformed_vertex(index, draw.deformation);
    }
}

/// Returns the four values of [`Corner::place`].
#[inline(always)]
fn project<V: FloatVector>(clip: Vec3s<V>, w: Floats<V>, screen: Vec2) -> [V; 4] {
    let (right, bottom) = (screen.x + GUARD_BAND, screen.y + GUARD_BAND);
    let (Vec3s { x, y, z }, margin) = (clip, w * GUARD_BAND);
    let distances = [w - z, z, x + margin, w * right - x, y + margin, w * bottom - y];
    let mut outside = Ints::from(0);
    for (plane, distance) in distances.into_iter().enumerate() {
        outside = outside | (!distance.at_least(0.0) & (i32::MIN | 1 << plane));
    }
    let inverse_w = w.max(TINY).inverse();
    [
        to_subpixels((x * inverse_w).limit(-GUARD_BAND, right)).0,
        to_subpixels((y * inverse_w).limit(-GUARD_BAND, bottom)).0,
        (z * inverse_w).limit(TINY, 1.0).0,
        outside.select(outside, inverse_w.to_bits()).0,
    ]
}

#[inline(always)]
fn to_subpixels<V: FloatVector>(pixels: Floats<V>) -> Ints<V> {
    (pixels * SUBPIXELS as f32 + 0.5).floor().to_ints()
}
