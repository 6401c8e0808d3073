use std::fmt;

/// A colour, stored as `0xAARRGGBB`: one byte each for alpha, red, green and blue.
///
/// Alpha says how opaque the colour is. The other channels are not premultiplied by the alpha.
///
/// ```
/// use gamelib::Color;
/// assert_eq!(Color::rgb(0x00, 0x80, 0xFF), Color(0xFF00_80FF));
/// assert_eq!(Color::WHITE.with_alpha(0x40).0, 0x40FF_FFFF);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Color(pub u32);

impl Color {
    /// Opaque white.
    pub const WHITE: Self = Self(0xFFFF_FFFF);
    /// Opaque black.
    pub const BLACK: Self = Self(0xFF00_0000);
    /// Opaque gray, `0xFF80_8080`.
    pub const GRAY: Self = Self(0xFF80_8080);
    /// Opaque red, `0xFFFF_0000`.
    pub const RED: Self = Self(0xFFFF_0000);
    /// Opaque green, `0xFF00_FF00`.
    pub const GREEN: Self = Self(0xFF00_FF00);
    /// Opaque blue, `0xFF00_00FF`.
    pub const BLUE: Self = Self(0xFF00_00FF);
    /// Opaque yellow, `0xFFFF_FF00`.
    pub const YELLOW: Self = Self(0xFFFF_FF00);
    /// Opaque cyan, `0xFF00_FFFF`.
    pub const CYAN: Self = Self(0xFF00_FFFF);
    /// Opaque magenta, `0xFFFF_00FF`.
    pub const MAGENTA: Self = Self(0xFFFF_00FF);
    /// Opaque orange, `0xFFFF_A500`.
    pub const ORANGE: Self = Self(0xFFFF_A500);
    /// A colour with an alpha of 0. Blending this colour changes nothing.
    pub const TRANSPARENT: Self = Self(0);

    /// Makes an opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::argb(255, red, green, blue)
    }

    /// Makes a colour with an alpha. An alpha of 0 is invisible, and 255 is opaque.
    pub const fn argb(alpha: u8, red: u8, green: u8, blue: u8) -> Self {
        Self::from_channels([alpha, red, green, blue])
    }

    /// Makes a colour from its channels, in the order alpha, red, green, blue.
    pub const fn from_channels(argb: [u8; 4]) -> Self {
        Self(u32::from_be_bytes(argb))
    }

    /// Returns the channels, in the order alpha, red, green, blue.
    pub const fn channels(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }

    /// Returns the alpha channel. An alpha of 0 is invisible, and 255 is opaque.
    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// Returns the red channel.
    pub const fn red(self) -> u8 {
        (self.0 >> 16) as u8
    }

    /// Returns the green channel.
    pub const fn green(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// Returns the blue channel.
    pub const fn blue(self) -> u8 {
        self.0 as u8
    }

    /// Returns the same colour with a new alpha.
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & 0x00FF_FFFF | (alpha as u32) << 24)
    }

    /// Returns the same colour with its alpha multiplied by `opacity / 255`.
    pub const fn faded(self, opacity: u8) -> Self {
        self.with_alpha(((self.alpha() as u32 * opacity as u32 + 127) / 255) as u8)
    }

    /// Mixes two colours: each channel is `self·(1 − t) + other·t`. `t` is clamped to `0..=1`.
    pub fn lerp(self, other: Self, t: f32) -> Self {
        let (from, to, t) = (self.channels(), other.channels(), t.clamp(0.0, 1.0));
        let mix = |i: usize| (f32::from(from[i]) * (1.0 - t) + f32::from(to[i]) * t + 0.5) as u8;
        Self::argb(mix(0), mix(1), mix(2), mix(3))
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:08X}", self.0)
    }
}
