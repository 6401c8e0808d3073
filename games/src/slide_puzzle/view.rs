//! The pixels. There is one picture: a piece is the rectangle of its home, blitted where it is now.

use gamelib::{
    Align, BlendMode, Canvas, Filter, Framework, Image, Point, Rect, Sprite, TextStyle, Transform,
    Vec2,
};

use super::attempt::Attempt;
use super::picture::{Picture, SIDE, THUMBNAIL_SIDE};
use super::rules::Board;
use super::saves::{Score, Settings};
use crate::ui::palette::{BROWN, GOLD, INK, MIST, NIGHT, PAPER, SAND};
use crate::ui::{ButtonLook, draw_backdrop, draw_button, draw_keys, draw_panel, draw_stat};

const BOARD: Rect = Rect::new(44, 45, SIDE as i32, SIDE as i32);
pub const THUMBNAIL: Rect = Rect::new(594, 51, THUMBNAIL_SIDE as i32, THUMBNAIL_SIDE as i32);
const PANEL: Rect = Rect::new(572, 29, 204, 512);
const FRAME_WIDTH: i32 = 16;
const BEVEL_WIDTH: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Numbers,
    Menu,
}

const BUTTONS: [(Button, &str, Rect); 2] = [
    (Button::Numbers, "Numbers", Rect::new(594, 447, 160, 32)),
    (Button::Menu, "Menu", Rect::new(594, 487, 160, 32)),
];

impl Button {
    pub fn at(point: Point) -> Option<Self> {
        BUTTONS.iter().find(|(.., area)| area.contains(point)).map(|&(button, ..)| button)
    }
}

/// The column and row under a point of the screen.
pub fn cell_at(point: Point, size: usize) -> Option<Point> {
    let (inside, side) = (point - BOARD.top_left(), BOARD.width / size as i32);
    BOARD.contains(point).then(|| Point::new(inside.x / side, inside.y / side))
}

/// The pixels of a cell, counted from the corner of the board or of the picture.
fn cell_area(cell: impl Into<Vec2>, size: usize) -> Rect {
    let side = BOARD.width / size as i32;
    Rect::new(0, 0, side, side).moved((cell.into() * side as f32).round())
}

/// The picture across the whole screen, cut as the puzzle will be.
pub fn draw_title_backdrop(canvas: &mut Canvas, picture: &Image, size: usize) {
    let screen = canvas.bounds();
    let scale = screen.width as f32 / BOARD.width as f32;
    let sprite = Sprite::new(picture).mode(BlendMode::Opaque).filter(Filter::Bilinear);
    canvas.blit_transformed(sprite, Transform::at(screen.center()).scaled(scale));
    for cut in 1..size as i32 {
        let at = Point::new(screen.width * cut / size as i32, screen.height * cut / size as i32);
        canvas.fill_rect(Rect { x: at.x - 1, width: 3, ..screen }, INK.with_alpha(120));
        canvas.fill_rect(Rect { y: at.y - 1, height: 3, ..screen }, INK.with_alpha(120));
    }
    canvas.fill_rect(screen, INK.with_alpha(70));
}

pub fn draw_table(canvas: &mut Canvas, picture: &Picture, attempt: &Attempt, settings: Settings) {
    draw_backdrop(canvas);
    let frame = BOARD.inset(-FRAME_WIDTH);
    canvas.fill_rounded_rect(frame.inset(-3).moved((0, 4)), 13.0, INK.with_alpha(90));
    canvas.fill_rounded_rect(frame, 10.0, BROWN.lerp(SAND, 0.4));
    canvas.fill_rounded_rect(frame.inset(2).moved((1, 1)), 9.0, BROWN);
    canvas.fill_rect(BOARD.inset(-3), BROWN.lerp(INK, 0.6));
    canvas.fill_rect(BOARD, NIGHT);
    draw_pieces(&mut canvas.sub_canvas(BOARD), &picture.whole, attempt, settings);
    draw_side_panel(canvas, &picture.thumbnail, attempt);
    let arrows = format!("move {}", settings.arrows.name());
    let keys = [("Click", "slide"), ("Space", "peek"), ("N", "numbers"), ("Esc", "pause")];
    draw_keys(canvas, &[&[("←↑↓→", arrows.as_str())], &keys[..]].concat());
}

fn draw_pieces(canvas: &mut Canvas, picture: &Image, attempt: &Attempt, settings: Settings) {
    let board = attempt.board();
    let home_area = |home| cell_area(board.position(home), board.size());
    // As the last piece fades in, the cuts and the numbers fade out.
    let last_opacity = (attempt.wholeness() * 255.0) as u8;
    let cut_opacity = 255 - last_opacity;
    let last = home_area(board.last());
    canvas.blit(Sprite::new(picture).source(last).opacity(last_opacity), last.top_left());
    for (home, cell) in attempt.pieces() {
        let area = cell_area(cell, board.size());
        canvas.blit(Sprite::new(picture).source(home_area(home)), area.top_left());
        draw_bevel(canvas, area, cut_opacity);
        if settings.is_numbered {
            let tag = Rect::new(area.x + 5, area.y + 5, 26, 20);
            let style = TextStyle::new(PAPER.faded(cut_opacity)).align(Align::Center);
            canvas.fill_rect(tag, INK.with_alpha(190).faded(cut_opacity));
            canvas.draw_text((tag.center().x, tag.y + 1), &(home + 1).to_string(), style);
        }
    }
}

fn draw_bevel(canvas: &mut Canvas, area: Rect, opacity: u8) {
    let [light, shade] = [PAPER.with_alpha(80), INK.with_alpha(90)].map(|c| c.faded(opacity));
    let face = area.inset(1);
    let (row, column) = (Rect { height: BEVEL_WIDTH, ..face }, Rect { width: BEVEL_WIDTH, ..face });
    canvas.stroke_rect(area, 1, INK.with_alpha(200).faded(opacity));
    canvas.fill_rect(row, light);
    canvas.fill_rect(column, light);
    canvas.fill_rect(row.moved((0, face.height - BEVEL_WIDTH)), shade);
    canvas.fill_rect(column.moved((face.width - BEVEL_WIDTH, 0)), shade);
}

fn draw_side_panel(canvas: &mut Canvas, thumbnail: &Image, attempt: &Attempt) {
    draw_panel(canvas, PANEL);
    canvas.fill_rect(THUMBNAIL.inset(-2), INK);
    canvas.blit(thumbnail, THUMBNAIL.top_left());

    let (score, size, x) = (attempt.score(), attempt.board().size(), PANEL.center().x);
    draw_stat(canvas, Point::new(x, 232), Align::Center, "MOVES", &score.moves.to_string());
    draw_stat(canvas, Point::new(x, 296), Align::Center, "TIME", &score.clock());
    let best = Score::best(size).map(|best| format!("{} moves\n{}", best.moves, best.clock()));
    let centered = TextStyle::new(MIST).align(Align::Center);
    canvas.draw_text((x, 368), &format!("BEST {size} x {size}"), centered);
    canvas.draw_text((x, 388), best.as_deref().unwrap_or("none yet"), centered.color(GOLD));

    let pointed = Button::at(Framework::instance().mouse().position);
    for (button, label, area) in BUTTONS {
        let look = if pointed == Some(button) { ButtonLook::Pointed } else { ButtonLook::Plain };
        draw_button(canvas, area, label, look);
    }
}

/// The whole picture, over the pieces.
pub fn draw_peek(canvas: &mut Canvas, picture: &Image) {
    canvas.blit(picture, BOARD.top_left());
}

/// Lights up the piece under the mouse, if a click would slide it.
pub fn draw_pointed(canvas: &mut Canvas, board: &Board) {
    let pointed = cell_at(Framework::instance().mouse().position, board.size());
    if let Some(cell) = pointed.filter(|&cell| board.can_slide(cell) && !board.is_solved()) {
        canvas.stroke_rect(cell_area(cell, board.size()).moved(BOARD.top_left()), 3, GOLD);
    }
}
