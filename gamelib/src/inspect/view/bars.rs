//! Draws the two bars. The upper bar selects a frame, and the lower bar selects a step in that
//! frame.

use crate::inspect::layout::slot;
use crate::inspect::palette::{ACCENT, BACKGROUND, COOL, GOOD};
use crate::inspect::state::Inspector;
use crate::math::Rect;
use crate::raster::Canvas;

pub fn draw(inspector: &Inspector, window: &mut Canvas) {
    draw_frames(inspector, window);
    let (bar, steps) = (inspector.layout.step_bar, inspector.playhead.capture.steps.len());
    window.fill_rect(bar, BACKGROUND);
    let drawn = slot(bar, inspector.playhead.drawn(), steps).x - bar.x;
    window.fill_rect(Rect { width: drawn, ..bar }, ACCENT);
    for (step, _) in inspector.writes.iter().filter(|_| inspector.shown.is_none()) {
        window.fill_rect(mark(slot(bar, step + 1, steps).x - 1, bar), GOOD);
    }
}

/// Draws the upper bar. The more a frame flickers, the taller its column is.
fn draw_frames(inspector: &Inspector, window: &mut Canvas) {
    let (bar, frames) = (inspector.layout.frame_bar, &inspector.frames);
    let count = (frames.end - frames.start) as usize;
    let slot_of = |number: u64| slot(bar, number.saturating_sub(frames.start) as usize, count);
    window.fill_rect(bar, BACKGROUND);
    window.fill_rect(mark(slot_of(inspector.number).center().x, bar), ACCENT);
    let most = inspector.flicker.strongest(None).map_or(1, |(_, flicker)| flicker.pixels);
    for &(number, flicker) in &inspector.flicker.found {
        let height = (flicker.pixels as f32 / most as f32 * bar.height as f32).ceil() as i32;
        window.fill_rect(Rect { y: bar.bottom() - height, height, ..slot_of(number) }, COOL);
    }
}

fn mark(x: i32, bar: Rect) -> Rect {
    Rect::new(x - 1, bar.y - 3, 3, bar.height + 6)
}
