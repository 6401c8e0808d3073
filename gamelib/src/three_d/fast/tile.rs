//! Stage 3: draws one tile.
//!
//! 1. The opaque triangles and the cut-outs fill the visibility buffer.
//! 2. Each pixel of the visibility buffer gets its colour.
//! 3. The translucent triangles are blended over those colours, from far to near.

use std::ops::Range;

use super::batch::{Batch, Context};
use super::bins::Bins;
use super::blocks::Block;
use super::buffers::Buffers;
use super::edges::{BlockSink, Setup};
use super::fragments::TileTriangle;
use super::lanes::{Ints, with_vectors};
use crate::math::Rect;
use crate::raster::{BlendMode, FloatVector};
use crate::three_d::lights::Lighting;
use crate::three_d::view::{Draw, View};

pub struct Tile<'a> {
    pub index: usize,
    pub area: Rect,
    pub rows: Vec<&'a mut [u32]>,
}

/// Triangles that follow each other in a tile and look alike, so that they can share a batch.
struct Run<'a> {
    draw: &'a Draw<'a>,
    ids: Range<usize>,
}

pub struct TileRenderer<'a, V> {
    view: &'a View<'a>,
    lighting: &'a Lighting<'a>,
    has_alpha: bool,
    triangles: Vec<TileTriangle<'a>>,
    runs: Vec<Run<'a>>,
    /// For each run, the blocks in which it is visible.
    visible_blocks: Vec<Vec<u16>>,
    buffers: Box<Buffers>,
    batch: Box<Batch<V>>,
}

impl<'a, V: FloatVector> TileRenderer<'a, V> {
    pub fn new(view: &'a View<'a>, lighting: &'a Lighting<'a>, has_alpha: bool) -> Self {
        let (triangles, runs, visible_blocks) = Default::default();
        let (buffers, batch) = (Box::new(Buffers::EMPTY), Box::new(Batch::new()));
        Self { view, lighting, has_alpha, triangles, runs, visible_blocks, buffers, batch }
    }

    pub fn draw(&mut self, mut tile: Tile, bins: &'a [Bins]) {
        self.collect_triangles(tile.index, bins);
        let Self { view, lighting, has_alpha, .. } = *self;
        if self.triangles.is_empty() && !view.is_shadow_map {
            return;
        }
        let context =
            &Context { view, lighting, triangles: &self.triangles, tile: tile.area, has_alpha };
        let (buffers, batch) = (&mut *self.buffers, &mut *self.batch);
        let (solid, translucent) = self
            .runs
            .split_at(self.runs.partition_point(|run| !run.draw.material.is_translucent()));

        find_visible(solid, context, buffers, batch);
        if view.is_shadow_map {
            return with_vectors!(V, { buffers.depths.copy_to::<V>(&mut tile.rows) });
        }

        self.visible_blocks.resize_with(self.visible_blocks.len().max(solid.len()), Vec::new);
        with_vectors!(V, {
            let shows_background =
                list_visible_blocks::<V>(solid, context, buffers, &mut self.visible_blocks);
            if shows_background {
                buffers.colors.copy_from::<V>(&tile.rows);
            }
        });
        for (run, blocks) in solid.iter().zip(&mut self.visible_blocks) {
            shade_visible(run, blocks, context, buffers, batch);
            blocks.clear();
        }

        for run in translucent {
            let mut sink =
                Fragments { buffers, batch, draw: run.draw, context, flush: Batch::shade };
            rasterize(run.ids.clone(), context, &mut sink);
            batch.shade(run.draw, context, buffers);
        }
        with_vectors!(V, { buffers.colors.copy_to::<V>(&mut tile.rows) });
    }

    fn collect_triangles(&mut self, tile: usize, all_bins: &'a [Bins]) {
        let (triangles, runs) = (&mut self.triangles, &mut self.runs);
        triangles.clear();
        runs.clear();
        for bins in all_bins {
            for of_one_draw in bins.tiles[tile].chunk_by(|a, b| a.draw == b.draw) {
                let draw = &self.view.draws[of_one_draw[0].draw as usize];
                if !runs.last().is_some_and(|run| looks_alike(run.draw, draw)) {
                    runs.push(Run { draw, ids: triangles.len()..triangles.len() });
                }
                let run = runs.len() - 1;
                triangles.extend(of_one_draw.iter().map(|binned| {
                    let corners = binned.corners.map(|index| &bins.corners.screen[index as usize]);
                    TileTriangle { corners, binned, bins, run }
                }));
                runs[run].ids.end = triangles.len();
            }
        }

        let depth_sum = |triangle: &TileTriangle| {
            let [a, b, c] = triangle.corners.map(|corner| f32::from_bits(corner.place[2]));
            (a + b + c).to_bits()
        };
        for run in runs.iter().filter(|run| run.draw.material.is_translucent()) {
            triangles[run.ids.clone()].sort_by_key(|it| (it.binned.draw, depth_sum(it)));
        }
    }
}

fn looks_alike(a: &Draw, b: &Draw) -> bool {
    std::ptr::eq(a.material, b.material)
        && (a.has_fog, a.mesh.has_colors()) == (b.has_fog, b.mesh.has_colors())
}

/// Fills the visibility buffer.
fn find_visible<V: FloatVector>(
    runs: &[Run],
    context: &Context,
    buffers: &mut Buffers,
    batch: &mut Batch<V>,
) {
    buffers.clear_depths();
    let is_cut_out = |run: &Run| run.draw.material.blend_mode() == BlendMode::AlphaTest;
    for opaque in runs.split(is_cut_out) {
        if let (Some(first), Some(last)) = (opaque.first(), opaque.last()) {
            rasterize::<V>(first.ids.start..last.ids.end, context, buffers);
        }
    }
    // The cut-outs come last, because we need not read the texture where they are hidden.
    for run in runs.iter().filter(|run| is_cut_out(run)) {
        let mut sink =
            Fragments { buffers, batch, draw: run.draw, context, flush: Batch::test_alpha };
        rasterize(run.ids.clone(), context, &mut sink);
        batch.test_alpha(run.draw, context, buffers);
    }
}

#[inline(never)]
fn rasterize<V: FloatVector>(ids: Range<usize>, context: &Context, sink: &mut impl BlockSink<V>) {
    with_vectors!(V, {
        for first in ids.clone().step_by(V::LANES) {
            let setup = Setup::new::<V>(&context.triangles[first..], context.tile);
            for lane in 0..V::LANES.min(ids.end - first) {
                setup.rasterize(lane, first + lane, sink);
            }
        }
    });
}

/// An opaque triangle goes straight into the visibility buffer.
impl<V: FloatVector> BlockSink<V> for Buffers {
    #[inline(always)]
    fn take(&mut self, block: usize, depth: Ints<V>, id: Ints<V>) {
        self.keep_nearest(block, depth, id);
    }
}

/// Any other triangle needs its texture first, so its visible pixels become fragments.
struct Fragments<'a, V> {
    buffers: &'a mut Buffers,
    batch: &'a mut Batch<V>,
    draw: &'a Draw<'a>,
    context: &'a Context<'a>,
    flush: fn(&mut Batch<V>, &Draw, &Context, &mut Buffers),
}

impl<V: FloatVector> BlockSink<V> for Fragments<'_, V> {
    #[inline(always)]
    fn take(&mut self, block: usize, depth: Ints<V>, id: Ints<V>) {
        if self.batch.push(block, self.buffers.depth_test(block, depth, id), id, depth) {
            (self.flush)(self.batch, self.draw, self.context, self.buffers);
        }
    }
}

#[inline(always)]
fn is_in_run<V: FloatVector>(ids: Ints<V>, run: &Run) -> Ints<V> {
    (ids - run.ids.end as i32) & !(ids - run.ids.start as i32)
}

/// Lists the blocks in which each run is visible. Returns `true` if some pixel shows no triangle.
#[inline(always)]
fn list_visible_blocks<V: FloatVector>(
    runs: &[Run],
    context: &Context,
    buffers: &Buffers,
    lists: &mut [Vec<u16>],
) -> bool {
    let mut is_empty = Ints::<V>::from(0);
    for block in 0..Block::<V>::PER_TILE {
        let ids = buffers.ids.get::<V>(block);
        is_empty = is_empty | ids;
        let mut unlisted = !ids;
        while let Some(lane) = unlisted.yes_lanes().next() {
            let run = context.triangles[ids.to_array()[lane] as usize].run;
            lists[run].push(block as u16);
            unlisted = unlisted & !is_in_run(ids, &runs[run]);
        }
    }
    is_empty.any()
}

fn shade_visible<V: FloatVector>(
    run: &Run,
    blocks: &[u16],
    context: &Context,
    buffers: &mut Buffers,
    batch: &mut Batch<V>,
) {
    with_vectors!(V, {
        for (count, &block) in (1..).zip(blocks) {
            let ids = buffers.ids.get::<V>(block.into());
            let is_covered = is_in_run(ids, run);
            let any_id = ids.to_array()[is_covered.yes_lanes().next().unwrap_or(0)];
            let is_full = batch.push(block.into(), is_covered, is_covered.select(ids, any_id), ids);
            if is_full || count == blocks.len() {
                batch.shade(run.draw, context, buffers);
            }
        }
    });
}
