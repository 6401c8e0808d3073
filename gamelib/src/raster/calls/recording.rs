//! Connects a canvas to the inspector's recording.

use std::panic::Location;

use crate::raster::canvas::Canvas;
use crate::raster::kernels::KernelSet;
use crate::raster::trace::{Call, InfoFn, RedrawFn, RedrawTarget, Storage, Trace, Tracer};

impl<'a> Canvas<'a> {
    /// Returns a view of this canvas. The inspector lists its calls as a group with this name.
    ///
    /// ```
    /// # use gamelib::{Color, Image};
    /// # let mut screen = Image::new(320, 240);
    /// # let mut canvas = screen.canvas();
    /// let mut stars = canvas.named("stars");
    /// (0..100).for_each(|star| stars.draw_pixel((star * 37 % 320, star), Color::WHITE));
    /// ```
    #[track_caller]
    pub fn named(&mut self, name: &'static str) -> Canvas<'_> {
        let caller = Location::caller();
        Canvas { tracer: self.tracer.map(|tracer| tracer.named(name, caller)), ..self.reborrow() }
    }

    /// Records this canvas's drawing in `trace`.
    pub(crate) fn traced(self, trace: &'a Trace) -> Self {
        Self { tracer: Some(Tracer::new(trace)), ..self }
    }

    /// Returns the same canvas, but the inspector shows `author` as the line that made its calls.
    pub(crate) fn on_behalf_of(&mut self, author: &'static Location<'static>) -> Canvas<'_> {
        Canvas { tracer: self.tracer.map(|tracer| tracer.on_behalf_of(author)), ..self.reborrow() }
    }

    #[inline]
    pub(crate) fn is_traced(&self) -> bool {
        self.tracer.is_some()
    }

    #[cold]
    #[track_caller]
    pub(crate) fn record_call<A: Send + Sync + 'static>(
        &self,
        name: &'static str,
        store: impl FnOnce(&mut Storage) -> A,
        redraw: RedrawFn<A>,
        info: InfoFn<A>,
    ) {
        if let Some(tracer) = &self.tracer {
            tracer.record_call(
                store,
                Call { name, redraw, info },
                &self.surface,
                Location::caller(),
            );
        }
    }

    /// Makes the canvas on which a recorded call is drawn again.
    pub(crate) fn for_redraw(RedrawTarget { surface, paint_ops }: RedrawTarget<'a>) -> Self {
        // The plain loops make no spans, so they cannot tell which pixels a call paints.
        let kernels = if paint_ops.is_some() { KernelSet::fastest() } else { KernelSet::chosen() };
        Self { bounds: surface.clip, surface, kernels, tracer: paint_ops.map(Tracer::PaintOps) }
    }
}
