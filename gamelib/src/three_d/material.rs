//! Materials, which describe the look of a surface.

use std::fmt;
use std::sync::Arc;

use glam::Vec3;

use super::lights::{Finish, light_of};
use super::pixel::Pixel;
use super::texture::{MipChain, Mipmap};
use crate::color::Color;
use crate::raster::{BlendMode, Filter};

/// The look of a surface: its colour, its texture, its transparency and its highlights.
///
/// The *base colour* of a pixel is the product of the material's colour, the texel and the colour
/// of the vertices. Then the lights of the scene make the base colour brighter or darker.
///
/// ```
/// use gamelib::three_d::Material;
/// use gamelib::{BlendMode, Color};
/// let plastic = Material::new(Color::RED).highlight(0.5, 40.0);
/// let glass = Material::new(Color::CYAN.with_alpha(80)).two_sided();
/// let flame = Material::new(Color::ORANGE).mode(BlendMode::Additive).unlit();
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    pub(crate) color: Color,
    pub(crate) texture: Option<Mipmap>,
    /// If this is `None`, the alpha of the colour and of the texture decide.
    mode: Option<BlendMode>,
    pub(crate) cutoff: u8,
    pub(crate) finish: Finish,
    pub(crate) is_lit: bool,
    pub(crate) is_two_sided: bool,
    pub(crate) casts_shadow: bool,
    pub(crate) shader: Option<Shader>,
}

impl Material {
    /// Makes a material of one colour. If the alpha is below 255, the material is translucent.
    pub fn new(color: Color) -> Self {
        Self {
            color,
            texture: None,
            mode: None,
            cutoff: 128,
            finish: Finish::default(),
            is_lit: true,
            is_two_sided: false,
            casts_shadow: true,
            shader: None,
        }
    }

    /// Makes a material that shows a texture.
    ///
    /// The texture's alpha chooses the [mode](Self::mode). If each alpha is 0 or 255, the material
    /// is a cut-out. Any other alpha makes it translucent. For leaves with soft edges, a cut-out is
    /// usually better, so call [`cutoff`](Self::cutoff).
    pub fn textured(texture: &Mipmap) -> Self {
        Self::new(Color::WHITE).texture(texture)
    }

    /// Sets the colour, which multiplies the texture.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets the texture.
    pub fn texture(self, texture: &Mipmap) -> Self {
        Self { texture: Some(texture.clone()), ..self }
    }

    /// Returns the texture, if the material has one.
    pub fn base_texture(&self) -> Option<&Mipmap> {
        self.texture.as_ref()
    }

    /// Sets how the alpha of the base colour is used.
    ///
    /// - `Opaque` ignores the alpha.
    /// - `AlphaTest` makes a *cut-out*, such as a leaf: each pixel is either opaque or missing.
    /// - `Alpha` blends the surface with the things behind it, like glass or smoke.
    /// - `Additive` adds the surface to the things behind it, like fire.
    /// - `Multiply` makes the things behind it darker, like coloured glass.
    ///
    /// With the last three modes, the surface is *translucent*. A translucent mesh casts no
    /// shadow. Such meshes are drawn from far to near, by the distances of their centres. So two
    /// translucent meshes that cut through each other can be blended in the wrong order.
    pub fn mode(self, mode: BlendMode) -> Self {
        Self { mode: Some(mode), ..self }
    }

    /// Makes a cut-out that keeps the pixels whose alpha is at least `cutoff`. The default is 128.
    pub fn cutoff(self, cutoff: u8) -> Self {
        Self { cutoff, ..self.mode(BlendMode::AlphaTest) }
    }

    /// Adds highlights, which are the reflections of the lights. `brightness` goes from 0 to 1. A
    /// `shininess` of 10 gives wide highlights, and 200 gives small highlights.
    pub fn highlight(mut self, brightness: f32, shininess: f32) -> Self {
        self.finish.highlight = if brightness > 0.0 { brightness } else { 0.0 };
        self.finish.shininess = shininess.max(1.0);
        self
    }

    /// Makes the surface give light of this colour, even in the dark. Other surfaces do not receive
    /// that light.
    pub fn glow(mut self, color: Color) -> Self {
        self.finish.glow = light_of(color);
        self
    }

    /// Shows the base colour without any light, glow or shadow. Fog still hides the surface.
    pub fn unlit(self) -> Self {
        Self { is_lit: false, ..self }
    }

    /// Also draws the backs of the triangles.
    pub fn two_sided(self) -> Self {
        Self { is_two_sided: true, ..self }
    }

    /// Lets the sunlight pass through the surface. Use it for the ceiling and the walls of a room.
    pub fn without_shadow(self) -> Self {
        Self { casts_shadow: false, ..self }
    }

    /// Replaces the lighting with your own *pixel shader*, which returns the colour of one pixel.
    ///
    /// The shader may run on several threads, and in any order. A cut-out is cut before the shader
    /// runs, and fog is added after it. The alpha of the result is used only if the
    /// [mode](Self::mode) is `Alpha`, `Additive` or `Multiply`.
    ///
    /// ```
    /// use gamelib::Color;
    /// use gamelib::three_d::Material;
    /// let stripes = Material::new(Color::WHITE).shader(|pixel| {
    ///     let is_red = pixel.position.y.rem_euclid(1.0) < 0.5;
    ///     pixel.lit(if is_red { Color::RED } else { Color::WHITE }, pixel.normal)
    /// });
    /// ```
    pub fn shader(self, shader: impl Fn(&Pixel) -> Color + Send + Sync + 'static) -> Self {
        Self { shader: Some(Shader(Arc::new(shader))), ..self }
    }

    pub(crate) fn blend_mode(&self) -> BlendMode {
        match (self.mode, &self.texture) {
            (Some(mode), _) => mode,
            (None, _) if self.color.alpha() < 255 => BlendMode::Alpha,
            (None, Some(texture)) => texture.suitable_mode(),
            (None, None) => BlendMode::Opaque,
        }
    }

    /// Whether things behind the surface stay visible. Such a surface does not store its depth.
    pub(crate) fn is_translucent(&self) -> bool {
        matches!(self.blend_mode(), BlendMode::Alpha | BlendMode::Additive | BlendMode::Multiply)
    }

    /// Returns the colour that the surface has when fog of this colour hides it. A hidden surface
    /// must not change the fog behind it, so we add black or multiply by white.
    pub(crate) fn color_in_fog(&self, fog_color: Vec3) -> Vec3 {
        match self.blend_mode() {
            BlendMode::Additive => Vec3::ZERO,
            BlendMode::Multiply => Vec3::splat(255.0),
            _ => fog_color,
        }
    }

    pub(crate) fn mip_chain(&self) -> Option<(&MipChain, Filter)> {
        self.texture.as_ref().map(|texture| (texture.chain(self.blend_mode()), texture.filter))
    }

    /// Returns the smallest alpha that a cut-out keeps, when this mip level is used.
    #[inline]
    pub(crate) fn cutoff_at(&self, chain: Option<&MipChain>, level: usize) -> u8 {
        match (chain, &self.texture) {
            (Some(chain), Some(texture)) => chain.cutoff(texture.filter, level, self.cutoff),
            _ => self.cutoff,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Shader(pub Arc<dyn Fn(&Pixel) -> Color + Send + Sync>);

impl PartialEq for Shader {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Shader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("shader")
    }
}
