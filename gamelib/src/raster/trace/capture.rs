//! A frame that is open in the inspector. Each entry of its log is drawn again to make a [`Step`].

use std::panic::Location;
use std::sync::Arc;

use super::log::{Action, CanvasState, Entry, Log};
use super::paint_op::{PaintOp, PaintOps, Write};
use super::recorder::REST_OF_FRAME;
use super::step::Step;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::paint::{Paint, Span, Spans};
use crate::raster::sprite::Sprite;

/// When the steps use this many bytes, the rest of the frame becomes a single step.
const MAX_BYTES: usize = 128 << 20;

/// One frame: the screen before the frame, and the steps that drew the frame.
pub(crate) struct Capture {
    pub before: Image,
    pub steps: Vec<Step>,
    /// The pictures that the frame's calls read.
    pub pictures: Vec<Image>,
    pub log: Arc<Log>,
}

impl Capture {
    pub fn new(before: Image, log: Arc<Log>) -> Self {
        let mut capture =
            Self { pictures: log.pictures.to_images(), before, steps: Vec::new(), log };
        let (mut screen, mut bytes) = (capture.before.clone(), 0);
        for &entry in &capture.log.entries {
            if bytes > MAX_BYTES {
                capture.end_with(REST_OF_FRAME, entry.caller);
                return capture;
            }
            let step = capture.step(entry, &mut screen);
            let rows = step.areas().reduce(Rect::union).filter(|_| step.is_raw());
            bytes += rows.map_or(0, |area| area.height as usize * screen.width() * 4);
            bytes += size_of::<Step>() + step.paint_ops.iter().map(PaintOp::size).sum::<usize>();
            capture.steps.push(step);
        }
        // The kernels draw the steps. If a student has edited `plain`, the frame can differ.
        capture.end_with("what plain draws unlike the kernels", Location::caller());
        capture
    }

    fn step(&self, entry: Entry, screen: &mut Image) -> Step {
        let (state, is_call) = (self.log.state(entry), matches!(entry.action, Action::Call { .. }));
        let old = (!is_call).then(|| screen.clone());
        let paint_ops = self.paint_ops(entry, state, screen);
        Step {
            name: self.log.name(entry.action),
            caller: entry.caller,
            group: state.group,
            call: is_call.then_some(entry),
            paint_ops: old.map_or(paint_ops, |old| changes(&old, screen)),
            is_blank: Default::default(),
        }
    }

    /// Draws a call again on `screen`, and returns what the call painted.
    pub(super) fn paint_ops(
        &self,
        call: Entry,
        state: CanvasState,
        screen: &mut Image,
    ) -> Box<[PaintOp]> {
        let paint_ops = PaintOps::default();
        self.log.redraw(call.action, state, &self.pictures, screen, Some(&paint_ops));
        paint_ops.finish()
    }

    /// If the steps so far do not produce the frame, this adds a step that draws the difference.
    fn end_with(&mut self, name: &'static str, caller: &'static Location<'static>) {
        let (mut so_far, mut whole) = (self.before.clone(), self.before.clone());
        self.steps.iter().for_each(|step| step.draw(&mut so_far));
        self.log.draw(&mut whole);
        if so_far != whole {
            let (paint_ops, is_blank) = (changes(&so_far, &whole), Default::default());
            self.steps.push(Step { name, caller, group: None, call: None, paint_ops, is_blank });
        }
    }

    /// Formats a step's arguments with their names.
    pub fn arguments(&self, step: &Step) -> String {
        let info = step.call.map(|call| self.log.info(call.action, &self.pictures));
        let named = info.into_iter().flatten().map(|(name, it)| format!("{name}: {}", it.text));
        let origin = step.call.map(|call| self.log.state(call).origin);
        let moved =
            origin.filter(|&it| it != Point::ZERO).map(|it| format!("canvas origin: {it:?}"));
        Vec::from_iter(named.chain(moved)).join(", ")
    }

    /// Returns the index of the picture that a step reads, and the part that it reads.
    pub fn source(&self, step: &Step) -> Option<(usize, Rect)> {
        let info = self.log.info(step.call?.action, &self.pictures);
        info.into_iter().find_map(|(_, info)| info.source)
    }

    /// Returns the number of each step that wrote the pixel at `at`, and what the step did there.
    ///
    /// Blending with an alpha of 0, as in a sprite's transparent corner, is not counted.
    pub fn writes(&self, at: Point) -> Vec<(usize, Write)> {
        let mut color = self.before.pixel(at).unwrap_or_default();
        let write = |(number, step): (usize, &Step)| {
            let write = step.paint_ops.iter().find_map(|it| it.write_at(at, color))?;
            color = write.after;
            (write.mode.is_none() || write.source.alpha() > 0).then_some((number, write))
        };
        self.steps.iter().enumerate().filter_map(write).collect()
    }
}

/// Makes an operation that copies the changed pixels. It stores only the rows around the changes.
fn changes(old: &Image, new: &Image) -> Box<[PaintOp]> {
    let (width, mut spans) = (new.width(), Vec::new());
    let rows = old.pixels().chunks(width).zip(new.pixels().chunks(width));
    for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
        let mut x = 0;
        while let Some(first) = (x..width).find(|&x| old[x] != new[x]) {
            x = (first..width).find(|&x| old[x] == new[x]).unwrap_or(width);
            spans.push(Span::new(Rect::new(first as i32, y, (x - first) as i32, 1)));
        }
    }
    let ([first, .., last] | [first @ last]) = spans[..] else { return Box::default() };
    let [top, bottom] = [first.y, last.y + 1].map(|y| y as usize);
    let rows = new.pixels()[top * width..bottom * width].to_vec();
    let rows = Image::from_pixels(width, bottom - top, rows).expect("rows of the screen");
    let copy = Paint { mode: None, ..Paint::sprite(&Sprite::new(&rows), [0, first.y.into()]) };
    Box::new([PaintOp::new(&copy, Spans::solid(&spans))])
}
