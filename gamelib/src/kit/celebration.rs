//! A moving background for a victory: rays of light, fireworks and confetti.
//!
//! Every position is a function of the time, so there is no state to update.

use std::f32::consts::TAU;

use super::ease;
use crate::color::Color;
use crate::math::{self, Circle, Point, Rect, Vec2};
use crate::random::Random;
use crate::raster::Canvas;
use crate::ui::KEY_BAR_HEIGHT;
use crate::ui::palette::{CYAN, GOLD, GREEN, INK, PAPER, PINK, RED};

const COLORS: [Color; 6] = [GOLD, CYAN, PINK, GREEN, RED, PAPER];
const FADE_SECONDS: f32 = 0.6;
const RAYS: usize = 12;
/// In radians per second.
const RAY_SPEED: f32 = 0.25;
const FIREWORK_SECONDS: f32 = 1.6;
/// The number of fireworks that are visible at the same time.
const FIREWORKS: u64 = 4;
const SPARKS: usize = 24;
const CONFETTI_PIECES: usize = 90;
/// The largest size of a usual ending's menu, in pixels. That menu is in the centre of the screen.
const ENDING_SIZE: Point = Point::new(488, 212);
const MAX_CHAMPION_SIDE: i32 = 144;

/// Returns the square in which to draw the winner, `seconds` after the victory. The square grows to
/// at most 144 pixels, and jumps above or beside the ending's menu.
#[inline]
pub fn champion_rect(screen: Rect, seconds: f32) -> Rect {
    let space = free_square(screen);
    let side = MAX_CHAMPION_SIDE.min(space.width * 12 / 13) as f32;
    let jump = Point::new(0, (side * (0.07 - 0.17 * math::sin(5.0 * seconds).abs())) as i32);
    let side = (side * ease::out_back(2.0 * seconds)) as i32;
    Rect::centered_at(space.center() + jump, side, side)
}

#[inline]
fn free_square(screen: Rect) -> Rect {
    let margin = (Point::new(screen.width, screen.height - KEY_BAR_HEIGHT) - ENDING_SIZE) / 2;
    match margin.y > margin.x.min(MAX_CHAMPION_SIDE) {
        true => Rect::new((screen.width - margin.y) / 2, 0, margin.y, margin.y),
        false => Rect::new(0, margin.y, margin.x, margin.x),
    }
}

/// Covers the canvas with rays of `color` that turn around [the winner](champion_rect), with
/// fireworks and confetti. `seconds` is the time since the victory. The picture fades in at first.
#[inline]
#[track_caller]
pub fn draw_celebration(canvas: &mut Canvas, color: Color, seconds: f32) {
    let screen = canvas.bounds();
    let center = Vec2::from(free_square(screen).center());
    let size = Vec2::new(screen.width as f32, screen.height as f32);
    let opacity = ease::out_quad(seconds / FADE_SECONDS);
    canvas.fill_rect(screen, color.lerp(INK, 0.68).with_alpha((255.0 * opacity) as u8));
    for ray in 0..RAYS {
        let angle = |part: f32| (ray as f32 + part) * TAU / RAYS as f32 + RAY_SPEED * seconds;
        let [from, to] = [0.0, 0.5].map(|it| Vec2::from_angle(angle(it)) * (size.x + size.y));
        let light = color.with_alpha((80.0 * opacity) as u8);
        canvas.fill_triangle([center, center + from, center + to], light);
    }
    for index in 0..FIREWORKS {
        let phase = seconds / FIREWORK_SECONDS - index as f32 / FIREWORKS as f32;
        if phase >= 0.0 {
            let seed = phase as u64 % 1000 * FIREWORKS + index;
            draw_firework(canvas, size, &mut Random::new(seed), phase.fract());
        }
    }
    let random = &mut Random::new(0);
    for color in COLORS.into_iter().cycle().take(CONFETTI_PIECES) {
        let (x, start) = (random.float(0.0..size.x), random.float(0.0..size.y));
        let (speed, spin) = (random.float(90.0..190.0), random.float(2.0..6.0) * seconds + start);
        // A piece starts above the canvas, and returns to the top when it reaches the bottom.
        let y = (speed * seconds - start) % (size.y + 20.0) - 10.0;
        let middle = Vec2::new(x + 14.0 * math::sin(spin / 2.0), y);
        let along = Vec2::from_angle(spin) * 7.0;
        let across = Vec2::new(along.y, -along.x) * (0.55 * math::cos(1.7 * spin));
        let corners = [along + across, along - across, -along - across, across - along];
        canvas.fill_polygon(&corners.map(|corner| middle + corner), color);
    }
}

/// Draws a ring of sparks that grows, falls and disappears as `t` goes from 0 to 1.
#[inline]
#[track_caller]
fn draw_firework(canvas: &mut Canvas, size: Vec2, random: &mut Random, t: f32) {
    let center = Vec2::new(random.float(0.0..size.x), random.float(0.0..size.y) + 40.0 * t * t);
    let (color, radius) = (COLORS[random.below(COLORS.len())], 90.0 * ease::out_cubic(t));
    for spark in 0..SPARKS {
        let direction = Vec2::from_angle(spark as f32 * TAU / SPARKS as f32);
        let position = center + direction * (radius * [1.0, 0.65][spark % 2]);
        canvas.fill_circle(Circle::new(position, 5.0 * (1.0 - t * t)), color);
    }
}
