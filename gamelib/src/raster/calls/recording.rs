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
        let mut view = self.reborrow();
        if let Some(Tracer::Calls { trace, group, .. }) = &mut view.tracer {
            *group = Some(trace.group(name, Location::caller(), *group));
        }
        view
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
