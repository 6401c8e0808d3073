//! The loops over the pixels. Each one reads a vector from a source, combines it, and writes it.

use std::ops::Range;

use super::combine::{Ink, OPAQUE, Operator, STORE};
use super::sources::{AnyOrder, Source};
use super::vector::Vector;
use crate::raster::paint::Span;
use crate::raster::surface::Surface;

/// The loop that draws any source with any operator. It paints each row from left to right: first
/// the whole vectors, and then the remaining pixels.
#[inline(always)]
pub(super) fn general_loop<V: Vector, const OP: Operator>(
    surface: &mut Surface,
    spans: &[Span],
    source: impl Source<V>,
    ink: Ink<OP>,
) {
    each_span(surface, spans.iter().copied(), source, ink);
}

/// The general loop for spans that are all one row high, such as the spans of a triangle.
#[inline(always)]
pub(super) fn row_loop<V: Vector, const OP: Operator>(
    surface: &mut Surface,
    spans: &[Span],
    source: impl Source<V>,
    ink: Ink<OP>,
) {
    each_span(surface, spans.iter().map(|&span| Span { height: 1, ..span }), source, ink);
}

#[inline(always)]
fn each_span<V: Vector, const OP: Operator>(
    surface: &mut Surface,
    spans: impl Iterator<Item = Span>,
    mut source: impl Source<V>,
    ink: Ink<OP>,
) {
    let (stride, surface) = (surface.width, surface.reborrow());
    for span in spans {
        let first = surface.index(span.x as usize, span.y as usize);
        let (pixels, width, height) =
            (&mut surface.pixels[first..], span.width as usize, span.height as usize);
        assert!((height - 1) * stride + width <= pixels.len());
        source.begin(span);
        for row in 0..height {
            source.next_row();
            // SAFETY: `pixels` holds every row, and `source.begin` was called for this span.
            unsafe {
                paint_row(
                    pixels.get_unchecked_mut(row * stride..),
                    0..width,
                    stride,
                    &mut source,
                    ink,
                )
            };
        }
    }
}

/// Paints these columns of the source's row, starting at `pixels[0]`.
///
/// # Safety
/// Both `pixels` and the source must have that many pixels.
#[inline(always)]
unsafe fn paint_row<V: Vector, const OP: Operator>(
    pixels: &mut [u32],
    columns: Range<usize>,
    stride: usize,
    source: &mut impl Source<V>,
    ink: Ink<OP>,
) {
    let (mut done, rest) = (0, (columns.end - columns.start) % V::LANES);
    let whole = columns.end - columns.start - rest;
    // SAFETY: the caller guarantees that there are `whole + rest` pixels.
    unsafe {
        while done < whole {
            prefetch::<V>(pixels, done, stride);
            paint_vector(pixels, done, source.read(columns.start + done, V::LANES), ink);
            done += V::LANES;
        }
        prefetch::<V>(pixels, whole + rest, stride - 1);
        if rest > 0 {
            finish_row(
                pixels.get_unchecked_mut(whole..),
                rest,
                source.read(columns.start + whole, rest),
                ink,
            );
        }
    }
}

/// Reads one vector of `pixels` at `column`, combines it with `src`, and writes it back.
///
/// # Safety
/// The whole vector must be inside `pixels`.
#[inline(always)]
unsafe fn paint_vector<V: Vector, const OP: Operator>(
    pixels: &mut [u32],
    column: usize,
    src: V,
    ink: Ink<OP>,
) {
    // SAFETY: the caller guarantees that the vector is inside `pixels`.
    let pixels = unsafe { pixels.get_unchecked_mut(column..column + V::LANES) };
    ink.combine(src, V::read(pixels)).write(pixels);
}

/// Paints the first `count` pixels. `count` is at most the number of lanes.
///
/// Masked stores are slow or missing on many CPUs. So we write a whole vector, unless the buffer
/// ends here. The extra lanes get their old pixels back.
#[inline(always)]
fn finish_row<V: Vector, const OP: Operator>(
    pixels: &mut [u32],
    count: usize,
    src: V,
    ink: Ink<OP>,
) {
    let has_room = pixels.len() >= V::LANES;
    let old = if has_room {
        V::read(pixels)
    } else {
        cold_path();
        V::read_first(pixels, pixels.len())
    };
    let new = V::splat(count as u32).if_greater(V::lane_numbers(), ink.combine(src, old), old);
    if has_room { new.write(pixels) } else { new.write_part(pixels) }
}

/// Marks the branch that calls it as rare.
#[cold]
pub(super) fn cold_path() {}

/// Loads the pixel that is one or two rows down into the cache, because the CPU cannot predict a
/// jump to the next row. Loading more rows can be slower, because they may evict each other.
#[inline(always)]
fn prefetch<V: Vector>(pixels: &[u32], column: usize, down: usize) {
    V::prefetch(pixels.as_ptr().wrapping_add(column + down));
}

/// The position of a span in the buffer.
struct Rows<'a> {
    /// The whole buffer. It holds every row, and at least a vector from the start of each.
    pixels: &'a mut [u32],
    first: usize,
    stride: usize,
    width: usize,
    height: usize,
}

/// Faster loops for a single span, if the source can be read in any order. Each loop becomes a
/// separate function, so that a small sprite does not spend time on preparing the other loops.
///
/// A short row is written as a whole vector. If the buffer ends too early for that, this function
/// draws nothing and returns `false`.
#[inline(always)]
pub(super) fn straight_loop<V: Vector, const OP: Operator>(
    surface: &mut Surface,
    span: Span,
    mut source: impl AnyOrder + Source<V> + Source<V::Narrow>,
    ink: Ink<OP>,
) -> bool {
    let (first, stride) = (surface.index(span.x as usize, span.y as usize), surface.width);
    let (width, height) = (span.width as usize, span.height as usize);
    if first + (height - 1) * stride + width.max(V::LANES) > surface.pixels.len() {
        return false;
    }
    // A small sprite spends much of its time waiting for its first rows, so we ask for them early.
    for row in 0..3 {
        V::prefetch(surface.pixels.as_ptr().wrapping_add(first + row * stride));
    }
    Source::<V>::begin(&mut source, span);
    let rows = Rows { pixels: surface.pixels, first, stride, width, height };
    macro_rules! run {
        ($rows:expr) => {{
            V::enabled(
                #[inline(always)]
                move || {
                    // SAFETY: the rows fit, `begin` was called, and each use has tested the width.
                    unsafe { $rows(rows, source, ink) }
                },
            );
            return true;
        }};
    }
    // Each `if const` keeps the compiler from building a loop that could never run.
    if width < V::Narrow::LANES {
        run!(short_rows::<V::Narrow, OP>);
    }
    if const { V::Narrow::LANES < V::LANES } {
        if width == V::Narrow::LANES {
            run!(overlapping_rows::<V::Narrow, OP, 1>);
        } else if width < V::LANES {
            run!(short_rows::<V, OP>);
        }
    }
    // When the number of vectors is known, a row needs no loop counter.
    macro_rules! unrolled {
        ($($vectors:literal)*) => {$(
            if const { UNROLLS && $vectors * V::LANES <= widest_unaligned(OP) } {
                if width <= $vectors * V::LANES {
                    run!(overlapping_rows::<V, OP, $vectors>);
                }
            }
        )*};
    }
    if width <= const { widest_unaligned(OP) } {
        unrolled!(1 2 3 4 5 6 7 8);
        if const { !UNROLLS || 8 * V::LANES < widest_unaligned(OP) } {
            run!(overlapping_rows::<V, OP, ANY_NUMBER>);
        }
    }
    if const { is_copy(OP) } { run!(copied_rows::<V, OP>) } else { run!(aligned_rows::<V, OP>) }
}

const fn is_copy(operator: Operator) -> bool {
    matches!(operator, STORE | OPAQUE)
}

/// An aligned vector never lies across two cache lines, but an aligned row needs one more vector.
/// Aligning is faster for rows that have more pixels than this.
const fn widest_unaligned(operator: Operator) -> usize {
    if is_copy(operator) { 2 * CACHE_LINE } else { 4 * CACHE_LINE }
}

/// The size of a cache line, in pixels.
const CACHE_LINE: usize = 16;
const ANY_NUMBER: usize = 0;
/// In a browser, a loop for each number of vectors would make the download too large.
const UNROLLS: bool = !cfg!(target_arch = "wasm32");

/// Paints rows that are narrower than a vector.
///
/// # Safety
/// `source.begin` must have been called with the span of these rows. The loops below need this too.
#[inline(always)]
unsafe fn short_rows<V: Vector, const OP: Operator>(
    Rows { pixels, first, stride, width, height }: Rows,
    mut source: impl Source<V>,
    ink: Ink<OP>,
) {
    for start in (0..height).map(|row| first + row * stride) {
        source.next_row();
        // SAFETY: `pixels` has a vector for every row, and the source has pixels for it.
        unsafe {
            finish_row(
                pixels.get_unchecked_mut(start..start + V::LANES),
                width,
                source.read(0, width),
                ink,
            )
        };
    }
}

/// Paints rows of `VECTORS` vectors, or of [`ANY_NUMBER`]. The last vector ends where the row ends,
/// so it may overlap the vector before it. We compute the last vector first, from the old pixels,
/// and store it last. So no pixel is blended twice.
///
/// # Safety
/// The rows must be at least one vector wide, and must need exactly that number of vectors.
#[inline(always)]
unsafe fn overlapping_rows<V: Vector, const OP: Operator, const VECTORS: usize>(
    Rows { pixels, first, stride, width, height }: Rows,
    mut source: impl Source<V>,
    ink: Ink<OP>,
) {
    let vectors = if VECTORS == ANY_NUMBER { width.div_ceil(V::LANES) } else { VECTORS };
    let last_column = if VECTORS == 1 { 0 } else { width - V::LANES };
    // A short row is finished before the next row reaches the cache, so we prefetch two rows down.
    let ahead = if VECTORS != ANY_NUMBER && VECTORS * V::LANES <= 2 * CACHE_LINE {
        2 * stride
    } else {
        stride
    };
    for start in (0..height).map(|row| first + row * stride) {
        source.next_row();
        // SAFETY: `pixels` holds every row, and the source has pixels for it.
        unsafe {
            let pixels = pixels.get_unchecked_mut(start..start + width);
            let old = V::read(pixels.get_unchecked(last_column..last_column + V::LANES));
            let last = ink.combine(source.read(last_column, V::LANES), old);
            for column in (0..vectors - 1).map(|vector| vector * V::LANES) {
                if VECTORS == ANY_NUMBER || column.is_multiple_of(CACHE_LINE) {
                    prefetch::<V>(pixels, column, ahead);
                }
                paint_vector(pixels, column, source.read(column, V::LANES), ink);
            }
            if VECTORS > 1 {
                prefetch::<V>(pixels, width - 1, ahead);
            }
            last.write(pixels.get_unchecked_mut(last_column..last_column + V::LANES));
        }
    }
}

/// Paints wide rows. Each row starts a few pixels early, so that its vectors are aligned in memory.
/// This works if the stride is a whole number of vectors.
///
/// # Safety
/// The rows must be wider than a vector.
#[inline(always)]
unsafe fn aligned_rows<V: Vector, const OP: Operator>(
    Rows { pixels, first, stride, width, height }: Rows,
    mut source: impl Source<V>,
    ink: Ink<OP>,
) {
    let early = (pixels.as_ptr().addr() / size_of::<u32>() + first) % V::LANES;
    let column = V::lane_numbers().sub(V::splat(early as u32));
    for start in (0..height).map(|row| first + row * stride) {
        source.next_row();
        // SAFETY: `pixels` holds every row, and the source has pixels for it.
        unsafe {
            if start < early {
                cold_path();
                paint_row(pixels.get_unchecked_mut(start..), 0..width, stride, &mut source, ink);
                continue;
            }
            let (head, rest) =
                pixels.get_unchecked_mut(start - early..).split_at_mut_unchecked(V::LANES);
            prefetch::<V>(head, 0, stride);
            let (src, old) = (column.look_up(source.read(0, V::LANES)), V::read(head));
            V::splat(0).if_greater(column, old, ink.combine(src, old)).write(head);

            // With narrow vectors, we paint one cache line at a time, and prefetch once for each.
            let (from, mut done) = (V::LANES - early, 0);
            while V::LANES < CACHE_LINE && from + done + CACHE_LINE <= width {
                prefetch::<V>(rest, done, stride);
                for _ in 0..CACHE_LINE / V::LANES {
                    paint_vector(rest, done, source.read(from + done, V::LANES), ink);
                    done += V::LANES;
                }
            }
            paint_row(rest.get_unchecked_mut(done..), from + done..width, stride, &mut source, ink);
        }
    }
}

/// Paints rows whose old pixels do not matter. So the unaligned vectors at both ends may overlap
/// the aligned vectors between them, and nothing has to be prefetched.
///
/// # Safety
/// The rows must be at least a vector wide.
#[inline(always)]
unsafe fn copied_rows<V: Vector, const OP: Operator>(
    Rows { pixels, first, stride, width, height }: Rows,
    mut source: impl Source<V>,
    ink: Ink<OP>,
) {
    let last_column = width - V::LANES;
    for start in (0..height).map(|row| first + row * stride) {
        source.next_row();
        // SAFETY: `pixels` holds every row, and the source has pixels for it.
        unsafe {
            let pixels = pixels.get_unchecked_mut(start..);
            paint_vector(pixels, 0, source.read(0, V::LANES), ink);
            let mut column = V::LANES - pixels.as_ptr().addr() / size_of::<u32>() % V::LANES;
            while column < last_column {
                paint_vector(pixels, column, source.read(column, V::LANES), ink);
                column += V::LANES;
            }
            paint_vector(pixels, last_column, source.read(last_column, V::LANES), ink);
        }
    }
}
