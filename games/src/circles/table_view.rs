//! Draws the table, the cue, the aiming guide and the scores.

use gamelib::ui::palette::{DUSK, GOLD, GREEN, INK, MIST, PAPER, RED};
use gamelib::{
    Align, Canvas, Circle, Device, Filter, Framework, Point, Rect, Result, Sprite, TextStyle,
    Texture, Transform, Vec2,
};

use super::layout::{power_meter, spin_button};
use super::rules::billiards::{Billiards, Shot, Spin};
use super::rules::table::{BALL_RADIUS, CLOTH, HEAD_SPOT, TABLE};
use crate::ui::{draw_stat, is_compact, texture};

/// How far the cue is drawn back at full power, in pixels.
const BACKSWING: f32 = 55.0;
/// The length of the line that shows where the struck ball will go, for a straight hit.
const GUIDE_LENGTH: f32 = 90.0;

pub struct TableView {
    /// The top-left quarter of the table. The other quarters are its mirror images.
    quarter: Texture,
    /// The picture of the cue, with its tip at the right.
    cue: Texture,
}

impl TableView {
    pub fn new() -> Result<Self> {
        Ok(Self { quarter: texture!("circles/table")?, cue: texture!("circles/cue")? })
    }

    pub fn draw_table(&self, canvas: &mut Canvas) {
        let (quarter, middle) = (self.quarter.image(), TABLE.center());
        for (x, flip_x) in [(TABLE.x, false), (middle.x, true)] {
            for (y, flip_y) in [(TABLE.y, false), (middle.y, true)] {
                canvas.blit(Sprite::new(&quarter).flip_x(flip_x).flip_y(flip_y), (x, y));
            }
        }
        canvas.fill_rect(Rect { x: HEAD_SPOT.x as i32, width: 1, ..CLOTH }, PAPER.with_alpha(35));
    }

    pub fn draw_cue(&self, canvas: &mut Canvas, cue_ball: Vec2, shot: Shot) {
        let image = self.cue.image();
        let cue = Sprite::new(&image).filter(Filter::Bilinear);
        let back = BALL_RADIUS + 2.0 + BACKSWING * shot.power;
        let pivot = (image.width() as f32 + back, image.height() as f32 / 2.0);
        let place = |at: Vec2| Transform::at(at).pivot(pivot).rotated(shot.angle);
        canvas.blit_transformed(cue.tint(INK).opacity(80), place(cue_ball + Vec2::new(4.0, 7.0)));
        canvas.blit_transformed(cue, place(cue_ball));
    }
}

/// Draws the cue ball's path to its first hit, and the directions of both balls after it.
pub fn draw_guide(canvas: &mut Canvas, game: &Billiards, shot: Shot) {
    let Some((ghost, target)) = game.preview(shot.angle) else { return };
    let (ahead, faint) = (Vec2::from_angle(shot.angle), PAPER.with_alpha(120));
    if game.cue_ball().distance(ghost) > 2.0 * BALL_RADIUS {
        let gap = ahead * BALL_RADIUS;
        canvas.stroke_line(game.cue_ball() + gap, ghost - gap, 1.2, faint);
    }
    canvas.stroke_circle(Circle::new(ghost, BALL_RADIUS), 1.5, PAPER.with_alpha(200));
    if let Some(target) = target {
        // The struck ball takes the part of the velocity along the contact; the rest stays.
        let normal = (target.center - ghost).normalized();
        let taken = normal * ahead.dot(normal);
        let rim = target.center + normal * BALL_RADIUS;
        canvas.stroke_line(rim, rim + taken * GUIDE_LENGTH, 2.0, GOLD);
        canvas.stroke_line(ghost, ghost + (ahead - taken) * GUIDE_LENGTH, 1.2, faint);
    }
}

pub fn draw_ball_in_hand(canvas: &mut Canvas, game: &Billiards) {
    canvas.fill_rect(Rect { width: HEAD_SPOT.x as i32 - CLOTH.x, ..CLOTH }, PAPER.with_alpha(25));
    let color = if game.can_place() { GOLD } else { RED };
    canvas.stroke_circle(Circle::new(game.cue_ball(), BALL_RADIUS + 5.0), 2.0, color);
}

/// Draws the notice of a scratch where the shot's controls usually are.
pub fn draw_scratch(canvas: &mut Canvas) {
    let message = "Scratch! That costs a shot. Put the cue ball down behind the line.";
    let (meter, style) = (power_meter(), TextStyle::new(GOLD));
    match is_compact() {
        true => {
            canvas.draw_text((meter.x, 3), message, style.wrap(spin_button().right() - meter.x))
        }
        false => {
            canvas.draw_text((TABLE.center().x, meter.y + 2), message, style.align(Align::Center))
        }
    }
}

/// The power and the spin that the next shot will have.
pub fn draw_stroke(canvas: &mut Canvas, shot: Shot) {
    let (meter, button) = (power_meter(), spin_button());
    canvas.fill_rounded_rect(meter.inset(-3), 4.0, DUSK);
    let filled = Rect { width: (meter.width as f32 * shot.power) as i32, ..meter };
    let end = |x: i32| Vec2::new(x as f32, 0.0);
    canvas.fill_gradient(filled, (end(meter.x), GREEN), (end(meter.right()), RED));

    let (name, height) = match shot.spin {
        Spin::Follow => ("follow", -7.0),
        Spin::Center => ("none", 0.0),
        Spin::Draw => ("draw", 7.0),
    };
    let ball = if is_compact() { button.center().x } else { button.x + 22 };
    let ball = Vec2::from(Point::new(ball, button.center().y));
    canvas.fill_rounded_rect(button, 8.0, DUSK);
    canvas.fill_circle(Circle::new(ball, 14.0), PAPER);
    canvas.fill_circle(Circle::new(ball + Vec2::new(0.0, height), 4.0), RED);

    let spin = format!("SPIN: {name}");
    if is_compact() {
        canvas.draw_text((meter.x, 2), "POWER", MIST);
        return canvas.draw_text(
            (meter.right(), 2),
            &spin,
            TextStyle::new(PAPER).align(Align::Right),
        );
    }
    canvas.draw_text((CLOTH.x, meter.y + 2), "POWER", MIST);
    canvas.draw_text((button.x + 48, meter.y + 2), &spin, PAPER);
    if Framework::instance().input().device() == Device::Keyboard {
        canvas.draw_text((meter.right() + 12, meter.y + 2), "or drag the mouse", MIST);
    }
}

pub fn draw_scores(canvas: &mut Canvas, game: &Billiards, best: Option<u32>) {
    let best = best.map_or("-".into(), |best| best.to_string());
    let ([shots_x, par_x, best_x], top) = match is_compact() {
        true => ([8, 100, 152], 2),
        false => ([CLOTH.x, CLOTH.right() - 70, CLOTH.right()], 16),
    };
    draw_stat(canvas, Point::new(shots_x, top), Align::Left, "SHOTS", game.shots);
    draw_stat(canvas, Point::new(par_x, top), Align::Right, "PAR", game.rack.par());
    draw_stat(canvas, Point::new(best_x, top), Align::Right, "BEST", &best);
}
