//! Paint operations: what a call gives to the kernels. We collect them when we draw the call again.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::mesh::{HAS_3D, TracedScene};
use super::write::Write;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::kernels::KernelSet;
use crate::raster::paint::{Paint, Span, Spans};
use crate::raster::sprite::{Recolor, Sprite};
use crate::raster::surface::Surface;

/// The surface on which a recorded call is drawn again.
pub(crate) struct RedrawTarget<'a> {
    pub surface: Surface<'a>,
    pub bounds: Rect,
    pub paint_ops: Option<&'a PaintOps>,
}

/// Collects the paint operations of one call. A 3D scene has meshes instead.
#[derive(Default)]
pub(crate) struct PaintOps(Mutex<(Vec<PaintOp>, Option<TracedScene>)>);

impl PaintOps {
    pub fn lock(&self) -> MutexGuard<'_, (Vec<PaintOp>, Option<TracedScene>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cold]
    pub(super) fn push(&self, paint: Paint, spans: Spans) {
        let paint_op = PaintOp::new(&paint, spans);
        if !paint_op.spans.is_empty() {
            self.lock().0.push(paint_op);
        }
    }

    pub(super) fn finish(self) -> (Box<[PaintOp]>, Option<TracedScene>) {
        let (paint_ops, scene) = std::mem::take(&mut *self.lock());
        (paint_ops.into(), scene.filter(|scene| HAS_3D && !scene.meshes.is_empty()))
    }
}

/// A stored paint with its spans.
pub(crate) struct PaintOp {
    /// The paint without its picture. The picture is in `image`.
    paint: Paint<'static>,
    image: Option<Image>,
    spans: Box<[Span]>,
    coverage: Option<Box<[u32]>>,
}

impl PaintOp {
    /// Edge pixels that the shape does not cover at all are left out.
    pub(super) fn new(&Paint { shader, image, mode, tint, .. }: &Paint, spans: Spans) -> Self {
        let paint = Paint { shader, image: None, mode, tint, recolor: Recolor::NONE };
        let image = image.cloned();
        let Some(mut coverage) = spans.coverage else {
            return Self { paint, image, spans: spans.list.into(), coverage: None };
        };
        let (mut covered, mut kept) = (Vec::new(), Vec::new());
        for &Span { mut x, y, width, .. } in spans.list {
            let row;
            (row, coverage) = coverage.split_at(width as usize);
            for run in row.split(|&coverage| coverage == 0) {
                let width = run.len() as u32;
                covered.extend((width > 0).then_some(Span { x, y, width, height: 1 }));
                kept.extend(run);
                x += width + 1;
            }
        }
        Self { paint, image, spans: covered.into(), coverage: Some(kept.into()) }
    }

    /// Makes an operation that copies some pixels of `picture`, whose top-left corner is at `corner`.
    /// `is_copied` gets the index of a pixel. Returns `None` if no pixel is copied.
    pub(super) fn copy(
        picture: &Image,
        corner: Point,
        is_copied: &dyn Fn(usize) -> bool,
    ) -> Option<Self> {
        let (width, mut spans) = (picture.width(), Vec::new());
        for y in 0..picture.height() {
            let mut x = 0;
            while let Some(first) = (x..width).find(|x| is_copied(y * width + x)) {
                x = (first..width).find(|x| !is_copied(y * width + x)).unwrap_or(width);
                let run = Rect::new(first as i32, y as i32, (x - first) as i32, 1);
                spans.push(Span::new(run.moved(corner)));
            }
        }
        let paint = Paint::sprite(&Sprite::new(picture), [corner.x.into(), corner.y.into()]);
        (!spans.is_empty()).then(|| Self::new(&Paint { mode: None, ..paint }, Spans::solid(&spans)))
    }

    /// Returns the size in bytes. A picture counts only if it was made for a copy.
    pub(super) fn size(&self) -> usize {
        let coverage = self.coverage.as_deref().unwrap_or_default();
        let copied = self.image.as_ref().filter(|_| !self.is_blended());
        let picture = copied.map_or(0, |image| size_of_val(image.pixels()));
        size_of::<Self>() + size_of_val(&*self.spans) + size_of_val(coverage) + picture
    }

    pub(super) fn areas(&self) -> impl Iterator<Item = Rect> {
        self.spans.iter().map(|span| span.area())
    }

    pub(super) fn is_blended(&self) -> bool {
        self.paint.mode.is_some()
    }

    pub(super) fn draw(&self, surface: &mut Surface) {
        self.paint(surface, Spans { list: &self.spans, coverage: self.coverage.as_deref() });
    }

    /// Paints `spans`, which must be all or a part of this operation's spans.
    fn paint(&self, surface: &mut Surface, spans: Spans) {
        let paint = Paint { image: self.image.as_ref(), ..self.paint };
        KernelSet::fastest().paint(surface, &paint, spans);
    }

    /// Returns what this does to the pixel at `at`, whose old colour is `before`, if anything.
    pub(super) fn write_at(&self, at: Point, before: Color) -> Option<Write> {
        let position = self.position(at)?;
        let coverage = self.coverage.as_ref().map(|all| &all[position..]);
        let pixel = Spans { list: &[Span::new(Rect::new(at.x, at.y, 1, 1))], coverage };
        let paint_over = |old: Color, has_alpha: bool| {
            let (x, first_row) = (at.x as usize, at.y as usize);
            let mut row = vec![old.0; x + 1];
            let mut surface = Surface { first_row, has_alpha, ..Surface::new(&mut row, x + 1) };
            self.paint(&mut surface, pixel);
            Color(row[x])
        };
        // Drawing on a transparent pixel gives exactly the source colour of the blend.
        let (source, after) = (paint_over(Color::TRANSPARENT, true), paint_over(before, false));
        Some(Write { before, after, source, mode: self.paint.mode, triangle: None })
    }

    /// Counts the pixels that are painted before `at`. Returns `None` if `at` is not painted.
    fn position(&self, at: Point) -> Option<usize> {
        let index = self.spans.iter().position(|span| span.area().contains(at))?;
        let before: usize = self.spans[..index].iter().map(|span| span.width as usize).sum();
        Some(before + at.x as usize - self.spans[index].x as usize)
    }
}
