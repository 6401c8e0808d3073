//! The loop over the pixels. It is written once, and compiled for each source, operator and
//! instruction set, so that nothing is decided inside it.

use super::Target;
use super::lookahead::Lookahead;
use super::operators::{AlphaTest, Blend, BlendSolid, General, Operator, Store};
use super::rects::{blend_rect, fill_rows};
use super::sampling::{Bilinear, Nearest};
use super::sources::{Masked, Ramp, Shifted, Solid, Source, Zoomed};
use super::vector::{ALPHA, Vector};
use crate::color::Color;
use crate::image::Image;
use crate::math::Rect;
use crate::raster::paint::{BlendMode, Block, Ink, Paint, Shader};
use crate::raster::plane::Plane;
use crate::raster::sprite::Filter;

/// Runs `$source` over the blocks, with the best operator for `$ink`. It is a macro because a source
/// has to be built inside `enabled` to have its vector operations inlined.
macro_rules! draw {
    ($target:ident, $blocks:ident, $ink:expr, looks_solid: $looks_solid:expr, $source:expr) => {{
        let (Ink { mode, tint }, onto_alpha) = ($ink, $target.has_alpha);
        macro_rules! with {
            ($operator:expr) => {
                V::enabled(
                    #[inline(always)]
                    move || run::<V, _, _>($target, $blocks, $source, $operator),
                )
            };
        }
        match (mode, tint) {
            (None, _) => with!(Store::<0>),
            (Some(BlendMode::Opaque), Color::WHITE) => with!(Store::<ALPHA>),
            (Some(BlendMode::AlphaTest), Color::WHITE) => with!(AlphaTest),
            (Some(BlendMode::Alpha), Color::WHITE) if !onto_alpha && $looks_solid => {
                with!(BlendSolid)
            }
            (Some(BlendMode::Alpha), Color::WHITE) if !onto_alpha => with!(Blend),
            (Some(mode), tint) => with!(General { mode, tint, onto_alpha }),
        }
    }};
}

/// Paints `blocks`, of which there is at least one.
pub(super) fn paint<V: Vector>(target: &mut Target, paint: &Paint, blocks: &[Block]) {
    let ink = paint.ink;
    match (&paint.shader, paint.image) {
        (&Shader::Solid(color), _) => paint_solid::<V>(target, blocks, ink, color),
        (Shader::Ramp(planes), _) => {
            draw!(target, blocks, ink, looks_solid: false, Ramp::new(planes))
        }
        (Shader::Masked { mask, corner, color }, _) => {
            draw!(target, blocks, ink, looks_solid: false, Masked::new(mask, *corner, *color));
        }
        (&Shader::Shifted { offset }, Some(image)) => {
            let source = || blocks[0].area().moved(offset);
            let is_wide = usize::from(blocks[0].width) >= 4 * V::LANES;
            draw!(target, blocks, ink, looks_solid: is_wide && looks_solid(image, source()), Shifted::new(image, offset));
        }
        (Shader::Zoomed { columns, rows }, Some(image)) => {
            draw!(target, blocks, ink, looks_solid: false, Zoomed::new(image, *columns, *rows));
        }
        (Shader::Mapped { u, v, source, filter: Filter::Nearest }, Some(image)) => {
            draw!(target, blocks, ink, looks_solid: looks_solid(image, *source), Nearest::new(image, *source, *u, *v));
        }
        (&Shader::Mapped { u, v, source, filter: Filter::Bilinear }, Some(image)) => {
            paint_bilinear::<V>(target, blocks, ink, image, source, [u, v]);
        }
        (_, None) => unreachable!("a sprite's paint has its image"),
    }
}

/// A guess from the middle pixel. A wrong one costs a little time and changes no result.
#[inline(always)]
fn looks_solid(image: &Image, source: Rect) -> bool {
    image.pixel(source.center()).is_some_and(|middle| middle.alpha() == 255)
}

#[inline(never)]
fn paint_solid<V: Vector>(target: &mut Target, blocks: &[Block], ink: Ink, color: Color) {
    // Coverage changes the colour, and with it perhaps the best operator.
    for alike in blocks.chunk_by(|a, b| a.coverage == b.coverage) {
        let (target, color) = (&mut *target, color.faded(alike[0].coverage));
        let blends = ink == Ink::new(BlendMode::Alpha);
        let ink = if blends && color.alpha() == 255 { Ink::REPLACE } else { ink };
        let is_done = match *alike {
            [block] if ink == Ink::REPLACE => fill_rows::<V>(target, block, color),
            [block] if blends => blend_rect::<V>(target, block, color),
            _ => false,
        };
        if !is_done {
            draw!(target, alike, ink, looks_solid: false, Solid(color));
        }
    }
}

/// Never inlined, so that the other paints do not pay for its scratch space.
#[inline(never)]
fn paint_bilinear<V: Vector>(
    target: &mut Target,
    blocks: &[Block],
    ink: Ink,
    image: &Image,
    source: Rect,
    [u, v]: [Plane; 2],
) {
    let squares = &mut Default::default();
    draw!(target, blocks, ink, looks_solid: looks_solid(image, source), Bilinear::new(image, source, u, v, squares));
}

#[inline(always)]
fn run<V: Vector, S: Source<V>, O: Operator<V>>(
    target: &mut Target,
    blocks: &[Block],
    mut source: S,
    operator: O,
) {
    let Target { stride, first_row, lookahead, .. } = *target;
    let pixels = &mut *target.pixels;
    for &block in blocks {
        let area =
            &mut pixels[(usize::from(block.y) - first_row) * stride + usize::from(block.x)..];
        // The same call twice: most sprites are whole vectors wide, and get a loop without a tail.
        match usize::from(block.width) % V::LANES {
            0 if S::IS_PLAIN_BLIT => {
                run_block(area, stride, block, 0, lookahead, &mut source, operator)
            }
            rest => run_block(area, stride, block, rest, lookahead, &mut source, operator),
        }
    }
}

/// `area` begins at the block's first pixel. Each row is whole vectors, and `rest` pixels more.
#[inline(always)]
fn run_block<V: Vector, O: Operator<V>>(
    area: &mut [u32],
    stride: usize,
    block: Block,
    rest: usize,
    lookahead: Lookahead,
    source: &mut impl Source<V>,
    operator: O,
) {
    let [x, top, width, height] = [block.x, block.y, block.width, block.height].map(usize::from);
    let (vectors, ahead) = (width / V::LANES, O::ahead(lookahead));
    assert!(area.len() >= block.reach(stride) && rest <= width % V::LANES);
    source.begin(block);
    for row in 0..height {
        source.seek(x, top + row);
        for start in (0..vectors).map(|vector| row * stride + vector * V::LANES) {
            V::prefetch(area.as_ptr().wrapping_add(start + ahead));
            // SAFETY: this vector lies in the block, and the block in `area`.
            let (new, old) =
                unsafe { (source.next(V::LANES), area.get_unchecked_mut(start..start + V::LANES)) };
            operator.apply(new, V::read(old)).write(old);
        }
        if O::READS_BUFFER || rest > 0 {
            V::prefetch(
                area.as_ptr().wrapping_add(row * stride + lookahead.when_reading + width - 1),
            );
        }
        if rest > 0 {
            // SAFETY: this row of the block has `rest` pixels left.
            let (new, old) = unsafe {
                (source.next(rest), area.get_unchecked_mut(row * stride + vectors * V::LANES..))
            };
            finish_row(old, rest, new, operator);
        }
    }
}

/// Paints the first `count` of `pixels`, which are fewer than a vector.
///
/// Masked stores are slow or missing on many CPUs. So unless the buffer ends here, a whole vector
/// is written, whose spare lanes get the pixels they had.
#[inline(always)]
fn finish_row<V: Vector>(pixels: &mut [u32], count: usize, src: V, operator: impl Operator<V>) {
    let has_room = pixels.len() >= V::LANES;
    let old = if has_room { V::read(pixels) } else { V::read_part(pixels) };
    let new = V::splat(count as u32).if_greater(V::lane_numbers(), operator.apply(src, old), old);
    if has_room { new.write(pixels) } else { new.write_part(pixels) }
}
