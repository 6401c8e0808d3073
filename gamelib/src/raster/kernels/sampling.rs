//! Sources that read a picture at any position: rotated sprites and textured triangles.

use super::sources::{PlaneLanes, Source};
use super::vector::{LOW_BYTES, MOST_LANES, Vector, divide_and_pack, high_halves, pair_up};
use crate::image::Image;
use crate::math::Rect;
use crate::raster::equations::plane::Plane;
use crate::raster::paint::Span;

/// Reads the texel that contains each position.
pub(super) struct Nearest<'a, V> {
    /// The image's pixels, from the first pixel of the source rectangle to its last pixel.
    texels: &'a [u32],
    stride: u32,
    last_column: u32,
    last_row: u32,
    u: PlaneLanes<V>,
    v: PlaneLanes<V>,
}

impl<'a, V: Vector> Nearest<'a, V> {
    #[inline(always)]
    pub fn new(image: &'a Image, source: Rect, [u, v]: [Plane; 2]) -> Self {
        assert!(!source.is_empty());
        let index = |x: i32, y: i32| y as usize * image.width() + x as usize;
        let (last_column, last_row) = (source.width - 1, source.height - 1);
        Self {
            texels: &image.pixels()[index(source.x, source.y)..][..=index(last_column, last_row)],
            stride: image.width() as u32,
            last_column: last_column as u32,
            last_row: last_row as u32,
            u: PlaneLanes::new(u),
            v: PlaneLanes::new(v),
        }
    }

    /// Returns the next positions, clamped to the rectangle.
    #[inline(always)]
    fn next_positions(&mut self) -> (V, V) {
        let u = self.u.next().max(V::splat(0)).min(V::splat(self.last_column << 16));
        (u, self.v.next().max(V::splat(0)).min(V::splat(self.last_row << 16)))
    }

    /// Computes `row · stride + column` from the integer parts of `u` and `v`.
    #[inline(always)]
    fn index(&self, u: V, v: V) -> V {
        const { assert!(Image::MAX_SIDE < 1 << 15, "`dot_halves` takes its halves as signed") };
        high_halves(u, v).dot_halves(V::splat(self.stride << 16 | 1))
    }
}

impl<V: Vector> Source<V> for Nearest<'_, V> {
    #[inline(always)]
    fn begin(&mut self, span: Span) {
        self.u.begin(span);
        self.v.begin(span);
    }

    #[inline(always)]
    fn next_row(&mut self) {
        self.u.next_row();
        self.v.next_row();
    }

    #[inline(always)]
    unsafe fn read(&mut self, _: usize, _: usize) -> V {
        let (u, v) = self.next_positions();
        // SAFETY: `u` and `v` are inside the rectangle, all of which `texels` holds.
        unsafe { self.index(u, v).gather(self.texels) }
    }
}

/// How many vectors [`Bilinear`] prepares at a time.
const BATCH: usize = 12;

/// Reads the weighted average of the four texels around each position.
///
/// One pixel needs a chain of over a hundred instructions. That is too long for the CPU to work on
/// the next pixel at the same time. So each stage has its own short loop over a part of the row.
pub(super) struct Bilinear<'a, V> {
    grid: Nearest<'a, V>,
    /// This is borrowed, because a struct that contains an array cannot stay in registers.
    squares: &'a mut Squares,
    vectors_in_row: usize,
    vectors_left: usize,
    taken: usize,
}

pub(super) type Squares = [Square; BATCH];

/// The data that one stage passes to the next stage, for one vector of pixels.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Square {
    /// The index of the upper left one of the 2×2 texels.
    index: Lanes,
    /// The weights of the four texels, in units of 1/128.
    weights: [Lanes; 2],
    texels: [Lanes; 4],
    color: Lanes,
}

type Lanes = [u32; MOST_LANES];

impl<'a, V: Vector> Bilinear<'a, V> {
    #[inline(always)]
    pub fn new(
        image: &'a Image,
        source: Rect,
        planes: [Plane; 2],
        squares: &'a mut Squares,
    ) -> Self {
        // The weights are measured from the centres of the texels, so we subtract half a texel.
        let planes = planes.map(|plane| Plane { base: plane.base - Plane::ONE / 2, ..plane });
        Self {
            grid: Nearest::new(image, source, planes),
            squares,
            vectors_in_row: 0,
            vectors_left: 0,
            taken: BATCH,
        }
    }

    #[inline(always)]
    fn prepare_batch(&mut self) {
        let squares = &mut self.squares[..Ord::min(self.vectors_left, BATCH)];
        for square in squares.iter_mut() {
            square.locate(&mut self.grid);
        }
        for square in squares.iter_mut() {
            // SAFETY: `locate` was just called with this grid for each square.
            unsafe { square.fetch(&self.grid) };
        }
        for square in squares.iter_mut() {
            square.average::<V>();
        }
        (self.vectors_left, self.taken) = (self.vectors_left - squares.len(), 0);
    }
}

impl<V: Vector> Source<V> for Bilinear<'_, V> {
    #[inline(always)]
    fn begin(&mut self, span: Span) {
        self.grid.begin(span);
        self.vectors_in_row = (span.width as usize).div_ceil(V::LANES);
    }

    #[inline(always)]
    fn next_row(&mut self) {
        self.grid.next_row();
        (self.vectors_left, self.taken) = (self.vectors_in_row, BATCH);
    }

    #[inline(always)]
    unsafe fn read(&mut self, _: usize, _: usize) -> V {
        if self.taken >= BATCH {
            self.prepare_batch();
        }
        self.taken += 1;
        V::read(&self.squares[self.taken - 1].color)
    }
}

/// A lane has the left texel's number in its low half, and the right one's in its high half.
impl Square {
    #[inline(always)]
    fn locate<V: Vector>(&mut self, grid: &mut Nearest<V>) {
        // The square stays inside the rectangle. At the right or bottom edge, the fraction is 1.
        let ((u, v), whole) = (grid.next_positions(), V::splat(0xFFFF_0000));
        let left = u.and(whole).min(V::splat(grid.last_column.saturating_sub(1) << 16));
        let top = v.and(whole).min(V::splat(grid.last_row.saturating_sub(1) << 16));
        grid.index(left, top).write(&mut self.index);

        let (across, down) = (u.sub(left).shr(9), v.sub(top).shr(9));
        let lower_right = across.mul_halves(down).add(V::splat(64)).shr(7);
        let lower = down.sub(lower_right).or(lower_right.shl(16));
        V::splat(128).sub(across).or(across.shl(16)).sub(lower).write(&mut self.weights[0]);
        lower.write(&mut self.weights[1]);
    }

    /// # Safety
    /// The square must have been located in `grid`.
    #[inline(always)]
    unsafe fn fetch<V: Vector>(&mut self, grid: &Nearest<V>) {
        let (upper, index) = (grid.texels, &self.index);
        let lower = &upper[(grid.stride * Ord::min(grid.last_row, 1)) as usize..];
        // SAFETY: the square is inside the rectangle, all of which `texels` holds. It is two
        // texels wide and high, unless the rectangle is only one.
        let ((a, b), (c, d)) = unsafe {
            match grid.last_column {
                0 => (
                    pair_up(V::read(index).gather(upper), V::splat(0)),
                    pair_up(V::read(index).gather(lower), V::splat(0)),
                ),
                _ => (V::gather_pairs(index, upper), V::gather_pairs(index, lower)),
            }
        };
        for (lanes, texels) in self.texels.iter_mut().zip([a, b, c, d]) {
            texels.write(lanes);
        }
    }

    #[inline(always)]
    fn average<V: Vector>(&mut self) {
        let [a, b, c, d] = &self.texels;
        let (upper, lower) =
            (channels((V::read(a), V::read(b))), channels((V::read(c), V::read(d))));
        let (above, below) = (V::read(&self.weights[0]), V::read(&self.weights[1]));
        let color = if upper[0].and(lower[0]).xor(V::splat(LOW_BYTES)).is_zero() {
            // If all texels are opaque, the alpha has no effect, and the weights add up to 128.
            let [red, green, blue] = weighted_sums(upper, above, lower, below);
            let red_blue = red.shl(16).or(blue).add(V::splat(64 << 16 | 64));
            let alpha_green = green.add(V::splat((255 * 128) << 16 | 64));
            let low = V::splat(LOW_BYTES);
            red_blue.shr(7).and(low).or(alpha_green.shl(1).and(low.shl(8)))
        } else if upper[0].or(lower[0]).is_zero() {
            // Fully transparent texels need no division either.
            V::splat(0)
        } else {
            let (above, below) = (above.mul_halves(upper[0]), below.mul_halves(lower[0]));
            let total = above.add(below).dot_halves(V::splat(0x0001_0001));
            divide_and_pack(
                total.add(V::splat(64)).shr(7),
                weighted_sums(upper, above, lower, below),
                total,
            )
        };
        color.write(&mut self.color);
    }
}

/// Red, green and blue, each summed over the four texels.
#[inline(always)]
fn weighted_sums<V: Vector>(upper: [V; 4], above: V, lower: [V; 4], below: V) -> [V; 3] {
    let mut sums = [above; 3];
    for (sum, channel) in sums.iter_mut().zip(1..) {
        *sum = above.dot_halves(upper[channel]).add(below.dot_halves(lower[channel]));
    }
    sums
}

/// Alpha, red, green and blue of two texels, side by side.
#[inline(always)]
fn channels<V: Vector>((alpha_red, green_blue): (V, V)) -> [V; 4] {
    let low = V::splat(LOW_BYTES);
    [alpha_red.high_bytes(), alpha_red.and(low), green_blue.high_bytes(), green_blue.and(low)]
}
