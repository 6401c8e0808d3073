//! Draws the marks over the board: crosses on lost boxes, and the hint.

use gamelib::ui::palette::{CYAN, INK, PAPER};
use gamelib::{Canvas, Circle, Framework, Vec2, math};

use super::layout::Layout;
use crate::sokoban::hint::Advice;
use crate::sokoban::play::Play;
use crate::sokoban::rules::Push;

/// On smaller squares, the marks stop shrinking and the player gets a ring.
const SMALL_SIDE: i32 = 12;
const NUDGE_RADIANS_A_FRAME: f32 = 0.15;

pub fn draw(canvas: &mut Canvas, play: &Play, layout: Layout) {
    let middle = |cell| layout.middle(layout.piece(play, cell));
    if layout.side < SMALL_SIDE {
        canvas.stroke_circle(
            Circle::new(middle(play.board.player()), SMALL_SIDE as f32),
            2.0,
            PAPER,
        );
    } else {
        for &cell in &play.stuck {
            draw_cross(canvas, middle(cell), layout.side as f32);
        }
    }
    if let Some(Advice::Push(Push { from, direction })) = play.hint.advice {
        let size = layout.side.max(2 * SMALL_SIDE) as f32;
        let nudge = math::sin(Framework::instance().frame() as f32 * NUDGE_RADIANS_A_FRAME);
        let ahead = Vec2::from(direction.offset()) * size;
        draw_arrow(canvas, middle(from) + ahead * (0.1 + 0.07 * nudge), ahead);
    }
}

/// A lost box is also red, but colour-blind players need the cross to recognise it.
fn draw_cross(canvas: &mut Canvas, middle: Vec2, size: f32) {
    for (width, color) in [(0.16, INK), (0.09, PAPER)] {
        for arm in [Vec2::new(0.14, 0.14) * size, Vec2::new(0.14, -0.14) * size] {
            canvas.stroke_line(middle - arm, middle + arm, width * size, color);
        }
    }
}

fn draw_arrow(canvas: &mut Canvas, middle: Vec2, ahead: Vec2) {
    let (tip, side) = (middle + ahead * 0.3, Vec2::new(ahead.y, ahead.x) * 0.22);
    let barb = tip - ahead * 0.22;
    for (width, color) in [(0.2, INK), (0.12, CYAN)] {
        for tail in [middle - ahead * 0.25, barb + side, barb - side] {
            canvas.stroke_line(tail, tip, width * ahead.length(), color);
        }
    }
}
