//! Stage 3: draws one tile.
//!
//! 1. The opaque triangles and the cut-outs fill the visibility buffer.
//! 2. Each pixel of the visibility buffer gets its colour.
//! 3. The translucent triangles are blended over those colours, from far to near.

use super::batch::{Batch, Context, Painter, Stage};
use super::bins::Bins;
use super::blocks::Block;
use super::buffers::Buffers;
use super::edges::Setup;
use super::lanes::{Ints, with_vectors};
use super::places::Places;
use super::planes::PlaneTables;
use super::runs::{Run, Runs};
use crate::math::Rect;
use crate::raster::{BlendMode, FloatVector};
use crate::three_d::lights::Lighting;
use crate::three_d::view::View;

pub struct Tile<'a> {
    pub index: usize,
    pub area: Rect,
    pub rows: Vec<&'a mut [u32]>,
}

/// The memory that one thread needs for drawing tiles.
pub struct TileRenderer<'a, V> {
    runs: Runs<'a>,
    work: Work<V>,
}

struct Work<V> {
    planes: PlaneTables,
    buffers: Box<Buffers>,
    batch: Batch<V>,
    setups: Vec<Setup>,
    order: Vec<(i64, usize)>,
}

impl<'a, V: FloatVector> TileRenderer<'a, V> {
    pub fn new() -> Self {
        let (runs, planes, setups, order) = Default::default();
        let (buffers, batch) = (Box::new(Buffers::EMPTY), Batch::new());
        Self { runs, work: Work { planes, buffers, batch, setups, order } }
    }

    pub fn draw(
        &mut self,
        mut tile: Tile,
        bins: &'a [Bins],
        view: &'a View,
        lighting: &Lighting,
        has_alpha: bool,
    ) {
        self.runs.collect::<V>(tile.index, bins, view, lighting);
        let (Runs { triangles, list: runs }, work) = (&mut self.runs, &mut self.work);
        if runs.is_empty() && !view.is_shadow_map {
            return;
        }
        let context = &Context { lighting, triangles, tile: tile.area, has_alpha };
        let solid_count = runs.partition_point(|run| !run.draw.material.is_translucent());
        let (solid, translucent) = runs.split_at_mut(solid_count);

        work.buffers.clear_depths();
        for run in solid.iter_mut().filter(|run| run.mode == BlendMode::Opaque) {
            work.set_up(run, context, !view.is_shadow_map);
        }
        // The cut-outs come later, because we need not read their texture where they are hidden.
        for run in solid.iter_mut().filter(|run| run.mode == BlendMode::AlphaTest) {
            work.set_up(run, context, true);
            work.draw_sorted(run, context, Stage::TestAlpha);
        }
        if view.is_shadow_map {
            return with_vectors!(V, { work.buffers.depths.copy_to::<V>(&mut tile.rows) });
        }

        with_vectors!(V, {
            if work.buffers.shows_background() {
                work.buffers.colors.copy_from::<V>(&tile.rows);
            }
        });
        for run in solid {
            work.shade_visible(run, context);
        }
        for run in translucent {
            work.set_up(run, context, true);
            work.draw_sorted(run, context, Stage::Shade);
        }
        with_vectors!(V, { work.buffers.colors.copy_to::<V>(&mut tile.rows) });
    }
}

impl<V: FloatVector> Work<V> {
    /// Sets up the triangles of a run. Opaque triangles go into the visibility buffer at once.
    #[inline(never)]
    fn set_up(&mut self, run: &mut Run, context: &Context, needs_planes: bool) {
        self.setups.clear();
        with_vectors!(V, {
            let (buffers, ids, tile) = (&mut *self.buffers, run.ids.clone(), context.tile);
            for first in ids.clone().step_by(V::LANES) {
                let triangles = &context.triangles[first..][..V::LANES];
                let places = Places::<V>::read(|lane, n| triangles[lane].corners[n]);
                let shares = places.shares();
                let setup = Setup::new(&places, &shares, tile);
                if needs_planes {
                    self.planes.add(
                        (first, triangles),
                        (&places, &shares),
                        tile.top_left(),
                        run.needs,
                    );
                    run.include::<V>(&setup.block_box);
                }
                if run.mode == BlendMode::Opaque {
                    for id in first..ids.end.min(first + V::LANES) {
                        setup.rasterize::<V>(id, buffers);
                    }
                } else {
                    self.setups.push(setup);
                }
            }
        });
    }

    /// Draws cut-outs from near to far, so that the depth test saves work. Translucent triangles
    /// must be drawn from far to near, mesh by mesh.
    #[inline(never)]
    fn draw_sorted(&mut self, run: &Run, context: &Context, stage: Stage) {
        let Self { planes, buffers, batch, setups, order } = self;
        order.clear();
        order.extend(run.ids.clone().map(|id| {
            let triangle = &context.triangles[id];
            let [a, b, c] = triangle.corners.map(|corner| f32::from_bits(corner.place[2]));
            let depth = i64::from((a + b + c).to_bits());
            match stage {
                Stage::TestAlpha => (-depth, id),
                Stage::Shade => (i64::from(triangle.binned.draw) << 31 | depth, id),
            }
        }));
        order.sort_unstable();
        with_vectors!(V, {
            let mut painter = Painter::new(batch, buffers, planes, (run, context), stage);
            for &(_, id) in &*order {
                setups[(id - run.ids.start) / V::LANES].rasterize(id, &mut painter);
            }
            painter.flush();
        });
    }

    /// Colours the pixels of the visibility buffer that show a triangle of this run.
    #[inline(never)]
    fn shade_visible(&mut self, run: &Run, context: &Context) {
        let Self { planes, buffers, batch, .. } = self;
        with_vectors!(V, {
            let mut painter = Painter::new(batch, buffers, planes, (run, context), Stage::Shade);
            let (first_id, last_id) =
                (Ints::from(run.ids.start as i32), Ints::from(run.ids.end as i32 - 1));
            let (columns, rows) = run.blocks();
            for first in columns.map(|column| column * Block::<V>::PER_COLUMN) {
                for block in first + rows.start..first + rows.end {
                    let ids = painter.buffers.ids.get::<V>(block);
                    let is_covered = !((ids - first_id) | (last_id - ids));
                    painter.push(block, is_covered, ids.max(first_id).min(last_id));
                }
                painter.flush_if_enough();
            }
            painter.flush();
        });
    }
}
