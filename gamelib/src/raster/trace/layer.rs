//! The calls that a game makes through a camera that zooms or rotates.
//!
//! These calls draw into a *layer*, and one blit then puts the layer on the screen. The log stores
//! the calls, and not the layer's pixels. When a frame is opened, we repeat that blit after each
//! call, but only around the call's pixels. So each call becomes a step with its own screen pixels.

use super::paint_op::{PaintOp, RedrawTarget};
use super::write::Write;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect, Vec2};
use crate::raster::projection::Projection;
use crate::raster::surface::Surface;

/// Draws a layer's picture on its parent.
type ShowFn = fn(&Layer, &Image, RedrawTarget);

/// The *parent* of a layer is the picture that it is drawn on: the screen or another layer.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub projection: Projection,
    /// The part of the world that the layer holds.
    pub area: Rect,
    /// The clip rectangle, the origin and the `has_alpha` of the parent's surface.
    clip: Rect,
    origin: Point,
    has_alpha: bool,
    show: ShowFn,
}

impl Layer {
    #[inline]
    pub fn new(projection: Projection, area: Rect, parent: &Surface, show: ShowFn) -> Self {
        let Surface { clip, origin, has_alpha, .. } = *parent;
        Self { projection, area, clip, origin, has_alpha, show }
    }

    pub(super) fn empty_picture(&self) -> Image {
        Image::new(self.area.width as usize, self.area.height as usize)
    }

    pub(super) fn show(&self, picture: &Image, parent: &mut Image) {
        let (Self { clip, origin, has_alpha, .. }, width) = (*self, parent.width());
        let surface =
            Surface { clip, origin, has_alpha, ..Surface::new(parent.pixels_mut(), width) };
        (self.show)(self, picture, RedrawTarget { surface, bounds: clip, paint_ops: None });
    }
}

/// What one step painted in a layer.
pub(super) struct LayerStep {
    pub layer: Layer,
    pub paint_ops: Box<[PaintOp]>,
}

impl LayerStep {
    /// Returns the blend that explains a write to the screen. There is none if the camera's filter
    /// has mixed several pixels.
    pub fn blend(&self, at: Point, write: &Write) -> Option<Write> {
        let Layer { projection, area, origin, .. } = self.layer;
        let world = projection.to_world(Vec2::from(at - origin) + Vec2::new(0.5, 0.5));
        let pixel = Point::new(world.x.floor() as i32, world.y.floor() as i32) - area.top_left();
        let blend = self.paint_ops.iter().find_map(|it| it.write_at(pixel, write.before))?;
        (blend.after == write.after && blend.source.alpha() > 0).then_some(blend)
    }
}

/// Finds out what each step in a layer does to the layer's parent.
pub(super) struct Projector {
    layer: Layer,
    /// The parent before the first step in the layer.
    under: Image,
    /// These pictures show only one step, in the layer and in the parent. Between the steps, they
    /// are transparent.
    alone: Image,
    alone_in_parent: Image,
}

impl Projector {
    pub fn new(layer: Layer, parent: &Image) -> Self {
        let alone_in_parent = Image::new(parent.width(), parent.height());
        Self { layer, under: parent.clone(), alone: layer.empty_picture(), alone_in_parent }
    }

    /// Updates `parent` after `paint_ops` have changed the layer's `picture`. Returns an operation
    /// that copies each pixel of the parent that shows a part of `paint_ops`.
    pub fn project(
        &mut self,
        paint_ops: &[PaintOp],
        picture: &Image,
        parent: &mut Image,
    ) -> Option<PaintOp> {
        let Layer { projection, area, clip, origin, .. } = self.layer;
        let painted = paint_ops.iter().flat_map(PaintOp::areas).reduce(Rect::union)?;
        let covered = projection.canvas_area(painted.moved(area.top_left()).inset(-1));
        let clip = covered.inset(-2).moved(origin).intersection(clip);
        if clip.is_empty() {
            return None;
        }
        let pixels = self.alone.pixels_mut();
        let mut surface = Surface { has_alpha: true, ..Surface::new(pixels, picture.width()) };
        paint_ops.iter().for_each(|paint_op| paint_op.draw(&mut surface));
        Layer { clip, has_alpha: true, ..self.layer }.show(&self.alone, &mut self.alone_in_parent);

        let old = parent.cropped(clip);
        copy(Some(&self.under), parent, clip);
        Layer { clip, ..self.layer }.show(picture, parent);
        let (new, alone) = (parent.cropped(clip), self.alone_in_parent.cropped(clip));
        copy(None, &mut self.alone, painted);
        copy(None, &mut self.alone_in_parent, clip);
        PaintOp::copy(&new, clip.top_left(), &|index| {
            Color(alone.pixels()[index]).alpha() > 0 || old.pixels()[index] != new.pixels()[index]
        })
    }
}

/// Copies an area between two pictures of the same size. Without a `source`, it clears the area.
fn copy(source: Option<&Image>, target: &mut Image, area: Rect) {
    let (width, pixels) = (target.width(), target.pixels_mut());
    for y in area.y..area.bottom() {
        let start = y as usize * width + area.x as usize;
        let row = &mut pixels[start..][..area.width as usize];
        match source {
            Some(source) => row.copy_from_slice(&source.pixels()[start..][..row.len()]),
            None => row.fill(0),
        }
    }
}
