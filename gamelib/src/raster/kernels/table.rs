//! The table that picks a loop for a paint.

use super::combine::{
    ADD, ANY, BLEND, BLEND_RIM, Ink, MULTIPLY, OPAQUE, OVER, STORE, TEST, TINT, TINT_ADD,
};
use super::loops::{general_loop, row_loop, straight_loop};
use super::sampling::{Bilinear, Nearest};
use super::sources::{Covered, Masked, Ramp, Solid, Texels, Zoomed};
use super::vector::Vector;
use crate::color::Color;
use crate::image::Image;
use crate::math::Point;
use crate::raster::paint::{Axis, Paint, Shader, Span, Spans};
use crate::raster::sprite::Filter;
use crate::raster::surface::Surface;

/// The table of faster loops. A row reads `operators, if condition => loop(source)`, and the first
/// row that fits draws. A paint that fits no row goes to [`paint_anything`], so deleting a row
/// changes the speed and nothing else.
///
/// An ordinary translucent sprite takes the row `BLEND | … => straight_loop(texels)`.
#[inline(always)]
pub(super) fn paint_by_table<V: Vector>(surface: &mut Surface, paint: &Paint, spans: Spans) {
    let (mut ink, list) = (Ink::new(paint, surface), spans.list);
    if let (Shader::Solid(color), None) = (paint.shader, spans.coverage) {
        ink = ink.for_solid(color);
    }
    macro_rules! row {
        // `straight_loop` takes only one span, and may refuse it.
        ($operator:ident $(, if $condition:expr)? => straight_loop::<$W:ty>($source:expr)) => {
            if let &[span] = list
                && ink.fits($operator)
                $(&& $condition)?
                && straight_loop::<$W, $operator>(surface, span, $source, ink.with_operator())
            {
                return;
            }
        };
        ($operator:ident $(, if $condition:expr)? => $run:ident::<$W:ty>($source:expr)) => {
            if ink.fits($operator) $(&& $condition)? {
                let ink = ink.with_operator();
                return V::enabled(
                    #[inline(always)]
                    move || $run::<$W, $operator>(surface, list, $source, ink),
                );
            }
        };
        ($($operator:ident)|+ => $run:ident::<$W:ty>($source:expr)) => {
            $(row!($operator => $run::<$W>($source));)+
        };
    }
    #[cfg(test)]
    if SKIPS_TABLE.get() {
        return paint_anything::<V>(surface, *paint, spans);
    }
    if const { !V::IS_TUNED } {
        match (paint.shader, paint.image, spans.coverage) {
            (Shader::Solid(color), _, None) => {
                row!(STORE | BLEND => general_loop::<V>(Solid(color)));
            }
            (Shader::Blit { columns, rows }, Some(image), _)
                if columns.zoom == 1 && columns.direction > 0 =>
            {
                row!(BLEND | OPAQUE => general_loop::<V>(Texels::<1>::new(image, columns, rows)));
            }
            // The host enlarges every frame to the window's size with this row.
            (Shader::Blit { columns, rows }, Some(image), _) => {
                row!(OPAQUE => general_loop::<V>(Zoomed::new(image, columns, rows)));
            }
            _ => {}
        }
        return paint_anything::<V>(surface, *paint, spans);
    }
    // The match is by value. A reference would force the paint into memory, which makes a small
    // sprite a fifth slower.
    match (paint.shader, paint.image, spans.coverage) {
        (Shader::Solid(color), _, None) => {
            row!(BLEND | STORE => straight_loop::<V>(Solid(color)));
            row!(STORE | BLEND | ADD | OVER | MULTIPLY => general_loop::<V::Narrow>(Solid(color)));
        }
        (Shader::Solid(color), _, Some(coverage)) => {
            row!(BLEND | ADD => row_loop::<V::Narrow>(Covered::new(color, coverage)));
        }
        (Shader::Blit { columns, rows }, Some(image), _)
            if columns.zoom == 1 && columns.direction > 0 =>
        {
            let texels = Texels::<1>::new(image, columns, rows);
            row!(BLEND_RIM, if is_wide_and_solid::<V>(image, [columns, rows], list[0]) => straight_loop::<V>(texels));
            row!(BLEND | OPAQUE | TEST | ADD | OVER | TINT => straight_loop::<V>(texels));
            row!(TINT_ADD | MULTIPLY => general_loop::<V>(texels));
            row!(ANY => general_loop::<V>(texels));
        }
        (Shader::Blit { columns, rows }, Some(image), _) if columns.zoom == 1 => {
            let mirrored = Texels::<-1>::new(image, columns, rows);
            row!(BLEND => straight_loop::<V>(mirrored));
            row!(OPAQUE | TEST | TINT => general_loop::<V>(mirrored));
            row!(ANY => general_loop::<V>(mirrored));
        }
        (Shader::Blit { columns, rows }, Some(image), _) => {
            row!(BLEND | OPAQUE | TEST => general_loop::<V>(Zoomed::new(image, columns, rows)));
        }
        (Shader::Mapped { planes, source, filter: Filter::Nearest }, Some(image), _) => {
            row!(BLEND_RIM, if is_solid(image, source.center()) => row_loop::<V::Narrow>(Nearest::new(image, source, planes)));
            row!(BLEND | OPAQUE | TEST => row_loop::<V::Narrow>(Nearest::new(image, source, planes)));
        }
        (Shader::Mapped { planes, source, filter: Filter::Bilinear }, Some(image), _) => {
            row!(BLEND_RIM, if is_solid(image, source.center()) => row_loop::<V>(Bilinear::new(image, source, planes, &mut Default::default())));
            row!(BLEND | OPAQUE | TINT_ADD => row_loop::<V>(Bilinear::new(image, source, planes, &mut Default::default())));
        }
        (Shader::Ramp(planes), ..) => {
            row!(STORE | BLEND => row_loop::<V>(Ramp::new(&planes)));
        }
        (Shader::Masked { mask, corner, color }, ..) => {
            row!(TEST, if V::LANES <= 8 => straight_loop::<V>(Masked::new(&mask, corner, color)));
            row!(TEST | BLEND => general_loop::<V>(Masked::new(&mask, corner, color)));
        }
        _ => {}
    }
    paint_anything::<V>(surface, *paint, spans);
}

#[cfg(test)]
thread_local! {
    /// Lets the tests show that the table changes no pixel.
    pub static SKIPS_TABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// A guess that a sprite is opaque but for its rim. A wrong one costs a little time, and no pixel.
#[inline(always)]
fn is_solid(image: &Image, middle: Point) -> bool {
    image.pixel(middle).map(Color::alpha) == Some(255)
}

/// In a narrow sprite, hardly a vector is clear of the rim.
#[inline(always)]
fn is_wide_and_solid<V: Vector>(image: &Image, [columns, rows]: [Axis; 2], span: Span) -> bool {
    let Span { x, y, width, height } = span;
    width as usize >= 4 * V::LANES
        && is_solid(image, Point::new(columns.texel(x + width / 2), rows.texel(y + height / 2)))
}

/// The last row: the general loop, which looks at the operator for every vector.
#[inline(never)]
pub(super) fn paint_anything<V: Vector>(surface: &mut Surface, paint: Paint, spans: Spans) {
    let ink = Ink::new(&paint, surface);
    macro_rules! from {
        ($source:expr) => {
            V::enabled(
                #[inline(always)]
                || general_loop::<V, ANY>(surface, spans.list, $source, ink),
            )
        };
    }
    match (&paint.shader, paint.image, spans.coverage) {
        (&Shader::Solid(color), _, None) => from!(Solid(color)),
        (&Shader::Solid(color), _, Some(coverage)) => from!(Covered::new(color, coverage)),
        (Shader::Ramp(planes), ..) => from!(Ramp::new(planes)),
        (Shader::Masked { mask, corner, color }, ..) => from!(Masked::new(mask, *corner, *color)),
        (&Shader::Blit { columns, rows }, Some(image), _) => {
            from!(Zoomed::new(image, columns, rows))
        }
        (&Shader::Mapped { planes, source, filter }, Some(image), _) => match filter {
            Filter::Nearest => from!(Nearest::new(image, source, planes)),
            Filter::Bilinear => {
                from!(Bilinear::new(image, source, planes, &mut Default::default()))
            }
        },
        (_, None, _) => unreachable!("a sprite's paint has its image"),
    }
}
