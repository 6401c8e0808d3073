//! A recorded drawing call, and what can be learnt by drawing it again.

use std::panic::Location;

use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::canvas::Canvas;
use crate::raster::kernels::{KernelSet, Target};
use crate::raster::paint::{BlendMode, Block, Ink, Paint, Shader};

/// One paint and its blocks.
pub(super) struct Stroke {
    pub shader: Shader,
    pub image: Option<Image>,
    pub ink: Ink,
    pub blocks: Box<[Block]>,
}

/// One drawing call, or one stretch of raw writes.
pub(crate) struct Step {
    pub name: &'static str,
    pub arguments: Box<str>,
    pub caller: &'static Location<'static>,
    pub(super) strokes: Vec<Stroke>,
}

/// What one step did to one pixel.
pub(crate) struct Write {
    pub before: Color,
    pub after: Color,
    /// The colour that was drawn, with its tint, opacity and coverage applied.
    pub source: Color,
    /// `None` for a plain store.
    pub mode: Option<BlendMode>,
}

impl Step {
    /// Draws the step again, on a picture of the screen.
    pub fn draw(&self, screen: &mut Image) {
        let stride = screen.width();
        let mut canvas = Canvas::new(screen.pixels_mut(), stride);
        for Stroke { shader, image, ink, blocks } in &self.strokes {
            canvas.paint(&Paint { shader: *shader, image: image.as_ref(), ink: *ink }, blocks);
        }
    }

    /// The rectangles that the step went over. No two overlap, unless the glyphs of a text do.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.strokes.iter().flat_map(|stroke| stroke.blocks.iter().map(|block| block.area()))
    }

    /// What the step does to the pixel at `at` if that holds `before`; `None` if it misses it.
    pub fn write_at(&self, at: Point, before: Color) -> Option<Write> {
        let (stroke, block) = self.strokes.iter().find_map(|stroke| {
            Some((stroke, stroke.blocks.iter().find(|block| block.area().contains(at))?))
        })?;
        let pixel = Block { coverage: block.coverage, ..Block::new(Rect::new(at.x, at.y, 1, 1)) };
        let paint_over = |old: Color, ink: Ink, has_alpha: bool| {
            let stride = usize::from(pixel.x) + 1;
            let pixels = &mut vec![old.0; stride];
            let mut row =
                Target { first_row: pixel.y.into(), has_alpha, ..Target::new(pixels, stride) };
            let paint = Paint { shader: stroke.shader, image: stroke.image.as_ref(), ink };
            KernelSet::chosen().paint(&mut row, &paint, &[pixel]);
            Color(pixels[stride - 1])
        };
        // Drawn onto nothing, a colour comes out just as the blend saw it.
        let source = paint_over(Color::TRANSPARENT, stroke.ink, true);
        let after = paint_over(before, stroke.ink, false);
        Some(Write { before, after, source, mode: stroke.ink.mode })
    }
}
