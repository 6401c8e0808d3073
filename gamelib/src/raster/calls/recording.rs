//! Connects a canvas to the inspector's recording.

use std::panic::Location;

use crate::raster::canvas::Canvas;
use crate::raster::kernels::KernelSet;
use crate::raster::trace::{
    Call, InfoFn, RedrawFn, RedrawTarget, SourceLine, Storage, Trace, Tracer,
};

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
        self.grouped(name, None)
    }

    /// Works like [`Canvas::named`], for drawing that you do for code outside this program, such as
    /// a script. The inspector shows each call with the name of that code's function, and with its
    /// file and line.
    #[track_caller]
    pub fn drawn_by(&mut self, name: &'static str, file: &'static str, line: u32) -> Canvas<'_> {
        self.grouped(name, Some(SourceLine { file, line }))
    }

    #[track_caller]
    fn grouped(&mut self, name: &'static str, author: Option<SourceLine>) -> Canvas<'_> {
        let mut view = self.reborrow();
        if let Some(Tracer::Calls { trace, group, .. }) = &mut view.tracer {
            *group = Some(trace.group(name, Location::caller(), author, *group));
        }
        view
    }

    /// Returns `true` if the inspector will open right after this frame. A game can then draw the
    /// same picture in smaller steps, even if that is slow.
    pub fn is_inspected(&self) -> bool {
        self.tracer.is_some_and(|tracer| tracer.wants_every_call())
    }

    /// Records this canvas's drawing in `trace`.
    pub(crate) fn traced(self, trace: &'a Trace) -> Self {
        Self { tracer: Some(Tracer::Calls { trace, author: None, group: None }), ..self }
    }

    /// Returns the same canvas, but the inspector shows `line` as the line that made its calls.
    pub(crate) fn on_behalf_of(&mut self, line: &'static Location<'static>) -> Canvas<'_> {
        let mut view = self.reborrow();
        if let Some(Tracer::Calls { author, .. }) = &mut view.tracer {
            *author = Some(line);
        }
        view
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
        if let Some(Tracer::Calls { trace, author, group }) = self.tracer {
            let caller = author.unwrap_or(Location::caller());
            trace.record(
                store,
                Call { name, redraw, info },
                &self.surface,
                self.bounds,
                caller,
                group,
            );
        }
    }

    /// If the inspector is drawing a 3D scene again, this gives it the scene's meshes. `trace`
    /// receives the position of this canvas on the screen.
    #[cfg(feature = "3d")]
    pub(crate) fn report_scene(
        &self,
        trace: impl FnOnce(crate::math::Point) -> crate::raster::TracedScene,
    ) {
        if let Some(Tracer::PaintOps(paint_ops)) = self.tracer {
            paint_ops.lock().1 = Some(trace(self.surface.origin));
        }
    }

    /// Makes the canvas on which a recorded call is drawn again.
    pub(crate) fn for_redraw(
        RedrawTarget { surface, bounds, paint_ops }: RedrawTarget<'a>,
    ) -> Self {
        // The plain loops make no spans, so they cannot tell which pixels a call paints.
        let kernels = if paint_ops.is_some() { KernelSet::fastest() } else { KernelSet::chosen() };
        Self { bounds, surface, kernels, tracer: paint_ops.map(Tracer::PaintOps) }
    }
}
