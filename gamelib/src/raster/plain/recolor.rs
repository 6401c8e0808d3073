//! Two options that give a sprite new colours: the palette swap and the flash.

use super::blend::mix;
use crate::color::Color;
use crate::raster::sprite::Sprite;

/// Returns the new colour of a texel. If the sprite has neither option, the texel does not change.
pub fn recolor(texel: Color, sprite: &Sprite) -> Color {
    flash(swap(texel, sprite.recolor.palette_swap), sprite.recolor.flash)
}

/// The palette swap: if the texel has one of the old colours, it gets the new colour of that pair.
fn swap(texel: Color, pairs: &[(Color, Color)]) -> Color {
    for &(old, new) in pairs {
        if texel == old {
            return new;
        }
    }
    texel
}

/// The flash: blends one colour over the texel. The texel keeps its own alpha, so the sprite keeps
/// its shape.
fn flash(texel: Color, color: Color) -> Color {
    if color.alpha() == 0 {
        return texel;
    }
    let red = mix(color.red(), texel.red(), color.alpha());
    let green = mix(color.green(), texel.green(), color.alpha());
    let blue = mix(color.blue(), texel.blue(), color.alpha());
    Color::argb(texel.alpha(), red, green, blue)
}
