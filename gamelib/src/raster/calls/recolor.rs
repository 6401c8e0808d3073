//! Draws a sprite that has a palette swap or a flash.
//!
//! We copy the texels that the spans show, and give the copy its new colours. Then we draw the copy
//! as an ordinary sprite. So these options work with every fast loop, and make no loop slower.

use std::cell::Cell;

use crate::image::Image;
use crate::math::Rect;
use crate::raster::canvas::Canvas;
use crate::raster::equations::plane::Plane;
use crate::raster::paint::{Axis, Paint, Shader, Span, Spans};
use crate::raster::sprite::Recolor;

thread_local! {
    /// Keeps the memory of the copy for the next call.
    static COPY: Cell<Option<Image>> = const { Cell::new(None) };
}

impl Canvas<'_> {
    #[cold]
    pub(in crate::raster) fn paint_recolored(&mut self, paint: &Paint, spans: Spans) {
        let (image, (area, shader)) = match (paint.image, paint.shader) {
            (Some(image), Shader::Blit { columns, rows }) => {
                let all = spans.list.iter().map(|span| span.area()).reduce(Rect::union);
                let Span { x, y, width, height } = Span::new(all.unwrap_or_default());
                let (left, width, columns) = crop_axis(columns, x, width);
                let (top, height, rows) = crop_axis(rows, y, height);
                (image, (Rect::new(left, top, width, height), Shader::Blit { columns, rows }))
            }
            (Some(image), Shader::Mapped { planes: [u, v], source, filter }) => {
                let (left, width, u) = crop_plane(u, source.width, spans.list);
                let (top, height, v) = crop_plane(v, source.height, spans.list);
                let area = Rect::new(source.x + left, source.y + top, width, height);
                let source = Rect::new(0, 0, width, height);
                (image, (area, Shader::Mapped { planes: [u, v], source, filter }))
            }
            _ => unreachable!("only a sprite's paint has new colours"),
        };
        let mut copy = COPY.take().unwrap_or_else(|| Image::new(0, 0));
        self.kernels.copy_recolored(image, area, paint.recolor, &mut copy);
        self.paint(&Paint { shader, image: Some(&copy), recolor: Recolor::NONE, ..*paint }, spans);
        COPY.set(Some(copy));
    }
}

/// Finds the texels that `length` pixels show, starting at the pixel `start`. Returns the first
/// texel, the number of texels, and an axis that counts from that first texel.
fn crop_axis(axis: Axis, start: u32, length: u32) -> (i32, i32, Axis) {
    let (from, to) = (axis.texel(start), axis.texel(start + length - 1));
    let first = from.min(to);
    (first, (to - from).abs() + 1, Axis { first_texel: axis.first_texel - first, ..axis })
}

/// Does the same as [`crop_axis`], for a sprite that is `size` texels long and is sampled at
/// `plane`. Each span is one row high.
fn crop_plane(plane: Plane, size: i32, spans: &[Span]) -> (i32, i32, Plane) {
    let (mut least, mut most) = (i64::MAX, i64::MIN);
    for &Span { x, y, width, .. } in spans {
        for x in [x, x + width - 1] {
            let texel = plane.at(x.into(), y.into()).div_euclid(Plane::ONE);
            (least, most) = (least.min(texel), most.max(texel));
        }
    }
    // Far outside the sprite, the 32-bit positions of the kernels can wrap around to any texel.
    if least.abs().max(most.abs()) > Image::MAX_SIDE as i64 {
        return (0, size, plane);
    }
    // The bilinear filter also reads the neighbours of a texel.
    let [first, last] = [least - 1, most + 1].map(|texel| texel.clamp(0, i64::from(size) - 1));
    let cropped = Plane { base: plane.base - first * Plane::ONE, ..plane };
    (first as i32, (last - first + 1) as i32, cropped)
}
