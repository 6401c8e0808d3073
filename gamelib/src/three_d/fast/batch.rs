//! Collects the fragments of one run into batches, and sends each batch through stages 5 to 7.

use super::blocks::Block;
use super::buffers::Buffers;
use super::edges::BlockSink;
use super::fragments::{Fragment, Needs, TileTriangle, pack, round};
use super::interpolate::interpolate;
use super::lanes::{Ints, with_vectors};
use super::light::{Sunlight, add_all_light, add_fog, find_sun_visibility};
use super::planes::{PlaneTables, Planes};
use super::runs::Run;
use super::shader::run_shader;
use super::texture::{ALPHA, RGB, RGBA, find_base_colors};
use crate::math::Rect;
use crate::raster::FloatVector;
use crate::three_d::lights::{Fog, Lighting};

/// A batch is handled when it has at least this many fragments at the end of a column of blocks.
const ENOUGH_FRAGMENTS: usize = 12;

/// The things that stay the same while one tile is drawn.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub lighting: &'a Lighting<'a>,
    pub triangles: &'a [TileTriangle<'a>],
    pub tile: Rect,
    pub has_alpha: bool,
}

/// What happens to the fragments of a batch.
#[derive(Clone, Copy)]
pub enum Stage {
    /// The pixels of a cut-out go into the visibility buffer, if their alpha is high enough.
    TestAlpha,
    /// The pixels get their colours.
    Shade,
}

/// The memory for one batch.
pub struct Batch<V> {
    fragments: Vec<Fragment<V>>,
    planes: Planes<V>,
}

impl<V: FloatVector> Batch<V> {
    pub fn new() -> Self {
        let fragments = vec![Fragment::empty(); ENOUGH_FRAGMENTS + Block::<V>::PER_COLUMN];
        Self { fragments, planes: Planes::empty() }
    }
}

/// Fills a batch with the fragments of one run.
pub struct Painter<'a, V> {
    fragments: &'a mut [Fragment<V>],
    count: usize,
    pub buffers: &'a mut Buffers,
    shading: Shading<'a, V>,
}

pub struct Shading<'a, V> {
    pub planes: &'a mut Planes<V>,
    pub tables: &'a PlaneTables,
    pub run: &'a Run<'a>,
    pub context: &'a Context<'a>,
    pub stage: Stage,
}

impl<'a, V: FloatVector> Painter<'a, V> {
    #[inline(always)]
    pub fn new(
        batch: &'a mut Batch<V>,
        buffers: &'a mut Buffers,
        tables: &'a PlaneTables,
        (run, context): (&'a Run, &'a Context),
        stage: Stage,
    ) -> Self {
        let Batch { fragments, planes } = batch;
        planes.forget();
        Self {
            fragments,
            count: 0,
            buffers,
            shading: Shading { planes, tables, run, context, stage },
        }
    }

    /// Adds a fragment, unless it has no pixels.
    #[inline(always)]
    pub fn push(&mut self, block: usize, is_covered: Ints<V>, ids: Ints<V>) -> &mut Fragment<V> {
        // Writing an empty fragment is faster than a branch that the CPU cannot predict.
        let fragment = &mut self.fragments[self.count];
        (fragment.block, fragment.is_covered, fragment.ids) = (block, is_covered, ids);
        self.count += usize::from(is_covered.any());
        fragment
    }

    #[inline(always)]
    pub fn flush_if_enough(&mut self) {
        if self.count >= ENOUGH_FRAGMENTS {
            self.flush();
        }
    }

    #[inline(always)]
    pub fn flush(&mut self) {
        let fragments = &mut self.fragments[..std::mem::take(&mut self.count)];
        let Shading { ref mut planes, tables, run, context, stage } = self.shading;
        match stage {
            Stage::TestAlpha => test_alpha(fragments, planes, tables, run, self.buffers),
            Stage::Shade => shade(fragments, planes, tables, (run, context), self.buffers),
        }
    }
}

/// A triangle that is not opaque needs its texture, so its visible pixels become fragments.
impl<V: FloatVector> BlockSink<V> for Painter<'_, V> {
    #[inline(always)]
    fn take(&mut self, block: usize, depth: Ints<V>, id: Ints<V>) {
        self.push(block, self.buffers.depth_test(block, depth, id), id).depth = depth;
    }

    #[inline(always)]
    fn end_column(&mut self) {
        self.flush_if_enough();
    }
}

#[inline(never)]
fn interpolate_batch<V: FloatVector>(
    fragments: &mut [Fragment<V>],
    planes: &mut Planes<V>,
    tables: &PlaneTables,
    needs: Needs,
) {
    with_vectors!(V, {
        // In the first case, the compiler knows the needs, and leaves the tests out of the loop.
        match needs {
            Needs { texture: texture @ Some(_), vertex_colors: false, world: false, .. } => {
                let needs = Needs { texture, vertex_colors: false, world: false, normal: false };
                interpolate(fragments, planes, tables, needs)
            }
            _ => interpolate(fragments, planes, tables, needs),
        }
    });
}

#[inline(never)]
fn test_alpha<V: FloatVector>(
    fragments: &mut [Fragment<V>],
    planes: &mut Planes<V>,
    tables: &PlaneTables,
    run: &Run,
    buffers: &mut Buffers,
) {
    let (material, texture) = (run.draw.material, run.needs.texture);
    interpolate_batch(
        fragments,
        planes,
        tables,
        Needs { world: false, normal: false, ..run.needs },
    );
    find_base_colors::<V, ALPHA>(fragments, material, run.needs);
    with_vectors!(V, {
        let cutoff_of = |level: i32| i32::from(material.cutoff_at(texture, level as usize));
        for fragment in fragments {
            let levels = fragment.mip_level.to_array();
            let cutoff = match fragment.mip_level.is_equal(levels[0].into()) {
                true => Ints::from(cutoff_of(levels[0])),
                false => Ints(V::read(&levels.map(|level| cutoff_of(level) as u32))),
            };
            let is_hole = cutoff.above(round(fragment.color.alpha));
            buffers.keep_nearest(fragment.block, fragment.depth | is_hole, fragment.ids);
        }
    });
}

#[inline(never)]
fn shade<V: FloatVector>(
    fragments: &mut [Fragment<V>],
    planes: &mut Planes<V>,
    tables: &PlaneTables,
    (run, context): (&Run, &Context),
    buffers: &mut Buffers,
) {
    let (material, lighting) = (run.draw.material, context.lighting);
    let (finish, is_translucent) = (&material.finish, material.is_translucent());
    interpolate_batch(fragments, planes, tables, run.needs);
    if is_translucent || material.shader.is_some() {
        find_base_colors::<V, RGBA>(fragments, material, run.needs);
    } else {
        find_base_colors::<V, RGB>(fragments, material, run.needs);
    }

    if run.needs.world {
        with_vectors!(V, {
            if run.needs.normal {
                find_sun_visibility(fragments, lighting.shadow_map, material.shader.is_some());
            }
            match &material.shader {
                Some(shader) => run_shader(
                    fragments,
                    (shader, finish),
                    context.triangles,
                    context.tile,
                    lighting,
                ),
                None if material.is_lit => add_all_light(fragments, *finish, lighting),
                None => {}
            }
            if let Some(fog) = lighting.lights.fog.filter(|_| run.draw.has_fog) {
                let color = material.color_in_fog(fog.color);
                add_fog(fragments, lighting.eye, Fog { color, ..fog });
            }
        });
    }

    // Simple sunlight is added in the same loop that draws the pixels.
    let needs_sunlight = material.is_lit && !run.needs.world;
    with_vectors!(V, {
        let (colors, mut sunlight) = (&mut buffers.colors, Sunlight::new(lighting.lights));
        let (needs_sunlight, mode, has_alpha) = (needs_sunlight, run.mode, context.has_alpha);
        if is_translucent {
            for fragment in fragments {
                let rgb = if needs_sunlight {
                    sunlight.shine_on(fragment, 1.0.into())
                } else {
                    fragment.color.rgb
                };
                let (new, old) =
                    (pack(rgb, round(fragment.color.alpha)), colors.get::<V>(fragment.block));
                let new = Ints(new.0.blend(old.0, mode, has_alpha));
                colors.set_where(fragment.is_covered, fragment.block, new);
            }
        } else {
            for fragment in fragments {
                let rgb = if needs_sunlight {
                    sunlight.shine_on(fragment, 1.0.into())
                } else {
                    fragment.color.rgb
                };
                colors.set_where(fragment.is_covered, fragment.block, pack(rgb, 255.into()));
            }
        }
    });
}
