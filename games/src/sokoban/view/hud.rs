//! The figures above the board, and the message and keys below it.

use std::f32::consts::PI;

use gamelib::{Align, Canvas, Color, Point, Rect, TextStyle, Vec2};

use super::{BOARD_AREA, SCREEN};
use crate::sokoban::hint::Advice;
use crate::sokoban::play::Play;
use crate::sokoban::progress::Score;
use crate::ui::palette::{CYAN, GOLD, INK, MIST, PAPER, RED, SLATE};
use crate::ui::{draw_keys, draw_stat};

pub const MENU_BUTTON: Rect = Rect::new(904, 12, 40, 36);
const BAR: Rect = Rect { height: 60, ..SCREEN };
const TITLE_WIDTH: i32 = 400;
const KEYS: [(&str, &str); 8] = [
    ("←↑↓→", "walk"),
    ("Backspace", "undo"),
    ("Enter", "redo"),
    ("R", "restart"),
    ("Space", "hint"),
    ("F", "flat"),
    ("Click", "go"),
    ("Esc", "menu"),
];

/// What is shown of a level that does not change while it is played.
pub struct Heading {
    pub number: usize,
    pub count: usize,
    pub title: String,
    pub best: Option<Score>,
    pub par: Option<usize>,
}

pub fn draw_hud(canvas: &mut Canvas, heading: &Heading, play: &Play) {
    let board = &play.board;
    canvas.fill_rect(BAR, INK.with_alpha(150));
    canvas.draw_text((16, 6), &format!("LEVEL {} OF {}", heading.number, heading.count), MIST);
    let large = TextStyle::new(GOLD).zoom(2);
    match large.measure(&heading.title).width <= TITLE_WIDTH {
        true => canvas.draw_text((16, 22), &heading.title, large),
        false => canvas.draw_text((16, 30), &shortened(&heading.title, TITLE_WIDTH), GOLD),
    };

    let best = heading.best.map(|best| format!("{}/{}", best.moves, best.pushes));
    let stats = [
        (470, "MOVES", Some(board.history().len().to_string())),
        (570, "PUSHES", Some(board.pushes().to_string())),
        (670, "PAR", heading.par.map(|pushes| pushes.to_string())),
        (805, "BEST", best),
    ];
    for (x, label, value) in stats {
        draw_stat(canvas, Point::new(x, 6), Align::Center, label, value.as_deref().unwrap_or("-"));
    }
    canvas.fill_rounded_rect(MENU_BUTTON, 6.0, SLATE);
    for y in [10, 17, 24] {
        canvas.fill_rect(Rect::new(10, y, 20, 3).moved(MENU_BUTTON.top_left()), PAPER);
    }

    let (message, color) = message(play);
    let below_board = (SCREEN.center().x, BOARD_AREA.bottom() + 5);
    canvas.draw_text(below_board, message, TextStyle::new(color).align(Align::Center));
    draw_keys(canvas, &KEYS);
}

fn message(play: &Play) -> (&'static str, Color) {
    let has_pushed = play.board.pushes() > 0;
    match play.hint.advice() {
        Some(Advice::Searching) => ("Looking for a solution, for ten seconds at most...", CYAN),
        Some(Advice::Push(_)) => {
            ("Push the marked box, or press Space again to have it done.", CYAN)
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
