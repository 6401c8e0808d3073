//! Collects fragments that have the same material, and sends them through stages 5 to 7.

use glam::Vec3;

use super::buffers::Buffers;
use super::fragments::{Fragment, TileTriangle, pack, round};
use super::interpolate::{Needs, Planes};
use super::lanes::{Ints, with_vectors};
use super::light::{add_all_light, add_fog, add_sunlight, find_sun_visibility};
use super::shader::run_shader;
use super::texture::{ALPHA, RGB, RGBA, find_base_colors};
use super::vertices::needs_world;
use crate::math::Rect;
use crate::raster::{BlendMode, FloatVector};
use crate::three_d::lights::{Fog, Lighting};
use crate::three_d::view::{Draw, View};

/// More fragments would not fit in the CPU's fastest cache.
const BATCH_SIZE: usize = 16;

/// The things that stay the same while one tile is drawn.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub view: &'a View<'a>,
    pub lighting: &'a Lighting<'a>,
    pub triangles: &'a [TileTriangle<'a>],
    pub tile: Rect,
    pub has_alpha: bool,
}

pub struct Batch<V> {
    fragments: [Fragment<V>; BATCH_SIZE],
    count: usize,
    planes: Planes<V>,
}

impl<V: FloatVector> Batch<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { fragments: [Fragment::empty(); _], count: 0, planes: Planes::empty() }
    }

    /// Adds a fragment, unless it has no pixels. Returns `true` if the batch is full now.
    #[inline(always)]
    pub fn push(
        &mut self,
        block: usize,
        is_covered: Ints<V>,
        ids: Ints<V>,
        depth: Ints<V>,
    ) -> bool {
        // Writing an empty fragment is faster than a branch that the CPU cannot predict.
        let fragment = &mut self.fragments[self.count % BATCH_SIZE];
        (fragment.block, fragment.is_covered) = (block, is_covered);
        (fragment.ids, fragment.depth) = (ids, depth);
        self.count += usize::from(is_covered.any());
        self.count == BATCH_SIZE
    }

    /// Empties the batch. It returns the fragments, with the values that `needs` lists.
    #[inline(never)]
    fn interpolate(&mut self, context: &Context, needs: Needs) -> &mut [Fragment<V>] {
        let fragments = &mut self.fragments[..std::mem::take(&mut self.count)];
        with_vectors!(V, {
            self.planes.forget();
            self.planes.interpolate(fragments, context.triangles, context.tile.top_left(), needs);
        });
        fragments
    }

    /// Writes the pixels of a cut-out into the visibility buffer, if their alpha is high enough.
    #[inline(never)]
    pub fn test_alpha(&mut self, draw: &Draw, context: &Context, buffers: &mut Buffers) {
        let (material, vertex_colors) = (draw.material, draw.mesh.has_colors());
        let texture = material.mip_chain().map(|(chain, _)| chain);
        let fragments = self.interpolate(context, Needs { texture, vertex_colors, world: false });
        find_base_colors::<V, ALPHA>(fragments, material, vertex_colors);
        with_vectors!(V, {
            for fragment in fragments {
                let levels = fragment.mip_level.to_array();
                let cutoff_of = |level: i32| i32::from(material.cutoff_at(texture, level as usize));
                let cutoff = match fragment.mip_level.is_equal(levels[0].into()) {
                    true => Ints::from(cutoff_of(levels[0])),
                    false => Ints(V::read(&levels.map(|level| cutoff_of(level) as u32))),
                };
                let is_hole = cutoff.above(round(fragment.color.alpha));
                buffers.keep_nearest(fragment.block, fragment.depth | is_hole, fragment.ids);
            }
        });
    }

    /// Calculates the colours of the fragments, and draws them.
    #[inline(never)]
    pub fn shade(&mut self, draw: &Draw, context: &Context, buffers: &mut Buffers) {
        let (material, vertex_colors, lighting) =
            (draw.material, draw.mesh.has_colors(), context.lighting);
        let texture = material.mip_chain().map(|(chain, _)| chain);
        let world = needs_world(draw, context.view, lighting);
        let fragments = self.interpolate(context, Needs { texture, vertex_colors, world });
        if material.is_translucent() || material.shader.is_some() {
            find_base_colors::<V, RGBA>(fragments, material, vertex_colors);
        } else {
            find_base_colors::<V, RGB>(fragments, material, vertex_colors);
        }

        let (finish, mode) = (&material.finish, material.blend_mode());
        with_vectors!(V, {
            if world && (material.is_lit || material.shader.is_some()) {
                find_sun_visibility(fragments, lighting.shadow_map.as_ref());
            }
            match &material.shader {
                Some(shader) => run_shader(
                    fragments,
                    (shader, finish),
                    context.triangles,
                    context.tile,
                    lighting,
                ),
                None if !material.is_lit => {}
                None if world => add_all_light(fragments, finish, lighting),
                None => add_sunlight(fragments, finish, lighting),
            }
            if let Some(fog) = lighting.lights.fog.filter(|_| draw.has_fog) {
                let color = if mode == BlendMode::Additive { Vec3::ZERO } else { fog.color };
                add_fog(fragments, lighting.eye, &Fog { color, ..fog });
            }

            for &mut Fragment { block, is_covered, color, .. } in fragments {
                let old = buffers.colors.get::<V>(block);
                let new = match material.is_translucent() {
                    true => Ints(pack(color.rgb, round(color.alpha)).0.blend(
                        old.0,
                        mode,
                        context.has_alpha,
                    )),
                    false => pack(color.rgb, 255.into()),
                };
                buffers.colors.set(block, is_covered.select(new, old));
            }
        });
    }
}
