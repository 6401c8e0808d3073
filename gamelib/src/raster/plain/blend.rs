//! The blend: how one pixel gets its new colour.
//!
//! The colour that we draw is the *source*, `src`. The colour that is already there is the
//! *destination*, `dst`. A colour has four channels from 0 to 255: alpha, red, green and blue.
//! The source's alpha says how much of the source we see: 0 means none, and 255 means all.

use super::offscreen::onto_image;
use crate::color::Color;
use crate::raster::brush::{BlendMode, Brush};
use crate::raster::sprite::Sprite;
use crate::raster::surface::Surface;

/// Blends one channel: `(src·alpha + dst·(255 − alpha)) / 255`.
///
/// Adding 127 before the division rounds the result to the nearest whole number.
///
/// ```
/// // An alpha of 51 is one fifth. One fifth of 200 plus four fifths of 100 is 120.
/// assert_eq!(gamelib::plain::mix(200, 100, 51), 120);
/// ```
pub fn mix(src: u8, dst: u8, alpha: u8) -> u8 {
    // The products do not fit in a `u8`.
    let (src, dst, alpha) = (u32::from(src), u32::from(dst), u32::from(alpha));
    ((src * alpha + dst * (255 - alpha) + 127) / 255) as u8
}

/// Returns `a · b / 255`, rounded. If `b` is 255, the result is `a`. If `b` is 128, the result is
/// about half of `a`.
fn multiply(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}

/// Returns the alpha to use for this colour in this mode.
///
/// The modes `Opaque` and `AlphaTest` need no equation of their own. They only change the alpha to
/// 255 or 0. With 255, `mix` gives the source. With 0, `mix` gives the destination.
fn alpha_for_mode(color: Color, mode: BlendMode) -> u8 {
    match mode {
        BlendMode::Opaque => 255,
        BlendMode::AlphaTest if color.alpha() >= 128 => 255,
        BlendMode::AlphaTest => 0,
        BlendMode::Alpha | BlendMode::Additive | BlendMode::Multiply => color.alpha(),
    }
}

/// Returns the new colour of a pixel of the screen, after `src` is drawn on it.
fn onto_screen(src: Color, dst: Color, mode: BlendMode) -> Color {
    let blend = |src_channel: u8, dst_channel: u8| match mode {
        BlendMode::Opaque | BlendMode::AlphaTest | BlendMode::Alpha => {
            mix(src_channel, dst_channel, src.alpha())
        }
        // Add the source to the destination, so the pixel becomes brighter. The sum stops at 255.
        BlendMode::Additive => dst_channel.saturating_add(multiply(src_channel, src.alpha())),
        // Multiply the source and the destination, so the pixel becomes darker.
        BlendMode::Multiply => mix(multiply(src_channel, dst_channel), dst_channel, src.alpha()),
    };
    // The screen ignores the alpha byte of the new pixel. But this code and the fast version must
    // write exactly the same `u32`. The fast version stores the sum of the two alphas there.
    let alpha = dst.alpha().saturating_add(src.alpha());
    let red = blend(src.red(), dst.red());
    let green = blend(src.green(), dst.green());
    let blue = blend(src.blue(), dst.blue());
    Color::argb(alpha, red, green, blue)
}

/// Reads the pixel `(x, y)`, blends `src` with it, and writes it back. The pixel must be visible.
fn put_pixel(surface: &mut Surface, x: i64, y: i64, src: Color, mode: BlendMode) {
    // For the screen, `index` calculates `y * width + x`.
    let index = surface.index(x as usize, y as usize);
    let dst = Color(surface.pixels[index]);
    let blended = if surface.has_alpha {
        // We are drawing into an image, whose pixels may be transparent themselves.
        onto_image(src, dst, mode)
    } else {
        onto_screen(src, dst, mode)
    };
    surface.pixels[index] = blended.0;
}

/// Draws one texel of a sprite at `(x, y)`.
///
/// Two options of the sprite change the texel here. The *tint* works like coloured glass: a red
/// tint makes a white texel red. The *opacity* makes the sprite more transparent. By default, the
/// tint is white and the opacity is 255, so the texel does not change.
pub fn put_texel(surface: &mut Surface, x: i64, y: i64, texel: Color, sprite: &Sprite) {
    // The tint is a colour, so it has an alpha too. To get the final alpha, we multiply three
    // numbers: the texel's alpha, the tint's alpha and the opacity.
    let alpha_factor = multiply(sprite.tint.alpha(), sprite.opacity);
    let alpha = multiply(alpha_for_mode(texel, sprite.mode), alpha_factor);
    let red = multiply(texel.red(), sprite.tint.red());
    let green = multiply(texel.green(), sprite.tint.green());
    let blue = multiply(texel.blue(), sprite.tint.blue());
    put_pixel(surface, x, y, Color::argb(alpha, red, green, blue), sprite.mode);
}

/// Draws one pixel of a shape at `(x, y)`. A `Brush` is a colour with a blend mode.
///
/// `coverage` says how much of the pixel is inside the shape: 255 for all of it, and less on the
/// smooth edge of a circle.
pub fn put_brush(surface: &mut Surface, x: i64, y: i64, brush: Brush, coverage: u8) {
    let alpha = multiply(alpha_for_mode(brush.color, brush.mode), coverage);
    put_pixel(surface, x, y, brush.color.with_alpha(alpha), brush.mode);
}
