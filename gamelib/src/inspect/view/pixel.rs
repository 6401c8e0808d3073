//! Draws the details of one pixel: a magnifier, the pixel's value and index, and each write to the
//! pixel.

use super::picture::{outline, value_at};
use super::text::{Column, counted, short_location};
use crate::inspect::layout::{COLUMN, LINE, MARGIN};
use crate::inspect::palette::{ACCENT, BACKGROUND, FAINT, GOOD, HEAT, TEXT};
use crate::inspect::state::Inspector;
use crate::inspect::writes::equations;
use crate::math::{Point, Rect};
use crate::raster::{BlendMode, Canvas, Sprite, Step};

/// The columns and rows that the magnifier shows. `MAGNIFICATION` is the size of each pixel.
const MAGNIFIED: Point = Point::new(23, 5);
const MAGNIFICATION: i32 = 14;

pub fn draw(inspector: &Inspector, mut canvas: Canvas) {
    let (Point { x, y }, width) = (inspector.cursor, inspector.picture().width());
    draw_magnifier(inspector, &mut canvas);
    let mut column = Column { canvas, y: MAGNIFIED.y * MAGNIFICATION + MARGIN };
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

/// Lists the writes near the playhead, and shows the equations of the latest write before the
/// playhead.
fn draw_writes(Inspector { writes, playhead, cursor, .. }: &Inspector, mut column: Column) {
    const LINES_PER_WRITE: i32 = 2;
    const LINES_OF_EQUATIONS: i32 = 3;
    if writes.is_empty() {
        let text = "No call changed this pixel in this frame. A direct write of the same value \
                    cannot be detected.";
        return column.write(text, FAINT);
    }
    let is_pending = playhead.inside.as_ref().is_some_and(|inside| {
        (cursor.y, cursor.x) > (inside.last_pixel().y, inside.last_pixel().x)
    });
    let drawn = playhead.drawn() - usize::from(is_pending);
    let happened = writes.partition_point(|(number, _)| *number < drawn);
    let lines = (column.canvas.bounds().height - column.y) / LINE;
    let room = ((lines - LINES_OF_EQUATIONS - 1) / LINES_PER_WRITE).max(1) as usize;
    let first = happened.saturating_sub(room);
    if first > 0 {
        column
            .write(&format!("Press Up to see {}.", counted(first as u64, "earlier write")), FAINT);
    }
    for (index, (number, write)) in writes.iter().enumerate().skip(first).take(room) {
        let Step { name, caller, .. } = &playhead.capture.steps[*number];
        let (is_latest, color) =
            (index + 1 == happened, if index < happened { TEXT } else { FAINT });
        let title = format!("{} {name} {}", number + 1, short_location(caller));
        column.write(&title, if is_latest { ACCENT } else { color });
        for (x, swatch) in [(0, write.before), (17 * COLUMN, write.after)] {
            column.canvas.fill_rect(Rect::new(x + 2, column.y + 3, 11, 11), swatch.with_alpha(255));
            column.canvas.stroke_rect(Rect::new(x + 1, column.y + 2, 13, 13), 1, FAINT);
        }
        column.write(&format!("  {:?}  ->   {:?}", write.before, write.after), color);
        if is_latest {
            equations(write).iter().for_each(|line| column.write(line, GOOD));
        }
    }
}
