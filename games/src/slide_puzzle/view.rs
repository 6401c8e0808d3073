//! Draws the puzzle. A piece is the part of the picture at its home, blitted to where it is now.

use gamelib::ui::draw_panel;
use gamelib::ui::palette::{BROWN, GOLD, INK, MIST, NIGHT, PAPER, SAND};
use gamelib::{
    Align, BlendMode, Canvas, Filter, Framework, Image, Point, Rect, Sprite, TextStyle, Transform,
    Vec2,
};

use super::attempt::Attempt;
use super::layout::Layout;
use super::picture::{Picture, SIDE};
use super::rules::Board;
use super::saves::{Score, Settings};
use crate::ui::{ButtonLook, draw_backdrop, draw_button, draw_stat};

const BEVEL_WIDTH: i32 = 2;

/// The area of a cell inside `square`, which is the board or the picture.
fn cell_area(cell: impl Into<Vec2>, size: usize, square: Rect) -> Rect {
    let side = square.width / size as i32;
    Rect::new(0, 0, side, side).moved((cell.into() * side as f32).round())
}

/// Blits a part of the picture. On a phone, the part is also scaled.
#[track_caller]
fn draw_part(canvas: &mut Canvas, picture: &Image, part: Rect, area: Rect, opacity: u8) {
    let sprite = Sprite::new(picture).source(part).opacity(opacity);
    match part.width == area.width {
        true => canvas.blit(sprite, area.top_left()),
        false => canvas.blit_stretched(sprite.filter(Filter::Bilinear), area),
    }
}

/// Draws the picture across the whole screen, with the cuts that the puzzle will have.
pub fn draw_title_backdrop(canvas: &mut Canvas, picture: &Image, size: usize) {
    let screen = canvas.bounds();
    let scale = screen.width.max(screen.height) as f32 / SIDE as f32;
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
    let layout @ Layout { board, frame, .. } = Layout::now();
    canvas.fill_rounded_rect(frame.inset(-3).moved((0, 4)), 13.0, INK.with_alpha(90));
    canvas.fill_rounded_rect(frame, 10.0, BROWN.lerp(SAND, 0.4));
    canvas.fill_rounded_rect(frame.inset(2).moved((1, 1)), 9.0, BROWN);
    canvas.fill_rect(board.inset(-3), BROWN.lerp(INK, 0.6));
    canvas.fill_rect(board, NIGHT);
    draw_pieces(&mut canvas.sub_canvas(board), &picture.whole, attempt, settings);
    draw_side_panel(canvas, &layout, &picture.thumbnail, attempt);
}

fn draw_pieces(canvas: &mut Canvas, picture: &Image, attempt: &Attempt, settings: Settings) {
    let board = &attempt.board;
    let home_area = |home| cell_area(board.position(home), board.size(), picture.bounds());
    let square = canvas.bounds();
    // As the last piece fades in, the cuts and the numbers fade out.
    let last_opacity = (attempt.last_piece_opacity() * 255.0) as u8;
    let cut_opacity = 255 - last_opacity;
    let last = cell_area(board.position(board.last()), board.size(), square);
    draw_part(canvas, picture, home_area(board.last()), last, last_opacity);
    for (home, cell) in attempt.pieces() {
        let area = cell_area(cell, board.size(), square);
        draw_part(canvas, picture, home_area(home), area, 255);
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

fn draw_side_panel(canvas: &mut Canvas, layout: &Layout, thumbnail: &Image, attempt: &Attempt) {
    draw_panel(canvas, layout.panel);
    canvas.fill_rect(layout.thumbnail.inset(-2), INK);
    draw_part(canvas, thumbnail, thumbnail.bounds(), layout.thumbnail, 255);

    let (score, size, [moves, time, record]) =
        (attempt.score, attempt.board.size(), layout.figures);
    draw_stat(canvas, moves, Align::Center, "MOVES", score.moves);
    draw_stat(canvas, time, Align::Center, "TIME", score.clock());
    let best = Score::best(size).map(|best| format!("{} moves\n{}", best.moves, best.clock()));
    let centered = TextStyle::new(MIST).align(Align::Center);
    canvas.draw_text(record, &format!("BEST {size} x {size}"), centered);
    let below = record + Point::new(0, 20);
    canvas.draw_text(below, best.as_deref().unwrap_or("none yet"), centered.color(GOLD));

    let pointed = layout.button_at(Framework::instance().mouse().position);
    for &(button, label, area) in layout.buttons {
        let look = if pointed == Some(button) { ButtonLook::Pointed } else { ButtonLook::Plain };
        draw_button(canvas, area, label, look);
    }
}

/// Draws the whole picture over the pieces.
pub fn draw_peek(canvas: &mut Canvas, picture: &Image) {
    draw_part(canvas, picture, picture.bounds(), Layout::now().board, 255);
}

/// Lights up the piece under the mouse, if a click would slide it.
pub fn draw_pointed(canvas: &mut Canvas, board: &Board) {
    let layout = Layout::now();
    let pointed = layout.cell_at(Framework::instance().mouse().position, board.size());
    if let Some(cell) = pointed.filter(|&cell| board.can_slide(cell) && !board.is_solved()) {
        let area = cell_area(cell, board.size(), layout.board).moved(layout.board.top_left());
        canvas.stroke_rect(area, 3, GOLD);
    }
}
