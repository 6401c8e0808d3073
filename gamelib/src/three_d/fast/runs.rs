//! Lists the triangles of one tile, in *runs*. A run is some triangles that follow each other and
//! have the same material, so that their pixels can be shaded together.

use std::ops::Range;

use super::bins::Bins;
use super::blocks::TILE;
use super::fragments::{Needs, TileTriangle};
use super::lanes::MAX_LANES;
use super::vertices::needs_world;
use crate::raster::{BlendMode, FloatVector};
use crate::three_d::lights::Lighting;
use crate::three_d::view::{Draw, View};

#[derive(Default)]
pub struct Runs<'a> {
    /// Each run starts with a new vector. Copies of its last triangle fill its last vector.
    pub triangles: Vec<TileTriangle<'a>>,
    pub list: Vec<Run<'a>>,
}

pub struct Run<'a> {
    /// The first draw of the run.
    pub draw: &'a Draw<'a>,
    pub mode: BlendMode,
    pub needs: Needs<'a>,
    pub ids: Range<usize>,
    /// For each lane, the box of blocks around the triangles so far, as in `Setup::block_box`.
    block_box: [[i32; MAX_LANES]; 4],
}

impl<'a> Runs<'a> {
    pub fn collect<V: FloatVector>(
        &mut self,
        tile: usize,
        all_bins: &'a [Bins],
        view: &'a View,
        lighting: &Lighting,
    ) {
        self.triangles.clear();
        self.list.clear();
        for bins in all_bins {
            let corners = &bins.corners.screen[..];
            for of_one_draw in bins.tiles[tile].chunk_by(|a, b| a.draw == b.draw) {
                let draw = &view.draws[of_one_draw[0].draw as usize];
                if !self.list.last().is_some_and(|run| looks_alike(run.draw, draw)) {
                    self.end_run(V::LANES);
                    self.list.push(Run::new(draw, self.triangles.len(), view, lighting));
                }
                self.triangles.extend(of_one_draw.iter().map(|binned| {
                    let corners = binned.corners.map(|index| &corners[index as usize]);
                    corners.iter().for_each(|corner| V::prefetch(corner.place.as_ptr()));
                    TileTriangle { corners, binned, bins }
                }));
            }
        }
        self.end_run(V::LANES);
    }

    fn end_run(&mut self, lanes: usize) {
        if let (Some(run), Some(&last)) = (self.list.last_mut(), self.triangles.last()) {
            run.ids.end = self.triangles.len();
            self.triangles.resize(run.ids.end.next_multiple_of(lanes), last);
        }
    }
}

fn looks_alike(a: &Draw, b: &Draw) -> bool {
    std::ptr::eq(a.material, b.material)
        && (a.has_fog, a.mesh.has_colors()) == (b.has_fog, b.mesh.has_colors())
}

impl<'a> Run<'a> {
    fn new(draw: &'a Draw, first_id: usize, view: &View, lighting: &Lighting) -> Self {
        let world = needs_world(draw, view, lighting);
        let needs = Needs {
            texture: draw.material.mip_chain().map(|(chain, _)| chain),
            vertex_colors: draw.mesh.has_colors(),
            world,
            normal: world && (draw.material.is_lit || draw.material.shader.is_some()),
        };
        let (mode, block_box) = (draw.material.blend_mode(), [TILE, 0, TILE, 0].map(|it| [it; _]));
        Self { draw, mode, needs, ids: first_id..first_id, block_box }
    }

    #[inline(always)]
    pub fn include<V: FloatVector>(&mut self, other: &[[i32; MAX_LANES]; 4]) {
        for lane in 0..V::LANES {
            for first in [0, 2] {
                let (own, last) = (&mut self.block_box, first + 1);
                own[first][lane] = own[first][lane].min(other[first][lane]);
                own[last][lane] = own[last][lane].max(other[last][lane]);
            }
        }
    }

    /// Returns the columns and the rows of blocks that the run may cover.
    pub fn blocks(&self) -> (Range<usize>, Range<usize>) {
        let range = |first: &[i32; MAX_LANES], last: &[i32; MAX_LANES]| {
            let (first, last) =
                (first.iter().fold(TILE, |a, &b| a.min(b)), last.iter().fold(0, |a, &b| a.max(b)));
            first as usize..last as usize + 1
        };
        let [left, right, top, bottom] = &self.block_box;
        (range(left, right), range(top, bottom))
    }
}
