//! Draws one frame: first the shadow map, and then the picture. Both have the same two phases. In
//! the first phase, the threads share the meshes. In the second phase, they share the tiles.

use std::cell::Cell;

use super::bins::{Bins, Grid};
use super::blocks::TILE;
use super::threads::{MAX_THREADS, share, thread_count};
use super::tile::{Tile, TileRenderer};
use crate::math::{Point, Rect};
use crate::raster::plain::Surface;
use crate::raster::{FloatVector, VectorJob};
use crate::three_d::camera::Camera3d;
use crate::three_d::lights::{Lighting, ShadowMap};
use crate::three_d::mesh::Part;
use crate::three_d::scene::Scene3d;
use crate::three_d::view::View;

/// Waking another thread takes about as long as this many triangles.
const TRIANGLES_PER_JOB: usize = 2000;
/// Each tile must look at the bins of every job.
const MAX_JOBS: usize = 64;

/// The arguments of one call of `draw_scene`.
pub struct Frame<'a, 'b> {
    pub surface: &'a mut Surface<'b>,
    pub scene: &'a Scene3d,
    pub camera: &'a Camera3d,
    pub size: Point,
    pub area: Rect,
}

/// Memory that is kept from one frame to the next, because getting new memory is slow.
#[derive(Default)]
struct Scratch {
    bins: Vec<Bins>,
    sun_depths: Vec<u32>,
}

thread_local! {
    static SCRATCH: Cell<Scratch> = Cell::default();
}

impl VectorJob for Frame<'_, '_> {
    fn run<V: FloatVector>(self) {
        let Self { surface, scene, camera, size, area } = self;
        let threads = scene.threads.or(thread_count().ok()).unwrap_or(1).clamp(1, MAX_THREADS);
        let (lights, Scratch { mut bins, mut sun_depths }) = (&scene.lights, SCRATCH.take());
        let mut lighting = Lighting::new(lights, camera, None);

        if let Some(shadows) = lights.shadows {
            let (side, area) = (shadows.size as usize, shadows.drawn_area());
            if sun_depths.len() != side * side {
                sun_depths = vec![0; side * side];
            }
            let map = Surface::new(&mut sun_depths, side);
            draw_view::<V>(map, area, &View::of_sun(scene, shadows), &lighting, &mut bins, threads);
            lighting.shadow_map = Some(ShadowMap::new(shadows, lights.to_sun, &sun_depths));
        }
        let view = View::new(scene, camera, size);
        draw_view::<V>(surface.reborrow(), area, &view, &lighting, &mut bins, threads);
        SCRATCH.set(Scratch { bins, sun_depths });
    }
}

fn draw_view<V: FloatVector>(
    surface: Surface,
    area: Rect,
    view: &View,
    lighting: &Lighting,
    bins: &mut Vec<Bins>,
    threads: usize,
) {
    let grid = Grid::new(area);
    let jobs = split_meshes(view, threads);
    if bins.len() < jobs.len() {
        bins.resize_with(jobs.len(), Bins::default);
    }
    let bins = &mut bins[..jobs.len()];
    share(threads, jobs.into_iter().zip(&mut *bins).collect(), |jobs| {
        for (parts, bins) in jobs {
            bins.fill::<V>(&parts, view, lighting, grid);
        }
    });

    let (has_alpha, bins) = (surface.has_alpha, &*bins);
    share(threads, split_tiles(surface, grid), |tiles| {
        let mut renderer = TileRenderer::<V>::new();
        for tile in tiles {
            renderer.draw(tile, bins, view, lighting, has_alpha);
        }
    });
}

/// Splits the parts of all meshes into jobs of similar size, and keeps their order. Each part comes
/// with the index of its draw.
fn split_meshes<'a>(view: &View<'a>, threads: usize) -> Vec<Vec<(u32, &'a Part)>> {
    let total: usize = view.draws.iter().map(|draw| draw.mesh.triangles().len()).sum();
    // With several jobs for each thread, a thread that is faster can take more of them.
    let job_count = if threads == 1 { 1 } else { (8 * threads).min(MAX_JOBS) };
    let per_job = total.div_ceil(job_count).max(TRIANGLES_PER_JOB);
    let (mut jobs, mut job, mut triangles) = (Vec::new(), Vec::new(), 0);
    for (index, draw) in (0..).zip(&view.draws) {
        for part in draw.mesh.parts() {
            if triangles >= per_job {
                jobs.push(std::mem::take(&mut job));
                triangles = 0;
            }
            job.push((index, part));
            triangles += part.triangles.len();
        }
    }
    jobs.push(job);
    jobs
}

/// Gives each tile its own pixels, so that the threads need no lock.
fn split_tiles(surface: Surface<'_>, grid: Grid) -> Vec<Tile<'_>> {
    let mut tiles = Vec::from_iter((0..grid.count()).map(|index| Tile {
        index,
        area: grid.tile_area(index),
        rows: Vec::with_capacity(TILE as usize),
    }));
    let area = grid.area.moved(surface.origin);
    let first = surface.index(0, area.y as usize);
    let rows = surface.pixels[first..].chunks_mut(surface.width).take(area.height as usize);
    for (y, row) in rows.enumerate() {
        let pieces = row[area.x as usize..area.right() as usize].chunks_mut(TILE as usize);
        for (tile, piece) in tiles[y / TILE as usize * grid.columns..].iter_mut().zip(pieces) {
            tile.rows.push(piece);
        }
    }
    tiles
}
