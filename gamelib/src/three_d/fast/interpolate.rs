//! Stage 5: interpolates the values of the corners, as `plain/triangle.rs` does.

use super::blocks::{Block, TILE};
use super::fragments::{Fragment, Needs, Rgba};
use super::lanes::{Floats, Ints, Vec2s, Vec3s};
use super::planes::{Plane, PlaneTables, Planes};
use crate::raster::FloatVector;
use crate::three_d::plain::{SUBPIXELS, TINY};
use crate::three_d::texture::MipChain;

/// Each column or row of a tile, in subpixels. Reading this is faster than converting a number.
static IN_SUBPIXELS: [f32; TILE as usize] = {
    let (mut table, mut pixel) = ([0.0; _], 0);
    while pixel < TILE {
        table[pixel as usize] = (pixel * SUBPIXELS) as f32;
        pixel += 1;
    }
    table
};

#[inline(always)]
pub fn interpolate<V: FloatVector>(
    fragments: &mut [Fragment<V>],
    planes: &mut Planes<V>,
    tables: &PlaneTables,
    needs: Needs,
) {
    let mips = Mips::new(needs.texture);
    for fragment in &mut *fragments {
        planes.select(&fragment.ids, tables, needs);
        let block = Block::<V>::corner(fragment.block);
        let (x, y) = (IN_SUBPIXELS[block.x as usize], IN_SUBPIXELS[block.y as usize]);
        let offset = Vec2s { x: x.into(), y: y.into() } - planes.corner_a;

        let [inverse_w, u, v, sun_facing] = &planes.basic;
        let w = (inverse_w.at_a + inverse_w.slope.dot(offset)).max(TINY).inverse();
        let (u_change, v_change) = (u.change(offset, w), v.change(offset, w));
        let sun_facing = sun_facing.at(offset, w);
        if needs.texture.is_some() {
            let u_slope = (u.slope - inverse_w.slope * u_change) * w;
            let v_slope = (v.slope - inverse_w.slope * v_change) * w;
            fragment.mip_level = mips.level(u_slope, v_slope);
        }
        fragment.uv = Vec2s { x: u.at_a + u_change, y: v.at_a + v_change };
        fragment.sun_facing = sun_facing;

        if needs.vertex_colors {
            let (rgb, alpha) =
                (vector_at(&planes.colors, offset, w), planes.colors[3].at(offset, w));
            fragment.vertex_color = Rgba { rgb, alpha };
        }
        if needs.normal {
            fragment.normal = vector_at(&planes.normal, offset, w);
        }
        if needs.world {
            fragment.position = vector_at(&planes.position, offset, w);
        }
    }
    // In the long loop above, the CPU would have to wait for each square root.
    for fragment in fragments.iter_mut().filter(|_| needs.normal) {
        fragment.normal = fragment.normal.unit();
    }
}

#[inline(always)]
fn vector_at<V: FloatVector>(planes: &[Plane<V>], offset: Vec2s<V>, w: Floats<V>) -> Vec3s<V> {
    Vec3s { x: planes[0].at(offset, w), y: planes[1].at(offset, w), z: planes[2].at(offset, w) }
}

/// What the choice of a mip level needs to know about the texture.
struct Mips<V> {
    size: Vec2s<V>,
    last_level: Ints<V>,
}

impl<V: FloatVector> Mips<V> {
    #[inline(always)]
    fn new(chain: Option<&MipChain>) -> Self {
        let describe = |it: &MipChain| (it.levels[0].width, it.levels[0].height, it.levels.len());
        let (width, height, level_count) = chain.map(describe).unwrap_or_default();
        let size = Vec2s { x: width.into(), y: height.into() } * SUBPIXELS as f32;
        Self { size, last_level: Ints::from(level_count as i32 - 1) }
    }

    #[inline(always)]
    fn level(&self, u_slope: Vec2s<V>, v_slope: Vec2s<V>) -> Ints<V> {
        let (u, v) = (u_slope * self.size.x, v_slope * self.size.y);
        let (right, down) = (u.x * u.x + v.x * v.x, u.y * u.y + v.y * v.y);
        // Bits 23 to 30 of a float hold its logarithm plus 127. We need half of the logarithm.
        let bits = down.max(right.max(1.0)).to_bits();
        ((bits - (126 << 23)) >> 24).min(self.last_level)
    }
}
