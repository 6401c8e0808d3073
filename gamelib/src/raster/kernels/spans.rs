//! The loop over the pixels. It is written once, and compiled for each source, operator and
//! instruction set, so that nothing is decided inside it.

use super::Target;
use super::operators::{AlphaTest, Blend, General, Operator, Store};
use super::sampling::Sampler;
use super::sources::{Masked, Ramp, Shifted, Solid, Source, Zoomed};
use super::vector::{ALPHA, Vector};
use crate::color::Color;
use crate::raster::paint::{BlendMode, Block, Ink, Paint, Shader};
use crate::raster::sprite::Filter;

/// Sprites wait on the cache more than on arithmetic, and the CPU cannot guess the next row.
const PREFETCH_ROWS: usize = 4;

/// Chooses the source for `paint`, and then the operator.
pub(super) fn paint<V: Vector>(target: &mut Target, paint: &Paint, blocks: &[Block]) {
    // A macro, because a source has to be built inside `enabled` to get its vectors inlined.
    macro_rules! draw {
        ($source:expr) => {
            with_operator::<V, _>(
                target,
                paint.ink,
                blocks,
                #[inline(always)]
                || $source,
            )
        };
    }
    match (&paint.shader, paint.image) {
        (&Shader::Solid(color), _) => {
            // Coverage changes the colour, and with it perhaps the best operator.
            for alike in blocks.chunk_by(|a, b| a.coverage == b.coverage) {
                let color = color.faded(alike[0].coverage);
                let hides = paint.ink == Ink::new(BlendMode::Alpha) && color.alpha() == 255;
                let ink = if hides { Ink::REPLACE } else { paint.ink };
                with_operator::<V, _>(target, ink, alike, || Solid(color));
            }
        }
        (Shader::Ramp(planes), _) => draw!(Ramp::<V>::new(planes)),
        (Shader::Masked { mask, corner, color }, _) => draw!(Masked::new(mask, *corner, *color)),
        (&Shader::Shifted { offset }, Some(image)) => draw!(Shifted::new(image, offset)),
        (&Shader::Zoomed { columns, rows }, Some(image)) => {
            draw!(Zoomed::<V>::new(image, columns, rows))
        }
        (&Shader::Mapped { u, v, source, filter }, Some(image)) => match filter {
            Filter::Nearest => draw!(Sampler::<V, false>::new(image, source, u, v)),
            Filter::Bilinear => draw!(Sampler::<V, true>::new(image, source, u, v)),
        },
        (_, None) => unreachable!("a sprite's paint has its image"),
    }
}

#[inline(always)]
fn with_operator<V: Vector, S: Source<V>>(
    target: &mut Target,
    Ink { mode, tint }: Ink,
    blocks: &[Block],
    source: impl FnOnce() -> S,
) {
    macro_rules! draw {
        ($operator:expr) => {
            V::enabled(
                #[inline(always)]
                move || run(target, blocks, source(), $operator),
            )
        };
    }
    let onto_alpha = target.has_alpha;
    match (mode, tint) {
        (None, _) => draw!(Store::<0>),
        (Some(BlendMode::Opaque), Color::WHITE) => draw!(Store::<ALPHA>),
        (Some(BlendMode::AlphaTest), Color::WHITE) => draw!(AlphaTest),
        (Some(BlendMode::Alpha), Color::WHITE) if !onto_alpha => draw!(Blend),
        (Some(mode), tint) => draw!(General { mode, tint, onto_alpha }),
    }
}

#[inline(always)]
fn run<V: Vector>(
    target: &mut Target,
    blocks: &[Block],
    mut source: impl Source<V>,
    operator: impl Operator<V>,
) {
    let (stride, first_row, pixels) = (target.stride, target.first_row, &mut *target.pixels);
    for block in blocks {
        let [x, top, width, height] =
            [block.x, block.y, block.width, block.height].map(usize::from);
        let (whole, rest) = (width - width % V::LANES, width % V::LANES);
        for y in top..top + height {
            let start = (y - first_row) * stride + x;
            source.seek(x, y);
            for vector in pixels[start..start + whole].chunks_exact_mut(V::LANES) {
                V::prefetch(vector.as_ptr().wrapping_add(PREFETCH_ROWS * stride));
                operator.apply(source.next(), V::read(vector)).write(vector);
            }
            V::prefetch(pixels.as_ptr().wrapping_add(start + width + PREFETCH_ROWS * stride));
            if rest > 0 {
                // The end of the span is one more whole vector, whose spare lanes keep their pixels.
                let old = V::load(pixels, start + whole);
                let new = operator.apply(source.next(), old);
                let lane_numbers = V::from_fn(|lane| lane as u32);
                V::splat(rest as u32)
                    .if_greater(lane_numbers, new, old)
                    .store(pixels, start + whole);
            }
        }
    }
}
