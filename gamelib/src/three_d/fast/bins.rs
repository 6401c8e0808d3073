//! Stage 2: drops the triangles that cannot be seen, and sorts the others into *bins*. A bin lists
//! the triangles that may touch one tile.
//!
//! In a detailed mesh, most triangles face away or lie between the centres of the pixels.

use super::blocks::{TILE, TILE_BITS};
use super::lanes::{Ints, MAX_LANES, with_vectors};
use super::places::Places;
use super::vertices::{Corner, Corners, needs_world};
use crate::math::Rect;
use crate::raster::FloatVector;
use crate::three_d::lights::Lighting;
use crate::three_d::mesh::Part;
use crate::three_d::plain;
use crate::three_d::view::{Draw, View};

/// The tiles that cover the drawn area, row by row.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    pub columns: usize,
}

impl Grid {
    pub fn new(area: Rect) -> Self {
        Self { area, columns: (area.width as usize).div_ceil(TILE as usize) }
    }

    pub fn count(self) -> usize {
        self.columns * (self.area.height as usize).div_ceil(TILE as usize)
    }

    pub fn tile_area(self, index: usize) -> Rect {
        let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
        let tile = Rect::new(self.area.x + column * TILE, self.area.y + row * TILE, TILE, TILE);
        tile.intersection(self.area)
    }
}

#[derive(Clone, Copy)]
pub struct BinnedTriangle {
    /// These are indices into [`Bins::corners`].
    pub corners: [u32; 3],
    /// This is an index into [`View::draws`].
    pub draw: u32,
}

/// The result of one job: some meshes' vertices, and their triangles for each tile, in order.
#[derive(Default)]
pub struct Bins {
    pub corners: Corners,
    pub tiles: Vec<Vec<BinnedTriangle>>,
}

/// What the triangles of one part of a mesh have in common.
#[derive(Clone, Copy)]
struct Source<'a> {
    part: &'a Part,
    draw: &'a Draw<'a>,
    draw_index: u32,
    first_corner: usize,
    with_world: bool,
    view: &'a View<'a>,
    grid: Grid,
}

impl Bins {
    pub fn fill<V: FloatVector>(
        &mut self,
        parts: &[(u32, &Part)],
        view: &View,
        lighting: &Lighting,
        grid: Grid,
    ) {
        self.corners.count = 0;
        self.corners.reserve(parts.iter().map(|(_, part)| part.vertices.len()).sum(), false);
        self.tiles.resize_with(self.tiles.len().max(grid.count()), Vec::new);
        self.tiles.iter_mut().for_each(Vec::clear);
        for &(draw_index, part) in parts {
            let (draw, first_corner) = (&view.draws[draw_index as usize], self.corners.count);
            let with_world = needs_world(draw, view, lighting);
            let source = Source { part, draw, draw_index, first_corner, with_world, view, grid };
            with_vectors!(V, { self.corners.add_part::<V>(part, draw, view, with_world) });
            with_vectors!(V, {
                for triangles in part.triangles.chunks(V::LANES) {
                    self.add_triangles::<V>(triangles, &source);
                }
            });
        }
    }

    #[inline(always)]
    fn add_triangles<V: FloatVector>(&mut self, triangles: &[[u16; 3]], source: &Source) {
        let mut padded = [[0; 3]; MAX_LANES];
        let all_lanes = triangles.get(..V::LANES).unwrap_or_else(|| {
            padded[..triangles.len()].copy_from_slice(triangles);
            &padded[..V::LANES]
        });
        let corners = &self.corners.screen[source.first_corner..];
        let places = Places::<V>::read(|lane, n| &corners[usize::from(all_lanes[lane][n])]);
        let (is_visible, tile_box) = cull(&places, source, source.draw.placement.is_mirrored);

        let [a, b, c] = [0, 1, 2].map(|n| Ints(places.inverse_w[n].0));
        let (leaves_view, planes_in_common) = (a | b | c, a & b & c);
        let is_outside = planes_in_common & (planes_in_common & i32::MAX).above(0);
        let is_real = Ints::from(triangles.len() as i32).above(Ints::lane_numbers());
        let is_kept = (is_visible | leaves_view) & !is_outside & is_real;

        let must_be_clipped = leaves_view.yes_lanes().0;
        for lane in is_kept.yes_lanes() {
            let indices = source.draw.unmirrored(all_lanes[lane % V::LANES]);
            if must_be_clipped & 1 << lane != 0 {
                self.add_clipped(indices, source);
            } else {
                let corners = indices.map(|index| source.first_corner as u32 + u32::from(index));
                self.add_to_tiles(corners, tile_box.map(|side| side[lane]), source);
            }
        }
    }

    #[inline(always)]
    fn add_to_tiles(&mut self, corners: [u32; 3], tile_box: [i32; 4], source: &Source) {
        let [left, right, top, bottom] = tile_box.map(|side| side as usize);
        let (triangle, columns) =
            (BinnedTriangle { corners, draw: source.draw_index }, source.grid.columns);
        if left == right && top == bottom {
            return self.tiles[top * columns + left].push(triangle);
        }
        for row in top..bottom + 1 {
            for bin in &mut self.tiles[row * columns..][left..right + 1] {
                bin.push(triangle);
            }
        }
    }

    /// Few triangles need clipping, so the plain code does it.
    #[cold]
    fn add_clipped(&mut self, indices: [u16; 3], source: &Source) {
        let Source { part, draw, view, with_world, .. } = *source;
        let vertices = indices.map(|index| {
            let vertex =
                draw.mesh.deformed_vertex(part.vertices[usize::from(index)], draw.deformation);
            plain::transform(&vertex, &draw.placement, view.to_sun)
        });
        for piece in plain::clip(vertices, view.screen) {
            let corners =
                piece.map(|it| self.corners.push(&plain::project(&it, view.screen), with_world));
            let corner = |_, n: usize| -> &Corner { &self.corners.screen[corners[n] as usize] };
            let (is_visible, tile_box) = cull(&Places::<u32>::read(corner), source, false);
            if is_visible.any() {
                self.add_to_tiles(corners, tile_box.map(|side| side[0]), source);
            }
        }
    }
}

/// Returns the mask of the triangles that may cover a pixel, and the box of tiles around each.
#[inline(always)]
fn cull<V: FloatVector>(
    places: &Places<V>,
    source: &Source,
    is_mirrored: bool,
) -> (Ints<V>, [[i32; MAX_LANES]; 4]) {
    let area = places.area_sign();
    let is_shown = match (source.draw.shows_backs, is_mirrored) {
        (true, _) => area | area.above(0),
        (false, true) => area.above(0),
        (false, false) => area,
    };
    let [left, right, top, bottom] = places.pixel_box(source.grid.area);
    let is_empty = (right - left) | (bottom - top);
    let tile_box = [
        (left >> TILE_BITS).to_array(),
        (right >> TILE_BITS).to_array(),
        (top >> TILE_BITS).to_array(),
        (bottom >> TILE_BITS).to_array(),
    ];
    (is_shown & !is_empty, tile_box)
}
