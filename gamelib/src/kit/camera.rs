//! A camera: which part of a large world the screen shows.
//!
//! It moves the canvas by whole pixels, so that tiles never show seams and blits stay plain copies.

use crate::math::{self, Point, Rect, Vec2};
use crate::raster::Canvas;

/// The time in which a shake falls to half its strength.
const SHAKE_HALF_LIFE_SECONDS: f32 = 0.07;
/// In radians a second. They differ, so that a shake does not run along one line.
const SHAKE_SPEEDS: Vec2 = Vec2::new(83.0, 107.0);

/// Follows a point through the world, keeps within its bounds, and shakes.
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
    /// The part of the screen that it fills.
    pub viewport: Rect,
    /// The part of the world that it may show. If that is too small, it is centred.
    pub bounds: Option<Rect>,
    /// The seconds that it takes to catch up half of the way. At first 0: it never lags.
    pub lag: f32,
    /// `None` until it has been told what to follow.
    center: Option<Vec2>,
    shake_pixels: f32,
    shake_seconds: f32,
}

impl Camera {
    /// A camera that shows the world's `(0, 0)` at the corner of `viewport`.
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

    /// The same with these [`bounds`](Self::bounds).
    pub fn within(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// The same with this [`lag`](Self::lag).
    pub fn lag(self, lag: f32) -> Self {
        Self { lag, ..self }
    }

    /// Moves on by `dt` seconds, towards `target`. Call it in every frame; the first call jumps.
    pub fn follow(&mut self, target: Vec2, dt: f32) {
        let target = self.confined(target);
        let behind = self.center.filter(|center| self.lag > 0.0 && center.is_finite());
        let catch_up = |center| math::lerp(target, center, math::pow(0.5, dt / self.lag));
        self.center = Some(behind.map_or(target, catch_up));
        self.shake_pixels *= math::pow(0.5, dt / SHAKE_HALF_LIFE_SECONDS);
        self.shake_seconds += dt;
    }

    /// Starts a shake of up to this many pixels, unless a stronger one is going on.
    pub fn shake(&mut self, pixels: f32) {
        if pixels > self.shake_pixels {
            (self.shake_pixels, self.shake_seconds) = (pixels, 0.0);
        }
    }

    /// A canvas on which to draw in the world's coordinates. It is clipped to the viewport.
    pub fn view<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        canvas.clipped(self.viewport).into_translated(self.offset())
    }

    /// Where a place in the world shows on the screen.
    pub fn to_screen(&self, world: Vec2) -> Point {
        world.round() + self.offset()
    }

    /// The place in the world that shows at a pixel of the screen, such as the mouse's.
    pub fn to_world(&self, screen: Point) -> Vec2 {
        (screen - self.offset()).into()
    }

    fn offset(&self) -> Point {
        let center = self.confined(self.center.unwrap_or(self.half_size()));
        let phase = SHAKE_SPEEDS * self.shake_seconds;
        let shake = Vec2::new(math::sin(phase.x), math::cos(phase.y)) * self.shake_pixels;
        self.viewport.top_left() - (center - self.half_size()).round() + shake.round()
    }

    fn half_size(&self) -> Vec2 {
        Vec2::new(self.viewport.width as f32, self.viewport.height as f32) / 2.0
    }

    /// The centre nearest to `center` from which nothing outside the bounds shows.
    fn confined(&self, center: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else { return center };
        let confine = |at: f32, half: f32, start: i32, length: i32| {
            let middle = start as f32 + length as f32 / 2.0;
            let leeway = (length as f32 / 2.0 - half).max(0.0);
            at.clamp(middle - leeway, middle + leeway)
        };
        let half = self.half_size();
        Vec2::new(
            confine(center.x, half.x, bounds.x, bounds.width),
            confine(center.y, half.y, bounds.y, bounds.height),
        )
    }
}
