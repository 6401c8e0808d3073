//! The bar along the bottom of every screen that says which keys do what.

use gamelib::{Canvas, Point, Rect, TextStyle, Vec2};

use super::palette::{INK, MIST, PAPER, SLATE};

/// The rows at the bottom of the screen that [`draw_keys`] covers.
pub const KEY_BAR_HEIGHT: i32 = 30;
const CAP_PADDING: i32 = 4;
const ARROW_WIDTH: i32 = 12;
const LABEL_GAP: i32 = 5;
const WIDEST_GAP: i32 = 22;

/// Draws pairs of a key and what it does, such as `("Space", "fire")` or `("←→", "turn")`.
///
/// Arrows are drawn as triangles, so a game needs no large font for them.
#[track_caller]
pub fn draw_keys(canvas: &mut Canvas, keys: &[(&str, &str)]) {
    let screen = canvas.bounds();
    let bar = Rect { y: screen.height - KEY_BAR_HEIGHT, height: KEY_BAR_HEIGHT, ..screen };
    canvas.fill_rect(bar, INK.with_alpha(225));

    let pair_width =
        |&(key, action): &(&str, &str)| cap_width(key) + LABEL_GAP + text_width(action);
    let (total, count) = (keys.iter().map(pair_width).sum::<i32>(), keys.len() as i32);
    let gap = ((bar.width - total) / (count + 1)).clamp(0, WIDEST_GAP);
    let mut x = (bar.width - total - gap * (count - 1)) / 2;
    for pair @ &(key, action) in keys {
        let cap = Rect::new(x, bar.y + 5, cap_width(key), 20);
        canvas.fill_rounded_rect(cap, 4.0, SLATE);
        draw_key_name(canvas, cap.top_left() + Point::new(CAP_PADDING, 1), key);
        canvas.draw_text((cap.right() + LABEL_GAP, cap.y + 1), action, MIST);
        x += pair_width(pair) + gap;
    }
}

#[track_caller]
fn draw_key_name(canvas: &mut Canvas, mut pen: Point, name: &str) {
    for symbol in name.chars() {
        if let Some(ahead) = arrow(symbol) {
            let center = Vec2::from(pen + Point::new(ARROW_WIDTH / 2, 9));
            let (back, side) = (center - ahead * 4.0, Vec2::new(ahead.y, ahead.x) * 5.0);
            canvas.fill_triangle([center + ahead * 5.0, back + side, back - side], PAPER);
        } else {
            canvas.draw_text(pen, symbol.encode_utf8(&mut [0; 4]), PAPER);
        }
        pen.x += symbol_width(symbol);
    }
}

fn arrow(symbol: char) -> Option<Vec2> {
    let directions = [('←', (-1.0, 0.0)), ('→', (1.0, 0.0)), ('↑', (0.0, -1.0)), ('↓', (0.0, 1.0))];
    directions.into_iter().find(|(arrow, _)| *arrow == symbol).map(|(_, ahead)| ahead.into())
}

fn symbol_width(symbol: char) -> i32 {
    arrow(symbol).map_or_else(|| text_width(symbol.encode_utf8(&mut [0; 4])), |_| ARROW_WIDTH)
}

fn cap_width(key: &str) -> i32 {
    key.chars().map(symbol_width).sum::<i32>() + 2 * CAP_PADDING
}

fn text_width(text: &str) -> i32 {
    TextStyle::new(PAPER).measure(text).width
}
