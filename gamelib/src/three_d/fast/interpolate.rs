//! Stage 5: interpolates the values of the corners, as `plain/triangle.rs` does.
//!
//! Each lane may have another triangle. The slopes of the triangles are calculated again only when
//! a fragment has other triangles than the fragment before it.

use super::blocks::Block;
use super::fragments::{Fragment, Rgba, TileTriangle};
use super::lanes::{Floats, Ints, MAX_LANES, Vec2s, Vec3s};
use super::places::{Places, Shares};
use super::vertices::WorldCorner;
use crate::math::Point;
use crate::raster::FloatVector;
use crate::three_d::plain::{SUBPIXEL_BITS, SUBPIXELS, TINY};
use crate::three_d::texture::MipChain;

/// The values that the fragments of a batch need.
#[derive(Clone, Copy)]
pub struct Needs<'a> {
    pub texture: Option<&'a MipChain>,
    pub vertex_colors: bool,
    pub world: bool,
}

/// One value of the corners: its value at corner A, and the slope of its change divided by `w`.
#[derive(Clone, Copy)]
struct Plane<V> {
    at_a: Floats<V>,
    slope: Vec2s<V>,
}

impl<V: FloatVector> Plane<V> {
    #[inline(always)]
    fn new([a, b, c]: [Floats<V>; 3], shares: &Shares<V>, inverse_w: &[Floats<V>; 3]) -> Self {
        Self { at_a: a, slope: shares.slope((b - a) * inverse_w[1], (c - a) * inverse_w[2]) }
    }

    #[inline(always)]
    fn of_vectors(
        [a, b, c]: [Vec3s<V>; 3],
        shares: &Shares<V>,
        inverse_w: &[Floats<V>; 3],
    ) -> [Self; 3] {
        [
            Self::new([a.x, b.x, c.x], shares, inverse_w),
            Self::new([a.y, b.y, c.y], shares, inverse_w),
            Self::new([a.z, b.z, c.z], shares, inverse_w),
        ]
    }

    #[inline(always)]
    fn change(&self, offset: Vec2s<V>, w: Floats<V>) -> Floats<V> {
        self.slope.dot(offset) * w
    }

    #[inline(always)]
    fn at(&self, offset: Vec2s<V>, w: Floats<V>) -> Floats<V> {
        self.at_a + self.change(offset, w)
    }

    #[inline(always)]
    fn vector_at([x, y, z]: &[Self; 3], offset: Vec2s<V>, w: Floats<V>) -> Vec3s<V> {
        Vec3s { x: x.at(offset, w), y: y.at(offset, w), z: z.at(offset, w) }
    }
}

/// The planes of the triangles in `ids`.
pub struct Planes<V> {
    ids: Ints<V>,
    corner_a: [Ints<V>; 2],
    side: Floats<V>,
    inverse_w: Plane<V>,
    u: Plane<V>,
    v: Plane<V>,
    sun_facing: Plane<V>,
    rgb: [Plane<V>; 3],
    alpha: Plane<V>,
    normal: [Plane<V>; 3],
    position: [Plane<V>; 3],
}

impl<V: FloatVector> Planes<V> {
    #[inline(always)]
    pub fn empty() -> Self {
        let (ids, zero) = (Ints::from(-1), Floats::from(0.0));
        let plane = Plane { at_a: zero, slope: Vec2s { x: zero, y: zero } };
        let ([inverse_w, u, v, sun_facing, alpha], [rgb, normal, position]) =
            ([plane; _], [[plane; 3]; _]);
        Self {
            ids,
            corner_a: [ids; 2],
            side: zero,
            inverse_w,
            u,
            v,
            sun_facing,
            rgb,
            alpha,
            normal,
            position,
        }
    }

    /// Makes the next fragment calculate its planes, whatever its ids are.
    #[inline(always)]
    pub fn forget(&mut self) {
        self.ids = Ints::from(-1);
    }

    #[inline(always)]
    fn set_up(&mut self, ids: Ints<V>, triangles: &[TileTriangle], needs: Needs) {
        let mut lanes = [&triangles[0]; MAX_LANES];
        for (triangle, &id) in lanes.iter_mut().zip(&ids.to_array()[..V::LANES]) {
            *triangle = &triangles[id as usize];
        }
        let places = Places::<V>::read(|lane, n| lanes[lane].corners[n]);
        let (shares, inverse_w) = (&places.shares(), &places.inverse_w);
        (self.ids, self.corner_a) = (ids, [places.x[0], places.y[0]]);
        self.side = shares.area.at_least(1.0).select_floats(-1.0, 1.0);
        let [a, b, c] = *inverse_w;
        self.inverse_w = Plane { at_a: a, slope: shares.slope(b - a, c - a) };

        let a = V::read_records(|lane| lanes[lane].corners[0].surface);
        let b = V::read_records(|lane| lanes[lane].corners[1].surface);
        let c = V::read_records(|lane| lanes[lane].corners[2].surface);
        self.u = Plane::new([a[0], b[0], c[0]].map(Floats), shares, inverse_w);
        self.v = Plane::new([a[1], b[1], c[1]].map(Floats), shares, inverse_w);
        self.sun_facing = Plane::new([a[2], b[2], c[2]].map(Floats), shares, inverse_w);
        if needs.vertex_colors {
            let (a, b, c) = (Rgba::unpack(a[3]), Rgba::unpack(b[3]), Rgba::unpack(c[3]));
            self.rgb = Plane::of_vectors([a.rgb, b.rgb, c.rgb], shares, inverse_w);
            self.alpha = Plane::new([a.alpha, b.alpha, c.alpha], shares, inverse_w);
        }
        if needs.world {
            let [mut normals, mut positions] = [[Vec3s::from(self.side); 3]; 2];
            for n in 0..3 {
                let corner = |lane: usize| -> &WorldCorner {
                    &lanes[lane].bins.corners.world[lanes[lane].binned.corners[n] as usize]
                };
                let [x, y, z, _] = V::read_records(|lane| corner(lane).normal);
                normals[n] = Vec3s::from_bits(x, y, z);
                let [x, y, z, _] = V::read_records(|lane| corner(lane).position);
                positions[n] = Vec3s::from_bits(x, y, z);
            }
            self.normal = Plane::of_vectors(normals, shares, inverse_w);
            self.position = Plane::of_vectors(positions, shares, inverse_w);
        }
    }

    #[inline(always)]
    pub fn interpolate(
        &mut self,
        fragments: &mut [Fragment<V>],
        triangles: &[TileTriangle],
        tile_corner: Point,
        needs: Needs,
    ) {
        let [lane_x, lane_y] = Block::<V>::lane_positions();
        let first_x = ((lane_x + tile_corner.x) << SUBPIXEL_BITS) + SUBPIXELS / 2;
        let first_y = ((lane_y + tile_corner.y) << SUBPIXEL_BITS) + SUBPIXELS / 2;
        for fragment in fragments {
            if !fragment.ids.is_equal(self.ids) {
                self.set_up(fragment.ids, triangles, needs);
            }
            let block = Block::<V>::corner(fragment.block);
            let offset = Vec2s::from_ints(
                first_x + block.x * SUBPIXELS - self.corner_a[0],
                first_y + block.y * SUBPIXELS - self.corner_a[1],
            );
            let w = (self.inverse_w.at_a + self.inverse_w.slope.dot(offset)).max(TINY).inverse();
            fragment.sun_facing = self.sun_facing.at(offset, w) * self.side;

            let (u_change, v_change) = (self.u.change(offset, w), self.v.change(offset, w));
            fragment.uv = Vec2s { x: self.u.at_a + u_change, y: self.v.at_a + v_change };
            if let Some(chain) = needs.texture {
                let u_slope = (self.u.slope - self.inverse_w.slope * u_change) * w;
                let v_slope = (self.v.slope - self.inverse_w.slope * v_change) * w;
                fragment.mip_level = mip_level(chain, u_slope, v_slope);
            }
            if needs.vertex_colors {
                let rgb = Plane::vector_at(&self.rgb, offset, w);
                fragment.vertex_color = Rgba { rgb, alpha: self.alpha.at(offset, w) };
            }
            if needs.world {
                fragment.normal = Plane::vector_at(&self.normal, offset, w).unit() * self.side;
                fragment.position = Plane::vector_at(&self.position, offset, w);
            }
        }
    }
}

#[inline(always)]
fn mip_level<V: FloatVector>(chain: &MipChain, u_slope: Vec2s<V>, v_slope: Vec2s<V>) -> Ints<V> {
    let u = u_slope * (chain.levels[0].width * SUBPIXELS as f32);
    let v = v_slope * (chain.levels[0].height * SUBPIXELS as f32);
    let (right, down) = (u.x * u.x + v.x * v.x, u.y * u.y + v.y * v.y);
    // Bits 23 to 30 of a float hold its logarithm plus 127.
    let logarithm_plus_127 = down.max(right.max(1.0)).to_bits() >> 23;
    ((logarithm_plus_127 - 126) >> 1).min(chain.levels.len() as i32 - 1)
}
