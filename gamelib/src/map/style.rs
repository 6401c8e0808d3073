//! The settings of a layer that change how everything on it is drawn.

use super::area::times;
use super::blend::Blend;
use crate::color::Color;
use crate::math::Vec2;
use crate::raster::Sprite;

#[derive(Clone, Copy, Debug)]
pub(super) struct LayerStyle {
    pub offset: Vec2,
    pub parallax: Vec2,
    pub opacity: f32,
    pub tint: Color,
    pub blend: Blend,
}

impl LayerStyle {
    /// The style that changes nothing.
    pub const DEFAULT: Self = Self {
        offset: Vec2::ZERO,
        parallax: Vec2::new(1.0, 1.0),
        opacity: 1.0,
        tint: Color::WHITE,
        blend: Blend::Normal,
    };

    /// Combines the style of a layer with the style of its group. Tiled ignores the blend mode of a
    /// group.
    pub fn inside(self, group: Self) -> Self {
        let (own_tint, group_tint) = (self.tint.channels(), group.tint.channels());
        let tint = |at: usize| (u32::from(own_tint[at]) * u32::from(group_tint[at]) + 127) / 255;
        Self {
            offset: self.offset + group.offset,
            parallax: times(self.parallax, group.parallax),
            opacity: self.opacity * group.opacity,
            tint: Color::from_channels(std::array::from_fn(|at| tint(at) as u8)),
            blend: self.blend,
        }
    }

    /// Applies the tint and the opacity to a sprite. As in Tiled, an opacity of 0.5 is rounded down
    /// to 127.
    pub fn applied_to(self, sprite: Sprite) -> Sprite {
        sprite.tint(self.tint).opacity((255.0 * self.opacity) as u8)
    }
}
