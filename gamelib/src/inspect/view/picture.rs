//! Draws the picture. At a large zoom, it also draws a grid and the value of each pixel.

use crate::color::Color;
use crate::font::{Align, TextStyle};
use crate::inspect::layout::LINE;
use crate::inspect::palette::{ACCENT, GOOD, PANEL, RAISED};
use crate::inspect::pan_zoom::{PicturePlacement, ZOOMS};
use crate::inspect::playhead::Unit;
use crate::inspect::state::Inspector;
use crate::math::{Point, Rect, Vec2};
use crate::raster::{BlendMode, Canvas, Filter, HAS_3D, Sprite, Transform, TriangleInfo};

const SMALLEST_GRID: i32 = 8;
const GRID: Color = Color(0x9070_7070);
/// The size of the checkerboard squares behind a transparent buffer.
const CHECKER: i32 = 16;

pub fn draw(inspector: &Inspector, window: &mut Canvas) {
    let placed = inspector.placement();
    let heat_map = inspector.heat_map.as_ref().filter(|_| inspector.shown.is_none());
    let mut sprite = Sprite::new(heat_map.map_or(inspector.picture(), |(map, _)| map));
    {
        let whole = placed.area(placed.picture);
        let canvas = &mut window.clipped(placed.room.intersection(whole));
        match inspector.shown {
            Some(_) => draw_checkers(canvas),
            None => sprite = sprite.mode(BlendMode::Opaque),
        }
        if placed.scale >= 1.0 {
            canvas.blit(sprite.zoom(placed.scale as i32), placed.corner);
            draw_grid(inspector, canvas, placed);
        } else {
            // The filter weights pixels by their alpha, but the alpha of the screen has no meaning.
            let opaque = heat_map.is_none().then(|| inspector.picture().without_alpha());
            let opaque = opaque.as_ref().filter(|_| inspector.shown.is_none());
            let shrunk = Transform::at(placed.corner).pivot(Vec2::ZERO).scaled(placed.scale);
            let sprite = opaque.map_or(sprite, Sprite::new).filter(Filter::Bilinear);
            canvas.blit_transformed(sprite, shrunk);
        }
    }
    let shows_screen = HAS_3D && inspector.shown.is_none();
    if let Some(area) = selection(inspector) {
        outline(window, placed.area(area), ACCENT);
    }
    if let Some(mesh) = inspector.playhead.inside_mesh.as_ref().filter(|_| shows_screen) {
        outline_triangle(window, placed, &mesh.triangle, ACCENT);
    } else if let Some(triangle) = triangle_under_cursor(inspector).filter(|_| shows_screen) {
        outline_triangle(window, placed, triangle, GOOD);
    }
    let margin = if placed.scale < SMALLEST_GRID as f32 { 2 } else { 0 };
    outline(window, placed.pixel(inspector.cursor).inset(-margin), GOOD);
}

/// Returns the part of the picture that the selected node wrote or read.
fn selection(inspector: &Inspector) -> Option<Rect> {
    let playhead = &inspector.playhead;
    match (&inspector.shown, &playhead.inside) {
        (Some(shown), _) => inspector.source().filter(|it| it.0 == shown.index).map(|it| it.1),
        (None, Some(inside)) if inside.unit == Unit::Row => {
            let (row, last) = (inside.row(), inside.last_pixel());
            let width = (inside.pixels[row.end - 1] - inside.pixels[row.start]) as i32 + 1;
            Some(Rect::new(last.x + 1 - width, last.y, width, 1))
        }
        (None, _) if playhead.inside_mesh.is_some() => None,
        (None, _) => playhead.extent.map(|(area, _)| area),
    }
}

fn triangle_under_cursor(
    Inspector { writes, playhead, cursor, .. }: &Inspector,
) -> Option<&TriangleInfo> {
    let latest = writes.iter().rfind(|(number, write)| playhead.shows(*number, write, *cursor));
    latest?.1.triangle.as_ref()
}

fn outline_triangle(
    window: &mut Canvas,
    placed: PicturePlacement,
    triangle: &TriangleInfo,
    color: Color,
) {
    let mut canvas = window.clipped(placed.area(triangle.clip));
    let corners = triangle.outline.iter().map(|&it| Vec2::from(placed.corner) + it * placed.scale);
    for (width, color) in [(3.0, Color::BLACK), (1.5, color)] {
        for (from, to) in corners.clone().zip(corners.clone().cycle().skip(1)) {
            canvas.stroke_line(from, to, width, color);
        }
    }
}

fn draw_checkers(canvas: &mut Canvas) {
    let area = canvas.visible();
    for y in area.y / CHECKER..=area.bottom() / CHECKER {
        for x in area.x / CHECKER..=area.right() / CHECKER {
            let square = Rect::new(x * CHECKER, y * CHECKER, CHECKER, CHECKER);
            canvas.fill_rect(square, if (x + y) % 2 == 0 { PANEL } else { RAISED });
        }
    }
}

fn draw_grid(inspector: &Inspector, canvas: &mut Canvas, placed: PicturePlacement) {
    let (zoom, area) = (placed.scale as i32, canvas.visible());
    if zoom < SMALLEST_GRID {
        return;
    }
    let first = (area.top_left() - placed.corner) / zoom;
    let last = (Point::new(area.right(), area.bottom()) - placed.corner) / zoom;
    for x in first.x..=last.x {
        canvas.fill_rect(Rect { x: placed.corner.x + x * zoom, width: 1, ..area }, GRID);
    }
    for y in first.y..=last.y {
        canvas.fill_rect(Rect { y: placed.corner.y + y * zoom, height: 1, ..area }, GRID);
    }
    if Some(&zoom) == ZOOMS.last() {
        for at in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            draw_value(inspector, canvas, placed.pixel(at.into()), at.into());
        }
    }
}

fn draw_value(inspector: &Inspector, canvas: &mut Canvas, cell: Rect, at: Point) {
    let value = value_at(inspector, at);
    let top = cell.center() - Point::new(0, LINE / 2);
    let behind = canvas.pixel(cell.intersection(canvas.visible()).center());
    let [_, red, green, blue] = behind.unwrap_or_default().channels().map(u32::from);
    let is_bright = 3 * red + 6 * green + blue > 1280;
    let ink = if is_bright { Color::BLACK } else { Color::WHITE };
    let style = TextStyle::new(ink).align(Align::Center).wrap(cell.width - 8);
    canvas.draw_text(top, value.trim_start_matches("0x"), style);
}

/// Returns the value of a pixel as text: a colour in hexadecimal, or the number in a buffer.
pub fn value_at(inspector: &Inspector, at: Point) -> String {
    let buffer = inspector.shown.as_ref().and_then(|shown| inspector.buffers.get(shown.index));
    let color = || inspector.picture().pixel(at).map(|color| format!("{color:?}"));
    buffer.and_then(|(_, buffer)| buffer.number(at)).or_else(color).unwrap_or_default()
}

/// Draws an outline around `area`. The outline has black edges, so it is visible on any colour.
pub fn outline(canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.stroke_rect(area.inset(-3), 3, Color::BLACK);
    canvas.stroke_rect(area.inset(-2), 1, color);
}
