//! Draws the statistics and short messages on top of a running game.

use std::time::Duration;

use super::palette::{ACCENT, BACKGROUND, COOL, FAINT, GOOD, TEXT};
use crate::clock::{Averages, Meter};
use crate::color::Color;
use crate::font::TextStyle;
use crate::math::Rect;
use crate::raster::{Canvas, kernel_set};

const PARTS: [(&str, Color); 3] = [("update", GOOD), ("draw", ACCENT), ("present", COOL)];
/// The graph has a bar for each picture that was shown.
const GRAPH_WIDTH: i32 = 240;
const BAR_WIDTH: i32 = 2;
/// The height of the graph is about 1/60 of a second.
const PIXELS_PER_MILLISECOND: f32 = 3.0;
const GRAPH_HEIGHT: i32 = 50;
/// A message is shown for this time, and for this time again for every 80 bytes of its text.
const MESSAGE_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct Overlay {
    shows_statistics: bool,
    /// The message, and when it was first shown.
    message: Option<(String, Option<Duration>)>,
}

impl Overlay {
    pub fn toggle_statistics(&mut self) {
        self.shows_statistics = !self.shows_statistics;
    }

    pub fn announce(&mut self, message: String) {
        self.message = Some((message, None));
    }

    /// Returns whether `draw` would draw anything.
    pub fn is_visible(&mut self, now: Duration) -> bool {
        self.message.take_if(|(message, since)| {
            now >= *since.get_or_insert(now) + MESSAGE_TIME * (1 + message.len() as u32 / 80)
        });
        self.shows_statistics || self.message.is_some()
    }

    pub fn draw(&self, window: &mut Canvas, meter: &Meter) {
        if self.shows_statistics {
            let panel = Rect::new(8, 8, GRAPH_WIDTH + 16, GRAPH_HEIGHT + 5 * 16 + 24);
            window.fill_rounded_rect(panel, 6.0, BACKGROUND.with_alpha(225));
            draw_statistics(&mut window.sub_canvas(panel.inset(8)), meter);
        }
        if let Some((message, _)) = &self.message {
            let style = TextStyle::new(TEXT).wrap(window.bounds().width - 32);
            let size = style.measure(message);
            let area = size.moved((window.bounds().width - size.width - 16, 16));
            window.fill_rounded_rect(area.inset(-8), 6.0, BACKGROUND.with_alpha(225));
            window.draw_text(area.top_left(), message, style);
        }
    }
}

fn draw_statistics(canvas: &mut Canvas, meter: &Meter) {
    let Some(Averages { pictures_per_second, frames_per_second, times }) = meter.averages() else {
        return;
    };
    let kernels = kernel_set().unwrap_or_default();
    canvas.draw_text((0, 0), &format!("{pictures_per_second:.1} pictures/s, {kernels}"), TEXT);
    canvas.draw_text((0, 16), &format!("{frames_per_second:.1} frames/s"), TEXT);
    for (line, (time, (name, color))) in (2..).zip(times.into_iter().zip(PARTS)) {
        let milliseconds = time.as_secs_f32() * 1000.0;
        canvas.draw_text((0, 16 * line), &format!("{name:<8}{milliseconds:6.2} ms"), color);
    }
    let Rect { width, height, .. } = canvas.bounds();
    let mut graph = canvas.sub_canvas(Rect::new(0, height - GRAPH_HEIGHT, width, GRAPH_HEIGHT));
    graph.fill_rect(graph.bounds(), FAINT.with_alpha(40));
    for (bar, cost) in (0..).zip(meter.pictures()) {
        let mut top = GRAPH_HEIGHT;
        for (time, (_, color)) in [cost.update, cost.draw, cost.present].iter().zip(PARTS) {
            let height = (time.as_secs_f32() * 1000.0 * PIXELS_PER_MILLISECOND).ceil() as i32;
            top = top.saturating_sub(height);
            graph.fill_rect(Rect::new(bar * BAR_WIDTH, top, BAR_WIDTH, height), color);
        }
    }
}
