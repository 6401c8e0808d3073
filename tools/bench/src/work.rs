//! A scene, as data that every contestant draws in its own way.

use gamelib::{Circle, Color, Image, Point, Rect, SpriteSheet, TileMap, TiledMap, Vec2};

pub struct Scene {
    pub name: String,
    pub screen: Rect,
    pub work: Work,
    pub target: Target,
    /// The least ratio to the best peer that we accept, if any: without AVX-512, and with it.
    pub floors: Option<[f64; 2]>,
    /// The mean difference allowed between two pictures, in levels of 255.
    pub tolerance: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Screen,
    /// An offscreen picture, whose alpha counts, and is 255 everywhere.
    OpaqueImage,
    /// An offscreen picture that is cleared before each frame, so that it stays translucent.
    ClearImage,
}

/// How the sprites of a scene are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Opaque,
    Blended,
    AlphaTest,
    Additive,
    Flipped,
    Opacity(u8),
    Tint(Color),
    Zoom(i32),
    /// The sprite is drawn with a transform that only scales, by this factor.
    Scaled(f32),
    /// The sprite is stretched to a rectangle that is larger by this factor.
    Stretched(f32),
}

#[derive(Clone, Copy)]
pub enum Shape {
    Disc(Circle),
    Ring(Circle, f32),
    Line([Vec2; 2], f32),
    /// The centre and the radii.
    Ellipse(Vec2, Vec2),
    /// The centre, the radii and the width of the line.
    EllipseOutline(Vec2, Vec2, f32),
    Rounded(Rect, f32),
    /// The rectangle, the radius and the width of the line.
    RoundedOutline(Rect, f32, f32),
    ThinLine([Point; 2]),
    Outline(Rect, i32),
    Triangle([Vec2; 3]),
    SmoothTriangle([Vec2; 3]),
    Polygon([Vec2; 6]),
    SmoothPolygon([Vec2; 6]),
    /// From the shape's colour at the top left to this one at the bottom right.
    Gradient(Rect, Color),
}

impl Shape {
    pub fn is_smooth(&self) -> bool {
        !matches!(
            self,
            Self::ThinLine(_)
                | Self::Outline(..)
                | Self::Triangle(_)
                | Self::Polygon(_)
                | Self::Gradient(..)
        )
    }
}

/// A source rectangle, and where it goes.
pub type Blit = (Rect, Point);

pub enum Work {
    Clear(Color),
    Blits { image: Image, style: Style, blits: Vec<Blit> },
    Rects(Vec<(Rect, Color)>),
    // Each rectangle is one pixel.
    Pixels(Vec<(Rect, Color)>),
    Shapes(Vec<(Shape, Color)>),
    // Each place is a centre and a counter-clockwise angle.
    Rotated { image: Image, is_bilinear: bool, places: Vec<(Vec2, f32)> },
    // The peers draw the lines as these blits from the sheet.
    Text { lines: Vec<(Point, String)>, zoom: i32, sheet: Image, blits: Vec<Blit> },
    // The peers draw the map as these blits from the image.
    Tiles { map: TileMap, sheet: SpriteSheet, image: Image, blits: Vec<Blit> },
    // No peer draws this.
    TiledMap(Box<TiledMap>),
    // Nine-slice panels with this picture. No peer draws them.
    Panels(Image, Vec<Rect>),
    Shaded(Vec<([Vec2; 3], [Color; 3])>),
    Textured { image: Image, texels: [Vec2; 3], triangles: Vec<[Vec2; 3]> },
}

impl Scene {
    pub fn width(&self) -> usize {
        self.screen.width as usize
    }

    pub fn background(&self) -> Vec<u32> {
        let color = if self.target == Target::ClearImage { 0 } else { 0xFF20_2830 };
        vec![color; self.width() * self.screen.height as usize]
    }

    pub fn background_image(&self) -> Image {
        let height = self.screen.height as usize;
        Image::from_pixels(self.width(), height, self.background()).expect("the screen's size")
    }

    /// The picture and the blits, if that is what a peer makes of this scene, and their style.
    pub fn blits(&self) -> Option<(&Image, &[Blit], Style)> {
        match &self.work {
            Work::Blits { image, style, blits } => Some((image, blits, *style)),
            Work::Text { zoom: 1, sheet: image, blits, .. } | Work::Tiles { image, blits, .. } => {
                Some((image, blits, Style::Blended))
            }
            Work::Text { zoom, sheet, blits, .. } => Some((sheet, blits, Style::Zoom(*zoom))),
            _ => None,
        }
    }
}
