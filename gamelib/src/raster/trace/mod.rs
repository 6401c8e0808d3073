//! The one seam between the rasterizer and the frame inspector.
//!
//! A canvas may carry a [`Tap`]. Each drawing call names itself to it with `note_call!`, and
//! `Canvas::paint` hands it the paint and the blocks. Those are enough to draw the call again, so
//! the trace stores no pixels for it. Without a tap, the whole cost is two untaken branches.

mod step;

use std::fmt::{self, Write as _};
use std::panic::Location;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::canvas::Canvas;
use super::paint::{Block, Ink, Paint, Shader};
use crate::image::Image;
use crate::math::{Point, Rect};
use step::Stroke;
pub(crate) use step::{Step, Write};

/// Once a frame's trace has cost this many bytes, the rest of the frame becomes a single step.
const BUDGET: usize = 64 << 20;
/// Finding raw writes means comparing the whole screen, so a frame may ask for it only so often.
const COST_OF_COMPARING: usize = BUDGET / 1024;
/// A polygon or a text can be of any length; its description is cut to this many bytes.
const LONGEST_ARGUMENTS: usize = 240;

/// Tells the canvas's tap, if it has one, that a drawing call begins.
macro_rules! note_call {
    ($canvas:expr, $name:literal, $($argument:expr),+) => {
        if $canvas.is_traced() {
            $canvas.begin_step($name, &[$(&{ $argument }),+]);
        }
    };
}
pub(crate) use note_call;

/// A canvas's connection to a trace.
#[derive(Clone, Copy)]
pub(super) struct Tap<'a> {
    trace: &'a Trace,
    step: Option<usize>,
    /// Named in place of the caller, when the library draws on behalf of a game.
    author: Option<&'static Location<'static>>,
}

impl Tap<'_> {
    #[cold]
    pub fn record(&self, paint: &Paint, blocks: &[Block]) {
        if let Some(step) = self.step {
            let Paint { shader, image, ink } = *paint;
            let stroke = Stroke { shader, image: image.cloned(), ink, blocks: blocks.into() };
            let mut frame = self.trace.frame();
            frame.spent += size_of::<Stroke>() + size_of_val(blocks);
            // The game may change or drop a picture, leaving the trace with the only copy.
            if let Some(image) = image.filter(|it| frame.images.insert(it.pixels().as_ptr().addr()))
            {
                frame.spent += size_of_val(image.pixels()).min(BUDGET / 16);
            }
            frame.steps[step].strokes.reserve_exact(1);
            frame.steps[step].strokes.push(stroke);
        }
    }
}

impl<'a> Canvas<'a> {
    /// Records this canvas's drawing in `trace`, after any raw writes that came before it.
    pub(crate) fn tapped(self, trace: &'a Trace) -> Self {
        trace.frame().end_raw_writes(self.target.pixels);
        Self { tap: Some(Tap { trace, step: None, author: None }), ..self }
    }

    /// The same canvas, with its calls credited to `author`.
    pub(crate) fn on_behalf_of(&mut self, author: &'static Location<'static>) -> Canvas<'_> {
        Canvas { tap: self.tap.map(|tap| Tap { author: Some(author), ..tap }), ..self.reborrow() }
    }

    #[inline]
    pub(crate) fn is_traced(&self) -> bool {
        self.tap.is_some()
    }

    #[cold]
    #[track_caller]
    pub(crate) fn begin_step(&mut self, name: &'static str, arguments: &[&dyn fmt::Debug]) {
        let caller = Location::caller();
        if let Some(tap) = &mut self.tap {
            tap.step = tap.trace.frame().begin(name, arguments, tap.author.unwrap_or(caller));
        }
    }
}

/// The recording of one frame. It is behind a lock because bands may draw on several threads.
pub(crate) struct Trace(Mutex<Frame>);

struct Frame {
    before: Image,
    steps: Vec<Step>,
    spent: usize,
    images: std::collections::BTreeSet<usize>,
    /// Who is writing raw pixels, and the screen before they began.
    raw_writer: Option<(&'static Location<'static>, Vec<u32>)>,
    /// The first call that did not fit the budget.
    overflow: Option<&'static Location<'static>>,
}

impl Trace {
    pub fn new(before: Image) -> Self {
        let (steps, images) = Default::default();
        Self(Mutex::new(Frame {
            before,
            steps,
            spent: 0,
            images,
            raw_writer: None,
            overflow: None,
        }))
    }

    fn frame(&self) -> MutexGuard<'_, Frame> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Call before `writer` changes `screen` directly. Its changes are found later, by comparing.
    pub fn begin_raw_writes(&self, screen: &[u32], writer: &'static Location<'static>) {
        let mut frame = self.frame();
        if frame.raw_writer.as_ref().is_none_or(|(current, _)| *current != writer) {
            frame.end_raw_writes(screen);
            if frame.has_room(writer) {
                frame.spent += COST_OF_COMPARING;
                frame.raw_writer = Some((writer, screen.to_vec()));
            }
        }
    }

    /// The screen before the frame, and the steps that turn it into `screen`.
    pub fn finish(&self, screen: &[u32]) -> (Image, Vec<Step>) {
        let mut frame = self.frame();
        frame.end_raw_writes(screen);
        if let Some(first_unrecorded) = frame.overflow {
            let mut so_far = frame.before.clone();
            frame.steps.iter().for_each(|step| step.draw(&mut so_far));
            frame.push_changes("the rest of the frame", first_unrecorded, so_far.pixels(), screen);
        }
        (frame.before.clone(), std::mem::take(&mut frame.steps))
    }
}

impl Frame {
    fn has_room(&mut self, caller: &'static Location<'static>) -> bool {
        if self.spent > BUDGET {
            self.overflow.get_or_insert(caller);
        }
        self.overflow.is_none()
    }

    fn begin(
        &mut self,
        name: &'static str,
        arguments: &[&dyn fmt::Debug],
        caller: &'static Location<'static>,
    ) -> Option<usize> {
        self.has_room(caller).then(|| {
            let arguments = describe(arguments);
            self.spent += size_of::<Step>() + arguments.len();
            self.steps.push(Step { name, arguments, caller, strokes: Vec::new() });
            self.steps.len() - 1
        })
    }

    fn end_raw_writes(&mut self, screen: &[u32]) {
        if let Some((writer, old)) = self.raw_writer.take() {
            self.push_changes("video_memory", writer, &old, screen);
        }
    }

    /// Adds a step that copies the changed pixels, out of a picture of the rows that have any.
    fn push_changes(
        &mut self,
        name: &'static str,
        caller: &'static Location<'static>,
        old: &[u32],
        new: &[u32],
    ) {
        let width = self.before.width();
        let mut blocks = Vec::new();
        for (y, (old, new)) in (0..).zip(old.chunks(width).zip(new.chunks(width))) {
            let mut x = 0;
            while let Some(same) = (x..width).position(|x| old[x] != new[x]) {
                let first = x + same;
                x = (first..width).find(|&x| old[x] == new[x]).unwrap_or(width);
                blocks.push(Block::new(Rect::new(first as i32, y, (x - first) as i32, 1)));
            }
        }
        let mut step = Step { name, arguments: "raw writes".into(), caller, strokes: Vec::new() };
        if let [first, .., last] | [first @ last] = blocks[..] {
            let rows = &new[usize::from(first.y) * width..(usize::from(last.y) + 1) * width];
            self.spent += size_of_val(rows) + size_of_val(&blocks[..]);
            step.strokes.push(Stroke {
                shader: Shader::Shifted { offset: Point::new(0, -i32::from(first.y)) },
                image: Image::from_pixels(width, rows.len() / width, rows.to_vec()).ok(),
                ink: Ink::REPLACE,
                blocks: blocks.into(),
            });
        }
        self.steps.push(step);
    }
}

fn describe(arguments: &[&dyn fmt::Debug]) -> Box<str> {
    struct Limited(String);
    impl fmt::Write for Limited {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let room = LONGEST_ARGUMENTS - self.0.len();
            self.0.push_str(&text[..text.floor_char_boundary(room)]);
            if text.len() > room { Err(fmt::Error) } else { Ok(()) }
        }
    }
    let mut text = Limited(String::new());
    let complete = arguments.iter().try_for_each(|argument| write!(text, "{argument:?}, ")).is_ok();
    if complete { text.0.trim_end_matches(", ").into() } else { (text.0 + "…").into() }
}
