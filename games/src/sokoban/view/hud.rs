//! Draws the numbers above the board, and the message below it.

use std::f32::consts::PI;

use gamelib::ui::palette::{CYAN, GOLD, INK, MIST, PAPER, RED, SLATE};
use gamelib::{Align, Canvas, Color, Point, Rect, TextStyle, Vec2};

use crate::sokoban::hint::Advice;
use crate::sokoban::play::Play;
use crate::sokoban::progress::Score;
use crate::ui::{draw_stat, is_compact, room_below};

/// The area between the numbers and the message. The largest level fits at two pixels a square.
const BOARD_AREA: Rect = Rect::new(16, 68, 928, 514);
const MENU_BUTTON: Rect = Rect::new(904, 12, 40, 36);
const BAR_HEIGHT: i32 = 60;
/// On a phone, the height of the two-line message and the width of a number, in pixels.
const MESSAGE_HEIGHT: i32 = 38;
const FIGURE_PITCH: i32 = 72;
const TITLE_WIDTH: i32 = 400;

/// The facts about a level that are shown and that do not change during play.
pub struct Heading {
    pub number: usize,
    pub count: usize,
    pub title: String,
    pub best: Option<Score>,
    pub par: Option<usize>,
}

pub fn board_area() -> Rect {
    let room = room_below(BAR_HEIGHT);
    if is_compact() {
        Rect { height: room.height - MESSAGE_HEIGHT, ..room }.inset(2)
    } else {
        BOARD_AREA
    }
}

/// On a phone, an on-screen control replaces this button.
pub fn is_on_menu_button(pixel: Point) -> bool {
    !is_compact() && MENU_BUTTON.contains(pixel)
}

pub fn draw_hud(canvas: &mut Canvas, heading: &Heading, play: &Play) {
    let (board, screen) = (&play.board, canvas.bounds());
    canvas.fill_rect(Rect { height: BAR_HEIGHT, ..screen }, INK.with_alpha(150));
    canvas.draw_text((16, 6), &format!("LEVEL {} OF {}", heading.number, heading.count), MIST);
    let large = TextStyle::new(GOLD).zoom(2);
    let room = if is_compact() { screen.width - 3 * FIGURE_PITCH - 20 } else { TITLE_WIDTH };
    match large.measure(&heading.title).width <= room {
        true => canvas.draw_text((16, 22), &heading.title, large),
        false => canvas.draw_text((16, 30), &shortened(&heading.title, room), GOLD),
    };

    let best = heading.best.map(|best| format!("{}/{}", best.moves, best.pushes));
    let figures = [
        ("MOVES", Some(board.history().len().to_string())),
        ("PUSHES", Some(board.pushes().to_string())),
        ("PAR", heading.par.map(|pushes| pushes.to_string())),
        ("BEST", best),
    ];
    let on_phone = [5, 3, 1].map(|halves| screen.width - halves * FIGURE_PITCH / 2);
    let places: &[i32] = if is_compact() { &on_phone } else { &[470, 570, 670, 805] };
    for (&x, (label, value)) in places.iter().zip(figures) {
        draw_stat(canvas, Point::new(x, 6), Align::Center, label, value.as_deref().unwrap_or("-"));
    }
    if !is_compact() {
        canvas.fill_rounded_rect(MENU_BUTTON, 6.0, SLATE);
        for y in [10, 17, 24] {
            canvas.fill_rect(Rect::new(10, y, 20, 3).moved(MENU_BUTTON.top_left()), PAPER);
        }
    }

    let (message, color) = message(play);
    let below_board = (screen.center().x, board_area().bottom() + 5);
    let style = TextStyle::new(color).align(Align::Center).wrap(screen.width - 16);
    canvas.draw_text(below_board, message, style);
}

fn message(play: &Play) -> (&'static str, Color) {
    let has_pushed = play.board.pushes() > 0;
    match play.hint.advice {
        Some(Advice::Searching) => ("Looking for a solution, for ten seconds at most...", CYAN),
        Some(Advice::Push(_)) => {
            ("Push the marked box, or ask for the hint again to have it done.", CYAN)
        }
        Some(Advice::NoSolution) if has_pushed => {
            ("There is no solution from here. Undo, or restart.", RED)
        }
        Some(Advice::NoSolution) => ("This level has no solution.", RED),
        Some(Advice::GaveUp) => ("The search gave up. There may still be a solution.", GOLD),
        None if play.stuck.is_empty() && has_pushed => ("", MIST),
        None if play.stuck.is_empty() => {
            ("Push every box onto a goal. Boxes cannot be pulled.", MIST)
        }
        None if has_pushed => ("A crossed box can no longer reach a goal. Undo, or restart.", RED),
        None => ("A crossed box cannot reach a goal, so this level has no solution.", RED),
    }
}

/// As much of `line` as fits in `width` pixels, with dots in place of the rest.
pub fn shortened(line: &str, width: i32) -> String {
    let style = TextStyle::new(PAPER);
    match style.measure(line).width <= width {
        true => line.into(),
        false => format!("{}...", style.fit(line, width - style.measure("...").width)),
    }
}

pub fn draw_star(canvas: &mut Canvas, middle: Vec2, radius: f32, color: Color) {
    let corners: [Vec2; 10] = std::array::from_fn(|corner| {
        let reach = if corner % 2 == 0 { radius } else { 0.45 * radius };
        middle + Vec2::new(0.0, -reach).rotated(corner as f32 * PI / 5.0)
    });
    canvas.fill_polygon(&corners, color);
}
