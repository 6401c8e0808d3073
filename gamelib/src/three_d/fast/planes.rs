//! The *planes* of the tile's triangles. A plane says how one value, such as `u`, changes across
//! one triangle. It is calculated once, and then each pixel of the triangle only evaluates it.

use super::blocks::Block;
use super::fragments::{Needs, Rgba, TileTriangle};
use super::lanes::{Floats, Ints, MAX_LANES, Vec2s};
use super::places::{Places, Shares};
use super::vertices::WorldCorner;
use crate::math::Point;
use crate::raster::FloatVector;
use crate::three_d::plain::SUBPIXELS;

/// A value at corner A, and the slope of its change divided by `w`.
#[derive(Clone, Copy)]
pub struct Plane<V> {
    pub at_a: Floats<V>,
    pub slope: Vec2s<V>,
    /// A record has room for a fourth number.
    extra: Floats<V>,
}

impl<V: FloatVector> Plane<V> {
    #[inline(always)]
    pub fn change(&self, offset: Vec2s<V>, w: Floats<V>) -> Floats<V> {
        self.slope.dot(offset) * w
    }

    #[inline(always)]
    pub fn at(&self, offset: Vec2s<V>, w: Floats<V>) -> Floats<V> {
        self.at_a + self.change(offset, w)
    }
}

/// `N` planes for each triangle of the tile.
#[derive(Default)]
struct Table<const N: usize>(Vec<[[u32; 4]; N]>);

impl<const N: usize> Table<N> {
    #[inline(always)]
    fn write<V: FloatVector>(&mut self, first_id: usize, planes: [Plane<V>; N]) {
        if self.0.len() < first_id + V::LANES {
            self.0.resize(2 * (first_id + V::LANES), [[0; 4]; N]);
        }
        let rows = &mut self.0[first_id..][..V::LANES];
        for (n, Plane { at_a, slope, extra }) in planes.into_iter().enumerate() {
            V::write_records([at_a.0, slope.x.0, slope.y.0, extra.0], |lane, it| {
                rows[lane][n] = it
            });
        }
    }

    #[inline(always)]
    fn read<V: FloatVector>(&self, ids: &Ints<V>, planes: &mut [Plane<V>; N]) {
        let rows = V::look_up_rows(&ids.0, &self.0);
        for (n, plane) in planes.iter_mut().enumerate() {
            let [at_a, x, y, extra] = V::read_records(|lane| rows[lane][n]).map(Floats);
            *plane = Plane { at_a, slope: Vec2s { x, y }, extra };
        }
    }
}

/// The planes of all the triangles. Only the triangles that need them have the last three kinds.
#[derive(Default)]
pub struct PlaneTables {
    basic: Table<4>,
    colors: Table<4>,
    normal: Table<3>,
    position: Table<3>,
}

/// The planes of one triangle in each lane.
pub struct Planes<V> {
    /// These are `1 / w`, `u`, `v` and `sun_facing`.
    pub basic: [Plane<V>; 4],
    /// These are red, green, blue and alpha.
    pub colors: [Plane<V>; 4],
    pub normal: [Plane<V>; 3],
    pub position: [Plane<V>; 3],
    /// The position of corner A in subpixels, measured from each lane of the tile's first block.
    pub corner_a: Vec2s<V>,
    ids: Ints<V>,
}

/// Makes the planes of one vector of triangles.
struct Maker<'a, V> {
    shares: &'a Shares<V>,
    inverse_w: &'a [Floats<V>; 3],
}

impl<V: FloatVector> Maker<'_, V> {
    #[inline(always)]
    fn plane(&self, a: Floats<V>, b: Floats<V>, c: Floats<V>) -> Plane<V> {
        let slope = self.shares.slope((b - a) * self.inverse_w[1], (c - a) * self.inverse_w[2]);
        Plane { at_a: a, slope, extra: a }
    }

    /// Makes the plane of value `n` of three records, multiplied by `sign`.
    #[inline(always)]
    fn signed(&self, [a, b, c]: &[[Floats<V>; 4]; 3], n: usize, sign: Floats<V>) -> Plane<V> {
        self.plane(a[n] * sign, b[n] * sign, c[n] * sign)
    }
}

/// `record(lane, n)` gives a record of corner `n` of the triangle in this lane.
#[inline(always)]
fn read_corners<V: FloatVector>(record: impl Fn(usize, usize) -> [u32; 4]) -> [[Floats<V>; 4]; 3] {
    [
        V::read_records(|lane| record(lane, 0)).map(Floats),
        V::read_records(|lane| record(lane, 1)).map(Floats),
        V::read_records(|lane| record(lane, 2)).map(Floats),
    ]
}

impl PlaneTables {
    /// Calculates the planes of one vector of triangles, whose ids start at `first_id`.
    #[inline(always)]
    pub fn add<V: FloatVector>(
        &mut self,
        (first_id, triangles): (usize, &[TileTriangle]),
        (places, shares): (&Places<V>, &Shares<V>),
        tile_corner: Point,
        needs: Needs,
    ) {
        let maker = Maker { shares, inverse_w: &places.inverse_w };
        // On the back of a triangle, the normal points the other way.
        let side = shares.area.at_least(1.0).select_floats(-1.0, 1.0);
        let first_center = tile_corner * SUBPIXELS + Point::new(SUBPIXELS / 2, SUBPIXELS / 2);
        let corner_a = Vec2s::from_ints(places.x[0] - first_center.x, places.y[0] - first_center.y);
        let [a, b, c] = places.inverse_w;
        let inverse_w = Plane { at_a: a, slope: shares.slope(b - a, c - a), extra: corner_a.x };

        let surface @ [a, b, c] = &read_corners::<V>(|lane, n| triangles[lane].corners[n].surface);
        let u = Plane { extra: corner_a.y, ..maker.plane(a[0], b[0], c[0]) };
        let (v, sun_facing) = (maker.plane(a[1], b[1], c[1]), maker.signed(surface, 2, side));
        self.basic.write(first_id, [inverse_w, u, v, sun_facing]);

        if needs.vertex_colors {
            let (a, b, c) = (Rgba::unpack(a[3].0), Rgba::unpack(b[3].0), Rgba::unpack(c[3].0));
            let planes = [
                maker.plane(a.rgb.x, b.rgb.x, c.rgb.x),
                maker.plane(a.rgb.y, b.rgb.y, c.rgb.y),
                maker.plane(a.rgb.z, b.rgb.z, c.rgb.z),
                maker.plane(a.alpha, b.alpha, c.alpha),
            ];
            self.colors.write(first_id, planes);
        }
        if needs.world {
            let mut corners = [[&WorldCorner::ZERO; 3]; MAX_LANES];
            for (corners, TileTriangle { binned, bins, .. }) in corners.iter_mut().zip(triangles) {
                *corners = binned.corners.map(|index| &bins.corners.world[index as usize]);
            }
            let normals = read_corners::<V>(|lane, n| corners[lane][n].normal);
            let [a, b, c] = read_corners::<V>(|lane, n| corners[lane][n].position);
            let (mut normal, mut position) = ([v; 3], [v; 3]);
            for axis in 0..3 {
                normal[axis] = maker.signed(&normals, axis, side);
                position[axis] = maker.plane(a[axis], b[axis], c[axis]);
            }
            self.normal.write(first_id, normal);
            self.position.write(first_id, position);
        }
    }
}

impl<V: FloatVector> Planes<V> {
    #[inline(always)]
    pub fn empty() -> Self {
        let zero = Floats::from(0.0);
        let plane = Plane { at_a: zero, slope: Vec2s { x: zero, y: zero }, extra: zero };
        let (basic, colors, normal, position) = ([plane; _], [plane; _], [plane; _], [plane; _]);
        Self { basic, colors, normal, position, corner_a: plane.slope, ids: Ints::from(-1) }
    }

    /// Makes the next fragment read its planes, whatever its ids are.
    #[inline(always)]
    pub fn forget(&mut self) {
        self.ids = Ints::from(-1);
    }

    /// Reads the planes of these triangles. Inside a large triangle, we have those planes already.
    #[inline(always)]
    pub fn select(&mut self, ids: &Ints<V>, tables: &PlaneTables, needs: Needs) {
        if ids.is_equal(self.ids) {
            return;
        }
        self.ids = *ids;
        tables.basic.read(ids, &mut self.basic);
        let [lane_x, lane_y] = Block::<V>::lane_positions();
        let corner_a = Vec2s { x: self.basic[0].extra, y: self.basic[1].extra };
        self.corner_a = corner_a - Vec2s::from_ints(lane_x * SUBPIXELS, lane_y * SUBPIXELS);
        if needs.vertex_colors {
            tables.colors.read(ids, &mut self.colors);
        }
        if needs.normal {
            tables.normal.read(ids, &mut self.normal);
        }
        if needs.world {
            tables.position.read(ids, &mut self.position);
        }
    }
}
