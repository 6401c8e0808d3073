//! Calls a game's own shader, which replaces stage 7. It takes one pixel at a time.

use glam::Vec3;

use super::blocks::Block;
use super::fragments::{Fragment, Rgba, TileTriangle, pack, round};
use super::lanes::{MAX_LANES, Vec3s};
use crate::color::Color;
use crate::math::{Point, Rect, Vec2};
use crate::raster::FloatVector;
use crate::three_d::lights::{Finish, Lighting};
use crate::three_d::material::Shader;
use crate::three_d::pixel::Pixel;
use crate::three_d::plain::Triangle;

#[inline(always)]
pub fn run_shader<V: FloatVector>(
    fragments: &mut [Fragment<V>],
    (shader, finish): (&Shader, &Finish),
    triangles: &[TileTriangle],
    tile: Rect,
    lighting: &Lighting,
) {
    let mut latest: Option<(i32, Triangle)> = None;
    for fragment in fragments {
        let (ids, sun_visibility) = (fragment.ids.to_array(), fragment.sun_visibility.to_array());
        let (positions, normals) = (to_array(fragment.position), to_array(fragment.normal));
        let (u, v) = (fragment.uv.x.to_array(), fragment.uv.y.to_array());
        let mut colors = pack(fragment.color.rgb, round(fragment.color.alpha)).0.lanes();
        let corner = tile.top_left() + Block::<V>::corner(fragment.block);
        for lane in fragment.is_covered.yes_lanes() {
            let at = corner + Point::new(lane as i32 % 4, lane as i32 / 4);
            if !tile.contains(at) {
                continue;
            }
            latest.take_if(|(id, _)| *id != ids[lane]);
            let (_, triangle) = latest.get_or_insert_with(|| {
                let TileTriangle { binned, bins, .. } = triangles[ids[lane] as usize];
                (ids[lane], Triangle::new(binned.corners.map(|index| bins.corners.get(index))))
            });
            let pixel = Pixel {
                at,
                position: positions[lane],
                normal: normals[lane],
                uv: Vec2::new(u[lane], v[lane]),
                color: Color(colors[lane]),
                sun_visibility: sun_visibility[lane],
                triangle,
                finish,
                lighting,
            };
            colors[lane] = shader.0(&pixel).0;
        }
        fragment.color = Rgba::unpack(V::read(&colors));
    }
}

#[inline(always)]
fn to_array<V: FloatVector>(vectors: Vec3s<V>) -> [Vec3; MAX_LANES] {
    let (x, y, z) = (vectors.x.to_array(), vectors.y.to_array(), vectors.z.to_array());
    std::array::from_fn(|lane| Vec3::new(x[lane], y[lane], z[lane]))
}
