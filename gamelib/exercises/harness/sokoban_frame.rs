//! Draws one frame of the Sokoban with only the learner's functions.

use std::time::{Duration, Instant};

use crate::blit::blit;
use crate::blit_blended::blit_blended;
use crate::draw_string::draw_string;
use crate::fill_rect::fill_rect;
use crate::serve::Arguments;
use crate::types::{Picture, Point, Rect, Screen};

/// Reads the fields of the checker's `DrawList`, draws them, and returns the time that this took.
pub fn sokoban_frame(screen: &mut Screen, list: &mut Arguments) -> Duration {
    let (sheet, font): (Picture, Picture) = (list.get(), list.get());
    let fills: Vec<(Rect, u32)> = list.get();
    let tiles: Vec<(Rect, Point)> = list.get();
    let sprites: Vec<(Rect, Point)> = list.get();
    let texts: Vec<(String, (Point, u32))> = list.get();

    let began = Instant::now();
    for &(rect, color) in &fills {
        fill_rect(screen, rect, color);
    }
    for &(source, at) in &tiles {
        blit(screen, &sheet, source, at);
    }
    for &(source, at) in &sprites {
        blit_blended(screen, &sheet, source, at);
    }
    for (text, (at, color)) in &texts {
        draw_string(screen, &font, text, *at, *color);
    }
    began.elapsed()
}
