//! Draws the details of one pixel: a magnifier, the pixel's value and index, and each write to the
//! pixel.

use super::picture::{outline, value_at};
use super::text::{Column, counted, short_location};
use crate::inspect::layout::{COLUMN, LINE, MARGIN};
use crate::inspect::palette::{ACCENT, BACKGROUND, COOL, FAINT, GOOD, HEAT, TEXT};
use crate::inspect::state::Inspector;
use crate::inspect::writes::{equations, triangle_lines};
use crate::math::{Point, Rect};
use crate::raster::{BlendMode, Canvas, HAS_3D, Sprite, Step, Write};

/// The columns and rows that the magnifier shows. `MAGNIFICATION` is the size of each pixel.
const MAGNIFIED: Point = Point::new(23, 5);
const MAGNIFICATION: i32 = 14;

pub fn draw(inspector: &Inspector, canvas: Canvas) {
    let (Point { x, y }, width) = (inspector.cursor, inspector.picture().width());
    let mut column = Column { canvas, y: 0 };
    if !inspector.layout.is_compact {
        draw_magnifier(inspector, &mut column.canvas);
        column.y = MAGNIFIED.y * MAGNIFICATION + MARGIN;
    }
    column.write(&format!("({x}, {y}) is {}", value_at(inspector, inspector.cursor)), GOOD);
    column.write(&format!("index {y}*{width} + {x} = {}", y as usize * width + x as usize), TEXT);
    if let Some(shown) = &inspector.shown {
        return column.write(&shown.legend, FAINT);
    }
    if inspector.heat_map.is_some() {
        column.canvas.draw_text((0, column.y), "Overdraw:", FAINT);
        for (count, color) in (0..).zip(HEAT) {
            column.canvas.fill_rect(Rect::new(80 + 34 * count, column.y + 2, 14, 12), color);
            let more = if count as usize == HEAT.len() - 1 { "+" } else { "" };
            column.canvas.draw_text((96 + 34 * count, column.y), &format!("{count}{more}"), FAINT);
        }
        column.y += LINE;
    }
    column.y += MARGIN;
    draw_writes(inspector, column);
}

fn draw_magnifier(inspector: &Inspector, canvas: &mut Canvas) {
    let glass = Rect::new(0, 0, MAGNIFIED.x * MAGNIFICATION, MAGNIFIED.y * MAGNIFICATION);
    let corner = Rect::centered_at(inspector.cursor, MAGNIFIED.x, MAGNIFIED.y).top_left();
    let mut canvas = canvas.clipped(glass);
    canvas.clear(BACKGROUND);
    let mode = if inspector.shown.is_some() { BlendMode::Alpha } else { BlendMode::Opaque };
    let enlarged = Sprite::new(inspector.picture()).mode(mode).zoom(MAGNIFICATION);
    canvas.blit(enlarged, -corner * MAGNIFICATION);
    outline(&mut canvas, Rect::centered_at(glass.center(), MAGNIFICATION, MAGNIFICATION), GOOD);
}

/// Lists the writes near the playhead, and shows the details of the latest write before the
/// playhead.
fn draw_writes(inspector: &Inspector, mut column: Column) {
    const LINES_PER_WRITE: usize = 2;
    const LINES_OF_EQUATIONS: usize = 3;
    const LINES_OF_LOSERS: usize = 4;
    let Inspector { writes, losers, playhead, cursor, .. } = inspector;
    if writes.is_empty() {
        let text = "No call changed this pixel in this frame. A direct write of the same value \
                    cannot be detected.";
        return column.write(text, FAINT);
    }
    let latest = writes.iter().rposition(|(number, write)| playhead.shows(*number, write, *cursor));
    let happened = latest.map_or(0, |index| index + 1);
    let details = latest.map(|index| details(&writes[index].1)).unwrap_or_default();
    let losers_lines = if losers.is_empty() { 0 } else { (losers.len() + 1).min(LINES_OF_LOSERS) };
    let reserved = details.len().max(LINES_OF_EQUATIONS) + losers_lines + 1;
    let room = (column.lines_left().saturating_sub(reserved) / LINES_PER_WRITE).max(1);
    let first = happened.saturating_sub(room);
    if first > 0 {
        let up = if inspector.layout.is_compact { "\"Prev. write\"" } else { "Up" };
        column.write(
            &format!("Press {up} to see {}.", counted(first as u64, "earlier write")),
            FAINT,
        );
    }
    for (index, (number, write)) in writes.iter().enumerate().skip(first).take(room) {
        let (is_latest, color) =
            (Some(index) == latest, if index < happened { TEXT } else { FAINT });
        column.write(&title(inspector, *number), if is_latest { ACCENT } else { color });
        for (x, swatch) in [(0, write.before), (17 * COLUMN, write.after)] {
            column.canvas.fill_rect(Rect::new(x + 2, column.y + 3, 11, 11), swatch.with_alpha(255));
            column.canvas.stroke_rect(Rect::new(x + 1, column.y + 2, 13, 13), 1, FAINT);
        }
        column.write(&format!("  {:?}  ->   {:?}", write.before, write.after), color);
        if is_latest {
            details.iter().for_each(|line| column.write(line, GOOD));
        }
    }
    if HAS_3D && !losers.is_empty() {
        let calls = counted(losers.len() as u64, "call");
        column.write(&format!("{calls} lost the depth test here:"), COOL);
        for (number, distance) in losers.iter().take(column.lines_left()) {
            column.write(&format!("{}, {distance}", title(inspector, *number)), TEXT);
        }
    }
}

fn title(inspector: &Inspector, number: usize) -> String {
    let Step { name, caller, .. } = &inspector.playhead.capture.steps[number];
    format!("{} {name} {}", number + 1, short_location(caller))
}

fn details(write: &Write) -> Vec<String> {
    let mut lines = triangle_lines(write);
    if lines.is_empty() || write.mode.is_some() {
        lines.extend(equations(write));
    }
    lines
}
