//! A camera decides which part of a large world the screen shows.
//!
//! The camera moves by whole pixels. So there are no gaps between tiles, and a blit stays a simple
//! copy.

use crate::math::{self, Point, Rect, Vec2};
use crate::raster::Canvas;

/// A shake loses half of its strength in this time.
const SHAKE_HALF_LIFE_SECONDS: f32 = 0.07;
/// In radians per second. The two speeds differ, so that a shake does not move along one line.
const SHAKE_SPEEDS: Vec2 = Vec2::new(83.0, 107.0);

/// A camera that follows a position in the world. It can stop at the edges of the world, and it can
/// shake.
///
/// ```
/// use gamelib::{Color, Image, Point, Rect, Vec2, kit::Camera};
/// let mut screen = Image::new(320, 240);
/// let mut camera = Camera::new(screen.bounds()).within(Rect::new(0, 0, 1000, 240));
/// camera.follow(Vec2::new(500.0, 30.0), 1.0 / 60.0);
///
/// camera.view(&mut screen.canvas()).draw_pixel((500, 30), Color::WHITE);
/// assert_eq!(screen.pixel((160, 30)), Some(Color::WHITE));
/// assert_eq!(camera.to_world(Point::new(0, 0)), Vec2::new(340.0, 0.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// The part of the screen in which the camera draws.
    pub viewport: Rect,
    /// The part of the world that the camera may show. If this rectangle is smaller than the
    /// viewport, it appears in the centre.
    pub bounds: Option<Rect>,
    /// The camera moves half of the distance to its target in this many seconds. The default is 0,
    /// which means that the camera is always exactly on its target.
    pub lag: f32,
    /// This is `None` until the first call of `follow`.
    center: Option<Vec2>,
    shake_pixels: f32,
    shake_seconds: f32,
}

impl Camera {
    /// Creates a camera that shows the world's `(0, 0)` at the top-left corner of `viewport`.
    pub fn new(viewport: Rect) -> Self {
        Self {
            viewport,
            bounds: None,
            lag: 0.0,
            center: None,
            shake_pixels: 0.0,
            shake_seconds: 0.0,
        }
    }

    /// Sets the [`bounds`](Self::bounds), so that the camera stops at the edges of the world.
    pub fn within(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Sets the [`lag`](Self::lag), so that the camera follows smoothly.
    pub fn lag(self, lag: f32) -> Self {
        Self { lag, ..self }
    }

    /// Moves the camera towards `target`. Call this in every frame, with the length of the frame in
    /// seconds as `dt`. The first call jumps directly to the target.
    pub fn follow(&mut self, target: Vec2, dt: f32) {
        let target = self.clamped_to_bounds(target);
        let previous = self.center.filter(|center| self.lag > 0.0 && center.is_finite());
        let catch_up = |center| math::lerp(target, center, math::pow(0.5, dt / self.lag));
        self.center = Some(previous.map_or(target, catch_up));
        self.shake_pixels *= math::pow(0.5, dt / SHAKE_HALF_LIFE_SECONDS);
        self.shake_seconds += dt;
    }

    /// Starts a shake of up to this many pixels. If the camera is already shaking more strongly,
    /// nothing changes.
    pub fn shake(&mut self, pixels: f32) {
        if pixels > self.shake_pixels {
            (self.shake_pixels, self.shake_seconds) = (pixels, 0.0);
        }
    }

    /// Returns a canvas on which you draw with positions in the world. It is clipped to the
    /// viewport.
    pub fn view<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        canvas.clipped(self.viewport).into_translated(self.offset())
    }

    /// Converts a position in the world to a pixel of the screen.
    pub fn to_screen(&self, world: Vec2) -> Point {
        world.round() + self.offset()
    }

    /// Converts a pixel of the screen, such as the mouse position, to a position in the world.
    pub fn to_world(&self, screen: Point) -> Vec2 {
        (screen - self.offset()).into()
    }

    fn offset(&self) -> Point {
        let half = self.viewport.size() / 2.0;
        let center = self.clamped_to_bounds(self.center.unwrap_or(half));
        let phase = SHAKE_SPEEDS * self.shake_seconds;
        let shake = Vec2::new(math::sin(phase.x), math::cos(phase.y)) * self.shake_pixels;
        self.viewport.top_left() - (center - half).round() + shake.round()
    }

    /// Moves `center` as little as possible, so that nothing outside the bounds is visible.
    fn clamped_to_bounds(&self, center: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else { return center };
        let clamp = |at: f32, half: f32, start: i32, length: i32| {
            let middle = start as f32 + length as f32 / 2.0;
            let range = (length as f32 / 2.0 - half).max(0.0);
            at.clamp(middle - range, middle + range)
        };
        let half = self.viewport.size() / 2.0;
        Vec2::new(
            clamp(center.x, half.x, bounds.x, bounds.width),
            clamp(center.y, half.y, bounds.y, bounds.height),
        )
    }
}
