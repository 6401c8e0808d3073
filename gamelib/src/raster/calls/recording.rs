//! Connects a canvas to the inspector's recording.

use std::panic::Location;

use crate::raster::canvas::Canvas;
use crate::raster::kernels::KernelSet;
use crate::raster::trace::{Call, Repeat, Stage, Store, Tap, TellFacts, Trace};

impl<'a> Canvas<'a> {
    /// The same canvas. The inspector lists what is drawn on it as one group of this name.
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
        Canvas { tap: self.tap.map(|tap| tap.named(name, caller)), ..self.reborrow() }
    }

    /// Records this canvas's drawing in `trace`.
    pub(crate) fn tapped(self, trace: &'a Trace) -> Self {
        Self { tap: Some(Tap::new(trace)), ..self }
    }

    /// The same canvas, with its calls credited to `author`.
    pub(crate) fn on_behalf_of(&mut self, author: &'static Location<'static>) -> Canvas<'_> {
        Canvas { tap: self.tap.map(|tap| tap.on_behalf_of(author)), ..self.reborrow() }
    }

    #[inline]
    pub(crate) fn is_traced(&self) -> bool {
        self.tap.is_some()
    }

    #[cold]
    #[track_caller]
    pub(crate) fn record_call<A: Send + Sync + 'static>(
        &self,
        name: &'static str,
        keep: impl FnOnce(&mut Store) -> A,
        repeat: Repeat<A>,
        facts: TellFacts<A>,
    ) {
        if let Some(tap) = &self.tap {
            tap.record_call(keep, Call { name, repeat, facts }, &self.surface, Location::caller());
        }
    }

    /// The canvas on which a recorded call is made again.
    pub(crate) fn on_stage(Stage { surface, strokes }: Stage<'a>) -> Self {
        // The plain loops make no spans, so they cannot tell which pixels a call paints.
        let kernels = if strokes.is_some() { KernelSet::fastest() } else { KernelSet::chosen() };
        Self { bounds: surface.clip, surface, kernels, tap: strokes.map(Tap::Strokes) }
    }
}
