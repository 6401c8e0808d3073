//! Blending into an image, whose pixels may be transparent themselves.

use crate::color::Color;
use crate::raster::brush::BlendMode;

/// Gives the new colour of an image's pixel, after `src` is drawn on it. This is the "over"
/// operator. It is a weighted average: each colour's weight is how much of that colour we see.
///
/// If `dst` is opaque, the result is the same as on the screen.
pub fn onto_image(src: Color, dst: Color, mode: BlendMode) -> Color {
    if src.alpha() == 0 {
        return dst;
    }
    let (src, shows_through) = match mode {
        BlendMode::Opaque | BlendMode::AlphaTest | BlendMode::Alpha => (src, 255 - src.alpha()),
        BlendMode::Additive => (src, 255),
        BlendMode::Multiply => (product(src, dst), 255 - src.alpha()),
    };
    let above = i32::from(src.alpha()) * 255;
    let below = i32::from(dst.alpha()) * i32::from(shows_through);
    let total = (above + below).min(255 * 255);
    Color::argb(
        divide(total, 255),
        divide(i32::from(src.red()) * above + i32::from(dst.red()) * below, total),
        divide(i32::from(src.green()) * above + i32::from(dst.green()) * below, total),
        divide(i32::from(src.blue()) * above + i32::from(dst.blue()) * below, total),
    )
}

/// Multiplies `src` by the colour that `dst` has on a white background. So a transparent `dst` does
/// not change `src`. The result has the alpha of `src`.
fn product(src: Color, dst: Color) -> Color {
    let alpha = i32::from(dst.alpha());
    let channel = |src_channel: u8, dst_channel: u8| {
        let on_white = divide(i32::from(dst_channel) * alpha + 255 * (255 - alpha), 255);
        divide(i32::from(src_channel) * i32::from(on_white), 255)
    };
    let red = channel(src.red(), dst.red());
    let green = channel(src.green(), dst.green());
    let blue = channel(src.blue(), dst.blue());
    Color::argb(src.alpha(), red, green, blue)
}

/// Gives `sum / total` as a channel, rounded to the nearest whole number.
pub fn divide(sum: i32, total: i32) -> u8 {
    ((sum + total / 2) / total.max(1)).min(255) as u8
}
