//! The billiard table, its balls and cue, and the marbles of the box.

#[allow(dead_code, reason = "the picture needs only the table's shape")]
#[path = "../../../games/src/circles/rules/table.rs"]
mod table;

use gamelib::{Align, Circle, Color, Image, Point, Rect, TextStyle, Vec2, math};

use crate::paint::{ball, centered, drawn, lit, noise, shaded, sheet};
use crate::palette::*;
use table::{BALL_RADIUS, CLOTH, TABLE};

/// The side of a face and of a cell of lighting, in pixels.
const CELL: usize = 32;
/// From the edge of the cloth to the wood, in pixels.
const CUSHION: f32 = 13.0;

pub fn pictures() -> crate::Pictures {
    let faces: Vec<Image> = (0..16).map(face).collect();
    vec![
        ("table", table_quarter()),
        ("cue", cue()),
        ("faces", sheet(&faces, faces.len())),
        ("lighting", sheet(&[shadow(), gloss()], 2)),
        ("marbles", marbles()),
    ]
}

/// The table is drawn from the outline that the balls bounce off, so the two always match.
fn table_quarter() -> Image {
    let (outline, pockets) = (table::outline(), table::pockets());
    shaded(TABLE.width as usize / 2, TABLE.height as usize / 2, |at| {
        let at = at + TABLE.top_left().into();
        let from_hole = |pocket: &Circle| pocket.center.distance(at) - pocket.radius;
        let hole = pockets.iter().map(from_hole).fold(f32::MAX, f32::min);
        let past_cushion = outside(CLOTH, 0.0, at) - CUSHION;
        let from_rim = -outside(TABLE, 26.0, at);
        let room = depth_inside(&outline, at);
        if from_rim < 0.0 {
            Color::TRANSPARENT
        } else if hole < 0.0 {
            Color::BLACK.lerp(NIGHT, 1.0 + hole / 7.0)
        } else if past_cushion > 0.0 && hole < 6.0 {
            lit(GOLD.lerp(BROWN, 0.35), 0.25 - (hole - 3.0).abs() * 0.22)
        } else if past_cushion > 0.0 {
            wood(at, past_cushion, from_rim)
        } else if room < 0.0 {
            lit(FOREST.lerp(GREEN, (0.3 + room / 12.0).max(0.0)), room / 50.0)
        } else {
            let from_lamp = at.distance(CLOTH.center().into()) / 400.0;
            let cloth = FOREST.lerp(CYAN, 0.1).lerp(lit(FOREST, -0.15), from_lamp * from_lamp);
            lit(cloth, -0.45 * (1.0 - room / 7.0).max(0.0))
        }
    })
}

fn wood(at: Vec2, past_cushion: f32, from_rim: f32) -> Color {
    let in_cloth = at - CLOTH.top_left().into();
    let is_long_rail = in_cloth.y < in_cloth.x;
    let along = if is_long_rail { in_cloth.x } else { in_cloth.y };
    // The sights divide the length into eight and the width into four.
    let pitch = CLOTH.width as f32 / 8.0;
    let sight = (along - (along / pitch).round().max(1.0) * pitch).abs();
    if sight + (past_cushion - 14.0).abs() < 4.0 {
        return PAPER.lerp(SAND, 0.3);
    }
    let grain = noise(Vec2::new(along / 70.0, past_cushion / 1.6), 3);
    let bevel = (1.0 - from_rim / 5.0).max(1.0 - past_cushion / 2.5).max(0.0);
    lit(lit(BROWN.lerp(RED, 0.08), -0.3 * grain), -0.5 * bevel)
}

/// How far `at` is outside a rectangle with rounded corners; negative inside.
fn outside(rect: Rect, radius: f32, at: Vec2) -> f32 {
    let offset = at - rect.center().into();
    let x = offset.x.abs() - rect.width as f32 / 2.0 + radius;
    let y = offset.y.abs() - rect.height as f32 / 2.0 + radius;
    Vec2::new(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - radius
}

/// How far `at` is inside a closed outline; negative outside.
fn depth_inside(outline: &[Vec2], at: Vec2) -> f32 {
    let (mut nearest, mut sign) = (f32::MAX, -1.0);
    for (&start, &end) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (edge, offset) = (end - start, at - start);
        let foot = edge * (offset.dot(edge) / edge.dot(edge)).clamp(0.0, 1.0);
        nearest = nearest.min(offset.distance(foot));
        if (start.y > at.y) != (end.y > at.y) && offset.x < offset.y / edge.y * edge.x {
            sign = -sign;
        }
    }
    sign * nearest
}

fn cue() -> Image {
    const LENGTH: f32 = 300.0;
    shaded(LENGTH as usize + 2, 12, |at| {
        let from_tip = LENGTH + 1.0 - at.x;
        let across = (at.y - 6.0) / math::lerp(2.0, 4.6, from_tip / LENGTH);
        if across.abs() > 1.0 || !(0.0..LENGTH).contains(&from_tip) {
            return Color::TRANSPARENT;
        }
        // Each colour ends at this distance from the tip.
        let ends = [3.0, 12.0, 175.0, 180.0, 225.0, 285.0, 289.0];
        let colors = [BLUE, PAPER, SAND, GOLD, BROWN, DUSK, GOLD, INK];
        let color = colors[ends.partition_point(|&end| end <= from_tip)];
        lit(color, 0.2 - 0.65 * across * across)
    })
}

/// The cue ball has a red dot to show its spin. From 9 on, the balls are striped.
fn face(number: usize) -> Image {
    let colors = [GOLD, BLUE, RED, VIOLET, ORANGE, GREEN, BROWN.lerp(RED, 0.25), NIGHT];
    drawn(CELL, CELL, |canvas| {
        let (all, middle) = (canvas.bounds(), canvas.bounds().center());
        canvas.clear(PAPER);
        if number == 0 {
            return canvas.fill_circle(Circle::new(middle, 11.0), RED);
        }
        let stripe = Rect::centered_at(middle, all.width, 80);
        canvas.fill_rect(if number > 8 { stripe } else { all }, colors[(number - 1) % 8]);
        canvas.fill_circle(Circle::new(middle, 34.0), PAPER);
        let zoom = if number < 10 { 4 } else { 3 };
        for thicken in [-1, 0, 1] {
            let style = TextStyle::new(INK).zoom(zoom).align(Align::Center);
            canvas.draw_text(middle + Point::new(thicken, -8 * zoom), &number.to_string(), style);
        }
    })
}

/// A cell whose colour depends on the offset from its middle, in radii of a ball.
fn around_ball(color_at: impl Fn(Vec2) -> Color) -> Image {
    centered(CELL, CELL, |at| color_at(at / BALL_RADIUS))
}

fn shadow() -> Image {
    around_ball(|offset| INK.with_alpha((((1.25 - offset.length()) * 2.2).min(1.0) * 120.0) as u8))
}

/// Shade and a highlight, clear elsewhere, to lay over a ball of any colour.
fn gloss() -> Image {
    around_ball(|offset| {
        let flatness = 1.0 - offset.dot(offset);
        if flatness < 0.0 {
            return Color::TRANSPARENT;
        }
        let facing_light = offset.dot(Vec2::new(-0.45, -0.55)) + flatness.sqrt() * 0.7;
        match facing_light > 0.8 {
            true => Color::WHITE.with_alpha((math::pow(facing_light, 45.0) * 290.0) as u8),
            false => INK.with_alpha(((0.8 - facing_light) * 135.0) as u8),
        }
    })
}

/// One ball at each of six sizes, each half the last, with a clear pixel around it.
fn marbles() -> Image {
    let sizes = [128, 64, 32, 16, 8, 4];
    let mut row = Image::new(sizes.iter().map(|size| size + 2).sum(), sizes[0] + 2);
    let mut x = 1;
    for size in sizes {
        let radius = size as f32 / 2.0;
        let marble = shaded(size, size, |at| ball(Color::WHITE, at / radius - Vec2::new(1.0, 1.0)));
        row.canvas().blit(&marble, (x, 1));
        x += size as i32 + 2;
    }
    row
}
